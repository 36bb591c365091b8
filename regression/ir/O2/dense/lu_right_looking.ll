; ModuleID = 'lu_right_looking.c'
source_filename = "lu_right_looking.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @lu_right_looking(i32 noundef %n, ptr noalias noundef captures(none) %A) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !37)
    #dbg_value(ptr %A, !24, !DIExpression(), !37)
  %0 = zext i32 %n to i64
    #dbg_value(i32 0, !25, !DIExpression(), !38)
  %cmp79 = icmp sgt i32 %n, 0, !dbg !39
  br i1 %cmp79, label %for.body.lr.ph, label %for.cond.cleanup6, !dbg !41

for.body.lr.ph:                                   ; preds = %entry
  %conv = uitofp nneg i32 %n to double
  br label %for.body, !dbg !41

for.cond3.preheader:                              ; preds = %for.body
    #dbg_value(i32 0, !27, !DIExpression(), !42)
  %cmp485.not = icmp eq i32 %n, 1, !dbg !43
  br i1 %cmp485.not, label %for.cond.cleanup6, label %for.body7.preheader, !dbg !44

for.body7.preheader:                              ; preds = %for.cond3.preheader
  %sub = add nsw i32 %n, -1
  %wide.trip.count103 = zext nneg i32 %sub to i64, !dbg !45
  br label %for.body13.lr.ph, !dbg !46

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !25, !DIExpression(), !38)
  %1 = mul nuw nsw i64 %indvars.iv, %0, !dbg !47
  %arrayidx = getelementptr inbounds nuw double, ptr %A, i64 %1, !dbg !47
  %arrayidx2 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !47
  %2 = load double, ptr %arrayidx2, align 8, !dbg !48, !tbaa !49
  %3 = tail call double @llvm.fmuladd.f64(double %conv, double 2.000000e+00, double %2), !dbg !51
  store double %3, ptr %arrayidx2, align 8, !dbg !52, !tbaa !49
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !53
    #dbg_value(i64 %indvars.iv.next, !25, !DIExpression(), !38)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !54
  br i1 %exitcond.not, label %for.cond3.preheader, label %for.body, !dbg !55, !llvm.loop !56

for.cond3.loopexit:                               ; preds = %for.cond.cleanup30
    #dbg_value(i64 %indvars.iv.next101, !27, !DIExpression(), !42)
  %indvars.iv.next89 = add nuw nsw i64 %indvars.iv88, 1, !dbg !61
  %exitcond104.not = icmp eq i64 %indvars.iv.next101, %wide.trip.count103, !dbg !45
  br i1 %exitcond104.not, label %for.cond.cleanup6, label %for.body13.lr.ph, !dbg !61, !llvm.loop !62

for.cond.cleanup6:                                ; preds = %for.cond3.loopexit, %entry, %for.cond3.preheader
  ret void, !dbg !64

for.body13.lr.ph:                                 ; preds = %for.cond3.loopexit, %for.body7.preheader
  %indvars.iv100 = phi i64 [ 0, %for.body7.preheader ], [ %indvars.iv.next101, %for.cond3.loopexit ]
  %indvars.iv88 = phi i64 [ 1, %for.body7.preheader ], [ %indvars.iv.next89, %for.cond3.loopexit ]
    #dbg_value(i64 %indvars.iv100, !27, !DIExpression(), !42)
  %indvars.iv.next101 = add nuw nsw i64 %indvars.iv100, 1, !dbg !65
    #dbg_value(i64 %indvars.iv.next101, !29, !DIExpression(), !66)
  %4 = mul nuw nsw i64 %indvars.iv100, %0
  %arrayidx19 = getelementptr inbounds nuw double, ptr %A, i64 %4
  %arrayidx21 = getelementptr inbounds nuw double, ptr %arrayidx19, i64 %indvars.iv100
  br label %for.body13, !dbg !67

for.body13:                                       ; preds = %for.body13.lr.ph, %for.cond.cleanup30
  %indvars.iv95 = phi i64 [ %indvars.iv88, %for.body13.lr.ph ], [ %indvars.iv.next96, %for.cond.cleanup30 ]
    #dbg_value(i64 %indvars.iv95, !29, !DIExpression(), !66)
  %5 = mul nuw nsw i64 %indvars.iv95, %0, !dbg !68
  %arrayidx15 = getelementptr inbounds nuw double, ptr %A, i64 %5, !dbg !68
  %arrayidx17 = getelementptr inbounds nuw double, ptr %arrayidx15, i64 %indvars.iv100, !dbg !68
  %6 = load double, ptr %arrayidx17, align 8, !dbg !68, !tbaa !49
  %7 = load double, ptr %arrayidx21, align 8, !dbg !69, !tbaa !49
  %div = fdiv double %6, %7, !dbg !70
    #dbg_value(double %div, !32, !DIExpression(), !71)
  store double %div, ptr %arrayidx17, align 8, !dbg !72, !tbaa !49
    #dbg_value(i64 %indvars.iv.next101, !35, !DIExpression(), !73)
  %neg = fneg double %div
  br label %for.body31, !dbg !74

for.cond.cleanup30:                               ; preds = %for.body31
  %indvars.iv.next96 = add nuw nsw i64 %indvars.iv95, 1, !dbg !75
    #dbg_value(i64 %indvars.iv.next96, !29, !DIExpression(), !66)
  %exitcond99.not = icmp eq i64 %indvars.iv.next96, %0, !dbg !76
  br i1 %exitcond99.not, label %for.cond3.loopexit, label %for.body13, !dbg !77, !llvm.loop !78

for.body31:                                       ; preds = %for.body13, %for.body31
  %indvars.iv90 = phi i64 [ %indvars.iv88, %for.body13 ], [ %indvars.iv.next91, %for.body31 ]
    #dbg_value(i64 %indvars.iv90, !35, !DIExpression(), !73)
  %arrayidx35 = getelementptr inbounds nuw double, ptr %arrayidx19, i64 %indvars.iv90, !dbg !81
  %8 = load double, ptr %arrayidx35, align 8, !dbg !81, !tbaa !49
  %arrayidx39 = getelementptr inbounds nuw double, ptr %arrayidx15, i64 %indvars.iv90, !dbg !83
  %9 = load double, ptr %arrayidx39, align 8, !dbg !84, !tbaa !49
  %10 = tail call double @llvm.fmuladd.f64(double %neg, double %8, double %9), !dbg !85
  store double %10, ptr %arrayidx39, align 8, !dbg !86, !tbaa !49
  %indvars.iv.next91 = add nuw nsw i64 %indvars.iv90, 1, !dbg !87
    #dbg_value(i64 %indvars.iv.next91, !35, !DIExpression(), !73)
  %exitcond94.not = icmp eq i64 %indvars.iv.next91, %0, !dbg !88
  br i1 %exitcond94.not, label %for.cond.cleanup30, label %for.body31, !dbg !89, !llvm.loop !90
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "lu_right_looking.c", directory: ".", checksumkind: CSK_MD5, checksum: "6b1c06df9b02753bdebcfb8612dd1d24")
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
!12 = distinct !DISubprogram(name: "lu_right_looking", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !27, !29, !32, !35}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "A", arg: 2, scope: !12, file: !1, line: 4, type: !16)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 5, type: !15)
!26 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!27 = !DILocalVariable(name: "k", scope: !28, file: !1, line: 7, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 7, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 8, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 8, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 7, column: 3)
!32 = !DILocalVariable(name: "f", scope: !33, file: !1, line: 9, type: !19)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 8, column: 37)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 8, column: 5)
!35 = !DILocalVariable(name: "j", scope: !36, file: !1, line: 11, type: !15)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 11, column: 7)
!37 = !DILocation(line: 0, scope: !12)
!38 = !DILocation(line: 0, scope: !26)
!39 = !DILocation(line: 5, column: 21, scope: !40, atomGroup: 26, atomRank: 1)
!40 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 3)
!41 = !DILocation(line: 5, column: 3, scope: !26, atomGroup: 27, atomRank: 1)
!42 = !DILocation(line: 0, scope: !28)
!43 = !DILocation(line: 7, column: 21, scope: !31, atomGroup: 32, atomRank: 1)
!44 = !DILocation(line: 7, column: 3, scope: !28, atomGroup: 33, atomRank: 1)
!45 = !DILocation(line: 7, column: 21, scope: !31, atomGroup: 8, atomRank: 1)
!46 = !DILocation(line: 7, column: 3, scope: !28)
!47 = !DILocation(line: 6, column: 5, scope: !40)
!48 = !DILocation(line: 6, column: 13, scope: !40)
!49 = !{!50, !50, i64 0}
!50 = !{!"double", !10, i64 0}
!51 = !DILocation(line: 6, column: 13, scope: !40, atomGroup: 4, atomRank: 2)
!52 = !DILocation(line: 6, column: 13, scope: !40, atomGroup: 4, atomRank: 1)
!53 = !DILocation(line: 5, column: 27, scope: !40, atomGroup: 5, atomRank: 2)
!54 = !DILocation(line: 5, column: 21, scope: !40, atomGroup: 2, atomRank: 1)
!55 = !DILocation(line: 5, column: 3, scope: !26, atomGroup: 3, atomRank: 1)
!56 = distinct !{!56, !57, !58, !59, !60}
!57 = !DILocation(line: 5, column: 3, scope: !26)
!58 = !DILocation(line: 6, column: 22, scope: !26)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !{!"llvm.loop.unroll.disable"}
!61 = !DILocation(line: 7, column: 3, scope: !28, atomGroup: 9, atomRank: 1)
!62 = distinct !{!62, !46, !63, !59, !60}
!63 = !DILocation(line: 13, column: 5, scope: !28)
!64 = !DILocation(line: 14, column: 1, scope: !12, atomGroup: 25, atomRank: 1)
!65 = !DILocation(line: 8, column: 20, scope: !30, atomGroup: 10, atomRank: 2)
!66 = !DILocation(line: 0, scope: !30)
!67 = !DILocation(line: 8, column: 5, scope: !30, atomGroup: 31, atomRank: 1)
!68 = !DILocation(line: 9, column: 18, scope: !33)
!69 = !DILocation(line: 9, column: 28, scope: !33)
!70 = !DILocation(line: 9, column: 26, scope: !33, atomGroup: 13, atomRank: 2)
!71 = !DILocation(line: 0, scope: !33)
!72 = !DILocation(line: 10, column: 15, scope: !33, atomGroup: 14, atomRank: 1)
!73 = !DILocation(line: 0, scope: !36)
!74 = !DILocation(line: 11, column: 7, scope: !36, atomGroup: 29, atomRank: 1)
!75 = !DILocation(line: 8, column: 33, scope: !34, atomGroup: 21, atomRank: 2)
!76 = !DILocation(line: 8, column: 27, scope: !34, atomGroup: 11, atomRank: 1)
!77 = !DILocation(line: 8, column: 5, scope: !30, atomGroup: 12, atomRank: 1)
!78 = distinct !{!78, !79, !80, !59, !60}
!79 = !DILocation(line: 8, column: 5, scope: !30)
!80 = !DILocation(line: 13, column: 5, scope: !30)
!81 = !DILocation(line: 12, column: 24, scope: !82)
!82 = distinct !DILexicalBlock(scope: !36, file: !1, line: 11, column: 7)
!83 = !DILocation(line: 12, column: 9, scope: !82)
!84 = !DILocation(line: 12, column: 17, scope: !82)
!85 = !DILocation(line: 12, column: 17, scope: !82, atomGroup: 18, atomRank: 2)
!86 = !DILocation(line: 12, column: 17, scope: !82, atomGroup: 18, atomRank: 1)
!87 = !DILocation(line: 11, column: 35, scope: !82, atomGroup: 19, atomRank: 2)
!88 = !DILocation(line: 11, column: 29, scope: !82, atomGroup: 16, atomRank: 1)
!89 = !DILocation(line: 11, column: 7, scope: !36, atomGroup: 17, atomRank: 1)
!90 = distinct !{!90, !91, !92, !59, !60}
!91 = !DILocation(line: 11, column: 7, scope: !36)
!92 = !DILocation(line: 12, column: 30, scope: !36)
