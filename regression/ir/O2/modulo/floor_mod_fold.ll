; ModuleID = 'floor_mod_fold.c'
source_filename = "floor_mod_fold.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @floor_mod_fold(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %bin) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !23, !DIExpression(), !29)
    #dbg_value(i32 %hi, !24, !DIExpression(), !29)
    #dbg_value(ptr %x, !25, !DIExpression(), !29)
    #dbg_value(ptr %bin, !26, !DIExpression(), !29)
    #dbg_value(i32 %lo, !27, !DIExpression(), !30)
  %cmp8 = icmp slt i32 %lo, %hi, !dbg !31
  br i1 %cmp8, label %for.body.preheader, label %for.cond.cleanup, !dbg !33

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !34
  %wide.trip.count = sext i32 %hi to i64, !dbg !35
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !36

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %arrayidx = getelementptr inbounds double, ptr %x, i64 %indvars.iv, !dbg !37
  %1 = load double, ptr %arrayidx, align 8, !dbg !37, !tbaa !38
  %2 = trunc nsw i64 %indvars.iv to i32, !dbg !40
  %rem = srem i32 %2, 5, !dbg !40
  %add = add nsw i32 %rem, 5, !dbg !41
  %rem1.cmp = icmp slt i32 %rem, 0, !dbg !42
  %rem1 = select i1 %rem1.cmp, i32 %add, i32 %rem, !dbg !42
  %idxprom2 = zext nneg i32 %rem1 to i64, !dbg !43
  %arrayidx3 = getelementptr inbounds nuw double, ptr %bin, i64 %idxprom2, !dbg !43
  %3 = load double, ptr %arrayidx3, align 8, !dbg !44, !tbaa !38
  %add4 = fadd double %1, %3, !dbg !45
  store double %add4, ptr %arrayidx3, align 8, !dbg !46, !tbaa !38
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !47
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !35
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !48, !llvm.loop !49
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "floor_mod_fold.c", directory: ".", checksumkind: CSK_MD5, checksum: "e2d4a12effee460381a71a6cb1061093")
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
!12 = distinct !DISubprogram(name: "floor_mod_fold", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!26 = !DILocalVariable(name: "bin", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 4, column: 22, scope: !32, atomGroup: 8, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 9, atomRank: 1)
!34 = !DILocation(line: 4, column: 3, scope: !28)
!35 = !DILocation(line: 4, column: 22, scope: !32, atomGroup: 2, atomRank: 1)
!36 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!37 = !DILocation(line: 5, column: 31, scope: !32)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 5, column: 13, scope: !32)
!41 = !DILocation(line: 5, column: 18, scope: !32)
!42 = !DILocation(line: 5, column: 23, scope: !32)
!43 = !DILocation(line: 5, column: 5, scope: !32)
!44 = !DILocation(line: 5, column: 28, scope: !32)
!45 = !DILocation(line: 5, column: 28, scope: !32, atomGroup: 4, atomRank: 2)
!46 = !DILocation(line: 5, column: 28, scope: !32, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 4, column: 29, scope: !32, atomGroup: 5, atomRank: 2)
!48 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!49 = distinct !{!49, !34, !50, !51, !52}
!50 = !DILocation(line: 5, column: 34, scope: !28)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
