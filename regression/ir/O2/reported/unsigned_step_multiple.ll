; ModuleID = 'unsigned_step_multiple.c'
source_filename = "unsigned_step_multiple.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @unsigned_step_multiple(i32 noundef %groups, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %groups, !20, !DIExpression(), !24)
    #dbg_value(ptr %a, !21, !DIExpression(), !24)
    #dbg_value(i32 0, !22, !DIExpression(), !25)
  %mul = shl i32 %groups, 2
  %cmp14.not = icmp eq i32 %mul, 0, !dbg !26
  br i1 %cmp14.not, label %for.cond.cleanup, label %for.body.preheader, !dbg !28

for.body.preheader:                               ; preds = %entry
  %0 = zext i32 %mul to i64, !dbg !29
  br label %for.body, !dbg !29

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !30

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !22, !DIExpression(), !25)
  %1 = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv, !dbg !31
  %arrayidx = getelementptr inbounds nuw i8, ptr %1, i64 4, !dbg !31
  %2 = load float, ptr %arrayidx, align 4, !dbg !31, !tbaa !32
  %3 = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv, !dbg !34
  %arrayidx3 = getelementptr inbounds nuw i8, ptr %3, i64 12, !dbg !34
  %4 = load float, ptr %arrayidx3, align 4, !dbg !34, !tbaa !32
  %add4 = fadd float %2, %4, !dbg !35
  %arrayidx6 = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv, !dbg !36
  store float %add4, ptr %arrayidx6, align 4, !dbg !37, !tbaa !32
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 4, !dbg !38
    #dbg_value(i64 %indvars.iv.next, !22, !DIExpression(), !25)
  %cmp = icmp samesign ult i64 %indvars.iv.next, %0, !dbg !39
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !40, !llvm.loop !41
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_step_multiple.c", directory: ".", checksumkind: CSK_MD5, checksum: "b1693ac1e7a57e04a9985a116d0085ce")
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
!12 = distinct !DISubprogram(name: "unsigned_step_multiple", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!19 = !{!20, !21, !22}
!20 = !DILocalVariable(name: "groups", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 0, scope: !12)
!25 = !DILocation(line: 0, scope: !23)
!26 = !DILocation(line: 4, column: 26, scope: !27, atomGroup: 8, atomRank: 1)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 9, atomRank: 1)
!29 = !DILocation(line: 4, column: 3, scope: !23)
!30 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!31 = !DILocation(line: 5, column: 12, scope: !27)
!32 = !{!33, !33, i64 0}
!33 = !{!"float", !10, i64 0}
!34 = !DILocation(line: 5, column: 23, scope: !27)
!35 = !DILocation(line: 5, column: 21, scope: !27, atomGroup: 4, atomRank: 2)
!36 = !DILocation(line: 5, column: 5, scope: !27)
!37 = !DILocation(line: 5, column: 10, scope: !27, atomGroup: 4, atomRank: 1)
!38 = !DILocation(line: 4, column: 42, scope: !27, atomGroup: 5, atomRank: 2)
!39 = !DILocation(line: 4, column: 26, scope: !27, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!41 = distinct !{!41, !29, !42, !43, !44}
!42 = !DILocation(line: 5, column: 30, scope: !23)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !{!"llvm.loop.unroll.disable"}
