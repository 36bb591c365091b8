; ModuleID = 'inexact_any_shift.c'
source_filename = "inexact_any_shift.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @inexact_any_shift(i32 noundef %n, i32 noundef %s, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %s.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %s, ptr %s.addr, align 4
    #dbg_declare(ptr %s.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !36
  %3 = load i32, ptr %i, align 4, !dbg !37
  %4 = load i32, ptr %s.addr, align 4, !dbg !38
  %add = add nsw i32 %3, %4, !dbg !39
  %5 = load i32, ptr %n.addr, align 4, !dbg !40
  %rem = srem i32 %add, %5, !dbg !41
  %idxprom = sext i32 %rem to i64, !dbg !36
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !36
  %6 = load double, ptr %arrayidx, align 8, !dbg !36
  %7 = load ptr, ptr %b.addr, align 8, !dbg !42
  %8 = load i32, ptr %i, align 4, !dbg !43
  %idxprom1 = sext i32 %8 to i64, !dbg !42
  %arrayidx2 = getelementptr inbounds double, ptr %7, i64 %idxprom1, !dbg !42
  store double %6, ptr %arrayidx2, align 8, !dbg !44
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !45
  %inc = add nsw i32 %9, 1, !dbg !45
  store i32 %inc, ptr %i, align 4, !dbg !45
  br label %for.cond, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %for.cond
  ret void, !dbg !50
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "inexact_any_shift.c", directory: ".", checksumkind: CSK_MD5, checksum: "053a46fd76581fc962448ebfc26f3681")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "inexact_any_shift", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 28, scope: !8)
!21 = !DILocalVariable(name: "s", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 35, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 61, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 81, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 5, column: 12, scope: !32)
!37 = !DILocation(line: 5, column: 15, scope: !32)
!38 = !DILocation(line: 5, column: 19, scope: !32)
!39 = !DILocation(line: 5, column: 17, scope: !32)
!40 = !DILocation(line: 5, column: 24, scope: !32)
!41 = !DILocation(line: 5, column: 22, scope: !32)
!42 = !DILocation(line: 5, column: 5, scope: !32)
!43 = !DILocation(line: 5, column: 7, scope: !32)
!44 = !DILocation(line: 5, column: 10, scope: !32)
!45 = !DILocation(line: 4, column: 27, scope: !32)
!46 = !DILocation(line: 4, column: 3, scope: !32)
!47 = distinct !{!47, !35, !48, !49}
!48 = !DILocation(line: 5, column: 25, scope: !28)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 6, column: 1, scope: !8)
