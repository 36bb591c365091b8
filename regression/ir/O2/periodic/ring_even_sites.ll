; ModuleID = 'ring_even_sites.c'
source_filename = "ring_even_sites.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @ring_even_sites(i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !20, !DIExpression(), !24)
    #dbg_value(ptr %a, !21, !DIExpression(), !24)
    #dbg_value(i32 0, !22, !DIExpression(), !25)
  %cmp18 = icmp sgt i32 %n, 0, !dbg !26
  br i1 %cmp18, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !28

for.body.lr.ph:                                   ; preds = %entry
  %sub = add nsw i32 %n, -1
  %0 = zext nneg i32 %n to i64, !dbg !28
  br label %for.body, !dbg !28

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !29

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !22, !DIExpression(), !25)
  %1 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !30
  %add = add nuw i32 %sub, %1, !dbg !30
  %rem = srem i32 %add, %n, !dbg !31
  %idxprom = sext i32 %rem to i64, !dbg !32
  %arrayidx = getelementptr inbounds double, ptr %a, i64 %idxprom, !dbg !32
  %2 = load double, ptr %arrayidx, align 8, !dbg !32, !tbaa !33
  %3 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !35
  %4 = or disjoint i32 %3, 1, !dbg !35
  %rem2 = urem i32 %4, %n, !dbg !35
  %idxprom3 = zext nneg i32 %rem2 to i64, !dbg !36
  %arrayidx4 = getelementptr inbounds nuw double, ptr %a, i64 %idxprom3, !dbg !36
  %5 = load double, ptr %arrayidx4, align 8, !dbg !36, !tbaa !33
  %add5 = fadd double %2, %5, !dbg !37
  %mul = fmul double %add5, 5.000000e-01, !dbg !38
  %arrayidx7 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !39
  store double %mul, ptr %arrayidx7, align 8, !dbg !40, !tbaa !33
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 2, !dbg !41
    #dbg_value(i64 %indvars.iv.next, !22, !DIExpression(), !25)
  %cmp = icmp samesign ult i64 %indvars.iv.next, %0, !dbg !42
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !43, !llvm.loop !44
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "ring_even_sites.c", directory: ".", checksumkind: CSK_MD5, checksum: "552438dcb4adbba910702e2b91dc143c")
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
!12 = distinct !DISubprogram(name: "ring_even_sites", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 0, scope: !12)
!25 = !DILocation(line: 0, scope: !23)
!26 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 8, atomRank: 1)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 9, atomRank: 1)
!29 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!30 = !DILocation(line: 5, column: 28, scope: !27)
!31 = !DILocation(line: 5, column: 33, scope: !27)
!32 = !DILocation(line: 5, column: 19, scope: !27)
!33 = !{!34, !34, i64 0}
!34 = !{!"double", !10, i64 0}
!35 = !DILocation(line: 5, column: 50, scope: !27)
!36 = !DILocation(line: 5, column: 40, scope: !27)
!37 = !DILocation(line: 5, column: 38, scope: !27)
!38 = !DILocation(line: 5, column: 16, scope: !27, atomGroup: 4, atomRank: 2)
!39 = !DILocation(line: 5, column: 5, scope: !27)
!40 = !DILocation(line: 5, column: 10, scope: !27, atomGroup: 4, atomRank: 1)
!41 = !DILocation(line: 4, column: 28, scope: !27, atomGroup: 5, atomRank: 2)
!42 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 2, atomRank: 1)
!43 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!44 = distinct !{!44, !45, !46, !47, !48}
!45 = !DILocation(line: 4, column: 3, scope: !23)
!46 = !DILocation(line: 5, column: 54, scope: !23)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
