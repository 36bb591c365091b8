; ModuleID = 'tiles_with_min.c'
source_filename = "tiles_with_min.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @tiles_with_min(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !38)
    #dbg_value(i32 %m, !24, !DIExpression(), !38)
    #dbg_value(ptr %a, !25, !DIExpression(), !38)
    #dbg_value(ptr %b, !26, !DIExpression(), !38)
    #dbg_value(i32 0, !27, !DIExpression(), !39)
  %cmp55 = icmp sgt i32 %n, 0, !dbg !40
  br i1 %cmp55, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !41

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp253 = icmp sgt i32 %m, 0
  %0 = zext nneg i32 %n to i64, !dbg !41
  %1 = zext i32 %m to i64, !dbg !41
  br label %for.cond1.preheader, !dbg !41

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv63 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next64, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv63, !27, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !39)
    #dbg_value(i32 0, !29, !DIExpression(), !42)
  br i1 %cmp253, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3, !dbg !43

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %indvars71 = trunc i64 %indvars.iv63 to i32
    #dbg_value(i32 %indvars71, !27, !DIExpression(), !39)
  %add = add nuw nsw i32 %indvars71, 4
  %cond = tail call i32 @llvm.smin.i32(i32 %add, i32 %n)
  %2 = sext i32 %cond to i64, !dbg !43
  br label %for.cond11.preheader.lr.ph, !dbg !43

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !44

for.cond11.preheader.lr.ph:                       ; preds = %for.cond.cleanup9, %for.cond5.preheader.lr.ph
  %indvars.iv = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next, %for.cond.cleanup9 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !42)
    #dbg_value(i64 %indvars.iv63, !32, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !45)
  %indvars69 = trunc i64 %indvars.iv to i32
    #dbg_value(i32 %indvars69, !29, !DIExpression(), !42)
  %add12 = add nuw nsw i32 %indvars69, 4
  %invariant.smin = tail call i32 @llvm.smin.i32(i32 %add12, i32 %m)
  %3 = sext i32 %invariant.smin to i64, !dbg !46
  br label %for.body16.lr.ph, !dbg !46

for.cond.cleanup3:                                ; preds = %for.cond.cleanup9, %for.cond1.preheader
  %indvars.iv.next64 = add nuw nsw i64 %indvars.iv63, 4, !dbg !47
  %indvars70 = trunc i64 %indvars.iv.next64 to i32, !dbg !48
    #dbg_value(i32 %indvars70, !27, !DIExpression(), !39)
  %cmp = icmp sgt i32 %n, %indvars70, !dbg !49
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !dbg !47, !llvm.loop !50

for.body16.lr.ph:                                 ; preds = %for.cond.cleanup15, %for.cond11.preheader.lr.ph
  %indvars.iv65 = phi i64 [ %indvars.iv63, %for.cond11.preheader.lr.ph ], [ %indvars.iv.next66, %for.cond.cleanup15 ]
    #dbg_value(i64 %indvars.iv65, !32, !DIExpression(), !45)
    #dbg_value(i64 %indvars.iv, !35, !DIExpression(DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !55)
  %4 = mul nuw nsw i64 %indvars.iv65, %1
  %invariant.gep = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv65, !dbg !56
  %invariant.gep72 = getelementptr inbounds nuw double, ptr %a, i64 %4, !dbg !56
  br label %for.body16, !dbg !56

for.cond.cleanup9:                                ; preds = %for.cond.cleanup15
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 4, !dbg !57
  %indvars = trunc i64 %indvars.iv.next to i32, !dbg !58
    #dbg_value(i32 %indvars, !29, !DIExpression(), !42)
  %cmp2 = icmp sgt i32 %m, %indvars, !dbg !59
  br i1 %cmp2, label %for.cond11.preheader.lr.ph, label %for.cond.cleanup3, !dbg !57, !llvm.loop !60

for.cond.cleanup15:                               ; preds = %for.body16
  %indvars.iv.next66 = add nuw nsw i64 %indvars.iv65, 1, !dbg !63
    #dbg_value(i64 %indvars.iv.next66, !32, !DIExpression(), !45)
  %cmp8 = icmp slt i64 %indvars.iv.next66, %2, !dbg !64
  br i1 %cmp8, label %for.body16.lr.ph, label %for.cond.cleanup9, !dbg !65, !llvm.loop !66

for.body16:                                       ; preds = %for.body16.lr.ph, %for.body16
  %indvars.iv57 = phi i64 [ %indvars.iv, %for.body16.lr.ph ], [ %indvars.iv.next58, %for.body16 ]
    #dbg_value(i64 %indvars.iv57, !35, !DIExpression(), !55)
  %5 = mul nuw nsw i64 %indvars.iv57, %0, !dbg !69
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %5, !dbg !71
  %6 = load double, ptr %gep, align 8, !dbg !72, !tbaa !73
  %gep73 = getelementptr inbounds nuw double, ptr %invariant.gep72, i64 %indvars.iv57, !dbg !75
  store double %6, ptr %gep73, align 8, !dbg !76, !tbaa !73
  %indvars.iv.next58 = add nuw nsw i64 %indvars.iv57, 1, !dbg !77
    #dbg_value(i64 %indvars.iv.next58, !35, !DIExpression(), !55)
  %7 = icmp slt i64 %indvars.iv.next58, %3, !dbg !78
  br i1 %7, label %for.body16, label %for.cond.cleanup15, !dbg !79, !llvm.loop !80
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "tiles_with_min.c", directory: ".", checksumkind: CSK_MD5, checksum: "144c6855908348ac0ac86d2c2d8dad16")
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
!12 = distinct !DISubprogram(name: "tiles_with_min", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27, !29, !32, !35}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!27 = !DILocalVariable(name: "ii", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "jj", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocalVariable(name: "i", scope: !33, file: !1, line: 6, type: !15)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 7)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!35 = !DILocalVariable(name: "j", scope: !36, file: !1, line: 7, type: !15)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 9)
!37 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 7)
!38 = !DILocation(line: 0, scope: !12)
!39 = !DILocation(line: 0, scope: !28)
!40 = !DILocation(line: 4, column: 23, scope: !31, atomGroup: 30, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 31, atomRank: 1)
!42 = !DILocation(line: 0, scope: !30)
!43 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 29, atomRank: 1)
!44 = !DILocation(line: 9, column: 1, scope: !12, atomGroup: 23, atomRank: 1)
!45 = !DILocation(line: 0, scope: !33)
!46 = !DILocation(line: 6, column: 7, scope: !33, atomGroup: 27, atomRank: 1)
!47 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!48 = !DILocation(line: 4, column: 31, scope: !31, atomGroup: 21, atomRank: 2)
!49 = !DILocation(line: 4, column: 23, scope: !31, atomGroup: 2, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53, !54}
!51 = !DILocation(line: 4, column: 3, scope: !28)
!52 = !DILocation(line: 8, column: 37, scope: !28)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !{!"llvm.loop.unroll.disable"}
!55 = !DILocation(line: 0, scope: !36)
!56 = !DILocation(line: 7, column: 9, scope: !36, atomGroup: 25, atomRank: 1)
!57 = !DILocation(line: 5, column: 5, scope: !30, atomGroup: 6, atomRank: 1)
!58 = !DILocation(line: 5, column: 33, scope: !34, atomGroup: 19, atomRank: 2)
!59 = !DILocation(line: 5, column: 25, scope: !34, atomGroup: 5, atomRank: 1)
!60 = distinct !{!60, !61, !62, !53, !54}
!61 = !DILocation(line: 5, column: 5, scope: !30)
!62 = !DILocation(line: 8, column: 37, scope: !30)
!63 = !DILocation(line: 6, column: 56, scope: !37, atomGroup: 17, atomRank: 2)
!64 = !DILocation(line: 6, column: 26, scope: !37, atomGroup: 9, atomRank: 1)
!65 = !DILocation(line: 6, column: 7, scope: !33, atomGroup: 10, atomRank: 1)
!66 = distinct !{!66, !67, !68, !53, !54}
!67 = !DILocation(line: 6, column: 7, scope: !33)
!68 = !DILocation(line: 8, column: 37, scope: !33)
!69 = !DILocation(line: 8, column: 30, scope: !70)
!70 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 9)
!71 = !DILocation(line: 8, column: 26, scope: !70)
!72 = !DILocation(line: 8, column: 26, scope: !70, atomGroup: 14, atomRank: 2)
!73 = !{!74, !74, i64 0}
!74 = !{!"double", !10, i64 0}
!75 = !DILocation(line: 8, column: 11, scope: !70)
!76 = !DILocation(line: 8, column: 24, scope: !70, atomGroup: 14, atomRank: 1)
!77 = !DILocation(line: 7, column: 48, scope: !70, atomGroup: 15, atomRank: 2)
!78 = !DILocation(line: 7, column: 37, scope: !70, atomGroup: 12, atomRank: 1)
!79 = !DILocation(line: 7, column: 9, scope: !36, atomGroup: 13, atomRank: 1)
!80 = distinct !{!80, !81, !82, !53, !54}
!81 = !DILocation(line: 7, column: 9, scope: !36)
!82 = !DILocation(line: 8, column: 37, scope: !36)
