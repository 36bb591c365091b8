; ModuleID = 'unsigned_rows.c'
source_filename = "unsigned_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @unsigned_rows(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %m, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp22.not = icmp eq i32 %n, 0, !dbg !34
  br i1 %cmp22.not, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp220.not = icmp eq i32 %m, 0
  %wide.trip.count = zext i32 %m to i64
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.023 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc10, %for.cond.cleanup3 ]
    #dbg_value(i32 %i.023, !27, !DIExpression(), !33)
    #dbg_value(i32 0, !29, !DIExpression(), !36)
  br i1 %cmp220.not, label %for.cond.cleanup3, label %for.body4.lr.ph, !dbg !37

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %mul5 = mul i32 %i.023, %m
  br label %for.body4, !dbg !37

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !38

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc10 = add nuw i32 %i.023, 1, !dbg !39
    #dbg_value(i32 %inc10, !27, !DIExpression(), !33)
  %exitcond25.not = icmp eq i32 %inc10, %n, !dbg !40
  br i1 %exitcond25.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !41, !llvm.loop !42

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !36)
  %0 = trunc nuw i64 %indvars.iv to i32, !dbg !47
  %mul = mul i32 %n, %0, !dbg !47
  %add = add i32 %mul, %i.023, !dbg !49
  %idxprom = zext i32 %add to i64, !dbg !50
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %idxprom, !dbg !50
  %1 = load double, ptr %arrayidx, align 8, !dbg !51, !tbaa !52
  %add6 = add i32 %mul5, %0, !dbg !54
  %idxprom7 = zext i32 %add6 to i64, !dbg !55
  %arrayidx8 = getelementptr inbounds nuw double, ptr %a, i64 %idxprom7, !dbg !55
  store double %1, ptr %arrayidx8, align 8, !dbg !56, !tbaa !52
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !57
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !36)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !58
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !59, !llvm.loop !60
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "8def9dd4c35930309a63ef05956e6e6b")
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
!12 = distinct !DISubprogram(name: "unsigned_rows", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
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
!34 = !DILocation(line: 4, column: 26, scope: !31, atomGroup: 15, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 16, atomRank: 1)
!36 = !DILocation(line: 0, scope: !30)
!37 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 14, atomRank: 1)
!38 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!39 = !DILocation(line: 4, column: 32, scope: !31, atomGroup: 10, atomRank: 2)
!40 = !DILocation(line: 4, column: 26, scope: !31, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !43, !44, !45, !46}
!43 = !DILocation(line: 4, column: 3, scope: !28)
!44 = !DILocation(line: 6, column: 33, scope: !28)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
!47 = !DILocation(line: 6, column: 26, scope: !48)
!48 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!49 = !DILocation(line: 6, column: 30, scope: !48)
!50 = !DILocation(line: 6, column: 22, scope: !48)
!51 = !DILocation(line: 6, column: 22, scope: !48, atomGroup: 7, atomRank: 2)
!52 = !{!53, !53, i64 0}
!53 = !{!"double", !10, i64 0}
!54 = !DILocation(line: 6, column: 15, scope: !48)
!55 = !DILocation(line: 6, column: 7, scope: !48)
!56 = !DILocation(line: 6, column: 20, scope: !48, atomGroup: 7, atomRank: 1)
!57 = !DILocation(line: 5, column: 34, scope: !48, atomGroup: 8, atomRank: 2)
!58 = !DILocation(line: 5, column: 28, scope: !48, atomGroup: 5, atomRank: 1)
!59 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!60 = distinct !{!60, !61, !62, !45, !46}
!61 = !DILocation(line: 5, column: 5, scope: !30)
!62 = !DILocation(line: 6, column: 33, scope: !30)
