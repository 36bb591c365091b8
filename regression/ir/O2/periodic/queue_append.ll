; ModuleID = 'queue_append.c'
source_filename = "queue_append.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @queue_append(i64 noundef %capacity, i64 noundef %head, i64 noundef %count, ptr noalias noundef readonly captures(none) %item, ptr noalias noundef writeonly captures(none) %queue) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %capacity, !23, !DIExpression(), !31)
    #dbg_value(i64 %head, !24, !DIExpression(), !31)
    #dbg_value(i64 %count, !25, !DIExpression(), !31)
    #dbg_value(ptr %item, !26, !DIExpression(), !31)
    #dbg_value(ptr %queue, !27, !DIExpression(), !31)
  %cmp = icmp sgt i64 %head, -1, !dbg !32
  %cmp1 = icmp slt i64 %head, %capacity
  %or.cond.not15.not19 = and i1 %cmp, %cmp1
  %cmp3.not = icmp sle i64 %count, %capacity
  %or.cond14.not18 = and i1 %or.cond.not15.not19, %cmp3.not, !dbg !33
    #dbg_value(i64 0, !28, !DIExpression(), !34)
  %cmp416 = icmp sgt i64 %count, 0
  %or.cond = and i1 %or.cond14.not18, %cmp416, !dbg !33
  br i1 %or.cond, label %for.body, label %if.end, !dbg !33

for.body:                                         ; preds = %entry, %for.body
  %i.017 = phi i64 [ %inc, %for.body ], [ 0, %entry ]
    #dbg_value(i64 %i.017, !28, !DIExpression(), !34)
  %arrayidx = getelementptr inbounds nuw double, ptr %item, i64 %i.017, !dbg !35
  %0 = load double, ptr %arrayidx, align 8, !dbg !37, !tbaa !38
  %add = add nuw nsw i64 %i.017, %head, !dbg !40
  %rem = srem i64 %add, %capacity, !dbg !41
  %arrayidx5 = getelementptr inbounds nuw double, ptr %queue, i64 %rem, !dbg !42
  store double %0, ptr %arrayidx5, align 8, !dbg !43, !tbaa !38
  %inc = add nuw nsw i64 %i.017, 1, !dbg !44
    #dbg_value(i64 %inc, !28, !DIExpression(), !34)
  %exitcond.not = icmp eq i64 %inc, %count, !dbg !45
  br i1 %exitcond.not, label %if.end, label %for.body, !dbg !46, !llvm.loop !47

if.end:                                           ; preds = %for.body, %entry
  ret void, !dbg !52
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "queue_append.c", directory: ".", checksumkind: CSK_MD5, checksum: "ab05a2181ad8eba925c4ad5afb18b690")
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
!12 = distinct !DISubprogram(name: "queue_append", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !20}
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28}
!23 = !DILocalVariable(name: "capacity", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "head", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "count", arg: 3, scope: !12, file: !1, line: 3, type: !15)
!26 = !DILocalVariable(name: "item", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!27 = !DILocalVariable(name: "queue", arg: 5, scope: !12, file: !1, line: 3, type: !20)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!31 = !DILocation(line: 0, scope: !12)
!32 = !DILocation(line: 4, column: 9, scope: !30, atomGroup: 1, atomRank: 2)
!33 = !DILocation(line: 4, column: 17, scope: !30, atomGroup: 1, atomRank: 1)
!34 = !DILocation(line: 0, scope: !29)
!35 = !DILocation(line: 6, column: 38, scope: !36)
!36 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 5)
!37 = !DILocation(line: 6, column: 38, scope: !36, atomGroup: 7, atomRank: 2)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 6, column: 19, scope: !36)
!41 = !DILocation(line: 6, column: 24, scope: !36)
!42 = !DILocation(line: 6, column: 7, scope: !36)
!43 = !DILocation(line: 6, column: 36, scope: !36, atomGroup: 7, atomRank: 1)
!44 = !DILocation(line: 5, column: 34, scope: !36, atomGroup: 8, atomRank: 2)
!45 = !DILocation(line: 5, column: 24, scope: !36, atomGroup: 5, atomRank: 1)
!46 = !DILocation(line: 5, column: 5, scope: !29, atomGroup: 6, atomRank: 1)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 5, column: 5, scope: !29)
!49 = !DILocation(line: 6, column: 44, scope: !29)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
!52 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 10, atomRank: 1)
