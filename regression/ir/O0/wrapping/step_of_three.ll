; ModuleID = 'step_of_three.c'
source_filename = "step_of_three.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @step_of_three(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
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
  store i32 0, ptr %k, align 4, !dbg !26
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
  %3 = load i32, ptr %k, align 4, !dbg !38
  %idxprom = sext i32 %3 to i64, !dbg !36
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !36
  %4 = load double, ptr %arrayidx, align 8, !dbg !36
  %5 = load ptr, ptr %b.addr, align 8, !dbg !39
  %6 = load i32, ptr %i, align 4, !dbg !40
  %idxprom1 = sext i32 %6 to i64, !dbg !39
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !39
  store double %4, ptr %arrayidx2, align 8, !dbg !41
  %7 = load i32, ptr %k, align 4, !dbg !42
  %add = add nsw i32 %7, 3, !dbg !42
  store i32 %add, ptr %k, align 4, !dbg !42
  %8 = load i32, ptr %k, align 4, !dbg !43
  %cmp3 = icmp sge i32 %8, 50, !dbg !45
  br i1 %cmp3, label %if.then, label %if.end, !dbg !45

if.then:                                          ; preds = %for.body
  %9 = load i32, ptr %k, align 4, !dbg !46
  %sub = sub nsw i32 %9, 50, !dbg !46
  store i32 %sub, ptr %k, align 4, !dbg !46
  br label %if.end, !dbg !47

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !48

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4, !dbg !49
  %inc = add nsw i32 %10, 1, !dbg !49
  store i32 %inc, ptr %i, align 4, !dbg !49
  br label %for.cond, !dbg !50, !llvm.loop !51

for.end:                                          ; preds = %for.cond
  ret void, !dbg !54
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "step_of_three.c", directory: ".", checksumkind: CSK_MD5, checksum: "b18db64f7376a12ca67b6f47ad147990")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "step_of_three", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 50, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 70, scope: !8)
!25 = !DILocalVariable(name: "k", scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 7, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 12, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 23, scope: !32)
!34 = !DILocation(line: 5, column: 21, scope: !32)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocation(line: 6, column: 12, scope: !37)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!38 = !DILocation(line: 6, column: 14, scope: !37)
!39 = !DILocation(line: 6, column: 5, scope: !37)
!40 = !DILocation(line: 6, column: 7, scope: !37)
!41 = !DILocation(line: 6, column: 10, scope: !37)
!42 = !DILocation(line: 7, column: 7, scope: !37)
!43 = !DILocation(line: 8, column: 9, scope: !44)
!44 = distinct !DILexicalBlock(scope: !37, file: !1, line: 8, column: 9)
!45 = !DILocation(line: 8, column: 11, scope: !44)
!46 = !DILocation(line: 9, column: 9, scope: !44)
!47 = !DILocation(line: 9, column: 7, scope: !44)
!48 = !DILocation(line: 10, column: 3, scope: !37)
!49 = !DILocation(line: 5, column: 27, scope: !32)
!50 = !DILocation(line: 5, column: 3, scope: !32)
!51 = distinct !{!51, !35, !52, !53}
!52 = !DILocation(line: 10, column: 3, scope: !28)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 11, column: 1, scope: !8)
