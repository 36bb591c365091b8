; ModuleID = 'continue_on_third.c'
source_filename = "continue_on_third.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @continue_on_third(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !29)
    #dbg_value(i32 %m, !24, !DIExpression(), !29)
    #dbg_value(ptr %a, !25, !DIExpression(), !29)
    #dbg_value(ptr %b, !26, !DIExpression(), !29)
    #dbg_value(i32 -2, !27, !DIExpression(), !30)
  %cmp11 = icmp sgt i32 %n, -2, !dbg !31
  br i1 %cmp11, label %for.body.preheader, label %for.cond.cleanup, !dbg !33

for.body.preheader:                               ; preds = %entry
  %sext = sext i32 %m to i64
  %wide.trip.count = sext i32 %n to i64, !dbg !34
  br label %for.body, !dbg !35

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !36

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ -2, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %0 = trunc nsw i64 %indvars.iv to i32, !dbg !37
  %rem = srem i32 %0, 3, !dbg !37
  %cmp1 = icmp eq i32 %rem, 0, !dbg !40
  %1 = icmp eq i64 %indvars.iv, %sext
  %or.cond = or i1 %1, %cmp1, !dbg !41
  br i1 %or.cond, label %for.inc, label %if.end, !dbg !41

if.end:                                           ; preds = %for.body
  %2 = add nsw i64 %indvars.iv, 2, !dbg !42
  %arrayidx = getelementptr inbounds double, ptr %b, i64 %2, !dbg !43
  %3 = load double, ptr %arrayidx, align 8, !dbg !44, !tbaa !45
  %arrayidx5 = getelementptr inbounds double, ptr %a, i64 %2, !dbg !47
  store double %3, ptr %arrayidx5, align 8, !dbg !48, !tbaa !45
  br label %for.inc, !dbg !49

for.inc:                                          ; preds = %for.body, %if.end
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !50
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !34
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !51, !llvm.loop !52
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "continue_on_third.c", directory: ".", checksumkind: CSK_MD5, checksum: "1834bfbbd28dae252411428b6342240b")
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
!12 = distinct !DISubprogram(name: "continue_on_third", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 4, column: 22, scope: !32, atomGroup: 11, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 12, atomRank: 1)
!34 = !DILocation(line: 4, column: 22, scope: !32, atomGroup: 2, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 10, atomRank: 1)
!37 = !DILocation(line: 5, column: 11, scope: !38)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 5, column: 9)
!39 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 32)
!40 = !DILocation(line: 5, column: 15, scope: !38, atomGroup: 4, atomRank: 2)
!41 = !DILocation(line: 5, column: 20, scope: !38, atomGroup: 4, atomRank: 1)
!42 = !DILocation(line: 7, column: 20, scope: !39)
!43 = !DILocation(line: 7, column: 16, scope: !39)
!44 = !DILocation(line: 7, column: 16, scope: !39, atomGroup: 7, atomRank: 2)
!45 = !{!46, !46, i64 0}
!46 = !{!"double", !10, i64 0}
!47 = !DILocation(line: 7, column: 5, scope: !39)
!48 = !DILocation(line: 7, column: 14, scope: !39, atomGroup: 7, atomRank: 1)
!49 = !DILocation(line: 8, column: 3, scope: !39, atomGroup: 9, atomRank: 1)
!50 = !DILocation(line: 4, column: 28, scope: !32, atomGroup: 8, atomRank: 2)
!51 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!52 = distinct !{!52, !35, !53, !54, !55}
!53 = !DILocation(line: 8, column: 3, scope: !28)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !{!"llvm.loop.unroll.disable"}
