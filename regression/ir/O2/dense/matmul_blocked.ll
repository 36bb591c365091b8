; ModuleID = 'matmul_blocked.c'
source_filename = "matmul_blocked.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @matmul_blocked(i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef readonly captures(none) %A, ptr noalias noundef readonly captures(none) %B, ptr noalias noundef captures(none) %C) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !43)
    #dbg_value(i32 %m, !24, !DIExpression(), !43)
    #dbg_value(i32 %p, !25, !DIExpression(), !43)
    #dbg_value(ptr %A, !26, !DIExpression(), !43)
    #dbg_value(ptr %B, !27, !DIExpression(), !43)
    #dbg_value(ptr %C, !28, !DIExpression(), !43)
  %0 = zext i32 %p to i64
  %1 = zext i32 %m to i64
    #dbg_value(i32 0, !29, !DIExpression(), !44)
  %cmp83 = icmp sgt i32 %n, 0, !dbg !45
  br i1 %cmp83, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !46

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp281 = icmp sgt i32 %p, 0
  %cmp2375 = icmp sgt i32 %m, 0
  br label %for.cond1.preheader, !dbg !46

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv91 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next92, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv91, !29, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !44)
    #dbg_value(i32 0, !31, !DIExpression(), !47)
  br i1 %cmp281, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !48

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %indvars98 = trunc i64 %indvars.iv91 to i32
    #dbg_value(i32 %indvars98, !29, !DIExpression(), !44)
  %add = add nuw nsw i32 %indvars98, 4
  %cond = tail call i32 @llvm.smin.i32(i32 %add, i32 %n)
  %2 = sext i32 %cond to i64, !dbg !48
  br label %for.cond11.preheader.lr.ph, !dbg !48

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !49

for.cond11.preheader.lr.ph:                       ; preds = %for.cond.cleanup9, %for.cond5.preheader.lr.ph
  %indvars.iv86 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next87, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv86, !31, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !47)
    #dbg_value(i64 %indvars.iv91, !34, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !50)
  %indvars96 = trunc i64 %indvars.iv86 to i32
    #dbg_value(i32 %indvars96, !31, !DIExpression(), !47)
  %add12 = add nuw nsw i32 %indvars96, 8
  %cond18 = tail call i32 @llvm.smin.i32(i32 %add12, i32 %p)
  %3 = sext i32 %cond18 to i64, !dbg !51
  br label %for.cond22.preheader.lr.ph, !dbg !51

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9, %for.cond1.preheader
  %indvars.iv.next92 = add nuw nsw i64 %indvars.iv91, 4, !dbg !52
  %indvars97 = trunc i64 %indvars.iv.next92 to i32, !dbg !53
    #dbg_value(i32 %indvars97, !29, !DIExpression(), !44)
  %cmp = icmp sgt i32 %n, %indvars97, !dbg !54
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !dbg !52, !llvm.loop !55

for.cond22.preheader.lr.ph:                       ; preds = %for.cond.cleanup20, %for.cond11.preheader.lr.ph
  %indvars.iv93 = phi i64 [ %indvars.iv91, %for.cond11.preheader.lr.ph ], [ %indvars.iv.next94, %for.cond.cleanup20 ]
    #dbg_value(i64 %indvars.iv93, !34, !DIExpression(), !50)
    #dbg_value(i64 %indvars.iv86, !37, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !60)
  %4 = mul nuw nsw i64 %indvars.iv93, %0
  %arrayidx = getelementptr inbounds nuw float, ptr %A, i64 %4
  %5 = mul nuw nsw i64 %indvars.iv93, %1
  %arrayidx33 = getelementptr inbounds nuw float, ptr %C, i64 %5
  br label %for.cond22.preheader, !dbg !61

for.cond.cleanup9:                                ; preds = %for.cond.cleanup20
  %indvars.iv.next87 = add nuw nsw i64 %indvars.iv86, 8, !dbg !62
  %indvars = trunc i64 %indvars.iv.next87 to i32, !dbg !63
    #dbg_value(i32 %indvars, !31, !DIExpression(), !47)
  %cmp2 = icmp sgt i32 %p, %indvars, !dbg !64
  br i1 %cmp2, label %for.cond11.preheader.lr.ph, label %for.cond.cleanup3, !dbg !62, !llvm.loop !65

for.cond22.preheader:                             ; preds = %for.cond22.preheader.lr.ph, %for.cond.cleanup24
  %indvars.iv88 = phi i64 [ %indvars.iv86, %for.cond22.preheader.lr.ph ], [ %indvars.iv.next89, %for.cond.cleanup24 ]
    #dbg_value(i64 %indvars.iv88, !37, !DIExpression(), !60)
    #dbg_value(i32 0, !40, !DIExpression(), !68)
  br i1 %cmp2375, label %for.body25.lr.ph, label %for.cond.cleanup24, !dbg !69

for.body25.lr.ph:                                 ; preds = %for.cond22.preheader
  %arrayidx27 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv88
  %6 = load float, ptr %arrayidx27, align 4, !tbaa !70
  %7 = mul nuw nsw i64 %indvars.iv88, %1
  %arrayidx29 = getelementptr inbounds nuw float, ptr %B, i64 %7
  br label %for.body25, !dbg !69

for.cond.cleanup20:                               ; preds = %for.cond.cleanup24
  %indvars.iv.next94 = add nuw nsw i64 %indvars.iv93, 1, !dbg !72
    #dbg_value(i64 %indvars.iv.next94, !34, !DIExpression(), !50)
  %cmp8 = icmp slt i64 %indvars.iv.next94, %2, !dbg !73
  br i1 %cmp8, label %for.cond22.preheader.lr.ph, label %for.cond.cleanup9, !dbg !74, !llvm.loop !75

for.cond.cleanup24:                               ; preds = %for.body25, %for.cond22.preheader
  %indvars.iv.next89 = add nuw nsw i64 %indvars.iv88, 1, !dbg !78
    #dbg_value(i64 %indvars.iv.next89, !37, !DIExpression(), !60)
  %cmp19 = icmp slt i64 %indvars.iv.next89, %3, !dbg !79
  br i1 %cmp19, label %for.cond22.preheader, label %for.cond.cleanup20, !dbg !80, !llvm.loop !81

for.body25:                                       ; preds = %for.body25.lr.ph, %for.body25
  %indvars.iv = phi i64 [ 0, %for.body25.lr.ph ], [ %indvars.iv.next, %for.body25 ]
    #dbg_value(i64 %indvars.iv, !40, !DIExpression(), !68)
  %arrayidx31 = getelementptr inbounds nuw float, ptr %arrayidx29, i64 %indvars.iv, !dbg !84
  %8 = load float, ptr %arrayidx31, align 4, !dbg !84, !tbaa !70
  %arrayidx35 = getelementptr inbounds nuw float, ptr %arrayidx33, i64 %indvars.iv, !dbg !86
  %9 = load float, ptr %arrayidx35, align 4, !dbg !87, !tbaa !70
  %10 = tail call float @llvm.fmuladd.f32(float %6, float %8, float %9), !dbg !88
  store float %10, ptr %arrayidx35, align 4, !dbg !89, !tbaa !70
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !90
    #dbg_value(i64 %indvars.iv.next, !40, !DIExpression(), !68)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %1, !dbg !91
  br i1 %exitcond.not, label %for.cond.cleanup24, label %for.body25, !dbg !92, !llvm.loop !93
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
!1 = !DIFile(filename: "matmul_blocked.c", directory: ".", checksumkind: CSK_MD5, checksum: "6c6cfd3e59b3c99faa0f423bcfa33694")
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
!12 = distinct !DISubprogram(name: "matmul_blocked", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !31, !34, !37, !40}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 5, type: !15)
!25 = !DILocalVariable(name: "p", arg: 3, scope: !12, file: !1, line: 5, type: !15)
!26 = !DILocalVariable(name: "A", arg: 4, scope: !12, file: !1, line: 5, type: !16)
!27 = !DILocalVariable(name: "B", arg: 5, scope: !12, file: !1, line: 5, type: !16)
!28 = !DILocalVariable(name: "C", arg: 6, scope: !12, file: !1, line: 5, type: !16)
!29 = !DILocalVariable(name: "ib", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!31 = !DILocalVariable(name: "kb", scope: !32, file: !1, line: 7, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 5)
!33 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 8, type: !15)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 8, column: 7)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 5)
!37 = !DILocalVariable(name: "k", scope: !38, file: !1, line: 9, type: !15)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 9, column: 9)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 8, column: 7)
!40 = !DILocalVariable(name: "j", scope: !41, file: !1, line: 10, type: !15)
!41 = distinct !DILexicalBlock(scope: !42, file: !1, line: 10, column: 11)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 9, column: 9)
!43 = !DILocation(line: 0, scope: !12)
!44 = !DILocation(line: 0, scope: !30)
!45 = !DILocation(line: 6, column: 23, scope: !33, atomGroup: 38, atomRank: 1)
!46 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 39, atomRank: 1)
!47 = !DILocation(line: 0, scope: !32)
!48 = !DILocation(line: 7, column: 5, scope: !32, atomGroup: 37, atomRank: 1)
!49 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 29, atomRank: 1)
!50 = !DILocation(line: 0, scope: !35)
!51 = !DILocation(line: 8, column: 7, scope: !35, atomGroup: 35, atomRank: 1)
!52 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!53 = !DILocation(line: 6, column: 31, scope: !33, atomGroup: 27, atomRank: 2)
!54 = !DILocation(line: 6, column: 23, scope: !33, atomGroup: 2, atomRank: 1)
!55 = distinct !{!55, !56, !57, !58, !59}
!56 = !DILocation(line: 6, column: 3, scope: !30)
!57 = !DILocation(line: 11, column: 40, scope: !30)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !{!"llvm.loop.unroll.disable"}
!60 = !DILocation(line: 0, scope: !38)
!61 = !DILocation(line: 9, column: 9, scope: !38, atomGroup: 33, atomRank: 1)
!62 = !DILocation(line: 7, column: 5, scope: !32, atomGroup: 6, atomRank: 1)
!63 = !DILocation(line: 7, column: 33, scope: !36, atomGroup: 25, atomRank: 2)
!64 = !DILocation(line: 7, column: 25, scope: !36, atomGroup: 5, atomRank: 1)
!65 = distinct !{!65, !66, !67, !58, !59}
!66 = !DILocation(line: 7, column: 5, scope: !32)
!67 = !DILocation(line: 11, column: 40, scope: !32)
!68 = !DILocation(line: 0, scope: !41)
!69 = !DILocation(line: 10, column: 11, scope: !41, atomGroup: 31, atomRank: 1)
!70 = !{!71, !71, i64 0}
!71 = !{!"float", !10, i64 0}
!72 = !DILocation(line: 8, column: 45, scope: !39, atomGroup: 23, atomRank: 2)
!73 = !DILocation(line: 8, column: 26, scope: !39, atomGroup: 9, atomRank: 1)
!74 = !DILocation(line: 8, column: 7, scope: !35, atomGroup: 10, atomRank: 1)
!75 = distinct !{!75, !76, !77, !58, !59}
!76 = !DILocation(line: 8, column: 7, scope: !35)
!77 = !DILocation(line: 11, column: 40, scope: !35)
!78 = !DILocation(line: 9, column: 47, scope: !42, atomGroup: 21, atomRank: 2)
!79 = !DILocation(line: 9, column: 28, scope: !42, atomGroup: 13, atomRank: 1)
!80 = !DILocation(line: 9, column: 9, scope: !38, atomGroup: 14, atomRank: 1)
!81 = distinct !{!81, !82, !83, !58, !59}
!82 = !DILocation(line: 9, column: 9, scope: !38)
!83 = !DILocation(line: 11, column: 40, scope: !38)
!84 = !DILocation(line: 11, column: 34, scope: !85)
!85 = distinct !DILexicalBlock(scope: !41, file: !1, line: 10, column: 11)
!86 = !DILocation(line: 11, column: 13, scope: !85)
!87 = !DILocation(line: 11, column: 21, scope: !85)
!88 = !DILocation(line: 11, column: 21, scope: !85, atomGroup: 18, atomRank: 2)
!89 = !DILocation(line: 11, column: 21, scope: !85, atomGroup: 18, atomRank: 1)
!90 = !DILocation(line: 10, column: 35, scope: !85, atomGroup: 19, atomRank: 2)
!91 = !DILocation(line: 10, column: 29, scope: !85, atomGroup: 16, atomRank: 1)
!92 = !DILocation(line: 10, column: 11, scope: !41, atomGroup: 17, atomRank: 1)
!93 = distinct !{!93, !94, !95, !58, !59}
!94 = !DILocation(line: 10, column: 11, scope: !41)
!95 = !DILocation(line: 11, column: 40, scope: !41)
