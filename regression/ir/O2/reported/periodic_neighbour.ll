; ModuleID = 'periodic_neighbour.c'
source_filename = "periodic_neighbour.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @periodic_neighbour(i32 noundef %n, ptr noalias noundef captures(none) %u) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !20, !DIExpression(), !24)
    #dbg_value(ptr %u, !21, !DIExpression(), !24)
    #dbg_value(i32 0, !22, !DIExpression(), !25)
  %cmp19 = icmp sgt i32 %n, 0, !dbg !26
  br i1 %cmp19, label %for.body.preheader, label %for.cond.cleanup, !dbg !28

for.body.preheader:                               ; preds = %entry
  %0 = zext nneg i32 %n to i64, !dbg !29
  br label %for.body, !dbg !29

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !30

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !22, !DIExpression(), !25)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !31
  %1 = icmp eq i64 %indvars.iv.next, %0, !dbg !32
  %2 = and i64 %indvars.iv.next, 4294967295, !dbg !33
  %idxprom = select i1 %1, i64 0, i64 %2, !dbg !32
  %arrayidx = getelementptr inbounds nuw double, ptr %u, i64 %idxprom, !dbg !33
  %3 = load double, ptr %arrayidx, align 8, !dbg !33, !tbaa !34
  %4 = add nuw nsw i64 %indvars.iv, %0, !dbg !36
  %5 = trunc nuw i64 %4 to i32, !dbg !37
  %sub = add nsw i32 %5, -1, !dbg !37
  %rem2 = srem i32 %sub, %n, !dbg !38
  %idxprom3 = sext i32 %rem2 to i64, !dbg !39
  %arrayidx4 = getelementptr inbounds double, ptr %u, i64 %idxprom3, !dbg !39
  %6 = load double, ptr %arrayidx4, align 8, !dbg !39, !tbaa !34
  %sub5 = fsub double %3, %6, !dbg !40
  %arrayidx8 = getelementptr inbounds nuw double, ptr %u, i64 %4, !dbg !41
  store double %sub5, ptr %arrayidx8, align 8, !dbg !42, !tbaa !34
    #dbg_value(i64 %indvars.iv.next, !22, !DIExpression(), !25)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !43
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !44, !llvm.loop !45
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "periodic_neighbour.c", directory: ".", checksumkind: CSK_MD5, checksum: "67290702729a5c06c72241a74de4d40f")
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
!12 = distinct !DISubprogram(name: "periodic_neighbour", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "u", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 0, scope: !12)
!25 = !DILocation(line: 0, scope: !23)
!26 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 8, atomRank: 1)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 9, atomRank: 1)
!29 = !DILocation(line: 4, column: 3, scope: !23)
!30 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!31 = !DILocation(line: 5, column: 21, scope: !27)
!32 = !DILocation(line: 5, column: 26, scope: !27)
!33 = !DILocation(line: 5, column: 16, scope: !27)
!34 = !{!35, !35, i64 0}
!35 = !{!"double", !10, i64 0}
!36 = !DILocation(line: 5, column: 38, scope: !27)
!37 = !DILocation(line: 5, column: 42, scope: !27)
!38 = !DILocation(line: 5, column: 47, scope: !27)
!39 = !DILocation(line: 5, column: 33, scope: !27)
!40 = !DILocation(line: 5, column: 31, scope: !27, atomGroup: 4, atomRank: 2)
!41 = !DILocation(line: 5, column: 5, scope: !27)
!42 = !DILocation(line: 5, column: 14, scope: !27, atomGroup: 4, atomRank: 1)
!43 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 2, atomRank: 1)
!44 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!45 = distinct !{!45, !29, !46, !47, !48}
!46 = !DILocation(line: 5, column: 50, scope: !23)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
