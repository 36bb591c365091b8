; ModuleID = 'byte_view.c'
source_filename = "byte_view.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @byte_view(i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !15 {
entry:
    #dbg_value(i32 %n, !22, !DIExpression(), !27)
    #dbg_value(ptr %a, !23, !DIExpression(), !27)
    #dbg_value(ptr %a, !24, !DIExpression(), !27)
    #dbg_value(i32 0, !25, !DIExpression(), !28)
  %cmp7 = icmp sgt i32 %n, 0, !dbg !29
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup, !dbg !31

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !32
  br label %for.body, !dbg !33

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !34

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !25, !DIExpression(), !28)
  %0 = shl nsw i64 %indvars.iv, 2, !dbg !35
  %1 = getelementptr i8, ptr %a, i64 %0, !dbg !36
  %arrayidx = getelementptr i8, ptr %1, i64 -1, !dbg !36
  %2 = load i8, ptr %arrayidx, align 1, !dbg !36, !tbaa !37
  %conv = zext i8 %2 to i32, !dbg !36
  %add = or disjoint i32 %conv, 16777216, !dbg !38
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv, !dbg !39
  store i32 %add, ptr %arrayidx2, align 4, !dbg !40, !tbaa !11
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !41
    #dbg_value(i64 %indvars.iv.next, !25, !DIExpression(), !28)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !32
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !42, !llvm.loop !43
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10}
!llvm.errno.tbaa = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "byte_view.c", directory: ".", checksumkind: CSK_MD5, checksum: "f665dad2dcdaa786bc92d9bb0942bf32")
!2 = !{!3}
!3 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!4 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 8, !"PIC Level", i32 2}
!9 = !{i32 7, !"uwtable", i32 2}
!10 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = distinct !DISubprogram(name: "byte_view", scope: !1, file: !1, line: 3, type: !16, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18, !19}
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!21 = !{!22, !23, !24, !25}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !15, file: !1, line: 3, type: !18)
!23 = !DILocalVariable(name: "a", arg: 2, scope: !15, file: !1, line: 3, type: !19)
!24 = !DILocalVariable(name: "bytes", scope: !15, file: !1, line: 4, type: !3)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 5, type: !18)
!26 = distinct !DILexicalBlock(scope: !15, file: !1, line: 5, column: 3)
!27 = !DILocation(line: 0, scope: !15)
!28 = !DILocation(line: 0, scope: !26)
!29 = !DILocation(line: 5, column: 21, scope: !30, atomGroup: 9, atomRank: 1)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 3, scope: !26, atomGroup: 10, atomRank: 1)
!32 = !DILocation(line: 5, column: 21, scope: !30, atomGroup: 3, atomRank: 1)
!33 = !DILocation(line: 5, column: 3, scope: !26)
!34 = !DILocation(line: 7, column: 1, scope: !15, atomGroup: 8, atomRank: 1)
!35 = !DILocation(line: 6, column: 20, scope: !30)
!36 = !DILocation(line: 6, column: 12, scope: !30)
!37 = !{!13, !13, i64 0}
!38 = !DILocation(line: 6, column: 29, scope: !30, atomGroup: 5, atomRank: 2)
!39 = !DILocation(line: 6, column: 5, scope: !30)
!40 = !DILocation(line: 6, column: 10, scope: !30, atomGroup: 5, atomRank: 1)
!41 = !DILocation(line: 5, column: 27, scope: !30, atomGroup: 6, atomRank: 2)
!42 = !DILocation(line: 5, column: 3, scope: !26, atomGroup: 4, atomRank: 1)
!43 = distinct !{!43, !33, !44, !45, !46}
!44 = !DILocation(line: 6, column: 31, scope: !26)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
