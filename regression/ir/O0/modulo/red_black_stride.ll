; ModuleID = 'red_black_stride.c'
source_filename = "red_black_stride.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @red_black_stride(i32 noundef %sweeps, i32 noundef %n, i32 noundef %m, ptr noalias noundef %U) #0 !dbg !8 {
entry:
  %sweeps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %U.addr = alloca ptr, align 8
  %s = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %sweeps, ptr %sweeps.addr, align 4
    #dbg_declare(ptr %sweeps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !23, !DIExpression(), !24)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %n.addr, align 4, !dbg !27
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !28
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %s, !29, !DIExpression(), !31)
  store i32 0, ptr %s, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc37, %entry
  %4 = load i32, ptr %s, align 4, !dbg !33
  %5 = load i32, ptr %sweeps.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %4, %5, !dbg !36
  br i1 %cmp, label %for.body, label %for.end39, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !38, !DIExpression(), !40)
  store i32 1, ptr %i, align 4, !dbg !40
  br label %for.cond1, !dbg !41

for.cond1:                                        ; preds = %for.inc35, %for.body
  %6 = load i32, ptr %i, align 4, !dbg !42
  %7 = load i32, ptr %n.addr, align 4, !dbg !44
  %sub = sub nsw i32 %7, 1, !dbg !45
  %cmp2 = icmp slt i32 %6, %sub, !dbg !46
  br i1 %cmp2, label %for.body3, label %for.end36, !dbg !47

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !48, !DIExpression(), !50)
  %8 = load i32, ptr %i, align 4, !dbg !51
  %9 = load i32, ptr %s, align 4, !dbg !52
  %add = add nsw i32 %8, %9, !dbg !53
  %rem = srem i32 %add, 2, !dbg !54
  %add4 = add nsw i32 1, %rem, !dbg !55
  store i32 %add4, ptr %j, align 4, !dbg !50
  br label %for.cond5, !dbg !56

for.cond5:                                        ; preds = %for.inc, %for.body3
  %10 = load i32, ptr %j, align 4, !dbg !57
  %11 = load i32, ptr %m.addr, align 4, !dbg !59
  %sub6 = sub nsw i32 %11, 1, !dbg !60
  %cmp7 = icmp slt i32 %10, %sub6, !dbg !61
  br i1 %cmp7, label %for.body8, label %for.end, !dbg !62

for.body8:                                        ; preds = %for.cond5
  %12 = load ptr, ptr %U.addr, align 8, !dbg !63
  %13 = load i32, ptr %i, align 4, !dbg !64
  %sub9 = sub nsw i32 %13, 1, !dbg !65
  %idxprom = sext i32 %sub9 to i64, !dbg !63
  %14 = mul nsw i64 %idxprom, %3, !dbg !63
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14, !dbg !63
  %15 = load i32, ptr %j, align 4, !dbg !66
  %idxprom10 = sext i32 %15 to i64, !dbg !63
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom10, !dbg !63
  %16 = load double, ptr %arrayidx11, align 8, !dbg !63
  %17 = load ptr, ptr %U.addr, align 8, !dbg !67
  %18 = load i32, ptr %i, align 4, !dbg !68
  %add12 = add nsw i32 %18, 1, !dbg !69
  %idxprom13 = sext i32 %add12 to i64, !dbg !67
  %19 = mul nsw i64 %idxprom13, %3, !dbg !67
  %arrayidx14 = getelementptr inbounds double, ptr %17, i64 %19, !dbg !67
  %20 = load i32, ptr %j, align 4, !dbg !70
  %idxprom15 = sext i32 %20 to i64, !dbg !67
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !67
  %21 = load double, ptr %arrayidx16, align 8, !dbg !67
  %add17 = fadd double %16, %21, !dbg !71
  %22 = load ptr, ptr %U.addr, align 8, !dbg !72
  %23 = load i32, ptr %i, align 4, !dbg !73
  %idxprom18 = sext i32 %23 to i64, !dbg !72
  %24 = mul nsw i64 %idxprom18, %3, !dbg !72
  %arrayidx19 = getelementptr inbounds double, ptr %22, i64 %24, !dbg !72
  %25 = load i32, ptr %j, align 4, !dbg !74
  %sub20 = sub nsw i32 %25, 1, !dbg !75
  %idxprom21 = sext i32 %sub20 to i64, !dbg !72
  %arrayidx22 = getelementptr inbounds double, ptr %arrayidx19, i64 %idxprom21, !dbg !72
  %26 = load double, ptr %arrayidx22, align 8, !dbg !72
  %add23 = fadd double %add17, %26, !dbg !76
  %27 = load ptr, ptr %U.addr, align 8, !dbg !77
  %28 = load i32, ptr %i, align 4, !dbg !78
  %idxprom24 = sext i32 %28 to i64, !dbg !77
  %29 = mul nsw i64 %idxprom24, %3, !dbg !77
  %arrayidx25 = getelementptr inbounds double, ptr %27, i64 %29, !dbg !77
  %30 = load i32, ptr %j, align 4, !dbg !79
  %add26 = add nsw i32 %30, 1, !dbg !80
  %idxprom27 = sext i32 %add26 to i64, !dbg !77
  %arrayidx28 = getelementptr inbounds double, ptr %arrayidx25, i64 %idxprom27, !dbg !77
  %31 = load double, ptr %arrayidx28, align 8, !dbg !77
  %add29 = fadd double %add23, %31, !dbg !81
  %mul = fmul double 2.500000e-01, %add29, !dbg !82
  %32 = load ptr, ptr %U.addr, align 8, !dbg !83
  %33 = load i32, ptr %i, align 4, !dbg !84
  %idxprom30 = sext i32 %33 to i64, !dbg !83
  %34 = mul nsw i64 %idxprom30, %3, !dbg !83
  %arrayidx31 = getelementptr inbounds double, ptr %32, i64 %34, !dbg !83
  %35 = load i32, ptr %j, align 4, !dbg !85
  %idxprom32 = sext i32 %35 to i64, !dbg !83
  %arrayidx33 = getelementptr inbounds double, ptr %arrayidx31, i64 %idxprom32, !dbg !83
  store double %mul, ptr %arrayidx33, align 8, !dbg !86
  br label %for.inc, !dbg !83

for.inc:                                          ; preds = %for.body8
  %36 = load i32, ptr %j, align 4, !dbg !87
  %add34 = add nsw i32 %36, 2, !dbg !87
  store i32 %add34, ptr %j, align 4, !dbg !87
  br label %for.cond5, !dbg !88, !llvm.loop !89

for.end:                                          ; preds = %for.cond5
  br label %for.inc35, !dbg !90

for.inc35:                                        ; preds = %for.end
  %37 = load i32, ptr %i, align 4, !dbg !92
  %inc = add nsw i32 %37, 1, !dbg !92
  store i32 %inc, ptr %i, align 4, !dbg !92
  br label %for.cond1, !dbg !93, !llvm.loop !94

for.end36:                                        ; preds = %for.cond1
  br label %for.inc37, !dbg !95

for.inc37:                                        ; preds = %for.end36
  %38 = load i32, ptr %s, align 4, !dbg !96
  %inc38 = add nsw i32 %38, 1, !dbg !96
  store i32 %inc38, ptr %s, align 4, !dbg !96
  br label %for.cond, !dbg !97, !llvm.loop !98

for.end39:                                        ; preds = %for.cond
  ret void, !dbg !100
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "red_black_stride.c", directory: ".", checksumkind: CSK_MD5, checksum: "2806abb97d757c8179bb0a2cbcccdcc8")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "red_black_stride", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "sweeps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 27, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 39, scope: !8)
!23 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 46, scope: !8)
!25 = !DILocalVariable(name: "U", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 56, scope: !8)
!27 = !DILocation(line: 4, column: 67, scope: !8)
!28 = !DILocation(line: 4, column: 70, scope: !8)
!29 = !DILocalVariable(name: "s", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 12, scope: !30)
!32 = !DILocation(line: 5, column: 8, scope: !30)
!33 = !DILocation(line: 5, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 23, scope: !34)
!36 = !DILocation(line: 5, column: 21, scope: !34)
!37 = !DILocation(line: 5, column: 3, scope: !30)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 6, type: !11)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 5)
!40 = !DILocation(line: 6, column: 14, scope: !39)
!41 = !DILocation(line: 6, column: 10, scope: !39)
!42 = !DILocation(line: 6, column: 21, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 5)
!44 = !DILocation(line: 6, column: 25, scope: !43)
!45 = !DILocation(line: 6, column: 27, scope: !43)
!46 = !DILocation(line: 6, column: 23, scope: !43)
!47 = !DILocation(line: 6, column: 5, scope: !39)
!48 = !DILocalVariable(name: "j", scope: !49, file: !1, line: 7, type: !11)
!49 = distinct !DILexicalBlock(scope: !43, file: !1, line: 7, column: 7)
!50 = !DILocation(line: 7, column: 16, scope: !49)
!51 = !DILocation(line: 7, column: 25, scope: !49)
!52 = !DILocation(line: 7, column: 29, scope: !49)
!53 = !DILocation(line: 7, column: 27, scope: !49)
!54 = !DILocation(line: 7, column: 32, scope: !49)
!55 = !DILocation(line: 7, column: 22, scope: !49)
!56 = !DILocation(line: 7, column: 12, scope: !49)
!57 = !DILocation(line: 7, column: 37, scope: !58)
!58 = distinct !DILexicalBlock(scope: !49, file: !1, line: 7, column: 7)
!59 = !DILocation(line: 7, column: 41, scope: !58)
!60 = !DILocation(line: 7, column: 43, scope: !58)
!61 = !DILocation(line: 7, column: 39, scope: !58)
!62 = !DILocation(line: 7, column: 7, scope: !49)
!63 = !DILocation(line: 8, column: 27, scope: !58)
!64 = !DILocation(line: 8, column: 29, scope: !58)
!65 = !DILocation(line: 8, column: 31, scope: !58)
!66 = !DILocation(line: 8, column: 36, scope: !58)
!67 = !DILocation(line: 8, column: 41, scope: !58)
!68 = !DILocation(line: 8, column: 43, scope: !58)
!69 = !DILocation(line: 8, column: 45, scope: !58)
!70 = !DILocation(line: 8, column: 50, scope: !58)
!71 = !DILocation(line: 8, column: 39, scope: !58)
!72 = !DILocation(line: 8, column: 55, scope: !58)
!73 = !DILocation(line: 8, column: 57, scope: !58)
!74 = !DILocation(line: 8, column: 60, scope: !58)
!75 = !DILocation(line: 8, column: 62, scope: !58)
!76 = !DILocation(line: 8, column: 53, scope: !58)
!77 = !DILocation(line: 8, column: 69, scope: !58)
!78 = !DILocation(line: 8, column: 71, scope: !58)
!79 = !DILocation(line: 8, column: 74, scope: !58)
!80 = !DILocation(line: 8, column: 76, scope: !58)
!81 = !DILocation(line: 8, column: 67, scope: !58)
!82 = !DILocation(line: 8, column: 24, scope: !58)
!83 = !DILocation(line: 8, column: 9, scope: !58)
!84 = !DILocation(line: 8, column: 11, scope: !58)
!85 = !DILocation(line: 8, column: 14, scope: !58)
!86 = !DILocation(line: 8, column: 17, scope: !58)
!87 = !DILocation(line: 7, column: 50, scope: !58)
!88 = !DILocation(line: 7, column: 7, scope: !58)
!89 = distinct !{!89, !62, !90, !91}
!90 = !DILocation(line: 8, column: 80, scope: !49)
!91 = !{!"llvm.loop.mustprogress"}
!92 = !DILocation(line: 6, column: 33, scope: !43)
!93 = !DILocation(line: 6, column: 5, scope: !43)
!94 = distinct !{!94, !47, !95, !91}
!95 = !DILocation(line: 8, column: 80, scope: !39)
!96 = !DILocation(line: 5, column: 32, scope: !34)
!97 = !DILocation(line: 5, column: 3, scope: !34)
!98 = distinct !{!98, !37, !99, !91}
!99 = !DILocation(line: 8, column: 80, scope: !30)
!100 = !DILocation(line: 9, column: 1, scope: !8)
