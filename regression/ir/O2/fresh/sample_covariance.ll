; ModuleID = 'sample_covariance.c'
source_filename = "sample_covariance.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @sample_covariance(i32 noundef %n, i32 noundef %m, ptr noundef captures(none) %X, ptr noundef captures(none) %mean, ptr noundef writeonly captures(none) %S) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !49)
    #dbg_value(i32 %m, !24, !DIExpression(), !49)
    #dbg_value(ptr %X, !25, !DIExpression(), !49)
    #dbg_value(ptr %mean, !26, !DIExpression(), !49)
    #dbg_value(ptr %S, !27, !DIExpression(), !49)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !28, !DIExpression(), !50)
  %cmp137 = icmp sgt i32 %m, 0, !dbg !51
  br i1 %cmp137, label %for.body.lr.ph, label %for.cond17.preheader, !dbg !52

for.body.lr.ph:                                   ; preds = %entry
  %cmp2135 = icmp sgt i32 %n, 0
  %conv = sitofp i32 %n to double
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body, !dbg !52

for.cond17.preheader:                             ; preds = %for.cond.cleanup3, %entry
    #dbg_value(i32 0, !34, !DIExpression(), !53)
  %cmp18141 = icmp sgt i32 %n, 0, !dbg !54
  br i1 %cmp18141, label %for.cond23.preheader.lr.ph, label %for.cond40.preheader, !dbg !55

for.cond23.preheader.lr.ph:                       ; preds = %for.cond17.preheader
  %wide.trip.count165 = zext nneg i32 %n to i64, !dbg !56
  br label %for.cond23.preheader, !dbg !55

for.body:                                         ; preds = %for.body.lr.ph, %for.cond.cleanup3
  %indvars.iv152 = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next153, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv152, !28, !DIExpression(), !50)
  %arrayidx = getelementptr inbounds nuw double, ptr %mean, i64 %indvars.iv152, !dbg !57
  store double 0.000000e+00, ptr %arrayidx, align 8, !dbg !58, !tbaa !59
    #dbg_value(i32 0, !30, !DIExpression(), !61)
  %invariant.gep = getelementptr inbounds nuw double, ptr %X, i64 %indvars.iv152, !dbg !62
  br i1 %cmp2135, label %for.body4, label %for.cond.cleanup3, !dbg !63

for.cond.cleanup3:                                ; preds = %for.body4, %for.body
  %1 = phi double [ 0.000000e+00, %for.body ], [ %add, %for.body4 ], !dbg !64
  %div = fdiv double %1, %conv, !dbg !65
  store double %div, ptr %arrayidx, align 8, !dbg !66, !tbaa !59
  %indvars.iv.next153 = add nuw nsw i64 %indvars.iv152, 1, !dbg !67
    #dbg_value(i64 %indvars.iv.next153, !28, !DIExpression(), !50)
  %exitcond156.not = icmp eq i64 %indvars.iv.next153, %0, !dbg !68
  br i1 %exitcond156.not, label %for.cond17.preheader, label %for.body, !dbg !69, !llvm.loop !70

for.body4:                                        ; preds = %for.body, %for.body4
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body4 ], [ 0, %for.body ], !dbg !75
  %2 = phi double [ %add, %for.body4 ], [ 0.000000e+00, %for.body ], !dbg !75
    #dbg_value(i64 %indvars.iv, !30, !DIExpression(), !61)
  %3 = mul nuw nsw i64 %indvars.iv, %0, !dbg !75
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %3, !dbg !75
  %4 = load double, ptr %gep, align 8, !dbg !75, !tbaa !59
  %add = fadd double %4, %2, !dbg !77
  store double %add, ptr %arrayidx, align 8, !dbg !78, !tbaa !59
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !79
    #dbg_value(i64 %indvars.iv.next, !30, !DIExpression(), !61)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !80
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !81, !llvm.loop !82

for.cond23.preheader:                             ; preds = %for.cond23.preheader.lr.ph, %for.cond.cleanup26
  %indvars.iv162 = phi i64 [ 0, %for.cond23.preheader.lr.ph ], [ %indvars.iv.next163, %for.cond.cleanup26 ]
    #dbg_value(i64 %indvars.iv162, !34, !DIExpression(), !53)
    #dbg_value(i32 0, !36, !DIExpression(), !85)
  br i1 %cmp137, label %for.body27.lr.ph, label %for.cond.cleanup26, !dbg !86

for.body27.lr.ph:                                 ; preds = %for.cond23.preheader
  %5 = mul nuw nsw i64 %indvars.iv162, %0
  %arrayidx31 = getelementptr inbounds nuw double, ptr %X, i64 %5
  br label %for.body27, !dbg !86

for.cond40.preheader:                             ; preds = %for.cond.cleanup26, %for.cond17.preheader
    #dbg_value(i32 0, !39, !DIExpression(), !87)
  br i1 %cmp137, label %for.cond45.preheader.lr.ph, label %for.cond.cleanup43, !dbg !88

for.cond45.preheader.lr.ph:                       ; preds = %for.cond40.preheader
  %sub67 = add nsw i32 %n, -1
  %conv68 = sitofp i32 %sub67 to double
  %wide.trip.count170 = zext nneg i32 %n to i64
  br label %for.cond45.preheader, !dbg !88

for.cond.cleanup26:                               ; preds = %for.body27, %for.cond23.preheader
  %indvars.iv.next163 = add nuw nsw i64 %indvars.iv162, 1, !dbg !89
    #dbg_value(i64 %indvars.iv.next163, !34, !DIExpression(), !53)
  %exitcond166.not = icmp eq i64 %indvars.iv.next163, %wide.trip.count165, !dbg !56
  br i1 %exitcond166.not, label %for.cond40.preheader, label %for.cond23.preheader, !dbg !90, !llvm.loop !91

for.body27:                                       ; preds = %for.body27.lr.ph, %for.body27
  %indvars.iv157 = phi i64 [ 0, %for.body27.lr.ph ], [ %indvars.iv.next158, %for.body27 ]
    #dbg_value(i64 %indvars.iv157, !36, !DIExpression(), !85)
  %arrayidx29 = getelementptr inbounds nuw double, ptr %mean, i64 %indvars.iv157, !dbg !94
  %6 = load double, ptr %arrayidx29, align 8, !dbg !94, !tbaa !59
  %arrayidx33 = getelementptr inbounds nuw double, ptr %arrayidx31, i64 %indvars.iv157, !dbg !96
  %7 = load double, ptr %arrayidx33, align 8, !dbg !97, !tbaa !59
  %sub = fsub double %7, %6, !dbg !98
  store double %sub, ptr %arrayidx33, align 8, !dbg !99, !tbaa !59
  %indvars.iv.next158 = add nuw nsw i64 %indvars.iv157, 1, !dbg !100
    #dbg_value(i64 %indvars.iv.next158, !36, !DIExpression(), !85)
  %exitcond161.not = icmp eq i64 %indvars.iv.next158, %0, !dbg !101
  br i1 %exitcond161.not, label %for.cond.cleanup26, label %for.body27, !dbg !102, !llvm.loop !103

for.cond45.preheader:                             ; preds = %for.cond45.preheader.lr.ph, %for.cond.cleanup48
  %indvars.iv172 = phi i64 [ 0, %for.cond45.preheader.lr.ph ], [ %indvars.iv.next173, %for.cond.cleanup48 ]
    #dbg_value(i64 %indvars.iv172, !39, !DIExpression(), !87)
    #dbg_value(i64 %indvars.iv172, !41, !DIExpression(), !106)
  %8 = mul nuw nsw i64 %indvars.iv172, %0
  %arrayidx71 = getelementptr inbounds nuw double, ptr %S, i64 %8
  %invariant.gep147 = getelementptr inbounds nuw double, ptr %S, i64 %indvars.iv172, !dbg !107
  br label %for.cond51.preheader, !dbg !107

for.cond.cleanup43:                               ; preds = %for.cond.cleanup48, %for.cond40.preheader
  ret void, !dbg !108

for.cond51.preheader:                             ; preds = %for.cond45.preheader, %for.cond.cleanup54
  %indvars.iv174 = phi i64 [ %indvars.iv172, %for.cond45.preheader ], [ %indvars.iv.next175, %for.cond.cleanup54 ]
    #dbg_value(i64 %indvars.iv174, !41, !DIExpression(), !106)
    #dbg_value(i32 0, !47, !DIExpression(), !109)
    #dbg_value(double 0.000000e+00, !44, !DIExpression(), !110)
  br i1 %cmp18141, label %for.body55, label %for.cond.cleanup54, !dbg !111

for.cond.cleanup48:                               ; preds = %for.cond.cleanup54
  %indvars.iv.next173 = add nuw nsw i64 %indvars.iv172, 1, !dbg !112
    #dbg_value(i64 %indvars.iv.next173, !39, !DIExpression(), !87)
  %exitcond181.not = icmp eq i64 %indvars.iv.next173, %0, !dbg !113
  br i1 %exitcond181.not, label %for.cond.cleanup43, label %for.cond45.preheader, !dbg !114, !llvm.loop !115

for.cond.cleanup54:                               ; preds = %for.body55, %for.cond51.preheader
  %s.0.lcssa = phi double [ 0.000000e+00, %for.cond51.preheader ], [ %13, %for.body55 ], !dbg !110
  %div69 = fdiv double %s.0.lcssa, %conv68, !dbg !118
  %arrayidx73 = getelementptr inbounds nuw double, ptr %arrayidx71, i64 %indvars.iv174, !dbg !119
  store double %div69, ptr %arrayidx73, align 8, !dbg !120, !tbaa !59
  %9 = mul nuw nsw i64 %indvars.iv174, %0, !dbg !121
  %gep148 = getelementptr inbounds nuw double, ptr %invariant.gep147, i64 %9, !dbg !121
  store double %div69, ptr %gep148, align 8, !dbg !122, !tbaa !59
  %indvars.iv.next175 = add nuw nsw i64 %indvars.iv174, 1, !dbg !123
    #dbg_value(i64 %indvars.iv.next175, !41, !DIExpression(), !106)
  %exitcond178.not = icmp eq i64 %indvars.iv.next175, %0, !dbg !124
  br i1 %exitcond178.not, label %for.cond.cleanup48, label %for.cond51.preheader, !dbg !125, !llvm.loop !126

for.body55:                                       ; preds = %for.cond51.preheader, %for.body55
  %indvars.iv167 = phi i64 [ %indvars.iv.next168, %for.body55 ], [ 0, %for.cond51.preheader ]
  %s.0144 = phi double [ %13, %for.body55 ], [ 0.000000e+00, %for.cond51.preheader ]
    #dbg_value(i64 %indvars.iv167, !47, !DIExpression(), !109)
    #dbg_value(double %s.0144, !44, !DIExpression(), !110)
  %10 = mul nuw nsw i64 %indvars.iv167, %0, !dbg !129
  %arrayidx57 = getelementptr inbounds nuw double, ptr %X, i64 %10, !dbg !129
  %arrayidx59 = getelementptr inbounds nuw double, ptr %arrayidx57, i64 %indvars.iv172, !dbg !129
  %11 = load double, ptr %arrayidx59, align 8, !dbg !129, !tbaa !59
  %arrayidx63 = getelementptr inbounds nuw double, ptr %arrayidx57, i64 %indvars.iv174, !dbg !131
  %12 = load double, ptr %arrayidx63, align 8, !dbg !131, !tbaa !59
  %13 = tail call double @llvm.fmuladd.f64(double %11, double %12, double %s.0144), !dbg !132
    #dbg_value(double %13, !44, !DIExpression(), !110)
  %indvars.iv.next168 = add nuw nsw i64 %indvars.iv167, 1, !dbg !133
    #dbg_value(i64 %indvars.iv.next168, !47, !DIExpression(), !109)
  %exitcond171.not = icmp eq i64 %indvars.iv.next168, %wide.trip.count170, !dbg !134
  br i1 %exitcond171.not, label %for.cond.cleanup54, label %for.body55, !dbg !135, !llvm.loop !136
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sample_covariance.c", directory: ".", checksumkind: CSK_MD5, checksum: "09c903ad6da666aaa1551e403a0ad91f")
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
!12 = distinct !DISubprogram(name: "sample_covariance", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !21, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !18, elements: !19)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20}
!20 = !DISubrange(count: -1)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !34, !36, !39, !41, !44, !47}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "X", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "mean", arg: 4, scope: !12, file: !1, line: 4, type: !21)
!27 = !DILocalVariable(name: "S", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "j", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 7, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 5)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 31)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 11, type: !15)
!35 = distinct !DILexicalBlock(scope: !12, file: !1, line: 11, column: 3)
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 12, type: !15)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 12, column: 5)
!38 = distinct !DILexicalBlock(scope: !35, file: !1, line: 11, column: 3)
!39 = !DILocalVariable(name: "a", scope: !40, file: !1, line: 14, type: !15)
!40 = distinct !DILexicalBlock(scope: !12, file: !1, line: 14, column: 3)
!41 = !DILocalVariable(name: "b", scope: !42, file: !1, line: 15, type: !15)
!42 = distinct !DILexicalBlock(scope: !43, file: !1, line: 15, column: 5)
!43 = distinct !DILexicalBlock(scope: !40, file: !1, line: 14, column: 3)
!44 = !DILocalVariable(name: "s", scope: !45, file: !1, line: 16, type: !18)
!45 = distinct !DILexicalBlock(scope: !46, file: !1, line: 15, column: 33)
!46 = distinct !DILexicalBlock(scope: !42, file: !1, line: 15, column: 5)
!47 = !DILocalVariable(name: "i", scope: !48, file: !1, line: 17, type: !15)
!48 = distinct !DILexicalBlock(scope: !45, file: !1, line: 17, column: 7)
!49 = !DILocation(line: 0, scope: !12)
!50 = !DILocation(line: 0, scope: !29)
!51 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 47, atomRank: 1)
!52 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 48, atomRank: 1)
!53 = !DILocation(line: 0, scope: !35)
!54 = !DILocation(line: 11, column: 21, scope: !38, atomGroup: 51, atomRank: 1)
!55 = !DILocation(line: 11, column: 3, scope: !35, atomGroup: 52, atomRank: 1)
!56 = !DILocation(line: 11, column: 21, scope: !38, atomGroup: 15, atomRank: 1)
!57 = !DILocation(line: 6, column: 5, scope: !32)
!58 = !DILocation(line: 6, column: 13, scope: !32, atomGroup: 4, atomRank: 1)
!59 = !{!60, !60, i64 0}
!60 = !{!"double", !10, i64 0}
!61 = !DILocation(line: 0, scope: !31)
!62 = !DILocation(line: 7, column: 10, scope: !31)
!63 = !DILocation(line: 7, column: 5, scope: !31, atomGroup: 46, atomRank: 1)
!64 = !DILocation(line: 9, column: 13, scope: !32)
!65 = !DILocation(line: 9, column: 13, scope: !32, atomGroup: 11, atomRank: 2)
!66 = !DILocation(line: 9, column: 13, scope: !32, atomGroup: 11, atomRank: 1)
!67 = !DILocation(line: 5, column: 27, scope: !33, atomGroup: 12, atomRank: 2)
!68 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 2, atomRank: 1)
!69 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!70 = distinct !{!70, !71, !72, !73, !74}
!71 = !DILocation(line: 5, column: 3, scope: !29)
!72 = !DILocation(line: 10, column: 3, scope: !29)
!73 = !{!"llvm.loop.mustprogress"}
!74 = !{!"llvm.loop.unroll.disable"}
!75 = !DILocation(line: 8, column: 18, scope: !76)
!76 = distinct !DILexicalBlock(scope: !31, file: !1, line: 7, column: 5)
!77 = !DILocation(line: 8, column: 15, scope: !76, atomGroup: 8, atomRank: 2)
!78 = !DILocation(line: 8, column: 15, scope: !76, atomGroup: 8, atomRank: 1)
!79 = !DILocation(line: 7, column: 29, scope: !76, atomGroup: 9, atomRank: 2)
!80 = !DILocation(line: 7, column: 23, scope: !76, atomGroup: 6, atomRank: 1)
!81 = !DILocation(line: 7, column: 5, scope: !31, atomGroup: 7, atomRank: 1)
!82 = distinct !{!82, !83, !84, !73, !74}
!83 = !DILocation(line: 7, column: 5, scope: !31)
!84 = !DILocation(line: 8, column: 24, scope: !31)
!85 = !DILocation(line: 0, scope: !37)
!86 = !DILocation(line: 12, column: 5, scope: !37, atomGroup: 50, atomRank: 1)
!87 = !DILocation(line: 0, scope: !40)
!88 = !DILocation(line: 14, column: 3, scope: !40, atomGroup: 58, atomRank: 1)
!89 = !DILocation(line: 11, column: 27, scope: !38, atomGroup: 23, atomRank: 2)
!90 = !DILocation(line: 11, column: 3, scope: !35, atomGroup: 16, atomRank: 1)
!91 = distinct !{!91, !92, !93, !73, !74}
!92 = !DILocation(line: 11, column: 3, scope: !35)
!93 = !DILocation(line: 13, column: 24, scope: !35)
!94 = !DILocation(line: 13, column: 18, scope: !95)
!95 = distinct !DILexicalBlock(scope: !37, file: !1, line: 12, column: 5)
!96 = !DILocation(line: 13, column: 7, scope: !95)
!97 = !DILocation(line: 13, column: 15, scope: !95)
!98 = !DILocation(line: 13, column: 15, scope: !95, atomGroup: 20, atomRank: 2)
!99 = !DILocation(line: 13, column: 15, scope: !95, atomGroup: 20, atomRank: 1)
!100 = !DILocation(line: 12, column: 29, scope: !95, atomGroup: 21, atomRank: 2)
!101 = !DILocation(line: 12, column: 23, scope: !95, atomGroup: 18, atomRank: 1)
!102 = !DILocation(line: 12, column: 5, scope: !37, atomGroup: 19, atomRank: 1)
!103 = distinct !{!103, !104, !105, !73, !74}
!104 = !DILocation(line: 12, column: 5, scope: !37)
!105 = !DILocation(line: 13, column: 24, scope: !37)
!106 = !DILocation(line: 0, scope: !42)
!107 = !DILocation(line: 15, column: 5, scope: !42, atomGroup: 56, atomRank: 1)
!108 = !DILocation(line: 22, column: 1, scope: !12, atomGroup: 44, atomRank: 1)
!109 = !DILocation(line: 0, scope: !48)
!110 = !DILocation(line: 0, scope: !45)
!111 = !DILocation(line: 17, column: 7, scope: !48, atomGroup: 54, atomRank: 1)
!112 = !DILocation(line: 14, column: 27, scope: !43, atomGroup: 42, atomRank: 2)
!113 = !DILocation(line: 14, column: 21, scope: !43, atomGroup: 26, atomRank: 1)
!114 = !DILocation(line: 14, column: 3, scope: !40, atomGroup: 27, atomRank: 1)
!115 = distinct !{!115, !116, !117, !73, !74}
!116 = !DILocation(line: 14, column: 3, scope: !40)
!117 = !DILocation(line: 21, column: 5, scope: !40)
!118 = !DILocation(line: 19, column: 19, scope: !45, atomGroup: 38, atomRank: 2)
!119 = !DILocation(line: 19, column: 7, scope: !45)
!120 = !DILocation(line: 19, column: 15, scope: !45, atomGroup: 38, atomRank: 1)
!121 = !DILocation(line: 20, column: 7, scope: !45)
!122 = !DILocation(line: 20, column: 15, scope: !45, atomGroup: 39, atomRank: 1)
!123 = !DILocation(line: 15, column: 29, scope: !46, atomGroup: 40, atomRank: 2)
!124 = !DILocation(line: 15, column: 23, scope: !46, atomGroup: 29, atomRank: 1)
!125 = !DILocation(line: 15, column: 5, scope: !42, atomGroup: 30, atomRank: 1)
!126 = distinct !{!126, !127, !128, !73, !74}
!127 = !DILocation(line: 15, column: 5, scope: !42)
!128 = !DILocation(line: 21, column: 5, scope: !42)
!129 = !DILocation(line: 18, column: 14, scope: !130)
!130 = distinct !DILexicalBlock(scope: !48, file: !1, line: 17, column: 7)
!131 = !DILocation(line: 18, column: 24, scope: !130)
!132 = !DILocation(line: 18, column: 11, scope: !130, atomGroup: 35, atomRank: 2)
!133 = !DILocation(line: 17, column: 31, scope: !130, atomGroup: 36, atomRank: 2)
!134 = !DILocation(line: 17, column: 25, scope: !130, atomGroup: 33, atomRank: 1)
!135 = !DILocation(line: 17, column: 7, scope: !48, atomGroup: 34, atomRank: 1)
!136 = distinct !{!136, !137, !138, !73, !74}
!137 = !DILocation(line: 17, column: 7, scope: !48)
!138 = !DILocation(line: 18, column: 30, scope: !48)
