; ModuleID = 'viterbi_costs.c'
source_filename = "viterbi_costs.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @viterbi_costs(i32 noundef %steps, i32 noundef %n, ptr noalias noundef readonly captures(none) %move, ptr noalias noundef readonly captures(none) %emit, ptr noalias noundef captures(none) %cost) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !23, !DIExpression(), !41)
    #dbg_value(i32 %n, !24, !DIExpression(), !41)
    #dbg_value(ptr %move, !25, !DIExpression(), !41)
    #dbg_value(ptr %emit, !26, !DIExpression(), !41)
    #dbg_value(ptr %cost, !27, !DIExpression(), !41)
  %0 = zext i32 %n to i64
    #dbg_value(i32 1, !28, !DIExpression(), !42)
  %cmp70 = icmp sgt i32 %steps, 1, !dbg !43
  br i1 %cmp70, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !44

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp268 = icmp sgt i32 %n, 0
  %cmp1065 = icmp sgt i32 %n, 1
  %wide.trip.count82 = zext nneg i32 %steps to i64, !dbg !45
  br label %for.cond1.preheader, !dbg !44

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv78 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next79, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv78, !28, !DIExpression(), !42)
    #dbg_value(i32 0, !30, !DIExpression(), !46)
  br i1 %cmp268, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !47

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = add nsw i64 %indvars.iv78, -1
  %2 = mul nuw nsw i64 %1, %0
  %arrayidx = getelementptr inbounds double, ptr %cost, i64 %2
  %3 = mul nuw nsw i64 %indvars.iv78, %0
  %arrayidx25 = getelementptr inbounds nuw double, ptr %emit, i64 %3
  %arrayidx30 = getelementptr inbounds nuw double, ptr %cost, i64 %3
  br label %for.body4, !dbg !47

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !48

for.cond.cleanup3:                                ; preds = %for.cond.cleanup11, %for.cond1.preheader
  %indvars.iv.next79 = add nuw nsw i64 %indvars.iv78, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next79, !28, !DIExpression(), !42)
  %exitcond83.not = icmp eq i64 %indvars.iv.next79, %wide.trip.count82, !dbg !45
  br i1 %exitcond83.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !50, !llvm.loop !51

for.body4:                                        ; preds = %for.body4.lr.ph, %for.cond.cleanup11
  %indvars.iv73 = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next74, %for.cond.cleanup11 ]
    #dbg_value(i64 %indvars.iv73, !30, !DIExpression(), !46)
  %4 = load double, ptr %arrayidx, align 8, !dbg !56, !tbaa !57
  %arrayidx8 = getelementptr inbounds nuw double, ptr %move, i64 %indvars.iv73, !dbg !59
  %5 = load double, ptr %arrayidx8, align 8, !dbg !59, !tbaa !57
  %add = fadd double %4, %5, !dbg !60
    #dbg_value(i32 1, !36, !DIExpression(), !61)
    #dbg_value(double %add, !33, !DIExpression(), !62)
  br i1 %cmp1065, label %for.body12, label %for.cond.cleanup11, !dbg !63

for.cond.cleanup11:                               ; preds = %for.body12, %for.body4
  %best.0.lcssa = phi double [ %add, %for.body4 ], [ %cond, %for.body12 ], !dbg !62
  %arrayidx27 = getelementptr inbounds nuw double, ptr %arrayidx25, i64 %indvars.iv73, !dbg !64
  %6 = load double, ptr %arrayidx27, align 8, !dbg !64, !tbaa !57
  %add28 = fadd double %best.0.lcssa, %6, !dbg !65
  %arrayidx32 = getelementptr inbounds nuw double, ptr %arrayidx30, i64 %indvars.iv73, !dbg !66
  store double %add28, ptr %arrayidx32, align 8, !dbg !67, !tbaa !57
  %indvars.iv.next74 = add nuw nsw i64 %indvars.iv73, 1, !dbg !68
    #dbg_value(i64 %indvars.iv.next74, !30, !DIExpression(), !46)
  %exitcond77.not = icmp eq i64 %indvars.iv.next74, %0, !dbg !69
  br i1 %exitcond77.not, label %for.cond.cleanup3, label %for.body4, !dbg !70, !llvm.loop !71

for.body12:                                       ; preds = %for.body4, %for.body12
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body12 ], [ 1, %for.body4 ]
  %best.066 = phi double [ %cond, %for.body12 ], [ %add, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !36, !DIExpression(), !61)
    #dbg_value(double %best.066, !33, !DIExpression(), !62)
  %arrayidx17 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !74
  %7 = load double, ptr %arrayidx17, align 8, !dbg !74, !tbaa !57
  %8 = mul nuw nsw i64 %indvars.iv, %0, !dbg !75
  %gep = getelementptr inbounds nuw double, ptr %arrayidx8, i64 %8, !dbg !75
  %9 = load double, ptr %gep, align 8, !dbg !75, !tbaa !57
  %add22 = fadd double %7, %9, !dbg !76
    #dbg_value(double %add22, !38, !DIExpression(), !77)
  %cmp23 = fcmp olt double %add22, %best.066, !dbg !78
  %cond = select i1 %cmp23, double %add22, double %best.066, !dbg !79
    #dbg_value(double %cond, !33, !DIExpression(), !62)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !80
    #dbg_value(i64 %indvars.iv.next, !36, !DIExpression(), !61)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !81
  br i1 %exitcond.not, label %for.cond.cleanup11, label %for.body12, !dbg !82, !llvm.loop !83
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "viterbi_costs.c", directory: ".", checksumkind: CSK_MD5, checksum: "d2857d13e81b33fd2265c156867153d9")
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
!12 = distinct !DISubprogram(name: "viterbi_costs", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !33, !36, !38}
!23 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "move", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "emit", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "cost", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "t", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "to", scope: !31, file: !1, line: 6, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!33 = !DILocalVariable(name: "best", scope: !34, file: !1, line: 7, type: !19)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 36)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!36 = !DILocalVariable(name: "from", scope: !37, file: !1, line: 8, type: !15)
!37 = distinct !DILexicalBlock(scope: !34, file: !1, line: 8, column: 7)
!38 = !DILocalVariable(name: "candidate", scope: !39, file: !1, line: 9, type: !19)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 8, column: 44)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 8, column: 7)
!41 = !DILocation(line: 0, scope: !12)
!42 = !DILocation(line: 0, scope: !29)
!43 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 26, atomRank: 1)
!44 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 27, atomRank: 1)
!45 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!46 = !DILocation(line: 0, scope: !31)
!47 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 25, atomRank: 1)
!48 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 21, atomRank: 1)
!49 = !DILocation(line: 5, column: 31, scope: !32, atomGroup: 19, atomRank: 2)
!50 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!51 = distinct !{!51, !52, !53, !54, !55}
!52 = !DILocation(line: 5, column: 3, scope: !29)
!53 = !DILocation(line: 13, column: 5, scope: !29)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !{!"llvm.loop.unroll.disable"}
!56 = !DILocation(line: 7, column: 21, scope: !34)
!57 = !{!58, !58, i64 0}
!58 = !{!"double", !10, i64 0}
!59 = !DILocation(line: 7, column: 38, scope: !34)
!60 = !DILocation(line: 7, column: 36, scope: !34, atomGroup: 7, atomRank: 2)
!61 = !DILocation(line: 0, scope: !37)
!62 = !DILocation(line: 0, scope: !34)
!63 = !DILocation(line: 8, column: 7, scope: !37, atomGroup: 23, atomRank: 1)
!64 = !DILocation(line: 12, column: 28, scope: !34)
!65 = !DILocation(line: 12, column: 26, scope: !34, atomGroup: 16, atomRank: 2)
!66 = !DILocation(line: 12, column: 7, scope: !34)
!67 = !DILocation(line: 12, column: 19, scope: !34, atomGroup: 16, atomRank: 1)
!68 = !DILocation(line: 6, column: 32, scope: !35, atomGroup: 17, atomRank: 2)
!69 = !DILocation(line: 6, column: 25, scope: !35, atomGroup: 5, atomRank: 1)
!70 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!71 = distinct !{!71, !72, !73, !54, !55}
!72 = !DILocation(line: 6, column: 5, scope: !31)
!73 = !DILocation(line: 13, column: 5, scope: !31)
!74 = !DILocation(line: 9, column: 28, scope: !39)
!75 = !DILocation(line: 9, column: 48, scope: !39)
!76 = !DILocation(line: 9, column: 46, scope: !39, atomGroup: 11, atomRank: 2)
!77 = !DILocation(line: 0, scope: !39)
!78 = !DILocation(line: 10, column: 26, scope: !39, atomGroup: 13, atomRank: 2)
!79 = !DILocation(line: 10, column: 16, scope: !39, atomGroup: 13, atomRank: 1)
!80 = !DILocation(line: 8, column: 40, scope: !40, atomGroup: 14, atomRank: 2)
!81 = !DILocation(line: 8, column: 31, scope: !40, atomGroup: 9, atomRank: 1)
!82 = !DILocation(line: 8, column: 7, scope: !37, atomGroup: 10, atomRank: 1)
!83 = distinct !{!83, !84, !85, !54, !55}
!84 = !DILocation(line: 8, column: 7, scope: !37)
!85 = !DILocation(line: 11, column: 7, scope: !37)
