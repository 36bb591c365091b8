; ModuleID = 'tensor_contract.c'
source_filename = "tensor_contract.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @tensor_contract(i32 noundef %n, i32 noundef %m, i32 noundef %p, i32 noundef %q, ptr noalias noundef readonly captures(none) %A, ptr noalias noundef readonly captures(none) %B, ptr noalias noundef captures(none) %C) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !27, !DIExpression(), !45)
    #dbg_value(i32 %m, !28, !DIExpression(), !45)
    #dbg_value(i32 %p, !29, !DIExpression(), !45)
    #dbg_value(i32 %q, !30, !DIExpression(), !45)
    #dbg_value(ptr %A, !31, !DIExpression(), !45)
    #dbg_value(ptr %B, !32, !DIExpression(), !45)
    #dbg_value(ptr %C, !33, !DIExpression(), !45)
  %0 = zext i32 %q to i64
  %1 = zext i32 %m to i64
    #dbg_value(i32 0, !34, !DIExpression(), !46)
  %cmp65 = icmp sgt i32 %n, 0, !dbg !47
  br i1 %cmp65, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !48

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %2 = zext i32 %p to i64
  %cmp263 = icmp sgt i32 %m, 0
  %cmp660 = icmp sgt i32 %p, 0
  %cmp1056 = icmp sgt i32 %q, 0
  %3 = mul nuw i64 %0, %2
  %4 = mul nuw i64 %2, %1
  %wide.trip.count81 = zext nneg i32 %n to i64, !dbg !49
  br label %for.cond1.preheader, !dbg !48

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv78 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next79, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv78, !34, !DIExpression(), !46)
    #dbg_value(i32 0, !36, !DIExpression(), !50)
  br i1 %cmp263, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !51

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %5 = mul nsw i64 %3, %indvars.iv78
  %arrayidx = getelementptr inbounds double, ptr %A, i64 %5
  %6 = mul nuw nsw i64 %indvars.iv78, %1
  %arrayidx24 = getelementptr inbounds nuw double, ptr %C, i64 %6
  br label %for.cond5.preheader, !dbg !51

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !52

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv73 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next74, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv73, !36, !DIExpression(), !50)
    #dbg_value(i32 0, !39, !DIExpression(), !53)
  br i1 %cmp660, label %for.cond9.preheader.lr.ph, label %for.cond.cleanup7, !dbg !54

for.cond9.preheader.lr.ph:                        ; preds = %for.cond5.preheader
  %invariant.gep62 = getelementptr double, ptr %B, i64 %indvars.iv73, !dbg !54
  %arrayidx26 = getelementptr inbounds nuw double, ptr %arrayidx24, i64 %indvars.iv73
  br label %for.cond9.preheader, !dbg !54

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next79 = add nuw nsw i64 %indvars.iv78, 1, !dbg !55
    #dbg_value(i64 %indvars.iv.next79, !34, !DIExpression(), !46)
  %exitcond82.not = icmp eq i64 %indvars.iv.next79, %wide.trip.count81, !dbg !49
  br i1 %exitcond82.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !56, !llvm.loop !57

for.cond9.preheader:                              ; preds = %for.cond9.preheader.lr.ph, %for.cond.cleanup11
  %indvars.iv68 = phi i64 [ 0, %for.cond9.preheader.lr.ph ], [ %indvars.iv.next69, %for.cond.cleanup11 ]
    #dbg_value(i64 %indvars.iv68, !39, !DIExpression(), !53)
    #dbg_value(i32 0, !42, !DIExpression(), !62)
  br i1 %cmp1056, label %for.body12.lr.ph, label %for.cond.cleanup11, !dbg !63

for.body12.lr.ph:                                 ; preds = %for.cond9.preheader
  %7 = mul nuw nsw i64 %indvars.iv68, %0
  %arrayidx14 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %7
  %8 = mul nuw nsw i64 %indvars.iv68, %1
  %gep = getelementptr double, ptr %invariant.gep62, i64 %8, !dbg !63
  %arrayidx26.promoted = load double, ptr %arrayidx26, align 8, !tbaa !64
  br label %for.body12, !dbg !63

for.cond.cleanup7:                                ; preds = %for.cond.cleanup11, %for.cond5.preheader
  %indvars.iv.next74 = add nuw nsw i64 %indvars.iv73, 1, !dbg !66
    #dbg_value(i64 %indvars.iv.next74, !36, !DIExpression(), !50)
  %exitcond77.not = icmp eq i64 %indvars.iv.next74, %1, !dbg !67
  br i1 %exitcond77.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !68, !llvm.loop !69

for.cond9.for.cond.cleanup11_crit_edge:           ; preds = %for.body12
  store double %13, ptr %arrayidx26, align 8, !dbg !72, !tbaa !64
  br label %for.cond.cleanup11, !dbg !74

for.cond.cleanup11:                               ; preds = %for.cond9.for.cond.cleanup11_crit_edge, %for.cond9.preheader
  %indvars.iv.next69 = add nuw nsw i64 %indvars.iv68, 1, !dbg !75
    #dbg_value(i64 %indvars.iv.next69, !39, !DIExpression(), !53)
  %exitcond72.not = icmp eq i64 %indvars.iv.next69, %2, !dbg !76
  br i1 %exitcond72.not, label %for.cond.cleanup7, label %for.cond9.preheader, !dbg !77, !llvm.loop !78

for.body12:                                       ; preds = %for.body12.lr.ph, %for.body12
  %indvars.iv = phi i64 [ 0, %for.body12.lr.ph ], [ %indvars.iv.next, %for.body12 ], !dbg !81
  %9 = phi double [ %arrayidx26.promoted, %for.body12.lr.ph ], [ %13, %for.body12 ], !dbg !81
    #dbg_value(i64 %indvars.iv, !42, !DIExpression(), !62)
  %arrayidx16 = getelementptr inbounds nuw double, ptr %arrayidx14, i64 %indvars.iv, !dbg !81
  %10 = load double, ptr %arrayidx16, align 8, !dbg !81, !tbaa !64
  %11 = mul nuw nsw i64 %4, %indvars.iv, !dbg !82
  %gep59 = getelementptr double, ptr %gep, i64 %11, !dbg !82
  %12 = load double, ptr %gep59, align 8, !dbg !82, !tbaa !64
  %13 = tail call double @llvm.fmuladd.f64(double %10, double %12, double %9), !dbg !83
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !84
    #dbg_value(i64 %indvars.iv.next, !42, !DIExpression(), !62)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !85
  br i1 %exitcond.not, label %for.cond9.for.cond.cleanup11_crit_edge, label %for.body12, !dbg !74, !llvm.loop !86
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "tensor_contract.c", directory: ".", checksumkind: CSK_MD5, checksum: "5e8c9c97ad0c6e9b8e76f9db51aa5be5")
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
!12 = distinct !DISubprogram(name: "tensor_contract", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !26, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !15, !16, !16, !22}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21, !21}
!21 = !DISubrange(count: -1)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !25)
!25 = !{!21}
!26 = !{!27, !28, !29, !30, !31, !32, !33, !34, !36, !39, !42}
!27 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!28 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!29 = !DILocalVariable(name: "p", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!30 = !DILocalVariable(name: "q", arg: 4, scope: !12, file: !1, line: 4, type: !15)
!31 = !DILocalVariable(name: "A", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!32 = !DILocalVariable(name: "B", arg: 6, scope: !12, file: !1, line: 4, type: !16)
!33 = !DILocalVariable(name: "C", arg: 7, scope: !12, file: !1, line: 4, type: !22)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 5, type: !15)
!35 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 6, type: !15)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 5)
!38 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 3)
!39 = !DILocalVariable(name: "k", scope: !40, file: !1, line: 7, type: !15)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 7, column: 7)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 6, column: 5)
!42 = !DILocalVariable(name: "l", scope: !43, file: !1, line: 8, type: !15)
!43 = distinct !DILexicalBlock(scope: !44, file: !1, line: 8, column: 9)
!44 = distinct !DILexicalBlock(scope: !40, file: !1, line: 7, column: 7)
!45 = !DILocation(line: 0, scope: !12)
!46 = !DILocation(line: 0, scope: !35)
!47 = !DILocation(line: 5, column: 21, scope: !38, atomGroup: 29, atomRank: 1)
!48 = !DILocation(line: 5, column: 3, scope: !35, atomGroup: 30, atomRank: 1)
!49 = !DILocation(line: 5, column: 21, scope: !38, atomGroup: 2, atomRank: 1)
!50 = !DILocation(line: 0, scope: !37)
!51 = !DILocation(line: 6, column: 5, scope: !37, atomGroup: 28, atomRank: 1)
!52 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 22, atomRank: 1)
!53 = !DILocation(line: 0, scope: !40)
!54 = !DILocation(line: 7, column: 7, scope: !40, atomGroup: 26, atomRank: 1)
!55 = !DILocation(line: 5, column: 27, scope: !38, atomGroup: 20, atomRank: 2)
!56 = !DILocation(line: 5, column: 3, scope: !35, atomGroup: 3, atomRank: 1)
!57 = distinct !{!57, !58, !59, !60, !61}
!58 = !DILocation(line: 5, column: 3, scope: !35)
!59 = !DILocation(line: 9, column: 44, scope: !35)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !{!"llvm.loop.unroll.disable"}
!62 = !DILocation(line: 0, scope: !43)
!63 = !DILocation(line: 8, column: 9, scope: !43, atomGroup: 24, atomRank: 1)
!64 = !{!65, !65, i64 0}
!65 = !{!"double", !10, i64 0}
!66 = !DILocation(line: 6, column: 29, scope: !41, atomGroup: 18, atomRank: 2)
!67 = !DILocation(line: 6, column: 23, scope: !41, atomGroup: 5, atomRank: 1)
!68 = !DILocation(line: 6, column: 5, scope: !37, atomGroup: 6, atomRank: 1)
!69 = distinct !{!69, !70, !71, !60, !61}
!70 = !DILocation(line: 6, column: 5, scope: !37)
!71 = !DILocation(line: 9, column: 44, scope: !37)
!72 = !DILocation(line: 9, column: 19, scope: !73, atomGroup: 13, atomRank: 1)
!73 = distinct !DILexicalBlock(scope: !43, file: !1, line: 8, column: 9)
!74 = !DILocation(line: 8, column: 9, scope: !43, atomGroup: 12, atomRank: 1)
!75 = !DILocation(line: 7, column: 31, scope: !44, atomGroup: 16, atomRank: 2)
!76 = !DILocation(line: 7, column: 25, scope: !44, atomGroup: 8, atomRank: 1)
!77 = !DILocation(line: 7, column: 7, scope: !40, atomGroup: 9, atomRank: 1)
!78 = distinct !{!78, !79, !80, !60, !61}
!79 = !DILocation(line: 7, column: 7, scope: !40)
!80 = !DILocation(line: 9, column: 44, scope: !40)
!81 = !DILocation(line: 9, column: 22, scope: !73)
!82 = !DILocation(line: 9, column: 35, scope: !73)
!83 = !DILocation(line: 9, column: 19, scope: !73, atomGroup: 13, atomRank: 2)
!84 = !DILocation(line: 8, column: 33, scope: !73, atomGroup: 14, atomRank: 2)
!85 = !DILocation(line: 8, column: 27, scope: !73, atomGroup: 11, atomRank: 1)
!86 = distinct !{!86, !87, !88, !60, !61}
!87 = !DILocation(line: 8, column: 9, scope: !43)
!88 = !DILocation(line: 9, column: 44, scope: !43)
