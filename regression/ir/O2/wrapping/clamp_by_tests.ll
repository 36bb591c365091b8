; ModuleID = 'clamp_by_tests.c'
source_filename = "clamp_by_tests.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @clamp_by_tests(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !34)
    #dbg_value(ptr %a, !24, !DIExpression(), !34)
    #dbg_value(ptr %b, !25, !DIExpression(), !34)
    #dbg_value(i32 0, !26, !DIExpression(), !35)
  %cmp28 = icmp sgt i32 %n, 0, !dbg !36
  br i1 %cmp28, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !37

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add nsw i32 %n, -1
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !38
  br label %for.cond1.preheader, !dbg !37

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !35)
  %arrayidx11 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv
  %arrayidx11.promoted = load double, ptr %arrayidx11, align 8, !tbaa !39
    #dbg_value(i32 -2, !28, !DIExpression(), !41)
  %0 = trunc nuw nsw i64 %indvars.iv to i32
  br label %for.body4, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond.cleanup3:                                ; preds = %for.body4
  store double %add12, ptr %arrayidx11, align 8, !dbg !44, !tbaa !39
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !45
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !35)
  %exitcond31.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !38
  br i1 %exitcond31.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !46, !llvm.loop !47

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %d.027 = phi i32 [ -2, %for.cond1.preheader ], [ %inc, %for.body4 ]
  %add122526 = phi double [ %arrayidx11.promoted, %for.cond1.preheader ], [ %add12, %for.body4 ]
    #dbg_value(i32 %d.027, !28, !DIExpression(), !41)
  %add = add nsw i32 %d.027, %0, !dbg !52
    #dbg_value(i32 %add, !31, !DIExpression(), !53)
  %spec.store.select = tail call i32 @llvm.smax.i32(i32 %add, i32 0), !dbg !54
    #dbg_value(i32 %spec.store.select, !31, !DIExpression(), !53)
  %spec.select = tail call i32 @llvm.smin.i32(i32 %spec.store.select, i32 %sub), !dbg !56
    #dbg_value(i32 %spec.select, !31, !DIExpression(), !53)
  %idxprom = zext nneg i32 %spec.select to i64, !dbg !58
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %idxprom, !dbg !58
  %1 = load double, ptr %arrayidx, align 8, !dbg !58, !tbaa !39
  %add12 = fadd double %1, %add122526, !dbg !59
  %inc = add nsw i32 %d.027, 1, !dbg !60
    #dbg_value(i32 %inc, !28, !DIExpression(), !41)
  %exitcond.not = icmp eq i32 %inc, 3, !dbg !61
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !62, !llvm.loop !63
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clamp_by_tests.c", directory: ".", checksumkind: CSK_MD5, checksum: "708c3c0c2571616fa7021c83643fd4cb")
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
!12 = distinct !DISubprogram(name: "clamp_by_tests", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !28, !31}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocalVariable(name: "d", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!30 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!31 = !DILocalVariable(name: "k", scope: !32, file: !1, line: 6, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 35)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 5)
!34 = !DILocation(line: 0, scope: !12)
!35 = !DILocation(line: 0, scope: !27)
!36 = !DILocation(line: 4, column: 21, scope: !30, atomGroup: 20, atomRank: 1)
!37 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 21, atomRank: 1)
!38 = !DILocation(line: 4, column: 21, scope: !30, atomGroup: 2, atomRank: 1)
!39 = !{!40, !40, i64 0}
!40 = !{!"double", !10, i64 0}
!41 = !DILocation(line: 0, scope: !29)
!42 = !DILocation(line: 5, column: 5, scope: !29, atomGroup: 19, atomRank: 1)
!43 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 17, atomRank: 1)
!44 = !DILocation(line: 11, column: 12, scope: !32, atomGroup: 12, atomRank: 1)
!45 = !DILocation(line: 4, column: 27, scope: !30, atomGroup: 15, atomRank: 2)
!46 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 4, column: 3, scope: !27)
!49 = !DILocation(line: 12, column: 5, scope: !27)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
!52 = !DILocation(line: 6, column: 17, scope: !32, atomGroup: 7, atomRank: 2)
!53 = !DILocation(line: 0, scope: !32)
!54 = !DILocation(line: 7, column: 13, scope: !55, atomGroup: 8, atomRank: 1)
!55 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 11)
!56 = !DILocation(line: 9, column: 13, scope: !57, atomGroup: 10, atomRank: 1)
!57 = distinct !DILexicalBlock(scope: !32, file: !1, line: 9, column: 11)
!58 = !DILocation(line: 11, column: 15, scope: !32)
!59 = !DILocation(line: 11, column: 12, scope: !32, atomGroup: 12, atomRank: 2)
!60 = !DILocation(line: 5, column: 31, scope: !33, atomGroup: 13, atomRank: 2)
!61 = !DILocation(line: 5, column: 24, scope: !33, atomGroup: 5, atomRank: 1)
!62 = !DILocation(line: 5, column: 5, scope: !29, atomGroup: 6, atomRank: 1)
!63 = distinct !{!63, !64, !65, !50, !51}
!64 = !DILocation(line: 5, column: 5, scope: !29)
!65 = !DILocation(line: 12, column: 5, scope: !29)
