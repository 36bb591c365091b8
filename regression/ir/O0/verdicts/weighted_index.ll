; ModuleID = 'weighted_index.c'
source_filename = "weighted_index.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @weighted_index(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !10 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %s = alloca i64, align 8
  %squares = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !20, !DIExpression(), !21)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !22, !DIExpression(), !23)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !24, !DIExpression(), !25)
    #dbg_declare(ptr %s, !26, !DIExpression(), !27)
  store i64 0, ptr %s, align 8, !dbg !27
    #dbg_declare(ptr %squares, !28, !DIExpression(), !29)
  store i32 0, ptr %squares, align 4, !dbg !29
    #dbg_declare(ptr %i, !30, !DIExpression(), !32)
  store i32 0, ptr %i, align 4, !dbg !32
  br label %for.cond, !dbg !33

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !34
  %1 = load i32, ptr %n.addr, align 4, !dbg !36
  %cmp = icmp slt i32 %0, %1, !dbg !37
  br i1 %cmp, label %for.body, label %for.end, !dbg !38

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !39
  %conv = sext i32 %2 to i64, !dbg !41
  %3 = load ptr, ptr %a.addr, align 8, !dbg !42
  %4 = load i32, ptr %i, align 4, !dbg !43
  %idxprom = sext i32 %4 to i64, !dbg !42
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom, !dbg !42
  %5 = load i32, ptr %arrayidx, align 4, !dbg !42
  %conv1 = sext i32 %5 to i64, !dbg !42
  %mul = mul nsw i64 %conv, %conv1, !dbg !44
  %6 = load i64, ptr %s, align 8, !dbg !45
  %add = add nsw i64 %6, %mul, !dbg !45
  store i64 %add, ptr %s, align 8, !dbg !45
  %7 = load i32, ptr %i, align 4, !dbg !46
  %8 = load i32, ptr %squares, align 4, !dbg !47
  %add2 = add nsw i32 %8, %7, !dbg !47
  store i32 %add2, ptr %squares, align 4, !dbg !47
  br label %for.inc, !dbg !48

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !49
  %inc = add nsw i32 %9, 1, !dbg !49
  store i32 %inc, ptr %i, align 4, !dbg !49
  br label %for.cond, !dbg !50, !llvm.loop !51

for.end:                                          ; preds = %for.cond
  %10 = load i64, ptr %s, align 8, !dbg !54
  %11 = load i32, ptr %squares, align 4, !dbg !55
  %conv3 = sext i32 %11 to i64, !dbg !55
  %add4 = add nsw i64 %10, %conv3, !dbg !56
  %12 = load ptr, ptr %o.addr, align 8, !dbg !57
  %arrayidx5 = getelementptr inbounds i64, ptr %12, i64 0, !dbg !57
  store i64 %add4, ptr %arrayidx5, align 8, !dbg !58
  ret void, !dbg !59
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "weighted_index.c", directory: ".", checksumkind: CSK_MD5, checksum: "0f97d571659dd789e0c5f67b05206691")
!2 = !{!3}
!3 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = distinct !DISubprogram(name: "weighted_index", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!11 = !DISubroutineType(types: !12)
!12 = !{null, !13, !14, !17}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!17 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !18)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!19 = !{}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!21 = !DILocation(line: 3, column: 25, scope: !10)
!22 = !DILocalVariable(name: "a", arg: 2, scope: !10, file: !1, line: 3, type: !14)
!23 = !DILocation(line: 3, column: 48, scope: !10)
!24 = !DILocalVariable(name: "o", arg: 3, scope: !10, file: !1, line: 3, type: !17)
!25 = !DILocation(line: 3, column: 66, scope: !10)
!26 = !DILocalVariable(name: "s", scope: !10, file: !1, line: 4, type: !3)
!27 = !DILocation(line: 4, column: 8, scope: !10)
!28 = !DILocalVariable(name: "squares", scope: !10, file: !1, line: 5, type: !13)
!29 = !DILocation(line: 5, column: 7, scope: !10)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 6, type: !13)
!31 = distinct !DILexicalBlock(scope: !10, file: !1, line: 6, column: 3)
!32 = !DILocation(line: 6, column: 12, scope: !31)
!33 = !DILocation(line: 6, column: 8, scope: !31)
!34 = !DILocation(line: 6, column: 19, scope: !35)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 3)
!36 = !DILocation(line: 6, column: 23, scope: !35)
!37 = !DILocation(line: 6, column: 21, scope: !35)
!38 = !DILocation(line: 6, column: 3, scope: !31)
!39 = !DILocation(line: 7, column: 16, scope: !40)
!40 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 31)
!41 = !DILocation(line: 7, column: 10, scope: !40)
!42 = !DILocation(line: 7, column: 20, scope: !40)
!43 = !DILocation(line: 7, column: 22, scope: !40)
!44 = !DILocation(line: 7, column: 18, scope: !40)
!45 = !DILocation(line: 7, column: 7, scope: !40)
!46 = !DILocation(line: 8, column: 16, scope: !40)
!47 = !DILocation(line: 8, column: 13, scope: !40)
!48 = !DILocation(line: 9, column: 3, scope: !40)
!49 = !DILocation(line: 6, column: 27, scope: !35)
!50 = !DILocation(line: 6, column: 3, scope: !35)
!51 = distinct !{!51, !38, !52, !53}
!52 = !DILocation(line: 9, column: 3, scope: !31)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 10, column: 10, scope: !10)
!55 = !DILocation(line: 10, column: 14, scope: !10)
!56 = !DILocation(line: 10, column: 12, scope: !10)
!57 = !DILocation(line: 10, column: 3, scope: !10)
!58 = !DILocation(line: 10, column: 8, scope: !10)
!59 = !DILocation(line: 11, column: 1, scope: !10)
