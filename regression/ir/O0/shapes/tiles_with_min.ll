; ModuleID = 'tiles_with_min.c'
source_filename = "tiles_with_min.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @tiles_with_min(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %ii = alloca i32, align 4
  %jj = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %ii, !27, !DIExpression(), !29)
  store i32 0, ptr %ii, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc25, %entry
  %0 = load i32, ptr %ii, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end27, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %jj, !36, !DIExpression(), !38)
  store i32 0, ptr %jj, align 4, !dbg !38
  br label %for.cond1, !dbg !39

for.cond1:                                        ; preds = %for.inc22, %for.body
  %2 = load i32, ptr %jj, align 4, !dbg !40
  %3 = load i32, ptr %m.addr, align 4, !dbg !42
  %cmp2 = icmp slt i32 %2, %3, !dbg !43
  br i1 %cmp2, label %for.body3, label %for.end24, !dbg !44

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i, !45, !DIExpression(), !47)
  %4 = load i32, ptr %ii, align 4, !dbg !48
  store i32 %4, ptr %i, align 4, !dbg !47
  br label %for.cond4, !dbg !49

for.cond4:                                        ; preds = %for.inc19, %for.body3
  %5 = load i32, ptr %i, align 4, !dbg !50
  %6 = load i32, ptr %ii, align 4, !dbg !52
  %add = add nsw i32 %6, 4, !dbg !53
  %7 = load i32, ptr %n.addr, align 4, !dbg !54
  %cmp5 = icmp slt i32 %add, %7, !dbg !55
  br i1 %cmp5, label %cond.true, label %cond.false, !dbg !52

cond.true:                                        ; preds = %for.cond4
  %8 = load i32, ptr %ii, align 4, !dbg !56
  %add6 = add nsw i32 %8, 4, !dbg !57
  br label %cond.end, !dbg !52

cond.false:                                       ; preds = %for.cond4
  %9 = load i32, ptr %n.addr, align 4, !dbg !58
  br label %cond.end, !dbg !52

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add6, %cond.true ], [ %9, %cond.false ], !dbg !52
  %cmp7 = icmp slt i32 %5, %cond, !dbg !59
  br i1 %cmp7, label %for.body8, label %for.end21, !dbg !60

for.body8:                                        ; preds = %cond.end
    #dbg_declare(ptr %j, !61, !DIExpression(), !63)
  %10 = load i32, ptr %jj, align 4, !dbg !64
  store i32 %10, ptr %j, align 4, !dbg !63
  br label %for.cond9, !dbg !65

for.cond9:                                        ; preds = %for.inc, %for.body8
  %11 = load i32, ptr %j, align 4, !dbg !66
  %12 = load i32, ptr %jj, align 4, !dbg !68
  %add10 = add nsw i32 %12, 4, !dbg !69
  %cmp11 = icmp slt i32 %11, %add10, !dbg !70
  br i1 %cmp11, label %land.rhs, label %land.end, !dbg !71

land.rhs:                                         ; preds = %for.cond9
  %13 = load i32, ptr %j, align 4, !dbg !72
  %14 = load i32, ptr %m.addr, align 4, !dbg !73
  %cmp12 = icmp slt i32 %13, %14, !dbg !74
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond9
  %15 = phi i1 [ false, %for.cond9 ], [ %cmp12, %land.rhs ], !dbg !75
  br i1 %15, label %for.body13, label %for.end, !dbg !76

for.body13:                                       ; preds = %land.end
  %16 = load ptr, ptr %b.addr, align 8, !dbg !77
  %17 = load i32, ptr %j, align 4, !dbg !78
  %18 = load i32, ptr %n.addr, align 4, !dbg !79
  %mul = mul nsw i32 %17, %18, !dbg !80
  %19 = load i32, ptr %i, align 4, !dbg !81
  %add14 = add nsw i32 %mul, %19, !dbg !82
  %idxprom = sext i32 %add14 to i64, !dbg !77
  %arrayidx = getelementptr inbounds double, ptr %16, i64 %idxprom, !dbg !77
  %20 = load double, ptr %arrayidx, align 8, !dbg !77
  %21 = load ptr, ptr %a.addr, align 8, !dbg !83
  %22 = load i32, ptr %i, align 4, !dbg !84
  %23 = load i32, ptr %m.addr, align 4, !dbg !85
  %mul15 = mul nsw i32 %22, %23, !dbg !86
  %24 = load i32, ptr %j, align 4, !dbg !87
  %add16 = add nsw i32 %mul15, %24, !dbg !88
  %idxprom17 = sext i32 %add16 to i64, !dbg !83
  %arrayidx18 = getelementptr inbounds double, ptr %21, i64 %idxprom17, !dbg !83
  store double %20, ptr %arrayidx18, align 8, !dbg !89
  br label %for.inc, !dbg !83

for.inc:                                          ; preds = %for.body13
  %25 = load i32, ptr %j, align 4, !dbg !90
  %inc = add nsw i32 %25, 1, !dbg !90
  store i32 %inc, ptr %j, align 4, !dbg !90
  br label %for.cond9, !dbg !91, !llvm.loop !92

for.end:                                          ; preds = %land.end
  br label %for.inc19, !dbg !93

for.inc19:                                        ; preds = %for.end
  %26 = load i32, ptr %i, align 4, !dbg !95
  %inc20 = add nsw i32 %26, 1, !dbg !95
  store i32 %inc20, ptr %i, align 4, !dbg !95
  br label %for.cond4, !dbg !96, !llvm.loop !97

for.end21:                                        ; preds = %cond.end
  br label %for.inc22, !dbg !98

for.inc22:                                        ; preds = %for.end21
  %27 = load i32, ptr %jj, align 4, !dbg !99
  %add23 = add nsw i32 %27, 4, !dbg !99
  store i32 %add23, ptr %jj, align 4, !dbg !99
  br label %for.cond1, !dbg !100, !llvm.loop !101

for.end24:                                        ; preds = %for.cond1
  br label %for.inc25, !dbg !102

for.inc25:                                        ; preds = %for.end24
  %28 = load i32, ptr %ii, align 4, !dbg !103
  %add26 = add nsw i32 %28, 4, !dbg !103
  store i32 %add26, ptr %ii, align 4, !dbg !103
  br label %for.cond, !dbg !104, !llvm.loop !105

for.end27:                                        ; preds = %for.cond
  ret void, !dbg !107
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "tiles_with_min.c", directory: ".", checksumkind: CSK_MD5, checksum: "144c6855908348ac0ac86d2c2d8dad16")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "tiles_with_min", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 25, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 32, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 52, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 78, scope: !8)
!27 = !DILocalVariable(name: "ii", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 20, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 25, scope: !32)
!34 = !DILocation(line: 4, column: 23, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocalVariable(name: "jj", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!38 = !DILocation(line: 5, column: 14, scope: !37)
!39 = !DILocation(line: 5, column: 10, scope: !37)
!40 = !DILocation(line: 5, column: 22, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 27, scope: !41)
!43 = !DILocation(line: 5, column: 25, scope: !41)
!44 = !DILocation(line: 5, column: 5, scope: !37)
!45 = !DILocalVariable(name: "i", scope: !46, file: !1, line: 6, type: !11)
!46 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 7)
!47 = !DILocation(line: 6, column: 16, scope: !46)
!48 = !DILocation(line: 6, column: 20, scope: !46)
!49 = !DILocation(line: 6, column: 12, scope: !46)
!50 = !DILocation(line: 6, column: 24, scope: !51)
!51 = distinct !DILexicalBlock(scope: !46, file: !1, line: 6, column: 7)
!52 = !DILocation(line: 6, column: 29, scope: !51)
!53 = !DILocation(line: 6, column: 32, scope: !51)
!54 = !DILocation(line: 6, column: 38, scope: !51)
!55 = !DILocation(line: 6, column: 36, scope: !51)
!56 = !DILocation(line: 6, column: 42, scope: !51)
!57 = !DILocation(line: 6, column: 45, scope: !51)
!58 = !DILocation(line: 6, column: 51, scope: !51)
!59 = !DILocation(line: 6, column: 26, scope: !51)
!60 = !DILocation(line: 6, column: 7, scope: !46)
!61 = !DILocalVariable(name: "j", scope: !62, file: !1, line: 7, type: !11)
!62 = distinct !DILexicalBlock(scope: !51, file: !1, line: 7, column: 9)
!63 = !DILocation(line: 7, column: 18, scope: !62)
!64 = !DILocation(line: 7, column: 22, scope: !62)
!65 = !DILocation(line: 7, column: 14, scope: !62)
!66 = !DILocation(line: 7, column: 26, scope: !67)
!67 = distinct !DILexicalBlock(scope: !62, file: !1, line: 7, column: 9)
!68 = !DILocation(line: 7, column: 30, scope: !67)
!69 = !DILocation(line: 7, column: 33, scope: !67)
!70 = !DILocation(line: 7, column: 28, scope: !67)
!71 = !DILocation(line: 7, column: 37, scope: !67)
!72 = !DILocation(line: 7, column: 40, scope: !67)
!73 = !DILocation(line: 7, column: 44, scope: !67)
!74 = !DILocation(line: 7, column: 42, scope: !67)
!75 = !DILocation(line: 0, scope: !67)
!76 = !DILocation(line: 7, column: 9, scope: !62)
!77 = !DILocation(line: 8, column: 26, scope: !67)
!78 = !DILocation(line: 8, column: 28, scope: !67)
!79 = !DILocation(line: 8, column: 32, scope: !67)
!80 = !DILocation(line: 8, column: 30, scope: !67)
!81 = !DILocation(line: 8, column: 36, scope: !67)
!82 = !DILocation(line: 8, column: 34, scope: !67)
!83 = !DILocation(line: 8, column: 11, scope: !67)
!84 = !DILocation(line: 8, column: 13, scope: !67)
!85 = !DILocation(line: 8, column: 17, scope: !67)
!86 = !DILocation(line: 8, column: 15, scope: !67)
!87 = !DILocation(line: 8, column: 21, scope: !67)
!88 = !DILocation(line: 8, column: 19, scope: !67)
!89 = !DILocation(line: 8, column: 24, scope: !67)
!90 = !DILocation(line: 7, column: 48, scope: !67)
!91 = !DILocation(line: 7, column: 9, scope: !67)
!92 = distinct !{!92, !76, !93, !94}
!93 = !DILocation(line: 8, column: 37, scope: !62)
!94 = !{!"llvm.loop.mustprogress"}
!95 = !DILocation(line: 6, column: 56, scope: !51)
!96 = !DILocation(line: 6, column: 7, scope: !51)
!97 = distinct !{!97, !60, !98, !94}
!98 = !DILocation(line: 8, column: 37, scope: !46)
!99 = !DILocation(line: 5, column: 33, scope: !41)
!100 = !DILocation(line: 5, column: 5, scope: !41)
!101 = distinct !{!101, !44, !102, !94}
!102 = !DILocation(line: 8, column: 37, scope: !37)
!103 = !DILocation(line: 4, column: 31, scope: !32)
!104 = !DILocation(line: 4, column: 3, scope: !32)
!105 = distinct !{!105, !35, !106, !94}
!106 = !DILocation(line: 8, column: 37, scope: !28)
!107 = !DILocation(line: 9, column: 1, scope: !8)
