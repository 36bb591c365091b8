; ModuleID = 'both_extremes.c'
source_filename = "both_extremes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @both_extremes(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !22, !DIExpression(), !29)
    #dbg_value(ptr %a, !23, !DIExpression(), !29)
    #dbg_value(ptr %o, !24, !DIExpression(), !29)
    #dbg_value(i32 99, !25, !DIExpression(), !29)
    #dbg_value(i32 -99, !26, !DIExpression(), !29)
    #dbg_value(i32 0, !27, !DIExpression(), !30)
  %cmp23 = icmp sgt i32 %n, 0, !dbg !31
  br i1 %cmp23, label %for.body.preheader, label %for.cond.cleanup, !dbg !33

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !34
  br label %for.body, !dbg !35

for.cond.cleanup.loopexit:                        ; preds = %for.body
  %0 = sub nsw i32 %hi.1, %spec.select, !dbg !36
  br label %for.cond.cleanup, !dbg !36

for.cond.cleanup:                                 ; preds = %for.cond.cleanup.loopexit, %entry
  %sub = phi i32 [ -198, %entry ], [ %0, %for.cond.cleanup.loopexit ], !dbg !36
  store i32 %sub, ptr %o, align 4, !dbg !37, !tbaa !8
  ret void, !dbg !38

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %hi.025 = phi i32 [ -99, %for.body.preheader ], [ %hi.1, %for.body ]
  %lo.024 = phi i32 [ 99, %for.body.preheader ], [ %spec.select, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
    #dbg_value(i32 %hi.025, !26, !DIExpression(), !29)
    #dbg_value(i32 %lo.024, !25, !DIExpression(), !29)
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv, !dbg !39
  %1 = load i32, ptr %arrayidx, align 4, !dbg !39, !tbaa !8
  %spec.select = tail call i32 @llvm.smin.i32(i32 %1, i32 %lo.024), !dbg !42
    #dbg_value(i32 %spec.select, !25, !DIExpression(), !29)
  %hi.1 = tail call i32 @llvm.smax.i32(i32 %1, i32 %hi.025), !dbg !43
    #dbg_value(i32 %hi.1, !26, !DIExpression(), !29)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !45
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !34
  br i1 %exitcond.not, label %for.cond.cleanup.loopexit, label %for.body, !dbg !46, !llvm.loop !47
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "both_extremes.c", directory: ".", checksumkind: CSK_MD5, checksum: "d1b314fc1c226412292c8f8facca3071")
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
!12 = distinct !DISubprogram(name: "both_extremes", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!21 = !{!22, !23, !24, !25, !26, !27}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!23 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!24 = !DILocalVariable(name: "o", arg: 3, scope: !12, file: !1, line: 3, type: !19)
!25 = !DILocalVariable(name: "lo", scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "hi", scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 14, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 15, atomRank: 1)
!34 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 4, atomRank: 1)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocation(line: 11, column: 13, scope: !12, atomGroup: 12, atomRank: 2)
!37 = !DILocation(line: 11, column: 8, scope: !12, atomGroup: 12, atomRank: 1)
!38 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!39 = !DILocation(line: 6, column: 9, scope: !40)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 9)
!41 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!42 = !DILocation(line: 6, column: 14, scope: !40, atomGroup: 6, atomRank: 1)
!43 = !DILocation(line: 8, column: 14, scope: !44, atomGroup: 8, atomRank: 1)
!44 = distinct !DILexicalBlock(scope: !41, file: !1, line: 8, column: 9)
!45 = !DILocation(line: 5, column: 27, scope: !32, atomGroup: 10, atomRank: 2)
!46 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 5, atomRank: 1)
!47 = distinct !{!47, !35, !48, !49, !50}
!48 = !DILocation(line: 10, column: 3, scope: !28)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !{!"llvm.loop.unroll.disable"}
