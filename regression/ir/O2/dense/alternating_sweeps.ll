; ModuleID = 'alternating_sweeps.c'
source_filename = "alternating_sweeps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @alternating_sweeps(i32 noundef %steps, i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %U, ptr noalias noundef captures(none) %V, ptr noalias noundef captures(none) %C) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !23, !DIExpression(), !54)
    #dbg_value(i32 %n, !24, !DIExpression(), !54)
    #dbg_value(i32 %m, !25, !DIExpression(), !54)
    #dbg_value(ptr %U, !26, !DIExpression(), !54)
    #dbg_value(ptr %V, !27, !DIExpression(), !54)
    #dbg_value(ptr %C, !28, !DIExpression(), !54)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !29, !DIExpression(), !55)
  %cmp280 = icmp sgt i32 %steps, 0, !dbg !56
  br i1 %cmp280, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !57

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp2270 = icmp sgt i32 %n, 2
  %sub14 = add i32 %m, -1
  %idxprom15 = sext i32 %sub14 to i64
  %cmp24266 = icmp sgt i32 %m, 2
  %sub62 = add i32 %m, -2
  %sub143 = add i32 %n, -2
  %1 = zext i32 %sub62 to i64, !dbg !57
  %2 = zext i32 %sub143 to i64, !dbg !57
  %wide.trip.count292 = zext nneg i32 %sub to i64
  %wide.trip.count = zext nneg i32 %sub14 to i64
  %wide.trip.count304 = zext nneg i32 %sub to i64
  %wide.trip.count297 = zext nneg i32 %sub14 to i64
  %wide.trip.count309 = zext nneg i32 %sub14 to i64
  %3 = add nuw nsw i64 %0, %1, !dbg !57
  %4 = shl nuw nsw i64 %3, 3, !dbg !57
  %5 = shl nuw nsw i64 %0, 3, !dbg !58
  %6 = getelementptr i8, ptr %V, i64 %4
  %7 = getelementptr i8, ptr %6, i64 8
  br label %for.cond1.preheader, !dbg !57

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup146
  %t.0281 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc175, %for.cond.cleanup146 ]
    #dbg_value(i32 %t.0281, !29, !DIExpression(), !55)
    #dbg_value(i32 1, !31, !DIExpression(), !59)
  br i1 %cmp2270, label %for.body4, label %for.cond.cleanup146, !dbg !60

for.cond.cleanup:                                 ; preds = %for.cond.cleanup146, %entry
  ret void, !dbg !61

for.body4:                                        ; preds = %for.cond1.preheader, %for.cond.cleanup65
  %indvar = phi i64 [ %indvar.next, %for.cond.cleanup65 ], [ 0, %for.cond1.preheader ]
  %indvars.iv287 = phi i64 [ %indvars.iv.next288, %for.cond.cleanup65 ], [ 1, %for.cond1.preheader ]
  %8 = mul i64 %5, %indvar, !dbg !58
  %scevgep = getelementptr i8, ptr %7, i64 %8, !dbg !58
    #dbg_value(i64 %indvars.iv287, !31, !DIExpression(), !59)
  %9 = mul nuw nsw i64 %indvars.iv287, %0, !dbg !58
  %arrayidx = getelementptr inbounds nuw double, ptr %C, i64 %9, !dbg !58
  store double 0.000000e+00, ptr %arrayidx, align 8, !dbg !62, !tbaa !63
  %arrayidx7 = getelementptr inbounds nuw double, ptr %U, i64 %9, !dbg !65
  %10 = load double, ptr %arrayidx7, align 8, !dbg !66, !tbaa !63
  %arrayidx10 = getelementptr inbounds nuw double, ptr %V, i64 %9, !dbg !67
  store double %10, ptr %arrayidx10, align 8, !dbg !68, !tbaa !63
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx7, i64 %idxprom15, !dbg !69
  %11 = load double, ptr %arrayidx16, align 8, !dbg !70, !tbaa !63
  %arrayidx21 = getelementptr inbounds double, ptr %arrayidx10, i64 %idxprom15, !dbg !71
  store double %11, ptr %arrayidx21, align 8, !dbg !72, !tbaa !63
    #dbg_value(i32 1, !35, !DIExpression(), !73)
  br i1 %cmp24266, label %for.body26.lr.ph, label %for.cond.cleanup65, !dbg !74

for.body26.lr.ph:                                 ; preds = %for.body4
  %12 = add nsw i64 %indvars.iv287, -1
  %13 = mul nuw nsw i64 %12, %0
  %arrayidx43 = getelementptr inbounds double, ptr %U, i64 %13
  %14 = add nuw nsw i64 %indvars.iv287, 1
  %15 = mul nuw nsw i64 %14, %0
  %arrayidx47 = getelementptr inbounds nuw double, ptr %U, i64 %15
  %.pre = load double, ptr %arrayidx10, align 8, !dbg !75, !tbaa !63
  br label %for.body26, !dbg !74

for.body26:                                       ; preds = %for.body26.lr.ph, %for.body26
  %16 = phi double [ %.pre, %for.body26.lr.ph ], [ %mul, %for.body26 ], !dbg !75
  %17 = phi double [ 0.000000e+00, %for.body26.lr.ph ], [ %div, %for.body26 ], !dbg !78
  %indvars.iv = phi i64 [ 1, %for.body26.lr.ph ], [ %indvars.iv.next, %for.body26 ]
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(), !73)
  %sub32 = fsub double 4.000000e+00, %17, !dbg !79
  %div = fdiv double 1.000000e+00, %sub32, !dbg !80
  %arrayidx36 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !81
  store double %div, ptr %arrayidx36, align 8, !dbg !82, !tbaa !63
  %arrayidx45 = getelementptr inbounds nuw double, ptr %arrayidx43, i64 %indvars.iv, !dbg !83
  %18 = load double, ptr %arrayidx45, align 8, !dbg !83, !tbaa !63
  %arrayidx49 = getelementptr inbounds nuw double, ptr %arrayidx47, i64 %indvars.iv, !dbg !84
  %19 = load double, ptr %arrayidx49, align 8, !dbg !84, !tbaa !63
  %add50 = fadd double %18, %19, !dbg !85
  %add56 = fadd double %add50, %16, !dbg !86
  %mul = fmul double %div, %add56, !dbg !87
  %arrayidx60 = getelementptr inbounds nuw double, ptr %arrayidx10, i64 %indvars.iv, !dbg !88
  store double %mul, ptr %arrayidx60, align 8, !dbg !89, !tbaa !63
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !90
    #dbg_value(i64 %indvars.iv.next, !35, !DIExpression(), !73)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !91
  br i1 %exitcond.not, label %for.body66.preheader, label %for.body26, !dbg !92, !llvm.loop !93

for.body66.preheader:                             ; preds = %for.body26
  %load_initial = load double, ptr %scevgep, align 8
  br label %for.body66, !dbg !98

for.cond.cleanup65:                               ; preds = %for.body66, %for.body4
  %indvars.iv.next288 = add nuw nsw i64 %indvars.iv287, 1, !dbg !99
    #dbg_value(i64 %indvars.iv.next288, !31, !DIExpression(), !59)
  %exitcond293.not = icmp eq i64 %indvars.iv.next288, %wide.trip.count292, !dbg !100
  %indvar.next = add i64 %indvar, 1, !dbg !101
  br i1 %exitcond293.not, label %for.cond93.preheader, label %for.body4, !dbg !101, !llvm.loop !102

for.body66:                                       ; preds = %for.body66.preheader, %for.body66
  %store_forwarded = phi double [ %load_initial, %for.body66.preheader ], [ %23, %for.body66 ], !dbg !105
  %indvars.iv284 = phi i64 [ %1, %for.body66.preheader ], [ %indvars.iv.next285, %for.body66 ]
    #dbg_value(i64 %indvars.iv284, !39, !DIExpression(), !107)
  %arrayidx70 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv284, !dbg !108
  %20 = load double, ptr %arrayidx70, align 8, !dbg !108, !tbaa !63
  %21 = getelementptr inbounds nuw double, ptr %arrayidx10, i64 %indvars.iv284, !dbg !105
  %22 = load double, ptr %21, align 8, !dbg !109, !tbaa !63
  %23 = tail call double @llvm.fmuladd.f64(double %20, double %store_forwarded, double %22), !dbg !110
  store double %23, ptr %21, align 8, !dbg !111, !tbaa !63
  %indvars.iv.next285 = add nsw i64 %indvars.iv284, -1, !dbg !112
    #dbg_value(i64 %indvars.iv.next285, !39, !DIExpression(), !107)
  %cmp64 = icmp samesign ugt i64 %indvars.iv284, 1, !dbg !113
  br i1 %cmp64, label %for.body66, label %for.cond.cleanup65, !dbg !114, !llvm.loop !115

for.cond93.preheader:                             ; preds = %for.cond.cleanup65, %for.cond.cleanup96
  %indvars.iv299 = phi i64 [ %indvars.iv.next300, %for.cond.cleanup96 ], [ 1, %for.cond.cleanup65 ]
    #dbg_value(i64 %indvars.iv299, !41, !DIExpression(), !117)
    #dbg_value(i32 1, !43, !DIExpression(), !118)
  br i1 %cmp24266, label %for.body97.lr.ph, label %for.cond.cleanup96, !dbg !119

for.body97.lr.ph:                                 ; preds = %for.cond93.preheader
  %cmp98 = icmp samesign ugt i64 %indvars.iv299, 1
  %24 = add nsw i64 %indvars.iv299, -1
  %25 = mul nuw nsw i64 %24, %0
  %arrayidx101 = getelementptr inbounds nuw double, ptr %C, i64 %25
  %26 = mul nuw nsw i64 %indvars.iv299, %0
  %arrayidx107 = getelementptr inbounds nuw double, ptr %C, i64 %26
  %arrayidx115 = getelementptr inbounds nuw double, ptr %V, i64 %26
  %arrayidx127 = getelementptr inbounds double, ptr %U, i64 %25
  %arrayidx133 = getelementptr inbounds nuw double, ptr %U, i64 %26
  br label %for.body97, !dbg !119

for.cond.cleanup96:                               ; preds = %cond.end, %for.cond93.preheader
  %indvars.iv.next300 = add nuw nsw i64 %indvars.iv299, 1, !dbg !120
    #dbg_value(i64 %indvars.iv.next300, !41, !DIExpression(), !117)
  %exitcond305.not = icmp eq i64 %indvars.iv.next300, %wide.trip.count304, !dbg !121
  br i1 %exitcond305.not, label %for.cond149.preheader, label %for.cond93.preheader, !dbg !122, !llvm.loop !123

for.body97:                                       ; preds = %for.body97.lr.ph, %cond.end
  %indvars.iv294 = phi i64 [ 1, %for.body97.lr.ph ], [ %indvars.iv.next295, %cond.end ]
    #dbg_value(i64 %indvars.iv294, !43, !DIExpression(), !118)
  br i1 %cmp98, label %cond.true, label %cond.end, !dbg !126

cond.true:                                        ; preds = %for.body97
  %arrayidx103 = getelementptr inbounds nuw double, ptr %arrayidx101, i64 %indvars.iv294, !dbg !127
  %27 = load double, ptr %arrayidx103, align 8, !dbg !127, !tbaa !63
  br label %cond.end, !dbg !128

cond.end:                                         ; preds = %for.body97, %cond.true
  %cond = phi double [ %27, %cond.true ], [ 0.000000e+00, %for.body97 ], !dbg !129
    #dbg_value(double %cond, !46, !DIExpression(), !130)
  %sub104 = fsub double 4.000000e+00, %cond, !dbg !131
  %div105 = fdiv double 1.000000e+00, %sub104, !dbg !132
  %arrayidx109 = getelementptr inbounds nuw double, ptr %arrayidx107, i64 %indvars.iv294, !dbg !133
  store double %div105, ptr %arrayidx109, align 8, !dbg !134, !tbaa !63
  %28 = getelementptr double, ptr %arrayidx115, i64 %indvars.iv294, !dbg !135
  %arrayidx118 = getelementptr i8, ptr %28, i64 -8, !dbg !135
  %29 = load double, ptr %arrayidx118, align 8, !dbg !135, !tbaa !63
  %indvars.iv.next295 = add nuw nsw i64 %indvars.iv294, 1, !dbg !136
  %arrayidx123 = getelementptr inbounds nuw double, ptr %arrayidx115, i64 %indvars.iv.next295, !dbg !137
  %30 = load double, ptr %arrayidx123, align 8, !dbg !137, !tbaa !63
  %add124 = fadd double %29, %30, !dbg !138
  %arrayidx129 = getelementptr inbounds nuw double, ptr %arrayidx127, i64 %indvars.iv294, !dbg !139
  %31 = load double, ptr %arrayidx129, align 8, !dbg !139, !tbaa !63
  %add130 = fadd double %add124, %31, !dbg !140
  %mul131 = fmul double %div105, %add130, !dbg !141
  %arrayidx135 = getelementptr inbounds nuw double, ptr %arrayidx133, i64 %indvars.iv294, !dbg !142
  store double %mul131, ptr %arrayidx135, align 8, !dbg !143, !tbaa !63
    #dbg_value(i64 %indvars.iv.next295, !43, !DIExpression(), !118)
  %exitcond298.not = icmp eq i64 %indvars.iv.next295, %wide.trip.count297, !dbg !144
  br i1 %exitcond298.not, label %for.cond.cleanup96, label %for.body97, !dbg !145, !llvm.loop !146

for.cond149.preheader:                            ; preds = %for.cond.cleanup96, %for.cond.cleanup152
  %indvars.iv311 = phi i64 [ %indvars.iv.next312, %for.cond.cleanup152 ], [ %2, %for.cond.cleanup96 ]
    #dbg_value(i64 %indvars.iv311, !49, !DIExpression(), !149)
    #dbg_value(i32 1, !51, !DIExpression(), !150)
  br i1 %cmp24266, label %for.body153.lr.ph, label %for.cond.cleanup152, !dbg !151

for.body153.lr.ph:                                ; preds = %for.cond149.preheader
  %32 = mul nuw nsw i64 %indvars.iv311, %0
  %arrayidx155 = getelementptr inbounds nuw double, ptr %C, i64 %32
  %33 = add nuw nsw i64 %indvars.iv311, 1
  %34 = mul nuw nsw i64 %33, %0
  %arrayidx160 = getelementptr inbounds nuw double, ptr %U, i64 %34
  %arrayidx165 = getelementptr inbounds nuw double, ptr %U, i64 %32
  br label %for.body153, !dbg !151

for.cond.cleanup146:                              ; preds = %for.cond.cleanup152, %for.cond1.preheader
  %inc175 = add nuw nsw i32 %t.0281, 1, !dbg !152
    #dbg_value(i32 %inc175, !29, !DIExpression(), !55)
  %exitcond315.not = icmp eq i32 %inc175, %steps, !dbg !153
  br i1 %exitcond315.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !154, !llvm.loop !155

for.cond.cleanup152:                              ; preds = %for.body153, %for.cond149.preheader
  %indvars.iv.next312 = add nsw i64 %indvars.iv311, -1, !dbg !158
    #dbg_value(i64 %indvars.iv.next312, !49, !DIExpression(), !149)
  %cmp145 = icmp sgt i64 %indvars.iv311, 1, !dbg !159
  br i1 %cmp145, label %for.cond149.preheader, label %for.cond.cleanup146, !dbg !160, !llvm.loop !161

for.body153:                                      ; preds = %for.body153.lr.ph, %for.body153
  %indvars.iv306 = phi i64 [ 1, %for.body153.lr.ph ], [ %indvars.iv.next307, %for.body153 ]
    #dbg_value(i64 %indvars.iv306, !51, !DIExpression(), !150)
  %arrayidx157 = getelementptr inbounds nuw double, ptr %arrayidx155, i64 %indvars.iv306, !dbg !164
  %35 = load double, ptr %arrayidx157, align 8, !dbg !164, !tbaa !63
  %arrayidx162 = getelementptr inbounds nuw double, ptr %arrayidx160, i64 %indvars.iv306, !dbg !166
  %36 = load double, ptr %arrayidx162, align 8, !dbg !166, !tbaa !63
  %arrayidx167 = getelementptr inbounds nuw double, ptr %arrayidx165, i64 %indvars.iv306, !dbg !167
  %37 = load double, ptr %arrayidx167, align 8, !dbg !168, !tbaa !63
  %38 = tail call double @llvm.fmuladd.f64(double %35, double %36, double %37), !dbg !169
  store double %38, ptr %arrayidx167, align 8, !dbg !170, !tbaa !63
  %indvars.iv.next307 = add nuw nsw i64 %indvars.iv306, 1, !dbg !171
    #dbg_value(i64 %indvars.iv.next307, !51, !DIExpression(), !150)
  %exitcond310.not = icmp eq i64 %indvars.iv.next307, %wide.trip.count309, !dbg !172
  br i1 %exitcond310.not, label %for.cond.cleanup152, label %for.body153, !dbg !173, !llvm.loop !174
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "alternating_sweeps.c", directory: ".", checksumkind: CSK_MD5, checksum: "477f3e3cce16539fe60bc2585233e4b3")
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
!12 = distinct !DISubprogram(name: "alternating_sweeps", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !31, !35, !39, !41, !43, !46, !49, !51}
!23 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "U", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "V", arg: 5, scope: !12, file: !1, line: 4, type: !16)
!28 = !DILocalVariable(name: "C", arg: 6, scope: !12, file: !1, line: 4, type: !16)
!29 = !DILocalVariable(name: "t", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 6, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 35)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocalVariable(name: "j", scope: !36, file: !1, line: 10, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 10, column: 7)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 37)
!38 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!39 = !DILocalVariable(name: "j", scope: !40, file: !1, line: 14, type: !15)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 14, column: 7)
!41 = !DILocalVariable(name: "i", scope: !42, file: !1, line: 17, type: !15)
!42 = distinct !DILexicalBlock(scope: !33, file: !1, line: 17, column: 5)
!43 = !DILocalVariable(name: "j", scope: !44, file: !1, line: 18, type: !15)
!44 = distinct !DILexicalBlock(scope: !45, file: !1, line: 18, column: 7)
!45 = distinct !DILexicalBlock(scope: !42, file: !1, line: 17, column: 5)
!46 = !DILocalVariable(name: "above", scope: !47, file: !1, line: 19, type: !19)
!47 = distinct !DILexicalBlock(scope: !48, file: !1, line: 18, column: 39)
!48 = distinct !DILexicalBlock(scope: !44, file: !1, line: 18, column: 7)
!49 = !DILocalVariable(name: "i", scope: !50, file: !1, line: 23, type: !15)
!50 = distinct !DILexicalBlock(scope: !33, file: !1, line: 23, column: 5)
!51 = !DILocalVariable(name: "j", scope: !52, file: !1, line: 24, type: !15)
!52 = distinct !DILexicalBlock(scope: !53, file: !1, line: 24, column: 7)
!53 = distinct !DILexicalBlock(scope: !50, file: !1, line: 23, column: 5)
!54 = !DILocation(line: 0, scope: !12)
!55 = !DILocation(line: 0, scope: !30)
!56 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 67, atomRank: 1)
!57 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 68, atomRank: 1)
!58 = !DILocation(line: 7, column: 7, scope: !37)
!59 = !DILocation(line: 0, scope: !32)
!60 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 58, atomRank: 1)
!61 = !DILocation(line: 27, column: 1, scope: !12, atomGroup: 52, atomRank: 1)
!62 = !DILocation(line: 7, column: 15, scope: !37, atomGroup: 7, atomRank: 1)
!63 = !{!64, !64, i64 0}
!64 = !{!"double", !10, i64 0}
!65 = !DILocation(line: 8, column: 17, scope: !37)
!66 = !DILocation(line: 8, column: 17, scope: !37, atomGroup: 8, atomRank: 2)
!67 = !DILocation(line: 8, column: 7, scope: !37)
!68 = !DILocation(line: 8, column: 15, scope: !37, atomGroup: 8, atomRank: 1)
!69 = !DILocation(line: 9, column: 21, scope: !37)
!70 = !DILocation(line: 9, column: 21, scope: !37, atomGroup: 9, atomRank: 2)
!71 = !DILocation(line: 9, column: 7, scope: !37)
!72 = !DILocation(line: 9, column: 19, scope: !37, atomGroup: 9, atomRank: 1)
!73 = !DILocation(line: 0, scope: !36)
!74 = !DILocation(line: 10, column: 7, scope: !36, atomGroup: 54, atomRank: 1)
!75 = !DILocation(line: 12, column: 58, scope: !76)
!76 = distinct !DILexicalBlock(scope: !77, file: !1, line: 10, column: 39)
!77 = distinct !DILexicalBlock(scope: !36, file: !1, line: 10, column: 7)
!78 = !DILocation(line: 11, column: 32, scope: !76)
!79 = !DILocation(line: 11, column: 30, scope: !76)
!80 = !DILocation(line: 11, column: 23, scope: !76, atomGroup: 13, atomRank: 2)
!81 = !DILocation(line: 11, column: 9, scope: !76)
!82 = !DILocation(line: 11, column: 17, scope: !76, atomGroup: 13, atomRank: 1)
!83 = !DILocation(line: 12, column: 30, scope: !76)
!84 = !DILocation(line: 12, column: 44, scope: !76)
!85 = !DILocation(line: 12, column: 42, scope: !76)
!86 = !DILocation(line: 12, column: 56, scope: !76)
!87 = !DILocation(line: 12, column: 27, scope: !76, atomGroup: 14, atomRank: 2)
!88 = !DILocation(line: 12, column: 9, scope: !76)
!89 = !DILocation(line: 12, column: 17, scope: !76, atomGroup: 14, atomRank: 1)
!90 = !DILocation(line: 10, column: 35, scope: !77, atomGroup: 15, atomRank: 2)
!91 = !DILocation(line: 10, column: 25, scope: !77, atomGroup: 11, atomRank: 1)
!92 = !DILocation(line: 10, column: 7, scope: !36, atomGroup: 12, atomRank: 1)
!93 = distinct !{!93, !94, !95, !96, !97}
!94 = !DILocation(line: 10, column: 7, scope: !36)
!95 = !DILocation(line: 13, column: 7, scope: !36)
!96 = !{!"llvm.loop.mustprogress"}
!97 = !{!"llvm.loop.unroll.disable"}
!98 = !DILocation(line: 14, column: 7, scope: !40)
!99 = !DILocation(line: 6, column: 33, scope: !38, atomGroup: 23, atomRank: 2)
!100 = !DILocation(line: 6, column: 23, scope: !38, atomGroup: 5, atomRank: 1)
!101 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 6, atomRank: 1)
!102 = distinct !{!102, !103, !104, !96, !97}
!103 = !DILocation(line: 6, column: 5, scope: !32)
!104 = !DILocation(line: 16, column: 5, scope: !32)
!105 = !DILocation(line: 15, column: 30, scope: !106)
!106 = distinct !DILexicalBlock(scope: !40, file: !1, line: 14, column: 7)
!107 = !DILocation(line: 0, scope: !40)
!108 = !DILocation(line: 15, column: 20, scope: !106)
!109 = !DILocation(line: 15, column: 17, scope: !106)
!110 = !DILocation(line: 15, column: 17, scope: !106, atomGroup: 20, atomRank: 2)
!111 = !DILocation(line: 15, column: 17, scope: !106, atomGroup: 20, atomRank: 1)
!112 = !DILocation(line: 14, column: 35, scope: !106, atomGroup: 21, atomRank: 2)
!113 = !DILocation(line: 14, column: 29, scope: !106, atomGroup: 18, atomRank: 1)
!114 = !DILocation(line: 14, column: 7, scope: !40, atomGroup: 19, atomRank: 1)
!115 = distinct !{!115, !98, !116, !96, !97}
!116 = !DILocation(line: 15, column: 40, scope: !40)
!117 = !DILocation(line: 0, scope: !42)
!118 = !DILocation(line: 0, scope: !44)
!119 = !DILocation(line: 18, column: 7, scope: !44, atomGroup: 60, atomRank: 1)
!120 = !DILocation(line: 17, column: 33, scope: !45, atomGroup: 37, atomRank: 2)
!121 = !DILocation(line: 17, column: 23, scope: !45, atomGroup: 26, atomRank: 1)
!122 = !DILocation(line: 17, column: 5, scope: !42, atomGroup: 27, atomRank: 1)
!123 = distinct !{!123, !124, !125, !96, !97}
!124 = !DILocation(line: 17, column: 5, scope: !42)
!125 = !DILocation(line: 22, column: 7, scope: !42)
!126 = !DILocation(line: 19, column: 24, scope: !47, atomGroup: 32, atomRank: 1)
!127 = !DILocation(line: 19, column: 32, scope: !47)
!128 = !DILocation(line: 19, column: 24, scope: !47)
!129 = !DILocation(line: 19, column: 24, scope: !47, atomGroup: 31, atomRank: 2)
!130 = !DILocation(line: 0, scope: !47)
!131 = !DILocation(line: 20, column: 30, scope: !47)
!132 = !DILocation(line: 20, column: 23, scope: !47, atomGroup: 33, atomRank: 2)
!133 = !DILocation(line: 20, column: 9, scope: !47)
!134 = !DILocation(line: 20, column: 17, scope: !47, atomGroup: 33, atomRank: 1)
!135 = !DILocation(line: 21, column: 30, scope: !47)
!136 = !DILocation(line: 21, column: 51, scope: !47)
!137 = !DILocation(line: 21, column: 44, scope: !47)
!138 = !DILocation(line: 21, column: 42, scope: !47)
!139 = !DILocation(line: 21, column: 58, scope: !47)
!140 = !DILocation(line: 21, column: 56, scope: !47)
!141 = !DILocation(line: 21, column: 27, scope: !47, atomGroup: 34, atomRank: 2)
!142 = !DILocation(line: 21, column: 9, scope: !47)
!143 = !DILocation(line: 21, column: 17, scope: !47, atomGroup: 34, atomRank: 1)
!144 = !DILocation(line: 18, column: 25, scope: !48, atomGroup: 29, atomRank: 1)
!145 = !DILocation(line: 18, column: 7, scope: !44, atomGroup: 30, atomRank: 1)
!146 = distinct !{!146, !147, !148, !96, !97}
!147 = !DILocation(line: 18, column: 7, scope: !44)
!148 = !DILocation(line: 22, column: 7, scope: !44)
!149 = !DILocation(line: 0, scope: !50)
!150 = !DILocation(line: 0, scope: !52)
!151 = !DILocation(line: 24, column: 7, scope: !52, atomGroup: 64, atomRank: 1)
!152 = !DILocation(line: 5, column: 31, scope: !34, atomGroup: 50, atomRank: 2)
!153 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!154 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!155 = distinct !{!155, !156, !157, !96, !97}
!156 = !DILocation(line: 5, column: 3, scope: !30)
!157 = !DILocation(line: 26, column: 3, scope: !30)
!158 = !DILocation(line: 23, column: 33, scope: !53, atomGroup: 48, atomRank: 2)
!159 = !DILocation(line: 23, column: 27, scope: !53, atomGroup: 40, atomRank: 1)
!160 = !DILocation(line: 23, column: 5, scope: !50, atomGroup: 41, atomRank: 1)
!161 = distinct !{!161, !162, !163, !96, !97}
!162 = !DILocation(line: 23, column: 5, scope: !50)
!163 = !DILocation(line: 25, column: 40, scope: !50)
!164 = !DILocation(line: 25, column: 20, scope: !165)
!165 = distinct !DILexicalBlock(scope: !52, file: !1, line: 24, column: 7)
!166 = !DILocation(line: 25, column: 30, scope: !165)
!167 = !DILocation(line: 25, column: 9, scope: !165)
!168 = !DILocation(line: 25, column: 17, scope: !165)
!169 = !DILocation(line: 25, column: 17, scope: !165, atomGroup: 45, atomRank: 2)
!170 = !DILocation(line: 25, column: 17, scope: !165, atomGroup: 45, atomRank: 1)
!171 = !DILocation(line: 24, column: 35, scope: !165, atomGroup: 46, atomRank: 2)
!172 = !DILocation(line: 24, column: 25, scope: !165, atomGroup: 43, atomRank: 1)
!173 = !DILocation(line: 24, column: 7, scope: !52, atomGroup: 44, atomRank: 1)
!174 = distinct !{!174, !175, !176, !96, !97}
!175 = !DILocation(line: 24, column: 7, scope: !52)
!176 = !DILocation(line: 25, column: 40, scope: !52)
