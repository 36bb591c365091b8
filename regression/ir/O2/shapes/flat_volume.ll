; ModuleID = 'flat_volume.c'
source_filename = "flat_volume.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @flat_volume(i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !36)
    #dbg_value(i32 %m, !24, !DIExpression(), !36)
    #dbg_value(i32 %p, !25, !DIExpression(), !36)
    #dbg_value(ptr %a, !26, !DIExpression(), !36)
    #dbg_value(ptr %b, !27, !DIExpression(), !36)
    #dbg_value(i32 1, !28, !DIExpression(), !37)
  %cmp62 = icmp sgt i32 %n, 1, !dbg !38
  br i1 %cmp62, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !39

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp260 = icmp sgt i32 %m, 0
  %cmp658 = icmp sgt i32 %p, 1
  %mul17 = mul nsw i32 %p, %m
  %0 = sext i32 %mul17 to i64, !dbg !39
  %1 = zext i32 %m to i64, !dbg !39
  %wide.trip.count77 = zext nneg i32 %n to i64, !dbg !40
  %wide.trip.count = zext nneg i32 %p to i64
  br label %for.cond1.preheader, !dbg !39

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv73 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next74, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv73, !28, !DIExpression(), !37)
    #dbg_value(i32 0, !30, !DIExpression(), !41)
  br i1 %cmp260, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !42

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv73, %1
  br label %for.cond5.preheader, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv67 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next68, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv67, !30, !DIExpression(), !41)
    #dbg_value(i32 1, !33, !DIExpression(), !44)
  br i1 %cmp658, label %for.body8.lr.ph, label %for.cond.cleanup7, !dbg !45

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %3 = add nuw nsw i64 %indvars.iv67, %2
  %4 = trunc nuw i64 %3 to i32
  %add = mul i32 %p, %4
  %5 = sext i32 %add to i64, !dbg !45
  br label %for.body8, !dbg !45

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next74 = add nuw nsw i64 %indvars.iv73, 1, !dbg !46
    #dbg_value(i64 %indvars.iv.next74, !28, !DIExpression(), !37)
  %exitcond78.not = icmp eq i64 %indvars.iv.next74, %wide.trip.count77, !dbg !40
  br i1 %exitcond78.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !47, !llvm.loop !48

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %indvars.iv.next68 = add nuw nsw i64 %indvars.iv67, 1, !dbg !53
    #dbg_value(i64 %indvars.iv.next68, !30, !DIExpression(), !41)
  %exitcond72.not = icmp eq i64 %indvars.iv.next68, %1, !dbg !54
  br i1 %exitcond72.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !55, !llvm.loop !56

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %indvars.iv = phi i64 [ 1, %for.body8.lr.ph ], [ %indvars.iv.next, %for.body8 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !44)
  %6 = add nsw i64 %indvars.iv, %5, !dbg !59
  %7 = getelementptr double, ptr %b, i64 %6, !dbg !61
  %arrayidx = getelementptr i8, ptr %7, i64 -8, !dbg !61
  %8 = load double, ptr %arrayidx, align 8, !dbg !61, !tbaa !62
  %9 = sub nsw i64 %6, %0, !dbg !64
  %arrayidx20 = getelementptr inbounds double, ptr %b, i64 %9, !dbg !65
  %10 = load double, ptr %arrayidx20, align 8, !dbg !65, !tbaa !62
  %add21 = fadd double %8, %10, !dbg !66
  %arrayidx27 = getelementptr inbounds double, ptr %a, i64 %6, !dbg !67
  store double %add21, ptr %arrayidx27, align 8, !dbg !68, !tbaa !62
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !69
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !44)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !70
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !71, !llvm.loop !72
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "flat_volume.c", directory: ".", checksumkind: CSK_MD5, checksum: "c30c8b1f17838a2ac76372367fa50153")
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
!12 = distinct !DISubprogram(name: "flat_volume", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !33}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "p", arg: 3, scope: !12, file: !1, line: 3, type: !15)
!26 = !DILocalVariable(name: "a", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!27 = !DILocalVariable(name: "b", arg: 5, scope: !12, file: !1, line: 3, type: !19)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 4, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!30 = !DILocalVariable(name: "j", scope: !31, file: !1, line: 5, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 3)
!33 = !DILocalVariable(name: "k", scope: !34, file: !1, line: 6, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 7)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!36 = !DILocation(line: 0, scope: !12)
!37 = !DILocation(line: 0, scope: !29)
!38 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 22, atomRank: 1)
!39 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 23, atomRank: 1)
!40 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 0, scope: !31)
!42 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 21, atomRank: 1)
!43 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 17, atomRank: 1)
!44 = !DILocation(line: 0, scope: !34)
!45 = !DILocation(line: 6, column: 7, scope: !34, atomGroup: 19, atomRank: 1)
!46 = !DILocation(line: 4, column: 27, scope: !32, atomGroup: 15, atomRank: 2)
!47 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!48 = distinct !{!48, !49, !50, !51, !52}
!49 = !DILocation(line: 4, column: 3, scope: !29)
!50 = !DILocation(line: 7, column: 96, scope: !29)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
!53 = !DILocation(line: 5, column: 29, scope: !35, atomGroup: 13, atomRank: 2)
!54 = !DILocation(line: 5, column: 23, scope: !35, atomGroup: 5, atomRank: 1)
!55 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!56 = distinct !{!56, !57, !58, !51, !52}
!57 = !DILocation(line: 5, column: 5, scope: !31)
!58 = !DILocation(line: 7, column: 96, scope: !31)
!59 = !DILocation(line: 7, column: 54, scope: !60)
!60 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 7)
!61 = !DILocation(line: 7, column: 34, scope: !60)
!62 = !{!63, !63, i64 0}
!63 = !{!"double", !10, i64 0}
!64 = !DILocation(line: 7, column: 89, scope: !60)
!65 = !DILocation(line: 7, column: 65, scope: !60)
!66 = !DILocation(line: 7, column: 63, scope: !60, atomGroup: 10, atomRank: 2)
!67 = !DILocation(line: 7, column: 9, scope: !60)
!68 = !DILocation(line: 7, column: 32, scope: !60, atomGroup: 10, atomRank: 1)
!69 = !DILocation(line: 6, column: 31, scope: !60, atomGroup: 11, atomRank: 2)
!70 = !DILocation(line: 6, column: 25, scope: !60, atomGroup: 8, atomRank: 1)
!71 = !DILocation(line: 6, column: 7, scope: !34, atomGroup: 9, atomRank: 1)
!72 = distinct !{!72, !73, !74, !51, !52}
!73 = !DILocation(line: 6, column: 7, scope: !34)
!74 = !DILocation(line: 7, column: 96, scope: !34)
