; ModuleID = 'matmul_flat.c'
source_filename = "matmul_flat.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @matmul_flat(i64 noundef %n, i64 noundef %m, i64 noundef %p, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef readonly captures(none) %b, ptr noalias noundef writeonly captures(none) %c) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !23, !DIExpression(), !39)
    #dbg_value(i64 %m, !24, !DIExpression(), !39)
    #dbg_value(i64 %p, !25, !DIExpression(), !39)
    #dbg_value(ptr %a, !26, !DIExpression(), !39)
    #dbg_value(ptr %b, !27, !DIExpression(), !39)
    #dbg_value(ptr %c, !28, !DIExpression(), !39)
    #dbg_value(i64 0, !29, !DIExpression(), !40)
  %cmp40 = icmp sgt i64 %n, 0, !dbg !41
  br i1 %cmp40, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !42

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp238 = icmp sgt i64 %m, 0
  %cmp635 = icmp sgt i64 %p, 0
  br label %for.cond1.preheader, !dbg !42

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.041 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc20, %for.cond.cleanup3 ]
    #dbg_value(i64 %i.041, !29, !DIExpression(), !40)
    #dbg_value(i64 0, !31, !DIExpression(), !43)
  br i1 %cmp238, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !44

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %mul = mul nsw i64 %i.041, %p
  %0 = getelementptr double, ptr %a, i64 %mul
  %mul13 = mul nuw nsw i64 %i.041, %m
  %1 = getelementptr double, ptr %c, i64 %mul13
  br label %for.cond5.preheader, !dbg !44

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !45

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %j.039 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %inc17, %for.cond.cleanup7 ]
    #dbg_value(i64 %j.039, !31, !DIExpression(), !43)
  %invariant.gep = getelementptr double, ptr %b, i64 %j.039, !dbg !46
    #dbg_value(i64 0, !37, !DIExpression(), !47)
    #dbg_value(double 0.000000e+00, !34, !DIExpression(), !48)
  br i1 %cmp635, label %for.body8, label %for.cond.cleanup7, !dbg !49

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %inc20 = add nuw nsw i64 %i.041, 1, !dbg !50
    #dbg_value(i64 %inc20, !29, !DIExpression(), !40)
  %exitcond43.not = icmp eq i64 %inc20, %n, !dbg !51
  br i1 %exitcond43.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !52, !llvm.loop !53

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %s.0.lcssa = phi double [ 0.000000e+00, %for.cond5.preheader ], [ %4, %for.body8 ], !dbg !48
  %arrayidx15 = getelementptr double, ptr %1, i64 %j.039, !dbg !58
  store double %s.0.lcssa, ptr %arrayidx15, align 8, !dbg !59, !tbaa !60
  %inc17 = add nuw nsw i64 %j.039, 1, !dbg !62
    #dbg_value(i64 %inc17, !31, !DIExpression(), !43)
  %exitcond42.not = icmp eq i64 %inc17, %m, !dbg !63
  br i1 %exitcond42.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !64, !llvm.loop !65

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %k.037 = phi i64 [ %inc, %for.body8 ], [ 0, %for.cond5.preheader ]
  %s.036 = phi double [ %4, %for.body8 ], [ 0.000000e+00, %for.cond5.preheader ]
    #dbg_value(i64 %k.037, !37, !DIExpression(), !47)
    #dbg_value(double %s.036, !34, !DIExpression(), !48)
  %arrayidx = getelementptr double, ptr %0, i64 %k.037, !dbg !68
  %2 = load double, ptr %arrayidx, align 8, !dbg !68, !tbaa !60
  %mul9 = mul nuw nsw i64 %k.037, %m, !dbg !70
  %gep = getelementptr double, ptr %invariant.gep, i64 %mul9, !dbg !71
  %3 = load double, ptr %gep, align 8, !dbg !71, !tbaa !60
  %4 = tail call double @llvm.fmuladd.f64(double %2, double %3, double %s.036), !dbg !72
    #dbg_value(double %4, !34, !DIExpression(), !48)
  %inc = add nuw nsw i64 %k.037, 1, !dbg !73
    #dbg_value(i64 %inc, !37, !DIExpression(), !47)
  %exitcond.not = icmp eq i64 %inc, %p, !dbg !74
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !75, !llvm.loop !76
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matmul_flat.c", directory: ".", checksumkind: CSK_MD5, checksum: "36b972969f251633f35db5eb0b2b6a83")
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
!12 = distinct !DISubprogram(name: "matmul_flat", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16, !20}
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !31, !34, !37}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "p", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "a", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "b", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "c", arg: 6, scope: !12, file: !1, line: 4, type: !20)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!31 = !DILocalVariable(name: "j", scope: !32, file: !1, line: 6, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!33 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!34 = !DILocalVariable(name: "s", scope: !35, file: !1, line: 7, type: !19)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 34)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!37 = !DILocalVariable(name: "k", scope: !38, file: !1, line: 8, type: !15)
!38 = distinct !DILexicalBlock(scope: !35, file: !1, line: 8, column: 7)
!39 = !DILocation(line: 0, scope: !12)
!40 = !DILocation(line: 0, scope: !30)
!41 = !DILocation(line: 5, column: 22, scope: !33, atomGroup: 24, atomRank: 1)
!42 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 25, atomRank: 1)
!43 = !DILocation(line: 0, scope: !32)
!44 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 23, atomRank: 1)
!45 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 19, atomRank: 1)
!46 = !DILocation(line: 8, column: 7, scope: !38)
!47 = !DILocation(line: 0, scope: !38)
!48 = !DILocation(line: 0, scope: !35)
!49 = !DILocation(line: 8, column: 7, scope: !38, atomGroup: 21, atomRank: 1)
!50 = !DILocation(line: 5, column: 28, scope: !33, atomGroup: 17, atomRank: 2)
!51 = !DILocation(line: 5, column: 22, scope: !33, atomGroup: 2, atomRank: 1)
!52 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!53 = distinct !{!53, !54, !55, !56, !57}
!54 = !DILocation(line: 5, column: 3, scope: !30)
!55 = !DILocation(line: 11, column: 5, scope: !30)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
!58 = !DILocation(line: 10, column: 7, scope: !35)
!59 = !DILocation(line: 10, column: 20, scope: !35, atomGroup: 14, atomRank: 1)
!60 = !{!61, !61, i64 0}
!61 = !{!"double", !10, i64 0}
!62 = !DILocation(line: 6, column: 30, scope: !36, atomGroup: 15, atomRank: 2)
!63 = !DILocation(line: 6, column: 24, scope: !36, atomGroup: 5, atomRank: 1)
!64 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 6, atomRank: 1)
!65 = distinct !{!65, !66, !67, !56, !57}
!66 = !DILocation(line: 6, column: 5, scope: !32)
!67 = !DILocation(line: 11, column: 5, scope: !32)
!68 = !DILocation(line: 9, column: 14, scope: !69)
!69 = distinct !DILexicalBlock(scope: !38, file: !1, line: 8, column: 7)
!70 = !DILocation(line: 9, column: 33, scope: !69)
!71 = !DILocation(line: 9, column: 29, scope: !69)
!72 = !DILocation(line: 9, column: 11, scope: !69, atomGroup: 11, atomRank: 2)
!73 = !DILocation(line: 8, column: 32, scope: !69, atomGroup: 12, atomRank: 2)
!74 = !DILocation(line: 8, column: 26, scope: !69, atomGroup: 9, atomRank: 1)
!75 = !DILocation(line: 8, column: 7, scope: !38, atomGroup: 10, atomRank: 1)
!76 = distinct !{!76, !46, !77, !56, !57}
!77 = !DILocation(line: 9, column: 40, scope: !38)
