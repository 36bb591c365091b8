; ModuleID = 'else_if_extremes.c'
source_filename = "else_if_extremes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @else_if_extremes(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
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
  %0 = load ptr, ptr %a.addr, align 8, !dbg !26
  %arrayidx = getelementptr inbounds i32, ptr %0, i64 0, !dbg !26
  %1 = load i32, ptr %arrayidx, align 4, !dbg !26
  store i32 %1, ptr %lo, align 4, !dbg !25
    #dbg_declare(ptr %hi, !27, !DIExpression(), !28)
  %2 = load ptr, ptr %a.addr, align 8, !dbg !29
  %arrayidx1 = getelementptr inbounds i32, ptr %2, i64 0, !dbg !29
  %3 = load i32, ptr %arrayidx1, align 4, !dbg !29
  store i32 %3, ptr %hi, align 4, !dbg !28
    #dbg_declare(ptr %i, !30, !DIExpression(), !32)
  store i32 0, ptr %i, align 4, !dbg !32
  br label %for.cond, !dbg !33

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i32, ptr %i, align 4, !dbg !34
  %5 = load i32, ptr %n.addr, align 4, !dbg !36
  %cmp = icmp slt i32 %4, %5, !dbg !37
  br i1 %cmp, label %for.body, label %for.end, !dbg !38

for.body:                                         ; preds = %for.cond
  %6 = load ptr, ptr %a.addr, align 8, !dbg !39
  %7 = load i32, ptr %i, align 4, !dbg !41
  %idxprom = sext i32 %7 to i64, !dbg !39
  %arrayidx2 = getelementptr inbounds i32, ptr %6, i64 %idxprom, !dbg !39
  %8 = load i32, ptr %arrayidx2, align 4, !dbg !39
  %9 = load i32, ptr %lo, align 4, !dbg !42
  %cmp3 = icmp slt i32 %8, %9, !dbg !43
  br i1 %cmp3, label %if.then, label %if.else, !dbg !43

if.then:                                          ; preds = %for.body
  %10 = load ptr, ptr %a.addr, align 8, !dbg !44
  %11 = load i32, ptr %i, align 4, !dbg !45
  %idxprom4 = sext i32 %11 to i64, !dbg !44
  %arrayidx5 = getelementptr inbounds i32, ptr %10, i64 %idxprom4, !dbg !44
  %12 = load i32, ptr %arrayidx5, align 4, !dbg !44
  store i32 %12, ptr %lo, align 4, !dbg !46
  br label %if.end12, !dbg !47

if.else:                                          ; preds = %for.body
  %13 = load ptr, ptr %a.addr, align 8, !dbg !48
  %14 = load i32, ptr %i, align 4, !dbg !50
  %idxprom6 = sext i32 %14 to i64, !dbg !48
  %arrayidx7 = getelementptr inbounds i32, ptr %13, i64 %idxprom6, !dbg !48
  %15 = load i32, ptr %arrayidx7, align 4, !dbg !48
  %16 = load i32, ptr %hi, align 4, !dbg !51
  %cmp8 = icmp sgt i32 %15, %16, !dbg !52
  br i1 %cmp8, label %if.then9, label %if.end, !dbg !52

if.then9:                                         ; preds = %if.else
  %17 = load ptr, ptr %a.addr, align 8, !dbg !53
  %18 = load i32, ptr %i, align 4, !dbg !54
  %idxprom10 = sext i32 %18 to i64, !dbg !53
  %arrayidx11 = getelementptr inbounds i32, ptr %17, i64 %idxprom10, !dbg !53
  %19 = load i32, ptr %arrayidx11, align 4, !dbg !53
  store i32 %19, ptr %hi, align 4, !dbg !55
  br label %if.end, !dbg !56

if.end:                                           ; preds = %if.then9, %if.else
  br label %if.end12

if.end12:                                         ; preds = %if.end, %if.then
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %if.end12
  %20 = load i32, ptr %i, align 4, !dbg !57
  %inc = add nsw i32 %20, 1, !dbg !57
  store i32 %inc, ptr %i, align 4, !dbg !57
  br label %for.cond, !dbg !58, !llvm.loop !59

for.end:                                          ; preds = %for.cond
  %21 = load i32, ptr %hi, align 4, !dbg !62
  %22 = load i32, ptr %lo, align 4, !dbg !63
  %sub = sub nsw i32 %21, %22, !dbg !64
  %23 = load ptr, ptr %o.addr, align 8, !dbg !65
  %arrayidx13 = getelementptr inbounds i32, ptr %23, i64 0, !dbg !65
  store i32 %sub, ptr %arrayidx13, align 4, !dbg !66
  ret void, !dbg !67
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "else_if_extremes.c", directory: ".", checksumkind: CSK_MD5, checksum: "60e5f6c4659665658ac17acb35170853")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "else_if_extremes", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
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
!19 = !DILocation(line: 3, column: 27, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 50, scope: !8)
!22 = !DILocalVariable(name: "o", arg: 3, scope: !8, file: !1, line: 3, type: !15)
!23 = !DILocation(line: 3, column: 67, scope: !8)
!24 = !DILocalVariable(name: "lo", scope: !8, file: !1, line: 4, type: !11)
!25 = !DILocation(line: 4, column: 7, scope: !8)
!26 = !DILocation(line: 4, column: 12, scope: !8)
!27 = !DILocalVariable(name: "hi", scope: !8, file: !1, line: 4, type: !11)
!28 = !DILocation(line: 4, column: 18, scope: !8)
!29 = !DILocation(line: 4, column: 23, scope: !8)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 5, type: !11)
!31 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 12, scope: !31)
!33 = !DILocation(line: 5, column: 8, scope: !31)
!34 = !DILocation(line: 5, column: 19, scope: !35)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 3)
!36 = !DILocation(line: 5, column: 23, scope: !35)
!37 = !DILocation(line: 5, column: 21, scope: !35)
!38 = !DILocation(line: 5, column: 3, scope: !31)
!39 = !DILocation(line: 6, column: 9, scope: !40)
!40 = distinct !DILexicalBlock(scope: !35, file: !1, line: 6, column: 9)
!41 = !DILocation(line: 6, column: 11, scope: !40)
!42 = !DILocation(line: 6, column: 16, scope: !40)
!43 = !DILocation(line: 6, column: 14, scope: !40)
!44 = !DILocation(line: 7, column: 12, scope: !40)
!45 = !DILocation(line: 7, column: 14, scope: !40)
!46 = !DILocation(line: 7, column: 10, scope: !40)
!47 = !DILocation(line: 7, column: 7, scope: !40)
!48 = !DILocation(line: 8, column: 14, scope: !49)
!49 = distinct !DILexicalBlock(scope: !40, file: !1, line: 8, column: 14)
!50 = !DILocation(line: 8, column: 16, scope: !49)
!51 = !DILocation(line: 8, column: 21, scope: !49)
!52 = !DILocation(line: 8, column: 19, scope: !49)
!53 = !DILocation(line: 9, column: 12, scope: !49)
!54 = !DILocation(line: 9, column: 14, scope: !49)
!55 = !DILocation(line: 9, column: 10, scope: !49)
!56 = !DILocation(line: 9, column: 7, scope: !49)
!57 = !DILocation(line: 5, column: 27, scope: !35)
!58 = !DILocation(line: 5, column: 3, scope: !35)
!59 = distinct !{!59, !38, !60, !61}
!60 = !DILocation(line: 9, column: 15, scope: !31)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 10, column: 10, scope: !8)
!63 = !DILocation(line: 10, column: 15, scope: !8)
!64 = !DILocation(line: 10, column: 13, scope: !8)
!65 = !DILocation(line: 10, column: 3, scope: !8)
!66 = !DILocation(line: 10, column: 8, scope: !8)
!67 = !DILocation(line: 11, column: 1, scope: !8)
