; ModuleID = 'cannon_product.c'
source_filename = "cannon_product.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @cannon_product(i32 noundef %n, ptr noalias noundef readonly captures(none) %A, ptr noalias noundef readonly captures(none) %B, ptr noalias noundef captures(none) %C) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !38)
    #dbg_value(ptr %A, !24, !DIExpression(), !38)
    #dbg_value(ptr %B, !25, !DIExpression(), !38)
    #dbg_value(ptr %C, !26, !DIExpression(), !38)
  %0 = zext i32 %n to i64
    #dbg_value(i32 0, !27, !DIExpression(), !39)
  %cmp50 = icmp sgt i32 %n, 0, !dbg !40
  br i1 %cmp50, label %for.cond5.preheader.preheader, label %for.cond.cleanup, !dbg !41

for.cond5.preheader.preheader:                    ; preds = %entry, %for.cond.cleanup3
  %indvars.iv60 = phi i64 [ %indvars.iv.next61, %for.cond.cleanup3 ], [ 0, %entry ]
    #dbg_value(i64 %indvars.iv60, !27, !DIExpression(), !39)
    #dbg_value(i32 0, !29, !DIExpression(), !42)
  br label %for.cond5.preheader, !dbg !43

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !44

for.cond5.preheader:                              ; preds = %for.cond5.preheader.preheader, %for.cond.cleanup7
  %indvars.iv54 = phi i64 [ 0, %for.cond5.preheader.preheader ], [ %indvars.iv.next55, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv54, !29, !DIExpression(), !42)
    #dbg_value(i32 0, !32, !DIExpression(), !45)
  %1 = add nuw nsw i64 %indvars.iv54, %indvars.iv60
  %2 = mul nuw nsw i64 %indvars.iv54, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %A, i64 %2
  %arrayidx17 = getelementptr inbounds nuw double, ptr %C, i64 %2
  br label %for.body8, !dbg !46

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7
  %indvars.iv.next61 = add nuw nsw i64 %indvars.iv60, 1, !dbg !47
    #dbg_value(i64 %indvars.iv.next61, !27, !DIExpression(), !39)
  %exitcond64.not = icmp eq i64 %indvars.iv.next61, %0, !dbg !48
  br i1 %exitcond64.not, label %for.cond.cleanup, label %for.cond5.preheader.preheader, !dbg !49, !llvm.loop !50

for.cond.cleanup7:                                ; preds = %for.body8
  %indvars.iv.next55 = add nuw nsw i64 %indvars.iv54, 1, !dbg !55
    #dbg_value(i64 %indvars.iv.next55, !29, !DIExpression(), !42)
  %exitcond59.not = icmp eq i64 %indvars.iv.next55, %0, !dbg !56
  br i1 %exitcond59.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !57, !llvm.loop !58

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv = phi i64 [ 0, %for.cond5.preheader ], [ %indvars.iv.next, %for.body8 ]
    #dbg_value(i64 %indvars.iv, !32, !DIExpression(), !45)
  %3 = add nuw nsw i64 %1, %indvars.iv, !dbg !60
  %4 = trunc nuw nsw i64 %3 to i32, !dbg !61
  %rem = urem i32 %4, %n, !dbg !61
    #dbg_value(i32 %rem, !35, !DIExpression(), !62)
  %idxprom10 = zext nneg i32 %rem to i64, !dbg !63
  %arrayidx11 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %idxprom10, !dbg !63
  %5 = load double, ptr %arrayidx11, align 8, !dbg !63, !tbaa !64
  %6 = mul nuw nsw i64 %idxprom10, %0, !dbg !66
  %arrayidx13 = getelementptr inbounds nuw double, ptr %B, i64 %6, !dbg !66
  %arrayidx15 = getelementptr inbounds nuw double, ptr %arrayidx13, i64 %indvars.iv, !dbg !66
  %7 = load double, ptr %arrayidx15, align 8, !dbg !66, !tbaa !64
  %arrayidx19 = getelementptr inbounds nuw double, ptr %arrayidx17, i64 %indvars.iv, !dbg !67
  %8 = load double, ptr %arrayidx19, align 8, !dbg !68, !tbaa !64
  %9 = tail call double @llvm.fmuladd.f64(double %5, double %7, double %8), !dbg !69
  store double %9, ptr %arrayidx19, align 8, !dbg !70, !tbaa !64
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !71
    #dbg_value(i64 %indvars.iv.next, !32, !DIExpression(), !45)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !72
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !73, !llvm.loop !74
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "cannon_product.c", directory: ".", checksumkind: CSK_MD5, checksum: "6cfad03d936470c891ff098072c97d78")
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
!12 = distinct !DISubprogram(name: "cannon_product", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !29, !32, !35}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "A", arg: 2, scope: !12, file: !1, line: 4, type: !16)
!25 = !DILocalVariable(name: "B", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "C", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "t", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "j", scope: !33, file: !1, line: 7, type: !15)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 7)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!35 = !DILocalVariable(name: "k", scope: !36, file: !1, line: 8, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 35)
!37 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 7)
!38 = !DILocation(line: 0, scope: !12)
!39 = !DILocation(line: 0, scope: !28)
!40 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 23, atomRank: 1)
!41 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 24, atomRank: 1)
!42 = !DILocation(line: 0, scope: !30)
!43 = !DILocation(line: 6, column: 5, scope: !30)
!44 = !DILocation(line: 11, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!45 = !DILocation(line: 0, scope: !33)
!46 = !DILocation(line: 7, column: 7, scope: !33, atomGroup: 20, atomRank: 1)
!47 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 16, atomRank: 2)
!48 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!49 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 5, column: 3, scope: !28)
!52 = !DILocation(line: 10, column: 7, scope: !28)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 6, column: 29, scope: !34, atomGroup: 14, atomRank: 2)
!56 = !DILocation(line: 6, column: 23, scope: !34, atomGroup: 5, atomRank: 1)
!57 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!58 = distinct !{!58, !43, !59, !53, !54}
!59 = !DILocation(line: 10, column: 7, scope: !30)
!60 = !DILocation(line: 8, column: 24, scope: !36)
!61 = !DILocation(line: 8, column: 29, scope: !36, atomGroup: 10, atomRank: 2)
!62 = !DILocation(line: 0, scope: !36)
!63 = !DILocation(line: 9, column: 20, scope: !36)
!64 = !{!65, !65, i64 0}
!65 = !{!"double", !10, i64 0}
!66 = !DILocation(line: 9, column: 30, scope: !36)
!67 = !DILocation(line: 9, column: 9, scope: !36)
!68 = !DILocation(line: 9, column: 17, scope: !36)
!69 = !DILocation(line: 9, column: 17, scope: !36, atomGroup: 11, atomRank: 2)
!70 = !DILocation(line: 9, column: 17, scope: !36, atomGroup: 11, atomRank: 1)
!71 = !DILocation(line: 7, column: 31, scope: !37, atomGroup: 12, atomRank: 2)
!72 = !DILocation(line: 7, column: 25, scope: !37, atomGroup: 8, atomRank: 1)
!73 = !DILocation(line: 7, column: 7, scope: !33, atomGroup: 9, atomRank: 1)
!74 = distinct !{!74, !75, !76, !53, !54}
!75 = !DILocation(line: 7, column: 7, scope: !33)
!76 = !DILocation(line: 10, column: 7, scope: !33)
