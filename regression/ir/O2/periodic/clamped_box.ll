; ModuleID = 'clamped_box.c'
source_filename = "clamped_box.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @clamped_box(i32 noundef %h, i32 noundef %w, i32 noundef %r, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %h, !26, !DIExpression(), !44)
    #dbg_value(i32 %w, !27, !DIExpression(), !44)
    #dbg_value(i32 %r, !28, !DIExpression(), !44)
    #dbg_value(ptr %in, !29, !DIExpression(), !44)
    #dbg_value(ptr %out, !30, !DIExpression(), !44)
  %0 = zext i32 %w to i64
    #dbg_value(i32 0, !31, !DIExpression(), !45)
  %cmp110 = icmp sgt i32 %h, 0, !dbg !46
  br i1 %cmp110, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !47

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2108 = icmp sgt i32 %w, 0
  %sub = sub nsw i32 0, %r
  %cmp6.not104 = icmp slt i32 %r, 0
  %sub16 = add nsw i32 %h, -1
  %sub37 = add nsw i32 %w, -1
  %wide.trip.count118 = zext nneg i32 %h to i64, !dbg !48
  br label %for.cond1.preheader, !dbg !47

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv115 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next116, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv115, !31, !DIExpression(), !45)
    #dbg_value(i32 0, !33, !DIExpression(), !49)
  br i1 %cmp2108, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !50

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv115, %0
  %arrayidx58 = getelementptr inbounds nuw i32, ptr %out, i64 %1
  %2 = trunc nuw nsw i64 %indvars.iv115 to i32
  br label %for.body4, !dbg !50

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !51

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next116 = add nuw nsw i64 %indvars.iv115, 1, !dbg !52
    #dbg_value(i64 %indvars.iv.next116, !31, !DIExpression(), !45)
  %exitcond119.not = icmp eq i64 %indvars.iv.next116, %wide.trip.count118, !dbg !48
  br i1 %exitcond119.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !53, !llvm.loop !54

for.body4:                                        ; preds = %for.body4.lr.ph, %for.cond.cleanup7
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !49)
    #dbg_value(i32 %sub, !39, !DIExpression(), !59)
    #dbg_value(i32 0, !36, !DIExpression(), !60)
  br i1 %cmp6.not104, label %for.cond.cleanup7, label %for.cond10.preheader.preheader, !dbg !61

for.cond10.preheader.preheader:                   ; preds = %for.body4
  %3 = trunc nuw nsw i64 %indvars.iv to i32
  br label %for.cond10.preheader, !dbg !62

for.cond10.preheader:                             ; preds = %for.cond10.preheader.preheader, %for.cond.cleanup12
  %dy.0106 = phi i32 [ %inc55, %for.cond.cleanup12 ], [ %sub, %for.cond10.preheader.preheader ]
  %s.0105 = phi i32 [ %add53, %for.cond.cleanup12 ], [ 0, %for.cond10.preheader.preheader ]
    #dbg_value(i32 %dy.0106, !39, !DIExpression(), !59)
    #dbg_value(i32 %sub, !41, !DIExpression(), !63)
    #dbg_value(i32 %s.0105, !36, !DIExpression(), !60)
  %add = add nsw i32 %dy.0106, %2
  %cond = tail call i32 @llvm.smax.i32(i32 %add, i32 0)
  %cond.sub16 = tail call i32 @llvm.smin.i32(i32 %cond, i32 %sub16)
  %idxprom = zext nneg i32 %cond.sub16 to i64
  %4 = mul nuw nsw i64 %idxprom, %0
  %arrayidx = getelementptr inbounds nuw i8, ptr %in, i64 %4
  br label %for.body13, !dbg !64

for.cond.cleanup7:                                ; preds = %for.cond.cleanup12, %for.body4
  %s.0.lcssa = phi i32 [ 0, %for.body4 ], [ %add53, %for.cond.cleanup12 ], !dbg !65
  %arrayidx60 = getelementptr inbounds nuw i32, ptr %arrayidx58, i64 %indvars.iv, !dbg !66
  store i32 %s.0.lcssa, ptr %arrayidx60, align 4, !dbg !67, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !68
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !49)
  %exitcond114.not = icmp eq i64 %indvars.iv.next, %0, !dbg !69
  br i1 %exitcond114.not, label %for.cond.cleanup3, label %for.body4, !dbg !70, !llvm.loop !71

for.cond.cleanup12:                               ; preds = %for.body13
  %inc55 = add i32 %dy.0106, 1, !dbg !74
    #dbg_value(i32 %inc55, !39, !DIExpression(), !59)
    #dbg_value(i32 %add53, !36, !DIExpression(), !60)
  %exitcond112.not = icmp eq i32 %dy.0106, %r, !dbg !75
  br i1 %exitcond112.not, label %for.cond.cleanup7, label %for.cond10.preheader, !dbg !76, !llvm.loop !77

for.body13:                                       ; preds = %for.cond10.preheader, %for.body13
  %dx.0103 = phi i32 [ %sub, %for.cond10.preheader ], [ %inc, %for.body13 ]
  %s.1102 = phi i32 [ %s.0105, %for.cond10.preheader ], [ %add53, %for.body13 ]
    #dbg_value(i32 %dx.0103, !41, !DIExpression(), !63)
    #dbg_value(i32 %s.1102, !36, !DIExpression(), !60)
  %add30 = add nsw i32 %dx.0103, %3, !dbg !79
  %cond36 = tail call i32 @llvm.smax.i32(i32 %add30, i32 0), !dbg !81
  %cond50 = tail call i32 @llvm.smin.i32(i32 %cond36, i32 %sub37), !dbg !82
  %idxprom51 = sext i32 %cond50 to i64, !dbg !83
  %arrayidx52 = getelementptr inbounds i8, ptr %arrayidx, i64 %idxprom51, !dbg !83
  %5 = load i8, ptr %arrayidx52, align 1, !dbg !83, !tbaa !84
  %conv = zext i8 %5 to i32, !dbg !83
  %add53 = add nsw i32 %s.1102, %conv, !dbg !85
    #dbg_value(i32 %add53, !36, !DIExpression(), !60)
  %inc = add i32 %dx.0103, 1, !dbg !86
    #dbg_value(i32 %inc, !41, !DIExpression(), !63)
  %exitcond.not = icmp eq i32 %dx.0103, %r, !dbg !87
  br i1 %exitcond.not, label %for.cond.cleanup12, label %for.body13, !dbg !88, !llvm.loop !89
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clamped_box.c", directory: ".", checksumkind: CSK_MD5, checksum: "1298679633cf13b851e59af43dc51348")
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
!12 = distinct !DISubprogram(name: "clamped_box", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !22}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !20)
!25 = !{!26, !27, !28, !29, !30, !31, !33, !36, !39, !41}
!26 = !DILocalVariable(name: "h", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!27 = !DILocalVariable(name: "w", arg: 2, scope: !12, file: !1, line: 5, type: !15)
!28 = !DILocalVariable(name: "r", arg: 3, scope: !12, file: !1, line: 5, type: !15)
!29 = !DILocalVariable(name: "in", arg: 4, scope: !12, file: !1, line: 5, type: !16)
!30 = !DILocalVariable(name: "out", arg: 5, scope: !12, file: !1, line: 5, type: !22)
!31 = !DILocalVariable(name: "y", scope: !32, file: !1, line: 6, type: !15)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!33 = !DILocalVariable(name: "x", scope: !34, file: !1, line: 7, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 7, column: 5)
!35 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 3)
!36 = !DILocalVariable(name: "s", scope: !37, file: !1, line: 8, type: !15)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 7, column: 33)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 5)
!39 = !DILocalVariable(name: "dy", scope: !40, file: !1, line: 9, type: !15)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 9, column: 7)
!41 = !DILocalVariable(name: "dx", scope: !42, file: !1, line: 10, type: !15)
!42 = distinct !DILexicalBlock(scope: !43, file: !1, line: 10, column: 9)
!43 = distinct !DILexicalBlock(scope: !40, file: !1, line: 9, column: 7)
!44 = !DILocation(line: 0, scope: !12)
!45 = !DILocation(line: 0, scope: !32)
!46 = !DILocation(line: 6, column: 21, scope: !35, atomGroup: 37, atomRank: 1)
!47 = !DILocation(line: 6, column: 3, scope: !32, atomGroup: 38, atomRank: 1)
!48 = !DILocation(line: 6, column: 21, scope: !35, atomGroup: 2, atomRank: 1)
!49 = !DILocation(line: 0, scope: !34)
!50 = !DILocation(line: 7, column: 5, scope: !34, atomGroup: 36, atomRank: 1)
!51 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 30, atomRank: 1)
!52 = !DILocation(line: 6, column: 27, scope: !35, atomGroup: 28, atomRank: 2)
!53 = !DILocation(line: 6, column: 3, scope: !32, atomGroup: 3, atomRank: 1)
!54 = distinct !{!54, !55, !56, !57, !58}
!55 = !DILocation(line: 6, column: 3, scope: !32)
!56 = !DILocation(line: 13, column: 5, scope: !32)
!57 = !{!"llvm.loop.mustprogress"}
!58 = !{!"llvm.loop.unroll.disable"}
!59 = !DILocation(line: 0, scope: !40)
!60 = !DILocation(line: 0, scope: !37)
!61 = !DILocation(line: 9, column: 7, scope: !40, atomGroup: 34, atomRank: 1)
!62 = !DILocation(line: 9, column: 7, scope: !40)
!63 = !DILocation(line: 0, scope: !42)
!64 = !DILocation(line: 10, column: 9, scope: !42, atomGroup: 32, atomRank: 1)
!65 = !DILocation(line: 8, column: 11, scope: !37, atomGroup: 7, atomRank: 1)
!66 = !DILocation(line: 12, column: 7, scope: !37)
!67 = !DILocation(line: 12, column: 17, scope: !37, atomGroup: 25, atomRank: 1)
!68 = !DILocation(line: 7, column: 29, scope: !38, atomGroup: 26, atomRank: 2)
!69 = !DILocation(line: 7, column: 23, scope: !38, atomGroup: 5, atomRank: 1)
!70 = !DILocation(line: 7, column: 5, scope: !34, atomGroup: 6, atomRank: 1)
!71 = distinct !{!71, !72, !73, !57, !58}
!72 = !DILocation(line: 7, column: 5, scope: !34)
!73 = !DILocation(line: 13, column: 5, scope: !34)
!74 = !DILocation(line: 9, column: 36, scope: !43, atomGroup: 23, atomRank: 2)
!75 = !DILocation(line: 9, column: 28, scope: !43, atomGroup: 9, atomRank: 1)
!76 = !DILocation(line: 9, column: 7, scope: !40, atomGroup: 10, atomRank: 1)
!77 = distinct !{!77, !62, !78, !57, !58}
!78 = !DILocation(line: 11, column: 73, scope: !40)
!79 = !DILocation(line: 11, column: 57, scope: !80)
!80 = distinct !DILexicalBlock(scope: !42, file: !1, line: 10, column: 9)
!81 = !DILocation(line: 11, column: 51, scope: !80, atomGroup: 18, atomRank: 1)
!82 = !DILocation(line: 11, column: 47, scope: !80, atomGroup: 19, atomRank: 1)
!83 = !DILocation(line: 11, column: 16, scope: !80)
!84 = !{!10, !10, i64 0}
!85 = !DILocation(line: 11, column: 13, scope: !80, atomGroup: 14, atomRank: 2)
!86 = !DILocation(line: 10, column: 38, scope: !80, atomGroup: 21, atomRank: 2)
!87 = !DILocation(line: 10, column: 30, scope: !80, atomGroup: 12, atomRank: 1)
!88 = !DILocation(line: 10, column: 9, scope: !42, atomGroup: 13, atomRank: 1)
!89 = distinct !{!89, !90, !91, !57, !58}
!90 = !DILocation(line: 10, column: 9, scope: !42)
!91 = !DILocation(line: 11, column: 73, scope: !42)
