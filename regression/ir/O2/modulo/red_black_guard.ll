; ModuleID = 'red_black_guard.c'
source_filename = "red_black_guard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @red_black_guard(i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %U) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !34)
    #dbg_value(i32 %m, !24, !DIExpression(), !34)
    #dbg_value(ptr %U, !25, !DIExpression(), !34)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !26, !DIExpression(), !35)
  %sub = add i32 %n, -1
  %cmp266 = icmp sgt i32 %n, 2
  %sub6 = add i32 %m, -1
  %cmp764 = icmp sgt i32 %m, 2
  %wide.trip.count76 = zext nneg i32 %sub to i64
  %wide.trip.count = zext nneg i32 %sub6 to i64
  br label %for.cond1.preheader, !dbg !36

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %cmp = phi i1 [ true, %entry ], [ false, %for.cond.cleanup3 ]
  %colour.068 = phi i32 [ 0, %entry ], [ 1, %for.cond.cleanup3 ]
    #dbg_value(i32 %colour.068, !26, !DIExpression(), !35)
    #dbg_value(i32 1, !28, !DIExpression(), !37)
  br i1 %cmp266, label %for.cond5.preheader, label %for.cond.cleanup3, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3
  ret void, !dbg !39

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvars.iv71 = phi i64 [ %indvars.iv.next72.pre-phi, %for.cond.cleanup8 ], [ 1, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv71, !28, !DIExpression(), !37)
    #dbg_value(i32 1, !31, !DIExpression(), !40)
  br i1 %cmp764, label %for.body9.lr.ph, label %for.cond5.preheader.for.cond.cleanup8_crit_edge, !dbg !41

for.cond5.preheader.for.cond.cleanup8_crit_edge:  ; preds = %for.cond5.preheader
  %.pre = add nuw nsw i64 %indvars.iv71, 1, !dbg !42
  br label %for.cond.cleanup8, !dbg !41

for.body9.lr.ph:                                  ; preds = %for.cond5.preheader
  %1 = add nsw i64 %indvars.iv71, -1
  %2 = mul nuw nsw i64 %1, %0
  %arrayidx = getelementptr inbounds double, ptr %U, i64 %2
  %3 = add nuw nsw i64 %indvars.iv71, 1
  %4 = mul nuw nsw i64 %3, %0
  %arrayidx16 = getelementptr inbounds nuw double, ptr %U, i64 %4
  %5 = mul nuw nsw i64 %indvars.iv71, %0
  %arrayidx21 = getelementptr inbounds nuw double, ptr %U, i64 %5
  br label %for.body9, !dbg !41

for.cond.cleanup3:                                ; preds = %for.cond.cleanup8, %for.cond1.preheader
    #dbg_value(i32 %colour.068, !26, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !35)
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !dbg !43, !llvm.loop !44

for.cond.cleanup8:                                ; preds = %for.inc, %for.cond5.preheader.for.cond.cleanup8_crit_edge
  %indvars.iv.next72.pre-phi = phi i64 [ %.pre, %for.cond5.preheader.for.cond.cleanup8_crit_edge ], [ %3, %for.inc ], !dbg !42
    #dbg_value(i64 %indvars.iv.next72.pre-phi, !28, !DIExpression(), !37)
  %exitcond77.not = icmp eq i64 %indvars.iv.next72.pre-phi, %wide.trip.count76, !dbg !49
  br i1 %exitcond77.not, label %for.cond.cleanup3, label %for.cond5.preheader, !dbg !50, !llvm.loop !51

for.body9:                                        ; preds = %for.body9.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 1, %for.body9.lr.ph ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !31, !DIExpression(), !40)
  %6 = add nuw nsw i64 %indvars.iv, %indvars.iv71, !dbg !54
  %7 = trunc nuw nsw i64 %6 to i32, !dbg !57
  %rem = and i32 %7, 1, !dbg !57
  %cmp10 = icmp eq i32 %rem, %colour.068, !dbg !58
  br i1 %cmp10, label %if.then, label %for.inc, !dbg !59

if.then:                                          ; preds = %for.body9
  %arrayidx13 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !60
  %8 = load double, ptr %arrayidx13, align 8, !dbg !60, !tbaa !61
  %arrayidx18 = getelementptr inbounds nuw double, ptr %arrayidx16, i64 %indvars.iv, !dbg !63
  %9 = load double, ptr %arrayidx18, align 8, !dbg !63, !tbaa !61
  %add19 = fadd double %8, %9, !dbg !64
  %10 = getelementptr double, ptr %arrayidx21, i64 %indvars.iv, !dbg !65
  %arrayidx24 = getelementptr i8, ptr %10, i64 -8, !dbg !65
  %11 = load double, ptr %arrayidx24, align 8, !dbg !65, !tbaa !61
  %add25 = fadd double %add19, %11, !dbg !66
  %arrayidx30 = getelementptr inbounds nuw i8, ptr %10, i64 8, !dbg !67
  %12 = load double, ptr %arrayidx30, align 8, !dbg !67, !tbaa !61
  %add31 = fadd double %add25, %12, !dbg !68
  %mul = fmul double %add31, 2.500000e-01, !dbg !69
  store double %mul, ptr %10, align 8, !dbg !70, !tbaa !61
  br label %for.inc, !dbg !71

for.inc:                                          ; preds = %for.body9, %if.then
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !72
    #dbg_value(i64 %indvars.iv.next, !31, !DIExpression(), !40)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !73
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !dbg !74, !llvm.loop !75
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "red_black_guard.c", directory: ".", checksumkind: CSK_MD5, checksum: "f2183a495d3e5e2bee3c2025501222bc")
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
!12 = distinct !DISubprogram(name: "red_black_guard", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !28, !31}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "U", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "colour", scope: !27, file: !1, line: 5, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 6, type: !15)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!30 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!31 = !DILocalVariable(name: "j", scope: !32, file: !1, line: 7, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 7)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 5)
!34 = !DILocation(line: 0, scope: !12)
!35 = !DILocation(line: 0, scope: !27)
!36 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 24, atomRank: 1)
!37 = !DILocation(line: 0, scope: !29)
!38 = !DILocation(line: 6, column: 5, scope: !29, atomGroup: 22, atomRank: 1)
!39 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!40 = !DILocation(line: 0, scope: !32)
!41 = !DILocation(line: 7, column: 7, scope: !32, atomGroup: 20, atomRank: 1)
!42 = !DILocation(line: 6, column: 33, scope: !33, atomGroup: 14, atomRank: 2)
!43 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!44 = distinct !{!44, !45, !46, !47, !48}
!45 = !DILocation(line: 5, column: 3, scope: !27)
!46 = !DILocation(line: 9, column: 82, scope: !27)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
!49 = !DILocation(line: 6, column: 23, scope: !33, atomGroup: 5, atomRank: 1)
!50 = !DILocation(line: 6, column: 5, scope: !29, atomGroup: 6, atomRank: 1)
!51 = distinct !{!51, !52, !53, !47, !48}
!52 = !DILocation(line: 6, column: 5, scope: !29)
!53 = !DILocation(line: 9, column: 82, scope: !29)
!54 = !DILocation(line: 8, column: 16, scope: !55)
!55 = distinct !DILexicalBlock(scope: !56, file: !1, line: 8, column: 13)
!56 = distinct !DILexicalBlock(scope: !32, file: !1, line: 7, column: 7)
!57 = !DILocation(line: 8, column: 21, scope: !55)
!58 = !DILocation(line: 8, column: 25, scope: !55, atomGroup: 10, atomRank: 2)
!59 = !DILocation(line: 8, column: 25, scope: !55, atomGroup: 10, atomRank: 1)
!60 = !DILocation(line: 9, column: 29, scope: !55)
!61 = !{!62, !62, i64 0}
!62 = !{!"double", !10, i64 0}
!63 = !DILocation(line: 9, column: 43, scope: !55)
!64 = !DILocation(line: 9, column: 41, scope: !55)
!65 = !DILocation(line: 9, column: 57, scope: !55)
!66 = !DILocation(line: 9, column: 55, scope: !55)
!67 = !DILocation(line: 9, column: 71, scope: !55)
!68 = !DILocation(line: 9, column: 69, scope: !55)
!69 = !DILocation(line: 9, column: 26, scope: !55, atomGroup: 11, atomRank: 2)
!70 = !DILocation(line: 9, column: 19, scope: !55, atomGroup: 11, atomRank: 1)
!71 = !DILocation(line: 9, column: 11, scope: !55)
!72 = !DILocation(line: 7, column: 35, scope: !56, atomGroup: 12, atomRank: 2)
!73 = !DILocation(line: 7, column: 25, scope: !56, atomGroup: 8, atomRank: 1)
!74 = !DILocation(line: 7, column: 7, scope: !32, atomGroup: 9, atomRank: 1)
!75 = distinct !{!75, !76, !77, !47, !48}
!76 = !DILocation(line: 7, column: 7, scope: !32)
!77 = !DILocation(line: 9, column: 82, scope: !32)
