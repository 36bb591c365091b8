; ModuleID = 'both_extremes.c'
source_filename = "both_extremes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @both_extremes(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %lo = alloca i32, align 4
  %hi = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !22, !DIExpression(), !23)
    #dbg_declare(ptr %lo, !24, !DIExpression(), !25)
  store i32 99, ptr %lo, align 4, !dbg !25
    #dbg_declare(ptr %hi, !26, !DIExpression(), !27)
  store i32 -99, ptr %hi, align 4, !dbg !27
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
  %3 = load i32, ptr %i, align 4, !dbg !40
  %idxprom = sext i32 %3 to i64, !dbg !37
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !37
  %4 = load i32, ptr %arrayidx, align 4, !dbg !37
  %5 = load i32, ptr %lo, align 4, !dbg !41
  %cmp1 = icmp slt i32 %4, %5, !dbg !42
  br i1 %cmp1, label %if.then, label %if.end, !dbg !42

if.then:                                          ; preds = %for.body
  %6 = load ptr, ptr %a.addr, align 8, !dbg !43
  %7 = load i32, ptr %i, align 4, !dbg !44
  %idxprom2 = sext i32 %7 to i64, !dbg !43
  %arrayidx3 = getelementptr inbounds i32, ptr %6, i64 %idxprom2, !dbg !43
  %8 = load i32, ptr %arrayidx3, align 4, !dbg !43
  store i32 %8, ptr %lo, align 4, !dbg !45
  br label %if.end, !dbg !46

if.end:                                           ; preds = %if.then, %for.body
  %9 = load ptr, ptr %a.addr, align 8, !dbg !47
  %10 = load i32, ptr %i, align 4, !dbg !49
  %idxprom4 = sext i32 %10 to i64, !dbg !47
  %arrayidx5 = getelementptr inbounds i32, ptr %9, i64 %idxprom4, !dbg !47
  %11 = load i32, ptr %arrayidx5, align 4, !dbg !47
  %12 = load i32, ptr %hi, align 4, !dbg !50
  %cmp6 = icmp sgt i32 %11, %12, !dbg !51
  br i1 %cmp6, label %if.then7, label %if.end10, !dbg !51

if.then7:                                         ; preds = %if.end
  %13 = load ptr, ptr %a.addr, align 8, !dbg !52
  %14 = load i32, ptr %i, align 4, !dbg !53
  %idxprom8 = sext i32 %14 to i64, !dbg !52
  %arrayidx9 = getelementptr inbounds i32, ptr %13, i64 %idxprom8, !dbg !52
  %15 = load i32, ptr %arrayidx9, align 4, !dbg !52
  store i32 %15, ptr %hi, align 4, !dbg !54
  br label %if.end10, !dbg !55

if.end10:                                         ; preds = %if.then7, %if.end
  br label %for.inc, !dbg !56

for.inc:                                          ; preds = %if.end10
  %16 = load i32, ptr %i, align 4, !dbg !57
  %inc = add nsw i32 %16, 1, !dbg !57
  store i32 %inc, ptr %i, align 4, !dbg !57
  br label %for.cond, !dbg !58, !llvm.loop !59

for.end:                                          ; preds = %for.cond
  %17 = load i32, ptr %hi, align 4, !dbg !62
  %18 = load i32, ptr %lo, align 4, !dbg !63
  %sub = sub nsw i32 %17, %18, !dbg !64
  %19 = load ptr, ptr %o.addr, align 8, !dbg !65
  %arrayidx11 = getelementptr inbounds i32, ptr %19, i64 0, !dbg !65
  store i32 %sub, ptr %arrayidx11, align 4, !dbg !66
  ret void, !dbg !67
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "both_extremes.c", directory: ".", checksumkind: CSK_MD5, checksum: "d1b314fc1c226412292c8f8facca3071")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "both_extremes", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!17 = !{}
!18 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 24, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 47, scope: !8)
!22 = !DILocalVariable(name: "o", arg: 3, scope: !8, file: !1, line: 3, type: !15)
!23 = !DILocation(line: 3, column: 64, scope: !8)
!24 = !DILocalVariable(name: "lo", scope: !8, file: !1, line: 4, type: !11)
!25 = !DILocation(line: 4, column: 7, scope: !8)
!26 = !DILocalVariable(name: "hi", scope: !8, file: !1, line: 4, type: !11)
!27 = !DILocation(line: 4, column: 16, scope: !8)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !11)
!29 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!30 = !DILocation(line: 5, column: 12, scope: !29)
!31 = !DILocation(line: 5, column: 8, scope: !29)
!32 = !DILocation(line: 5, column: 19, scope: !33)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 5, column: 23, scope: !33)
!35 = !DILocation(line: 5, column: 21, scope: !33)
!36 = !DILocation(line: 5, column: 3, scope: !29)
!37 = !DILocation(line: 6, column: 9, scope: !38)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 9)
!39 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 31)
!40 = !DILocation(line: 6, column: 11, scope: !38)
!41 = !DILocation(line: 6, column: 16, scope: !38)
!42 = !DILocation(line: 6, column: 14, scope: !38)
!43 = !DILocation(line: 7, column: 12, scope: !38)
!44 = !DILocation(line: 7, column: 14, scope: !38)
!45 = !DILocation(line: 7, column: 10, scope: !38)
!46 = !DILocation(line: 7, column: 7, scope: !38)
!47 = !DILocation(line: 8, column: 9, scope: !48)
!48 = distinct !DILexicalBlock(scope: !39, file: !1, line: 8, column: 9)
!49 = !DILocation(line: 8, column: 11, scope: !48)
!50 = !DILocation(line: 8, column: 16, scope: !48)
!51 = !DILocation(line: 8, column: 14, scope: !48)
!52 = !DILocation(line: 9, column: 12, scope: !48)
!53 = !DILocation(line: 9, column: 14, scope: !48)
!54 = !DILocation(line: 9, column: 10, scope: !48)
!55 = !DILocation(line: 9, column: 7, scope: !48)
!56 = !DILocation(line: 10, column: 3, scope: !39)
!57 = !DILocation(line: 5, column: 27, scope: !33)
!58 = !DILocation(line: 5, column: 3, scope: !33)
!59 = distinct !{!59, !36, !60, !61}
!60 = !DILocation(line: 10, column: 3, scope: !29)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 11, column: 10, scope: !8)
!63 = !DILocation(line: 11, column: 15, scope: !8)
!64 = !DILocation(line: 11, column: 13, scope: !8)
!65 = !DILocation(line: 11, column: 3, scope: !8)
!66 = !DILocation(line: 11, column: 8, scope: !8)
!67 = !DILocation(line: 12, column: 1, scope: !8)
