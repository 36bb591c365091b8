; ModuleID = 'halo_pitch.c'
source_filename = "halo_pitch.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @halo_pitch(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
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
  store i32 1, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc25, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp sle i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end27, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !36, !DIExpression(), !38)
  store i32 1, ptr %j, align 4, !dbg !38
  br label %for.cond1, !dbg !39

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !40
  %3 = load i32, ptr %m.addr, align 4, !dbg !42
  %cmp2 = icmp sle i32 %2, %3, !dbg !43
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !44

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %b.addr, align 8, !dbg !45
  %5 = load i32, ptr %i, align 4, !dbg !46
  %sub = sub nsw i32 %5, 1, !dbg !47
  %6 = load i32, ptr %m.addr, align 4, !dbg !48
  %add = add nsw i32 %6, 2, !dbg !49
  %mul = mul nsw i32 %sub, %add, !dbg !50
  %7 = load i32, ptr %j, align 4, !dbg !51
  %add4 = add nsw i32 %mul, %7, !dbg !52
  %idxprom = sext i32 %add4 to i64, !dbg !45
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !45
  %8 = load double, ptr %arrayidx, align 8, !dbg !45
  %9 = load ptr, ptr %b.addr, align 8, !dbg !53
  %10 = load i32, ptr %i, align 4, !dbg !54
  %11 = load i32, ptr %m.addr, align 4, !dbg !55
  %add5 = add nsw i32 %11, 2, !dbg !56
  %mul6 = mul nsw i32 %10, %add5, !dbg !57
  %12 = load i32, ptr %j, align 4, !dbg !58
  %add7 = add nsw i32 %mul6, %12, !dbg !59
  %add8 = add nsw i32 %add7, 1, !dbg !60
  %idxprom9 = sext i32 %add8 to i64, !dbg !53
  %arrayidx10 = getelementptr inbounds double, ptr %9, i64 %idxprom9, !dbg !53
  %13 = load double, ptr %arrayidx10, align 8, !dbg !53
  %add11 = fadd double %8, %13, !dbg !61
  %14 = load ptr, ptr %b.addr, align 8, !dbg !62
  %15 = load i32, ptr %i, align 4, !dbg !63
  %add12 = add nsw i32 %15, 1, !dbg !64
  %16 = load i32, ptr %m.addr, align 4, !dbg !65
  %add13 = add nsw i32 %16, 2, !dbg !66
  %mul14 = mul nsw i32 %add12, %add13, !dbg !67
  %17 = load i32, ptr %j, align 4, !dbg !68
  %add15 = add nsw i32 %mul14, %17, !dbg !69
  %sub16 = sub nsw i32 %add15, 1, !dbg !70
  %idxprom17 = sext i32 %sub16 to i64, !dbg !62
  %arrayidx18 = getelementptr inbounds double, ptr %14, i64 %idxprom17, !dbg !62
  %18 = load double, ptr %arrayidx18, align 8, !dbg !62
  %add19 = fadd double %add11, %18, !dbg !71
  %19 = load ptr, ptr %a.addr, align 8, !dbg !72
  %20 = load i32, ptr %i, align 4, !dbg !73
  %21 = load i32, ptr %m.addr, align 4, !dbg !74
  %add20 = add nsw i32 %21, 2, !dbg !75
  %mul21 = mul nsw i32 %20, %add20, !dbg !76
  %22 = load i32, ptr %j, align 4, !dbg !77
  %add22 = add nsw i32 %mul21, %22, !dbg !78
  %idxprom23 = sext i32 %add22 to i64, !dbg !72
  %arrayidx24 = getelementptr inbounds double, ptr %19, i64 %idxprom23, !dbg !72
  store double %add19, ptr %arrayidx24, align 8, !dbg !79
  br label %for.inc, !dbg !72

for.inc:                                          ; preds = %for.body3
  %23 = load i32, ptr %j, align 4, !dbg !80
  %inc = add nsw i32 %23, 1, !dbg !80
  store i32 %inc, ptr %j, align 4, !dbg !80
  br label %for.cond1, !dbg !81, !llvm.loop !82

for.end:                                          ; preds = %for.cond1
  br label %for.inc25, !dbg !83

for.inc25:                                        ; preds = %for.end
  %24 = load i32, ptr %i, align 4, !dbg !85
  %inc26 = add nsw i32 %24, 1, !dbg !85
  store i32 %inc26, ptr %i, align 4, !dbg !85
  br label %for.cond, !dbg !86, !llvm.loop !87

for.end27:                                        ; preds = %for.cond
  ret void, !dbg !89
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "halo_pitch.c", directory: ".", checksumkind: CSK_MD5, checksum: "00ed9b6e078d08bc58ad8305657620c8")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "halo_pitch", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 21, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 28, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 48, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 74, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 24, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!38 = !DILocation(line: 5, column: 14, scope: !37)
!39 = !DILocation(line: 5, column: 10, scope: !37)
!40 = !DILocation(line: 5, column: 21, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 26, scope: !41)
!43 = !DILocation(line: 5, column: 23, scope: !41)
!44 = !DILocation(line: 5, column: 5, scope: !37)
!45 = !DILocation(line: 6, column: 28, scope: !41)
!46 = !DILocation(line: 6, column: 31, scope: !41)
!47 = !DILocation(line: 6, column: 33, scope: !41)
!48 = !DILocation(line: 6, column: 41, scope: !41)
!49 = !DILocation(line: 6, column: 43, scope: !41)
!50 = !DILocation(line: 6, column: 38, scope: !41)
!51 = !DILocation(line: 6, column: 50, scope: !41)
!52 = !DILocation(line: 6, column: 48, scope: !41)
!53 = !DILocation(line: 6, column: 55, scope: !41)
!54 = !DILocation(line: 6, column: 57, scope: !41)
!55 = !DILocation(line: 6, column: 62, scope: !41)
!56 = !DILocation(line: 6, column: 64, scope: !41)
!57 = !DILocation(line: 6, column: 59, scope: !41)
!58 = !DILocation(line: 6, column: 71, scope: !41)
!59 = !DILocation(line: 6, column: 69, scope: !41)
!60 = !DILocation(line: 6, column: 73, scope: !41)
!61 = !DILocation(line: 6, column: 53, scope: !41)
!62 = !DILocation(line: 6, column: 80, scope: !41)
!63 = !DILocation(line: 6, column: 83, scope: !41)
!64 = !DILocation(line: 6, column: 85, scope: !41)
!65 = !DILocation(line: 6, column: 93, scope: !41)
!66 = !DILocation(line: 6, column: 95, scope: !41)
!67 = !DILocation(line: 6, column: 90, scope: !41)
!68 = !DILocation(line: 6, column: 102, scope: !41)
!69 = !DILocation(line: 6, column: 100, scope: !41)
!70 = !DILocation(line: 6, column: 104, scope: !41)
!71 = !DILocation(line: 6, column: 78, scope: !41)
!72 = !DILocation(line: 6, column: 7, scope: !41)
!73 = !DILocation(line: 6, column: 9, scope: !41)
!74 = !DILocation(line: 6, column: 14, scope: !41)
!75 = !DILocation(line: 6, column: 16, scope: !41)
!76 = !DILocation(line: 6, column: 11, scope: !41)
!77 = !DILocation(line: 6, column: 23, scope: !41)
!78 = !DILocation(line: 6, column: 21, scope: !41)
!79 = !DILocation(line: 6, column: 26, scope: !41)
!80 = !DILocation(line: 5, column: 30, scope: !41)
!81 = !DILocation(line: 5, column: 5, scope: !41)
!82 = distinct !{!82, !44, !83, !84}
!83 = !DILocation(line: 6, column: 107, scope: !37)
!84 = !{!"llvm.loop.mustprogress"}
!85 = !DILocation(line: 4, column: 28, scope: !32)
!86 = !DILocation(line: 4, column: 3, scope: !32)
!87 = distinct !{!87, !35, !88, !84}
!88 = !DILocation(line: 6, column: 107, scope: !28)
!89 = !DILocation(line: 7, column: 1, scope: !8)
