; ModuleID = 'size_stencil.c'
source_filename = "size_stencil.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @size_stencil(i64 noundef %n, i64 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !23, !DIExpression(), !32)
    #dbg_value(i64 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i64 1, !27, !DIExpression(), !33)
  %cmp33 = icmp ugt i64 %n, 2, !dbg !34
  br i1 %cmp33, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp330 = icmp ugt i64 %m, 2
  br label %for.cond1.preheader, !dbg !35

for.cond.loopexit:                                ; preds = %for.body5, %for.cond1.preheader
    #dbg_value(i64 %add35, !27, !DIExpression(), !33)
  %add = add nuw i64 %add35, 1, !dbg !36
  %exitcond36.not = icmp eq i64 %add, %n, !dbg !37
  br i1 %exitcond36.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !38, !llvm.loop !39

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.loopexit
  %add35 = phi i64 [ 2, %for.cond1.preheader.lr.ph ], [ %add, %for.cond.loopexit ]
  %i.034 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %add35, %for.cond.loopexit ]
    #dbg_value(i64 %i.034, !27, !DIExpression(), !33)
    #dbg_value(i64 1, !29, !DIExpression(), !44)
  br i1 %cmp330, label %for.body5.lr.ph, label %for.cond.loopexit, !dbg !45

for.body5.lr.ph:                                  ; preds = %for.cond1.preheader
  %sub = add i64 %i.034, -1
  %mul = mul i64 %sub, %m
  %0 = getelementptr double, ptr %b, i64 %mul
  %mul7 = mul i64 %i.034, %m
  br label %for.body5, !dbg !45

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void, !dbg !46

for.body5:                                        ; preds = %for.body5.lr.ph, %for.body5
  %add232 = phi i64 [ 2, %for.body5.lr.ph ], [ %add2, %for.body5 ]
  %j.031 = phi i64 [ 1, %for.body5.lr.ph ], [ %add232, %for.body5 ]
    #dbg_value(i64 %j.031, !29, !DIExpression(), !44)
  %arrayidx = getelementptr double, ptr %0, i64 %j.031, !dbg !47
  %1 = load double, ptr %arrayidx, align 8, !dbg !47, !tbaa !49
  %add8 = add i64 %j.031, %mul7, !dbg !51
  %2 = getelementptr double, ptr %b, i64 %add8, !dbg !52
  %arrayidx10 = getelementptr i8, ptr %2, i64 8, !dbg !52
  %3 = load double, ptr %arrayidx10, align 8, !dbg !52, !tbaa !49
  %add11 = fadd double %1, %3, !dbg !53
  %arrayidx14 = getelementptr inbounds nuw double, ptr %a, i64 %add8, !dbg !54
  store double %add11, ptr %arrayidx14, align 8, !dbg !55, !tbaa !49
    #dbg_value(i64 %add232, !29, !DIExpression(), !44)
  %add2 = add nuw i64 %add232, 1, !dbg !56
  %exitcond.not = icmp eq i64 %add2, %m, !dbg !57
  br i1 %exitcond.not, label %for.cond.loopexit, label %for.body5, !dbg !58, !llvm.loop !59
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "size_stencil.c", directory: ".", checksumkind: CSK_MD5, checksum: "4db29724287cfd5d902dcdf9ef5614bb")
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
!12 = distinct !DISubprogram(name: "size_stencil", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 4, column: 35, scope: !31, atomGroup: 15, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 16, atomRank: 1)
!36 = !DILocation(line: 4, column: 31, scope: !31)
!37 = !DILocation(line: 4, column: 35, scope: !31, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!39 = distinct !{!39, !40, !41, !42, !43}
!40 = !DILocation(line: 4, column: 3, scope: !28)
!41 = !DILocation(line: 6, column: 58, scope: !28)
!42 = !{!"llvm.loop.mustprogress"}
!43 = !{!"llvm.loop.unroll.disable"}
!44 = !DILocation(line: 0, scope: !30)
!45 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 14, atomRank: 1)
!46 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!47 = !DILocation(line: 6, column: 22, scope: !48)
!48 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!49 = !{!50, !50, i64 0}
!50 = !{!"double", !10, i64 0}
!51 = !DILocation(line: 6, column: 51, scope: !48)
!52 = !DILocation(line: 6, column: 43, scope: !48)
!53 = !DILocation(line: 6, column: 41, scope: !48, atomGroup: 7, atomRank: 2)
!54 = !DILocation(line: 6, column: 7, scope: !48)
!55 = !DILocation(line: 6, column: 20, scope: !48, atomGroup: 7, atomRank: 1)
!56 = !DILocation(line: 5, column: 33, scope: !48)
!57 = !DILocation(line: 5, column: 37, scope: !48, atomGroup: 5, atomRank: 1)
!58 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!59 = distinct !{!59, !60, !61, !42, !43}
!60 = !DILocation(line: 5, column: 5, scope: !30)
!61 = !DILocation(line: 6, column: 58, scope: !30)
