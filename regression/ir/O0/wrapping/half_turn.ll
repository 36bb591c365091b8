; ModuleID = 'half_turn.c'
source_filename = "half_turn.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @half_turn(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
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
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !34
  %4 = load double, ptr %arrayidx, align 8, !dbg !34
  %5 = load ptr, ptr %b.addr, align 8, !dbg !36
  %6 = load i32, ptr %i, align 4, !dbg !37
  %7 = load i32, ptr %n.addr, align 4, !dbg !38
  %div = sdiv i32 %7, 2, !dbg !39
  %add = add nsw i32 %6, %div, !dbg !40
  %8 = load i32, ptr %n.addr, align 4, !dbg !41
  %rem = srem i32 %add, %8, !dbg !42
  %idxprom1 = sext i32 %rem to i64, !dbg !36
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !36
  store double %4, ptr %arrayidx2, align 8, !dbg !43
  br label %for.inc, !dbg !36

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !44
  %inc = add nsw i32 %9, 1, !dbg !44
  store i32 %inc, ptr %i, align 4, !dbg !44
  br label %for.cond, !dbg !45, !llvm.loop !46

for.end:                                          ; preds = %for.cond
  ret void, !dbg !49
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "half_turn.c", directory: ".", checksumkind: CSK_MD5, checksum: "f404e14790cbba1e882fb288126461b6")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "half_turn", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 20, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 46, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 66, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 12, scope: !26)
!28 = !DILocation(line: 4, column: 8, scope: !26)
!29 = !DILocation(line: 4, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 23, scope: !30)
!32 = !DILocation(line: 4, column: 21, scope: !30)
!33 = !DILocation(line: 4, column: 3, scope: !26)
!34 = !DILocation(line: 5, column: 26, scope: !30)
!35 = !DILocation(line: 5, column: 28, scope: !30)
!36 = !DILocation(line: 5, column: 5, scope: !30)
!37 = !DILocation(line: 5, column: 8, scope: !30)
!38 = !DILocation(line: 5, column: 12, scope: !30)
!39 = !DILocation(line: 5, column: 14, scope: !30)
!40 = !DILocation(line: 5, column: 10, scope: !30)
!41 = !DILocation(line: 5, column: 21, scope: !30)
!42 = !DILocation(line: 5, column: 19, scope: !30)
!43 = !DILocation(line: 5, column: 24, scope: !30)
!44 = !DILocation(line: 4, column: 27, scope: !30)
!45 = !DILocation(line: 4, column: 3, scope: !30)
!46 = distinct !{!46, !33, !47, !48}
!47 = !DILocation(line: 5, column: 29, scope: !26)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !DILocation(line: 6, column: 1, scope: !8)
