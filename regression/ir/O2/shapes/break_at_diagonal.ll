; ModuleID = 'break_at_diagonal.c'
source_filename = "break_at_diagonal.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @break_at_diagonal(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp22 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp22, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp220 = icmp slt i32 %m, 1
  %0 = add i32 %m, -1, !dbg !35
  %1 = zext i32 %m to i64, !dbg !35
  %wide.trip.count30 = zext nneg i32 %n to i64, !dbg !36
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %cleanup
  %indvars.iv26 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next27, %cleanup ]
    #dbg_value(i64 %indvars.iv26, !27, !DIExpression(), !33)
    #dbg_value(i32 0, !29, !DIExpression(), !37)
  br i1 %cmp220, label %cleanup, label %if.end.lr.ph, !dbg !38

if.end.lr.ph:                                     ; preds = %for.cond1.preheader
  %2 = trunc nuw nsw i64 %indvars.iv26 to i32, !dbg !38
  %umin = tail call i32 @llvm.umin.i32(i32 %2, i32 %0), !dbg !38
  %3 = add nuw nsw i32 %umin, 1, !dbg !38
  %4 = mul nuw nsw i64 %indvars.iv26, %1
  %wide.trip.count = zext nneg i32 %3 to i64, !dbg !39
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %4, !dbg !38
  br label %if.end, !dbg !38

for.cond.cleanup:                                 ; preds = %cleanup, %entry
  ret void, !dbg !40

if.end:                                           ; preds = %if.end.lr.ph, %if.end
  %indvars.iv = phi i64 [ 0, %if.end.lr.ph ], [ %indvars.iv.next, %if.end ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !37)
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !41
  %5 = load double, ptr %arrayidx, align 8, !dbg !44, !tbaa !45
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv, !dbg !47
  store double %5, ptr %gep, align 8, !dbg !48, !tbaa !45
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !37)
  %exitcond = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !39
  br i1 %exitcond, label %cleanup, label %if.end, !dbg !39, !llvm.loop !50

cleanup:                                          ; preds = %if.end, %for.cond1.preheader
  %indvars.iv.next27 = add nuw nsw i64 %indvars.iv26, 1, !dbg !55
    #dbg_value(i64 %indvars.iv.next27, !27, !DIExpression(), !33)
  %exitcond31.not = icmp eq i64 %indvars.iv.next27, %wide.trip.count30, !dbg !36
  br i1 %exitcond31.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !56, !llvm.loop !57
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "break_at_diagonal.c", directory: ".", checksumkind: CSK_MD5, checksum: "d791ca59e1cf7cd1cb9bfd04a6d7d0be")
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
!12 = distinct !DISubprogram(name: "break_at_diagonal", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!34 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 17, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 18, atomRank: 1)
!36 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 16, atomRank: 1)
!39 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!40 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!41 = !DILocation(line: 8, column: 22, scope: !42)
!42 = distinct !DILexicalBlock(scope: !43, file: !1, line: 5, column: 33)
!43 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!44 = !DILocation(line: 8, column: 22, scope: !42, atomGroup: 9, atomRank: 2)
!45 = !{!46, !46, i64 0}
!46 = !{!"double", !10, i64 0}
!47 = !DILocation(line: 8, column: 7, scope: !42)
!48 = !DILocation(line: 8, column: 20, scope: !42, atomGroup: 9, atomRank: 1)
!49 = !DILocation(line: 5, column: 29, scope: !43, atomGroup: 10, atomRank: 2)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 5, column: 5, scope: !30)
!52 = !DILocation(line: 9, column: 5, scope: !30)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 12, atomRank: 2)
!56 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!57 = distinct !{!57, !58, !59, !53, !54}
!58 = !DILocation(line: 4, column: 3, scope: !28)
!59 = !DILocation(line: 9, column: 5, scope: !28)
