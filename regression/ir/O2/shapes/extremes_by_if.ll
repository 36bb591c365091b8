; ModuleID = 'extremes_by_if.c'
source_filename = "extremes_by_if.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @extremes_by_if(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !35)
    #dbg_value(i32 %m, !24, !DIExpression(), !35)
    #dbg_value(ptr %a, !25, !DIExpression(), !35)
    #dbg_value(ptr %b, !26, !DIExpression(), !35)
    #dbg_value(i32 0, !27, !DIExpression(), !36)
  %cmp52 = icmp sgt i32 %n, 0, !dbg !37
  br i1 %cmp52, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !38

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp247 = icmp sgt i32 %m, 0
  %0 = zext i32 %m to i64, !dbg !38
  %wide.trip.count60 = zext nneg i32 %n to i64, !dbg !39
  br label %for.cond1.preheader, !dbg !38

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv56 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next57, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv56, !27, !DIExpression(), !36)
    #dbg_value(i32 0, !33, !DIExpression(), !40)
    #dbg_value(double -9.000000e+00, !32, !DIExpression(), !41)
    #dbg_value(double 9.000000e+00, !29, !DIExpression(), !41)
  br i1 %cmp247, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !42

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv56, %0
  %invariant.gep = getelementptr inbounds nuw double, ptr %b, i64 %1, !dbg !42
  br label %for.body4, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond.cleanup3.loopexit:                       ; preds = %for.body4
  %2 = fsub double %hi.1, %lo.1, !dbg !44
  br label %for.cond.cleanup3, !dbg !44

for.cond.cleanup3:                                ; preds = %for.cond.cleanup3.loopexit, %for.cond1.preheader
  %sub = phi double [ -1.800000e+01, %for.cond1.preheader ], [ %2, %for.cond.cleanup3.loopexit ], !dbg !44
  %arrayidx22 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv56, !dbg !45
  store double %sub, ptr %arrayidx22, align 8, !dbg !46, !tbaa !47
  %indvars.iv.next57 = add nuw nsw i64 %indvars.iv56, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next57, !27, !DIExpression(), !36)
  %exitcond61.not = icmp eq i64 %indvars.iv.next57, %wide.trip.count60, !dbg !39
  br i1 %exitcond61.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !50, !llvm.loop !51

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %hi.049 = phi double [ -9.000000e+00, %for.body4.lr.ph ], [ %hi.1, %for.body4 ]
  %lo.048 = phi double [ 9.000000e+00, %for.body4.lr.ph ], [ %lo.1, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !40)
    #dbg_value(double %hi.049, !32, !DIExpression(), !41)
    #dbg_value(double %lo.048, !29, !DIExpression(), !41)
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv, !dbg !56
  %3 = load double, ptr %gep, align 8, !dbg !56, !tbaa !47
  %cmp5 = fcmp olt double %3, %lo.048, !dbg !60
  %lo.1 = select i1 %cmp5, double %3, double %lo.048, !dbg !61
    #dbg_value(double %lo.1, !29, !DIExpression(), !41)
  %cmp14 = fcmp ogt double %3, %hi.049, !dbg !62
  %hi.1 = select i1 %cmp14, double %3, double %hi.049, !dbg !64
    #dbg_value(double %hi.1, !32, !DIExpression(), !41)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !65
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !40)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !66
  br i1 %exitcond.not, label %for.cond.cleanup3.loopexit, label %for.body4, !dbg !67, !llvm.loop !68
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "extremes_by_if.c", directory: ".", checksumkind: CSK_MD5, checksum: "e6296f6e47e7e3426f40cbe8702ef608")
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
!12 = distinct !DISubprogram(name: "extremes_by_if", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27, !29, !32, !33}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "lo", scope: !30, file: !1, line: 5, type: !18)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 4, column: 31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocalVariable(name: "hi", scope: !30, file: !1, line: 5, type: !18)
!33 = !DILocalVariable(name: "j", scope: !34, file: !1, line: 6, type: !15)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!35 = !DILocation(line: 0, scope: !12)
!36 = !DILocation(line: 0, scope: !28)
!37 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 21, atomRank: 1)
!38 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 22, atomRank: 1)
!39 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 0, scope: !34)
!41 = !DILocation(line: 0, scope: !30)
!42 = !DILocation(line: 6, column: 5, scope: !34, atomGroup: 20, atomRank: 1)
!43 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!44 = !DILocation(line: 12, column: 15, scope: !30, atomGroup: 15, atomRank: 2)
!45 = !DILocation(line: 12, column: 5, scope: !30)
!46 = !DILocation(line: 12, column: 10, scope: !30, atomGroup: 15, atomRank: 1)
!47 = !{!48, !48, i64 0}
!48 = !{!"double", !10, i64 0}
!49 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 16, atomRank: 2)
!50 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!51 = distinct !{!51, !52, !53, !54, !55}
!52 = !DILocation(line: 4, column: 3, scope: !28)
!53 = !DILocation(line: 13, column: 3, scope: !28)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !{!"llvm.loop.unroll.disable"}
!56 = !DILocation(line: 7, column: 11, scope: !57)
!57 = distinct !DILexicalBlock(scope: !58, file: !1, line: 7, column: 11)
!58 = distinct !DILexicalBlock(scope: !59, file: !1, line: 6, column: 33)
!59 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 5)
!60 = !DILocation(line: 7, column: 24, scope: !57, atomGroup: 9, atomRank: 2)
!61 = !DILocation(line: 7, column: 24, scope: !57, atomGroup: 9, atomRank: 1)
!62 = !DILocation(line: 9, column: 24, scope: !63, atomGroup: 11, atomRank: 2)
!63 = distinct !DILexicalBlock(scope: !58, file: !1, line: 9, column: 11)
!64 = !DILocation(line: 9, column: 24, scope: !63, atomGroup: 11, atomRank: 1)
!65 = !DILocation(line: 6, column: 29, scope: !59, atomGroup: 13, atomRank: 2)
!66 = !DILocation(line: 6, column: 23, scope: !59, atomGroup: 7, atomRank: 1)
!67 = !DILocation(line: 6, column: 5, scope: !34, atomGroup: 8, atomRank: 1)
!68 = distinct !{!68, !69, !70, !54, !55}
!69 = !DILocation(line: 6, column: 5, scope: !34)
!70 = !DILocation(line: 11, column: 5, scope: !34)
