; ModuleID = 'last_match.c'
source_filename = "last_match.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @last_match(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %out) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %kept = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !15, !DIExpression(), !16)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !17, !DIExpression(), !18)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !19, !DIExpression(), !20)
    #dbg_declare(ptr %kept, !21, !DIExpression(), !22)
  store i32 -1, ptr %kept, align 4, !dbg !22
    #dbg_declare(ptr %i, !23, !DIExpression(), !25)
  store i32 0, ptr %i, align 4, !dbg !25
  br label %for.cond, !dbg !26

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !27
  %1 = load i32, ptr %n.addr, align 4, !dbg !29
  %cmp = icmp slt i32 %0, %1, !dbg !30
  br i1 %cmp, label %for.body, label %for.end, !dbg !31

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !32
  %rem = srem i32 %2, 3, !dbg !33
  %cmp1 = icmp eq i32 %rem, 0, !dbg !34
  br i1 %cmp1, label %cond.true, label %cond.false, !dbg !32

cond.true:                                        ; preds = %for.body
  %3 = load ptr, ptr %a.addr, align 8, !dbg !35
  %4 = load i32, ptr %i, align 4, !dbg !36
  %idxprom = sext i32 %4 to i64, !dbg !35
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom, !dbg !35
  %5 = load i32, ptr %arrayidx, align 4, !dbg !35
  br label %cond.end, !dbg !32

cond.false:                                       ; preds = %for.body
  %6 = load i32, ptr %kept, align 4, !dbg !37
  br label %cond.end, !dbg !32

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %5, %cond.true ], [ %6, %cond.false ], !dbg !32
  store i32 %cond, ptr %kept, align 4, !dbg !38
  br label %for.inc, !dbg !39

for.inc:                                          ; preds = %cond.end
  %7 = load i32, ptr %i, align 4, !dbg !40
  %inc = add nsw i32 %7, 1, !dbg !40
  store i32 %inc, ptr %i, align 4, !dbg !40
  br label %for.cond, !dbg !41, !llvm.loop !42

for.end:                                          ; preds = %for.cond
  %8 = load i32, ptr %kept, align 4, !dbg !45
  %9 = load ptr, ptr %out.addr, align 8, !dbg !46
  %arrayidx2 = getelementptr inbounds i32, ptr %9, i64 0, !dbg !46
  store i32 %8, ptr %arrayidx2, align 4, !dbg !47
  ret void, !dbg !48
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "last_match.c", directory: ".", checksumkind: CSK_MD5, checksum: "6adf8721b3f4fc8f5ad4c0dbfafbc7d0")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "last_match", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!14 = !{}
!15 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!16 = !DILocation(line: 3, column: 21, scope: !8)
!17 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!18 = !DILocation(line: 3, column: 38, scope: !8)
!19 = !DILocalVariable(name: "out", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!20 = !DILocation(line: 3, column: 55, scope: !8)
!21 = !DILocalVariable(name: "kept", scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 7, scope: !8)
!23 = !DILocalVariable(name: "i", scope: !24, file: !1, line: 5, type: !11)
!24 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!25 = !DILocation(line: 5, column: 12, scope: !24)
!26 = !DILocation(line: 5, column: 8, scope: !24)
!27 = !DILocation(line: 5, column: 19, scope: !28)
!28 = distinct !DILexicalBlock(scope: !24, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 23, scope: !28)
!30 = !DILocation(line: 5, column: 21, scope: !28)
!31 = !DILocation(line: 5, column: 3, scope: !24)
!32 = !DILocation(line: 6, column: 12, scope: !28)
!33 = !DILocation(line: 6, column: 14, scope: !28)
!34 = !DILocation(line: 6, column: 18, scope: !28)
!35 = !DILocation(line: 6, column: 25, scope: !28)
!36 = !DILocation(line: 6, column: 27, scope: !28)
!37 = !DILocation(line: 6, column: 32, scope: !28)
!38 = !DILocation(line: 6, column: 10, scope: !28)
!39 = !DILocation(line: 6, column: 5, scope: !28)
!40 = !DILocation(line: 5, column: 27, scope: !28)
!41 = !DILocation(line: 5, column: 3, scope: !28)
!42 = distinct !{!42, !31, !43, !44}
!43 = !DILocation(line: 6, column: 32, scope: !24)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !DILocation(line: 7, column: 12, scope: !8)
!46 = !DILocation(line: 7, column: 3, scope: !8)
!47 = !DILocation(line: 7, column: 10, scope: !8)
!48 = !DILocation(line: 8, column: 1, scope: !8)
