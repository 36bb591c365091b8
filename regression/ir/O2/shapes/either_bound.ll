; ModuleID = 'either_bound.c'
source_filename = "either_bound.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @either_bound(i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !31)
    #dbg_value(i32 %m, !24, !DIExpression(), !31)
    #dbg_value(ptr %a, !25, !DIExpression(), !31)
    #dbg_value(ptr %b, !26, !DIExpression(), !31)
    #dbg_value(i32 0, !27, !DIExpression(), !32)
  %invariant.smax = tail call i32 @llvm.smax.i32(i32 %n, i32 %m), !dbg !33
  %0 = icmp sgt i32 %invariant.smax, 0, !dbg !34
  br i1 %0, label %for.body.preheader, label %for.cond5.preheader, !dbg !36

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %invariant.smax to i64, !dbg !37
  br label %for.body, !dbg !38

for.cond5.preheader:                              ; preds = %for.body, %entry
    #dbg_value(i32 0, !29, !DIExpression(), !39)
  %cmp626 = icmp sgt i32 %n, 0, !dbg !40
  %cmp727 = icmp sgt i32 %m, 0, !dbg !42
  %1 = and i1 %cmp626, %cmp727, !dbg !42
  br i1 %1, label %for.body9.preheader, label %for.cond.cleanup8, !dbg !43

for.body9.preheader:                              ; preds = %for.cond5.preheader
  %2 = zext nneg i32 %n to i64, !dbg !44
  br label %for.body9, !dbg !44

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !32)
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv, !dbg !45
  %3 = load double, ptr %arrayidx, align 8, !dbg !46, !tbaa !47
  %arrayidx3 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !49
  store double %3, ptr %arrayidx3, align 8, !dbg !50, !tbaa !47
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !51
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %for.cond5.preheader, label %for.body, !dbg !52, !llvm.loop !53

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond5.preheader
  ret void, !dbg !57

for.body9:                                        ; preds = %for.body9.preheader, %for.body9
  %indvars.iv30 = phi i64 [ 0, %for.body9.preheader ], [ %indvars.iv.next31, %for.body9 ]
    #dbg_value(i64 %indvars.iv30, !29, !DIExpression(), !39)
  %arrayidx11 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv30, !dbg !58
  %4 = load double, ptr %arrayidx11, align 8, !dbg !59, !tbaa !47
  %add = fadd double %4, 1.000000e+00, !dbg !60
  store double %add, ptr %arrayidx11, align 8, !dbg !61, !tbaa !47
  %indvars.iv.next31 = add nuw nsw i64 %indvars.iv30, 1, !dbg !62
    #dbg_value(i64 %indvars.iv.next31, !29, !DIExpression(), !39)
  %cmp6 = icmp samesign ult i64 %indvars.iv.next31, %2, !dbg !63
  %indvars.iv.next31.tr = trunc nuw nsw i64 %indvars.iv.next31 to i32, !dbg !64
  %5 = shl nuw i32 %indvars.iv.next31.tr, 1, !dbg !64
  %cmp7 = icmp slt i32 %5, %m, !dbg !64
  %6 = and i1 %cmp6, %cmp7, !dbg !64
  br i1 %6, label %for.body9, label %for.cond.cleanup8, !dbg !65, !llvm.loop !66
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "either_bound.c", directory: ".", checksumkind: CSK_MD5, checksum: "d963c24b72637c3882e039bd3ae9b84c")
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
!12 = distinct !DISubprogram(name: "either_bound", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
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
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!31 = !DILocation(line: 0, scope: !12)
!32 = !DILocation(line: 0, scope: !28)
!33 = !DILocation(line: 4, column: 8, scope: !28)
!34 = !DILocation(line: 4, column: 25, scope: !35, atomGroup: 14, atomRank: 1)
!35 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!36 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 15, atomRank: 1)
!37 = !DILocation(line: 4, column: 25, scope: !35, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 4, column: 3, scope: !28)
!39 = !DILocation(line: 0, scope: !30)
!40 = !DILocation(line: 6, column: 21, scope: !41, atomGroup: 16, atomRank: 2)
!41 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!42 = !DILocation(line: 6, column: 25, scope: !41, atomGroup: 16, atomRank: 1)
!43 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 17, atomRank: 1)
!44 = !DILocation(line: 6, column: 3, scope: !30)
!45 = !DILocation(line: 5, column: 12, scope: !35)
!46 = !DILocation(line: 5, column: 12, scope: !35, atomGroup: 4, atomRank: 2)
!47 = !{!48, !48, i64 0}
!48 = !{!"double", !10, i64 0}
!49 = !DILocation(line: 5, column: 5, scope: !35)
!50 = !DILocation(line: 5, column: 10, scope: !35, atomGroup: 4, atomRank: 1)
!51 = !DILocation(line: 4, column: 36, scope: !35, atomGroup: 5, atomRank: 2)
!52 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!53 = distinct !{!53, !38, !54, !55, !56}
!54 = !DILocation(line: 5, column: 15, scope: !28)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !{!"llvm.loop.unroll.disable"}
!57 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!58 = !DILocation(line: 7, column: 5, scope: !41)
!59 = !DILocation(line: 7, column: 10, scope: !41)
!60 = !DILocation(line: 7, column: 10, scope: !41, atomGroup: 10, atomRank: 2)
!61 = !DILocation(line: 7, column: 10, scope: !41, atomGroup: 10, atomRank: 1)
!62 = !DILocation(line: 6, column: 40, scope: !41, atomGroup: 11, atomRank: 2)
!63 = !DILocation(line: 6, column: 21, scope: !41, atomGroup: 8, atomRank: 2)
!64 = !DILocation(line: 6, column: 25, scope: !41, atomGroup: 8, atomRank: 1)
!65 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 9, atomRank: 1)
!66 = distinct !{!66, !44, !67, !55, !56}
!67 = !DILocation(line: 7, column: 13, scope: !30)
