; ModuleID = 'two_rows_flat.c'
source_filename = "two_rows_flat.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @two_rows_flat(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %B) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !26, !DIExpression(), !31)
    #dbg_value(ptr %a, !27, !DIExpression(), !31)
    #dbg_value(ptr %B, !28, !DIExpression(), !31)
  %0 = zext i32 %n to i64
    #dbg_value(i32 0, !29, !DIExpression(), !32)
  %cmp12 = icmp sgt i32 %n, 0, !dbg !33
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup, !dbg !35

for.body.preheader:                               ; preds = %entry
  %mul = shl nuw i32 %n, 1
  %smax = tail call i32 @llvm.smax.i32(i32 %mul, i32 1), !dbg !36
  %wide.trip.count = zext nneg i32 %smax to i64, !dbg !37
  br label %for.body, !dbg !36

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !38

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !32)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !39
  %1 = load double, ptr %arrayidx, align 8, !dbg !40, !tbaa !41
  %2 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !43
  %div = udiv i32 %2, %n, !dbg !43
  %idxprom1 = zext nneg i32 %div to i64, !dbg !44
  %3 = mul nuw nsw i64 %idxprom1, %0, !dbg !44
  %arrayidx2 = getelementptr inbounds nuw double, ptr %B, i64 %3, !dbg !44
  %rem = urem i32 %2, %n, !dbg !45
  %idxprom3 = zext nneg i32 %rem to i64, !dbg !44
  %arrayidx4 = getelementptr inbounds nuw double, ptr %arrayidx2, i64 %idxprom3, !dbg !44
  store double %1, ptr %arrayidx4, align 8, !dbg !46, !tbaa !41
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !47
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !48, !llvm.loop !49
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "two_rows_flat.c", directory: ".", checksumkind: CSK_MD5, checksum: "7149640dc08e2607a7f0fecdce3949bc")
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
!12 = distinct !DISubprogram(name: "two_rows_flat", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !23)
!23 = !{!24}
!24 = !DISubrange(count: -1)
!25 = !{!26, !27, !28, !29}
!26 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!27 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!28 = !DILocalVariable(name: "B", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 0, scope: !12)
!32 = !DILocation(line: 0, scope: !30)
!33 = !DILocation(line: 4, column: 21, scope: !34, atomGroup: 8, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 3, scope: !30, atomGroup: 9, atomRank: 1)
!36 = !DILocation(line: 4, column: 3, scope: !30)
!37 = !DILocation(line: 4, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!39 = !DILocation(line: 5, column: 23, scope: !34)
!40 = !DILocation(line: 5, column: 23, scope: !34, atomGroup: 4, atomRank: 2)
!41 = !{!42, !42, i64 0}
!42 = !{!"double", !10, i64 0}
!43 = !DILocation(line: 5, column: 9, scope: !34)
!44 = !DILocation(line: 5, column: 5, scope: !34)
!45 = !DILocation(line: 5, column: 16, scope: !34)
!46 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 4, column: 31, scope: !34, atomGroup: 5, atomRank: 2)
!48 = !DILocation(line: 4, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!49 = distinct !{!49, !36, !50, !51, !52}
!50 = !DILocation(line: 5, column: 26, scope: !30)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
