; ModuleID = 'circulant_matvec.c'
source_filename = "circulant_matvec.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @circulant_matvec(i64 noundef %n, ptr noalias noundef readonly captures(none) %column, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !23, !DIExpression(), !34)
    #dbg_value(ptr %column, !24, !DIExpression(), !34)
    #dbg_value(ptr %x, !25, !DIExpression(), !34)
    #dbg_value(ptr %y, !26, !DIExpression(), !34)
    #dbg_value(i64 0, !27, !DIExpression(), !35)
  %cmp22.not = icmp eq i64 %n, 0, !dbg !36
  br i1 %cmp22.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !37

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %i.023 = phi i64 [ %inc8, %for.cond.cleanup3 ], [ 0, %entry ]
    #dbg_value(i64 %i.023, !27, !DIExpression(), !35)
  %add = add i64 %i.023, %n
    #dbg_value(i64 0, !32, !DIExpression(), !38)
    #dbg_value(double 0.000000e+00, !29, !DIExpression(), !39)
  br label %for.body4, !dbg !40

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !41

for.cond.cleanup3:                                ; preds = %for.body4
  %arrayidx6 = getelementptr inbounds nuw double, ptr %y, i64 %i.023, !dbg !42
  store double %2, ptr %arrayidx6, align 8, !dbg !43, !tbaa !44
  %inc8 = add nuw i64 %i.023, 1, !dbg !46
    #dbg_value(i64 %inc8, !27, !DIExpression(), !35)
  %exitcond24.not = icmp eq i64 %inc8, %n, !dbg !47
  br i1 %exitcond24.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !48, !llvm.loop !49

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %j.021 = phi i64 [ 0, %for.cond1.preheader ], [ %inc, %for.body4 ]
  %s.020 = phi double [ 0.000000e+00, %for.cond1.preheader ], [ %2, %for.body4 ]
    #dbg_value(i64 %j.021, !32, !DIExpression(), !38)
    #dbg_value(double %s.020, !29, !DIExpression(), !39)
  %sub = sub i64 %add, %j.021, !dbg !54
  %rem = urem i64 %sub, %n, !dbg !56
  %arrayidx = getelementptr inbounds nuw double, ptr %column, i64 %rem, !dbg !57
  %0 = load double, ptr %arrayidx, align 8, !dbg !57, !tbaa !44
  %arrayidx5 = getelementptr inbounds nuw double, ptr %x, i64 %j.021, !dbg !58
  %1 = load double, ptr %arrayidx5, align 8, !dbg !58, !tbaa !44
  %2 = tail call double @llvm.fmuladd.f64(double %0, double %1, double %s.020), !dbg !59
    #dbg_value(double %2, !29, !DIExpression(), !39)
  %inc = add nuw i64 %j.021, 1, !dbg !60
    #dbg_value(i64 %inc, !32, !DIExpression(), !38)
  %exitcond.not = icmp eq i64 %inc, %n, !dbg !61
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !62, !llvm.loop !63
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "circulant_matvec.c", directory: ".", checksumkind: CSK_MD5, checksum: "db2e3617aa8d7de0091d4cb625ac2665")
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
!12 = distinct !DISubprogram(name: "circulant_matvec", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !16, !20}
!15 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29, !32}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "column", arg: 2, scope: !12, file: !1, line: 4, type: !16)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 4, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "s", scope: !30, file: !1, line: 6, type: !19)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 41)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "j", scope: !33, file: !1, line: 7, type: !15)
!33 = distinct !DILexicalBlock(scope: !30, file: !1, line: 7, column: 5)
!34 = !DILocation(line: 0, scope: !12)
!35 = !DILocation(line: 0, scope: !28)
!36 = !DILocation(line: 5, column: 31, scope: !31, atomGroup: 17, atomRank: 1)
!37 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 18, atomRank: 1)
!38 = !DILocation(line: 0, scope: !33)
!39 = !DILocation(line: 0, scope: !30)
!40 = !DILocation(line: 7, column: 5, scope: !33, atomGroup: 16, atomRank: 1)
!41 = !DILocation(line: 11, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!42 = !DILocation(line: 9, column: 5, scope: !30)
!43 = !DILocation(line: 9, column: 10, scope: !30, atomGroup: 11, atomRank: 1)
!44 = !{!45, !45, i64 0}
!45 = !{!"double", !10, i64 0}
!46 = !DILocation(line: 5, column: 37, scope: !31, atomGroup: 12, atomRank: 2)
!47 = !DILocation(line: 5, column: 31, scope: !31, atomGroup: 2, atomRank: 1)
!48 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!49 = distinct !{!49, !50, !51, !52, !53}
!50 = !DILocation(line: 5, column: 3, scope: !28)
!51 = !DILocation(line: 10, column: 3, scope: !28)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.unroll.disable"}
!54 = !DILocation(line: 8, column: 26, scope: !55)
!55 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 5)
!56 = !DILocation(line: 8, column: 31, scope: !55)
!57 = !DILocation(line: 8, column: 12, scope: !55)
!58 = !DILocation(line: 8, column: 38, scope: !55)
!59 = !DILocation(line: 8, column: 9, scope: !55, atomGroup: 8, atomRank: 2)
!60 = !DILocation(line: 7, column: 39, scope: !55, atomGroup: 9, atomRank: 2)
!61 = !DILocation(line: 7, column: 33, scope: !55, atomGroup: 6, atomRank: 1)
!62 = !DILocation(line: 7, column: 5, scope: !33, atomGroup: 7, atomRank: 1)
!63 = distinct !{!63, !64, !65, !52, !53}
!64 = !DILocation(line: 7, column: 5, scope: !33)
!65 = !DILocation(line: 8, column: 41, scope: !33)
