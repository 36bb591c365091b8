; ModuleID = 'sum_used_twice.c'
source_filename = "sum_used_twice.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @sum_used_twice(i32 noundef %n, ptr noalias noundef readonly captures(none) %A, ptr noalias noundef readonly captures(none) %B, ptr noalias noundef writeonly captures(none) %C, ptr noalias noundef captures(none) %D) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !38)
    #dbg_value(ptr %A, !24, !DIExpression(), !38)
    #dbg_value(ptr %B, !25, !DIExpression(), !38)
    #dbg_value(ptr %C, !26, !DIExpression(), !38)
    #dbg_value(ptr %D, !27, !DIExpression(), !38)
  %0 = zext i32 %n to i64
    #dbg_value(i32 0, !28, !DIExpression(), !39)
  %cmp68 = icmp sgt i32 %n, 1, !dbg !40
  br i1 %cmp68, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !41

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add nsw i32 %n, -1
  %1 = zext nneg i32 %sub to i64, !dbg !41
  %wide.trip.count81 = zext nneg i32 %sub to i64, !dbg !42
  br label %for.cond5.preheader.lr.ph, !dbg !41

for.cond5.preheader.lr.ph:                        ; preds = %for.cond.cleanup3, %for.cond1.preheader.lr.ph
  %indvars.iv77 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %3, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv77, !28, !DIExpression(), !39)
    #dbg_value(i32 0, !30, !DIExpression(), !43)
  %2 = mul nuw nsw i64 %indvars.iv77, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %A, i64 %2
  %arrayidx16 = getelementptr inbounds nuw double, ptr %D, i64 %2
  %3 = add nuw nsw i64 %indvars.iv77, 1
  %4 = mul nuw nsw i64 %3, %0
  %arrayidx21 = getelementptr inbounds nuw double, ptr %D, i64 %4
  %arrayidx27 = getelementptr inbounds nuw double, ptr %C, i64 %2
  br label %for.cond5.preheader, !dbg !44

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !45

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv71 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next72, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv71, !30, !DIExpression(), !43)
    #dbg_value(i32 0, !36, !DIExpression(), !46)
    #dbg_value(double 0.000000e+00, !33, !DIExpression(), !47)
  %invariant.gep = getelementptr inbounds nuw double, ptr %B, i64 %indvars.iv71, !dbg !48
  br label %for.body8, !dbg !48

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7
    #dbg_value(i64 %3, !28, !DIExpression(), !39)
  %exitcond82.not = icmp eq i64 %3, %wide.trip.count81, !dbg !42
  br i1 %exitcond82.not, label %for.cond.cleanup, label %for.cond5.preheader.lr.ph, !dbg !49, !llvm.loop !50

for.cond.cleanup7:                                ; preds = %for.body8
  %add = fadd double %10, 1.000000e+00, !dbg !55
  %arrayidx18 = getelementptr inbounds nuw double, ptr %arrayidx16, i64 %indvars.iv71, !dbg !56
  store double %add, ptr %arrayidx18, align 8, !dbg !57, !tbaa !58
  %5 = sub nsw i64 %1, %indvars.iv71, !dbg !60
  %arrayidx25 = getelementptr inbounds double, ptr %arrayidx21, i64 %5, !dbg !61
  %6 = load double, ptr %arrayidx25, align 8, !dbg !61, !tbaa !58
  %mul = fmul double %10, %6, !dbg !62
  %arrayidx29 = getelementptr inbounds nuw double, ptr %arrayidx27, i64 %indvars.iv71, !dbg !63
  store double %mul, ptr %arrayidx29, align 8, !dbg !64, !tbaa !58
  %indvars.iv.next72 = add nuw nsw i64 %indvars.iv71, 1, !dbg !65
    #dbg_value(i64 %indvars.iv.next72, !30, !DIExpression(), !43)
  %exitcond76.not = icmp eq i64 %indvars.iv.next72, %0, !dbg !66
  br i1 %exitcond76.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !67, !llvm.loop !68

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv = phi i64 [ 0, %for.cond5.preheader ], [ %indvars.iv.next, %for.body8 ]
  %s.064 = phi double [ 0.000000e+00, %for.cond5.preheader ], [ %10, %for.body8 ]
    #dbg_value(i64 %indvars.iv, !36, !DIExpression(), !46)
    #dbg_value(double %s.064, !33, !DIExpression(), !47)
  %arrayidx10 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !71
  %7 = load double, ptr %arrayidx10, align 8, !dbg !71, !tbaa !58
  %8 = mul nuw nsw i64 %indvars.iv, %0, !dbg !73
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %8, !dbg !73
  %9 = load double, ptr %gep, align 8, !dbg !73, !tbaa !58
  %10 = tail call double @llvm.fmuladd.f64(double %7, double %9, double %s.064), !dbg !74
    #dbg_value(double %10, !33, !DIExpression(), !47)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !75
    #dbg_value(i64 %indvars.iv.next, !36, !DIExpression(), !46)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !76
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !77, !llvm.loop !78
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sum_used_twice.c", directory: ".", checksumkind: CSK_MD5, checksum: "0ff28c0f7687911a7f9f50b363a91234")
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
!12 = distinct !DISubprogram(name: "sum_used_twice", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !33, !36}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "A", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "B", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "C", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!27 = !DILocalVariable(name: "D", arg: 5, scope: !12, file: !1, line: 3, type: !16)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 4, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!30 = !DILocalVariable(name: "j", scope: !31, file: !1, line: 5, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 3)
!33 = !DILocalVariable(name: "s", scope: !34, file: !1, line: 6, type: !19)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 33)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!36 = !DILocalVariable(name: "k", scope: !37, file: !1, line: 7, type: !15)
!37 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 7)
!38 = !DILocation(line: 0, scope: !12)
!39 = !DILocation(line: 0, scope: !29)
!40 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 25, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 26, atomRank: 1)
!42 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!43 = !DILocation(line: 0, scope: !31)
!44 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 24, atomRank: 1)
!45 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 20, atomRank: 1)
!46 = !DILocation(line: 0, scope: !37)
!47 = !DILocation(line: 0, scope: !34)
!48 = !DILocation(line: 7, column: 7, scope: !37, atomGroup: 22, atomRank: 1)
!49 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 4, column: 3, scope: !29)
!52 = !DILocation(line: 11, column: 5, scope: !29)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 9, column: 19, scope: !34, atomGroup: 14, atomRank: 2)
!56 = !DILocation(line: 9, column: 7, scope: !34)
!57 = !DILocation(line: 9, column: 15, scope: !34, atomGroup: 14, atomRank: 1)
!58 = !{!59, !59, i64 0}
!59 = !{!"double", !10, i64 0}
!60 = !DILocation(line: 10, column: 36, scope: !34)
!61 = !DILocation(line: 10, column: 21, scope: !34)
!62 = !DILocation(line: 10, column: 19, scope: !34, atomGroup: 15, atomRank: 2)
!63 = !DILocation(line: 10, column: 7, scope: !34)
!64 = !DILocation(line: 10, column: 15, scope: !34, atomGroup: 15, atomRank: 1)
!65 = !DILocation(line: 5, column: 29, scope: !35, atomGroup: 16, atomRank: 2)
!66 = !DILocation(line: 5, column: 23, scope: !35, atomGroup: 5, atomRank: 1)
!67 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!68 = distinct !{!68, !69, !70, !53, !54}
!69 = !DILocation(line: 5, column: 5, scope: !31)
!70 = !DILocation(line: 11, column: 5, scope: !31)
!71 = !DILocation(line: 8, column: 14, scope: !72)
!72 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 7)
!73 = !DILocation(line: 8, column: 24, scope: !72)
!74 = !DILocation(line: 8, column: 11, scope: !72, atomGroup: 11, atomRank: 2)
!75 = !DILocation(line: 7, column: 31, scope: !72, atomGroup: 12, atomRank: 2)
!76 = !DILocation(line: 7, column: 25, scope: !72, atomGroup: 9, atomRank: 1)
!77 = !DILocation(line: 7, column: 7, scope: !37, atomGroup: 10, atomRank: 1)
!78 = distinct !{!78, !79, !80, !53, !54}
!79 = !DILocation(line: 7, column: 7, scope: !37)
!80 = !DILocation(line: 8, column: 30, scope: !37)
