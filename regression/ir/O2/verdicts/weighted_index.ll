; ModuleID = 'weighted_index.c'
source_filename = "weighted_index.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @weighted_index(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !14 {
entry:
    #dbg_value(i32 %n, !24, !DIExpression(), !31)
    #dbg_value(ptr %a, !25, !DIExpression(), !31)
    #dbg_value(ptr %o, !26, !DIExpression(), !31)
    #dbg_value(i64 0, !27, !DIExpression(), !31)
    #dbg_value(i32 0, !28, !DIExpression(), !31)
    #dbg_value(i32 0, !29, !DIExpression(), !32)
  %cmp12 = icmp sgt i32 %n, 0, !dbg !33
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup, !dbg !35

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !36
  br label %for.body, !dbg !37

for.cond.cleanup.loopexit:                        ; preds = %for.body
  %0 = zext nneg i32 %add2 to i64, !dbg !38
  %1 = add nsw i64 %add, %0, !dbg !38
  br label %for.cond.cleanup, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup.loopexit, %entry
  %add4 = phi i64 [ 0, %entry ], [ %1, %for.cond.cleanup.loopexit ], !dbg !39
  store i64 %add4, ptr %o, align 8, !dbg !40, !tbaa !41
  ret void, !dbg !43

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %squares.014 = phi i32 [ 0, %for.body.preheader ], [ %add2, %for.body ]
  %s.013 = phi i64 [ 0, %for.body.preheader ], [ %add, %for.body ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !32)
    #dbg_value(i32 %squares.014, !28, !DIExpression(), !31)
    #dbg_value(i64 %s.013, !27, !DIExpression(), !31)
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv, !dbg !44
  %2 = load i32, ptr %arrayidx, align 4, !dbg !44, !tbaa !10
  %conv1 = sext i32 %2 to i64, !dbg !44
  %mul = mul nsw i64 %indvars.iv, %conv1, !dbg !46
  %add = add nsw i64 %mul, %s.013, !dbg !47
    #dbg_value(i64 %add, !27, !DIExpression(), !31)
  %3 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !48
  %add2 = add nuw nsw i32 %squares.014, %3, !dbg !48
    #dbg_value(i32 %add2, !28, !DIExpression(), !31)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !36
  br i1 %exitcond.not, label %for.cond.cleanup.loopexit, label %for.body, !dbg !50, !llvm.loop !51
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "weighted_index.c", directory: ".", checksumkind: CSK_MD5, checksum: "0f97d571659dd789e0c5f67b05206691")
!2 = !{!3}
!3 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "weighted_index", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !23, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !18, !21}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!21 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !22)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!23 = !{!24, !25, !26, !27, !28, !29}
!24 = !DILocalVariable(name: "n", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!25 = !DILocalVariable(name: "a", arg: 2, scope: !14, file: !1, line: 3, type: !18)
!26 = !DILocalVariable(name: "o", arg: 3, scope: !14, file: !1, line: 3, type: !21)
!27 = !DILocalVariable(name: "s", scope: !14, file: !1, line: 4, type: !3)
!28 = !DILocalVariable(name: "squares", scope: !14, file: !1, line: 5, type: !17)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !17)
!30 = distinct !DILexicalBlock(scope: !14, file: !1, line: 6, column: 3)
!31 = !DILocation(line: 0, scope: !14)
!32 = !DILocation(line: 0, scope: !30)
!33 = !DILocation(line: 6, column: 21, scope: !34, atomGroup: 12, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!35 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 13, atomRank: 1)
!36 = !DILocation(line: 6, column: 21, scope: !34, atomGroup: 4, atomRank: 1)
!37 = !DILocation(line: 6, column: 3, scope: !30)
!38 = !DILocation(line: 10, column: 14, scope: !14)
!39 = !DILocation(line: 10, column: 12, scope: !14, atomGroup: 10, atomRank: 2)
!40 = !DILocation(line: 10, column: 8, scope: !14, atomGroup: 10, atomRank: 1)
!41 = !{!42, !42, i64 0}
!42 = !{!"long", !12, i64 0}
!43 = !DILocation(line: 11, column: 1, scope: !14, atomGroup: 11, atomRank: 1)
!44 = !DILocation(line: 7, column: 20, scope: !45)
!45 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 31)
!46 = !DILocation(line: 7, column: 18, scope: !45)
!47 = !DILocation(line: 7, column: 7, scope: !45, atomGroup: 6, atomRank: 2)
!48 = !DILocation(line: 8, column: 13, scope: !45, atomGroup: 7, atomRank: 2)
!49 = !DILocation(line: 6, column: 27, scope: !34, atomGroup: 8, atomRank: 2)
!50 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 5, atomRank: 1)
!51 = distinct !{!51, !37, !52, !53, !54}
!52 = !DILocation(line: 9, column: 3, scope: !30)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
