; ModuleID = 'symmetric_matmul.c'
source_filename = "symmetric_matmul.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @symmetric_matmul(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %S, ptr noalias noundef readonly captures(none) %B, ptr noalias noundef captures(none) %C) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !39)
    #dbg_value(i32 %m, !24, !DIExpression(), !39)
    #dbg_value(ptr %S, !25, !DIExpression(), !39)
    #dbg_value(ptr %B, !26, !DIExpression(), !39)
    #dbg_value(ptr %C, !27, !DIExpression(), !39)
  %0 = zext i32 %n to i64
  %1 = zext i32 %m to i64
    #dbg_value(i32 0, !28, !DIExpression(), !40)
  %cmp99 = icmp sgt i32 %n, 0, !dbg !41
  br i1 %cmp99, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !42

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp693 = icmp sgt i32 %m, 0
  br label %for.cond1.preheader, !dbg !42

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup37
  %indvars.iv112 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next113, %for.cond.cleanup37 ]
    #dbg_value(i64 %indvars.iv112, !28, !DIExpression(), !40)
    #dbg_value(i32 0, !30, !DIExpression(), !43)
  %cmp295.not = icmp eq i64 %indvars.iv112, 0, !dbg !44
  br i1 %cmp295.not, label %for.cond35.preheader, label %for.cond5.preheader.lr.ph, !dbg !45

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv112, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %S, i64 %2
  %3 = mul nuw nsw i64 %indvars.iv112, %1
  %arrayidx16 = getelementptr inbounds nuw double, ptr %C, i64 %3
  %arrayidx24 = getelementptr inbounds nuw double, ptr %B, i64 %3
  br label %for.cond5.preheader, !dbg !45

for.cond.cleanup:                                 ; preds = %for.cond.cleanup37, %entry
  ret void, !dbg !46

for.cond35.preheader:                             ; preds = %for.cond.cleanup7, %for.cond1.preheader
    #dbg_value(i32 0, !37, !DIExpression(), !47)
  br i1 %cmp693, label %for.body38.lr.ph, label %for.cond.cleanup37, !dbg !48

for.body38.lr.ph:                                 ; preds = %for.cond35.preheader
  %4 = mul nuw nsw i64 %indvars.iv112, %0
  %arrayidx40 = getelementptr inbounds nuw double, ptr %S, i64 %4
  %arrayidx42 = getelementptr inbounds nuw double, ptr %arrayidx40, i64 %indvars.iv112
  %5 = load double, ptr %arrayidx42, align 8, !tbaa !49
  %6 = mul nuw nsw i64 %indvars.iv112, %1
  %arrayidx44 = getelementptr inbounds nuw double, ptr %B, i64 %6
  %arrayidx48 = getelementptr inbounds nuw double, ptr %C, i64 %6
  br label %for.body38, !dbg !48

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv102 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next103, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv102, !30, !DIExpression(), !43)
    #dbg_value(i32 0, !34, !DIExpression(), !51)
  br i1 %cmp693, label %for.body8.lr.ph, label %for.cond.cleanup7, !dbg !52

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %arrayidx10 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv102
  %7 = load double, ptr %arrayidx10, align 8, !tbaa !49
  %8 = mul nuw nsw i64 %indvars.iv102, %1
  %arrayidx12 = getelementptr inbounds nuw double, ptr %B, i64 %8
  %arrayidx28 = getelementptr inbounds nuw double, ptr %C, i64 %8
  br label %for.body8, !dbg !52

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %indvars.iv.next103 = add nuw nsw i64 %indvars.iv102, 1, !dbg !53
    #dbg_value(i64 %indvars.iv.next103, !30, !DIExpression(), !43)
  %exitcond106.not = icmp eq i64 %indvars.iv.next103, %indvars.iv112, !dbg !54
  br i1 %exitcond106.not, label %for.cond35.preheader, label %for.cond5.preheader, !dbg !55, !llvm.loop !56

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %indvars.iv = phi i64 [ 0, %for.body8.lr.ph ], [ %indvars.iv.next, %for.body8 ]
    #dbg_value(i64 %indvars.iv, !34, !DIExpression(), !51)
  %arrayidx14 = getelementptr inbounds nuw double, ptr %arrayidx12, i64 %indvars.iv, !dbg !61
  %9 = load double, ptr %arrayidx14, align 8, !dbg !61, !tbaa !49
  %arrayidx18 = getelementptr inbounds nuw double, ptr %arrayidx16, i64 %indvars.iv, !dbg !64
  %10 = load double, ptr %arrayidx18, align 8, !dbg !65, !tbaa !49
  %11 = tail call double @llvm.fmuladd.f64(double %7, double %9, double %10), !dbg !66
  store double %11, ptr %arrayidx18, align 8, !dbg !67, !tbaa !49
  %arrayidx26 = getelementptr inbounds nuw double, ptr %arrayidx24, i64 %indvars.iv, !dbg !68
  %12 = load double, ptr %arrayidx26, align 8, !dbg !68, !tbaa !49
  %arrayidx30 = getelementptr inbounds nuw double, ptr %arrayidx28, i64 %indvars.iv, !dbg !69
  %13 = load double, ptr %arrayidx30, align 8, !dbg !70, !tbaa !49
  %14 = tail call double @llvm.fmuladd.f64(double %7, double %12, double %13), !dbg !71
  store double %14, ptr %arrayidx30, align 8, !dbg !72, !tbaa !49
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !73
    #dbg_value(i64 %indvars.iv.next, !34, !DIExpression(), !51)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %1, !dbg !74
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !75, !llvm.loop !76

for.cond.cleanup37:                               ; preds = %for.body38, %for.cond35.preheader
  %indvars.iv.next113 = add nuw nsw i64 %indvars.iv112, 1, !dbg !79
    #dbg_value(i64 %indvars.iv.next113, !28, !DIExpression(), !40)
  %exitcond116.not = icmp eq i64 %indvars.iv.next113, %0, !dbg !80
  br i1 %exitcond116.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !81, !llvm.loop !82

for.body38:                                       ; preds = %for.body38.lr.ph, %for.body38
  %indvars.iv107 = phi i64 [ 0, %for.body38.lr.ph ], [ %indvars.iv.next108, %for.body38 ]
    #dbg_value(i64 %indvars.iv107, !37, !DIExpression(), !47)
  %arrayidx46 = getelementptr inbounds nuw double, ptr %arrayidx44, i64 %indvars.iv107, !dbg !85
  %15 = load double, ptr %arrayidx46, align 8, !dbg !85, !tbaa !49
  %arrayidx50 = getelementptr inbounds nuw double, ptr %arrayidx48, i64 %indvars.iv107, !dbg !87
  %16 = load double, ptr %arrayidx50, align 8, !dbg !88, !tbaa !49
  %17 = tail call double @llvm.fmuladd.f64(double %5, double %15, double %16), !dbg !89
  store double %17, ptr %arrayidx50, align 8, !dbg !90, !tbaa !49
  %indvars.iv.next108 = add nuw nsw i64 %indvars.iv107, 1, !dbg !91
    #dbg_value(i64 %indvars.iv.next108, !37, !DIExpression(), !47)
  %exitcond111.not = icmp eq i64 %indvars.iv.next108, %1, !dbg !92
  br i1 %exitcond111.not, label %for.cond.cleanup37, label %for.body38, !dbg !93, !llvm.loop !94
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "symmetric_matmul.c", directory: ".", checksumkind: CSK_MD5, checksum: "8cc59a278c609fd3e597c5bfd511ab55")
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
!12 = distinct !DISubprogram(name: "symmetric_matmul", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !34, !37}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "S", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "B", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "C", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "k", scope: !31, file: !1, line: 6, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 31)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocalVariable(name: "j", scope: !35, file: !1, line: 7, type: !15)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 7)
!36 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!37 = !DILocalVariable(name: "j", scope: !38, file: !1, line: 11, type: !15)
!38 = distinct !DILexicalBlock(scope: !32, file: !1, line: 11, column: 5)
!39 = !DILocation(line: 0, scope: !12)
!40 = !DILocation(line: 0, scope: !29)
!41 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 31, atomRank: 1)
!42 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 32, atomRank: 1)
!43 = !DILocation(line: 0, scope: !31)
!44 = !DILocation(line: 6, column: 23, scope: !36, atomGroup: 27, atomRank: 1)
!45 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 28, atomRank: 1)
!46 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 24, atomRank: 1)
!47 = !DILocation(line: 0, scope: !38)
!48 = !DILocation(line: 11, column: 5, scope: !38, atomGroup: 30, atomRank: 1)
!49 = !{!50, !50, i64 0}
!50 = !{!"double", !10, i64 0}
!51 = !DILocation(line: 0, scope: !35)
!52 = !DILocation(line: 7, column: 7, scope: !35, atomGroup: 26, atomRank: 1)
!53 = !DILocation(line: 6, column: 29, scope: !36, atomGroup: 14, atomRank: 2)
!54 = !DILocation(line: 6, column: 23, scope: !36, atomGroup: 5, atomRank: 1)
!55 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!56 = distinct !{!56, !57, !58, !59, !60}
!57 = !DILocation(line: 6, column: 5, scope: !31)
!58 = !DILocation(line: 10, column: 7, scope: !31)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !{!"llvm.loop.unroll.disable"}
!61 = !DILocation(line: 8, column: 30, scope: !62)
!62 = distinct !DILexicalBlock(scope: !63, file: !1, line: 7, column: 35)
!63 = distinct !DILexicalBlock(scope: !35, file: !1, line: 7, column: 7)
!64 = !DILocation(line: 8, column: 9, scope: !62)
!65 = !DILocation(line: 8, column: 17, scope: !62)
!66 = !DILocation(line: 8, column: 17, scope: !62, atomGroup: 10, atomRank: 2)
!67 = !DILocation(line: 8, column: 17, scope: !62, atomGroup: 10, atomRank: 1)
!68 = !DILocation(line: 9, column: 30, scope: !62)
!69 = !DILocation(line: 9, column: 9, scope: !62)
!70 = !DILocation(line: 9, column: 17, scope: !62)
!71 = !DILocation(line: 9, column: 17, scope: !62, atomGroup: 11, atomRank: 2)
!72 = !DILocation(line: 9, column: 17, scope: !62, atomGroup: 11, atomRank: 1)
!73 = !DILocation(line: 7, column: 31, scope: !63, atomGroup: 12, atomRank: 2)
!74 = !DILocation(line: 7, column: 25, scope: !63, atomGroup: 8, atomRank: 1)
!75 = !DILocation(line: 7, column: 7, scope: !35, atomGroup: 9, atomRank: 1)
!76 = distinct !{!76, !77, !78, !59, !60}
!77 = !DILocation(line: 7, column: 7, scope: !35)
!78 = !DILocation(line: 10, column: 7, scope: !35)
!79 = !DILocation(line: 5, column: 27, scope: !33, atomGroup: 22, atomRank: 2)
!80 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 2, atomRank: 1)
!81 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!82 = distinct !{!82, !83, !84, !59, !60}
!83 = !DILocation(line: 5, column: 3, scope: !29)
!84 = !DILocation(line: 13, column: 3, scope: !29)
!85 = !DILocation(line: 12, column: 28, scope: !86)
!86 = distinct !DILexicalBlock(scope: !38, file: !1, line: 11, column: 5)
!87 = !DILocation(line: 12, column: 7, scope: !86)
!88 = !DILocation(line: 12, column: 15, scope: !86)
!89 = !DILocation(line: 12, column: 15, scope: !86, atomGroup: 19, atomRank: 2)
!90 = !DILocation(line: 12, column: 15, scope: !86, atomGroup: 19, atomRank: 1)
!91 = !DILocation(line: 11, column: 29, scope: !86, atomGroup: 20, atomRank: 2)
!92 = !DILocation(line: 11, column: 23, scope: !86, atomGroup: 17, atomRank: 1)
!93 = !DILocation(line: 11, column: 5, scope: !38, atomGroup: 18, atomRank: 1)
!94 = distinct !{!94, !95, !96, !59, !60}
!95 = !DILocation(line: 11, column: 5, scope: !38)
!96 = !DILocation(line: 12, column: 34, scope: !38)
