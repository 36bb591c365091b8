; ModuleID = 'ring_echo.c'
source_filename = "ring_echo.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @ring_echo(i32 noundef %n, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %ring, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(ptr %x, !24, !DIExpression(), !32)
    #dbg_value(ptr %ring, !25, !DIExpression(), !32)
    #dbg_value(ptr %y, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp15 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp15, label %for.body.preheader, label %for.cond.cleanup, !dbg !35

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !36
  br label %for.body, !dbg !37

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !38

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !33)
  %arrayidx = getelementptr inbounds nuw float, ptr %x, i64 %indvars.iv, !dbg !39
  %0 = load float, ptr %arrayidx, align 4, !dbg !39, !tbaa !40
  %1 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !42
  %rem = urem i32 %1, 6, !dbg !42
  %idxprom1 = zext nneg i32 %rem to i64, !dbg !43
  %arrayidx2 = getelementptr inbounds nuw float, ptr %ring, i64 %idxprom1, !dbg !43
  %2 = load float, ptr %arrayidx2, align 4, !dbg !43, !tbaa !40
  %3 = tail call float @llvm.fmuladd.f32(float %2, float 5.000000e-01, float %0), !dbg !44
    #dbg_value(float %3, !29, !DIExpression(), !45)
  store float %3, ptr %arrayidx2, align 4, !dbg !46, !tbaa !40
  %arrayidx7 = getelementptr inbounds nuw float, ptr %y, i64 %indvars.iv, !dbg !47
  store float %3, ptr %arrayidx7, align 4, !dbg !48, !tbaa !40
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !33)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !36
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !50, !llvm.loop !51
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "ring_echo.c", directory: ".", checksumkind: CSK_MD5, checksum: "283c3cc11c002e1bbea96d378eb8e443")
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
!12 = distinct !DISubprogram(name: "ring_echo", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "x", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "ring", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "out", scope: !30, file: !1, line: 5, type: !19)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 4, column: 31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 10, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 11, atomRank: 1)
!36 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 4, column: 3, scope: !28)
!38 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 9, atomRank: 1)
!39 = !DILocation(line: 5, column: 17, scope: !30)
!40 = !{!41, !41, i64 0}
!41 = !{!"float", !10, i64 0}
!42 = !DILocation(line: 5, column: 38, scope: !30)
!43 = !DILocation(line: 5, column: 31, scope: !30)
!44 = !DILocation(line: 5, column: 22, scope: !30, atomGroup: 4, atomRank: 2)
!45 = !DILocation(line: 0, scope: !30)
!46 = !DILocation(line: 6, column: 17, scope: !30, atomGroup: 5, atomRank: 1)
!47 = !DILocation(line: 7, column: 5, scope: !30)
!48 = !DILocation(line: 7, column: 10, scope: !30, atomGroup: 6, atomRank: 1)
!49 = !DILocation(line: 4, column: 27, scope: !31, atomGroup: 7, atomRank: 2)
!50 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!51 = distinct !{!51, !37, !52, !53, !54}
!52 = !DILocation(line: 8, column: 3, scope: !28)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
