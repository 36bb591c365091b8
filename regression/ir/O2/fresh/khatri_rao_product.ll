; ModuleID = 'khatri_rao_product.c'
source_filename = "khatri_rao_product.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @khatri_rao_product(i32 noundef %n, i32 noundef %m, i32 noundef %p, i32 noundef %rank, ptr noalias noundef readonly captures(none) %T, ptr noalias noundef readonly captures(none) %B, ptr noalias noundef readonly captures(none) %C, ptr noalias noundef captures(none) %A) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !27, !DIExpression(), !46)
    #dbg_value(i32 %m, !28, !DIExpression(), !46)
    #dbg_value(i32 %p, !29, !DIExpression(), !46)
    #dbg_value(i32 %rank, !30, !DIExpression(), !46)
    #dbg_value(ptr %T, !31, !DIExpression(), !46)
    #dbg_value(ptr %B, !32, !DIExpression(), !46)
    #dbg_value(ptr %C, !33, !DIExpression(), !46)
    #dbg_value(ptr %A, !34, !DIExpression(), !46)
  %0 = zext i32 %p to i64
  %1 = zext i32 %rank to i64
    #dbg_value(i32 0, !35, !DIExpression(), !47)
  %cmp69 = icmp sgt i32 %n, 0, !dbg !48
  br i1 %cmp69, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !49

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %2 = zext i32 %m to i64
  %cmp267 = icmp sgt i32 %rank, 0
  %cmp663 = icmp sgt i32 %m, 0
  %cmp1061 = icmp sgt i32 %p, 0
  %3 = mul nuw i64 %0, %2
  %wide.trip.count85 = zext nneg i32 %n to i64, !dbg !50
  br label %for.cond1.preheader, !dbg !49

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv82 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next83, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv82, !35, !DIExpression(), !47)
    #dbg_value(i32 0, !37, !DIExpression(), !51)
  br i1 %cmp267, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !52

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %4 = mul nsw i64 %3, %indvars.iv82
  %arrayidx = getelementptr inbounds double, ptr %T, i64 %4
  %5 = mul nuw nsw i64 %indvars.iv82, %1
  %arrayidx27 = getelementptr inbounds nuw double, ptr %A, i64 %5
  br label %for.cond5.preheader, !dbg !52

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !53

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv77 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next78, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv77, !37, !DIExpression(), !51)
    #dbg_value(i32 0, !40, !DIExpression(), !54)
  br i1 %cmp663, label %for.cond9.preheader.lr.ph, label %for.cond.cleanup7, !dbg !55

for.cond9.preheader.lr.ph:                        ; preds = %for.cond5.preheader
  %invariant.gep65 = getelementptr inbounds nuw double, ptr %B, i64 %indvars.iv77, !dbg !55
  %invariant.gep = getelementptr inbounds nuw double, ptr %C, i64 %indvars.iv77
  %arrayidx29 = getelementptr inbounds nuw double, ptr %arrayidx27, i64 %indvars.iv77
  br label %for.cond9.preheader, !dbg !55

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next83 = add nuw nsw i64 %indvars.iv82, 1, !dbg !56
    #dbg_value(i64 %indvars.iv.next83, !35, !DIExpression(), !47)
  %exitcond86.not = icmp eq i64 %indvars.iv.next83, %wide.trip.count85, !dbg !50
  br i1 %exitcond86.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !57, !llvm.loop !58

for.cond9.preheader:                              ; preds = %for.cond9.preheader.lr.ph, %for.cond.cleanup11
  %indvars.iv72 = phi i64 [ 0, %for.cond9.preheader.lr.ph ], [ %indvars.iv.next73, %for.cond.cleanup11 ]
    #dbg_value(i64 %indvars.iv72, !40, !DIExpression(), !54)
    #dbg_value(i32 0, !43, !DIExpression(), !63)
  br i1 %cmp1061, label %for.body12.lr.ph, label %for.cond.cleanup11, !dbg !64

for.body12.lr.ph:                                 ; preds = %for.cond9.preheader
  %6 = mul nuw nsw i64 %indvars.iv72, %0
  %arrayidx14 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %6
  %7 = mul nuw nsw i64 %indvars.iv72, %1
  %gep66 = getelementptr inbounds nuw double, ptr %invariant.gep65, i64 %7
  %8 = load double, ptr %gep66, align 8, !tbaa !65
  %arrayidx29.promoted = load double, ptr %arrayidx29, align 8, !tbaa !65
  br label %for.body12, !dbg !64

for.cond.cleanup7:                                ; preds = %for.cond.cleanup11, %for.cond5.preheader
  %indvars.iv.next78 = add nuw nsw i64 %indvars.iv77, 1, !dbg !67
    #dbg_value(i64 %indvars.iv.next78, !37, !DIExpression(), !51)
  %exitcond81.not = icmp eq i64 %indvars.iv.next78, %1, !dbg !68
  br i1 %exitcond81.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !69, !llvm.loop !70

for.cond9.for.cond.cleanup11_crit_edge:           ; preds = %for.body12
  store double %13, ptr %arrayidx29, align 8, !dbg !73, !tbaa !65
  br label %for.cond.cleanup11, !dbg !75

for.cond.cleanup11:                               ; preds = %for.cond9.for.cond.cleanup11_crit_edge, %for.cond9.preheader
  %indvars.iv.next73 = add nuw nsw i64 %indvars.iv72, 1, !dbg !76
    #dbg_value(i64 %indvars.iv.next73, !40, !DIExpression(), !54)
  %exitcond76.not = icmp eq i64 %indvars.iv.next73, %2, !dbg !77
  br i1 %exitcond76.not, label %for.cond.cleanup7, label %for.cond9.preheader, !dbg !78, !llvm.loop !79

for.body12:                                       ; preds = %for.body12.lr.ph, %for.body12
  %indvars.iv = phi i64 [ 0, %for.body12.lr.ph ], [ %indvars.iv.next, %for.body12 ], !dbg !82
  %9 = phi double [ %arrayidx29.promoted, %for.body12.lr.ph ], [ %13, %for.body12 ], !dbg !82
    #dbg_value(i64 %indvars.iv, !43, !DIExpression(), !63)
  %arrayidx16 = getelementptr inbounds nuw double, ptr %arrayidx14, i64 %indvars.iv, !dbg !82
  %10 = load double, ptr %arrayidx16, align 8, !dbg !82, !tbaa !65
  %mul = fmul double %10, %8, !dbg !83
  %11 = mul nuw nsw i64 %indvars.iv, %1, !dbg !84
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %11, !dbg !84
  %12 = load double, ptr %gep, align 8, !dbg !84, !tbaa !65
  %13 = tail call double @llvm.fmuladd.f64(double %mul, double %12, double %9), !dbg !85
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !86
    #dbg_value(i64 %indvars.iv.next, !43, !DIExpression(), !63)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !87
  br i1 %exitcond.not, label %for.cond9.for.cond.cleanup11_crit_edge, label %for.body12, !dbg !75, !llvm.loop !88
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "khatri_rao_product.c", directory: ".", checksumkind: CSK_MD5, checksum: "5ee518c6e08cf19d27310a5a26ff725f")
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
!12 = distinct !DISubprogram(name: "khatri_rao_product", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !26, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !15, !16, !22, !22, !22}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21, !21}
!21 = !DISubrange(count: -1)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !25)
!25 = !{!21}
!26 = !{!27, !28, !29, !30, !31, !32, !33, !34, !35, !37, !40, !43}
!27 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!28 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!29 = !DILocalVariable(name: "p", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!30 = !DILocalVariable(name: "rank", arg: 4, scope: !12, file: !1, line: 4, type: !15)
!31 = !DILocalVariable(name: "T", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!32 = !DILocalVariable(name: "B", arg: 6, scope: !12, file: !1, line: 4, type: !22)
!33 = !DILocalVariable(name: "C", arg: 7, scope: !12, file: !1, line: 4, type: !22)
!34 = !DILocalVariable(name: "A", arg: 8, scope: !12, file: !1, line: 4, type: !22)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 5, type: !15)
!36 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!37 = !DILocalVariable(name: "r", scope: !38, file: !1, line: 6, type: !15)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 5)
!39 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 3)
!40 = !DILocalVariable(name: "j", scope: !41, file: !1, line: 7, type: !15)
!41 = distinct !DILexicalBlock(scope: !42, file: !1, line: 7, column: 7)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 5)
!43 = !DILocalVariable(name: "k", scope: !44, file: !1, line: 8, type: !15)
!44 = distinct !DILexicalBlock(scope: !45, file: !1, line: 8, column: 9)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 7, column: 7)
!46 = !DILocation(line: 0, scope: !12)
!47 = !DILocation(line: 0, scope: !36)
!48 = !DILocation(line: 5, column: 21, scope: !39, atomGroup: 29, atomRank: 1)
!49 = !DILocation(line: 5, column: 3, scope: !36, atomGroup: 30, atomRank: 1)
!50 = !DILocation(line: 5, column: 21, scope: !39, atomGroup: 2, atomRank: 1)
!51 = !DILocation(line: 0, scope: !38)
!52 = !DILocation(line: 6, column: 5, scope: !38, atomGroup: 28, atomRank: 1)
!53 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 22, atomRank: 1)
!54 = !DILocation(line: 0, scope: !41)
!55 = !DILocation(line: 7, column: 7, scope: !41, atomGroup: 26, atomRank: 1)
!56 = !DILocation(line: 5, column: 27, scope: !39, atomGroup: 20, atomRank: 2)
!57 = !DILocation(line: 5, column: 3, scope: !36, atomGroup: 3, atomRank: 1)
!58 = distinct !{!58, !59, !60, !61, !62}
!59 = !DILocation(line: 5, column: 3, scope: !36)
!60 = !DILocation(line: 9, column: 51, scope: !36)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !{!"llvm.loop.unroll.disable"}
!63 = !DILocation(line: 0, scope: !44)
!64 = !DILocation(line: 8, column: 9, scope: !44, atomGroup: 24, atomRank: 1)
!65 = !{!66, !66, i64 0}
!66 = !{!"double", !10, i64 0}
!67 = !DILocation(line: 6, column: 32, scope: !42, atomGroup: 18, atomRank: 2)
!68 = !DILocation(line: 6, column: 23, scope: !42, atomGroup: 5, atomRank: 1)
!69 = !DILocation(line: 6, column: 5, scope: !38, atomGroup: 6, atomRank: 1)
!70 = distinct !{!70, !71, !72, !61, !62}
!71 = !DILocation(line: 6, column: 5, scope: !38)
!72 = !DILocation(line: 9, column: 51, scope: !38)
!73 = !DILocation(line: 9, column: 19, scope: !74, atomGroup: 13, atomRank: 1)
!74 = distinct !DILexicalBlock(scope: !44, file: !1, line: 8, column: 9)
!75 = !DILocation(line: 8, column: 9, scope: !44, atomGroup: 12, atomRank: 1)
!76 = !DILocation(line: 7, column: 31, scope: !45, atomGroup: 16, atomRank: 2)
!77 = !DILocation(line: 7, column: 25, scope: !45, atomGroup: 8, atomRank: 1)
!78 = !DILocation(line: 7, column: 7, scope: !41, atomGroup: 9, atomRank: 1)
!79 = distinct !{!79, !80, !81, !61, !62}
!80 = !DILocation(line: 7, column: 7, scope: !41)
!81 = !DILocation(line: 9, column: 51, scope: !41)
!82 = !DILocation(line: 9, column: 22, scope: !74)
!83 = !DILocation(line: 9, column: 33, scope: !74)
!84 = !DILocation(line: 9, column: 45, scope: !74)
!85 = !DILocation(line: 9, column: 19, scope: !74, atomGroup: 13, atomRank: 2)
!86 = !DILocation(line: 8, column: 33, scope: !74, atomGroup: 14, atomRank: 2)
!87 = !DILocation(line: 8, column: 27, scope: !74, atomGroup: 11, atomRank: 1)
!88 = distinct !{!88, !89, !90, !61, !62}
!89 = !DILocation(line: 8, column: 9, scope: !44)
!90 = !DILocation(line: 9, column: 51, scope: !44)
