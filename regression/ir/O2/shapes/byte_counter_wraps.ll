; ModuleID = 'byte_counter_wraps.c'
source_filename = "byte_counter_wraps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @byte_counter_wraps(i32 noundef %n, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !15 {
entry:
    #dbg_value(i32 %n, !26, !DIExpression(), !31)
    #dbg_value(ptr %a, !27, !DIExpression(), !31)
    #dbg_value(ptr %b, !28, !DIExpression(), !31)
    #dbg_value(i8 -6, !29, !DIExpression(), !32)
  %0 = trunc i32 %n to i8
  %cmp.not10 = icmp eq i8 %0, -6, !dbg !33
  br i1 %cmp.not10, label %for.cond.cleanup, label %for.body, !dbg !35

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !36

for.body:                                         ; preds = %entry, %for.body
  %i.011 = phi i8 [ %inc, %for.body ], [ -6, %entry ]
    #dbg_value(i8 %i.011, !29, !DIExpression(), !32)
  %conv4 = sext i8 %i.011 to i64, !dbg !37
  %1 = getelementptr double, ptr %b, i64 %conv4, !dbg !38
  %arrayidx = getelementptr i8, ptr %1, i64 1024, !dbg !38
  %2 = load double, ptr %arrayidx, align 8, !dbg !39, !tbaa !40
  %idxprom5 = zext i8 %i.011 to i64, !dbg !42
  %arrayidx6 = getelementptr inbounds nuw double, ptr %a, i64 %idxprom5, !dbg !42
  store double %2, ptr %arrayidx6, align 8, !dbg !43, !tbaa !40
  %inc = add i8 %i.011, 1, !dbg !44
    #dbg_value(i8 %inc, !29, !DIExpression(), !32)
  %cmp.not = icmp eq i8 %inc, %0, !dbg !45
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !dbg !46, !llvm.loop !47
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10}
!llvm.errno.tbaa = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "byte_counter_wraps.c", directory: ".", checksumkind: CSK_MD5, checksum: "0904ad1605388a3e61ffe7705a16eb53")
!2 = !{!3, !4}
!3 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!4 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 8, !"PIC Level", i32 2}
!9 = !{i32 7, !"uwtable", i32 2}
!10 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = distinct !DISubprogram(name: "byte_counter_wraps", scope: !1, file: !1, line: 3, type: !16, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18, !19, !22}
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !21)
!25 = !{!26, !27, !28, !29}
!26 = !DILocalVariable(name: "n", arg: 1, scope: !15, file: !1, line: 3, type: !18)
!27 = !DILocalVariable(name: "a", arg: 2, scope: !15, file: !1, line: 3, type: !19)
!28 = !DILocalVariable(name: "b", arg: 3, scope: !15, file: !1, line: 3, type: !22)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !3)
!30 = distinct !DILexicalBlock(scope: !15, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 0, scope: !15)
!32 = !DILocation(line: 0, scope: !30)
!33 = !DILocation(line: 4, column: 33, scope: !34, atomGroup: 8, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 3, scope: !30, atomGroup: 9, atomRank: 1)
!36 = !DILocation(line: 6, column: 1, scope: !15, atomGroup: 7, atomRank: 1)
!37 = !DILocation(line: 5, column: 14, scope: !34)
!38 = !DILocation(line: 5, column: 12, scope: !34)
!39 = !DILocation(line: 5, column: 12, scope: !34, atomGroup: 4, atomRank: 2)
!40 = !{!41, !41, i64 0}
!41 = !{!"double", !13, i64 0}
!42 = !DILocation(line: 5, column: 5, scope: !34)
!43 = !DILocation(line: 5, column: 10, scope: !34, atomGroup: 4, atomRank: 1)
!44 = !DILocation(line: 4, column: 55, scope: !34, atomGroup: 5, atomRank: 2)
!45 = !DILocation(line: 4, column: 33, scope: !34, atomGroup: 2, atomRank: 1)
!46 = !DILocation(line: 4, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 4, column: 3, scope: !30)
!49 = !DILocation(line: 5, column: 34, scope: !30)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
