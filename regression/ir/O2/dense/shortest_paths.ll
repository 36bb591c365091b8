; ModuleID = 'shortest_paths.c'
source_filename = "shortest_paths.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @shortest_paths(i32 noundef %n, ptr noalias noundef captures(none) %D) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !38)
    #dbg_value(ptr %D, !24, !DIExpression(), !38)
  %0 = zext i32 %n to i64
    #dbg_value(i32 0, !25, !DIExpression(), !39)
  %cmp60 = icmp sgt i32 %n, 0, !dbg !40
  br i1 %cmp60, label %for.body4.lr.ph, label %for.cond.cleanup, !dbg !41

for.body4.lr.ph:                                  ; preds = %entry, %for.cond.cleanup3
  %indvars.iv68 = phi i64 [ %indvars.iv.next69, %for.cond.cleanup3 ], [ 0, %entry ]
    #dbg_value(i64 %indvars.iv68, !25, !DIExpression(), !39)
    #dbg_value(i32 0, !27, !DIExpression(), !42)
  %1 = mul nuw nsw i64 %indvars.iv68, %0
  %arrayidx12 = getelementptr inbounds nuw double, ptr %D, i64 %1
  br label %for.body4, !dbg !43

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !44

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9
  %indvars.iv.next69 = add nuw nsw i64 %indvars.iv68, 1, !dbg !45
    #dbg_value(i64 %indvars.iv.next69, !25, !DIExpression(), !39)
  %exitcond72.not = icmp eq i64 %indvars.iv.next69, %0, !dbg !46
  br i1 %exitcond72.not, label %for.cond.cleanup, label %for.body4.lr.ph, !dbg !47, !llvm.loop !48

for.body4:                                        ; preds = %for.body4.lr.ph, %for.cond.cleanup9
  %indvars.iv63 = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next64, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv63, !27, !DIExpression(), !42)
  %2 = mul nuw nsw i64 %indvars.iv63, %0, !dbg !53
  %arrayidx = getelementptr inbounds nuw double, ptr %D, i64 %2, !dbg !53
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv68, !dbg !53
  %3 = load double, ptr %arrayidx6, align 8, !dbg !54, !tbaa !55
    #dbg_value(double %3, !30, !DIExpression(), !57)
    #dbg_value(i32 0, !33, !DIExpression(), !58)
  br label %for.body10, !dbg !59

for.cond.cleanup9:                                ; preds = %for.body10
  %indvars.iv.next64 = add nuw nsw i64 %indvars.iv63, 1, !dbg !60
    #dbg_value(i64 %indvars.iv.next64, !27, !DIExpression(), !42)
  %exitcond67.not = icmp eq i64 %indvars.iv.next64, %0, !dbg !61
  br i1 %exitcond67.not, label %for.cond.cleanup3, label %for.body4, !dbg !62, !llvm.loop !63

for.body10:                                       ; preds = %for.body4, %for.body10
  %indvars.iv = phi i64 [ 0, %for.body4 ], [ %indvars.iv.next, %for.body10 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !58)
  %arrayidx14 = getelementptr inbounds nuw double, ptr %arrayidx12, i64 %indvars.iv, !dbg !66
  %4 = load double, ptr %arrayidx14, align 8, !dbg !66, !tbaa !55
  %add = fadd double %3, %4, !dbg !67
    #dbg_value(double %add, !35, !DIExpression(), !68)
  %arrayidx18 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !69
  %5 = load double, ptr %arrayidx18, align 8, !dbg !69, !tbaa !55
  %cmp19 = fcmp olt double %5, %add, !dbg !70
  %.add = select i1 %cmp19, double %5, double %add, !dbg !71
  store double %.add, ptr %arrayidx18, align 8, !dbg !72, !tbaa !55
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !73
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !58)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !74
  br i1 %exitcond.not, label %for.cond.cleanup9, label %for.body10, !dbg !75, !llvm.loop !76
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "shortest_paths.c", directory: ".", checksumkind: CSK_MD5, checksum: "dad53ed5fcc5ea1996eeadf626bfd94b")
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
!12 = distinct !DISubprogram(name: "shortest_paths", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !27, !30, !33, !35}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!24 = !DILocalVariable(name: "D", arg: 2, scope: !12, file: !1, line: 5, type: !16)
!25 = !DILocalVariable(name: "via", scope: !26, file: !1, line: 6, type: !15)
!26 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 7, type: !15)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 7, column: 5)
!29 = distinct !DILexicalBlock(scope: !26, file: !1, line: 6, column: 3)
!30 = !DILocalVariable(name: "first", scope: !31, file: !1, line: 8, type: !19)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 33)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 7, column: 5)
!33 = !DILocalVariable(name: "j", scope: !34, file: !1, line: 9, type: !15)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 9, column: 7)
!35 = !DILocalVariable(name: "detour", scope: !36, file: !1, line: 10, type: !19)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 9, column: 35)
!37 = distinct !DILexicalBlock(scope: !34, file: !1, line: 9, column: 7)
!38 = !DILocation(line: 0, scope: !12)
!39 = !DILocation(line: 0, scope: !26)
!40 = !DILocation(line: 6, column: 25, scope: !29, atomGroup: 25, atomRank: 1)
!41 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 26, atomRank: 1)
!42 = !DILocation(line: 0, scope: !28)
!43 = !DILocation(line: 7, column: 5, scope: !28, atomGroup: 24, atomRank: 1)
!44 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 20, atomRank: 1)
!45 = !DILocation(line: 6, column: 33, scope: !29, atomGroup: 18, atomRank: 2)
!46 = !DILocation(line: 6, column: 25, scope: !29, atomGroup: 2, atomRank: 1)
!47 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 3, atomRank: 1)
!48 = distinct !{!48, !49, !50, !51, !52}
!49 = !DILocation(line: 6, column: 3, scope: !26)
!50 = !DILocation(line: 13, column: 5, scope: !26)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
!53 = !DILocation(line: 8, column: 22, scope: !31)
!54 = !DILocation(line: 8, column: 22, scope: !31, atomGroup: 7, atomRank: 2)
!55 = !{!56, !56, i64 0}
!56 = !{!"double", !10, i64 0}
!57 = !DILocation(line: 0, scope: !31)
!58 = !DILocation(line: 0, scope: !34)
!59 = !DILocation(line: 9, column: 7, scope: !34, atomGroup: 22, atomRank: 1)
!60 = !DILocation(line: 7, column: 29, scope: !32, atomGroup: 16, atomRank: 2)
!61 = !DILocation(line: 7, column: 23, scope: !32, atomGroup: 5, atomRank: 1)
!62 = !DILocation(line: 7, column: 5, scope: !28, atomGroup: 6, atomRank: 1)
!63 = distinct !{!63, !64, !65, !51, !52}
!64 = !DILocation(line: 7, column: 5, scope: !28)
!65 = !DILocation(line: 13, column: 5, scope: !28)
!66 = !DILocation(line: 10, column: 33, scope: !36)
!67 = !DILocation(line: 10, column: 31, scope: !36, atomGroup: 11, atomRank: 2)
!68 = !DILocation(line: 0, scope: !36)
!69 = !DILocation(line: 11, column: 23, scope: !36)
!70 = !DILocation(line: 11, column: 19, scope: !36, atomGroup: 13, atomRank: 2)
!71 = !DILocation(line: 11, column: 19, scope: !36)
!72 = !DILocation(line: 11, column: 17, scope: !36, atomGroup: 12, atomRank: 1)
!73 = !DILocation(line: 9, column: 31, scope: !37, atomGroup: 14, atomRank: 2)
!74 = !DILocation(line: 9, column: 25, scope: !37, atomGroup: 9, atomRank: 1)
!75 = !DILocation(line: 9, column: 7, scope: !34, atomGroup: 10, atomRank: 1)
!76 = distinct !{!76, !77, !78, !51, !52}
!77 = !DILocation(line: 9, column: 7, scope: !34)
!78 = !DILocation(line: 12, column: 7, scope: !34)
