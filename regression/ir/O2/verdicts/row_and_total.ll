; ModuleID = 'row_and_total.c'
source_filename = "row_and_total.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @row_and_total(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !35)
    #dbg_value(i32 %m, !24, !DIExpression(), !35)
    #dbg_value(ptr %a, !25, !DIExpression(), !35)
    #dbg_value(ptr %o, !26, !DIExpression(), !35)
    #dbg_value(double 0.000000e+00, !27, !DIExpression(), !35)
    #dbg_value(i32 0, !28, !DIExpression(), !36)
  %cmp27 = icmp sgt i32 %n, 0, !dbg !37
  br i1 %cmp27, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !38

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp224 = icmp sgt i32 %m, 0
  %0 = zext i32 %m to i64, !dbg !38
  %wide.trip.count37 = zext nneg i32 %n to i64, !dbg !39
  br label %for.cond1.preheader, !dbg !38

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv33 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next34, %for.cond.cleanup3 ]
  %total.028 = phi double [ 0.000000e+00, %for.cond1.preheader.lr.ph ], [ %add9, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv33, !28, !DIExpression(), !36)
    #dbg_value(double %total.028, !27, !DIExpression(), !35)
    #dbg_value(i32 0, !33, !DIExpression(), !40)
    #dbg_value(double 0.000000e+00, !30, !DIExpression(), !41)
  br i1 %cmp224, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !42

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv33, %0
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %1, !dbg !42
  br label %for.body4, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  %total.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %add9, %for.cond.cleanup3 ], !dbg !35
  store double %total.0.lcssa, ptr %o, align 8, !dbg !43, !tbaa !44
  ret void, !dbg !46

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %row.0.lcssa = phi double [ 0.000000e+00, %for.cond1.preheader ], [ %add5, %for.body4 ], !dbg !41
  %indvars.iv.next34 = add nuw nsw i64 %indvars.iv33, 1, !dbg !47
  %arrayidx8 = getelementptr inbounds nuw double, ptr %o, i64 %indvars.iv.next34, !dbg !48
  store double %row.0.lcssa, ptr %arrayidx8, align 8, !dbg !49, !tbaa !44
  %add9 = fadd double %total.028, %row.0.lcssa, !dbg !50
    #dbg_value(i64 %indvars.iv.next34, !28, !DIExpression(), !36)
    #dbg_value(double %add9, !27, !DIExpression(), !35)
  %exitcond38.not = icmp eq i64 %indvars.iv.next34, %wide.trip.count37, !dbg !39
  br i1 %exitcond38.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !51, !llvm.loop !52

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %row.025 = phi double [ 0.000000e+00, %for.body4.lr.ph ], [ %add5, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !40)
    #dbg_value(double %row.025, !30, !DIExpression(), !41)
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv, !dbg !57
  %2 = load double, ptr %gep, align 8, !dbg !57, !tbaa !44
  %add5 = fadd double %row.025, %2, !dbg !59
    #dbg_value(double %add5, !30, !DIExpression(), !41)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !60
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !40)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !61
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !62, !llvm.loop !63
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "row_and_total.c", directory: ".", checksumkind: CSK_MD5, checksum: "5ac2018fc47d8d8425ecac3b5e234f19")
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
!12 = distinct !DISubprogram(name: "row_and_total", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !33}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "o", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "total", scope: !12, file: !1, line: 4, type: !19)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "row", scope: !31, file: !1, line: 6, type: !19)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!33 = !DILocalVariable(name: "j", scope: !34, file: !1, line: 7, type: !15)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 7, column: 5)
!35 = !DILocation(line: 0, scope: !12)
!36 = !DILocation(line: 0, scope: !29)
!37 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 20, atomRank: 1)
!38 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 21, atomRank: 1)
!39 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 3, atomRank: 1)
!40 = !DILocation(line: 0, scope: !34)
!41 = !DILocation(line: 0, scope: !31)
!42 = !DILocation(line: 7, column: 5, scope: !34, atomGroup: 19, atomRank: 1)
!43 = !DILocation(line: 12, column: 8, scope: !12, atomGroup: 16, atomRank: 1)
!44 = !{!45, !45, i64 0}
!45 = !{!"double", !10, i64 0}
!46 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 17, atomRank: 1)
!47 = !DILocation(line: 9, column: 9, scope: !31)
!48 = !DILocation(line: 9, column: 5, scope: !31)
!49 = !DILocation(line: 9, column: 14, scope: !31, atomGroup: 12, atomRank: 1)
!50 = !DILocation(line: 10, column: 11, scope: !31, atomGroup: 13, atomRank: 2)
!51 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 4, atomRank: 1)
!52 = distinct !{!52, !53, !54, !55, !56}
!53 = !DILocation(line: 5, column: 3, scope: !29)
!54 = !DILocation(line: 11, column: 3, scope: !29)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !{!"llvm.loop.unroll.disable"}
!57 = !DILocation(line: 8, column: 14, scope: !58)
!58 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 5)
!59 = !DILocation(line: 8, column: 11, scope: !58, atomGroup: 9, atomRank: 2)
!60 = !DILocation(line: 7, column: 29, scope: !58, atomGroup: 10, atomRank: 2)
!61 = !DILocation(line: 7, column: 23, scope: !58, atomGroup: 7, atomRank: 1)
!62 = !DILocation(line: 7, column: 5, scope: !34, atomGroup: 8, atomRank: 1)
!63 = distinct !{!63, !64, !65, !55, !56}
!64 = !DILocation(line: 7, column: 5, scope: !34)
!65 = !DILocation(line: 8, column: 25, scope: !34)
