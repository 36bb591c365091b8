; ModuleID = 'orthonormalise_rows.c'
source_filename = "orthonormalise_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @orthonormalise_rows(i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %V) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !45)
    #dbg_value(i32 %m, !24, !DIExpression(), !45)
    #dbg_value(ptr %V, !25, !DIExpression(), !45)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !26, !DIExpression(), !46)
  %cmp116 = icmp sgt i32 %n, 0, !dbg !47
  br i1 %cmp116, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !48

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2103 = icmp sgt i32 %m, 0
  %1 = zext nneg i32 %n to i64, !dbg !48
  %wide.trip.count145 = zext nneg i32 %n to i64, !dbg !49
  br label %for.cond1.preheader, !dbg !48

for.cond.loopexit:                                ; preds = %for.cond.cleanup48, %for.cond.cleanup14
    #dbg_value(i64 %indvars.iv.next143, !26, !DIExpression(), !46)
  %indvars.iv.next136 = add nuw nsw i64 %indvars.iv135, 1, !dbg !50
  %exitcond146.not = icmp eq i64 %indvars.iv.next143, %wide.trip.count145, !dbg !49
  br i1 %exitcond146.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !50, !llvm.loop !51

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.loopexit
  %indvars.iv142 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next143, %for.cond.loopexit ]
  %indvars.iv135 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next136, %for.cond.loopexit ]
    #dbg_value(i64 %indvars.iv142, !26, !DIExpression(), !46)
    #dbg_value(i32 0, !31, !DIExpression(), !56)
    #dbg_value(double 0.000000e+00, !28, !DIExpression(), !57)
  br i1 %cmp2103, label %for.body4.lr.ph, label %for.cond.cleanup14, !dbg !58

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv142, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %V, i64 %2
  br label %for.body4, !dbg !58

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void, !dbg !59

for.body15.lr.ph:                                 ; preds = %for.body4
  %3 = fadd double %7, 0x3D719799812DEA11, !dbg !60
  %4 = tail call double @llvm.sqrt.f64(double %3), !dbg !61
  %div148 = fdiv double 1.000000e+00, %4, !dbg !62
    #dbg_value(double %div148, !33, !DIExpression(), !57)
    #dbg_value(i32 0, !34, !DIExpression(), !63)
  %5 = mul nuw nsw i64 %indvars.iv142, %0
  %arrayidx17 = getelementptr inbounds nuw double, ptr %V, i64 %5
  br label %for.body15, !dbg !64

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %square.0104 = phi double [ 0.000000e+00, %for.body4.lr.ph ], [ %7, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !31, !DIExpression(), !56)
    #dbg_value(double %square.0104, !28, !DIExpression(), !57)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !65
  %6 = load double, ptr %arrayidx6, align 8, !dbg !65, !tbaa !67
  %7 = tail call double @llvm.fmuladd.f64(double %6, double %6, double %square.0104), !dbg !69
    #dbg_value(double %7, !28, !DIExpression(), !57)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !70
    #dbg_value(i64 %indvars.iv.next, !31, !DIExpression(), !56)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !71
  br i1 %exitcond.not, label %for.body15.lr.ph, label %for.body4, !dbg !72, !llvm.loop !73

for.cond.cleanup14:                               ; preds = %for.body15, %for.cond1.preheader
  %indvars.iv.next143 = add nuw nsw i64 %indvars.iv142, 1, !dbg !76
    #dbg_value(i64 %indvars.iv.next143, !36, !DIExpression(), !77)
  %cmp25114 = icmp samesign ult i64 %indvars.iv.next143, %1, !dbg !78
  br i1 %cmp25114, label %for.cond29.preheader.lr.ph, label %for.cond.loopexit, !dbg !79

for.cond29.preheader.lr.ph:                       ; preds = %for.cond.cleanup14
  %8 = mul nuw nsw i64 %indvars.iv142, %0
  %arrayidx38 = getelementptr inbounds nuw double, ptr %V, i64 %8
  br label %for.cond29.preheader, !dbg !79

for.body15:                                       ; preds = %for.body15.lr.ph, %for.body15
  %indvars.iv120 = phi i64 [ 0, %for.body15.lr.ph ], [ %indvars.iv.next121, %for.body15 ]
    #dbg_value(i64 %indvars.iv120, !34, !DIExpression(), !63)
  %arrayidx19 = getelementptr inbounds nuw double, ptr %arrayidx17, i64 %indvars.iv120, !dbg !80
  %9 = load double, ptr %arrayidx19, align 8, !dbg !82, !tbaa !67
  %mul = fmul double %div148, %9, !dbg !83
  store double %mul, ptr %arrayidx19, align 8, !dbg !84, !tbaa !67
  %indvars.iv.next121 = add nuw nsw i64 %indvars.iv120, 1, !dbg !85
    #dbg_value(i64 %indvars.iv.next121, !34, !DIExpression(), !63)
  %exitcond124.not = icmp eq i64 %indvars.iv.next121, %0, !dbg !86
  br i1 %exitcond124.not, label %for.cond.cleanup14, label %for.body15, !dbg !87, !llvm.loop !88

for.cond29.preheader:                             ; preds = %for.cond29.preheader.lr.ph, %for.cond.cleanup48
  %indvars.iv137 = phi i64 [ %indvars.iv135, %for.cond29.preheader.lr.ph ], [ %indvars.iv.next138, %for.cond.cleanup48 ]
    #dbg_value(i64 %indvars.iv137, !36, !DIExpression(), !77)
    #dbg_value(i32 0, !41, !DIExpression(), !91)
    #dbg_value(double 0.000000e+00, !38, !DIExpression(), !92)
  br i1 %cmp2103, label %for.body32.lr.ph, label %for.cond.cleanup48, !dbg !93

for.body32.lr.ph:                                 ; preds = %for.cond29.preheader
  %10 = mul nuw nsw i64 %indvars.iv137, %0
  %arrayidx34 = getelementptr inbounds nuw double, ptr %V, i64 %10
  br label %for.body32, !dbg !93

for.body49.lr.ph:                                 ; preds = %for.body32
    #dbg_value(i32 0, !43, !DIExpression(), !94)
  %11 = mul nuw nsw i64 %indvars.iv137, %0
  %arrayidx56 = getelementptr inbounds nuw double, ptr %V, i64 %11
  %neg = fneg double %14
  br label %for.body49, !dbg !95

for.body32:                                       ; preds = %for.body32.lr.ph, %for.body32
  %indvars.iv125 = phi i64 [ 0, %for.body32.lr.ph ], [ %indvars.iv.next126, %for.body32 ]
  %dot.0109 = phi double [ 0.000000e+00, %for.body32.lr.ph ], [ %14, %for.body32 ]
    #dbg_value(i64 %indvars.iv125, !41, !DIExpression(), !91)
    #dbg_value(double %dot.0109, !38, !DIExpression(), !92)
  %arrayidx36 = getelementptr inbounds nuw double, ptr %arrayidx34, i64 %indvars.iv125, !dbg !96
  %12 = load double, ptr %arrayidx36, align 8, !dbg !96, !tbaa !67
  %arrayidx40 = getelementptr inbounds nuw double, ptr %arrayidx38, i64 %indvars.iv125, !dbg !98
  %13 = load double, ptr %arrayidx40, align 8, !dbg !98, !tbaa !67
  %14 = tail call double @llvm.fmuladd.f64(double %12, double %13, double %dot.0109), !dbg !99
    #dbg_value(double %14, !38, !DIExpression(), !92)
  %indvars.iv.next126 = add nuw nsw i64 %indvars.iv125, 1, !dbg !100
    #dbg_value(i64 %indvars.iv.next126, !41, !DIExpression(), !91)
  %exitcond129.not = icmp eq i64 %indvars.iv.next126, %0, !dbg !101
  br i1 %exitcond129.not, label %for.body49.lr.ph, label %for.body32, !dbg !102, !llvm.loop !103

for.cond.cleanup48:                               ; preds = %for.body49, %for.cond29.preheader
  %indvars.iv.next138 = add nuw nsw i64 %indvars.iv137, 1, !dbg !106
    #dbg_value(i64 %indvars.iv.next138, !36, !DIExpression(), !77)
  %exitcond141.not = icmp eq i64 %indvars.iv.next138, %wide.trip.count145, !dbg !107
  br i1 %exitcond141.not, label %for.cond.loopexit, label %for.cond29.preheader, !dbg !108, !llvm.loop !109

for.body49:                                       ; preds = %for.body49.lr.ph, %for.body49
  %indvars.iv130 = phi i64 [ 0, %for.body49.lr.ph ], [ %indvars.iv.next131, %for.body49 ]
    #dbg_value(i64 %indvars.iv130, !43, !DIExpression(), !94)
  %arrayidx53 = getelementptr inbounds nuw double, ptr %arrayidx38, i64 %indvars.iv130, !dbg !112
  %15 = load double, ptr %arrayidx53, align 8, !dbg !112, !tbaa !67
  %arrayidx58 = getelementptr inbounds nuw double, ptr %arrayidx56, i64 %indvars.iv130, !dbg !114
  %16 = load double, ptr %arrayidx58, align 8, !dbg !115, !tbaa !67
  %17 = tail call double @llvm.fmuladd.f64(double %neg, double %15, double %16), !dbg !116
  store double %17, ptr %arrayidx58, align 8, !dbg !117, !tbaa !67
  %indvars.iv.next131 = add nuw nsw i64 %indvars.iv130, 1, !dbg !118
    #dbg_value(i64 %indvars.iv.next131, !43, !DIExpression(), !94)
  %exitcond134.not = icmp eq i64 %indvars.iv.next131, %0, !dbg !119
  br i1 %exitcond134.not, label %for.cond.cleanup48, label %for.body49, !dbg !120, !llvm.loop !121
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
!1 = !DIFile(filename: "orthonormalise_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "b04efe385d33f8dc803f9f4af20e0126")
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
!12 = distinct !DISubprogram(name: "orthonormalise_rows", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !28, !31, !33, !34, !36, !38, !41, !43}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 5, type: !15)
!25 = !DILocalVariable(name: "V", arg: 3, scope: !12, file: !1, line: 5, type: !16)
!26 = !DILocalVariable(name: "k", scope: !27, file: !1, line: 6, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!28 = !DILocalVariable(name: "square", scope: !29, file: !1, line: 7, type: !19)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 31)
!30 = distinct !DILexicalBlock(scope: !27, file: !1, line: 6, column: 3)
!31 = !DILocalVariable(name: "j", scope: !32, file: !1, line: 8, type: !15)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 8, column: 5)
!33 = !DILocalVariable(name: "scale", scope: !29, file: !1, line: 10, type: !19)
!34 = !DILocalVariable(name: "j", scope: !35, file: !1, line: 11, type: !15)
!35 = distinct !DILexicalBlock(scope: !29, file: !1, line: 11, column: 5)
!36 = !DILocalVariable(name: "i", scope: !37, file: !1, line: 13, type: !15)
!37 = distinct !DILexicalBlock(scope: !29, file: !1, line: 13, column: 5)
!38 = !DILocalVariable(name: "dot", scope: !39, file: !1, line: 14, type: !19)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 13, column: 37)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 13, column: 5)
!41 = !DILocalVariable(name: "j", scope: !42, file: !1, line: 15, type: !15)
!42 = distinct !DILexicalBlock(scope: !39, file: !1, line: 15, column: 7)
!43 = !DILocalVariable(name: "j", scope: !44, file: !1, line: 17, type: !15)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 17, column: 7)
!45 = !DILocation(line: 0, scope: !12)
!46 = !DILocation(line: 0, scope: !27)
!47 = !DILocation(line: 6, column: 21, scope: !30, atomGroup: 49, atomRank: 1)
!48 = !DILocation(line: 6, column: 3, scope: !27, atomGroup: 50, atomRank: 1)
!49 = !DILocation(line: 6, column: 21, scope: !30, atomGroup: 2, atomRank: 1)
!50 = !DILocation(line: 6, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!51 = distinct !{!51, !52, !53, !54, !55}
!52 = !DILocation(line: 6, column: 3, scope: !27)
!53 = !DILocation(line: 20, column: 3, scope: !27)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !{!"llvm.loop.unroll.disable"}
!56 = !DILocation(line: 0, scope: !32)
!57 = !DILocation(line: 0, scope: !29)
!58 = !DILocation(line: 8, column: 5, scope: !32, atomGroup: 40, atomRank: 1)
!59 = !DILocation(line: 21, column: 1, scope: !12, atomGroup: 38, atomRank: 1)
!60 = !DILocation(line: 10, column: 38, scope: !29)
!61 = !DILocation(line: 10, column: 26, scope: !29)
!62 = !DILocation(line: 10, column: 24, scope: !29, atomGroup: 51, atomRank: 2)
!63 = !DILocation(line: 0, scope: !35)
!64 = !DILocation(line: 11, column: 5, scope: !35, atomGroup: 42, atomRank: 1)
!65 = !DILocation(line: 9, column: 17, scope: !66)
!66 = distinct !DILexicalBlock(scope: !32, file: !1, line: 8, column: 5)
!67 = !{!68, !68, i64 0}
!68 = !{!"double", !10, i64 0}
!69 = !DILocation(line: 9, column: 14, scope: !66, atomGroup: 8, atomRank: 2)
!70 = !DILocation(line: 8, column: 29, scope: !66, atomGroup: 9, atomRank: 2)
!71 = !DILocation(line: 8, column: 23, scope: !66, atomGroup: 6, atomRank: 1)
!72 = !DILocation(line: 8, column: 5, scope: !32, atomGroup: 7, atomRank: 1)
!73 = distinct !{!73, !74, !75, !54, !55}
!74 = !DILocation(line: 8, column: 5, scope: !32)
!75 = !DILocation(line: 9, column: 33, scope: !32)
!76 = !DILocation(line: 13, column: 20, scope: !37, atomGroup: 18, atomRank: 2)
!77 = !DILocation(line: 0, scope: !37)
!78 = !DILocation(line: 13, column: 27, scope: !40, atomGroup: 47, atomRank: 1)
!79 = !DILocation(line: 13, column: 5, scope: !37, atomGroup: 48, atomRank: 1)
!80 = !DILocation(line: 12, column: 7, scope: !81)
!81 = distinct !DILexicalBlock(scope: !35, file: !1, line: 11, column: 5)
!82 = !DILocation(line: 12, column: 15, scope: !81)
!83 = !DILocation(line: 12, column: 15, scope: !81, atomGroup: 15, atomRank: 2)
!84 = !DILocation(line: 12, column: 15, scope: !81, atomGroup: 15, atomRank: 1)
!85 = !DILocation(line: 11, column: 29, scope: !81, atomGroup: 16, atomRank: 2)
!86 = !DILocation(line: 11, column: 23, scope: !81, atomGroup: 13, atomRank: 1)
!87 = !DILocation(line: 11, column: 5, scope: !35, atomGroup: 14, atomRank: 1)
!88 = distinct !{!88, !89, !90, !54, !55}
!89 = !DILocation(line: 11, column: 5, scope: !35)
!90 = !DILocation(line: 12, column: 18, scope: !35)
!91 = !DILocation(line: 0, scope: !42)
!92 = !DILocation(line: 0, scope: !39)
!93 = !DILocation(line: 15, column: 7, scope: !42, atomGroup: 44, atomRank: 1)
!94 = !DILocation(line: 0, scope: !44)
!95 = !DILocation(line: 17, column: 7, scope: !44, atomGroup: 46, atomRank: 1)
!96 = !DILocation(line: 16, column: 16, scope: !97)
!97 = distinct !DILexicalBlock(scope: !42, file: !1, line: 15, column: 7)
!98 = !DILocation(line: 16, column: 26, scope: !97)
!99 = !DILocation(line: 16, column: 13, scope: !97, atomGroup: 25, atomRank: 2)
!100 = !DILocation(line: 15, column: 31, scope: !97, atomGroup: 26, atomRank: 2)
!101 = !DILocation(line: 15, column: 25, scope: !97, atomGroup: 23, atomRank: 1)
!102 = !DILocation(line: 15, column: 7, scope: !42, atomGroup: 24, atomRank: 1)
!103 = distinct !{!103, !104, !105, !54, !55}
!104 = !DILocation(line: 15, column: 7, scope: !42)
!105 = !DILocation(line: 16, column: 32, scope: !42)
!106 = !DILocation(line: 13, column: 33, scope: !40, atomGroup: 34, atomRank: 2)
!107 = !DILocation(line: 13, column: 27, scope: !40, atomGroup: 19, atomRank: 1)
!108 = !DILocation(line: 13, column: 5, scope: !37, atomGroup: 20, atomRank: 1)
!109 = distinct !{!109, !110, !111, !54, !55}
!110 = !DILocation(line: 13, column: 5, scope: !37)
!111 = !DILocation(line: 19, column: 5, scope: !37)
!112 = !DILocation(line: 18, column: 26, scope: !113)
!113 = distinct !DILexicalBlock(scope: !44, file: !1, line: 17, column: 7)
!114 = !DILocation(line: 18, column: 9, scope: !113)
!115 = !DILocation(line: 18, column: 17, scope: !113)
!116 = !DILocation(line: 18, column: 17, scope: !113, atomGroup: 31, atomRank: 2)
!117 = !DILocation(line: 18, column: 17, scope: !113, atomGroup: 31, atomRank: 1)
!118 = !DILocation(line: 17, column: 31, scope: !113, atomGroup: 32, atomRank: 2)
!119 = !DILocation(line: 17, column: 25, scope: !113, atomGroup: 29, atomRank: 1)
!120 = !DILocation(line: 17, column: 7, scope: !44, atomGroup: 30, atomRank: 1)
!121 = distinct !{!121, !122, !123, !54, !55}
!122 = !DILocation(line: 17, column: 7, scope: !44)
!123 = !DILocation(line: 18, column: 32, scope: !44)
