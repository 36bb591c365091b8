; ModuleID = 'jacobi_volume.c'
source_filename = "jacobi_volume.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @jacobi_volume(i32 noundef %steps, i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef captures(none) %U, ptr noalias noundef captures(none) %V) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !24, !DIExpression(), !50)
    #dbg_value(i32 %n, !25, !DIExpression(), !50)
    #dbg_value(i32 %m, !26, !DIExpression(), !50)
    #dbg_value(i32 %p, !27, !DIExpression(), !50)
    #dbg_value(ptr %U, !28, !DIExpression(), !50)
    #dbg_value(ptr %V, !29, !DIExpression(), !50)
    #dbg_value(i32 0, !30, !DIExpression(), !51)
  %cmp171 = icmp sgt i32 %steps, 0, !dbg !52
  br i1 %cmp171, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !53

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp2163 = icmp sgt i32 %n, 2
  %sub6 = add i32 %m, -1
  %cmp7161 = icmp sgt i32 %m, 2
  %sub11 = add i32 %p, -1
  %cmp12159 = icmp sgt i32 %p, 2
  %wide.trip.count182 = zext nneg i32 %sub to i64
  %wide.trip.count177 = zext nneg i32 %sub6 to i64
  %wide.trip.count = zext nneg i32 %sub11 to i64
  %wide.trip.count197 = zext nneg i32 %sub to i64
  %wide.trip.count192 = zext nneg i32 %sub6 to i64
  %wide.trip.count187 = zext nneg i32 %sub11 to i64
  br label %for.cond1.preheader, !dbg !53

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup75
  %t.0172 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc111, %for.cond.cleanup75 ]
    #dbg_value(i32 %t.0172, !30, !DIExpression(), !51)
    #dbg_value(i32 1, !32, !DIExpression(), !54)
  br i1 %cmp2163, label %for.cond5.preheader, label %for.cond.cleanup75, !dbg !55

for.cond.cleanup:                                 ; preds = %for.cond.cleanup75, %entry
  ret void, !dbg !56

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvars.iv179 = phi i64 [ %indvars.iv.next180, %for.cond.cleanup8 ], [ 1, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv179, !32, !DIExpression(), !54)
    #dbg_value(i32 1, !36, !DIExpression(), !57)
  br i1 %cmp7161, label %for.cond10.preheader.lr.ph, label %for.cond.cleanup8, !dbg !58

for.cond10.preheader.lr.ph:                       ; preds = %for.cond5.preheader
  %0 = getelementptr [96 x [128 x double]], ptr %U, i64 %indvars.iv179
  %arrayidx = getelementptr i8, ptr %0, i64 -98304
  %arrayidx21 = getelementptr inbounds nuw i8, ptr %0, i64 98304
  %arrayidx60 = getelementptr inbounds nuw [96 x [128 x double]], ptr %V, i64 %indvars.iv179
  br label %for.cond10.preheader, !dbg !58

for.cond10.preheader:                             ; preds = %for.cond10.preheader.lr.ph, %for.cond.cleanup13
  %indvars.iv174 = phi i64 [ 1, %for.cond10.preheader.lr.ph ], [ %indvars.iv.next175, %for.cond.cleanup13 ]
    #dbg_value(i64 %indvars.iv174, !36, !DIExpression(), !57)
    #dbg_value(i32 1, !39, !DIExpression(), !59)
  br i1 %cmp12159, label %for.body14.lr.ph, label %for.cond.cleanup13, !dbg !60

for.body14.lr.ph:                                 ; preds = %for.cond10.preheader
  %arrayidx17 = getelementptr inbounds nuw [128 x double], ptr %arrayidx, i64 %indvars.iv174
  %arrayidx23 = getelementptr inbounds nuw [128 x double], ptr %arrayidx21, i64 %indvars.iv174
  %1 = getelementptr [128 x double], ptr %0, i64 %indvars.iv174
  %arrayidx31 = getelementptr i8, ptr %1, i64 -1024
  %arrayidx39 = getelementptr inbounds nuw i8, ptr %1, i64 1024
  %arrayidx62 = getelementptr inbounds nuw [128 x double], ptr %arrayidx60, i64 %indvars.iv174
  br label %for.body14, !dbg !60

for.cond.cleanup8:                                ; preds = %for.cond.cleanup13, %for.cond5.preheader
  %indvars.iv.next180 = add nuw nsw i64 %indvars.iv179, 1, !dbg !61
    #dbg_value(i64 %indvars.iv.next180, !32, !DIExpression(), !54)
  %exitcond183.not = icmp eq i64 %indvars.iv.next180, %wide.trip.count182, !dbg !62
  br i1 %exitcond183.not, label %for.cond78.preheader, label %for.cond5.preheader, !dbg !63, !llvm.loop !64

for.cond.cleanup13:                               ; preds = %for.body14, %for.cond10.preheader
  %indvars.iv.next175 = add nuw nsw i64 %indvars.iv174, 1, !dbg !69
    #dbg_value(i64 %indvars.iv.next175, !36, !DIExpression(), !57)
  %exitcond178.not = icmp eq i64 %indvars.iv.next175, %wide.trip.count177, !dbg !70
  br i1 %exitcond178.not, label %for.cond.cleanup8, label %for.cond10.preheader, !dbg !71, !llvm.loop !72

for.body14:                                       ; preds = %for.body14.lr.ph, %for.body14
  %indvars.iv = phi i64 [ 1, %for.body14.lr.ph ], [ %indvars.iv.next, %for.body14 ]
    #dbg_value(i64 %indvars.iv, !39, !DIExpression(), !59)
  %arrayidx19 = getelementptr inbounds nuw double, ptr %arrayidx17, i64 %indvars.iv, !dbg !75
  %2 = load double, ptr %arrayidx19, align 8, !dbg !75, !tbaa !77
  %arrayidx25 = getelementptr inbounds nuw double, ptr %arrayidx23, i64 %indvars.iv, !dbg !79
  %3 = load double, ptr %arrayidx25, align 8, !dbg !79, !tbaa !77
  %add26 = fadd double %2, %3, !dbg !80
  %arrayidx33 = getelementptr inbounds nuw double, ptr %arrayidx31, i64 %indvars.iv, !dbg !81
  %4 = load double, ptr %arrayidx33, align 8, !dbg !81, !tbaa !77
  %add34 = fadd double %add26, %4, !dbg !82
  %arrayidx41 = getelementptr inbounds nuw double, ptr %arrayidx39, i64 %indvars.iv, !dbg !83
  %5 = load double, ptr %arrayidx41, align 8, !dbg !83, !tbaa !77
  %add42 = fadd double %add34, %5, !dbg !84
  %6 = getelementptr double, ptr %1, i64 %indvars.iv, !dbg !85
  %arrayidx49 = getelementptr i8, ptr %6, i64 -8, !dbg !85
  %7 = load double, ptr %arrayidx49, align 8, !dbg !85, !tbaa !77
  %add50 = fadd double %add42, %7, !dbg !86
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !87
  %arrayidx57 = getelementptr inbounds nuw double, ptr %1, i64 %indvars.iv.next, !dbg !88
  %8 = load double, ptr %arrayidx57, align 8, !dbg !88, !tbaa !77
  %add58 = fadd double %add50, %8, !dbg !89
  %mul = fmul double %add58, 0x3FC5555555555555, !dbg !90
  %arrayidx64 = getelementptr inbounds nuw double, ptr %arrayidx62, i64 %indvars.iv, !dbg !91
  store double %mul, ptr %arrayidx64, align 8, !dbg !92, !tbaa !77
    #dbg_value(i64 %indvars.iv.next, !39, !DIExpression(), !59)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !93
  br i1 %exitcond.not, label %for.cond.cleanup13, label %for.body14, !dbg !94, !llvm.loop !95

for.cond78.preheader:                             ; preds = %for.cond.cleanup8, %for.cond.cleanup81
  %indvars.iv194 = phi i64 [ %indvars.iv.next195, %for.cond.cleanup81 ], [ 1, %for.cond.cleanup8 ]
    #dbg_value(i64 %indvars.iv194, !42, !DIExpression(), !98)
    #dbg_value(i32 1, !44, !DIExpression(), !99)
  br i1 %cmp7161, label %for.cond84.preheader.lr.ph, label %for.cond.cleanup81, !dbg !100

for.cond84.preheader.lr.ph:                       ; preds = %for.cond78.preheader
  %arrayidx90 = getelementptr inbounds nuw [96 x [128 x double]], ptr %V, i64 %indvars.iv194
  %arrayidx96 = getelementptr inbounds nuw [96 x [128 x double]], ptr %U, i64 %indvars.iv194
  br label %for.cond84.preheader, !dbg !100

for.cond.cleanup75:                               ; preds = %for.cond.cleanup81, %for.cond1.preheader
  %inc111 = add nuw nsw i32 %t.0172, 1, !dbg !101
    #dbg_value(i32 %inc111, !30, !DIExpression(), !51)
  %exitcond199.not = icmp eq i32 %inc111, %steps, !dbg !102
  br i1 %exitcond199.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !103, !llvm.loop !104

for.cond84.preheader:                             ; preds = %for.cond84.preheader.lr.ph, %for.cond.cleanup87
  %indvars.iv189 = phi i64 [ 1, %for.cond84.preheader.lr.ph ], [ %indvars.iv.next190, %for.cond.cleanup87 ]
    #dbg_value(i64 %indvars.iv189, !44, !DIExpression(), !99)
    #dbg_value(i32 1, !47, !DIExpression(), !107)
  br i1 %cmp12159, label %for.body88.lr.ph, label %for.cond.cleanup87, !dbg !108

for.body88.lr.ph:                                 ; preds = %for.cond84.preheader
  %arrayidx92 = getelementptr inbounds nuw [128 x double], ptr %arrayidx90, i64 %indvars.iv189
  %arrayidx98 = getelementptr inbounds nuw [128 x double], ptr %arrayidx96, i64 %indvars.iv189
  br label %for.body88, !dbg !108

for.cond.cleanup81:                               ; preds = %for.cond.cleanup87, %for.cond78.preheader
  %indvars.iv.next195 = add nuw nsw i64 %indvars.iv194, 1, !dbg !109
    #dbg_value(i64 %indvars.iv.next195, !42, !DIExpression(), !98)
  %exitcond198.not = icmp eq i64 %indvars.iv.next195, %wide.trip.count197, !dbg !110
  br i1 %exitcond198.not, label %for.cond.cleanup75, label %for.cond78.preheader, !dbg !111, !llvm.loop !112

for.cond.cleanup87:                               ; preds = %for.body88, %for.cond84.preheader
  %indvars.iv.next190 = add nuw nsw i64 %indvars.iv189, 1, !dbg !115
    #dbg_value(i64 %indvars.iv.next190, !44, !DIExpression(), !99)
  %exitcond193.not = icmp eq i64 %indvars.iv.next190, %wide.trip.count192, !dbg !116
  br i1 %exitcond193.not, label %for.cond.cleanup81, label %for.cond84.preheader, !dbg !117, !llvm.loop !118

for.body88:                                       ; preds = %for.body88.lr.ph, %for.body88
  %indvars.iv184 = phi i64 [ 1, %for.body88.lr.ph ], [ %indvars.iv.next185, %for.body88 ]
    #dbg_value(i64 %indvars.iv184, !47, !DIExpression(), !107)
  %arrayidx94 = getelementptr inbounds nuw double, ptr %arrayidx92, i64 %indvars.iv184, !dbg !121
  %9 = load double, ptr %arrayidx94, align 8, !dbg !123, !tbaa !77
  %arrayidx100 = getelementptr inbounds nuw double, ptr %arrayidx98, i64 %indvars.iv184, !dbg !124
  store double %9, ptr %arrayidx100, align 8, !dbg !125, !tbaa !77
  %indvars.iv.next185 = add nuw nsw i64 %indvars.iv184, 1, !dbg !126
    #dbg_value(i64 %indvars.iv.next185, !47, !DIExpression(), !107)
  %exitcond188.not = icmp eq i64 %indvars.iv.next185, %wide.trip.count187, !dbg !127
  br i1 %exitcond188.not, label %for.cond.cleanup87, label %for.body88, !dbg !128, !llvm.loop !129
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "jacobi_volume.c", directory: ".", checksumkind: CSK_MD5, checksum: "38377dffe39693c26211a3b6ac481c1a")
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
!12 = distinct !DISubprogram(name: "jacobi_volume", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !23, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 786432, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21, !22}
!21 = !DISubrange(count: 96)
!22 = !DISubrange(count: 128)
!23 = !{!24, !25, !26, !27, !28, !29, !30, !32, !36, !39, !42, !44, !47}
!24 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "p", arg: 4, scope: !12, file: !1, line: 4, type: !15)
!28 = !DILocalVariable(name: "U", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!29 = !DILocalVariable(name: "V", arg: 6, scope: !12, file: !1, line: 4, type: !16)
!30 = !DILocalVariable(name: "t", scope: !31, file: !1, line: 5, type: !15)
!31 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "i", scope: !33, file: !1, line: 6, type: !15)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 5)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 35)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 3)
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 7, type: !15)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 7, column: 7)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!39 = !DILocalVariable(name: "k", scope: !40, file: !1, line: 8, type: !15)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 8, column: 9)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 7)
!42 = !DILocalVariable(name: "i", scope: !43, file: !1, line: 10, type: !15)
!43 = distinct !DILexicalBlock(scope: !34, file: !1, line: 10, column: 5)
!44 = !DILocalVariable(name: "j", scope: !45, file: !1, line: 11, type: !15)
!45 = distinct !DILexicalBlock(scope: !46, file: !1, line: 11, column: 7)
!46 = distinct !DILexicalBlock(scope: !43, file: !1, line: 10, column: 5)
!47 = !DILocalVariable(name: "k", scope: !48, file: !1, line: 12, type: !15)
!48 = distinct !DILexicalBlock(scope: !49, file: !1, line: 12, column: 9)
!49 = distinct !DILexicalBlock(scope: !45, file: !1, line: 11, column: 7)
!50 = !DILocation(line: 0, scope: !12)
!51 = !DILocation(line: 0, scope: !31)
!52 = !DILocation(line: 5, column: 21, scope: !35, atomGroup: 51, atomRank: 1)
!53 = !DILocation(line: 5, column: 3, scope: !31, atomGroup: 52, atomRank: 1)
!54 = !DILocation(line: 0, scope: !33)
!55 = !DILocation(line: 6, column: 5, scope: !33, atomGroup: 44, atomRank: 1)
!56 = !DILocation(line: 15, column: 1, scope: !12, atomGroup: 38, atomRank: 1)
!57 = !DILocation(line: 0, scope: !37)
!58 = !DILocation(line: 7, column: 7, scope: !37, atomGroup: 42, atomRank: 1)
!59 = !DILocation(line: 0, scope: !40)
!60 = !DILocation(line: 8, column: 9, scope: !40, atomGroup: 40, atomRank: 1)
!61 = !DILocation(line: 6, column: 33, scope: !38, atomGroup: 18, atomRank: 2)
!62 = !DILocation(line: 6, column: 23, scope: !38, atomGroup: 5, atomRank: 1)
!63 = !DILocation(line: 6, column: 5, scope: !33, atomGroup: 6, atomRank: 1)
!64 = distinct !{!64, !65, !66, !67, !68}
!65 = !DILocation(line: 6, column: 5, scope: !33)
!66 = !DILocation(line: 9, column: 138, scope: !33)
!67 = !{!"llvm.loop.mustprogress"}
!68 = !{!"llvm.loop.unroll.disable"}
!69 = !DILocation(line: 7, column: 35, scope: !41, atomGroup: 16, atomRank: 2)
!70 = !DILocation(line: 7, column: 25, scope: !41, atomGroup: 8, atomRank: 1)
!71 = !DILocation(line: 7, column: 7, scope: !37, atomGroup: 9, atomRank: 1)
!72 = distinct !{!72, !73, !74, !67, !68}
!73 = !DILocation(line: 7, column: 7, scope: !37)
!74 = !DILocation(line: 9, column: 138, scope: !37)
!75 = !DILocation(line: 9, column: 25, scope: !76)
!76 = distinct !DILexicalBlock(scope: !40, file: !1, line: 8, column: 9)
!77 = !{!78, !78, i64 0}
!78 = !{!"double", !10, i64 0}
!79 = !DILocation(line: 9, column: 42, scope: !76)
!80 = !DILocation(line: 9, column: 40, scope: !76)
!81 = !DILocation(line: 9, column: 59, scope: !76)
!82 = !DILocation(line: 9, column: 57, scope: !76)
!83 = !DILocation(line: 9, column: 76, scope: !76)
!84 = !DILocation(line: 9, column: 74, scope: !76)
!85 = !DILocation(line: 9, column: 93, scope: !76)
!86 = !DILocation(line: 9, column: 91, scope: !76)
!87 = !DILocation(line: 9, column: 120, scope: !76)
!88 = !DILocation(line: 9, column: 110, scope: !76)
!89 = !DILocation(line: 9, column: 108, scope: !76)
!90 = !DILocation(line: 9, column: 126, scope: !76, atomGroup: 13, atomRank: 2)
!91 = !DILocation(line: 9, column: 11, scope: !76)
!92 = !DILocation(line: 9, column: 22, scope: !76, atomGroup: 13, atomRank: 1)
!93 = !DILocation(line: 8, column: 27, scope: !76, atomGroup: 11, atomRank: 1)
!94 = !DILocation(line: 8, column: 9, scope: !40, atomGroup: 12, atomRank: 1)
!95 = distinct !{!95, !96, !97, !67, !68}
!96 = !DILocation(line: 8, column: 9, scope: !40)
!97 = !DILocation(line: 9, column: 138, scope: !40)
!98 = !DILocation(line: 0, scope: !43)
!99 = !DILocation(line: 0, scope: !45)
!100 = !DILocation(line: 11, column: 7, scope: !45, atomGroup: 48, atomRank: 1)
!101 = !DILocation(line: 5, column: 31, scope: !35, atomGroup: 36, atomRank: 2)
!102 = !DILocation(line: 5, column: 21, scope: !35, atomGroup: 2, atomRank: 1)
!103 = !DILocation(line: 5, column: 3, scope: !31, atomGroup: 3, atomRank: 1)
!104 = distinct !{!104, !105, !106, !67, !68}
!105 = !DILocation(line: 5, column: 3, scope: !31)
!106 = !DILocation(line: 14, column: 3, scope: !31)
!107 = !DILocation(line: 0, scope: !48)
!108 = !DILocation(line: 12, column: 9, scope: !48, atomGroup: 46, atomRank: 1)
!109 = !DILocation(line: 10, column: 33, scope: !46, atomGroup: 34, atomRank: 2)
!110 = !DILocation(line: 10, column: 23, scope: !46, atomGroup: 21, atomRank: 1)
!111 = !DILocation(line: 10, column: 5, scope: !43, atomGroup: 22, atomRank: 1)
!112 = distinct !{!112, !113, !114, !67, !68}
!113 = !DILocation(line: 10, column: 5, scope: !43)
!114 = !DILocation(line: 13, column: 33, scope: !43)
!115 = !DILocation(line: 11, column: 35, scope: !49, atomGroup: 32, atomRank: 2)
!116 = !DILocation(line: 11, column: 25, scope: !49, atomGroup: 24, atomRank: 1)
!117 = !DILocation(line: 11, column: 7, scope: !45, atomGroup: 25, atomRank: 1)
!118 = distinct !{!118, !119, !120, !67, !68}
!119 = !DILocation(line: 11, column: 7, scope: !45)
!120 = !DILocation(line: 13, column: 33, scope: !45)
!121 = !DILocation(line: 13, column: 24, scope: !122)
!122 = distinct !DILexicalBlock(scope: !48, file: !1, line: 12, column: 9)
!123 = !DILocation(line: 13, column: 24, scope: !122, atomGroup: 29, atomRank: 2)
!124 = !DILocation(line: 13, column: 11, scope: !122)
!125 = !DILocation(line: 13, column: 22, scope: !122, atomGroup: 29, atomRank: 1)
!126 = !DILocation(line: 12, column: 37, scope: !122, atomGroup: 30, atomRank: 2)
!127 = !DILocation(line: 12, column: 27, scope: !122, atomGroup: 27, atomRank: 1)
!128 = !DILocation(line: 12, column: 9, scope: !48, atomGroup: 28, atomRank: 1)
!129 = distinct !{!129, !130, !131, !67, !68}
!130 = !DILocation(line: 12, column: 9, scope: !48)
!131 = !DILocation(line: 13, column: 33, scope: !48)
