; ModuleID = 'masked_history.c'
source_filename = "masked_history.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @masked_history(i32 noundef %n, i32 noundef %head, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %head.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !20, !DIExpression(), !21)
  store i32 %head, ptr %head.addr, align 4
    #dbg_declare(ptr %head.addr, !22, !DIExpression(), !23)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !24, !DIExpression(), !25)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !26, !DIExpression(), !27)
    #dbg_declare(ptr %i, !28, !DIExpression(), !30)
  store i32 0, ptr %i, align 4, !dbg !30
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !32
  %1 = load i32, ptr %n.addr, align 4, !dbg !34
  %cmp = icmp slt i32 %0, %1, !dbg !35
  br i1 %cmp, label %for.body, label %for.end, !dbg !36

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !37
  %3 = load i32, ptr %head.addr, align 4, !dbg !38
  %dec = add i32 %3, -1, !dbg !38
  store i32 %dec, ptr %head.addr, align 4, !dbg !38
  %and = and i32 %3, 15, !dbg !39
  %idxprom = zext i32 %and to i64, !dbg !37
  %arrayidx = getelementptr inbounds nuw double, ptr %2, i64 %idxprom, !dbg !37
  %4 = load double, ptr %arrayidx, align 8, !dbg !37
  %5 = load ptr, ptr %b.addr, align 8, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %idxprom1 = sext i32 %6 to i64, !dbg !40
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !40
  store double %4, ptr %arrayidx2, align 8, !dbg !42
  br label %for.inc, !dbg !40

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !43
  %inc = add nsw i32 %7, 1, !dbg !43
  store i32 %inc, ptr %i, align 4, !dbg !43
  br label %for.cond, !dbg !44, !llvm.loop !45

for.end:                                          ; preds = %for.cond
  ret void, !dbg !48
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "masked_history.c", directory: ".", checksumkind: CSK_MD5, checksum: "095618528b41d9ecc77a01ac833449e3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "masked_history", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !13, !17}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !18)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!19 = !{}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!21 = !DILocation(line: 3, column: 25, scope: !8)
!22 = !DILocalVariable(name: "head", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 37, scope: !8)
!24 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !13)
!25 = !DILocation(line: 3, column: 66, scope: !8)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !17)
!27 = !DILocation(line: 3, column: 86, scope: !8)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 4, type: !11)
!29 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!30 = !DILocation(line: 4, column: 12, scope: !29)
!31 = !DILocation(line: 4, column: 8, scope: !29)
!32 = !DILocation(line: 4, column: 19, scope: !33)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 3)
!34 = !DILocation(line: 4, column: 23, scope: !33)
!35 = !DILocation(line: 4, column: 21, scope: !33)
!36 = !DILocation(line: 4, column: 3, scope: !29)
!37 = !DILocation(line: 5, column: 12, scope: !33)
!38 = !DILocation(line: 5, column: 18, scope: !33)
!39 = !DILocation(line: 5, column: 21, scope: !33)
!40 = !DILocation(line: 5, column: 5, scope: !33)
!41 = !DILocation(line: 5, column: 7, scope: !33)
!42 = !DILocation(line: 5, column: 10, scope: !33)
!43 = !DILocation(line: 4, column: 27, scope: !33)
!44 = !DILocation(line: 4, column: 3, scope: !33)
!45 = distinct !{!45, !36, !46, !47}
!46 = !DILocation(line: 5, column: 31, scope: !29)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !DILocation(line: 6, column: 1, scope: !8)
