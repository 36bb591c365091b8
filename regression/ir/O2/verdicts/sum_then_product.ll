; ModuleID = 'sum_then_product.c'
source_filename = "sum_then_product.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @sum_then_product(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !28)
    #dbg_value(ptr %a, !24, !DIExpression(), !28)
    #dbg_value(ptr %o, !25, !DIExpression(), !28)
    #dbg_value(i32 0, !26, !DIExpression(), !29)
  %cmp10 = icmp sgt i32 %n, 0, !dbg !30
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !32

for.body.lr.ph:                                   ; preds = %entry
  %o.promoted = load double, ptr %o, align 8, !tbaa !33
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !35
  br label %for.body, !dbg !32

for.cond.for.cond.cleanup_crit_edge:              ; preds = %for.body
  store double %mul, ptr %o, align 8, !dbg !36, !tbaa !33
  br label %for.cond.cleanup, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.for.cond.cleanup_crit_edge, %entry
  ret void, !dbg !39

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ], !dbg !40
  %mul12 = phi double [ %o.promoted, %for.body.lr.ph ], [ %mul, %for.body ], !dbg !40
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !40
  %0 = load double, ptr %arrayidx, align 8, !dbg !40, !tbaa !33
  %add = fadd double %0, %mul12, !dbg !41
  %mul = fmul double %0, %add, !dbg !42
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !43
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !35
  br i1 %exitcond.not, label %for.cond.for.cond.cleanup_crit_edge, label %for.body, !dbg !38, !llvm.loop !44
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sum_then_product.c", directory: ".", checksumkind: CSK_MD5, checksum: "7c5e7f32192d06fc42817d8b79d97800")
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
!12 = distinct !DISubprogram(name: "sum_then_product", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!25 = !DILocalVariable(name: "o", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 9, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 10, atomRank: 1)
!33 = !{!34, !34, i64 0}
!34 = !{!"double", !10, i64 0}
!35 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!36 = !DILocation(line: 0, scope: !37)
!37 = distinct !DILexicalBlock(scope: !31, file: !1, line: 4, column: 31)
!38 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!39 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 8, atomRank: 1)
!40 = !DILocation(line: 5, column: 13, scope: !37)
!41 = !DILocation(line: 5, column: 10, scope: !37, atomGroup: 4, atomRank: 2)
!42 = !DILocation(line: 6, column: 10, scope: !37, atomGroup: 5, atomRank: 2)
!43 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 6, atomRank: 2)
!44 = distinct !{!44, !45, !46, !47, !48}
!45 = !DILocation(line: 4, column: 3, scope: !27)
!46 = !DILocation(line: 7, column: 3, scope: !27)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
