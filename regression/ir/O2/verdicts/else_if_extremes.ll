; ModuleID = 'else_if_extremes.c'
source_filename = "else_if_extremes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @else_if_extremes(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !22, !DIExpression(), !29)
    #dbg_value(ptr %a, !23, !DIExpression(), !29)
    #dbg_value(ptr %o, !24, !DIExpression(), !29)
  %0 = load i32, ptr %a, align 4, !dbg !30, !tbaa !8
    #dbg_value(i32 %0, !25, !DIExpression(), !29)
    #dbg_value(i32 %0, !26, !DIExpression(), !29)
    #dbg_value(i32 0, !27, !DIExpression(), !31)
  %cmp26 = icmp sgt i32 %n, 0, !dbg !32
  br i1 %cmp26, label %for.body.preheader, label %for.cond.cleanup, !dbg !34

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !35
  br label %for.body, !dbg !36

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %lo.0.lcssa = phi i32 [ %0, %entry ], [ %lo.1, %for.body ], !dbg !29
  %hi.0.lcssa = phi i32 [ %0, %entry ], [ %hi.1, %for.body ], !dbg !37
  %sub = sub nsw i32 %hi.0.lcssa, %lo.0.lcssa, !dbg !38
  store i32 %sub, ptr %o, align 4, !dbg !39, !tbaa !8
  ret void, !dbg !40

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %hi.028 = phi i32 [ %0, %for.body.preheader ], [ %hi.1, %for.body ]
  %lo.027 = phi i32 [ %0, %for.body.preheader ], [ %lo.1, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !31)
    #dbg_value(i32 %hi.028, !26, !DIExpression(), !29)
    #dbg_value(i32 %lo.027, !25, !DIExpression(), !29)
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv, !dbg !41
  %1 = load i32, ptr %arrayidx2, align 4, !dbg !41, !tbaa !8
  %cmp3 = icmp slt i32 %1, %lo.027, !dbg !43
  %spec.select = tail call i32 @llvm.smax.i32(i32 %1, i32 %hi.028), !dbg !44
  %lo.1 = tail call i32 @llvm.smin.i32(i32 %1, i32 %lo.027), !dbg !44
  %hi.1 = select i1 %cmp3, i32 %hi.028, i32 %spec.select, !dbg !44
    #dbg_value(i32 %hi.1, !26, !DIExpression(), !29)
    #dbg_value(i32 %lo.1, !25, !DIExpression(), !29)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !45
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !31)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !35
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !46, !llvm.loop !47
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "else_if_extremes.c", directory: ".", checksumkind: CSK_MD5, checksum: "60e5f6c4659665658ac17acb35170853")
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
!12 = distinct !DISubprogram(name: "else_if_extremes", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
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
!30 = !DILocation(line: 4, column: 12, scope: !12, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 0, scope: !28)
!32 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 14, atomRank: 1)
!33 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 15, atomRank: 1)
!35 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 4, atomRank: 1)
!36 = !DILocation(line: 5, column: 3, scope: !28)
!37 = !DILocation(line: 4, column: 18, scope: !12, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 10, column: 13, scope: !12, atomGroup: 12, atomRank: 2)
!39 = !DILocation(line: 10, column: 8, scope: !12, atomGroup: 12, atomRank: 1)
!40 = !DILocation(line: 11, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!41 = !DILocation(line: 6, column: 9, scope: !42)
!42 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 9)
!43 = !DILocation(line: 6, column: 14, scope: !42, atomGroup: 6, atomRank: 2)
!44 = !DILocation(line: 6, column: 14, scope: !42, atomGroup: 6, atomRank: 1)
!45 = !DILocation(line: 5, column: 27, scope: !33, atomGroup: 10, atomRank: 2)
!46 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 5, atomRank: 1)
!47 = distinct !{!47, !36, !48, !49, !50}
!48 = !DILocation(line: 9, column: 15, scope: !28)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !{!"llvm.loop.unroll.disable"}
