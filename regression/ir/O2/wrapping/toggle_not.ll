; ModuleID = 'toggle_not.c'
source_filename = "toggle_not.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @toggle_not(i32 noundef %steps, i32 noundef %n, ptr noalias noundef captures(none) %A) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !23, !DIExpression(), !34)
    #dbg_value(i32 %n, !24, !DIExpression(), !34)
    #dbg_value(ptr %A, !25, !DIExpression(), !34)
  %0 = zext i32 %n to i64
    #dbg_value(i32 0, !28, !DIExpression(), !35)
    #dbg_value(i8 poison, !26, !DIExpression(), !34)
  %cmp28 = icmp sgt i32 %steps, 0, !dbg !36
  br i1 %cmp28, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !37

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp226 = icmp sgt i32 %n, 0
  br label %for.cond1.preheader, !dbg !37

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %t.030 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc16, %for.cond.cleanup3 ]
    #dbg_value(i32 %t.030, !28, !DIExpression(), !35)
    #dbg_value(i32 0, !30, !DIExpression(), !38)
  br i1 %cmp226, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !39

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %indvars32 = trunc i32 %t.030 to i1
  %1 = select i1 %indvars32, i64 %0, i64 0
  %arrayidx = getelementptr inbounds nuw double, ptr %A, i64 %1
  %2 = select i1 %indvars32, i64 0, i64 %0
  %arrayidx9 = getelementptr inbounds nuw double, ptr %A, i64 %2
  br label %for.body4, !dbg !39

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !40

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc16 = add nuw nsw i32 %t.030, 1, !dbg !41
    #dbg_value(i32 %inc16, !28, !DIExpression(), !35)
    #dbg_value(i8 poison, !26, !DIExpression(), !34)
  %exitcond33.not = icmp eq i32 %inc16, %steps, !dbg !42
  br i1 %exitcond33.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !43, !llvm.loop !44

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !30, !DIExpression(), !38)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !49
  %3 = load double, ptr %arrayidx6, align 8, !dbg !49, !tbaa !51
  %mul = fmul double %3, 5.000000e-01, !dbg !53
  %arrayidx11 = getelementptr inbounds nuw double, ptr %arrayidx9, i64 %indvars.iv, !dbg !54
  store double %mul, ptr %arrayidx11, align 8, !dbg !55, !tbaa !51
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !56
    #dbg_value(i64 %indvars.iv.next, !30, !DIExpression(), !38)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !57
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !58, !llvm.loop !59
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "toggle_not.c", directory: ".", checksumkind: CSK_MD5, checksum: "bb9c3afa2d082a0a14f5a5dbde077d79")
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
!12 = distinct !DISubprogram(name: "toggle_not", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !28, !30}
!23 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "A", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "cur", scope: !12, file: !1, line: 4, type: !27)
!27 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!28 = !DILocalVariable(name: "t", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 6, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 35)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 0, scope: !12)
!35 = !DILocation(line: 0, scope: !29)
!36 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 17, atomRank: 1)
!37 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 18, atomRank: 1)
!38 = !DILocation(line: 0, scope: !31)
!39 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 16, atomRank: 1)
!40 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!41 = !DILocation(line: 5, column: 31, scope: !33, atomGroup: 12, atomRank: 2)
!42 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 4, atomRank: 1)
!44 = distinct !{!44, !45, !46, !47, !48}
!45 = !DILocation(line: 5, column: 3, scope: !29)
!46 = !DILocation(line: 9, column: 3, scope: !29)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
!49 = !DILocation(line: 7, column: 20, scope: !50)
!50 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!51 = !{!52, !52, i64 0}
!52 = !{!"double", !10, i64 0}
!53 = !DILocation(line: 7, column: 30, scope: !50, atomGroup: 8, atomRank: 2)
!54 = !DILocation(line: 7, column: 7, scope: !50)
!55 = !DILocation(line: 7, column: 18, scope: !50, atomGroup: 8, atomRank: 1)
!56 = !DILocation(line: 6, column: 29, scope: !50, atomGroup: 9, atomRank: 2)
!57 = !DILocation(line: 6, column: 23, scope: !50, atomGroup: 6, atomRank: 1)
!58 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 7, atomRank: 1)
!59 = distinct !{!59, !60, !61, !47, !48}
!60 = !DILocation(line: 6, column: 5, scope: !31)
!61 = !DILocation(line: 7, column: 32, scope: !31)
