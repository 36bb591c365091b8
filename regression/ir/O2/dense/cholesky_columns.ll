; ModuleID = 'cholesky_columns.c'
source_filename = "cholesky_columns.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @cholesky_columns(i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !20, !DIExpression(), !37)
    #dbg_value(ptr %a, !21, !DIExpression(), !37)
    #dbg_value(i32 0, !22, !DIExpression(), !38)
  %cmp110 = icmp sgt i32 %n, 0, !dbg !39
  br i1 %cmp110, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !40

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %conv = uitofp nneg i32 %n to double
  %0 = zext nneg i32 %n to i64, !dbg !40
  %1 = zext nneg i32 %n to i64, !dbg !40
  br label %for.cond1.preheader, !dbg !40

for.cond.loopexit:                                ; preds = %for.cond.cleanup29, %for.cond.cleanup3
    #dbg_value(i64 %indvars.iv.next133, !22, !DIExpression(), !38)
  %indvars.iv.next123 = add nuw nsw i64 %indvars.iv122, 1, !dbg !41
  %exitcond139.not = icmp eq i64 %indvars.iv.next133, %0, !dbg !42
  br i1 %exitcond139.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !41, !llvm.loop !43

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.loopexit
  %indvars.iv132 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next133, %for.cond.loopexit ]
  %indvars.iv122 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next123, %for.cond.loopexit ]
  %indvars137 = trunc i64 %indvars.iv132 to i32
    #dbg_value(i64 %indvars.iv132, !22, !DIExpression(), !38)
    #dbg_value(i32 0, !27, !DIExpression(), !48)
    #dbg_value(double 0.000000e+00, !24, !DIExpression(), !49)
  %cmp2101.not = icmp eq i64 %indvars.iv132, 0, !dbg !50
  br i1 %cmp2101.not, label %for.cond.cleanup3, label %for.body4.lr.ph, !dbg !52

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv132, %0
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %2, !dbg !52
  br label %for.body4, !dbg !52

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void, !dbg !53

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %.pre-phi = phi i64 [ 0, %for.cond1.preheader ], [ %2, %for.body4 ], !dbg !54
  %d.0.lcssa = phi double [ 0.000000e+00, %for.cond1.preheader ], [ %10, %for.body4 ], !dbg !49
  %mul10 = mul nuw nsw i32 %n, %indvars137, !dbg !54
  %3 = zext i32 %mul10 to i64, !dbg !55
  %4 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv132, !dbg !56
  %arrayidx13 = getelementptr inbounds nuw double, ptr %4, i64 %3, !dbg !56
  %5 = load double, ptr %arrayidx13, align 8, !dbg !56, !tbaa !57
  %6 = tail call double @llvm.fmuladd.f64(double %conv, double 2.000000e+00, double %5), !dbg !59
  %sub = fsub double %6, %d.0.lcssa, !dbg !60
  %7 = tail call double @llvm.fabs.f64(double %sub), !dbg !61
  %8 = tail call double @llvm.sqrt.f64(double %7), !dbg !62
    #dbg_value(double %8, !29, !DIExpression(), !49)
  store double %8, ptr %arrayidx13, align 8, !dbg !63, !tbaa !57
  %indvars.iv.next133 = add nuw nsw i64 %indvars.iv132, 1, !dbg !64
    #dbg_value(i64 %indvars.iv.next133, !30, !DIExpression(), !65)
  %cmp21108 = icmp samesign ult i64 %indvars.iv.next133, %1, !dbg !66
  br i1 %cmp21108, label %for.cond26.preheader.lr.ph, label %for.cond.loopexit, !dbg !67

for.cond26.preheader.lr.ph:                       ; preds = %for.cond.cleanup3
  %invariant.gep145 = getelementptr double, ptr %a, i64 %.pre-phi
  %invariant.gep147 = getelementptr double, ptr %a, i64 %indvars.iv132, !dbg !67
  br label %for.cond26.preheader, !dbg !67

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %d.0102 = phi double [ 0.000000e+00, %for.body4.lr.ph ], [ %10, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !48)
    #dbg_value(double %d.0102, !24, !DIExpression(), !49)
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv, !dbg !68
  %9 = load double, ptr %gep, align 8, !dbg !68, !tbaa !57
  %10 = tail call double @llvm.fmuladd.f64(double %9, double %9, double %d.0102), !dbg !69
    #dbg_value(double %10, !24, !DIExpression(), !49)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !70
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !48)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %indvars.iv132, !dbg !71
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !72, !llvm.loop !73

for.cond26.preheader:                             ; preds = %for.cond26.preheader.lr.ph, %for.cond.cleanup29
  %indvars.iv124 = phi i64 [ %indvars.iv122, %for.cond26.preheader.lr.ph ], [ %indvars.iv.next125, %for.cond.cleanup29 ]
    #dbg_value(i64 %indvars.iv124, !30, !DIExpression(), !65)
    #dbg_value(i32 0, !35, !DIExpression(), !76)
    #dbg_value(double 0.000000e+00, !32, !DIExpression(), !77)
  %.pre140 = mul nuw nsw i64 %indvars.iv124, %0
  br i1 %cmp2101.not, label %for.cond.cleanup29, label %for.body30.lr.ph, !dbg !78

for.body30.lr.ph:                                 ; preds = %for.cond26.preheader
  %invariant.gep143 = getelementptr inbounds nuw double, ptr %a, i64 %.pre140, !dbg !78
  br label %for.body30, !dbg !78

for.cond.cleanup29:                               ; preds = %for.body30, %for.cond26.preheader
  %s.0.lcssa = phi double [ 0.000000e+00, %for.cond26.preheader ], [ %14, %for.body30 ], !dbg !77
  %gep148 = getelementptr double, ptr %invariant.gep147, i64 %.pre140, !dbg !79
  %11 = load double, ptr %gep148, align 8, !dbg !79, !tbaa !57
  %sub47 = fsub double %11, %s.0.lcssa, !dbg !80
  %div = fdiv double %sub47, %8, !dbg !81
  store double %div, ptr %gep148, align 8, !dbg !82, !tbaa !57
  %indvars.iv.next125 = add nuw nsw i64 %indvars.iv124, 1, !dbg !83
    #dbg_value(i64 %indvars.iv.next125, !30, !DIExpression(), !65)
  %exitcond131.not = icmp eq i64 %indvars.iv.next125, %0, !dbg !84
  br i1 %exitcond131.not, label %for.cond.loopexit, label %for.cond26.preheader, !dbg !85, !llvm.loop !86

for.body30:                                       ; preds = %for.body30.lr.ph, %for.body30
  %indvars.iv115 = phi i64 [ 0, %for.body30.lr.ph ], [ %indvars.iv.next116, %for.body30 ]
  %s.0105 = phi double [ 0.000000e+00, %for.body30.lr.ph ], [ %14, %for.body30 ]
    #dbg_value(i64 %indvars.iv115, !35, !DIExpression(), !76)
    #dbg_value(double %s.0105, !32, !DIExpression(), !77)
  %gep144 = getelementptr inbounds nuw double, ptr %invariant.gep143, i64 %indvars.iv115, !dbg !89
  %12 = load double, ptr %gep144, align 8, !dbg !89, !tbaa !57
  %gep146 = getelementptr double, ptr %invariant.gep145, i64 %indvars.iv115, !dbg !91
  %13 = load double, ptr %gep146, align 8, !dbg !91, !tbaa !57
  %14 = tail call double @llvm.fmuladd.f64(double %12, double %13, double %s.0105), !dbg !92
    #dbg_value(double %14, !32, !DIExpression(), !77)
  %indvars.iv.next116 = add nuw nsw i64 %indvars.iv115, 1, !dbg !93
    #dbg_value(i64 %indvars.iv.next116, !35, !DIExpression(), !76)
  %exitcond121.not = icmp eq i64 %indvars.iv.next116, %indvars.iv132, !dbg !94
  br i1 %exitcond121.not, label %for.cond.cleanup29, label %for.body30, !dbg !95, !llvm.loop !96
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "cholesky_columns.c", directory: ".", checksumkind: CSK_MD5, checksum: "e06eb4d1ff9cfdf15bfd5d654d939e1b")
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
!12 = distinct !DISubprogram(name: "cholesky_columns", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !24, !27, !29, !30, !32, !35}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 5, type: !16)
!22 = !DILocalVariable(name: "j", scope: !23, file: !1, line: 6, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!24 = !DILocalVariable(name: "d", scope: !25, file: !1, line: 7, type: !18)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 6, column: 31)
!26 = distinct !DILexicalBlock(scope: !23, file: !1, line: 6, column: 3)
!27 = !DILocalVariable(name: "k", scope: !28, file: !1, line: 8, type: !15)
!28 = distinct !DILexicalBlock(scope: !25, file: !1, line: 8, column: 5)
!29 = !DILocalVariable(name: "pivot", scope: !25, file: !1, line: 10, type: !18)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 12, type: !15)
!31 = distinct !DILexicalBlock(scope: !25, file: !1, line: 12, column: 5)
!32 = !DILocalVariable(name: "s", scope: !33, file: !1, line: 13, type: !18)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 12, column: 37)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 12, column: 5)
!35 = !DILocalVariable(name: "k", scope: !36, file: !1, line: 14, type: !15)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 14, column: 7)
!37 = !DILocation(line: 0, scope: !12)
!38 = !DILocation(line: 0, scope: !23)
!39 = !DILocation(line: 6, column: 21, scope: !26, atomGroup: 35, atomRank: 1)
!40 = !DILocation(line: 6, column: 3, scope: !23, atomGroup: 36, atomRank: 1)
!41 = !DILocation(line: 6, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!42 = !DILocation(line: 6, column: 21, scope: !26, atomGroup: 2, atomRank: 1)
!43 = distinct !{!43, !44, !45, !46, !47}
!44 = !DILocation(line: 6, column: 3, scope: !23)
!45 = !DILocation(line: 18, column: 3, scope: !23)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
!48 = !DILocation(line: 0, scope: !28)
!49 = !DILocation(line: 0, scope: !25)
!50 = !DILocation(line: 8, column: 23, scope: !51, atomGroup: 29, atomRank: 1)
!51 = distinct !DILexicalBlock(scope: !28, file: !1, line: 8, column: 5)
!52 = !DILocation(line: 8, column: 5, scope: !28, atomGroup: 30, atomRank: 1)
!53 = !DILocation(line: 19, column: 1, scope: !12, atomGroup: 28, atomRank: 1)
!54 = !DILocation(line: 10, column: 34, scope: !25)
!55 = !DILocation(line: 10, column: 38, scope: !25)
!56 = !DILocation(line: 10, column: 30, scope: !25)
!57 = !{!58, !58, i64 0}
!58 = !{!"double", !10, i64 0}
!59 = !DILocation(line: 10, column: 43, scope: !25)
!60 = !DILocation(line: 10, column: 53, scope: !25)
!61 = !DILocation(line: 10, column: 25, scope: !25)
!62 = !DILocation(line: 10, column: 20, scope: !25, atomGroup: 11, atomRank: 2)
!63 = !DILocation(line: 11, column: 18, scope: !25, atomGroup: 12, atomRank: 1)
!64 = !DILocation(line: 12, column: 20, scope: !31, atomGroup: 13, atomRank: 2)
!65 = !DILocation(line: 0, scope: !31)
!66 = !DILocation(line: 12, column: 27, scope: !34, atomGroup: 33, atomRank: 1)
!67 = !DILocation(line: 12, column: 5, scope: !31, atomGroup: 34, atomRank: 1)
!68 = !DILocation(line: 9, column: 12, scope: !51)
!69 = !DILocation(line: 9, column: 9, scope: !51, atomGroup: 8, atomRank: 2)
!70 = !DILocation(line: 8, column: 29, scope: !51, atomGroup: 9, atomRank: 2)
!71 = !DILocation(line: 8, column: 23, scope: !51, atomGroup: 6, atomRank: 1)
!72 = !DILocation(line: 8, column: 5, scope: !28, atomGroup: 7, atomRank: 1)
!73 = distinct !{!73, !74, !75, !46, !47}
!74 = !DILocation(line: 8, column: 5, scope: !28)
!75 = !DILocation(line: 9, column: 38, scope: !28)
!76 = !DILocation(line: 0, scope: !36)
!77 = !DILocation(line: 0, scope: !33)
!78 = !DILocation(line: 14, column: 7, scope: !36, atomGroup: 32, atomRank: 1)
!79 = !DILocation(line: 16, column: 23, scope: !33)
!80 = !DILocation(line: 16, column: 36, scope: !33)
!81 = !DILocation(line: 16, column: 41, scope: !33, atomGroup: 23, atomRank: 2)
!82 = !DILocation(line: 16, column: 20, scope: !33, atomGroup: 23, atomRank: 1)
!83 = !DILocation(line: 12, column: 33, scope: !34, atomGroup: 24, atomRank: 2)
!84 = !DILocation(line: 12, column: 27, scope: !34, atomGroup: 14, atomRank: 1)
!85 = !DILocation(line: 12, column: 5, scope: !31, atomGroup: 15, atomRank: 1)
!86 = distinct !{!86, !87, !88, !46, !47}
!87 = !DILocation(line: 12, column: 5, scope: !31)
!88 = !DILocation(line: 17, column: 5, scope: !31)
!89 = !DILocation(line: 15, column: 14, scope: !90)
!90 = distinct !DILexicalBlock(scope: !36, file: !1, line: 14, column: 7)
!91 = !DILocation(line: 15, column: 29, scope: !90)
!92 = !DILocation(line: 15, column: 11, scope: !90, atomGroup: 20, atomRank: 2)
!93 = !DILocation(line: 14, column: 31, scope: !90, atomGroup: 21, atomRank: 2)
!94 = !DILocation(line: 14, column: 25, scope: !90, atomGroup: 18, atomRank: 1)
!95 = !DILocation(line: 14, column: 7, scope: !36, atomGroup: 19, atomRank: 1)
!96 = distinct !{!96, !97, !98, !46, !47}
!97 = !DILocation(line: 14, column: 7, scope: !36)
!98 = !DILocation(line: 15, column: 40, scope: !36)
