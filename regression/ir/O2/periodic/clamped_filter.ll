; ModuleID = 'clamped_filter.c'
source_filename = "clamped_filter.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @clamped_filter(i32 noundef %h, i32 noundef %w, ptr noalias noundef readonly captures(none) %k, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %h, !32, !DIExpression(), !54)
    #dbg_value(i32 %w, !33, !DIExpression(), !54)
    #dbg_value(ptr %k, !34, !DIExpression(), !54)
    #dbg_value(ptr %in, !35, !DIExpression(), !54)
    #dbg_value(ptr %out, !36, !DIExpression(), !54)
  %0 = zext i32 %w to i64
    #dbg_value(i32 0, !37, !DIExpression(), !55)
  %cmp83 = icmp sgt i32 %h, 0, !dbg !56
  br i1 %cmp83, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !57

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp281 = icmp sgt i32 %w, 0
  %sub = add nsw i32 %h, -1
  %sub31 = add nsw i32 %w, -1
  %wide.trip.count99 = zext nneg i32 %h to i64, !dbg !58
  br label %for.cond1.preheader, !dbg !57

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv96 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next97, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv96, !37, !DIExpression(), !55)
    #dbg_value(i32 0, !39, !DIExpression(), !59)
  br i1 %cmp281, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !60

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv96, %0
  %arrayidx43 = getelementptr inbounds nuw float, ptr %out, i64 %1
  br label %for.cond5.preheader, !dbg !60

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !61

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv92 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next93, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv92, !39, !DIExpression(), !59)
    #dbg_value(i32 -1, !45, !DIExpression(), !62)
    #dbg_value(float 0.000000e+00, !42, !DIExpression(), !63)
  br label %for.cond9.preheader, !dbg !64

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next97 = add nuw nsw i64 %indvars.iv96, 1, !dbg !65
    #dbg_value(i64 %indvars.iv.next97, !37, !DIExpression(), !55)
  %exitcond100.not = icmp eq i64 %indvars.iv.next97, %wide.trip.count99, !dbg !58
  br i1 %exitcond100.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !66, !llvm.loop !67

for.cond9.preheader:                              ; preds = %for.cond5.preheader, %for.cond.cleanup11
  %indvars.iv87 = phi i64 [ -1, %for.cond5.preheader ], [ %indvars.iv.next88, %for.cond.cleanup11 ]
  %s.079 = phi float [ 0.000000e+00, %for.cond5.preheader ], [ %12, %for.cond.cleanup11 ]
    #dbg_value(i64 %indvars.iv87, !45, !DIExpression(), !62)
    #dbg_value(float %s.079, !42, !DIExpression(), !63)
  %2 = add nsw i64 %indvars.iv87, %indvars.iv96
  %3 = getelementptr [3 x float], ptr %k, i64 %indvars.iv87
  %arrayidx = getelementptr i8, ptr %3, i64 12
  %cmp18 = icmp slt i64 %2, 0
    #dbg_value(i32 -1, !47, !DIExpression(), !72)
  %4 = trunc nsw i64 %2 to i32
  %cond = tail call i32 @llvm.smin.i32(i32 %4, i32 %sub)
  %5 = sext i32 %cond to i64
  %6 = mul nsw i64 %5, %0
  %spec.select = select i1 %cmp18, i64 0, i64 %6
  %arrayidx25 = getelementptr inbounds float, ptr %in, i64 %spec.select
  br label %for.body12, !dbg !73

for.cond.cleanup7:                                ; preds = %for.cond.cleanup11
  %arrayidx45 = getelementptr inbounds nuw float, ptr %arrayidx43, i64 %indvars.iv92, !dbg !74
  store float %12, ptr %arrayidx45, align 4, !dbg !75, !tbaa !76
  %indvars.iv.next93 = add nuw nsw i64 %indvars.iv92, 1, !dbg !78
    #dbg_value(i64 %indvars.iv.next93, !39, !DIExpression(), !59)
  %exitcond95.not = icmp eq i64 %indvars.iv.next93, %0, !dbg !79
  br i1 %exitcond95.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !80, !llvm.loop !81

for.cond.cleanup11:                               ; preds = %for.body12
  %indvars.iv.next88 = add nsw i64 %indvars.iv87, 1, !dbg !84
    #dbg_value(i64 %indvars.iv.next88, !45, !DIExpression(), !62)
    #dbg_value(float %12, !42, !DIExpression(), !63)
  %exitcond91.not = icmp eq i64 %indvars.iv.next88, 2, !dbg !85
  br i1 %exitcond91.not, label %for.cond.cleanup7, label %for.cond9.preheader, !dbg !86, !llvm.loop !87

for.body12:                                       ; preds = %for.cond9.preheader, %for.body12
  %indvars.iv = phi i64 [ -1, %for.cond9.preheader ], [ %indvars.iv.next, %for.body12 ]
  %s.177 = phi float [ %s.079, %for.cond9.preheader ], [ %12, %for.body12 ]
    #dbg_value(i64 %indvars.iv, !47, !DIExpression(), !72)
    #dbg_value(float %s.177, !42, !DIExpression(), !63)
    #dbg_value(i64 %2, !50, !DIExpression(), !90)
  %7 = add nsw i64 %indvars.iv, %indvars.iv92, !dbg !91
    #dbg_value(i64 %7, !53, !DIExpression(), !90)
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !92
  %arrayidx17 = getelementptr inbounds float, ptr %arrayidx, i64 %indvars.iv.next, !dbg !93
  %8 = load float, ptr %arrayidx17, align 4, !dbg !93, !tbaa !76
  %cmp26 = icmp slt i64 %7, 0, !dbg !94
  %9 = trunc nsw i64 %7 to i32, !dbg !95
  %cond34 = tail call i32 @llvm.smin.i32(i32 %9, i32 %sub31), !dbg !95
  %10 = sext i32 %cond34 to i64, !dbg !95
  %cond36 = select i1 %cmp26, i64 0, i64 %10, !dbg !95
  %arrayidx38 = getelementptr inbounds float, ptr %arrayidx25, i64 %cond36, !dbg !96
  %11 = load float, ptr %arrayidx38, align 4, !dbg !96, !tbaa !76
  %12 = tail call float @llvm.fmuladd.f32(float %8, float %11, float %s.177), !dbg !97
    #dbg_value(i64 %indvars.iv.next, !47, !DIExpression(), !72)
    #dbg_value(float %12, !42, !DIExpression(), !63)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 2, !dbg !98
  br i1 %exitcond.not, label %for.cond.cleanup11, label %for.body12, !dbg !99, !llvm.loop !100
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clamped_filter.c", directory: ".", checksumkind: CSK_MD5, checksum: "9dc0dfc361897ea0a9208dc8ef243446")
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
!12 = distinct !DISubprogram(name: "clamped_filter", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !31, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !23, !28}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 96, elements: !21)
!19 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !20)
!20 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!21 = !{!22}
!22 = !DISubrange(count: 3)
!23 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !24)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !26)
!26 = !{!27}
!27 = !DISubrange(count: -1)
!28 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !29)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !20, elements: !26)
!31 = !{!32, !33, !34, !35, !36, !37, !39, !42, !45, !47, !50, !53}
!32 = !DILocalVariable(name: "h", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!33 = !DILocalVariable(name: "w", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!34 = !DILocalVariable(name: "k", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!35 = !DILocalVariable(name: "in", arg: 4, scope: !12, file: !1, line: 4, type: !23)
!36 = !DILocalVariable(name: "out", arg: 5, scope: !12, file: !1, line: 4, type: !28)
!37 = !DILocalVariable(name: "y", scope: !38, file: !1, line: 5, type: !15)
!38 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!39 = !DILocalVariable(name: "x", scope: !40, file: !1, line: 6, type: !15)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 5)
!41 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 3)
!42 = !DILocalVariable(name: "s", scope: !43, file: !1, line: 7, type: !20)
!43 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 33)
!44 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 5)
!45 = !DILocalVariable(name: "dy", scope: !46, file: !1, line: 8, type: !15)
!46 = distinct !DILexicalBlock(scope: !43, file: !1, line: 8, column: 7)
!47 = !DILocalVariable(name: "dx", scope: !48, file: !1, line: 9, type: !15)
!48 = distinct !DILexicalBlock(scope: !49, file: !1, line: 9, column: 9)
!49 = distinct !DILexicalBlock(scope: !46, file: !1, line: 8, column: 7)
!50 = !DILocalVariable(name: "v", scope: !51, file: !1, line: 10, type: !15)
!51 = distinct !DILexicalBlock(scope: !52, file: !1, line: 9, column: 42)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 9, column: 9)
!53 = !DILocalVariable(name: "u", scope: !51, file: !1, line: 10, type: !15)
!54 = !DILocation(line: 0, scope: !12)
!55 = !DILocation(line: 0, scope: !38)
!56 = !DILocation(line: 5, column: 21, scope: !41, atomGroup: 37, atomRank: 1)
!57 = !DILocation(line: 5, column: 3, scope: !38, atomGroup: 38, atomRank: 1)
!58 = !DILocation(line: 5, column: 21, scope: !41, atomGroup: 2, atomRank: 1)
!59 = !DILocation(line: 0, scope: !40)
!60 = !DILocation(line: 6, column: 5, scope: !40, atomGroup: 36, atomRank: 1)
!61 = !DILocation(line: 15, column: 1, scope: !12, atomGroup: 30, atomRank: 1)
!62 = !DILocation(line: 0, scope: !46)
!63 = !DILocation(line: 0, scope: !43)
!64 = !DILocation(line: 8, column: 7, scope: !46, atomGroup: 34, atomRank: 1)
!65 = !DILocation(line: 5, column: 27, scope: !41, atomGroup: 28, atomRank: 2)
!66 = !DILocation(line: 5, column: 3, scope: !38, atomGroup: 3, atomRank: 1)
!67 = distinct !{!67, !68, !69, !70, !71}
!68 = !DILocation(line: 5, column: 3, scope: !38)
!69 = !DILocation(line: 14, column: 5, scope: !38)
!70 = !{!"llvm.loop.mustprogress"}
!71 = !{!"llvm.loop.unroll.disable"}
!72 = !DILocation(line: 0, scope: !48)
!73 = !DILocation(line: 9, column: 9, scope: !48, atomGroup: 32, atomRank: 1)
!74 = !DILocation(line: 13, column: 7, scope: !43)
!75 = !DILocation(line: 13, column: 17, scope: !43, atomGroup: 25, atomRank: 1)
!76 = !{!77, !77, i64 0}
!77 = !{!"float", !10, i64 0}
!78 = !DILocation(line: 6, column: 29, scope: !44, atomGroup: 26, atomRank: 2)
!79 = !DILocation(line: 6, column: 23, scope: !44, atomGroup: 5, atomRank: 1)
!80 = !DILocation(line: 6, column: 5, scope: !40, atomGroup: 6, atomRank: 1)
!81 = distinct !{!81, !82, !83, !70, !71}
!82 = !DILocation(line: 6, column: 5, scope: !40)
!83 = !DILocation(line: 14, column: 5, scope: !40)
!84 = !DILocation(line: 8, column: 36, scope: !49, atomGroup: 23, atomRank: 2)
!85 = !DILocation(line: 8, column: 28, scope: !49, atomGroup: 9, atomRank: 1)
!86 = !DILocation(line: 8, column: 7, scope: !46, atomGroup: 10, atomRank: 1)
!87 = distinct !{!87, !88, !89, !70, !71}
!88 = !DILocation(line: 8, column: 7, scope: !46)
!89 = !DILocation(line: 12, column: 9, scope: !46)
!90 = !DILocation(line: 0, scope: !51)
!91 = !DILocation(line: 10, column: 33, scope: !51, atomGroup: 15, atomRank: 2)
!92 = !DILocation(line: 11, column: 29, scope: !51)
!93 = !DILocation(line: 11, column: 16, scope: !51)
!94 = !DILocation(line: 11, column: 73, scope: !51, atomGroup: 19, atomRank: 2)
!95 = !DILocation(line: 11, column: 71, scope: !51, atomGroup: 19, atomRank: 1)
!96 = !DILocation(line: 11, column: 36, scope: !51)
!97 = !DILocation(line: 11, column: 13, scope: !51, atomGroup: 16, atomRank: 2)
!98 = !DILocation(line: 9, column: 30, scope: !52, atomGroup: 12, atomRank: 1)
!99 = !DILocation(line: 9, column: 9, scope: !48, atomGroup: 13, atomRank: 1)
!100 = distinct !{!100, !101, !102, !70, !71}
!101 = !DILocation(line: 9, column: 9, scope: !48)
!102 = !DILocation(line: 12, column: 9, scope: !48)
