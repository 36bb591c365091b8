; ModuleID = 'complex_rows.c'
source_filename = "complex_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @complex_rows(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp46 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp46, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp244 = icmp sgt i32 %m, 0
  %0 = zext i32 %m to i64, !dbg !35
  %wide.trip.count57 = zext nneg i32 %n to i64, !dbg !36
  %wide.trip.count = zext nneg i32 %m to i64
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv53 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next54, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv53, !27, !DIExpression(), !33)
    #dbg_value(i32 0, !29, !DIExpression(), !37)
  br i1 %cmp244, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !38

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = trunc nuw nsw i64 %indvars.iv53 to i32
  %mul5 = mul i32 %m, %1
  %2 = mul nuw nsw i64 %indvars.iv53, %0
  br label %for.body4, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !39

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next54 = add nuw nsw i64 %indvars.iv53, 1, !dbg !40
    #dbg_value(i64 %indvars.iv.next54, !27, !DIExpression(), !33)
  %exitcond58.not = icmp eq i64 %indvars.iv.next54, %wide.trip.count57, !dbg !36
  br i1 %exitcond58.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !41, !llvm.loop !42

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !37)
  %3 = trunc i64 %indvars.iv to i32, !dbg !47
  %4 = add i32 %mul5, %3, !dbg !47
  %reass.mul = shl i32 %4, 1, !dbg !47
  %idxprom = sext i32 %reass.mul to i64, !dbg !50
  %arrayidx = getelementptr inbounds double, ptr %b, i64 %idxprom, !dbg !50
  %5 = load double, ptr %arrayidx, align 8, !dbg !51, !tbaa !52
  %6 = add nuw nsw i64 %indvars.iv, %2, !dbg !54
  %arrayidx11.idx = shl nuw nsw i64 %6, 4, !dbg !55
  %arrayidx11 = getelementptr inbounds nuw i8, ptr %a, i64 %arrayidx11.idx, !dbg !55
  store double %5, ptr %arrayidx11, align 8, !dbg !56, !tbaa !52
  %arrayidx18 = getelementptr i8, ptr %arrayidx, i64 8, !dbg !57
  %7 = load double, ptr %arrayidx18, align 8, !dbg !57, !tbaa !52
  %fneg = fneg double %7, !dbg !58
  %arrayidx24 = getelementptr i8, ptr %arrayidx11, i64 8, !dbg !59
  store double %fneg, ptr %arrayidx24, align 8, !dbg !60, !tbaa !52
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !61
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !37)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !62
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !63, !llvm.loop !64
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "complex_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "45e6d74480eecfdedfacfc5740a829b3")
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
!12 = distinct !DISubprogram(name: "complex_rows", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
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
!34 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 16, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 17, atomRank: 1)
!36 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 15, atomRank: 1)
!39 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!40 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 11, atomRank: 2)
!41 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !43, !44, !45, !46}
!43 = !DILocation(line: 4, column: 3, scope: !28)
!44 = !DILocation(line: 8, column: 5, scope: !28)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
!47 = !DILocation(line: 6, column: 40, scope: !48)
!48 = distinct !DILexicalBlock(scope: !49, file: !1, line: 5, column: 33)
!49 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!50 = !DILocation(line: 6, column: 28, scope: !48)
!51 = !DILocation(line: 6, column: 28, scope: !48, atomGroup: 7, atomRank: 2)
!52 = !{!53, !53, i64 0}
!53 = !{!"double", !10, i64 0}
!54 = !DILocation(line: 6, column: 20, scope: !48)
!55 = !DILocation(line: 6, column: 7, scope: !48)
!56 = !DILocation(line: 6, column: 26, scope: !48, atomGroup: 7, atomRank: 1)
!57 = !DILocation(line: 7, column: 33, scope: !48)
!58 = !DILocation(line: 7, column: 32, scope: !48, atomGroup: 8, atomRank: 2)
!59 = !DILocation(line: 7, column: 7, scope: !48)
!60 = !DILocation(line: 7, column: 30, scope: !48, atomGroup: 8, atomRank: 1)
!61 = !DILocation(line: 5, column: 29, scope: !49, atomGroup: 9, atomRank: 2)
!62 = !DILocation(line: 5, column: 23, scope: !49, atomGroup: 5, atomRank: 1)
!63 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!64 = distinct !{!64, !65, !66, !45, !46}
!65 = !DILocation(line: 5, column: 5, scope: !30)
!66 = !DILocation(line: 8, column: 5, scope: !30)
