; ModuleID = 'filter_bank.c'
source_filename = "filter_bank.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @filter_bank(i32 noundef %filters, i32 noundef %n, i32 noundef %taps, ptr noundef readonly captures(none) %signal, ptr noundef readonly captures(none) %H, ptr noundef writeonly captures(none) %Y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %filters, !24, !DIExpression(), !39)
    #dbg_value(i32 %n, !25, !DIExpression(), !39)
    #dbg_value(i32 %taps, !26, !DIExpression(), !39)
    #dbg_value(ptr %signal, !27, !DIExpression(), !39)
    #dbg_value(ptr %H, !28, !DIExpression(), !39)
    #dbg_value(ptr %Y, !29, !DIExpression(), !39)
  %0 = zext i32 %taps to i64
  %1 = zext i32 %n to i64
    #dbg_value(i32 0, !30, !DIExpression(), !40)
  %cmp47 = icmp sgt i32 %filters, 0, !dbg !41
  br i1 %cmp47, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !42

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp245 = icmp sgt i32 %n, 0
  %cmp843 = icmp sgt i32 %taps, 0
  %wide.trip.count59 = zext nneg i32 %filters to i64, !dbg !43
  br label %for.cond1.preheader, !dbg !42

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv56 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next57, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv56, !30, !DIExpression(), !40)
    #dbg_value(i32 0, !32, !DIExpression(), !44)
  br i1 %cmp245, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !45

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv56, %1
  %arrayidx = getelementptr inbounds nuw float, ptr %Y, i64 %2
  %3 = mul nuw nsw i64 %indvars.iv56, %0
  %arrayidx12 = getelementptr inbounds nuw float, ptr %H, i64 %3
  br label %for.body4, !dbg !45

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !46

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9, %for.cond1.preheader
  %indvars.iv.next57 = add nuw nsw i64 %indvars.iv56, 1, !dbg !47
    #dbg_value(i64 %indvars.iv.next57, !30, !DIExpression(), !40)
  %exitcond60.not = icmp eq i64 %indvars.iv.next57, %wide.trip.count59, !dbg !43
  br i1 %exitcond60.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !48, !llvm.loop !49

for.body4:                                        ; preds = %for.body4.lr.ph, %for.cond.cleanup9
  %indvars.iv51 = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next52, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv51, !32, !DIExpression(), !44)
  %arrayidx6 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv51, !dbg !54
  store float 0.000000e+00, ptr %arrayidx6, align 4, !dbg !55, !tbaa !56
    #dbg_value(i32 0, !35, !DIExpression(), !58)
  br i1 %cmp843, label %for.body10.lr.ph, label %for.cond.cleanup9, !dbg !59

for.body10.lr.ph:                                 ; preds = %for.body4
  %invariant.gep = getelementptr inbounds nuw float, ptr %signal, i64 %indvars.iv51, !dbg !59
  br label %for.body10, !dbg !59

for.cond.cleanup9:                                ; preds = %for.body10, %for.body4
  %indvars.iv.next52 = add nuw nsw i64 %indvars.iv51, 1, !dbg !60
    #dbg_value(i64 %indvars.iv.next52, !32, !DIExpression(), !44)
  %exitcond55.not = icmp eq i64 %indvars.iv.next52, %1, !dbg !61
  br i1 %exitcond55.not, label %for.cond.cleanup3, label %for.body4, !dbg !62, !llvm.loop !63

for.body10:                                       ; preds = %for.body10.lr.ph, %for.body10
  %indvars.iv = phi i64 [ 0, %for.body10.lr.ph ], [ %indvars.iv.next, %for.body10 ], !dbg !66
  %4 = phi float [ 0.000000e+00, %for.body10.lr.ph ], [ %7, %for.body10 ], !dbg !66
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !58)
  %arrayidx14 = getelementptr inbounds nuw float, ptr %arrayidx12, i64 %indvars.iv, !dbg !66
  %5 = load float, ptr %arrayidx14, align 4, !dbg !66, !tbaa !56
  %gep = getelementptr inbounds nuw float, ptr %invariant.gep, i64 %indvars.iv, !dbg !68
  %6 = load float, ptr %gep, align 4, !dbg !68, !tbaa !56
  %7 = tail call float @llvm.fmuladd.f32(float %5, float %6, float %4), !dbg !69
  store float %7, ptr %arrayidx6, align 4, !dbg !70, !tbaa !56
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !71
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !58)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !72
  br i1 %exitcond.not, label %for.cond.cleanup9, label %for.body10, !dbg !73, !llvm.loop !74
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "filter_bank.c", directory: ".", checksumkind: CSK_MD5, checksum: "c1e5277a83b7bf785345cfc70e14c3a1")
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
!12 = distinct !DISubprogram(name: "filter_bank", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !23, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !19, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!18 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !18, elements: !21)
!21 = !{!22}
!22 = !DISubrange(count: -1)
!23 = !{!24, !25, !26, !27, !28, !29, !30, !32, !35}
!24 = !DILocalVariable(name: "filters", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "taps", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "signal", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "H", arg: 5, scope: !12, file: !1, line: 4, type: !19)
!29 = !DILocalVariable(name: "Y", arg: 6, scope: !12, file: !1, line: 4, type: !19)
!30 = !DILocalVariable(name: "f", scope: !31, file: !1, line: 5, type: !15)
!31 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "i", scope: !33, file: !1, line: 6, type: !15)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 5)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 3)
!35 = !DILocalVariable(name: "k", scope: !36, file: !1, line: 8, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 8, column: 7)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 33)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!39 = !DILocation(line: 0, scope: !12)
!40 = !DILocation(line: 0, scope: !31)
!41 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 23, atomRank: 1)
!42 = !DILocation(line: 5, column: 3, scope: !31, atomGroup: 24, atomRank: 1)
!43 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!44 = !DILocation(line: 0, scope: !33)
!45 = !DILocation(line: 6, column: 5, scope: !33, atomGroup: 22, atomRank: 1)
!46 = !DILocation(line: 11, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!47 = !DILocation(line: 5, column: 33, scope: !34, atomGroup: 16, atomRank: 2)
!48 = !DILocation(line: 5, column: 3, scope: !31, atomGroup: 3, atomRank: 1)
!49 = distinct !{!49, !50, !51, !52, !53}
!50 = !DILocation(line: 5, column: 3, scope: !31)
!51 = !DILocation(line: 10, column: 5, scope: !31)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.unroll.disable"}
!54 = !DILocation(line: 7, column: 7, scope: !37)
!55 = !DILocation(line: 7, column: 15, scope: !37, atomGroup: 7, atomRank: 1)
!56 = !{!57, !57, i64 0}
!57 = !{!"float", !10, i64 0}
!58 = !DILocation(line: 0, scope: !36)
!59 = !DILocation(line: 8, column: 7, scope: !36, atomGroup: 20, atomRank: 1)
!60 = !DILocation(line: 6, column: 29, scope: !38, atomGroup: 14, atomRank: 2)
!61 = !DILocation(line: 6, column: 23, scope: !38, atomGroup: 5, atomRank: 1)
!62 = !DILocation(line: 6, column: 5, scope: !33, atomGroup: 6, atomRank: 1)
!63 = distinct !{!63, !64, !65, !52, !53}
!64 = !DILocation(line: 6, column: 5, scope: !33)
!65 = !DILocation(line: 10, column: 5, scope: !33)
!66 = !DILocation(line: 9, column: 20, scope: !67)
!67 = distinct !DILexicalBlock(scope: !36, file: !1, line: 8, column: 7)
!68 = !DILocation(line: 9, column: 30, scope: !67)
!69 = !DILocation(line: 9, column: 17, scope: !67, atomGroup: 11, atomRank: 2)
!70 = !DILocation(line: 9, column: 17, scope: !67, atomGroup: 11, atomRank: 1)
!71 = !DILocation(line: 8, column: 34, scope: !67, atomGroup: 12, atomRank: 2)
!72 = !DILocation(line: 8, column: 25, scope: !67, atomGroup: 9, atomRank: 1)
!73 = !DILocation(line: 8, column: 7, scope: !36, atomGroup: 10, atomRank: 1)
!74 = distinct !{!74, !75, !76, !52, !53}
!75 = !DILocation(line: 8, column: 7, scope: !36)
!76 = !DILocation(line: 9, column: 42, scope: !36)
