; ModuleID = 'extremes_by_if.c'
source_filename = "extremes_by_if.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @extremes_by_if(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %lo = alloca double, align 8
  %hi = alloca double, align 8
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc22, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end24, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %lo, !36, !DIExpression(), !38)
  store double 9.000000e+00, ptr %lo, align 8, !dbg !38
    #dbg_declare(ptr %hi, !39, !DIExpression(), !40)
  store double -9.000000e+00, ptr %hi, align 8, !dbg !40
    #dbg_declare(ptr %j, !41, !DIExpression(), !43)
  store i32 0, ptr %j, align 4, !dbg !43
  br label %for.cond1, !dbg !44

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !45
  %3 = load i32, ptr %m.addr, align 4, !dbg !47
  %cmp2 = icmp slt i32 %2, %3, !dbg !48
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !49

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %b.addr, align 8, !dbg !50
  %5 = load i32, ptr %i, align 4, !dbg !53
  %6 = load i32, ptr %m.addr, align 4, !dbg !54
  %mul = mul nsw i32 %5, %6, !dbg !55
  %7 = load i32, ptr %j, align 4, !dbg !56
  %add = add nsw i32 %mul, %7, !dbg !57
  %idxprom = sext i32 %add to i64, !dbg !50
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !50
  %8 = load double, ptr %arrayidx, align 8, !dbg !50
  %9 = load double, ptr %lo, align 8, !dbg !58
  %cmp4 = fcmp olt double %8, %9, !dbg !59
  br i1 %cmp4, label %if.then, label %if.end, !dbg !59

if.then:                                          ; preds = %for.body3
  %10 = load ptr, ptr %b.addr, align 8, !dbg !60
  %11 = load i32, ptr %i, align 4, !dbg !61
  %12 = load i32, ptr %m.addr, align 4, !dbg !62
  %mul5 = mul nsw i32 %11, %12, !dbg !63
  %13 = load i32, ptr %j, align 4, !dbg !64
  %add6 = add nsw i32 %mul5, %13, !dbg !65
  %idxprom7 = sext i32 %add6 to i64, !dbg !60
  %arrayidx8 = getelementptr inbounds double, ptr %10, i64 %idxprom7, !dbg !60
  %14 = load double, ptr %arrayidx8, align 8, !dbg !60
  store double %14, ptr %lo, align 8, !dbg !66
  br label %if.end, !dbg !67

if.end:                                           ; preds = %if.then, %for.body3
  %15 = load ptr, ptr %b.addr, align 8, !dbg !68
  %16 = load i32, ptr %i, align 4, !dbg !70
  %17 = load i32, ptr %m.addr, align 4, !dbg !71
  %mul9 = mul nsw i32 %16, %17, !dbg !72
  %18 = load i32, ptr %j, align 4, !dbg !73
  %add10 = add nsw i32 %mul9, %18, !dbg !74
  %idxprom11 = sext i32 %add10 to i64, !dbg !68
  %arrayidx12 = getelementptr inbounds double, ptr %15, i64 %idxprom11, !dbg !68
  %19 = load double, ptr %arrayidx12, align 8, !dbg !68
  %20 = load double, ptr %hi, align 8, !dbg !75
  %cmp13 = fcmp ogt double %19, %20, !dbg !76
  br i1 %cmp13, label %if.then14, label %if.end19, !dbg !76

if.then14:                                        ; preds = %if.end
  %21 = load ptr, ptr %b.addr, align 8, !dbg !77
  %22 = load i32, ptr %i, align 4, !dbg !78
  %23 = load i32, ptr %m.addr, align 4, !dbg !79
  %mul15 = mul nsw i32 %22, %23, !dbg !80
  %24 = load i32, ptr %j, align 4, !dbg !81
  %add16 = add nsw i32 %mul15, %24, !dbg !82
  %idxprom17 = sext i32 %add16 to i64, !dbg !77
  %arrayidx18 = getelementptr inbounds double, ptr %21, i64 %idxprom17, !dbg !77
  %25 = load double, ptr %arrayidx18, align 8, !dbg !77
  store double %25, ptr %hi, align 8, !dbg !83
  br label %if.end19, !dbg !84

if.end19:                                         ; preds = %if.then14, %if.end
  br label %for.inc, !dbg !85

for.inc:                                          ; preds = %if.end19
  %26 = load i32, ptr %j, align 4, !dbg !86
  %inc = add nsw i32 %26, 1, !dbg !86
  store i32 %inc, ptr %j, align 4, !dbg !86
  br label %for.cond1, !dbg !87, !llvm.loop !88

for.end:                                          ; preds = %for.cond1
  %27 = load double, ptr %hi, align 8, !dbg !91
  %28 = load double, ptr %lo, align 8, !dbg !92
  %sub = fsub double %27, %28, !dbg !93
  %29 = load ptr, ptr %a.addr, align 8, !dbg !94
  %30 = load i32, ptr %i, align 4, !dbg !95
  %idxprom20 = sext i32 %30 to i64, !dbg !94
  %arrayidx21 = getelementptr inbounds double, ptr %29, i64 %idxprom20, !dbg !94
  store double %sub, ptr %arrayidx21, align 8, !dbg !96
  br label %for.inc22, !dbg !97

for.inc22:                                        ; preds = %for.end
  %31 = load i32, ptr %i, align 4, !dbg !98
  %inc23 = add nsw i32 %31, 1, !dbg !98
  store i32 %inc23, ptr %i, align 4, !dbg !98
  br label %for.cond, !dbg !99, !llvm.loop !100

for.end24:                                        ; preds = %for.cond
  ret void, !dbg !102
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "extremes_by_if.c", directory: ".", checksumkind: CSK_MD5, checksum: "e6296f6e47e7e3426f40cbe8702ef608")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "extremes_by_if", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 25, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 32, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 52, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 78, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocalVariable(name: "lo", scope: !37, file: !1, line: 5, type: !14)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 31)
!38 = !DILocation(line: 5, column: 12, scope: !37)
!39 = !DILocalVariable(name: "hi", scope: !37, file: !1, line: 5, type: !14)
!40 = !DILocation(line: 5, column: 20, scope: !37)
!41 = !DILocalVariable(name: "j", scope: !42, file: !1, line: 6, type: !11)
!42 = distinct !DILexicalBlock(scope: !37, file: !1, line: 6, column: 5)
!43 = !DILocation(line: 6, column: 14, scope: !42)
!44 = !DILocation(line: 6, column: 10, scope: !42)
!45 = !DILocation(line: 6, column: 21, scope: !46)
!46 = distinct !DILexicalBlock(scope: !42, file: !1, line: 6, column: 5)
!47 = !DILocation(line: 6, column: 25, scope: !46)
!48 = !DILocation(line: 6, column: 23, scope: !46)
!49 = !DILocation(line: 6, column: 5, scope: !42)
!50 = !DILocation(line: 7, column: 11, scope: !51)
!51 = distinct !DILexicalBlock(scope: !52, file: !1, line: 7, column: 11)
!52 = distinct !DILexicalBlock(scope: !46, file: !1, line: 6, column: 33)
!53 = !DILocation(line: 7, column: 13, scope: !51)
!54 = !DILocation(line: 7, column: 17, scope: !51)
!55 = !DILocation(line: 7, column: 15, scope: !51)
!56 = !DILocation(line: 7, column: 21, scope: !51)
!57 = !DILocation(line: 7, column: 19, scope: !51)
!58 = !DILocation(line: 7, column: 26, scope: !51)
!59 = !DILocation(line: 7, column: 24, scope: !51)
!60 = !DILocation(line: 8, column: 14, scope: !51)
!61 = !DILocation(line: 8, column: 16, scope: !51)
!62 = !DILocation(line: 8, column: 20, scope: !51)
!63 = !DILocation(line: 8, column: 18, scope: !51)
!64 = !DILocation(line: 8, column: 24, scope: !51)
!65 = !DILocation(line: 8, column: 22, scope: !51)
!66 = !DILocation(line: 8, column: 12, scope: !51)
!67 = !DILocation(line: 8, column: 9, scope: !51)
!68 = !DILocation(line: 9, column: 11, scope: !69)
!69 = distinct !DILexicalBlock(scope: !52, file: !1, line: 9, column: 11)
!70 = !DILocation(line: 9, column: 13, scope: !69)
!71 = !DILocation(line: 9, column: 17, scope: !69)
!72 = !DILocation(line: 9, column: 15, scope: !69)
!73 = !DILocation(line: 9, column: 21, scope: !69)
!74 = !DILocation(line: 9, column: 19, scope: !69)
!75 = !DILocation(line: 9, column: 26, scope: !69)
!76 = !DILocation(line: 9, column: 24, scope: !69)
!77 = !DILocation(line: 10, column: 14, scope: !69)
!78 = !DILocation(line: 10, column: 16, scope: !69)
!79 = !DILocation(line: 10, column: 20, scope: !69)
!80 = !DILocation(line: 10, column: 18, scope: !69)
!81 = !DILocation(line: 10, column: 24, scope: !69)
!82 = !DILocation(line: 10, column: 22, scope: !69)
!83 = !DILocation(line: 10, column: 12, scope: !69)
!84 = !DILocation(line: 10, column: 9, scope: !69)
!85 = !DILocation(line: 11, column: 5, scope: !52)
!86 = !DILocation(line: 6, column: 29, scope: !46)
!87 = !DILocation(line: 6, column: 5, scope: !46)
!88 = distinct !{!88, !49, !89, !90}
!89 = !DILocation(line: 11, column: 5, scope: !42)
!90 = !{!"llvm.loop.mustprogress"}
!91 = !DILocation(line: 12, column: 12, scope: !37)
!92 = !DILocation(line: 12, column: 17, scope: !37)
!93 = !DILocation(line: 12, column: 15, scope: !37)
!94 = !DILocation(line: 12, column: 5, scope: !37)
!95 = !DILocation(line: 12, column: 7, scope: !37)
!96 = !DILocation(line: 12, column: 10, scope: !37)
!97 = !DILocation(line: 13, column: 3, scope: !37)
!98 = !DILocation(line: 4, column: 27, scope: !32)
!99 = !DILocation(line: 4, column: 3, scope: !32)
!100 = distinct !{!100, !35, !101, !90}
!101 = !DILocation(line: 13, column: 3, scope: !28)
!102 = !DILocation(line: 14, column: 1, scope: !8)
