; ModuleID = 'filter_bank.c'
source_filename = "filter_bank.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @filter_bank(i32 noundef %filters, i32 noundef %n, i32 noundef %taps, ptr noundef %signal, ptr noundef %H, ptr noundef %Y) #0 !dbg !8 {
entry:
  %filters.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %taps.addr = alloca i32, align 4
  %signal.addr = alloca ptr, align 8
  %H.addr = alloca ptr, align 8
  %Y.addr = alloca ptr, align 8
  %f = alloca i32, align 4
  %i = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %filters, ptr %filters.addr, align 4
    #dbg_declare(ptr %filters.addr, !20, !DIExpression(), !21)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store i32 %taps, ptr %taps.addr, align 4
    #dbg_declare(ptr %taps.addr, !24, !DIExpression(), !25)
  store ptr %signal, ptr %signal.addr, align 8
    #dbg_declare(ptr %signal.addr, !26, !DIExpression(), !27)
  store ptr %H, ptr %H.addr, align 8
    #dbg_declare(ptr %H.addr, !28, !DIExpression(), !29)
  store ptr %Y, ptr %Y.addr, align 8
    #dbg_declare(ptr %Y.addr, !30, !DIExpression(), !31)
  %0 = load i32, ptr %filters.addr, align 4, !dbg !32
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %taps.addr, align 4, !dbg !33
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %filters.addr, align 4, !dbg !34
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %n.addr, align 4, !dbg !35
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %f, !36, !DIExpression(), !38)
  store i32 0, ptr %f, align 4, !dbg !38
  br label %for.cond, !dbg !39

for.cond:                                         ; preds = %for.inc22, %entry
  %8 = load i32, ptr %f, align 4, !dbg !40
  %9 = load i32, ptr %filters.addr, align 4, !dbg !42
  %cmp = icmp slt i32 %8, %9, !dbg !43
  br i1 %cmp, label %for.body, label %for.end24, !dbg !44

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !45, !DIExpression(), !47)
  store i32 0, ptr %i, align 4, !dbg !47
  br label %for.cond1, !dbg !48

for.cond1:                                        ; preds = %for.inc19, %for.body
  %10 = load i32, ptr %i, align 4, !dbg !49
  %11 = load i32, ptr %n.addr, align 4, !dbg !51
  %cmp2 = icmp slt i32 %10, %11, !dbg !52
  br i1 %cmp2, label %for.body3, label %for.end21, !dbg !53

for.body3:                                        ; preds = %for.cond1
  %12 = load ptr, ptr %Y.addr, align 8, !dbg !54
  %13 = load i32, ptr %f, align 4, !dbg !56
  %idxprom = sext i32 %13 to i64, !dbg !54
  %14 = mul nsw i64 %idxprom, %7, !dbg !54
  %arrayidx = getelementptr inbounds float, ptr %12, i64 %14, !dbg !54
  %15 = load i32, ptr %i, align 4, !dbg !57
  %idxprom4 = sext i32 %15 to i64, !dbg !54
  %arrayidx5 = getelementptr inbounds float, ptr %arrayidx, i64 %idxprom4, !dbg !54
  store float 0.000000e+00, ptr %arrayidx5, align 4, !dbg !58
    #dbg_declare(ptr %k, !59, !DIExpression(), !61)
  store i32 0, ptr %k, align 4, !dbg !61
  br label %for.cond6, !dbg !62

for.cond6:                                        ; preds = %for.inc, %for.body3
  %16 = load i32, ptr %k, align 4, !dbg !63
  %17 = load i32, ptr %taps.addr, align 4, !dbg !65
  %cmp7 = icmp slt i32 %16, %17, !dbg !66
  br i1 %cmp7, label %for.body8, label %for.end, !dbg !67

for.body8:                                        ; preds = %for.cond6
  %18 = load ptr, ptr %H.addr, align 8, !dbg !68
  %19 = load i32, ptr %f, align 4, !dbg !69
  %idxprom9 = sext i32 %19 to i64, !dbg !68
  %20 = mul nsw i64 %idxprom9, %3, !dbg !68
  %arrayidx10 = getelementptr inbounds float, ptr %18, i64 %20, !dbg !68
  %21 = load i32, ptr %k, align 4, !dbg !70
  %idxprom11 = sext i32 %21 to i64, !dbg !68
  %arrayidx12 = getelementptr inbounds float, ptr %arrayidx10, i64 %idxprom11, !dbg !68
  %22 = load float, ptr %arrayidx12, align 4, !dbg !68
  %23 = load ptr, ptr %signal.addr, align 8, !dbg !71
  %24 = load i32, ptr %i, align 4, !dbg !72
  %25 = load i32, ptr %k, align 4, !dbg !73
  %add = add nsw i32 %24, %25, !dbg !74
  %idxprom13 = sext i32 %add to i64, !dbg !71
  %arrayidx14 = getelementptr inbounds float, ptr %23, i64 %idxprom13, !dbg !71
  %26 = load float, ptr %arrayidx14, align 4, !dbg !71
  %27 = load ptr, ptr %Y.addr, align 8, !dbg !75
  %28 = load i32, ptr %f, align 4, !dbg !76
  %idxprom15 = sext i32 %28 to i64, !dbg !75
  %29 = mul nsw i64 %idxprom15, %7, !dbg !75
  %arrayidx16 = getelementptr inbounds float, ptr %27, i64 %29, !dbg !75
  %30 = load i32, ptr %i, align 4, !dbg !77
  %idxprom17 = sext i32 %30 to i64, !dbg !75
  %arrayidx18 = getelementptr inbounds float, ptr %arrayidx16, i64 %idxprom17, !dbg !75
  %31 = load float, ptr %arrayidx18, align 4, !dbg !78
  %32 = call float @llvm.fmuladd.f32(float %22, float %26, float %31), !dbg !78
  store float %32, ptr %arrayidx18, align 4, !dbg !78
  br label %for.inc, !dbg !75

for.inc:                                          ; preds = %for.body8
  %33 = load i32, ptr %k, align 4, !dbg !79
  %inc = add nsw i32 %33, 1, !dbg !79
  store i32 %inc, ptr %k, align 4, !dbg !79
  br label %for.cond6, !dbg !80, !llvm.loop !81

for.end:                                          ; preds = %for.cond6
  br label %for.inc19, !dbg !84

for.inc19:                                        ; preds = %for.end
  %34 = load i32, ptr %i, align 4, !dbg !85
  %inc20 = add nsw i32 %34, 1, !dbg !85
  store i32 %inc20, ptr %i, align 4, !dbg !85
  br label %for.cond1, !dbg !86, !llvm.loop !87

for.end21:                                        ; preds = %for.cond1
  br label %for.inc22, !dbg !88

for.inc22:                                        ; preds = %for.end21
  %35 = load i32, ptr %f, align 4, !dbg !89
  %inc23 = add nsw i32 %35, 1, !dbg !89
  store i32 %inc23, ptr %f, align 4, !dbg !89
  br label %for.cond, !dbg !90, !llvm.loop !91

for.end24:                                        ; preds = %for.cond
  ret void, !dbg !93
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "filter_bank.c", directory: ".", checksumkind: CSK_MD5, checksum: "c1e5277a83b7bf785345cfc70e14c3a1")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "filter_bank", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !15, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!14 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !14, elements: !17)
!17 = !{!18}
!18 = !DISubrange(count: -1)
!19 = !{}
!20 = !DILocalVariable(name: "filters", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!21 = !DILocation(line: 4, column: 22, scope: !8)
!22 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!23 = !DILocation(line: 4, column: 35, scope: !8)
!24 = !DILocalVariable(name: "taps", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!25 = !DILocation(line: 4, column: 42, scope: !8)
!26 = !DILocalVariable(name: "signal", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!27 = !DILocation(line: 4, column: 61, scope: !8)
!28 = !DILocalVariable(name: "H", arg: 5, scope: !8, file: !1, line: 4, type: !15)
!29 = !DILocation(line: 4, column: 75, scope: !8)
!30 = !DILocalVariable(name: "Y", arg: 6, scope: !8, file: !1, line: 4, type: !15)
!31 = !DILocation(line: 4, column: 99, scope: !8)
!32 = !DILocation(line: 4, column: 77, scope: !8)
!33 = !DILocation(line: 4, column: 86, scope: !8)
!34 = !DILocation(line: 4, column: 101, scope: !8)
!35 = !DILocation(line: 4, column: 110, scope: !8)
!36 = !DILocalVariable(name: "f", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!38 = !DILocation(line: 5, column: 12, scope: !37)
!39 = !DILocation(line: 5, column: 8, scope: !37)
!40 = !DILocation(line: 5, column: 19, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 3)
!42 = !DILocation(line: 5, column: 23, scope: !41)
!43 = !DILocation(line: 5, column: 21, scope: !41)
!44 = !DILocation(line: 5, column: 3, scope: !37)
!45 = !DILocalVariable(name: "i", scope: !46, file: !1, line: 6, type: !11)
!46 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 5)
!47 = !DILocation(line: 6, column: 14, scope: !46)
!48 = !DILocation(line: 6, column: 10, scope: !46)
!49 = !DILocation(line: 6, column: 21, scope: !50)
!50 = distinct !DILexicalBlock(scope: !46, file: !1, line: 6, column: 5)
!51 = !DILocation(line: 6, column: 25, scope: !50)
!52 = !DILocation(line: 6, column: 23, scope: !50)
!53 = !DILocation(line: 6, column: 5, scope: !46)
!54 = !DILocation(line: 7, column: 7, scope: !55)
!55 = distinct !DILexicalBlock(scope: !50, file: !1, line: 6, column: 33)
!56 = !DILocation(line: 7, column: 9, scope: !55)
!57 = !DILocation(line: 7, column: 12, scope: !55)
!58 = !DILocation(line: 7, column: 15, scope: !55)
!59 = !DILocalVariable(name: "k", scope: !60, file: !1, line: 8, type: !11)
!60 = distinct !DILexicalBlock(scope: !55, file: !1, line: 8, column: 7)
!61 = !DILocation(line: 8, column: 16, scope: !60)
!62 = !DILocation(line: 8, column: 12, scope: !60)
!63 = !DILocation(line: 8, column: 23, scope: !64)
!64 = distinct !DILexicalBlock(scope: !60, file: !1, line: 8, column: 7)
!65 = !DILocation(line: 8, column: 27, scope: !64)
!66 = !DILocation(line: 8, column: 25, scope: !64)
!67 = !DILocation(line: 8, column: 7, scope: !60)
!68 = !DILocation(line: 9, column: 20, scope: !64)
!69 = !DILocation(line: 9, column: 22, scope: !64)
!70 = !DILocation(line: 9, column: 25, scope: !64)
!71 = !DILocation(line: 9, column: 30, scope: !64)
!72 = !DILocation(line: 9, column: 37, scope: !64)
!73 = !DILocation(line: 9, column: 41, scope: !64)
!74 = !DILocation(line: 9, column: 39, scope: !64)
!75 = !DILocation(line: 9, column: 9, scope: !64)
!76 = !DILocation(line: 9, column: 11, scope: !64)
!77 = !DILocation(line: 9, column: 14, scope: !64)
!78 = !DILocation(line: 9, column: 17, scope: !64)
!79 = !DILocation(line: 8, column: 34, scope: !64)
!80 = !DILocation(line: 8, column: 7, scope: !64)
!81 = distinct !{!81, !67, !82, !83}
!82 = !DILocation(line: 9, column: 42, scope: !60)
!83 = !{!"llvm.loop.mustprogress"}
!84 = !DILocation(line: 10, column: 5, scope: !55)
!85 = !DILocation(line: 6, column: 29, scope: !50)
!86 = !DILocation(line: 6, column: 5, scope: !50)
!87 = distinct !{!87, !53, !88, !83}
!88 = !DILocation(line: 10, column: 5, scope: !46)
!89 = !DILocation(line: 5, column: 33, scope: !41)
!90 = !DILocation(line: 5, column: 3, scope: !41)
!91 = distinct !{!91, !44, !92, !83}
!92 = !DILocation(line: 10, column: 5, scope: !37)
!93 = !DILocation(line: 11, column: 1, scope: !8)
