; ModuleID = 'bayer_planes.c'
source_filename = "bayer_planes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @bayer_planes(i32 noundef %h, i32 noundef %w, i32 noundef %rows, i32 noundef %columns, ptr noalias noundef readonly captures(none) %raw, ptr noalias noundef writeonly captures(none) %plane) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %h, !27, !DIExpression(), !38)
    #dbg_value(i32 %w, !28, !DIExpression(), !38)
    #dbg_value(i32 %rows, !29, !DIExpression(), !38)
    #dbg_value(i32 %columns, !30, !DIExpression(), !38)
    #dbg_value(ptr %raw, !31, !DIExpression(), !38)
    #dbg_value(ptr %plane, !32, !DIExpression(), !38)
  %0 = zext i32 %w to i64
  %1 = zext i32 %columns to i64
    #dbg_value(i32 0, !33, !DIExpression(), !39)
  %cmp32 = icmp sgt i32 %h, 0, !dbg !40
  br i1 %cmp32, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !41

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %2 = zext i32 %rows to i64
  %cmp230 = icmp sgt i32 %w, 0
  %3 = mul nuw i64 %1, %2
  %wide.trip.count39 = zext nneg i32 %h to i64, !dbg !42
  br label %for.cond1.preheader, !dbg !41

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv35 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next36, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv35, !33, !DIExpression(), !39)
    #dbg_value(i32 0, !35, !DIExpression(), !43)
  br i1 %cmp230, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !44

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %4 = mul nuw nsw i64 %indvars.iv35, %0
  %arrayidx = getelementptr inbounds nuw i8, ptr %raw, i64 %4
  %5 = shl nuw i64 %indvars.iv35, 1
  %mul = and i64 %5, 2
  %div28 = lshr i64 %indvars.iv35, 1
  %idxprom10 = and i64 %div28, 2147483647
  %6 = mul nuw nsw i64 %idxprom10, %1
  %invariant.gep = getelementptr i8, ptr %plane, i64 %6, !dbg !44
  br label %for.body4, !dbg !44

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !45

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next36 = add nuw nsw i64 %indvars.iv35, 1, !dbg !46
    #dbg_value(i64 %indvars.iv.next36, !33, !DIExpression(), !39)
  %exitcond40.not = icmp eq i64 %indvars.iv.next36, %wide.trip.count39, !dbg !42
  br i1 %exitcond40.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !47, !llvm.loop !48

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !43)
  %arrayidx6 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 %indvars.iv, !dbg !53
  %7 = load i8, ptr %arrayidx6, align 1, !dbg !55, !tbaa !56
  %rem7 = and i64 %indvars.iv, 1, !dbg !57
  %add = or disjoint i64 %rem7, %mul, !dbg !58
  %8 = mul nsw i64 %3, %add, !dbg !59
  %gep = getelementptr i8, ptr %invariant.gep, i64 %8, !dbg !59
  %div1229 = lshr i64 %indvars.iv, 1, !dbg !60
  %idxprom13 = and i64 %div1229, 2147483647, !dbg !59
  %arrayidx14 = getelementptr inbounds nuw i8, ptr %gep, i64 %idxprom13, !dbg !59
  store i8 %7, ptr %arrayidx14, align 1, !dbg !61, !tbaa !56
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !62
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !43)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !63
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !64, !llvm.loop !65
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "bayer_planes.c", directory: ".", checksumkind: CSK_MD5, checksum: "d6293f851aa3171d0934ed6bafaeb827")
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
!12 = distinct !DISubprogram(name: "bayer_planes", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !26, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !15, !16, !22}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !25)
!25 = !{!21, !21}
!26 = !{!27, !28, !29, !30, !31, !32, !33, !35}
!27 = !DILocalVariable(name: "h", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!28 = !DILocalVariable(name: "w", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!29 = !DILocalVariable(name: "rows", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!30 = !DILocalVariable(name: "columns", arg: 4, scope: !12, file: !1, line: 4, type: !15)
!31 = !DILocalVariable(name: "raw", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!32 = !DILocalVariable(name: "plane", arg: 6, scope: !12, file: !1, line: 4, type: !22)
!33 = !DILocalVariable(name: "y", scope: !34, file: !1, line: 5, type: !15)
!34 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!35 = !DILocalVariable(name: "x", scope: !36, file: !1, line: 6, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 6, column: 5)
!37 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 3)
!38 = !DILocation(line: 0, scope: !12)
!39 = !DILocation(line: 0, scope: !34)
!40 = !DILocation(line: 5, column: 21, scope: !37, atomGroup: 15, atomRank: 1)
!41 = !DILocation(line: 5, column: 3, scope: !34, atomGroup: 16, atomRank: 1)
!42 = !DILocation(line: 5, column: 21, scope: !37, atomGroup: 2, atomRank: 1)
!43 = !DILocation(line: 0, scope: !36)
!44 = !DILocation(line: 6, column: 5, scope: !36, atomGroup: 14, atomRank: 1)
!45 = !DILocation(line: 8, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!46 = !DILocation(line: 5, column: 27, scope: !37, atomGroup: 10, atomRank: 2)
!47 = !DILocation(line: 5, column: 3, scope: !34, atomGroup: 3, atomRank: 1)
!48 = distinct !{!48, !49, !50, !51, !52}
!49 = !DILocation(line: 5, column: 3, scope: !34)
!50 = !DILocation(line: 7, column: 58, scope: !34)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
!53 = !DILocation(line: 7, column: 50, scope: !54)
!54 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 5)
!55 = !DILocation(line: 7, column: 50, scope: !54, atomGroup: 7, atomRank: 2)
!56 = !{!10, !10, i64 0}
!57 = !DILocation(line: 7, column: 29, scope: !54)
!58 = !DILocation(line: 7, column: 25, scope: !54)
!59 = !DILocation(line: 7, column: 7, scope: !54)
!60 = !DILocation(line: 7, column: 43, scope: !54)
!61 = !DILocation(line: 7, column: 48, scope: !54, atomGroup: 7, atomRank: 1)
!62 = !DILocation(line: 6, column: 29, scope: !54, atomGroup: 8, atomRank: 2)
!63 = !DILocation(line: 6, column: 23, scope: !54, atomGroup: 5, atomRank: 1)
!64 = !DILocation(line: 6, column: 5, scope: !36, atomGroup: 6, atomRank: 1)
!65 = distinct !{!65, !66, !67, !51, !52}
!66 = !DILocation(line: 6, column: 5, scope: !36)
!67 = !DILocation(line: 7, column: 58, scope: !36)
