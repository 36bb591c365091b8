; ModuleID = 'sparse_rows.c'
source_filename = "sparse_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @sparse_rows(i32 noundef %n, ptr noalias noundef readonly captures(none) %start, ptr noalias noundef readonly captures(none) %column, ptr noalias noundef readonly captures(none) %value, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !26, !DIExpression(), !39)
    #dbg_value(ptr %start, !27, !DIExpression(), !39)
    #dbg_value(ptr %column, !28, !DIExpression(), !39)
    #dbg_value(ptr %value, !29, !DIExpression(), !39)
    #dbg_value(ptr %x, !30, !DIExpression(), !39)
    #dbg_value(ptr %y, !31, !DIExpression(), !39)
    #dbg_value(i32 0, !32, !DIExpression(), !40)
  %cmp31 = icmp sgt i32 %n, 0, !dbg !41
  br i1 %cmp31, label %for.body.preheader, label %for.cond.cleanup, !dbg !42

for.body.preheader:                               ; preds = %entry
  %wide.trip.count37 = zext nneg i32 %n to i64, !dbg !43
  %.pre = load i32, ptr %start, align 4, !dbg !44, !tbaa !8
  br label %for.body, !dbg !45

for.cond.cleanup:                                 ; preds = %for.cond.cleanup5, %entry
  ret void, !dbg !46

for.body:                                         ; preds = %for.body.preheader, %for.cond.cleanup5
  %0 = phi i32 [ %.pre, %for.body.preheader ], [ %1, %for.cond.cleanup5 ], !dbg !44
  %indvars.iv34 = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next35, %for.cond.cleanup5 ]
    #dbg_value(i64 %indvars.iv34, !32, !DIExpression(), !40)
    #dbg_value(double 0.000000e+00, !34, !DIExpression(), !47)
    #dbg_value(i32 %0, !37, !DIExpression(), !48)
  %indvars.iv.next35 = add nuw nsw i64 %indvars.iv34, 1
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %start, i64 %indvars.iv.next35
  %1 = load i32, ptr %arrayidx3, align 4, !tbaa !8
  %cmp427 = icmp slt i32 %0, %1, !dbg !49
  br i1 %cmp427, label %for.body6.preheader, label %for.cond.cleanup5, !dbg !51

for.body6.preheader:                              ; preds = %for.body
  %2 = sext i32 %0 to i64, !dbg !52
  %wide.trip.count = sext i32 %1 to i64, !dbg !53
  br label %for.body6, !dbg !52

for.cond.cleanup5:                                ; preds = %for.body6, %for.body
  %s.0.lcssa = phi double [ 0.000000e+00, %for.body ], [ %6, %for.body6 ], !dbg !47
  %arrayidx14 = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv34, !dbg !54
  store double %s.0.lcssa, ptr %arrayidx14, align 8, !dbg !55, !tbaa !56
    #dbg_value(i64 %indvars.iv.next35, !32, !DIExpression(), !40)
  %exitcond38.not = icmp eq i64 %indvars.iv.next35, %wide.trip.count37, !dbg !43
  br i1 %exitcond38.not, label %for.cond.cleanup, label %for.body, !dbg !58, !llvm.loop !59

for.body6:                                        ; preds = %for.body6.preheader, %for.body6
  %indvars.iv = phi i64 [ %2, %for.body6.preheader ], [ %indvars.iv.next, %for.body6 ]
  %s.028 = phi double [ 0.000000e+00, %for.body6.preheader ], [ %6, %for.body6 ]
    #dbg_value(i64 %indvars.iv, !37, !DIExpression(), !48)
    #dbg_value(double %s.028, !34, !DIExpression(), !47)
  %arrayidx8 = getelementptr inbounds double, ptr %value, i64 %indvars.iv, !dbg !63
  %3 = load double, ptr %arrayidx8, align 8, !dbg !63, !tbaa !56
  %arrayidx10 = getelementptr inbounds i32, ptr %column, i64 %indvars.iv, !dbg !64
  %4 = load i32, ptr %arrayidx10, align 4, !dbg !64, !tbaa !8
  %idxprom11 = sext i32 %4 to i64, !dbg !65
  %arrayidx12 = getelementptr inbounds double, ptr %x, i64 %idxprom11, !dbg !65
  %5 = load double, ptr %arrayidx12, align 8, !dbg !65, !tbaa !56
  %6 = tail call double @llvm.fmuladd.f64(double %3, double %5, double %s.028), !dbg !66
    #dbg_value(double %6, !34, !DIExpression(), !47)
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !67
    #dbg_value(i64 %indvars.iv.next, !37, !DIExpression(), !48)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !53
  br i1 %exitcond.not, label %for.cond.cleanup5, label %for.body6, !dbg !68, !llvm.loop !69
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sparse_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "88ffc0de3516222058926b6170b0c519")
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
!12 = distinct !DISubprogram(name: "sparse_rows", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !16, !19, !19, !23}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !22)
!22 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!23 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !24)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!25 = !{!26, !27, !28, !29, !30, !31, !32, !34, !37}
!26 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!27 = !DILocalVariable(name: "start", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!28 = !DILocalVariable(name: "column", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!29 = !DILocalVariable(name: "value", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!30 = !DILocalVariable(name: "x", arg: 5, scope: !12, file: !1, line: 3, type: !19)
!31 = !DILocalVariable(name: "y", arg: 6, scope: !12, file: !1, line: 3, type: !23)
!32 = !DILocalVariable(name: "i", scope: !33, file: !1, line: 4, type: !15)
!33 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!34 = !DILocalVariable(name: "s", scope: !35, file: !1, line: 5, type: !22)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 4, column: 31)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 4, column: 3)
!37 = !DILocalVariable(name: "k", scope: !38, file: !1, line: 6, type: !15)
!38 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 5)
!39 = !DILocation(line: 0, scope: !12)
!40 = !DILocation(line: 0, scope: !33)
!41 = !DILocation(line: 4, column: 21, scope: !36, atomGroup: 17, atomRank: 1)
!42 = !DILocation(line: 4, column: 3, scope: !33, atomGroup: 18, atomRank: 1)
!43 = !DILocation(line: 4, column: 21, scope: !36, atomGroup: 2, atomRank: 1)
!44 = !DILocation(line: 6, column: 18, scope: !38, atomGroup: 5, atomRank: 2)
!45 = !DILocation(line: 4, column: 3, scope: !33)
!46 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!47 = !DILocation(line: 0, scope: !35)
!48 = !DILocation(line: 0, scope: !38)
!49 = !DILocation(line: 6, column: 30, scope: !50, atomGroup: 15, atomRank: 1)
!50 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 5)
!51 = !DILocation(line: 6, column: 5, scope: !38, atomGroup: 16, atomRank: 1)
!52 = !DILocation(line: 6, column: 5, scope: !38)
!53 = !DILocation(line: 6, column: 30, scope: !50, atomGroup: 6, atomRank: 1)
!54 = !DILocation(line: 8, column: 5, scope: !35)
!55 = !DILocation(line: 8, column: 10, scope: !35, atomGroup: 11, atomRank: 1)
!56 = !{!57, !57, i64 0}
!57 = !{!"double", !10, i64 0}
!58 = !DILocation(line: 4, column: 3, scope: !33, atomGroup: 3, atomRank: 1)
!59 = distinct !{!59, !45, !60, !61, !62}
!60 = !DILocation(line: 9, column: 3, scope: !33)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !{!"llvm.loop.unroll.disable"}
!63 = !DILocation(line: 7, column: 12, scope: !50)
!64 = !DILocation(line: 7, column: 25, scope: !50)
!65 = !DILocation(line: 7, column: 23, scope: !50)
!66 = !DILocation(line: 7, column: 9, scope: !50, atomGroup: 8, atomRank: 2)
!67 = !DILocation(line: 6, column: 47, scope: !50, atomGroup: 9, atomRank: 2)
!68 = !DILocation(line: 6, column: 5, scope: !38, atomGroup: 7, atomRank: 1)
!69 = distinct !{!69, !52, !70, !61, !62}
!70 = !DILocation(line: 7, column: 34, scope: !38)
