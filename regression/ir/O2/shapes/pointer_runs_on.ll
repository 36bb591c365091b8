; ModuleID = 'pointer_runs_on.c'
source_filename = "pointer_runs_on.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @pointer_runs_on(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp18 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp18, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp215 = icmp sgt i32 %m, 0
  %wide.trip.count25 = zext nneg i32 %n to i64, !dbg !36
  %wide.trip.count = zext nneg i32 %m to i64
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv22 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next23, %for.cond.cleanup3 ]
  %a.addr.019 = phi ptr [ %a, %for.cond1.preheader.lr.ph ], [ %a.addr.1.lcssa, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv22, !27, !DIExpression(), !33)
    #dbg_value(i32 0, !29, !DIExpression(), !37)
    #dbg_value(ptr %a.addr.019, !25, !DIExpression(), !32)
  br i1 %cmp215, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !38

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv22
  %0 = load double, ptr %arrayidx, align 8, !tbaa !39
  br label %for.body4, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !41

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %a.addr.1.lcssa = phi ptr [ %a.addr.019, %for.cond1.preheader ], [ %incdec.ptr, %for.body4 ]
  %indvars.iv.next23 = add nuw nsw i64 %indvars.iv22, 1, !dbg !42
    #dbg_value(i64 %indvars.iv.next23, !27, !DIExpression(), !33)
    #dbg_value(ptr %a.addr.1.lcssa, !25, !DIExpression(), !32)
  %exitcond26.not = icmp eq i64 %indvars.iv.next23, %wide.trip.count25, !dbg !36
  br i1 %exitcond26.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !43, !llvm.loop !44

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %a.addr.116 = phi ptr [ %a.addr.019, %for.body4.lr.ph ], [ %incdec.ptr, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !37)
    #dbg_value(ptr %a.addr.116, !25, !DIExpression(), !32)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !49
  %1 = load double, ptr %arrayidx6, align 8, !dbg !49, !tbaa !39
  %mul = fmul double %0, %1, !dbg !51
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %a.addr.116, i64 8, !dbg !52
    #dbg_value(ptr %incdec.ptr, !25, !DIExpression(), !32)
  store double %mul, ptr %a.addr.116, align 8, !dbg !53, !tbaa !39
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !54
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !37)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !55
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !56, !llvm.loop !57
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pointer_runs_on.c", directory: ".", checksumkind: CSK_MD5, checksum: "4de29a0dfacbce0051f07f62096157ed")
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
!12 = distinct !DISubprogram(name: "pointer_runs_on", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!39 = !{!40, !40, i64 0}
!40 = !{!"double", !10, i64 0}
!41 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!42 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 11, atomRank: 2)
!43 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!44 = distinct !{!44, !45, !46, !47, !48}
!45 = !DILocation(line: 4, column: 3, scope: !28)
!46 = !DILocation(line: 6, column: 24, scope: !28)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
!49 = !DILocation(line: 6, column: 21, scope: !50)
!50 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!51 = !DILocation(line: 6, column: 19, scope: !50, atomGroup: 7, atomRank: 2)
!52 = !DILocation(line: 6, column: 9, scope: !50, atomGroup: 8, atomRank: 2)
!53 = !DILocation(line: 6, column: 12, scope: !50, atomGroup: 7, atomRank: 1)
!54 = !DILocation(line: 5, column: 29, scope: !50, atomGroup: 9, atomRank: 2)
!55 = !DILocation(line: 5, column: 23, scope: !50, atomGroup: 5, atomRank: 1)
!56 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!57 = distinct !{!57, !58, !59, !47, !48}
!58 = !DILocation(line: 5, column: 5, scope: !30)
!59 = !DILocation(line: 6, column: 24, scope: !30)
