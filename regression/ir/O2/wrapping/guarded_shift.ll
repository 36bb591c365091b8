; ModuleID = 'guarded_shift.c'
source_filename = "guarded_shift.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @guarded_shift(i32 noundef %n, i32 noundef %s, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !29)
    #dbg_value(i32 %s, !24, !DIExpression(), !29)
    #dbg_value(ptr %a, !25, !DIExpression(), !29)
    #dbg_value(ptr %b, !26, !DIExpression(), !29)
    #dbg_value(i32 0, !27, !DIExpression(), !30)
  %cmp16 = icmp sgt i32 %n, 0, !dbg !31
  br i1 %cmp16, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !33

for.body.lr.ph:                                   ; preds = %entry
  %mul = shl nuw nsw i32 %n, 1
  %0 = sext i32 %s to i64, !dbg !33
  %1 = zext nneg i32 %mul to i64, !dbg !33
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !34
  br label %for.body, !dbg !33

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %2 = add nsw i64 %indvars.iv, %0, !dbg !36
  %cmp1 = icmp sgt i64 %2, -1, !dbg !38
  %cmp3 = icmp slt i64 %2, %1
  %or.cond = select i1 %cmp1, i1 %cmp3, i1 false, !dbg !39
  br i1 %or.cond, label %if.then, label %for.inc, !dbg !39

if.then:                                          ; preds = %for.body
  %3 = trunc nuw nsw i64 %2 to i32, !dbg !40
  %rem = urem i32 %3, %n, !dbg !40
  %idxprom = zext nneg i32 %rem to i64, !dbg !41
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %idxprom, !dbg !41
  %4 = load double, ptr %arrayidx, align 8, !dbg !42, !tbaa !43
  %arrayidx6 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !45
  store double %4, ptr %arrayidx6, align 8, !dbg !46, !tbaa !43
  br label %for.inc, !dbg !45

for.inc:                                          ; preds = %for.body, %if.then
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !47
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !34
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !48, !llvm.loop !49
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "guarded_shift.c", directory: ".", checksumkind: CSK_MD5, checksum: "fc76a0fdebda94cc00e452e7ac8d2253")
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
!12 = distinct !DISubprogram(name: "guarded_shift", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 10, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 11, atomRank: 1)
!34 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!35 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
!36 = !DILocation(line: 5, column: 16, scope: !37)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 9)
!38 = !DILocation(line: 5, column: 11, scope: !37, atomGroup: 4, atomRank: 2)
!39 = !DILocation(line: 5, column: 20, scope: !37, atomGroup: 4, atomRank: 1)
!40 = !DILocation(line: 6, column: 24, scope: !37)
!41 = !DILocation(line: 6, column: 14, scope: !37)
!42 = !DILocation(line: 6, column: 14, scope: !37, atomGroup: 6, atomRank: 2)
!43 = !{!44, !44, i64 0}
!44 = !{!"double", !10, i64 0}
!45 = !DILocation(line: 6, column: 7, scope: !37)
!46 = !DILocation(line: 6, column: 12, scope: !37, atomGroup: 6, atomRank: 1)
!47 = !DILocation(line: 4, column: 27, scope: !32, atomGroup: 7, atomRank: 2)
!48 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!49 = distinct !{!49, !50, !51, !52, !53}
!50 = !DILocation(line: 4, column: 3, scope: !28)
!51 = !DILocation(line: 6, column: 27, scope: !28)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.unroll.disable"}
