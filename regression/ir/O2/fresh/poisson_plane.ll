; ModuleID = 'poisson_plane.c'
source_filename = "poisson_plane.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @poisson_plane(i32 noundef %steps, i32 noundef %n, i32 noundef %m, double noundef %h2, ptr noundef readonly captures(none) %F, ptr noundef captures(none) %U, ptr noundef captures(none) %V) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !22, !DIExpression(), !43)
    #dbg_value(i32 %n, !23, !DIExpression(), !43)
    #dbg_value(i32 %m, !24, !DIExpression(), !43)
    #dbg_value(double %h2, !25, !DIExpression(), !43)
    #dbg_value(ptr %F, !26, !DIExpression(), !43)
    #dbg_value(ptr %U, !27, !DIExpression(), !43)
    #dbg_value(ptr %V, !28, !DIExpression(), !43)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !29, !DIExpression(), !44)
  %cmp112 = icmp sgt i32 %steps, 0, !dbg !45
  br i1 %cmp112, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !46

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp2106 = icmp sgt i32 %n, 2
  %sub6 = add i32 %m, -1
  %cmp7104 = icmp sgt i32 %m, 2
  %wide.trip.count120 = zext nneg i32 %sub to i64
  %wide.trip.count = zext nneg i32 %sub6 to i64
  %wide.trip.count130 = zext nneg i32 %sub to i64
  %wide.trip.count125 = zext nneg i32 %sub6 to i64
  br label %for.cond1.preheader, !dbg !46

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup45
  %t.0113 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc68, %for.cond.cleanup45 ]
    #dbg_value(i32 %t.0113, !29, !DIExpression(), !44)
    #dbg_value(i32 1, !31, !DIExpression(), !47)
  br i1 %cmp2106, label %for.cond5.preheader, label %for.cond.cleanup45, !dbg !48

for.cond.cleanup:                                 ; preds = %for.cond.cleanup45, %entry
  ret void, !dbg !49

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvars.iv115 = phi i64 [ %indvars.iv.next116.pre-phi, %for.cond.cleanup8 ], [ 1, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv115, !31, !DIExpression(), !47)
    #dbg_value(i32 1, !35, !DIExpression(), !50)
  br i1 %cmp7104, label %for.body9.lr.ph, label %for.cond5.preheader.for.cond.cleanup8_crit_edge, !dbg !51

for.cond5.preheader.for.cond.cleanup8_crit_edge:  ; preds = %for.cond5.preheader
  %.pre = add nuw nsw i64 %indvars.iv115, 1, !dbg !52
  br label %for.cond.cleanup8, !dbg !51

for.body9.lr.ph:                                  ; preds = %for.cond5.preheader
  %1 = add nsw i64 %indvars.iv115, -1
  %2 = mul nuw nsw i64 %1, %0
  %arrayidx = getelementptr inbounds double, ptr %U, i64 %2
  %3 = add nuw nsw i64 %indvars.iv115, 1
  %4 = mul nuw nsw i64 %3, %0
  %arrayidx14 = getelementptr inbounds nuw double, ptr %U, i64 %4
  %5 = mul nuw nsw i64 %indvars.iv115, %0
  %arrayidx19 = getelementptr inbounds nuw double, ptr %U, i64 %5
  %arrayidx31 = getelementptr inbounds nuw double, ptr %F, i64 %5
  %arrayidx35 = getelementptr inbounds nuw double, ptr %V, i64 %5
  br label %for.body9, !dbg !51

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond5.preheader.for.cond.cleanup8_crit_edge
  %indvars.iv.next116.pre-phi = phi i64 [ %.pre, %for.cond5.preheader.for.cond.cleanup8_crit_edge ], [ %3, %for.body9 ], !dbg !52
    #dbg_value(i64 %indvars.iv.next116.pre-phi, !31, !DIExpression(), !47)
  %exitcond121.not = icmp eq i64 %indvars.iv.next116.pre-phi, %wide.trip.count120, !dbg !53
  br i1 %exitcond121.not, label %for.cond48.preheader, label %for.cond5.preheader, !dbg !54, !llvm.loop !55

for.body9:                                        ; preds = %for.body9.lr.ph, %for.body9
  %indvars.iv = phi i64 [ 1, %for.body9.lr.ph ], [ %indvars.iv.next, %for.body9 ]
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !50)
  %arrayidx12 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !60
  %6 = load double, ptr %arrayidx12, align 8, !dbg !60, !tbaa !62
  %arrayidx16 = getelementptr inbounds nuw double, ptr %arrayidx14, i64 %indvars.iv, !dbg !64
  %7 = load double, ptr %arrayidx16, align 8, !dbg !64, !tbaa !62
  %add17 = fadd double %6, %7, !dbg !65
  %8 = getelementptr double, ptr %arrayidx19, i64 %indvars.iv, !dbg !66
  %arrayidx22 = getelementptr i8, ptr %8, i64 -8, !dbg !66
  %9 = load double, ptr %arrayidx22, align 8, !dbg !66, !tbaa !62
  %add23 = fadd double %add17, %9, !dbg !67
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !68
  %arrayidx28 = getelementptr inbounds nuw double, ptr %arrayidx19, i64 %indvars.iv.next, !dbg !69
  %10 = load double, ptr %arrayidx28, align 8, !dbg !69, !tbaa !62
  %add29 = fadd double %add23, %10, !dbg !70
  %arrayidx33 = getelementptr inbounds nuw double, ptr %arrayidx31, i64 %indvars.iv, !dbg !71
  %11 = load double, ptr %arrayidx33, align 8, !dbg !71, !tbaa !62
  %12 = tail call double @llvm.fmuladd.f64(double %h2, double %11, double %add29), !dbg !72
  %mul = fmul double %12, 2.500000e-01, !dbg !73
  %arrayidx37 = getelementptr inbounds nuw double, ptr %arrayidx35, i64 %indvars.iv, !dbg !74
  store double %mul, ptr %arrayidx37, align 8, !dbg !75, !tbaa !62
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !50)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !76
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !dbg !77, !llvm.loop !78

for.cond48.preheader:                             ; preds = %for.cond.cleanup8, %for.cond.cleanup51
  %indvars.iv127 = phi i64 [ %indvars.iv.next128, %for.cond.cleanup51 ], [ 1, %for.cond.cleanup8 ]
    #dbg_value(i64 %indvars.iv127, !38, !DIExpression(), !81)
    #dbg_value(i32 1, !40, !DIExpression(), !82)
  br i1 %cmp7104, label %for.body52.lr.ph, label %for.cond.cleanup51, !dbg !83

for.body52.lr.ph:                                 ; preds = %for.cond48.preheader
  %13 = mul nuw nsw i64 %indvars.iv127, %0
  %arrayidx54 = getelementptr inbounds nuw double, ptr %V, i64 %13
  %arrayidx58 = getelementptr inbounds nuw double, ptr %U, i64 %13
  br label %for.body52, !dbg !83

for.cond.cleanup45:                               ; preds = %for.cond.cleanup51, %for.cond1.preheader
  %inc68 = add nuw nsw i32 %t.0113, 1, !dbg !84
    #dbg_value(i32 %inc68, !29, !DIExpression(), !44)
  %exitcond132.not = icmp eq i32 %inc68, %steps, !dbg !85
  br i1 %exitcond132.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !86, !llvm.loop !87

for.cond.cleanup51:                               ; preds = %for.body52, %for.cond48.preheader
  %indvars.iv.next128 = add nuw nsw i64 %indvars.iv127, 1, !dbg !90
    #dbg_value(i64 %indvars.iv.next128, !38, !DIExpression(), !81)
  %exitcond131.not = icmp eq i64 %indvars.iv.next128, %wide.trip.count130, !dbg !91
  br i1 %exitcond131.not, label %for.cond.cleanup45, label %for.cond48.preheader, !dbg !92, !llvm.loop !93

for.body52:                                       ; preds = %for.body52.lr.ph, %for.body52
  %indvars.iv122 = phi i64 [ 1, %for.body52.lr.ph ], [ %indvars.iv.next123, %for.body52 ]
    #dbg_value(i64 %indvars.iv122, !40, !DIExpression(), !82)
  %arrayidx56 = getelementptr inbounds nuw double, ptr %arrayidx54, i64 %indvars.iv122, !dbg !96
  %14 = load double, ptr %arrayidx56, align 8, !dbg !98, !tbaa !62
  %arrayidx60 = getelementptr inbounds nuw double, ptr %arrayidx58, i64 %indvars.iv122, !dbg !99
  store double %14, ptr %arrayidx60, align 8, !dbg !100, !tbaa !62
  %indvars.iv.next123 = add nuw nsw i64 %indvars.iv122, 1, !dbg !101
    #dbg_value(i64 %indvars.iv.next123, !40, !DIExpression(), !82)
  %exitcond126.not = icmp eq i64 %indvars.iv.next123, %wide.trip.count125, !dbg !102
  br i1 %exitcond126.not, label %for.cond.cleanup51, label %for.body52, !dbg !103, !llvm.loop !104
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "poisson_plane.c", directory: ".", checksumkind: CSK_MD5, checksum: "5235762f811474290a21324e7749ea06")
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
!12 = distinct !DISubprogram(name: "poisson_plane", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !17, !17, !17}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !19)
!19 = !{!20}
!20 = !DISubrange(count: -1)
!21 = !{!22, !23, !24, !25, !26, !27, !28, !29, !31, !35, !38, !40}
!22 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!23 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "h2", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "F", arg: 5, scope: !12, file: !1, line: 4, type: !17)
!27 = !DILocalVariable(name: "U", arg: 6, scope: !12, file: !1, line: 4, type: !17)
!28 = !DILocalVariable(name: "V", arg: 7, scope: !12, file: !1, line: 4, type: !17)
!29 = !DILocalVariable(name: "t", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 6, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 35)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocalVariable(name: "j", scope: !36, file: !1, line: 7, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 7)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 9, type: !15)
!39 = distinct !DILexicalBlock(scope: !33, file: !1, line: 9, column: 5)
!40 = !DILocalVariable(name: "j", scope: !41, file: !1, line: 10, type: !15)
!41 = distinct !DILexicalBlock(scope: !42, file: !1, line: 10, column: 7)
!42 = distinct !DILexicalBlock(scope: !39, file: !1, line: 9, column: 5)
!43 = !DILocation(line: 0, scope: !12)
!44 = !DILocation(line: 0, scope: !30)
!45 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 37, atomRank: 1)
!46 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 38, atomRank: 1)
!47 = !DILocation(line: 0, scope: !32)
!48 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 32, atomRank: 1)
!49 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 28, atomRank: 1)
!50 = !DILocation(line: 0, scope: !36)
!51 = !DILocation(line: 7, column: 7, scope: !36, atomGroup: 30, atomRank: 1)
!52 = !DILocation(line: 6, column: 33, scope: !37, atomGroup: 13, atomRank: 2)
!53 = !DILocation(line: 6, column: 23, scope: !37, atomGroup: 5, atomRank: 1)
!54 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 6, atomRank: 1)
!55 = distinct !{!55, !56, !57, !58, !59}
!56 = !DILocation(line: 6, column: 5, scope: !32)
!57 = !DILocation(line: 8, column: 95, scope: !32)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !{!"llvm.loop.unroll.disable"}
!60 = !DILocation(line: 8, column: 27, scope: !61)
!61 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 7)
!62 = !{!63, !63, i64 0}
!63 = !{!"double", !10, i64 0}
!64 = !DILocation(line: 8, column: 41, scope: !61)
!65 = !DILocation(line: 8, column: 39, scope: !61)
!66 = !DILocation(line: 8, column: 55, scope: !61)
!67 = !DILocation(line: 8, column: 53, scope: !61)
!68 = !DILocation(line: 8, column: 76, scope: !61)
!69 = !DILocation(line: 8, column: 69, scope: !61)
!70 = !DILocation(line: 8, column: 67, scope: !61)
!71 = !DILocation(line: 8, column: 88, scope: !61)
!72 = !DILocation(line: 8, column: 81, scope: !61)
!73 = !DILocation(line: 8, column: 24, scope: !61, atomGroup: 10, atomRank: 2)
!74 = !DILocation(line: 8, column: 9, scope: !61)
!75 = !DILocation(line: 8, column: 17, scope: !61, atomGroup: 10, atomRank: 1)
!76 = !DILocation(line: 7, column: 25, scope: !61, atomGroup: 8, atomRank: 1)
!77 = !DILocation(line: 7, column: 7, scope: !36, atomGroup: 9, atomRank: 1)
!78 = distinct !{!78, !79, !80, !58, !59}
!79 = !DILocation(line: 7, column: 7, scope: !36)
!80 = !DILocation(line: 8, column: 95, scope: !36)
!81 = !DILocation(line: 0, scope: !39)
!82 = !DILocation(line: 0, scope: !41)
!83 = !DILocation(line: 10, column: 7, scope: !41, atomGroup: 34, atomRank: 1)
!84 = !DILocation(line: 5, column: 31, scope: !34, atomGroup: 26, atomRank: 2)
!85 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!86 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!87 = distinct !{!87, !88, !89, !58, !59}
!88 = !DILocation(line: 5, column: 3, scope: !30)
!89 = !DILocation(line: 12, column: 3, scope: !30)
!90 = !DILocation(line: 9, column: 33, scope: !42, atomGroup: 24, atomRank: 2)
!91 = !DILocation(line: 9, column: 23, scope: !42, atomGroup: 16, atomRank: 1)
!92 = !DILocation(line: 9, column: 5, scope: !39, atomGroup: 17, atomRank: 1)
!93 = distinct !{!93, !94, !95, !58, !59}
!94 = !DILocation(line: 9, column: 5, scope: !39)
!95 = !DILocation(line: 11, column: 25, scope: !39)
!96 = !DILocation(line: 11, column: 19, scope: !97)
!97 = distinct !DILexicalBlock(scope: !41, file: !1, line: 10, column: 7)
!98 = !DILocation(line: 11, column: 19, scope: !97, atomGroup: 21, atomRank: 2)
!99 = !DILocation(line: 11, column: 9, scope: !97)
!100 = !DILocation(line: 11, column: 17, scope: !97, atomGroup: 21, atomRank: 1)
!101 = !DILocation(line: 10, column: 35, scope: !97, atomGroup: 22, atomRank: 2)
!102 = !DILocation(line: 10, column: 25, scope: !97, atomGroup: 19, atomRank: 1)
!103 = !DILocation(line: 10, column: 7, scope: !41, atomGroup: 20, atomRank: 1)
!104 = distinct !{!104, !105, !106, !58, !59}
!105 = !DILocation(line: 10, column: 7, scope: !41)
!106 = !DILocation(line: 11, column: 25, scope: !41)
