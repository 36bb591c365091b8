; ModuleID = 'polyphase_resample.c'
source_filename = "polyphase_resample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @polyphase_resample(i32 noundef %n, i32 noundef %taps, ptr noalias noundef readonly captures(none) %h, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !35)
    #dbg_value(i32 %taps, !24, !DIExpression(), !35)
    #dbg_value(ptr %h, !25, !DIExpression(), !35)
    #dbg_value(ptr %x, !26, !DIExpression(), !35)
    #dbg_value(ptr %y, !27, !DIExpression(), !35)
    #dbg_value(i32 0, !28, !DIExpression(), !36)
  %cmp26 = icmp sgt i32 %n, 0, !dbg !37
  br i1 %cmp26, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !38

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp223 = icmp sgt i32 %taps, 0
  %wide.trip.count36 = zext nneg i32 %n to i64, !dbg !39
  %wide.trip.count = zext nneg i32 %taps to i64
  br label %for.cond1.preheader, !dbg !38

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv32 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next33, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv32, !28, !DIExpression(), !36)
    #dbg_value(i32 0, !33, !DIExpression(), !40)
    #dbg_value(float 0.000000e+00, !30, !DIExpression(), !41)
  br i1 %cmp223, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !42

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %indvars.iv32.tr = trunc i64 %indvars.iv32 to i32
  %0 = shl i32 %indvars.iv32.tr, 1
  %rem = urem i32 %0, 3
  %div = udiv i32 %0, 3
  %1 = zext nneg i32 %rem to i64, !dbg !42
  %2 = zext nneg i32 %div to i64, !dbg !42
  %invariant.gep = getelementptr inbounds nuw float, ptr %h, i64 %1, !dbg !42
  br label %for.body4, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %s.0.lcssa = phi float [ 0.000000e+00, %for.cond1.preheader ], [ %6, %for.body4 ], !dbg !41
  %arrayidx11 = getelementptr inbounds nuw float, ptr %y, i64 %indvars.iv32, !dbg !44
  store float %s.0.lcssa, ptr %arrayidx11, align 4, !dbg !45, !tbaa !46
  %indvars.iv.next33 = add nuw nsw i64 %indvars.iv32, 1, !dbg !48
    #dbg_value(i64 %indvars.iv.next33, !28, !DIExpression(), !36)
  %exitcond37.not = icmp eq i64 %indvars.iv.next33, %wide.trip.count36, !dbg !39
  br i1 %exitcond37.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !49, !llvm.loop !50

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %s.024 = phi float [ 0.000000e+00, %for.body4.lr.ph ], [ %6, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !40)
    #dbg_value(float %s.024, !30, !DIExpression(), !41)
  %.idx = mul nuw nsw i64 %indvars.iv, 12, !dbg !55
  %gep = getelementptr inbounds nuw i8, ptr %invariant.gep, i64 %.idx, !dbg !55
  %3 = load float, ptr %gep, align 4, !dbg !55, !tbaa !46
  %4 = sub nsw i64 %2, %indvars.iv, !dbg !57
  %arrayidx8 = getelementptr inbounds float, ptr %x, i64 %4, !dbg !58
  %5 = load float, ptr %arrayidx8, align 4, !dbg !58, !tbaa !46
  %6 = tail call float @llvm.fmuladd.f32(float %3, float %5, float %s.024), !dbg !59
    #dbg_value(float %6, !30, !DIExpression(), !41)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !60
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !40)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !61
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !62, !llvm.loop !63
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "polyphase_resample.c", directory: ".", checksumkind: CSK_MD5, checksum: "c0849fcf7371533df9922a9d22e4916f")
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
!12 = distinct !DISubprogram(name: "polyphase_resample", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !33}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "taps", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "h", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "x", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!27 = !DILocalVariable(name: "y", arg: 5, scope: !12, file: !1, line: 3, type: !20)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 4, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!30 = !DILocalVariable(name: "s", scope: !31, file: !1, line: 5, type: !19)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 31)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 3)
!33 = !DILocalVariable(name: "k", scope: !34, file: !1, line: 6, type: !15)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!35 = !DILocation(line: 0, scope: !12)
!36 = !DILocation(line: 0, scope: !29)
!37 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 17, atomRank: 1)
!38 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 18, atomRank: 1)
!39 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 0, scope: !34)
!41 = !DILocation(line: 0, scope: !31)
!42 = !DILocation(line: 6, column: 5, scope: !34, atomGroup: 16, atomRank: 1)
!43 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!44 = !DILocation(line: 8, column: 5, scope: !31)
!45 = !DILocation(line: 8, column: 10, scope: !31, atomGroup: 11, atomRank: 1)
!46 = !{!47, !47, i64 0}
!47 = !{!"float", !10, i64 0}
!48 = !DILocation(line: 4, column: 27, scope: !32, atomGroup: 12, atomRank: 2)
!49 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 4, column: 3, scope: !29)
!52 = !DILocation(line: 9, column: 3, scope: !29)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 7, column: 12, scope: !56)
!56 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 5)
!57 = !DILocation(line: 7, column: 47, scope: !56)
!58 = !DILocation(line: 7, column: 35, scope: !56)
!59 = !DILocation(line: 7, column: 9, scope: !56, atomGroup: 8, atomRank: 2)
!60 = !DILocation(line: 6, column: 32, scope: !56, atomGroup: 9, atomRank: 2)
!61 = !DILocation(line: 6, column: 23, scope: !56, atomGroup: 6, atomRank: 1)
!62 = !DILocation(line: 6, column: 5, scope: !34, atomGroup: 7, atomRank: 1)
!63 = distinct !{!63, !64, !65, !53, !54}
!64 = !DILocation(line: 6, column: 5, scope: !34)
!65 = !DILocation(line: 7, column: 50, scope: !34)
