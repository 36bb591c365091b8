; ModuleID = 'softmax_rows.c'
source_filename = "softmax_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @softmax_rows(i32 noundef %passes, i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %X) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %passes, !23, !DIExpression(), !45)
    #dbg_value(i32 %n, !24, !DIExpression(), !45)
    #dbg_value(i32 %m, !25, !DIExpression(), !45)
    #dbg_value(ptr %X, !26, !DIExpression(), !45)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !27, !DIExpression(), !46)
  %cmp84 = icmp sgt i32 %passes, 0, !dbg !47
  br i1 %cmp84, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !48

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp282 = icmp sgt i32 %n, 0
  %cmp773 = icmp sgt i32 %m, 1
  %cmp1676 = icmp sgt i32 %m, 0
  %wide.trip.count100 = zext nneg i32 %n to i64
  br label %for.cond1.preheader, !dbg !48

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %t.085 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc46, %for.cond.cleanup3 ]
    #dbg_value(i32 %t.085, !27, !DIExpression(), !46)
    #dbg_value(i32 0, !29, !DIExpression(), !49)
  br i1 %cmp282, label %for.body4, label %for.cond.cleanup3, !dbg !50

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !51

for.cond.cleanup3:                                ; preds = %for.cond.cleanup33, %for.cond1.preheader
  %inc46 = add nuw nsw i32 %t.085, 1, !dbg !52
    #dbg_value(i32 %inc46, !27, !DIExpression(), !46)
  %exitcond102.not = icmp eq i32 %inc46, %passes, !dbg !53
  br i1 %exitcond102.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !54, !llvm.loop !55

for.body4:                                        ; preds = %for.cond1.preheader, %for.cond.cleanup33
  %indvars.iv97 = phi i64 [ %indvars.iv.next98, %for.cond.cleanup33 ], [ 0, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv97, !29, !DIExpression(), !49)
  %1 = mul nuw nsw i64 %indvars.iv97, %0, !dbg !60
  %arrayidx = getelementptr inbounds nuw double, ptr %X, i64 %1, !dbg !60
  %2 = load double, ptr %arrayidx, align 8, !dbg !61, !tbaa !62
    #dbg_value(double %2, !32, !DIExpression(), !64)
    #dbg_value(i32 1, !35, !DIExpression(), !65)
  br i1 %cmp773, label %for.body9, label %for.cond15.preheader, !dbg !66

for.cond15.preheader:                             ; preds = %for.body4
    #dbg_value(i32 0, !38, !DIExpression(), !67)
    #dbg_value(double 0.000000e+00, !37, !DIExpression(), !64)
  br i1 %cmp1676, label %for.body18.preheader, label %for.cond.cleanup33, !dbg !68

for.body18.preheader:                             ; preds = %for.body9, %for.cond15.preheader
  %top.0.lcssa104 = phi double [ %2, %for.cond15.preheader ], [ %4, %for.body9 ]
  br label %for.body18, !dbg !69

for.body9:                                        ; preds = %for.body4, %for.body9
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body9 ], [ 1, %for.body4 ]
  %top.074 = phi double [ %4, %for.body9 ], [ %2, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !65)
    #dbg_value(double %top.074, !32, !DIExpression(), !64)
  %arrayidx13 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !70
  %3 = load double, ptr %arrayidx13, align 8, !dbg !70, !tbaa !62
  %4 = tail call double @llvm.maxnum.f64(double %top.074, double %3), !dbg !72
    #dbg_value(double %4, !32, !DIExpression(), !64)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !73
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !65)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !74
  br i1 %exitcond.not, label %for.body18.preheader, label %for.body9, !dbg !75, !llvm.loop !76

for.body18:                                       ; preds = %for.body18.preheader, %for.body18
  %indvars.iv87 = phi i64 [ 0, %for.body18.preheader ], [ %indvars.iv.next88, %for.body18 ]
  %total.077 = phi double [ 0.000000e+00, %for.body18.preheader ], [ %add, %for.body18 ]
    #dbg_value(i64 %indvars.iv87, !38, !DIExpression(), !67)
    #dbg_value(double %total.077, !37, !DIExpression(), !64)
  %arrayidx22 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv87, !dbg !79
  %5 = load double, ptr %arrayidx22, align 8, !dbg !79, !tbaa !62
  %sub = fsub double %5, %top.0.lcssa104, !dbg !80
  %6 = tail call double @llvm.exp.f64(double %sub), !dbg !81
    #dbg_value(double %6, !40, !DIExpression(), !82)
  store double %6, ptr %arrayidx22, align 8, !dbg !83, !tbaa !62
  %add = fadd double %total.077, %6, !dbg !84
    #dbg_value(double %add, !37, !DIExpression(), !64)
  %indvars.iv.next88 = add nuw nsw i64 %indvars.iv87, 1, !dbg !85
    #dbg_value(i64 %indvars.iv.next88, !38, !DIExpression(), !67)
  %exitcond91.not = icmp eq i64 %indvars.iv.next88, %0, !dbg !86
  br i1 %exitcond91.not, label %for.body34, label %for.body18, !dbg !87, !llvm.loop !88

for.cond.cleanup33:                               ; preds = %for.body34, %for.cond15.preheader
  %indvars.iv.next98 = add nuw nsw i64 %indvars.iv97, 1, !dbg !90
    #dbg_value(i64 %indvars.iv.next98, !29, !DIExpression(), !49)
  %exitcond101.not = icmp eq i64 %indvars.iv.next98, %wide.trip.count100, !dbg !91
  br i1 %exitcond101.not, label %for.cond.cleanup3, label %for.body4, !dbg !92, !llvm.loop !93

for.body34:                                       ; preds = %for.body18, %for.body34
  %indvars.iv92 = phi i64 [ %indvars.iv.next93, %for.body34 ], [ 0, %for.body18 ]
    #dbg_value(i64 %indvars.iv92, !43, !DIExpression(), !96)
  %arrayidx38 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv92, !dbg !97
  %7 = load double, ptr %arrayidx38, align 8, !dbg !99, !tbaa !62
  %div = fdiv double %7, %add, !dbg !100
  store double %div, ptr %arrayidx38, align 8, !dbg !101, !tbaa !62
  %indvars.iv.next93 = add nuw nsw i64 %indvars.iv92, 1, !dbg !102
    #dbg_value(i64 %indvars.iv.next93, !43, !DIExpression(), !96)
  %exitcond96.not = icmp eq i64 %indvars.iv.next93, %0, !dbg !103
  br i1 %exitcond96.not, label %for.cond.cleanup33, label %for.body34, !dbg !104, !llvm.loop !105
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp.f64(double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "softmax_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "e41839a276506ca3f247db5f4044a0c2")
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
!12 = distinct !DISubprogram(name: "softmax_rows", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !29, !32, !35, !37, !38, !40, !43}
!23 = !DILocalVariable(name: "passes", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 5, type: !15)
!25 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 5, type: !15)
!26 = !DILocalVariable(name: "X", arg: 4, scope: !12, file: !1, line: 5, type: !16)
!27 = !DILocalVariable(name: "t", scope: !28, file: !1, line: 6, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 7, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 7, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 6, column: 3)
!32 = !DILocalVariable(name: "top", scope: !33, file: !1, line: 8, type: !19)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 33)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 7, column: 5)
!35 = !DILocalVariable(name: "j", scope: !36, file: !1, line: 9, type: !15)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 9, column: 7)
!37 = !DILocalVariable(name: "total", scope: !33, file: !1, line: 11, type: !19)
!38 = !DILocalVariable(name: "j", scope: !39, file: !1, line: 12, type: !15)
!39 = distinct !DILexicalBlock(scope: !33, file: !1, line: 12, column: 7)
!40 = !DILocalVariable(name: "e", scope: !41, file: !1, line: 13, type: !19)
!41 = distinct !DILexicalBlock(scope: !42, file: !1, line: 12, column: 35)
!42 = distinct !DILexicalBlock(scope: !39, file: !1, line: 12, column: 7)
!43 = !DILocalVariable(name: "j", scope: !44, file: !1, line: 17, type: !15)
!44 = distinct !DILexicalBlock(scope: !33, file: !1, line: 17, column: 7)
!45 = !DILocation(line: 0, scope: !12)
!46 = !DILocation(line: 0, scope: !28)
!47 = !DILocation(line: 6, column: 21, scope: !31, atomGroup: 42, atomRank: 1)
!48 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 43, atomRank: 1)
!49 = !DILocation(line: 0, scope: !30)
!50 = !DILocation(line: 7, column: 5, scope: !30, atomGroup: 41, atomRank: 1)
!51 = !DILocation(line: 20, column: 1, scope: !12, atomGroup: 33, atomRank: 1)
!52 = !DILocation(line: 6, column: 32, scope: !31, atomGroup: 31, atomRank: 2)
!53 = !DILocation(line: 6, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!54 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!55 = distinct !{!55, !56, !57, !58, !59}
!56 = !DILocation(line: 6, column: 3, scope: !28)
!57 = !DILocation(line: 19, column: 5, scope: !28)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !{!"llvm.loop.unroll.disable"}
!60 = !DILocation(line: 8, column: 20, scope: !33)
!61 = !DILocation(line: 8, column: 20, scope: !33, atomGroup: 7, atomRank: 2)
!62 = !{!63, !63, i64 0}
!63 = !{!"double", !10, i64 0}
!64 = !DILocation(line: 0, scope: !33)
!65 = !DILocation(line: 0, scope: !36)
!66 = !DILocation(line: 9, column: 7, scope: !36, atomGroup: 35, atomRank: 1)
!67 = !DILocation(line: 0, scope: !39)
!68 = !DILocation(line: 12, column: 7, scope: !39, atomGroup: 37, atomRank: 1)
!69 = !DILocation(line: 12, column: 7, scope: !39)
!70 = !DILocation(line: 10, column: 25, scope: !71)
!71 = distinct !DILexicalBlock(scope: !36, file: !1, line: 9, column: 7)
!72 = !DILocation(line: 10, column: 15, scope: !71, atomGroup: 11, atomRank: 2)
!73 = !DILocation(line: 9, column: 31, scope: !71, atomGroup: 12, atomRank: 2)
!74 = !DILocation(line: 9, column: 25, scope: !71, atomGroup: 9, atomRank: 1)
!75 = !DILocation(line: 9, column: 7, scope: !36, atomGroup: 10, atomRank: 1)
!76 = distinct !{!76, !77, !78, !58, !59}
!77 = !DILocation(line: 9, column: 7, scope: !36)
!78 = !DILocation(line: 10, column: 32, scope: !36)
!79 = !DILocation(line: 13, column: 24, scope: !41)
!80 = !DILocation(line: 13, column: 32, scope: !41)
!81 = !DILocation(line: 13, column: 20, scope: !41, atomGroup: 18, atomRank: 2)
!82 = !DILocation(line: 0, scope: !41)
!83 = !DILocation(line: 14, column: 17, scope: !41, atomGroup: 19, atomRank: 1)
!84 = !DILocation(line: 15, column: 15, scope: !41, atomGroup: 20, atomRank: 2)
!85 = !DILocation(line: 12, column: 31, scope: !42, atomGroup: 21, atomRank: 2)
!86 = !DILocation(line: 12, column: 25, scope: !42, atomGroup: 16, atomRank: 1)
!87 = !DILocation(line: 12, column: 7, scope: !39, atomGroup: 17, atomRank: 1)
!88 = distinct !{!88, !69, !89, !58, !59}
!89 = !DILocation(line: 16, column: 7, scope: !39)
!90 = !DILocation(line: 7, column: 29, scope: !34, atomGroup: 29, atomRank: 2)
!91 = !DILocation(line: 7, column: 23, scope: !34, atomGroup: 5, atomRank: 1)
!92 = !DILocation(line: 7, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!93 = distinct !{!93, !94, !95, !58, !59}
!94 = !DILocation(line: 7, column: 5, scope: !30)
!95 = !DILocation(line: 19, column: 5, scope: !30)
!96 = !DILocation(line: 0, scope: !44)
!97 = !DILocation(line: 18, column: 9, scope: !98)
!98 = distinct !DILexicalBlock(scope: !44, file: !1, line: 17, column: 7)
!99 = !DILocation(line: 18, column: 17, scope: !98)
!100 = !DILocation(line: 18, column: 17, scope: !98, atomGroup: 26, atomRank: 2)
!101 = !DILocation(line: 18, column: 17, scope: !98, atomGroup: 26, atomRank: 1)
!102 = !DILocation(line: 17, column: 31, scope: !98, atomGroup: 27, atomRank: 2)
!103 = !DILocation(line: 17, column: 25, scope: !98, atomGroup: 24, atomRank: 1)
!104 = !DILocation(line: 17, column: 7, scope: !44, atomGroup: 25, atomRank: 1)
!105 = distinct !{!105, !106, !107, !58, !59}
!106 = !DILocation(line: 17, column: 7, scope: !44)
!107 = !DILocation(line: 18, column: 20, scope: !44)
