; ModuleID = 'matvec_two_sided.c'
source_filename = "matvec_two_sided.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @matvec_two_sided(i64 noundef %count, i64 noundef %n, i64 noundef %m, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef readonly captures(none) %y, ptr noalias noundef writeonly captures(none) %ax, ptr noalias noundef captures(none) %aty) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %count, !23, !DIExpression(), !42)
    #dbg_value(i64 %n, !24, !DIExpression(), !42)
    #dbg_value(i64 %m, !25, !DIExpression(), !42)
    #dbg_value(ptr %a, !26, !DIExpression(), !42)
    #dbg_value(ptr %x, !27, !DIExpression(), !42)
    #dbg_value(ptr %y, !28, !DIExpression(), !42)
    #dbg_value(ptr %ax, !29, !DIExpression(), !42)
    #dbg_value(ptr %aty, !30, !DIExpression(), !42)
    #dbg_value(i64 0, !31, !DIExpression(), !43)
  %cmp55 = icmp sgt i64 %count, 0, !dbg !44
  br i1 %cmp55, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !45

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp251 = icmp sgt i64 %n, 0
  %cmp647 = icmp sgt i64 %m, 0
  br label %for.cond1.preheader, !dbg !45

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %v.056 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc25, %for.cond.cleanup3 ]
    #dbg_value(i64 %v.056, !31, !DIExpression(), !43)
    #dbg_value(i64 0, !33, !DIExpression(), !46)
  br i1 %cmp251, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !47

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %mul9 = mul nsw i64 %v.056, %m
  %mul11 = mul nuw nsw i64 %v.056, %n
  %invariant.gep53 = getelementptr double, ptr %y, i64 %mul11, !dbg !47
  %0 = getelementptr double, ptr %ax, i64 %mul11
  br label %for.body4, !dbg !47

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !48

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %inc25 = add nuw nsw i64 %v.056, 1, !dbg !49
    #dbg_value(i64 %inc25, !31, !DIExpression(), !43)
  %exitcond58.not = icmp eq i64 %inc25, %count, !dbg !50
  br i1 %exitcond58.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !51, !llvm.loop !52

for.body4:                                        ; preds = %for.body4.lr.ph, %for.cond.cleanup7
  %i.052 = phi i64 [ 0, %for.body4.lr.ph ], [ %inc22, %for.cond.cleanup7 ]
    #dbg_value(i64 %i.052, !33, !DIExpression(), !46)
    #dbg_value(i64 0, !40, !DIExpression(), !57)
    #dbg_value(double 0.000000e+00, !39, !DIExpression(), !58)
    #dbg_value(!DIArgList(ptr %a, i64 %i.052, i64 %m), !36, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_arg, 2, DW_OP_mul, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value), !58)
  br i1 %cmp647, label %for.body8.lr.ph, label %for.cond.cleanup7, !dbg !59

for.body8.lr.ph:                                  ; preds = %for.body4
  %mul = mul nuw nsw i64 %i.052, %m, !dbg !60
    #dbg_value(!DIArgList(ptr %a, i64 %mul), !36, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_constu, 8, DW_OP_mul, DW_OP_plus, DW_OP_stack_value), !58)
  %add.ptr = getelementptr inbounds nuw double, ptr %a, i64 %mul, !dbg !61
    #dbg_value(ptr %add.ptr, !36, !DIExpression(), !58)
  %gep54 = getelementptr double, ptr %invariant.gep53, i64 %i.052
  %1 = load double, ptr %gep54, align 8, !tbaa !62
  br label %for.body8, !dbg !59

for.cond.cleanup7:                                ; preds = %for.body8, %for.body4
  %s.0.lcssa = phi double [ 0.000000e+00, %for.body4 ], [ %4, %for.body8 ], !dbg !58
  %arrayidx20 = getelementptr double, ptr %0, i64 %i.052, !dbg !64
  store double %s.0.lcssa, ptr %arrayidx20, align 8, !dbg !65, !tbaa !62
  %inc22 = add nuw nsw i64 %i.052, 1, !dbg !66
    #dbg_value(i64 %inc22, !33, !DIExpression(), !46)
  %exitcond57.not = icmp eq i64 %inc22, %n, !dbg !67
  br i1 %exitcond57.not, label %for.cond.cleanup3, label %for.body4, !dbg !68, !llvm.loop !69

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %j.050 = phi i64 [ 0, %for.body8.lr.ph ], [ %inc, %for.body8 ]
  %s.049 = phi double [ 0.000000e+00, %for.body8.lr.ph ], [ %4, %for.body8 ]
  %p.048 = phi ptr [ %add.ptr, %for.body8.lr.ph ], [ %incdec.ptr, %for.body8 ]
    #dbg_value(i64 %j.050, !40, !DIExpression(), !57)
    #dbg_value(double %s.049, !39, !DIExpression(), !58)
    #dbg_value(ptr %p.048, !36, !DIExpression(), !58)
  %2 = load double, ptr %p.048, align 8, !dbg !72, !tbaa !62
  %add = add nuw nsw i64 %j.050, %mul9, !dbg !75
  %arrayidx = getelementptr inbounds nuw double, ptr %x, i64 %add, !dbg !76
  %3 = load double, ptr %arrayidx, align 8, !dbg !76, !tbaa !62
  %4 = tail call double @llvm.fmuladd.f64(double %2, double %3, double %s.049), !dbg !77
    #dbg_value(double %4, !39, !DIExpression(), !58)
  %arrayidx17 = getelementptr inbounds nuw double, ptr %aty, i64 %add, !dbg !78
  %5 = load double, ptr %arrayidx17, align 8, !dbg !79, !tbaa !62
  %6 = tail call double @llvm.fmuladd.f64(double %2, double %1, double %5), !dbg !80
  store double %6, ptr %arrayidx17, align 8, !dbg !81, !tbaa !62
  %inc = add nuw nsw i64 %j.050, 1, !dbg !82
    #dbg_value(i64 %inc, !40, !DIExpression(), !57)
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %p.048, i64 8, !dbg !83
    #dbg_value(ptr %incdec.ptr, !36, !DIExpression(), !58)
  %exitcond.not = icmp eq i64 %inc, %m, !dbg !84
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !85, !llvm.loop !86
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matvec_two_sided.c", directory: ".", checksumkind: CSK_MD5, checksum: "db0bbba9293f35df46269ad02e70bb7b")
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
!12 = distinct !DISubprogram(name: "matvec_two_sided", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16, !16, !20, !20}
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !30, !31, !33, !36, !39, !40}
!23 = !DILocalVariable(name: "count", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "a", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "x", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "y", arg: 6, scope: !12, file: !1, line: 4, type: !16)
!29 = !DILocalVariable(name: "ax", arg: 7, scope: !12, file: !1, line: 4, type: !20)
!30 = !DILocalVariable(name: "aty", arg: 8, scope: !12, file: !1, line: 4, type: !20)
!31 = !DILocalVariable(name: "v", scope: !32, file: !1, line: 5, type: !15)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!33 = !DILocalVariable(name: "i", scope: !34, file: !1, line: 6, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 5)
!35 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 3)
!36 = !DILocalVariable(name: "p", scope: !37, file: !1, line: 7, type: !17)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 34)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 5)
!39 = !DILocalVariable(name: "s", scope: !37, file: !1, line: 8, type: !19)
!40 = !DILocalVariable(name: "j", scope: !41, file: !1, line: 9, type: !15)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 9, column: 7)
!42 = !DILocation(line: 0, scope: !12)
!43 = !DILocation(line: 0, scope: !32)
!44 = !DILocation(line: 5, column: 22, scope: !35, atomGroup: 27, atomRank: 1)
!45 = !DILocation(line: 5, column: 3, scope: !32, atomGroup: 28, atomRank: 1)
!46 = !DILocation(line: 0, scope: !34)
!47 = !DILocation(line: 6, column: 5, scope: !34, atomGroup: 26, atomRank: 1)
!48 = !DILocation(line: 15, column: 1, scope: !12, atomGroup: 22, atomRank: 1)
!49 = !DILocation(line: 5, column: 32, scope: !35, atomGroup: 20, atomRank: 2)
!50 = !DILocation(line: 5, column: 22, scope: !35, atomGroup: 2, atomRank: 1)
!51 = !DILocation(line: 5, column: 3, scope: !32, atomGroup: 3, atomRank: 1)
!52 = distinct !{!52, !53, !54, !55, !56}
!53 = !DILocation(line: 5, column: 3, scope: !32)
!54 = !DILocation(line: 14, column: 5, scope: !32)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !{!"llvm.loop.unroll.disable"}
!57 = !DILocation(line: 0, scope: !41)
!58 = !DILocation(line: 0, scope: !37)
!59 = !DILocation(line: 9, column: 7, scope: !41, atomGroup: 24, atomRank: 1)
!60 = !DILocation(line: 7, column: 31, scope: !37)
!61 = !DILocation(line: 7, column: 27, scope: !37, atomGroup: 7, atomRank: 2)
!62 = !{!63, !63, i64 0}
!63 = !{!"double", !10, i64 0}
!64 = !DILocation(line: 13, column: 7, scope: !37)
!65 = !DILocation(line: 13, column: 21, scope: !37, atomGroup: 17, atomRank: 1)
!66 = !DILocation(line: 6, column: 30, scope: !38, atomGroup: 18, atomRank: 2)
!67 = !DILocation(line: 6, column: 24, scope: !38, atomGroup: 5, atomRank: 1)
!68 = !DILocation(line: 6, column: 5, scope: !34, atomGroup: 6, atomRank: 1)
!69 = distinct !{!69, !70, !71, !55, !56}
!70 = !DILocation(line: 6, column: 5, scope: !34)
!71 = !DILocation(line: 14, column: 5, scope: !34)
!72 = !DILocation(line: 10, column: 14, scope: !73)
!73 = distinct !DILexicalBlock(scope: !74, file: !1, line: 9, column: 41)
!74 = distinct !DILexicalBlock(scope: !41, file: !1, line: 9, column: 7)
!75 = !DILocation(line: 10, column: 27, scope: !73)
!76 = !DILocation(line: 10, column: 19, scope: !73)
!77 = !DILocation(line: 10, column: 11, scope: !73, atomGroup: 12, atomRank: 2)
!78 = !DILocation(line: 11, column: 9, scope: !73)
!79 = !DILocation(line: 11, column: 24, scope: !73)
!80 = !DILocation(line: 11, column: 24, scope: !73, atomGroup: 13, atomRank: 2)
!81 = !DILocation(line: 11, column: 24, scope: !73, atomGroup: 13, atomRank: 1)
!82 = !DILocation(line: 9, column: 32, scope: !74, atomGroup: 14, atomRank: 2)
!83 = !DILocation(line: 9, column: 37, scope: !74, atomGroup: 15, atomRank: 2)
!84 = !DILocation(line: 9, column: 26, scope: !74, atomGroup: 10, atomRank: 1)
!85 = !DILocation(line: 9, column: 7, scope: !41, atomGroup: 11, atomRank: 1)
!86 = distinct !{!86, !87, !88, !55, !56}
!87 = !DILocation(line: 9, column: 7, scope: !41)
!88 = !DILocation(line: 12, column: 7, scope: !41)
