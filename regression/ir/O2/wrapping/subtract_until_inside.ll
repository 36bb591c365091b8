; ModuleID = 'subtract_until_inside.c'
source_filename = "subtract_until_inside.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @subtract_until_inside(i32 noundef %n, i32 noundef %s, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %s, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
  %cmp = icmp sgt i32 %s, -1, !dbg !33
  %cmp1.not = icmp slt i32 %s, %n
  %or.cond = and i1 %cmp, %cmp1.not, !dbg !35
    #dbg_value(i32 0, !27, !DIExpression(), !36)
  %cmp216 = icmp sgt i32 %n, 0
  %or.cond18 = and i1 %or.cond, %cmp216, !dbg !35
  br i1 %or.cond18, label %for.body.preheader, label %for.end, !dbg !35

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !37
  br label %for.body, !dbg !38

for.body:                                         ; preds = %for.body.preheader, %while.end
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %while.end ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !36)
    #dbg_value(!DIArgList(i64 %indvars.iv, i32 %s), !29, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_plus, DW_OP_stack_value), !39)
  %0 = trunc i64 %indvars.iv to i32, !dbg !40
  %1 = add i32 %s, %0, !dbg !40
  br label %while.cond, !dbg !40

while.cond:                                       ; preds = %while.cond, %for.body
  %k.0 = phi i32 [ %1, %for.body ], [ %sub, %while.cond ], !dbg !39
    #dbg_value(i32 %k.0, !29, !DIExpression(), !39)
  %cmp3.not = icmp slt i32 %k.0, %n, !dbg !41
  %sub = sub nsw i32 %k.0, %n, !dbg !42
    #dbg_value(i32 %sub, !29, !DIExpression(), !39)
  br i1 %cmp3.not, label %while.end, label %while.cond, !dbg !43, !llvm.loop !44

while.end:                                        ; preds = %while.cond
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !48
  %2 = load double, ptr %arrayidx, align 8, !dbg !49, !tbaa !50
  %idxprom4 = sext i32 %k.0 to i64, !dbg !52
  %arrayidx5 = getelementptr inbounds double, ptr %b, i64 %idxprom4, !dbg !52
  store double %2, ptr %arrayidx5, align 8, !dbg !53, !tbaa !50
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !54
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !36)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %for.end, label %for.body, !dbg !55, !llvm.loop !56

for.end:                                          ; preds = %while.end, %entry
  ret void, !dbg !58
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "subtract_until_inside.c", directory: ".", checksumkind: CSK_MD5, checksum: "f035544c2d114bb6dc51cc3b3e0be01b")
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
!12 = distinct !DISubprogram(name: "subtract_until_inside", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "s", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 6, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!29 = !DILocalVariable(name: "k", scope: !30, file: !1, line: 7, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 6, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 4, column: 9, scope: !34, atomGroup: 1, atomRank: 2)
!34 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 7)
!35 = !DILocation(line: 4, column: 13, scope: !34, atomGroup: 1, atomRank: 1)
!36 = !DILocation(line: 0, scope: !28)
!37 = !DILocation(line: 6, column: 21, scope: !31, atomGroup: 5, atomRank: 1)
!38 = !DILocation(line: 6, column: 3, scope: !28)
!39 = !DILocation(line: 0, scope: !30)
!40 = !DILocation(line: 8, column: 5, scope: !30)
!41 = !DILocation(line: 8, column: 14, scope: !30, atomGroup: 8, atomRank: 1)
!42 = !DILocation(line: 9, column: 9, scope: !30, atomGroup: 10, atomRank: 2)
!43 = !DILocation(line: 8, column: 5, scope: !30, atomGroup: 9, atomRank: 1)
!44 = distinct !{!44, !40, !45, !46, !47}
!45 = !DILocation(line: 9, column: 12, scope: !30)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
!48 = !DILocation(line: 10, column: 12, scope: !30)
!49 = !DILocation(line: 10, column: 12, scope: !30, atomGroup: 11, atomRank: 2)
!50 = !{!51, !51, i64 0}
!51 = !{!"double", !10, i64 0}
!52 = !DILocation(line: 10, column: 5, scope: !30)
!53 = !DILocation(line: 10, column: 10, scope: !30, atomGroup: 11, atomRank: 1)
!54 = !DILocation(line: 6, column: 27, scope: !31, atomGroup: 12, atomRank: 2)
!55 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 6, atomRank: 1)
!56 = distinct !{!56, !38, !57, !46, !47}
!57 = !DILocation(line: 11, column: 3, scope: !28)
!58 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
