; ModuleID = 'complex_rows.c'
source_filename = "complex_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @complex_rows(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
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

for.cond:                                         ; preds = %for.inc24, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end26, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !36, !DIExpression(), !38)
  store i32 0, ptr %j, align 4, !dbg !38
  br label %for.cond1, !dbg !39

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !40
  %3 = load i32, ptr %m.addr, align 4, !dbg !42
  %cmp2 = icmp slt i32 %2, %3, !dbg !43
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !44

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %b.addr, align 8, !dbg !45
  %5 = load i32, ptr %i, align 4, !dbg !47
  %mul = mul nsw i32 2, %5, !dbg !48
  %6 = load i32, ptr %m.addr, align 4, !dbg !49
  %mul4 = mul nsw i32 %mul, %6, !dbg !50
  %7 = load i32, ptr %j, align 4, !dbg !51
  %mul5 = mul nsw i32 2, %7, !dbg !52
  %add = add nsw i32 %mul4, %mul5, !dbg !53
  %idxprom = sext i32 %add to i64, !dbg !45
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !45
  %8 = load double, ptr %arrayidx, align 8, !dbg !45
  %9 = load ptr, ptr %a.addr, align 8, !dbg !54
  %10 = load i32, ptr %i, align 4, !dbg !55
  %11 = load i32, ptr %m.addr, align 4, !dbg !56
  %mul6 = mul nsw i32 %10, %11, !dbg !57
  %12 = load i32, ptr %j, align 4, !dbg !58
  %add7 = add nsw i32 %mul6, %12, !dbg !59
  %mul8 = mul nsw i32 2, %add7, !dbg !60
  %idxprom9 = sext i32 %mul8 to i64, !dbg !54
  %arrayidx10 = getelementptr inbounds double, ptr %9, i64 %idxprom9, !dbg !54
  store double %8, ptr %arrayidx10, align 8, !dbg !61
  %13 = load ptr, ptr %b.addr, align 8, !dbg !62
  %14 = load i32, ptr %i, align 4, !dbg !63
  %mul11 = mul nsw i32 2, %14, !dbg !64
  %15 = load i32, ptr %m.addr, align 4, !dbg !65
  %mul12 = mul nsw i32 %mul11, %15, !dbg !66
  %16 = load i32, ptr %j, align 4, !dbg !67
  %mul13 = mul nsw i32 2, %16, !dbg !68
  %add14 = add nsw i32 %mul12, %mul13, !dbg !69
  %add15 = add nsw i32 %add14, 1, !dbg !70
  %idxprom16 = sext i32 %add15 to i64, !dbg !62
  %arrayidx17 = getelementptr inbounds double, ptr %13, i64 %idxprom16, !dbg !62
  %17 = load double, ptr %arrayidx17, align 8, !dbg !62
  %fneg = fneg double %17, !dbg !71
  %18 = load ptr, ptr %a.addr, align 8, !dbg !72
  %19 = load i32, ptr %i, align 4, !dbg !73
  %20 = load i32, ptr %m.addr, align 4, !dbg !74
  %mul18 = mul nsw i32 %19, %20, !dbg !75
  %21 = load i32, ptr %j, align 4, !dbg !76
  %add19 = add nsw i32 %mul18, %21, !dbg !77
  %mul20 = mul nsw i32 2, %add19, !dbg !78
  %add21 = add nsw i32 %mul20, 1, !dbg !79
  %idxprom22 = sext i32 %add21 to i64, !dbg !72
  %arrayidx23 = getelementptr inbounds double, ptr %18, i64 %idxprom22, !dbg !72
  store double %fneg, ptr %arrayidx23, align 8, !dbg !80
  br label %for.inc, !dbg !81

for.inc:                                          ; preds = %for.body3
  %22 = load i32, ptr %j, align 4, !dbg !82
  %inc = add nsw i32 %22, 1, !dbg !82
  store i32 %inc, ptr %j, align 4, !dbg !82
  br label %for.cond1, !dbg !83, !llvm.loop !84

for.end:                                          ; preds = %for.cond1
  br label %for.inc24, !dbg !85

for.inc24:                                        ; preds = %for.end
  %23 = load i32, ptr %i, align 4, !dbg !87
  %inc25 = add nsw i32 %23, 1, !dbg !87
  store i32 %inc25, ptr %i, align 4, !dbg !87
  br label %for.cond, !dbg !88, !llvm.loop !89

for.end26:                                        ; preds = %for.cond
  ret void, !dbg !91
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "complex_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "45e6d74480eecfdedfacfc5740a829b3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "complex_rows", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 23, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 30, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 50, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 76, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!38 = !DILocation(line: 5, column: 14, scope: !37)
!39 = !DILocation(line: 5, column: 10, scope: !37)
!40 = !DILocation(line: 5, column: 21, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 25, scope: !41)
!43 = !DILocation(line: 5, column: 23, scope: !41)
!44 = !DILocation(line: 5, column: 5, scope: !37)
!45 = !DILocation(line: 6, column: 28, scope: !46)
!46 = distinct !DILexicalBlock(scope: !41, file: !1, line: 5, column: 33)
!47 = !DILocation(line: 6, column: 34, scope: !46)
!48 = !DILocation(line: 6, column: 32, scope: !46)
!49 = !DILocation(line: 6, column: 38, scope: !46)
!50 = !DILocation(line: 6, column: 36, scope: !46)
!51 = !DILocation(line: 6, column: 46, scope: !46)
!52 = !DILocation(line: 6, column: 44, scope: !46)
!53 = !DILocation(line: 6, column: 40, scope: !46)
!54 = !DILocation(line: 6, column: 7, scope: !46)
!55 = !DILocation(line: 6, column: 14, scope: !46)
!56 = !DILocation(line: 6, column: 18, scope: !46)
!57 = !DILocation(line: 6, column: 16, scope: !46)
!58 = !DILocation(line: 6, column: 22, scope: !46)
!59 = !DILocation(line: 6, column: 20, scope: !46)
!60 = !DILocation(line: 6, column: 11, scope: !46)
!61 = !DILocation(line: 6, column: 26, scope: !46)
!62 = !DILocation(line: 7, column: 33, scope: !46)
!63 = !DILocation(line: 7, column: 39, scope: !46)
!64 = !DILocation(line: 7, column: 37, scope: !46)
!65 = !DILocation(line: 7, column: 43, scope: !46)
!66 = !DILocation(line: 7, column: 41, scope: !46)
!67 = !DILocation(line: 7, column: 51, scope: !46)
!68 = !DILocation(line: 7, column: 49, scope: !46)
!69 = !DILocation(line: 7, column: 45, scope: !46)
!70 = !DILocation(line: 7, column: 53, scope: !46)
!71 = !DILocation(line: 7, column: 32, scope: !46)
!72 = !DILocation(line: 7, column: 7, scope: !46)
!73 = !DILocation(line: 7, column: 14, scope: !46)
!74 = !DILocation(line: 7, column: 18, scope: !46)
!75 = !DILocation(line: 7, column: 16, scope: !46)
!76 = !DILocation(line: 7, column: 22, scope: !46)
!77 = !DILocation(line: 7, column: 20, scope: !46)
!78 = !DILocation(line: 7, column: 11, scope: !46)
!79 = !DILocation(line: 7, column: 25, scope: !46)
!80 = !DILocation(line: 7, column: 30, scope: !46)
!81 = !DILocation(line: 8, column: 5, scope: !46)
!82 = !DILocation(line: 5, column: 29, scope: !41)
!83 = !DILocation(line: 5, column: 5, scope: !41)
!84 = distinct !{!84, !44, !85, !86}
!85 = !DILocation(line: 8, column: 5, scope: !37)
!86 = !{!"llvm.loop.mustprogress"}
!87 = !DILocation(line: 4, column: 27, scope: !32)
!88 = !DILocation(line: 4, column: 3, scope: !32)
!89 = distinct !{!89, !35, !90, !86}
!90 = !DILocation(line: 8, column: 5, scope: !28)
!91 = !DILocation(line: 9, column: 1, scope: !8)
