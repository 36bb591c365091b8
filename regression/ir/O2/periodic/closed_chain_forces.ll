; ModuleID = 'closed_chain_forces.c'
source_filename = "closed_chain_forces.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @closed_chain_forces(i32 noundef %n, double noundef %stiffness, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %force) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !33)
    #dbg_value(double %stiffness, !24, !DIExpression(), !33)
    #dbg_value(ptr %x, !25, !DIExpression(), !33)
    #dbg_value(ptr %force, !26, !DIExpression(), !33)
    #dbg_value(i32 0, !27, !DIExpression(), !34)
  %cmp21 = icmp sgt i32 %n, 0, !dbg !35
  br i1 %cmp21, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !36

for.body.lr.ph:                                   ; preds = %entry
  %sub = add nsw i32 %n, -1
  %0 = zext nneg i32 %sub to i64, !dbg !36
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !37
  br label %for.body, !dbg !36

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !38

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !34)
  %cmp1 = icmp eq i64 %indvars.iv, %0, !dbg !39
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !40
    #dbg_value(i32 poison, !29, !DIExpression(), !41)
  %1 = and i64 %indvars.iv.next, 4294967295, !dbg !42
  %idxprom = select i1 %cmp1, i64 0, i64 %1, !dbg !40
  %arrayidx = getelementptr inbounds nuw double, ptr %x, i64 %idxprom, !dbg !42
  %2 = load double, ptr %arrayidx, align 8, !dbg !42, !tbaa !43
  %arrayidx3 = getelementptr inbounds nuw double, ptr %x, i64 %indvars.iv, !dbg !45
  %3 = load double, ptr %arrayidx3, align 8, !dbg !45, !tbaa !43
  %sub4 = fsub double %2, %3, !dbg !46
  %mul = fmul double %stiffness, %sub4, !dbg !47
    #dbg_value(double %mul, !32, !DIExpression(), !41)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %force, i64 %indvars.iv, !dbg !48
  %4 = load double, ptr %arrayidx6, align 8, !dbg !49, !tbaa !43
  %add7 = fadd double %4, %mul, !dbg !50
  store double %add7, ptr %arrayidx6, align 8, !dbg !51, !tbaa !43
  %arrayidx9 = getelementptr inbounds nuw double, ptr %force, i64 %idxprom, !dbg !52
  %5 = load double, ptr %arrayidx9, align 8, !dbg !53, !tbaa !43
  %add10 = fsub double %5, %mul, !dbg !54
  store double %add10, ptr %arrayidx9, align 8, !dbg !55, !tbaa !43
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !34)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !56, !llvm.loop !57
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "closed_chain_forces.c", directory: ".", checksumkind: CSK_MD5, checksum: "d585949730df8ebbb8e5fd3ac2610106")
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
!12 = distinct !DISubprogram(name: "closed_chain_forces", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !17, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !18)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!19 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29, !32}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "stiffness", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 3, type: !17)
!26 = !DILocalVariable(name: "force", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "next", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 4, column: 31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocalVariable(name: "pull", scope: !30, file: !1, line: 6, type: !16)
!33 = !DILocation(line: 0, scope: !12)
!34 = !DILocation(line: 0, scope: !28)
!35 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 12, atomRank: 1)
!36 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 13, atomRank: 1)
!37 = !DILocation(line: 4, column: 21, scope: !31, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 11, atomRank: 1)
!39 = !DILocation(line: 5, column: 18, scope: !30, atomGroup: 5, atomRank: 2)
!40 = !DILocation(line: 5, column: 16, scope: !30, atomGroup: 5, atomRank: 1)
!41 = !DILocation(line: 0, scope: !30)
!42 = !DILocation(line: 6, column: 32, scope: !30)
!43 = !{!44, !44, i64 0}
!44 = !{!"double", !10, i64 0}
!45 = !DILocation(line: 6, column: 42, scope: !30)
!46 = !DILocation(line: 6, column: 40, scope: !30)
!47 = !DILocation(line: 6, column: 29, scope: !30, atomGroup: 6, atomRank: 2)
!48 = !DILocation(line: 7, column: 5, scope: !30)
!49 = !DILocation(line: 7, column: 14, scope: !30)
!50 = !DILocation(line: 7, column: 14, scope: !30, atomGroup: 7, atomRank: 2)
!51 = !DILocation(line: 7, column: 14, scope: !30, atomGroup: 7, atomRank: 1)
!52 = !DILocation(line: 8, column: 5, scope: !30)
!53 = !DILocation(line: 8, column: 17, scope: !30)
!54 = !DILocation(line: 8, column: 17, scope: !30, atomGroup: 8, atomRank: 2)
!55 = !DILocation(line: 8, column: 17, scope: !30, atomGroup: 8, atomRank: 1)
!56 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!57 = distinct !{!57, !58, !59, !60, !61}
!58 = !DILocation(line: 4, column: 3, scope: !28)
!59 = !DILocation(line: 9, column: 3, scope: !28)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !{!"llvm.loop.unroll.disable"}
