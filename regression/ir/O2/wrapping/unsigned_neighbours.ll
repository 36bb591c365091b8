; ModuleID = 'unsigned_neighbours.c'
source_filename = "unsigned_neighbours.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @unsigned_neighbours(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !28)
    #dbg_value(ptr %a, !24, !DIExpression(), !28)
    #dbg_value(ptr %b, !25, !DIExpression(), !28)
    #dbg_value(i32 0, !26, !DIExpression(), !29)
  %cmp16.not = icmp eq i32 %n, 0, !dbg !30
  br i1 %cmp16.not, label %for.cond.cleanup, label %for.body.lr.ph, !dbg !32

for.body.lr.ph:                                   ; preds = %entry
  %add = add i32 %n, -1
  %0 = zext i32 %n to i64, !dbg !32
  br label %for.body, !dbg !32

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !33

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
  %1 = trunc nuw i64 %indvars.iv to i32, !dbg !34
  %sub = add i32 %add, %1, !dbg !34
  %rem = urem i32 %sub, %n, !dbg !35
  %idxprom = zext i32 %rem to i64, !dbg !36
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %idxprom, !dbg !36
  %2 = load double, ptr %arrayidx, align 8, !dbg !36, !tbaa !37
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !39
  %3 = icmp eq i64 %indvars.iv.next, %0, !dbg !40
  %4 = and i64 %indvars.iv.next, 4294967295, !dbg !41
  %idxprom3 = select i1 %3, i64 0, i64 %4, !dbg !40
  %arrayidx4 = getelementptr inbounds nuw double, ptr %a, i64 %idxprom3, !dbg !41
  %5 = load double, ptr %arrayidx4, align 8, !dbg !41, !tbaa !37
  %add5 = fadd double %2, %5, !dbg !42
  %arrayidx7 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !43
  store double %add5, ptr %arrayidx7, align 8, !dbg !44, !tbaa !37
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !45
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !46, !llvm.loop !47
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_neighbours.c", directory: ".", checksumkind: CSK_MD5, checksum: "78c5b7732dc075e661c4ade14578b1fb")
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
!12 = distinct !DISubprogram(name: "unsigned_neighbours", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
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
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 4, column: 26, scope: !31, atomGroup: 8, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 9, atomRank: 1)
!33 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!34 = !DILocation(line: 5, column: 21, scope: !31)
!35 = !DILocation(line: 5, column: 26, scope: !31)
!36 = !DILocation(line: 5, column: 12, scope: !31)
!37 = !{!38, !38, i64 0}
!38 = !{!"double", !10, i64 0}
!39 = !DILocation(line: 5, column: 38, scope: !31)
!40 = !DILocation(line: 5, column: 43, scope: !31)
!41 = !DILocation(line: 5, column: 33, scope: !31)
!42 = !DILocation(line: 5, column: 31, scope: !31, atomGroup: 4, atomRank: 2)
!43 = !DILocation(line: 5, column: 5, scope: !31)
!44 = !DILocation(line: 5, column: 10, scope: !31, atomGroup: 4, atomRank: 1)
!45 = !DILocation(line: 4, column: 26, scope: !31, atomGroup: 2, atomRank: 1)
!46 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 4, column: 3, scope: !27)
!49 = !DILocation(line: 5, column: 46, scope: !27)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
