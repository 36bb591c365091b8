; ModuleID = 'yee_fields.c'
source_filename = "yee_fields.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @yee_fields(i32 noundef %steps, i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %Ez, ptr noalias noundef captures(none) %Hx, ptr noalias noundef captures(none) %Hy) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !23, !DIExpression(), !49)
    #dbg_value(i32 %n, !24, !DIExpression(), !49)
    #dbg_value(i32 %m, !25, !DIExpression(), !49)
    #dbg_value(ptr %Ez, !26, !DIExpression(), !49)
    #dbg_value(ptr %Hx, !27, !DIExpression(), !49)
    #dbg_value(ptr %Hy, !28, !DIExpression(), !49)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !29, !DIExpression(), !50)
  %cmp137 = icmp sgt i32 %steps, 0, !dbg !51
  br i1 %cmp137, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !52

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp2131 = icmp sgt i32 %n, 1
  %sub6 = add i32 %m, -1
  %cmp7129 = icmp sgt i32 %m, 1
  %cmp37135 = icmp sgt i32 %n, 2
  %cmp43133 = icmp sgt i32 %m, 2
  %wide.trip.count144 = zext nneg i32 %sub to i64
  %wide.trip.count = zext nneg i32 %sub6 to i64
  %wide.trip.count155 = zext nneg i32 %sub to i64
  %wide.trip.count149 = zext nneg i32 %sub6 to i64
  br label %for.cond1.preheader, !dbg !52

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup38
  %t.0138 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc83, %for.cond.cleanup38 ]
    #dbg_value(i32 %t.0138, !29, !DIExpression(), !50)
    #dbg_value(i32 0, !31, !DIExpression(), !53)
  br i1 %cmp2131, label %for.cond5.preheader, label %for.cond.cleanup38, !dbg !54

for.cond.cleanup:                                 ; preds = %for.cond.cleanup38, %entry
  ret void, !dbg !55

for.cond35.preheader:                             ; preds = %for.cond.cleanup8
    #dbg_value(i32 1, !41, !DIExpression(), !56)
  br i1 %cmp37135, label %for.cond41.preheader, label %for.cond.cleanup38, !dbg !57

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvars.iv140 = phi i64 [ %indvars.iv.next141.pre-phi, %for.cond.cleanup8 ], [ 0, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv140, !31, !DIExpression(), !53)
    #dbg_value(i32 0, !35, !DIExpression(), !58)
  br i1 %cmp7129, label %for.body9.lr.ph, label %for.cond5.preheader.for.cond.cleanup8_crit_edge, !dbg !59

for.cond5.preheader.for.cond.cleanup8_crit_edge:  ; preds = %for.cond5.preheader
  %.pre158 = add nuw nsw i64 %indvars.iv140, 1, !dbg !60
  br label %for.cond.cleanup8, !dbg !59

for.body9.lr.ph:                                  ; preds = %for.cond5.preheader
  %1 = mul nuw nsw i64 %indvars.iv140, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %Ez, i64 %1
  %arrayidx18 = getelementptr inbounds nuw double, ptr %Hx, i64 %1
  %2 = add nuw nsw i64 %indvars.iv140, 1
  %3 = mul nuw nsw i64 %2, %0
  %arrayidx23 = getelementptr inbounds nuw double, ptr %Ez, i64 %3
  %arrayidx28 = getelementptr inbounds nuw double, ptr %Hy, i64 %1
  %.pre = load double, ptr %arrayidx, align 8, !dbg !61, !tbaa !62
  br label %for.body9, !dbg !59

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond5.preheader.for.cond.cleanup8_crit_edge
  %indvars.iv.next141.pre-phi = phi i64 [ %.pre158, %for.cond5.preheader.for.cond.cleanup8_crit_edge ], [ %2, %for.body9 ], !dbg !60
    #dbg_value(i64 %indvars.iv.next141.pre-phi, !31, !DIExpression(), !53)
  %exitcond145.not = icmp eq i64 %indvars.iv.next141.pre-phi, %wide.trip.count144, !dbg !64
  br i1 %exitcond145.not, label %for.cond35.preheader, label %for.cond5.preheader, !dbg !65, !llvm.loop !66

for.body9:                                        ; preds = %for.body9.lr.ph, %for.body9
  %4 = phi double [ %.pre, %for.body9.lr.ph ], [ %5, %for.body9 ], !dbg !61
  %indvars.iv = phi i64 [ 0, %for.body9.lr.ph ], [ %indvars.iv.next, %for.body9 ]
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !58)
    #dbg_value(double %4, !38, !DIExpression(), !71)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !72
  %arrayidx15 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv.next, !dbg !73
  %5 = load double, ptr %arrayidx15, align 8, !dbg !73, !tbaa !62
  %sub16 = fsub double %5, %4, !dbg !74
  %arrayidx20 = getelementptr inbounds nuw double, ptr %arrayidx18, i64 %indvars.iv, !dbg !75
  %6 = load double, ptr %arrayidx20, align 8, !dbg !76, !tbaa !62
  %7 = tail call double @llvm.fmuladd.f64(double %sub16, double -4.000000e-01, double %6), !dbg !77
  store double %7, ptr %arrayidx20, align 8, !dbg !78, !tbaa !62
  %arrayidx25 = getelementptr inbounds nuw double, ptr %arrayidx23, i64 %indvars.iv, !dbg !79
  %8 = load double, ptr %arrayidx25, align 8, !dbg !79, !tbaa !62
  %sub26 = fsub double %8, %4, !dbg !80
  %arrayidx30 = getelementptr inbounds nuw double, ptr %arrayidx28, i64 %indvars.iv, !dbg !81
  %9 = load double, ptr %arrayidx30, align 8, !dbg !82, !tbaa !62
  %10 = tail call double @llvm.fmuladd.f64(double %sub26, double 4.000000e-01, double %9), !dbg !83
  store double %10, ptr %arrayidx30, align 8, !dbg !84, !tbaa !62
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !58)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !85
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !dbg !86, !llvm.loop !87

for.cond41.preheader:                             ; preds = %for.cond35.preheader, %for.cond.cleanup44
  %indvars.iv151 = phi i64 [ %indvars.iv.next152, %for.cond.cleanup44 ], [ 1, %for.cond35.preheader ]
    #dbg_value(i64 %indvars.iv151, !41, !DIExpression(), !56)
    #dbg_value(i32 1, !43, !DIExpression(), !90)
  br i1 %cmp43133, label %for.body45.lr.ph, label %for.cond.cleanup44, !dbg !91

for.body45.lr.ph:                                 ; preds = %for.cond41.preheader
  %11 = mul nuw nsw i64 %indvars.iv151, %0
  %arrayidx47 = getelementptr inbounds nuw double, ptr %Hy, i64 %11
  %12 = add nsw i64 %indvars.iv151, -1
  %13 = mul nuw nsw i64 %12, %0
  %arrayidx52 = getelementptr inbounds double, ptr %Hy, i64 %13
  %arrayidx57 = getelementptr inbounds nuw double, ptr %Hx, i64 %11
  %arrayidx68 = getelementptr inbounds nuw double, ptr %Ez, i64 %11
  br label %for.body45, !dbg !91

for.cond.cleanup38:                               ; preds = %for.cond.cleanup44, %for.cond1.preheader, %for.cond35.preheader
  %inc83 = add nuw nsw i32 %t.0138, 1, !dbg !92
    #dbg_value(i32 %inc83, !29, !DIExpression(), !50)
  %exitcond157.not = icmp eq i32 %inc83, %steps, !dbg !93
  br i1 %exitcond157.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !94, !llvm.loop !95

for.cond.cleanup44:                               ; preds = %for.body45, %for.cond41.preheader
  %indvars.iv.next152 = add nuw nsw i64 %indvars.iv151, 1, !dbg !98
    #dbg_value(i64 %indvars.iv.next152, !41, !DIExpression(), !56)
  %exitcond156.not = icmp eq i64 %indvars.iv.next152, %wide.trip.count155, !dbg !99
  br i1 %exitcond156.not, label %for.cond.cleanup38, label %for.cond41.preheader, !dbg !100, !llvm.loop !101

for.body45:                                       ; preds = %for.body45.lr.ph, %for.body45
  %indvars.iv146 = phi i64 [ 1, %for.body45.lr.ph ], [ %indvars.iv.next147, %for.body45 ]
    #dbg_value(i64 %indvars.iv146, !43, !DIExpression(), !90)
  %arrayidx49 = getelementptr inbounds nuw double, ptr %arrayidx47, i64 %indvars.iv146, !dbg !104
  %14 = load double, ptr %arrayidx49, align 8, !dbg !104, !tbaa !62
  %arrayidx54 = getelementptr inbounds nuw double, ptr %arrayidx52, i64 %indvars.iv146, !dbg !105
  %15 = load double, ptr %arrayidx54, align 8, !dbg !105, !tbaa !62
  %sub55 = fsub double %14, %15, !dbg !106
  %arrayidx59 = getelementptr inbounds nuw double, ptr %arrayidx57, i64 %indvars.iv146, !dbg !107
  %16 = load double, ptr %arrayidx59, align 8, !dbg !107, !tbaa !62
  %arrayidx64 = getelementptr i8, ptr %arrayidx59, i64 -8, !dbg !108
  %17 = load double, ptr %arrayidx64, align 8, !dbg !108, !tbaa !62
  %sub65 = fsub double %16, %17, !dbg !109
  %sub66 = fsub double %sub55, %sub65, !dbg !110
    #dbg_value(double %sub66, !46, !DIExpression(), !111)
  %arrayidx70 = getelementptr inbounds nuw double, ptr %arrayidx68, i64 %indvars.iv146, !dbg !112
  %18 = load double, ptr %arrayidx70, align 8, !dbg !112, !tbaa !62
  %mul71 = fmul double %sub66, 4.000000e-01, !dbg !113
  %19 = tail call double @llvm.fmuladd.f64(double %18, double 0x3FEFF7CED916872B, double %mul71), !dbg !114
  store double %19, ptr %arrayidx70, align 8, !dbg !115, !tbaa !62
  %indvars.iv.next147 = add nuw nsw i64 %indvars.iv146, 1, !dbg !116
    #dbg_value(i64 %indvars.iv.next147, !43, !DIExpression(), !90)
  %exitcond150.not = icmp eq i64 %indvars.iv.next147, %wide.trip.count149, !dbg !117
  br i1 %exitcond150.not, label %for.cond.cleanup44, label %for.body45, !dbg !118, !llvm.loop !119
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "yee_fields.c", directory: ".", checksumkind: CSK_MD5, checksum: "31012fb8ec0a9dafeeeefacb16f0a602")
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
!12 = distinct !DISubprogram(name: "yee_fields", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !31, !35, !38, !41, !43, !46}
!23 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "Ez", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "Hx", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "Hy", arg: 6, scope: !12, file: !1, line: 4, type: !16)
!29 = !DILocalVariable(name: "t", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 6, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 35)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocalVariable(name: "j", scope: !36, file: !1, line: 7, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 7)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!38 = !DILocalVariable(name: "e", scope: !39, file: !1, line: 8, type: !19)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 7, column: 39)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 7)
!41 = !DILocalVariable(name: "i", scope: !42, file: !1, line: 12, type: !15)
!42 = distinct !DILexicalBlock(scope: !33, file: !1, line: 12, column: 5)
!43 = !DILocalVariable(name: "j", scope: !44, file: !1, line: 13, type: !15)
!44 = distinct !DILexicalBlock(scope: !45, file: !1, line: 13, column: 7)
!45 = distinct !DILexicalBlock(scope: !42, file: !1, line: 12, column: 5)
!46 = !DILocalVariable(name: "curl", scope: !47, file: !1, line: 14, type: !19)
!47 = distinct !DILexicalBlock(scope: !48, file: !1, line: 13, column: 39)
!48 = distinct !DILexicalBlock(scope: !44, file: !1, line: 13, column: 7)
!49 = !DILocation(line: 0, scope: !12)
!50 = !DILocation(line: 0, scope: !30)
!51 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 40, atomRank: 1)
!52 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 41, atomRank: 1)
!53 = !DILocation(line: 0, scope: !32)
!54 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 35, atomRank: 1)
!55 = !DILocation(line: 18, column: 1, scope: !12, atomGroup: 31, atomRank: 1)
!56 = !DILocation(line: 0, scope: !42)
!57 = !DILocation(line: 12, column: 5, scope: !42, atomGroup: 39, atomRank: 1)
!58 = !DILocation(line: 0, scope: !36)
!59 = !DILocation(line: 7, column: 7, scope: !36, atomGroup: 33, atomRank: 1)
!60 = !DILocation(line: 6, column: 33, scope: !37, atomGroup: 15, atomRank: 2)
!61 = !DILocation(line: 8, column: 20, scope: !39, atomGroup: 10, atomRank: 2)
!62 = !{!63, !63, i64 0}
!63 = !{!"double", !10, i64 0}
!64 = !DILocation(line: 6, column: 23, scope: !37, atomGroup: 5, atomRank: 1)
!65 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 6, atomRank: 1)
!66 = distinct !{!66, !67, !68, !69, !70}
!67 = !DILocation(line: 6, column: 5, scope: !32)
!68 = !DILocation(line: 11, column: 7, scope: !32)
!69 = !{!"llvm.loop.mustprogress"}
!70 = !{!"llvm.loop.unroll.disable"}
!71 = !DILocation(line: 0, scope: !39)
!72 = !DILocation(line: 9, column: 36, scope: !39)
!73 = !DILocation(line: 9, column: 28, scope: !39)
!74 = !DILocation(line: 9, column: 41, scope: !39)
!75 = !DILocation(line: 9, column: 9, scope: !39)
!76 = !DILocation(line: 9, column: 18, scope: !39)
!77 = !DILocation(line: 9, column: 18, scope: !39, atomGroup: 11, atomRank: 2)
!78 = !DILocation(line: 9, column: 18, scope: !39, atomGroup: 11, atomRank: 1)
!79 = !DILocation(line: 10, column: 28, scope: !39)
!80 = !DILocation(line: 10, column: 41, scope: !39)
!81 = !DILocation(line: 10, column: 9, scope: !39)
!82 = !DILocation(line: 10, column: 18, scope: !39)
!83 = !DILocation(line: 10, column: 18, scope: !39, atomGroup: 12, atomRank: 2)
!84 = !DILocation(line: 10, column: 18, scope: !39, atomGroup: 12, atomRank: 1)
!85 = !DILocation(line: 7, column: 25, scope: !40, atomGroup: 8, atomRank: 1)
!86 = !DILocation(line: 7, column: 7, scope: !36, atomGroup: 9, atomRank: 1)
!87 = distinct !{!87, !88, !89, !69, !70}
!88 = !DILocation(line: 7, column: 7, scope: !36)
!89 = !DILocation(line: 11, column: 7, scope: !36)
!90 = !DILocation(line: 0, scope: !44)
!91 = !DILocation(line: 13, column: 7, scope: !44, atomGroup: 37, atomRank: 1)
!92 = !DILocation(line: 5, column: 31, scope: !34, atomGroup: 29, atomRank: 2)
!93 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!94 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!95 = distinct !{!95, !96, !97, !69, !70}
!96 = !DILocation(line: 5, column: 3, scope: !30)
!97 = !DILocation(line: 17, column: 3, scope: !30)
!98 = !DILocation(line: 12, column: 33, scope: !45, atomGroup: 27, atomRank: 2)
!99 = !DILocation(line: 12, column: 23, scope: !45, atomGroup: 18, atomRank: 1)
!100 = !DILocation(line: 12, column: 5, scope: !42, atomGroup: 19, atomRank: 1)
!101 = distinct !{!101, !102, !103, !69, !70}
!102 = !DILocation(line: 12, column: 5, scope: !42)
!103 = !DILocation(line: 16, column: 7, scope: !42)
!104 = !DILocation(line: 14, column: 24, scope: !47)
!105 = !DILocation(line: 14, column: 35, scope: !47)
!106 = !DILocation(line: 14, column: 33, scope: !47)
!107 = !DILocation(line: 14, column: 52, scope: !47)
!108 = !DILocation(line: 14, column: 63, scope: !47)
!109 = !DILocation(line: 14, column: 61, scope: !47)
!110 = !DILocation(line: 14, column: 49, scope: !47, atomGroup: 23, atomRank: 2)
!111 = !DILocation(line: 0, scope: !47)
!112 = !DILocation(line: 15, column: 28, scope: !47)
!113 = !DILocation(line: 15, column: 43, scope: !47)
!114 = !DILocation(line: 15, column: 37, scope: !47, atomGroup: 24, atomRank: 2)
!115 = !DILocation(line: 15, column: 18, scope: !47, atomGroup: 24, atomRank: 1)
!116 = !DILocation(line: 13, column: 35, scope: !48, atomGroup: 25, atomRank: 2)
!117 = !DILocation(line: 13, column: 25, scope: !48, atomGroup: 21, atomRank: 1)
!118 = !DILocation(line: 13, column: 7, scope: !44, atomGroup: 22, atomRank: 1)
!119 = distinct !{!119, !120, !121, !69, !70}
!120 = !DILocation(line: 13, column: 7, scope: !44)
!121 = !DILocation(line: 16, column: 7, scope: !44)
