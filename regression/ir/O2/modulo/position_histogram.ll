; ModuleID = 'position_histogram.c'
source_filename = "position_histogram.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @position_histogram(i32 noundef %n, ptr noalias noundef readonly captures(none) %weight, ptr noalias noundef captures(none) %bin) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !28)
    #dbg_value(ptr %weight, !24, !DIExpression(), !28)
    #dbg_value(ptr %bin, !25, !DIExpression(), !28)
    #dbg_value(i32 0, !26, !DIExpression(), !29)
  %cmp6 = icmp sgt i32 %n, 0, !dbg !30
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup, !dbg !32

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !33
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
  %arrayidx = getelementptr inbounds nuw i32, ptr %weight, i64 %indvars.iv, !dbg !36
  %0 = load i32, ptr %arrayidx, align 4, !dbg !36, !tbaa !8
  %conv = sext i32 %0 to i64, !dbg !36
  %rem = and i64 %indvars.iv, 7, !dbg !37
  %arrayidx2 = getelementptr inbounds nuw i64, ptr %bin, i64 %rem, !dbg !38
  %1 = load i64, ptr %arrayidx2, align 8, !dbg !39, !tbaa !40
  %add = add nsw i64 %1, %conv, !dbg !42
  store i64 %add, ptr %arrayidx2, align 8, !dbg !43, !tbaa !40
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !44
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !33
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !45, !llvm.loop !46
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "position_histogram.c", directory: ".", checksumkind: CSK_MD5, checksum: "3be34d60f3ff9f5e0da6c476e99c1f85")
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
!12 = distinct !DISubprogram(name: "position_histogram", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "weight", arg: 2, scope: !12, file: !1, line: 4, type: !16)
!25 = !DILocalVariable(name: "bin", arg: 3, scope: !12, file: !1, line: 4, type: !19)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 5, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 8, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 9, atomRank: 1)
!33 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!34 = !DILocation(line: 5, column: 3, scope: !27)
!35 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!36 = !DILocation(line: 6, column: 19, scope: !31)
!37 = !DILocation(line: 6, column: 11, scope: !31)
!38 = !DILocation(line: 6, column: 5, scope: !31)
!39 = !DILocation(line: 6, column: 16, scope: !31)
!40 = !{!41, !41, i64 0}
!41 = !{!"long", !10, i64 0}
!42 = !DILocation(line: 6, column: 16, scope: !31, atomGroup: 4, atomRank: 2)
!43 = !DILocation(line: 6, column: 16, scope: !31, atomGroup: 4, atomRank: 1)
!44 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 5, atomRank: 2)
!45 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!46 = distinct !{!46, !34, !47, !48, !49}
!47 = !DILocation(line: 6, column: 27, scope: !27)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !{!"llvm.loop.unroll.disable"}
