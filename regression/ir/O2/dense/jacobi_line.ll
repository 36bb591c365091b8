; ModuleID = 'jacobi_line.c'
source_filename = "jacobi_line.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @jacobi_line(i32 noundef %steps, i64 noundef %n, ptr noalias noundef captures(none) %u, ptr noalias noundef captures(none) %v) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !21, !DIExpression(), !37)
    #dbg_value(i64 %n, !22, !DIExpression(), !37)
    #dbg_value(ptr %u, !23, !DIExpression(), !37)
    #dbg_value(ptr %v, !24, !DIExpression(), !37)
    #dbg_value(i32 0, !25, !DIExpression(), !38)
  %cmp39 = icmp sgt i32 %steps, 0, !dbg !39
  br i1 %cmp39, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !40

for.body.lr.ph:                                   ; preds = %entry
  %add.ptr = getelementptr inbounds nuw i8, ptr %u, i64 8
  %cmp333 = icmp sgt i64 %n, 2
  %sub = add nsw i64 %n, -2
  br label %for.body, !dbg !40

for.cond.cleanup:                                 ; preds = %for.cond.cleanup13, %entry
  ret void, !dbg !41

for.body:                                         ; preds = %for.body.lr.ph, %for.cond.cleanup13
  %t.040 = phi i32 [ 0, %for.body.lr.ph ], [ %inc20, %for.cond.cleanup13 ]
    #dbg_value(i32 %t.040, !25, !DIExpression(), !38)
    #dbg_value(ptr %add.ptr, !27, !DIExpression(), !42)
    #dbg_value(ptr %v, !32, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !42)
    #dbg_value(i64 2, !33, !DIExpression(), !43)
  br i1 %cmp333, label %for.body5.preheader, label %for.cond.cleanup13, !dbg !44

for.body5.preheader:                              ; preds = %for.body
  %.pre = load double, ptr %add.ptr, align 8, !dbg !45, !tbaa !47
  br label %for.body5, !dbg !49

for.body5:                                        ; preds = %for.body5.preheader, %for.body5
  %0 = phi double [ %2, %for.body5 ], [ %.pre, %for.body5.preheader ], !dbg !45
  %i.036 = phi i64 [ %inc, %for.body5 ], [ 2, %for.body5.preheader ]
  %v.pn35 = phi ptr [ %to.0, %for.body5 ], [ %v, %for.body5.preheader ]
  %from.034 = phi ptr [ %arrayidx6, %for.body5 ], [ %add.ptr, %for.body5.preheader ]
    #dbg_value(i64 %i.036, !33, !DIExpression(), !43)
    #dbg_value(ptr %v.pn35, !32, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !42)
    #dbg_value(ptr %from.034, !27, !DIExpression(), !42)
  %to.0 = getelementptr inbounds nuw i8, ptr %v.pn35, i64 8, !dbg !42
    #dbg_value(ptr %to.0, !32, !DIExpression(), !42)
  %arrayidx = getelementptr inbounds i8, ptr %from.034, i64 -8, !dbg !50
  %1 = load double, ptr %arrayidx, align 8, !dbg !50, !tbaa !47
  %arrayidx6 = getelementptr inbounds nuw i8, ptr %from.034, i64 8, !dbg !51
  %2 = load double, ptr %arrayidx6, align 8, !dbg !51, !tbaa !47
  %add = fadd double %1, %2, !dbg !52
  %mul8 = fmul double %0, 5.000000e-01, !dbg !53
  %3 = tail call double @llvm.fmuladd.f64(double %add, double 2.500000e-01, double %mul8), !dbg !54
    #dbg_value(ptr %to.0, !32, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !42)
  store double %3, ptr %to.0, align 8, !dbg !55, !tbaa !47
  %inc = add nuw nsw i64 %i.036, 1, !dbg !56
    #dbg_value(i64 %inc, !33, !DIExpression(), !43)
    #dbg_value(ptr %arrayidx6, !27, !DIExpression(), !42)
  %exitcond.not = icmp eq i64 %inc, %n, !dbg !57
  br i1 %exitcond.not, label %for.body14, label %for.body5, !dbg !58, !llvm.loop !59

for.cond.cleanup13:                               ; preds = %for.body14, %for.body
  %inc20 = add nuw nsw i32 %t.040, 1, !dbg !63
    #dbg_value(i32 %inc20, !25, !DIExpression(), !38)
  %exitcond41.not = icmp eq i32 %inc20, %steps, !dbg !64
  br i1 %exitcond41.not, label %for.cond.cleanup, label %for.body, !dbg !65, !llvm.loop !66

for.body14:                                       ; preds = %for.body5, %for.body14
  %i10.038 = phi i64 [ %dec, %for.body14 ], [ %sub, %for.body5 ]
    #dbg_value(i64 %i10.038, !35, !DIExpression(), !69)
  %arrayidx15 = getelementptr inbounds nuw double, ptr %v, i64 %i10.038, !dbg !70
  %4 = load double, ptr %arrayidx15, align 8, !dbg !72, !tbaa !47
  %arrayidx16 = getelementptr inbounds nuw double, ptr %u, i64 %i10.038, !dbg !73
  store double %4, ptr %arrayidx16, align 8, !dbg !74, !tbaa !47
  %dec = add nsw i64 %i10.038, -1, !dbg !75
    #dbg_value(i64 %dec, !35, !DIExpression(), !69)
  %cmp12 = icmp samesign ugt i64 %i10.038, 1, !dbg !76
  br i1 %cmp12, label %for.body14, label %for.cond.cleanup13, !dbg !77, !llvm.loop !78
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "jacobi_line.c", directory: ".", checksumkind: CSK_MD5, checksum: "cd5db8e75f002a15a691923e8b70ca4e")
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
!12 = distinct !DISubprogram(name: "jacobi_line", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !20, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !17, !17}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!17 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !18)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21, !22, !23, !24, !25, !27, !32, !33, !35}
!21 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!22 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !16)
!23 = !DILocalVariable(name: "u", arg: 3, scope: !12, file: !1, line: 4, type: !17)
!24 = !DILocalVariable(name: "v", arg: 4, scope: !12, file: !1, line: 4, type: !17)
!25 = !DILocalVariable(name: "t", scope: !26, file: !1, line: 5, type: !15)
!26 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!27 = !DILocalVariable(name: "from", scope: !28, file: !1, line: 6, type: !30)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 35)
!29 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 3)
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64)
!31 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!32 = !DILocalVariable(name: "to", scope: !28, file: !1, line: 7, type: !18)
!33 = !DILocalVariable(name: "i", scope: !34, file: !1, line: 8, type: !16)
!34 = distinct !DILexicalBlock(scope: !28, file: !1, line: 8, column: 5)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 10, type: !16)
!36 = distinct !DILexicalBlock(scope: !28, file: !1, line: 10, column: 5)
!37 = !DILocation(line: 0, scope: !12)
!38 = !DILocation(line: 0, scope: !26)
!39 = !DILocation(line: 5, column: 21, scope: !29, atomGroup: 27, atomRank: 1)
!40 = !DILocation(line: 5, column: 3, scope: !26, atomGroup: 28, atomRank: 1)
!41 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 22, atomRank: 1)
!42 = !DILocation(line: 0, scope: !28)
!43 = !DILocation(line: 0, scope: !34)
!44 = !DILocation(line: 8, column: 5, scope: !34, atomGroup: 24, atomRank: 1)
!45 = !DILocation(line: 9, column: 51, scope: !46)
!46 = distinct !DILexicalBlock(scope: !34, file: !1, line: 8, column: 5)
!47 = !{!48, !48, i64 0}
!48 = !{!"double", !10, i64 0}
!49 = !DILocation(line: 8, column: 5, scope: !34)
!50 = !DILocation(line: 9, column: 23, scope: !46)
!51 = !DILocation(line: 9, column: 34, scope: !46)
!52 = !DILocation(line: 9, column: 32, scope: !46)
!53 = !DILocation(line: 9, column: 49, scope: !46)
!54 = !DILocation(line: 9, column: 43, scope: !46, atomGroup: 9, atomRank: 2)
!55 = !DILocation(line: 9, column: 13, scope: !46, atomGroup: 9, atomRank: 1)
!56 = !DILocation(line: 8, column: 30, scope: !46, atomGroup: 11, atomRank: 2)
!57 = !DILocation(line: 8, column: 24, scope: !46, atomGroup: 7, atomRank: 1)
!58 = !DILocation(line: 8, column: 5, scope: !34, atomGroup: 8, atomRank: 1)
!59 = distinct !{!59, !49, !60, !61, !62}
!60 = !DILocation(line: 9, column: 57, scope: !34)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !{!"llvm.loop.unroll.disable"}
!63 = !DILocation(line: 5, column: 31, scope: !29, atomGroup: 20, atomRank: 2)
!64 = !DILocation(line: 5, column: 21, scope: !29, atomGroup: 2, atomRank: 1)
!65 = !DILocation(line: 5, column: 3, scope: !26, atomGroup: 3, atomRank: 1)
!66 = distinct !{!66, !67, !68, !61, !62}
!67 = !DILocation(line: 5, column: 3, scope: !26)
!68 = !DILocation(line: 12, column: 3, scope: !26)
!69 = !DILocation(line: 0, scope: !36)
!70 = !DILocation(line: 11, column: 14, scope: !71)
!71 = distinct !DILexicalBlock(scope: !36, file: !1, line: 10, column: 5)
!72 = !DILocation(line: 11, column: 14, scope: !71, atomGroup: 17, atomRank: 2)
!73 = !DILocation(line: 11, column: 7, scope: !71)
!74 = !DILocation(line: 11, column: 12, scope: !71, atomGroup: 17, atomRank: 1)
!75 = !DILocation(line: 10, column: 34, scope: !71, atomGroup: 18, atomRank: 2)
!76 = !DILocation(line: 10, column: 28, scope: !71, atomGroup: 15, atomRank: 1)
!77 = !DILocation(line: 10, column: 5, scope: !36, atomGroup: 16, atomRank: 1)
!78 = distinct !{!78, !79, !80, !61, !62}
!79 = !DILocation(line: 10, column: 5, scope: !36)
!80 = !DILocation(line: 11, column: 17, scope: !36)
