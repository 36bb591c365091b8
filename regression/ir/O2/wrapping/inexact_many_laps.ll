; ModuleID = 'inexact_many_laps.c'
source_filename = "inexact_many_laps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @inexact_many_laps(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !30)
    #dbg_value(i32 %m, !24, !DIExpression(), !30)
    #dbg_value(ptr %a, !25, !DIExpression(), !30)
    #dbg_value(ptr %b, !26, !DIExpression(), !30)
  %cmp = icmp sgt i32 %m, 0, !dbg !31
    #dbg_value(i32 0, !28, !DIExpression(), !33)
    #dbg_value(i32 0, !27, !DIExpression(), !30)
  %cmp112 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp112, !dbg !34
  br i1 %or.cond, label %for.body.preheader, label %return, !dbg !34

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !35
  br label %for.body, !dbg !37

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %k.013 = phi i32 [ 0, %for.body.preheader ], [ %spec.store.select, %for.body ]
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !33)
    #dbg_value(i32 %k.013, !27, !DIExpression(), !30)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !38
  %0 = load double, ptr %arrayidx, align 8, !dbg !40, !tbaa !41
  %idxprom2 = sext i32 %k.013 to i64, !dbg !43
  %arrayidx3 = getelementptr inbounds double, ptr %b, i64 %idxprom2, !dbg !43
  store double %0, ptr %arrayidx3, align 8, !dbg !44, !tbaa !41
  %inc = add nsw i32 %k.013, 1, !dbg !45
    #dbg_value(i32 %inc, !27, !DIExpression(), !30)
  %cmp4 = icmp eq i32 %inc, %m, !dbg !47
  %spec.store.select = select i1 %cmp4, i32 0, i32 %inc, !dbg !48
    #dbg_value(i32 %spec.store.select, !27, !DIExpression(), !30)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !33)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !35
  br i1 %exitcond.not, label %return, label %for.body, !dbg !50, !llvm.loop !51

return:                                           ; preds = %for.body, %entry
  ret void, !dbg !55
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "inexact_many_laps.c", directory: ".", checksumkind: CSK_MD5, checksum: "fd1fb86005eec044344826274d72eb7b")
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
!12 = distinct !DISubprogram(name: "inexact_many_laps", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "k", scope: !12, file: !1, line: 6, type: !15)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 7, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 7, column: 3)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 4, column: 9, scope: !32, atomGroup: 1, atomRank: 2)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!33 = !DILocation(line: 0, scope: !29)
!34 = !DILocation(line: 4, column: 9, scope: !32, atomGroup: 1, atomRank: 1)
!35 = !DILocation(line: 7, column: 21, scope: !36, atomGroup: 5, atomRank: 1)
!36 = distinct !DILexicalBlock(scope: !29, file: !1, line: 7, column: 3)
!37 = !DILocation(line: 7, column: 3, scope: !29)
!38 = !DILocation(line: 8, column: 12, scope: !39)
!39 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 31)
!40 = !DILocation(line: 8, column: 12, scope: !39, atomGroup: 7, atomRank: 2)
!41 = !{!42, !42, i64 0}
!42 = !{!"double", !10, i64 0}
!43 = !DILocation(line: 8, column: 5, scope: !39)
!44 = !DILocation(line: 8, column: 10, scope: !39, atomGroup: 7, atomRank: 1)
!45 = !DILocation(line: 9, column: 9, scope: !46, atomGroup: 8, atomRank: 2)
!46 = distinct !DILexicalBlock(scope: !39, file: !1, line: 9, column: 9)
!47 = !DILocation(line: 9, column: 13, scope: !46, atomGroup: 9, atomRank: 2)
!48 = !DILocation(line: 9, column: 13, scope: !46, atomGroup: 9, atomRank: 1)
!49 = !DILocation(line: 7, column: 27, scope: !36, atomGroup: 11, atomRank: 2)
!50 = !DILocation(line: 7, column: 3, scope: !29, atomGroup: 6, atomRank: 1)
!51 = distinct !{!51, !37, !52, !53, !54}
!52 = !DILocation(line: 11, column: 3, scope: !29)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
