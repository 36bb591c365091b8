; ModuleID = 'nested_conditions.c'
source_filename = "nested_conditions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @nested_conditions(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc31, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end33, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !36, !DIExpression(), !38)
  store i32 0, ptr %j, align 4, !dbg !38
  br label %for.cond1, !dbg !39

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !40
  %3 = load i32, ptr %m.addr, align 4, !dbg !42
  %cmp2 = icmp slt i32 %2, %3, !dbg !43
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !44

for.body3:                                        ; preds = %for.cond1
  %4 = load i32, ptr %i, align 4, !dbg !45
  %cmp4 = icmp eq i32 %4, 0, !dbg !48
  br i1 %cmp4, label %if.then, label %lor.lhs.false, !dbg !49

lor.lhs.false:                                    ; preds = %for.body3
  %5 = load i32, ptr %j, align 4, !dbg !50
  %cmp5 = icmp eq i32 %5, 0, !dbg !51
  br i1 %cmp5, label %if.then, label %if.else, !dbg !49

if.then:                                          ; preds = %lor.lhs.false, %for.body3
  %6 = load i32, ptr %i, align 4, !dbg !52
  %7 = load i32, ptr %j, align 4, !dbg !55
  %cmp6 = icmp eq i32 %6, %7, !dbg !56
  br i1 %cmp6, label %if.end, label %if.then7, !dbg !57

if.then7:                                         ; preds = %if.then
  %8 = load ptr, ptr %a.addr, align 8, !dbg !58
  %9 = load i32, ptr %i, align 4, !dbg !59
  %10 = load i32, ptr %m.addr, align 4, !dbg !60
  %mul = mul nsw i32 %9, %10, !dbg !61
  %11 = load i32, ptr %j, align 4, !dbg !62
  %add = add nsw i32 %mul, %11, !dbg !63
  %idxprom = sext i32 %add to i64, !dbg !58
  %arrayidx = getelementptr inbounds double, ptr %8, i64 %idxprom, !dbg !58
  store double 1.000000e+00, ptr %arrayidx, align 8, !dbg !64
  br label %if.end, !dbg !58

if.end:                                           ; preds = %if.then7, %if.then
  br label %if.end30, !dbg !65

if.else:                                          ; preds = %lor.lhs.false
  %12 = load i32, ptr %i, align 4, !dbg !66
  %13 = load i32, ptr %n.addr, align 4, !dbg !68
  %sub = sub nsw i32 %13, 1, !dbg !69
  %cmp8 = icmp slt i32 %12, %sub, !dbg !70
  br i1 %cmp8, label %land.lhs.true, label %if.else22, !dbg !71

land.lhs.true:                                    ; preds = %if.else
  %14 = load i32, ptr %j, align 4, !dbg !72
  %15 = load i32, ptr %m.addr, align 4, !dbg !73
  %sub9 = sub nsw i32 %15, 1, !dbg !74
  %cmp10 = icmp ne i32 %14, %sub9, !dbg !75
  br i1 %cmp10, label %if.then11, label %if.else22, !dbg !71

if.then11:                                        ; preds = %land.lhs.true
  %16 = load ptr, ptr %b.addr, align 8, !dbg !76
  %17 = load i32, ptr %i, align 4, !dbg !77
  %sub12 = sub nsw i32 %17, 1, !dbg !78
  %18 = load i32, ptr %m.addr, align 4, !dbg !79
  %mul13 = mul nsw i32 %sub12, %18, !dbg !80
  %19 = load i32, ptr %j, align 4, !dbg !81
  %add14 = add nsw i32 %mul13, %19, !dbg !82
  %add15 = add nsw i32 %add14, 1, !dbg !83
  %idxprom16 = sext i32 %add15 to i64, !dbg !76
  %arrayidx17 = getelementptr inbounds double, ptr %16, i64 %idxprom16, !dbg !76
  %20 = load double, ptr %arrayidx17, align 8, !dbg !76
  %21 = load ptr, ptr %a.addr, align 8, !dbg !84
  %22 = load i32, ptr %i, align 4, !dbg !85
  %23 = load i32, ptr %m.addr, align 4, !dbg !86
  %mul18 = mul nsw i32 %22, %23, !dbg !87
  %24 = load i32, ptr %j, align 4, !dbg !88
  %add19 = add nsw i32 %mul18, %24, !dbg !89
  %idxprom20 = sext i32 %add19 to i64, !dbg !84
  %arrayidx21 = getelementptr inbounds double, ptr %21, i64 %idxprom20, !dbg !84
  store double %20, ptr %arrayidx21, align 8, !dbg !90
  br label %if.end29, !dbg !84

if.else22:                                        ; preds = %land.lhs.true, %if.else
  %25 = load ptr, ptr %b.addr, align 8, !dbg !91
  %26 = load i32, ptr %j, align 4, !dbg !92
  %idxprom23 = sext i32 %26 to i64, !dbg !91
  %arrayidx24 = getelementptr inbounds double, ptr %25, i64 %idxprom23, !dbg !91
  %27 = load double, ptr %arrayidx24, align 8, !dbg !91
  %28 = load ptr, ptr %a.addr, align 8, !dbg !93
  %29 = load i32, ptr %i, align 4, !dbg !94
  %30 = load i32, ptr %m.addr, align 4, !dbg !95
  %mul25 = mul nsw i32 %29, %30, !dbg !96
  %31 = load i32, ptr %j, align 4, !dbg !97
  %add26 = add nsw i32 %mul25, %31, !dbg !98
  %idxprom27 = sext i32 %add26 to i64, !dbg !93
  %arrayidx28 = getelementptr inbounds double, ptr %28, i64 %idxprom27, !dbg !93
  store double %27, ptr %arrayidx28, align 8, !dbg !99
  br label %if.end29

if.end29:                                         ; preds = %if.else22, %if.then11
  br label %if.end30

if.end30:                                         ; preds = %if.end29, %if.end
  br label %for.inc, !dbg !100

for.inc:                                          ; preds = %if.end30
  %32 = load i32, ptr %j, align 4, !dbg !101
  %inc = add nsw i32 %32, 1, !dbg !101
  store i32 %inc, ptr %j, align 4, !dbg !101
  br label %for.cond1, !dbg !102, !llvm.loop !103

for.end:                                          ; preds = %for.cond1
  br label %for.inc31, !dbg !104

for.inc31:                                        ; preds = %for.end
  %33 = load i32, ptr %i, align 4, !dbg !106
  %inc32 = add nsw i32 %33, 1, !dbg !106
  store i32 %inc32, ptr %i, align 4, !dbg !106
  br label %for.cond, !dbg !107, !llvm.loop !108

for.end33:                                        ; preds = %for.cond
  ret void, !dbg !110
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "nested_conditions.c", directory: ".", checksumkind: CSK_MD5, checksum: "c36abf099d392c4042269e08408b1cc9")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "nested_conditions", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 28, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 35, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 55, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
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
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!38 = !DILocation(line: 5, column: 14, scope: !37)
!39 = !DILocation(line: 5, column: 10, scope: !37)
!40 = !DILocation(line: 5, column: 21, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 25, scope: !41)
!43 = !DILocation(line: 5, column: 23, scope: !41)
!44 = !DILocation(line: 5, column: 5, scope: !37)
!45 = !DILocation(line: 6, column: 11, scope: !46)
!46 = distinct !DILexicalBlock(scope: !47, file: !1, line: 6, column: 11)
!47 = distinct !DILexicalBlock(scope: !41, file: !1, line: 5, column: 33)
!48 = !DILocation(line: 6, column: 13, scope: !46)
!49 = !DILocation(line: 6, column: 18, scope: !46)
!50 = !DILocation(line: 6, column: 21, scope: !46)
!51 = !DILocation(line: 6, column: 23, scope: !46)
!52 = !DILocation(line: 7, column: 15, scope: !53)
!53 = distinct !DILexicalBlock(scope: !54, file: !1, line: 7, column: 13)
!54 = distinct !DILexicalBlock(scope: !46, file: !1, line: 6, column: 29)
!55 = !DILocation(line: 7, column: 20, scope: !53)
!56 = !DILocation(line: 7, column: 17, scope: !53)
!57 = !DILocation(line: 7, column: 13, scope: !53)
!58 = !DILocation(line: 8, column: 11, scope: !53)
!59 = !DILocation(line: 8, column: 13, scope: !53)
!60 = !DILocation(line: 8, column: 17, scope: !53)
!61 = !DILocation(line: 8, column: 15, scope: !53)
!62 = !DILocation(line: 8, column: 21, scope: !53)
!63 = !DILocation(line: 8, column: 19, scope: !53)
!64 = !DILocation(line: 8, column: 24, scope: !53)
!65 = !DILocation(line: 9, column: 7, scope: !54)
!66 = !DILocation(line: 9, column: 18, scope: !67)
!67 = distinct !DILexicalBlock(scope: !46, file: !1, line: 9, column: 18)
!68 = !DILocation(line: 9, column: 22, scope: !67)
!69 = !DILocation(line: 9, column: 24, scope: !67)
!70 = !DILocation(line: 9, column: 20, scope: !67)
!71 = !DILocation(line: 9, column: 28, scope: !67)
!72 = !DILocation(line: 9, column: 31, scope: !67)
!73 = !DILocation(line: 9, column: 36, scope: !67)
!74 = !DILocation(line: 9, column: 38, scope: !67)
!75 = !DILocation(line: 9, column: 33, scope: !67)
!76 = !DILocation(line: 10, column: 24, scope: !67)
!77 = !DILocation(line: 10, column: 27, scope: !67)
!78 = !DILocation(line: 10, column: 29, scope: !67)
!79 = !DILocation(line: 10, column: 36, scope: !67)
!80 = !DILocation(line: 10, column: 34, scope: !67)
!81 = !DILocation(line: 10, column: 40, scope: !67)
!82 = !DILocation(line: 10, column: 38, scope: !67)
!83 = !DILocation(line: 10, column: 42, scope: !67)
!84 = !DILocation(line: 10, column: 9, scope: !67)
!85 = !DILocation(line: 10, column: 11, scope: !67)
!86 = !DILocation(line: 10, column: 15, scope: !67)
!87 = !DILocation(line: 10, column: 13, scope: !67)
!88 = !DILocation(line: 10, column: 19, scope: !67)
!89 = !DILocation(line: 10, column: 17, scope: !67)
!90 = !DILocation(line: 10, column: 22, scope: !67)
!91 = !DILocation(line: 12, column: 24, scope: !67)
!92 = !DILocation(line: 12, column: 26, scope: !67)
!93 = !DILocation(line: 12, column: 9, scope: !67)
!94 = !DILocation(line: 12, column: 11, scope: !67)
!95 = !DILocation(line: 12, column: 15, scope: !67)
!96 = !DILocation(line: 12, column: 13, scope: !67)
!97 = !DILocation(line: 12, column: 19, scope: !67)
!98 = !DILocation(line: 12, column: 17, scope: !67)
!99 = !DILocation(line: 12, column: 22, scope: !67)
!100 = !DILocation(line: 13, column: 5, scope: !47)
!101 = !DILocation(line: 5, column: 29, scope: !41)
!102 = !DILocation(line: 5, column: 5, scope: !41)
!103 = distinct !{!103, !44, !104, !105}
!104 = !DILocation(line: 13, column: 5, scope: !37)
!105 = !{!"llvm.loop.mustprogress"}
!106 = !DILocation(line: 4, column: 27, scope: !32)
!107 = !DILocation(line: 4, column: 3, scope: !32)
!108 = distinct !{!108, !35, !109, !105}
!109 = !DILocation(line: 13, column: 5, scope: !28)
!110 = !DILocation(line: 14, column: 1, scope: !8)
