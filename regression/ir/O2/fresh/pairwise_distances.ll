; ModuleID = 'pairwise_distances.c'
source_filename = "pairwise_distances.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @pairwise_distances(i64 noundef %n, i64 noundef %m, i64 noundef %d, ptr noundef readonly captures(none) %x, ptr noundef readonly captures(none) %y, ptr noundef writeonly captures(none) %distance) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !21, !DIExpression(), !40)
    #dbg_value(i64 %m, !22, !DIExpression(), !40)
    #dbg_value(i64 %d, !23, !DIExpression(), !40)
    #dbg_value(ptr %x, !24, !DIExpression(), !40)
    #dbg_value(ptr %y, !25, !DIExpression(), !40)
    #dbg_value(ptr %distance, !26, !DIExpression(), !40)
    #dbg_value(i64 0, !27, !DIExpression(), !41)
  %cmp41 = icmp sgt i64 %n, 0, !dbg !42
  br i1 %cmp41, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !43

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp239 = icmp sgt i64 %m, 0
  %cmp636 = icmp sgt i64 %d, 0
  br label %for.cond1.preheader, !dbg !43

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.042 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc20, %for.cond.cleanup3 ]
    #dbg_value(i64 %i.042, !27, !DIExpression(), !41)
    #dbg_value(i64 0, !29, !DIExpression(), !44)
  br i1 %cmp239, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !45

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %mul = mul nsw i64 %i.042, %d
  %0 = getelementptr double, ptr %x, i64 %mul
  %mul13 = mul nuw nsw i64 %i.042, %m
  %1 = getelementptr double, ptr %distance, i64 %mul13
  br label %for.cond5.preheader, !dbg !45

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !46

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %j.040 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %inc17, %for.cond.cleanup7 ]
    #dbg_value(i64 %j.040, !29, !DIExpression(), !44)
    #dbg_value(i64 0, !35, !DIExpression(), !47)
    #dbg_value(double 0.000000e+00, !32, !DIExpression(), !48)
  br i1 %cmp636, label %for.body8.lr.ph, label %for.cond.cleanup7, !dbg !49

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %mul9 = mul nuw nsw i64 %j.040, %d
  %2 = getelementptr double, ptr %y, i64 %mul9
  br label %for.body8, !dbg !49

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %inc20 = add nuw nsw i64 %i.042, 1, !dbg !50
    #dbg_value(i64 %inc20, !27, !DIExpression(), !41)
  %exitcond44.not = icmp eq i64 %inc20, %n, !dbg !51
  br i1 %exitcond44.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !52, !llvm.loop !53

for.cond.cleanup7.loopexit:                       ; preds = %for.body8
  %3 = tail call double @llvm.sqrt.f64(double %6), !dbg !58
  br label %for.cond.cleanup7, !dbg !58

for.cond.cleanup7:                                ; preds = %for.cond.cleanup7.loopexit, %for.cond5.preheader
  %s.0.lcssa = phi double [ 0.000000e+00, %for.cond5.preheader ], [ %3, %for.cond.cleanup7.loopexit ], !dbg !48
  %arrayidx15 = getelementptr double, ptr %1, i64 %j.040, !dbg !59
  store double %s.0.lcssa, ptr %arrayidx15, align 8, !dbg !60, !tbaa !61
  %inc17 = add nuw nsw i64 %j.040, 1, !dbg !63
    #dbg_value(i64 %inc17, !29, !DIExpression(), !44)
  %exitcond43.not = icmp eq i64 %inc17, %m, !dbg !64
  br i1 %exitcond43.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !65, !llvm.loop !66

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %k.038 = phi i64 [ 0, %for.body8.lr.ph ], [ %inc, %for.body8 ]
  %s.037 = phi double [ 0.000000e+00, %for.body8.lr.ph ], [ %6, %for.body8 ]
    #dbg_value(i64 %k.038, !35, !DIExpression(), !47)
    #dbg_value(double %s.037, !32, !DIExpression(), !48)
  %arrayidx = getelementptr double, ptr %0, i64 %k.038, !dbg !69
  %4 = load double, ptr %arrayidx, align 8, !dbg !69, !tbaa !61
  %arrayidx11 = getelementptr double, ptr %2, i64 %k.038, !dbg !70
  %5 = load double, ptr %arrayidx11, align 8, !dbg !70, !tbaa !61
  %sub = fsub double %4, %5, !dbg !71
    #dbg_value(double %sub, !37, !DIExpression(), !72)
  %6 = tail call double @llvm.fmuladd.f64(double %sub, double %sub, double %s.037), !dbg !73
    #dbg_value(double %6, !32, !DIExpression(), !48)
  %inc = add nuw nsw i64 %k.038, 1, !dbg !74
    #dbg_value(i64 %inc, !35, !DIExpression(), !47)
  %exitcond.not = icmp eq i64 %inc, %d, !dbg !75
  br i1 %exitcond.not, label %for.cond.cleanup7.loopexit, label %for.body8, !dbg !76, !llvm.loop !77
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pairwise_distances.c", directory: ".", checksumkind: CSK_MD5, checksum: "997bb206df224629acdd5f2095852bef")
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
!12 = distinct !DISubprogram(name: "pairwise_distances", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !20, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16, !19}
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!20 = !{!21, !22, !23, !24, !25, !26, !27, !29, !32, !35, !37}
!21 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!22 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 5, type: !15)
!23 = !DILocalVariable(name: "d", arg: 3, scope: !12, file: !1, line: 5, type: !15)
!24 = !DILocalVariable(name: "x", arg: 4, scope: !12, file: !1, line: 5, type: !16)
!25 = !DILocalVariable(name: "y", arg: 5, scope: !12, file: !1, line: 5, type: !16)
!26 = !DILocalVariable(name: "distance", arg: 6, scope: !12, file: !1, line: 5, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 6, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 7, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 7, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 6, column: 3)
!32 = !DILocalVariable(name: "s", scope: !33, file: !1, line: 8, type: !18)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 7, column: 5)
!35 = !DILocalVariable(name: "k", scope: !36, file: !1, line: 9, type: !15)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 9, column: 7)
!37 = !DILocalVariable(name: "gap", scope: !38, file: !1, line: 10, type: !18)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 9, column: 36)
!39 = distinct !DILexicalBlock(scope: !36, file: !1, line: 9, column: 7)
!40 = !DILocation(line: 0, scope: !12)
!41 = !DILocation(line: 0, scope: !28)
!42 = !DILocation(line: 6, column: 22, scope: !31, atomGroup: 25, atomRank: 1)
!43 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 26, atomRank: 1)
!44 = !DILocation(line: 0, scope: !30)
!45 = !DILocation(line: 7, column: 5, scope: !30, atomGroup: 24, atomRank: 1)
!46 = !DILocation(line: 15, column: 1, scope: !12, atomGroup: 20, atomRank: 1)
!47 = !DILocation(line: 0, scope: !36)
!48 = !DILocation(line: 0, scope: !33)
!49 = !DILocation(line: 9, column: 7, scope: !36, atomGroup: 22, atomRank: 1)
!50 = !DILocation(line: 6, column: 28, scope: !31, atomGroup: 18, atomRank: 2)
!51 = !DILocation(line: 6, column: 22, scope: !31, atomGroup: 2, atomRank: 1)
!52 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!53 = distinct !{!53, !54, !55, !56, !57}
!54 = !DILocation(line: 6, column: 3, scope: !28)
!55 = !DILocation(line: 14, column: 5, scope: !28)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
!58 = !DILocation(line: 13, column: 29, scope: !33, atomGroup: 15, atomRank: 2)
!59 = !DILocation(line: 13, column: 7, scope: !33)
!60 = !DILocation(line: 13, column: 27, scope: !33, atomGroup: 15, atomRank: 1)
!61 = !{!62, !62, i64 0}
!62 = !{!"double", !10, i64 0}
!63 = !DILocation(line: 7, column: 30, scope: !34, atomGroup: 16, atomRank: 2)
!64 = !DILocation(line: 7, column: 24, scope: !34, atomGroup: 5, atomRank: 1)
!65 = !DILocation(line: 7, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!66 = distinct !{!66, !67, !68, !56, !57}
!67 = !DILocation(line: 7, column: 5, scope: !30)
!68 = !DILocation(line: 14, column: 5, scope: !30)
!69 = !DILocation(line: 10, column: 22, scope: !38)
!70 = !DILocation(line: 10, column: 37, scope: !38)
!71 = !DILocation(line: 10, column: 35, scope: !38, atomGroup: 11, atomRank: 2)
!72 = !DILocation(line: 0, scope: !38)
!73 = !DILocation(line: 11, column: 11, scope: !38, atomGroup: 12, atomRank: 2)
!74 = !DILocation(line: 9, column: 32, scope: !39, atomGroup: 13, atomRank: 2)
!75 = !DILocation(line: 9, column: 26, scope: !39, atomGroup: 9, atomRank: 1)
!76 = !DILocation(line: 9, column: 7, scope: !36, atomGroup: 10, atomRank: 1)
!77 = distinct !{!77, !78, !79, !56, !57}
!78 = !DILocation(line: 9, column: 7, scope: !36)
!79 = !DILocation(line: 12, column: 7, scope: !36)
