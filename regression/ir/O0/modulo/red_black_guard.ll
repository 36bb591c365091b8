; ModuleID = 'red_black_guard.c'
source_filename = "red_black_guard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @red_black_guard(i32 noundef %n, i32 noundef %m, ptr noalias noundef %U) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %U.addr = alloca ptr, align 8
  %colour = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !23, !DIExpression(), !24)
  %0 = load i32, ptr %n.addr, align 4, !dbg !25
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !26
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %colour, !27, !DIExpression(), !29)
  store i32 0, ptr %colour, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc37, %entry
  %4 = load i32, ptr %colour, align 4, !dbg !31
  %cmp = icmp slt i32 %4, 2, !dbg !33
  br i1 %cmp, label %for.body, label %for.end39, !dbg !34

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !35, !DIExpression(), !37)
  store i32 1, ptr %i, align 4, !dbg !37
  br label %for.cond1, !dbg !38

for.cond1:                                        ; preds = %for.inc34, %for.body
  %5 = load i32, ptr %i, align 4, !dbg !39
  %6 = load i32, ptr %n.addr, align 4, !dbg !41
  %sub = sub nsw i32 %6, 1, !dbg !42
  %cmp2 = icmp slt i32 %5, %sub, !dbg !43
  br i1 %cmp2, label %for.body3, label %for.end36, !dbg !44

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !45, !DIExpression(), !47)
  store i32 1, ptr %j, align 4, !dbg !47
  br label %for.cond4, !dbg !48

for.cond4:                                        ; preds = %for.inc, %for.body3
  %7 = load i32, ptr %j, align 4, !dbg !49
  %8 = load i32, ptr %m.addr, align 4, !dbg !51
  %sub5 = sub nsw i32 %8, 1, !dbg !52
  %cmp6 = icmp slt i32 %7, %sub5, !dbg !53
  br i1 %cmp6, label %for.body7, label %for.end, !dbg !54

for.body7:                                        ; preds = %for.cond4
  %9 = load i32, ptr %i, align 4, !dbg !55
  %10 = load i32, ptr %j, align 4, !dbg !57
  %add = add nsw i32 %9, %10, !dbg !58
  %rem = srem i32 %add, 2, !dbg !59
  %11 = load i32, ptr %colour, align 4, !dbg !60
  %cmp8 = icmp eq i32 %rem, %11, !dbg !61
  br i1 %cmp8, label %if.then, label %if.end, !dbg !61

if.then:                                          ; preds = %for.body7
  %12 = load ptr, ptr %U.addr, align 8, !dbg !62
  %13 = load i32, ptr %i, align 4, !dbg !63
  %sub9 = sub nsw i32 %13, 1, !dbg !64
  %idxprom = sext i32 %sub9 to i64, !dbg !62
  %14 = mul nsw i64 %idxprom, %3, !dbg !62
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14, !dbg !62
  %15 = load i32, ptr %j, align 4, !dbg !65
  %idxprom10 = sext i32 %15 to i64, !dbg !62
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom10, !dbg !62
  %16 = load double, ptr %arrayidx11, align 8, !dbg !62
  %17 = load ptr, ptr %U.addr, align 8, !dbg !66
  %18 = load i32, ptr %i, align 4, !dbg !67
  %add12 = add nsw i32 %18, 1, !dbg !68
  %idxprom13 = sext i32 %add12 to i64, !dbg !66
  %19 = mul nsw i64 %idxprom13, %3, !dbg !66
  %arrayidx14 = getelementptr inbounds double, ptr %17, i64 %19, !dbg !66
  %20 = load i32, ptr %j, align 4, !dbg !69
  %idxprom15 = sext i32 %20 to i64, !dbg !66
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !66
  %21 = load double, ptr %arrayidx16, align 8, !dbg !66
  %add17 = fadd double %16, %21, !dbg !70
  %22 = load ptr, ptr %U.addr, align 8, !dbg !71
  %23 = load i32, ptr %i, align 4, !dbg !72
  %idxprom18 = sext i32 %23 to i64, !dbg !71
  %24 = mul nsw i64 %idxprom18, %3, !dbg !71
  %arrayidx19 = getelementptr inbounds double, ptr %22, i64 %24, !dbg !71
  %25 = load i32, ptr %j, align 4, !dbg !73
  %sub20 = sub nsw i32 %25, 1, !dbg !74
  %idxprom21 = sext i32 %sub20 to i64, !dbg !71
  %arrayidx22 = getelementptr inbounds double, ptr %arrayidx19, i64 %idxprom21, !dbg !71
  %26 = load double, ptr %arrayidx22, align 8, !dbg !71
  %add23 = fadd double %add17, %26, !dbg !75
  %27 = load ptr, ptr %U.addr, align 8, !dbg !76
  %28 = load i32, ptr %i, align 4, !dbg !77
  %idxprom24 = sext i32 %28 to i64, !dbg !76
  %29 = mul nsw i64 %idxprom24, %3, !dbg !76
  %arrayidx25 = getelementptr inbounds double, ptr %27, i64 %29, !dbg !76
  %30 = load i32, ptr %j, align 4, !dbg !78
  %add26 = add nsw i32 %30, 1, !dbg !79
  %idxprom27 = sext i32 %add26 to i64, !dbg !76
  %arrayidx28 = getelementptr inbounds double, ptr %arrayidx25, i64 %idxprom27, !dbg !76
  %31 = load double, ptr %arrayidx28, align 8, !dbg !76
  %add29 = fadd double %add23, %31, !dbg !80
  %mul = fmul double 2.500000e-01, %add29, !dbg !81
  %32 = load ptr, ptr %U.addr, align 8, !dbg !82
  %33 = load i32, ptr %i, align 4, !dbg !83
  %idxprom30 = sext i32 %33 to i64, !dbg !82
  %34 = mul nsw i64 %idxprom30, %3, !dbg !82
  %arrayidx31 = getelementptr inbounds double, ptr %32, i64 %34, !dbg !82
  %35 = load i32, ptr %j, align 4, !dbg !84
  %idxprom32 = sext i32 %35 to i64, !dbg !82
  %arrayidx33 = getelementptr inbounds double, ptr %arrayidx31, i64 %idxprom32, !dbg !82
  store double %mul, ptr %arrayidx33, align 8, !dbg !85
  br label %if.end, !dbg !82

if.end:                                           ; preds = %if.then, %for.body7
  br label %for.inc, !dbg !60

for.inc:                                          ; preds = %if.end
  %36 = load i32, ptr %j, align 4, !dbg !86
  %inc = add nsw i32 %36, 1, !dbg !86
  store i32 %inc, ptr %j, align 4, !dbg !86
  br label %for.cond4, !dbg !87, !llvm.loop !88

for.end:                                          ; preds = %for.cond4
  br label %for.inc34, !dbg !89

for.inc34:                                        ; preds = %for.end
  %37 = load i32, ptr %i, align 4, !dbg !91
  %inc35 = add nsw i32 %37, 1, !dbg !91
  store i32 %inc35, ptr %i, align 4, !dbg !91
  br label %for.cond1, !dbg !92, !llvm.loop !93

for.end36:                                        ; preds = %for.cond1
  br label %for.inc37, !dbg !94

for.inc37:                                        ; preds = %for.end36
  %38 = load i32, ptr %colour, align 4, !dbg !95
  %inc38 = add nsw i32 %38, 1, !dbg !95
  store i32 %inc38, ptr %colour, align 4, !dbg !95
  br label %for.cond, !dbg !96, !llvm.loop !97

for.end39:                                        ; preds = %for.cond
  ret void, !dbg !99
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "red_black_guard.c", directory: ".", checksumkind: CSK_MD5, checksum: "f2183a495d3e5e2bee3c2025501222bc")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "red_black_guard", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 26, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 33, scope: !8)
!23 = !DILocalVariable(name: "U", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 43, scope: !8)
!25 = !DILocation(line: 4, column: 54, scope: !8)
!26 = !DILocation(line: 4, column: 57, scope: !8)
!27 = !DILocalVariable(name: "colour", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 12, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 24, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 31, scope: !32)
!34 = !DILocation(line: 5, column: 3, scope: !28)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 6, type: !11)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!37 = !DILocation(line: 6, column: 14, scope: !36)
!38 = !DILocation(line: 6, column: 10, scope: !36)
!39 = !DILocation(line: 6, column: 21, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 5)
!41 = !DILocation(line: 6, column: 25, scope: !40)
!42 = !DILocation(line: 6, column: 27, scope: !40)
!43 = !DILocation(line: 6, column: 23, scope: !40)
!44 = !DILocation(line: 6, column: 5, scope: !36)
!45 = !DILocalVariable(name: "j", scope: !46, file: !1, line: 7, type: !11)
!46 = distinct !DILexicalBlock(scope: !40, file: !1, line: 7, column: 7)
!47 = !DILocation(line: 7, column: 16, scope: !46)
!48 = !DILocation(line: 7, column: 12, scope: !46)
!49 = !DILocation(line: 7, column: 23, scope: !50)
!50 = distinct !DILexicalBlock(scope: !46, file: !1, line: 7, column: 7)
!51 = !DILocation(line: 7, column: 27, scope: !50)
!52 = !DILocation(line: 7, column: 29, scope: !50)
!53 = !DILocation(line: 7, column: 25, scope: !50)
!54 = !DILocation(line: 7, column: 7, scope: !46)
!55 = !DILocation(line: 8, column: 14, scope: !56)
!56 = distinct !DILexicalBlock(scope: !50, file: !1, line: 8, column: 13)
!57 = !DILocation(line: 8, column: 18, scope: !56)
!58 = !DILocation(line: 8, column: 16, scope: !56)
!59 = !DILocation(line: 8, column: 21, scope: !56)
!60 = !DILocation(line: 8, column: 28, scope: !56)
!61 = !DILocation(line: 8, column: 25, scope: !56)
!62 = !DILocation(line: 9, column: 29, scope: !56)
!63 = !DILocation(line: 9, column: 31, scope: !56)
!64 = !DILocation(line: 9, column: 33, scope: !56)
!65 = !DILocation(line: 9, column: 38, scope: !56)
!66 = !DILocation(line: 9, column: 43, scope: !56)
!67 = !DILocation(line: 9, column: 45, scope: !56)
!68 = !DILocation(line: 9, column: 47, scope: !56)
!69 = !DILocation(line: 9, column: 52, scope: !56)
!70 = !DILocation(line: 9, column: 41, scope: !56)
!71 = !DILocation(line: 9, column: 57, scope: !56)
!72 = !DILocation(line: 9, column: 59, scope: !56)
!73 = !DILocation(line: 9, column: 62, scope: !56)
!74 = !DILocation(line: 9, column: 64, scope: !56)
!75 = !DILocation(line: 9, column: 55, scope: !56)
!76 = !DILocation(line: 9, column: 71, scope: !56)
!77 = !DILocation(line: 9, column: 73, scope: !56)
!78 = !DILocation(line: 9, column: 76, scope: !56)
!79 = !DILocation(line: 9, column: 78, scope: !56)
!80 = !DILocation(line: 9, column: 69, scope: !56)
!81 = !DILocation(line: 9, column: 26, scope: !56)
!82 = !DILocation(line: 9, column: 11, scope: !56)
!83 = !DILocation(line: 9, column: 13, scope: !56)
!84 = !DILocation(line: 9, column: 16, scope: !56)
!85 = !DILocation(line: 9, column: 19, scope: !56)
!86 = !DILocation(line: 7, column: 35, scope: !50)
!87 = !DILocation(line: 7, column: 7, scope: !50)
!88 = distinct !{!88, !54, !89, !90}
!89 = !DILocation(line: 9, column: 82, scope: !46)
!90 = !{!"llvm.loop.mustprogress"}
!91 = !DILocation(line: 6, column: 33, scope: !40)
!92 = !DILocation(line: 6, column: 5, scope: !40)
!93 = distinct !{!93, !44, !94, !90}
!94 = !DILocation(line: 9, column: 82, scope: !36)
!95 = !DILocation(line: 5, column: 42, scope: !32)
!96 = !DILocation(line: 5, column: 3, scope: !32)
!97 = distinct !{!97, !34, !98, !90}
!98 = !DILocation(line: 9, column: 82, scope: !28)
!99 = !DILocation(line: 10, column: 1, scope: !8)
