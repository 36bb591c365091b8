; ModuleID = 'unsigned_down.c'
source_filename = "unsigned_down.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @unsigned_down(i64 noundef %n, i64 noundef %s, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !23, !DIExpression(), !30)
    #dbg_value(i64 %s, !24, !DIExpression(), !30)
    #dbg_value(ptr %a, !25, !DIExpression(), !30)
    #dbg_value(ptr %b, !26, !DIExpression(), !30)
  %cmp.not = icmp ult i64 %s, %n, !dbg !31
  br i1 %cmp.not, label %for.body, label %return, !dbg !33

for.body:                                         ; preds = %entry, %for.body
  %i.013 = phi i64 [ %inc, %for.body ], [ 0, %entry ]
  %k.012 = phi i64 [ %dec, %for.body ], [ %s, %entry ]
    #dbg_value(i64 %i.013, !28, !DIExpression(), !34)
    #dbg_value(i64 %k.012, !27, !DIExpression(), !30)
  %cmp2 = icmp eq i64 %k.012, 0, !dbg !35
  %spec.select = select i1 %cmp2, i64 %n, i64 %k.012, !dbg !39
    #dbg_value(i64 %spec.select, !27, !DIExpression(), !30)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %i.013, !dbg !40
  %0 = load double, ptr %arrayidx, align 8, !dbg !41, !tbaa !42
  %dec = add i64 %spec.select, -1, !dbg !44
    #dbg_value(i64 %dec, !27, !DIExpression(), !30)
  %arrayidx5 = getelementptr inbounds nuw double, ptr %b, i64 %dec, !dbg !45
  store double %0, ptr %arrayidx5, align 8, !dbg !46, !tbaa !42
  %inc = add nuw i64 %i.013, 1, !dbg !47
    #dbg_value(i64 %inc, !28, !DIExpression(), !34)
  %exitcond.not = icmp eq i64 %inc, %n, !dbg !48
  br i1 %exitcond.not, label %return, label %for.body, !dbg !49, !llvm.loop !50

return:                                           ; preds = %for.body, %entry
  ret void, !dbg !55
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_down.c", directory: ".", checksumkind: CSK_MD5, checksum: "ca6688de7bf903bd62444c1b44658674")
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
!12 = distinct !DISubprogram(name: "unsigned_down", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!35 = !DILocation(line: 8, column: 11, scope: !36, atomGroup: 7, atomRank: 2)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 8, column: 9)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 7, column: 41)
!38 = distinct !DILexicalBlock(scope: !29, file: !1, line: 7, column: 3)
!39 = !DILocation(line: 8, column: 11, scope: !36, atomGroup: 7, atomRank: 1)
!40 = !DILocation(line: 10, column: 14, scope: !37)
!41 = !DILocation(line: 10, column: 14, scope: !37, atomGroup: 9, atomRank: 2)
!42 = !{!43, !43, i64 0}
!43 = !{!"double", !10, i64 0}
!44 = !DILocation(line: 10, column: 7, scope: !37, atomGroup: 10, atomRank: 2)
!45 = !DILocation(line: 10, column: 5, scope: !37)
!46 = !DILocation(line: 10, column: 12, scope: !37, atomGroup: 9, atomRank: 1)
!47 = !DILocation(line: 7, column: 37, scope: !38, atomGroup: 11, atomRank: 2)
!48 = !DILocation(line: 7, column: 31, scope: !38, atomGroup: 5, atomRank: 1)
!49 = !DILocation(line: 7, column: 3, scope: !29, atomGroup: 6, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 7, column: 3, scope: !29)
!52 = !DILocation(line: 11, column: 3, scope: !29)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
