; ModuleID = 'rotate_guarded.c'
source_filename = "rotate_guarded.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @rotate_guarded(i32 noundef %n, i32 noundef %s, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !22, !DIExpression(), !29)
    #dbg_value(i32 %s, !23, !DIExpression(), !29)
    #dbg_value(ptr %x, !24, !DIExpression(), !29)
    #dbg_value(ptr %y, !25, !DIExpression(), !29)
  %cmp = icmp sgt i32 %s, -1, !dbg !30
  %cmp1 = icmp slt i32 %s, %n
  %or.cond = and i1 %cmp, %cmp1, !dbg !31
    #dbg_value(i32 0, !26, !DIExpression(), !32)
  %cmp212 = icmp sgt i32 %n, 0
  %or.cond14 = and i1 %or.cond, %cmp212, !dbg !31
  br i1 %or.cond14, label %for.body.preheader, label %if.end, !dbg !31

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !33
  br label %for.body, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !32)
  %arrayidx = getelementptr inbounds nuw i32, ptr %x, i64 %indvars.iv, !dbg !36
  %0 = load i32, ptr %arrayidx, align 4, !dbg !37, !tbaa !8
  %1 = trunc i64 %indvars.iv to i32, !dbg !38
  %2 = add i32 %s, %1, !dbg !38
  %rem = urem i32 %2, %n, !dbg !38
  %idxprom3 = zext nneg i32 %rem to i64, !dbg !39
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %y, i64 %idxprom3, !dbg !39
  store i32 %0, ptr %arrayidx4, align 4, !dbg !40, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !41
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !33
  br i1 %exitcond.not, label %if.end, label %for.body, !dbg !42, !llvm.loop !43

if.end:                                           ; preds = %for.body, %entry
  ret void, !dbg !47
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "rotate_guarded.c", directory: ".", checksumkind: CSK_MD5, checksum: "0353cddc8bf7e03187f86e9b42a64710")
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
!12 = distinct !DISubprogram(name: "rotate_guarded", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!21 = !{!22, !23, !24, !25, !26}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!23 = !DILocalVariable(name: "s", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 5, type: !15)
!27 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 5)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 4, column: 9, scope: !28, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 4, column: 14, scope: !28, atomGroup: 1, atomRank: 1)
!32 = !DILocation(line: 0, scope: !27)
!33 = !DILocation(line: 5, column: 23, scope: !34, atomGroup: 4, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 5)
!35 = !DILocation(line: 5, column: 5, scope: !27)
!36 = !DILocation(line: 6, column: 24, scope: !34)
!37 = !DILocation(line: 6, column: 24, scope: !34, atomGroup: 6, atomRank: 2)
!38 = !DILocation(line: 6, column: 17, scope: !34)
!39 = !DILocation(line: 6, column: 7, scope: !34)
!40 = !DILocation(line: 6, column: 22, scope: !34, atomGroup: 6, atomRank: 1)
!41 = !DILocation(line: 5, column: 29, scope: !34, atomGroup: 7, atomRank: 2)
!42 = !DILocation(line: 5, column: 5, scope: !27, atomGroup: 5, atomRank: 1)
!43 = distinct !{!43, !35, !44, !45, !46}
!44 = !DILocation(line: 6, column: 27, scope: !27)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
!47 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
