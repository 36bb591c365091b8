; ModuleID = 'pack_bits.c'
source_filename = "pack_bits.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @pack_bits(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef readonly captures(none) %flag, ptr noalias noundef captures(none) %bits) local_unnamed_addr #0 !dbg !14 {
entry:
    #dbg_value(i32 %lo, !24, !DIExpression(), !30)
    #dbg_value(i32 %hi, !25, !DIExpression(), !30)
    #dbg_value(ptr %flag, !26, !DIExpression(), !30)
    #dbg_value(ptr %bits, !27, !DIExpression(), !30)
    #dbg_value(i32 %lo, !28, !DIExpression(), !31)
  %cmp11 = icmp slt i32 %lo, %hi, !dbg !32
  br i1 %cmp11, label %for.body.preheader, label %for.cond.cleanup, !dbg !34

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !35
  %wide.trip.count = sext i32 %hi to i64, !dbg !36
  br label %for.body, !dbg !35

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !37

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !31)
  %arrayidx = getelementptr inbounds i32, ptr %flag, i64 %indvars.iv, !dbg !38
  %1 = load i32, ptr %arrayidx, align 4, !dbg !38, !tbaa !10
  %and = and i32 %1, 1, !dbg !39
  %2 = trunc nsw i64 %indvars.iv to i32, !dbg !40
  %and1 = and i32 %2, 7, !dbg !40
  %shl = shl nuw nsw i32 %and, %and1, !dbg !41
  %shr = ashr i32 %2, 3, !dbg !42
  %idxprom3 = sext i32 %shr to i64, !dbg !43
  %arrayidx4 = getelementptr inbounds i8, ptr %bits, i64 %idxprom3, !dbg !43
  %3 = load i8, ptr %arrayidx4, align 1, !dbg !44, !tbaa !45
  %4 = trunc nuw i32 %shl to i8, !dbg !46
  %conv6 = or i8 %3, %4, !dbg !46
  store i8 %conv6, ptr %arrayidx4, align 1, !dbg !47, !tbaa !45
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !48
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !31)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !36
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !49, !llvm.loop !50
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pack_bits.c", directory: ".", checksumkind: CSK_MD5, checksum: "2b8a5ffee514c15c09ebb0740967062c")
!2 = !{!3}
!3 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "pack_bits", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !23, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !17, !18, !21}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!21 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !22)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!23 = !{!24, !25, !26, !27, !28}
!24 = !DILocalVariable(name: "lo", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!25 = !DILocalVariable(name: "hi", arg: 2, scope: !14, file: !1, line: 3, type: !17)
!26 = !DILocalVariable(name: "flag", arg: 3, scope: !14, file: !1, line: 3, type: !18)
!27 = !DILocalVariable(name: "bits", arg: 4, scope: !14, file: !1, line: 3, type: !21)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 4, type: !17)
!29 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!30 = !DILocation(line: 0, scope: !14)
!31 = !DILocation(line: 0, scope: !29)
!32 = !DILocation(line: 4, column: 22, scope: !33, atomGroup: 8, atomRank: 1)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 3)
!34 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 9, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !29)
!36 = !DILocation(line: 4, column: 22, scope: !33, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 6, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!38 = !DILocation(line: 5, column: 38, scope: !33)
!39 = !DILocation(line: 5, column: 46, scope: !33)
!40 = !DILocation(line: 5, column: 57, scope: !33)
!41 = !DILocation(line: 5, column: 51, scope: !33)
!42 = !DILocation(line: 5, column: 12, scope: !33)
!43 = !DILocation(line: 5, column: 5, scope: !33)
!44 = !DILocation(line: 5, column: 18, scope: !33)
!45 = !{!12, !12, i64 0}
!46 = !DILocation(line: 5, column: 18, scope: !33, atomGroup: 4, atomRank: 2)
!47 = !DILocation(line: 5, column: 18, scope: !33, atomGroup: 4, atomRank: 1)
!48 = !DILocation(line: 4, column: 29, scope: !33, atomGroup: 5, atomRank: 2)
!49 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!50 = distinct !{!50, !35, !51, !52, !53}
!51 = !DILocation(line: 5, column: 61, scope: !29)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.unroll.disable"}
