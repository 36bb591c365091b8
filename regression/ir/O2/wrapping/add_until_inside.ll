; ModuleID = 'add_until_inside.c'
source_filename = "add_until_inside.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @add_until_inside(i32 noundef %n, i32 noundef %s, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(i32 %s, !24, !DIExpression(), !32)
    #dbg_value(ptr %a, !25, !DIExpression(), !32)
    #dbg_value(ptr %b, !26, !DIExpression(), !32)
  %cmp = icmp sgt i32 %s, -1, !dbg !33
  %cmp1.not = icmp slt i32 %s, %n
  %or.cond = and i1 %cmp, %cmp1.not, !dbg !35
    #dbg_value(i32 0, !27, !DIExpression(), !36)
  %cmp215 = icmp sgt i32 %n, 0
  %or.cond17 = and i1 %or.cond, %cmp215, !dbg !35
  br i1 %or.cond17, label %for.body.lr.ph, label %for.end, !dbg !35

for.body.lr.ph:                                   ; preds = %entry
  %mul = shl nuw i32 %s, 1
  %0 = mul i32 %s, -2, !dbg !37
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !38
  br label %for.body, !dbg !37

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv20 = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next21, %for.body ]
  %indvars.iv18 = phi i32 [ %mul, %for.body.lr.ph ], [ %indvars.iv.next19, %for.body ]
  %indvars.iv = phi i32 [ %0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv20, !27, !DIExpression(), !36)
    #dbg_value(i32 poison, !29, !DIExpression(), !39)
  %smax = tail call i32 @llvm.smax.i32(i32 %indvars.iv, i32 0), !dbg !40
  %1 = add i32 %smax, %indvars.iv18, !dbg !40
  %2 = icmp ne i32 %1, 0, !dbg !40
  %umin = zext i1 %2 to i32, !dbg !40
  %3 = sub i32 %1, %umin, !dbg !40
  %4 = udiv i32 %3, %n, !dbg !41
  %5 = add i32 %4, %umin, !dbg !41
  %6 = mul i32 %n, %5, !dbg !41
  %7 = add i32 %indvars.iv, %6, !dbg !41
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv20, !dbg !42
  %8 = load double, ptr %arrayidx, align 8, !dbg !43, !tbaa !44
  %idxprom4 = zext nneg i32 %7 to i64, !dbg !46
  %arrayidx5 = getelementptr inbounds nuw double, ptr %b, i64 %idxprom4, !dbg !46
  store double %8, ptr %arrayidx5, align 8, !dbg !47, !tbaa !44
  %indvars.iv.next21 = add nuw nsw i64 %indvars.iv20, 1, !dbg !48
    #dbg_value(i64 %indvars.iv.next21, !27, !DIExpression(), !36)
  %indvars.iv.next = add i32 %indvars.iv, 1, !dbg !49
  %indvars.iv.next19 = add i32 %indvars.iv18, -1, !dbg !49
  %exitcond.not = icmp eq i64 %indvars.iv.next21, %wide.trip.count, !dbg !38
  br i1 %exitcond.not, label %for.end, label %for.body, !dbg !49, !llvm.loop !50

for.end:                                          ; preds = %for.body, %entry
  ret void, !dbg !55
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "add_until_inside.c", directory: ".", checksumkind: CSK_MD5, checksum: "cb72ef51fe7f1c995d80a21f2a31feb3")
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
!12 = distinct !DISubprogram(name: "add_until_inside", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!37 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 16, atomRank: 1)
!38 = !DILocation(line: 6, column: 21, scope: !31, atomGroup: 5, atomRank: 1)
!39 = !DILocation(line: 0, scope: !30)
!40 = !DILocation(line: 7, column: 15, scope: !30, atomGroup: 7, atomRank: 2)
!41 = !DILocation(line: 8, column: 14, scope: !30, atomGroup: 8, atomRank: 1)
!42 = !DILocation(line: 10, column: 12, scope: !30)
!43 = !DILocation(line: 10, column: 12, scope: !30, atomGroup: 11, atomRank: 2)
!44 = !{!45, !45, i64 0}
!45 = !{!"double", !10, i64 0}
!46 = !DILocation(line: 10, column: 5, scope: !30)
!47 = !DILocation(line: 10, column: 10, scope: !30, atomGroup: 11, atomRank: 1)
!48 = !DILocation(line: 6, column: 27, scope: !31, atomGroup: 12, atomRank: 2)
!49 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 6, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 6, column: 3, scope: !28)
!52 = !DILocation(line: 11, column: 3, scope: !28)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
