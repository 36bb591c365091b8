; ModuleID = 'sparse_rows.c'
source_filename = "sparse_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @sparse_rows(i32 noundef %n, ptr noalias noundef %start, ptr noalias noundef %column, ptr noalias noundef %value, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %start.addr = alloca ptr, align 8
  %column.addr = alloca ptr, align 8
  %value.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %s = alloca double, align 8
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store ptr %start, ptr %start.addr, align 8
    #dbg_declare(ptr %start.addr, !24, !DIExpression(), !25)
  store ptr %column, ptr %column.addr, align 8
    #dbg_declare(ptr %column.addr, !26, !DIExpression(), !27)
  store ptr %value, ptr %value.addr, align 8
    #dbg_declare(ptr %value.addr, !28, !DIExpression(), !29)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !30, !DIExpression(), !31)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !32, !DIExpression(), !33)
    #dbg_declare(ptr %i, !34, !DIExpression(), !36)
  store i32 0, ptr %i, align 4, !dbg !36
  br label %for.cond, !dbg !37

for.cond:                                         ; preds = %for.inc14, %entry
  %0 = load i32, ptr %i, align 4, !dbg !38
  %1 = load i32, ptr %n.addr, align 4, !dbg !40
  %cmp = icmp slt i32 %0, %1, !dbg !41
  br i1 %cmp, label %for.body, label %for.end16, !dbg !42

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %s, !43, !DIExpression(), !45)
  store double 0.000000e+00, ptr %s, align 8, !dbg !45
    #dbg_declare(ptr %k, !46, !DIExpression(), !48)
  %2 = load ptr, ptr %start.addr, align 8, !dbg !49
  %3 = load i32, ptr %i, align 4, !dbg !50
  %idxprom = sext i32 %3 to i64, !dbg !49
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !49
  %4 = load i32, ptr %arrayidx, align 4, !dbg !49
  store i32 %4, ptr %k, align 4, !dbg !48
  br label %for.cond1, !dbg !51

for.cond1:                                        ; preds = %for.inc, %for.body
  %5 = load i32, ptr %k, align 4, !dbg !52
  %6 = load ptr, ptr %start.addr, align 8, !dbg !54
  %7 = load i32, ptr %i, align 4, !dbg !55
  %add = add nsw i32 %7, 1, !dbg !56
  %idxprom2 = sext i32 %add to i64, !dbg !54
  %arrayidx3 = getelementptr inbounds i32, ptr %6, i64 %idxprom2, !dbg !54
  %8 = load i32, ptr %arrayidx3, align 4, !dbg !54
  %cmp4 = icmp slt i32 %5, %8, !dbg !57
  br i1 %cmp4, label %for.body5, label %for.end, !dbg !58

for.body5:                                        ; preds = %for.cond1
  %9 = load ptr, ptr %value.addr, align 8, !dbg !59
  %10 = load i32, ptr %k, align 4, !dbg !60
  %idxprom6 = sext i32 %10 to i64, !dbg !59
  %arrayidx7 = getelementptr inbounds double, ptr %9, i64 %idxprom6, !dbg !59
  %11 = load double, ptr %arrayidx7, align 8, !dbg !59
  %12 = load ptr, ptr %x.addr, align 8, !dbg !61
  %13 = load ptr, ptr %column.addr, align 8, !dbg !62
  %14 = load i32, ptr %k, align 4, !dbg !63
  %idxprom8 = sext i32 %14 to i64, !dbg !62
  %arrayidx9 = getelementptr inbounds i32, ptr %13, i64 %idxprom8, !dbg !62
  %15 = load i32, ptr %arrayidx9, align 4, !dbg !62
  %idxprom10 = sext i32 %15 to i64, !dbg !61
  %arrayidx11 = getelementptr inbounds double, ptr %12, i64 %idxprom10, !dbg !61
  %16 = load double, ptr %arrayidx11, align 8, !dbg !61
  %17 = load double, ptr %s, align 8, !dbg !64
  %18 = call double @llvm.fmuladd.f64(double %11, double %16, double %17), !dbg !64
  store double %18, ptr %s, align 8, !dbg !64
  br label %for.inc, !dbg !65

for.inc:                                          ; preds = %for.body5
  %19 = load i32, ptr %k, align 4, !dbg !66
  %inc = add nsw i32 %19, 1, !dbg !66
  store i32 %inc, ptr %k, align 4, !dbg !66
  br label %for.cond1, !dbg !67, !llvm.loop !68

for.end:                                          ; preds = %for.cond1
  %20 = load double, ptr %s, align 8, !dbg !71
  %21 = load ptr, ptr %y.addr, align 8, !dbg !72
  %22 = load i32, ptr %i, align 4, !dbg !73
  %idxprom12 = sext i32 %22 to i64, !dbg !72
  %arrayidx13 = getelementptr inbounds double, ptr %21, i64 %idxprom12, !dbg !72
  store double %20, ptr %arrayidx13, align 8, !dbg !74
  br label %for.inc14, !dbg !75

for.inc14:                                        ; preds = %for.end
  %23 = load i32, ptr %i, align 4, !dbg !76
  %inc15 = add nsw i32 %23, 1, !dbg !76
  store i32 %inc15, ptr %i, align 4, !dbg !76
  br label %for.cond, !dbg !77, !llvm.loop !78

for.end16:                                        ; preds = %for.cond
  ret void, !dbg !80
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sparse_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "88ffc0de3516222058926b6170b0c519")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "sparse_rows", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !12, !15, !15, !19}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!23 = !DILocation(line: 3, column: 22, scope: !8)
!24 = !DILocalVariable(name: "start", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!25 = !DILocation(line: 3, column: 45, scope: !8)
!26 = !DILocalVariable(name: "column", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!27 = !DILocation(line: 3, column: 72, scope: !8)
!28 = !DILocalVariable(name: "value", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!29 = !DILocation(line: 3, column: 103, scope: !8)
!30 = !DILocalVariable(name: "x", arg: 5, scope: !8, file: !1, line: 3, type: !15)
!31 = !DILocation(line: 3, column: 133, scope: !8)
!32 = !DILocalVariable(name: "y", arg: 6, scope: !8, file: !1, line: 3, type: !19)
!33 = !DILocation(line: 3, column: 153, scope: !8)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 4, type: !11)
!35 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!36 = !DILocation(line: 4, column: 12, scope: !35)
!37 = !DILocation(line: 4, column: 8, scope: !35)
!38 = !DILocation(line: 4, column: 19, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 4, column: 3)
!40 = !DILocation(line: 4, column: 23, scope: !39)
!41 = !DILocation(line: 4, column: 21, scope: !39)
!42 = !DILocation(line: 4, column: 3, scope: !35)
!43 = !DILocalVariable(name: "s", scope: !44, file: !1, line: 5, type: !18)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 4, column: 31)
!45 = !DILocation(line: 5, column: 12, scope: !44)
!46 = !DILocalVariable(name: "k", scope: !47, file: !1, line: 6, type: !11)
!47 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 5)
!48 = !DILocation(line: 6, column: 14, scope: !47)
!49 = !DILocation(line: 6, column: 18, scope: !47)
!50 = !DILocation(line: 6, column: 24, scope: !47)
!51 = !DILocation(line: 6, column: 10, scope: !47)
!52 = !DILocation(line: 6, column: 28, scope: !53)
!53 = distinct !DILexicalBlock(scope: !47, file: !1, line: 6, column: 5)
!54 = !DILocation(line: 6, column: 32, scope: !53)
!55 = !DILocation(line: 6, column: 38, scope: !53)
!56 = !DILocation(line: 6, column: 40, scope: !53)
!57 = !DILocation(line: 6, column: 30, scope: !53)
!58 = !DILocation(line: 6, column: 5, scope: !47)
!59 = !DILocation(line: 7, column: 12, scope: !53)
!60 = !DILocation(line: 7, column: 18, scope: !53)
!61 = !DILocation(line: 7, column: 23, scope: !53)
!62 = !DILocation(line: 7, column: 25, scope: !53)
!63 = !DILocation(line: 7, column: 32, scope: !53)
!64 = !DILocation(line: 7, column: 9, scope: !53)
!65 = !DILocation(line: 7, column: 7, scope: !53)
!66 = !DILocation(line: 6, column: 47, scope: !53)
!67 = !DILocation(line: 6, column: 5, scope: !53)
!68 = distinct !{!68, !58, !69, !70}
!69 = !DILocation(line: 7, column: 34, scope: !47)
!70 = !{!"llvm.loop.mustprogress"}
!71 = !DILocation(line: 8, column: 12, scope: !44)
!72 = !DILocation(line: 8, column: 5, scope: !44)
!73 = !DILocation(line: 8, column: 7, scope: !44)
!74 = !DILocation(line: 8, column: 10, scope: !44)
!75 = !DILocation(line: 9, column: 3, scope: !44)
!76 = !DILocation(line: 4, column: 27, scope: !39)
!77 = !DILocation(line: 4, column: 3, scope: !39)
!78 = distinct !{!78, !42, !79, !70}
!79 = !DILocation(line: 9, column: 3, scope: !35)
!80 = !DILocation(line: 10, column: 1, scope: !8)
