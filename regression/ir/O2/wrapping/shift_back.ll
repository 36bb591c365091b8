; ModuleID = 'shift_back.c'
source_filename = "shift_back.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @shift_back(i32 noundef %n, i32 noundef %s, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !29)
    #dbg_value(i32 %s, !24, !DIExpression(), !29)
    #dbg_value(ptr %a, !25, !DIExpression(), !29)
    #dbg_value(ptr %b, !26, !DIExpression(), !29)
  %cmp = icmp sgt i32 %s, -1, !dbg !30
  %cmp1.not = icmp slt i32 %s, %n
  %or.cond = and i1 %cmp, %cmp1.not, !dbg !32
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp213 = icmp sgt i32 %n, 0
  %or.cond15 = and i1 %or.cond, %cmp213, !dbg !32
  br i1 %or.cond15, label %for.body.lr.ph, label %for.end, !dbg !32

for.body.lr.ph:                                   ; preds = %entry
  %add = sub nsw i32 %n, %s
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !34
  br label %for.body, !dbg !36

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !33)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !37
  %0 = load double, ptr %arrayidx, align 8, !dbg !38, !tbaa !39
  %1 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !41
  %sub = add i32 %add, %1, !dbg !41
  %rem = srem i32 %sub, %n, !dbg !42
  %idxprom3 = sext i32 %rem to i64, !dbg !43
  %arrayidx4 = getelementptr inbounds double, ptr %b, i64 %idxprom3, !dbg !43
  store double %0, ptr %arrayidx4, align 8, !dbg !44, !tbaa !39
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !45
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !33)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !34
  br i1 %exitcond.not, label %for.end, label %for.body, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %for.body, %entry
  ret void, !dbg !52
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "shift_back.c", directory: ".", checksumkind: CSK_MD5, checksum: "3ce35302ae67a7f616c43ba29f1f933e")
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
!12 = distinct !DISubprogram(name: "shift_back", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "s", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 6, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 4, column: 9, scope: !31, atomGroup: 1, atomRank: 2)
!31 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!32 = !DILocation(line: 4, column: 13, scope: !31, atomGroup: 1, atomRank: 1)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 6, column: 21, scope: !35, atomGroup: 5, atomRank: 1)
!35 = distinct !DILexicalBlock(scope: !28, file: !1, line: 6, column: 3)
!36 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 12, atomRank: 1)
!37 = !DILocation(line: 7, column: 26, scope: !35)
!38 = !DILocation(line: 7, column: 26, scope: !35, atomGroup: 7, atomRank: 2)
!39 = !{!40, !40, i64 0}
!40 = !{!"double", !10, i64 0}
!41 = !DILocation(line: 7, column: 14, scope: !35)
!42 = !DILocation(line: 7, column: 19, scope: !35)
!43 = !DILocation(line: 7, column: 5, scope: !35)
!44 = !DILocation(line: 7, column: 24, scope: !35, atomGroup: 7, atomRank: 1)
!45 = !DILocation(line: 6, column: 27, scope: !35, atomGroup: 8, atomRank: 2)
!46 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 6, atomRank: 1)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 6, column: 3, scope: !28)
!49 = !DILocation(line: 7, column: 29, scope: !28)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
!52 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 10, atomRank: 1)
