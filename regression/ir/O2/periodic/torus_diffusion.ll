; ModuleID = 'torus_diffusion.c'
source_filename = "torus_diffusion.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @torus_diffusion(i32 noundef %steps, i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %U, ptr noalias noundef captures(none) %V) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !23, !DIExpression(), !42)
    #dbg_value(i32 %n, !24, !DIExpression(), !42)
    #dbg_value(i32 %m, !25, !DIExpression(), !42)
    #dbg_value(ptr %U, !26, !DIExpression(), !42)
    #dbg_value(ptr %V, !27, !DIExpression(), !42)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !28, !DIExpression(), !43)
  %cmp111 = icmp sgt i32 %steps, 0, !dbg !44
  br i1 %cmp111, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !45

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2105 = icmp sgt i32 %n, 0
  %cmp6103 = icmp sgt i32 %m, 0
  %sub = add i32 %n, -1
  %sub20 = add i32 %m, -1
  %1 = zext i32 %n to i64, !dbg !45
  br label %for.cond1.preheader, !dbg !45

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup43
  %t.0112 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc65, %for.cond.cleanup43 ]
    #dbg_value(i32 %t.0112, !28, !DIExpression(), !43)
    #dbg_value(i32 0, !30, !DIExpression(), !46)
  br i1 %cmp2105, label %for.cond5.preheader, label %for.cond.cleanup43, !dbg !47

for.cond.cleanup:                                 ; preds = %for.cond.cleanup43, %entry
  ret void, !dbg !48

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup7
  %indvars.iv115 = phi i64 [ %indvars.iv.next116.pre-phi, %for.cond.cleanup7 ], [ 0, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv115, !30, !DIExpression(), !46)
    #dbg_value(i32 0, !34, !DIExpression(), !49)
  br i1 %cmp6103, label %for.body8.lr.ph, label %for.cond5.preheader.for.cond.cleanup7_crit_edge, !dbg !50

for.cond5.preheader.for.cond.cleanup7_crit_edge:  ; preds = %for.cond5.preheader
  %.pre = add nuw nsw i64 %indvars.iv115, 1, !dbg !51
  br label %for.cond.cleanup7, !dbg !50

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %2 = trunc nuw nsw i64 %indvars.iv115 to i32
  %add = add i32 %sub, %2
  %rem = srem i32 %add, %n
  %idxprom = sext i32 %rem to i64
  %3 = mul nsw i64 %idxprom, %0
  %arrayidx = getelementptr inbounds double, ptr %U, i64 %3
  %4 = add nuw nsw i64 %indvars.iv115, 1
  %5 = icmp eq i64 %4, %1
  %6 = and i64 %4, 4294967295
  %idxprom13 = select i1 %5, i64 0, i64 %6
  %7 = mul nuw nsw i64 %idxprom13, %0
  %arrayidx14 = getelementptr inbounds nuw double, ptr %U, i64 %7
  %8 = mul nuw nsw i64 %indvars.iv115, %0
  %arrayidx19 = getelementptr inbounds nuw double, ptr %U, i64 %8
  %arrayidx34 = getelementptr inbounds nuw double, ptr %V, i64 %8
  br label %for.body8, !dbg !50

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader.for.cond.cleanup7_crit_edge
  %indvars.iv.next116.pre-phi = phi i64 [ %.pre, %for.cond5.preheader.for.cond.cleanup7_crit_edge ], [ %4, %for.body8 ], !dbg !51
    #dbg_value(i64 %indvars.iv.next116.pre-phi, !30, !DIExpression(), !46)
  %exitcond120.not = icmp eq i64 %indvars.iv.next116.pre-phi, %1, !dbg !52
  br i1 %exitcond120.not, label %for.cond46.preheader, label %for.cond5.preheader, !dbg !53, !llvm.loop !54

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %indvars.iv = phi i64 [ 0, %for.body8.lr.ph ], [ %indvars.iv.next, %for.body8 ]
    #dbg_value(i64 %indvars.iv, !34, !DIExpression(), !49)
  %arrayidx10 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !59
  %9 = load double, ptr %arrayidx10, align 8, !dbg !59, !tbaa !61
  %arrayidx16 = getelementptr inbounds nuw double, ptr %arrayidx14, i64 %indvars.iv, !dbg !63
  %10 = load double, ptr %arrayidx16, align 8, !dbg !63, !tbaa !61
  %add17 = fadd double %9, %10, !dbg !64
  %11 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !65
  %add21 = add i32 %sub20, %11, !dbg !65
  %rem22 = srem i32 %add21, %m, !dbg !66
  %idxprom23 = sext i32 %rem22 to i64, !dbg !67
  %arrayidx24 = getelementptr inbounds double, ptr %arrayidx19, i64 %idxprom23, !dbg !67
  %12 = load double, ptr %arrayidx24, align 8, !dbg !67, !tbaa !61
  %add25 = fadd double %add17, %12, !dbg !68
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !69
  %13 = icmp eq i64 %indvars.iv.next, %0, !dbg !70
  %14 = and i64 %indvars.iv.next, 4294967295, !dbg !71
  %idxprom30 = select i1 %13, i64 0, i64 %14, !dbg !70
  %arrayidx31 = getelementptr inbounds nuw double, ptr %arrayidx19, i64 %idxprom30, !dbg !71
  %15 = load double, ptr %arrayidx31, align 8, !dbg !71, !tbaa !61
  %add32 = fadd double %add25, %15, !dbg !72
  %mul = fmul double %add32, 2.500000e-01, !dbg !73
  %arrayidx36 = getelementptr inbounds nuw double, ptr %arrayidx34, i64 %indvars.iv, !dbg !74
  store double %mul, ptr %arrayidx36, align 8, !dbg !75, !tbaa !61
    #dbg_value(i64 %indvars.iv.next, !34, !DIExpression(), !49)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !76
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !77, !llvm.loop !78

for.cond46.preheader:                             ; preds = %for.cond.cleanup7, %for.cond.cleanup48
  %indvars.iv126 = phi i64 [ %indvars.iv.next127, %for.cond.cleanup48 ], [ 0, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv126, !37, !DIExpression(), !81)
    #dbg_value(i32 0, !39, !DIExpression(), !82)
  br i1 %cmp6103, label %for.body49.lr.ph, label %for.cond.cleanup48, !dbg !83

for.body49.lr.ph:                                 ; preds = %for.cond46.preheader
  %16 = mul nuw nsw i64 %indvars.iv126, %0
  %arrayidx51 = getelementptr inbounds nuw double, ptr %V, i64 %16
  %arrayidx55 = getelementptr inbounds nuw double, ptr %U, i64 %16
  br label %for.body49, !dbg !83

for.cond.cleanup43:                               ; preds = %for.cond.cleanup48, %for.cond1.preheader
  %inc65 = add nuw nsw i32 %t.0112, 1, !dbg !84
    #dbg_value(i32 %inc65, !28, !DIExpression(), !43)
  %exitcond131.not = icmp eq i32 %inc65, %steps, !dbg !85
  br i1 %exitcond131.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !86, !llvm.loop !87

for.cond.cleanup48:                               ; preds = %for.body49, %for.cond46.preheader
  %indvars.iv.next127 = add nuw nsw i64 %indvars.iv126, 1, !dbg !90
    #dbg_value(i64 %indvars.iv.next127, !37, !DIExpression(), !81)
  %exitcond130.not = icmp eq i64 %indvars.iv.next127, %1, !dbg !91
  br i1 %exitcond130.not, label %for.cond.cleanup43, label %for.cond46.preheader, !dbg !92, !llvm.loop !93

for.body49:                                       ; preds = %for.body49.lr.ph, %for.body49
  %indvars.iv121 = phi i64 [ 0, %for.body49.lr.ph ], [ %indvars.iv.next122, %for.body49 ]
    #dbg_value(i64 %indvars.iv121, !39, !DIExpression(), !82)
  %arrayidx53 = getelementptr inbounds nuw double, ptr %arrayidx51, i64 %indvars.iv121, !dbg !96
  %17 = load double, ptr %arrayidx53, align 8, !dbg !98, !tbaa !61
  %arrayidx57 = getelementptr inbounds nuw double, ptr %arrayidx55, i64 %indvars.iv121, !dbg !99
  store double %17, ptr %arrayidx57, align 8, !dbg !100, !tbaa !61
  %indvars.iv.next122 = add nuw nsw i64 %indvars.iv121, 1, !dbg !101
    #dbg_value(i64 %indvars.iv.next122, !39, !DIExpression(), !82)
  %exitcond125.not = icmp eq i64 %indvars.iv.next122, %0, !dbg !102
  br i1 %exitcond125.not, label %for.cond.cleanup48, label %for.body49, !dbg !103, !llvm.loop !104
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "torus_diffusion.c", directory: ".", checksumkind: CSK_MD5, checksum: "d7e9b2f64c4fff6433c93a623bb932be")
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
!12 = distinct !DISubprogram(name: "torus_diffusion", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !34, !37, !39}
!23 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "U", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "V", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "t", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 6, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 35)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocalVariable(name: "j", scope: !35, file: !1, line: 7, type: !15)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 7)
!36 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!37 = !DILocalVariable(name: "i", scope: !38, file: !1, line: 9, type: !15)
!38 = distinct !DILexicalBlock(scope: !32, file: !1, line: 9, column: 5)
!39 = !DILocalVariable(name: "j", scope: !40, file: !1, line: 10, type: !15)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 10, column: 7)
!41 = distinct !DILexicalBlock(scope: !38, file: !1, line: 9, column: 5)
!42 = !DILocation(line: 0, scope: !12)
!43 = !DILocation(line: 0, scope: !29)
!44 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 37, atomRank: 1)
!45 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 38, atomRank: 1)
!46 = !DILocation(line: 0, scope: !31)
!47 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 32, atomRank: 1)
!48 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 28, atomRank: 1)
!49 = !DILocation(line: 0, scope: !35)
!50 = !DILocation(line: 7, column: 7, scope: !35, atomGroup: 30, atomRank: 1)
!51 = !DILocation(line: 6, column: 29, scope: !36, atomGroup: 13, atomRank: 2)
!52 = !DILocation(line: 6, column: 23, scope: !36, atomGroup: 5, atomRank: 1)
!53 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!54 = distinct !{!54, !55, !56, !57, !58}
!55 = !DILocation(line: 6, column: 5, scope: !31)
!56 = !DILocation(line: 8, column: 112, scope: !31)
!57 = !{!"llvm.loop.mustprogress"}
!58 = !{!"llvm.loop.unroll.disable"}
!59 = !DILocation(line: 8, column: 27, scope: !60)
!60 = distinct !DILexicalBlock(scope: !35, file: !1, line: 7, column: 7)
!61 = !{!62, !62, i64 0}
!62 = !{!"double", !10, i64 0}
!63 = !DILocation(line: 8, column: 51, scope: !60)
!64 = !DILocation(line: 8, column: 49, scope: !60)
!65 = !DILocation(line: 8, column: 83, scope: !60)
!66 = !DILocation(line: 8, column: 88, scope: !60)
!67 = !DILocation(line: 8, column: 71, scope: !60)
!68 = !DILocation(line: 8, column: 69, scope: !60)
!69 = !DILocation(line: 8, column: 103, scope: !60)
!70 = !DILocation(line: 8, column: 108, scope: !60)
!71 = !DILocation(line: 8, column: 95, scope: !60)
!72 = !DILocation(line: 8, column: 93, scope: !60)
!73 = !DILocation(line: 8, column: 24, scope: !60, atomGroup: 10, atomRank: 2)
!74 = !DILocation(line: 8, column: 9, scope: !60)
!75 = !DILocation(line: 8, column: 17, scope: !60, atomGroup: 10, atomRank: 1)
!76 = !DILocation(line: 7, column: 25, scope: !60, atomGroup: 8, atomRank: 1)
!77 = !DILocation(line: 7, column: 7, scope: !35, atomGroup: 9, atomRank: 1)
!78 = distinct !{!78, !79, !80, !57, !58}
!79 = !DILocation(line: 7, column: 7, scope: !35)
!80 = !DILocation(line: 8, column: 112, scope: !35)
!81 = !DILocation(line: 0, scope: !38)
!82 = !DILocation(line: 0, scope: !40)
!83 = !DILocation(line: 10, column: 7, scope: !40, atomGroup: 34, atomRank: 1)
!84 = !DILocation(line: 5, column: 31, scope: !33, atomGroup: 26, atomRank: 2)
!85 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 2, atomRank: 1)
!86 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!87 = distinct !{!87, !88, !89, !57, !58}
!88 = !DILocation(line: 5, column: 3, scope: !29)
!89 = !DILocation(line: 12, column: 3, scope: !29)
!90 = !DILocation(line: 9, column: 29, scope: !41, atomGroup: 24, atomRank: 2)
!91 = !DILocation(line: 9, column: 23, scope: !41, atomGroup: 16, atomRank: 1)
!92 = !DILocation(line: 9, column: 5, scope: !38, atomGroup: 17, atomRank: 1)
!93 = distinct !{!93, !94, !95, !57, !58}
!94 = !DILocation(line: 9, column: 5, scope: !38)
!95 = !DILocation(line: 11, column: 25, scope: !38)
!96 = !DILocation(line: 11, column: 19, scope: !97)
!97 = distinct !DILexicalBlock(scope: !40, file: !1, line: 10, column: 7)
!98 = !DILocation(line: 11, column: 19, scope: !97, atomGroup: 21, atomRank: 2)
!99 = !DILocation(line: 11, column: 9, scope: !97)
!100 = !DILocation(line: 11, column: 17, scope: !97, atomGroup: 21, atomRank: 1)
!101 = !DILocation(line: 10, column: 31, scope: !97, atomGroup: 22, atomRank: 2)
!102 = !DILocation(line: 10, column: 25, scope: !97, atomGroup: 19, atomRank: 1)
!103 = !DILocation(line: 10, column: 7, scope: !40, atomGroup: 20, atomRank: 1)
!104 = distinct !{!104, !105, !106, !57, !58}
!105 = !DILocation(line: 10, column: 7, scope: !40)
!106 = !DILocation(line: 11, column: 25, scope: !40)
