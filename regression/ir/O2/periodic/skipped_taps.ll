; ModuleID = 'skipped_taps.c'
source_filename = "skipped_taps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @skipped_taps(i32 noundef %h, i32 noundef %w, ptr noalias noundef readonly captures(none) %k, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %h, !32, !DIExpression(), !50)
    #dbg_value(i32 %w, !33, !DIExpression(), !50)
    #dbg_value(ptr %k, !34, !DIExpression(), !50)
    #dbg_value(ptr %in, !35, !DIExpression(), !50)
    #dbg_value(ptr %out, !36, !DIExpression(), !50)
  %0 = zext i32 %w to i64
    #dbg_value(i32 0, !37, !DIExpression(), !51)
  %cmp79 = icmp sgt i32 %h, 0, !dbg !52
  br i1 %cmp79, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !53

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp277 = icmp sgt i32 %w, 0
  %wide.trip.count95 = zext nneg i32 %h to i64, !dbg !54
  br label %for.cond1.preheader, !dbg !53

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv92 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next93, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv92, !37, !DIExpression(), !51)
    #dbg_value(i32 0, !39, !DIExpression(), !55)
  br i1 %cmp277, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !56

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv92, %0
  %arrayidx36 = getelementptr inbounds nuw float, ptr %out, i64 %1
  br label %for.cond5.preheader, !dbg !56

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !57

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv88 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next89, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv88, !39, !DIExpression(), !55)
    #dbg_value(i32 -2, !45, !DIExpression(), !58)
    #dbg_value(float 0.000000e+00, !42, !DIExpression(), !59)
  br label %for.cond9.preheader, !dbg !60

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next93 = add nuw nsw i64 %indvars.iv92, 1, !dbg !61
    #dbg_value(i64 %indvars.iv.next93, !37, !DIExpression(), !51)
  %exitcond96.not = icmp eq i64 %indvars.iv.next93, %wide.trip.count95, !dbg !54
  br i1 %exitcond96.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !62, !llvm.loop !63

for.cond9.preheader:                              ; preds = %for.cond5.preheader, %for.cond.cleanup11
  %indvars.iv83 = phi i64 [ -2, %for.cond5.preheader ], [ %indvars.iv.next84, %for.cond.cleanup11 ]
  %s.075 = phi float [ 0.000000e+00, %for.cond5.preheader ], [ %s.2, %for.cond.cleanup11 ]
    #dbg_value(i64 %indvars.iv83, !45, !DIExpression(), !58)
    #dbg_value(float %s.075, !42, !DIExpression(), !59)
  %2 = add nsw i64 %indvars.iv83, %indvars.iv92
  %3 = trunc nsw i64 %2 to i32
  %or.cond = icmp ugt i32 %h, %3
    #dbg_value(i32 -2, !47, !DIExpression(), !68)
  %4 = getelementptr [5 x float], ptr %k, i64 %indvars.iv83
  %5 = mul nuw nsw i64 %2, %0
  %arrayidx28 = getelementptr inbounds nuw float, ptr %in, i64 %5
  br label %for.body12, !dbg !69

for.cond.cleanup7:                                ; preds = %for.cond.cleanup11
  %arrayidx38 = getelementptr inbounds nuw float, ptr %arrayidx36, i64 %indvars.iv88, !dbg !70
  store float %s.2, ptr %arrayidx38, align 4, !dbg !71, !tbaa !72
  %indvars.iv.next89 = add nuw nsw i64 %indvars.iv88, 1, !dbg !74
    #dbg_value(i64 %indvars.iv.next89, !39, !DIExpression(), !55)
  %exitcond91.not = icmp eq i64 %indvars.iv.next89, %0, !dbg !75
  br i1 %exitcond91.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !76, !llvm.loop !77

for.cond.cleanup11:                               ; preds = %for.inc
  %indvars.iv.next84 = add nsw i64 %indvars.iv83, 1, !dbg !80
    #dbg_value(i64 %indvars.iv.next84, !45, !DIExpression(), !58)
    #dbg_value(float %s.2, !42, !DIExpression(), !59)
  %exitcond87.not = icmp eq i64 %indvars.iv.next84, 3, !dbg !81
  br i1 %exitcond87.not, label %for.cond.cleanup7, label %for.cond9.preheader, !dbg !82, !llvm.loop !83

for.body12:                                       ; preds = %for.cond9.preheader, %for.inc
  %indvars.iv = phi i64 [ -2, %for.cond9.preheader ], [ %indvars.iv.next, %for.inc ]
  %s.173 = phi float [ %s.075, %for.cond9.preheader ], [ %s.2, %for.inc ]
    #dbg_value(i64 %indvars.iv, !47, !DIExpression(), !68)
    #dbg_value(float %s.173, !42, !DIExpression(), !59)
  br i1 %or.cond, label %land.lhs.true16, label %for.inc, !dbg !86

land.lhs.true16:                                  ; preds = %for.body12
  %6 = add nsw i64 %indvars.iv, %indvars.iv88, !dbg !89
  %7 = trunc nsw i64 %6 to i32, !dbg !90
  %or.cond72 = icmp ugt i32 %w, %7, !dbg !90
  br i1 %or.cond72, label %if.then, label %for.inc, !dbg !90

if.then:                                          ; preds = %land.lhs.true16
  %8 = getelementptr float, ptr %4, i64 %indvars.iv, !dbg !91
  %arrayidx25 = getelementptr i8, ptr %8, i64 48, !dbg !91
  %9 = load float, ptr %arrayidx25, align 4, !dbg !91, !tbaa !72
  %arrayidx31 = getelementptr inbounds nuw float, ptr %arrayidx28, i64 %6, !dbg !92
  %10 = load float, ptr %arrayidx31, align 4, !dbg !92, !tbaa !72
  %11 = tail call float @llvm.fmuladd.f32(float %9, float %10, float %s.173), !dbg !93
    #dbg_value(float %11, !42, !DIExpression(), !59)
  br label %for.inc, !dbg !94

for.inc:                                          ; preds = %for.body12, %land.lhs.true16, %if.then
  %s.2 = phi float [ %11, %if.then ], [ %s.173, %for.body12 ], [ %s.173, %land.lhs.true16 ], !dbg !59
    #dbg_value(float %s.2, !42, !DIExpression(), !59)
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !95
    #dbg_value(i64 %indvars.iv.next, !47, !DIExpression(), !68)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3, !dbg !96
  br i1 %exitcond.not, label %for.cond.cleanup11, label %for.body12, !dbg !97, !llvm.loop !98
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "skipped_taps.c", directory: ".", checksumkind: CSK_MD5, checksum: "9e7fce05a59cf16eb55adce07d702484")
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
!12 = distinct !DISubprogram(name: "skipped_taps", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !31, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !23, !28}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 160, elements: !21)
!19 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !20)
!20 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!21 = !{!22}
!22 = !DISubrange(count: 5)
!23 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !24)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !26)
!26 = !{!27}
!27 = !DISubrange(count: -1)
!28 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !29)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !20, elements: !26)
!31 = !{!32, !33, !34, !35, !36, !37, !39, !42, !45, !47}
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
!50 = !DILocation(line: 0, scope: !12)
!51 = !DILocation(line: 0, scope: !38)
!52 = !DILocation(line: 5, column: 21, scope: !41, atomGroup: 35, atomRank: 1)
!53 = !DILocation(line: 5, column: 3, scope: !38, atomGroup: 36, atomRank: 1)
!54 = !DILocation(line: 5, column: 21, scope: !41, atomGroup: 2, atomRank: 1)
!55 = !DILocation(line: 0, scope: !40)
!56 = !DILocation(line: 6, column: 5, scope: !40, atomGroup: 34, atomRank: 1)
!57 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 28, atomRank: 1)
!58 = !DILocation(line: 0, scope: !46)
!59 = !DILocation(line: 0, scope: !43)
!60 = !DILocation(line: 8, column: 7, scope: !46, atomGroup: 32, atomRank: 1)
!61 = !DILocation(line: 5, column: 27, scope: !41, atomGroup: 26, atomRank: 2)
!62 = !DILocation(line: 5, column: 3, scope: !38, atomGroup: 3, atomRank: 1)
!63 = distinct !{!63, !64, !65, !66, !67}
!64 = !DILocation(line: 5, column: 3, scope: !38)
!65 = !DILocation(line: 13, column: 5, scope: !38)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !{!"llvm.loop.unroll.disable"}
!68 = !DILocation(line: 0, scope: !48)
!69 = !DILocation(line: 9, column: 9, scope: !48, atomGroup: 30, atomRank: 1)
!70 = !DILocation(line: 12, column: 7, scope: !43)
!71 = !DILocation(line: 12, column: 17, scope: !43, atomGroup: 23, atomRank: 1)
!72 = !{!73, !73, i64 0}
!73 = !{!"float", !10, i64 0}
!74 = !DILocation(line: 6, column: 29, scope: !44, atomGroup: 24, atomRank: 2)
!75 = !DILocation(line: 6, column: 23, scope: !44, atomGroup: 5, atomRank: 1)
!76 = !DILocation(line: 6, column: 5, scope: !40, atomGroup: 6, atomRank: 1)
!77 = distinct !{!77, !78, !79, !66, !67}
!78 = !DILocation(line: 6, column: 5, scope: !40)
!79 = !DILocation(line: 13, column: 5, scope: !40)
!80 = !DILocation(line: 8, column: 36, scope: !49, atomGroup: 21, atomRank: 2)
!81 = !DILocation(line: 8, column: 28, scope: !49, atomGroup: 9, atomRank: 1)
!82 = !DILocation(line: 8, column: 7, scope: !46, atomGroup: 10, atomRank: 1)
!83 = distinct !{!83, !84, !85, !66, !67}
!84 = !DILocation(line: 8, column: 7, scope: !46)
!85 = !DILocation(line: 11, column: 55, scope: !46)
!86 = !DILocation(line: 10, column: 27, scope: !87, atomGroup: 14, atomRank: 1)
!87 = distinct !DILexicalBlock(scope: !88, file: !1, line: 10, column: 15)
!88 = distinct !DILexicalBlock(scope: !48, file: !1, line: 9, column: 9)
!89 = !DILocation(line: 10, column: 46, scope: !87)
!90 = !DILocation(line: 10, column: 56, scope: !87, atomGroup: 16, atomRank: 1)
!91 = !DILocation(line: 11, column: 18, scope: !87)
!92 = !DILocation(line: 11, column: 38, scope: !87)
!93 = !DILocation(line: 11, column: 15, scope: !87, atomGroup: 18, atomRank: 2)
!94 = !DILocation(line: 11, column: 13, scope: !87)
!95 = !DILocation(line: 9, column: 38, scope: !88, atomGroup: 19, atomRank: 2)
!96 = !DILocation(line: 9, column: 30, scope: !88, atomGroup: 12, atomRank: 1)
!97 = !DILocation(line: 9, column: 9, scope: !48, atomGroup: 13, atomRank: 1)
!98 = distinct !{!98, !99, !100, !66, !67}
!99 = !DILocation(line: 9, column: 9, scope: !48)
!100 = !DILocation(line: 11, column: 55, scope: !48)
