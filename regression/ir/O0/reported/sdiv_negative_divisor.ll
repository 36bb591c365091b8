; ModuleID = 'sdiv_negative_divisor.c'
source_filename = "sdiv_negative_divisor.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @sdiv_negative_divisor(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !16, !DIExpression(), !17)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !22, !DIExpression(), !23)
    #dbg_declare(ptr %i, !24, !DIExpression(), !26)
  %0 = load i32, ptr %lo.addr, align 4, !dbg !27
  store i32 %0, ptr %i, align 4, !dbg !26
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !29
  %2 = load i32, ptr %hi.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %1, %2, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %b.addr, align 8, !dbg !34
  %4 = load i32, ptr %i, align 4, !dbg !35
  %idxprom = sext i32 %4 to i64, !dbg !34
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !34
  %5 = load double, ptr %arrayidx, align 8, !dbg !34
  %6 = load ptr, ptr %a.addr, align 8, !dbg !36
  %7 = load i32, ptr %i, align 4, !dbg !37
  %div = sdiv i32 %7, -2, !dbg !38
  %idxprom1 = sext i32 %div to i64, !dbg !36
  %arrayidx2 = getelementptr inbounds double, ptr %6, i64 %idxprom1, !dbg !36
  store double %5, ptr %arrayidx2, align 8, !dbg !39
  br label %for.inc, !dbg !36

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !40
  %add = add nsw i32 %8, 2, !dbg !40
  store i32 %add, ptr %i, align 4, !dbg !40
  br label %for.cond, !dbg !41, !llvm.loop !42

for.end:                                          ; preds = %for.cond
  ret void, !dbg !45
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sdiv_negative_divisor.c", directory: ".", checksumkind: CSK_MD5, checksum: "351b9fbe417a8cffe4d449a45d6cd6b5")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "sdiv_negative_divisor", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "lo", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 32, scope: !8)
!18 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 40, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 61, scope: !8)
!22 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 81, scope: !8)
!24 = !DILocalVariable(name: "i", scope: !25, file: !1, line: 4, type: !11)
!25 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 12, scope: !25)
!27 = !DILocation(line: 4, column: 16, scope: !25)
!28 = !DILocation(line: 4, column: 8, scope: !25)
!29 = !DILocation(line: 4, column: 20, scope: !30)
!30 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 24, scope: !30)
!32 = !DILocation(line: 4, column: 22, scope: !30)
!33 = !DILocation(line: 4, column: 3, scope: !25)
!34 = !DILocation(line: 5, column: 17, scope: !30)
!35 = !DILocation(line: 5, column: 19, scope: !30)
!36 = !DILocation(line: 5, column: 5, scope: !30)
!37 = !DILocation(line: 5, column: 7, scope: !30)
!38 = !DILocation(line: 5, column: 9, scope: !30)
!39 = !DILocation(line: 5, column: 15, scope: !30)
!40 = !DILocation(line: 4, column: 30, scope: !30)
!41 = !DILocation(line: 4, column: 3, scope: !30)
!42 = distinct !{!42, !33, !43, !44}
!43 = !DILocation(line: 5, column: 20, scope: !25)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !DILocation(line: 6, column: 1, scope: !8)
