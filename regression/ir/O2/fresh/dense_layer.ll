; ModuleID = 'dense_layer.c'
source_filename = "dense_layer.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @dense_layer(i64 noundef %batch, i64 noundef %in, i64 noundef %out, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef readonly captures(none) %w, ptr noalias noundef readonly captures(none) %bias, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %batch, !23, !DIExpression(), !40)
    #dbg_value(i64 %in, !24, !DIExpression(), !40)
    #dbg_value(i64 %out, !25, !DIExpression(), !40)
    #dbg_value(ptr %x, !26, !DIExpression(), !40)
    #dbg_value(ptr %w, !27, !DIExpression(), !40)
    #dbg_value(ptr %bias, !28, !DIExpression(), !40)
    #dbg_value(ptr %y, !29, !DIExpression(), !40)
    #dbg_value(i64 0, !30, !DIExpression(), !41)
  %cmp44 = icmp sgt i64 %batch, 0, !dbg !42
  br i1 %cmp44, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !43

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp242 = icmp sgt i64 %out, 0
  %cmp639 = icmp sgt i64 %in, 0
  br label %for.cond1.preheader, !dbg !43

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %b.045 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc22, %for.cond.cleanup3 ]
    #dbg_value(i64 %b.045, !30, !DIExpression(), !41)
    #dbg_value(i64 0, !32, !DIExpression(), !44)
  br i1 %cmp242, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !45

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %mul = mul nsw i64 %b.045, %in
  %0 = getelementptr float, ptr %x, i64 %mul
  %mul15 = mul nuw nsw i64 %b.045, %out
  %1 = getelementptr float, ptr %y, i64 %mul15
  br label %for.body4, !dbg !45

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !46

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %inc22 = add nuw nsw i64 %b.045, 1, !dbg !47
    #dbg_value(i64 %inc22, !30, !DIExpression(), !41)
  %exitcond47.not = icmp eq i64 %inc22, %batch, !dbg !48
  br i1 %exitcond47.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !49, !llvm.loop !50

for.body4:                                        ; preds = %for.body4.lr.ph, %for.cond.cleanup7
  %o.043 = phi i64 [ 0, %for.body4.lr.ph ], [ %inc19, %for.cond.cleanup7 ]
    #dbg_value(i64 %o.043, !32, !DIExpression(), !44)
  %arrayidx = getelementptr inbounds nuw float, ptr %bias, i64 %o.043, !dbg !55
  %2 = load float, ptr %arrayidx, align 4, !dbg !56, !tbaa !57
    #dbg_value(float %2, !35, !DIExpression(), !59)
    #dbg_value(i64 0, !38, !DIExpression(), !60)
  br i1 %cmp639, label %for.body8.lr.ph, label %for.cond.cleanup7, !dbg !61

for.body8.lr.ph:                                  ; preds = %for.body4
  %mul10 = mul nuw nsw i64 %o.043, %in
  %3 = getelementptr float, ptr %w, i64 %mul10
  br label %for.body8, !dbg !61

for.cond.cleanup7:                                ; preds = %for.body8, %for.body4
  %s.0.lcssa = phi float [ %2, %for.body4 ], [ %6, %for.body8 ], !dbg !59
  %cmp14 = fcmp ogt float %s.0.lcssa, 0.000000e+00, !dbg !62
  %cond = select i1 %cmp14, float %s.0.lcssa, float 0.000000e+00, !dbg !63
  %arrayidx17 = getelementptr float, ptr %1, i64 %o.043, !dbg !64
  store float %cond, ptr %arrayidx17, align 4, !dbg !65, !tbaa !57
  %inc19 = add nuw nsw i64 %o.043, 1, !dbg !66
    #dbg_value(i64 %inc19, !32, !DIExpression(), !44)
  %exitcond46.not = icmp eq i64 %inc19, %out, !dbg !67
  br i1 %exitcond46.not, label %for.cond.cleanup3, label %for.body4, !dbg !68, !llvm.loop !69

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %i.041 = phi i64 [ 0, %for.body8.lr.ph ], [ %inc, %for.body8 ]
  %s.040 = phi float [ %2, %for.body8.lr.ph ], [ %6, %for.body8 ]
    #dbg_value(i64 %i.041, !38, !DIExpression(), !60)
    #dbg_value(float %s.040, !35, !DIExpression(), !59)
  %arrayidx9 = getelementptr float, ptr %0, i64 %i.041, !dbg !72
  %4 = load float, ptr %arrayidx9, align 4, !dbg !72, !tbaa !57
  %arrayidx12 = getelementptr float, ptr %3, i64 %i.041, !dbg !74
  %5 = load float, ptr %arrayidx12, align 4, !dbg !74, !tbaa !57
  %6 = tail call float @llvm.fmuladd.f32(float %4, float %5, float %s.040), !dbg !75
    #dbg_value(float %6, !35, !DIExpression(), !59)
  %inc = add nuw nsw i64 %i.041, 1, !dbg !76
    #dbg_value(i64 %inc, !38, !DIExpression(), !60)
  %exitcond.not = icmp eq i64 %inc, %in, !dbg !77
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !78, !llvm.loop !79
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "dense_layer.c", directory: ".", checksumkind: CSK_MD5, checksum: "0381bf4af5fd94c50b7d88517b628e49")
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
!12 = distinct !DISubprogram(name: "dense_layer", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16, !16, !20}
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !30, !32, !35, !38}
!23 = !DILocalVariable(name: "batch", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "in", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "out", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "x", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "w", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "bias", arg: 6, scope: !12, file: !1, line: 4, type: !16)
!29 = !DILocalVariable(name: "y", arg: 7, scope: !12, file: !1, line: 4, type: !20)
!30 = !DILocalVariable(name: "b", scope: !31, file: !1, line: 5, type: !15)
!31 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "o", scope: !33, file: !1, line: 6, type: !15)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 5)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 3)
!35 = !DILocalVariable(name: "s", scope: !36, file: !1, line: 7, type: !19)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 6, column: 36)
!37 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 8, type: !15)
!39 = distinct !DILexicalBlock(scope: !36, file: !1, line: 8, column: 7)
!40 = !DILocation(line: 0, scope: !12)
!41 = !DILocation(line: 0, scope: !31)
!42 = !DILocation(line: 5, column: 22, scope: !34, atomGroup: 25, atomRank: 1)
!43 = !DILocation(line: 5, column: 3, scope: !31, atomGroup: 26, atomRank: 1)
!44 = !DILocation(line: 0, scope: !33)
!45 = !DILocation(line: 6, column: 5, scope: !33, atomGroup: 24, atomRank: 1)
!46 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 20, atomRank: 1)
!47 = !DILocation(line: 5, column: 32, scope: !34, atomGroup: 18, atomRank: 2)
!48 = !DILocation(line: 5, column: 22, scope: !34, atomGroup: 2, atomRank: 1)
!49 = !DILocation(line: 5, column: 3, scope: !31, atomGroup: 3, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 5, column: 3, scope: !31)
!52 = !DILocation(line: 11, column: 5, scope: !31)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 7, column: 17, scope: !36)
!56 = !DILocation(line: 7, column: 17, scope: !36, atomGroup: 7, atomRank: 2)
!57 = !{!58, !58, i64 0}
!58 = !{!"float", !10, i64 0}
!59 = !DILocation(line: 0, scope: !36)
!60 = !DILocation(line: 0, scope: !39)
!61 = !DILocation(line: 8, column: 7, scope: !39, atomGroup: 22, atomRank: 1)
!62 = !DILocation(line: 10, column: 26, scope: !36, atomGroup: 15, atomRank: 2)
!63 = !DILocation(line: 10, column: 24, scope: !36, atomGroup: 15, atomRank: 1)
!64 = !DILocation(line: 10, column: 7, scope: !36)
!65 = !DILocation(line: 10, column: 22, scope: !36, atomGroup: 14, atomRank: 1)
!66 = !DILocation(line: 6, column: 32, scope: !37, atomGroup: 16, atomRank: 2)
!67 = !DILocation(line: 6, column: 24, scope: !37, atomGroup: 5, atomRank: 1)
!68 = !DILocation(line: 6, column: 5, scope: !33, atomGroup: 6, atomRank: 1)
!69 = distinct !{!69, !70, !71, !53, !54}
!70 = !DILocation(line: 6, column: 5, scope: !33)
!71 = !DILocation(line: 11, column: 5, scope: !33)
!72 = !DILocation(line: 9, column: 14, scope: !73)
!73 = distinct !DILexicalBlock(scope: !39, file: !1, line: 8, column: 7)
!74 = !DILocation(line: 9, column: 30, scope: !73)
!75 = !DILocation(line: 9, column: 11, scope: !73, atomGroup: 11, atomRank: 2)
!76 = !DILocation(line: 8, column: 33, scope: !73, atomGroup: 12, atomRank: 2)
!77 = !DILocation(line: 8, column: 26, scope: !73, atomGroup: 9, atomRank: 1)
!78 = !DILocation(line: 8, column: 7, scope: !39, atomGroup: 10, atomRank: 1)
!79 = distinct !{!79, !80, !81, !53, !54}
!80 = !DILocation(line: 8, column: 7, scope: !39)
!81 = !DILocation(line: 9, column: 42, scope: !39)
