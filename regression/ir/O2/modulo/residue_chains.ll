; ModuleID = 'residue_chains.c'
source_filename = "residue_chains.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @residue_chains(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !20, !DIExpression(), !28)
    #dbg_value(i32 %hi, !21, !DIExpression(), !28)
    #dbg_value(ptr %a, !22, !DIExpression(), !28)
    #dbg_value(i32 0, !23, !DIExpression(), !29)
  %0 = sext i32 %lo to i64, !dbg !30
  %1 = trunc i32 %lo to i2, !dbg !30
  %2 = sub i2 0, %1, !dbg !30
  %3 = sext i32 %hi to i64, !dbg !30
  br label %for.body, !dbg !30

for.cond.cleanup:                                 ; preds = %for.cond.cleanup5
  ret void, !dbg !31

for.body:                                         ; preds = %entry, %for.cond.cleanup5
  %indvars.iv = phi i2 [ %2, %entry ], [ %indvars.iv.next, %for.cond.cleanup5 ]
  %r.023 = phi i32 [ 0, %entry ], [ %inc, %for.cond.cleanup5 ]
    #dbg_value(i32 %r.023, !23, !DIExpression(), !29)
  %sub = sub nsw i32 %r.023, %lo, !dbg !32
  %rem1 = and i32 %sub, 3, !dbg !33
  %add2 = add nsw i32 %rem1, %lo, !dbg !34
    #dbg_value(i32 %add2, !25, !DIExpression(), !35)
  %cmp421 = icmp slt i32 %add2, %hi, !dbg !36
  br i1 %cmp421, label %for.body6.preheader, label %for.cond.cleanup5, !dbg !38

for.body6.preheader:                              ; preds = %for.body
  %4 = zext i2 %indvars.iv to i64, !dbg !32
  %5 = add nsw i64 %0, %4, !dbg !32
  br label %for.body6, !dbg !39

for.cond.cleanup5:                                ; preds = %for.body6, %for.body
  %inc = add nuw nsw i32 %r.023, 1, !dbg !40
    #dbg_value(i32 %inc, !23, !DIExpression(), !29)
  %indvars.iv.next = add i2 %indvars.iv, 1, !dbg !41
  %exitcond.not = icmp eq i32 %inc, 4, !dbg !42
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !41, !llvm.loop !43

for.body6:                                        ; preds = %for.body6.preheader, %for.body6
  %indvars.iv24 = phi i64 [ %5, %for.body6.preheader ], [ %indvars.iv.next25, %for.body6 ]
    #dbg_value(i64 %indvars.iv24, !25, !DIExpression(), !35)
  %6 = getelementptr double, ptr %a, i64 %indvars.iv24, !dbg !48
  %arrayidx = getelementptr i8, ptr %6, i64 -32, !dbg !48
  %7 = load double, ptr %arrayidx, align 8, !dbg !48, !tbaa !49
  %8 = load double, ptr %6, align 8, !dbg !51, !tbaa !49
  %add10 = fadd double %7, %8, !dbg !52
  store double %add10, ptr %6, align 8, !dbg !53, !tbaa !49
  %indvars.iv.next25 = add nsw i64 %indvars.iv24, 4, !dbg !54
    #dbg_value(i64 %indvars.iv.next25, !25, !DIExpression(), !35)
  %cmp4 = icmp slt i64 %indvars.iv.next25, %3, !dbg !55
  br i1 %cmp4, label %for.body6, label %for.cond.cleanup5, !dbg !56, !llvm.loop !57
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "residue_chains.c", directory: ".", checksumkind: CSK_MD5, checksum: "937067aa1f05a16f5d330a81bb24a527")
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
!12 = distinct !DISubprogram(name: "residue_chains", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !25}
!20 = !DILocalVariable(name: "lo", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "hi", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!23 = !DILocalVariable(name: "r", scope: !24, file: !1, line: 4, type: !15)
!24 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 5, type: !15)
!26 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 5)
!27 = distinct !DILexicalBlock(scope: !24, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !24)
!30 = !DILocation(line: 4, column: 3, scope: !24, atomGroup: 16, atomRank: 1)
!31 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!32 = !DILocation(line: 5, column: 27, scope: !26)
!33 = !DILocation(line: 5, column: 42, scope: !26)
!34 = !DILocation(line: 5, column: 21, scope: !26, atomGroup: 4, atomRank: 2)
!35 = !DILocation(line: 0, scope: !26)
!36 = !DILocation(line: 5, column: 49, scope: !37, atomGroup: 13, atomRank: 1)
!37 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 5)
!38 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 14, atomRank: 1)
!39 = !DILocation(line: 5, column: 5, scope: !26)
!40 = !DILocation(line: 4, column: 27, scope: !27, atomGroup: 10, atomRank: 2)
!41 = !DILocation(line: 4, column: 3, scope: !24, atomGroup: 3, atomRank: 1)
!42 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 2, atomRank: 1)
!43 = distinct !{!43, !44, !45, !46, !47}
!44 = !DILocation(line: 4, column: 3, scope: !24)
!45 = !DILocation(line: 6, column: 22, scope: !24)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
!48 = !DILocation(line: 6, column: 15, scope: !37)
!49 = !{!50, !50, i64 0}
!50 = !{!"double", !10, i64 0}
!51 = !DILocation(line: 6, column: 12, scope: !37)
!52 = !DILocation(line: 6, column: 12, scope: !37, atomGroup: 7, atomRank: 2)
!53 = !DILocation(line: 6, column: 12, scope: !37, atomGroup: 7, atomRank: 1)
!54 = !DILocation(line: 5, column: 57, scope: !37, atomGroup: 8, atomRank: 2)
!55 = !DILocation(line: 5, column: 49, scope: !37, atomGroup: 5, atomRank: 1)
!56 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 6, atomRank: 1)
!57 = distinct !{!57, !39, !58, !46, !47}
!58 = !DILocation(line: 6, column: 22, scope: !26)
