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
  %cmp115 = icmp sgt i32 %h, 0, !dbg !43
  br i1 %cmp115, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !44

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2113 = icmp sgt i32 %w, 0
  %mul23 = shl nuw nsw i32 %h, 1
  %invariant.op110 = add nsw i32 %mul23, -2
  %mul43 = shl nsw i32 %w, 1
  %sub44 = add nsw i32 %mul43, -2
  %0 = sext i32 %w to i64, !dbg !44
  %1 = zext nneg i32 %h to i64, !dbg !44
  %wide.trip.count138 = zext nneg i32 %h to i64, !dbg !45
  %wide.trip.count = zext nneg i32 %w to i64
  br label %for.cond1.preheader, !dbg !44

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv134 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next135, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv134, !28, !DIExpression(), !42)
    #dbg_value(i32 0, !30, !DIExpression(), !46)
  br i1 %cmp2113, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !47

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv134, %0
  %invariant.gep = getelementptr i8, ptr %out, i64 %2, !dbg !47
  br label %for.cond5.preheader, !dbg !47

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !48

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv129 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next130, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv129, !30, !DIExpression(), !46)
    #dbg_value(i32 -2, !36, !DIExpression(), !49)
    #dbg_value(i32 0, !33, !DIExpression(), !50)
  br label %for.cond9.preheader, !dbg !51

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next135 = add nuw nsw i64 %indvars.iv134, 1, !dbg !52
    #dbg_value(i64 %indvars.iv.next135, !28, !DIExpression(), !42)
  %exitcond139.not = icmp eq i64 %indvars.iv.next135, %wide.trip.count138, !dbg !45
  br i1 %exitcond139.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !53, !llvm.loop !54

for.cond9.preheader:                              ; preds = %for.cond5.preheader, %for.cond.cleanup11
  %indvars.iv122 = phi i64 [ -2, %for.cond5.preheader ], [ %indvars.iv.next123, %for.cond.cleanup11 ]
  %s.0111 = phi i32 [ 0, %for.cond5.preheader ], [ %add58, %for.cond.cleanup11 ]
    #dbg_value(i64 %indvars.iv122, !36, !DIExpression(), !49)
    #dbg_value(i32 %s.0111, !33, !DIExpression(), !50)
  %3 = mul nsw i64 %indvars.iv122, 5
  %4 = add nsw i64 %indvars.iv122, %indvars.iv134
  %cmp16 = icmp slt i64 %4, 0
    #dbg_value(i32 -2, !38, !DIExpression(), !59)
  %cmp20.not = icmp slt i64 %4, %1
  %5 = trunc nsw i64 %4 to i32
  %sub26.reass.reass = sub i32 %invariant.op110, %5
  %6 = getelementptr i8, ptr %k, i64 %3
  %spec.select = select i1 %cmp20.not, i32 %5, i32 %sub26.reass.reass
  %7 = trunc i64 %4 to i32
  %8 = sub i32 0, %7
  %cond30 = select i1 %cmp16, i32 %8, i32 %spec.select
  %mul31 = mul nsw i32 %cond30, %w
  br label %for.body12, !dbg !60

for.cond.cleanup7:                                ; preds = %for.cond.cleanup11
  %shr = lshr i32 %add58, 8, !dbg !61
  %conv62 = trunc i32 %shr to i8, !dbg !62
  %gep = getelementptr i8, ptr %invariant.gep, i64 %indvars.iv129, !dbg !63
  store i8 %conv62, ptr %gep, align 1, !dbg !64, !tbaa !65
  %indvars.iv.next130 = add nuw nsw i64 %indvars.iv129, 1, !dbg !66
    #dbg_value(i64 %indvars.iv.next130, !30, !DIExpression(), !46)
  %exitcond133.not = icmp eq i64 %indvars.iv.next130, %wide.trip.count, !dbg !67
  br i1 %exitcond133.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !68, !llvm.loop !69

for.cond.cleanup11:                               ; preds = %for.body12
  %indvars.iv.next123 = add nsw i64 %indvars.iv122, 1, !dbg !72
    #dbg_value(i64 %indvars.iv.next123, !36, !DIExpression(), !49)
    #dbg_value(i32 %add58, !33, !DIExpression(), !50)
  %exitcond128.not = icmp eq i64 %indvars.iv.next123, 3, !dbg !73
  br i1 %exitcond128.not, label %for.cond.cleanup7, label %for.cond9.preheader, !dbg !74, !llvm.loop !75

for.body12:                                       ; preds = %for.cond9.preheader, %for.body12
  %indvars.iv = phi i64 [ -2, %for.cond9.preheader ], [ %indvars.iv.next, %for.body12 ]
  %s.1108 = phi i32 [ %s.0111, %for.cond9.preheader ], [ %add58, %for.body12 ]
    #dbg_value(i64 %indvars.iv, !38, !DIExpression(), !59)
    #dbg_value(i32 %s.1108, !33, !DIExpression(), !50)
  %9 = getelementptr i8, ptr %6, i64 %indvars.iv, !dbg !78
  %arrayidx = getelementptr i8, ptr %9, i64 12, !dbg !78
  %10 = load i8, ptr %arrayidx, align 1, !dbg !78, !tbaa !65
  %conv = zext i8 %10 to i32, !dbg !78
  %11 = add nsw i64 %indvars.iv, %indvars.iv129, !dbg !80
  %cmp33 = icmp slt i64 %11, 0, !dbg !81
  %cmp40.not = icmp slt i64 %11, %0, !dbg !82
  %12 = trunc nsw i64 %11 to i32, !dbg !82
  %sub46 = sub i32 %sub44, %12, !dbg !82
  %spec.select117 = select i1 %cmp40.not, i32 %12, i32 %sub46, !dbg !82
  %13 = trunc i64 %11 to i32, !dbg !82
  %14 = sub i32 0, %13, !dbg !82
  %cond52 = select i1 %cmp33, i32 %14, i32 %spec.select117, !dbg !82
  %add53 = add nsw i32 %cond52, %mul31, !dbg !83
  %idxprom54 = sext i32 %add53 to i64, !dbg !84
  %arrayidx55 = getelementptr inbounds i8, ptr %in, i64 %idxprom54, !dbg !84
  %15 = load i8, ptr %arrayidx55, align 1, !dbg !84, !tbaa !65
  %conv56 = zext i8 %15 to i32, !dbg !84
  %mul57 = mul nuw nsw i32 %conv56, %conv, !dbg !85
  %add58 = add nsw i32 %mul57, %s.1108, !dbg !86
    #dbg_value(i32 %add58, !33, !DIExpression(), !50)
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !87
    #dbg_value(i64 %indvars.iv.next, !38, !DIExpression(), !59)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3, !dbg !88
  br i1 %exitcond.not, label %for.cond.cleanup11, label %for.body12, !dbg !89, !llvm.loop !90
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "mirrored_bytes.c", directory: ".", checksumkind: CSK_MD5, checksum: "3930ae574ad6760f68be815b3b1741da")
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
!43 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 35, atomRank: 1)
!44 = !DILocation(line: 6, column: 3, scope: !29, atomGroup: 36, atomRank: 1)
!45 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!46 = !DILocation(line: 0, scope: !31)
!47 = !DILocation(line: 7, column: 5, scope: !31, atomGroup: 34, atomRank: 1)
!48 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 28, atomRank: 1)
!49 = !DILocation(line: 0, scope: !37)
!50 = !DILocation(line: 0, scope: !34)
!51 = !DILocation(line: 9, column: 7, scope: !37, atomGroup: 32, atomRank: 1)
!52 = !DILocation(line: 6, column: 27, scope: !32, atomGroup: 26, atomRank: 2)
!53 = !DILocation(line: 6, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!54 = distinct !{!54, !55, !56, !57, !58}
!55 = !DILocation(line: 6, column: 3, scope: !29)
!56 = !DILocation(line: 13, column: 5, scope: !29)
!57 = !{!"llvm.loop.mustprogress"}
!58 = !{!"llvm.loop.unroll.disable"}
!59 = !DILocation(line: 0, scope: !39)
!60 = !DILocation(line: 10, column: 9, scope: !39, atomGroup: 30, atomRank: 1)
!61 = !DILocation(line: 12, column: 26, scope: !34, atomGroup: 23, atomRank: 3)
!62 = !DILocation(line: 12, column: 24, scope: !34, atomGroup: 23, atomRank: 2)
!63 = !DILocation(line: 12, column: 7, scope: !34)
!64 = !DILocation(line: 12, column: 22, scope: !34, atomGroup: 23, atomRank: 1)
!65 = !{!10, !10, i64 0}
!66 = !DILocation(line: 7, column: 29, scope: !35, atomGroup: 24, atomRank: 2)
!67 = !DILocation(line: 7, column: 23, scope: !35, atomGroup: 5, atomRank: 1)
!68 = !DILocation(line: 7, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!69 = distinct !{!69, !70, !71, !57, !58}
!70 = !DILocation(line: 7, column: 5, scope: !31)
!71 = !DILocation(line: 13, column: 5, scope: !31)
!72 = !DILocation(line: 9, column: 36, scope: !40, atomGroup: 21, atomRank: 2)
!73 = !DILocation(line: 9, column: 28, scope: !40, atomGroup: 9, atomRank: 1)
!74 = !DILocation(line: 9, column: 7, scope: !37, atomGroup: 10, atomRank: 1)
!75 = distinct !{!75, !76, !77, !57, !58}
!76 = !DILocation(line: 9, column: 7, scope: !37)
!77 = !DILocation(line: 11, column: 87, scope: !37)
!78 = !DILocation(line: 11, column: 16, scope: !79)
!79 = distinct !DILexicalBlock(scope: !39, file: !1, line: 10, column: 9)
!80 = !DILocation(line: 11, column: 79, scope: !79)
!81 = !DILocation(line: 11, column: 70, scope: !79, atomGroup: 17, atomRank: 2)
!82 = !DILocation(line: 11, column: 70, scope: !79, atomGroup: 17, atomRank: 1)
!83 = !DILocation(line: 11, column: 68, scope: !79)
!84 = !DILocation(line: 11, column: 43, scope: !79)
!85 = !DILocation(line: 11, column: 41, scope: !79)
!86 = !DILocation(line: 11, column: 13, scope: !79, atomGroup: 14, atomRank: 2)
!87 = !DILocation(line: 10, column: 38, scope: !79, atomGroup: 19, atomRank: 2)
!88 = !DILocation(line: 10, column: 30, scope: !79, atomGroup: 12, atomRank: 1)
!89 = !DILocation(line: 10, column: 9, scope: !39, atomGroup: 13, atomRank: 1)
!90 = distinct !{!90, !91, !92, !57, !58}
!91 = !DILocation(line: 10, column: 9, scope: !39)
!92 = !DILocation(line: 11, column: 87, scope: !39)
