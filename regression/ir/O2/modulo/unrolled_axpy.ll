; ModuleID = 'unrolled_axpy.c'
source_filename = "unrolled_axpy.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @unrolled_axpy(i32 noundef %n, double noundef %alpha, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !31)
    #dbg_value(double %alpha, !24, !DIExpression(), !31)
    #dbg_value(ptr %x, !25, !DIExpression(), !31)
    #dbg_value(ptr %y, !26, !DIExpression(), !31)
    #dbg_value(i32 0, !27, !DIExpression(), !32)
  %rem = srem i32 %n, 4
  %sub = sub nsw i32 %n, %rem
  %cmp62 = icmp sgt i32 %sub, 0, !dbg !33
  br i1 %cmp62, label %for.body.preheader, label %for.cond24.preheader, !dbg !35

for.body.preheader:                               ; preds = %entry
  %0 = zext nneg i32 %sub to i64, !dbg !36
  br label %for.body, !dbg !36

for.cond24.preheader:                             ; preds = %for.body, %entry
    #dbg_value(i32 %sub, !29, !DIExpression(), !37)
  %cmp2564 = icmp sgt i32 %rem, 0, !dbg !38
  br i1 %cmp2564, label %for.body27.preheader, label %for.cond.cleanup26, !dbg !40

for.body27.preheader:                             ; preds = %for.cond24.preheader
  %1 = sext i32 %n to i64, !dbg !41
  %2 = sub nsw i32 0, %rem, !dbg !41
  %3 = sext i32 %2 to i64, !dbg !41
  %4 = add nsw i64 %1, %3, !dbg !41
  br label %for.body27, !dbg !41

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !32)
  %arrayidx = getelementptr inbounds nuw double, ptr %x, i64 %indvars.iv, !dbg !42
  %5 = load double, ptr %arrayidx, align 8, !dbg !42, !tbaa !44
  %arrayidx2 = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv, !dbg !46
  %6 = load double, ptr %arrayidx2, align 8, !dbg !47, !tbaa !44
  %7 = tail call double @llvm.fmuladd.f64(double %alpha, double %5, double %6), !dbg !48
  store double %7, ptr %arrayidx2, align 8, !dbg !49, !tbaa !44
  %8 = or disjoint i64 %indvars.iv, 1, !dbg !50
  %arrayidx4 = getelementptr inbounds nuw double, ptr %x, i64 %8, !dbg !51
  %9 = load double, ptr %arrayidx4, align 8, !dbg !51, !tbaa !44
  %arrayidx7 = getelementptr inbounds nuw double, ptr %y, i64 %8, !dbg !52
  %10 = load double, ptr %arrayidx7, align 8, !dbg !53, !tbaa !44
  %11 = tail call double @llvm.fmuladd.f64(double %alpha, double %9, double %10), !dbg !54
  store double %11, ptr %arrayidx7, align 8, !dbg !55, !tbaa !44
  %12 = or disjoint i64 %indvars.iv, 2, !dbg !56
  %arrayidx10 = getelementptr inbounds nuw double, ptr %x, i64 %12, !dbg !57
  %13 = load double, ptr %arrayidx10, align 8, !dbg !57, !tbaa !44
  %arrayidx13 = getelementptr inbounds nuw double, ptr %y, i64 %12, !dbg !58
  %14 = load double, ptr %arrayidx13, align 8, !dbg !59, !tbaa !44
  %15 = tail call double @llvm.fmuladd.f64(double %alpha, double %13, double %14), !dbg !60
  store double %15, ptr %arrayidx13, align 8, !dbg !61, !tbaa !44
  %16 = or disjoint i64 %indvars.iv, 3, !dbg !62
  %arrayidx16 = getelementptr inbounds nuw double, ptr %x, i64 %16, !dbg !63
  %17 = load double, ptr %arrayidx16, align 8, !dbg !63, !tbaa !44
  %arrayidx19 = getelementptr inbounds nuw double, ptr %y, i64 %16, !dbg !64
  %18 = load double, ptr %arrayidx19, align 8, !dbg !65, !tbaa !44
  %19 = tail call double @llvm.fmuladd.f64(double %alpha, double %17, double %18), !dbg !66
  store double %19, ptr %arrayidx19, align 8, !dbg !67, !tbaa !44
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 4, !dbg !68
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !32)
  %cmp = icmp samesign ult i64 %indvars.iv.next, %0, !dbg !69
  br i1 %cmp, label %for.body, label %for.cond24.preheader, !dbg !70, !llvm.loop !71

for.cond.cleanup26:                               ; preds = %for.body27, %for.cond24.preheader
  ret void, !dbg !75

for.body27:                                       ; preds = %for.body27.preheader, %for.body27
  %indvars.iv70 = phi i64 [ %4, %for.body27.preheader ], [ %indvars.iv.next71, %for.body27 ]
    #dbg_value(i64 %indvars.iv70, !29, !DIExpression(), !37)
  %arrayidx29 = getelementptr inbounds double, ptr %x, i64 %indvars.iv70, !dbg !76
  %20 = load double, ptr %arrayidx29, align 8, !dbg !76, !tbaa !44
  %arrayidx31 = getelementptr inbounds double, ptr %y, i64 %indvars.iv70, !dbg !77
  %21 = load double, ptr %arrayidx31, align 8, !dbg !78, !tbaa !44
  %22 = tail call double @llvm.fmuladd.f64(double %alpha, double %20, double %21), !dbg !79
  store double %22, ptr %arrayidx31, align 8, !dbg !80, !tbaa !44
  %indvars.iv.next71 = add nsw i64 %indvars.iv70, 1, !dbg !81
    #dbg_value(i64 %indvars.iv.next71, !29, !DIExpression(), !37)
  %cmp25 = icmp slt i64 %indvars.iv.next71, %1, !dbg !82
  br i1 %cmp25, label %for.body27, label %for.cond.cleanup26, !dbg !83, !llvm.loop !84
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unrolled_axpy.c", directory: ".", checksumkind: CSK_MD5, checksum: "501535a4225a3bb000ecbca000137a1d")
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
!12 = distinct !DISubprogram(name: "unrolled_axpy", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !17, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !18)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!19 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "alpha", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 3, type: !17)
!26 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 10, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 10, column: 3)
!31 = !DILocation(line: 0, scope: !12)
!32 = !DILocation(line: 0, scope: !28)
!33 = !DILocation(line: 4, column: 21, scope: !34, atomGroup: 17, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 18, atomRank: 1)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 10, column: 29, scope: !39, atomGroup: 19, atomRank: 1)
!39 = distinct !DILexicalBlock(scope: !30, file: !1, line: 10, column: 3)
!40 = !DILocation(line: 10, column: 3, scope: !30, atomGroup: 20, atomRank: 1)
!41 = !DILocation(line: 10, column: 3, scope: !30)
!42 = !DILocation(line: 5, column: 21, scope: !43)
!43 = distinct !DILexicalBlock(scope: !34, file: !1, line: 4, column: 42)
!44 = !{!45, !45, i64 0}
!45 = !{!"double", !10, i64 0}
!46 = !DILocation(line: 5, column: 5, scope: !43)
!47 = !DILocation(line: 5, column: 10, scope: !43)
!48 = !DILocation(line: 5, column: 10, scope: !43, atomGroup: 4, atomRank: 2)
!49 = !DILocation(line: 5, column: 10, scope: !43, atomGroup: 4, atomRank: 1)
!50 = !DILocation(line: 6, column: 29, scope: !43)
!51 = !DILocation(line: 6, column: 25, scope: !43)
!52 = !DILocation(line: 6, column: 5, scope: !43)
!53 = !DILocation(line: 6, column: 14, scope: !43)
!54 = !DILocation(line: 6, column: 14, scope: !43, atomGroup: 5, atomRank: 2)
!55 = !DILocation(line: 6, column: 14, scope: !43, atomGroup: 5, atomRank: 1)
!56 = !DILocation(line: 7, column: 29, scope: !43)
!57 = !DILocation(line: 7, column: 25, scope: !43)
!58 = !DILocation(line: 7, column: 5, scope: !43)
!59 = !DILocation(line: 7, column: 14, scope: !43)
!60 = !DILocation(line: 7, column: 14, scope: !43, atomGroup: 6, atomRank: 2)
!61 = !DILocation(line: 7, column: 14, scope: !43, atomGroup: 6, atomRank: 1)
!62 = !DILocation(line: 8, column: 29, scope: !43)
!63 = !DILocation(line: 8, column: 25, scope: !43)
!64 = !DILocation(line: 8, column: 5, scope: !43)
!65 = !DILocation(line: 8, column: 14, scope: !43)
!66 = !DILocation(line: 8, column: 14, scope: !43, atomGroup: 7, atomRank: 2)
!67 = !DILocation(line: 8, column: 14, scope: !43, atomGroup: 7, atomRank: 1)
!68 = !DILocation(line: 4, column: 36, scope: !34, atomGroup: 8, atomRank: 2)
!69 = !DILocation(line: 4, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!70 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!71 = distinct !{!71, !36, !72, !73, !74}
!72 = !DILocation(line: 9, column: 3, scope: !28)
!73 = !{!"llvm.loop.mustprogress"}
!74 = !{!"llvm.loop.unroll.disable"}
!75 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 16, atomRank: 1)
!76 = !DILocation(line: 11, column: 21, scope: !39)
!77 = !DILocation(line: 11, column: 5, scope: !39)
!78 = !DILocation(line: 11, column: 10, scope: !39)
!79 = !DILocation(line: 11, column: 10, scope: !39, atomGroup: 13, atomRank: 2)
!80 = !DILocation(line: 11, column: 10, scope: !39, atomGroup: 13, atomRank: 1)
!81 = !DILocation(line: 10, column: 35, scope: !39, atomGroup: 14, atomRank: 2)
!82 = !DILocation(line: 10, column: 29, scope: !39, atomGroup: 11, atomRank: 1)
!83 = !DILocation(line: 10, column: 3, scope: !30, atomGroup: 12, atomRank: 1)
!84 = distinct !{!84, !41, !85, !73, !74}
!85 = !DILocation(line: 11, column: 24, scope: !30)
