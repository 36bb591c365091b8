; ModuleID = 'pointer_to_end.c'
source_filename = "pointer_to_end.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @pointer_to_end(i32 noundef %n, ptr noalias noundef writeonly captures(address) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !29)
    #dbg_value(ptr %a, !24, !DIExpression(), !29)
    #dbg_value(ptr %b, !25, !DIExpression(), !29)
    #dbg_value(ptr %a, !26, !DIExpression(), !30)
  %idx.ext = sext i32 %n to i64, !dbg !31
  %add.ptr.idx = shl nsw i64 %idx.ext, 3, !dbg !32
  %add.ptr = getelementptr inbounds i8, ptr %a, i64 %add.ptr.idx, !dbg !32
    #dbg_value(ptr %add.ptr, !28, !DIExpression(), !30)
  %cmp.not5 = icmp eq i32 %n, 0, !dbg !33
  br i1 %cmp.not5, label %for.cond.cleanup, label %for.body, !dbg !35

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !36

for.body:                                         ; preds = %entry, %for.body
  %b.addr.07 = phi ptr [ %incdec.ptr, %for.body ], [ %b, %entry ]
  %p.06 = phi ptr [ %incdec.ptr1, %for.body ], [ %a, %entry ]
    #dbg_value(ptr %b.addr.07, !25, !DIExpression(), !29)
    #dbg_value(ptr %p.06, !26, !DIExpression(), !30)
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %b.addr.07, i64 8, !dbg !37
    #dbg_value(ptr %incdec.ptr, !25, !DIExpression(), !29)
  %0 = load double, ptr %b.addr.07, align 8, !dbg !38, !tbaa !39
  store double %0, ptr %p.06, align 8, !dbg !41, !tbaa !39
  %incdec.ptr1 = getelementptr inbounds nuw i8, ptr %p.06, i64 8, !dbg !42
    #dbg_value(ptr %incdec.ptr1, !26, !DIExpression(), !30)
  %cmp.not = icmp eq ptr %incdec.ptr1, %add.ptr, !dbg !43
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !dbg !44, !llvm.loop !45
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pointer_to_end.c", directory: ".", checksumkind: CSK_MD5, checksum: "813c882b2480a192bbc44c0638cea9c9")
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
!12 = distinct !DISubprogram(name: "pointer_to_end", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !28}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !19)
!26 = !DILocalVariable(name: "p", scope: !27, file: !1, line: 4, type: !17)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocalVariable(name: "end", scope: !27, file: !1, line: 4, type: !17)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 4, column: 32, scope: !27)
!32 = !DILocation(line: 4, column: 32, scope: !27, atomGroup: 2, atomRank: 2)
!33 = !DILocation(line: 4, column: 39, scope: !34, atomGroup: 10, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 11, atomRank: 1)
!36 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
!37 = !DILocation(line: 5, column: 12, scope: !34, atomGroup: 6, atomRank: 2)
!38 = !DILocation(line: 5, column: 10, scope: !34, atomGroup: 5, atomRank: 2)
!39 = !{!40, !40, i64 0}
!40 = !{!"double", !10, i64 0}
!41 = !DILocation(line: 5, column: 8, scope: !34, atomGroup: 5, atomRank: 1)
!42 = !DILocation(line: 4, column: 48, scope: !34, atomGroup: 7, atomRank: 2)
!43 = !DILocation(line: 4, column: 39, scope: !34, atomGroup: 3, atomRank: 1)
!44 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 4, atomRank: 1)
!45 = distinct !{!45, !46, !47, !48, !49}
!46 = !DILocation(line: 4, column: 3, scope: !27)
!47 = !DILocation(line: 5, column: 12, scope: !27)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !{!"llvm.loop.unroll.disable"}
