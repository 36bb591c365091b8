; ModuleID = 'shortest_paths.c'
source_filename = "shortest_paths.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @shortest_paths(i32 noundef %n, ptr noalias noundef %D) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %D.addr = alloca ptr, align 8
  %via = alloca i32, align 4
  %i = alloca i32, align 4
  %first = alloca double, align 8
  %j = alloca i32, align 4
  %detour = alloca double, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %D, ptr %D.addr, align 8
    #dbg_declare(ptr %D.addr, !21, !DIExpression(), !22)
  %0 = load i32, ptr %n.addr, align 4, !dbg !23
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !24
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %via, !25, !DIExpression(), !27)
  store i32 0, ptr %via, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc29, %entry
  %4 = load i32, ptr %via, align 4, !dbg !29
  %5 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %4, %5, !dbg !32
  br i1 %cmp, label %for.body, label %for.end31, !dbg !33

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !34, !DIExpression(), !36)
  store i32 0, ptr %i, align 4, !dbg !36
  br label %for.cond1, !dbg !37

for.cond1:                                        ; preds = %for.inc26, %for.body
  %6 = load i32, ptr %i, align 4, !dbg !38
  %7 = load i32, ptr %n.addr, align 4, !dbg !40
  %cmp2 = icmp slt i32 %6, %7, !dbg !41
  br i1 %cmp2, label %for.body3, label %for.end28, !dbg !42

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %first, !43, !DIExpression(), !45)
  %8 = load ptr, ptr %D.addr, align 8, !dbg !46
  %9 = load i32, ptr %i, align 4, !dbg !47
  %idxprom = sext i32 %9 to i64, !dbg !46
  %10 = mul nsw i64 %idxprom, %3, !dbg !46
  %arrayidx = getelementptr inbounds double, ptr %8, i64 %10, !dbg !46
  %11 = load i32, ptr %via, align 4, !dbg !48
  %idxprom4 = sext i32 %11 to i64, !dbg !46
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !46
  %12 = load double, ptr %arrayidx5, align 8, !dbg !46
  store double %12, ptr %first, align 8, !dbg !45
    #dbg_declare(ptr %j, !49, !DIExpression(), !51)
  store i32 0, ptr %j, align 4, !dbg !51
  br label %for.cond6, !dbg !52

for.cond6:                                        ; preds = %for.inc, %for.body3
  %13 = load i32, ptr %j, align 4, !dbg !53
  %14 = load i32, ptr %n.addr, align 4, !dbg !55
  %cmp7 = icmp slt i32 %13, %14, !dbg !56
  br i1 %cmp7, label %for.body8, label %for.end, !dbg !57

for.body8:                                        ; preds = %for.cond6
    #dbg_declare(ptr %detour, !58, !DIExpression(), !60)
  %15 = load double, ptr %first, align 8, !dbg !61
  %16 = load ptr, ptr %D.addr, align 8, !dbg !62
  %17 = load i32, ptr %via, align 4, !dbg !63
  %idxprom9 = sext i32 %17 to i64, !dbg !62
  %18 = mul nsw i64 %idxprom9, %3, !dbg !62
  %arrayidx10 = getelementptr inbounds double, ptr %16, i64 %18, !dbg !62
  %19 = load i32, ptr %j, align 4, !dbg !64
  %idxprom11 = sext i32 %19 to i64, !dbg !62
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx10, i64 %idxprom11, !dbg !62
  %20 = load double, ptr %arrayidx12, align 8, !dbg !62
  %add = fadd double %15, %20, !dbg !65
  store double %add, ptr %detour, align 8, !dbg !60
  %21 = load ptr, ptr %D.addr, align 8, !dbg !66
  %22 = load i32, ptr %i, align 4, !dbg !67
  %idxprom13 = sext i32 %22 to i64, !dbg !66
  %23 = mul nsw i64 %idxprom13, %3, !dbg !66
  %arrayidx14 = getelementptr inbounds double, ptr %21, i64 %23, !dbg !66
  %24 = load i32, ptr %j, align 4, !dbg !68
  %idxprom15 = sext i32 %24 to i64, !dbg !66
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !66
  %25 = load double, ptr %arrayidx16, align 8, !dbg !66
  %26 = load double, ptr %detour, align 8, !dbg !69
  %cmp17 = fcmp olt double %25, %26, !dbg !70
  br i1 %cmp17, label %cond.true, label %cond.false, !dbg !70

cond.true:                                        ; preds = %for.body8
  %27 = load ptr, ptr %D.addr, align 8, !dbg !66
  %28 = load i32, ptr %i, align 4, !dbg !67
  %idxprom18 = sext i32 %28 to i64, !dbg !66
  %29 = mul nsw i64 %idxprom18, %3, !dbg !66
  %arrayidx19 = getelementptr inbounds double, ptr %27, i64 %29, !dbg !66
  %30 = load i32, ptr %j, align 4, !dbg !68
  %idxprom20 = sext i32 %30 to i64, !dbg !66
  %arrayidx21 = getelementptr inbounds double, ptr %arrayidx19, i64 %idxprom20, !dbg !66
  %31 = load double, ptr %arrayidx21, align 8, !dbg !66
  br label %cond.end, !dbg !70

cond.false:                                       ; preds = %for.body8
  %32 = load double, ptr %detour, align 8, !dbg !69
  br label %cond.end, !dbg !70

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ %31, %cond.true ], [ %32, %cond.false ], !dbg !70
  %33 = load ptr, ptr %D.addr, align 8, !dbg !71
  %34 = load i32, ptr %i, align 4, !dbg !72
  %idxprom22 = sext i32 %34 to i64, !dbg !71
  %35 = mul nsw i64 %idxprom22, %3, !dbg !71
  %arrayidx23 = getelementptr inbounds double, ptr %33, i64 %35, !dbg !71
  %36 = load i32, ptr %j, align 4, !dbg !73
  %idxprom24 = sext i32 %36 to i64, !dbg !71
  %arrayidx25 = getelementptr inbounds double, ptr %arrayidx23, i64 %idxprom24, !dbg !71
  store double %cond, ptr %arrayidx25, align 8, !dbg !74
  br label %for.inc, !dbg !75

for.inc:                                          ; preds = %cond.end
  %37 = load i32, ptr %j, align 4, !dbg !76
  %inc = add nsw i32 %37, 1, !dbg !76
  store i32 %inc, ptr %j, align 4, !dbg !76
  br label %for.cond6, !dbg !77, !llvm.loop !78

for.end:                                          ; preds = %for.cond6
  br label %for.inc26, !dbg !81

for.inc26:                                        ; preds = %for.end
  %38 = load i32, ptr %i, align 4, !dbg !82
  %inc27 = add nsw i32 %38, 1, !dbg !82
  store i32 %inc27, ptr %i, align 4, !dbg !82
  br label %for.cond1, !dbg !83, !llvm.loop !84

for.end28:                                        ; preds = %for.cond1
  br label %for.inc29, !dbg !85

for.inc29:                                        ; preds = %for.end28
  %39 = load i32, ptr %via, align 4, !dbg !86
  %inc30 = add nsw i32 %39, 1, !dbg !86
  store i32 %inc30, ptr %via, align 4, !dbg !86
  br label %for.cond, !dbg !87, !llvm.loop !88

for.end31:                                        ; preds = %for.cond
  ret void, !dbg !90
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "shortest_paths.c", directory: ".", checksumkind: CSK_MD5, checksum: "dad53ed5fcc5ea1996eeadf626bfd94b")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "shortest_paths", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!20 = !DILocation(line: 5, column: 25, scope: !8)
!21 = !DILocalVariable(name: "D", arg: 2, scope: !8, file: !1, line: 5, type: !12)
!22 = !DILocation(line: 5, column: 35, scope: !8)
!23 = !DILocation(line: 5, column: 46, scope: !8)
!24 = !DILocation(line: 5, column: 49, scope: !8)
!25 = !DILocalVariable(name: "via", scope: !26, file: !1, line: 6, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!27 = !DILocation(line: 6, column: 12, scope: !26)
!28 = !DILocation(line: 6, column: 8, scope: !26)
!29 = !DILocation(line: 6, column: 21, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 6, column: 3)
!31 = !DILocation(line: 6, column: 27, scope: !30)
!32 = !DILocation(line: 6, column: 25, scope: !30)
!33 = !DILocation(line: 6, column: 3, scope: !26)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 7, type: !11)
!35 = distinct !DILexicalBlock(scope: !30, file: !1, line: 7, column: 5)
!36 = !DILocation(line: 7, column: 14, scope: !35)
!37 = !DILocation(line: 7, column: 10, scope: !35)
!38 = !DILocation(line: 7, column: 21, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 7, column: 5)
!40 = !DILocation(line: 7, column: 25, scope: !39)
!41 = !DILocation(line: 7, column: 23, scope: !39)
!42 = !DILocation(line: 7, column: 5, scope: !35)
!43 = !DILocalVariable(name: "first", scope: !44, file: !1, line: 8, type: !15)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 33)
!45 = !DILocation(line: 8, column: 14, scope: !44)
!46 = !DILocation(line: 8, column: 22, scope: !44)
!47 = !DILocation(line: 8, column: 24, scope: !44)
!48 = !DILocation(line: 8, column: 27, scope: !44)
!49 = !DILocalVariable(name: "j", scope: !50, file: !1, line: 9, type: !11)
!50 = distinct !DILexicalBlock(scope: !44, file: !1, line: 9, column: 7)
!51 = !DILocation(line: 9, column: 16, scope: !50)
!52 = !DILocation(line: 9, column: 12, scope: !50)
!53 = !DILocation(line: 9, column: 23, scope: !54)
!54 = distinct !DILexicalBlock(scope: !50, file: !1, line: 9, column: 7)
!55 = !DILocation(line: 9, column: 27, scope: !54)
!56 = !DILocation(line: 9, column: 25, scope: !54)
!57 = !DILocation(line: 9, column: 7, scope: !50)
!58 = !DILocalVariable(name: "detour", scope: !59, file: !1, line: 10, type: !15)
!59 = distinct !DILexicalBlock(scope: !54, file: !1, line: 9, column: 35)
!60 = !DILocation(line: 10, column: 16, scope: !59)
!61 = !DILocation(line: 10, column: 25, scope: !59)
!62 = !DILocation(line: 10, column: 33, scope: !59)
!63 = !DILocation(line: 10, column: 35, scope: !59)
!64 = !DILocation(line: 10, column: 40, scope: !59)
!65 = !DILocation(line: 10, column: 31, scope: !59)
!66 = !DILocation(line: 11, column: 23, scope: !59)
!67 = !DILocation(line: 11, column: 25, scope: !59)
!68 = !DILocation(line: 11, column: 28, scope: !59)
!69 = !DILocation(line: 11, column: 32, scope: !59)
!70 = !DILocation(line: 11, column: 19, scope: !59)
!71 = !DILocation(line: 11, column: 9, scope: !59)
!72 = !DILocation(line: 11, column: 11, scope: !59)
!73 = !DILocation(line: 11, column: 14, scope: !59)
!74 = !DILocation(line: 11, column: 17, scope: !59)
!75 = !DILocation(line: 12, column: 7, scope: !59)
!76 = !DILocation(line: 9, column: 31, scope: !54)
!77 = !DILocation(line: 9, column: 7, scope: !54)
!78 = distinct !{!78, !57, !79, !80}
!79 = !DILocation(line: 12, column: 7, scope: !50)
!80 = !{!"llvm.loop.mustprogress"}
!81 = !DILocation(line: 13, column: 5, scope: !44)
!82 = !DILocation(line: 7, column: 29, scope: !39)
!83 = !DILocation(line: 7, column: 5, scope: !39)
!84 = distinct !{!84, !42, !85, !80}
!85 = !DILocation(line: 13, column: 5, scope: !35)
!86 = !DILocation(line: 6, column: 33, scope: !30)
!87 = !DILocation(line: 6, column: 3, scope: !30)
!88 = distinct !{!88, !33, !89, !80}
!89 = !DILocation(line: 13, column: 5, scope: !26)
!90 = !DILocation(line: 14, column: 1, scope: !8)
