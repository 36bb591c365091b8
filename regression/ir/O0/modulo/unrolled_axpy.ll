; ModuleID = 'unrolled_axpy.c'
source_filename = "unrolled_axpy.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @unrolled_axpy(i32 noundef %n, double noundef %alpha, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %alpha.addr = alloca double, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i21 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store double %alpha, ptr %alpha.addr, align 8
    #dbg_declare(ptr %alpha.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %2 = load i32, ptr %n.addr, align 4, !dbg !34
  %rem = srem i32 %2, 4, !dbg !35
  %sub = sub nsw i32 %1, %rem, !dbg !36
  %cmp = icmp slt i32 %0, %sub, !dbg !37
  br i1 %cmp, label %for.body, label %for.end, !dbg !38

for.body:                                         ; preds = %for.cond
  %3 = load double, ptr %alpha.addr, align 8, !dbg !39
  %4 = load ptr, ptr %x.addr, align 8, !dbg !41
  %5 = load i32, ptr %i, align 4, !dbg !42
  %idxprom = sext i32 %5 to i64, !dbg !41
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !41
  %6 = load double, ptr %arrayidx, align 8, !dbg !41
  %7 = load ptr, ptr %y.addr, align 8, !dbg !43
  %8 = load i32, ptr %i, align 4, !dbg !44
  %idxprom1 = sext i32 %8 to i64, !dbg !43
  %arrayidx2 = getelementptr inbounds double, ptr %7, i64 %idxprom1, !dbg !43
  %9 = load double, ptr %arrayidx2, align 8, !dbg !45
  %10 = call double @llvm.fmuladd.f64(double %3, double %6, double %9), !dbg !45
  store double %10, ptr %arrayidx2, align 8, !dbg !45
  %11 = load double, ptr %alpha.addr, align 8, !dbg !46
  %12 = load ptr, ptr %x.addr, align 8, !dbg !47
  %13 = load i32, ptr %i, align 4, !dbg !48
  %add = add nsw i32 %13, 1, !dbg !49
  %idxprom3 = sext i32 %add to i64, !dbg !47
  %arrayidx4 = getelementptr inbounds double, ptr %12, i64 %idxprom3, !dbg !47
  %14 = load double, ptr %arrayidx4, align 8, !dbg !47
  %15 = load ptr, ptr %y.addr, align 8, !dbg !50
  %16 = load i32, ptr %i, align 4, !dbg !51
  %add5 = add nsw i32 %16, 1, !dbg !52
  %idxprom6 = sext i32 %add5 to i64, !dbg !50
  %arrayidx7 = getelementptr inbounds double, ptr %15, i64 %idxprom6, !dbg !50
  %17 = load double, ptr %arrayidx7, align 8, !dbg !53
  %18 = call double @llvm.fmuladd.f64(double %11, double %14, double %17), !dbg !53
  store double %18, ptr %arrayidx7, align 8, !dbg !53
  %19 = load double, ptr %alpha.addr, align 8, !dbg !54
  %20 = load ptr, ptr %x.addr, align 8, !dbg !55
  %21 = load i32, ptr %i, align 4, !dbg !56
  %add8 = add nsw i32 %21, 2, !dbg !57
  %idxprom9 = sext i32 %add8 to i64, !dbg !55
  %arrayidx10 = getelementptr inbounds double, ptr %20, i64 %idxprom9, !dbg !55
  %22 = load double, ptr %arrayidx10, align 8, !dbg !55
  %23 = load ptr, ptr %y.addr, align 8, !dbg !58
  %24 = load i32, ptr %i, align 4, !dbg !59
  %add11 = add nsw i32 %24, 2, !dbg !60
  %idxprom12 = sext i32 %add11 to i64, !dbg !58
  %arrayidx13 = getelementptr inbounds double, ptr %23, i64 %idxprom12, !dbg !58
  %25 = load double, ptr %arrayidx13, align 8, !dbg !61
  %26 = call double @llvm.fmuladd.f64(double %19, double %22, double %25), !dbg !61
  store double %26, ptr %arrayidx13, align 8, !dbg !61
  %27 = load double, ptr %alpha.addr, align 8, !dbg !62
  %28 = load ptr, ptr %x.addr, align 8, !dbg !63
  %29 = load i32, ptr %i, align 4, !dbg !64
  %add14 = add nsw i32 %29, 3, !dbg !65
  %idxprom15 = sext i32 %add14 to i64, !dbg !63
  %arrayidx16 = getelementptr inbounds double, ptr %28, i64 %idxprom15, !dbg !63
  %30 = load double, ptr %arrayidx16, align 8, !dbg !63
  %31 = load ptr, ptr %y.addr, align 8, !dbg !66
  %32 = load i32, ptr %i, align 4, !dbg !67
  %add17 = add nsw i32 %32, 3, !dbg !68
  %idxprom18 = sext i32 %add17 to i64, !dbg !66
  %arrayidx19 = getelementptr inbounds double, ptr %31, i64 %idxprom18, !dbg !66
  %33 = load double, ptr %arrayidx19, align 8, !dbg !69
  %34 = call double @llvm.fmuladd.f64(double %27, double %30, double %33), !dbg !69
  store double %34, ptr %arrayidx19, align 8, !dbg !69
  br label %for.inc, !dbg !70

for.inc:                                          ; preds = %for.body
  %35 = load i32, ptr %i, align 4, !dbg !71
  %add20 = add nsw i32 %35, 4, !dbg !71
  store i32 %add20, ptr %i, align 4, !dbg !71
  br label %for.cond, !dbg !72, !llvm.loop !73

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i21, !76, !DIExpression(), !78)
  %36 = load i32, ptr %n.addr, align 4, !dbg !79
  %37 = load i32, ptr %n.addr, align 4, !dbg !80
  %rem22 = srem i32 %37, 4, !dbg !81
  %sub23 = sub nsw i32 %36, %rem22, !dbg !82
  store i32 %sub23, ptr %i21, align 4, !dbg !78
  br label %for.cond24, !dbg !83

for.cond24:                                       ; preds = %for.inc31, %for.end
  %38 = load i32, ptr %i21, align 4, !dbg !84
  %39 = load i32, ptr %n.addr, align 4, !dbg !86
  %cmp25 = icmp slt i32 %38, %39, !dbg !87
  br i1 %cmp25, label %for.body26, label %for.end32, !dbg !88

for.body26:                                       ; preds = %for.cond24
  %40 = load double, ptr %alpha.addr, align 8, !dbg !89
  %41 = load ptr, ptr %x.addr, align 8, !dbg !90
  %42 = load i32, ptr %i21, align 4, !dbg !91
  %idxprom27 = sext i32 %42 to i64, !dbg !90
  %arrayidx28 = getelementptr inbounds double, ptr %41, i64 %idxprom27, !dbg !90
  %43 = load double, ptr %arrayidx28, align 8, !dbg !90
  %44 = load ptr, ptr %y.addr, align 8, !dbg !92
  %45 = load i32, ptr %i21, align 4, !dbg !93
  %idxprom29 = sext i32 %45 to i64, !dbg !92
  %arrayidx30 = getelementptr inbounds double, ptr %44, i64 %idxprom29, !dbg !92
  %46 = load double, ptr %arrayidx30, align 8, !dbg !94
  %47 = call double @llvm.fmuladd.f64(double %40, double %43, double %46), !dbg !94
  store double %47, ptr %arrayidx30, align 8, !dbg !94
  br label %for.inc31, !dbg !92

for.inc31:                                        ; preds = %for.body26
  %48 = load i32, ptr %i21, align 4, !dbg !95
  %inc = add nsw i32 %48, 1, !dbg !95
  store i32 %inc, ptr %i21, align 4, !dbg !95
  br label %for.cond24, !dbg !96, !llvm.loop !97

for.end32:                                        ; preds = %for.cond24
  ret void, !dbg !99
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unrolled_axpy.c", directory: ".", checksumkind: CSK_MD5, checksum: "501535a4225a3bb000ecbca000137a1d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "unrolled_axpy", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !13, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "alpha", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 34, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !13)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 84, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 27, scope: !32)
!35 = !DILocation(line: 4, column: 29, scope: !32)
!36 = !DILocation(line: 4, column: 25, scope: !32)
!37 = !DILocation(line: 4, column: 21, scope: !32)
!38 = !DILocation(line: 4, column: 3, scope: !28)
!39 = !DILocation(line: 5, column: 13, scope: !40)
!40 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 42)
!41 = !DILocation(line: 5, column: 21, scope: !40)
!42 = !DILocation(line: 5, column: 23, scope: !40)
!43 = !DILocation(line: 5, column: 5, scope: !40)
!44 = !DILocation(line: 5, column: 7, scope: !40)
!45 = !DILocation(line: 5, column: 10, scope: !40)
!46 = !DILocation(line: 6, column: 17, scope: !40)
!47 = !DILocation(line: 6, column: 25, scope: !40)
!48 = !DILocation(line: 6, column: 27, scope: !40)
!49 = !DILocation(line: 6, column: 29, scope: !40)
!50 = !DILocation(line: 6, column: 5, scope: !40)
!51 = !DILocation(line: 6, column: 7, scope: !40)
!52 = !DILocation(line: 6, column: 9, scope: !40)
!53 = !DILocation(line: 6, column: 14, scope: !40)
!54 = !DILocation(line: 7, column: 17, scope: !40)
!55 = !DILocation(line: 7, column: 25, scope: !40)
!56 = !DILocation(line: 7, column: 27, scope: !40)
!57 = !DILocation(line: 7, column: 29, scope: !40)
!58 = !DILocation(line: 7, column: 5, scope: !40)
!59 = !DILocation(line: 7, column: 7, scope: !40)
!60 = !DILocation(line: 7, column: 9, scope: !40)
!61 = !DILocation(line: 7, column: 14, scope: !40)
!62 = !DILocation(line: 8, column: 17, scope: !40)
!63 = !DILocation(line: 8, column: 25, scope: !40)
!64 = !DILocation(line: 8, column: 27, scope: !40)
!65 = !DILocation(line: 8, column: 29, scope: !40)
!66 = !DILocation(line: 8, column: 5, scope: !40)
!67 = !DILocation(line: 8, column: 7, scope: !40)
!68 = !DILocation(line: 8, column: 9, scope: !40)
!69 = !DILocation(line: 8, column: 14, scope: !40)
!70 = !DILocation(line: 9, column: 3, scope: !40)
!71 = !DILocation(line: 4, column: 36, scope: !32)
!72 = !DILocation(line: 4, column: 3, scope: !32)
!73 = distinct !{!73, !38, !74, !75}
!74 = !DILocation(line: 9, column: 3, scope: !28)
!75 = !{!"llvm.loop.mustprogress"}
!76 = !DILocalVariable(name: "i", scope: !77, file: !1, line: 10, type: !11)
!77 = distinct !DILexicalBlock(scope: !8, file: !1, line: 10, column: 3)
!78 = !DILocation(line: 10, column: 12, scope: !77)
!79 = !DILocation(line: 10, column: 16, scope: !77)
!80 = !DILocation(line: 10, column: 20, scope: !77)
!81 = !DILocation(line: 10, column: 22, scope: !77)
!82 = !DILocation(line: 10, column: 18, scope: !77)
!83 = !DILocation(line: 10, column: 8, scope: !77)
!84 = !DILocation(line: 10, column: 27, scope: !85)
!85 = distinct !DILexicalBlock(scope: !77, file: !1, line: 10, column: 3)
!86 = !DILocation(line: 10, column: 31, scope: !85)
!87 = !DILocation(line: 10, column: 29, scope: !85)
!88 = !DILocation(line: 10, column: 3, scope: !77)
!89 = !DILocation(line: 11, column: 13, scope: !85)
!90 = !DILocation(line: 11, column: 21, scope: !85)
!91 = !DILocation(line: 11, column: 23, scope: !85)
!92 = !DILocation(line: 11, column: 5, scope: !85)
!93 = !DILocation(line: 11, column: 7, scope: !85)
!94 = !DILocation(line: 11, column: 10, scope: !85)
!95 = !DILocation(line: 10, column: 35, scope: !85)
!96 = !DILocation(line: 10, column: 3, scope: !85)
!97 = distinct !{!97, !88, !98, !75}
!98 = !DILocation(line: 11, column: 24, scope: !77)
!99 = !DILocation(line: 12, column: 1, scope: !8)
