; ModuleID = 'switch_on_phase.c'
source_filename = "switch_on_phase.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @switch_on_phase(i32 noundef %n, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !28)
    #dbg_value(ptr %a, !24, !DIExpression(), !28)
    #dbg_value(ptr %b, !25, !DIExpression(), !28)
    #dbg_value(i32 -3, !26, !DIExpression(), !29)
  %cmp27 = icmp sgt i32 %n, -3, !dbg !30
  br i1 %cmp27, label %for.body.preheader, label %for.cond.cleanup, !dbg !32

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = sext i32 %n to i64, !dbg !33
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ -3, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
  %0 = trunc nsw i64 %indvars.iv to i32, !dbg !36
  %rem = srem i32 %0, 4, !dbg !36
  switch i32 %rem, label %sw.default [
    i32 0, label %sw.bb
    i32 -1, label %for.body.sw.bb4_crit_edge
    i32 2, label %for.inc
  ], !dbg !37

for.body.sw.bb4_crit_edge:                        ; preds = %for.body
  %.pre = shl nsw i64 %indvars.iv, 1, !dbg !38
  br label %sw.bb4, !dbg !37

sw.bb:                                            ; preds = %for.body
  %1 = getelementptr double, ptr %b, i64 %indvars.iv, !dbg !40
  %arrayidx = getelementptr i8, ptr %1, i64 24, !dbg !40
  %2 = load double, ptr %arrayidx, align 8, !dbg !41, !tbaa !42
  %3 = shl nsw i64 %indvars.iv, 1, !dbg !44
  %4 = getelementptr double, ptr %a, i64 %3, !dbg !45
  %arrayidx3 = getelementptr i8, ptr %4, i64 56, !dbg !45
  store double %2, ptr %arrayidx3, align 8, !dbg !46, !tbaa !42
  br label %sw.bb4, !dbg !45

sw.bb4:                                           ; preds = %for.body.sw.bb4_crit_edge, %sw.bb
  %.pre-phi = phi i64 [ %.pre, %for.body.sw.bb4_crit_edge ], [ %3, %sw.bb ], !dbg !38
  %5 = getelementptr double, ptr %a, i64 %.pre-phi, !dbg !47
  br label %for.inc.sink.split, !dbg !48

sw.default:                                       ; preds = %for.body
  %6 = getelementptr double, ptr %b, i64 %indvars.iv, !dbg !49
  %arrayidx12 = getelementptr i8, ptr %6, i64 32, !dbg !49
  %7 = load double, ptr %arrayidx12, align 8, !dbg !50, !tbaa !42
  %.idx = shl i64 %indvars.iv, 4, !dbg !51
  %8 = getelementptr i8, ptr %a, i64 %.idx, !dbg !51
  br label %for.inc.sink.split, !dbg !52

for.inc.sink.split:                               ; preds = %sw.default, %sw.bb4
  %.sink33 = phi ptr [ %5, %sw.bb4 ], [ %8, %sw.default ]
  %.sink = phi double [ 2.000000e+00, %sw.bb4 ], [ %7, %sw.default ]
  %arrayidx8 = getelementptr i8, ptr %.sink33, i64 48, !dbg !53
  store double %.sink, ptr %arrayidx8, align 8, !dbg !53, !tbaa !42
  br label %for.inc, !dbg !54

for.inc:                                          ; preds = %for.inc.sink.split, %for.body
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !54
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !33
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !55, !llvm.loop !56
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "switch_on_phase.c", directory: ".", checksumkind: CSK_MD5, checksum: "27ef4279406822fc3237dd0eef534f84")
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
!12 = distinct !DISubprogram(name: "switch_on_phase", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !19)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 4, column: 22, scope: !31, atomGroup: 13, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 14, atomRank: 1)
!33 = !DILocation(line: 4, column: 22, scope: !31, atomGroup: 2, atomRank: 1)
!34 = !DILocation(line: 4, column: 3, scope: !27)
!35 = !DILocation(line: 16, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!36 = !DILocation(line: 5, column: 15, scope: !31, atomGroup: 4, atomRank: 2)
!37 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 4, atomRank: 1)
!38 = !DILocation(line: 9, column: 11, scope: !39)
!39 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 20)
!40 = !DILocation(line: 7, column: 22, scope: !39)
!41 = !DILocation(line: 7, column: 22, scope: !39, atomGroup: 5, atomRank: 2)
!42 = !{!43, !43, i64 0}
!43 = !{!"double", !10, i64 0}
!44 = !DILocation(line: 7, column: 11, scope: !39)
!45 = !DILocation(line: 7, column: 7, scope: !39)
!46 = !DILocation(line: 7, column: 20, scope: !39, atomGroup: 5, atomRank: 1)
!47 = !DILocation(line: 9, column: 7, scope: !39)
!48 = !DILocation(line: 10, column: 7, scope: !39, atomGroup: 7, atomRank: 1)
!49 = !DILocation(line: 14, column: 22, scope: !39)
!50 = !DILocation(line: 14, column: 22, scope: !39, atomGroup: 9, atomRank: 2)
!51 = !DILocation(line: 14, column: 7, scope: !39)
!52 = !DILocation(line: 15, column: 5, scope: !39)
!53 = !DILocation(line: 0, scope: !39)
!54 = !DILocation(line: 4, column: 28, scope: !31, atomGroup: 10, atomRank: 2)
!55 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!56 = distinct !{!56, !34, !57, !58, !59}
!57 = !DILocation(line: 15, column: 5, scope: !27)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !{!"llvm.loop.unroll.disable"}
