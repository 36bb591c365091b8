; ModuleID = 'cursor_subtract.c'
source_filename = "cursor_subtract.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @cursor_subtract(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %k, !25, !DIExpression(), !26)
  %0 = load i32, ptr %n.addr, align 4, !dbg !27
  %div = sdiv i32 %0, 2, !dbg !28
  store i32 %div, ptr %k, align 4, !dbg !26
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !33
  %2 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %1, %2, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8, !dbg !38
  %4 = load i32, ptr %i, align 4, !dbg !40
  %idxprom = sext i32 %4 to i64, !dbg !38
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !38
  %5 = load double, ptr %arrayidx, align 8, !dbg !38
  %6 = load ptr, ptr %b.addr, align 8, !dbg !41
  %7 = load i32, ptr %k, align 4, !dbg !42
  %idxprom1 = sext i32 %7 to i64, !dbg !41
  %arrayidx2 = getelementptr inbounds double, ptr %6, i64 %idxprom1, !dbg !41
  store double %5, ptr %arrayidx2, align 8, !dbg !43
  %8 = load i32, ptr %k, align 4, !dbg !44
  %inc = add nsw i32 %8, 1, !dbg !44
  store i32 %inc, ptr %k, align 4, !dbg !44
  %9 = load i32, ptr %n.addr, align 4, !dbg !46
  %cmp3 = icmp sge i32 %inc, %9, !dbg !47
  br i1 %cmp3, label %if.then, label %if.end, !dbg !47

if.then:                                          ; preds = %for.body
  %10 = load i32, ptr %n.addr, align 4, !dbg !48
  %11 = load i32, ptr %k, align 4, !dbg !49
  %sub = sub nsw i32 %11, %10, !dbg !49
  store i32 %sub, ptr %k, align 4, !dbg !49
  br label %if.end, !dbg !50

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !51

for.inc:                                          ; preds = %if.end
  %12 = load i32, ptr %i, align 4, !dbg !52
  %inc4 = add nsw i32 %12, 1, !dbg !52
  store i32 %inc4, ptr %i, align 4, !dbg !52
  br label %for.cond, !dbg !53, !llvm.loop !54

for.end:                                          ; preds = %for.cond
  ret void, !dbg !57
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "cursor_subtract.c", directory: ".", checksumkind: CSK_MD5, checksum: "a83f57aeebdf12a4e5d8b7ee1337bfa9")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "cursor_subtract", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 26, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 52, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 72, scope: !8)
!25 = !DILocalVariable(name: "k", scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 7, scope: !8)
!27 = !DILocation(line: 4, column: 11, scope: !8)
!28 = !DILocation(line: 4, column: 13, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 12, scope: !30)
!32 = !DILocation(line: 5, column: 8, scope: !30)
!33 = !DILocation(line: 5, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 23, scope: !34)
!36 = !DILocation(line: 5, column: 21, scope: !34)
!37 = !DILocation(line: 5, column: 3, scope: !30)
!38 = !DILocation(line: 6, column: 12, scope: !39)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 31)
!40 = !DILocation(line: 6, column: 14, scope: !39)
!41 = !DILocation(line: 6, column: 5, scope: !39)
!42 = !DILocation(line: 6, column: 7, scope: !39)
!43 = !DILocation(line: 6, column: 10, scope: !39)
!44 = !DILocation(line: 7, column: 9, scope: !45)
!45 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 9)
!46 = !DILocation(line: 7, column: 16, scope: !45)
!47 = !DILocation(line: 7, column: 13, scope: !45)
!48 = !DILocation(line: 8, column: 12, scope: !45)
!49 = !DILocation(line: 8, column: 9, scope: !45)
!50 = !DILocation(line: 8, column: 7, scope: !45)
!51 = !DILocation(line: 9, column: 3, scope: !39)
!52 = !DILocation(line: 5, column: 27, scope: !34)
!53 = !DILocation(line: 5, column: 3, scope: !34)
!54 = distinct !{!54, !37, !55, !56}
!55 = !DILocation(line: 9, column: 3, scope: !30)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !DILocation(line: 10, column: 1, scope: !8)
