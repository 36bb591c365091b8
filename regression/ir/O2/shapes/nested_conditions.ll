; ModuleID = 'nested_conditions.c'
source_filename = "nested_conditions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @nested_conditions(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp64 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp64, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp262 = icmp sgt i32 %m, 0
  %sub = add nsw i32 %n, -1
  %sub10 = add nsw i32 %m, -1
  %0 = zext i32 %sub10 to i64, !dbg !35
  %1 = sext i32 %m to i64, !dbg !35
  %2 = zext nneg i32 %sub to i64, !dbg !35
  %wide.trip.count79 = zext nneg i32 %n to i64, !dbg !36
  %wide.trip.count = zext nneg i32 %m to i64
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv71 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next72, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv71, !27, !DIExpression(), !33)
    #dbg_value(i32 0, !29, !DIExpression(), !37)
  br i1 %cmp262, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !38

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %cmp5 = icmp eq i64 %indvars.iv71, 0
  %cmp9 = icmp samesign uge i64 %indvars.iv71, %2
  %3 = add nsw i64 %indvars.iv71, -1
  %4 = mul nsw i64 %3, %1
  %5 = mul nuw nsw i64 %indvars.iv71, %1
  %invariant.gep = getelementptr double, ptr %b, i64 %4, !dbg !38
  %invariant.gep85.sink = getelementptr double, ptr %a, i64 %5
  br label %for.body4, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !39

for.cond.cleanup3:                                ; preds = %for.inc, %for.cond1.preheader
  %indvars.iv.next72 = add nuw nsw i64 %indvars.iv71, 1, !dbg !40
    #dbg_value(i64 %indvars.iv.next72, !27, !DIExpression(), !33)
  %exitcond80.not = icmp eq i64 %indvars.iv.next72, %wide.trip.count79, !dbg !36
  br i1 %exitcond80.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !41, !llvm.loop !42

for.body4:                                        ; preds = %for.body4.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !37)
  %cmp6 = icmp eq i64 %indvars.iv, 0
  %or.cond = or i1 %cmp5, %cmp6, !dbg !47
  br i1 %or.cond, label %if.then, label %if.else, !dbg !47

if.then:                                          ; preds = %for.body4
  %cmp7 = icmp eq i64 %indvars.iv71, %indvars.iv, !dbg !51
  br i1 %cmp7, label %for.inc, label %for.inc.sink.split, !dbg !54

if.else:                                          ; preds = %for.body4
  %cmp11.not = icmp eq i64 %indvars.iv, %0
  %or.cond61 = select i1 %cmp9, i1 true, i1 %cmp11.not, !dbg !55
  br i1 %or.cond61, label %if.else23, label %if.then12, !dbg !55

if.then12:                                        ; preds = %if.else
  %gep = getelementptr double, ptr %invariant.gep, i64 %indvars.iv, !dbg !57
  %arrayidx18 = getelementptr i8, ptr %gep, i64 8, !dbg !57
  %6 = load double, ptr %arrayidx18, align 8, !dbg !58, !tbaa !59
  br label %for.inc.sink.split, !dbg !61

if.else23:                                        ; preds = %if.else
  %arrayidx25 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !62
  %7 = load double, ptr %arrayidx25, align 8, !dbg !63, !tbaa !59
  br label %for.inc.sink.split

for.inc.sink.split:                               ; preds = %if.then, %if.then12, %if.else23
  %.sink = phi double [ %6, %if.then12 ], [ %7, %if.else23 ], [ 1.000000e+00, %if.then ]
  %gep86 = getelementptr double, ptr %invariant.gep85.sink, i64 %indvars.iv, !dbg !64
  store double %.sink, ptr %gep86, align 8, !dbg !64, !tbaa !59
  br label %for.inc, !dbg !65

for.inc:                                          ; preds = %for.inc.sink.split, %if.then
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !65
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !37)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !66
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !67, !llvm.loop !68
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "nested_conditions.c", directory: ".", checksumkind: CSK_MD5, checksum: "c36abf099d392c4042269e08408b1cc9")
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
!12 = distinct !DISubprogram(name: "nested_conditions", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!34 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 22, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 23, atomRank: 1)
!36 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 21, atomRank: 1)
!39 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 19, atomRank: 1)
!40 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 17, atomRank: 2)
!41 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !43, !44, !45, !46}
!43 = !DILocation(line: 4, column: 3, scope: !28)
!44 = !DILocation(line: 13, column: 5, scope: !28)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
!47 = !DILocation(line: 6, column: 18, scope: !48, atomGroup: 7, atomRank: 1)
!48 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 11)
!49 = distinct !DILexicalBlock(scope: !50, file: !1, line: 5, column: 33)
!50 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!51 = !DILocation(line: 7, column: 17, scope: !52, atomGroup: 9, atomRank: 2)
!52 = distinct !DILexicalBlock(scope: !53, file: !1, line: 7, column: 13)
!53 = distinct !DILexicalBlock(scope: !48, file: !1, line: 6, column: 29)
!54 = !DILocation(line: 7, column: 13, scope: !52, atomGroup: 9, atomRank: 1)
!55 = !DILocation(line: 9, column: 28, scope: !56, atomGroup: 11, atomRank: 1)
!56 = distinct !DILexicalBlock(scope: !48, file: !1, line: 9, column: 18)
!57 = !DILocation(line: 10, column: 24, scope: !56)
!58 = !DILocation(line: 10, column: 24, scope: !56, atomGroup: 13, atomRank: 2)
!59 = !{!60, !60, i64 0}
!60 = !{!"double", !10, i64 0}
!61 = !DILocation(line: 10, column: 9, scope: !56)
!62 = !DILocation(line: 12, column: 24, scope: !56)
!63 = !DILocation(line: 12, column: 24, scope: !56, atomGroup: 14, atomRank: 2)
!64 = !DILocation(line: 0, scope: !48)
!65 = !DILocation(line: 5, column: 29, scope: !50, atomGroup: 15, atomRank: 2)
!66 = !DILocation(line: 5, column: 23, scope: !50, atomGroup: 5, atomRank: 1)
!67 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!68 = distinct !{!68, !69, !70, !45, !46}
!69 = !DILocation(line: 5, column: 5, scope: !30)
!70 = !DILocation(line: 13, column: 5, scope: !30)
