; ModuleID = 'viterbi_costs.c'
source_filename = "viterbi_costs.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @viterbi_costs(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %move, ptr noalias noundef %emit, ptr noalias noundef %cost) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %move.addr = alloca ptr, align 8
  %emit.addr = alloca ptr, align 8
  %cost.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %to = alloca i32, align 4
  %best = alloca double, align 8
  %from = alloca i32, align 4
  %candidate = alloca double, align 8
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store ptr %move, ptr %move.addr, align 8
    #dbg_declare(ptr %move.addr, !23, !DIExpression(), !24)
  store ptr %emit, ptr %emit.addr, align 8
    #dbg_declare(ptr %emit.addr, !25, !DIExpression(), !26)
  store ptr %cost, ptr %cost.addr, align 8
    #dbg_declare(ptr %cost.addr, !27, !DIExpression(), !28)
  %0 = load i32, ptr %n.addr, align 4, !dbg !29
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !30
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %steps.addr, align 4, !dbg !31
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %n.addr, align 4, !dbg !32
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %steps.addr, align 4, !dbg !33
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %n.addr, align 4, !dbg !34
  %11 = zext i32 %10 to i64
    #dbg_declare(ptr %t, !35, !DIExpression(), !37)
  store i32 1, ptr %t, align 4, !dbg !37
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.inc34, %entry
  %12 = load i32, ptr %t, align 4, !dbg !39
  %13 = load i32, ptr %steps.addr, align 4, !dbg !41
  %cmp = icmp slt i32 %12, %13, !dbg !42
  br i1 %cmp, label %for.body, label %for.end36, !dbg !43

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %to, !44, !DIExpression(), !46)
  store i32 0, ptr %to, align 4, !dbg !46
  br label %for.cond1, !dbg !47

for.cond1:                                        ; preds = %for.inc31, %for.body
  %14 = load i32, ptr %to, align 4, !dbg !48
  %15 = load i32, ptr %n.addr, align 4, !dbg !50
  %cmp2 = icmp slt i32 %14, %15, !dbg !51
  br i1 %cmp2, label %for.body3, label %for.end33, !dbg !52

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %best, !53, !DIExpression(), !55)
  %16 = load ptr, ptr %cost.addr, align 8, !dbg !56
  %17 = load i32, ptr %t, align 4, !dbg !57
  %sub = sub nsw i32 %17, 1, !dbg !58
  %idxprom = sext i32 %sub to i64, !dbg !56
  %18 = mul nsw i64 %idxprom, %11, !dbg !56
  %arrayidx = getelementptr inbounds double, ptr %16, i64 %18, !dbg !56
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx, i64 0, !dbg !56
  %19 = load double, ptr %arrayidx4, align 8, !dbg !56
  %20 = load ptr, ptr %move.addr, align 8, !dbg !59
  %21 = mul nsw i64 0, %3, !dbg !59
  %arrayidx5 = getelementptr inbounds double, ptr %20, i64 %21, !dbg !59
  %22 = load i32, ptr %to, align 4, !dbg !60
  %idxprom6 = sext i32 %22 to i64, !dbg !59
  %arrayidx7 = getelementptr inbounds double, ptr %arrayidx5, i64 %idxprom6, !dbg !59
  %23 = load double, ptr %arrayidx7, align 8, !dbg !59
  %add = fadd double %19, %23, !dbg !61
  store double %add, ptr %best, align 8, !dbg !55
    #dbg_declare(ptr %from, !62, !DIExpression(), !64)
  store i32 1, ptr %from, align 4, !dbg !64
  br label %for.cond8, !dbg !65

for.cond8:                                        ; preds = %for.inc, %for.body3
  %24 = load i32, ptr %from, align 4, !dbg !66
  %25 = load i32, ptr %n.addr, align 4, !dbg !68
  %cmp9 = icmp slt i32 %24, %25, !dbg !69
  br i1 %cmp9, label %for.body10, label %for.end, !dbg !70

for.body10:                                       ; preds = %for.cond8
    #dbg_declare(ptr %candidate, !71, !DIExpression(), !73)
  %26 = load ptr, ptr %cost.addr, align 8, !dbg !74
  %27 = load i32, ptr %t, align 4, !dbg !75
  %sub11 = sub nsw i32 %27, 1, !dbg !76
  %idxprom12 = sext i32 %sub11 to i64, !dbg !74
  %28 = mul nsw i64 %idxprom12, %11, !dbg !74
  %arrayidx13 = getelementptr inbounds double, ptr %26, i64 %28, !dbg !74
  %29 = load i32, ptr %from, align 4, !dbg !77
  %idxprom14 = sext i32 %29 to i64, !dbg !74
  %arrayidx15 = getelementptr inbounds double, ptr %arrayidx13, i64 %idxprom14, !dbg !74
  %30 = load double, ptr %arrayidx15, align 8, !dbg !74
  %31 = load ptr, ptr %move.addr, align 8, !dbg !78
  %32 = load i32, ptr %from, align 4, !dbg !79
  %idxprom16 = sext i32 %32 to i64, !dbg !78
  %33 = mul nsw i64 %idxprom16, %3, !dbg !78
  %arrayidx17 = getelementptr inbounds double, ptr %31, i64 %33, !dbg !78
  %34 = load i32, ptr %to, align 4, !dbg !80
  %idxprom18 = sext i32 %34 to i64, !dbg !78
  %arrayidx19 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom18, !dbg !78
  %35 = load double, ptr %arrayidx19, align 8, !dbg !78
  %add20 = fadd double %30, %35, !dbg !81
  store double %add20, ptr %candidate, align 8, !dbg !73
  %36 = load double, ptr %candidate, align 8, !dbg !82
  %37 = load double, ptr %best, align 8, !dbg !83
  %cmp21 = fcmp olt double %36, %37, !dbg !84
  br i1 %cmp21, label %cond.true, label %cond.false, !dbg !82

cond.true:                                        ; preds = %for.body10
  %38 = load double, ptr %candidate, align 8, !dbg !85
  br label %cond.end, !dbg !82

cond.false:                                       ; preds = %for.body10
  %39 = load double, ptr %best, align 8, !dbg !86
  br label %cond.end, !dbg !82

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ %38, %cond.true ], [ %39, %cond.false ], !dbg !82
  store double %cond, ptr %best, align 8, !dbg !87
  br label %for.inc, !dbg !88

for.inc:                                          ; preds = %cond.end
  %40 = load i32, ptr %from, align 4, !dbg !89
  %inc = add nsw i32 %40, 1, !dbg !89
  store i32 %inc, ptr %from, align 4, !dbg !89
  br label %for.cond8, !dbg !90, !llvm.loop !91

for.end:                                          ; preds = %for.cond8
  %41 = load double, ptr %best, align 8, !dbg !94
  %42 = load ptr, ptr %emit.addr, align 8, !dbg !95
  %43 = load i32, ptr %t, align 4, !dbg !96
  %idxprom22 = sext i32 %43 to i64, !dbg !95
  %44 = mul nsw i64 %idxprom22, %7, !dbg !95
  %arrayidx23 = getelementptr inbounds double, ptr %42, i64 %44, !dbg !95
  %45 = load i32, ptr %to, align 4, !dbg !97
  %idxprom24 = sext i32 %45 to i64, !dbg !95
  %arrayidx25 = getelementptr inbounds double, ptr %arrayidx23, i64 %idxprom24, !dbg !95
  %46 = load double, ptr %arrayidx25, align 8, !dbg !95
  %add26 = fadd double %41, %46, !dbg !98
  %47 = load ptr, ptr %cost.addr, align 8, !dbg !99
  %48 = load i32, ptr %t, align 4, !dbg !100
  %idxprom27 = sext i32 %48 to i64, !dbg !99
  %49 = mul nsw i64 %idxprom27, %11, !dbg !99
  %arrayidx28 = getelementptr inbounds double, ptr %47, i64 %49, !dbg !99
  %50 = load i32, ptr %to, align 4, !dbg !101
  %idxprom29 = sext i32 %50 to i64, !dbg !99
  %arrayidx30 = getelementptr inbounds double, ptr %arrayidx28, i64 %idxprom29, !dbg !99
  store double %add26, ptr %arrayidx30, align 8, !dbg !102
  br label %for.inc31, !dbg !103

for.inc31:                                        ; preds = %for.end
  %51 = load i32, ptr %to, align 4, !dbg !104
  %inc32 = add nsw i32 %51, 1, !dbg !104
  store i32 %inc32, ptr %to, align 4, !dbg !104
  br label %for.cond1, !dbg !105, !llvm.loop !106

for.end33:                                        ; preds = %for.cond1
  br label %for.inc34, !dbg !107

for.inc34:                                        ; preds = %for.end33
  %52 = load i32, ptr %t, align 4, !dbg !108
  %inc35 = add nsw i32 %52, 1, !dbg !108
  store i32 %inc35, ptr %t, align 4, !dbg !108
  br label %for.cond, !dbg !109, !llvm.loop !110

for.end36:                                        ; preds = %for.cond
  ret void, !dbg !112
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "viterbi_costs.c", directory: ".", checksumkind: CSK_MD5, checksum: "d2857d13e81b33fd2265c156867153d9")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "viterbi_costs", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 24, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 35, scope: !8)
!23 = !DILocalVariable(name: "move", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 45, scope: !8)
!25 = !DILocalVariable(name: "emit", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 73, scope: !8)
!27 = !DILocalVariable(name: "cost", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 105, scope: !8)
!29 = !DILocation(line: 4, column: 59, scope: !8)
!30 = !DILocation(line: 4, column: 62, scope: !8)
!31 = !DILocation(line: 4, column: 87, scope: !8)
!32 = !DILocation(line: 4, column: 94, scope: !8)
!33 = !DILocation(line: 4, column: 119, scope: !8)
!34 = !DILocation(line: 4, column: 126, scope: !8)
!35 = !DILocalVariable(name: "t", scope: !36, file: !1, line: 5, type: !11)
!36 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!37 = !DILocation(line: 5, column: 12, scope: !36)
!38 = !DILocation(line: 5, column: 8, scope: !36)
!39 = !DILocation(line: 5, column: 19, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 3)
!41 = !DILocation(line: 5, column: 23, scope: !40)
!42 = !DILocation(line: 5, column: 21, scope: !40)
!43 = !DILocation(line: 5, column: 3, scope: !36)
!44 = !DILocalVariable(name: "to", scope: !45, file: !1, line: 6, type: !11)
!45 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 5)
!46 = !DILocation(line: 6, column: 14, scope: !45)
!47 = !DILocation(line: 6, column: 10, scope: !45)
!48 = !DILocation(line: 6, column: 22, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 5)
!50 = !DILocation(line: 6, column: 27, scope: !49)
!51 = !DILocation(line: 6, column: 25, scope: !49)
!52 = !DILocation(line: 6, column: 5, scope: !45)
!53 = !DILocalVariable(name: "best", scope: !54, file: !1, line: 7, type: !15)
!54 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 36)
!55 = !DILocation(line: 7, column: 14, scope: !54)
!56 = !DILocation(line: 7, column: 21, scope: !54)
!57 = !DILocation(line: 7, column: 26, scope: !54)
!58 = !DILocation(line: 7, column: 28, scope: !54)
!59 = !DILocation(line: 7, column: 38, scope: !54)
!60 = !DILocation(line: 7, column: 46, scope: !54)
!61 = !DILocation(line: 7, column: 36, scope: !54)
!62 = !DILocalVariable(name: "from", scope: !63, file: !1, line: 8, type: !11)
!63 = distinct !DILexicalBlock(scope: !54, file: !1, line: 8, column: 7)
!64 = !DILocation(line: 8, column: 16, scope: !63)
!65 = !DILocation(line: 8, column: 12, scope: !63)
!66 = !DILocation(line: 8, column: 26, scope: !67)
!67 = distinct !DILexicalBlock(scope: !63, file: !1, line: 8, column: 7)
!68 = !DILocation(line: 8, column: 33, scope: !67)
!69 = !DILocation(line: 8, column: 31, scope: !67)
!70 = !DILocation(line: 8, column: 7, scope: !63)
!71 = !DILocalVariable(name: "candidate", scope: !72, file: !1, line: 9, type: !15)
!72 = distinct !DILexicalBlock(scope: !67, file: !1, line: 8, column: 44)
!73 = !DILocation(line: 9, column: 16, scope: !72)
!74 = !DILocation(line: 9, column: 28, scope: !72)
!75 = !DILocation(line: 9, column: 33, scope: !72)
!76 = !DILocation(line: 9, column: 35, scope: !72)
!77 = !DILocation(line: 9, column: 40, scope: !72)
!78 = !DILocation(line: 9, column: 48, scope: !72)
!79 = !DILocation(line: 9, column: 53, scope: !72)
!80 = !DILocation(line: 9, column: 59, scope: !72)
!81 = !DILocation(line: 9, column: 46, scope: !72)
!82 = !DILocation(line: 10, column: 16, scope: !72)
!83 = !DILocation(line: 10, column: 28, scope: !72)
!84 = !DILocation(line: 10, column: 26, scope: !72)
!85 = !DILocation(line: 10, column: 35, scope: !72)
!86 = !DILocation(line: 10, column: 47, scope: !72)
!87 = !DILocation(line: 10, column: 14, scope: !72)
!88 = !DILocation(line: 11, column: 7, scope: !72)
!89 = !DILocation(line: 8, column: 40, scope: !67)
!90 = !DILocation(line: 8, column: 7, scope: !67)
!91 = distinct !{!91, !70, !92, !93}
!92 = !DILocation(line: 11, column: 7, scope: !63)
!93 = !{!"llvm.loop.mustprogress"}
!94 = !DILocation(line: 12, column: 21, scope: !54)
!95 = !DILocation(line: 12, column: 28, scope: !54)
!96 = !DILocation(line: 12, column: 33, scope: !54)
!97 = !DILocation(line: 12, column: 36, scope: !54)
!98 = !DILocation(line: 12, column: 26, scope: !54)
!99 = !DILocation(line: 12, column: 7, scope: !54)
!100 = !DILocation(line: 12, column: 12, scope: !54)
!101 = !DILocation(line: 12, column: 15, scope: !54)
!102 = !DILocation(line: 12, column: 19, scope: !54)
!103 = !DILocation(line: 13, column: 5, scope: !54)
!104 = !DILocation(line: 6, column: 32, scope: !49)
!105 = !DILocation(line: 6, column: 5, scope: !49)
!106 = distinct !{!106, !52, !107, !93}
!107 = !DILocation(line: 13, column: 5, scope: !45)
!108 = !DILocation(line: 5, column: 31, scope: !40)
!109 = !DILocation(line: 5, column: 3, scope: !40)
!110 = distinct !{!110, !43, !111, !93}
!111 = !DILocation(line: 13, column: 5, scope: !36)
!112 = !DILocation(line: 14, column: 1, scope: !8)
