; ModuleID = 'line_buffer_blur.c'
source_filename = "line_buffer_blur.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @line_buffer_blur(i32 noundef %h, i32 noundef %w, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef captures(none) %line, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 !dbg !14 {
entry:
    #dbg_value(i32 %h, !28, !DIExpression(), !42)
    #dbg_value(i32 %w, !29, !DIExpression(), !42)
    #dbg_value(ptr %in, !30, !DIExpression(), !42)
    #dbg_value(ptr %line, !31, !DIExpression(), !42)
    #dbg_value(ptr %out, !32, !DIExpression(), !42)
  %0 = zext i32 %w to i64
    #dbg_value(i32 0, !33, !DIExpression(), !43)
  %cmp103 = icmp sgt i32 %h, 0, !dbg !44
  br i1 %cmp103, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !45

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %w, -1
  %cmp299 = icmp sgt i32 %w, 2
  %cmp30101 = icmp slt i32 %w, 3
  %wide.trip.count120 = zext nneg i32 %h to i64, !dbg !46
  %wide.trip.count = zext nneg i32 %sub to i64
  %wide.trip.count113 = zext nneg i32 %sub to i64
  br label %for.cond1.preheader, !dbg !45

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.inc65
  %indvars.iv115 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next116, %for.inc65 ]
    #dbg_value(i64 %indvars.iv115, !33, !DIExpression(), !43)
    #dbg_value(i32 1, !35, !DIExpression(), !47)
  br i1 %cmp299, label %for.body4.lr.ph, label %for.inc65, !dbg !48

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv115, %0
  %arrayidx = getelementptr inbounds nuw i8, ptr %in, i64 %1
  %2 = trunc nuw nsw i64 %indvars.iv115 to i32
  %rem = urem i32 %2, 3
  %narrow = mul nuw i32 %rem, %w
  %3 = zext i32 %narrow to i64
  %arrayidx22 = getelementptr inbounds nuw i16, ptr %line, i64 %3
  %.phi.trans.insert = getelementptr i8, ptr %arrayidx, i64 1
  %.pre = load i8, ptr %.phi.trans.insert, align 1, !dbg !49, !tbaa !51
  br label %for.body4, !dbg !48

for.cond.cleanup:                                 ; preds = %for.inc65, %entry
  ret void, !dbg !52

for.cond.cleanup3:                                ; preds = %for.body4
  %cmp25 = icmp samesign ult i64 %indvars.iv115, 2, !dbg !53
  %brmerge = or i1 %cmp25, %cmp30101, !dbg !54
  br i1 %brmerge, label %for.inc65, label %for.body33.lr.ph, !dbg !54

for.body33.lr.ph:                                 ; preds = %for.cond.cleanup3
  %4 = trunc i64 %indvars.iv115 to i32
  %5 = add i32 %4, -2
  %rem35 = urem i32 %5, 3
  %narrow106 = mul nuw i32 %rem35, %w
  %6 = zext i32 %narrow106 to i64
  %arrayidx37 = getelementptr inbounds nuw i16, ptr %line, i64 %6
  %7 = add nsw i64 %indvars.iv115, -1
  %8 = trunc nsw i64 %7 to i32
  %rem42 = urem i32 %8, 3
  %narrow107 = mul nuw i32 %rem42, %w
  %9 = zext i32 %narrow107 to i64
  %arrayidx44 = getelementptr inbounds nuw i16, ptr %line, i64 %9
  %10 = trunc nuw nsw i64 %indvars.iv115 to i32
  %rem49 = urem i32 %10, 3
  %narrow108 = mul nuw i32 %rem49, %w
  %11 = zext i32 %narrow108 to i64
  %arrayidx51 = getelementptr inbounds nuw i16, ptr %line, i64 %11
  %12 = mul nuw nsw i64 %7, %0
  %arrayidx59 = getelementptr inbounds nuw i16, ptr %out, i64 %12
  br label %for.body33, !dbg !55

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %13 = phi i8 [ %.pre, %for.body4.lr.ph ], [ %16, %for.body4 ], !dbg !49
  %indvars.iv = phi i64 [ 1, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !47)
  %14 = getelementptr i8, ptr %arrayidx, i64 %indvars.iv, !dbg !56
  %arrayidx7 = getelementptr i8, ptr %14, i64 -1, !dbg !56
  %15 = load i8, ptr %arrayidx7, align 1, !dbg !56, !tbaa !51
  %conv = zext i8 %15 to i16, !dbg !56
  %conv12 = zext i8 %13 to i16, !dbg !49
  %add = add nuw nsw i16 %conv12, %conv, !dbg !57
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !58
  %arrayidx17 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 %indvars.iv.next, !dbg !59
  %16 = load i8, ptr %arrayidx17, align 1, !dbg !59, !tbaa !51
  %conv18 = zext i8 %16 to i16, !dbg !59
  %add19 = add nuw nsw i16 %add, %conv18, !dbg !60
  %arrayidx24 = getelementptr inbounds nuw i16, ptr %arrayidx22, i64 %indvars.iv, !dbg !61
  store i16 %add19, ptr %arrayidx24, align 2, !dbg !62, !tbaa !63
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !47)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !65
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !66, !llvm.loop !67

for.body33:                                       ; preds = %for.body33.lr.ph, %for.body33
  %indvars.iv110 = phi i64 [ 1, %for.body33.lr.ph ], [ %indvars.iv.next111, %for.body33 ]
    #dbg_value(i64 %indvars.iv110, !39, !DIExpression(), !72)
  %arrayidx39 = getelementptr inbounds nuw i16, ptr %arrayidx37, i64 %indvars.iv110, !dbg !73
  %17 = load i16, ptr %arrayidx39, align 2, !dbg !73, !tbaa !63
  %arrayidx46 = getelementptr inbounds nuw i16, ptr %arrayidx44, i64 %indvars.iv110, !dbg !75
  %18 = load i16, ptr %arrayidx46, align 2, !dbg !75, !tbaa !63
  %add48 = add i16 %18, %17, !dbg !76
  %arrayidx53 = getelementptr inbounds nuw i16, ptr %arrayidx51, i64 %indvars.iv110, !dbg !77
  %19 = load i16, ptr %arrayidx53, align 2, !dbg !77, !tbaa !63
  %add55 = add i16 %add48, %19, !dbg !78
  %arrayidx61 = getelementptr inbounds nuw i16, ptr %arrayidx59, i64 %indvars.iv110, !dbg !79
  store i16 %add55, ptr %arrayidx61, align 2, !dbg !80, !tbaa !63
  %indvars.iv.next111 = add nuw nsw i64 %indvars.iv110, 1, !dbg !81
    #dbg_value(i64 %indvars.iv.next111, !39, !DIExpression(), !72)
  %exitcond114.not = icmp eq i64 %indvars.iv.next111, %wide.trip.count113, !dbg !82
  br i1 %exitcond114.not, label %for.inc65, label %for.body33, !dbg !83, !llvm.loop !84

for.inc65:                                        ; preds = %for.body33, %for.cond1.preheader, %for.cond.cleanup3
  %indvars.iv.next116 = add nuw nsw i64 %indvars.iv115, 1, !dbg !87
    #dbg_value(i64 %indvars.iv.next116, !33, !DIExpression(), !43)
  %exitcond121.not = icmp eq i64 %indvars.iv.next116, %wide.trip.count120, !dbg !46
  br i1 %exitcond121.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !88, !llvm.loop !89
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "line_buffer_blur.c", directory: ".", checksumkind: CSK_MD5, checksum: "3a6580dae452c52a7d3571df3feb2bd6")
!2 = !{!3}
!3 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "line_buffer_blur", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !27, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !17, !18, !24, !24}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !21, elements: !22)
!21 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!22 = !{!23}
!23 = !DISubrange(count: -1)
!24 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !25)
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !26, size: 64)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, elements: !22)
!27 = !{!28, !29, !30, !31, !32, !33, !35, !39}
!28 = !DILocalVariable(name: "h", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!29 = !DILocalVariable(name: "w", arg: 2, scope: !14, file: !1, line: 3, type: !17)
!30 = !DILocalVariable(name: "in", arg: 3, scope: !14, file: !1, line: 3, type: !18)
!31 = !DILocalVariable(name: "line", arg: 4, scope: !14, file: !1, line: 3, type: !24)
!32 = !DILocalVariable(name: "out", arg: 5, scope: !14, file: !1, line: 3, type: !24)
!33 = !DILocalVariable(name: "y", scope: !34, file: !1, line: 4, type: !17)
!34 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!35 = !DILocalVariable(name: "x", scope: !36, file: !1, line: 5, type: !17)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 5)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 4, column: 31)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 4, column: 3)
!39 = !DILocalVariable(name: "x", scope: !40, file: !1, line: 8, type: !17)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 8, column: 7)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 9)
!42 = !DILocation(line: 0, scope: !14)
!43 = !DILocation(line: 0, scope: !34)
!44 = !DILocation(line: 4, column: 21, scope: !38, atomGroup: 24, atomRank: 1)
!45 = !DILocation(line: 4, column: 3, scope: !34, atomGroup: 25, atomRank: 1)
!46 = !DILocation(line: 4, column: 21, scope: !38, atomGroup: 2, atomRank: 1)
!47 = !DILocation(line: 0, scope: !36)
!48 = !DILocation(line: 5, column: 5, scope: !36, atomGroup: 21, atomRank: 1)
!49 = !DILocation(line: 6, column: 47, scope: !50)
!50 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 5)
!51 = !{!12, !12, i64 0}
!52 = !DILocation(line: 11, column: 1, scope: !14, atomGroup: 19, atomRank: 1)
!53 = !DILocation(line: 7, column: 11, scope: !41, atomGroup: 10, atomRank: 2)
!54 = !DILocation(line: 7, column: 11, scope: !41, atomGroup: 10, atomRank: 1)
!55 = !DILocation(line: 8, column: 7, scope: !40, atomGroup: 23, atomRank: 1)
!56 = !DILocation(line: 6, column: 32, scope: !50)
!57 = !DILocation(line: 6, column: 45, scope: !50)
!58 = !DILocation(line: 6, column: 66, scope: !50)
!59 = !DILocation(line: 6, column: 58, scope: !50)
!60 = !DILocation(line: 6, column: 56, scope: !50, atomGroup: 7, atomRank: 3)
!61 = !DILocation(line: 6, column: 7, scope: !50)
!62 = !DILocation(line: 6, column: 22, scope: !50, atomGroup: 7, atomRank: 1)
!63 = !{!64, !64, i64 0}
!64 = !{!"short", !12, i64 0}
!65 = !DILocation(line: 5, column: 23, scope: !50, atomGroup: 5, atomRank: 1)
!66 = !DILocation(line: 5, column: 5, scope: !36, atomGroup: 6, atomRank: 1)
!67 = distinct !{!67, !68, !69, !70, !71}
!68 = !DILocation(line: 5, column: 5, scope: !36)
!69 = !DILocation(line: 6, column: 70, scope: !36)
!70 = !{!"llvm.loop.mustprogress"}
!71 = !{!"llvm.loop.unroll.disable"}
!72 = !DILocation(line: 0, scope: !40)
!73 = !DILocation(line: 9, column: 33, scope: !74)
!74 = distinct !DILexicalBlock(scope: !40, file: !1, line: 8, column: 7)
!75 = !DILocation(line: 9, column: 56, scope: !74)
!76 = !DILocation(line: 9, column: 54, scope: !74)
!77 = !DILocation(line: 9, column: 79, scope: !74)
!78 = !DILocation(line: 9, column: 77, scope: !74, atomGroup: 14, atomRank: 3)
!79 = !DILocation(line: 9, column: 9, scope: !74)
!80 = !DILocation(line: 9, column: 23, scope: !74, atomGroup: 14, atomRank: 1)
!81 = !DILocation(line: 8, column: 35, scope: !74, atomGroup: 15, atomRank: 2)
!82 = !DILocation(line: 8, column: 25, scope: !74, atomGroup: 12, atomRank: 1)
!83 = !DILocation(line: 8, column: 7, scope: !40, atomGroup: 13, atomRank: 1)
!84 = distinct !{!84, !85, !86, !70, !71}
!85 = !DILocation(line: 8, column: 7, scope: !40)
!86 = !DILocation(line: 9, column: 93, scope: !40)
!87 = !DILocation(line: 4, column: 27, scope: !38, atomGroup: 17, atomRank: 2)
!88 = !DILocation(line: 4, column: 3, scope: !34, atomGroup: 3, atomRank: 1)
!89 = distinct !{!89, !90, !91, !70, !71}
!90 = !DILocation(line: 4, column: 3, scope: !34)
!91 = !DILocation(line: 10, column: 3, scope: !34)
