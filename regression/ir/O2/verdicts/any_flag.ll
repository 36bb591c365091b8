; ModuleID = 'any_flag.c'
source_filename = "any_flag.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @any_flag(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !22, !DIExpression(), !28)
    #dbg_value(ptr %a, !23, !DIExpression(), !28)
    #dbg_value(ptr %o, !24, !DIExpression(), !28)
    #dbg_value(i32 0, !25, !DIExpression(), !28)
    #dbg_value(i32 0, !26, !DIExpression(), !29)
  %cmp6 = icmp sgt i32 %n, 0, !dbg !30
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup, !dbg !32

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !33
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %any.0.lcssa = phi i32 [ 0, %entry ], [ %or, %for.body ], !dbg !28
  store i32 %any.0.lcssa, ptr %o, align 4, !dbg !35, !tbaa !8
  ret void, !dbg !36

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %any.07 = phi i32 [ 0, %for.body.preheader ], [ %or, %for.body ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
    #dbg_value(i32 %any.07, !25, !DIExpression(), !28)
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv, !dbg !37
  %0 = load i32, ptr %arrayidx, align 4, !dbg !37, !tbaa !8
  %cmp1 = icmp sgt i32 %0, 3, !dbg !38
  %conv = zext i1 %cmp1 to i32, !dbg !38
  %or = or i32 %any.07, %conv, !dbg !39
    #dbg_value(i32 %or, !25, !DIExpression(), !28)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !40
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !33
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !41, !llvm.loop !42
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "any_flag.c", directory: ".", checksumkind: CSK_MD5, checksum: "d147796aafacb4fd66bedc028cf0bc95")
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
!12 = distinct !DISubprogram(name: "any_flag", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!21 = !{!22, !23, !24, !25, !26}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!23 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!24 = !DILocalVariable(name: "o", arg: 3, scope: !12, file: !1, line: 3, type: !19)
!25 = !DILocalVariable(name: "any", scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 5, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 10, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 11, atomRank: 1)
!33 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 3, atomRank: 1)
!34 = !DILocation(line: 5, column: 3, scope: !27)
!35 = !DILocation(line: 7, column: 8, scope: !12, atomGroup: 8, atomRank: 1)
!36 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
!37 = !DILocation(line: 6, column: 12, scope: !31)
!38 = !DILocation(line: 6, column: 17, scope: !31)
!39 = !DILocation(line: 6, column: 9, scope: !31, atomGroup: 5, atomRank: 2)
!40 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 6, atomRank: 2)
!41 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 4, atomRank: 1)
!42 = distinct !{!42, !34, !43, !44, !45}
!43 = !DILocation(line: 6, column: 19, scope: !27)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !{!"llvm.loop.unroll.disable"}
