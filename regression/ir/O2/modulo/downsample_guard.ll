; ModuleID = 'downsample_guard.c'
source_filename = "downsample_guard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @downsample_guard(i64 noundef %lo, i64 noundef %hi, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %lo, !23, !DIExpression(), !29)
    #dbg_value(i64 %hi, !24, !DIExpression(), !29)
    #dbg_value(ptr %x, !25, !DIExpression(), !29)
    #dbg_value(ptr %y, !26, !DIExpression(), !29)
    #dbg_value(i64 %lo, !27, !DIExpression(), !30)
  %cmp15 = icmp slt i64 %lo, %hi, !dbg !31
  br i1 %cmp15, label %for.body, label %for.cond.cleanup, !dbg !33

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !34

for.body:                                         ; preds = %entry, %for.inc
  %i.016 = phi i64 [ %inc, %for.inc ], [ %lo, %entry ]
    #dbg_value(i64 %i.016, !27, !DIExpression(), !30)
  %rem = srem i64 %i.016, 3, !dbg !35
  %div = sdiv i64 %i.016, 3, !dbg !37
  %cmp1 = icmp eq i64 %rem, 0, !dbg !38
  br i1 %cmp1, label %if.then, label %for.inc, !dbg !39

if.then:                                          ; preds = %for.body
  %0 = getelementptr double, ptr %x, i64 %i.016, !dbg !40
  %arrayidx = getelementptr i8, ptr %0, i64 -8, !dbg !40
  %1 = load double, ptr %arrayidx, align 8, !dbg !40, !tbaa !41
  %arrayidx2 = getelementptr i8, ptr %0, i64 8, !dbg !43
  %2 = load double, ptr %arrayidx2, align 8, !dbg !43, !tbaa !41
  %add3 = fadd double %1, %2, !dbg !44
  %3 = load double, ptr %0, align 8, !dbg !45, !tbaa !41
  %mul5 = fmul double %3, 5.000000e-01, !dbg !46
  %4 = tail call double @llvm.fmuladd.f64(double %add3, double 2.500000e-01, double %mul5), !dbg !47
  %arrayidx6 = getelementptr inbounds double, ptr %y, i64 %div, !dbg !48
  store double %4, ptr %arrayidx6, align 8, !dbg !49, !tbaa !41
  br label %for.inc, !dbg !48

for.inc:                                          ; preds = %for.body, %if.then
  %inc = add nsw i64 %i.016, 1, !dbg !50
    #dbg_value(i64 %inc, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %inc, %hi, !dbg !51
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !52, !llvm.loop !53
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "downsample_guard.c", directory: ".", checksumkind: CSK_MD5, checksum: "86ef82d5286ea8ba2d41d280370e11d8")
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
!12 = distinct !DISubprogram(name: "downsample_guard", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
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
!31 = !DILocation(line: 4, column: 23, scope: !32, atomGroup: 9, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 10, atomRank: 1)
!34 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 8, atomRank: 1)
!35 = !DILocation(line: 5, column: 11, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 9)
!37 = !DILocation(line: 6, column: 11, scope: !36)
!38 = !DILocation(line: 5, column: 15, scope: !36, atomGroup: 4, atomRank: 2)
!39 = !DILocation(line: 5, column: 15, scope: !36, atomGroup: 4, atomRank: 1)
!40 = !DILocation(line: 6, column: 26, scope: !36)
!41 = !{!42, !42, i64 0}
!42 = !{!"double", !10, i64 0}
!43 = !DILocation(line: 6, column: 37, scope: !36)
!44 = !DILocation(line: 6, column: 35, scope: !36)
!45 = !DILocation(line: 6, column: 55, scope: !36)
!46 = !DILocation(line: 6, column: 53, scope: !36)
!47 = !DILocation(line: 6, column: 47, scope: !36, atomGroup: 5, atomRank: 2)
!48 = !DILocation(line: 6, column: 7, scope: !36)
!49 = !DILocation(line: 6, column: 16, scope: !36, atomGroup: 5, atomRank: 1)
!50 = !DILocation(line: 4, column: 30, scope: !32, atomGroup: 6, atomRank: 2)
!51 = !DILocation(line: 4, column: 23, scope: !32, atomGroup: 2, atomRank: 1)
!52 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!53 = distinct !{!53, !54, !55, !56, !57}
!54 = !DILocation(line: 4, column: 3, scope: !28)
!55 = !DILocation(line: 6, column: 58, scope: !28)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
