; ModuleID = 'mirrored_bytes.c'
source_filename = "mirrored_bytes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @mirrored_bytes(i32 noundef %h, i32 noundef %w, ptr noalias noundef %k, ptr noalias noundef %in, ptr noalias noundef %out) #0 !dbg !8 {
entry:
  %h.addr = alloca i32, align 4
  %w.addr = alloca i32, align 4
  %k.addr = alloca ptr, align 8
  %in.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %s = alloca i32, align 4
  %dy = alloca i32, align 4
  %dx = alloca i32, align 4
  store i32 %h, ptr %h.addr, align 4
    #dbg_declare(ptr %h.addr, !19, !DIExpression(), !20)
  store i32 %w, ptr %w.addr, align 4
    #dbg_declare(ptr %w.addr, !21, !DIExpression(), !22)
  store ptr %k, ptr %k.addr, align 8
    #dbg_declare(ptr %k.addr, !23, !DIExpression(), !24)
  store ptr %in, ptr %in.addr, align 8
    #dbg_declare(ptr %in.addr, !25, !DIExpression(), !26)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !27, !DIExpression(), !28)
    #dbg_declare(ptr %y, !29, !DIExpression(), !31)
  store i32 0, ptr %y, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc67, %entry
  %0 = load i32, ptr %y, align 4, !dbg !33
  %1 = load i32, ptr %h.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end69, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !38, !DIExpression(), !40)
  store i32 0, ptr %x, align 4, !dbg !40
  br label %for.cond1, !dbg !41

for.cond1:                                        ; preds = %for.inc64, %for.body
  %2 = load i32, ptr %x, align 4, !dbg !42
  %3 = load i32, ptr %w.addr, align 4, !dbg !44
  %cmp2 = icmp slt i32 %2, %3, !dbg !45
  br i1 %cmp2, label %for.body3, label %for.end66, !dbg !46

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !47, !DIExpression(), !49)
  store i32 0, ptr %s, align 4, !dbg !49
    #dbg_declare(ptr %dy, !50, !DIExpression(), !52)
  store i32 -2, ptr %dy, align 4, !dbg !52
  br label %for.cond4, !dbg !53

for.cond4:                                        ; preds = %for.inc56, %for.body3
  %4 = load i32, ptr %dy, align 4, !dbg !54
  %cmp5 = icmp sle i32 %4, 2, !dbg !56
  br i1 %cmp5, label %for.body6, label %for.end58, !dbg !57

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %dx, !58, !DIExpression(), !60)
  store i32 -2, ptr %dx, align 4, !dbg !60
  br label %for.cond7, !dbg !61

for.cond7:                                        ; preds = %for.inc, %for.body6
  %5 = load i32, ptr %dx, align 4, !dbg !62
  %cmp8 = icmp sle i32 %5, 2, !dbg !64
  br i1 %cmp8, label %for.body9, label %for.end, !dbg !65

for.body9:                                        ; preds = %for.cond7
  %6 = load ptr, ptr %k.addr, align 8, !dbg !66
  %7 = load i32, ptr %dy, align 4, !dbg !67
  %add = add nsw i32 %7, 2, !dbg !68
  %mul = mul nsw i32 %add, 5, !dbg !69
  %8 = load i32, ptr %dx, align 4, !dbg !70
  %add10 = add nsw i32 %mul, %8, !dbg !71
  %add11 = add nsw i32 %add10, 2, !dbg !72
  %idxprom = sext i32 %add11 to i64, !dbg !66
  %arrayidx = getelementptr inbounds i8, ptr %6, i64 %idxprom, !dbg !66
  %9 = load i8, ptr %arrayidx, align 1, !dbg !66
  %conv = zext i8 %9 to i32, !dbg !66
  %10 = load ptr, ptr %in.addr, align 8, !dbg !73
  %11 = load i32, ptr %y, align 4, !dbg !74
  %12 = load i32, ptr %dy, align 4, !dbg !75
  %add12 = add nsw i32 %11, %12, !dbg !76
  %cmp13 = icmp slt i32 %add12, 0, !dbg !77
  br i1 %cmp13, label %cond.true, label %cond.false, !dbg !77

cond.true:                                        ; preds = %for.body9
  %13 = load i32, ptr %y, align 4, !dbg !74
  %14 = load i32, ptr %dy, align 4, !dbg !75
  %add15 = add nsw i32 %13, %14, !dbg !76
  %sub = sub nsw i32 0, %add15, !dbg !77
  br label %cond.end26, !dbg !77

cond.false:                                       ; preds = %for.body9
  %15 = load i32, ptr %y, align 4, !dbg !74
  %16 = load i32, ptr %dy, align 4, !dbg !75
  %add16 = add nsw i32 %15, %16, !dbg !76
  %17 = load i32, ptr %h.addr, align 4, !dbg !78
  %cmp17 = icmp sge i32 %add16, %17, !dbg !77
  br i1 %cmp17, label %cond.true19, label %cond.false24, !dbg !77

cond.true19:                                      ; preds = %cond.false
  %18 = load i32, ptr %h.addr, align 4, !dbg !78
  %mul20 = mul nsw i32 2, %18, !dbg !77
  %sub21 = sub nsw i32 %mul20, 2, !dbg !77
  %19 = load i32, ptr %y, align 4, !dbg !74
  %20 = load i32, ptr %dy, align 4, !dbg !75
  %add22 = add nsw i32 %19, %20, !dbg !76
  %sub23 = sub nsw i32 %sub21, %add22, !dbg !77
  br label %cond.end, !dbg !77

cond.false24:                                     ; preds = %cond.false
  %21 = load i32, ptr %y, align 4, !dbg !74
  %22 = load i32, ptr %dy, align 4, !dbg !75
  %add25 = add nsw i32 %21, %22, !dbg !76
  br label %cond.end, !dbg !77

cond.end:                                         ; preds = %cond.false24, %cond.true19
  %cond = phi i32 [ %sub23, %cond.true19 ], [ %add25, %cond.false24 ], !dbg !77
  br label %cond.end26, !dbg !77

cond.end26:                                       ; preds = %cond.end, %cond.true
  %cond27 = phi i32 [ %sub, %cond.true ], [ %cond, %cond.end ], !dbg !77
  %23 = load i32, ptr %w.addr, align 4, !dbg !79
  %mul28 = mul nsw i32 %cond27, %23, !dbg !80
  %24 = load i32, ptr %x, align 4, !dbg !81
  %25 = load i32, ptr %dx, align 4, !dbg !82
  %add29 = add nsw i32 %24, %25, !dbg !83
  %cmp30 = icmp slt i32 %add29, 0, !dbg !84
  br i1 %cmp30, label %cond.true32, label %cond.false35, !dbg !84

cond.true32:                                      ; preds = %cond.end26
  %26 = load i32, ptr %x, align 4, !dbg !81
  %27 = load i32, ptr %dx, align 4, !dbg !82
  %add33 = add nsw i32 %26, %27, !dbg !83
  %sub34 = sub nsw i32 0, %add33, !dbg !84
  br label %cond.end48, !dbg !84

cond.false35:                                     ; preds = %cond.end26
  %28 = load i32, ptr %x, align 4, !dbg !81
  %29 = load i32, ptr %dx, align 4, !dbg !82
  %add36 = add nsw i32 %28, %29, !dbg !83
  %30 = load i32, ptr %w.addr, align 4, !dbg !85
  %cmp37 = icmp sge i32 %add36, %30, !dbg !84
  br i1 %cmp37, label %cond.true39, label %cond.false44, !dbg !84

cond.true39:                                      ; preds = %cond.false35
  %31 = load i32, ptr %w.addr, align 4, !dbg !85
  %mul40 = mul nsw i32 2, %31, !dbg !84
  %sub41 = sub nsw i32 %mul40, 2, !dbg !84
  %32 = load i32, ptr %x, align 4, !dbg !81
  %33 = load i32, ptr %dx, align 4, !dbg !82
  %add42 = add nsw i32 %32, %33, !dbg !83
  %sub43 = sub nsw i32 %sub41, %add42, !dbg !84
  br label %cond.end46, !dbg !84

cond.false44:                                     ; preds = %cond.false35
  %34 = load i32, ptr %x, align 4, !dbg !81
  %35 = load i32, ptr %dx, align 4, !dbg !82
  %add45 = add nsw i32 %34, %35, !dbg !83
  br label %cond.end46, !dbg !84

cond.end46:                                       ; preds = %cond.false44, %cond.true39
  %cond47 = phi i32 [ %sub43, %cond.true39 ], [ %add45, %cond.false44 ], !dbg !84
  br label %cond.end48, !dbg !84

cond.end48:                                       ; preds = %cond.end46, %cond.true32
  %cond49 = phi i32 [ %sub34, %cond.true32 ], [ %cond47, %cond.end46 ], !dbg !84
  %add50 = add nsw i32 %mul28, %cond49, !dbg !86
  %idxprom51 = sext i32 %add50 to i64, !dbg !73
  %arrayidx52 = getelementptr inbounds i8, ptr %10, i64 %idxprom51, !dbg !73
  %36 = load i8, ptr %arrayidx52, align 1, !dbg !73
  %conv53 = zext i8 %36 to i32, !dbg !73
  %mul54 = mul nsw i32 %conv, %conv53, !dbg !87
  %37 = load i32, ptr %s, align 4, !dbg !88
  %add55 = add nsw i32 %37, %mul54, !dbg !88
  store i32 %add55, ptr %s, align 4, !dbg !88
  br label %for.inc, !dbg !89

for.inc:                                          ; preds = %cond.end48
  %38 = load i32, ptr %dx, align 4, !dbg !90
  %inc = add nsw i32 %38, 1, !dbg !90
  store i32 %inc, ptr %dx, align 4, !dbg !90
  br label %for.cond7, !dbg !91, !llvm.loop !92

for.end:                                          ; preds = %for.cond7
  br label %for.inc56, !dbg !93

for.inc56:                                        ; preds = %for.end
  %39 = load i32, ptr %dy, align 4, !dbg !95
  %inc57 = add nsw i32 %39, 1, !dbg !95
  store i32 %inc57, ptr %dy, align 4, !dbg !95
  br label %for.cond4, !dbg !96, !llvm.loop !97

for.end58:                                        ; preds = %for.cond4
  %40 = load i32, ptr %s, align 4, !dbg !99
  %shr = ashr i32 %40, 8, !dbg !100
  %conv59 = trunc i32 %shr to i8, !dbg !99
  %41 = load ptr, ptr %out.addr, align 8, !dbg !101
  %42 = load i32, ptr %y, align 4, !dbg !102
  %43 = load i32, ptr %w.addr, align 4, !dbg !103
  %mul60 = mul nsw i32 %42, %43, !dbg !104
  %44 = load i32, ptr %x, align 4, !dbg !105
  %add61 = add nsw i32 %mul60, %44, !dbg !106
  %idxprom62 = sext i32 %add61 to i64, !dbg !101
  %arrayidx63 = getelementptr inbounds i8, ptr %41, i64 %idxprom62, !dbg !101
  store i8 %conv59, ptr %arrayidx63, align 1, !dbg !107
  br label %for.inc64, !dbg !108

for.inc64:                                        ; preds = %for.end58
  %45 = load i32, ptr %x, align 4, !dbg !109
  %inc65 = add nsw i32 %45, 1, !dbg !109
  store i32 %inc65, ptr %x, align 4, !dbg !109
  br label %for.cond1, !dbg !110, !llvm.loop !111

for.end66:                                        ; preds = %for.cond1
  br label %for.inc67, !dbg !112

for.inc67:                                        ; preds = %for.end66
  %46 = load i32, ptr %y, align 4, !dbg !113
  %inc68 = add nsw i32 %46, 1, !dbg !113
  store i32 %inc68, ptr %y, align 4, !dbg !113
  br label %for.cond, !dbg !114, !llvm.loop !115

for.end69:                                        ; preds = %for.cond
  ret void, !dbg !117
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "mirrored_bytes.c", directory: ".", checksumkind: CSK_MD5, checksum: "3930ae574ad6760f68be815b3b1741da")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "mirrored_bytes", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "h", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!20 = !DILocation(line: 5, column: 25, scope: !8)
!21 = !DILocalVariable(name: "w", arg: 2, scope: !8, file: !1, line: 5, type: !11)
!22 = !DILocation(line: 5, column: 32, scope: !8)
!23 = !DILocalVariable(name: "k", arg: 3, scope: !8, file: !1, line: 5, type: !12)
!24 = !DILocation(line: 5, column: 65, scope: !8)
!25 = !DILocalVariable(name: "in", arg: 4, scope: !8, file: !1, line: 5, type: !12)
!26 = !DILocation(line: 5, column: 98, scope: !8)
!27 = !DILocalVariable(name: "out", arg: 5, scope: !8, file: !1, line: 5, type: !16)
!28 = !DILocation(line: 5, column: 126, scope: !8)
!29 = !DILocalVariable(name: "y", scope: !30, file: !1, line: 6, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!31 = !DILocation(line: 6, column: 12, scope: !30)
!32 = !DILocation(line: 6, column: 8, scope: !30)
!33 = !DILocation(line: 6, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!35 = !DILocation(line: 6, column: 23, scope: !34)
!36 = !DILocation(line: 6, column: 21, scope: !34)
!37 = !DILocation(line: 6, column: 3, scope: !30)
!38 = !DILocalVariable(name: "x", scope: !39, file: !1, line: 7, type: !11)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 5)
!40 = !DILocation(line: 7, column: 14, scope: !39)
!41 = !DILocation(line: 7, column: 10, scope: !39)
!42 = !DILocation(line: 7, column: 21, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 5)
!44 = !DILocation(line: 7, column: 25, scope: !43)
!45 = !DILocation(line: 7, column: 23, scope: !43)
!46 = !DILocation(line: 7, column: 5, scope: !39)
!47 = !DILocalVariable(name: "s", scope: !48, file: !1, line: 8, type: !11)
!48 = distinct !DILexicalBlock(scope: !43, file: !1, line: 7, column: 33)
!49 = !DILocation(line: 8, column: 11, scope: !48)
!50 = !DILocalVariable(name: "dy", scope: !51, file: !1, line: 9, type: !11)
!51 = distinct !DILexicalBlock(scope: !48, file: !1, line: 9, column: 7)
!52 = !DILocation(line: 9, column: 16, scope: !51)
!53 = !DILocation(line: 9, column: 12, scope: !51)
!54 = !DILocation(line: 9, column: 25, scope: !55)
!55 = distinct !DILexicalBlock(scope: !51, file: !1, line: 9, column: 7)
!56 = !DILocation(line: 9, column: 28, scope: !55)
!57 = !DILocation(line: 9, column: 7, scope: !51)
!58 = !DILocalVariable(name: "dx", scope: !59, file: !1, line: 10, type: !11)
!59 = distinct !DILexicalBlock(scope: !55, file: !1, line: 10, column: 9)
!60 = !DILocation(line: 10, column: 18, scope: !59)
!61 = !DILocation(line: 10, column: 14, scope: !59)
!62 = !DILocation(line: 10, column: 27, scope: !63)
!63 = distinct !DILexicalBlock(scope: !59, file: !1, line: 10, column: 9)
!64 = !DILocation(line: 10, column: 30, scope: !63)
!65 = !DILocation(line: 10, column: 9, scope: !59)
!66 = !DILocation(line: 11, column: 16, scope: !63)
!67 = !DILocation(line: 11, column: 19, scope: !63)
!68 = !DILocation(line: 11, column: 22, scope: !63)
!69 = !DILocation(line: 11, column: 27, scope: !63)
!70 = !DILocation(line: 11, column: 33, scope: !63)
!71 = !DILocation(line: 11, column: 31, scope: !63)
!72 = !DILocation(line: 11, column: 36, scope: !63)
!73 = !DILocation(line: 11, column: 43, scope: !63)
!74 = !DILocation(line: 11, column: 53, scope: !63)
!75 = !DILocation(line: 11, column: 57, scope: !63)
!76 = !DILocation(line: 11, column: 55, scope: !63)
!77 = !DILocation(line: 11, column: 46, scope: !63)
!78 = !DILocation(line: 11, column: 61, scope: !63)
!79 = !DILocation(line: 11, column: 66, scope: !63)
!80 = !DILocation(line: 11, column: 64, scope: !63)
!81 = !DILocation(line: 11, column: 77, scope: !63)
!82 = !DILocation(line: 11, column: 81, scope: !63)
!83 = !DILocation(line: 11, column: 79, scope: !63)
!84 = !DILocation(line: 11, column: 70, scope: !63)
!85 = !DILocation(line: 11, column: 85, scope: !63)
!86 = !DILocation(line: 11, column: 68, scope: !63)
!87 = !DILocation(line: 11, column: 41, scope: !63)
!88 = !DILocation(line: 11, column: 13, scope: !63)
!89 = !DILocation(line: 11, column: 11, scope: !63)
!90 = !DILocation(line: 10, column: 38, scope: !63)
!91 = !DILocation(line: 10, column: 9, scope: !63)
!92 = distinct !{!92, !65, !93, !94}
!93 = !DILocation(line: 11, column: 87, scope: !59)
!94 = !{!"llvm.loop.mustprogress"}
!95 = !DILocation(line: 9, column: 36, scope: !55)
!96 = !DILocation(line: 9, column: 7, scope: !55)
!97 = distinct !{!97, !57, !98, !94}
!98 = !DILocation(line: 11, column: 87, scope: !51)
!99 = !DILocation(line: 12, column: 24, scope: !48)
!100 = !DILocation(line: 12, column: 26, scope: !48)
!101 = !DILocation(line: 12, column: 7, scope: !48)
!102 = !DILocation(line: 12, column: 11, scope: !48)
!103 = !DILocation(line: 12, column: 15, scope: !48)
!104 = !DILocation(line: 12, column: 13, scope: !48)
!105 = !DILocation(line: 12, column: 19, scope: !48)
!106 = !DILocation(line: 12, column: 17, scope: !48)
!107 = !DILocation(line: 12, column: 22, scope: !48)
!108 = !DILocation(line: 13, column: 5, scope: !48)
!109 = !DILocation(line: 7, column: 29, scope: !43)
!110 = !DILocation(line: 7, column: 5, scope: !43)
!111 = distinct !{!111, !46, !112, !94}
!112 = !DILocation(line: 13, column: 5, scope: !39)
!113 = !DILocation(line: 6, column: 27, scope: !34)
!114 = !DILocation(line: 6, column: 3, scope: !34)
!115 = distinct !{!115, !37, !116, !94}
!116 = !DILocation(line: 13, column: 5, scope: !30)
!117 = !DILocation(line: 14, column: 1, scope: !8)
