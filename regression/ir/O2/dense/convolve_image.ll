; ModuleID = 'convolve_image.c'
source_filename = "convolve_image.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @convolve_image(i32 noundef %n, i32 noundef %m, i32 noundef %k, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef readonly captures(none) %w, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !26, !DIExpression(), !45)
    #dbg_value(i32 %m, !27, !DIExpression(), !45)
    #dbg_value(i32 %k, !28, !DIExpression(), !45)
    #dbg_value(ptr %in, !29, !DIExpression(), !45)
    #dbg_value(ptr %w, !30, !DIExpression(), !45)
    #dbg_value(ptr %out, !31, !DIExpression(), !45)
    #dbg_value(i32 0, !32, !DIExpression(), !46)
  %cmp.not70 = icmp slt i32 %n, %k, !dbg !47
  br i1 %cmp.not70, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph, !dbg !48

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp4.not68 = icmp slt i32 %m, %k
  %cmp864 = icmp sgt i32 %k, 0
  %0 = sext i32 %k to i64, !dbg !48
  %1 = add i32 %m, 1, !dbg !48
  %2 = sub i32 %1, %k, !dbg !48
  %3 = add i32 %n, 1, !dbg !48
  %4 = sub i32 %3, %k, !dbg !48
  %wide.trip.count92 = zext i32 %4 to i64, !dbg !49
  %wide.trip.count86 = zext i32 %2 to i64
  %wide.trip.count80 = zext nneg i32 %k to i64
  %invariant.gep100 = getelementptr [3072 x float], ptr %in, i64 %0, !dbg !48
  %invariant.gep102 = getelementptr float, ptr %invariant.gep100, i64 %0, !dbg !48
  br label %for.cond1.preheader, !dbg !48

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup5
  %indvars.iv88 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next89, %for.cond.cleanup5 ]
    #dbg_value(i64 %indvars.iv88, !32, !DIExpression(), !46)
    #dbg_value(i32 0, !34, !DIExpression(), !50)
  br i1 %cmp4.not68, label %for.cond.cleanup5, label %for.cond7.preheader.lr.ph, !dbg !51

for.cond7.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %arrayidx31 = getelementptr inbounds nuw [3072 x float], ptr %out, i64 %indvars.iv88
  %gep103 = getelementptr [3072 x float], ptr %invariant.gep102, i64 %indvars.iv88, !dbg !51
  br label %for.cond7.preheader, !dbg !51

for.cond.cleanup:                                 ; preds = %for.cond.cleanup5, %entry
  ret void, !dbg !52

for.cond7.preheader:                              ; preds = %for.cond7.preheader.lr.ph, %for.cond.cleanup9
  %indvars.iv82 = phi i64 [ 0, %for.cond7.preheader.lr.ph ], [ %indvars.iv.next83, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv82, !34, !DIExpression(), !50)
    #dbg_value(i32 0, !40, !DIExpression(), !53)
    #dbg_value(float 0.000000e+00, !37, !DIExpression(), !54)
  br i1 %cmp864, label %for.cond11.preheader.lr.ph, label %for.cond.cleanup9, !dbg !55

for.cond11.preheader.lr.ph:                       ; preds = %for.cond7.preheader
  %gep99 = getelementptr float, ptr %gep103, i64 %indvars.iv82, !dbg !55
  br label %for.cond11.preheader, !dbg !55

for.cond.cleanup5:                                ; preds = %for.cond.cleanup9, %for.cond1.preheader
  %indvars.iv.next89 = add nuw nsw i64 %indvars.iv88, 1, !dbg !56
    #dbg_value(i64 %indvars.iv.next89, !32, !DIExpression(), !46)
  %exitcond93.not = icmp eq i64 %indvars.iv.next89, %wide.trip.count92, !dbg !49
  br i1 %exitcond93.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !57, !llvm.loop !58

for.cond11.preheader:                             ; preds = %for.cond11.preheader.lr.ph, %for.cond.cleanup13
  %indvars.iv75 = phi i64 [ 0, %for.cond11.preheader.lr.ph ], [ %indvars.iv.next76, %for.cond.cleanup13 ]
  %s.065 = phi float [ 0.000000e+00, %for.cond11.preheader.lr.ph ], [ %10, %for.cond.cleanup13 ]
    #dbg_value(i64 %indvars.iv75, !40, !DIExpression(), !53)
    #dbg_value(i32 0, !42, !DIExpression(), !63)
    #dbg_value(float %s.065, !37, !DIExpression(), !54)
  %5 = mul nuw nsw i64 %indvars.iv75, %0
  %6 = xor i64 %indvars.iv75, -1
  %invariant.gep = getelementptr float, ptr %w, i64 %5, !dbg !64
  %gep97 = getelementptr [3072 x float], ptr %gep99, i64 %6
  br label %for.body14, !dbg !64

for.cond.cleanup9:                                ; preds = %for.cond.cleanup13, %for.cond7.preheader
  %s.0.lcssa = phi float [ 0.000000e+00, %for.cond7.preheader ], [ %10, %for.cond.cleanup13 ], !dbg !65
  %arrayidx33 = getelementptr inbounds nuw float, ptr %arrayidx31, i64 %indvars.iv82, !dbg !66
  store float %s.0.lcssa, ptr %arrayidx33, align 4, !dbg !67, !tbaa !68
  %indvars.iv.next83 = add nuw nsw i64 %indvars.iv82, 1, !dbg !70
    #dbg_value(i64 %indvars.iv.next83, !34, !DIExpression(), !50)
  %exitcond87.not = icmp eq i64 %indvars.iv.next83, %wide.trip.count86, !dbg !71
  br i1 %exitcond87.not, label %for.cond.cleanup5, label %for.cond7.preheader, !dbg !72, !llvm.loop !73

for.cond.cleanup13:                               ; preds = %for.body14
  %indvars.iv.next76 = add nuw nsw i64 %indvars.iv75, 1, !dbg !76
    #dbg_value(i64 %indvars.iv.next76, !40, !DIExpression(), !53)
    #dbg_value(float %10, !37, !DIExpression(), !54)
  %exitcond81.not = icmp eq i64 %indvars.iv.next76, %wide.trip.count80, !dbg !77
  br i1 %exitcond81.not, label %for.cond.cleanup9, label %for.cond11.preheader, !dbg !78, !llvm.loop !79

for.body14:                                       ; preds = %for.cond11.preheader, %for.body14
  %indvars.iv = phi i64 [ 0, %for.cond11.preheader ], [ %indvars.iv.next, %for.body14 ]
  %s.162 = phi float [ %s.065, %for.cond11.preheader ], [ %10, %for.body14 ]
    #dbg_value(i64 %indvars.iv, !42, !DIExpression(), !63)
    #dbg_value(float %s.162, !37, !DIExpression(), !54)
  %gep = getelementptr float, ptr %invariant.gep, i64 %indvars.iv, !dbg !82
  %7 = load float, ptr %gep, align 4, !dbg !82, !tbaa !68
  %8 = xor i64 %indvars.iv, -1, !dbg !84
  %arrayidx25 = getelementptr float, ptr %gep97, i64 %8, !dbg !85
  %9 = load float, ptr %arrayidx25, align 4, !dbg !85, !tbaa !68
  %10 = tail call float @llvm.fmuladd.f32(float %7, float %9, float %s.162), !dbg !86
    #dbg_value(float %10, !37, !DIExpression(), !54)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !87
    #dbg_value(i64 %indvars.iv.next, !42, !DIExpression(), !63)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count80, !dbg !88
  br i1 %exitcond.not, label %for.cond.cleanup13, label %for.body14, !dbg !89, !llvm.loop !90
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "convolve_image.c", directory: ".", checksumkind: CSK_MD5, checksum: "61924e1d6c1e6bdb061124a1a3ff4fae")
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
!12 = distinct !DISubprogram(name: "convolve_image", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !22, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 98304, elements: !20)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: 3072)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!25 = !{!26, !27, !28, !29, !30, !31, !32, !34, !37, !40, !42}
!26 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!28 = !DILocalVariable(name: "k", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!29 = !DILocalVariable(name: "in", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!30 = !DILocalVariable(name: "w", arg: 5, scope: !12, file: !1, line: 4, type: !22)
!31 = !DILocalVariable(name: "out", arg: 6, scope: !12, file: !1, line: 4, type: !16)
!32 = !DILocalVariable(name: "y", scope: !33, file: !1, line: 5, type: !15)
!33 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!34 = !DILocalVariable(name: "x", scope: !35, file: !1, line: 6, type: !15)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 5)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 3)
!37 = !DILocalVariable(name: "s", scope: !38, file: !1, line: 7, type: !19)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 41)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 5)
!40 = !DILocalVariable(name: "u", scope: !41, file: !1, line: 8, type: !15)
!41 = distinct !DILexicalBlock(scope: !38, file: !1, line: 8, column: 7)
!42 = !DILocalVariable(name: "v", scope: !43, file: !1, line: 9, type: !15)
!43 = distinct !DILexicalBlock(scope: !44, file: !1, line: 9, column: 9)
!44 = distinct !DILexicalBlock(scope: !41, file: !1, line: 8, column: 7)
!45 = !DILocation(line: 0, scope: !12)
!46 = !DILocation(line: 0, scope: !33)
!47 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 31, atomRank: 1)
!48 = !DILocation(line: 5, column: 3, scope: !33, atomGroup: 32, atomRank: 1)
!49 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 2, atomRank: 1)
!50 = !DILocation(line: 0, scope: !35)
!51 = !DILocation(line: 6, column: 5, scope: !35, atomGroup: 30, atomRank: 1)
!52 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 24, atomRank: 1)
!53 = !DILocation(line: 0, scope: !41)
!54 = !DILocation(line: 0, scope: !38)
!55 = !DILocation(line: 8, column: 7, scope: !41, atomGroup: 28, atomRank: 1)
!56 = !DILocation(line: 5, column: 35, scope: !36, atomGroup: 22, atomRank: 2)
!57 = !DILocation(line: 5, column: 3, scope: !33, atomGroup: 3, atomRank: 1)
!58 = distinct !{!58, !59, !60, !61, !62}
!59 = !DILocation(line: 5, column: 3, scope: !33)
!60 = !DILocation(line: 12, column: 5, scope: !33)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !{!"llvm.loop.unroll.disable"}
!63 = !DILocation(line: 0, scope: !43)
!64 = !DILocation(line: 9, column: 9, scope: !43, atomGroup: 26, atomRank: 1)
!65 = !DILocation(line: 7, column: 13, scope: !38, atomGroup: 7, atomRank: 1)
!66 = !DILocation(line: 11, column: 7, scope: !38)
!67 = !DILocation(line: 11, column: 17, scope: !38, atomGroup: 19, atomRank: 1)
!68 = !{!69, !69, i64 0}
!69 = !{!"float", !10, i64 0}
!70 = !DILocation(line: 6, column: 37, scope: !39, atomGroup: 20, atomRank: 2)
!71 = !DILocation(line: 6, column: 23, scope: !39, atomGroup: 5, atomRank: 1)
!72 = !DILocation(line: 6, column: 5, scope: !35, atomGroup: 6, atomRank: 1)
!73 = distinct !{!73, !74, !75, !61, !62}
!74 = !DILocation(line: 6, column: 5, scope: !35)
!75 = !DILocation(line: 12, column: 5, scope: !35)
!76 = !DILocation(line: 8, column: 31, scope: !44, atomGroup: 17, atomRank: 2)
!77 = !DILocation(line: 8, column: 25, scope: !44, atomGroup: 9, atomRank: 1)
!78 = !DILocation(line: 8, column: 7, scope: !41, atomGroup: 10, atomRank: 1)
!79 = distinct !{!79, !80, !81, !61, !62}
!80 = !DILocation(line: 8, column: 7, scope: !41)
!81 = !DILocation(line: 10, column: 62, scope: !41)
!82 = !DILocation(line: 10, column: 16, scope: !83)
!83 = distinct !DILexicalBlock(scope: !43, file: !1, line: 9, column: 9)
!84 = !DILocation(line: 10, column: 59, scope: !83)
!85 = !DILocation(line: 10, column: 31, scope: !83)
!86 = !DILocation(line: 10, column: 13, scope: !83, atomGroup: 14, atomRank: 2)
!87 = !DILocation(line: 9, column: 33, scope: !83, atomGroup: 15, atomRank: 2)
!88 = !DILocation(line: 9, column: 27, scope: !83, atomGroup: 12, atomRank: 1)
!89 = !DILocation(line: 9, column: 9, scope: !43, atomGroup: 13, atomRank: 1)
!90 = distinct !{!90, !91, !92, !61, !62}
!91 = !DILocation(line: 9, column: 9, scope: !43)
!92 = !DILocation(line: 10, column: 62, scope: !43)
