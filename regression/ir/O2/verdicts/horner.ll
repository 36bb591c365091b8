; ModuleID = 'horner.c'
source_filename = "horner.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @horner(i32 noundef %n, double noundef %x, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !30)
    #dbg_value(double %x, !24, !DIExpression(), !30)
    #dbg_value(ptr %a, !25, !DIExpression(), !30)
    #dbg_value(ptr %o, !26, !DIExpression(), !30)
    #dbg_value(double 0.000000e+00, !27, !DIExpression(), !30)
    #dbg_value(i32 0, !28, !DIExpression(), !31)
  %cmp5 = icmp sgt i32 %n, 0, !dbg !32
  br i1 %cmp5, label %for.body.preheader, label %for.cond.cleanup, !dbg !34

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !35
  br label %for.body, !dbg !36

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %s.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %1, %for.body ], !dbg !30
  store double %s.0.lcssa, ptr %o, align 8, !dbg !37, !tbaa !38
  ret void, !dbg !40

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %s.06 = phi double [ 0.000000e+00, %for.body.preheader ], [ %1, %for.body ]
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !31)
    #dbg_value(double %s.06, !27, !DIExpression(), !30)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !41
  %0 = load double, ptr %arrayidx, align 8, !dbg !41, !tbaa !38
  %1 = tail call double @llvm.fmuladd.f64(double %s.06, double %x, double %0), !dbg !42
    #dbg_value(double %1, !27, !DIExpression(), !30)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !43
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !31)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !35
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !44, !llvm.loop !45
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "horner.c", directory: ".", checksumkind: CSK_MD5, checksum: "7fe1a8caaa1fce68fa55f5cd2de6bc41")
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
!12 = distinct !DISubprogram(name: "horner", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !17, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !18)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!19 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "x", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !17)
!26 = !DILocalVariable(name: "o", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "s", scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 0, scope: !29)
!32 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 10, atomRank: 1)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 11, atomRank: 1)
!35 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 5, column: 3, scope: !29)
!37 = !DILocation(line: 7, column: 8, scope: !12, atomGroup: 8, atomRank: 1)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
!41 = !DILocation(line: 6, column: 17, scope: !33)
!42 = !DILocation(line: 6, column: 15, scope: !33, atomGroup: 5, atomRank: 2)
!43 = !DILocation(line: 5, column: 27, scope: !33, atomGroup: 6, atomRank: 2)
!44 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 4, atomRank: 1)
!45 = distinct !{!45, !36, !46, !47, !48}
!46 = !DILocation(line: 6, column: 20, scope: !29)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
