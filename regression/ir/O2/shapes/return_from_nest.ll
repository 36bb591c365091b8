; ModuleID = 'return_from_nest.c'
source_filename = "return_from_nest.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @return_from_nest(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp23 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp23, label %for.cond1.preheader.preheader, label %cleanup11, !dbg !35

for.cond1.preheader.preheader:                    ; preds = %entry
  %0 = zext i32 %m to i64, !dbg !36
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !37
  br label %for.cond1.preheader, !dbg !36

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.inc9
  %indvars.iv29 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next30, %for.inc9 ]
    #dbg_value(i64 %indvars.iv29, !27, !DIExpression(), !33)
    #dbg_value(i32 0, !29, !DIExpression(), !38)
  %1 = shl i64 %indvars.iv29, 2, !dbg !39
  %2 = and i64 %1, 4294967292, !dbg !39
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %2, !dbg !39
  br label %for.body4, !dbg !39

for.body4:                                        ; preds = %for.cond1.preheader, %if.end
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %if.end ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !38)
  %3 = add nuw nsw i64 %indvars.iv, %indvars.iv29, !dbg !40
  %cmp5 = icmp eq i64 %3, %0, !dbg !44
  br i1 %cmp5, label %cleanup11, label %if.end, !dbg !45

if.end:                                           ; preds = %for.body4
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !46
  %4 = load double, ptr %arrayidx, align 8, !dbg !47, !tbaa !48
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv, !dbg !50
  store double %4, ptr %gep, align 8, !dbg !51, !tbaa !48
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !52
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !38)
  %exitcond = icmp eq i64 %indvars.iv.next, 4, !dbg !53
  br i1 %exitcond, label %for.inc9, label %for.body4, !dbg !54, !llvm.loop !55

for.inc9:                                         ; preds = %if.end
  %indvars.iv.next30 = add nuw nsw i64 %indvars.iv29, 1, !dbg !60
    #dbg_value(i64 %indvars.iv.next30, !27, !DIExpression(), !33)
  %exitcond33.not = icmp eq i64 %indvars.iv.next30, %wide.trip.count, !dbg !37
  br i1 %exitcond33.not, label %cleanup11, label %for.cond1.preheader, !dbg !61, !llvm.loop !62

cleanup11:                                        ; preds = %for.inc9, %for.body4, %entry
  ret void, !dbg !64
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "return_from_nest.c", directory: ".", checksumkind: CSK_MD5, checksum: "0ae85a552390cfb448a1b7afa94f69ff")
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
!12 = distinct !DISubprogram(name: "return_from_nest", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 17, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 18, atomRank: 1)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 0, scope: !30)
!39 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 16, atomRank: 1)
!40 = !DILocation(line: 6, column: 13, scope: !41)
!41 = distinct !DILexicalBlock(scope: !42, file: !1, line: 6, column: 11)
!42 = distinct !DILexicalBlock(scope: !43, file: !1, line: 5, column: 33)
!43 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!44 = !DILocation(line: 6, column: 17, scope: !41, atomGroup: 7, atomRank: 2)
!45 = !DILocation(line: 6, column: 17, scope: !41, atomGroup: 7, atomRank: 1)
!46 = !DILocation(line: 8, column: 22, scope: !42)
!47 = !DILocation(line: 8, column: 22, scope: !42, atomGroup: 9, atomRank: 2)
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !10, i64 0}
!50 = !DILocation(line: 8, column: 7, scope: !42)
!51 = !DILocation(line: 8, column: 20, scope: !42, atomGroup: 9, atomRank: 1)
!52 = !DILocation(line: 5, column: 29, scope: !43, atomGroup: 10, atomRank: 2)
!53 = !DILocation(line: 5, column: 23, scope: !43, atomGroup: 5, atomRank: 1)
!54 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!55 = distinct !{!55, !56, !57, !58, !59}
!56 = !DILocation(line: 5, column: 5, scope: !30)
!57 = !DILocation(line: 9, column: 5, scope: !30)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !{!"llvm.loop.unroll.disable"}
!60 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 12, atomRank: 2)
!61 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!62 = distinct !{!62, !36, !63, !58, !59}
!63 = !DILocation(line: 9, column: 5, scope: !28)
!64 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
