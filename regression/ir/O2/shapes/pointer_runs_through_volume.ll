; ModuleID = 'pointer_runs_through_volume.c'
source_filename = "pointer_runs_through_volume.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @pointer_runs_through_volume(i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !36)
    #dbg_value(i32 %m, !24, !DIExpression(), !36)
    #dbg_value(i32 %p, !25, !DIExpression(), !36)
    #dbg_value(ptr %a, !26, !DIExpression(), !36)
    #dbg_value(ptr %b, !27, !DIExpression(), !36)
    #dbg_value(i32 0, !28, !DIExpression(), !37)
  %cmp26 = icmp sgt i32 %n, 0, !dbg !38
  br i1 %cmp26, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !39

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp222 = icmp sgt i32 %m, 0
  %cmp619 = icmp sgt i32 %p, 0
  %wide.trip.count = zext nneg i32 %p to i64
  br label %for.cond1.preheader, !dbg !39

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.028 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc13, %for.cond.cleanup3 ]
  %a.addr.027 = phi ptr [ %a, %for.cond1.preheader.lr.ph ], [ %a.addr.1.lcssa, %for.cond.cleanup3 ]
    #dbg_value(i32 %i.028, !28, !DIExpression(), !37)
    #dbg_value(i32 0, !30, !DIExpression(), !40)
    #dbg_value(ptr %a.addr.027, !26, !DIExpression(), !36)
  br i1 %cmp222, label %for.cond5.preheader, label %for.cond.cleanup3, !dbg !41

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !42

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup7
  %j.024 = phi i32 [ %inc10, %for.cond.cleanup7 ], [ 0, %for.cond1.preheader ]
  %a.addr.123 = phi ptr [ %a.addr.2.lcssa, %for.cond.cleanup7 ], [ %a.addr.027, %for.cond1.preheader ]
    #dbg_value(i32 %j.024, !30, !DIExpression(), !40)
    #dbg_value(i32 0, !33, !DIExpression(), !43)
    #dbg_value(ptr %a.addr.123, !26, !DIExpression(), !36)
  br i1 %cmp619, label %for.body8, label %for.cond.cleanup7, !dbg !44

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %a.addr.1.lcssa = phi ptr [ %a.addr.027, %for.cond1.preheader ], [ %a.addr.2.lcssa, %for.cond.cleanup7 ]
  %inc13 = add nuw nsw i32 %i.028, 1, !dbg !45
    #dbg_value(i32 %inc13, !28, !DIExpression(), !37)
    #dbg_value(ptr %a.addr.1.lcssa, !26, !DIExpression(), !36)
  %exitcond31.not = icmp eq i32 %inc13, %n, !dbg !46
  br i1 %exitcond31.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !47, !llvm.loop !48

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %a.addr.2.lcssa = phi ptr [ %a.addr.123, %for.cond5.preheader ], [ %incdec.ptr, %for.body8 ]
  %inc10 = add nuw nsw i32 %j.024, 1, !dbg !53
    #dbg_value(i32 %inc10, !30, !DIExpression(), !40)
    #dbg_value(ptr %a.addr.2.lcssa, !26, !DIExpression(), !36)
  %exitcond30.not = icmp eq i32 %inc10, %m, !dbg !54
  br i1 %exitcond30.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !55, !llvm.loop !56

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body8 ], [ 0, %for.cond5.preheader ]
  %a.addr.220 = phi ptr [ %incdec.ptr, %for.body8 ], [ %a.addr.123, %for.cond5.preheader ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !43)
    #dbg_value(ptr %a.addr.220, !26, !DIExpression(), !36)
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !59
  %0 = load double, ptr %arrayidx, align 8, !dbg !61, !tbaa !62
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %a.addr.220, i64 8, !dbg !64
    #dbg_value(ptr %incdec.ptr, !26, !DIExpression(), !36)
  store double %0, ptr %a.addr.220, align 8, !dbg !65, !tbaa !62
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !66
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !43)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !67
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !68, !llvm.loop !69
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pointer_runs_through_volume.c", directory: ".", checksumkind: CSK_MD5, checksum: "751452c5769b06db01a2d46ea89f1500")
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
!12 = distinct !DISubprogram(name: "pointer_runs_through_volume", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!38 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 23, atomRank: 1)
!39 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 24, atomRank: 1)
!40 = !DILocation(line: 0, scope: !31)
!41 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 22, atomRank: 1)
!42 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!43 = !DILocation(line: 0, scope: !34)
!44 = !DILocation(line: 6, column: 7, scope: !34, atomGroup: 20, atomRank: 1)
!45 = !DILocation(line: 4, column: 27, scope: !32, atomGroup: 16, atomRank: 2)
!46 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!47 = !DILocation(line: 4, column: 3, scope: !29, atomGroup: 3, atomRank: 1)
!48 = distinct !{!48, !49, !50, !51, !52}
!49 = !DILocation(line: 4, column: 3, scope: !29)
!50 = !DILocation(line: 7, column: 19, scope: !29)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
!53 = !DILocation(line: 5, column: 29, scope: !35, atomGroup: 14, atomRank: 2)
!54 = !DILocation(line: 5, column: 23, scope: !35, atomGroup: 5, atomRank: 1)
!55 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!56 = distinct !{!56, !57, !58, !51, !52}
!57 = !DILocation(line: 5, column: 5, scope: !31)
!58 = !DILocation(line: 7, column: 19, scope: !31)
!59 = !DILocation(line: 7, column: 16, scope: !60)
!60 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 7)
!61 = !DILocation(line: 7, column: 16, scope: !60, atomGroup: 10, atomRank: 2)
!62 = !{!63, !63, i64 0}
!63 = !{!"double", !10, i64 0}
!64 = !DILocation(line: 7, column: 11, scope: !60, atomGroup: 11, atomRank: 2)
!65 = !DILocation(line: 7, column: 14, scope: !60, atomGroup: 10, atomRank: 1)
!66 = !DILocation(line: 6, column: 31, scope: !60, atomGroup: 12, atomRank: 2)
!67 = !DILocation(line: 6, column: 25, scope: !60, atomGroup: 8, atomRank: 1)
!68 = !DILocation(line: 6, column: 7, scope: !34, atomGroup: 9, atomRank: 1)
!69 = distinct !{!69, !70, !71, !51, !52}
!70 = !DILocation(line: 6, column: 7, scope: !34)
!71 = !DILocation(line: 7, column: 19, scope: !34)
