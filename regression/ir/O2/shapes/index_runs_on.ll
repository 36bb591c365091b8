; ModuleID = 'index_runs_on.c'
source_filename = "index_runs_on.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @index_runs_on(i32 noundef %n, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !33)
    #dbg_value(ptr %a, !24, !DIExpression(), !33)
    #dbg_value(ptr %b, !25, !DIExpression(), !33)
    #dbg_value(i32 0, !26, !DIExpression(), !33)
    #dbg_value(i32 0, !27, !DIExpression(), !34)
  %cmp17 = icmp sgt i32 %n, 0, !dbg !35
  br i1 %cmp17, label %for.cond1.preheader, label %for.cond.cleanup, !dbg !36

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %i.019 = phi i32 [ %inc9, %for.cond.cleanup3 ], [ 0, %entry ]
  %k.018 = phi i64 [ %add, %for.cond.cleanup3 ], [ 0, %entry ]
    #dbg_value(i32 %i.019, !27, !DIExpression(), !34)
    #dbg_value(i32 0, !29, !DIExpression(), !37)
    #dbg_value(i32 poison, !26, !DIExpression(), !33)
  %sext = shl i64 %k.018, 32, !dbg !38
  %0 = ashr exact i64 %sext, 32, !dbg !38
  br label %for.body4, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !39

for.cond.cleanup3:                                ; preds = %for.body4
  %add = add i64 %indvars.iv20, 3, !dbg !40
    #dbg_value(i64 %indvars.iv20, !26, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_plus_uconst, 3, DW_OP_stack_value), !33)
  %inc9 = add nuw nsw i32 %i.019, 1, !dbg !41
    #dbg_value(i32 %inc9, !27, !DIExpression(), !34)
  %exitcond25.not = icmp eq i32 %inc9, %n, !dbg !42
  br i1 %exitcond25.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !43, !llvm.loop !44

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv20 = phi i64 [ %0, %for.cond1.preheader ], [ %indvars.iv.next21, %for.body4 ]
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !37)
    #dbg_value(i64 %indvars.iv20, !26, !DIExpression(), !33)
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !49
  %1 = load double, ptr %arrayidx, align 8, !dbg !51, !tbaa !52
  %indvars.iv.next21 = add nsw i64 %indvars.iv20, 1, !dbg !54
    #dbg_value(i64 %indvars.iv.next21, !26, !DIExpression(), !33)
  %arrayidx6 = getelementptr inbounds double, ptr %a, i64 %indvars.iv20, !dbg !55
  store double %1, ptr %arrayidx6, align 8, !dbg !56, !tbaa !52
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !57
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !37)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3, !dbg !58
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !59, !llvm.loop !60
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "index_runs_on.c", directory: ".", checksumkind: CSK_MD5, checksum: "4dd8347dbe775364bd59e8f9a3814761")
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
!12 = distinct !DISubprogram(name: "index_runs_on", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !19)
!26 = !DILocalVariable(name: "k", scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 0, scope: !12)
!34 = !DILocation(line: 0, scope: !28)
!35 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 18, atomRank: 1)
!36 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 19, atomRank: 1)
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 17, atomRank: 1)
!39 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 15, atomRank: 1)
!40 = !DILocation(line: 8, column: 7, scope: !31, atomGroup: 12, atomRank: 2)
!41 = !DILocation(line: 5, column: 27, scope: !32, atomGroup: 13, atomRank: 2)
!42 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!44 = distinct !{!44, !45, !46, !47, !48}
!45 = !DILocation(line: 5, column: 3, scope: !28)
!46 = !DILocation(line: 9, column: 3, scope: !28)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
!49 = !DILocation(line: 7, column: 16, scope: !50)
!50 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!51 = !DILocation(line: 7, column: 16, scope: !50, atomGroup: 8, atomRank: 2)
!52 = !{!53, !53, i64 0}
!53 = !{!"double", !10, i64 0}
!54 = !DILocation(line: 7, column: 10, scope: !50, atomGroup: 9, atomRank: 2)
!55 = !DILocation(line: 7, column: 7, scope: !50)
!56 = !DILocation(line: 7, column: 14, scope: !50, atomGroup: 8, atomRank: 1)
!57 = !DILocation(line: 6, column: 29, scope: !50, atomGroup: 10, atomRank: 2)
!58 = !DILocation(line: 6, column: 23, scope: !50, atomGroup: 6, atomRank: 1)
!59 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 7, atomRank: 1)
!60 = distinct !{!60, !61, !62, !47, !48}
!61 = !DILocation(line: 6, column: 5, scope: !30)
!62 = !DILocation(line: 7, column: 19, scope: !30)
