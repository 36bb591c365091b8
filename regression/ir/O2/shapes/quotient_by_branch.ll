; ModuleID = 'quotient_by_branch.c'
source_filename = "quotient_by_branch.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @quotient_by_branch(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !29)
    #dbg_value(i32 %m, !24, !DIExpression(), !29)
    #dbg_value(ptr %a, !25, !DIExpression(), !29)
    #dbg_value(ptr %b, !26, !DIExpression(), !29)
    #dbg_value(i32 0, !27, !DIExpression(), !30)
  %cmp1 = icmp sgt i32 %n, 0
    #dbg_value(i32 0, !27, !DIExpression(), !30)
  %div = sdiv i32 %n, %m
  br label %for.body, !dbg !31

for.cond.cleanup:                                 ; preds = %for.inc
  ret void, !dbg !32

for.body:                                         ; preds = %entry, %for.inc
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !33
  %0 = load double, ptr %arrayidx, align 8, !dbg !33, !tbaa !36
  %1 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !33
  %add = add nsw i32 %div, %1, !dbg !33
  %idxprom2 = sext i32 %add to i64, !dbg !33
  %arrayidx3 = getelementptr double, ptr %a, i64 %idxprom2, !dbg !33
  br i1 %cmp1, label %if.then, label %if.else, !dbg !38

if.then:                                          ; preds = %for.body
  store double %0, ptr %arrayidx3, align 8, !dbg !39, !tbaa !36
  br label %for.inc, !dbg !40

if.else:                                          ; preds = %for.body
  %arrayidx10 = getelementptr i8, ptr %arrayidx3, i64 72, !dbg !41
  store double %0, ptr %arrayidx10, align 8, !dbg !42, !tbaa !36
  br label %for.inc

for.inc:                                          ; preds = %if.then, %if.else
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !43
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 4, !dbg !44
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !45, !llvm.loop !46
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "quotient_by_branch.c", directory: ".", checksumkind: CSK_MD5, checksum: "ed8b397c9ae95a9778b73b5cfc0e2f51")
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
!12 = distinct !DISubprogram(name: "quotient_by_branch", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!31 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 11, atomRank: 1)
!32 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
!33 = !DILocation(line: 0, scope: !34)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 9)
!35 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!36 = !{!37, !37, i64 0}
!37 = !{!"double", !10, i64 0}
!38 = !DILocation(line: 5, column: 11, scope: !34, atomGroup: 4, atomRank: 1)
!39 = !DILocation(line: 6, column: 35, scope: !34, atomGroup: 5, atomRank: 1)
!40 = !DILocation(line: 6, column: 7, scope: !34)
!41 = !DILocation(line: 8, column: 7, scope: !34)
!42 = !DILocation(line: 8, column: 24, scope: !34, atomGroup: 6, atomRank: 1)
!43 = !DILocation(line: 4, column: 27, scope: !35, atomGroup: 7, atomRank: 2)
!44 = !DILocation(line: 4, column: 21, scope: !35, atomGroup: 2, atomRank: 1)
!45 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!46 = distinct !{!46, !47, !48, !49, !50}
!47 = !DILocation(line: 4, column: 3, scope: !28)
!48 = !DILocation(line: 8, column: 29, scope: !28)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !{!"llvm.loop.unroll.disable"}
