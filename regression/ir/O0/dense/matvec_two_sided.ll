; ModuleID = 'matvec_two_sided.c'
source_filename = "matvec_two_sided.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @matvec_two_sided(i64 noundef %count, i64 noundef %n, i64 noundef %m, ptr noalias noundef %a, ptr noalias noundef %x, ptr noalias noundef %y, ptr noalias noundef %ax, ptr noalias noundef %aty) #0 !dbg !8 {
entry:
  %count.addr = alloca i64, align 8
  %n.addr = alloca i64, align 8
  %m.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %ax.addr = alloca ptr, align 8
  %aty.addr = alloca ptr, align 8
  %v = alloca i64, align 8
  %i = alloca i64, align 8
  %p = alloca ptr, align 8
  %s = alloca double, align 8
  %j = alloca i64, align 8
  store i64 %count, ptr %count.addr, align 8
    #dbg_declare(ptr %count.addr, !19, !DIExpression(), !20)
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i64 %m, ptr %m.addr, align 8
    #dbg_declare(ptr %m.addr, !23, !DIExpression(), !24)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !25, !DIExpression(), !26)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !27, !DIExpression(), !28)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !29, !DIExpression(), !30)
  store ptr %ax, ptr %ax.addr, align 8
    #dbg_declare(ptr %ax.addr, !31, !DIExpression(), !32)
  store ptr %aty, ptr %aty.addr, align 8
    #dbg_declare(ptr %aty.addr, !33, !DIExpression(), !34)
    #dbg_declare(ptr %v, !35, !DIExpression(), !37)
  store i64 0, ptr %v, align 8, !dbg !37
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.inc22, %entry
  %0 = load i64, ptr %v, align 8, !dbg !39
  %1 = load i64, ptr %count.addr, align 8, !dbg !41
  %cmp = icmp slt i64 %0, %1, !dbg !42
  br i1 %cmp, label %for.body, label %for.end24, !dbg !43

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !44, !DIExpression(), !46)
  store i64 0, ptr %i, align 8, !dbg !46
  br label %for.cond1, !dbg !47

for.cond1:                                        ; preds = %for.inc19, %for.body
  %2 = load i64, ptr %i, align 8, !dbg !48
  %3 = load i64, ptr %n.addr, align 8, !dbg !50
  %cmp2 = icmp slt i64 %2, %3, !dbg !51
  br i1 %cmp2, label %for.body3, label %for.end21, !dbg !52

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %p, !53, !DIExpression(), !55)
  %4 = load ptr, ptr %a.addr, align 8, !dbg !56
  %5 = load i64, ptr %i, align 8, !dbg !57
  %6 = load i64, ptr %m.addr, align 8, !dbg !58
  %mul = mul nsw i64 %5, %6, !dbg !59
  %add.ptr = getelementptr inbounds double, ptr %4, i64 %mul, !dbg !60
  store ptr %add.ptr, ptr %p, align 8, !dbg !55
    #dbg_declare(ptr %s, !61, !DIExpression(), !62)
  store double 0.000000e+00, ptr %s, align 8, !dbg !62
    #dbg_declare(ptr %j, !63, !DIExpression(), !65)
  store i64 0, ptr %j, align 8, !dbg !65
  br label %for.cond4, !dbg !66

for.cond4:                                        ; preds = %for.inc, %for.body3
  %7 = load i64, ptr %j, align 8, !dbg !67
  %8 = load i64, ptr %m.addr, align 8, !dbg !69
  %cmp5 = icmp slt i64 %7, %8, !dbg !70
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !71

for.body6:                                        ; preds = %for.cond4
  %9 = load ptr, ptr %p, align 8, !dbg !72
  %10 = load double, ptr %9, align 8, !dbg !74
  %11 = load ptr, ptr %x.addr, align 8, !dbg !75
  %12 = load i64, ptr %v, align 8, !dbg !76
  %13 = load i64, ptr %m.addr, align 8, !dbg !77
  %mul7 = mul nsw i64 %12, %13, !dbg !78
  %14 = load i64, ptr %j, align 8, !dbg !79
  %add = add nsw i64 %mul7, %14, !dbg !80
  %arrayidx = getelementptr inbounds double, ptr %11, i64 %add, !dbg !75
  %15 = load double, ptr %arrayidx, align 8, !dbg !75
  %16 = load double, ptr %s, align 8, !dbg !81
  %17 = call double @llvm.fmuladd.f64(double %10, double %15, double %16), !dbg !81
  store double %17, ptr %s, align 8, !dbg !81
  %18 = load ptr, ptr %p, align 8, !dbg !82
  %19 = load double, ptr %18, align 8, !dbg !83
  %20 = load ptr, ptr %y.addr, align 8, !dbg !84
  %21 = load i64, ptr %v, align 8, !dbg !85
  %22 = load i64, ptr %n.addr, align 8, !dbg !86
  %mul9 = mul nsw i64 %21, %22, !dbg !87
  %23 = load i64, ptr %i, align 8, !dbg !88
  %add10 = add nsw i64 %mul9, %23, !dbg !89
  %arrayidx11 = getelementptr inbounds double, ptr %20, i64 %add10, !dbg !84
  %24 = load double, ptr %arrayidx11, align 8, !dbg !84
  %25 = load ptr, ptr %aty.addr, align 8, !dbg !90
  %26 = load i64, ptr %v, align 8, !dbg !91
  %27 = load i64, ptr %m.addr, align 8, !dbg !92
  %mul13 = mul nsw i64 %26, %27, !dbg !93
  %28 = load i64, ptr %j, align 8, !dbg !94
  %add14 = add nsw i64 %mul13, %28, !dbg !95
  %arrayidx15 = getelementptr inbounds double, ptr %25, i64 %add14, !dbg !90
  %29 = load double, ptr %arrayidx15, align 8, !dbg !96
  %30 = call double @llvm.fmuladd.f64(double %19, double %24, double %29), !dbg !96
  store double %30, ptr %arrayidx15, align 8, !dbg !96
  br label %for.inc, !dbg !97

for.inc:                                          ; preds = %for.body6
  %31 = load i64, ptr %j, align 8, !dbg !98
  %inc = add nsw i64 %31, 1, !dbg !98
  store i64 %inc, ptr %j, align 8, !dbg !98
  %32 = load ptr, ptr %p, align 8, !dbg !99
  %incdec.ptr = getelementptr inbounds nuw double, ptr %32, i32 1, !dbg !99
  store ptr %incdec.ptr, ptr %p, align 8, !dbg !99
  br label %for.cond4, !dbg !100, !llvm.loop !101

for.end:                                          ; preds = %for.cond4
  %33 = load double, ptr %s, align 8, !dbg !104
  %34 = load ptr, ptr %ax.addr, align 8, !dbg !105
  %35 = load i64, ptr %v, align 8, !dbg !106
  %36 = load i64, ptr %n.addr, align 8, !dbg !107
  %mul16 = mul nsw i64 %35, %36, !dbg !108
  %37 = load i64, ptr %i, align 8, !dbg !109
  %add17 = add nsw i64 %mul16, %37, !dbg !110
  %arrayidx18 = getelementptr inbounds double, ptr %34, i64 %add17, !dbg !105
  store double %33, ptr %arrayidx18, align 8, !dbg !111
  br label %for.inc19, !dbg !112

for.inc19:                                        ; preds = %for.end
  %38 = load i64, ptr %i, align 8, !dbg !113
  %inc20 = add nsw i64 %38, 1, !dbg !113
  store i64 %inc20, ptr %i, align 8, !dbg !113
  br label %for.cond1, !dbg !114, !llvm.loop !115

for.end21:                                        ; preds = %for.cond1
  br label %for.inc22, !dbg !116

for.inc22:                                        ; preds = %for.end21
  %39 = load i64, ptr %v, align 8, !dbg !117
  %inc23 = add nsw i64 %39, 1, !dbg !117
  store i64 %inc23, ptr %v, align 8, !dbg !117
  br label %for.cond, !dbg !118, !llvm.loop !119

for.end24:                                        ; preds = %for.cond
  ret void, !dbg !121
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matvec_two_sided.c", directory: ".", checksumkind: CSK_MD5, checksum: "db0bbba9293f35df46269ad02e70bb7b")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "matvec_two_sided", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12, !12, !16, !16}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "count", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 28, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 40, scope: !8)
!23 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 48, scope: !8)
!25 = !DILocalVariable(name: "a", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 74, scope: !8)
!27 = !DILocalVariable(name: "x", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 100, scope: !8)
!29 = !DILocalVariable(name: "y", arg: 6, scope: !8, file: !1, line: 4, type: !12)
!30 = !DILocation(line: 4, column: 126, scope: !8)
!31 = !DILocalVariable(name: "ax", arg: 7, scope: !8, file: !1, line: 4, type: !16)
!32 = !DILocation(line: 4, column: 146, scope: !8)
!33 = !DILocalVariable(name: "aty", arg: 8, scope: !8, file: !1, line: 4, type: !16)
!34 = !DILocation(line: 4, column: 167, scope: !8)
!35 = !DILocalVariable(name: "v", scope: !36, file: !1, line: 5, type: !11)
!36 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!37 = !DILocation(line: 5, column: 13, scope: !36)
!38 = !DILocation(line: 5, column: 8, scope: !36)
!39 = !DILocation(line: 5, column: 20, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 3)
!41 = !DILocation(line: 5, column: 24, scope: !40)
!42 = !DILocation(line: 5, column: 22, scope: !40)
!43 = !DILocation(line: 5, column: 3, scope: !36)
!44 = !DILocalVariable(name: "i", scope: !45, file: !1, line: 6, type: !11)
!45 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 5)
!46 = !DILocation(line: 6, column: 15, scope: !45)
!47 = !DILocation(line: 6, column: 10, scope: !45)
!48 = !DILocation(line: 6, column: 22, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 5)
!50 = !DILocation(line: 6, column: 26, scope: !49)
!51 = !DILocation(line: 6, column: 24, scope: !49)
!52 = !DILocation(line: 6, column: 5, scope: !45)
!53 = !DILocalVariable(name: "p", scope: !54, file: !1, line: 7, type: !13)
!54 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 34)
!55 = !DILocation(line: 7, column: 21, scope: !54)
!56 = !DILocation(line: 7, column: 25, scope: !54)
!57 = !DILocation(line: 7, column: 29, scope: !54)
!58 = !DILocation(line: 7, column: 33, scope: !54)
!59 = !DILocation(line: 7, column: 31, scope: !54)
!60 = !DILocation(line: 7, column: 27, scope: !54)
!61 = !DILocalVariable(name: "s", scope: !54, file: !1, line: 8, type: !15)
!62 = !DILocation(line: 8, column: 14, scope: !54)
!63 = !DILocalVariable(name: "j", scope: !64, file: !1, line: 9, type: !11)
!64 = distinct !DILexicalBlock(scope: !54, file: !1, line: 9, column: 7)
!65 = !DILocation(line: 9, column: 17, scope: !64)
!66 = !DILocation(line: 9, column: 12, scope: !64)
!67 = !DILocation(line: 9, column: 24, scope: !68)
!68 = distinct !DILexicalBlock(scope: !64, file: !1, line: 9, column: 7)
!69 = !DILocation(line: 9, column: 28, scope: !68)
!70 = !DILocation(line: 9, column: 26, scope: !68)
!71 = !DILocation(line: 9, column: 7, scope: !64)
!72 = !DILocation(line: 10, column: 15, scope: !73)
!73 = distinct !DILexicalBlock(scope: !68, file: !1, line: 9, column: 41)
!74 = !DILocation(line: 10, column: 14, scope: !73)
!75 = !DILocation(line: 10, column: 19, scope: !73)
!76 = !DILocation(line: 10, column: 21, scope: !73)
!77 = !DILocation(line: 10, column: 25, scope: !73)
!78 = !DILocation(line: 10, column: 23, scope: !73)
!79 = !DILocation(line: 10, column: 29, scope: !73)
!80 = !DILocation(line: 10, column: 27, scope: !73)
!81 = !DILocation(line: 10, column: 11, scope: !73)
!82 = !DILocation(line: 11, column: 28, scope: !73)
!83 = !DILocation(line: 11, column: 27, scope: !73)
!84 = !DILocation(line: 11, column: 32, scope: !73)
!85 = !DILocation(line: 11, column: 34, scope: !73)
!86 = !DILocation(line: 11, column: 38, scope: !73)
!87 = !DILocation(line: 11, column: 36, scope: !73)
!88 = !DILocation(line: 11, column: 42, scope: !73)
!89 = !DILocation(line: 11, column: 40, scope: !73)
!90 = !DILocation(line: 11, column: 9, scope: !73)
!91 = !DILocation(line: 11, column: 13, scope: !73)
!92 = !DILocation(line: 11, column: 17, scope: !73)
!93 = !DILocation(line: 11, column: 15, scope: !73)
!94 = !DILocation(line: 11, column: 21, scope: !73)
!95 = !DILocation(line: 11, column: 19, scope: !73)
!96 = !DILocation(line: 11, column: 24, scope: !73)
!97 = !DILocation(line: 12, column: 7, scope: !73)
!98 = !DILocation(line: 9, column: 32, scope: !68)
!99 = !DILocation(line: 9, column: 37, scope: !68)
!100 = !DILocation(line: 9, column: 7, scope: !68)
!101 = distinct !{!101, !71, !102, !103}
!102 = !DILocation(line: 12, column: 7, scope: !64)
!103 = !{!"llvm.loop.mustprogress"}
!104 = !DILocation(line: 13, column: 23, scope: !54)
!105 = !DILocation(line: 13, column: 7, scope: !54)
!106 = !DILocation(line: 13, column: 10, scope: !54)
!107 = !DILocation(line: 13, column: 14, scope: !54)
!108 = !DILocation(line: 13, column: 12, scope: !54)
!109 = !DILocation(line: 13, column: 18, scope: !54)
!110 = !DILocation(line: 13, column: 16, scope: !54)
!111 = !DILocation(line: 13, column: 21, scope: !54)
!112 = !DILocation(line: 14, column: 5, scope: !54)
!113 = !DILocation(line: 6, column: 30, scope: !49)
!114 = !DILocation(line: 6, column: 5, scope: !49)
!115 = distinct !{!115, !52, !116, !103}
!116 = !DILocation(line: 14, column: 5, scope: !45)
!117 = !DILocation(line: 5, column: 32, scope: !40)
!118 = !DILocation(line: 5, column: 3, scope: !40)
!119 = distinct !{!119, !43, !120, !103}
!120 = !DILocation(line: 14, column: 5, scope: !36)
!121 = !DILocation(line: 15, column: 1, scope: !8)
