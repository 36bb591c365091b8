; ModuleID = 'torus_window.c'
source_filename = "torus_window.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @torus_window(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %A, ptr noalias noundef captures(none) %B) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !38)
    #dbg_value(i32 %m, !24, !DIExpression(), !38)
    #dbg_value(ptr %A, !25, !DIExpression(), !38)
    #dbg_value(ptr %B, !26, !DIExpression(), !38)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !27, !DIExpression(), !39)
  %cmp60 = icmp sgt i32 %n, 0, !dbg !40
  br i1 %cmp60, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !41

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp258 = icmp sgt i32 %m, 0
  %1 = zext nneg i32 %n to i64, !dbg !41
  br label %for.cond1.preheader, !dbg !41

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv66 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next67, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv66, !27, !DIExpression(), !39)
    #dbg_value(i32 0, !29, !DIExpression(), !42)
  br i1 %cmp258, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !43

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv66, %0
  %arrayidx20 = getelementptr inbounds nuw double, ptr %B, i64 %2
  %3 = trunc i64 %indvars.iv66 to i32
  %4 = add i32 %n, %3
  br label %for.cond5.preheader, !dbg !43

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !44

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !42)
  %arrayidx22 = getelementptr inbounds nuw double, ptr %arrayidx20, i64 %indvars.iv
  %arrayidx22.promoted54 = load double, ptr %arrayidx22, align 8, !tbaa !45
    #dbg_value(i32 -1, !32, !DIExpression(), !47)
  %5 = trunc i64 %indvars.iv to i32
  %6 = add i32 %m, %5
  br label %for.cond9.preheader, !dbg !48

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next67 = add nuw nsw i64 %indvars.iv66, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next67, !27, !DIExpression(), !39)
  %exitcond71.not = icmp eq i64 %indvars.iv.next67, %1, !dbg !50
  br i1 %exitcond71.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !51, !llvm.loop !52

for.cond9.preheader:                              ; preds = %for.cond5.preheader, %for.cond.cleanup11
  %dy.057 = phi i32 [ -1, %for.cond5.preheader ], [ %inc25, %for.cond.cleanup11 ]
  %add2351.lcssa5556 = phi double [ %arrayidx22.promoted54, %for.cond5.preheader ], [ %add23, %for.cond.cleanup11 ]
    #dbg_value(i32 %dy.057, !32, !DIExpression(), !47)
  %add13 = add i32 %4, %dy.057
  %rem = srem i32 %add13, %n
  %idxprom = sext i32 %rem to i64
  %7 = mul nsw i64 %idxprom, %0
  %arrayidx = getelementptr inbounds double, ptr %A, i64 %7
    #dbg_value(i32 -1, !35, !DIExpression(), !57)
  br label %for.body12, !dbg !58

for.cond.cleanup7:                                ; preds = %for.cond.cleanup11
  store double %add23, ptr %arrayidx22, align 8, !tbaa !45
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !59
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !42)
  %exitcond65.not = icmp eq i64 %indvars.iv.next, %0, !dbg !60
  br i1 %exitcond65.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !61, !llvm.loop !62

for.cond.cleanup11:                               ; preds = %for.body12
  %inc25 = add nsw i32 %dy.057, 1, !dbg !65
    #dbg_value(i32 %inc25, !32, !DIExpression(), !47)
  %exitcond62.not = icmp eq i32 %inc25, 2, !dbg !66
  br i1 %exitcond62.not, label %for.cond.cleanup7, label %for.cond9.preheader, !dbg !67, !llvm.loop !68

for.body12:                                       ; preds = %for.cond9.preheader, %for.body12
  %dx.053 = phi i32 [ -1, %for.cond9.preheader ], [ %inc, %for.body12 ]
  %add235152 = phi double [ %add2351.lcssa5556, %for.cond9.preheader ], [ %add23, %for.body12 ]
    #dbg_value(i32 %dx.053, !35, !DIExpression(), !57)
  %add15 = add i32 %6, %dx.053, !dbg !71
  %rem16 = srem i32 %add15, %m, !dbg !73
  %idxprom17 = sext i32 %rem16 to i64, !dbg !74
  %arrayidx18 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom17, !dbg !74
  %8 = load double, ptr %arrayidx18, align 8, !dbg !74, !tbaa !45
  %add23 = fadd double %8, %add235152, !dbg !75
  %inc = add nsw i32 %dx.053, 1, !dbg !76
    #dbg_value(i32 %inc, !35, !DIExpression(), !57)
  %exitcond.not = icmp eq i32 %inc, 2, !dbg !77
  br i1 %exitcond.not, label %for.cond.cleanup11, label %for.body12, !dbg !78, !llvm.loop !79
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "torus_window.c", directory: ".", checksumkind: CSK_MD5, checksum: "f59343a58448d542813da0cea734e164")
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
!12 = distinct !DISubprogram(name: "torus_window", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !29, !32, !35}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "A", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "B", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!27 = !DILocalVariable(name: "y", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "x", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocalVariable(name: "dy", scope: !33, file: !1, line: 6, type: !15)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 7)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!35 = !DILocalVariable(name: "dx", scope: !36, file: !1, line: 7, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 9)
!37 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 7)
!38 = !DILocation(line: 0, scope: !12)
!39 = !DILocation(line: 0, scope: !28)
!40 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 29, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 30, atomRank: 1)
!42 = !DILocation(line: 0, scope: !30)
!43 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 28, atomRank: 1)
!44 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 22, atomRank: 1)
!45 = !{!46, !46, i64 0}
!46 = !{!"double", !10, i64 0}
!47 = !DILocation(line: 0, scope: !33)
!48 = !DILocation(line: 6, column: 7, scope: !33, atomGroup: 26, atomRank: 1)
!49 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 20, atomRank: 2)
!50 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!51 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!52 = distinct !{!52, !53, !54, !55, !56}
!53 = !DILocation(line: 4, column: 3, scope: !28)
!54 = !DILocation(line: 8, column: 58, scope: !28)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !{!"llvm.loop.unroll.disable"}
!57 = !DILocation(line: 0, scope: !36)
!58 = !DILocation(line: 7, column: 9, scope: !36, atomGroup: 24, atomRank: 1)
!59 = !DILocation(line: 5, column: 29, scope: !34, atomGroup: 18, atomRank: 2)
!60 = !DILocation(line: 5, column: 23, scope: !34, atomGroup: 5, atomRank: 1)
!61 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!62 = distinct !{!62, !63, !64, !55, !56}
!63 = !DILocation(line: 5, column: 5, scope: !30)
!64 = !DILocation(line: 8, column: 58, scope: !30)
!65 = !DILocation(line: 6, column: 36, scope: !37, atomGroup: 16, atomRank: 2)
!66 = !DILocation(line: 6, column: 28, scope: !37, atomGroup: 8, atomRank: 1)
!67 = !DILocation(line: 6, column: 7, scope: !33, atomGroup: 9, atomRank: 1)
!68 = distinct !{!68, !69, !70, !55, !56}
!69 = !DILocation(line: 6, column: 7, scope: !33)
!70 = !DILocation(line: 8, column: 58, scope: !33)
!71 = !DILocation(line: 8, column: 50, scope: !72)
!72 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 9)
!73 = !DILocation(line: 8, column: 55, scope: !72)
!74 = !DILocation(line: 8, column: 22, scope: !72)
!75 = !DILocation(line: 8, column: 19, scope: !72, atomGroup: 13, atomRank: 2)
!76 = !DILocation(line: 7, column: 38, scope: !72, atomGroup: 14, atomRank: 2)
!77 = !DILocation(line: 7, column: 30, scope: !72, atomGroup: 11, atomRank: 1)
!78 = !DILocation(line: 7, column: 9, scope: !36, atomGroup: 12, atomRank: 1)
!79 = distinct !{!79, !80, !81, !55, !56}
!80 = !DILocation(line: 7, column: 9, scope: !36)
!81 = !DILocation(line: 8, column: 58, scope: !36)
