; ModuleID = 'gauss_seidel_symmetric.c'
source_filename = "gauss_seidel_symmetric.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @gauss_seidel_symmetric(i32 noundef %steps, i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %U) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !23, !DIExpression(), !41)
    #dbg_value(i32 %n, !24, !DIExpression(), !41)
    #dbg_value(i32 %m, !25, !DIExpression(), !41)
    #dbg_value(ptr %U, !26, !DIExpression(), !41)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !27, !DIExpression(), !42)
  %cmp131 = icmp sgt i32 %steps, 0, !dbg !43
  br i1 %cmp131, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !44

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp2125 = icmp sgt i32 %n, 2
  %sub6 = add i32 %m, -1
  %cmp7123 = icmp sgt i32 %m, 2
  %sub38 = add i32 %n, -2
  %sub44 = add i32 %m, -2
  %1 = zext i32 %sub44 to i64, !dbg !44
  %2 = zext i32 %sub38 to i64, !dbg !44
  %wide.trip.count139 = zext nneg i32 %sub to i64
  %wide.trip.count = zext nneg i32 %sub6 to i64
  %3 = shl nuw nsw i64 %0, 3, !dbg !44
  %4 = shl nuw nsw i64 %0, 3, !dbg !45
  %5 = mul nuw i64 %0, %2, !dbg !44
  %6 = add i64 %5, %1, !dbg !44
  %7 = shl i64 %6, 3, !dbg !44
  %8 = mul nsw i64 %0, -8
  %9 = getelementptr i8, ptr %U, i64 %3
  %10 = getelementptr i8, ptr %U, i64 %7
  %11 = getelementptr i8, ptr %10, i64 8
  br label %for.cond1.preheader, !dbg !44

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup41
  %t.0132 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc83, %for.cond.cleanup41 ]
    #dbg_value(i32 %t.0132, !27, !DIExpression(), !42)
    #dbg_value(i32 1, !29, !DIExpression(), !46)
  br i1 %cmp2125, label %for.cond5.preheader, label %for.cond.cleanup41, !dbg !47

for.cond.cleanup:                                 ; preds = %for.cond.cleanup41, %entry
  ret void, !dbg !48

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvar = phi i64 [ %indvar.next, %for.cond.cleanup8 ], [ 0, %for.cond1.preheader ]
  %indvars.iv134 = phi i64 [ %indvars.iv.next135.pre-phi, %for.cond.cleanup8 ], [ 1, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv134, !29, !DIExpression(), !46)
    #dbg_value(i32 1, !33, !DIExpression(), !49)
  br i1 %cmp7123, label %for.body9.lr.ph, label %for.cond5.preheader.for.cond.cleanup8_crit_edge, !dbg !45

for.cond5.preheader.for.cond.cleanup8_crit_edge:  ; preds = %for.cond5.preheader
  %.pre = add nuw nsw i64 %indvars.iv134, 1, !dbg !50
  br label %for.cond.cleanup8, !dbg !45

for.body9.lr.ph:                                  ; preds = %for.cond5.preheader
  %12 = mul i64 %4, %indvar, !dbg !45
  %scevgep = getelementptr i8, ptr %9, i64 %12, !dbg !45
  %13 = add nsw i64 %indvars.iv134, -1
  %14 = mul nuw nsw i64 %13, %0
  %arrayidx = getelementptr inbounds double, ptr %U, i64 %14
  %15 = add nuw nsw i64 %indvars.iv134, 1
  %16 = mul nuw nsw i64 %15, %0
  %arrayidx14 = getelementptr inbounds nuw double, ptr %U, i64 %16
  %17 = mul nuw nsw i64 %indvars.iv134, %0
  %arrayidx19 = getelementptr inbounds nuw double, ptr %U, i64 %17
  %load_initial = load double, ptr %scevgep, align 8
  br label %for.body9, !dbg !45

for.cond.cleanup8:                                ; preds = %for.body9, %for.cond5.preheader.for.cond.cleanup8_crit_edge
  %indvars.iv.next135.pre-phi = phi i64 [ %.pre, %for.cond5.preheader.for.cond.cleanup8_crit_edge ], [ %15, %for.body9 ], !dbg !50
    #dbg_value(i64 %indvars.iv.next135.pre-phi, !29, !DIExpression(), !46)
  %exitcond140.not = icmp eq i64 %indvars.iv.next135.pre-phi, %wide.trip.count139, !dbg !51
  %indvar.next = add i64 %indvar, 1, !dbg !52
  br i1 %exitcond140.not, label %for.body42, label %for.cond5.preheader, !dbg !52, !llvm.loop !53

for.body9:                                        ; preds = %for.body9.lr.ph, %for.body9
  %store_forwarded = phi double [ %load_initial, %for.body9.lr.ph ], [ %mul, %for.body9 ], !dbg !58
  %indvars.iv = phi i64 [ 1, %for.body9.lr.ph ], [ %indvars.iv.next, %for.body9 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !49)
  %arrayidx12 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !60
  %18 = load double, ptr %arrayidx12, align 8, !dbg !60, !tbaa !61
  %arrayidx16 = getelementptr inbounds nuw double, ptr %arrayidx14, i64 %indvars.iv, !dbg !63
  %19 = load double, ptr %arrayidx16, align 8, !dbg !63, !tbaa !61
  %add17 = fadd double %18, %19, !dbg !64
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !65
  %arrayidx22 = getelementptr inbounds nuw double, ptr %arrayidx19, i64 %indvars.iv.next, !dbg !66
  %20 = load double, ptr %arrayidx22, align 8, !dbg !66, !tbaa !61
  %add23 = fadd double %add17, %20, !dbg !67
  %21 = getelementptr double, ptr %arrayidx19, i64 %indvars.iv, !dbg !58
  %add29 = fadd double %add23, %store_forwarded, !dbg !68
  %mul = fmul double %add29, 2.500000e-01, !dbg !69
  store double %mul, ptr %21, align 8, !dbg !70, !tbaa !61
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !49)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !71
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !dbg !72, !llvm.loop !73

for.cond.cleanup41:                               ; preds = %for.cond.cleanup47, %for.cond1.preheader
  %inc83 = add nuw nsw i32 %t.0132, 1, !dbg !76
    #dbg_value(i32 %inc83, !27, !DIExpression(), !42)
  %exitcond149.not = icmp eq i32 %inc83, %steps, !dbg !77
  br i1 %exitcond149.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !78, !llvm.loop !79

for.body42:                                       ; preds = %for.cond.cleanup8, %for.cond.cleanup47
  %indvar151 = phi i64 [ %indvar.next152, %for.cond.cleanup47 ], [ 0, %for.cond.cleanup8 ]
  %indvars.iv144 = phi i64 [ %22, %for.cond.cleanup47 ], [ %2, %for.cond.cleanup8 ]
    #dbg_value(i64 %indvars.iv144, !36, !DIExpression(), !82)
    #dbg_value(i32 %sub44, !38, !DIExpression(), !83)
  %22 = add nsw i64 %indvars.iv144, -1
  br i1 %cmp7123, label %for.body48.lr.ph, label %for.cond.cleanup47, !dbg !84

for.body48.lr.ph:                                 ; preds = %for.body42
  %23 = mul i64 %8, %indvar151
  %scevgep153 = getelementptr i8, ptr %11, i64 %23
  %24 = mul nuw nsw i64 %22, %0
  %arrayidx51 = getelementptr inbounds nuw double, ptr %U, i64 %24
  %25 = add nuw nsw i64 %indvars.iv144, 1
  %26 = mul nuw nsw i64 %25, %0
  %arrayidx56 = getelementptr inbounds nuw double, ptr %U, i64 %26
  %27 = mul nuw nsw i64 %indvars.iv144, %0
  %arrayidx61 = getelementptr inbounds nuw double, ptr %U, i64 %27
  %load_initial154 = load double, ptr %scevgep153, align 8
  br label %for.body48, !dbg !84

for.cond.cleanup47:                               ; preds = %for.body48, %for.body42
    #dbg_value(i64 %22, !36, !DIExpression(), !82)
  %cmp40 = icmp sgt i64 %indvars.iv144, 1, !dbg !85
  %indvar.next152 = add i64 %indvar151, 1, !dbg !86
  br i1 %cmp40, label %for.body42, label %for.cond.cleanup41, !dbg !86, !llvm.loop !87

for.body48:                                       ; preds = %for.body48.lr.ph, %for.body48
  %store_forwarded155 = phi double [ %load_initial154, %for.body48.lr.ph ], [ %mul72, %for.body48 ], !dbg !90
  %indvars.iv141 = phi i64 [ %1, %for.body48.lr.ph ], [ %indvars.iv.next142, %for.body48 ]
    #dbg_value(i64 %indvars.iv141, !38, !DIExpression(), !83)
  %arrayidx53 = getelementptr inbounds nuw double, ptr %arrayidx51, i64 %indvars.iv141, !dbg !92
  %28 = load double, ptr %arrayidx53, align 8, !dbg !92, !tbaa !61
  %arrayidx58 = getelementptr inbounds nuw double, ptr %arrayidx56, i64 %indvars.iv141, !dbg !93
  %29 = load double, ptr %arrayidx58, align 8, !dbg !93, !tbaa !61
  %add59 = fadd double %28, %29, !dbg !94
  %30 = getelementptr double, ptr %arrayidx61, i64 %indvars.iv141, !dbg !95
  %arrayidx64 = getelementptr i8, ptr %30, i64 -8, !dbg !95
  %31 = load double, ptr %arrayidx64, align 8, !dbg !95, !tbaa !61
  %add65 = fadd double %add59, %31, !dbg !96
  %add71 = fadd double %add65, %store_forwarded155, !dbg !97
  %mul72 = fmul double %add71, 2.500000e-01, !dbg !98
  store double %mul72, ptr %30, align 8, !dbg !99, !tbaa !61
  %indvars.iv.next142 = add nsw i64 %indvars.iv141, -1, !dbg !100
    #dbg_value(i64 %indvars.iv.next142, !38, !DIExpression(), !83)
  %cmp46 = icmp samesign ugt i64 %indvars.iv141, 1, !dbg !101
  br i1 %cmp46, label %for.body48, label %for.cond.cleanup47, !dbg !102, !llvm.loop !103
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "gauss_seidel_symmetric.c", directory: ".", checksumkind: CSK_MD5, checksum: "acf1106d54d7414128fa38bac27dcac3")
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
!12 = distinct !DISubprogram(name: "gauss_seidel_symmetric", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !29, !33, !36, !38}
!23 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "m", arg: 3, scope: !12, file: !1, line: 4, type: !15)
!26 = !DILocalVariable(name: "U", arg: 4, scope: !12, file: !1, line: 4, type: !16)
!27 = !DILocalVariable(name: "t", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 35)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocalVariable(name: "j", scope: !34, file: !1, line: 7, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 7, column: 7)
!35 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!36 = !DILocalVariable(name: "i", scope: !37, file: !1, line: 9, type: !15)
!37 = distinct !DILexicalBlock(scope: !31, file: !1, line: 9, column: 5)
!38 = !DILocalVariable(name: "j", scope: !39, file: !1, line: 10, type: !15)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 10, column: 7)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 9, column: 5)
!41 = !DILocation(line: 0, scope: !12)
!42 = !DILocation(line: 0, scope: !28)
!43 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 37, atomRank: 1)
!44 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 38, atomRank: 1)
!45 = !DILocation(line: 7, column: 7, scope: !34, atomGroup: 30, atomRank: 1)
!46 = !DILocation(line: 0, scope: !30)
!47 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 32, atomRank: 1)
!48 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 28, atomRank: 1)
!49 = !DILocation(line: 0, scope: !34)
!50 = !DILocation(line: 6, column: 33, scope: !35, atomGroup: 13, atomRank: 2)
!51 = !DILocation(line: 6, column: 23, scope: !35, atomGroup: 5, atomRank: 1)
!52 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!53 = distinct !{!53, !54, !55, !56, !57}
!54 = !DILocation(line: 6, column: 5, scope: !30)
!55 = !DILocation(line: 8, column: 80, scope: !30)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
!58 = !DILocation(line: 8, column: 69, scope: !59)
!59 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 7)
!60 = !DILocation(line: 8, column: 27, scope: !59)
!61 = !{!62, !62, i64 0}
!62 = !{!"double", !10, i64 0}
!63 = !DILocation(line: 8, column: 41, scope: !59)
!64 = !DILocation(line: 8, column: 39, scope: !59)
!65 = !DILocation(line: 8, column: 62, scope: !59)
!66 = !DILocation(line: 8, column: 55, scope: !59)
!67 = !DILocation(line: 8, column: 53, scope: !59)
!68 = !DILocation(line: 8, column: 67, scope: !59)
!69 = !DILocation(line: 8, column: 24, scope: !59, atomGroup: 10, atomRank: 2)
!70 = !DILocation(line: 8, column: 17, scope: !59, atomGroup: 10, atomRank: 1)
!71 = !DILocation(line: 7, column: 25, scope: !59, atomGroup: 8, atomRank: 1)
!72 = !DILocation(line: 7, column: 7, scope: !34, atomGroup: 9, atomRank: 1)
!73 = distinct !{!73, !74, !75, !56, !57}
!74 = !DILocation(line: 7, column: 7, scope: !34)
!75 = !DILocation(line: 8, column: 80, scope: !34)
!76 = !DILocation(line: 5, column: 31, scope: !32, atomGroup: 26, atomRank: 2)
!77 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!78 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!79 = distinct !{!79, !80, !81, !56, !57}
!80 = !DILocation(line: 5, column: 3, scope: !28)
!81 = !DILocation(line: 12, column: 3, scope: !28)
!82 = !DILocation(line: 0, scope: !37)
!83 = !DILocation(line: 0, scope: !39)
!84 = !DILocation(line: 10, column: 7, scope: !39, atomGroup: 34, atomRank: 1)
!85 = !DILocation(line: 9, column: 27, scope: !40, atomGroup: 16, atomRank: 1)
!86 = !DILocation(line: 9, column: 5, scope: !37, atomGroup: 17, atomRank: 1)
!87 = distinct !{!87, !88, !89, !56, !57}
!88 = !DILocation(line: 9, column: 5, scope: !37)
!89 = !DILocation(line: 11, column: 80, scope: !37)
!90 = !DILocation(line: 11, column: 69, scope: !91)
!91 = distinct !DILexicalBlock(scope: !39, file: !1, line: 10, column: 7)
!92 = !DILocation(line: 11, column: 27, scope: !91)
!93 = !DILocation(line: 11, column: 41, scope: !91)
!94 = !DILocation(line: 11, column: 39, scope: !91)
!95 = !DILocation(line: 11, column: 55, scope: !91)
!96 = !DILocation(line: 11, column: 53, scope: !91)
!97 = !DILocation(line: 11, column: 67, scope: !91)
!98 = !DILocation(line: 11, column: 24, scope: !91, atomGroup: 21, atomRank: 2)
!99 = !DILocation(line: 11, column: 17, scope: !91, atomGroup: 21, atomRank: 1)
!100 = !DILocation(line: 10, column: 36, scope: !91, atomGroup: 22, atomRank: 2)
!101 = !DILocation(line: 10, column: 29, scope: !91, atomGroup: 19, atomRank: 1)
!102 = !DILocation(line: 10, column: 7, scope: !39, atomGroup: 20, atomRank: 1)
!103 = distinct !{!103, !104, !105, !56, !57}
!104 = !DILocation(line: 10, column: 7, scope: !39)
!105 = !DILocation(line: 11, column: 80, scope: !39)
