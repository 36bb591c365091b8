; ModuleID = 'transpose_in_place.c'
source_filename = "transpose_in_place.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @transpose_in_place(i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !20, !DIExpression(), !30)
    #dbg_value(ptr %a, !21, !DIExpression(), !30)
    #dbg_value(i32 0, !22, !DIExpression(), !31)
  %cmp40 = icmp sgt i32 %n, 0, !dbg !32
  br i1 %cmp40, label %for.cond1.preheader.preheader, label %for.cond.cleanup, !dbg !33

for.cond1.preheader.preheader:                    ; preds = %entry
  %0 = zext nneg i32 %n to i64, !dbg !34
  br label %for.cond1.preheader, !dbg !34

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv46 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next47, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv46, !22, !DIExpression(), !31)
    #dbg_value(i32 0, !24, !DIExpression(), !35)
  %cmp238.not = icmp eq i64 %indvars.iv46, 0, !dbg !36
  br i1 %cmp238.not, label %for.cond.cleanup3, label %for.body4.lr.ph, !dbg !37

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv46, %0
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %1, !dbg !37
  %invariant.gep52 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv46, !dbg !37
  br label %for.body4, !dbg !37

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !38

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next47 = add nuw nsw i64 %indvars.iv46, 1, !dbg !39
    #dbg_value(i64 %indvars.iv.next47, !22, !DIExpression(), !31)
  %exitcond51.not = icmp eq i64 %indvars.iv.next47, %0, !dbg !40
  br i1 %exitcond51.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !41, !llvm.loop !42

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !24, !DIExpression(), !35)
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv, !dbg !46
  %2 = load double, ptr %gep, align 8, !dbg !47, !tbaa !48
    #dbg_value(double %2, !27, !DIExpression(), !50)
  %3 = mul nuw nsw i64 %indvars.iv, %0, !dbg !51
  %gep53 = getelementptr inbounds nuw double, ptr %invariant.gep52, i64 %3, !dbg !52
  %4 = load double, ptr %gep53, align 8, !dbg !53, !tbaa !48
  store double %4, ptr %gep, align 8, !dbg !54, !tbaa !48
  store double %2, ptr %gep53, align 8, !dbg !55, !tbaa !48
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !56
    #dbg_value(i64 %indvars.iv.next, !24, !DIExpression(), !35)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %indvars.iv46, !dbg !57
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !58, !llvm.loop !59
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "transpose_in_place.c", directory: ".", checksumkind: CSK_MD5, checksum: "ecbc4ff2eaa234d20cacbfa445a6f6e2")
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
!12 = distinct !DISubprogram(name: "transpose_in_place", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !24, !27}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!24 = !DILocalVariable(name: "j", scope: !25, file: !1, line: 5, type: !15)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 5)
!26 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!27 = !DILocalVariable(name: "t", scope: !28, file: !1, line: 6, type: !18)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 33)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 5, column: 5)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 0, scope: !23)
!32 = !DILocation(line: 4, column: 21, scope: !26, atomGroup: 17, atomRank: 1)
!33 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 18, atomRank: 1)
!34 = !DILocation(line: 4, column: 3, scope: !23)
!35 = !DILocation(line: 0, scope: !25)
!36 = !DILocation(line: 5, column: 23, scope: !29, atomGroup: 15, atomRank: 1)
!37 = !DILocation(line: 5, column: 5, scope: !25, atomGroup: 16, atomRank: 1)
!38 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!39 = !DILocation(line: 4, column: 27, scope: !26, atomGroup: 12, atomRank: 2)
!40 = !DILocation(line: 4, column: 21, scope: !26, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !34, !43, !44, !45}
!43 = !DILocation(line: 9, column: 5, scope: !23)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !{!"llvm.loop.unroll.disable"}
!46 = !DILocation(line: 6, column: 18, scope: !28)
!47 = !DILocation(line: 6, column: 18, scope: !28, atomGroup: 7, atomRank: 2)
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !10, i64 0}
!50 = !DILocation(line: 0, scope: !28)
!51 = !DILocation(line: 7, column: 26, scope: !28)
!52 = !DILocation(line: 7, column: 22, scope: !28)
!53 = !DILocation(line: 7, column: 22, scope: !28, atomGroup: 8, atomRank: 2)
!54 = !DILocation(line: 7, column: 20, scope: !28, atomGroup: 8, atomRank: 1)
!55 = !DILocation(line: 8, column: 20, scope: !28, atomGroup: 9, atomRank: 1)
!56 = !DILocation(line: 5, column: 29, scope: !29, atomGroup: 10, atomRank: 2)
!57 = !DILocation(line: 5, column: 23, scope: !29, atomGroup: 5, atomRank: 1)
!58 = !DILocation(line: 5, column: 5, scope: !25, atomGroup: 6, atomRank: 1)
!59 = distinct !{!59, !60, !61, !44, !45}
!60 = !DILocation(line: 5, column: 5, scope: !25)
!61 = !DILocation(line: 9, column: 5, scope: !25)
