; ModuleID = 'flat_transpose_six.c'
source_filename = "flat_transpose_six.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @flat_transpose_six(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !28)
    #dbg_value(ptr %a, !24, !DIExpression(), !28)
    #dbg_value(ptr %b, !25, !DIExpression(), !28)
    #dbg_value(i32 0, !26, !DIExpression(), !29)
  %cmp9 = icmp sgt i32 %n, 0, !dbg !30
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup, !dbg !32

for.body.preheader:                               ; preds = %entry
  %mul = mul i32 %n, 6
  %smax = tail call i32 @llvm.smax.i32(i32 %mul, i32 1), !dbg !33
  %wide.trip.count = zext nneg i32 %smax to i64, !dbg !34
  br label %for.body, !dbg !33

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !36
  %0 = load double, ptr %arrayidx, align 8, !dbg !37, !tbaa !38
  %1 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !40
  %rem = urem i32 %1, 6, !dbg !40
  %mul1 = mul nuw nsw i32 %rem, %n, !dbg !41
  %div = udiv i32 %1, 6, !dbg !42
  %add = add nuw nsw i32 %mul1, %div, !dbg !43
  %idxprom2 = zext nneg i32 %add to i64, !dbg !44
  %arrayidx3 = getelementptr inbounds nuw double, ptr %b, i64 %idxprom2, !dbg !44
  store double %0, ptr %arrayidx3, align 8, !dbg !45, !tbaa !38
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !46
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !34
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !47, !llvm.loop !48
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "flat_transpose_six.c", directory: ".", checksumkind: CSK_MD5, checksum: "d7f60aee9b8d528de77082144ec37cdf")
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
!12 = distinct !DISubprogram(name: "flat_transpose_six", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "k", scope: !27, file: !1, line: 4, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 8, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 9, atomRank: 1)
!33 = !DILocation(line: 4, column: 3, scope: !27)
!34 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!35 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!36 = !DILocation(line: 5, column: 28, scope: !31)
!37 = !DILocation(line: 5, column: 28, scope: !31, atomGroup: 4, atomRank: 2)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 5, column: 9, scope: !31)
!41 = !DILocation(line: 5, column: 13, scope: !31)
!42 = !DILocation(line: 5, column: 21, scope: !31)
!43 = !DILocation(line: 5, column: 17, scope: !31)
!44 = !DILocation(line: 5, column: 5, scope: !31)
!45 = !DILocation(line: 5, column: 26, scope: !31, atomGroup: 4, atomRank: 1)
!46 = !DILocation(line: 4, column: 31, scope: !31, atomGroup: 5, atomRank: 2)
!47 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!48 = distinct !{!48, !33, !49, !50, !51}
!49 = !DILocation(line: 5, column: 31, scope: !27)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
