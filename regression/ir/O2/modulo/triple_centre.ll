; ModuleID = 'triple_centre.c'
source_filename = "triple_centre.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @triple_centre(i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !20, !DIExpression(), !24)
    #dbg_value(ptr %a, !21, !DIExpression(), !24)
    #dbg_value(i32 0, !22, !DIExpression(), !25)
  %cmp12 = icmp sgt i32 %n, 0, !dbg !26
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup, !dbg !28

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !29
  br label %for.body, !dbg !30

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !31

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !22, !DIExpression(), !25)
  %0 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !32
  %rem = urem i32 %0, 3, !dbg !32
  %cmp1.not = icmp eq i32 %rem, 1, !dbg !34
  br i1 %cmp1.not, label %for.inc, label %if.then, !dbg !35

if.then:                                          ; preds = %for.body
  %sub = sub nuw nsw i32 %0, %rem, !dbg !36
  %1 = sext i32 %sub to i64, !dbg !37
  %2 = getelementptr double, ptr %a, i64 %1, !dbg !37
  %arrayidx = getelementptr i8, ptr %2, i64 8, !dbg !37
  %3 = load double, ptr %arrayidx, align 8, !dbg !37, !tbaa !38
  %arrayidx4 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !40
  %4 = load double, ptr %arrayidx4, align 8, !dbg !41, !tbaa !38
  %sub5 = fsub double %4, %3, !dbg !42
  store double %sub5, ptr %arrayidx4, align 8, !dbg !43, !tbaa !38
  br label %for.inc, !dbg !40

for.inc:                                          ; preds = %for.body, %if.then
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !44
    #dbg_value(i64 %indvars.iv.next, !22, !DIExpression(), !25)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !29
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !45, !llvm.loop !46
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "triple_centre.c", directory: ".", checksumkind: CSK_MD5, checksum: "e1286332ceaa2f57ced82fa3908ec6ac")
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
!12 = distinct !DISubprogram(name: "triple_centre", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !15)
!23 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 0, scope: !12)
!25 = !DILocation(line: 0, scope: !23)
!26 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 9, atomRank: 1)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 10, atomRank: 1)
!29 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 2, atomRank: 1)
!30 = !DILocation(line: 4, column: 3, scope: !23)
!31 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 8, atomRank: 1)
!32 = !DILocation(line: 5, column: 11, scope: !33)
!33 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 9)
!34 = !DILocation(line: 5, column: 15, scope: !33, atomGroup: 4, atomRank: 2)
!35 = !DILocation(line: 5, column: 15, scope: !33, atomGroup: 4, atomRank: 1)
!36 = !DILocation(line: 6, column: 19, scope: !33)
!37 = !DILocation(line: 6, column: 15, scope: !33)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 6, column: 7, scope: !33)
!41 = !DILocation(line: 6, column: 12, scope: !33)
!42 = !DILocation(line: 6, column: 12, scope: !33, atomGroup: 5, atomRank: 2)
!43 = !DILocation(line: 6, column: 12, scope: !33, atomGroup: 5, atomRank: 1)
!44 = !DILocation(line: 4, column: 27, scope: !27, atomGroup: 6, atomRank: 2)
!45 = !DILocation(line: 4, column: 3, scope: !23, atomGroup: 3, atomRank: 1)
!46 = distinct !{!46, !30, !47, !48, !49}
!47 = !DILocation(line: 6, column: 30, scope: !23)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !{!"llvm.loop.unroll.disable"}
