; ModuleID = 'threshold_store.c'
source_filename = "threshold_store.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @threshold_store(i32 noundef %n, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %y, ptr noalias noundef writeonly captures(none) %z) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !31)
    #dbg_value(ptr %x, !24, !DIExpression(), !31)
    #dbg_value(ptr %y, !25, !DIExpression(), !31)
    #dbg_value(ptr %z, !26, !DIExpression(), !31)
    #dbg_value(i32 0, !27, !DIExpression(), !32)
  %cmp28 = icmp sgt i32 %n, 0, !dbg !33
  br i1 %cmp28, label %for.body.preheader, label %for.cond.cleanup9, !dbg !35

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !36
  br label %for.body, !dbg !37

for.body10.preheader:                             ; preds = %for.inc
    #dbg_value(i32 0, !29, !DIExpression(), !38)
  %wide.trip.count36 = zext nneg i32 %n to i64, !dbg !39
  br label %for.body10, !dbg !41

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !32)
  %arrayidx = getelementptr inbounds nuw double, ptr %x, i64 %indvars.iv, !dbg !42
  %0 = load double, ptr %arrayidx, align 8, !dbg !42, !tbaa !44
  %cmp1 = fcmp ogt double %0, 1.000000e+00, !dbg !46
  br i1 %cmp1, label %if.then, label %for.inc, !dbg !47

if.then:                                          ; preds = %for.body
  %sub = fadd double %0, -1.000000e+00, !dbg !48
  %arrayidx5 = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv, !dbg !49
  store double %sub, ptr %arrayidx5, align 8, !dbg !50, !tbaa !44
  br label %for.inc, !dbg !49

for.inc:                                          ; preds = %for.body, %if.then
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !51
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !36
  br i1 %exitcond.not, label %for.body10.preheader, label %for.body, !dbg !52, !llvm.loop !53

for.cond.cleanup9:                                ; preds = %for.body10, %entry
  ret void, !dbg !57

for.body10:                                       ; preds = %for.body10.preheader, %for.body10
  %indvars.iv33 = phi i64 [ 0, %for.body10.preheader ], [ %indvars.iv.next34, %for.body10 ]
    #dbg_value(i64 %indvars.iv33, !29, !DIExpression(), !38)
  %arrayidx12 = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv33, !dbg !58
  %1 = load double, ptr %arrayidx12, align 8, !dbg !58, !tbaa !44
  %mul = fmul double %1, 2.000000e+00, !dbg !59
  %arrayidx14 = getelementptr inbounds nuw double, ptr %z, i64 %indvars.iv33, !dbg !60
  store double %mul, ptr %arrayidx14, align 8, !dbg !61, !tbaa !44
  %indvars.iv.next34 = add nuw nsw i64 %indvars.iv33, 1, !dbg !62
    #dbg_value(i64 %indvars.iv.next34, !29, !DIExpression(), !38)
  %exitcond37.not = icmp eq i64 %indvars.iv.next34, %wide.trip.count36, !dbg !39
  br i1 %exitcond37.not, label %for.cond.cleanup9, label %for.body10, !dbg !63, !llvm.loop !64
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "threshold_store.c", directory: ".", checksumkind: CSK_MD5, checksum: "031ac933de82ed964935303ccf530f61")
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
!12 = distinct !DISubprogram(name: "threshold_store", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "x", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "y", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "z", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 7, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 7, column: 3)
!31 = !DILocation(line: 0, scope: !12)
!32 = !DILocation(line: 0, scope: !28)
!33 = !DILocation(line: 4, column: 21, scope: !34, atomGroup: 15, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 16, atomRank: 1)
!36 = !DILocation(line: 4, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 4, column: 3, scope: !28)
!38 = !DILocation(line: 0, scope: !30)
!39 = !DILocation(line: 7, column: 21, scope: !40, atomGroup: 9, atomRank: 1)
!40 = distinct !DILexicalBlock(scope: !30, file: !1, line: 7, column: 3)
!41 = !DILocation(line: 7, column: 3, scope: !30)
!42 = !DILocation(line: 5, column: 9, scope: !43)
!43 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 9)
!44 = !{!45, !45, i64 0}
!45 = !{!"double", !10, i64 0}
!46 = !DILocation(line: 5, column: 14, scope: !43, atomGroup: 4, atomRank: 2)
!47 = !DILocation(line: 5, column: 14, scope: !43, atomGroup: 4, atomRank: 1)
!48 = !DILocation(line: 6, column: 19, scope: !43, atomGroup: 5, atomRank: 2)
!49 = !DILocation(line: 6, column: 7, scope: !43)
!50 = !DILocation(line: 6, column: 12, scope: !43, atomGroup: 5, atomRank: 1)
!51 = !DILocation(line: 4, column: 27, scope: !34, atomGroup: 6, atomRank: 2)
!52 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!53 = distinct !{!53, !37, !54, !55, !56}
!54 = !DILocation(line: 6, column: 21, scope: !28)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !{!"llvm.loop.unroll.disable"}
!57 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!58 = !DILocation(line: 8, column: 18, scope: !40)
!59 = !DILocation(line: 8, column: 16, scope: !40, atomGroup: 11, atomRank: 2)
!60 = !DILocation(line: 8, column: 5, scope: !40)
!61 = !DILocation(line: 8, column: 10, scope: !40, atomGroup: 11, atomRank: 1)
!62 = !DILocation(line: 7, column: 27, scope: !40, atomGroup: 12, atomRank: 2)
!63 = !DILocation(line: 7, column: 3, scope: !30, atomGroup: 10, atomRank: 1)
!64 = distinct !{!64, !41, !65, !55, !56}
!65 = !DILocation(line: 8, column: 21, scope: !30)
