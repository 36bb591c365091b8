; ModuleID = 'skip_and_sum.c'
source_filename = "skip_and_sum.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @skip_and_sum(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !30)
    #dbg_value(ptr %a, !24, !DIExpression(), !30)
    #dbg_value(ptr %b, !25, !DIExpression(), !30)
    #dbg_value(ptr %o, !26, !DIExpression(), !30)
    #dbg_value(double 0.000000e+00, !27, !DIExpression(), !30)
    #dbg_value(i32 0, !28, !DIExpression(), !31)
  %cmp21 = icmp sgt i32 %n, 0, !dbg !32
  br i1 %cmp21, label %for.body.preheader, label %for.cond.cleanup, !dbg !34

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !35
  br label %for.body, !dbg !36

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %s.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %s.1, %for.inc ], !dbg !37
  store double %s.0.lcssa, ptr %o, align 8, !dbg !38, !tbaa !39
  ret void, !dbg !41

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %s.022 = phi double [ 0.000000e+00, %for.body.preheader ], [ %s.1, %for.inc ]
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !31)
    #dbg_value(double %s.022, !27, !DIExpression(), !30)
  %0 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !42
  %rem = urem i32 %0, 3, !dbg !42
  %cmp1 = icmp eq i32 %rem, 0, !dbg !45
  br i1 %cmp1, label %for.inc, label %if.end, !dbg !46

if.end:                                           ; preds = %for.body
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !47
  %1 = load double, ptr %arrayidx, align 8, !dbg !48, !tbaa !39
  %arrayidx3 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !49
  store double %1, ptr %arrayidx3, align 8, !dbg !50, !tbaa !39
  %cmp6 = fcmp olt double %1, 1.000000e+00, !dbg !51
  br i1 %cmp6, label %for.inc, label %if.end8, !dbg !53

if.end8:                                          ; preds = %if.end
  %add = fadd double %s.022, %1, !dbg !54
    #dbg_value(double %add, !27, !DIExpression(), !30)
  br label %for.inc, !dbg !55

for.inc:                                          ; preds = %if.end, %for.body, %if.end8
  %s.1 = phi double [ %s.022, %for.body ], [ %s.022, %if.end ], [ %add, %if.end8 ], !dbg !30
    #dbg_value(double %s.1, !27, !DIExpression(), !30)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !56
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !31)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !35
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !57, !llvm.loop !58
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "skip_and_sum.c", directory: ".", checksumkind: CSK_MD5, checksum: "fcad89938524e824adeb79f99990e2a1")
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
!12 = distinct !DISubprogram(name: "skip_and_sum", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "o", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "s", scope: !12, file: !1, line: 4, type: !19)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 0, scope: !29)
!32 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 15, atomRank: 1)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 16, atomRank: 1)
!35 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 5, column: 3, scope: !29)
!37 = !DILocation(line: 4, column: 10, scope: !12, atomGroup: 1, atomRank: 1)
!38 = !DILocation(line: 13, column: 8, scope: !12, atomGroup: 13, atomRank: 1)
!39 = !{!40, !40, i64 0}
!40 = !{!"double", !10, i64 0}
!41 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!42 = !DILocation(line: 6, column: 11, scope: !43)
!43 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 9)
!44 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 31)
!45 = !DILocation(line: 6, column: 15, scope: !43, atomGroup: 5, atomRank: 2)
!46 = !DILocation(line: 6, column: 15, scope: !43, atomGroup: 5, atomRank: 1)
!47 = !DILocation(line: 8, column: 12, scope: !44)
!48 = !DILocation(line: 8, column: 12, scope: !44, atomGroup: 7, atomRank: 2)
!49 = !DILocation(line: 8, column: 5, scope: !44)
!50 = !DILocation(line: 8, column: 10, scope: !44, atomGroup: 7, atomRank: 1)
!51 = !DILocation(line: 9, column: 14, scope: !52, atomGroup: 8, atomRank: 2)
!52 = distinct !DILexicalBlock(scope: !44, file: !1, line: 9, column: 9)
!53 = !DILocation(line: 9, column: 14, scope: !52, atomGroup: 8, atomRank: 1)
!54 = !DILocation(line: 11, column: 7, scope: !44, atomGroup: 10, atomRank: 2)
!55 = !DILocation(line: 12, column: 3, scope: !44, atomGroup: 12, atomRank: 1)
!56 = !DILocation(line: 5, column: 27, scope: !33, atomGroup: 11, atomRank: 2)
!57 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 4, atomRank: 1)
!58 = distinct !{!58, !36, !59, !60, !61}
!59 = !DILocation(line: 12, column: 3, scope: !29)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !{!"llvm.loop.unroll.disable"}
