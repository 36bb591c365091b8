; ModuleID = 'red_black_stride.c'
source_filename = "red_black_stride.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @red_black_stride(i32 noundef %sweeps, i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %U) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %sweeps, !23, !DIExpression(), !35)
    #dbg_value(i32 %n, !24, !DIExpression(), !35)
    #dbg_value(i32 %m, !25, !DIExpression(), !35)
    #dbg_value(ptr %U, !26, !DIExpression(), !35)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !27, !DIExpression(), !36)
  %cmp67 = icmp sgt i32 %sweeps, 0, !dbg !37
  br i1 %cmp67, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !38

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp265 = icmp sgt i32 %n, 2
  %sub7 = add nsw i32 %m, -1
  %1 = sext i32 %sub7 to i64, !dbg !38
  %wide.trip.count81 = zext nneg i32 %sweeps to i64, !dbg !39
  %wide.trip.count = zext nneg i32 %sub to i64
  br label %for.cond1.preheader, !dbg !38

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv79 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next80, %for.cond.cleanup3 ]
  %indvars.iv = phi i1 [ true, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv79, !27, !DIExpression(), !36)
    #dbg_value(i32 1, !29, !DIExpression(), !40)
  br i1 %cmp265, label %for.body4, label %for.cond.cleanup3, !dbg !41

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !42

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9, %for.cond1.preheader
  %indvars.iv.next80 = add nuw nsw i64 %indvars.iv79, 1, !dbg !43
    #dbg_value(i64 %indvars.iv.next80, !27, !DIExpression(), !36)
  %indvars.iv.next = xor i1 %indvars.iv, true, !dbg !44
  %exitcond82.not = icmp eq i64 %indvars.iv.next80, %wide.trip.count81, !dbg !39
  br i1 %exitcond82.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !44, !llvm.loop !45

for.body4:                                        ; preds = %for.cond1.preheader, %for.cond.cleanup9
  %indvars.iv74 = phi i64 [ %indvars.iv.next75.pre-phi, %for.cond.cleanup9 ], [ 1, %for.cond1.preheader ]
  %indvars.iv69 = phi i1 [ %indvars.iv.next70, %for.cond.cleanup9 ], [ %indvars.iv, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv74, !29, !DIExpression(), !40)
  %2 = add nuw nsw i64 %indvars.iv74, %indvars.iv79, !dbg !50
  %3 = trunc nuw nsw i64 %2 to i32, !dbg !51
  %rem = and i32 %3, 1, !dbg !51
  %add5 = add nuw nsw i32 %rem, 1, !dbg !52
    #dbg_value(i32 %add5, !32, !DIExpression(), !53)
  %cmp863 = icmp slt i32 %add5, %sub7, !dbg !54
  br i1 %cmp863, label %for.body10.lr.ph, label %for.body4.for.cond.cleanup9_crit_edge, !dbg !56

for.body4.for.cond.cleanup9_crit_edge:            ; preds = %for.body4
  %.pre = add nuw nsw i64 %indvars.iv74, 1, !dbg !57
  br label %for.cond.cleanup9, !dbg !56

for.body10.lr.ph:                                 ; preds = %for.body4
  %4 = select i1 %indvars.iv69, i64 2, i64 1, !dbg !50
  %5 = add nsw i64 %indvars.iv74, -1
  %6 = mul nuw nsw i64 %5, %0
  %arrayidx = getelementptr inbounds double, ptr %U, i64 %6
  %7 = add nuw nsw i64 %indvars.iv74, 1
  %8 = mul nuw nsw i64 %7, %0
  %arrayidx16 = getelementptr inbounds nuw double, ptr %U, i64 %8
  %9 = mul nuw nsw i64 %indvars.iv74, %0
  %arrayidx21 = getelementptr inbounds nuw double, ptr %U, i64 %9
  br label %for.body10, !dbg !56

for.cond.cleanup9:                                ; preds = %for.body10, %for.body4.for.cond.cleanup9_crit_edge
  %indvars.iv.next75.pre-phi = phi i64 [ %.pre, %for.body4.for.cond.cleanup9_crit_edge ], [ %7, %for.body10 ], !dbg !57
    #dbg_value(i64 %indvars.iv.next75.pre-phi, !29, !DIExpression(), !40)
  %indvars.iv.next70 = xor i1 %indvars.iv69, true, !dbg !58
  %exitcond.not = icmp eq i64 %indvars.iv.next75.pre-phi, %wide.trip.count, !dbg !59
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !58, !llvm.loop !60

for.body10:                                       ; preds = %for.body10.lr.ph, %for.body10
  %indvars.iv71 = phi i64 [ %4, %for.body10.lr.ph ], [ %indvars.iv.next72, %for.body10 ]
    #dbg_value(i64 %indvars.iv71, !32, !DIExpression(), !53)
  %arrayidx13 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv71, !dbg !63
  %10 = load double, ptr %arrayidx13, align 8, !dbg !63, !tbaa !64
  %arrayidx18 = getelementptr inbounds nuw double, ptr %arrayidx16, i64 %indvars.iv71, !dbg !66
  %11 = load double, ptr %arrayidx18, align 8, !dbg !66, !tbaa !64
  %add19 = fadd double %10, %11, !dbg !67
  %12 = getelementptr double, ptr %arrayidx21, i64 %indvars.iv71, !dbg !68
  %arrayidx24 = getelementptr i8, ptr %12, i64 -8, !dbg !68
  %13 = load double, ptr %arrayidx24, align 8, !dbg !68, !tbaa !64
  %add25 = fadd double %add19, %13, !dbg !69
  %arrayidx30 = getelementptr inbounds nuw i8, ptr %12, i64 8, !dbg !70
  %14 = load double, ptr %arrayidx30, align 8, !dbg !70, !tbaa !64
  %add31 = fadd double %add25, %14, !dbg !71
  %mul = fmul double %add31, 2.500000e-01, !dbg !72
  store double %mul, ptr %12, align 8, !dbg !73, !tbaa !64
  %indvars.iv.next72 = add nuw nsw i64 %indvars.iv71, 2, !dbg !74
    #dbg_value(i64 %indvars.iv.next72, !32, !DIExpression(), !53)
  %cmp8 = icmp slt i64 %indvars.iv.next72, %1, !dbg !75
  br i1 %cmp8, label %for.body10, label %for.cond.cleanup9, !dbg !76, !llvm.loop !77
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "red_black_stride.c", directory: ".", checksumkind: CSK_MD5, checksum: "2806abb97d757c8179bb0a2cbcccdcc8")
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
!12 = distinct !DISubprogram(name: "red_black_stride", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !29, !32}
!23 = !DILocalVariable(name: "sweeps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "U", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "s", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "j", scope: !33, file: !1, line: 7, type: !15)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 7)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!35 = !DILocation(line: 0, scope: !12)
!36 = !DILocation(line: 0, scope: !28)
!37 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 22, atomRank: 1)
!38 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 23, atomRank: 1)
!39 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 0, scope: !30)
!41 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 21, atomRank: 1)
!42 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 17, atomRank: 1)
!43 = !DILocation(line: 5, column: 32, scope: !31, atomGroup: 15, atomRank: 2)
!44 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!45 = distinct !{!45, !46, !47, !48, !49}
!46 = !DILocation(line: 5, column: 3, scope: !28)
!47 = !DILocation(line: 8, column: 80, scope: !28)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !{!"llvm.loop.unroll.disable"}
!50 = !DILocation(line: 7, column: 27, scope: !33)
!51 = !DILocation(line: 7, column: 32, scope: !33)
!52 = !DILocation(line: 7, column: 22, scope: !33, atomGroup: 7, atomRank: 2)
!53 = !DILocation(line: 0, scope: !33)
!54 = !DILocation(line: 7, column: 39, scope: !55, atomGroup: 18, atomRank: 1)
!55 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 7)
!56 = !DILocation(line: 7, column: 7, scope: !33, atomGroup: 19, atomRank: 1)
!57 = !DILocation(line: 6, column: 33, scope: !34, atomGroup: 13, atomRank: 2)
!58 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!59 = !DILocation(line: 6, column: 23, scope: !34, atomGroup: 5, atomRank: 1)
!60 = distinct !{!60, !61, !62, !48, !49}
!61 = !DILocation(line: 6, column: 5, scope: !30)
!62 = !DILocation(line: 8, column: 80, scope: !30)
!63 = !DILocation(line: 8, column: 27, scope: !55)
!64 = !{!65, !65, i64 0}
!65 = !{!"double", !10, i64 0}
!66 = !DILocation(line: 8, column: 41, scope: !55)
!67 = !DILocation(line: 8, column: 39, scope: !55)
!68 = !DILocation(line: 8, column: 55, scope: !55)
!69 = !DILocation(line: 8, column: 53, scope: !55)
!70 = !DILocation(line: 8, column: 69, scope: !55)
!71 = !DILocation(line: 8, column: 67, scope: !55)
!72 = !DILocation(line: 8, column: 24, scope: !55, atomGroup: 10, atomRank: 2)
!73 = !DILocation(line: 8, column: 17, scope: !55, atomGroup: 10, atomRank: 1)
!74 = !DILocation(line: 7, column: 50, scope: !55, atomGroup: 11, atomRank: 2)
!75 = !DILocation(line: 7, column: 39, scope: !55, atomGroup: 8, atomRank: 1)
!76 = !DILocation(line: 7, column: 7, scope: !33, atomGroup: 9, atomRank: 1)
!77 = distinct !{!77, !78, !79, !48, !49}
!78 = !DILocation(line: 7, column: 7, scope: !33)
!79 = !DILocation(line: 8, column: 80, scope: !33)
