; ModuleID = 'mirrored_filter.c'
source_filename = "mirrored_filter.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @mirrored_filter(i32 noundef %n, ptr noalias noundef %tap, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %tap.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %s = alloca float, align 4
  %k = alloca i32, align 4
  %at = alloca i32, align 4
  %mirrored = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %tap, ptr %tap.addr, align 8
    #dbg_declare(ptr %tap.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc19, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end21, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %s, !36, !DIExpression(), !38)
  store float 0.000000e+00, ptr %s, align 4, !dbg !38
    #dbg_declare(ptr %k, !39, !DIExpression(), !41)
  store i32 -2, ptr %k, align 4, !dbg !41
  br label %for.cond1, !dbg !42

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %k, align 4, !dbg !43
  %cmp2 = icmp sle i32 %2, 2, !dbg !45
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !46

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %at, !47, !DIExpression(), !49)
  %3 = load i32, ptr %i, align 4, !dbg !50
  %4 = load i32, ptr %k, align 4, !dbg !51
  %add = add nsw i32 %3, %4, !dbg !52
  store i32 %add, ptr %at, align 4, !dbg !49
    #dbg_declare(ptr %mirrored, !53, !DIExpression(), !54)
  %5 = load i32, ptr %at, align 4, !dbg !55
  %cmp4 = icmp slt i32 %5, 0, !dbg !56
  br i1 %cmp4, label %cond.true, label %cond.false, !dbg !55

cond.true:                                        ; preds = %for.body3
  %6 = load i32, ptr %at, align 4, !dbg !57
  %sub = sub nsw i32 0, %6, !dbg !58
  %sub5 = sub nsw i32 %sub, 1, !dbg !59
  br label %cond.end11, !dbg !55

cond.false:                                       ; preds = %for.body3
  %7 = load i32, ptr %at, align 4, !dbg !60
  %8 = load i32, ptr %n.addr, align 4, !dbg !61
  %cmp6 = icmp sge i32 %7, %8, !dbg !62
  br i1 %cmp6, label %cond.true7, label %cond.false10, !dbg !60

cond.true7:                                       ; preds = %cond.false
  %9 = load i32, ptr %n.addr, align 4, !dbg !63
  %mul = mul nsw i32 2, %9, !dbg !64
  %sub8 = sub nsw i32 %mul, 1, !dbg !65
  %10 = load i32, ptr %at, align 4, !dbg !66
  %sub9 = sub nsw i32 %sub8, %10, !dbg !67
  br label %cond.end, !dbg !60

cond.false10:                                     ; preds = %cond.false
  %11 = load i32, ptr %at, align 4, !dbg !68
  br label %cond.end, !dbg !60

cond.end:                                         ; preds = %cond.false10, %cond.true7
  %cond = phi i32 [ %sub9, %cond.true7 ], [ %11, %cond.false10 ], !dbg !60
  br label %cond.end11, !dbg !55

cond.end11:                                       ; preds = %cond.end, %cond.true
  %cond12 = phi i32 [ %sub5, %cond.true ], [ %cond, %cond.end ], !dbg !55
  store i32 %cond12, ptr %mirrored, align 4, !dbg !54
  %12 = load ptr, ptr %tap.addr, align 8, !dbg !69
  %13 = load i32, ptr %k, align 4, !dbg !70
  %add13 = add nsw i32 %13, 2, !dbg !71
  %idxprom = sext i32 %add13 to i64, !dbg !69
  %arrayidx = getelementptr inbounds float, ptr %12, i64 %idxprom, !dbg !69
  %14 = load float, ptr %arrayidx, align 4, !dbg !69
  %15 = load ptr, ptr %x.addr, align 8, !dbg !72
  %16 = load i32, ptr %mirrored, align 4, !dbg !73
  %idxprom14 = sext i32 %16 to i64, !dbg !72
  %arrayidx15 = getelementptr inbounds float, ptr %15, i64 %idxprom14, !dbg !72
  %17 = load float, ptr %arrayidx15, align 4, !dbg !72
  %18 = load float, ptr %s, align 4, !dbg !74
  %19 = call float @llvm.fmuladd.f32(float %14, float %17, float %18), !dbg !74
  store float %19, ptr %s, align 4, !dbg !74
  br label %for.inc, !dbg !75

for.inc:                                          ; preds = %cond.end11
  %20 = load i32, ptr %k, align 4, !dbg !76
  %inc = add nsw i32 %20, 1, !dbg !76
  store i32 %inc, ptr %k, align 4, !dbg !76
  br label %for.cond1, !dbg !77, !llvm.loop !78

for.end:                                          ; preds = %for.cond1
  %21 = load float, ptr %s, align 4, !dbg !81
  %22 = load ptr, ptr %y.addr, align 8, !dbg !82
  %23 = load i32, ptr %i, align 4, !dbg !83
  %idxprom17 = sext i32 %23 to i64, !dbg !82
  %arrayidx18 = getelementptr inbounds float, ptr %22, i64 %idxprom17, !dbg !82
  store float %21, ptr %arrayidx18, align 4, !dbg !84
  br label %for.inc19, !dbg !85

for.inc19:                                        ; preds = %for.end
  %24 = load i32, ptr %i, align 4, !dbg !86
  %inc20 = add nsw i32 %24, 1, !dbg !86
  store i32 %inc20, ptr %i, align 4, !dbg !86
  br label %for.cond, !dbg !87, !llvm.loop !88

for.end21:                                        ; preds = %for.cond
  ret void, !dbg !90
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "mirrored_filter.c", directory: ".", checksumkind: CSK_MD5, checksum: "b473c1f1a3046da5908134456c3ea1f9")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "mirrored_filter", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 26, scope: !8)
!21 = !DILocalVariable(name: "tap", arg: 2, scope: !8, file: !1, line: 4, type: !12)
!22 = !DILocation(line: 4, column: 51, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 78, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 4, type: !16)
!26 = !DILocation(line: 4, column: 97, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 12, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 23, scope: !32)
!34 = !DILocation(line: 5, column: 21, scope: !32)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocalVariable(name: "s", scope: !37, file: !1, line: 6, type: !15)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!38 = !DILocation(line: 6, column: 11, scope: !37)
!39 = !DILocalVariable(name: "k", scope: !40, file: !1, line: 7, type: !11)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 5)
!41 = !DILocation(line: 7, column: 14, scope: !40)
!42 = !DILocation(line: 7, column: 10, scope: !40)
!43 = !DILocation(line: 7, column: 22, scope: !44)
!44 = distinct !DILexicalBlock(scope: !40, file: !1, line: 7, column: 5)
!45 = !DILocation(line: 7, column: 24, scope: !44)
!46 = !DILocation(line: 7, column: 5, scope: !40)
!47 = !DILocalVariable(name: "at", scope: !48, file: !1, line: 8, type: !11)
!48 = distinct !DILexicalBlock(scope: !44, file: !1, line: 7, column: 35)
!49 = !DILocation(line: 8, column: 11, scope: !48)
!50 = !DILocation(line: 8, column: 16, scope: !48)
!51 = !DILocation(line: 8, column: 20, scope: !48)
!52 = !DILocation(line: 8, column: 18, scope: !48)
!53 = !DILocalVariable(name: "mirrored", scope: !48, file: !1, line: 9, type: !11)
!54 = !DILocation(line: 9, column: 11, scope: !48)
!55 = !DILocation(line: 9, column: 22, scope: !48)
!56 = !DILocation(line: 9, column: 25, scope: !48)
!57 = !DILocation(line: 9, column: 32, scope: !48)
!58 = !DILocation(line: 9, column: 31, scope: !48)
!59 = !DILocation(line: 9, column: 35, scope: !48)
!60 = !DILocation(line: 9, column: 41, scope: !48)
!61 = !DILocation(line: 9, column: 47, scope: !48)
!62 = !DILocation(line: 9, column: 44, scope: !48)
!63 = !DILocation(line: 9, column: 55, scope: !48)
!64 = !DILocation(line: 9, column: 53, scope: !48)
!65 = !DILocation(line: 9, column: 57, scope: !48)
!66 = !DILocation(line: 9, column: 63, scope: !48)
!67 = !DILocation(line: 9, column: 61, scope: !48)
!68 = !DILocation(line: 9, column: 68, scope: !48)
!69 = !DILocation(line: 10, column: 12, scope: !48)
!70 = !DILocation(line: 10, column: 16, scope: !48)
!71 = !DILocation(line: 10, column: 18, scope: !48)
!72 = !DILocation(line: 10, column: 25, scope: !48)
!73 = !DILocation(line: 10, column: 27, scope: !48)
!74 = !DILocation(line: 10, column: 9, scope: !48)
!75 = !DILocation(line: 11, column: 5, scope: !48)
!76 = !DILocation(line: 7, column: 31, scope: !44)
!77 = !DILocation(line: 7, column: 5, scope: !44)
!78 = distinct !{!78, !46, !79, !80}
!79 = !DILocation(line: 11, column: 5, scope: !40)
!80 = !{!"llvm.loop.mustprogress"}
!81 = !DILocation(line: 12, column: 12, scope: !37)
!82 = !DILocation(line: 12, column: 5, scope: !37)
!83 = !DILocation(line: 12, column: 7, scope: !37)
!84 = !DILocation(line: 12, column: 10, scope: !37)
!85 = !DILocation(line: 13, column: 3, scope: !37)
!86 = !DILocation(line: 5, column: 27, scope: !32)
!87 = !DILocation(line: 5, column: 3, scope: !32)
!88 = distinct !{!88, !35, !89, !80}
!89 = !DILocation(line: 13, column: 3, scope: !28)
!90 = !DILocation(line: 14, column: 1, scope: !8)
