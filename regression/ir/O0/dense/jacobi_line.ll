; ModuleID = 'jacobi_line.c'
source_filename = "jacobi_line.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @jacobi_line(i32 noundef %steps, i64 noundef %n, ptr noalias noundef %u, ptr noalias noundef %v) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i64, align 8
  %u.addr = alloca ptr, align 8
  %v.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %from = alloca ptr, align 8
  %to = alloca ptr, align 8
  %i = alloca i64, align 8
  %i9 = alloca i64, align 8
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !17, !DIExpression(), !18)
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %u, ptr %u.addr, align 8
    #dbg_declare(ptr %u.addr, !21, !DIExpression(), !22)
  store ptr %v, ptr %v.addr, align 8
    #dbg_declare(ptr %v.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %t, !25, !DIExpression(), !27)
  store i32 0, ptr %t, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc17, %entry
  %0 = load i32, ptr %t, align 4, !dbg !29
  %1 = load i32, ptr %steps.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end19, !dbg !33

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %from, !34, !DIExpression(), !38)
  %2 = load ptr, ptr %u.addr, align 8, !dbg !39
  %add.ptr = getelementptr inbounds double, ptr %2, i64 1, !dbg !40
  store ptr %add.ptr, ptr %from, align 8, !dbg !38
    #dbg_declare(ptr %to, !41, !DIExpression(), !42)
  %3 = load ptr, ptr %v.addr, align 8, !dbg !43
  %add.ptr1 = getelementptr inbounds double, ptr %3, i64 1, !dbg !44
  store ptr %add.ptr1, ptr %to, align 8, !dbg !42
    #dbg_declare(ptr %i, !45, !DIExpression(), !47)
  store i64 2, ptr %i, align 8, !dbg !47
  br label %for.cond2, !dbg !48

for.cond2:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %i, align 8, !dbg !49
  %5 = load i64, ptr %n.addr, align 8, !dbg !51
  %cmp3 = icmp slt i64 %4, %5, !dbg !52
  br i1 %cmp3, label %for.body4, label %for.end, !dbg !53

for.body4:                                        ; preds = %for.cond2
  %6 = load ptr, ptr %from, align 8, !dbg !54
  %arrayidx = getelementptr inbounds double, ptr %6, i64 -1, !dbg !54
  %7 = load double, ptr %arrayidx, align 8, !dbg !54
  %8 = load ptr, ptr %from, align 8, !dbg !55
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 1, !dbg !55
  %9 = load double, ptr %arrayidx5, align 8, !dbg !55
  %add = fadd double %7, %9, !dbg !56
  %10 = load ptr, ptr %from, align 8, !dbg !57
  %arrayidx6 = getelementptr inbounds double, ptr %10, i64 0, !dbg !57
  %11 = load double, ptr %arrayidx6, align 8, !dbg !57
  %mul7 = fmul double 5.000000e-01, %11, !dbg !58
  %12 = call double @llvm.fmuladd.f64(double 2.500000e-01, double %add, double %mul7), !dbg !59
  %13 = load ptr, ptr %to, align 8, !dbg !60
  %incdec.ptr = getelementptr inbounds nuw double, ptr %13, i32 1, !dbg !60
  store ptr %incdec.ptr, ptr %to, align 8, !dbg !60
  store double %12, ptr %13, align 8, !dbg !61
  br label %for.inc, !dbg !62

for.inc:                                          ; preds = %for.body4
  %14 = load i64, ptr %i, align 8, !dbg !63
  %inc = add nsw i64 %14, 1, !dbg !63
  store i64 %inc, ptr %i, align 8, !dbg !63
  %15 = load ptr, ptr %from, align 8, !dbg !64
  %incdec.ptr8 = getelementptr inbounds nuw double, ptr %15, i32 1, !dbg !64
  store ptr %incdec.ptr8, ptr %from, align 8, !dbg !64
  br label %for.cond2, !dbg !65, !llvm.loop !66

for.end:                                          ; preds = %for.cond2
    #dbg_declare(ptr %i9, !69, !DIExpression(), !71)
  %16 = load i64, ptr %n.addr, align 8, !dbg !72
  %sub = sub nsw i64 %16, 2, !dbg !73
  store i64 %sub, ptr %i9, align 8, !dbg !71
  br label %for.cond10, !dbg !74

for.cond10:                                       ; preds = %for.inc15, %for.end
  %17 = load i64, ptr %i9, align 8, !dbg !75
  %cmp11 = icmp sgt i64 %17, 0, !dbg !77
  br i1 %cmp11, label %for.body12, label %for.end16, !dbg !78

for.body12:                                       ; preds = %for.cond10
  %18 = load ptr, ptr %v.addr, align 8, !dbg !79
  %19 = load i64, ptr %i9, align 8, !dbg !80
  %arrayidx13 = getelementptr inbounds double, ptr %18, i64 %19, !dbg !79
  %20 = load double, ptr %arrayidx13, align 8, !dbg !79
  %21 = load ptr, ptr %u.addr, align 8, !dbg !81
  %22 = load i64, ptr %i9, align 8, !dbg !82
  %arrayidx14 = getelementptr inbounds double, ptr %21, i64 %22, !dbg !81
  store double %20, ptr %arrayidx14, align 8, !dbg !83
  br label %for.inc15, !dbg !81

for.inc15:                                        ; preds = %for.body12
  %23 = load i64, ptr %i9, align 8, !dbg !84
  %dec = add nsw i64 %23, -1, !dbg !84
  store i64 %dec, ptr %i9, align 8, !dbg !84
  br label %for.cond10, !dbg !85, !llvm.loop !86

for.end16:                                        ; preds = %for.cond10
  br label %for.inc17, !dbg !88

for.inc17:                                        ; preds = %for.end16
  %24 = load i32, ptr %t, align 4, !dbg !89
  %inc18 = add nsw i32 %24, 1, !dbg !89
  store i32 %inc18, ptr %t, align 4, !dbg !89
  br label %for.cond, !dbg !90, !llvm.loop !91

for.end19:                                        ; preds = %for.cond
  ret void, !dbg !93
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "jacobi_line.c", directory: ".", checksumkind: CSK_MD5, checksum: "cd5db8e75f002a15a691923e8b70ca4e")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "jacobi_line", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !13, !13}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{}
!17 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!18 = !DILocation(line: 4, column: 22, scope: !8)
!19 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !12)
!20 = !DILocation(line: 4, column: 34, scope: !8)
!21 = !DILocalVariable(name: "u", arg: 3, scope: !8, file: !1, line: 4, type: !13)
!22 = !DILocation(line: 4, column: 54, scope: !8)
!23 = !DILocalVariable(name: "v", arg: 4, scope: !8, file: !1, line: 4, type: !13)
!24 = !DILocation(line: 4, column: 74, scope: !8)
!25 = !DILocalVariable(name: "t", scope: !26, file: !1, line: 5, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!27 = !DILocation(line: 5, column: 12, scope: !26)
!28 = !DILocation(line: 5, column: 8, scope: !26)
!29 = !DILocation(line: 5, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 23, scope: !30)
!32 = !DILocation(line: 5, column: 21, scope: !30)
!33 = !DILocation(line: 5, column: 3, scope: !26)
!34 = !DILocalVariable(name: "from", scope: !35, file: !1, line: 6, type: !36)
!35 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 35)
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!37 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!38 = !DILocation(line: 6, column: 19, scope: !35)
!39 = !DILocation(line: 6, column: 26, scope: !35)
!40 = !DILocation(line: 6, column: 28, scope: !35)
!41 = !DILocalVariable(name: "to", scope: !35, file: !1, line: 7, type: !14)
!42 = !DILocation(line: 7, column: 13, scope: !35)
!43 = !DILocation(line: 7, column: 18, scope: !35)
!44 = !DILocation(line: 7, column: 20, scope: !35)
!45 = !DILocalVariable(name: "i", scope: !46, file: !1, line: 8, type: !12)
!46 = distinct !DILexicalBlock(scope: !35, file: !1, line: 8, column: 5)
!47 = !DILocation(line: 8, column: 15, scope: !46)
!48 = !DILocation(line: 8, column: 10, scope: !46)
!49 = !DILocation(line: 8, column: 22, scope: !50)
!50 = distinct !DILexicalBlock(scope: !46, file: !1, line: 8, column: 5)
!51 = !DILocation(line: 8, column: 26, scope: !50)
!52 = !DILocation(line: 8, column: 24, scope: !50)
!53 = !DILocation(line: 8, column: 5, scope: !46)
!54 = !DILocation(line: 9, column: 23, scope: !50)
!55 = !DILocation(line: 9, column: 34, scope: !50)
!56 = !DILocation(line: 9, column: 32, scope: !50)
!57 = !DILocation(line: 9, column: 51, scope: !50)
!58 = !DILocation(line: 9, column: 49, scope: !50)
!59 = !DILocation(line: 9, column: 43, scope: !50)
!60 = !DILocation(line: 9, column: 10, scope: !50)
!61 = !DILocation(line: 9, column: 13, scope: !50)
!62 = !DILocation(line: 9, column: 7, scope: !50)
!63 = !DILocation(line: 8, column: 30, scope: !50)
!64 = !DILocation(line: 8, column: 38, scope: !50)
!65 = !DILocation(line: 8, column: 5, scope: !50)
!66 = distinct !{!66, !53, !67, !68}
!67 = !DILocation(line: 9, column: 57, scope: !46)
!68 = !{!"llvm.loop.mustprogress"}
!69 = !DILocalVariable(name: "i", scope: !70, file: !1, line: 10, type: !12)
!70 = distinct !DILexicalBlock(scope: !35, file: !1, line: 10, column: 5)
!71 = !DILocation(line: 10, column: 15, scope: !70)
!72 = !DILocation(line: 10, column: 19, scope: !70)
!73 = !DILocation(line: 10, column: 21, scope: !70)
!74 = !DILocation(line: 10, column: 10, scope: !70)
!75 = !DILocation(line: 10, column: 26, scope: !76)
!76 = distinct !DILexicalBlock(scope: !70, file: !1, line: 10, column: 5)
!77 = !DILocation(line: 10, column: 28, scope: !76)
!78 = !DILocation(line: 10, column: 5, scope: !70)
!79 = !DILocation(line: 11, column: 14, scope: !76)
!80 = !DILocation(line: 11, column: 16, scope: !76)
!81 = !DILocation(line: 11, column: 7, scope: !76)
!82 = !DILocation(line: 11, column: 9, scope: !76)
!83 = !DILocation(line: 11, column: 12, scope: !76)
!84 = !DILocation(line: 10, column: 34, scope: !76)
!85 = !DILocation(line: 10, column: 5, scope: !76)
!86 = distinct !{!86, !78, !87, !68}
!87 = !DILocation(line: 11, column: 17, scope: !70)
!88 = !DILocation(line: 12, column: 3, scope: !35)
!89 = !DILocation(line: 5, column: 31, scope: !30)
!90 = !DILocation(line: 5, column: 3, scope: !30)
!91 = distinct !{!91, !33, !92, !68}
!92 = !DILocation(line: 12, column: 3, scope: !26)
!93 = !DILocation(line: 13, column: 1, scope: !8)
