; ModuleID = 'sliding_slots.c'
source_filename = "sliding_slots.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @sliding_slots(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %slot) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !23, !DIExpression(), !32)
    #dbg_value(i32 %hi, !24, !DIExpression(), !32)
    #dbg_value(ptr %x, !25, !DIExpression(), !32)
    #dbg_value(ptr %slot, !26, !DIExpression(), !32)
    #dbg_value(i32 %lo, !27, !DIExpression(), !33)
  %cmp22 = icmp slt i32 %lo, %hi, !dbg !34
  br i1 %cmp22, label %for.cond1.preheader.preheader, label %for.cond.cleanup, !dbg !35

for.cond1.preheader.preheader:                    ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !36
  %wide.trip.count = sext i32 %hi to i64, !dbg !37
  br label %for.cond1.preheader, !dbg !36

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv = phi i64 [ %0, %for.cond1.preheader.preheader ], [ %indvars.iv.next, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !33)
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !38)
  %1 = add nsw i64 %indvars.iv, 3
  br label %for.body4, !dbg !39

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !40

for.cond.cleanup3:                                ; preds = %for.body4
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !41
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !33)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !42, !llvm.loop !43

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv24 = phi i64 [ %indvars.iv, %for.cond1.preheader ], [ %indvars.iv.next25, %for.body4 ]
    #dbg_value(i64 %indvars.iv24, !29, !DIExpression(), !38)
  %2 = trunc nsw i64 %indvars.iv24 to i32, !dbg !47
  %rem = srem i32 %2, 4, !dbg !47
  %idxprom = sext i32 %rem to i64, !dbg !49
  %arrayidx = getelementptr inbounds double, ptr %slot, i64 %idxprom, !dbg !49
  %3 = load double, ptr %arrayidx, align 8, !dbg !49, !tbaa !50
  %arrayidx6 = getelementptr inbounds double, ptr %x, i64 %indvars.iv24, !dbg !52
  %4 = load double, ptr %arrayidx6, align 8, !dbg !52, !tbaa !50
  %5 = tail call double @llvm.fmuladd.f64(double %3, double 5.000000e-01, double %4), !dbg !53
  store double %5, ptr %arrayidx, align 8, !dbg !54, !tbaa !50
  %indvars.iv.next25 = add nsw i64 %indvars.iv24, 1, !dbg !55
    #dbg_value(i64 %indvars.iv.next25, !29, !DIExpression(), !38)
  %cmp2 = icmp slt i64 %indvars.iv24, %1, !dbg !56
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3, !dbg !57, !llvm.loop !58
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sliding_slots.c", directory: ".", checksumkind: CSK_MD5, checksum: "19c1a04d0c21fc76d893ea36f09b5de4")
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
!12 = distinct !DISubprogram(name: "sliding_slots", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "lo", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "hi", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "slot", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "t", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 4, column: 22, scope: !31, atomGroup: 15, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 16, atomRank: 1)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocation(line: 4, column: 22, scope: !31, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 0, scope: !30)
!39 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 14, atomRank: 1)
!40 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!41 = !DILocation(line: 4, column: 29, scope: !31, atomGroup: 10, atomRank: 2)
!42 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!43 = distinct !{!43, !36, !44, !45, !46}
!44 = !DILocation(line: 6, column: 44, scope: !28)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
!47 = !DILocation(line: 6, column: 34, scope: !48)
!48 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!49 = !DILocation(line: 6, column: 27, scope: !48)
!50 = !{!51, !51, i64 0}
!51 = !{!"double", !10, i64 0}
!52 = !DILocation(line: 6, column: 41, scope: !48)
!53 = !DILocation(line: 6, column: 39, scope: !48, atomGroup: 7, atomRank: 2)
!54 = !DILocation(line: 6, column: 19, scope: !48, atomGroup: 7, atomRank: 1)
!55 = !DILocation(line: 5, column: 33, scope: !48, atomGroup: 8, atomRank: 2)
!56 = !DILocation(line: 5, column: 23, scope: !48, atomGroup: 5, atomRank: 1)
!57 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!58 = distinct !{!58, !59, !60, !45, !46}
!59 = !DILocation(line: 5, column: 5, scope: !30)
!60 = !DILocation(line: 6, column: 44, scope: !30)
