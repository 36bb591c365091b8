; ModuleID = 'reverse_half.c'
source_filename = "reverse_half.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @reverse_half(i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !20, !DIExpression(), !27)
    #dbg_value(ptr %a, !21, !DIExpression(), !27)
    #dbg_value(i32 0, !22, !DIExpression(), !28)
  %cmp20 = icmp sgt i32 %n, 1, !dbg !29
  br i1 %cmp20, label %for.body.preheader, label %for.cond.cleanup, !dbg !30

for.body.preheader:                               ; preds = %entry
  %div2425 = lshr i32 %n, 1
  %0 = zext nneg i32 %n to i64, !dbg !31
  %wide.trip.count = zext nneg i32 %div2425 to i64, !dbg !32
  %1 = getelementptr double, ptr %a, i64 %0
  br label %for.body, !dbg !31

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !33

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !22, !DIExpression(), !28)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !34
  %2 = load double, ptr %arrayidx, align 8, !dbg !35, !tbaa !36
    #dbg_value(double %2, !24, !DIExpression(), !38)
  %3 = xor i64 %indvars.iv, -1, !dbg !39
  %arrayidx3 = getelementptr double, ptr %1, i64 %3, !dbg !40
  %4 = load double, ptr %arrayidx3, align 8, !dbg !41, !tbaa !36
  store double %4, ptr %arrayidx, align 8, !dbg !42, !tbaa !36
  store double %2, ptr %arrayidx3, align 8, !dbg !43, !tbaa !36
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !44
    #dbg_value(i64 %indvars.iv.next, !22, !DIExpression(), !28)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !32
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !45, !llvm.loop !46
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "reverse_half.c", directory: ".", checksumkind: CSK_MD5, checksum: "1b5d6fe783e60a056271e4be2cb51276")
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
!12 = distinct !DISubprogram(name: "reverse_half", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !24}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!24 = !DILocalVariable(name: "t", scope: !25, file: !1, line: 5, type: !18)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 35)
!26 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 0, scope: !12)
!28 = !DILocation(line: 0, scope: !23)
!29 = !DILocation(line: 4, column: 21, scope: !26, atomGroup: 10, atomRank: 1)
!30 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 11, atomRank: 1)
!31 = !DILocation(line: 4, column: 3, scope: !23)
!32 = !DILocation(line: 4, column: 21, scope: !26, atomGroup: 2, atomRank: 1)
!33 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
!34 = !DILocation(line: 5, column: 16, scope: !25)
!35 = !DILocation(line: 5, column: 16, scope: !25, atomGroup: 4, atomRank: 2)
!36 = !{!37, !37, i64 0}
!37 = !{!"double", !10, i64 0}
!38 = !DILocation(line: 0, scope: !25)
!39 = !DILocation(line: 6, column: 20, scope: !25)
!40 = !DILocation(line: 6, column: 12, scope: !25)
!41 = !DILocation(line: 6, column: 12, scope: !25, atomGroup: 5, atomRank: 2)
!42 = !DILocation(line: 6, column: 10, scope: !25, atomGroup: 5, atomRank: 1)
!43 = !DILocation(line: 7, column: 18, scope: !25, atomGroup: 6, atomRank: 1)
!44 = !DILocation(line: 4, column: 31, scope: !26, atomGroup: 7, atomRank: 2)
!45 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!46 = distinct !{!46, !31, !47, !48, !49}
!47 = !DILocation(line: 8, column: 3, scope: !23)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !{!"llvm.loop.unroll.disable"}
