; ModuleID = 'pitched_window.c'
source_filename = "pitched_window.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @pitched_window(i32 noundef %y0, i32 noundef %y1, i32 noundef %x0, i32 noundef %x1, ptr noalias noundef writeonly captures(none) %out, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef readonly captures(none) %w) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %y0, !20, !DIExpression(), !40)
    #dbg_value(i32 %y1, !21, !DIExpression(), !40)
    #dbg_value(i32 %x0, !22, !DIExpression(), !40)
    #dbg_value(i32 %x1, !23, !DIExpression(), !40)
    #dbg_value(ptr %out, !24, !DIExpression(), !40)
    #dbg_value(ptr %in, !25, !DIExpression(), !40)
    #dbg_value(ptr %w, !26, !DIExpression(), !40)
    #dbg_value(i32 %y0, !27, !DIExpression(), !41)
  %cmp52 = icmp slt i32 %y0, %y1, !dbg !42
  br i1 %cmp52, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !43

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp250 = icmp slt i32 %x0, %x1
  %0 = sext i32 %x0 to i64, !dbg !43
  %1 = sext i32 %y0 to i64, !dbg !43
  %wide.trip.count74 = sext i32 %y1 to i64, !dbg !44
  %wide.trip.count = sext i32 %x1 to i64
  br label %for.cond1.preheader, !dbg !43

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv70 = phi i64 [ %1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next71, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv70, !27, !DIExpression(), !41)
    #dbg_value(i32 %x0, !29, !DIExpression(), !45)
  br i1 %cmp250, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !46

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %arrayidx26.idx = mul i64 %indvars.iv70, 148
  %invariant.gep78 = getelementptr i8, ptr %out, i64 %arrayidx26.idx, !dbg !46
  br label %for.cond5.preheader, !dbg !46

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !47

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv65 = phi i64 [ %0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next66, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv65, !29, !DIExpression(), !45)
    #dbg_value(i32 -1, !35, !DIExpression(), !48)
    #dbg_value(float 0.000000e+00, !32, !DIExpression(), !49)
  %invariant.gep76 = getelementptr float, ptr %in, i64 %indvars.iv65, !dbg !50
  br label %for.cond9.preheader, !dbg !50

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next71 = add nsw i64 %indvars.iv70, 1, !dbg !51
    #dbg_value(i64 %indvars.iv.next71, !27, !DIExpression(), !41)
  %exitcond75.not = icmp eq i64 %indvars.iv.next71, %wide.trip.count74, !dbg !44
  br i1 %exitcond75.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !52, !llvm.loop !53

for.cond9.preheader:                              ; preds = %for.cond5.preheader, %for.cond.cleanup11
  %indvars.iv57 = phi i64 [ -1, %for.cond5.preheader ], [ %indvars.iv.next58, %for.cond.cleanup11 ]
  %acc.048 = phi float [ 0.000000e+00, %for.cond5.preheader ], [ %5, %for.cond.cleanup11 ]
    #dbg_value(i64 %indvars.iv57, !35, !DIExpression(), !48)
    #dbg_value(float %acc.048, !32, !DIExpression(), !49)
  %2 = add nsw i64 %indvars.iv57, %indvars.iv70
    #dbg_value(i32 -1, !37, !DIExpression(), !58)
  %.idx = mul i64 %2, 148
  %gep77 = getelementptr i8, ptr %invariant.gep76, i64 %.idx
  %arrayidx18.idx = mul i64 %indvars.iv57, 12
  %invariant.gep = getelementptr i8, ptr %w, i64 %arrayidx18.idx, !dbg !59
  br label %for.body12, !dbg !59

for.cond.cleanup7:                                ; preds = %for.cond.cleanup11
  %gep79 = getelementptr float, ptr %invariant.gep78, i64 %indvars.iv65, !dbg !60
  store float %5, ptr %gep79, align 4, !dbg !61, !tbaa !62
  %indvars.iv.next66 = add nsw i64 %indvars.iv65, 1, !dbg !64
    #dbg_value(i64 %indvars.iv.next66, !29, !DIExpression(), !45)
  %exitcond69.not = icmp eq i64 %indvars.iv.next66, %wide.trip.count, !dbg !65
  br i1 %exitcond69.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !66, !llvm.loop !67

for.cond.cleanup11:                               ; preds = %for.body12
  %indvars.iv.next58 = add nsw i64 %indvars.iv57, 1, !dbg !70
    #dbg_value(i64 %indvars.iv.next58, !35, !DIExpression(), !48)
    #dbg_value(float %5, !32, !DIExpression(), !49)
  %exitcond64.not = icmp eq i64 %indvars.iv.next58, 2, !dbg !71
  br i1 %exitcond64.not, label %for.cond.cleanup7, label %for.cond9.preheader, !dbg !72, !llvm.loop !73

for.body12:                                       ; preds = %for.cond9.preheader, %for.body12
  %indvars.iv = phi i64 [ -1, %for.cond9.preheader ], [ %indvars.iv.next, %for.body12 ]
  %acc.146 = phi float [ %acc.048, %for.cond9.preheader ], [ %5, %for.body12 ]
    #dbg_value(i64 %indvars.iv, !37, !DIExpression(), !58)
    #dbg_value(float %acc.146, !32, !DIExpression(), !49)
  %arrayidx = getelementptr float, ptr %gep77, i64 %indvars.iv, !dbg !76
  %3 = load float, ptr %arrayidx, align 4, !dbg !76, !tbaa !62
  %gep = getelementptr float, ptr %invariant.gep, i64 %indvars.iv, !dbg !78
  %4 = load float, ptr %gep, align 4, !dbg !78, !tbaa !62
  %5 = tail call float @llvm.fmuladd.f32(float %3, float %4, float %acc.146), !dbg !79
    #dbg_value(float %5, !32, !DIExpression(), !49)
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !80
    #dbg_value(i64 %indvars.iv.next, !37, !DIExpression(), !58)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 2, !dbg !81
  br i1 %exitcond.not, label %for.cond.cleanup11, label %for.body12, !dbg !82, !llvm.loop !83
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pitched_window.c", directory: ".", checksumkind: CSK_MD5, checksum: "39f9593a974bd7a3da87efdf07b5bd9e")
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
!12 = distinct !DISubprogram(name: "pitched_window", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !24, !25, !26, !27, !29, !32, !35, !37}
!20 = !DILocalVariable(name: "y0", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "y1", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "x0", arg: 3, scope: !12, file: !1, line: 3, type: !15)
!23 = !DILocalVariable(name: "x1", arg: 4, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "out", arg: 5, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "in", arg: 6, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "w", arg: 7, scope: !12, file: !1, line: 3, type: !16)
!27 = !DILocalVariable(name: "y", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "x", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocalVariable(name: "acc", scope: !33, file: !1, line: 6, type: !18)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 35)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!35 = !DILocalVariable(name: "dy", scope: !36, file: !1, line: 7, type: !15)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 7)
!37 = !DILocalVariable(name: "dx", scope: !38, file: !1, line: 8, type: !15)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 8, column: 9)
!39 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 7)
!40 = !DILocation(line: 0, scope: !12)
!41 = !DILocation(line: 0, scope: !28)
!42 = !DILocation(line: 4, column: 22, scope: !31, atomGroup: 31, atomRank: 1)
!43 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 32, atomRank: 1)
!44 = !DILocation(line: 4, column: 22, scope: !31, atomGroup: 2, atomRank: 1)
!45 = !DILocation(line: 0, scope: !30)
!46 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 30, atomRank: 1)
!47 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 24, atomRank: 1)
!48 = !DILocation(line: 0, scope: !36)
!49 = !DILocation(line: 0, scope: !33)
!50 = !DILocation(line: 7, column: 7, scope: !36, atomGroup: 28, atomRank: 1)
!51 = !DILocation(line: 4, column: 29, scope: !31, atomGroup: 22, atomRank: 2)
!52 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!53 = distinct !{!53, !54, !55, !56, !57}
!54 = !DILocation(line: 4, column: 3, scope: !28)
!55 = !DILocation(line: 11, column: 5, scope: !28)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
!58 = !DILocation(line: 0, scope: !38)
!59 = !DILocation(line: 8, column: 9, scope: !38, atomGroup: 26, atomRank: 1)
!60 = !DILocation(line: 10, column: 7, scope: !33)
!61 = !DILocation(line: 10, column: 23, scope: !33, atomGroup: 19, atomRank: 1)
!62 = !{!63, !63, i64 0}
!63 = !{!"float", !10, i64 0}
!64 = !DILocation(line: 5, column: 31, scope: !34, atomGroup: 20, atomRank: 2)
!65 = !DILocation(line: 5, column: 24, scope: !34, atomGroup: 5, atomRank: 1)
!66 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!67 = distinct !{!67, !68, !69, !56, !57}
!68 = !DILocation(line: 5, column: 5, scope: !30)
!69 = !DILocation(line: 11, column: 5, scope: !30)
!70 = !DILocation(line: 7, column: 36, scope: !39, atomGroup: 17, atomRank: 2)
!71 = !DILocation(line: 7, column: 28, scope: !39, atomGroup: 9, atomRank: 1)
!72 = !DILocation(line: 7, column: 7, scope: !36, atomGroup: 10, atomRank: 1)
!73 = distinct !{!73, !74, !75, !56, !57}
!74 = !DILocation(line: 7, column: 7, scope: !36)
!75 = !DILocation(line: 9, column: 60, scope: !36)
!76 = !DILocation(line: 9, column: 18, scope: !77)
!77 = distinct !DILexicalBlock(scope: !38, file: !1, line: 8, column: 9)
!78 = !DILocation(line: 9, column: 47, scope: !77)
!79 = !DILocation(line: 9, column: 15, scope: !77, atomGroup: 14, atomRank: 2)
!80 = !DILocation(line: 8, column: 38, scope: !77, atomGroup: 15, atomRank: 2)
!81 = !DILocation(line: 8, column: 30, scope: !77, atomGroup: 12, atomRank: 1)
!82 = !DILocation(line: 8, column: 9, scope: !38, atomGroup: 13, atomRank: 1)
!83 = distinct !{!83, !84, !85, !56, !57}
!84 = !DILocation(line: 8, column: 9, scope: !38)
!85 = !DILocation(line: 9, column: 60, scope: !38)
