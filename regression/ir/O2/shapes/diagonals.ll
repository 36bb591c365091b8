; ModuleID = 'diagonals.c'
source_filename = "diagonals.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @diagonals(i32 noundef %n, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !33)
    #dbg_value(ptr %a, !24, !DIExpression(), !33)
    #dbg_value(ptr %b, !25, !DIExpression(), !33)
    #dbg_value(i32 0, !26, !DIExpression(), !34)
  %cmp49 = icmp sgt i32 %n, 0, !dbg !35
  br i1 %cmp49, label %for.body.lr.ph, label %for.cond.cleanup9, !dbg !37

for.body.lr.ph:                                   ; preds = %entry
  %add2 = add nuw nsw i32 %n, 1
  %0 = zext nneg i32 %add2 to i64, !dbg !37
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !38
  br label %for.body, !dbg !37

for.cond11.preheader.preheader:                   ; preds = %for.body
    #dbg_value(i32 0, !28, !DIExpression(), !39)
  %1 = zext nneg i32 %n to i64, !dbg !40
  br label %for.cond11.preheader, !dbg !40

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !34)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !41
  %2 = trunc nuw nsw i64 %indvars.iv.next to i32, !dbg !41
  %add = mul i32 %n, %2, !dbg !41
  %3 = trunc i64 %indvars.iv to i32, !dbg !42
  %4 = xor i32 %3, -1, !dbg !42
  %sub1 = add i32 %add, %4, !dbg !42
  %idxprom = sext i32 %sub1 to i64, !dbg !43
  %arrayidx = getelementptr inbounds double, ptr %b, i64 %idxprom, !dbg !43
  %5 = load double, ptr %arrayidx, align 8, !dbg !44, !tbaa !45
  %6 = mul nuw nsw i64 %indvars.iv, %0, !dbg !47
  %arrayidx5 = getelementptr inbounds nuw double, ptr %a, i64 %6, !dbg !48
  store double %5, ptr %arrayidx5, align 8, !dbg !49, !tbaa !45
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !34)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !38
  br i1 %exitcond.not, label %for.cond11.preheader.preheader, label %for.body, !dbg !50, !llvm.loop !51

for.cond11.preheader:                             ; preds = %for.cond11.preheader.preheader, %for.cond.cleanup13
  %indvars.iv65 = phi i64 [ 0, %for.cond11.preheader.preheader ], [ %indvars.iv.next66, %for.cond.cleanup13 ]
    #dbg_value(i64 %indvars.iv65, !28, !DIExpression(), !39)
    #dbg_value(i32 0, !30, !DIExpression(), !56)
  %cmp1251.not = icmp eq i64 %indvars.iv65, 0, !dbg !57
  br i1 %cmp1251.not, label %for.cond.cleanup13, label %for.body14.lr.ph, !dbg !59

for.body14.lr.ph:                                 ; preds = %for.cond11.preheader
  %7 = mul nuw nsw i64 %indvars.iv65, %1
  %invariant.gep = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv65, !dbg !59
  %invariant.gep71 = getelementptr inbounds nuw double, ptr %a, i64 %7, !dbg !59
  br label %for.body14, !dbg !59

for.cond.cleanup9:                                ; preds = %for.cond.cleanup13, %entry
  ret void, !dbg !60

for.cond.cleanup13:                               ; preds = %for.body14, %for.cond11.preheader
  %indvars.iv.next66 = add nuw nsw i64 %indvars.iv65, 1, !dbg !61
    #dbg_value(i64 %indvars.iv.next66, !28, !DIExpression(), !39)
  %exitcond70.not = icmp eq i64 %indvars.iv.next66, %1, !dbg !62
  br i1 %exitcond70.not, label %for.cond.cleanup9, label %for.cond11.preheader, !dbg !63, !llvm.loop !64

for.body14:                                       ; preds = %for.body14.lr.ph, %for.body14
  %indvars.iv57 = phi i64 [ 0, %for.body14.lr.ph ], [ %indvars.iv.next58, %for.body14 ]
    #dbg_value(i64 %indvars.iv57, !30, !DIExpression(), !56)
  %8 = mul nuw nsw i64 %indvars.iv57, %1, !dbg !66
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %8, !dbg !67
  %9 = load double, ptr %gep, align 8, !dbg !68, !tbaa !45
  %gep72 = getelementptr inbounds nuw double, ptr %invariant.gep71, i64 %indvars.iv57, !dbg !69
  store double %9, ptr %gep72, align 8, !dbg !70, !tbaa !45
  %indvars.iv.next58 = add nuw nsw i64 %indvars.iv57, 1, !dbg !71
    #dbg_value(i64 %indvars.iv.next58, !30, !DIExpression(), !56)
  %exitcond64.not = icmp eq i64 %indvars.iv.next58, %indvars.iv65, !dbg !72
  br i1 %exitcond64.not, label %for.cond.cleanup13, label %for.body14, !dbg !73, !llvm.loop !74
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "diagonals.c", directory: ".", checksumkind: CSK_MD5, checksum: "c7ce587b4e81f9fcd70b3604f0de4d0d")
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
!12 = distinct !DISubprogram(name: "diagonals", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !28, !30}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !19)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 6, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!30 = !DILocalVariable(name: "j", scope: !31, file: !1, line: 7, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 5)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 3)
!33 = !DILocation(line: 0, scope: !12)
!34 = !DILocation(line: 0, scope: !27)
!35 = !DILocation(line: 4, column: 21, scope: !36, atomGroup: 19, atomRank: 1)
!36 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!37 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 20, atomRank: 1)
!38 = !DILocation(line: 4, column: 21, scope: !36, atomGroup: 2, atomRank: 1)
!39 = !DILocation(line: 0, scope: !29)
!40 = !DILocation(line: 6, column: 3, scope: !29)
!41 = !DILocation(line: 5, column: 30, scope: !36)
!42 = !DILocation(line: 5, column: 38, scope: !36)
!43 = !DILocation(line: 5, column: 22, scope: !36)
!44 = !DILocation(line: 5, column: 22, scope: !36, atomGroup: 4, atomRank: 2)
!45 = !{!46, !46, i64 0}
!46 = !{!"double", !10, i64 0}
!47 = !DILocation(line: 5, column: 9, scope: !36)
!48 = !DILocation(line: 5, column: 5, scope: !36)
!49 = !DILocation(line: 5, column: 20, scope: !36, atomGroup: 4, atomRank: 1)
!50 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!51 = distinct !{!51, !52, !53, !54, !55}
!52 = !DILocation(line: 4, column: 3, scope: !27)
!53 = !DILocation(line: 5, column: 41, scope: !27)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !{!"llvm.loop.unroll.disable"}
!56 = !DILocation(line: 0, scope: !31)
!57 = !DILocation(line: 7, column: 23, scope: !58, atomGroup: 21, atomRank: 1)
!58 = distinct !DILexicalBlock(scope: !31, file: !1, line: 7, column: 5)
!59 = !DILocation(line: 7, column: 5, scope: !31, atomGroup: 22, atomRank: 1)
!60 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!61 = !DILocation(line: 6, column: 27, scope: !32, atomGroup: 16, atomRank: 2)
!62 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 8, atomRank: 1)
!63 = !DILocation(line: 6, column: 3, scope: !29, atomGroup: 9, atomRank: 1)
!64 = distinct !{!64, !40, !65, !54, !55}
!65 = !DILocation(line: 8, column: 33, scope: !29)
!66 = !DILocation(line: 8, column: 26, scope: !58)
!67 = !DILocation(line: 8, column: 22, scope: !58)
!68 = !DILocation(line: 8, column: 22, scope: !58, atomGroup: 13, atomRank: 2)
!69 = !DILocation(line: 8, column: 7, scope: !58)
!70 = !DILocation(line: 8, column: 20, scope: !58, atomGroup: 13, atomRank: 1)
!71 = !DILocation(line: 7, column: 29, scope: !58, atomGroup: 14, atomRank: 2)
!72 = !DILocation(line: 7, column: 23, scope: !58, atomGroup: 11, atomRank: 1)
!73 = !DILocation(line: 7, column: 5, scope: !31, atomGroup: 12, atomRank: 1)
!74 = distinct !{!74, !75, !76, !54, !55}
!75 = !DILocation(line: 7, column: 5, scope: !31)
!76 = !DILocation(line: 8, column: 33, scope: !31)
