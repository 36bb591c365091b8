; ModuleID = 'matmul_chain.c'
source_filename = "matmul_chain.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @matmul_chain(i32 noundef %n, i32 noundef %p, i32 noundef %q, i32 noundef %m, ptr noalias noundef readonly captures(none) %A, ptr noalias noundef readonly captures(none) %B, ptr noalias noundef readonly captures(none) %C, ptr noalias noundef captures(none) %T, ptr noalias noundef captures(none) %D) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !54)
    #dbg_value(i32 %p, !24, !DIExpression(), !54)
    #dbg_value(i32 %q, !25, !DIExpression(), !54)
    #dbg_value(i32 %m, !26, !DIExpression(), !54)
    #dbg_value(ptr %A, !27, !DIExpression(), !54)
    #dbg_value(ptr %B, !28, !DIExpression(), !54)
    #dbg_value(ptr %C, !29, !DIExpression(), !54)
    #dbg_value(ptr %T, !30, !DIExpression(), !54)
    #dbg_value(ptr %D, !31, !DIExpression(), !54)
  %0 = zext i32 %p to i64
  %1 = zext i32 %q to i64
  %2 = zext i32 %m to i64
    #dbg_value(i32 0, !32, !DIExpression(), !55)
  %cmp120 = icmp sgt i32 %n, 0, !dbg !56
  br i1 %cmp120, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup32, !dbg !57

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2118 = icmp sgt i32 %q, 0
  %cmp8116 = icmp sgt i32 %p, 0
  %wide.trip.count139 = zext nneg i32 %n to i64, !dbg !58
  br label %for.cond1.preheader, !dbg !57

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv136 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next137, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv136, !32, !DIExpression(), !55)
    #dbg_value(i32 0, !34, !DIExpression(), !59)
  br i1 %cmp2118, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !60

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %3 = mul nuw nsw i64 %indvars.iv136, %1
  %arrayidx = getelementptr inbounds nuw double, ptr %T, i64 %3
  %4 = mul nuw nsw i64 %indvars.iv136, %0
  %arrayidx12 = getelementptr inbounds nuw double, ptr %A, i64 %4
  br label %for.body4, !dbg !60

for.cond35.preheader.lr.ph:                       ; preds = %for.cond.cleanup3
    #dbg_value(i32 0, !41, !DIExpression(), !61)
  %cmp36122 = icmp sgt i32 %m, 0
  %cmp48126 = icmp sgt i32 %q, 0
  %wide.trip.count159 = zext nneg i32 %n to i64, !dbg !62
  br label %for.cond35.preheader, !dbg !63

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9, %for.cond1.preheader
  %indvars.iv.next137 = add nuw nsw i64 %indvars.iv136, 1, !dbg !64
    #dbg_value(i64 %indvars.iv.next137, !32, !DIExpression(), !55)
  %exitcond140.not = icmp eq i64 %indvars.iv.next137, %wide.trip.count139, !dbg !58
  br i1 %exitcond140.not, label %for.cond35.preheader.lr.ph, label %for.cond1.preheader, !dbg !65, !llvm.loop !66

for.body4:                                        ; preds = %for.body4.lr.ph, %for.cond.cleanup9
  %indvars.iv131 = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next132, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv131, !34, !DIExpression(), !59)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv131, !dbg !71
  store double 0.000000e+00, ptr %arrayidx6, align 8, !dbg !72, !tbaa !73
    #dbg_value(i32 0, !37, !DIExpression(), !75)
  %invariant.gep = getelementptr inbounds nuw double, ptr %B, i64 %indvars.iv131, !dbg !76
  br i1 %cmp8116, label %for.body10, label %for.cond.cleanup9, !dbg !77

for.cond7.for.cond.cleanup9_crit_edge:            ; preds = %for.body10
  store double %9, ptr %arrayidx6, align 8, !dbg !78, !tbaa !73
  br label %for.cond.cleanup9, !dbg !80

for.cond.cleanup9:                                ; preds = %for.cond7.for.cond.cleanup9_crit_edge, %for.body4
  %indvars.iv.next132 = add nuw nsw i64 %indvars.iv131, 1, !dbg !81
    #dbg_value(i64 %indvars.iv.next132, !34, !DIExpression(), !59)
  %exitcond135.not = icmp eq i64 %indvars.iv.next132, %1, !dbg !82
  br i1 %exitcond135.not, label %for.cond.cleanup3, label %for.body4, !dbg !83, !llvm.loop !84

for.body10:                                       ; preds = %for.body4, %for.body10
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body10 ], [ 0, %for.body4 ], !dbg !87
  %5 = phi double [ %9, %for.body10 ], [ 0.000000e+00, %for.body4 ], !dbg !87
    #dbg_value(i64 %indvars.iv, !37, !DIExpression(), !75)
  %arrayidx14 = getelementptr inbounds nuw double, ptr %arrayidx12, i64 %indvars.iv, !dbg !87
  %6 = load double, ptr %arrayidx14, align 8, !dbg !87, !tbaa !73
  %7 = mul nuw nsw i64 %indvars.iv, %1, !dbg !88
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %7, !dbg !88
  %8 = load double, ptr %gep, align 8, !dbg !88, !tbaa !73
  %9 = tail call double @llvm.fmuladd.f64(double %6, double %8, double %5), !dbg !89
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !90
    #dbg_value(i64 %indvars.iv.next, !37, !DIExpression(), !75)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !91
  br i1 %exitcond.not, label %for.cond7.for.cond.cleanup9_crit_edge, label %for.body10, !dbg !80, !llvm.loop !92

for.cond35.preheader:                             ; preds = %for.cond35.preheader.lr.ph, %for.cond.cleanup49
  %indvars.iv156 = phi i64 [ 0, %for.cond35.preheader.lr.ph ], [ %indvars.iv.next157, %for.cond.cleanup49 ]
    #dbg_value(i64 %indvars.iv156, !41, !DIExpression(), !61)
    #dbg_value(i32 0, !43, !DIExpression(), !95)
  br i1 %cmp36122, label %for.body38.lr.ph, label %for.cond47.preheader, !dbg !96

for.body38.lr.ph:                                 ; preds = %for.cond35.preheader
  %10 = mul nuw nsw i64 %indvars.iv156, %2
  %arrayidx40 = getelementptr inbounds nuw double, ptr %D, i64 %10
  br label %for.body38, !dbg !96

for.cond.cleanup32:                               ; preds = %for.cond.cleanup49, %entry
  ret void, !dbg !97

for.cond47.preheader:                             ; preds = %for.body38, %for.cond35.preheader
    #dbg_value(i32 0, !47, !DIExpression(), !98)
  br i1 %cmp48126, label %for.body50.lr.ph, label %for.cond.cleanup49, !dbg !99

for.body50.lr.ph:                                 ; preds = %for.cond47.preheader
  %11 = mul nuw nsw i64 %indvars.iv156, %1
  %arrayidx52 = getelementptr inbounds nuw double, ptr %T, i64 %11
  %12 = mul nuw nsw i64 %indvars.iv156, %2
  %arrayidx65 = getelementptr inbounds nuw double, ptr %D, i64 %12
  br label %for.body50, !dbg !99

for.body38:                                       ; preds = %for.body38.lr.ph, %for.body38
  %indvars.iv141 = phi i64 [ 0, %for.body38.lr.ph ], [ %indvars.iv.next142, %for.body38 ]
    #dbg_value(i64 %indvars.iv141, !43, !DIExpression(), !95)
  %arrayidx42 = getelementptr inbounds nuw double, ptr %arrayidx40, i64 %indvars.iv141, !dbg !100
  store double 0.000000e+00, ptr %arrayidx42, align 8, !dbg !102, !tbaa !73
  %indvars.iv.next142 = add nuw nsw i64 %indvars.iv141, 1, !dbg !103
    #dbg_value(i64 %indvars.iv.next142, !43, !DIExpression(), !95)
  %exitcond145.not = icmp eq i64 %indvars.iv.next142, %2, !dbg !104
  br i1 %exitcond145.not, label %for.cond47.preheader, label %for.body38, !dbg !105, !llvm.loop !106

for.cond.cleanup49:                               ; preds = %for.cond.cleanup58, %for.cond47.preheader
  %indvars.iv.next157 = add nuw nsw i64 %indvars.iv156, 1, !dbg !109
    #dbg_value(i64 %indvars.iv.next157, !41, !DIExpression(), !61)
  %exitcond160.not = icmp eq i64 %indvars.iv.next157, %wide.trip.count159, !dbg !62
  br i1 %exitcond160.not, label %for.cond.cleanup32, label %for.cond35.preheader, !dbg !110, !llvm.loop !111

for.body50:                                       ; preds = %for.body50.lr.ph, %for.cond.cleanup58
  %indvars.iv151 = phi i64 [ 0, %for.body50.lr.ph ], [ %indvars.iv.next152, %for.cond.cleanup58 ]
    #dbg_value(i64 %indvars.iv151, !47, !DIExpression(), !98)
  %arrayidx54 = getelementptr inbounds nuw double, ptr %arrayidx52, i64 %indvars.iv151, !dbg !114
  %13 = load double, ptr %arrayidx54, align 8, !dbg !115, !tbaa !73
    #dbg_value(double %13, !49, !DIExpression(), !116)
    #dbg_value(i32 0, !52, !DIExpression(), !117)
  br i1 %cmp36122, label %for.body59.lr.ph, label %for.cond.cleanup58, !dbg !118

for.body59.lr.ph:                                 ; preds = %for.body50
  %14 = mul nuw nsw i64 %indvars.iv151, %2
  %arrayidx61 = getelementptr inbounds nuw double, ptr %C, i64 %14
  br label %for.body59, !dbg !118

for.cond.cleanup58:                               ; preds = %for.body59, %for.body50
  %indvars.iv.next152 = add nuw nsw i64 %indvars.iv151, 1, !dbg !119
    #dbg_value(i64 %indvars.iv.next152, !47, !DIExpression(), !98)
  %exitcond155.not = icmp eq i64 %indvars.iv.next152, %1, !dbg !120
  br i1 %exitcond155.not, label %for.cond.cleanup49, label %for.body50, !dbg !121, !llvm.loop !122

for.body59:                                       ; preds = %for.body59.lr.ph, %for.body59
  %indvars.iv146 = phi i64 [ 0, %for.body59.lr.ph ], [ %indvars.iv.next147, %for.body59 ]
    #dbg_value(i64 %indvars.iv146, !52, !DIExpression(), !117)
  %arrayidx63 = getelementptr inbounds nuw double, ptr %arrayidx61, i64 %indvars.iv146, !dbg !125
  %15 = load double, ptr %arrayidx63, align 8, !dbg !125, !tbaa !73
  %arrayidx67 = getelementptr inbounds nuw double, ptr %arrayidx65, i64 %indvars.iv146, !dbg !127
  %16 = load double, ptr %arrayidx67, align 8, !dbg !128, !tbaa !73
  %17 = tail call double @llvm.fmuladd.f64(double %13, double %15, double %16), !dbg !129
  store double %17, ptr %arrayidx67, align 8, !dbg !130, !tbaa !73
  %indvars.iv.next147 = add nuw nsw i64 %indvars.iv146, 1, !dbg !131
    #dbg_value(i64 %indvars.iv.next147, !52, !DIExpression(), !117)
  %exitcond150.not = icmp eq i64 %indvars.iv.next147, %2, !dbg !132
  br i1 %exitcond150.not, label %for.cond.cleanup58, label %for.body59, !dbg !133, !llvm.loop !134
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matmul_chain.c", directory: ".", checksumkind: CSK_MD5, checksum: "8a49076bee751cc6973e6c0b70eb98dc")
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
!12 = distinct !DISubprogram(name: "matmul_chain", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !15, !16, !16, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !34, !37, !41, !43, !47, !49, !52}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "p", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "q", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "m", arg: 4, scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "A", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "B", arg: 6, scope: !12, file: !1, line: 4, type: !16)
!29 = !DILocalVariable(name: "C", arg: 7, scope: !12, file: !1, line: 4, type: !16)
!30 = !DILocalVariable(name: "T", arg: 8, scope: !12, file: !1, line: 4, type: !16)
!31 = !DILocalVariable(name: "D", arg: 9, scope: !12, file: !1, line: 4, type: !16)
!32 = !DILocalVariable(name: "i", scope: !33, file: !1, line: 5, type: !15)
!33 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!34 = !DILocalVariable(name: "j", scope: !35, file: !1, line: 6, type: !15)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 5)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 3)
!37 = !DILocalVariable(name: "k", scope: !38, file: !1, line: 8, type: !15)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 8, column: 7)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 33)
!40 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 5)
!41 = !DILocalVariable(name: "i", scope: !42, file: !1, line: 11, type: !15)
!42 = distinct !DILexicalBlock(scope: !12, file: !1, line: 11, column: 3)
!43 = !DILocalVariable(name: "j", scope: !44, file: !1, line: 12, type: !15)
!44 = distinct !DILexicalBlock(scope: !45, file: !1, line: 12, column: 5)
!45 = distinct !DILexicalBlock(scope: !46, file: !1, line: 11, column: 31)
!46 = distinct !DILexicalBlock(scope: !42, file: !1, line: 11, column: 3)
!47 = !DILocalVariable(name: "k", scope: !48, file: !1, line: 14, type: !15)
!48 = distinct !DILexicalBlock(scope: !45, file: !1, line: 14, column: 5)
!49 = !DILocalVariable(name: "t", scope: !50, file: !1, line: 15, type: !19)
!50 = distinct !DILexicalBlock(scope: !51, file: !1, line: 14, column: 33)
!51 = distinct !DILexicalBlock(scope: !48, file: !1, line: 14, column: 5)
!52 = !DILocalVariable(name: "j", scope: !53, file: !1, line: 16, type: !15)
!53 = distinct !DILexicalBlock(scope: !50, file: !1, line: 16, column: 7)
!54 = !DILocation(line: 0, scope: !12)
!55 = !DILocation(line: 0, scope: !33)
!56 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 46, atomRank: 1)
!57 = !DILocation(line: 5, column: 3, scope: !33, atomGroup: 47, atomRank: 1)
!58 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 2, atomRank: 1)
!59 = !DILocation(line: 0, scope: !35)
!60 = !DILocation(line: 6, column: 5, scope: !35, atomGroup: 45, atomRank: 1)
!61 = !DILocation(line: 0, scope: !42)
!62 = !DILocation(line: 11, column: 21, scope: !46, atomGroup: 19, atomRank: 1)
!63 = !DILocation(line: 11, column: 3, scope: !42, atomGroup: 55, atomRank: 1)
!64 = !DILocation(line: 5, column: 27, scope: !36, atomGroup: 16, atomRank: 2)
!65 = !DILocation(line: 5, column: 3, scope: !33, atomGroup: 3, atomRank: 1)
!66 = distinct !{!66, !67, !68, !69, !70}
!67 = !DILocation(line: 5, column: 3, scope: !33)
!68 = !DILocation(line: 10, column: 5, scope: !33)
!69 = !{!"llvm.loop.mustprogress"}
!70 = !{!"llvm.loop.unroll.disable"}
!71 = !DILocation(line: 7, column: 7, scope: !39)
!72 = !DILocation(line: 7, column: 15, scope: !39, atomGroup: 7, atomRank: 1)
!73 = !{!74, !74, i64 0}
!74 = !{!"double", !10, i64 0}
!75 = !DILocation(line: 0, scope: !38)
!76 = !DILocation(line: 8, column: 12, scope: !38)
!77 = !DILocation(line: 8, column: 7, scope: !38, atomGroup: 43, atomRank: 1)
!78 = !DILocation(line: 9, column: 17, scope: !79, atomGroup: 11, atomRank: 1)
!79 = distinct !DILexicalBlock(scope: !38, file: !1, line: 8, column: 7)
!80 = !DILocation(line: 8, column: 7, scope: !38, atomGroup: 10, atomRank: 1)
!81 = !DILocation(line: 6, column: 29, scope: !40, atomGroup: 14, atomRank: 2)
!82 = !DILocation(line: 6, column: 23, scope: !40, atomGroup: 5, atomRank: 1)
!83 = !DILocation(line: 6, column: 5, scope: !35, atomGroup: 6, atomRank: 1)
!84 = distinct !{!84, !85, !86, !69, !70}
!85 = !DILocation(line: 6, column: 5, scope: !35)
!86 = !DILocation(line: 10, column: 5, scope: !35)
!87 = !DILocation(line: 9, column: 20, scope: !79)
!88 = !DILocation(line: 9, column: 30, scope: !79)
!89 = !DILocation(line: 9, column: 17, scope: !79, atomGroup: 11, atomRank: 2)
!90 = !DILocation(line: 8, column: 31, scope: !79, atomGroup: 12, atomRank: 2)
!91 = !DILocation(line: 8, column: 25, scope: !79, atomGroup: 9, atomRank: 1)
!92 = distinct !{!92, !93, !94, !69, !70}
!93 = !DILocation(line: 8, column: 7, scope: !38)
!94 = !DILocation(line: 9, column: 36, scope: !38)
!95 = !DILocation(line: 0, scope: !44)
!96 = !DILocation(line: 12, column: 5, scope: !44, atomGroup: 49, atomRank: 1)
!97 = !DILocation(line: 20, column: 1, scope: !12, atomGroup: 41, atomRank: 1)
!98 = !DILocation(line: 0, scope: !48)
!99 = !DILocation(line: 14, column: 5, scope: !48, atomGroup: 53, atomRank: 1)
!100 = !DILocation(line: 13, column: 7, scope: !101)
!101 = distinct !DILexicalBlock(scope: !44, file: !1, line: 12, column: 5)
!102 = !DILocation(line: 13, column: 15, scope: !101, atomGroup: 24, atomRank: 1)
!103 = !DILocation(line: 12, column: 29, scope: !101, atomGroup: 25, atomRank: 2)
!104 = !DILocation(line: 12, column: 23, scope: !101, atomGroup: 22, atomRank: 1)
!105 = !DILocation(line: 12, column: 5, scope: !44, atomGroup: 23, atomRank: 1)
!106 = distinct !{!106, !107, !108, !69, !70}
!107 = !DILocation(line: 12, column: 5, scope: !44)
!108 = !DILocation(line: 13, column: 17, scope: !44)
!109 = !DILocation(line: 11, column: 27, scope: !46, atomGroup: 39, atomRank: 2)
!110 = !DILocation(line: 11, column: 3, scope: !42, atomGroup: 20, atomRank: 1)
!111 = distinct !{!111, !112, !113, !69, !70}
!112 = !DILocation(line: 11, column: 3, scope: !42)
!113 = !DILocation(line: 19, column: 3, scope: !42)
!114 = !DILocation(line: 15, column: 18, scope: !50)
!115 = !DILocation(line: 15, column: 18, scope: !50, atomGroup: 30, atomRank: 2)
!116 = !DILocation(line: 0, scope: !50)
!117 = !DILocation(line: 0, scope: !53)
!118 = !DILocation(line: 16, column: 7, scope: !53, atomGroup: 51, atomRank: 1)
!119 = !DILocation(line: 14, column: 29, scope: !51, atomGroup: 37, atomRank: 2)
!120 = !DILocation(line: 14, column: 23, scope: !51, atomGroup: 28, atomRank: 1)
!121 = !DILocation(line: 14, column: 5, scope: !48, atomGroup: 29, atomRank: 1)
!122 = distinct !{!122, !123, !124, !69, !70}
!123 = !DILocation(line: 14, column: 5, scope: !48)
!124 = !DILocation(line: 18, column: 5, scope: !48)
!125 = !DILocation(line: 17, column: 24, scope: !126)
!126 = distinct !DILexicalBlock(scope: !53, file: !1, line: 16, column: 7)
!127 = !DILocation(line: 17, column: 9, scope: !126)
!128 = !DILocation(line: 17, column: 17, scope: !126)
!129 = !DILocation(line: 17, column: 17, scope: !126, atomGroup: 34, atomRank: 2)
!130 = !DILocation(line: 17, column: 17, scope: !126, atomGroup: 34, atomRank: 1)
!131 = !DILocation(line: 16, column: 31, scope: !126, atomGroup: 35, atomRank: 2)
!132 = !DILocation(line: 16, column: 25, scope: !126, atomGroup: 32, atomRank: 1)
!133 = !DILocation(line: 16, column: 7, scope: !53, atomGroup: 33, atomRank: 1)
!134 = distinct !{!134, !135, !136, !69, !70}
!135 = !DILocation(line: 16, column: 7, scope: !53)
!136 = !DILocation(line: 17, column: 30, scope: !53)
