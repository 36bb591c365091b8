; ModuleID = 'halve_by_division.c'
source_filename = "halve_by_division.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @halve_by_division(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !23, !DIExpression(), !29)
    #dbg_value(i32 %hi, !24, !DIExpression(), !29)
    #dbg_value(ptr %x, !25, !DIExpression(), !29)
    #dbg_value(ptr %y, !26, !DIExpression(), !29)
    #dbg_value(i32 %lo, !27, !DIExpression(), !30)
  %cmp6 = icmp slt i32 %lo, %hi, !dbg !31
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup, !dbg !33

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !34
  %1 = sext i32 %hi to i64, !dbg !34
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %arrayidx = getelementptr inbounds double, ptr %x, i64 %indvars.iv, !dbg !36
  %2 = load double, ptr %arrayidx, align 8, !dbg !37, !tbaa !38
  %3 = trunc nsw i64 %indvars.iv to i32, !dbg !40
  %div = sdiv i32 %3, 2, !dbg !40
  %idxprom1 = sext i32 %div to i64, !dbg !41
  %arrayidx2 = getelementptr inbounds double, ptr %y, i64 %idxprom1, !dbg !41
  store double %2, ptr %arrayidx2, align 8, !dbg !42, !tbaa !38
  %indvars.iv.next = add nsw i64 %indvars.iv, 2, !dbg !43
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %cmp = icmp slt i64 %indvars.iv.next, %1, !dbg !44
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !45, !llvm.loop !46
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "halve_by_division.c", directory: ".", checksumkind: CSK_MD5, checksum: "4a027d7105ae9c3907b3d93e6c3c322b")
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
!12 = distinct !DISubprogram(name: "halve_by_division", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!23 = !DILocalVariable(name: "lo", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "hi", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 4, column: 22, scope: !32, atomGroup: 8, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 9, atomRank: 1)
!34 = !DILocation(line: 4, column: 3, scope: !28)
!35 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!36 = !DILocation(line: 5, column: 16, scope: !32)
!37 = !DILocation(line: 5, column: 16, scope: !32, atomGroup: 4, atomRank: 2)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 5, column: 9, scope: !32)
!41 = !DILocation(line: 5, column: 5, scope: !32)
!42 = !DILocation(line: 5, column: 14, scope: !32, atomGroup: 4, atomRank: 1)
!43 = !DILocation(line: 4, column: 30, scope: !32, atomGroup: 5, atomRank: 2)
!44 = !DILocation(line: 4, column: 22, scope: !32, atomGroup: 2, atomRank: 1)
!45 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!46 = distinct !{!46, !34, !47, !48, !49}
!47 = !DILocation(line: 5, column: 19, scope: !28)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !{!"llvm.loop.unroll.disable"}
