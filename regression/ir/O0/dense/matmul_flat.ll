; ModuleID = 'matmul_flat.c'
source_filename = "matmul_flat.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @matmul_flat(i64 noundef %n, i64 noundef %m, i64 noundef %p, ptr noalias noundef %a, ptr noalias noundef %b, ptr noalias noundef %c) #0 !dbg !8 {
entry:
  %n.addr = alloca i64, align 8
  %m.addr = alloca i64, align 8
  %p.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %c.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %s = alloca double, align 8
  %k = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i64 %m, ptr %m.addr, align 8
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store i64 %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !23, !DIExpression(), !24)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !25, !DIExpression(), !26)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !27, !DIExpression(), !28)
  store ptr %c, ptr %c.addr, align 8
    #dbg_declare(ptr %c.addr, !29, !DIExpression(), !30)
    #dbg_declare(ptr %i, !31, !DIExpression(), !33)
  store i64 0, ptr %i, align 8, !dbg !33
  br label %for.cond, !dbg !34

for.cond:                                         ; preds = %for.inc17, %entry
  %0 = load i64, ptr %i, align 8, !dbg !35
  %1 = load i64, ptr %n.addr, align 8, !dbg !37
  %cmp = icmp slt i64 %0, %1, !dbg !38
  br i1 %cmp, label %for.body, label %for.end19, !dbg !39

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !40, !DIExpression(), !42)
  store i64 0, ptr %j, align 8, !dbg !42
  br label %for.cond1, !dbg !43

for.cond1:                                        ; preds = %for.inc14, %for.body
  %2 = load i64, ptr %j, align 8, !dbg !44
  %3 = load i64, ptr %m.addr, align 8, !dbg !46
  %cmp2 = icmp slt i64 %2, %3, !dbg !47
  br i1 %cmp2, label %for.body3, label %for.end16, !dbg !48

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !49, !DIExpression(), !51)
  store double 0.000000e+00, ptr %s, align 8, !dbg !51
    #dbg_declare(ptr %k, !52, !DIExpression(), !54)
  store i64 0, ptr %k, align 8, !dbg !54
  br label %for.cond4, !dbg !55

for.cond4:                                        ; preds = %for.inc, %for.body3
  %4 = load i64, ptr %k, align 8, !dbg !56
  %5 = load i64, ptr %p.addr, align 8, !dbg !58
  %cmp5 = icmp slt i64 %4, %5, !dbg !59
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !60

for.body6:                                        ; preds = %for.cond4
  %6 = load ptr, ptr %a.addr, align 8, !dbg !61
  %7 = load i64, ptr %i, align 8, !dbg !62
  %8 = load i64, ptr %p.addr, align 8, !dbg !63
  %mul = mul nsw i64 %7, %8, !dbg !64
  %9 = load i64, ptr %k, align 8, !dbg !65
  %add = add nsw i64 %mul, %9, !dbg !66
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %add, !dbg !61
  %10 = load double, ptr %arrayidx, align 8, !dbg !61
  %11 = load ptr, ptr %b.addr, align 8, !dbg !67
  %12 = load i64, ptr %k, align 8, !dbg !68
  %13 = load i64, ptr %m.addr, align 8, !dbg !69
  %mul7 = mul nsw i64 %12, %13, !dbg !70
  %14 = load i64, ptr %j, align 8, !dbg !71
  %add8 = add nsw i64 %mul7, %14, !dbg !72
  %arrayidx9 = getelementptr inbounds double, ptr %11, i64 %add8, !dbg !67
  %15 = load double, ptr %arrayidx9, align 8, !dbg !67
  %16 = load double, ptr %s, align 8, !dbg !73
  %17 = call double @llvm.fmuladd.f64(double %10, double %15, double %16), !dbg !73
  store double %17, ptr %s, align 8, !dbg !73
  br label %for.inc, !dbg !74

for.inc:                                          ; preds = %for.body6
  %18 = load i64, ptr %k, align 8, !dbg !75
  %inc = add nsw i64 %18, 1, !dbg !75
  store i64 %inc, ptr %k, align 8, !dbg !75
  br label %for.cond4, !dbg !76, !llvm.loop !77

for.end:                                          ; preds = %for.cond4
  %19 = load double, ptr %s, align 8, !dbg !80
  %20 = load ptr, ptr %c.addr, align 8, !dbg !81
  %21 = load i64, ptr %i, align 8, !dbg !82
  %22 = load i64, ptr %m.addr, align 8, !dbg !83
  %mul11 = mul nsw i64 %21, %22, !dbg !84
  %23 = load i64, ptr %j, align 8, !dbg !85
  %add12 = add nsw i64 %mul11, %23, !dbg !86
  %arrayidx13 = getelementptr inbounds double, ptr %20, i64 %add12, !dbg !81
  store double %19, ptr %arrayidx13, align 8, !dbg !87
  br label %for.inc14, !dbg !88

for.inc14:                                        ; preds = %for.end
  %24 = load i64, ptr %j, align 8, !dbg !89
  %inc15 = add nsw i64 %24, 1, !dbg !89
  store i64 %inc15, ptr %j, align 8, !dbg !89
  br label %for.cond1, !dbg !90, !llvm.loop !91

for.end16:                                        ; preds = %for.cond1
  br label %for.inc17, !dbg !92

for.inc17:                                        ; preds = %for.end16
  %25 = load i64, ptr %i, align 8, !dbg !93
  %inc18 = add nsw i64 %25, 1, !dbg !93
  store i64 %inc18, ptr %i, align 8, !dbg !93
  br label %for.cond, !dbg !94, !llvm.loop !95

for.end19:                                        ; preds = %for.cond
  ret void, !dbg !97
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matmul_flat.c", directory: ".", checksumkind: CSK_MD5, checksum: "36b972969f251633f35db5eb0b2b6a83")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "matmul_flat", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12, !16}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 23, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 31, scope: !8)
!23 = !DILocalVariable(name: "p", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 39, scope: !8)
!25 = !DILocalVariable(name: "a", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 65, scope: !8)
!27 = !DILocalVariable(name: "b", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 91, scope: !8)
!29 = !DILocalVariable(name: "c", arg: 6, scope: !8, file: !1, line: 4, type: !16)
!30 = !DILocation(line: 4, column: 111, scope: !8)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 5, type: !11)
!32 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 13, scope: !32)
!34 = !DILocation(line: 5, column: 8, scope: !32)
!35 = !DILocation(line: 5, column: 20, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 3)
!37 = !DILocation(line: 5, column: 24, scope: !36)
!38 = !DILocation(line: 5, column: 22, scope: !36)
!39 = !DILocation(line: 5, column: 3, scope: !32)
!40 = !DILocalVariable(name: "j", scope: !41, file: !1, line: 6, type: !11)
!41 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 5)
!42 = !DILocation(line: 6, column: 15, scope: !41)
!43 = !DILocation(line: 6, column: 10, scope: !41)
!44 = !DILocation(line: 6, column: 22, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 5)
!46 = !DILocation(line: 6, column: 26, scope: !45)
!47 = !DILocation(line: 6, column: 24, scope: !45)
!48 = !DILocation(line: 6, column: 5, scope: !41)
!49 = !DILocalVariable(name: "s", scope: !50, file: !1, line: 7, type: !15)
!50 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 34)
!51 = !DILocation(line: 7, column: 14, scope: !50)
!52 = !DILocalVariable(name: "k", scope: !53, file: !1, line: 8, type: !11)
!53 = distinct !DILexicalBlock(scope: !50, file: !1, line: 8, column: 7)
!54 = !DILocation(line: 8, column: 17, scope: !53)
!55 = !DILocation(line: 8, column: 12, scope: !53)
!56 = !DILocation(line: 8, column: 24, scope: !57)
!57 = distinct !DILexicalBlock(scope: !53, file: !1, line: 8, column: 7)
!58 = !DILocation(line: 8, column: 28, scope: !57)
!59 = !DILocation(line: 8, column: 26, scope: !57)
!60 = !DILocation(line: 8, column: 7, scope: !53)
!61 = !DILocation(line: 9, column: 14, scope: !57)
!62 = !DILocation(line: 9, column: 16, scope: !57)
!63 = !DILocation(line: 9, column: 20, scope: !57)
!64 = !DILocation(line: 9, column: 18, scope: !57)
!65 = !DILocation(line: 9, column: 24, scope: !57)
!66 = !DILocation(line: 9, column: 22, scope: !57)
!67 = !DILocation(line: 9, column: 29, scope: !57)
!68 = !DILocation(line: 9, column: 31, scope: !57)
!69 = !DILocation(line: 9, column: 35, scope: !57)
!70 = !DILocation(line: 9, column: 33, scope: !57)
!71 = !DILocation(line: 9, column: 39, scope: !57)
!72 = !DILocation(line: 9, column: 37, scope: !57)
!73 = !DILocation(line: 9, column: 11, scope: !57)
!74 = !DILocation(line: 9, column: 9, scope: !57)
!75 = !DILocation(line: 8, column: 32, scope: !57)
!76 = !DILocation(line: 8, column: 7, scope: !57)
!77 = distinct !{!77, !60, !78, !79}
!78 = !DILocation(line: 9, column: 40, scope: !53)
!79 = !{!"llvm.loop.mustprogress"}
!80 = !DILocation(line: 10, column: 22, scope: !50)
!81 = !DILocation(line: 10, column: 7, scope: !50)
!82 = !DILocation(line: 10, column: 9, scope: !50)
!83 = !DILocation(line: 10, column: 13, scope: !50)
!84 = !DILocation(line: 10, column: 11, scope: !50)
!85 = !DILocation(line: 10, column: 17, scope: !50)
!86 = !DILocation(line: 10, column: 15, scope: !50)
!87 = !DILocation(line: 10, column: 20, scope: !50)
!88 = !DILocation(line: 11, column: 5, scope: !50)
!89 = !DILocation(line: 6, column: 30, scope: !45)
!90 = !DILocation(line: 6, column: 5, scope: !45)
!91 = distinct !{!91, !48, !92, !79}
!92 = !DILocation(line: 11, column: 5, scope: !41)
!93 = !DILocation(line: 5, column: 28, scope: !36)
!94 = !DILocation(line: 5, column: 3, scope: !36)
!95 = distinct !{!95, !39, !96, !79}
!96 = !DILocation(line: 11, column: 5, scope: !32)
!97 = !DILocation(line: 12, column: 1, scope: !8)
