; ModuleID = 'rank_update.c'
source_filename = "rank_update.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @rank_update(i32 noundef %n, i32 noundef %p, double noundef %alpha, double noundef %beta, ptr noundef %A, ptr noundef %C) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %alpha.addr = alloca double, align 8
  %beta.addr = alloca double, align 8
  %A.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !20, !DIExpression(), !21)
  store double %alpha, ptr %alpha.addr, align 8
    #dbg_declare(ptr %alpha.addr, !22, !DIExpression(), !23)
  store double %beta, ptr %beta.addr, align 8
    #dbg_declare(ptr %beta.addr, !24, !DIExpression(), !25)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !26, !DIExpression(), !27)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !28, !DIExpression(), !29)
  %0 = load i32, ptr %n.addr, align 4, !dbg !30
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %p.addr, align 4, !dbg !31
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !32
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %n.addr, align 4, !dbg !33
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %i, !34, !DIExpression(), !36)
  store i32 0, ptr %i, align 4, !dbg !36
  br label %for.cond, !dbg !37

for.cond:                                         ; preds = %for.inc26, %entry
  %8 = load i32, ptr %i, align 4, !dbg !38
  %9 = load i32, ptr %n.addr, align 4, !dbg !40
  %cmp = icmp slt i32 %8, %9, !dbg !41
  br i1 %cmp, label %for.body, label %for.end28, !dbg !42

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !43, !DIExpression(), !45)
  store i32 0, ptr %j, align 4, !dbg !45
  br label %for.cond1, !dbg !46

for.cond1:                                        ; preds = %for.inc23, %for.body
  %10 = load i32, ptr %j, align 4, !dbg !47
  %11 = load i32, ptr %i, align 4, !dbg !49
  %cmp2 = icmp sle i32 %10, %11, !dbg !50
  br i1 %cmp2, label %for.body3, label %for.end25, !dbg !51

for.body3:                                        ; preds = %for.cond1
  %12 = load double, ptr %beta.addr, align 8, !dbg !52
  %13 = load ptr, ptr %C.addr, align 8, !dbg !54
  %14 = load i32, ptr %i, align 4, !dbg !55
  %idxprom = sext i32 %14 to i64, !dbg !54
  %15 = mul nsw i64 %idxprom, %7, !dbg !54
  %arrayidx = getelementptr inbounds double, ptr %13, i64 %15, !dbg !54
  %16 = load i32, ptr %j, align 4, !dbg !56
  %idxprom4 = sext i32 %16 to i64, !dbg !54
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !54
  %17 = load double, ptr %arrayidx5, align 8, !dbg !57
  %mul = fmul double %17, %12, !dbg !57
  store double %mul, ptr %arrayidx5, align 8, !dbg !57
    #dbg_declare(ptr %k, !58, !DIExpression(), !60)
  store i32 0, ptr %k, align 4, !dbg !60
  br label %for.cond6, !dbg !61

for.cond6:                                        ; preds = %for.inc, %for.body3
  %18 = load i32, ptr %k, align 4, !dbg !62
  %19 = load i32, ptr %p.addr, align 4, !dbg !64
  %cmp7 = icmp slt i32 %18, %19, !dbg !65
  br i1 %cmp7, label %for.body8, label %for.end, !dbg !66

for.body8:                                        ; preds = %for.cond6
  %20 = load double, ptr %alpha.addr, align 8, !dbg !67
  %21 = load ptr, ptr %A.addr, align 8, !dbg !68
  %22 = load i32, ptr %i, align 4, !dbg !69
  %idxprom9 = sext i32 %22 to i64, !dbg !68
  %23 = mul nsw i64 %idxprom9, %3, !dbg !68
  %arrayidx10 = getelementptr inbounds double, ptr %21, i64 %23, !dbg !68
  %24 = load i32, ptr %k, align 4, !dbg !70
  %idxprom11 = sext i32 %24 to i64, !dbg !68
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx10, i64 %idxprom11, !dbg !68
  %25 = load double, ptr %arrayidx12, align 8, !dbg !68
  %mul13 = fmul double %20, %25, !dbg !71
  %26 = load ptr, ptr %A.addr, align 8, !dbg !72
  %27 = load i32, ptr %j, align 4, !dbg !73
  %idxprom14 = sext i32 %27 to i64, !dbg !72
  %28 = mul nsw i64 %idxprom14, %3, !dbg !72
  %arrayidx15 = getelementptr inbounds double, ptr %26, i64 %28, !dbg !72
  %29 = load i32, ptr %k, align 4, !dbg !74
  %idxprom16 = sext i32 %29 to i64, !dbg !72
  %arrayidx17 = getelementptr inbounds double, ptr %arrayidx15, i64 %idxprom16, !dbg !72
  %30 = load double, ptr %arrayidx17, align 8, !dbg !72
  %31 = load ptr, ptr %C.addr, align 8, !dbg !75
  %32 = load i32, ptr %i, align 4, !dbg !76
  %idxprom19 = sext i32 %32 to i64, !dbg !75
  %33 = mul nsw i64 %idxprom19, %7, !dbg !75
  %arrayidx20 = getelementptr inbounds double, ptr %31, i64 %33, !dbg !75
  %34 = load i32, ptr %j, align 4, !dbg !77
  %idxprom21 = sext i32 %34 to i64, !dbg !75
  %arrayidx22 = getelementptr inbounds double, ptr %arrayidx20, i64 %idxprom21, !dbg !75
  %35 = load double, ptr %arrayidx22, align 8, !dbg !78
  %36 = call double @llvm.fmuladd.f64(double %mul13, double %30, double %35), !dbg !78
  store double %36, ptr %arrayidx22, align 8, !dbg !78
  br label %for.inc, !dbg !75

for.inc:                                          ; preds = %for.body8
  %37 = load i32, ptr %k, align 4, !dbg !79
  %inc = add nsw i32 %37, 1, !dbg !79
  store i32 %inc, ptr %k, align 4, !dbg !79
  br label %for.cond6, !dbg !80, !llvm.loop !81

for.end:                                          ; preds = %for.cond6
  br label %for.inc23, !dbg !84

for.inc23:                                        ; preds = %for.end
  %38 = load i32, ptr %j, align 4, !dbg !85
  %inc24 = add nsw i32 %38, 1, !dbg !85
  store i32 %inc24, ptr %j, align 4, !dbg !85
  br label %for.cond1, !dbg !86, !llvm.loop !87

for.end25:                                        ; preds = %for.cond1
  br label %for.inc26, !dbg !88

for.inc26:                                        ; preds = %for.end25
  %39 = load i32, ptr %i, align 4, !dbg !89
  %inc27 = add nsw i32 %39, 1, !dbg !89
  store i32 %inc27, ptr %i, align 4, !dbg !89
  br label %for.cond, !dbg !90, !llvm.loop !91

for.end28:                                        ; preds = %for.cond
  ret void, !dbg !93
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "rank_update.c", directory: ".", checksumkind: CSK_MD5, checksum: "70b7aeb460573634ddd5b51d3593510d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "rank_update", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12, !13, !13}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: -1)
!17 = !{}
!18 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!19 = !DILocation(line: 4, column: 22, scope: !8)
!20 = !DILocalVariable(name: "p", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!21 = !DILocation(line: 4, column: 29, scope: !8)
!22 = !DILocalVariable(name: "alpha", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!23 = !DILocation(line: 4, column: 39, scope: !8)
!24 = !DILocalVariable(name: "beta", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!25 = !DILocation(line: 4, column: 53, scope: !8)
!26 = !DILocalVariable(name: "A", arg: 5, scope: !8, file: !1, line: 4, type: !13)
!27 = !DILocation(line: 4, column: 66, scope: !8)
!28 = !DILocalVariable(name: "C", arg: 6, scope: !8, file: !1, line: 4, type: !13)
!29 = !DILocation(line: 4, column: 82, scope: !8)
!30 = !DILocation(line: 4, column: 68, scope: !8)
!31 = !DILocation(line: 4, column: 71, scope: !8)
!32 = !DILocation(line: 4, column: 84, scope: !8)
!33 = !DILocation(line: 4, column: 87, scope: !8)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 5, type: !11)
!35 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!36 = !DILocation(line: 5, column: 12, scope: !35)
!37 = !DILocation(line: 5, column: 8, scope: !35)
!38 = !DILocation(line: 5, column: 19, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 3)
!40 = !DILocation(line: 5, column: 23, scope: !39)
!41 = !DILocation(line: 5, column: 21, scope: !39)
!42 = !DILocation(line: 5, column: 3, scope: !35)
!43 = !DILocalVariable(name: "j", scope: !44, file: !1, line: 6, type: !11)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 5)
!45 = !DILocation(line: 6, column: 14, scope: !44)
!46 = !DILocation(line: 6, column: 10, scope: !44)
!47 = !DILocation(line: 6, column: 21, scope: !48)
!48 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 5)
!49 = !DILocation(line: 6, column: 26, scope: !48)
!50 = !DILocation(line: 6, column: 23, scope: !48)
!51 = !DILocation(line: 6, column: 5, scope: !44)
!52 = !DILocation(line: 7, column: 18, scope: !53)
!53 = distinct !DILexicalBlock(scope: !48, file: !1, line: 6, column: 34)
!54 = !DILocation(line: 7, column: 7, scope: !53)
!55 = !DILocation(line: 7, column: 9, scope: !53)
!56 = !DILocation(line: 7, column: 12, scope: !53)
!57 = !DILocation(line: 7, column: 15, scope: !53)
!58 = !DILocalVariable(name: "k", scope: !59, file: !1, line: 8, type: !11)
!59 = distinct !DILexicalBlock(scope: !53, file: !1, line: 8, column: 7)
!60 = !DILocation(line: 8, column: 16, scope: !59)
!61 = !DILocation(line: 8, column: 12, scope: !59)
!62 = !DILocation(line: 8, column: 23, scope: !63)
!63 = distinct !DILexicalBlock(scope: !59, file: !1, line: 8, column: 7)
!64 = !DILocation(line: 8, column: 27, scope: !63)
!65 = !DILocation(line: 8, column: 25, scope: !63)
!66 = !DILocation(line: 8, column: 7, scope: !59)
!67 = !DILocation(line: 9, column: 20, scope: !63)
!68 = !DILocation(line: 9, column: 28, scope: !63)
!69 = !DILocation(line: 9, column: 30, scope: !63)
!70 = !DILocation(line: 9, column: 33, scope: !63)
!71 = !DILocation(line: 9, column: 26, scope: !63)
!72 = !DILocation(line: 9, column: 38, scope: !63)
!73 = !DILocation(line: 9, column: 40, scope: !63)
!74 = !DILocation(line: 9, column: 43, scope: !63)
!75 = !DILocation(line: 9, column: 9, scope: !63)
!76 = !DILocation(line: 9, column: 11, scope: !63)
!77 = !DILocation(line: 9, column: 14, scope: !63)
!78 = !DILocation(line: 9, column: 17, scope: !63)
!79 = !DILocation(line: 8, column: 31, scope: !63)
!80 = !DILocation(line: 8, column: 7, scope: !63)
!81 = distinct !{!81, !66, !82, !83}
!82 = !DILocation(line: 9, column: 44, scope: !59)
!83 = !{!"llvm.loop.mustprogress"}
!84 = !DILocation(line: 10, column: 5, scope: !53)
!85 = !DILocation(line: 6, column: 30, scope: !48)
!86 = !DILocation(line: 6, column: 5, scope: !48)
!87 = distinct !{!87, !51, !88, !83}
!88 = !DILocation(line: 10, column: 5, scope: !44)
!89 = !DILocation(line: 5, column: 27, scope: !39)
!90 = !DILocation(line: 5, column: 3, scope: !39)
!91 = distinct !{!91, !42, !92, !83}
!92 = !DILocation(line: 10, column: 5, scope: !35)
!93 = !DILocation(line: 11, column: 1, scope: !8)
