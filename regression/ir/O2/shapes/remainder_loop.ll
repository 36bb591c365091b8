; ModuleID = 'remainder_loop.c'
source_filename = "remainder_loop.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @remainder_loop(i32 noundef %n, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !27)
    #dbg_value(ptr %a, !24, !DIExpression(), !27)
    #dbg_value(ptr %b, !25, !DIExpression(), !27)
    #dbg_value(i32 0, !26, !DIExpression(), !27)
  %cmp34 = icmp sgt i32 %n, 3, !dbg !28
  br i1 %cmp34, label %for.body.preheader, label %for.cond11.preheader, !dbg !31

for.body.preheader:                               ; preds = %entry
  %0 = zext nneg i32 %n to i64, !dbg !32
  br label %for.body, !dbg !32

for.cond11.preheader.loopexit:                    ; preds = %for.body
  %1 = trunc nuw nsw i64 %indvars.iv.next to i32, !dbg !33
  br label %for.cond11.preheader, !dbg !33

for.cond11.preheader:                             ; preds = %for.cond11.preheader.loopexit, %entry
  %i.0.lcssa = phi i32 [ 0, %entry ], [ %1, %for.cond11.preheader.loopexit ], !dbg !36
    #dbg_value(i32 %i.0.lcssa, !26, !DIExpression(), !27)
  %cmp1237 = icmp slt i32 %i.0.lcssa, %n, !dbg !33
  br i1 %cmp1237, label %for.body13.preheader, label %for.end19, !dbg !37

for.body13.preheader:                             ; preds = %for.cond11.preheader
  %2 = zext nneg i32 %i.0.lcssa to i64, !dbg !38
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !39
  br label %for.body13, !dbg !38

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !27)
  %3 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !40
  %arrayidx = getelementptr inbounds nuw i8, ptr %3, i64 8, !dbg !40
  %4 = load double, ptr %arrayidx, align 8, !dbg !42, !tbaa !43
  %arrayidx3 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !45
  store double %4, ptr %arrayidx3, align 8, !dbg !46, !tbaa !43
  %arrayidx6 = getelementptr inbounds nuw i8, ptr %3, i64 24, !dbg !47
  %5 = load double, ptr %arrayidx6, align 8, !dbg !48, !tbaa !43
  %arrayidx9 = getelementptr inbounds nuw i8, ptr %arrayidx3, i64 16, !dbg !49
  store double %5, ptr %arrayidx9, align 8, !dbg !50, !tbaa !43
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 4, !dbg !51
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !27)
  %6 = or disjoint i64 %indvars.iv.next, 3, !dbg !52
  %cmp = icmp samesign ult i64 %6, %0, !dbg !53
  br i1 %cmp, label %for.body, label %for.cond11.preheader.loopexit, !dbg !54, !llvm.loop !55

for.body13:                                       ; preds = %for.body13.preheader, %for.body13
  %indvars.iv41 = phi i64 [ %2, %for.body13.preheader ], [ %indvars.iv.next42, %for.body13 ]
    #dbg_value(i64 %indvars.iv41, !26, !DIExpression(), !27)
  %arrayidx15 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv41, !dbg !59
  %7 = load double, ptr %arrayidx15, align 8, !dbg !60, !tbaa !43
  %arrayidx17 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv41, !dbg !61
  store double %7, ptr %arrayidx17, align 8, !dbg !62, !tbaa !43
  %indvars.iv.next42 = add nuw nsw i64 %indvars.iv41, 1, !dbg !63
    #dbg_value(i64 %indvars.iv.next42, !26, !DIExpression(), !27)
  %exitcond.not = icmp eq i64 %indvars.iv.next42, %wide.trip.count, !dbg !39
  br i1 %exitcond.not, label %for.end19, label %for.body13, !dbg !64, !llvm.loop !65

for.end19:                                        ; preds = %for.body13, %for.cond11.preheader
  ret void, !dbg !67
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "remainder_loop.c", directory: ".", checksumkind: CSK_MD5, checksum: "bc4f7dd2a29275ba965d4941d3c8bfc0")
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
!12 = distinct !DISubprogram(name: "remainder_loop", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !19)
!26 = !DILocalVariable(name: "i", scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocation(line: 0, scope: !12)
!28 = !DILocation(line: 5, column: 21, scope: !29, atomGroup: 14, atomRank: 1)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 15, atomRank: 1)
!32 = !DILocation(line: 5, column: 3, scope: !30)
!33 = !DILocation(line: 9, column: 12, scope: !34, atomGroup: 16, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 9, column: 3)
!35 = distinct !DILexicalBlock(scope: !12, file: !1, line: 9, column: 3)
!36 = !DILocation(line: 5, scope: !30, atomGroup: 1, atomRank: 1)
!37 = !DILocation(line: 9, column: 3, scope: !35, atomGroup: 17, atomRank: 1)
!38 = !DILocation(line: 9, column: 3, scope: !35)
!39 = !DILocation(line: 9, column: 12, scope: !34, atomGroup: 8, atomRank: 1)
!40 = !DILocation(line: 6, column: 12, scope: !41)
!41 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 34)
!42 = !DILocation(line: 6, column: 12, scope: !41, atomGroup: 4, atomRank: 2)
!43 = !{!44, !44, i64 0}
!44 = !{!"double", !10, i64 0}
!45 = !DILocation(line: 6, column: 5, scope: !41)
!46 = !DILocation(line: 6, column: 10, scope: !41, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 7, column: 16, scope: !41)
!48 = !DILocation(line: 7, column: 16, scope: !41, atomGroup: 5, atomRank: 2)
!49 = !DILocation(line: 7, column: 5, scope: !41)
!50 = !DILocation(line: 7, column: 14, scope: !41, atomGroup: 5, atomRank: 1)
!51 = !DILocation(line: 5, column: 28, scope: !29, atomGroup: 6, atomRank: 2)
!52 = !DILocation(line: 5, column: 17, scope: !29)
!53 = !DILocation(line: 5, column: 21, scope: !29, atomGroup: 2, atomRank: 1)
!54 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!55 = distinct !{!55, !32, !56, !57, !58}
!56 = !DILocation(line: 8, column: 3, scope: !30)
!57 = !{!"llvm.loop.mustprogress"}
!58 = !{!"llvm.loop.unroll.disable"}
!59 = !DILocation(line: 10, column: 12, scope: !34)
!60 = !DILocation(line: 10, column: 12, scope: !34, atomGroup: 10, atomRank: 2)
!61 = !DILocation(line: 10, column: 5, scope: !34)
!62 = !DILocation(line: 10, column: 10, scope: !34, atomGroup: 10, atomRank: 1)
!63 = !DILocation(line: 9, column: 18, scope: !34, atomGroup: 11, atomRank: 2)
!64 = !DILocation(line: 9, column: 3, scope: !35, atomGroup: 9, atomRank: 1)
!65 = distinct !{!65, !38, !66, !57, !58}
!66 = !DILocation(line: 10, column: 15, scope: !35)
!67 = !DILocation(line: 11, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
