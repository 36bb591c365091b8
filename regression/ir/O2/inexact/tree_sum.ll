; ModuleID = 'tree_sum.c'
source_filename = "tree_sum.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @tree_sum(i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !20, !DIExpression(), !27)
    #dbg_value(ptr %a, !21, !DIExpression(), !27)
    #dbg_value(i32 1, !22, !DIExpression(), !28)
  %cmp24 = icmp sgt i32 %n, 1, !dbg !29
  br i1 %cmp24, label %for.cond1.preheader.preheader, label %for.cond.cleanup, !dbg !30

for.cond1.preheader.preheader:                    ; preds = %entry
  %0 = zext nneg i32 %n to i64, !dbg !31
  br label %for.cond1.preheader, !dbg !31

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %stride.025 = phi i32 [ %mul, %for.cond.cleanup3 ], [ 1, %for.cond1.preheader.preheader ]
    #dbg_value(i32 %stride.025, !22, !DIExpression(), !28)
    #dbg_value(i32 0, !24, !DIExpression(), !32)
  %mul = shl nsw i32 %stride.025, 1
  %1 = sext i32 %mul to i64, !dbg !33
  %2 = sext i32 %stride.025 to i64, !dbg !33
  %invariant.gep = getelementptr double, ptr %a, i64 %2, !dbg !33
  %invariant.op = sub nsw i64 %0, %2, !dbg !33
  br label %for.body4, !dbg !33

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !34

for.cond.cleanup3:                                ; preds = %for.body4
    #dbg_value(i32 %mul, !22, !DIExpression(), !28)
  %cmp = icmp slt i32 %mul, %n, !dbg !35
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !dbg !36, !llvm.loop !37

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !24, !DIExpression(), !32)
  %gep = getelementptr double, ptr %invariant.gep, i64 %indvars.iv, !dbg !41
  %3 = load double, ptr %gep, align 8, !dbg !41, !tbaa !43
  %arrayidx7 = getelementptr inbounds double, ptr %a, i64 %indvars.iv, !dbg !45
  %4 = load double, ptr %arrayidx7, align 8, !dbg !46, !tbaa !43
  %add8 = fadd double %3, %4, !dbg !47
  store double %add8, ptr %arrayidx7, align 8, !dbg !48, !tbaa !43
  %indvars.iv.next = add nsw i64 %indvars.iv, %1, !dbg !49
    #dbg_value(i64 %indvars.iv.next, !24, !DIExpression(), !32)
  %cmp2 = icmp slt i64 %indvars.iv.next, %invariant.op, !dbg !50
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3, !dbg !51, !llvm.loop !52
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "tree_sum.c", directory: ".", checksumkind: CSK_MD5, checksum: "e95799d2a68a92a0cd8dc8ab2171a75a")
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
!12 = distinct !DISubprogram(name: "tree_sum", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !24}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "stride", scope: !23, file: !1, line: 4, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!24 = !DILocalVariable(name: "i", scope: !25, file: !1, line: 5, type: !15)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 5)
!26 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 0, scope: !12)
!28 = !DILocation(line: 0, scope: !23)
!29 = !DILocation(line: 4, column: 31, scope: !26, atomGroup: 15, atomRank: 1)
!30 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 16, atomRank: 1)
!31 = !DILocation(line: 4, column: 3, scope: !23)
!32 = !DILocation(line: 0, scope: !25)
!33 = !DILocation(line: 5, column: 5, scope: !25, atomGroup: 14, atomRank: 1)
!34 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!35 = !DILocation(line: 4, column: 31, scope: !26, atomGroup: 2, atomRank: 1)
!36 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!37 = distinct !{!37, !31, !38, !39, !40}
!38 = !DILocation(line: 6, column: 27, scope: !23)
!39 = !{!"llvm.loop.mustprogress"}
!40 = !{!"llvm.loop.unroll.disable"}
!41 = !DILocation(line: 6, column: 15, scope: !42)
!42 = distinct !DILexicalBlock(scope: !25, file: !1, line: 5, column: 5)
!43 = !{!44, !44, i64 0}
!44 = !{!"double", !10, i64 0}
!45 = !DILocation(line: 6, column: 7, scope: !42)
!46 = !DILocation(line: 6, column: 12, scope: !42)
!47 = !DILocation(line: 6, column: 12, scope: !42, atomGroup: 7, atomRank: 2)
!48 = !DILocation(line: 6, column: 12, scope: !42, atomGroup: 7, atomRank: 1)
!49 = !DILocation(line: 5, column: 39, scope: !42, atomGroup: 8, atomRank: 2)
!50 = !DILocation(line: 5, column: 32, scope: !42, atomGroup: 5, atomRank: 1)
!51 = !DILocation(line: 5, column: 5, scope: !25, atomGroup: 6, atomRank: 1)
!52 = distinct !{!52, !53, !54, !39, !40}
!53 = !DILocation(line: 5, column: 5, scope: !25)
!54 = !DILocation(line: 6, column: 27, scope: !25)
