; ModuleID = 'mirrored_filter.c'
source_filename = "mirrored_filter.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @mirrored_filter(i32 noundef %n, ptr noalias noundef readonly captures(none) %tap, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !38)
    #dbg_value(ptr %tap, !24, !DIExpression(), !38)
    #dbg_value(ptr %x, !25, !DIExpression(), !38)
    #dbg_value(ptr %y, !26, !DIExpression(), !38)
    #dbg_value(i32 0, !27, !DIExpression(), !39)
  %cmp38 = icmp sgt i32 %n, 0, !dbg !40
  br i1 %cmp38, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !41

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %mul = shl nuw nsw i32 %n, 1
  %0 = zext nneg i32 %n to i64, !dbg !41
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !42
  br label %for.cond1.preheader, !dbg !41

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv42 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next43, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv42, !27, !DIExpression(), !39)
    #dbg_value(i32 -2, !32, !DIExpression(), !43)
    #dbg_value(float 0.000000e+00, !29, !DIExpression(), !44)
  br label %for.body4, !dbg !45

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !46

for.cond.cleanup3:                                ; preds = %cond.end12
  %arrayidx19 = getelementptr inbounds nuw float, ptr %y, i64 %indvars.iv42, !dbg !47
  store float %8, ptr %arrayidx19, align 4, !dbg !48, !tbaa !49
  %indvars.iv.next43 = add nuw nsw i64 %indvars.iv42, 1, !dbg !51
    #dbg_value(i64 %indvars.iv.next43, !27, !DIExpression(), !39)
  %exitcond45.not = icmp eq i64 %indvars.iv.next43, %wide.trip.count, !dbg !42
  br i1 %exitcond45.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !52, !llvm.loop !53

for.body4:                                        ; preds = %for.cond1.preheader, %cond.end12
  %indvars.iv = phi i64 [ -2, %for.cond1.preheader ], [ %indvars.iv.next, %cond.end12 ]
  %s.036 = phi float [ 0.000000e+00, %for.cond1.preheader ], [ %8, %cond.end12 ]
    #dbg_value(i64 %indvars.iv, !32, !DIExpression(), !43)
    #dbg_value(float %s.036, !29, !DIExpression(), !44)
  %1 = add nsw i64 %indvars.iv, %indvars.iv42, !dbg !58
    #dbg_value(i64 %1, !34, !DIExpression(), !59)
  %cmp5 = icmp slt i64 %1, 0, !dbg !60
  br i1 %cmp5, label %cond.true, label %cond.false, !dbg !61

cond.true:                                        ; preds = %for.body4
  %2 = trunc nsw i64 %1 to i32, !dbg !62
  %sub6 = xor i32 %2, -1, !dbg !62
  br label %cond.end12, !dbg !63

cond.false:                                       ; preds = %for.body4
  %cmp7.not = icmp slt i64 %1, %0, !dbg !64
  %3 = trunc nsw i64 %1 to i32, !dbg !65
  br i1 %cmp7.not, label %cond.end12, label %cond.true8, !dbg !65

cond.true8:                                       ; preds = %cond.false
  %4 = xor i32 %3, -1, !dbg !66
  %sub10 = add nsw i32 %mul, %4, !dbg !66
  br label %cond.end12, !dbg !67

cond.end12:                                       ; preds = %cond.false, %cond.true8, %cond.true
  %cond13 = phi i32 [ %sub6, %cond.true ], [ %sub10, %cond.true8 ], [ %3, %cond.false ], !dbg !68
    #dbg_value(i32 %cond13, !37, !DIExpression(), !59)
  %5 = getelementptr float, ptr %tap, i64 %indvars.iv, !dbg !69
  %arrayidx = getelementptr i8, ptr %5, i64 8, !dbg !69
  %6 = load float, ptr %arrayidx, align 4, !dbg !69, !tbaa !49
  %idxprom15 = sext i32 %cond13 to i64, !dbg !70
  %arrayidx16 = getelementptr inbounds float, ptr %x, i64 %idxprom15, !dbg !70
  %7 = load float, ptr %arrayidx16, align 4, !dbg !70, !tbaa !49
  %8 = tail call float @llvm.fmuladd.f32(float %6, float %7, float %s.036), !dbg !71
    #dbg_value(float %8, !29, !DIExpression(), !44)
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !72
    #dbg_value(i64 %indvars.iv.next, !32, !DIExpression(), !43)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3, !dbg !73
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !74, !llvm.loop !75
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "mirrored_filter.c", directory: ".", checksumkind: CSK_MD5, checksum: "b473c1f1a3046da5908134456c3ea1f9")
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
!12 = distinct !DISubprogram(name: "mirrored_filter", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29, !32, !34, !37}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "tap", arg: 2, scope: !12, file: !1, line: 4, type: !16)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 4, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "s", scope: !30, file: !1, line: 6, type: !19)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "k", scope: !33, file: !1, line: 7, type: !15)
!33 = distinct !DILexicalBlock(scope: !30, file: !1, line: 7, column: 5)
!34 = !DILocalVariable(name: "at", scope: !35, file: !1, line: 8, type: !15)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 35)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 5)
!37 = !DILocalVariable(name: "mirrored", scope: !35, file: !1, line: 9, type: !15)
!38 = !DILocation(line: 0, scope: !12)
!39 = !DILocation(line: 0, scope: !28)
!40 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 21, atomRank: 1)
!41 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 22, atomRank: 1)
!42 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!43 = !DILocation(line: 0, scope: !33)
!44 = !DILocation(line: 0, scope: !30)
!45 = !DILocation(line: 7, column: 5, scope: !33, atomGroup: 20, atomRank: 1)
!46 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!47 = !DILocation(line: 12, column: 5, scope: !30)
!48 = !DILocation(line: 12, column: 10, scope: !30, atomGroup: 15, atomRank: 1)
!49 = !{!50, !50, i64 0}
!50 = !{!"float", !10, i64 0}
!51 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 16, atomRank: 2)
!52 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!53 = distinct !{!53, !54, !55, !56, !57}
!54 = !DILocation(line: 5, column: 3, scope: !28)
!55 = !DILocation(line: 13, column: 3, scope: !28)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
!58 = !DILocation(line: 8, column: 18, scope: !35, atomGroup: 8, atomRank: 2)
!59 = !DILocation(line: 0, scope: !35)
!60 = !DILocation(line: 9, column: 25, scope: !35, atomGroup: 10, atomRank: 2)
!61 = !DILocation(line: 9, column: 22, scope: !35, atomGroup: 10, atomRank: 1)
!62 = !DILocation(line: 9, column: 35, scope: !35)
!63 = !DILocation(line: 9, column: 22, scope: !35)
!64 = !DILocation(line: 9, column: 44, scope: !35, atomGroup: 11, atomRank: 2)
!65 = !DILocation(line: 9, column: 41, scope: !35, atomGroup: 11, atomRank: 1)
!66 = !DILocation(line: 9, column: 61, scope: !35)
!67 = !DILocation(line: 9, column: 41, scope: !35)
!68 = !DILocation(line: 9, column: 22, scope: !35, atomGroup: 9, atomRank: 2)
!69 = !DILocation(line: 10, column: 12, scope: !35)
!70 = !DILocation(line: 10, column: 25, scope: !35)
!71 = !DILocation(line: 10, column: 9, scope: !35, atomGroup: 12, atomRank: 2)
!72 = !DILocation(line: 7, column: 31, scope: !36, atomGroup: 13, atomRank: 2)
!73 = !DILocation(line: 7, column: 24, scope: !36, atomGroup: 6, atomRank: 1)
!74 = !DILocation(line: 7, column: 5, scope: !33, atomGroup: 7, atomRank: 1)
!75 = distinct !{!75, !76, !77, !56, !57}
!76 = !DILocation(line: 7, column: 5, scope: !33)
!77 = !DILocation(line: 11, column: 5, scope: !33)
