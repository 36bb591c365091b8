; ModuleID = 'halo_pitch.c'
source_filename = "halo_pitch.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @halo_pitch(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i32 1, !27, !DIExpression(), !33)
  %cmp.not47 = icmp slt i32 %n, 1, !dbg !34
  br i1 %cmp.not47, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2.not45 = icmp slt i32 %m, 1
  %add = add nsw i32 %m, 2
  %0 = add i32 %m, 1, !dbg !35
  %1 = sext i32 %add to i64, !dbg !35
  %2 = add nuw i32 %n, 1, !dbg !35
  %wide.trip.count61 = zext i32 %2 to i64, !dbg !36
  %wide.trip.count = zext i32 %0 to i64
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv53 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next54.pre-phi, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv53, !27, !DIExpression(), !33)
    #dbg_value(i32 1, !29, !DIExpression(), !37)
  br i1 %cmp2.not45, label %for.cond1.preheader.for.cond.cleanup3_crit_edge, label %for.body4.lr.ph, !dbg !38

for.cond1.preheader.for.cond.cleanup3_crit_edge:  ; preds = %for.cond1.preheader
  %.pre = add nuw nsw i64 %indvars.iv53, 1, !dbg !39
  br label %for.cond.cleanup3, !dbg !38

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %3 = add nsw i64 %indvars.iv53, -1
  %4 = mul nsw i64 %3, %1
  %5 = mul nuw nsw i64 %indvars.iv53, %1
  %6 = add nuw nsw i64 %indvars.iv53, 1
  %7 = mul nuw nsw i64 %6, %1
  %invariant.gep = getelementptr double, ptr %b, i64 %4, !dbg !38
  %invariant.gep63 = getelementptr double, ptr %b, i64 %7, !dbg !38
  br label %for.body4, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !40

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader.for.cond.cleanup3_crit_edge
  %indvars.iv.next54.pre-phi = phi i64 [ %.pre, %for.cond1.preheader.for.cond.cleanup3_crit_edge ], [ %6, %for.body4 ], !dbg !39
    #dbg_value(i64 %indvars.iv.next54.pre-phi, !27, !DIExpression(), !33)
  %exitcond62.not = icmp eq i64 %indvars.iv.next54.pre-phi, %wide.trip.count61, !dbg !36
  br i1 %exitcond62.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !41, !llvm.loop !42

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 1, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !37)
  %gep = getelementptr double, ptr %invariant.gep, i64 %indvars.iv, !dbg !47
  %8 = load double, ptr %gep, align 8, !dbg !47, !tbaa !49
  %9 = add nuw nsw i64 %indvars.iv, %5, !dbg !51
  %10 = getelementptr double, ptr %b, i64 %9, !dbg !52
  %arrayidx11 = getelementptr i8, ptr %10, i64 8, !dbg !52
  %11 = load double, ptr %arrayidx11, align 8, !dbg !52, !tbaa !49
  %add12 = fadd double %8, %11, !dbg !53
  %gep64 = getelementptr double, ptr %invariant.gep63, i64 %indvars.iv, !dbg !54
  %arrayidx19 = getelementptr i8, ptr %gep64, i64 -8, !dbg !54
  %12 = load double, ptr %arrayidx19, align 8, !dbg !54, !tbaa !49
  %add20 = fadd double %add12, %12, !dbg !55
  %arrayidx25 = getelementptr inbounds nuw double, ptr %a, i64 %9, !dbg !56
  store double %add20, ptr %arrayidx25, align 8, !dbg !57, !tbaa !49
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !58
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !37)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !59
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !60, !llvm.loop !61
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "halo_pitch.c", directory: ".", checksumkind: CSK_MD5, checksum: "00ed9b6e078d08bc58ad8305657620c8")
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
!12 = distinct !DISubprogram(name: "halo_pitch", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 15, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 16, atomRank: 1)
!36 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 14, atomRank: 1)
!39 = !DILocation(line: 4, column: 28, scope: !31, atomGroup: 10, atomRank: 2)
!40 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !43, !44, !45, !46}
!43 = !DILocation(line: 4, column: 3, scope: !28)
!44 = !DILocation(line: 6, column: 107, scope: !28)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
!47 = !DILocation(line: 6, column: 28, scope: !48)
!48 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!49 = !{!50, !50, i64 0}
!50 = !{!"double", !10, i64 0}
!51 = !DILocation(line: 6, column: 69, scope: !48)
!52 = !DILocation(line: 6, column: 55, scope: !48)
!53 = !DILocation(line: 6, column: 53, scope: !48)
!54 = !DILocation(line: 6, column: 80, scope: !48)
!55 = !DILocation(line: 6, column: 78, scope: !48, atomGroup: 7, atomRank: 2)
!56 = !DILocation(line: 6, column: 7, scope: !48)
!57 = !DILocation(line: 6, column: 26, scope: !48, atomGroup: 7, atomRank: 1)
!58 = !DILocation(line: 5, column: 30, scope: !48, atomGroup: 8, atomRank: 2)
!59 = !DILocation(line: 5, column: 23, scope: !48, atomGroup: 5, atomRank: 1)
!60 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!61 = distinct !{!61, !62, !63, !45, !46}
!62 = !DILocation(line: 5, column: 5, scope: !30)
!63 = !DILocation(line: 6, column: 107, scope: !30)
