; ModuleID = 'three_pointers.c'
source_filename = "three_pointers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @three_pointers(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b, ptr noalias noundef %c) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %c.addr = alloca ptr, align 8
  %old = alloca ptr, align 8
  %now = alloca ptr, align 8
  %next = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %spare = alloca ptr, align 8
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !16, !DIExpression(), !17)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !22, !DIExpression(), !23)
  store ptr %c, ptr %c.addr, align 8
    #dbg_declare(ptr %c.addr, !24, !DIExpression(), !25)
    #dbg_declare(ptr %old, !26, !DIExpression(), !27)
  %0 = load ptr, ptr %a.addr, align 8, !dbg !28
  store ptr %0, ptr %old, align 8, !dbg !27
    #dbg_declare(ptr %now, !29, !DIExpression(), !30)
  %1 = load ptr, ptr %b.addr, align 8, !dbg !31
  store ptr %1, ptr %now, align 8, !dbg !30
    #dbg_declare(ptr %next, !32, !DIExpression(), !33)
  %2 = load ptr, ptr %c.addr, align 8, !dbg !34
  store ptr %2, ptr %next, align 8, !dbg !33
    #dbg_declare(ptr %t, !35, !DIExpression(), !37)
  store i32 0, ptr %t, align 4, !dbg !37
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.inc8, %entry
  %3 = load i32, ptr %t, align 4, !dbg !39
  %4 = load i32, ptr %steps.addr, align 4, !dbg !41
  %cmp = icmp slt i32 %3, %4, !dbg !42
  br i1 %cmp, label %for.body, label %for.end10, !dbg !43

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !44, !DIExpression(), !47)
  store i32 0, ptr %i, align 4, !dbg !47
  br label %for.cond1, !dbg !48

for.cond1:                                        ; preds = %for.inc, %for.body
  %5 = load i32, ptr %i, align 4, !dbg !49
  %6 = load i32, ptr %n.addr, align 4, !dbg !51
  %cmp2 = icmp slt i32 %5, %6, !dbg !52
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !53

for.body3:                                        ; preds = %for.cond1
  %7 = load ptr, ptr %now, align 8, !dbg !54
  %8 = load i32, ptr %i, align 4, !dbg !55
  %idxprom = sext i32 %8 to i64, !dbg !54
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %idxprom, !dbg !54
  %9 = load double, ptr %arrayidx, align 8, !dbg !54
  %10 = load ptr, ptr %old, align 8, !dbg !56
  %11 = load i32, ptr %i, align 4, !dbg !57
  %idxprom4 = sext i32 %11 to i64, !dbg !56
  %arrayidx5 = getelementptr inbounds double, ptr %10, i64 %idxprom4, !dbg !56
  %12 = load double, ptr %arrayidx5, align 8, !dbg !56
  %neg = fneg double %12, !dbg !58
  %13 = call double @llvm.fmuladd.f64(double 2.000000e+00, double %9, double %neg), !dbg !58
  %14 = load ptr, ptr %next, align 8, !dbg !59
  %15 = load i32, ptr %i, align 4, !dbg !60
  %idxprom6 = sext i32 %15 to i64, !dbg !59
  %arrayidx7 = getelementptr inbounds double, ptr %14, i64 %idxprom6, !dbg !59
  store double %13, ptr %arrayidx7, align 8, !dbg !61
  br label %for.inc, !dbg !59

for.inc:                                          ; preds = %for.body3
  %16 = load i32, ptr %i, align 4, !dbg !62
  %inc = add nsw i32 %16, 1, !dbg !62
  store i32 %inc, ptr %i, align 4, !dbg !62
  br label %for.cond1, !dbg !63, !llvm.loop !64

for.end:                                          ; preds = %for.cond1
    #dbg_declare(ptr %spare, !67, !DIExpression(), !68)
  %17 = load ptr, ptr %old, align 8, !dbg !69
  store ptr %17, ptr %spare, align 8, !dbg !68
  %18 = load ptr, ptr %now, align 8, !dbg !70
  store ptr %18, ptr %old, align 8, !dbg !71
  %19 = load ptr, ptr %next, align 8, !dbg !72
  store ptr %19, ptr %now, align 8, !dbg !73
  %20 = load ptr, ptr %spare, align 8, !dbg !74
  store ptr %20, ptr %next, align 8, !dbg !75
  br label %for.inc8, !dbg !76

for.inc8:                                         ; preds = %for.end
  %21 = load i32, ptr %t, align 4, !dbg !77
  %inc9 = add nsw i32 %21, 1, !dbg !77
  store i32 %inc9, ptr %t, align 4, !dbg !77
  br label %for.cond, !dbg !78, !llvm.loop !79

for.end10:                                        ; preds = %for.cond
  ret void, !dbg !81
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "three_pointers.c", directory: ".", checksumkind: CSK_MD5, checksum: "29b70e9a69988628c862cd7145dede79")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "three_pointers", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 25, scope: !8)
!18 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 36, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 56, scope: !8)
!22 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 76, scope: !8)
!24 = !DILocalVariable(name: "c", arg: 5, scope: !8, file: !1, line: 3, type: !12)
!25 = !DILocation(line: 3, column: 96, scope: !8)
!26 = !DILocalVariable(name: "old", scope: !8, file: !1, line: 4, type: !13)
!27 = !DILocation(line: 4, column: 11, scope: !8)
!28 = !DILocation(line: 4, column: 17, scope: !8)
!29 = !DILocalVariable(name: "now", scope: !8, file: !1, line: 4, type: !13)
!30 = !DILocation(line: 4, column: 21, scope: !8)
!31 = !DILocation(line: 4, column: 27, scope: !8)
!32 = !DILocalVariable(name: "next", scope: !8, file: !1, line: 4, type: !13)
!33 = !DILocation(line: 4, column: 31, scope: !8)
!34 = !DILocation(line: 4, column: 38, scope: !8)
!35 = !DILocalVariable(name: "t", scope: !36, file: !1, line: 5, type: !11)
!36 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!37 = !DILocation(line: 5, column: 12, scope: !36)
!38 = !DILocation(line: 5, column: 8, scope: !36)
!39 = !DILocation(line: 5, column: 19, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 3)
!41 = !DILocation(line: 5, column: 23, scope: !40)
!42 = !DILocation(line: 5, column: 21, scope: !40)
!43 = !DILocation(line: 5, column: 3, scope: !36)
!44 = !DILocalVariable(name: "i", scope: !45, file: !1, line: 6, type: !11)
!45 = distinct !DILexicalBlock(scope: !46, file: !1, line: 6, column: 5)
!46 = distinct !DILexicalBlock(scope: !40, file: !1, line: 5, column: 35)
!47 = !DILocation(line: 6, column: 14, scope: !45)
!48 = !DILocation(line: 6, column: 10, scope: !45)
!49 = !DILocation(line: 6, column: 21, scope: !50)
!50 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 5)
!51 = !DILocation(line: 6, column: 25, scope: !50)
!52 = !DILocation(line: 6, column: 23, scope: !50)
!53 = !DILocation(line: 6, column: 5, scope: !45)
!54 = !DILocation(line: 7, column: 21, scope: !50)
!55 = !DILocation(line: 7, column: 25, scope: !50)
!56 = !DILocation(line: 7, column: 30, scope: !50)
!57 = !DILocation(line: 7, column: 34, scope: !50)
!58 = !DILocation(line: 7, column: 28, scope: !50)
!59 = !DILocation(line: 7, column: 7, scope: !50)
!60 = !DILocation(line: 7, column: 12, scope: !50)
!61 = !DILocation(line: 7, column: 15, scope: !50)
!62 = !DILocation(line: 6, column: 29, scope: !50)
!63 = !DILocation(line: 6, column: 5, scope: !50)
!64 = distinct !{!64, !53, !65, !66}
!65 = !DILocation(line: 7, column: 35, scope: !45)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !DILocalVariable(name: "spare", scope: !46, file: !1, line: 8, type: !13)
!68 = !DILocation(line: 8, column: 13, scope: !46)
!69 = !DILocation(line: 8, column: 21, scope: !46)
!70 = !DILocation(line: 9, column: 11, scope: !46)
!71 = !DILocation(line: 9, column: 9, scope: !46)
!72 = !DILocation(line: 10, column: 11, scope: !46)
!73 = !DILocation(line: 10, column: 9, scope: !46)
!74 = !DILocation(line: 11, column: 12, scope: !46)
!75 = !DILocation(line: 11, column: 10, scope: !46)
!76 = !DILocation(line: 12, column: 3, scope: !46)
!77 = !DILocation(line: 5, column: 31, scope: !40)
!78 = !DILocation(line: 5, column: 3, scope: !40)
!79 = distinct !{!79, !43, !80, !66}
!80 = !DILocation(line: 12, column: 3, scope: !36)
!81 = !DILocation(line: 13, column: 1, scope: !8)
