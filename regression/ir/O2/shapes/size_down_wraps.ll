; ModuleID = 'size_down_wraps.c'
source_filename = "size_down_wraps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @size_down_wraps(i64 noundef %n, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !23, !DIExpression(), !28)
    #dbg_value(ptr %a, !24, !DIExpression(), !28)
    #dbg_value(ptr %b, !25, !DIExpression(), !28)
  %sub = add i64 %n, -1, !dbg !29
    #dbg_value(i64 %sub, !26, !DIExpression(), !30)
  %cmp9.not = icmp eq i64 %n, 0, !dbg !31
  br i1 %cmp9.not, label %for.cond.cleanup, label %for.body, !dbg !33

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !34

for.body:                                         ; preds = %entry, %for.body
  %i.010 = phi i64 [ %dec, %for.body ], [ %sub, %entry ]
    #dbg_value(i64 %i.010, !26, !DIExpression(), !30)
  %sub2 = sub i64 %sub, %i.010, !dbg !35
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %sub2, !dbg !36
  %0 = load double, ptr %arrayidx, align 8, !dbg !37, !tbaa !38
  %arrayidx3 = getelementptr inbounds nuw double, ptr %a, i64 %i.010, !dbg !40
  store double %0, ptr %arrayidx3, align 8, !dbg !41, !tbaa !38
  %dec = add i64 %i.010, -1, !dbg !42
    #dbg_value(i64 %dec, !26, !DIExpression(), !30)
  %cmp = icmp ult i64 %dec, %n, !dbg !43
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !44, !llvm.loop !45
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "size_down_wraps.c", directory: ".", checksumkind: CSK_MD5, checksum: "f3615d3a8e52169243856bd600fa976a")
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
!12 = distinct !DISubprogram(name: "size_down_wraps", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !19)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 4, column: 28, scope: !27, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 4, column: 35, scope: !32, atomGroup: 8, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 9, atomRank: 1)
!34 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!35 = !DILocation(line: 5, column: 20, scope: !32)
!36 = !DILocation(line: 5, column: 12, scope: !32)
!37 = !DILocation(line: 5, column: 12, scope: !32, atomGroup: 4, atomRank: 2)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 5, column: 5, scope: !32)
!41 = !DILocation(line: 5, column: 10, scope: !32, atomGroup: 4, atomRank: 1)
!42 = !DILocation(line: 4, column: 41, scope: !32, atomGroup: 5, atomRank: 2)
!43 = !DILocation(line: 4, column: 35, scope: !32, atomGroup: 2, atomRank: 1)
!44 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!45 = distinct !{!45, !46, !47, !48, !49}
!46 = !DILocation(line: 4, column: 3, scope: !27)
!47 = !DILocation(line: 5, column: 23, scope: !27)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !{!"llvm.loop.unroll.disable"}
