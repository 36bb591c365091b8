; ModuleID = 'fixed_shape_product.c'
source_filename = "fixed_shape_product.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @fixed_shape_product(i32 noundef %n, ptr noalias noundef captures(none) %c, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !35)
    #dbg_value(ptr %c, !24, !DIExpression(), !35)
    #dbg_value(ptr %a, !25, !DIExpression(), !35)
    #dbg_value(ptr %b, !26, !DIExpression(), !35)
    #dbg_value(i32 0, !27, !DIExpression(), !36)
  %cmp36 = icmp sgt i32 %n, 0, !dbg !37
  br i1 %cmp36, label %for.cond1.preheader.preheader, label %for.cond.cleanup, !dbg !38

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !39
  br label %for.cond1.preheader, !dbg !40

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv43 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next44, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv43, !27, !DIExpression(), !36)
  %arrayidx = getelementptr inbounds nuw [12 x double], ptr %a, i64 %indvars.iv43
  %arrayidx16 = getelementptr inbounds nuw [12 x double], ptr %c, i64 %indvars.iv43
    #dbg_value(i32 0, !29, !DIExpression(), !41)
  br label %for.cond5.preheader, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup7
  %indvars.iv39 = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next40, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv39, !29, !DIExpression(), !41)
  %invariant.gep = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv39, !dbg !44
  %arrayidx18 = getelementptr inbounds nuw double, ptr %arrayidx16, i64 %indvars.iv39
  %arrayidx18.promoted = load double, ptr %arrayidx18, align 8, !tbaa !45
    #dbg_value(i32 0, !32, !DIExpression(), !47)
  br label %for.body8, !dbg !48

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7
  %indvars.iv.next44 = add nuw nsw i64 %indvars.iv43, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next44, !27, !DIExpression(), !36)
  %exitcond46.not = icmp eq i64 %indvars.iv.next44, %wide.trip.count, !dbg !39
  br i1 %exitcond46.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !50, !llvm.loop !51

for.cond.cleanup7:                                ; preds = %for.body8
  store double %3, ptr %arrayidx18, align 8, !dbg !55, !tbaa !45
  %indvars.iv.next40 = add nuw nsw i64 %indvars.iv39, 1, !dbg !57
    #dbg_value(i64 %indvars.iv.next40, !29, !DIExpression(), !41)
  %exitcond42.not = icmp eq i64 %indvars.iv.next40, 12, !dbg !58
  br i1 %exitcond42.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !59, !llvm.loop !60

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv = phi i64 [ 0, %for.cond5.preheader ], [ %indvars.iv.next, %for.body8 ]
  %0 = phi double [ %arrayidx18.promoted, %for.cond5.preheader ], [ %3, %for.body8 ]
    #dbg_value(i64 %indvars.iv, !32, !DIExpression(), !47)
  %arrayidx10 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !63
  %1 = load double, ptr %arrayidx10, align 8, !dbg !63, !tbaa !45
  %gep = getelementptr inbounds nuw [12 x double], ptr %invariant.gep, i64 %indvars.iv, !dbg !64
  %2 = load double, ptr %gep, align 8, !dbg !64, !tbaa !45
  %3 = tail call double @llvm.fmuladd.f64(double %1, double %2, double %0), !dbg !65
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !66
    #dbg_value(i64 %indvars.iv.next, !32, !DIExpression(), !47)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 12, !dbg !67
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !68, !llvm.loop !69
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "fixed_shape_product.c", directory: ".", checksumkind: CSK_MD5, checksum: "be42a6c5c766424a6e7feb9d92551e21")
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
!12 = distinct !DISubprogram(name: "fixed_shape_product", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 768, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: 12)
!22 = !{!23, !24, !25, !26, !27, !29, !32}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "c", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocalVariable(name: "k", scope: !33, file: !1, line: 6, type: !15)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 7)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!35 = !DILocation(line: 0, scope: !12)
!36 = !DILocation(line: 0, scope: !28)
!37 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 22, atomRank: 1)
!38 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 23, atomRank: 1)
!39 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 4, column: 3, scope: !28)
!41 = !DILocation(line: 0, scope: !30)
!42 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 21, atomRank: 1)
!43 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 17, atomRank: 1)
!44 = !DILocation(line: 6, column: 7, scope: !33)
!45 = !{!46, !46, i64 0}
!46 = !{!"double", !10, i64 0}
!47 = !DILocation(line: 0, scope: !33)
!48 = !DILocation(line: 6, column: 7, scope: !33, atomGroup: 19, atomRank: 1)
!49 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 15, atomRank: 2)
!50 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!51 = distinct !{!51, !40, !52, !53, !54}
!52 = !DILocation(line: 7, column: 36, scope: !28)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 7, column: 17, scope: !56, atomGroup: 10, atomRank: 1)
!56 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 7)
!57 = !DILocation(line: 5, column: 30, scope: !34, atomGroup: 13, atomRank: 2)
!58 = !DILocation(line: 5, column: 23, scope: !34, atomGroup: 5, atomRank: 1)
!59 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!60 = distinct !{!60, !61, !62, !53, !54}
!61 = !DILocation(line: 5, column: 5, scope: !30)
!62 = !DILocation(line: 7, column: 36, scope: !30)
!63 = !DILocation(line: 7, column: 20, scope: !56)
!64 = !DILocation(line: 7, column: 30, scope: !56)
!65 = !DILocation(line: 7, column: 17, scope: !56, atomGroup: 10, atomRank: 2)
!66 = !DILocation(line: 6, column: 32, scope: !56, atomGroup: 11, atomRank: 2)
!67 = !DILocation(line: 6, column: 25, scope: !56, atomGroup: 8, atomRank: 1)
!68 = !DILocation(line: 6, column: 7, scope: !33, atomGroup: 9, atomRank: 1)
!69 = distinct !{!69, !44, !70, !53, !54}
!70 = !DILocation(line: 7, column: 36, scope: !33)
