; ModuleID = 'checkerboard.c'
source_filename = "checkerboard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @checkerboard(i32 noundef %n, ptr noalias noundef %g) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %g.addr = alloca ptr, align 8
  %colour = alloca i32, align 4
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %g, ptr %g.addr, align 8
    #dbg_declare(ptr %g.addr, !21, !DIExpression(), !22)
  %0 = load i32, ptr %n.addr, align 4, !dbg !23
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !24
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %colour, !25, !DIExpression(), !27)
  store i32 0, ptr %colour, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc37, %entry
  %4 = load i32, ptr %colour, align 4, !dbg !29
  %cmp = icmp slt i32 %4, 2, !dbg !31
  br i1 %cmp, label %for.body, label %for.end39, !dbg !32

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %y, !33, !DIExpression(), !35)
  store i32 1, ptr %y, align 4, !dbg !35
  br label %for.cond1, !dbg !36

for.cond1:                                        ; preds = %for.inc34, %for.body
  %5 = load i32, ptr %y, align 4, !dbg !37
  %6 = load i32, ptr %n.addr, align 4, !dbg !39
  %sub = sub nsw i32 %6, 1, !dbg !40
  %cmp2 = icmp slt i32 %5, %sub, !dbg !41
  br i1 %cmp2, label %for.body3, label %for.end36, !dbg !42

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %x, !43, !DIExpression(), !45)
  store i32 1, ptr %x, align 4, !dbg !45
  br label %for.cond4, !dbg !46

for.cond4:                                        ; preds = %for.inc, %for.body3
  %7 = load i32, ptr %x, align 4, !dbg !47
  %8 = load i32, ptr %n.addr, align 4, !dbg !49
  %sub5 = sub nsw i32 %8, 1, !dbg !50
  %cmp6 = icmp slt i32 %7, %sub5, !dbg !51
  br i1 %cmp6, label %for.body7, label %for.end, !dbg !52

for.body7:                                        ; preds = %for.cond4
  %9 = load i32, ptr %x, align 4, !dbg !53
  %10 = load i32, ptr %y, align 4, !dbg !55
  %add = add nsw i32 %9, %10, !dbg !56
  %rem = srem i32 %add, 2, !dbg !57
  %11 = load i32, ptr %colour, align 4, !dbg !58
  %cmp8 = icmp eq i32 %rem, %11, !dbg !59
  br i1 %cmp8, label %if.then, label %if.end, !dbg !59

if.then:                                          ; preds = %for.body7
  %12 = load ptr, ptr %g.addr, align 8, !dbg !60
  %13 = load i32, ptr %y, align 4, !dbg !61
  %sub9 = sub nsw i32 %13, 1, !dbg !62
  %idxprom = sext i32 %sub9 to i64, !dbg !60
  %14 = mul nsw i64 %idxprom, %3, !dbg !60
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14, !dbg !60
  %15 = load i32, ptr %x, align 4, !dbg !63
  %idxprom10 = sext i32 %15 to i64, !dbg !60
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom10, !dbg !60
  %16 = load double, ptr %arrayidx11, align 8, !dbg !60
  %17 = load ptr, ptr %g.addr, align 8, !dbg !64
  %18 = load i32, ptr %y, align 4, !dbg !65
  %add12 = add nsw i32 %18, 1, !dbg !66
  %idxprom13 = sext i32 %add12 to i64, !dbg !64
  %19 = mul nsw i64 %idxprom13, %3, !dbg !64
  %arrayidx14 = getelementptr inbounds double, ptr %17, i64 %19, !dbg !64
  %20 = load i32, ptr %x, align 4, !dbg !67
  %idxprom15 = sext i32 %20 to i64, !dbg !64
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !64
  %21 = load double, ptr %arrayidx16, align 8, !dbg !64
  %add17 = fadd double %16, %21, !dbg !68
  %22 = load ptr, ptr %g.addr, align 8, !dbg !69
  %23 = load i32, ptr %y, align 4, !dbg !70
  %idxprom18 = sext i32 %23 to i64, !dbg !69
  %24 = mul nsw i64 %idxprom18, %3, !dbg !69
  %arrayidx19 = getelementptr inbounds double, ptr %22, i64 %24, !dbg !69
  %25 = load i32, ptr %x, align 4, !dbg !71
  %sub20 = sub nsw i32 %25, 1, !dbg !72
  %idxprom21 = sext i32 %sub20 to i64, !dbg !69
  %arrayidx22 = getelementptr inbounds double, ptr %arrayidx19, i64 %idxprom21, !dbg !69
  %26 = load double, ptr %arrayidx22, align 8, !dbg !69
  %add23 = fadd double %add17, %26, !dbg !73
  %27 = load ptr, ptr %g.addr, align 8, !dbg !74
  %28 = load i32, ptr %y, align 4, !dbg !75
  %idxprom24 = sext i32 %28 to i64, !dbg !74
  %29 = mul nsw i64 %idxprom24, %3, !dbg !74
  %arrayidx25 = getelementptr inbounds double, ptr %27, i64 %29, !dbg !74
  %30 = load i32, ptr %x, align 4, !dbg !76
  %add26 = add nsw i32 %30, 1, !dbg !77
  %idxprom27 = sext i32 %add26 to i64, !dbg !74
  %arrayidx28 = getelementptr inbounds double, ptr %arrayidx25, i64 %idxprom27, !dbg !74
  %31 = load double, ptr %arrayidx28, align 8, !dbg !74
  %add29 = fadd double %add23, %31, !dbg !78
  %mul = fmul double %add29, 2.500000e-01, !dbg !79
  %32 = load ptr, ptr %g.addr, align 8, !dbg !80
  %33 = load i32, ptr %y, align 4, !dbg !81
  %idxprom30 = sext i32 %33 to i64, !dbg !80
  %34 = mul nsw i64 %idxprom30, %3, !dbg !80
  %arrayidx31 = getelementptr inbounds double, ptr %32, i64 %34, !dbg !80
  %35 = load i32, ptr %x, align 4, !dbg !82
  %idxprom32 = sext i32 %35 to i64, !dbg !80
  %arrayidx33 = getelementptr inbounds double, ptr %arrayidx31, i64 %idxprom32, !dbg !80
  store double %mul, ptr %arrayidx33, align 8, !dbg !83
  br label %if.end, !dbg !80

if.end:                                           ; preds = %if.then, %for.body7
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %if.end
  %36 = load i32, ptr %x, align 4, !dbg !84
  %inc = add nsw i32 %36, 1, !dbg !84
  store i32 %inc, ptr %x, align 4, !dbg !84
  br label %for.cond4, !dbg !85, !llvm.loop !86

for.end:                                          ; preds = %for.cond4
  br label %for.inc34, !dbg !87

for.inc34:                                        ; preds = %for.end
  %37 = load i32, ptr %y, align 4, !dbg !89
  %inc35 = add nsw i32 %37, 1, !dbg !89
  store i32 %inc35, ptr %y, align 4, !dbg !89
  br label %for.cond1, !dbg !90, !llvm.loop !91

for.end36:                                        ; preds = %for.cond1
  br label %for.inc37, !dbg !92

for.inc37:                                        ; preds = %for.end36
  %38 = load i32, ptr %colour, align 4, !dbg !93
  %inc38 = add nsw i32 %38, 1, !dbg !93
  store i32 %inc38, ptr %colour, align 4, !dbg !93
  br label %for.cond, !dbg !94, !llvm.loop !95

for.end39:                                        ; preds = %for.cond
  ret void, !dbg !97
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "checkerboard.c", directory: ".", checksumkind: CSK_MD5, checksum: "27950912a9e1c4c5afd03b05c7a6a576")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "checkerboard", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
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
!21 = !DILocalVariable(name: "g", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 33, scope: !8)
!23 = !DILocation(line: 3, column: 44, scope: !8)
!24 = !DILocation(line: 3, column: 47, scope: !8)
!25 = !DILocalVariable(name: "colour", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 12, scope: !26)
!28 = !DILocation(line: 4, column: 8, scope: !26)
!29 = !DILocation(line: 4, column: 24, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 31, scope: !30)
!32 = !DILocation(line: 4, column: 3, scope: !26)
!33 = !DILocalVariable(name: "y", scope: !34, file: !1, line: 5, type: !11)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!35 = !DILocation(line: 5, column: 14, scope: !34)
!36 = !DILocation(line: 5, column: 10, scope: !34)
!37 = !DILocation(line: 5, column: 21, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 5)
!39 = !DILocation(line: 5, column: 25, scope: !38)
!40 = !DILocation(line: 5, column: 27, scope: !38)
!41 = !DILocation(line: 5, column: 23, scope: !38)
!42 = !DILocation(line: 5, column: 5, scope: !34)
!43 = !DILocalVariable(name: "x", scope: !44, file: !1, line: 6, type: !11)
!44 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 7)
!45 = !DILocation(line: 6, column: 16, scope: !44)
!46 = !DILocation(line: 6, column: 12, scope: !44)
!47 = !DILocation(line: 6, column: 23, scope: !48)
!48 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 7)
!49 = !DILocation(line: 6, column: 27, scope: !48)
!50 = !DILocation(line: 6, column: 29, scope: !48)
!51 = !DILocation(line: 6, column: 25, scope: !48)
!52 = !DILocation(line: 6, column: 7, scope: !44)
!53 = !DILocation(line: 7, column: 14, scope: !54)
!54 = distinct !DILexicalBlock(scope: !48, file: !1, line: 7, column: 13)
!55 = !DILocation(line: 7, column: 18, scope: !54)
!56 = !DILocation(line: 7, column: 16, scope: !54)
!57 = !DILocation(line: 7, column: 21, scope: !54)
!58 = !DILocation(line: 7, column: 28, scope: !54)
!59 = !DILocation(line: 7, column: 25, scope: !54)
!60 = !DILocation(line: 8, column: 22, scope: !54)
!61 = !DILocation(line: 8, column: 24, scope: !54)
!62 = !DILocation(line: 8, column: 26, scope: !54)
!63 = !DILocation(line: 8, column: 31, scope: !54)
!64 = !DILocation(line: 8, column: 36, scope: !54)
!65 = !DILocation(line: 8, column: 38, scope: !54)
!66 = !DILocation(line: 8, column: 40, scope: !54)
!67 = !DILocation(line: 8, column: 45, scope: !54)
!68 = !DILocation(line: 8, column: 34, scope: !54)
!69 = !DILocation(line: 8, column: 50, scope: !54)
!70 = !DILocation(line: 8, column: 52, scope: !54)
!71 = !DILocation(line: 8, column: 55, scope: !54)
!72 = !DILocation(line: 8, column: 57, scope: !54)
!73 = !DILocation(line: 8, column: 48, scope: !54)
!74 = !DILocation(line: 8, column: 64, scope: !54)
!75 = !DILocation(line: 8, column: 66, scope: !54)
!76 = !DILocation(line: 8, column: 69, scope: !54)
!77 = !DILocation(line: 8, column: 71, scope: !54)
!78 = !DILocation(line: 8, column: 62, scope: !54)
!79 = !DILocation(line: 8, column: 77, scope: !54)
!80 = !DILocation(line: 8, column: 11, scope: !54)
!81 = !DILocation(line: 8, column: 13, scope: !54)
!82 = !DILocation(line: 8, column: 16, scope: !54)
!83 = !DILocation(line: 8, column: 19, scope: !54)
!84 = !DILocation(line: 6, column: 35, scope: !48)
!85 = !DILocation(line: 6, column: 7, scope: !48)
!86 = distinct !{!86, !52, !87, !88}
!87 = !DILocation(line: 8, column: 79, scope: !44)
!88 = !{!"llvm.loop.mustprogress"}
!89 = !DILocation(line: 5, column: 33, scope: !38)
!90 = !DILocation(line: 5, column: 5, scope: !38)
!91 = distinct !{!91, !42, !92, !88}
!92 = !DILocation(line: 8, column: 79, scope: !34)
!93 = !DILocation(line: 4, column: 42, scope: !30)
!94 = !DILocation(line: 4, column: 3, scope: !30)
!95 = distinct !{!95, !32, !96, !88}
!96 = !DILocation(line: 8, column: 79, scope: !26)
!97 = !DILocation(line: 9, column: 1, scope: !8)
