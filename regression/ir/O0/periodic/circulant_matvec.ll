; ModuleID = 'circulant_matvec.c'
source_filename = "circulant_matvec.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @circulant_matvec(i64 noundef %n, ptr noalias noundef %column, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i64, align 8
  %column.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %s = alloca double, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %column, ptr %column.addr, align 8
    #dbg_declare(ptr %column.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i64 0, ptr %i, align 8, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc6, %entry
  %0 = load i64, ptr %i, align 8, !dbg !31
  %1 = load i64, ptr %n.addr, align 8, !dbg !33
  %cmp = icmp ult i64 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end8, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %s, !36, !DIExpression(), !38)
  store double 0.000000e+00, ptr %s, align 8, !dbg !38
    #dbg_declare(ptr %j, !39, !DIExpression(), !41)
  store i64 0, ptr %j, align 8, !dbg !41
  br label %for.cond1, !dbg !42

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i64, ptr %j, align 8, !dbg !43
  %3 = load i64, ptr %n.addr, align 8, !dbg !45
  %cmp2 = icmp ult i64 %2, %3, !dbg !46
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !47

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %column.addr, align 8, !dbg !48
  %5 = load i64, ptr %n.addr, align 8, !dbg !49
  %6 = load i64, ptr %i, align 8, !dbg !50
  %add = add i64 %5, %6, !dbg !51
  %7 = load i64, ptr %j, align 8, !dbg !52
  %sub = sub i64 %add, %7, !dbg !53
  %8 = load i64, ptr %n.addr, align 8, !dbg !54
  %rem = urem i64 %sub, %8, !dbg !55
  %arrayidx = getelementptr inbounds nuw double, ptr %4, i64 %rem, !dbg !48
  %9 = load double, ptr %arrayidx, align 8, !dbg !48
  %10 = load ptr, ptr %x.addr, align 8, !dbg !56
  %11 = load i64, ptr %j, align 8, !dbg !57
  %arrayidx4 = getelementptr inbounds nuw double, ptr %10, i64 %11, !dbg !56
  %12 = load double, ptr %arrayidx4, align 8, !dbg !56
  %13 = load double, ptr %s, align 8, !dbg !58
  %14 = call double @llvm.fmuladd.f64(double %9, double %12, double %13), !dbg !58
  store double %14, ptr %s, align 8, !dbg !58
  br label %for.inc, !dbg !59

for.inc:                                          ; preds = %for.body3
  %15 = load i64, ptr %j, align 8, !dbg !60
  %inc = add i64 %15, 1, !dbg !60
  store i64 %inc, ptr %j, align 8, !dbg !60
  br label %for.cond1, !dbg !61, !llvm.loop !62

for.end:                                          ; preds = %for.cond1
  %16 = load double, ptr %s, align 8, !dbg !65
  %17 = load ptr, ptr %y.addr, align 8, !dbg !66
  %18 = load i64, ptr %i, align 8, !dbg !67
  %arrayidx5 = getelementptr inbounds nuw double, ptr %17, i64 %18, !dbg !66
  store double %16, ptr %arrayidx5, align 8, !dbg !68
  br label %for.inc6, !dbg !69

for.inc6:                                         ; preds = %for.end
  %19 = load i64, ptr %i, align 8, !dbg !70
  %inc7 = add i64 %19, 1, !dbg !70
  store i64 %inc7, ptr %i, align 8, !dbg !70
  br label %for.cond, !dbg !71, !llvm.loop !72

for.end8:                                         ; preds = %for.cond
  ret void, !dbg !74
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "circulant_matvec.c", directory: ".", checksumkind: CSK_MD5, checksum: "db2e3617aa8d7de0091d4cb625ac2665")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "circulant_matvec", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !12, !16}
!11 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 37, scope: !8)
!21 = !DILocalVariable(name: "column", arg: 2, scope: !8, file: !1, line: 4, type: !12)
!22 = !DILocation(line: 4, column: 63, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 94, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 4, type: !16)
!26 = !DILocation(line: 4, column: 114, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 22, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 29, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 33, scope: !32)
!34 = !DILocation(line: 5, column: 31, scope: !32)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocalVariable(name: "s", scope: !37, file: !1, line: 6, type: !15)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 41)
!38 = !DILocation(line: 6, column: 12, scope: !37)
!39 = !DILocalVariable(name: "j", scope: !40, file: !1, line: 7, type: !11)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 5)
!41 = !DILocation(line: 7, column: 24, scope: !40)
!42 = !DILocation(line: 7, column: 10, scope: !40)
!43 = !DILocation(line: 7, column: 31, scope: !44)
!44 = distinct !DILexicalBlock(scope: !40, file: !1, line: 7, column: 5)
!45 = !DILocation(line: 7, column: 35, scope: !44)
!46 = !DILocation(line: 7, column: 33, scope: !44)
!47 = !DILocation(line: 7, column: 5, scope: !40)
!48 = !DILocation(line: 8, column: 12, scope: !44)
!49 = !DILocation(line: 8, column: 20, scope: !44)
!50 = !DILocation(line: 8, column: 24, scope: !44)
!51 = !DILocation(line: 8, column: 22, scope: !44)
!52 = !DILocation(line: 8, column: 28, scope: !44)
!53 = !DILocation(line: 8, column: 26, scope: !44)
!54 = !DILocation(line: 8, column: 33, scope: !44)
!55 = !DILocation(line: 8, column: 31, scope: !44)
!56 = !DILocation(line: 8, column: 38, scope: !44)
!57 = !DILocation(line: 8, column: 40, scope: !44)
!58 = !DILocation(line: 8, column: 9, scope: !44)
!59 = !DILocation(line: 8, column: 7, scope: !44)
!60 = !DILocation(line: 7, column: 39, scope: !44)
!61 = !DILocation(line: 7, column: 5, scope: !44)
!62 = distinct !{!62, !47, !63, !64}
!63 = !DILocation(line: 8, column: 41, scope: !40)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 9, column: 12, scope: !37)
!66 = !DILocation(line: 9, column: 5, scope: !37)
!67 = !DILocation(line: 9, column: 7, scope: !37)
!68 = !DILocation(line: 9, column: 10, scope: !37)
!69 = !DILocation(line: 10, column: 3, scope: !37)
!70 = !DILocation(line: 5, column: 37, scope: !32)
!71 = !DILocation(line: 5, column: 3, scope: !32)
!72 = distinct !{!72, !35, !73, !64}
!73 = !DILocation(line: 10, column: 3, scope: !28)
!74 = !DILocation(line: 11, column: 1, scope: !8)
