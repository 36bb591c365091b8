; ModuleID = 'memory_maximum.c'
source_filename = "memory_maximum.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @memory_maximum(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !29
  %1 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !34
  %3 = load i32, ptr %i, align 4, !dbg !35
  %idxprom = sext i32 %3 to i64, !dbg !34
  %arrayidx = getelementptr inbounds i16, ptr %2, i64 %idxprom, !dbg !34
  %4 = load i16, ptr %arrayidx, align 2, !dbg !34
  %conv = sext i16 %4 to i32, !dbg !34
  %5 = load ptr, ptr %o.addr, align 8, !dbg !36
  %6 = load i32, ptr %i, align 4, !dbg !37
  %rem = srem i32 %6, 2, !dbg !38
  %idxprom1 = sext i32 %rem to i64, !dbg !36
  %arrayidx2 = getelementptr inbounds i16, ptr %5, i64 %idxprom1, !dbg !36
  %7 = load i16, ptr %arrayidx2, align 2, !dbg !36
  %conv3 = sext i16 %7 to i32, !dbg !36
  %cmp4 = icmp sgt i32 %conv, %conv3, !dbg !39
  br i1 %cmp4, label %cond.true, label %cond.false, !dbg !34

cond.true:                                        ; preds = %for.body
  %8 = load ptr, ptr %a.addr, align 8, !dbg !40
  %9 = load i32, ptr %i, align 4, !dbg !41
  %idxprom6 = sext i32 %9 to i64, !dbg !40
  %arrayidx7 = getelementptr inbounds i16, ptr %8, i64 %idxprom6, !dbg !40
  %10 = load i16, ptr %arrayidx7, align 2, !dbg !40
  %conv8 = sext i16 %10 to i32, !dbg !40
  br label %cond.end, !dbg !34

cond.false:                                       ; preds = %for.body
  %11 = load ptr, ptr %o.addr, align 8, !dbg !42
  %12 = load i32, ptr %i, align 4, !dbg !43
  %rem9 = srem i32 %12, 2, !dbg !44
  %idxprom10 = sext i32 %rem9 to i64, !dbg !42
  %arrayidx11 = getelementptr inbounds i16, ptr %11, i64 %idxprom10, !dbg !42
  %13 = load i16, ptr %arrayidx11, align 2, !dbg !42
  %conv12 = sext i16 %13 to i32, !dbg !42
  br label %cond.end, !dbg !34

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %conv8, %cond.true ], [ %conv12, %cond.false ], !dbg !34
  %conv13 = trunc i32 %cond to i16, !dbg !34
  %14 = load ptr, ptr %o.addr, align 8, !dbg !45
  %15 = load i32, ptr %i, align 4, !dbg !46
  %rem14 = srem i32 %15, 2, !dbg !47
  %idxprom15 = sext i32 %rem14 to i64, !dbg !45
  %arrayidx16 = getelementptr inbounds i16, ptr %14, i64 %idxprom15, !dbg !45
  store i16 %conv13, ptr %arrayidx16, align 2, !dbg !48
  br label %for.inc, !dbg !45

for.inc:                                          ; preds = %cond.end
  %16 = load i32, ptr %i, align 4, !dbg !49
  %inc = add nsw i32 %16, 1, !dbg !49
  store i32 %inc, ptr %i, align 4, !dbg !49
  br label %for.cond, !dbg !50, !llvm.loop !51

for.end:                                          ; preds = %for.cond
  ret void, !dbg !54
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "memory_maximum.c", directory: ".", checksumkind: CSK_MD5, checksum: "2fe848f10e37f9d1c0e9f0783bfb42fa")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "memory_maximum", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 25, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 50, scope: !8)
!23 = !DILocalVariable(name: "o", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 69, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 12, scope: !26)
!28 = !DILocation(line: 4, column: 8, scope: !26)
!29 = !DILocation(line: 4, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 23, scope: !30)
!32 = !DILocation(line: 4, column: 21, scope: !30)
!33 = !DILocation(line: 4, column: 3, scope: !26)
!34 = !DILocation(line: 5, column: 16, scope: !30)
!35 = !DILocation(line: 5, column: 18, scope: !30)
!36 = !DILocation(line: 5, column: 23, scope: !30)
!37 = !DILocation(line: 5, column: 25, scope: !30)
!38 = !DILocation(line: 5, column: 27, scope: !30)
!39 = !DILocation(line: 5, column: 21, scope: !30)
!40 = !DILocation(line: 5, column: 34, scope: !30)
!41 = !DILocation(line: 5, column: 36, scope: !30)
!42 = !DILocation(line: 5, column: 41, scope: !30)
!43 = !DILocation(line: 5, column: 43, scope: !30)
!44 = !DILocation(line: 5, column: 45, scope: !30)
!45 = !DILocation(line: 5, column: 5, scope: !30)
!46 = !DILocation(line: 5, column: 7, scope: !30)
!47 = !DILocation(line: 5, column: 9, scope: !30)
!48 = !DILocation(line: 5, column: 14, scope: !30)
!49 = !DILocation(line: 4, column: 27, scope: !30)
!50 = !DILocation(line: 4, column: 3, scope: !30)
!51 = distinct !{!51, !33, !52, !53}
!52 = !DILocation(line: 5, column: 48, scope: !26)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 6, column: 1, scope: !8)
