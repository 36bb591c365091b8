; ModuleID = 'observed_sum.c'
source_filename = "observed_sum.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @observed_sum(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %start) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !26, !DIExpression(), !37)
    #dbg_value(i32 %m, !27, !DIExpression(), !37)
    #dbg_value(ptr %a, !28, !DIExpression(), !37)
    #dbg_value(ptr %start, !29, !DIExpression(), !37)
  %0 = zext i32 %m to i64
    #dbg_value(i64 0, !30, !DIExpression(), !37)
    #dbg_value(i32 0, !31, !DIExpression(), !38)
  %cmp22 = icmp sgt i32 %n, 0, !dbg !39
  br i1 %cmp22, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !40

for.body.lr.ph:                                   ; preds = %entry
  %cmp219 = icmp sgt i32 %m, 0
  %wide.trip.count29 = zext nneg i32 %n to i64, !dbg !41
  br label %for.body, !dbg !40

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !42

for.body:                                         ; preds = %for.body.lr.ph, %for.cond.cleanup3
  %indvars.iv26 = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next27, %for.cond.cleanup3 ]
  %sum.023 = phi i64 [ 0, %for.body.lr.ph ], [ %sum.1.lcssa, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv26, !31, !DIExpression(), !38)
    #dbg_value(i64 %sum.023, !30, !DIExpression(), !37)
  %arrayidx = getelementptr inbounds nuw i64, ptr %start, i64 %indvars.iv26, !dbg !43
  store i64 %sum.023, ptr %arrayidx, align 8, !dbg !44, !tbaa !45
    #dbg_value(i32 0, !33, !DIExpression(), !47)
  br i1 %cmp219, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !48

for.body4.lr.ph:                                  ; preds = %for.body
  %1 = mul nuw nsw i64 %indvars.iv26, %0
  %arrayidx6 = getelementptr inbounds nuw i16, ptr %a, i64 %1
  br label %for.body4, !dbg !48

for.cond.cleanup3:                                ; preds = %for.body4, %for.body
  %sum.1.lcssa = phi i64 [ %sum.023, %for.body ], [ %add, %for.body4 ], !dbg !37
  %indvars.iv.next27 = add nuw nsw i64 %indvars.iv26, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next27, !31, !DIExpression(), !38)
    #dbg_value(i64 %sum.1.lcssa, !30, !DIExpression(), !37)
  %exitcond30.not = icmp eq i64 %indvars.iv.next27, %wide.trip.count29, !dbg !41
  br i1 %exitcond30.not, label %for.cond.cleanup, label %for.body, !dbg !50, !llvm.loop !51

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %sum.120 = phi i64 [ %sum.023, %for.body4.lr.ph ], [ %add, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !47)
    #dbg_value(i64 %sum.120, !30, !DIExpression(), !37)
  %arrayidx8 = getelementptr inbounds nuw i16, ptr %arrayidx6, i64 %indvars.iv, !dbg !56
  %2 = load i16, ptr %arrayidx8, align 2, !dbg !56, !tbaa !58
  %conv = sext i16 %2 to i64, !dbg !56
  %add = add nsw i64 %sum.120, %conv, !dbg !60
    #dbg_value(i64 %add, !30, !DIExpression(), !37)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !61
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !47)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !62
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !63, !llvm.loop !64
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "observed_sum.c", directory: ".", checksumkind: CSK_MD5, checksum: "358d61e61c4040e08df693155d05a3f9")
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
!12 = distinct !DISubprogram(name: "observed_sum", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !22}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!25 = !{!26, !27, !28, !29, !30, !31, !33}
!26 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!27 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!28 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!29 = !DILocalVariable(name: "start", arg: 4, scope: !12, file: !1, line: 3, type: !22)
!30 = !DILocalVariable(name: "sum", scope: !12, file: !1, line: 4, type: !24)
!31 = !DILocalVariable(name: "r", scope: !32, file: !1, line: 5, type: !15)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!33 = !DILocalVariable(name: "c", scope: !34, file: !1, line: 7, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 7, column: 5)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 31)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 3)
!37 = !DILocation(line: 0, scope: !12)
!38 = !DILocation(line: 0, scope: !32)
!39 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 17, atomRank: 1)
!40 = !DILocation(line: 5, column: 3, scope: !32, atomGroup: 18, atomRank: 1)
!41 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 3, atomRank: 1)
!42 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!43 = !DILocation(line: 6, column: 5, scope: !35)
!44 = !DILocation(line: 6, column: 14, scope: !35, atomGroup: 5, atomRank: 1)
!45 = !{!46, !46, i64 0}
!46 = !{!"long", !10, i64 0}
!47 = !DILocation(line: 0, scope: !34)
!48 = !DILocation(line: 7, column: 5, scope: !34, atomGroup: 16, atomRank: 1)
!49 = !DILocation(line: 5, column: 27, scope: !36, atomGroup: 12, atomRank: 2)
!50 = !DILocation(line: 5, column: 3, scope: !32, atomGroup: 4, atomRank: 1)
!51 = distinct !{!51, !52, !53, !54, !55}
!52 = !DILocation(line: 5, column: 3, scope: !32)
!53 = !DILocation(line: 9, column: 3, scope: !32)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !{!"llvm.loop.unroll.disable"}
!56 = !DILocation(line: 8, column: 14, scope: !57)
!57 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 5)
!58 = !{!59, !59, i64 0}
!59 = !{!"short", !10, i64 0}
!60 = !DILocation(line: 8, column: 11, scope: !57, atomGroup: 9, atomRank: 2)
!61 = !DILocation(line: 7, column: 29, scope: !57, atomGroup: 10, atomRank: 2)
!62 = !DILocation(line: 7, column: 23, scope: !57, atomGroup: 7, atomRank: 1)
!63 = !DILocation(line: 7, column: 5, scope: !34, atomGroup: 8, atomRank: 1)
!64 = distinct !{!64, !65, !66, !54, !55}
!65 = !DILocation(line: 7, column: 5, scope: !34)
!66 = !DILocation(line: 8, column: 20, scope: !34)
