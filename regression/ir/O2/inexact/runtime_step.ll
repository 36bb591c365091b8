; ModuleID = 'runtime_step.c'
source_filename = "runtime_step.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @runtime_step(i32 noundef %n, i32 noundef %step, ptr noalias noundef captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !20, !DIExpression(), !27)
    #dbg_value(i32 %step, !21, !DIExpression(), !27)
    #dbg_value(ptr %a, !22, !DIExpression(), !27)
    #dbg_value(ptr %b, !23, !DIExpression(), !27)
  %cmp = icmp sgt i32 %step, 0, !dbg !28
    #dbg_value(i32 0, !24, !DIExpression(), !29)
  %cmp113 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp113, !dbg !30
  br i1 %or.cond, label %for.body.preheader, label %if.end, !dbg !30

for.body.preheader:                               ; preds = %entry
  %0 = zext nneg i32 %step to i64, !dbg !31
  br label %for.body, !dbg !31

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !24, !DIExpression(), !29)
  %arrayidx = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv, !dbg !32
  %1 = load float, ptr %arrayidx, align 4, !dbg !32, !tbaa !34
  %arrayidx3 = getelementptr inbounds nuw float, ptr %b, i64 %indvars.iv, !dbg !36
  %2 = load float, ptr %arrayidx3, align 4, !dbg !36, !tbaa !34
  %add = fadd float %1, %2, !dbg !37
  store float %add, ptr %arrayidx, align 4, !dbg !38, !tbaa !34
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, %0, !dbg !39
    #dbg_value(i64 %indvars.iv.next, !24, !DIExpression(), !29)
  %3 = trunc nuw i64 %indvars.iv.next to i32, !dbg !40
  %cmp1 = icmp sgt i32 %n, %3, !dbg !40
  br i1 %cmp1, label %for.body, label %if.end, !dbg !41, !llvm.loop !42

if.end:                                           ; preds = %for.body, %entry
  ret void, !dbg !46
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "runtime_step.c", directory: ".", checksumkind: CSK_MD5, checksum: "926f7a343e948038677818dfefffc4dc")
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
!12 = distinct !DISubprogram(name: "runtime_step", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !24}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "step", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!23 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!24 = !DILocalVariable(name: "i", scope: !25, file: !1, line: 5, type: !15)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 5)
!26 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!27 = !DILocation(line: 0, scope: !12)
!28 = !DILocation(line: 4, column: 12, scope: !26, atomGroup: 1, atomRank: 2)
!29 = !DILocation(line: 0, scope: !25)
!30 = !DILocation(line: 4, column: 12, scope: !26, atomGroup: 1, atomRank: 1)
!31 = !DILocation(line: 5, column: 5, scope: !25)
!32 = !DILocation(line: 6, column: 14, scope: !33)
!33 = distinct !DILexicalBlock(scope: !25, file: !1, line: 5, column: 5)
!34 = !{!35, !35, i64 0}
!35 = !{!"float", !10, i64 0}
!36 = !DILocation(line: 6, column: 21, scope: !33)
!37 = !DILocation(line: 6, column: 19, scope: !33, atomGroup: 5, atomRank: 2)
!38 = !DILocation(line: 6, column: 12, scope: !33, atomGroup: 5, atomRank: 1)
!39 = !DILocation(line: 5, column: 30, scope: !33, atomGroup: 6, atomRank: 2)
!40 = !DILocation(line: 5, column: 23, scope: !33, atomGroup: 3, atomRank: 1)
!41 = !DILocation(line: 5, column: 5, scope: !25, atomGroup: 4, atomRank: 1)
!42 = distinct !{!42, !31, !43, !44, !45}
!43 = !DILocation(line: 6, column: 24, scope: !25)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !{!"llvm.loop.unroll.disable"}
!46 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 8, atomRank: 1)
