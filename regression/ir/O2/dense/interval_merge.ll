; ModuleID = 'interval_merge.c'
source_filename = "interval_merge.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @interval_merge(i32 noundef %n, ptr noalias noundef readonly captures(none) %W, ptr noalias noundef captures(none) %cost) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !22, !DIExpression(), !38)
    #dbg_value(ptr %W, !23, !DIExpression(), !38)
    #dbg_value(ptr %cost, !24, !DIExpression(), !38)
  %0 = zext i32 %n to i64
    #dbg_value(i32 1, !25, !DIExpression(), !39)
  %cmp68 = icmp sgt i32 %n, 1, !dbg !40
  br i1 %cmp68, label %for.cond1.preheader.preheader, label %for.cond.cleanup, !dbg !41

for.cond1.preheader.preheader:                    ; preds = %entry
  %1 = zext nneg i32 %n to i64, !dbg !42
  br label %for.cond1.preheader, !dbg !42

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv83.in = phi i32 [ %n, %for.cond1.preheader.preheader ], [ %indvars.iv83, %for.cond.cleanup3 ]
  %indvars.iv75 = phi i64 [ 1, %for.cond1.preheader.preheader ], [ %indvars.iv.next76, %for.cond.cleanup3 ]
  %indvars.iv83 = add i32 %indvars.iv83.in, -1, !dbg !43
    #dbg_value(i64 %indvars.iv75, !25, !DIExpression(), !39)
    #dbg_value(i32 0, !27, !DIExpression(), !44)
  %cmp266 = icmp samesign ult i64 %indvars.iv75, %1, !dbg !45
  br i1 %cmp266, label %for.cond5.preheader.preheader, label %for.cond.cleanup3, !dbg !46

for.cond5.preheader.preheader:                    ; preds = %for.cond1.preheader
  %wide.trip.count85 = zext i32 %indvars.iv83 to i64, !dbg !47
  br label %for.cond5.preheader, !dbg !48

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !49

for.cond5.preheader:                              ; preds = %for.cond5.preheader.preheader, %for.cond.cleanup7
  %indvars.iv77 = phi i64 [ %indvars.iv75, %for.cond5.preheader.preheader ], [ %indvars.iv.next78, %for.cond.cleanup7 ]
  %indvars.iv = phi i64 [ 0, %for.cond5.preheader.preheader ], [ %indvars.iv.next, %for.cond.cleanup7 ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !44)
  %2 = add nuw nsw i64 %indvars.iv, %indvars.iv75
  %3 = mul nuw nsw i64 %indvars.iv, %0
  %arrayidx = getelementptr inbounds nuw i32, ptr %cost, i64 %3
  %invariant.gep = getelementptr inbounds nuw i32, ptr %cost, i64 %2, !dbg !50
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !51)
    #dbg_value(i32 1000000000, !30, !DIExpression(), !52)
  br label %for.body8, !dbg !53

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next76 = add nuw nsw i64 %indvars.iv75, 1, !dbg !54
    #dbg_value(i64 %indvars.iv.next76, !25, !DIExpression(), !39)
  %exitcond89.not = icmp eq i64 %indvars.iv.next76, %0, !dbg !55
  br i1 %exitcond89.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !43, !llvm.loop !56

for.cond.cleanup7:                                ; preds = %for.body8
  %arrayidx20 = getelementptr inbounds nuw i32, ptr %W, i64 %3, !dbg !60
  %arrayidx23 = getelementptr inbounds nuw i32, ptr %arrayidx20, i64 %2, !dbg !60
  %4 = load i32, ptr %arrayidx23, align 4, !dbg !60, !tbaa !8
  %add24 = add nsw i32 %4, %cond, !dbg !61
  %arrayidx29 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %2, !dbg !62
  store i32 %add24, ptr %arrayidx29, align 4, !dbg !63, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !64
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !44)
  %indvars.iv.next78 = add nuw nsw i64 %indvars.iv77, 1, !dbg !65
  %exitcond86.not = icmp eq i64 %indvars.iv.next, %wide.trip.count85, !dbg !47
  br i1 %exitcond86.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !65, !llvm.loop !66

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv70 = phi i64 [ %indvars.iv, %for.cond5.preheader ], [ %indvars.iv.next71, %for.body8 ]
  %best.064 = phi i32 [ 1000000000, %for.cond5.preheader ], [ %cond, %for.body8 ]
    #dbg_value(i64 %indvars.iv70, !33, !DIExpression(), !51)
    #dbg_value(i32 %best.064, !30, !DIExpression(), !52)
  %arrayidx10 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv70, !dbg !68
  %5 = load i32, ptr %arrayidx10, align 4, !dbg !68, !tbaa !8
  %indvars.iv.next71 = add nuw nsw i64 %indvars.iv70, 1, !dbg !69
  %6 = mul nuw nsw i64 %indvars.iv.next71, %0, !dbg !70
  %gep = getelementptr inbounds nuw i32, ptr %invariant.gep, i64 %6, !dbg !70
  %7 = load i32, ptr %gep, align 4, !dbg !70, !tbaa !8
  %add17 = add nsw i32 %7, %5, !dbg !71
    #dbg_value(i32 %add17, !35, !DIExpression(), !72)
  %cond = tail call i32 @llvm.smin.i32(i32 %best.064, i32 %add17), !dbg !73
    #dbg_value(i64 %indvars.iv.next71, !33, !DIExpression(), !51)
    #dbg_value(i32 %cond, !30, !DIExpression(), !52)
  %exitcond.not = icmp eq i64 %indvars.iv.next71, %indvars.iv77, !dbg !74
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !75, !llvm.loop !76
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "interval_merge.c", directory: ".", checksumkind: CSK_MD5, checksum: "641a561210c4810d239912ac1ab9b204")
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
!12 = distinct !DISubprogram(name: "interval_merge", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !19)
!19 = !{!20}
!20 = !DISubrange(count: -1)
!21 = !{!22, !23, !24, !25, !27, !30, !33, !35}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!23 = !DILocalVariable(name: "W", arg: 2, scope: !12, file: !1, line: 5, type: !16)
!24 = !DILocalVariable(name: "cost", arg: 3, scope: !12, file: !1, line: 5, type: !16)
!25 = !DILocalVariable(name: "len", scope: !26, file: !1, line: 6, type: !15)
!26 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 7, type: !15)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 7, column: 5)
!29 = distinct !DILexicalBlock(scope: !26, file: !1, line: 6, column: 3)
!30 = !DILocalVariable(name: "best", scope: !31, file: !1, line: 8, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 39)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 7, column: 5)
!33 = !DILocalVariable(name: "cut", scope: !34, file: !1, line: 9, type: !15)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 9, column: 7)
!35 = !DILocalVariable(name: "both", scope: !36, file: !1, line: 10, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 9, column: 47)
!37 = distinct !DILexicalBlock(scope: !34, file: !1, line: 9, column: 7)
!38 = !DILocation(line: 0, scope: !12)
!39 = !DILocation(line: 0, scope: !26)
!40 = !DILocation(line: 6, column: 25, scope: !29, atomGroup: 26, atomRank: 1)
!41 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 27, atomRank: 1)
!42 = !DILocation(line: 6, column: 3, scope: !26)
!43 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 3, atomRank: 1)
!44 = !DILocation(line: 0, scope: !28)
!45 = !DILocation(line: 7, column: 23, scope: !32, atomGroup: 24, atomRank: 1)
!46 = !DILocation(line: 7, column: 5, scope: !28, atomGroup: 25, atomRank: 1)
!47 = !DILocation(line: 7, column: 23, scope: !32, atomGroup: 5, atomRank: 1)
!48 = !DILocation(line: 7, column: 5, scope: !28)
!49 = !DILocation(line: 15, column: 1, scope: !12, atomGroup: 21, atomRank: 1)
!50 = !DILocation(line: 9, column: 7, scope: !34)
!51 = !DILocation(line: 0, scope: !34)
!52 = !DILocation(line: 0, scope: !31)
!53 = !DILocation(line: 9, column: 7, scope: !34, atomGroup: 23, atomRank: 1)
!54 = !DILocation(line: 6, column: 33, scope: !29, atomGroup: 19, atomRank: 2)
!55 = !DILocation(line: 6, column: 25, scope: !29, atomGroup: 2, atomRank: 1)
!56 = distinct !{!56, !42, !57, !58, !59}
!57 = !DILocation(line: 14, column: 5, scope: !26)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !{!"llvm.loop.unroll.disable"}
!60 = !DILocation(line: 13, column: 33, scope: !31)
!61 = !DILocation(line: 13, column: 31, scope: !31, atomGroup: 16, atomRank: 2)
!62 = !DILocation(line: 13, column: 7, scope: !31)
!63 = !DILocation(line: 13, column: 24, scope: !31, atomGroup: 16, atomRank: 1)
!64 = !DILocation(line: 7, column: 35, scope: !32, atomGroup: 17, atomRank: 2)
!65 = !DILocation(line: 7, column: 5, scope: !28, atomGroup: 6, atomRank: 1)
!66 = distinct !{!66, !48, !67, !58, !59}
!67 = !DILocation(line: 14, column: 5, scope: !28)
!68 = !DILocation(line: 10, column: 20, scope: !36)
!69 = !DILocation(line: 10, column: 44, scope: !36)
!70 = !DILocation(line: 10, column: 35, scope: !36)
!71 = !DILocation(line: 10, column: 33, scope: !36, atomGroup: 11, atomRank: 2)
!72 = !DILocation(line: 0, scope: !36)
!73 = !DILocation(line: 11, column: 16, scope: !36, atomGroup: 13, atomRank: 1)
!74 = !DILocation(line: 9, column: 29, scope: !37, atomGroup: 9, atomRank: 1)
!75 = !DILocation(line: 9, column: 7, scope: !34, atomGroup: 10, atomRank: 1)
!76 = distinct !{!76, !50, !77, !58, !59}
!77 = !DILocation(line: 12, column: 7, scope: !34)
