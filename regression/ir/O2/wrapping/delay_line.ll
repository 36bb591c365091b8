; ModuleID = 'delay_line.c'
source_filename = "delay_line.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @delay_line(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !34)
    #dbg_value(ptr %a, !24, !DIExpression(), !34)
    #dbg_value(ptr %b, !25, !DIExpression(), !34)
    #dbg_value(i32 0, !26, !DIExpression(), !34)
    #dbg_value(i32 0, !27, !DIExpression(), !35)
  %cmp28 = icmp sgt i32 %n, 0, !dbg !36
  br i1 %cmp28, label %for.cond1.preheader.preheader, label %for.cond.cleanup, !dbg !37

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !38
  br label %for.cond1.preheader, !dbg !39

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next, %for.cond.cleanup3 ]
  %head.029 = phi i32 [ 0, %for.cond1.preheader.preheader ], [ %cond13, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !35)
    #dbg_value(i32 %head.029, !26, !DIExpression(), !34)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv
  %arrayidx6.promoted = load double, ptr %arrayidx6, align 8, !tbaa !40
    #dbg_value(i32 0, !32, !DIExpression(), !42)
    #dbg_value(i32 %head.029, !29, !DIExpression(), !43)
  br label %for.body4, !dbg !44

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !45

for.cond.cleanup3:                                ; preds = %for.body4
  store double %add, ptr %arrayidx6, align 8, !dbg !46, !tbaa !40
  %cmp8 = icmp eq i32 %head.029, 5, !dbg !49
  %add11 = add nsw i32 %head.029, 1, !dbg !50
  %cond13 = select i1 %cmp8, i32 0, i32 %add11, !dbg !50
    #dbg_value(i32 %cond13, !26, !DIExpression(), !34)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !51
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !35)
  %exitcond32.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !38
  br i1 %exitcond32.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !52, !llvm.loop !53

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %j.027 = phi i32 [ 0, %for.cond1.preheader ], [ %inc, %for.body4 ]
  %k.026 = phi i32 [ %head.029, %for.cond1.preheader ], [ %cond, %for.body4 ]
  %add2425 = phi double [ %arrayidx6.promoted, %for.cond1.preheader ], [ %add, %for.body4 ]
    #dbg_value(i32 %j.027, !32, !DIExpression(), !42)
    #dbg_value(i32 %k.026, !29, !DIExpression(), !43)
  %idxprom = sext i32 %k.026 to i64, !dbg !57
  %arrayidx = getelementptr inbounds double, ptr %a, i64 %idxprom, !dbg !57
  %0 = load double, ptr %arrayidx, align 8, !dbg !57, !tbaa !40
  %add = fadd double %0, %add2425, !dbg !58
  %cmp7 = icmp eq i32 %k.026, 0, !dbg !59
  %sub = add nsw i32 %k.026, -1, !dbg !60
  %cond = select i1 %cmp7, i32 5, i32 %sub, !dbg !60
    #dbg_value(i32 %cond, !29, !DIExpression(), !43)
  %inc = add nuw nsw i32 %j.027, 1, !dbg !61
    #dbg_value(i32 %inc, !32, !DIExpression(), !42)
  %exitcond.not = icmp eq i32 %inc, 4, !dbg !62
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !63, !llvm.loop !64
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "delay_line.c", directory: ".", checksumkind: CSK_MD5, checksum: "dcc207dc28df119a1591dcc2624f822d")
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
!12 = distinct !DISubprogram(name: "delay_line", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29, !32}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "head", scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "k", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "j", scope: !33, file: !1, line: 7, type: !15)
!33 = distinct !DILexicalBlock(scope: !30, file: !1, line: 7, column: 5)
!34 = !DILocation(line: 0, scope: !12)
!35 = !DILocation(line: 0, scope: !28)
!36 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 21, atomRank: 1)
!37 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 22, atomRank: 1)
!38 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 3, atomRank: 1)
!39 = !DILocation(line: 5, column: 3, scope: !28)
!40 = !{!41, !41, i64 0}
!41 = !{!"double", !10, i64 0}
!42 = !DILocation(line: 0, scope: !33)
!43 = !DILocation(line: 0, scope: !30)
!44 = !DILocation(line: 7, column: 5, scope: !33, atomGroup: 20, atomRank: 1)
!45 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!46 = !DILocation(line: 8, column: 12, scope: !47, atomGroup: 9, atomRank: 1)
!47 = distinct !DILexicalBlock(scope: !48, file: !1, line: 7, column: 33)
!48 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 5)
!49 = !DILocation(line: 11, column: 17, scope: !30, atomGroup: 15, atomRank: 2)
!50 = !DILocation(line: 11, column: 12, scope: !30, atomGroup: 15, atomRank: 1)
!51 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 16, atomRank: 2)
!52 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!53 = distinct !{!53, !39, !54, !55, !56}
!54 = !DILocation(line: 12, column: 3, scope: !28)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !{!"llvm.loop.unroll.disable"}
!57 = !DILocation(line: 8, column: 15, scope: !47)
!58 = !DILocation(line: 8, column: 12, scope: !47, atomGroup: 9, atomRank: 2)
!59 = !DILocation(line: 9, column: 13, scope: !47, atomGroup: 11, atomRank: 2)
!60 = !DILocation(line: 9, column: 11, scope: !47, atomGroup: 11, atomRank: 1)
!61 = !DILocation(line: 7, column: 29, scope: !48, atomGroup: 12, atomRank: 2)
!62 = !DILocation(line: 7, column: 23, scope: !48, atomGroup: 7, atomRank: 1)
!63 = !DILocation(line: 7, column: 5, scope: !33, atomGroup: 8, atomRank: 1)
!64 = distinct !{!64, !65, !66, !55, !56}
!65 = !DILocation(line: 7, column: 5, scope: !33)
!66 = !DILocation(line: 10, column: 5, scope: !33)
