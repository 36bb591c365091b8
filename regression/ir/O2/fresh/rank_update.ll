; ModuleID = 'rank_update.c'
source_filename = "rank_update.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @rank_update(i32 noundef %n, i32 noundef %p, double noundef %alpha, double noundef %beta, ptr noundef readonly captures(none) %A, ptr noundef captures(none) %C) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !22, !DIExpression(), !37)
    #dbg_value(i32 %p, !23, !DIExpression(), !37)
    #dbg_value(double %alpha, !24, !DIExpression(), !37)
    #dbg_value(double %beta, !25, !DIExpression(), !37)
    #dbg_value(ptr %A, !26, !DIExpression(), !37)
    #dbg_value(ptr %C, !27, !DIExpression(), !37)
  %0 = zext i32 %p to i64
  %1 = zext i32 %n to i64
    #dbg_value(i32 0, !28, !DIExpression(), !38)
  %cmp52 = icmp sgt i32 %n, 0, !dbg !39
  br i1 %cmp52, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !40

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp849 = icmp sgt i32 %p, 0
  br label %for.cond1.preheader, !dbg !40

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv64 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next65, %for.cond.cleanup3 ]
  %indvars.iv62 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next63, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv64, !28, !DIExpression(), !38)
  %2 = mul nuw nsw i64 %indvars.iv64, %1
  %arrayidx = getelementptr inbounds nuw double, ptr %C, i64 %2
    #dbg_value(i32 0, !30, !DIExpression(), !41)
  %3 = mul nuw nsw i64 %indvars.iv64, %0
  %arrayidx12 = getelementptr inbounds nuw double, ptr %A, i64 %3
  br label %for.body4, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9
  %indvars.iv.next65 = add nuw nsw i64 %indvars.iv64, 1, !dbg !44
    #dbg_value(i64 %indvars.iv.next65, !28, !DIExpression(), !38)
  %indvars.iv.next63 = add nuw nsw i64 %indvars.iv62, 1, !dbg !45
  %exitcond70.not = icmp eq i64 %indvars.iv.next65, %1, !dbg !46
  br i1 %exitcond70.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !45, !llvm.loop !47

for.body4:                                        ; preds = %for.cond1.preheader, %for.cond.cleanup9
  %indvars.iv55 = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next56, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv55, !30, !DIExpression(), !41)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv55, !dbg !52
  %4 = load double, ptr %arrayidx6, align 8, !dbg !53, !tbaa !54
  %mul = fmul double %beta, %4, !dbg !56
  store double %mul, ptr %arrayidx6, align 8, !dbg !57, !tbaa !54
    #dbg_value(i32 0, !33, !DIExpression(), !58)
  br i1 %cmp849, label %for.body10.lr.ph, label %for.cond.cleanup9, !dbg !59

for.body10.lr.ph:                                 ; preds = %for.body4
  %5 = mul nuw nsw i64 %indvars.iv55, %0
  %arrayidx17 = getelementptr inbounds nuw double, ptr %A, i64 %5
  br label %for.body10, !dbg !59

for.cond.cleanup9:                                ; preds = %for.body10, %for.body4
  %indvars.iv.next56 = add nuw nsw i64 %indvars.iv55, 1, !dbg !60
    #dbg_value(i64 %indvars.iv.next56, !30, !DIExpression(), !41)
  %exitcond61.not = icmp eq i64 %indvars.iv.next56, %indvars.iv62, !dbg !61
  br i1 %exitcond61.not, label %for.cond.cleanup3, label %for.body4, !dbg !62, !llvm.loop !63

for.body10:                                       ; preds = %for.body10.lr.ph, %for.body10
  %indvars.iv = phi i64 [ 0, %for.body10.lr.ph ], [ %indvars.iv.next, %for.body10 ], !dbg !66
  %6 = phi double [ %mul, %for.body10.lr.ph ], [ %9, %for.body10 ], !dbg !66
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !58)
  %arrayidx14 = getelementptr inbounds nuw double, ptr %arrayidx12, i64 %indvars.iv, !dbg !66
  %7 = load double, ptr %arrayidx14, align 8, !dbg !66, !tbaa !54
  %mul15 = fmul double %alpha, %7, !dbg !68
  %arrayidx19 = getelementptr inbounds nuw double, ptr %arrayidx17, i64 %indvars.iv, !dbg !69
  %8 = load double, ptr %arrayidx19, align 8, !dbg !69, !tbaa !54
  %9 = tail call double @llvm.fmuladd.f64(double %mul15, double %8, double %6), !dbg !70
  store double %9, ptr %arrayidx6, align 8, !dbg !71, !tbaa !54
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !72
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !58)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !73
  br i1 %exitcond.not, label %for.cond.cleanup9, label %for.body10, !dbg !74, !llvm.loop !75
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "rank_update.c", directory: ".", checksumkind: CSK_MD5, checksum: "70b7aeb460573634ddd5b51d3593510d")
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
!12 = distinct !DISubprogram(name: "rank_update", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16, !17, !17}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !19)
!19 = !{!20}
!20 = !DISubrange(count: -1)
!21 = !{!22, !23, !24, !25, !26, !27, !28, !30, !33}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!23 = !DILocalVariable(name: "p", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "alpha", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!25 = !DILocalVariable(name: "beta", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "A", arg: 5, scope: !12, file: !1, line: 4, type: !17)
!27 = !DILocalVariable(name: "C", arg: 6, scope: !12, file: !1, line: 4, type: !17)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "j", scope: !31, file: !1, line: 6, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!33 = !DILocalVariable(name: "k", scope: !34, file: !1, line: 8, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 8, column: 7)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 34)
!36 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!37 = !DILocation(line: 0, scope: !12)
!38 = !DILocation(line: 0, scope: !29)
!39 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 23, atomRank: 1)
!40 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 24, atomRank: 1)
!41 = !DILocation(line: 0, scope: !31)
!42 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 22, atomRank: 1)
!43 = !DILocation(line: 11, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!44 = !DILocation(line: 5, column: 27, scope: !32, atomGroup: 16, atomRank: 2)
!45 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!46 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 5, column: 3, scope: !29)
!49 = !DILocation(line: 10, column: 5, scope: !29)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
!52 = !DILocation(line: 7, column: 7, scope: !35)
!53 = !DILocation(line: 7, column: 15, scope: !35)
!54 = !{!55, !55, i64 0}
!55 = !{!"double", !10, i64 0}
!56 = !DILocation(line: 7, column: 15, scope: !35, atomGroup: 7, atomRank: 2)
!57 = !DILocation(line: 7, column: 15, scope: !35, atomGroup: 7, atomRank: 1)
!58 = !DILocation(line: 0, scope: !34)
!59 = !DILocation(line: 8, column: 7, scope: !34, atomGroup: 20, atomRank: 1)
!60 = !DILocation(line: 6, column: 30, scope: !36, atomGroup: 14, atomRank: 2)
!61 = !DILocation(line: 6, column: 23, scope: !36, atomGroup: 5, atomRank: 1)
!62 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!63 = distinct !{!63, !64, !65, !50, !51}
!64 = !DILocation(line: 6, column: 5, scope: !31)
!65 = !DILocation(line: 10, column: 5, scope: !31)
!66 = !DILocation(line: 9, column: 28, scope: !67)
!67 = distinct !DILexicalBlock(scope: !34, file: !1, line: 8, column: 7)
!68 = !DILocation(line: 9, column: 26, scope: !67)
!69 = !DILocation(line: 9, column: 38, scope: !67)
!70 = !DILocation(line: 9, column: 17, scope: !67, atomGroup: 11, atomRank: 2)
!71 = !DILocation(line: 9, column: 17, scope: !67, atomGroup: 11, atomRank: 1)
!72 = !DILocation(line: 8, column: 31, scope: !67, atomGroup: 12, atomRank: 2)
!73 = !DILocation(line: 8, column: 25, scope: !67, atomGroup: 9, atomRank: 1)
!74 = !DILocation(line: 8, column: 7, scope: !34, atomGroup: 10, atomRank: 1)
!75 = distinct !{!75, !76, !77, !50, !51}
!76 = !DILocation(line: 8, column: 7, scope: !34)
!77 = !DILocation(line: 9, column: 44, scope: !34)
