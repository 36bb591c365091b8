; ModuleID = 'trunc_bound.c'
source_filename = "trunc_bound.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @trunc_bound(i64 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !14 {
entry:
    #dbg_value(i64 %n, !22, !DIExpression(), !26)
    #dbg_value(ptr %a, !23, !DIExpression(), !26)
    #dbg_value(i64 0, !24, !DIExpression(), !27)
  %sext = shl i64 %n, 48
  %conv1 = ashr exact i64 %sext, 48
  %cmp8 = icmp sgt i64 %conv1, 0, !dbg !28
  br i1 %cmp8, label %for.body.preheader, label %for.cond.cleanup, !dbg !30

for.body.preheader:                               ; preds = %entry
  %.pre = load double, ptr %a, align 8, !dbg !31, !tbaa !32
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %for.body
  %0 = phi double [ %1, %for.body ], [ %.pre, %for.body.preheader ], !dbg !31
  %i.09 = phi i64 [ %add, %for.body ], [ 0, %for.body.preheader ]
    #dbg_value(i64 %i.09, !24, !DIExpression(), !27)
  %1 = tail call double @llvm.fmuladd.f64(double %0, double 5.000000e-01, double 1.000000e+00), !dbg !36
  %add = add nuw nsw i64 %i.09, 1, !dbg !37
  %arrayidx3 = getelementptr inbounds nuw double, ptr %a, i64 %add, !dbg !38
  store double %1, ptr %arrayidx3, align 8, !dbg !39, !tbaa !32
    #dbg_value(i64 %add, !24, !DIExpression(), !27)
  %exitcond.not = icmp eq i64 %add, %conv1, !dbg !40
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !41, !llvm.loop !42
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "trunc_bound.c", directory: ".", checksumkind: CSK_MD5, checksum: "9231b4150ee5a4a82705c566b768c509")
!2 = !{!3}
!3 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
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
!14 = distinct !DISubprogram(name: "trunc_bound", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !18}
!17 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!21 = !{!22, !23, !24}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!23 = !DILocalVariable(name: "a", arg: 2, scope: !14, file: !1, line: 3, type: !18)
!24 = !DILocalVariable(name: "i", scope: !25, file: !1, line: 4, type: !17)
!25 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 0, scope: !14)
!27 = !DILocation(line: 0, scope: !25)
!28 = !DILocation(line: 4, column: 22, scope: !29, atomGroup: 8, atomRank: 1)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 3)
!30 = !DILocation(line: 4, column: 3, scope: !25, atomGroup: 9, atomRank: 1)
!31 = !DILocation(line: 5, column: 16, scope: !29)
!32 = !{!33, !33, i64 0}
!33 = !{!"double", !12, i64 0}
!34 = !DILocation(line: 4, column: 3, scope: !25)
!35 = !DILocation(line: 6, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!36 = !DILocation(line: 5, column: 27, scope: !29, atomGroup: 4, atomRank: 2)
!37 = !DILocation(line: 5, column: 9, scope: !29)
!38 = !DILocation(line: 5, column: 5, scope: !29)
!39 = !DILocation(line: 5, column: 14, scope: !29, atomGroup: 4, atomRank: 1)
!40 = !DILocation(line: 4, column: 22, scope: !29, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !25, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !34, !43, !44, !45}
!43 = !DILocation(line: 5, column: 29, scope: !25)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !{!"llvm.loop.unroll.disable"}
