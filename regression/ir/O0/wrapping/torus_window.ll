; ModuleID = 'torus_window.c'
source_filename = "torus_window.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @torus_window(i32 noundef %n, i32 noundef %m, ptr noalias noundef %A, ptr noalias noundef %B) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %dy = alloca i32, align 4
  %dx = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !23, !DIExpression(), !24)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %n.addr, align 4, !dbg !27
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !28
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !29
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !30
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %y, !31, !DIExpression(), !33)
  store i32 0, ptr %y, align 4, !dbg !33
  br label %for.cond, !dbg !34

for.cond:                                         ; preds = %for.inc27, %entry
  %8 = load i32, ptr %y, align 4, !dbg !35
  %9 = load i32, ptr %n.addr, align 4, !dbg !37
  %cmp = icmp slt i32 %8, %9, !dbg !38
  br i1 %cmp, label %for.body, label %for.end29, !dbg !39

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !40, !DIExpression(), !42)
  store i32 0, ptr %x, align 4, !dbg !42
  br label %for.cond1, !dbg !43

for.cond1:                                        ; preds = %for.inc24, %for.body
  %10 = load i32, ptr %x, align 4, !dbg !44
  %11 = load i32, ptr %m.addr, align 4, !dbg !46
  %cmp2 = icmp slt i32 %10, %11, !dbg !47
  br i1 %cmp2, label %for.body3, label %for.end26, !dbg !48

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %dy, !49, !DIExpression(), !51)
  store i32 -1, ptr %dy, align 4, !dbg !51
  br label %for.cond4, !dbg !52

for.cond4:                                        ; preds = %for.inc21, %for.body3
  %12 = load i32, ptr %dy, align 4, !dbg !53
  %cmp5 = icmp sle i32 %12, 1, !dbg !55
  br i1 %cmp5, label %for.body6, label %for.end23, !dbg !56

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %dx, !57, !DIExpression(), !59)
  store i32 -1, ptr %dx, align 4, !dbg !59
  br label %for.cond7, !dbg !60

for.cond7:                                        ; preds = %for.inc, %for.body6
  %13 = load i32, ptr %dx, align 4, !dbg !61
  %cmp8 = icmp sle i32 %13, 1, !dbg !63
  br i1 %cmp8, label %for.body9, label %for.end, !dbg !64

for.body9:                                        ; preds = %for.cond7
  %14 = load ptr, ptr %A.addr, align 8, !dbg !65
  %15 = load i32, ptr %y, align 4, !dbg !66
  %16 = load i32, ptr %dy, align 4, !dbg !67
  %add = add nsw i32 %15, %16, !dbg !68
  %17 = load i32, ptr %n.addr, align 4, !dbg !69
  %add10 = add nsw i32 %add, %17, !dbg !70
  %18 = load i32, ptr %n.addr, align 4, !dbg !71
  %rem = srem i32 %add10, %18, !dbg !72
  %idxprom = sext i32 %rem to i64, !dbg !65
  %19 = mul nsw i64 %idxprom, %3, !dbg !65
  %arrayidx = getelementptr inbounds double, ptr %14, i64 %19, !dbg !65
  %20 = load i32, ptr %x, align 4, !dbg !73
  %21 = load i32, ptr %dx, align 4, !dbg !74
  %add11 = add nsw i32 %20, %21, !dbg !75
  %22 = load i32, ptr %m.addr, align 4, !dbg !76
  %add12 = add nsw i32 %add11, %22, !dbg !77
  %23 = load i32, ptr %m.addr, align 4, !dbg !78
  %rem13 = srem i32 %add12, %23, !dbg !79
  %idxprom14 = sext i32 %rem13 to i64, !dbg !65
  %arrayidx15 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom14, !dbg !65
  %24 = load double, ptr %arrayidx15, align 8, !dbg !65
  %25 = load ptr, ptr %B.addr, align 8, !dbg !80
  %26 = load i32, ptr %y, align 4, !dbg !81
  %idxprom16 = sext i32 %26 to i64, !dbg !80
  %27 = mul nsw i64 %idxprom16, %7, !dbg !80
  %arrayidx17 = getelementptr inbounds double, ptr %25, i64 %27, !dbg !80
  %28 = load i32, ptr %x, align 4, !dbg !82
  %idxprom18 = sext i32 %28 to i64, !dbg !80
  %arrayidx19 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom18, !dbg !80
  %29 = load double, ptr %arrayidx19, align 8, !dbg !83
  %add20 = fadd double %29, %24, !dbg !83
  store double %add20, ptr %arrayidx19, align 8, !dbg !83
  br label %for.inc, !dbg !80

for.inc:                                          ; preds = %for.body9
  %30 = load i32, ptr %dx, align 4, !dbg !84
  %inc = add nsw i32 %30, 1, !dbg !84
  store i32 %inc, ptr %dx, align 4, !dbg !84
  br label %for.cond7, !dbg !85, !llvm.loop !86

for.end:                                          ; preds = %for.cond7
  br label %for.inc21, !dbg !87

for.inc21:                                        ; preds = %for.end
  %31 = load i32, ptr %dy, align 4, !dbg !89
  %inc22 = add nsw i32 %31, 1, !dbg !89
  store i32 %inc22, ptr %dy, align 4, !dbg !89
  br label %for.cond4, !dbg !90, !llvm.loop !91

for.end23:                                        ; preds = %for.cond4
  br label %for.inc24, !dbg !92

for.inc24:                                        ; preds = %for.end23
  %32 = load i32, ptr %x, align 4, !dbg !93
  %inc25 = add nsw i32 %32, 1, !dbg !93
  store i32 %inc25, ptr %x, align 4, !dbg !93
  br label %for.cond1, !dbg !94, !llvm.loop !95

for.end26:                                        ; preds = %for.cond1
  br label %for.inc27, !dbg !96

for.inc27:                                        ; preds = %for.end26
  %33 = load i32, ptr %y, align 4, !dbg !97
  %inc28 = add nsw i32 %33, 1, !dbg !97
  store i32 %inc28, ptr %y, align 4, !dbg !97
  br label %for.cond, !dbg !98, !llvm.loop !99

for.end29:                                        ; preds = %for.cond
  ret void, !dbg !101
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "torus_window.c", directory: ".", checksumkind: CSK_MD5, checksum: "f59343a58448d542813da0cea734e164")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "torus_window", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 23, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 30, scope: !8)
!23 = !DILocalVariable(name: "A", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 40, scope: !8)
!25 = !DILocalVariable(name: "B", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!26 = !DILocation(line: 3, column: 65, scope: !8)
!27 = !DILocation(line: 3, column: 51, scope: !8)
!28 = !DILocation(line: 3, column: 54, scope: !8)
!29 = !DILocation(line: 3, column: 76, scope: !8)
!30 = !DILocation(line: 3, column: 79, scope: !8)
!31 = !DILocalVariable(name: "y", scope: !32, file: !1, line: 4, type: !11)
!32 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 12, scope: !32)
!34 = !DILocation(line: 4, column: 8, scope: !32)
!35 = !DILocation(line: 4, column: 19, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 3)
!37 = !DILocation(line: 4, column: 23, scope: !36)
!38 = !DILocation(line: 4, column: 21, scope: !36)
!39 = !DILocation(line: 4, column: 3, scope: !32)
!40 = !DILocalVariable(name: "x", scope: !41, file: !1, line: 5, type: !11)
!41 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 14, scope: !41)
!43 = !DILocation(line: 5, column: 10, scope: !41)
!44 = !DILocation(line: 5, column: 21, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 5, column: 5)
!46 = !DILocation(line: 5, column: 25, scope: !45)
!47 = !DILocation(line: 5, column: 23, scope: !45)
!48 = !DILocation(line: 5, column: 5, scope: !41)
!49 = !DILocalVariable(name: "dy", scope: !50, file: !1, line: 6, type: !11)
!50 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 7)
!51 = !DILocation(line: 6, column: 16, scope: !50)
!52 = !DILocation(line: 6, column: 12, scope: !50)
!53 = !DILocation(line: 6, column: 25, scope: !54)
!54 = distinct !DILexicalBlock(scope: !50, file: !1, line: 6, column: 7)
!55 = !DILocation(line: 6, column: 28, scope: !54)
!56 = !DILocation(line: 6, column: 7, scope: !50)
!57 = !DILocalVariable(name: "dx", scope: !58, file: !1, line: 7, type: !11)
!58 = distinct !DILexicalBlock(scope: !54, file: !1, line: 7, column: 9)
!59 = !DILocation(line: 7, column: 18, scope: !58)
!60 = !DILocation(line: 7, column: 14, scope: !58)
!61 = !DILocation(line: 7, column: 27, scope: !62)
!62 = distinct !DILexicalBlock(scope: !58, file: !1, line: 7, column: 9)
!63 = !DILocation(line: 7, column: 30, scope: !62)
!64 = !DILocation(line: 7, column: 9, scope: !58)
!65 = !DILocation(line: 8, column: 22, scope: !62)
!66 = !DILocation(line: 8, column: 25, scope: !62)
!67 = !DILocation(line: 8, column: 29, scope: !62)
!68 = !DILocation(line: 8, column: 27, scope: !62)
!69 = !DILocation(line: 8, column: 34, scope: !62)
!70 = !DILocation(line: 8, column: 32, scope: !62)
!71 = !DILocation(line: 8, column: 39, scope: !62)
!72 = !DILocation(line: 8, column: 37, scope: !62)
!73 = !DILocation(line: 8, column: 43, scope: !62)
!74 = !DILocation(line: 8, column: 47, scope: !62)
!75 = !DILocation(line: 8, column: 45, scope: !62)
!76 = !DILocation(line: 8, column: 52, scope: !62)
!77 = !DILocation(line: 8, column: 50, scope: !62)
!78 = !DILocation(line: 8, column: 57, scope: !62)
!79 = !DILocation(line: 8, column: 55, scope: !62)
!80 = !DILocation(line: 8, column: 11, scope: !62)
!81 = !DILocation(line: 8, column: 13, scope: !62)
!82 = !DILocation(line: 8, column: 16, scope: !62)
!83 = !DILocation(line: 8, column: 19, scope: !62)
!84 = !DILocation(line: 7, column: 38, scope: !62)
!85 = !DILocation(line: 7, column: 9, scope: !62)
!86 = distinct !{!86, !64, !87, !88}
!87 = !DILocation(line: 8, column: 58, scope: !58)
!88 = !{!"llvm.loop.mustprogress"}
!89 = !DILocation(line: 6, column: 36, scope: !54)
!90 = !DILocation(line: 6, column: 7, scope: !54)
!91 = distinct !{!91, !56, !92, !88}
!92 = !DILocation(line: 8, column: 58, scope: !50)
!93 = !DILocation(line: 5, column: 29, scope: !45)
!94 = !DILocation(line: 5, column: 5, scope: !45)
!95 = distinct !{!95, !48, !96, !88}
!96 = !DILocation(line: 8, column: 58, scope: !41)
!97 = !DILocation(line: 4, column: 27, scope: !36)
!98 = !DILocation(line: 4, column: 3, scope: !36)
!99 = distinct !{!99, !39, !100, !88}
!100 = !DILocation(line: 8, column: 58, scope: !32)
!101 = !DILocation(line: 9, column: 1, scope: !8)
