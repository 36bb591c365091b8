; ModuleID = 'floored_by_test.c'
source_filename = "floored_by_test.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @floored_by_test(i32 noundef %n, i32 noundef %s, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %s, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
  %cmp = icmp sgt i32 %s, -1, !dbg !33
  %cmp1.not = icmp slt i32 %s, %n
  %or.cond = and i1 %cmp, %cmp1.not, !dbg !35
    #dbg_value(i32 0, !27, !DIExpression(), !36)
  %cmp218 = icmp sgt i32 %n, 0
  %or.cond20 = and i1 %or.cond, %cmp218, !dbg !35
  br i1 %or.cond20, label %for.body.preheader, label %for.end, !dbg !35

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !37
  br label %for.body, !dbg !38

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !36)
  %0 = trunc i64 %indvars.iv to i32, !dbg !39
  %1 = sub i32 %0, %s, !dbg !39
  %rem = srem i32 %1, %n, !dbg !39
    #dbg_value(i32 %rem, !29, !DIExpression(), !40)
  %cmp3 = icmp slt i32 %rem, 0, !dbg !41
  %add = select i1 %cmp3, i32 %n, i32 0, !dbg !43
  %spec.select = add nsw i32 %add, %rem, !dbg !43
    #dbg_value(i32 %spec.select, !29, !DIExpression(), !40)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !44
  %2 = load double, ptr %arrayidx, align 8, !dbg !45, !tbaa !46
  %idxprom6 = sext i32 %spec.select to i64, !dbg !48
  %arrayidx7 = getelementptr inbounds double, ptr %b, i64 %idxprom6, !dbg !48
  store double %2, ptr %arrayidx7, align 8, !dbg !49, !tbaa !46
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !50
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !36)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %for.end, label %for.body, !dbg !51, !llvm.loop !52

for.end:                                          ; preds = %for.body, %entry
  ret void, !dbg !56
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "floored_by_test.c", directory: ".", checksumkind: CSK_MD5, checksum: "7fe88ce6358d0790949d5a7e5f418cc0")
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
!12 = distinct !DISubprogram(name: "floored_by_test", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "s", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 6, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!29 = !DILocalVariable(name: "r", scope: !30, file: !1, line: 7, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 6, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 4, column: 9, scope: !34, atomGroup: 1, atomRank: 2)
!34 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!35 = !DILocation(line: 4, column: 13, scope: !34, atomGroup: 1, atomRank: 1)
!36 = !DILocation(line: 0, scope: !28)
!37 = !DILocation(line: 6, column: 21, scope: !31, atomGroup: 5, atomRank: 1)
!38 = !DILocation(line: 6, column: 3, scope: !28)
!39 = !DILocation(line: 7, column: 21, scope: !30, atomGroup: 7, atomRank: 2)
!40 = !DILocation(line: 0, scope: !30)
!41 = !DILocation(line: 8, column: 11, scope: !42, atomGroup: 8, atomRank: 2)
!42 = distinct !DILexicalBlock(scope: !30, file: !1, line: 8, column: 9)
!43 = !DILocation(line: 8, column: 11, scope: !42, atomGroup: 8, atomRank: 1)
!44 = !DILocation(line: 10, column: 12, scope: !30)
!45 = !DILocation(line: 10, column: 12, scope: !30, atomGroup: 10, atomRank: 2)
!46 = !{!47, !47, i64 0}
!47 = !{!"double", !10, i64 0}
!48 = !DILocation(line: 10, column: 5, scope: !30)
!49 = !DILocation(line: 10, column: 10, scope: !30, atomGroup: 10, atomRank: 1)
!50 = !DILocation(line: 6, column: 27, scope: !31, atomGroup: 11, atomRank: 2)
!51 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 6, atomRank: 1)
!52 = distinct !{!52, !38, !53, !54, !55}
!53 = !DILocation(line: 11, column: 3, scope: !28)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !{!"llvm.loop.unroll.disable"}
!56 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
