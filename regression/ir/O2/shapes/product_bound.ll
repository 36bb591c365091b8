; ModuleID = 'product_bound.c'
source_filename = "product_bound.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @product_bound(i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !34)
    #dbg_value(i32 %m, !24, !DIExpression(), !34)
    #dbg_value(ptr %a, !25, !DIExpression(), !34)
    #dbg_value(ptr %b, !26, !DIExpression(), !34)
    #dbg_value(i32 0, !27, !DIExpression(), !35)
  %mul = mul nsw i32 %m, %n
  %cmp33 = icmp sgt i32 %mul, 0, !dbg !36
  br i1 %cmp33, label %for.body.preheader, label %for.cond2.preheader, !dbg !38

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %mul to i64, !dbg !39
  br label %for.body, !dbg !40

for.cond2.preheader:                              ; preds = %for.body, %entry
    #dbg_value(i32 0, !29, !DIExpression(), !41)
  %cmp337 = icmp sgt i32 %n, 0, !dbg !42
  br i1 %cmp337, label %for.cond6.preheader.lr.ph, label %for.cond.cleanup4, !dbg !43

for.cond6.preheader.lr.ph:                        ; preds = %for.cond2.preheader
  %cmp735 = icmp sgt i32 %m, 0
  %0 = zext i32 %m to i64, !dbg !43
  %wide.trip.count50 = zext nneg i32 %n to i64, !dbg !44
  br label %for.cond6.preheader, !dbg !43

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !35)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !45
  store double 0.000000e+00, ptr %arrayidx, align 8, !dbg !46, !tbaa !47
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !35)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !39
  br i1 %exitcond.not, label %for.cond2.preheader, label %for.body, !dbg !50, !llvm.loop !51

for.cond6.preheader:                              ; preds = %for.cond6.preheader.lr.ph, %for.cond.cleanup8
  %indvars.iv46 = phi i64 [ 0, %for.cond6.preheader.lr.ph ], [ %indvars.iv.next47, %for.cond.cleanup8 ]
    #dbg_value(i64 %indvars.iv46, !29, !DIExpression(), !41)
    #dbg_value(i32 0, !31, !DIExpression(), !55)
  br i1 %cmp735, label %for.body9.lr.ph, label %for.cond.cleanup8, !dbg !56

for.body9.lr.ph:                                  ; preds = %for.cond6.preheader
  %1 = mul nuw nsw i64 %indvars.iv46, %0
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %1, !dbg !56
  br label %for.body9, !dbg !56

for.cond.cleanup4:                                ; preds = %for.cond.cleanup8, %for.cond2.preheader
  ret void, !dbg !57

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond6.preheader
  %indvars.iv.next47 = add nuw nsw i64 %indvars.iv46, 1, !dbg !58
    #dbg_value(i64 %indvars.iv.next47, !29, !DIExpression(), !41)
  %exitcond51.not = icmp eq i64 %indvars.iv.next47, %wide.trip.count50, !dbg !44
  br i1 %exitcond51.not, label %for.cond.cleanup4, label %for.cond6.preheader, !dbg !59, !llvm.loop !60

for.body9:                                        ; preds = %for.body9.lr.ph, %for.body9
  %indvars.iv40 = phi i64 [ 0, %for.body9.lr.ph ], [ %indvars.iv.next41, %for.body9 ]
    #dbg_value(i64 %indvars.iv40, !31, !DIExpression(), !55)
  %arrayidx11 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv40, !dbg !63
  %2 = load double, ptr %arrayidx11, align 8, !dbg !63, !tbaa !47
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv40, !dbg !65
  %3 = load double, ptr %gep, align 8, !dbg !66, !tbaa !47
  %add15 = fadd double %2, %3, !dbg !67
  store double %add15, ptr %gep, align 8, !dbg !68, !tbaa !47
  %indvars.iv.next41 = add nuw nsw i64 %indvars.iv40, 1, !dbg !69
    #dbg_value(i64 %indvars.iv.next41, !31, !DIExpression(), !55)
  %exitcond45.not = icmp eq i64 %indvars.iv.next41, %0, !dbg !70
  br i1 %exitcond45.not, label %for.cond.cleanup8, label %for.body9, !dbg !71, !llvm.loop !72
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "product_bound.c", directory: ".", checksumkind: CSK_MD5, checksum: "23691e24760f98bc27a1633de8db32bc")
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
!12 = distinct !DISubprogram(name: "product_bound", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27, !29, !31}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!31 = !DILocalVariable(name: "j", scope: !32, file: !1, line: 7, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 5)
!33 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!34 = !DILocation(line: 0, scope: !12)
!35 = !DILocation(line: 0, scope: !28)
!36 = !DILocation(line: 4, column: 21, scope: !37, atomGroup: 19, atomRank: 1)
!37 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!38 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 20, atomRank: 1)
!39 = !DILocation(line: 4, column: 21, scope: !37, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 4, column: 3, scope: !28)
!41 = !DILocation(line: 0, scope: !30)
!42 = !DILocation(line: 6, column: 21, scope: !33, atomGroup: 23, atomRank: 1)
!43 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 24, atomRank: 1)
!44 = !DILocation(line: 6, column: 21, scope: !33, atomGroup: 8, atomRank: 1)
!45 = !DILocation(line: 5, column: 5, scope: !37)
!46 = !DILocation(line: 5, column: 10, scope: !37, atomGroup: 4, atomRank: 1)
!47 = !{!48, !48, i64 0}
!48 = !{!"double", !10, i64 0}
!49 = !DILocation(line: 4, column: 31, scope: !37, atomGroup: 5, atomRank: 2)
!50 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!51 = distinct !{!51, !40, !52, !53, !54}
!52 = !DILocation(line: 5, column: 12, scope: !28)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 0, scope: !32)
!56 = !DILocation(line: 7, column: 5, scope: !32, atomGroup: 22, atomRank: 1)
!57 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!58 = !DILocation(line: 6, column: 27, scope: !33, atomGroup: 16, atomRank: 2)
!59 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 9, atomRank: 1)
!60 = distinct !{!60, !61, !62, !53, !54}
!61 = !DILocation(line: 6, column: 3, scope: !30)
!62 = !DILocation(line: 8, column: 26, scope: !30)
!63 = !DILocation(line: 8, column: 23, scope: !64)
!64 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 5)
!65 = !DILocation(line: 8, column: 7, scope: !64)
!66 = !DILocation(line: 8, column: 20, scope: !64)
!67 = !DILocation(line: 8, column: 20, scope: !64, atomGroup: 13, atomRank: 2)
!68 = !DILocation(line: 8, column: 20, scope: !64, atomGroup: 13, atomRank: 1)
!69 = !DILocation(line: 7, column: 29, scope: !64, atomGroup: 14, atomRank: 2)
!70 = !DILocation(line: 7, column: 23, scope: !64, atomGroup: 11, atomRank: 1)
!71 = !DILocation(line: 7, column: 5, scope: !32, atomGroup: 12, atomRank: 1)
!72 = distinct !{!72, !73, !74, !53, !54}
!73 = !DILocation(line: 7, column: 5, scope: !32)
!74 = !DILocation(line: 8, column: 26, scope: !32)
