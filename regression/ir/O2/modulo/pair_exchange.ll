; ModuleID = 'pair_exchange.c'
source_filename = "pair_exchange.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @pair_exchange(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !23, !DIExpression(), !31)
    #dbg_value(i32 %hi, !24, !DIExpression(), !31)
    #dbg_value(ptr %x, !25, !DIExpression(), !31)
    #dbg_value(ptr %y, !26, !DIExpression(), !31)
    #dbg_value(i32 %lo, !27, !DIExpression(), !32)
  %cmp31 = icmp slt i32 %lo, %hi, !dbg !33
  br i1 %cmp31, label %for.body.preheader, label %for.cond.cleanup6, !dbg !35

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !36
  %wide.trip.count = sext i32 %hi to i64, !dbg !37
  br label %for.body, !dbg !36

for.body7.preheader:                              ; preds = %for.body
    #dbg_value(i32 %lo, !29, !DIExpression(), !38)
  %1 = sext i32 %lo to i64, !dbg !39
  %wide.trip.count39 = sext i32 %hi to i64, !dbg !40
  br label %for.body7, !dbg !39

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !32)
  %arrayidx = getelementptr inbounds double, ptr %x, i64 %indvars.iv, !dbg !42
  %2 = load double, ptr %arrayidx, align 8, !dbg !43, !tbaa !44
  %xor = shl i64 %indvars.iv, 32, !dbg !46
  %sext = ashr exact i64 %xor, 32, !dbg !46
  %idxprom1 = xor i64 %sext, 1, !dbg !46
  %arrayidx2 = getelementptr inbounds double, ptr %y, i64 %idxprom1, !dbg !46
  store double %2, ptr %arrayidx2, align 8, !dbg !47, !tbaa !44
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !48
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %for.body7.preheader, label %for.body, !dbg !49, !llvm.loop !50

for.cond.cleanup6:                                ; preds = %for.body7, %entry
  ret void, !dbg !54

for.body7:                                        ; preds = %for.body7.preheader, %for.body7
  %indvars.iv36 = phi i64 [ %1, %for.body7.preheader ], [ %indvars.iv.next37, %for.body7 ]
    #dbg_value(i64 %indvars.iv36, !29, !DIExpression(), !38)
  %arrayidx9 = getelementptr inbounds double, ptr %y, i64 %indvars.iv36, !dbg !55
  %3 = load double, ptr %arrayidx9, align 8, !dbg !55, !tbaa !44
  %xor10 = shl i64 %indvars.iv36, 32, !dbg !56
  %sext41 = ashr exact i64 %xor10, 32, !dbg !56
  %idxprom11 = xor i64 %sext41, 1, !dbg !56
  %arrayidx12 = getelementptr inbounds double, ptr %y, i64 %idxprom11, !dbg !56
  %4 = load double, ptr %arrayidx12, align 8, !dbg !56, !tbaa !44
  %mul13 = fmul double %4, 2.500000e-01, !dbg !57
  %5 = tail call double @llvm.fmuladd.f64(double %3, double 7.500000e-01, double %mul13), !dbg !58
  store double %5, ptr %arrayidx9, align 8, !dbg !59, !tbaa !44
  %indvars.iv.next37 = add nsw i64 %indvars.iv36, 1, !dbg !60
    #dbg_value(i64 %indvars.iv.next37, !29, !DIExpression(), !38)
  %exitcond40.not = icmp eq i64 %indvars.iv.next37, %wide.trip.count39, !dbg !40
  br i1 %exitcond40.not, label %for.cond.cleanup6, label %for.body7, !dbg !61, !llvm.loop !62
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pair_exchange.c", directory: ".", checksumkind: CSK_MD5, checksum: "7e2312bb449c7e93108bdf11bdaf078f")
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
!12 = distinct !DISubprogram(name: "pair_exchange", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "lo", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "hi", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!31 = !DILocation(line: 0, scope: !12)
!32 = !DILocation(line: 0, scope: !28)
!33 = !DILocation(line: 4, column: 22, scope: !34, atomGroup: 14, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 15, atomRank: 1)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocation(line: 4, column: 22, scope: !34, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 0, scope: !30)
!39 = !DILocation(line: 6, column: 3, scope: !30)
!40 = !DILocation(line: 6, column: 22, scope: !41, atomGroup: 8, atomRank: 1)
!41 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!42 = !DILocation(line: 5, column: 16, scope: !34)
!43 = !DILocation(line: 5, column: 16, scope: !34, atomGroup: 4, atomRank: 2)
!44 = !{!45, !45, i64 0}
!45 = !{!"double", !10, i64 0}
!46 = !DILocation(line: 5, column: 5, scope: !34)
!47 = !DILocation(line: 5, column: 14, scope: !34, atomGroup: 4, atomRank: 1)
!48 = !DILocation(line: 4, column: 29, scope: !34, atomGroup: 5, atomRank: 2)
!49 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!50 = distinct !{!50, !36, !51, !52, !53}
!51 = !DILocation(line: 5, column: 19, scope: !28)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.unroll.disable"}
!54 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!55 = !DILocation(line: 7, column: 19, scope: !41)
!56 = !DILocation(line: 7, column: 33, scope: !41)
!57 = !DILocation(line: 7, column: 31, scope: !41)
!58 = !DILocation(line: 7, column: 24, scope: !41, atomGroup: 10, atomRank: 2)
!59 = !DILocation(line: 7, column: 10, scope: !41, atomGroup: 10, atomRank: 1)
!60 = !DILocation(line: 6, column: 29, scope: !41, atomGroup: 11, atomRank: 2)
!61 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 9, atomRank: 1)
!62 = distinct !{!62, !39, !63, !52, !53}
!63 = !DILocation(line: 7, column: 40, scope: !30)
