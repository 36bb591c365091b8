; ModuleID = 'size_ring.c'
source_filename = "size_ring.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @size_ring(i64 noundef %n, i64 noundef %s, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !23, !DIExpression(), !30)
    #dbg_value(i64 %s, !24, !DIExpression(), !30)
    #dbg_value(ptr %a, !25, !DIExpression(), !30)
    #dbg_value(ptr %b, !26, !DIExpression(), !30)
  %cmp.not = icmp ult i64 %s, %n, !dbg !31
  br i1 %cmp.not, label %for.body, label %return, !dbg !33

for.body:                                         ; preds = %entry, %for.body
  %i.014 = phi i64 [ %inc6, %for.body ], [ 0, %entry ]
  %k.013 = phi i64 [ %spec.store.select, %for.body ], [ %s, %entry ]
    #dbg_value(i64 %i.014, !28, !DIExpression(), !34)
    #dbg_value(i64 %k.013, !27, !DIExpression(), !30)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %i.014, !dbg !35
  %0 = load double, ptr %arrayidx, align 8, !dbg !38, !tbaa !39
  %arrayidx2 = getelementptr inbounds nuw double, ptr %b, i64 %k.013, !dbg !41
  store double %0, ptr %arrayidx2, align 8, !dbg !42, !tbaa !39
  %inc = add i64 %k.013, 1, !dbg !43
    #dbg_value(i64 %inc, !27, !DIExpression(), !30)
  %cmp3 = icmp eq i64 %inc, %n, !dbg !45
  %spec.store.select = select i1 %cmp3, i64 0, i64 %inc, !dbg !46
    #dbg_value(i64 %spec.store.select, !27, !DIExpression(), !30)
  %inc6 = add nuw i64 %i.014, 1, !dbg !47
    #dbg_value(i64 %inc6, !28, !DIExpression(), !34)
  %exitcond.not = icmp eq i64 %inc6, %n, !dbg !48
  br i1 %exitcond.not, label %return, label %for.body, !dbg !49, !llvm.loop !50

return:                                           ; preds = %for.body, %entry
  ret void, !dbg !55
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "size_ring.c", directory: ".", checksumkind: CSK_MD5, checksum: "8dbbfec002d1537a92c509a5b1419e09")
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
!12 = distinct !DISubprogram(name: "size_ring", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "s", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "k", scope: !12, file: !1, line: 6, type: !15)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 7, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 7, column: 3)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 4, column: 9, scope: !32, atomGroup: 1, atomRank: 2)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!33 = !DILocation(line: 4, column: 9, scope: !32, atomGroup: 1, atomRank: 1)
!34 = !DILocation(line: 0, scope: !29)
!35 = !DILocation(line: 8, column: 12, scope: !36)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 41)
!37 = distinct !DILexicalBlock(scope: !29, file: !1, line: 7, column: 3)
!38 = !DILocation(line: 8, column: 12, scope: !36, atomGroup: 7, atomRank: 2)
!39 = !{!40, !40, i64 0}
!40 = !{!"double", !10, i64 0}
!41 = !DILocation(line: 8, column: 5, scope: !36)
!42 = !DILocation(line: 8, column: 10, scope: !36, atomGroup: 7, atomRank: 1)
!43 = !DILocation(line: 9, column: 9, scope: !44, atomGroup: 8, atomRank: 2)
!44 = distinct !DILexicalBlock(scope: !36, file: !1, line: 9, column: 9)
!45 = !DILocation(line: 9, column: 13, scope: !44, atomGroup: 9, atomRank: 2)
!46 = !DILocation(line: 9, column: 13, scope: !44, atomGroup: 9, atomRank: 1)
!47 = !DILocation(line: 7, column: 37, scope: !37, atomGroup: 11, atomRank: 2)
!48 = !DILocation(line: 7, column: 31, scope: !37, atomGroup: 5, atomRank: 1)
!49 = !DILocation(line: 7, column: 3, scope: !29, atomGroup: 6, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 7, column: 3, scope: !29)
!52 = !DILocation(line: 11, column: 3, scope: !29)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
