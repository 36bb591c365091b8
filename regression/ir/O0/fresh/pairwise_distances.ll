; ModuleID = 'pairwise_distances.c'
source_filename = "pairwise_distances.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @pairwise_distances(i64 noundef %n, i64 noundef %m, i64 noundef %d, ptr noundef %x, ptr noundef %y, ptr noundef %distance) #0 !dbg !8 {
entry:
  %n.addr = alloca i64, align 8
  %m.addr = alloca i64, align 8
  %d.addr = alloca i64, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %distance.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %s = alloca double, align 8
  %k = alloca i64, align 8
  %gap = alloca double, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !17, !DIExpression(), !18)
  store i64 %m, ptr %m.addr, align 8
    #dbg_declare(ptr %m.addr, !19, !DIExpression(), !20)
  store i64 %d, ptr %d.addr, align 8
    #dbg_declare(ptr %d.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
  store ptr %distance, ptr %distance.addr, align 8
    #dbg_declare(ptr %distance.addr, !27, !DIExpression(), !28)
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i64 0, ptr %i, align 8, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc17, %entry
  %0 = load i64, ptr %i, align 8, !dbg !33
  %1 = load i64, ptr %n.addr, align 8, !dbg !35
  %cmp = icmp slt i64 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end19, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !38, !DIExpression(), !40)
  store i64 0, ptr %j, align 8, !dbg !40
  br label %for.cond1, !dbg !41

for.cond1:                                        ; preds = %for.inc14, %for.body
  %2 = load i64, ptr %j, align 8, !dbg !42
  %3 = load i64, ptr %m.addr, align 8, !dbg !44
  %cmp2 = icmp slt i64 %2, %3, !dbg !45
  br i1 %cmp2, label %for.body3, label %for.end16, !dbg !46

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !47, !DIExpression(), !49)
  store double 0.000000e+00, ptr %s, align 8, !dbg !49
    #dbg_declare(ptr %k, !50, !DIExpression(), !52)
  store i64 0, ptr %k, align 8, !dbg !52
  br label %for.cond4, !dbg !53

for.cond4:                                        ; preds = %for.inc, %for.body3
  %4 = load i64, ptr %k, align 8, !dbg !54
  %5 = load i64, ptr %d.addr, align 8, !dbg !56
  %cmp5 = icmp slt i64 %4, %5, !dbg !57
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !58

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %gap, !59, !DIExpression(), !61)
  %6 = load ptr, ptr %x.addr, align 8, !dbg !62
  %7 = load i64, ptr %i, align 8, !dbg !63
  %8 = load i64, ptr %d.addr, align 8, !dbg !64
  %mul = mul nsw i64 %7, %8, !dbg !65
  %9 = load i64, ptr %k, align 8, !dbg !66
  %add = add nsw i64 %mul, %9, !dbg !67
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %add, !dbg !62
  %10 = load double, ptr %arrayidx, align 8, !dbg !62
  %11 = load ptr, ptr %y.addr, align 8, !dbg !68
  %12 = load i64, ptr %j, align 8, !dbg !69
  %13 = load i64, ptr %d.addr, align 8, !dbg !70
  %mul7 = mul nsw i64 %12, %13, !dbg !71
  %14 = load i64, ptr %k, align 8, !dbg !72
  %add8 = add nsw i64 %mul7, %14, !dbg !73
  %arrayidx9 = getelementptr inbounds double, ptr %11, i64 %add8, !dbg !68
  %15 = load double, ptr %arrayidx9, align 8, !dbg !68
  %sub = fsub double %10, %15, !dbg !74
  store double %sub, ptr %gap, align 8, !dbg !61
  %16 = load double, ptr %gap, align 8, !dbg !75
  %17 = load double, ptr %gap, align 8, !dbg !76
  %18 = load double, ptr %s, align 8, !dbg !77
  %19 = call double @llvm.fmuladd.f64(double %16, double %17, double %18), !dbg !77
  store double %19, ptr %s, align 8, !dbg !77
  br label %for.inc, !dbg !78

for.inc:                                          ; preds = %for.body6
  %20 = load i64, ptr %k, align 8, !dbg !79
  %inc = add nsw i64 %20, 1, !dbg !79
  store i64 %inc, ptr %k, align 8, !dbg !79
  br label %for.cond4, !dbg !80, !llvm.loop !81

for.end:                                          ; preds = %for.cond4
  %21 = load double, ptr %s, align 8, !dbg !84
  %22 = call double @llvm.sqrt.f64(double %21), !dbg !85
  %23 = load ptr, ptr %distance.addr, align 8, !dbg !86
  %24 = load i64, ptr %i, align 8, !dbg !87
  %25 = load i64, ptr %m.addr, align 8, !dbg !88
  %mul11 = mul nsw i64 %24, %25, !dbg !89
  %26 = load i64, ptr %j, align 8, !dbg !90
  %add12 = add nsw i64 %mul11, %26, !dbg !91
  %arrayidx13 = getelementptr inbounds double, ptr %23, i64 %add12, !dbg !86
  store double %22, ptr %arrayidx13, align 8, !dbg !92
  br label %for.inc14, !dbg !93

for.inc14:                                        ; preds = %for.end
  %27 = load i64, ptr %j, align 8, !dbg !94
  %inc15 = add nsw i64 %27, 1, !dbg !94
  store i64 %inc15, ptr %j, align 8, !dbg !94
  br label %for.cond1, !dbg !95, !llvm.loop !96

for.end16:                                        ; preds = %for.cond1
  br label %for.inc17, !dbg !97

for.inc17:                                        ; preds = %for.end16
  %28 = load i64, ptr %i, align 8, !dbg !98
  %inc18 = add nsw i64 %28, 1, !dbg !98
  store i64 %inc18, ptr %i, align 8, !dbg !98
  br label %for.cond, !dbg !99, !llvm.loop !100

for.end19:                                        ; preds = %for.cond
  ret void, !dbg !102
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pairwise_distances.c", directory: ".", checksumkind: CSK_MD5, checksum: "997bb206df224629acdd5f2095852bef")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "pairwise_distances", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12, !15}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!16 = !{}
!17 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!18 = !DILocation(line: 5, column: 30, scope: !8)
!19 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 5, type: !11)
!20 = !DILocation(line: 5, column: 38, scope: !8)
!21 = !DILocalVariable(name: "d", arg: 3, scope: !8, file: !1, line: 5, type: !11)
!22 = !DILocation(line: 5, column: 46, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 4, scope: !8, file: !1, line: 5, type: !12)
!24 = !DILocation(line: 5, column: 63, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 5, scope: !8, file: !1, line: 5, type: !12)
!26 = !DILocation(line: 5, column: 80, scope: !8)
!27 = !DILocalVariable(name: "distance", arg: 6, scope: !8, file: !1, line: 5, type: !15)
!28 = !DILocation(line: 5, column: 91, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!31 = !DILocation(line: 6, column: 13, scope: !30)
!32 = !DILocation(line: 6, column: 8, scope: !30)
!33 = !DILocation(line: 6, column: 20, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!35 = !DILocation(line: 6, column: 24, scope: !34)
!36 = !DILocation(line: 6, column: 22, scope: !34)
!37 = !DILocation(line: 6, column: 3, scope: !30)
!38 = !DILocalVariable(name: "j", scope: !39, file: !1, line: 7, type: !11)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 5)
!40 = !DILocation(line: 7, column: 15, scope: !39)
!41 = !DILocation(line: 7, column: 10, scope: !39)
!42 = !DILocation(line: 7, column: 22, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 5)
!44 = !DILocation(line: 7, column: 26, scope: !43)
!45 = !DILocation(line: 7, column: 24, scope: !43)
!46 = !DILocation(line: 7, column: 5, scope: !39)
!47 = !DILocalVariable(name: "s", scope: !48, file: !1, line: 8, type: !14)
!48 = distinct !DILexicalBlock(scope: !43, file: !1, line: 7, column: 34)
!49 = !DILocation(line: 8, column: 14, scope: !48)
!50 = !DILocalVariable(name: "k", scope: !51, file: !1, line: 9, type: !11)
!51 = distinct !DILexicalBlock(scope: !48, file: !1, line: 9, column: 7)
!52 = !DILocation(line: 9, column: 17, scope: !51)
!53 = !DILocation(line: 9, column: 12, scope: !51)
!54 = !DILocation(line: 9, column: 24, scope: !55)
!55 = distinct !DILexicalBlock(scope: !51, file: !1, line: 9, column: 7)
!56 = !DILocation(line: 9, column: 28, scope: !55)
!57 = !DILocation(line: 9, column: 26, scope: !55)
!58 = !DILocation(line: 9, column: 7, scope: !51)
!59 = !DILocalVariable(name: "gap", scope: !60, file: !1, line: 10, type: !14)
!60 = distinct !DILexicalBlock(scope: !55, file: !1, line: 9, column: 36)
!61 = !DILocation(line: 10, column: 16, scope: !60)
!62 = !DILocation(line: 10, column: 22, scope: !60)
!63 = !DILocation(line: 10, column: 24, scope: !60)
!64 = !DILocation(line: 10, column: 28, scope: !60)
!65 = !DILocation(line: 10, column: 26, scope: !60)
!66 = !DILocation(line: 10, column: 32, scope: !60)
!67 = !DILocation(line: 10, column: 30, scope: !60)
!68 = !DILocation(line: 10, column: 37, scope: !60)
!69 = !DILocation(line: 10, column: 39, scope: !60)
!70 = !DILocation(line: 10, column: 43, scope: !60)
!71 = !DILocation(line: 10, column: 41, scope: !60)
!72 = !DILocation(line: 10, column: 47, scope: !60)
!73 = !DILocation(line: 10, column: 45, scope: !60)
!74 = !DILocation(line: 10, column: 35, scope: !60)
!75 = !DILocation(line: 11, column: 14, scope: !60)
!76 = !DILocation(line: 11, column: 20, scope: !60)
!77 = !DILocation(line: 11, column: 11, scope: !60)
!78 = !DILocation(line: 12, column: 7, scope: !60)
!79 = !DILocation(line: 9, column: 32, scope: !55)
!80 = !DILocation(line: 9, column: 7, scope: !55)
!81 = distinct !{!81, !58, !82, !83}
!82 = !DILocation(line: 12, column: 7, scope: !51)
!83 = !{!"llvm.loop.mustprogress"}
!84 = !DILocation(line: 13, column: 34, scope: !48)
!85 = !DILocation(line: 13, column: 29, scope: !48)
!86 = !DILocation(line: 13, column: 7, scope: !48)
!87 = !DILocation(line: 13, column: 16, scope: !48)
!88 = !DILocation(line: 13, column: 20, scope: !48)
!89 = !DILocation(line: 13, column: 18, scope: !48)
!90 = !DILocation(line: 13, column: 24, scope: !48)
!91 = !DILocation(line: 13, column: 22, scope: !48)
!92 = !DILocation(line: 13, column: 27, scope: !48)
!93 = !DILocation(line: 14, column: 5, scope: !48)
!94 = !DILocation(line: 7, column: 30, scope: !43)
!95 = !DILocation(line: 7, column: 5, scope: !43)
!96 = distinct !{!96, !46, !97, !83}
!97 = !DILocation(line: 14, column: 5, scope: !39)
!98 = !DILocation(line: 6, column: 28, scope: !34)
!99 = !DILocation(line: 6, column: 3, scope: !34)
!100 = distinct !{!100, !37, !101, !83}
!101 = !DILocation(line: 14, column: 5, scope: !30)
!102 = !DILocation(line: 15, column: 1, scope: !8)
