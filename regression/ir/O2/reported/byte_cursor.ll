; ModuleID = 'byte_cursor.c'
source_filename = "byte_cursor.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @byte_cursor(i32 noundef %from, i32 noundef %to, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !14 {
entry:
    #dbg_value(i32 %from, !22, !DIExpression(), !27)
    #dbg_value(i32 %to, !23, !DIExpression(), !27)
    #dbg_value(ptr %a, !24, !DIExpression(), !27)
  %conv = trunc i32 %from to i8, !dbg !28
    #dbg_value(i8 %conv, !25, !DIExpression(), !29)
  %0 = trunc i32 %to to i8
  %cmp.not11 = icmp eq i8 %conv, %0, !dbg !30
  br i1 %cmp.not11, label %for.cond.cleanup, label %for.body, !dbg !32

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !33

for.body:                                         ; preds = %entry, %for.body
  %c.012 = phi i8 [ %inc, %for.body ], [ %conv, %entry ]
    #dbg_value(i8 %c.012, !25, !DIExpression(), !29)
  %idxprom = zext i8 %c.012 to i64, !dbg !34
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %idxprom, !dbg !34
  %1 = load double, ptr %arrayidx, align 8, !dbg !34, !tbaa !35
  %2 = tail call double @llvm.fmuladd.f64(double %1, double 5.000000e-01, double 1.000000e+00), !dbg !37
  store double %2, ptr %arrayidx, align 8, !dbg !38, !tbaa !35
  %inc = add i8 %c.012, 1, !dbg !39
    #dbg_value(i8 %inc, !25, !DIExpression(), !29)
  %cmp.not = icmp eq i8 %inc, %0, !dbg !40
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !dbg !41, !llvm.loop !42
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "byte_cursor.c", directory: ".", checksumkind: CSK_MD5, checksum: "10aab955ed4b09638206cd27c6b46825")
!2 = !{!3}
!3 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "byte_cursor", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !17, !18}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!21 = !{!22, !23, !24, !25}
!22 = !DILocalVariable(name: "from", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!23 = !DILocalVariable(name: "to", arg: 2, scope: !14, file: !1, line: 3, type: !17)
!24 = !DILocalVariable(name: "a", arg: 3, scope: !14, file: !1, line: 3, type: !18)
!25 = !DILocalVariable(name: "c", scope: !26, file: !1, line: 4, type: !3)
!26 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 0, scope: !14)
!28 = !DILocation(line: 4, column: 26, scope: !26, atomGroup: 1, atomRank: 2)
!29 = !DILocation(line: 0, scope: !26)
!30 = !DILocation(line: 4, column: 34, scope: !31, atomGroup: 8, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 4, column: 3, scope: !26, atomGroup: 9, atomRank: 1)
!33 = !DILocation(line: 6, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!34 = !DILocation(line: 5, column: 12, scope: !31)
!35 = !{!36, !36, i64 0}
!36 = !{!"double", !12, i64 0}
!37 = !DILocation(line: 5, column: 23, scope: !31, atomGroup: 4, atomRank: 2)
!38 = !DILocation(line: 5, column: 10, scope: !31, atomGroup: 4, atomRank: 1)
!39 = !DILocation(line: 4, column: 57, scope: !31, atomGroup: 5, atomRank: 2)
!40 = !DILocation(line: 4, column: 34, scope: !31, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !26, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !43, !44, !45, !46}
!43 = !DILocation(line: 4, column: 3, scope: !26)
!44 = !DILocation(line: 5, column: 25, scope: !26)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
