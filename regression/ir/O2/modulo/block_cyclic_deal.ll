; ModuleID = 'block_cyclic_deal.c'
source_filename = "block_cyclic_deal.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @block_cyclic_deal(i32 noundef %n, i32 noundef %room, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef writeonly captures(none) %local) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !26, !DIExpression(), !32)
    #dbg_value(i32 %room, !27, !DIExpression(), !32)
    #dbg_value(ptr %x, !28, !DIExpression(), !32)
    #dbg_value(ptr %local, !29, !DIExpression(), !32)
  %0 = zext i32 %room to i64
    #dbg_value(i32 0, !30, !DIExpression(), !33)
  %cmp13 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp13, label %for.body.preheader, label %for.cond.cleanup, !dbg !36

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !37
  br label %for.body, !dbg !38

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !39

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !30, !DIExpression(), !33)
  %arrayidx = getelementptr inbounds nuw double, ptr %x, i64 %indvars.iv, !dbg !40
  %1 = load double, ptr %arrayidx, align 8, !dbg !41, !tbaa !42
  %2 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !44
  %div12 = lshr i32 %2, 2, !dbg !44
  %rem = urem i32 %div12, 3, !dbg !45
  %idxprom1 = zext nneg i32 %rem to i64, !dbg !46
  %3 = mul nuw nsw i64 %idxprom1, %0, !dbg !46
  %arrayidx2 = getelementptr inbounds nuw double, ptr %local, i64 %3, !dbg !46
  %div3 = udiv i32 %2, 12, !dbg !47
  %mul = shl nuw nsw i32 %div3, 2, !dbg !48
  %rem4 = and i32 %2, 3, !dbg !49
  %add = or disjoint i32 %mul, %rem4, !dbg !50
  %idxprom5 = zext nneg i32 %add to i64, !dbg !46
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx2, i64 %idxprom5, !dbg !46
  store double %1, ptr %arrayidx6, align 8, !dbg !51, !tbaa !42
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !52
    #dbg_value(i64 %indvars.iv.next, !30, !DIExpression(), !33)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !37
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !53, !llvm.loop !54
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "block_cyclic_deal.c", directory: ".", checksumkind: CSK_MD5, checksum: "f645795f779619ae49587ef10b3e3432")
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
!12 = distinct !DISubprogram(name: "block_cyclic_deal", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !23)
!23 = !{!24}
!24 = !DISubrange(count: -1)
!25 = !{!26, !27, !28, !29, !30}
!26 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!27 = !DILocalVariable(name: "room", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!28 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!29 = !DILocalVariable(name: "local", arg: 4, scope: !12, file: !1, line: 3, type: !20)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 4, type: !15)
!31 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !31)
!34 = !DILocation(line: 4, column: 21, scope: !35, atomGroup: 8, atomRank: 1)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 4, column: 3)
!36 = !DILocation(line: 4, column: 3, scope: !31, atomGroup: 9, atomRank: 1)
!37 = !DILocation(line: 4, column: 21, scope: !35, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 4, column: 3, scope: !31)
!39 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!40 = !DILocation(line: 5, column: 44, scope: !35)
!41 = !DILocation(line: 5, column: 44, scope: !35, atomGroup: 4, atomRank: 2)
!42 = !{!43, !43, i64 0}
!43 = !{!"double", !10, i64 0}
!44 = !DILocation(line: 5, column: 13, scope: !35)
!45 = !DILocation(line: 5, column: 17, scope: !35)
!46 = !DILocation(line: 5, column: 5, scope: !35)
!47 = !DILocation(line: 5, column: 24, scope: !35)
!48 = !DILocation(line: 5, column: 29, scope: !35)
!49 = !DILocation(line: 5, column: 37, scope: !35)
!50 = !DILocation(line: 5, column: 33, scope: !35)
!51 = !DILocation(line: 5, column: 42, scope: !35, atomGroup: 4, atomRank: 1)
!52 = !DILocation(line: 4, column: 27, scope: !35, atomGroup: 5, atomRank: 2)
!53 = !DILocation(line: 4, column: 3, scope: !31, atomGroup: 3, atomRank: 1)
!54 = distinct !{!54, !38, !55, !56, !57}
!55 = !DILocation(line: 5, column: 47, scope: !31)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
