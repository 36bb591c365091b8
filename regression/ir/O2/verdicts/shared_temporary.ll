; ModuleID = 'shared_temporary.c'
source_filename = "shared_temporary.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @shared_temporary(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !30)
    #dbg_value(i32 %m, !24, !DIExpression(), !30)
    #dbg_value(ptr %a, !25, !DIExpression(), !30)
    #dbg_value(ptr %b, !26, !DIExpression(), !30)
    #dbg_value(i32 0, !28, !DIExpression(), !30)
  %cmp22 = icmp sgt i32 %n, 0, !dbg !31
  br i1 %cmp22, label %for.cond1.preheader.lr.ph, label %for.end10, !dbg !34

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp220 = icmp sgt i32 %m, 0
  %0 = zext i32 %m to i64, !dbg !34
  %wide.trip.count30 = zext nneg i32 %n to i64, !dbg !35
  br label %for.cond1.preheader, !dbg !34

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.inc8
  %indvars.iv26 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next27, %for.inc8 ]
    #dbg_value(i64 %indvars.iv26, !28, !DIExpression(), !30)
    #dbg_value(i32 0, !29, !DIExpression(), !30)
  br i1 %cmp220, label %for.body3.lr.ph, label %for.inc8, !dbg !36

for.body3.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv26, %0
  %invariant.gep = getelementptr inbounds nuw double, ptr %b, i64 %1, !dbg !36
  br label %for.body3, !dbg !36

for.body3:                                        ; preds = %for.body3.lr.ph, %for.body3
  %indvars.iv = phi i64 [ 0, %for.body3.lr.ph ], [ %indvars.iv.next, %for.body3 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !30)
  %rem32 = and i64 %indvars.iv, 1, !dbg !38
  %tobool.not = icmp eq i64 %rem32, 0, !dbg !38
    #dbg_value(double poison, !27, !DIExpression(), !30)
  %i.0.j.0 = select i1 %tobool.not, i64 %indvars.iv26, i64 %indvars.iv
  %idxprom.pn = and i64 %i.0.j.0, 4294967295, !dbg !42
  %t.0.in = getelementptr inbounds nuw double, ptr %a, i64 %idxprom.pn, !dbg !42
  %t.0 = load double, ptr %t.0.in, align 8, !dbg !42, !tbaa !43
    #dbg_value(double %t.0, !27, !DIExpression(), !30)
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv, !dbg !45
  store double %t.0, ptr %gep, align 8, !dbg !46, !tbaa !43
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !47
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !30)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !48
  br i1 %exitcond.not, label %for.inc8, label %for.body3, !dbg !49, !llvm.loop !50

for.inc8:                                         ; preds = %for.body3, %for.cond1.preheader
  %indvars.iv.next27 = add nuw nsw i64 %indvars.iv26, 1, !dbg !55
    #dbg_value(i64 %indvars.iv.next27, !28, !DIExpression(), !30)
  %exitcond31.not = icmp eq i64 %indvars.iv.next27, %wide.trip.count30, !dbg !35
  br i1 %exitcond31.not, label %for.end10, label %for.cond1.preheader, !dbg !56, !llvm.loop !57

for.end10:                                        ; preds = %for.inc8, %entry
  ret void, !dbg !60
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "shared_temporary.c", directory: ".", checksumkind: CSK_MD5, checksum: "dd43721016defd59c239cf0bfa673584")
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
!12 = distinct !DISubprogram(name: "shared_temporary", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "t", scope: !12, file: !1, line: 4, type: !19)
!28 = !DILocalVariable(name: "i", scope: !12, file: !1, line: 5, type: !15)
!29 = !DILocalVariable(name: "j", scope: !12, file: !1, line: 5, type: !15)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 6, column: 17, scope: !32, atomGroup: 18, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 3)
!33 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!34 = !DILocation(line: 6, column: 3, scope: !33, atomGroup: 19, atomRank: 1)
!35 = !DILocation(line: 6, column: 17, scope: !32, atomGroup: 2, atomRank: 1)
!36 = !DILocation(line: 7, column: 5, scope: !37, atomGroup: 17, atomRank: 1)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 5)
!38 = !DILocation(line: 8, column: 13, scope: !39, atomGroup: 7, atomRank: 2)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 8, column: 11)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 7, column: 29)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 5)
!42 = !DILocation(line: 0, scope: !39)
!43 = !{!44, !44, i64 0}
!44 = !{!"double", !10, i64 0}
!45 = !DILocation(line: 12, column: 7, scope: !40)
!46 = !DILocation(line: 12, column: 20, scope: !40, atomGroup: 10, atomRank: 1)
!47 = !DILocation(line: 7, column: 25, scope: !41, atomGroup: 11, atomRank: 2)
!48 = !DILocation(line: 7, column: 19, scope: !41, atomGroup: 5, atomRank: 1)
!49 = !DILocation(line: 7, column: 5, scope: !37, atomGroup: 6, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 7, column: 5, scope: !37)
!52 = !DILocation(line: 13, column: 5, scope: !37)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 6, column: 23, scope: !32, atomGroup: 13, atomRank: 2)
!56 = !DILocation(line: 6, column: 3, scope: !33, atomGroup: 3, atomRank: 1)
!57 = distinct !{!57, !58, !59, !53, !54}
!58 = !DILocation(line: 6, column: 3, scope: !33)
!59 = !DILocation(line: 13, column: 5, scope: !33)
!60 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 15, atomRank: 1)
