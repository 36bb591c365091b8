; ModuleID = 'matmul_scaled.c'
source_filename = "matmul_scaled.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @matmul_scaled(i32 noundef %n, i32 noundef %m, i32 noundef %p, double noundef %alpha, double noundef %beta, ptr noalias noundef readonly captures(none) %A, ptr noalias noundef readonly captures(none) %B, ptr noalias noundef captures(none) %C) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !42)
    #dbg_value(i32 %m, !24, !DIExpression(), !42)
    #dbg_value(i32 %p, !25, !DIExpression(), !42)
    #dbg_value(double %alpha, !26, !DIExpression(), !42)
    #dbg_value(double %beta, !27, !DIExpression(), !42)
    #dbg_value(ptr %A, !28, !DIExpression(), !42)
    #dbg_value(ptr %B, !29, !DIExpression(), !42)
    #dbg_value(ptr %C, !30, !DIExpression(), !42)
  %0 = zext i32 %p to i64
  %1 = zext i32 %m to i64
    #dbg_value(i32 0, !31, !DIExpression(), !43)
  %cmp65 = icmp sgt i32 %n, 0, !dbg !44
  br i1 %cmp65, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !45

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp259 = icmp sgt i32 %m, 0
  %cmp863 = icmp sgt i32 %p, 0
  %wide.trip.count81 = zext nneg i32 %n to i64, !dbg !46
  br label %for.cond1.preheader, !dbg !45

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup9
  %indvars.iv78 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next79, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv78, !31, !DIExpression(), !43)
    #dbg_value(i32 0, !33, !DIExpression(), !47)
  br i1 %cmp259, label %for.body4.lr.ph, label %for.cond7.preheader, !dbg !48

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv78, %1
  %arrayidx = getelementptr inbounds nuw double, ptr %C, i64 %2
  br label %for.body4, !dbg !48

for.cond.cleanup:                                 ; preds = %for.cond.cleanup9, %entry
  ret void, !dbg !49

for.cond7.preheader:                              ; preds = %for.body4, %for.cond1.preheader
    #dbg_value(i32 0, !37, !DIExpression(), !50)
  br i1 %cmp863, label %for.cond12.preheader.lr.ph, label %for.cond.cleanup9, !dbg !51

for.cond12.preheader.lr.ph:                       ; preds = %for.cond7.preheader
  %3 = mul nuw nsw i64 %indvars.iv78, %0
  %arrayidx17 = getelementptr inbounds nuw double, ptr %A, i64 %3
  %4 = mul nuw nsw i64 %indvars.iv78, %1
  %arrayidx27 = getelementptr inbounds nuw double, ptr %C, i64 %4
  br label %for.cond12.preheader, !dbg !51

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !47)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !52
  %5 = load double, ptr %arrayidx6, align 8, !dbg !54, !tbaa !55
  %mul = fmul double %beta, %5, !dbg !57
  store double %mul, ptr %arrayidx6, align 8, !dbg !58, !tbaa !55
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !59
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !47)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %1, !dbg !60
  br i1 %exitcond.not, label %for.cond7.preheader, label %for.body4, !dbg !61, !llvm.loop !62

for.cond12.preheader:                             ; preds = %for.cond12.preheader.lr.ph, %for.cond.cleanup14
  %indvars.iv73 = phi i64 [ 0, %for.cond12.preheader.lr.ph ], [ %indvars.iv.next74, %for.cond.cleanup14 ]
    #dbg_value(i64 %indvars.iv73, !37, !DIExpression(), !50)
    #dbg_value(i32 0, !39, !DIExpression(), !67)
  br i1 %cmp259, label %for.body15.lr.ph, label %for.cond.cleanup14, !dbg !68

for.body15.lr.ph:                                 ; preds = %for.cond12.preheader
  %arrayidx19 = getelementptr inbounds nuw double, ptr %arrayidx17, i64 %indvars.iv73
  %6 = load double, ptr %arrayidx19, align 8, !tbaa !55
  %mul20 = fmul double %alpha, %6
  %7 = mul nuw nsw i64 %indvars.iv73, %1
  %arrayidx22 = getelementptr inbounds nuw double, ptr %B, i64 %7
  br label %for.body15, !dbg !68

for.cond.cleanup9:                                ; preds = %for.cond.cleanup14, %for.cond7.preheader
  %indvars.iv.next79 = add nuw nsw i64 %indvars.iv78, 1, !dbg !69
    #dbg_value(i64 %indvars.iv.next79, !31, !DIExpression(), !43)
  %exitcond82.not = icmp eq i64 %indvars.iv.next79, %wide.trip.count81, !dbg !46
  br i1 %exitcond82.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !70, !llvm.loop !71

for.cond.cleanup14:                               ; preds = %for.body15, %for.cond12.preheader
  %indvars.iv.next74 = add nuw nsw i64 %indvars.iv73, 1, !dbg !74
    #dbg_value(i64 %indvars.iv.next74, !37, !DIExpression(), !50)
  %exitcond77.not = icmp eq i64 %indvars.iv.next74, %0, !dbg !75
  br i1 %exitcond77.not, label %for.cond.cleanup9, label %for.cond12.preheader, !dbg !76, !llvm.loop !77

for.body15:                                       ; preds = %for.body15.lr.ph, %for.body15
  %indvars.iv68 = phi i64 [ 0, %for.body15.lr.ph ], [ %indvars.iv.next69, %for.body15 ]
    #dbg_value(i64 %indvars.iv68, !39, !DIExpression(), !67)
  %arrayidx24 = getelementptr inbounds nuw double, ptr %arrayidx22, i64 %indvars.iv68, !dbg !80
  %8 = load double, ptr %arrayidx24, align 8, !dbg !80, !tbaa !55
  %arrayidx29 = getelementptr inbounds nuw double, ptr %arrayidx27, i64 %indvars.iv68, !dbg !82
  %9 = load double, ptr %arrayidx29, align 8, !dbg !83, !tbaa !55
  %10 = tail call double @llvm.fmuladd.f64(double %mul20, double %8, double %9), !dbg !84
  store double %10, ptr %arrayidx29, align 8, !dbg !85, !tbaa !55
  %indvars.iv.next69 = add nuw nsw i64 %indvars.iv68, 1, !dbg !86
    #dbg_value(i64 %indvars.iv.next69, !39, !DIExpression(), !67)
  %exitcond72.not = icmp eq i64 %indvars.iv.next69, %1, !dbg !87
  br i1 %exitcond72.not, label %for.cond.cleanup14, label %for.body15, !dbg !88, !llvm.loop !89
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matmul_scaled.c", directory: ".", checksumkind: CSK_MD5, checksum: "b1e12bf6126a175d7e13123e15132ae3")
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
!12 = distinct !DISubprogram(name: "matmul_scaled", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16, !17, !17, !17}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !18)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!19 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !20)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !30, !31, !33, !37, !39}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "p", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "alpha", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "beta", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "A", arg: 6, scope: !12, file: !1, line: 4, type: !17)
!29 = !DILocalVariable(name: "B", arg: 7, scope: !12, file: !1, line: 4, type: !17)
!30 = !DILocalVariable(name: "C", arg: 8, scope: !12, file: !1, line: 4, type: !17)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 5, type: !15)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!33 = !DILocalVariable(name: "j", scope: !34, file: !1, line: 6, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 5)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 31)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 3)
!37 = !DILocalVariable(name: "k", scope: !38, file: !1, line: 8, type: !15)
!38 = distinct !DILexicalBlock(scope: !35, file: !1, line: 8, column: 5)
!39 = !DILocalVariable(name: "j", scope: !40, file: !1, line: 9, type: !15)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 9, column: 7)
!41 = distinct !DILexicalBlock(scope: !38, file: !1, line: 8, column: 5)
!42 = !DILocation(line: 0, scope: !12)
!43 = !DILocation(line: 0, scope: !32)
!44 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 30, atomRank: 1)
!45 = !DILocation(line: 5, column: 3, scope: !32, atomGroup: 31, atomRank: 1)
!46 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 2, atomRank: 1)
!47 = !DILocation(line: 0, scope: !34)
!48 = !DILocation(line: 6, column: 5, scope: !34, atomGroup: 25, atomRank: 1)
!49 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 23, atomRank: 1)
!50 = !DILocation(line: 0, scope: !38)
!51 = !DILocation(line: 8, column: 5, scope: !38, atomGroup: 29, atomRank: 1)
!52 = !DILocation(line: 7, column: 7, scope: !53)
!53 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 5)
!54 = !DILocation(line: 7, column: 15, scope: !53)
!55 = !{!56, !56, i64 0}
!56 = !{!"double", !10, i64 0}
!57 = !DILocation(line: 7, column: 15, scope: !53, atomGroup: 7, atomRank: 2)
!58 = !DILocation(line: 7, column: 15, scope: !53, atomGroup: 7, atomRank: 1)
!59 = !DILocation(line: 6, column: 29, scope: !53, atomGroup: 8, atomRank: 2)
!60 = !DILocation(line: 6, column: 23, scope: !53, atomGroup: 5, atomRank: 1)
!61 = !DILocation(line: 6, column: 5, scope: !34, atomGroup: 6, atomRank: 1)
!62 = distinct !{!62, !63, !64, !65, !66}
!63 = !DILocation(line: 6, column: 5, scope: !34)
!64 = !DILocation(line: 7, column: 18, scope: !34)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !{!"llvm.loop.unroll.disable"}
!67 = !DILocation(line: 0, scope: !40)
!68 = !DILocation(line: 9, column: 7, scope: !40, atomGroup: 27, atomRank: 1)
!69 = !DILocation(line: 5, column: 27, scope: !36, atomGroup: 21, atomRank: 2)
!70 = !DILocation(line: 5, column: 3, scope: !32, atomGroup: 3, atomRank: 1)
!71 = distinct !{!71, !72, !73, !65, !66}
!72 = !DILocation(line: 5, column: 3, scope: !32)
!73 = !DILocation(line: 11, column: 3, scope: !32)
!74 = !DILocation(line: 8, column: 29, scope: !41, atomGroup: 19, atomRank: 2)
!75 = !DILocation(line: 8, column: 23, scope: !41, atomGroup: 11, atomRank: 1)
!76 = !DILocation(line: 8, column: 5, scope: !38, atomGroup: 12, atomRank: 1)
!77 = distinct !{!77, !78, !79, !65, !66}
!78 = !DILocation(line: 8, column: 5, scope: !38)
!79 = !DILocation(line: 10, column: 44, scope: !38)
!80 = !DILocation(line: 10, column: 38, scope: !81)
!81 = distinct !DILexicalBlock(scope: !40, file: !1, line: 9, column: 7)
!82 = !DILocation(line: 10, column: 9, scope: !81)
!83 = !DILocation(line: 10, column: 17, scope: !81)
!84 = !DILocation(line: 10, column: 17, scope: !81, atomGroup: 16, atomRank: 2)
!85 = !DILocation(line: 10, column: 17, scope: !81, atomGroup: 16, atomRank: 1)
!86 = !DILocation(line: 9, column: 31, scope: !81, atomGroup: 17, atomRank: 2)
!87 = !DILocation(line: 9, column: 25, scope: !81, atomGroup: 14, atomRank: 1)
!88 = !DILocation(line: 9, column: 7, scope: !40, atomGroup: 15, atomRank: 1)
!89 = distinct !{!89, !90, !91, !65, !66}
!90 = !DILocation(line: 9, column: 7, scope: !40)
!91 = !DILocation(line: 10, column: 44, scope: !40)
