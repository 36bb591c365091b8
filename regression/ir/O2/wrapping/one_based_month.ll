; ModuleID = 'one_based_month.c'
source_filename = "one_based_month.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @one_based_month(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !29)
    #dbg_value(ptr %a, !24, !DIExpression(), !29)
    #dbg_value(ptr %b, !25, !DIExpression(), !29)
    #dbg_value(i32 3, !26, !DIExpression(), !29)
    #dbg_value(i32 0, !27, !DIExpression(), !30)
  %cmp6 = icmp sgt i32 %n, 0, !dbg !31
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup, !dbg !33

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !34
  br label %for.body, !dbg !35

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !36

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %month.07 = phi i32 [ 3, %for.body.preheader ], [ %add, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
    #dbg_value(i32 %month.07, !26, !DIExpression(), !29)
  %idxprom = sext i32 %month.07 to i64, !dbg !37
  %arrayidx = getelementptr inbounds double, ptr %a, i64 %idxprom, !dbg !37
  %0 = load double, ptr %arrayidx, align 8, !dbg !39, !tbaa !40
  %arrayidx2 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !42
  store double %0, ptr %arrayidx2, align 8, !dbg !43, !tbaa !40
  %rem = srem i32 %month.07, 12, !dbg !44
  %add = add nsw i32 %rem, 1, !dbg !45
    #dbg_value(i32 %add, !26, !DIExpression(), !29)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !46
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !34
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !47, !llvm.loop !48
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "one_based_month.c", directory: ".", checksumkind: CSK_MD5, checksum: "b8e07845dc9337f138e55bfe4b709d28")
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
!12 = distinct !DISubprogram(name: "one_based_month", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "month", scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 10, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 11, atomRank: 1)
!34 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 3, atomRank: 1)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
!37 = !DILocation(line: 6, column: 12, scope: !38)
!38 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!39 = !DILocation(line: 6, column: 12, scope: !38, atomGroup: 5, atomRank: 2)
!40 = !{!41, !41, i64 0}
!41 = !{!"double", !10, i64 0}
!42 = !DILocation(line: 6, column: 5, scope: !38)
!43 = !DILocation(line: 6, column: 10, scope: !38, atomGroup: 5, atomRank: 1)
!44 = !DILocation(line: 7, column: 19, scope: !38)
!45 = !DILocation(line: 7, column: 24, scope: !38, atomGroup: 6, atomRank: 2)
!46 = !DILocation(line: 5, column: 27, scope: !32, atomGroup: 7, atomRank: 2)
!47 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!48 = distinct !{!48, !35, !49, !50, !51}
!49 = !DILocation(line: 8, column: 3, scope: !28)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
