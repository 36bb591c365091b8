; ModuleID = 'mirrored_bytes.c'
source_filename = "mirrored_bytes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @mirrored_bytes(i32 noundef %h, i32 noundef %w, ptr noalias noundef readonly captures(none) %k, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %h, !23, !DIExpression(), !41)
    #dbg_value(i32 %w, !24, !DIExpression(), !41)
    #dbg_value(ptr %k, !25, !DIExpression(), !41)
    #dbg_value(ptr %in, !26, !DIExpression(), !41)
    #dbg_value(ptr %out, !27, !DIExpression(), !41)
    #dbg_value(i32 0, !28, !DIExpression(), !42)
  %cmp73 = icmp sgt i32 %h, 0, !dbg !43
  br i1 %cmp73, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !44

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp271 = icmp sgt i32 %w, 0
  %mul.i = shl nuw nsw i32 %h, 1
  %invariant.op68 = add nsw i32 %mul.i, -2
  %mul.i61 = shl nsw i32 %w, 1
  %reass.sub.i62 = add i32 %mul.i61, -2
  %0 = sext i32 %w to i64, !dbg !44
  %1 = zext nneg i32 %h to i64, !dbg !44
  %wide.trip.count96 = zext nneg i32 %h to i64, !dbg !45
  %wide.trip.count = zext nneg i32 %w to i64
  br label %for.cond1.preheader, !dbg !44

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv92 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next93, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv92, !28, !DIExpression(), !42)
    #dbg_value(i32 0, !30, !DIExpression(), !46)
  br i1 %cmp271, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !47

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv92, %0
  %invariant.gep = getelementptr i8, ptr %out, i64 %2, !dbg !47
  br label %for.cond5.preheader, !dbg !47

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !48

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv87 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next88, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv87, !30, !DIExpression(), !46)
    #dbg_value(i32 -2, !36, !DIExpression(), !49)
    #dbg_value(i32 0, !33, !DIExpression(), !50)
  br label %for.cond9.preheader, !dbg !51

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next93 = add nuw nsw i64 %indvars.iv92, 1, !dbg !52
    #dbg_value(i64 %indvars.iv.next93, !28, !DIExpression(), !42)
  %exitcond97.not = icmp eq i64 %indvars.iv.next93, %wide.trip.count96, !dbg !45
  br i1 %exitcond97.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !53, !llvm.loop !54

for.cond9.preheader:                              ; preds = %for.cond5.preheader, %for.cond.cleanup11
  %indvars.iv80 = phi i64 [ -2, %for.cond5.preheader ], [ %indvars.iv.next81, %for.cond.cleanup11 ]
  %s.069 = phi i32 [ 0, %for.cond5.preheader ], [ %add24, %for.cond.cleanup11 ]
    #dbg_value(i64 %indvars.iv80, !36, !DIExpression(), !49)
    #dbg_value(i32 %s.069, !33, !DIExpression(), !50)
  %3 = mul nsw i64 %indvars.iv80, 5
  %4 = add nsw i64 %indvars.iv80, %indvars.iv92
  %cmp.i = icmp slt i64 %4, 0
    #dbg_value(i32 -2, !38, !DIExpression(), !59)
  %cmp1.not.i = icmp slt i64 %4, %1
  %5 = trunc nsw i64 %4 to i32
  %sub4.i.reass.reass = sub i32 %invariant.op68, %5
  %6 = getelementptr i8, ptr %k, i64 %3
  %spec.select = select i1 %cmp1.not.i, i32 %5, i32 %sub4.i.reass.reass
  %7 = trunc i64 %4 to i32
  %8 = sub i32 0, %7
  %cond7.i = select i1 %cmp.i, i32 %8, i32 %spec.select
  %mul16 = mul nsw i32 %cond7.i, %w
  br label %for.body12, !dbg !60

for.cond.cleanup7:                                ; preds = %for.cond.cleanup11
  %shr = lshr i32 %add24, 8, !dbg !61
  %conv28 = trunc i32 %shr to i8, !dbg !62
  %gep = getelementptr i8, ptr %invariant.gep, i64 %indvars.iv87, !dbg !63
  store i8 %conv28, ptr %gep, align 1, !dbg !64, !tbaa !65
  %indvars.iv.next88 = add nuw nsw i64 %indvars.iv87, 1, !dbg !66
    #dbg_value(i64 %indvars.iv.next88, !30, !DIExpression(), !46)
  %exitcond91.not = icmp eq i64 %indvars.iv.next88, %wide.trip.count, !dbg !67
  br i1 %exitcond91.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !68, !llvm.loop !69

for.cond.cleanup11:                               ; preds = %for.body12
  %indvars.iv.next81 = add nsw i64 %indvars.iv80, 1, !dbg !72
    #dbg_value(i64 %indvars.iv.next81, !36, !DIExpression(), !49)
    #dbg_value(i32 %add24, !33, !DIExpression(), !50)
  %exitcond86.not = icmp eq i64 %indvars.iv.next81, 3, !dbg !73
  br i1 %exitcond86.not, label %for.cond.cleanup7, label %for.cond9.preheader, !dbg !74, !llvm.loop !75

for.body12:                                       ; preds = %for.cond9.preheader, %for.body12
  %indvars.iv = phi i64 [ -2, %for.cond9.preheader ], [ %indvars.iv.next, %for.body12 ]
  %s.166 = phi i32 [ %s.069, %for.cond9.preheader ], [ %add24, %for.body12 ]
    #dbg_value(i64 %indvars.iv, !38, !DIExpression(), !59)
    #dbg_value(i32 %s.166, !33, !DIExpression(), !50)
  %9 = getelementptr i8, ptr %6, i64 %indvars.iv, !dbg !78
  %arrayidx = getelementptr i8, ptr %9, i64 12, !dbg !78
  %10 = load i8, ptr %arrayidx, align 1, !dbg !78, !tbaa !65
  %conv = zext i8 %10 to i32, !dbg !78
    #dbg_value(i64 %4, !80, !DIExpression(), !86)
    #dbg_value(i32 %h, !85, !DIExpression(), !86)
  %11 = add nsw i64 %indvars.iv, %indvars.iv87, !dbg !88
    #dbg_value(i64 %11, !80, !DIExpression(), !89)
    #dbg_value(i32 %w, !85, !DIExpression(), !89)
  %cmp.i57 = icmp slt i64 %11, 0, !dbg !91
  %cmp1.not.i59 = icmp slt i64 %11, %0, !dbg !92
  %12 = trunc nsw i64 %11 to i32, !dbg !92
  %sub4.i63 = sub i32 %reass.sub.i62, %12, !dbg !92
  %spec.select75 = select i1 %cmp1.not.i59, i32 %12, i32 %sub4.i63, !dbg !92
  %13 = trunc i64 %11 to i32, !dbg !92
  %14 = sub i32 0, %13, !dbg !92
  %cond7.i64 = select i1 %cmp.i57, i32 %14, i32 %spec.select75, !dbg !92
  %add19 = add nsw i32 %cond7.i64, %mul16, !dbg !93
  %idxprom20 = sext i32 %add19 to i64, !dbg !94
  %arrayidx21 = getelementptr inbounds i8, ptr %in, i64 %idxprom20, !dbg !94
  %15 = load i8, ptr %arrayidx21, align 1, !dbg !94, !tbaa !65
  %conv22 = zext i8 %15 to i32, !dbg !94
  %mul23 = mul nuw nsw i32 %conv22, %conv, !dbg !95
  %add24 = add nsw i32 %mul23, %s.166, !dbg !96
    #dbg_value(i32 %add24, !33, !DIExpression(), !50)
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !97
    #dbg_value(i64 %indvars.iv.next, !38, !DIExpression(), !59)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3, !dbg !98
  br i1 %exitcond.not, label %for.cond.cleanup11, label %for.body12, !dbg !99, !llvm.loop !100
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "mirrored_bytes.c", directory: ".", checksumkind: CSK_MD5, checksum: "88aaf451dbc0f3cc12e95e49a1d72634")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C/C++ TBAA"}
!12 = distinct !DISubprogram(name: "mirrored_bytes", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !33, !36, !38}
!23 = !DILocalVariable(name: "h", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!24 = !DILocalVariable(name: "w", arg: 2, scope: !12, file: !1, line: 5, type: !15)
!25 = !DILocalVariable(name: "k", arg: 3, scope: !12, file: !1, line: 5, type: !16)
!26 = !DILocalVariable(name: "in", arg: 4, scope: !12, file: !1, line: 5, type: !16)
!27 = !DILocalVariable(name: "out", arg: 5, scope: !12, file: !1, line: 5, type: !20)
!28 = !DILocalVariable(name: "y", scope: !29, file: !1, line: 6, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!30 = !DILocalVariable(name: "x", scope: !31, file: !1, line: 7, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 5)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 3)
!33 = !DILocalVariable(name: "s", scope: !34, file: !1, line: 8, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 7, column: 33)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 7, column: 5)
!36 = !DILocalVariable(name: "dy", scope: !37, file: !1, line: 9, type: !15)
!37 = distinct !DILexicalBlock(scope: !34, file: !1, line: 9, column: 7)
!38 = !DILocalVariable(name: "dx", scope: !39, file: !1, line: 10, type: !15)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 10, column: 9)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 9, column: 7)
!41 = !DILocation(line: 0, scope: !12)
!42 = !DILocation(line: 0, scope: !29)
!43 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 31, atomRank: 1)
!44 = !DILocation(line: 6, column: 3, scope: !29, atomGroup: 32, atomRank: 1)
!45 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!46 = !DILocation(line: 0, scope: !31)
!47 = !DILocation(line: 7, column: 5, scope: !31, atomGroup: 30, atomRank: 1)
!48 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 24, atomRank: 1)
!49 = !DILocation(line: 0, scope: !37)
!50 = !DILocation(line: 0, scope: !34)
!51 = !DILocation(line: 9, column: 7, scope: !37, atomGroup: 28, atomRank: 1)
!52 = !DILocation(line: 6, column: 27, scope: !32, atomGroup: 22, atomRank: 2)
!53 = !DILocation(line: 6, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!54 = distinct !{!54, !55, !56, !57, !58}
!55 = !DILocation(line: 6, column: 3, scope: !29)
!56 = !DILocation(line: 13, column: 5, scope: !29)
!57 = !{!"llvm.loop.mustprogress"}
!58 = !{!"llvm.loop.unroll.disable"}
!59 = !DILocation(line: 0, scope: !39)
!60 = !DILocation(line: 10, column: 9, scope: !39, atomGroup: 26, atomRank: 1)
!61 = !DILocation(line: 12, column: 26, scope: !34, atomGroup: 19, atomRank: 3)
!62 = !DILocation(line: 12, column: 24, scope: !34, atomGroup: 19, atomRank: 2)
!63 = !DILocation(line: 12, column: 7, scope: !34)
!64 = !DILocation(line: 12, column: 22, scope: !34, atomGroup: 19, atomRank: 1)
!65 = !{!10, !10, i64 0}
!66 = !DILocation(line: 7, column: 29, scope: !35, atomGroup: 20, atomRank: 2)
!67 = !DILocation(line: 7, column: 23, scope: !35, atomGroup: 5, atomRank: 1)
!68 = !DILocation(line: 7, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!69 = distinct !{!69, !70, !71, !57, !58}
!70 = !DILocation(line: 7, column: 5, scope: !31)
!71 = !DILocation(line: 13, column: 5, scope: !31)
!72 = !DILocation(line: 9, column: 36, scope: !40, atomGroup: 17, atomRank: 2)
!73 = !DILocation(line: 9, column: 28, scope: !40, atomGroup: 9, atomRank: 1)
!74 = !DILocation(line: 9, column: 7, scope: !37, atomGroup: 10, atomRank: 1)
!75 = distinct !{!75, !76, !77, !57, !58}
!76 = !DILocation(line: 9, column: 7, scope: !37)
!77 = !DILocation(line: 11, column: 87, scope: !37)
!78 = !DILocation(line: 11, column: 16, scope: !79)
!79 = distinct !DILexicalBlock(scope: !39, file: !1, line: 10, column: 9)
!80 = !DILocalVariable(name: "i", arg: 1, scope: !81, file: !1, line: 4, type: !15)
!81 = distinct !DISubprogram(name: "mirror", scope: !1, file: !1, line: 4, type: !82, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !84, keyInstructions: true)
!82 = !DISubroutineType(types: !83)
!83 = !{!15, !15, !15}
!84 = !{!80, !85}
!85 = !DILocalVariable(name: "n", arg: 2, scope: !81, file: !1, line: 4, type: !15)
!86 = !DILocation(line: 0, scope: !81, inlinedAt: !87)
!87 = distinct !DILocation(line: 11, column: 46, scope: !79)
!88 = !DILocation(line: 11, column: 79, scope: !79)
!89 = !DILocation(line: 0, scope: !81, inlinedAt: !90)
!90 = distinct !DILocation(line: 11, column: 70, scope: !79)
!91 = !DILocation(line: 4, column: 51, scope: !81, inlinedAt: !90, atomGroup: 2, atomRank: 2)
!92 = !DILocation(line: 4, column: 49, scope: !81, inlinedAt: !90, atomGroup: 2, atomRank: 1)
!93 = !DILocation(line: 11, column: 68, scope: !79)
!94 = !DILocation(line: 11, column: 43, scope: !79)
!95 = !DILocation(line: 11, column: 41, scope: !79)
!96 = !DILocation(line: 11, column: 13, scope: !79, atomGroup: 14, atomRank: 2)
!97 = !DILocation(line: 10, column: 38, scope: !79, atomGroup: 15, atomRank: 2)
!98 = !DILocation(line: 10, column: 30, scope: !79, atomGroup: 12, atomRank: 1)
!99 = !DILocation(line: 10, column: 9, scope: !39, atomGroup: 13, atomRank: 1)
!100 = distinct !{!100, !101, !102, !57, !58}
!101 = !DILocation(line: 10, column: 9, scope: !39)
!102 = !DILocation(line: 11, column: 87, scope: !39)
