; ModuleID = 'checkerboard.c'
source_filename = "checkerboard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @checkerboard(i32 noundef %n, ptr noalias noundef captures(none) %g) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !33)
    #dbg_value(ptr %g, !24, !DIExpression(), !33)
  %0 = zext i32 %n to i64
    #dbg_value(i32 0, !25, !DIExpression(), !34)
  %sub = add i32 %n, -1
  %cmp267 = icmp sgt i32 %n, 2
  %wide.trip.count76 = zext nneg i32 %sub to i64
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %cmp = phi i1 [ true, %entry ], [ false, %for.cond.cleanup3 ]
  %colour.069 = phi i32 [ 0, %entry ], [ 1, %for.cond.cleanup3 ]
    #dbg_value(i32 %colour.069, !25, !DIExpression(), !34)
    #dbg_value(i32 1, !27, !DIExpression(), !36)
  br i1 %cmp267, label %for.cond5.preheader, label %for.cond.cleanup3, !dbg !37

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3
  ret void, !dbg !38

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvars.iv72 = phi i64 [ %indvars.iv.next73, %for.cond.cleanup8 ], [ 1, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv72, !27, !DIExpression(), !36)
    #dbg_value(i32 1, !30, !DIExpression(), !39)
  %1 = add nsw i64 %indvars.iv72, -1
  %2 = mul nuw nsw i64 %1, %0
  %arrayidx = getelementptr inbounds double, ptr %g, i64 %2
  %indvars.iv.next73 = add nuw nsw i64 %indvars.iv72, 1, !dbg !40
  %3 = mul nuw nsw i64 %indvars.iv.next73, %0
  %arrayidx16 = getelementptr inbounds nuw double, ptr %g, i64 %3
  %4 = mul nuw nsw i64 %indvars.iv72, %0
  %arrayidx21 = getelementptr inbounds nuw double, ptr %g, i64 %4
  br label %for.body9, !dbg !41

for.cond.cleanup3:                                ; preds = %for.cond.cleanup8, %for.cond1.preheader
    #dbg_value(i32 %colour.069, !25, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !34)
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !dbg !42, !llvm.loop !43

for.cond.cleanup8:                                ; preds = %for.inc
    #dbg_value(i64 %indvars.iv.next73, !27, !DIExpression(), !36)
  %exitcond77.not = icmp eq i64 %indvars.iv.next73, %wide.trip.count76, !dbg !48
  br i1 %exitcond77.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !49, !llvm.loop !50

for.body9:                                        ; preds = %for.cond5.preheader, %for.inc
  %indvars.iv = phi i64 [ 1, %for.cond5.preheader ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !30, !DIExpression(), !39)
  %5 = add nuw nsw i64 %indvars.iv, %indvars.iv72, !dbg !53
  %6 = trunc nuw nsw i64 %5 to i32, !dbg !56
  %rem = and i32 %6, 1, !dbg !56
  %cmp10 = icmp eq i32 %rem, %colour.069, !dbg !57
  br i1 %cmp10, label %if.then, label %for.inc, !dbg !58

if.then:                                          ; preds = %for.body9
  %arrayidx13 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !59
  %7 = load double, ptr %arrayidx13, align 8, !dbg !59, !tbaa !60
  %arrayidx18 = getelementptr inbounds nuw double, ptr %arrayidx16, i64 %indvars.iv, !dbg !62
  %8 = load double, ptr %arrayidx18, align 8, !dbg !62, !tbaa !60
  %add19 = fadd double %7, %8, !dbg !63
  %9 = getelementptr double, ptr %arrayidx21, i64 %indvars.iv, !dbg !64
  %arrayidx24 = getelementptr i8, ptr %9, i64 -8, !dbg !64
  %10 = load double, ptr %arrayidx24, align 8, !dbg !64, !tbaa !60
  %add25 = fadd double %add19, %10, !dbg !65
  %arrayidx30 = getelementptr inbounds nuw i8, ptr %9, i64 8, !dbg !66
  %11 = load double, ptr %arrayidx30, align 8, !dbg !66, !tbaa !60
  %add31 = fadd double %add25, %11, !dbg !67
  %mul = fmul double %add31, 2.500000e-01, !dbg !68
  store double %mul, ptr %9, align 8, !dbg !69, !tbaa !60
  br label %for.inc, !dbg !70

for.inc:                                          ; preds = %for.body9, %if.then
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !71
    #dbg_value(i64 %indvars.iv.next, !30, !DIExpression(), !39)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count76, !dbg !72
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !dbg !73, !llvm.loop !74
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "checkerboard.c", directory: ".", checksumkind: CSK_MD5, checksum: "27950912a9e1c4c5afd03b05c7a6a576")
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
!12 = distinct !DISubprogram(name: "checkerboard", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !27, !30}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "g", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "colour", scope: !26, file: !1, line: 4, type: !15)
!26 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!27 = !DILocalVariable(name: "y", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 5)
!29 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!30 = !DILocalVariable(name: "x", scope: !31, file: !1, line: 6, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 7)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 5)
!33 = !DILocation(line: 0, scope: !12)
!34 = !DILocation(line: 0, scope: !26)
!35 = !DILocation(line: 4, column: 3, scope: !26, atomGroup: 24, atomRank: 1)
!36 = !DILocation(line: 0, scope: !28)
!37 = !DILocation(line: 5, column: 5, scope: !28, atomGroup: 22, atomRank: 1)
!38 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!39 = !DILocation(line: 0, scope: !31)
!40 = !DILocation(line: 5, column: 33, scope: !32, atomGroup: 14, atomRank: 2)
!41 = !DILocation(line: 6, column: 7, scope: !31, atomGroup: 20, atomRank: 1)
!42 = !DILocation(line: 4, column: 3, scope: !26, atomGroup: 3, atomRank: 1)
!43 = distinct !{!43, !44, !45, !46, !47}
!44 = !DILocation(line: 4, column: 3, scope: !26)
!45 = !DILocation(line: 8, column: 79, scope: !26)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
!48 = !DILocation(line: 5, column: 23, scope: !32, atomGroup: 5, atomRank: 1)
!49 = !DILocation(line: 5, column: 5, scope: !28, atomGroup: 6, atomRank: 1)
!50 = distinct !{!50, !51, !52, !46, !47}
!51 = !DILocation(line: 5, column: 5, scope: !28)
!52 = !DILocation(line: 8, column: 79, scope: !28)
!53 = !DILocation(line: 7, column: 16, scope: !54)
!54 = distinct !DILexicalBlock(scope: !55, file: !1, line: 7, column: 13)
!55 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 7)
!56 = !DILocation(line: 7, column: 21, scope: !54)
!57 = !DILocation(line: 7, column: 25, scope: !54, atomGroup: 10, atomRank: 2)
!58 = !DILocation(line: 7, column: 25, scope: !54, atomGroup: 10, atomRank: 1)
!59 = !DILocation(line: 8, column: 22, scope: !54)
!60 = !{!61, !61, i64 0}
!61 = !{!"double", !10, i64 0}
!62 = !DILocation(line: 8, column: 36, scope: !54)
!63 = !DILocation(line: 8, column: 34, scope: !54)
!64 = !DILocation(line: 8, column: 50, scope: !54)
!65 = !DILocation(line: 8, column: 48, scope: !54)
!66 = !DILocation(line: 8, column: 64, scope: !54)
!67 = !DILocation(line: 8, column: 62, scope: !54)
!68 = !DILocation(line: 8, column: 77, scope: !54, atomGroup: 11, atomRank: 2)
!69 = !DILocation(line: 8, column: 19, scope: !54, atomGroup: 11, atomRank: 1)
!70 = !DILocation(line: 8, column: 11, scope: !54)
!71 = !DILocation(line: 6, column: 35, scope: !55, atomGroup: 12, atomRank: 2)
!72 = !DILocation(line: 6, column: 25, scope: !55, atomGroup: 8, atomRank: 1)
!73 = !DILocation(line: 6, column: 7, scope: !31, atomGroup: 9, atomRank: 1)
!74 = distinct !{!74, !75, !76, !46, !47}
!75 = !DILocation(line: 6, column: 7, scope: !31)
!76 = !DILocation(line: 8, column: 79, scope: !31)
