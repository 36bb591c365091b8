; ModuleID = 'recursive_filter.c'
source_filename = "recursive_filter.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @recursive_filter(i64 noundef %n, i64 noundef %channels, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %y) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !23, !DIExpression(), !40)
    #dbg_value(i64 %channels, !24, !DIExpression(), !40)
    #dbg_value(ptr %x, !25, !DIExpression(), !40)
    #dbg_value(ptr %y, !26, !DIExpression(), !40)
    #dbg_value(i64 0, !27, !DIExpression(), !41)
  %cmp65 = icmp sgt i64 %channels, 0, !dbg !42
  br i1 %cmp65, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !43

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp257 = icmp sgt i64 %n, 0
  %sub = add nsw i64 %n, -2
  %cmp1363 = icmp sgt i64 %n, 1
  br label %for.cond1.preheader, !dbg !43

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup14
  %c.066 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc31, %for.cond.cleanup14 ]
    #dbg_value(i64 %c.066, !27, !DIExpression(), !41)
    #dbg_value(i64 0, !33, !DIExpression(), !44)
    #dbg_value(float 0.000000e+00, !32, !DIExpression(), !45)
    #dbg_value(float 0.000000e+00, !29, !DIExpression(), !45)
  br i1 %cmp257, label %for.body4, label %for.cond.cleanup14, !dbg !46

for.cond.cleanup:                                 ; preds = %for.cond.cleanup14, %entry
  ret void, !dbg !47

for.cond.cleanup3:                                ; preds = %for.body4
    #dbg_value(i64 %sub, !38, !DIExpression(), !48)
  %invariant.gep = getelementptr float, ptr %y, i64 %c.066, !dbg !49
  br i1 %cmp1363, label %for.body15, label %for.cond.cleanup14, !dbg !50

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %i.060 = phi i64 [ %inc, %for.body4 ], [ 0, %for.cond1.preheader ]
  %older.059 = phi float [ %last.058, %for.body4 ], [ 0.000000e+00, %for.cond1.preheader ]
  %last.058 = phi float [ %2, %for.body4 ], [ 0.000000e+00, %for.cond1.preheader ]
    #dbg_value(i64 %i.060, !33, !DIExpression(), !44)
    #dbg_value(float %older.059, !32, !DIExpression(), !45)
    #dbg_value(float %last.058, !29, !DIExpression(), !45)
  %mul = mul nuw nsw i64 %i.060, %channels, !dbg !51
  %add = add nuw nsw i64 %mul, %c.066, !dbg !52
  %arrayidx = getelementptr inbounds nuw float, ptr %x, i64 %add, !dbg !53
  %0 = load float, ptr %arrayidx, align 4, !dbg !53, !tbaa !54
  %mul6 = fmul float %last.058, 0x3FE6666660000000, !dbg !56
  %1 = tail call float @llvm.fmuladd.f32(float %0, float 5.000000e-01, float %mul6), !dbg !57
  %2 = tail call float @llvm.fmuladd.f32(float %older.059, float 0xBFC99999A0000000, float %1), !dbg !58
    #dbg_value(float %2, !35, !DIExpression(), !59)
  %arrayidx10 = getelementptr inbounds nuw float, ptr %y, i64 %add, !dbg !60
  store float %2, ptr %arrayidx10, align 4, !dbg !61, !tbaa !54
    #dbg_value(float %last.058, !32, !DIExpression(), !45)
    #dbg_value(float %2, !29, !DIExpression(), !45)
  %inc = add nuw nsw i64 %i.060, 1, !dbg !62
    #dbg_value(i64 %inc, !33, !DIExpression(), !44)
  %exitcond.not = icmp eq i64 %inc, %n, !dbg !63
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !64, !llvm.loop !65

for.cond.cleanup14:                               ; preds = %for.body15, %for.cond1.preheader, %for.cond.cleanup3
  %inc31 = add nuw nsw i64 %c.066, 1, !dbg !70
    #dbg_value(i64 %inc31, !27, !DIExpression(), !41)
  %exitcond67.not = icmp eq i64 %inc31, %channels, !dbg !71
  br i1 %exitcond67.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !72, !llvm.loop !73

for.body15:                                       ; preds = %for.cond.cleanup3, %for.body15
  %i11.064 = phi i64 [ %dec, %for.body15 ], [ %sub, %for.cond.cleanup3 ]
    #dbg_value(i64 %i11.064, !38, !DIExpression(), !48)
  %mul16 = mul nsw i64 %i11.064, %channels, !dbg !76
  %gep = getelementptr float, ptr %invariant.gep, i64 %mul16, !dbg !78
  %3 = load float, ptr %gep, align 4, !dbg !78, !tbaa !54
  %add20 = add nuw nsw i64 %i11.064, 1, !dbg !79
  %mul21 = mul nsw i64 %add20, %channels, !dbg !80
  %gep62 = getelementptr float, ptr %invariant.gep, i64 %mul21, !dbg !81
  %4 = load float, ptr %gep62, align 4, !dbg !81, !tbaa !54
  %mul24 = fmul float %4, 0x3FD99999A0000000, !dbg !82
  %5 = tail call float @llvm.fmuladd.f32(float %3, float 0x3FE3333340000000, float %mul24), !dbg !83
  store float %5, ptr %gep, align 4, !dbg !84, !tbaa !54
  %dec = add nsw i64 %i11.064, -1, !dbg !85
    #dbg_value(i64 %dec, !38, !DIExpression(), !48)
  %cmp13.not = icmp eq i64 %i11.064, 0, !dbg !86
  br i1 %cmp13.not, label %for.cond.cleanup14, label %for.body15, !dbg !87, !llvm.loop !88
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "recursive_filter.c", directory: ".", checksumkind: CSK_MD5, checksum: "bf022c1c933d861518ce37f5a6df15ee")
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
!12 = distinct !DISubprogram(name: "recursive_filter", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29, !32, !33, !35, !38}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 4, type: !15)
!24 = !DILocalVariable(name: "channels", arg: 2, scope: !12, file: !1, line: 4, type: !15)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 4, type: !16)
!26 = !DILocalVariable(name: "y", arg: 4, scope: !12, file: !1, line: 4, type: !20)
!27 = !DILocalVariable(name: "c", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "last", scope: !30, file: !1, line: 6, type: !19)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 39)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "older", scope: !30, file: !1, line: 7, type: !19)
!33 = !DILocalVariable(name: "i", scope: !34, file: !1, line: 8, type: !15)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 8, column: 5)
!35 = !DILocalVariable(name: "now", scope: !36, file: !1, line: 9, type: !19)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 8, column: 34)
!37 = distinct !DILexicalBlock(scope: !34, file: !1, line: 8, column: 5)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 14, type: !15)
!39 = distinct !DILexicalBlock(scope: !30, file: !1, line: 14, column: 5)
!40 = !DILocation(line: 0, scope: !12)
!41 = !DILocation(line: 0, scope: !28)
!42 = !DILocation(line: 5, column: 22, scope: !31, atomGroup: 28, atomRank: 1)
!43 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 29, atomRank: 1)
!44 = !DILocation(line: 0, scope: !34)
!45 = !DILocation(line: 0, scope: !30)
!46 = !DILocation(line: 8, column: 5, scope: !34, atomGroup: 25, atomRank: 1)
!47 = !DILocation(line: 17, column: 1, scope: !12, atomGroup: 23, atomRank: 1)
!48 = !DILocation(line: 0, scope: !39)
!49 = !DILocation(line: 14, column: 10, scope: !39)
!50 = !DILocation(line: 14, column: 5, scope: !39, atomGroup: 27, atomRank: 1)
!51 = !DILocation(line: 9, column: 30, scope: !36)
!52 = !DILocation(line: 9, column: 41, scope: !36)
!53 = !DILocation(line: 9, column: 26, scope: !36)
!54 = !{!55, !55, i64 0}
!55 = !{!"float", !10, i64 0}
!56 = !DILocation(line: 9, column: 53, scope: !36)
!57 = !DILocation(line: 9, column: 46, scope: !36)
!58 = !DILocation(line: 9, column: 60, scope: !36, atomGroup: 9, atomRank: 2)
!59 = !DILocation(line: 0, scope: !36)
!60 = !DILocation(line: 10, column: 7, scope: !36)
!61 = !DILocation(line: 10, column: 27, scope: !36, atomGroup: 10, atomRank: 1)
!62 = !DILocation(line: 8, column: 30, scope: !37, atomGroup: 13, atomRank: 2)
!63 = !DILocation(line: 8, column: 24, scope: !37, atomGroup: 7, atomRank: 1)
!64 = !DILocation(line: 8, column: 5, scope: !34, atomGroup: 8, atomRank: 1)
!65 = distinct !{!65, !66, !67, !68, !69}
!66 = !DILocation(line: 8, column: 5, scope: !34)
!67 = !DILocation(line: 13, column: 5, scope: !34)
!68 = !{!"llvm.loop.mustprogress"}
!69 = !{!"llvm.loop.unroll.disable"}
!70 = !DILocation(line: 5, column: 35, scope: !31, atomGroup: 21, atomRank: 2)
!71 = !DILocation(line: 5, column: 22, scope: !31, atomGroup: 2, atomRank: 1)
!72 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!73 = distinct !{!73, !74, !75, !68, !69}
!74 = !DILocation(line: 5, column: 3, scope: !28)
!75 = !DILocation(line: 16, column: 3, scope: !28)
!76 = !DILocation(line: 15, column: 40, scope: !77)
!77 = distinct !DILexicalBlock(scope: !39, file: !1, line: 14, column: 5)
!78 = !DILocation(line: 15, column: 36, scope: !77)
!79 = !DILocation(line: 15, column: 70, scope: !77)
!80 = !DILocation(line: 15, column: 75, scope: !77)
!81 = !DILocation(line: 15, column: 65, scope: !77)
!82 = !DILocation(line: 15, column: 63, scope: !77)
!83 = !DILocation(line: 15, column: 56, scope: !77, atomGroup: 18, atomRank: 2)
!84 = !DILocation(line: 15, column: 27, scope: !77, atomGroup: 18, atomRank: 1)
!85 = !DILocation(line: 14, column: 35, scope: !77, atomGroup: 19, atomRank: 2)
!86 = !DILocation(line: 14, column: 28, scope: !77, atomGroup: 16, atomRank: 1)
!87 = !DILocation(line: 14, column: 5, scope: !39, atomGroup: 17, atomRank: 1)
!88 = distinct !{!88, !89, !90, !68, !69}
!89 = !DILocation(line: 14, column: 5, scope: !39)
!90 = !DILocation(line: 15, column: 89, scope: !39)
