; ModuleID = 'flat_volume.c'
source_filename = "flat_volume.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @flat_volume(i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !23, !DIExpression(), !24)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !25, !DIExpression(), !26)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !27, !DIExpression(), !28)
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 1, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc29, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end31, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !38, !DIExpression(), !40)
  store i32 0, ptr %j, align 4, !dbg !40
  br label %for.cond1, !dbg !41

for.cond1:                                        ; preds = %for.inc26, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !42
  %3 = load i32, ptr %m.addr, align 4, !dbg !44
  %cmp2 = icmp slt i32 %2, %3, !dbg !45
  br i1 %cmp2, label %for.body3, label %for.end28, !dbg !46

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %k, !47, !DIExpression(), !49)
  store i32 1, ptr %k, align 4, !dbg !49
  br label %for.cond4, !dbg !50

for.cond4:                                        ; preds = %for.inc, %for.body3
  %4 = load i32, ptr %k, align 4, !dbg !51
  %5 = load i32, ptr %p.addr, align 4, !dbg !53
  %cmp5 = icmp slt i32 %4, %5, !dbg !54
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !55

for.body6:                                        ; preds = %for.cond4
  %6 = load ptr, ptr %b.addr, align 8, !dbg !56
  %7 = load i32, ptr %i, align 4, !dbg !57
  %8 = load i32, ptr %m.addr, align 4, !dbg !58
  %mul = mul nsw i32 %7, %8, !dbg !59
  %9 = load i32, ptr %p.addr, align 4, !dbg !60
  %mul7 = mul nsw i32 %mul, %9, !dbg !61
  %10 = load i32, ptr %j, align 4, !dbg !62
  %11 = load i32, ptr %p.addr, align 4, !dbg !63
  %mul8 = mul nsw i32 %10, %11, !dbg !64
  %add = add nsw i32 %mul7, %mul8, !dbg !65
  %12 = load i32, ptr %k, align 4, !dbg !66
  %add9 = add nsw i32 %add, %12, !dbg !67
  %sub = sub nsw i32 %add9, 1, !dbg !68
  %idxprom = sext i32 %sub to i64, !dbg !56
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %idxprom, !dbg !56
  %13 = load double, ptr %arrayidx, align 8, !dbg !56
  %14 = load ptr, ptr %b.addr, align 8, !dbg !69
  %15 = load i32, ptr %i, align 4, !dbg !70
  %16 = load i32, ptr %m.addr, align 4, !dbg !71
  %mul10 = mul nsw i32 %15, %16, !dbg !72
  %17 = load i32, ptr %p.addr, align 4, !dbg !73
  %mul11 = mul nsw i32 %mul10, %17, !dbg !74
  %18 = load i32, ptr %j, align 4, !dbg !75
  %19 = load i32, ptr %p.addr, align 4, !dbg !76
  %mul12 = mul nsw i32 %18, %19, !dbg !77
  %add13 = add nsw i32 %mul11, %mul12, !dbg !78
  %20 = load i32, ptr %k, align 4, !dbg !79
  %add14 = add nsw i32 %add13, %20, !dbg !80
  %21 = load i32, ptr %m.addr, align 4, !dbg !81
  %22 = load i32, ptr %p.addr, align 4, !dbg !82
  %mul15 = mul nsw i32 %21, %22, !dbg !83
  %sub16 = sub nsw i32 %add14, %mul15, !dbg !84
  %idxprom17 = sext i32 %sub16 to i64, !dbg !69
  %arrayidx18 = getelementptr inbounds double, ptr %14, i64 %idxprom17, !dbg !69
  %23 = load double, ptr %arrayidx18, align 8, !dbg !69
  %add19 = fadd double %13, %23, !dbg !85
  %24 = load ptr, ptr %a.addr, align 8, !dbg !86
  %25 = load i32, ptr %i, align 4, !dbg !87
  %26 = load i32, ptr %m.addr, align 4, !dbg !88
  %mul20 = mul nsw i32 %25, %26, !dbg !89
  %27 = load i32, ptr %j, align 4, !dbg !90
  %add21 = add nsw i32 %mul20, %27, !dbg !91
  %28 = load i32, ptr %p.addr, align 4, !dbg !92
  %mul22 = mul nsw i32 %add21, %28, !dbg !93
  %29 = load i32, ptr %k, align 4, !dbg !94
  %add23 = add nsw i32 %mul22, %29, !dbg !95
  %idxprom24 = sext i32 %add23 to i64, !dbg !86
  %arrayidx25 = getelementptr inbounds double, ptr %24, i64 %idxprom24, !dbg !86
  store double %add19, ptr %arrayidx25, align 8, !dbg !96
  br label %for.inc, !dbg !86

for.inc:                                          ; preds = %for.body6
  %30 = load i32, ptr %k, align 4, !dbg !97
  %inc = add nsw i32 %30, 1, !dbg !97
  store i32 %inc, ptr %k, align 4, !dbg !97
  br label %for.cond4, !dbg !98, !llvm.loop !99

for.end:                                          ; preds = %for.cond4
  br label %for.inc26, !dbg !100

for.inc26:                                        ; preds = %for.end
  %31 = load i32, ptr %j, align 4, !dbg !102
  %inc27 = add nsw i32 %31, 1, !dbg !102
  store i32 %inc27, ptr %j, align 4, !dbg !102
  br label %for.cond1, !dbg !103, !llvm.loop !104

for.end28:                                        ; preds = %for.cond1
  br label %for.inc29, !dbg !105

for.inc29:                                        ; preds = %for.end28
  %32 = load i32, ptr %i, align 4, !dbg !106
  %inc30 = add nsw i32 %32, 1, !dbg !106
  store i32 %inc30, ptr %i, align 4, !dbg !106
  br label %for.cond, !dbg !107, !llvm.loop !108

for.end31:                                        ; preds = %for.cond
  ret void, !dbg !110
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "flat_volume.c", directory: ".", checksumkind: CSK_MD5, checksum: "c30c8b1f17838a2ac76372367fa50153")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "flat_volume", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 22, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 29, scope: !8)
!23 = !DILocalVariable(name: "p", arg: 3, scope: !8, file: !1, line: 3, type: !11)
!24 = !DILocation(line: 3, column: 36, scope: !8)
!25 = !DILocalVariable(name: "a", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!26 = !DILocation(line: 3, column: 56, scope: !8)
!27 = !DILocalVariable(name: "b", arg: 5, scope: !8, file: !1, line: 3, type: !15)
!28 = !DILocation(line: 3, column: 82, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 12, scope: !30)
!32 = !DILocation(line: 4, column: 8, scope: !30)
!33 = !DILocation(line: 4, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 23, scope: !34)
!36 = !DILocation(line: 4, column: 21, scope: !34)
!37 = !DILocation(line: 4, column: 3, scope: !30)
!38 = !DILocalVariable(name: "j", scope: !39, file: !1, line: 5, type: !11)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 5)
!40 = !DILocation(line: 5, column: 14, scope: !39)
!41 = !DILocation(line: 5, column: 10, scope: !39)
!42 = !DILocation(line: 5, column: 21, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 5, column: 5)
!44 = !DILocation(line: 5, column: 25, scope: !43)
!45 = !DILocation(line: 5, column: 23, scope: !43)
!46 = !DILocation(line: 5, column: 5, scope: !39)
!47 = !DILocalVariable(name: "k", scope: !48, file: !1, line: 6, type: !11)
!48 = distinct !DILexicalBlock(scope: !43, file: !1, line: 6, column: 7)
!49 = !DILocation(line: 6, column: 16, scope: !48)
!50 = !DILocation(line: 6, column: 12, scope: !48)
!51 = !DILocation(line: 6, column: 23, scope: !52)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 6, column: 7)
!53 = !DILocation(line: 6, column: 27, scope: !52)
!54 = !DILocation(line: 6, column: 25, scope: !52)
!55 = !DILocation(line: 6, column: 7, scope: !48)
!56 = !DILocation(line: 7, column: 34, scope: !52)
!57 = !DILocation(line: 7, column: 36, scope: !52)
!58 = !DILocation(line: 7, column: 40, scope: !52)
!59 = !DILocation(line: 7, column: 38, scope: !52)
!60 = !DILocation(line: 7, column: 44, scope: !52)
!61 = !DILocation(line: 7, column: 42, scope: !52)
!62 = !DILocation(line: 7, column: 48, scope: !52)
!63 = !DILocation(line: 7, column: 52, scope: !52)
!64 = !DILocation(line: 7, column: 50, scope: !52)
!65 = !DILocation(line: 7, column: 46, scope: !52)
!66 = !DILocation(line: 7, column: 56, scope: !52)
!67 = !DILocation(line: 7, column: 54, scope: !52)
!68 = !DILocation(line: 7, column: 58, scope: !52)
!69 = !DILocation(line: 7, column: 65, scope: !52)
!70 = !DILocation(line: 7, column: 67, scope: !52)
!71 = !DILocation(line: 7, column: 71, scope: !52)
!72 = !DILocation(line: 7, column: 69, scope: !52)
!73 = !DILocation(line: 7, column: 75, scope: !52)
!74 = !DILocation(line: 7, column: 73, scope: !52)
!75 = !DILocation(line: 7, column: 79, scope: !52)
!76 = !DILocation(line: 7, column: 83, scope: !52)
!77 = !DILocation(line: 7, column: 81, scope: !52)
!78 = !DILocation(line: 7, column: 77, scope: !52)
!79 = !DILocation(line: 7, column: 87, scope: !52)
!80 = !DILocation(line: 7, column: 85, scope: !52)
!81 = !DILocation(line: 7, column: 91, scope: !52)
!82 = !DILocation(line: 7, column: 95, scope: !52)
!83 = !DILocation(line: 7, column: 93, scope: !52)
!84 = !DILocation(line: 7, column: 89, scope: !52)
!85 = !DILocation(line: 7, column: 63, scope: !52)
!86 = !DILocation(line: 7, column: 9, scope: !52)
!87 = !DILocation(line: 7, column: 12, scope: !52)
!88 = !DILocation(line: 7, column: 16, scope: !52)
!89 = !DILocation(line: 7, column: 14, scope: !52)
!90 = !DILocation(line: 7, column: 20, scope: !52)
!91 = !DILocation(line: 7, column: 18, scope: !52)
!92 = !DILocation(line: 7, column: 25, scope: !52)
!93 = !DILocation(line: 7, column: 23, scope: !52)
!94 = !DILocation(line: 7, column: 29, scope: !52)
!95 = !DILocation(line: 7, column: 27, scope: !52)
!96 = !DILocation(line: 7, column: 32, scope: !52)
!97 = !DILocation(line: 6, column: 31, scope: !52)
!98 = !DILocation(line: 6, column: 7, scope: !52)
!99 = distinct !{!99, !55, !100, !101}
!100 = !DILocation(line: 7, column: 96, scope: !48)
!101 = !{!"llvm.loop.mustprogress"}
!102 = !DILocation(line: 5, column: 29, scope: !43)
!103 = !DILocation(line: 5, column: 5, scope: !43)
!104 = distinct !{!104, !46, !105, !101}
!105 = !DILocation(line: 7, column: 96, scope: !39)
!106 = !DILocation(line: 4, column: 27, scope: !34)
!107 = !DILocation(line: 4, column: 3, scope: !34)
!108 = distinct !{!108, !37, !109, !101}
!109 = !DILocation(line: 7, column: 96, scope: !30)
!110 = !DILocation(line: 8, column: 1, scope: !8)
