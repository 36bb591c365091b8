; ModuleID = 'standardise_columns.c'
source_filename = "standardise_columns.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @standardise_columns(i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %X, ptr noalias noundef writeonly captures(none) %mean, ptr noalias noundef writeonly captures(none) %deviation) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !25, !DIExpression(), !42)
    #dbg_value(i32 %m, !26, !DIExpression(), !42)
    #dbg_value(ptr %X, !27, !DIExpression(), !42)
    #dbg_value(ptr %mean, !28, !DIExpression(), !42)
    #dbg_value(ptr %deviation, !29, !DIExpression(), !42)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !30, !DIExpression(), !43)
  %cmp113 = icmp sgt i32 %m, 0, !dbg !44
  br i1 %cmp113, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !45

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2100 = icmp sgt i32 %n, 0
  %conv = sitofp i32 %n to double
  %div = fdiv double 0.000000e+00, %conv
  %div32 = fdiv double 0.000000e+00, %conv
  %add33 = fadd double %div32, 1.000000e-09
  %1 = tail call double @llvm.sqrt.f64(double %add33)
  %wide.trip.count = zext nneg i32 %n to i64
  %wide.trip.count119 = zext nneg i32 %n to i64
  %wide.trip.count124 = zext nneg i32 %n to i64
  br label %for.cond1.preheader, !dbg !45

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup40
  %indvars.iv126 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next127, %for.cond.cleanup40 ]
    #dbg_value(i64 %indvars.iv126, !30, !DIExpression(), !43)
    #dbg_value(i32 0, !35, !DIExpression(), !46)
    #dbg_value(double 0.000000e+00, !32, !DIExpression(), !47)
  br i1 %cmp2100, label %for.body4.lr.ph, label %for.cond.cleanup13, !dbg !48

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %invariant.gep = getelementptr inbounds nuw double, ptr %X, i64 %indvars.iv126, !dbg !48
  br label %for.body4, !dbg !48

for.cond.cleanup:                                 ; preds = %for.cond.cleanup40, %entry
  ret void, !dbg !49

for.body14.preheader:                             ; preds = %for.body4
  %div132 = fdiv double %add, %conv, !dbg !50
  %arrayidx8133 = getelementptr inbounds nuw double, ptr %mean, i64 %indvars.iv126, !dbg !51
  store double %div132, ptr %arrayidx8133, align 8, !dbg !52, !tbaa !53
    #dbg_value(double 0.000000e+00, !37, !DIExpression(), !47)
    #dbg_value(i32 0, !38, !DIExpression(), !55)
  %invariant.gep103134 = getelementptr inbounds nuw double, ptr %X, i64 %indvars.iv126, !dbg !56
  br label %for.body14, !dbg !57

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %sum.0101 = phi double [ 0.000000e+00, %for.body4.lr.ph ], [ %add, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !46)
    #dbg_value(double %sum.0101, !32, !DIExpression(), !47)
  %2 = mul nuw nsw i64 %indvars.iv, %0, !dbg !58
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %2, !dbg !58
  %3 = load double, ptr %gep, align 8, !dbg !58, !tbaa !53
  %add = fadd double %sum.0101, %3, !dbg !60
    #dbg_value(double %add, !32, !DIExpression(), !47)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !61
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !46)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !62
  br i1 %exitcond.not, label %for.body14.preheader, label %for.body4, !dbg !63, !llvm.loop !64

for.cond.cleanup13:                               ; preds = %for.cond1.preheader
  %arrayidx8 = getelementptr inbounds nuw double, ptr %mean, i64 %indvars.iv126, !dbg !51
  store double %div, ptr %arrayidx8, align 8, !dbg !69, !tbaa !53
    #dbg_value(double 0.000000e+00, !37, !DIExpression(), !47)
    #dbg_value(i32 0, !38, !DIExpression(), !55)
  %arrayidx35 = getelementptr inbounds nuw double, ptr %deviation, i64 %indvars.iv126, !dbg !70
  store double %1, ptr %arrayidx35, align 8, !dbg !71, !tbaa !53
    #dbg_value(i32 0, !40, !DIExpression(), !72)
  br label %for.cond.cleanup40, !dbg !73

for.body41.preheader:                             ; preds = %for.body14
  %div32142 = fdiv double %7, %conv, !dbg !74
  %add33143 = fadd double %div32142, 1.000000e-09, !dbg !75
  %4 = tail call double @llvm.sqrt.f64(double %add33143), !dbg !76
  %arrayidx35144 = getelementptr inbounds nuw double, ptr %deviation, i64 %indvars.iv126, !dbg !70
  store double %4, ptr %arrayidx35144, align 8, !dbg !77, !tbaa !53
    #dbg_value(i32 0, !40, !DIExpression(), !72)
  br label %for.body41, !dbg !78

for.body14:                                       ; preds = %for.body14.preheader, %for.body14
  %indvars.iv116 = phi i64 [ 0, %for.body14.preheader ], [ %indvars.iv.next117, %for.body14 ]
  %squares.0106 = phi double [ 0.000000e+00, %for.body14.preheader ], [ %7, %for.body14 ]
    #dbg_value(i64 %indvars.iv116, !38, !DIExpression(), !55)
    #dbg_value(double %squares.0106, !37, !DIExpression(), !47)
  %5 = mul nuw nsw i64 %indvars.iv116, %0, !dbg !79
  %gep104 = getelementptr inbounds nuw double, ptr %invariant.gep103134, i64 %5, !dbg !79
  %6 = load double, ptr %gep104, align 8, !dbg !79, !tbaa !53
  %sub = fsub double %6, %div132, !dbg !81
  %7 = tail call double @llvm.fmuladd.f64(double %sub, double %sub, double %squares.0106), !dbg !82
    #dbg_value(double %7, !37, !DIExpression(), !47)
  %indvars.iv.next117 = add nuw nsw i64 %indvars.iv116, 1, !dbg !83
    #dbg_value(i64 %indvars.iv.next117, !38, !DIExpression(), !55)
  %exitcond120.not = icmp eq i64 %indvars.iv.next117, %wide.trip.count119, !dbg !84
  br i1 %exitcond120.not, label %for.body41.preheader, label %for.body14, !dbg !85, !llvm.loop !86

for.cond.cleanup40:                               ; preds = %for.body41, %for.cond.cleanup13
  %indvars.iv.next127 = add nuw nsw i64 %indvars.iv126, 1, !dbg !88
    #dbg_value(i64 %indvars.iv.next127, !30, !DIExpression(), !43)
  %exitcond130.not = icmp eq i64 %indvars.iv.next127, %0, !dbg !89
  br i1 %exitcond130.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !90, !llvm.loop !91

for.body41:                                       ; preds = %for.body41.preheader, %for.body41
  %indvars.iv121 = phi i64 [ 0, %for.body41.preheader ], [ %indvars.iv.next122, %for.body41 ]
    #dbg_value(i64 %indvars.iv121, !40, !DIExpression(), !72)
  %8 = mul nuw nsw i64 %indvars.iv121, %0, !dbg !94
  %gep110 = getelementptr inbounds nuw double, ptr %invariant.gep103134, i64 %8, !dbg !94
  %9 = load double, ptr %gep110, align 8, !dbg !94, !tbaa !53
  %sub48 = fsub double %9, %div132, !dbg !96
  %div51 = fdiv double %sub48, %4, !dbg !97
  store double %div51, ptr %gep110, align 8, !dbg !98, !tbaa !53
  %indvars.iv.next122 = add nuw nsw i64 %indvars.iv121, 1, !dbg !99
    #dbg_value(i64 %indvars.iv.next122, !40, !DIExpression(), !72)
  %exitcond125.not = icmp eq i64 %indvars.iv.next122, %wide.trip.count124, !dbg !100
  br i1 %exitcond125.not, label %for.cond.cleanup40, label %for.body41, !dbg !101, !llvm.loop !102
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
!1 = !DIFile(filename: "standardise_columns.c", directory: ".", checksumkind: CSK_MD5, checksum: "787017c7fece739c3e0a18d4ff5de3e5")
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
!12 = distinct !DISubprogram(name: "standardise_columns", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !24, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !22, !22}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!24 = !{!25, !26, !27, !28, !29, !30, !32, !35, !37, !38, !40}
!25 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!26 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 5, type: !15)
!27 = !DILocalVariable(name: "X", arg: 3, scope: !12, file: !1, line: 5, type: !16)
!28 = !DILocalVariable(name: "mean", arg: 4, scope: !12, file: !1, line: 5, type: !22)
!29 = !DILocalVariable(name: "deviation", arg: 5, scope: !12, file: !1, line: 5, type: !22)
!30 = !DILocalVariable(name: "j", scope: !31, file: !1, line: 6, type: !15)
!31 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!32 = !DILocalVariable(name: "sum", scope: !33, file: !1, line: 7, type: !19)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 31)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 3)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 8, type: !15)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 8, column: 5)
!37 = !DILocalVariable(name: "squares", scope: !33, file: !1, line: 11, type: !19)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 12, type: !15)
!39 = distinct !DILexicalBlock(scope: !33, file: !1, line: 12, column: 5)
!40 = !DILocalVariable(name: "i", scope: !41, file: !1, line: 15, type: !15)
!41 = distinct !DILexicalBlock(scope: !33, file: !1, line: 15, column: 5)
!42 = !DILocation(line: 0, scope: !12)
!43 = !DILocation(line: 0, scope: !31)
!44 = !DILocation(line: 6, column: 21, scope: !34, atomGroup: 35, atomRank: 1)
!45 = !DILocation(line: 6, column: 3, scope: !31, atomGroup: 36, atomRank: 1)
!46 = !DILocation(line: 0, scope: !36)
!47 = !DILocation(line: 0, scope: !33)
!48 = !DILocation(line: 8, column: 5, scope: !36, atomGroup: 30, atomRank: 1)
!49 = !DILocation(line: 18, column: 1, scope: !12, atomGroup: 28, atomRank: 1)
!50 = !DILocation(line: 10, column: 19, scope: !33, atomGroup: 37, atomRank: 2)
!51 = !DILocation(line: 10, column: 5, scope: !33)
!52 = !DILocation(line: 10, column: 13, scope: !33, atomGroup: 37, atomRank: 1)
!53 = !{!54, !54, i64 0}
!54 = !{!"double", !10, i64 0}
!55 = !DILocation(line: 0, scope: !39)
!56 = !DILocation(line: 12, column: 10, scope: !39)
!57 = !DILocation(line: 12, column: 5, scope: !39)
!58 = !DILocation(line: 9, column: 14, scope: !59)
!59 = distinct !DILexicalBlock(scope: !36, file: !1, line: 8, column: 5)
!60 = !DILocation(line: 9, column: 11, scope: !59, atomGroup: 8, atomRank: 2)
!61 = !DILocation(line: 8, column: 29, scope: !59, atomGroup: 9, atomRank: 2)
!62 = !DILocation(line: 8, column: 23, scope: !59, atomGroup: 6, atomRank: 1)
!63 = !DILocation(line: 8, column: 5, scope: !36, atomGroup: 7, atomRank: 1)
!64 = distinct !{!64, !65, !66, !67, !68}
!65 = !DILocation(line: 8, column: 5, scope: !36)
!66 = !DILocation(line: 9, column: 20, scope: !36)
!67 = !{!"llvm.loop.mustprogress"}
!68 = !{!"llvm.loop.unroll.disable"}
!69 = !DILocation(line: 10, column: 13, scope: !33, atomGroup: 11, atomRank: 1)
!70 = !DILocation(line: 14, column: 5, scope: !33)
!71 = !DILocation(line: 14, column: 18, scope: !33, atomGroup: 19, atomRank: 1)
!72 = !DILocation(line: 0, scope: !41)
!73 = !DILocation(line: 15, column: 5, scope: !41, atomGroup: 34, atomRank: 1)
!74 = !DILocation(line: 14, column: 33, scope: !33)
!75 = !DILocation(line: 14, column: 37, scope: !33)
!76 = !DILocation(line: 14, column: 20, scope: !33, atomGroup: 38, atomRank: 2)
!77 = !DILocation(line: 14, column: 18, scope: !33, atomGroup: 38, atomRank: 1)
!78 = !DILocation(line: 15, column: 5, scope: !41)
!79 = !DILocation(line: 13, column: 19, scope: !80)
!80 = distinct !DILexicalBlock(scope: !39, file: !1, line: 12, column: 5)
!81 = !DILocation(line: 13, column: 27, scope: !80)
!82 = !DILocation(line: 13, column: 15, scope: !80, atomGroup: 16, atomRank: 2)
!83 = !DILocation(line: 12, column: 29, scope: !80, atomGroup: 17, atomRank: 2)
!84 = !DILocation(line: 12, column: 23, scope: !80, atomGroup: 14, atomRank: 1)
!85 = !DILocation(line: 12, column: 5, scope: !39, atomGroup: 15, atomRank: 1)
!86 = distinct !{!86, !57, !87, !67, !68}
!87 = !DILocation(line: 13, column: 58, scope: !39)
!88 = !DILocation(line: 6, column: 27, scope: !34, atomGroup: 26, atomRank: 2)
!89 = !DILocation(line: 6, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!90 = !DILocation(line: 6, column: 3, scope: !31, atomGroup: 3, atomRank: 1)
!91 = distinct !{!91, !92, !93, !67, !68}
!92 = !DILocation(line: 6, column: 3, scope: !31)
!93 = !DILocation(line: 17, column: 3, scope: !31)
!94 = !DILocation(line: 16, column: 18, scope: !95)
!95 = distinct !DILexicalBlock(scope: !41, file: !1, line: 15, column: 5)
!96 = !DILocation(line: 16, column: 26, scope: !95)
!97 = !DILocation(line: 16, column: 37, scope: !95, atomGroup: 23, atomRank: 2)
!98 = !DILocation(line: 16, column: 15, scope: !95, atomGroup: 23, atomRank: 1)
!99 = !DILocation(line: 15, column: 29, scope: !95, atomGroup: 24, atomRank: 2)
!100 = !DILocation(line: 15, column: 23, scope: !95, atomGroup: 21, atomRank: 1)
!101 = !DILocation(line: 15, column: 5, scope: !41, atomGroup: 22, atomRank: 1)
!102 = distinct !{!102, !78, !103, !67, !68}
!103 = !DILocation(line: 16, column: 50, scope: !41)
