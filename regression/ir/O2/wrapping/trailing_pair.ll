; ModuleID = 'trailing_pair.c'
source_filename = "trailing_pair.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @trailing_pair(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !30)
    #dbg_value(ptr %a, !24, !DIExpression(), !30)
    #dbg_value(ptr %b, !25, !DIExpression(), !30)
  %cmp = icmp slt i32 %n, 2, !dbg !31
  br i1 %cmp, label %return, label %if.end, !dbg !33

if.end:                                           ; preds = %entry
  %sub = add nsw i32 %n, -2, !dbg !34
    #dbg_value(i32 %sub, !26, !DIExpression(), !30)
  %sub1 = add nsw i32 %n, -1, !dbg !35
    #dbg_value(i32 %sub1, !27, !DIExpression(), !30)
    #dbg_value(i32 0, !28, !DIExpression(), !36)
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !37
  br label %for.body, !dbg !39

for.body:                                         ; preds = %if.end, %for.body
  %indvars.iv = phi i64 [ 0, %if.end ], [ %indvars.iv.next, %for.body ]
  %prev.016 = phi i32 [ %sub1, %if.end ], [ %2, %for.body ]
  %before.015 = phi i32 [ %sub, %if.end ], [ %prev.016, %for.body ]
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !36)
    #dbg_value(i32 %prev.016, !27, !DIExpression(), !30)
    #dbg_value(i32 %before.015, !26, !DIExpression(), !30)
  %idxprom = sext i32 %before.015 to i64, !dbg !40
  %arrayidx = getelementptr inbounds double, ptr %a, i64 %idxprom, !dbg !40
  %0 = load double, ptr %arrayidx, align 8, !dbg !40, !tbaa !42
  %arrayidx4 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !44
  %1 = load double, ptr %arrayidx4, align 8, !dbg !44, !tbaa !42
  %add = fadd double %0, %1, !dbg !45
  %idxprom5 = sext i32 %prev.016 to i64, !dbg !46
  %arrayidx6 = getelementptr inbounds double, ptr %b, i64 %idxprom5, !dbg !46
  store double %add, ptr %arrayidx6, align 8, !dbg !47, !tbaa !42
    #dbg_value(i32 %prev.016, !26, !DIExpression(), !30)
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !48
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !36)
  %2 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !49
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %return, label %for.body, !dbg !49, !llvm.loop !50

return:                                           ; preds = %for.body, %entry
  ret void, !dbg !55
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "trailing_pair.c", directory: ".", checksumkind: CSK_MD5, checksum: "dc6e78f90ac3a5d022e9aa0c80342731")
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
!12 = distinct !DISubprogram(name: "trailing_pair", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "before", scope: !12, file: !1, line: 6, type: !15)
!27 = !DILocalVariable(name: "prev", scope: !12, file: !1, line: 6, type: !15)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 7, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 7, column: 3)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 4, column: 9, scope: !32, atomGroup: 1, atomRank: 2)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!33 = !DILocation(line: 4, column: 9, scope: !32, atomGroup: 1, atomRank: 1)
!34 = !DILocation(line: 6, column: 18, scope: !12, atomGroup: 3, atomRank: 2)
!35 = !DILocation(line: 6, column: 32, scope: !12, atomGroup: 4, atomRank: 2)
!36 = !DILocation(line: 0, scope: !29)
!37 = !DILocation(line: 7, column: 21, scope: !38, atomGroup: 6, atomRank: 1)
!38 = distinct !DILexicalBlock(scope: !29, file: !1, line: 7, column: 3)
!39 = !DILocation(line: 7, column: 3, scope: !29, atomGroup: 15, atomRank: 1)
!40 = !DILocation(line: 8, column: 15, scope: !41)
!41 = distinct !DILexicalBlock(scope: !38, file: !1, line: 7, column: 31)
!42 = !{!43, !43, i64 0}
!43 = !{!"double", !10, i64 0}
!44 = !DILocation(line: 8, column: 27, scope: !41)
!45 = !DILocation(line: 8, column: 25, scope: !41, atomGroup: 8, atomRank: 2)
!46 = !DILocation(line: 8, column: 5, scope: !41)
!47 = !DILocation(line: 8, column: 13, scope: !41, atomGroup: 8, atomRank: 1)
!48 = !DILocation(line: 7, column: 27, scope: !38, atomGroup: 11, atomRank: 2)
!49 = !DILocation(line: 7, column: 3, scope: !29, atomGroup: 7, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 7, column: 3, scope: !29)
!52 = !DILocation(line: 11, column: 3, scope: !29)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
