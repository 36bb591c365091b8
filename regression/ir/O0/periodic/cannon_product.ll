; ModuleID = 'cannon_product.c'
source_filename = "cannon_product.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @cannon_product(i32 noundef %n, ptr noalias noundef %A, ptr noalias noundef %B, ptr noalias noundef %C) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !21, !DIExpression(), !22)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !23, !DIExpression(), !24)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %n.addr, align 4, !dbg !27
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !28
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !29
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %n.addr, align 4, !dbg !30
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %n.addr, align 4, !dbg !31
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %n.addr, align 4, !dbg !32
  %11 = zext i32 %10 to i64
    #dbg_declare(ptr %t, !33, !DIExpression(), !35)
  store i32 0, ptr %t, align 4, !dbg !35
  br label %for.cond, !dbg !36

for.cond:                                         ; preds = %for.inc21, %entry
  %12 = load i32, ptr %t, align 4, !dbg !37
  %13 = load i32, ptr %n.addr, align 4, !dbg !39
  %cmp = icmp slt i32 %12, %13, !dbg !40
  br i1 %cmp, label %for.body, label %for.end23, !dbg !41

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !42, !DIExpression(), !44)
  store i32 0, ptr %i, align 4, !dbg !44
  br label %for.cond1, !dbg !45

for.cond1:                                        ; preds = %for.inc18, %for.body
  %14 = load i32, ptr %i, align 4, !dbg !46
  %15 = load i32, ptr %n.addr, align 4, !dbg !48
  %cmp2 = icmp slt i32 %14, %15, !dbg !49
  br i1 %cmp2, label %for.body3, label %for.end20, !dbg !50

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !51, !DIExpression(), !53)
  store i32 0, ptr %j, align 4, !dbg !53
  br label %for.cond4, !dbg !54

for.cond4:                                        ; preds = %for.inc, %for.body3
  %16 = load i32, ptr %j, align 4, !dbg !55
  %17 = load i32, ptr %n.addr, align 4, !dbg !57
  %cmp5 = icmp slt i32 %16, %17, !dbg !58
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !59

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %k, !60, !DIExpression(), !62)
  %18 = load i32, ptr %i, align 4, !dbg !63
  %19 = load i32, ptr %j, align 4, !dbg !64
  %add = add nsw i32 %18, %19, !dbg !65
  %20 = load i32, ptr %t, align 4, !dbg !66
  %add7 = add nsw i32 %add, %20, !dbg !67
  %21 = load i32, ptr %n.addr, align 4, !dbg !68
  %rem = srem i32 %add7, %21, !dbg !69
  store i32 %rem, ptr %k, align 4, !dbg !62
  %22 = load ptr, ptr %A.addr, align 8, !dbg !70
  %23 = load i32, ptr %i, align 4, !dbg !71
  %idxprom = sext i32 %23 to i64, !dbg !70
  %24 = mul nsw i64 %idxprom, %3, !dbg !70
  %arrayidx = getelementptr inbounds double, ptr %22, i64 %24, !dbg !70
  %25 = load i32, ptr %k, align 4, !dbg !72
  %idxprom8 = sext i32 %25 to i64, !dbg !70
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom8, !dbg !70
  %26 = load double, ptr %arrayidx9, align 8, !dbg !70
  %27 = load ptr, ptr %B.addr, align 8, !dbg !73
  %28 = load i32, ptr %k, align 4, !dbg !74
  %idxprom10 = sext i32 %28 to i64, !dbg !73
  %29 = mul nsw i64 %idxprom10, %7, !dbg !73
  %arrayidx11 = getelementptr inbounds double, ptr %27, i64 %29, !dbg !73
  %30 = load i32, ptr %j, align 4, !dbg !75
  %idxprom12 = sext i32 %30 to i64, !dbg !73
  %arrayidx13 = getelementptr inbounds double, ptr %arrayidx11, i64 %idxprom12, !dbg !73
  %31 = load double, ptr %arrayidx13, align 8, !dbg !73
  %32 = load ptr, ptr %C.addr, align 8, !dbg !76
  %33 = load i32, ptr %i, align 4, !dbg !77
  %idxprom14 = sext i32 %33 to i64, !dbg !76
  %34 = mul nsw i64 %idxprom14, %11, !dbg !76
  %arrayidx15 = getelementptr inbounds double, ptr %32, i64 %34, !dbg !76
  %35 = load i32, ptr %j, align 4, !dbg !78
  %idxprom16 = sext i32 %35 to i64, !dbg !76
  %arrayidx17 = getelementptr inbounds double, ptr %arrayidx15, i64 %idxprom16, !dbg !76
  %36 = load double, ptr %arrayidx17, align 8, !dbg !79
  %37 = call double @llvm.fmuladd.f64(double %26, double %31, double %36), !dbg !79
  store double %37, ptr %arrayidx17, align 8, !dbg !79
  br label %for.inc, !dbg !80

for.inc:                                          ; preds = %for.body6
  %38 = load i32, ptr %j, align 4, !dbg !81
  %inc = add nsw i32 %38, 1, !dbg !81
  store i32 %inc, ptr %j, align 4, !dbg !81
  br label %for.cond4, !dbg !82, !llvm.loop !83

for.end:                                          ; preds = %for.cond4
  br label %for.inc18, !dbg !84

for.inc18:                                        ; preds = %for.end
  %39 = load i32, ptr %i, align 4, !dbg !86
  %inc19 = add nsw i32 %39, 1, !dbg !86
  store i32 %inc19, ptr %i, align 4, !dbg !86
  br label %for.cond1, !dbg !87, !llvm.loop !88

for.end20:                                        ; preds = %for.cond1
  br label %for.inc21, !dbg !89

for.inc21:                                        ; preds = %for.end20
  %40 = load i32, ptr %t, align 4, !dbg !90
  %inc22 = add nsw i32 %40, 1, !dbg !90
  store i32 %inc22, ptr %t, align 4, !dbg !90
  br label %for.cond, !dbg !91, !llvm.loop !92

for.end23:                                        ; preds = %for.cond
  ret void, !dbg !94
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "cannon_product.c", directory: ".", checksumkind: CSK_MD5, checksum: "6cfad03d936470c891ff098072c97d78")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "cannon_product", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 25, scope: !8)
!21 = !DILocalVariable(name: "A", arg: 2, scope: !8, file: !1, line: 4, type: !12)
!22 = !DILocation(line: 4, column: 35, scope: !8)
!23 = !DILocalVariable(name: "B", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 60, scope: !8)
!25 = !DILocalVariable(name: "C", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 85, scope: !8)
!27 = !DILocation(line: 4, column: 46, scope: !8)
!28 = !DILocation(line: 4, column: 49, scope: !8)
!29 = !DILocation(line: 4, column: 71, scope: !8)
!30 = !DILocation(line: 4, column: 74, scope: !8)
!31 = !DILocation(line: 4, column: 96, scope: !8)
!32 = !DILocation(line: 4, column: 99, scope: !8)
!33 = !DILocalVariable(name: "t", scope: !34, file: !1, line: 5, type: !11)
!34 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 12, scope: !34)
!36 = !DILocation(line: 5, column: 8, scope: !34)
!37 = !DILocation(line: 5, column: 19, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 3)
!39 = !DILocation(line: 5, column: 23, scope: !38)
!40 = !DILocation(line: 5, column: 21, scope: !38)
!41 = !DILocation(line: 5, column: 3, scope: !34)
!42 = !DILocalVariable(name: "i", scope: !43, file: !1, line: 6, type: !11)
!43 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 5)
!44 = !DILocation(line: 6, column: 14, scope: !43)
!45 = !DILocation(line: 6, column: 10, scope: !43)
!46 = !DILocation(line: 6, column: 21, scope: !47)
!47 = distinct !DILexicalBlock(scope: !43, file: !1, line: 6, column: 5)
!48 = !DILocation(line: 6, column: 25, scope: !47)
!49 = !DILocation(line: 6, column: 23, scope: !47)
!50 = !DILocation(line: 6, column: 5, scope: !43)
!51 = !DILocalVariable(name: "j", scope: !52, file: !1, line: 7, type: !11)
!52 = distinct !DILexicalBlock(scope: !47, file: !1, line: 7, column: 7)
!53 = !DILocation(line: 7, column: 16, scope: !52)
!54 = !DILocation(line: 7, column: 12, scope: !52)
!55 = !DILocation(line: 7, column: 23, scope: !56)
!56 = distinct !DILexicalBlock(scope: !52, file: !1, line: 7, column: 7)
!57 = !DILocation(line: 7, column: 27, scope: !56)
!58 = !DILocation(line: 7, column: 25, scope: !56)
!59 = !DILocation(line: 7, column: 7, scope: !52)
!60 = !DILocalVariable(name: "k", scope: !61, file: !1, line: 8, type: !11)
!61 = distinct !DILexicalBlock(scope: !56, file: !1, line: 7, column: 35)
!62 = !DILocation(line: 8, column: 13, scope: !61)
!63 = !DILocation(line: 8, column: 18, scope: !61)
!64 = !DILocation(line: 8, column: 22, scope: !61)
!65 = !DILocation(line: 8, column: 20, scope: !61)
!66 = !DILocation(line: 8, column: 26, scope: !61)
!67 = !DILocation(line: 8, column: 24, scope: !61)
!68 = !DILocation(line: 8, column: 31, scope: !61)
!69 = !DILocation(line: 8, column: 29, scope: !61)
!70 = !DILocation(line: 9, column: 20, scope: !61)
!71 = !DILocation(line: 9, column: 22, scope: !61)
!72 = !DILocation(line: 9, column: 25, scope: !61)
!73 = !DILocation(line: 9, column: 30, scope: !61)
!74 = !DILocation(line: 9, column: 32, scope: !61)
!75 = !DILocation(line: 9, column: 35, scope: !61)
!76 = !DILocation(line: 9, column: 9, scope: !61)
!77 = !DILocation(line: 9, column: 11, scope: !61)
!78 = !DILocation(line: 9, column: 14, scope: !61)
!79 = !DILocation(line: 9, column: 17, scope: !61)
!80 = !DILocation(line: 10, column: 7, scope: !61)
!81 = !DILocation(line: 7, column: 31, scope: !56)
!82 = !DILocation(line: 7, column: 7, scope: !56)
!83 = distinct !{!83, !59, !84, !85}
!84 = !DILocation(line: 10, column: 7, scope: !52)
!85 = !{!"llvm.loop.mustprogress"}
!86 = !DILocation(line: 6, column: 29, scope: !47)
!87 = !DILocation(line: 6, column: 5, scope: !47)
!88 = distinct !{!88, !50, !89, !85}
!89 = !DILocation(line: 10, column: 7, scope: !43)
!90 = !DILocation(line: 5, column: 27, scope: !38)
!91 = !DILocation(line: 5, column: 3, scope: !38)
!92 = distinct !{!92, !41, !93, !85}
!93 = !DILocation(line: 10, column: 7, scope: !34)
!94 = !DILocation(line: 11, column: 1, scope: !8)
