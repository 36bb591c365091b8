; ModuleID = 'unsigned_lag.c'
source_filename = "unsigned_lag.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @unsigned_lag(i32 noundef %n, i32 noundef %lag, ptr noalias noundef readonly captures(none) %w, ptr noalias noundef captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !29)
    #dbg_value(i32 %lag, !24, !DIExpression(), !29)
    #dbg_value(ptr %w, !25, !DIExpression(), !29)
    #dbg_value(ptr %y, !26, !DIExpression(), !29)
    #dbg_value(i32 0, !27, !DIExpression(), !30)
  %cmp6.not = icmp eq i32 %n, 0, !dbg !31
  br i1 %cmp6.not, label %for.cond.cleanup, label %for.body.preheader, !dbg !33

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext i32 %n to i64, !dbg !34
  br label %for.body, !dbg !35

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !36

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %0 = trunc nuw i64 %indvars.iv to i32, !dbg !37
  %sub = sub i32 %0, %lag, !dbg !37
  %rem = urem i32 %sub, 3, !dbg !38
  %idxprom = zext nneg i32 %rem to i64, !dbg !39
  %arrayidx = getelementptr inbounds nuw double, ptr %w, i64 %idxprom, !dbg !39
  %1 = load double, ptr %arrayidx, align 8, !dbg !39, !tbaa !40
  %arrayidx2 = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv, !dbg !42
  %2 = load double, ptr %arrayidx2, align 8, !dbg !43, !tbaa !40
  %mul = fmul double %1, %2, !dbg !44
  store double %mul, ptr %arrayidx2, align 8, !dbg !45, !tbaa !40
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !46
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !34
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !47, !llvm.loop !48
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_lag.c", directory: ".", checksumkind: CSK_MD5, checksum: "3231221473a4660ed3f35626adbfef4f")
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
!12 = distinct !DISubprogram(name: "unsigned_lag", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "lag", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "w", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 4, column: 26, scope: !32, atomGroup: 8, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 9, atomRank: 1)
!34 = !DILocation(line: 4, column: 26, scope: !32, atomGroup: 2, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!37 = !DILocation(line: 5, column: 18, scope: !32)
!38 = !DILocation(line: 5, column: 25, scope: !32)
!39 = !DILocation(line: 5, column: 13, scope: !32)
!40 = !{!41, !41, i64 0}
!41 = !{!"double", !10, i64 0}
!42 = !DILocation(line: 5, column: 5, scope: !32)
!43 = !DILocation(line: 5, column: 10, scope: !32)
!44 = !DILocation(line: 5, column: 10, scope: !32, atomGroup: 4, atomRank: 2)
!45 = !DILocation(line: 5, column: 10, scope: !32, atomGroup: 4, atomRank: 1)
!46 = !DILocation(line: 4, column: 32, scope: !32, atomGroup: 5, atomRank: 2)
!47 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!48 = distinct !{!48, !35, !49, !50, !51}
!49 = !DILocation(line: 5, column: 29, scope: !28)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
