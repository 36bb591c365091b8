; ModuleID = 'forward_substitution.c'
source_filename = "forward_substitution.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @forward_substitution(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %L, ptr noalias noundef captures(none) %B) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !37)
    #dbg_value(i32 %m, !24, !DIExpression(), !37)
    #dbg_value(ptr %L, !25, !DIExpression(), !37)
    #dbg_value(ptr %B, !26, !DIExpression(), !37)
  %0 = zext i32 %n to i64
  %1 = zext i32 %m to i64
    #dbg_value(i32 0, !27, !DIExpression(), !38)
  %cmp63 = icmp sgt i32 %m, 0, !dbg !39
  br i1 %cmp63, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !40

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp259 = icmp sgt i32 %n, 0
  %conv = sitofp i32 %n to double
  br label %for.cond1.preheader, !dbg !40

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv71 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next72, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv71, !27, !DIExpression(), !38)
    #dbg_value(i32 0, !29, !DIExpression(), !41)
  br i1 %cmp259, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !42

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %invariant.gep61 = getelementptr inbounds nuw double, ptr %B, i64 %indvars.iv71, !dbg !42
  br label %for.body4, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9, %for.cond1.preheader
  %indvars.iv.next72 = add nuw nsw i64 %indvars.iv71, 1, !dbg !44
    #dbg_value(i64 %indvars.iv.next72, !27, !DIExpression(), !38)
  %exitcond74.not = icmp eq i64 %indvars.iv.next72, %1, !dbg !45
  br i1 %exitcond74.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !46, !llvm.loop !47

for.body4:                                        ; preds = %for.body4.lr.ph, %for.cond.cleanup9
  %indvars.iv66 = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next67, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv66, !29, !DIExpression(), !41)
  %2 = mul nuw nsw i64 %indvars.iv66, %1, !dbg !52
  %gep62 = getelementptr inbounds nuw double, ptr %invariant.gep61, i64 %2, !dbg !52
  %3 = load double, ptr %gep62, align 8, !dbg !53, !tbaa !54
    #dbg_value(i32 0, !35, !DIExpression(), !56)
    #dbg_value(double %3, !32, !DIExpression(), !57)
  %cmp856.not = icmp eq i64 %indvars.iv66, 0, !dbg !58
  br i1 %cmp856.not, label %for.cond.cleanup9, label %for.body10.lr.ph, !dbg !60

for.body10.lr.ph:                                 ; preds = %for.body4
  %4 = mul nuw nsw i64 %indvars.iv66, %0
  %arrayidx12 = getelementptr inbounds nuw double, ptr %L, i64 %4
  br label %for.body10, !dbg !60

for.cond.cleanup9:                                ; preds = %for.body10, %for.body4
  %.pre-phi = phi i64 [ 0, %for.body4 ], [ %4, %for.body10 ], !dbg !61
  %s.0.lcssa = phi double [ %3, %for.body4 ], [ %9, %for.body10 ], !dbg !57
  %arrayidx20 = getelementptr inbounds nuw double, ptr %L, i64 %.pre-phi, !dbg !61
  %arrayidx22 = getelementptr inbounds nuw double, ptr %arrayidx20, i64 %indvars.iv66, !dbg !61
  %5 = load double, ptr %arrayidx22, align 8, !dbg !61, !tbaa !54
  %add = fadd double %5, %conv, !dbg !62
  %div = fdiv double %s.0.lcssa, %add, !dbg !63
  store double %div, ptr %gep62, align 8, !dbg !64, !tbaa !54
  %indvars.iv.next67 = add nuw nsw i64 %indvars.iv66, 1, !dbg !65
    #dbg_value(i64 %indvars.iv.next67, !29, !DIExpression(), !41)
  %exitcond70.not = icmp eq i64 %indvars.iv.next67, %0, !dbg !66
  br i1 %exitcond70.not, label %for.cond.cleanup3, label %for.body4, !dbg !67, !llvm.loop !68

for.body10:                                       ; preds = %for.body10.lr.ph, %for.body10
  %indvars.iv = phi i64 [ 0, %for.body10.lr.ph ], [ %indvars.iv.next, %for.body10 ]
  %s.057 = phi double [ %3, %for.body10.lr.ph ], [ %9, %for.body10 ]
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !56)
    #dbg_value(double %s.057, !32, !DIExpression(), !57)
  %arrayidx14 = getelementptr inbounds nuw double, ptr %arrayidx12, i64 %indvars.iv, !dbg !71
  %6 = load double, ptr %arrayidx14, align 8, !dbg !71, !tbaa !54
  %7 = mul nuw nsw i64 %indvars.iv, %1, !dbg !72
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep61, i64 %7, !dbg !72
  %8 = load double, ptr %gep, align 8, !dbg !72, !tbaa !54
  %neg = fneg double %6, !dbg !73
  %9 = tail call double @llvm.fmuladd.f64(double %neg, double %8, double %s.057), !dbg !74
    #dbg_value(double %9, !32, !DIExpression(), !57)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !75
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !56)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %indvars.iv66, !dbg !76
  br i1 %exitcond.not, label %for.cond.cleanup9, label %for.body10, !dbg !77, !llvm.loop !78
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "forward_substitution.c", directory: ".", checksumkind: CSK_MD5, checksum: "4a9421e50b9c43fc8a0a31c234e29469")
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
!12 = distinct !DISubprogram(name: "forward_substitution", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !29, !32, !35}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "L", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "B", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "j", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "s", scope: !33, file: !1, line: 7, type: !19)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 33)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!35 = !DILocalVariable(name: "k", scope: !36, file: !1, line: 8, type: !15)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 8, column: 7)
!37 = !DILocation(line: 0, scope: !12)
!38 = !DILocation(line: 0, scope: !28)
!39 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 24, atomRank: 1)
!40 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 25, atomRank: 1)
!41 = !DILocation(line: 0, scope: !30)
!42 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 23, atomRank: 1)
!43 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 19, atomRank: 1)
!44 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 17, atomRank: 2)
!45 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!46 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 5, column: 3, scope: !28)
!49 = !DILocation(line: 11, column: 5, scope: !28)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
!52 = !DILocation(line: 7, column: 18, scope: !33)
!53 = !DILocation(line: 7, column: 18, scope: !33, atomGroup: 7, atomRank: 2)
!54 = !{!55, !55, i64 0}
!55 = !{!"double", !10, i64 0}
!56 = !DILocation(line: 0, scope: !36)
!57 = !DILocation(line: 0, scope: !33)
!58 = !DILocation(line: 8, column: 25, scope: !59, atomGroup: 20, atomRank: 1)
!59 = distinct !DILexicalBlock(scope: !36, file: !1, line: 8, column: 7)
!60 = !DILocation(line: 8, column: 7, scope: !36, atomGroup: 21, atomRank: 1)
!61 = !DILocation(line: 10, column: 22, scope: !33)
!62 = !DILocation(line: 10, column: 30, scope: !33)
!63 = !DILocation(line: 10, column: 19, scope: !33, atomGroup: 14, atomRank: 2)
!64 = !DILocation(line: 10, column: 15, scope: !33, atomGroup: 14, atomRank: 1)
!65 = !DILocation(line: 6, column: 29, scope: !34, atomGroup: 15, atomRank: 2)
!66 = !DILocation(line: 6, column: 23, scope: !34, atomGroup: 5, atomRank: 1)
!67 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!68 = distinct !{!68, !69, !70, !50, !51}
!69 = !DILocation(line: 6, column: 5, scope: !30)
!70 = !DILocation(line: 11, column: 5, scope: !30)
!71 = !DILocation(line: 9, column: 14, scope: !59)
!72 = !DILocation(line: 9, column: 24, scope: !59)
!73 = !DILocation(line: 9, column: 11, scope: !59)
!74 = !DILocation(line: 9, column: 11, scope: !59, atomGroup: 11, atomRank: 2)
!75 = !DILocation(line: 8, column: 31, scope: !59, atomGroup: 12, atomRank: 2)
!76 = !DILocation(line: 8, column: 25, scope: !59, atomGroup: 9, atomRank: 1)
!77 = !DILocation(line: 8, column: 7, scope: !36, atomGroup: 10, atomRank: 1)
!78 = distinct !{!78, !79, !80, !50, !51}
!79 = !DILocation(line: 8, column: 7, scope: !36)
!80 = !DILocation(line: 9, column: 30, scope: !36)
