; ModuleID = 'transpose_flat.c'
source_filename = "transpose_flat.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @transpose_flat(i64 noundef %n, i64 noundef %m, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !23, !DIExpression(), !32)
    #dbg_value(i64 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i64 0, !27, !DIExpression(), !33)
  %cmp21.not = icmp eq i64 %n, 0, !dbg !34
  br i1 %cmp21.not, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp219.not = icmp eq i64 %m, 0
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.022 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc9, %for.cond.cleanup3 ]
    #dbg_value(i64 %i.022, !27, !DIExpression(), !33)
  %invariant.gep = getelementptr float, ptr %b, i64 %i.022, !dbg !36
    #dbg_value(i64 0, !29, !DIExpression(), !37)
  br i1 %cmp219.not, label %for.cond.cleanup3, label %for.body4.lr.ph, !dbg !38

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %mul = mul i64 %i.022, %m
  %0 = getelementptr float, ptr %a, i64 %mul
  br label %for.body4, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !39

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc9 = add nuw i64 %i.022, 1, !dbg !40
    #dbg_value(i64 %inc9, !27, !DIExpression(), !33)
  %exitcond23.not = icmp eq i64 %inc9, %n, !dbg !41
  br i1 %exitcond23.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !42, !llvm.loop !43

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %j.020 = phi i64 [ 0, %for.body4.lr.ph ], [ %inc, %for.body4 ]
    #dbg_value(i64 %j.020, !29, !DIExpression(), !37)
  %arrayidx = getelementptr float, ptr %0, i64 %j.020, !dbg !48
  %1 = load float, ptr %arrayidx, align 4, !dbg !50, !tbaa !51
  %mul5 = mul i64 %j.020, %n, !dbg !53
  %gep = getelementptr float, ptr %invariant.gep, i64 %mul5, !dbg !54
  store float %1, ptr %gep, align 4, !dbg !55, !tbaa !51
  %inc = add nuw i64 %j.020, 1, !dbg !56
    #dbg_value(i64 %inc, !29, !DIExpression(), !37)
  %exitcond.not = icmp eq i64 %inc, %m, !dbg !57
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !58, !llvm.loop !59
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "transpose_flat.c", directory: ".", checksumkind: CSK_MD5, checksum: "2bdcf43285b3b8ed77726b32ae974798")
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
!12 = distinct !DISubprogram(name: "transpose_flat", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 4, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 5, column: 31, scope: !31, atomGroup: 15, atomRank: 1)
!35 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 16, atomRank: 1)
!36 = !DILocation(line: 6, column: 5, scope: !30)
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 14, atomRank: 1)
!39 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!40 = !DILocation(line: 5, column: 37, scope: !31, atomGroup: 10, atomRank: 2)
!41 = !DILocation(line: 5, column: 31, scope: !31, atomGroup: 2, atomRank: 1)
!42 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!43 = distinct !{!43, !44, !45, !46, !47}
!44 = !DILocation(line: 5, column: 3, scope: !28)
!45 = !DILocation(line: 7, column: 33, scope: !28)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
!48 = !DILocation(line: 7, column: 22, scope: !49)
!49 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!50 = !DILocation(line: 7, column: 22, scope: !49, atomGroup: 7, atomRank: 2)
!51 = !{!52, !52, i64 0}
!52 = !{!"float", !10, i64 0}
!53 = !DILocation(line: 7, column: 11, scope: !49)
!54 = !DILocation(line: 7, column: 7, scope: !49)
!55 = !DILocation(line: 7, column: 20, scope: !49, atomGroup: 7, atomRank: 1)
!56 = !DILocation(line: 6, column: 39, scope: !49, atomGroup: 8, atomRank: 2)
!57 = !DILocation(line: 6, column: 33, scope: !49, atomGroup: 5, atomRank: 1)
!58 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!59 = distinct !{!59, !36, !60, !46, !47}
!60 = !DILocation(line: 7, column: 33, scope: !30)
