; ModuleID = 'not_odd_guard.c'
source_filename = "not_odd_guard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @not_odd_guard(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef readonly captures(none) %b, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !23, !DIExpression(), !29)
    #dbg_value(i32 %hi, !24, !DIExpression(), !29)
    #dbg_value(ptr %b, !25, !DIExpression(), !29)
    #dbg_value(ptr %a, !26, !DIExpression(), !29)
    #dbg_value(i32 %lo, !27, !DIExpression(), !30)
  %cmp12 = icmp slt i32 %lo, %hi, !dbg !31
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup, !dbg !33

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !34
  %wide.trip.count = sext i32 %hi to i64, !dbg !35
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !36

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %1 = and i64 %indvars.iv, 2147483649, !dbg !37
  %cmp1.not = icmp eq i64 %1, 1, !dbg !37
  br i1 %cmp1.not, label %for.inc, label %if.then, !dbg !39

if.then:                                          ; preds = %for.body
  %2 = getelementptr double, ptr %a, i64 %indvars.iv, !dbg !40
  %arrayidx = getelementptr i8, ptr %2, i64 -8, !dbg !40
  %3 = load double, ptr %arrayidx, align 8, !dbg !40, !tbaa !41
  %arrayidx3 = getelementptr inbounds double, ptr %b, i64 %indvars.iv, !dbg !43
  %4 = load double, ptr %arrayidx3, align 8, !dbg !43, !tbaa !41
  %5 = tail call double @llvm.fmuladd.f64(double %3, double 5.000000e-01, double %4), !dbg !44
  store double %5, ptr %2, align 8, !dbg !45, !tbaa !41
  br label %for.inc, !dbg !46

for.inc:                                          ; preds = %for.body, %if.then
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !47
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !35
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !48, !llvm.loop !49
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "not_odd_guard.c", directory: ".", checksumkind: CSK_MD5, checksum: "835332bc84517d48e163844ec8117d78")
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
!12 = distinct !DISubprogram(name: "not_odd_guard", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "a", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 4, column: 22, scope: !32, atomGroup: 9, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 10, atomRank: 1)
!34 = !DILocation(line: 4, column: 3, scope: !28)
!35 = !DILocation(line: 4, column: 22, scope: !32, atomGroup: 2, atomRank: 1)
!36 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 8, atomRank: 1)
!37 = !DILocation(line: 5, column: 15, scope: !38, atomGroup: 4, atomRank: 2)
!38 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 9)
!39 = !DILocation(line: 5, column: 15, scope: !38, atomGroup: 4, atomRank: 1)
!40 = !DILocation(line: 6, column: 20, scope: !38)
!41 = !{!42, !42, i64 0}
!42 = !{!"double", !10, i64 0}
!43 = !DILocation(line: 6, column: 31, scope: !38)
!44 = !DILocation(line: 6, column: 29, scope: !38, atomGroup: 5, atomRank: 2)
!45 = !DILocation(line: 6, column: 12, scope: !38, atomGroup: 5, atomRank: 1)
!46 = !DILocation(line: 6, column: 7, scope: !38)
!47 = !DILocation(line: 4, column: 29, scope: !32, atomGroup: 6, atomRank: 2)
!48 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!49 = distinct !{!49, !34, !50, !51, !52}
!50 = !DILocation(line: 6, column: 34, scope: !28)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
