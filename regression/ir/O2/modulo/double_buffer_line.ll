; ModuleID = 'double_buffer_line.c'
source_filename = "double_buffer_line.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @double_buffer_line(i32 noundef %steps, i32 noundef %n, ptr noalias noundef captures(none) %U) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !23, !DIExpression(), !31)
    #dbg_value(i32 %n, !24, !DIExpression(), !31)
    #dbg_value(ptr %U, !25, !DIExpression(), !31)
    #dbg_value(i32 0, !26, !DIExpression(), !32)
  %cmp45 = icmp sgt i32 %steps, 0, !dbg !33
  br i1 %cmp45, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !34

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp243 = icmp sgt i32 %n, 2
  %0 = zext i32 %n to i64
  %wide.trip.count = zext nneg i32 %sub to i64
  br label %for.cond1.preheader, !dbg !34

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %t.046 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc27, %for.cond.cleanup3 ]
    #dbg_value(i32 %t.046, !26, !DIExpression(), !32)
    #dbg_value(i32 1, !28, !DIExpression(), !35)
  br i1 %cmp243, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !36

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = trunc i32 %t.046 to i1
  %2 = select i1 %1, i64 %0, i64 0
  %arrayidx = getelementptr inbounds nuw double, ptr %U, i64 %2
  %3 = and i32 %t.046, 1
  %rem21 = xor i32 %3, 1
  %narrow = mul nuw nsw i32 %rem21, %n
  %4 = zext nneg i32 %narrow to i64
  %arrayidx23 = getelementptr inbounds nuw double, ptr %U, i64 %4
  br label %for.body4, !dbg !36

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !37

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc27 = add nuw nsw i32 %t.046, 1, !dbg !38
    #dbg_value(i32 %inc27, !26, !DIExpression(), !32)
  %exitcond48.not = icmp eq i32 %inc27, %steps, !dbg !39
  br i1 %exitcond48.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !40, !llvm.loop !41

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 1, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !35)
  %5 = getelementptr double, ptr %arrayidx, i64 %indvars.iv, !dbg !46
  %arrayidx7 = getelementptr i8, ptr %5, i64 -8, !dbg !46
  %6 = load double, ptr %arrayidx7, align 8, !dbg !46, !tbaa !48
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !50
  %arrayidx12 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv.next, !dbg !51
  %7 = load double, ptr %arrayidx12, align 8, !dbg !51, !tbaa !48
  %add13 = fadd double %6, %7, !dbg !52
  %8 = load double, ptr %5, align 8, !dbg !53, !tbaa !48
  %mul19 = fmul double %8, 5.000000e-01, !dbg !54
  %9 = tail call double @llvm.fmuladd.f64(double %add13, double 2.500000e-01, double %mul19), !dbg !55
  %arrayidx25 = getelementptr inbounds nuw double, ptr %arrayidx23, i64 %indvars.iv, !dbg !56
  store double %9, ptr %arrayidx25, align 8, !dbg !57, !tbaa !48
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !35)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !58
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !59, !llvm.loop !60
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "double_buffer_line.c", directory: ".", checksumkind: CSK_MD5, checksum: "ee1e3b71c5d8ea74c79cfd4a251c4b21")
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
!12 = distinct !DISubprogram(name: "double_buffer_line", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !28}
!23 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "U", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "t", scope: !27, file: !1, line: 5, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 6, type: !15)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!30 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 0, scope: !12)
!32 = !DILocation(line: 0, scope: !27)
!33 = !DILocation(line: 5, column: 21, scope: !30, atomGroup: 15, atomRank: 1)
!34 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 16, atomRank: 1)
!35 = !DILocation(line: 0, scope: !29)
!36 = !DILocation(line: 6, column: 5, scope: !29, atomGroup: 14, atomRank: 1)
!37 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!38 = !DILocation(line: 5, column: 31, scope: !30, atomGroup: 10, atomRank: 2)
!39 = !DILocation(line: 5, column: 21, scope: !30, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!41 = distinct !{!41, !42, !43, !44, !45}
!42 = !DILocation(line: 5, column: 3, scope: !27)
!43 = !DILocation(line: 7, column: 88, scope: !27)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !{!"llvm.loop.unroll.disable"}
!46 = !DILocation(line: 7, column: 35, scope: !47)
!47 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 5)
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !10, i64 0}
!50 = !DILocation(line: 7, column: 64, scope: !47)
!51 = !DILocation(line: 7, column: 53, scope: !47)
!52 = !DILocation(line: 7, column: 51, scope: !47)
!53 = !DILocation(line: 7, column: 78, scope: !47)
!54 = !DILocation(line: 7, column: 76, scope: !47)
!55 = !DILocation(line: 7, column: 70, scope: !47, atomGroup: 7, atomRank: 2)
!56 = !DILocation(line: 7, column: 7, scope: !47)
!57 = !DILocation(line: 7, column: 25, scope: !47, atomGroup: 7, atomRank: 1)
!58 = !DILocation(line: 6, column: 23, scope: !47, atomGroup: 5, atomRank: 1)
!59 = !DILocation(line: 6, column: 5, scope: !29, atomGroup: 6, atomRank: 1)
!60 = distinct !{!60, !61, !62, !44, !45}
!61 = !DILocation(line: 6, column: 5, scope: !29)
!62 = !DILocation(line: 7, column: 88, scope: !29)
