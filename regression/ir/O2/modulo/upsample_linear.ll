; ModuleID = 'upsample_linear.c'
source_filename = "upsample_linear.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @upsample_linear(i32 noundef %n, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !28)
    #dbg_value(ptr %x, !24, !DIExpression(), !28)
    #dbg_value(ptr %y, !25, !DIExpression(), !28)
    #dbg_value(i32 0, !26, !DIExpression(), !29)
  %cmp20 = icmp sgt i32 %n, 0, !dbg !30
  br i1 %cmp20, label %for.body.preheader, label %for.cond.cleanup, !dbg !32

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !33
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %cond.end, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %cond.end
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %cond.end ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
  %rem23 = and i64 %indvars.iv, 1, !dbg !36
  %cmp1 = icmp eq i64 %rem23, 0, !dbg !36
  %div = lshr i64 %indvars.iv, 1, !dbg !37
  %idxprom = and i64 %div, 2147483647, !dbg !37
  %arrayidx = getelementptr inbounds nuw float, ptr %x, i64 %idxprom, !dbg !37
  %0 = load float, ptr %arrayidx, align 4, !dbg !37, !tbaa !38
  br i1 %cmp1, label %cond.end, label %cond.false, !dbg !40

cond.false:                                       ; preds = %for.body
  %arrayidx7 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 4, !dbg !41
  %1 = load float, ptr %arrayidx7, align 4, !dbg !41, !tbaa !38
  %add8 = fadd float %0, %1, !dbg !42
  %mul = fmul float %add8, 5.000000e-01, !dbg !43
  br label %cond.end, !dbg !44

cond.end:                                         ; preds = %for.body, %cond.false
  %cond = phi float [ %mul, %cond.false ], [ %0, %for.body ], !dbg !45
  %arrayidx10 = getelementptr inbounds nuw float, ptr %y, i64 %indvars.iv, !dbg !46
  store float %cond, ptr %arrayidx10, align 4, !dbg !47, !tbaa !38
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !48
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !33
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !49, !llvm.loop !50
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "upsample_linear.c", directory: ".", checksumkind: CSK_MD5, checksum: "ee01605ce4cb975c7af1dfa4c7e8aa90")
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
!12 = distinct !DISubprogram(name: "upsample_linear", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "x", arg: 2, scope: !12, file: !1, line: 4, type: !16)
!25 = !DILocalVariable(name: "y", arg: 3, scope: !12, file: !1, line: 4, type: !20)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 5, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 9, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 10, atomRank: 1)
!33 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!34 = !DILocation(line: 5, column: 3, scope: !27)
!35 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 8, atomRank: 1)
!36 = !DILocation(line: 6, column: 18, scope: !31, atomGroup: 5, atomRank: 2)
!37 = !DILocation(line: 6, scope: !31)
!38 = !{!39, !39, i64 0}
!39 = !{!"float", !10, i64 0}
!40 = !DILocation(line: 6, column: 12, scope: !31, atomGroup: 5, atomRank: 1)
!41 = !DILocation(line: 6, column: 55, scope: !31)
!42 = !DILocation(line: 6, column: 53, scope: !31)
!43 = !DILocation(line: 6, column: 41, scope: !31)
!44 = !DILocation(line: 6, column: 12, scope: !31)
!45 = !DILocation(line: 6, column: 12, scope: !31, atomGroup: 4, atomRank: 2)
!46 = !DILocation(line: 6, column: 5, scope: !31)
!47 = !DILocation(line: 6, column: 10, scope: !31, atomGroup: 4, atomRank: 1)
!48 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 6, atomRank: 2)
!49 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!50 = distinct !{!50, !34, !51, !52, !53}
!51 = !DILocation(line: 6, column: 67, scope: !27)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.unroll.disable"}
