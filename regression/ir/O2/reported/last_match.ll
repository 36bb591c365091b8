; ModuleID = 'last_match.c'
source_filename = "last_match.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @last_match(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !19, !DIExpression(), !25)
    #dbg_value(ptr %a, !20, !DIExpression(), !25)
    #dbg_value(ptr %out, !21, !DIExpression(), !25)
    #dbg_value(i32 -1, !22, !DIExpression(), !25)
    #dbg_value(i32 0, !23, !DIExpression(), !26)
  %cmp7 = icmp sgt i32 %n, 0, !dbg !27
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup, !dbg !29

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !30
  br label %for.body, !dbg !31

for.cond.cleanup:                                 ; preds = %cond.end, %entry
  %kept.0.lcssa = phi i32 [ -1, %entry ], [ %cond, %cond.end ], !dbg !25
  store i32 %kept.0.lcssa, ptr %out, align 4, !dbg !32, !tbaa !8
  ret void, !dbg !33

for.body:                                         ; preds = %for.body.preheader, %cond.end
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %cond.end ]
  %kept.08 = phi i32 [ -1, %for.body.preheader ], [ %cond, %cond.end ]
    #dbg_value(i64 %indvars.iv, !23, !DIExpression(), !26)
    #dbg_value(i32 %kept.08, !22, !DIExpression(), !25)
  %0 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !34
  %rem = urem i32 %0, 3, !dbg !34
  %cmp1 = icmp eq i32 %rem, 0, !dbg !35
  br i1 %cmp1, label %cond.true, label %cond.end, !dbg !36

cond.true:                                        ; preds = %for.body
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv, !dbg !37
  %1 = load i32, ptr %arrayidx, align 4, !dbg !37, !tbaa !8
  br label %cond.end, !dbg !38

cond.end:                                         ; preds = %for.body, %cond.true
  %cond = phi i32 [ %1, %cond.true ], [ %kept.08, %for.body ], !dbg !39
    #dbg_value(i32 %cond, !22, !DIExpression(), !25)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !40
    #dbg_value(i64 %indvars.iv.next, !23, !DIExpression(), !26)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !30
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !41, !llvm.loop !42
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "last_match.c", directory: ".", checksumkind: CSK_MD5, checksum: "6adf8721b3f4fc8f5ad4c0dbfafbc7d0")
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
!12 = distinct !DISubprogram(name: "last_match", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{!19, !20, !21, !22, !23}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!20 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!21 = !DILocalVariable(name: "out", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "kept", scope: !12, file: !1, line: 4, type: !15)
!23 = !DILocalVariable(name: "i", scope: !24, file: !1, line: 5, type: !15)
!24 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!25 = !DILocation(line: 0, scope: !12)
!26 = !DILocation(line: 0, scope: !24)
!27 = !DILocation(line: 5, column: 21, scope: !28, atomGroup: 11, atomRank: 1)
!28 = distinct !DILexicalBlock(scope: !24, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 3, scope: !24, atomGroup: 12, atomRank: 1)
!30 = !DILocation(line: 5, column: 21, scope: !28, atomGroup: 3, atomRank: 1)
!31 = !DILocation(line: 5, column: 3, scope: !24)
!32 = !DILocation(line: 7, column: 10, scope: !12, atomGroup: 9, atomRank: 1)
!33 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 10, atomRank: 1)
!34 = !DILocation(line: 6, column: 14, scope: !28)
!35 = !DILocation(line: 6, column: 18, scope: !28, atomGroup: 6, atomRank: 2)
!36 = !DILocation(line: 6, column: 12, scope: !28, atomGroup: 6, atomRank: 1)
!37 = !DILocation(line: 6, column: 25, scope: !28)
!38 = !DILocation(line: 6, column: 12, scope: !28)
!39 = !DILocation(line: 6, column: 12, scope: !28, atomGroup: 5, atomRank: 2)
!40 = !DILocation(line: 5, column: 27, scope: !28, atomGroup: 7, atomRank: 2)
!41 = !DILocation(line: 5, column: 3, scope: !24, atomGroup: 4, atomRank: 1)
!42 = distinct !{!42, !31, !43, !44, !45}
!43 = !DILocation(line: 6, column: 32, scope: !24)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !{!"llvm.loop.unroll.disable"}
