; ModuleID = 'group_delta.c'
source_filename = "group_delta.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @group_delta(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !19, !DIExpression(), !24)
    #dbg_value(i32 %hi, !20, !DIExpression(), !24)
    #dbg_value(ptr %a, !21, !DIExpression(), !24)
    #dbg_value(i32 %lo, !22, !DIExpression(), !25)
  %cmp9 = icmp slt i32 %lo, %hi, !dbg !26
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup, !dbg !28

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !29
  %wide.trip.count = sext i32 %hi to i64, !dbg !30
  br label %for.body, !dbg !29

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !31

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !22, !DIExpression(), !25)
  %and12 = and i64 %indvars.iv, 3, !dbg !32
  %tobool.not = icmp eq i64 %and12, 0, !dbg !32
  br i1 %tobool.not, label %for.inc, label %if.then, !dbg !34

if.then:                                          ; preds = %for.body
  %and1 = shl i64 %indvars.iv, 32, !dbg !35
  %sext = ashr exact i64 %and1, 32, !dbg !35
  %idxprom = and i64 %sext, -4, !dbg !35
  %arrayidx = getelementptr inbounds i32, ptr %a, i64 %idxprom, !dbg !35
  %1 = load i32, ptr %arrayidx, align 4, !dbg !35, !tbaa !8
  %arrayidx3 = getelementptr inbounds i32, ptr %a, i64 %indvars.iv, !dbg !36
  %2 = load i32, ptr %arrayidx3, align 4, !dbg !37, !tbaa !8
  %sub = sub nsw i32 %2, %1, !dbg !38
  store i32 %sub, ptr %arrayidx3, align 4, !dbg !39, !tbaa !8
  br label %for.inc, !dbg !36

for.inc:                                          ; preds = %for.body, %if.then
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !40
    #dbg_value(i64 %indvars.iv.next, !22, !DIExpression(), !25)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !30
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !41, !llvm.loop !42
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "group_delta.c", directory: ".", checksumkind: CSK_MD5, checksum: "8eb3ffa489fdba77bd1483357460ee8f")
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
!12 = distinct !DISubprogram(name: "group_delta", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{!19, !20, !21, !22}
!19 = !DILocalVariable(name: "lo", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!20 = !DILocalVariable(name: "hi", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 0, scope: !12)
!25 = !DILocation(line: 0, scope: !23)
!26 = !DILocation(line: 4, column: 22, scope: !27, atomGroup: 9, atomRank: 1)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 10, atomRank: 1)
!29 = !DILocation(line: 4, column: 3, scope: !23)
!30 = !DILocation(line: 4, column: 22, scope: !27, atomGroup: 2, atomRank: 1)
!31 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 8, atomRank: 1)
!32 = !DILocation(line: 5, column: 11, scope: !33, atomGroup: 4, atomRank: 2)
!33 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 9)
!34 = !DILocation(line: 5, column: 11, scope: !33, atomGroup: 4, atomRank: 1)
!35 = !DILocation(line: 6, column: 15, scope: !33)
!36 = !DILocation(line: 6, column: 7, scope: !33)
!37 = !DILocation(line: 6, column: 12, scope: !33)
!38 = !DILocation(line: 6, column: 12, scope: !33, atomGroup: 5, atomRank: 2)
!39 = !DILocation(line: 6, column: 12, scope: !33, atomGroup: 5, atomRank: 1)
!40 = !DILocation(line: 4, column: 29, scope: !27, atomGroup: 6, atomRank: 2)
!41 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !29, !43, !44, !45}
!43 = !DILocation(line: 6, column: 23, scope: !23)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !{!"llvm.loop.unroll.disable"}
