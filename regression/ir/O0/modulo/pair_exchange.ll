; ModuleID = 'pair_exchange.c'
source_filename = "pair_exchange.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @pair_exchange(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i3 = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !19, !DIExpression(), !20)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  %0 = load i32, ptr %lo.addr, align 4, !dbg !30
  store i32 %0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !32
  %2 = load i32, ptr %hi.addr, align 4, !dbg !34
  %cmp = icmp slt i32 %1, %2, !dbg !35
  br i1 %cmp, label %for.body, label %for.end, !dbg !36

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %x.addr, align 8, !dbg !37
  %4 = load i32, ptr %i, align 4, !dbg !38
  %idxprom = sext i32 %4 to i64, !dbg !37
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !37
  %5 = load double, ptr %arrayidx, align 8, !dbg !37
  %6 = load ptr, ptr %y.addr, align 8, !dbg !39
  %7 = load i32, ptr %i, align 4, !dbg !40
  %xor = xor i32 %7, 1, !dbg !41
  %idxprom1 = sext i32 %xor to i64, !dbg !39
  %arrayidx2 = getelementptr inbounds double, ptr %6, i64 %idxprom1, !dbg !39
  store double %5, ptr %arrayidx2, align 8, !dbg !42
  br label %for.inc, !dbg !39

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !43
  %inc = add nsw i32 %8, 1, !dbg !43
  store i32 %inc, ptr %i, align 4, !dbg !43
  br label %for.cond, !dbg !44, !llvm.loop !45

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i3, !48, !DIExpression(), !50)
  %9 = load i32, ptr %lo.addr, align 4, !dbg !51
  store i32 %9, ptr %i3, align 4, !dbg !50
  br label %for.cond4, !dbg !52

for.cond4:                                        ; preds = %for.inc15, %for.end
  %10 = load i32, ptr %i3, align 4, !dbg !53
  %11 = load i32, ptr %hi.addr, align 4, !dbg !55
  %cmp5 = icmp slt i32 %10, %11, !dbg !56
  br i1 %cmp5, label %for.body6, label %for.end17, !dbg !57

for.body6:                                        ; preds = %for.cond4
  %12 = load ptr, ptr %y.addr, align 8, !dbg !58
  %13 = load i32, ptr %i3, align 4, !dbg !59
  %idxprom7 = sext i32 %13 to i64, !dbg !58
  %arrayidx8 = getelementptr inbounds double, ptr %12, i64 %idxprom7, !dbg !58
  %14 = load double, ptr %arrayidx8, align 8, !dbg !58
  %15 = load ptr, ptr %y.addr, align 8, !dbg !60
  %16 = load i32, ptr %i3, align 4, !dbg !61
  %xor9 = xor i32 %16, 1, !dbg !62
  %idxprom10 = sext i32 %xor9 to i64, !dbg !60
  %arrayidx11 = getelementptr inbounds double, ptr %15, i64 %idxprom10, !dbg !60
  %17 = load double, ptr %arrayidx11, align 8, !dbg !60
  %mul12 = fmul double 2.500000e-01, %17, !dbg !63
  %18 = call double @llvm.fmuladd.f64(double 7.500000e-01, double %14, double %mul12), !dbg !64
  %19 = load ptr, ptr %y.addr, align 8, !dbg !65
  %20 = load i32, ptr %i3, align 4, !dbg !66
  %idxprom13 = sext i32 %20 to i64, !dbg !65
  %arrayidx14 = getelementptr inbounds double, ptr %19, i64 %idxprom13, !dbg !65
  store double %18, ptr %arrayidx14, align 8, !dbg !67
  br label %for.inc15, !dbg !65

for.inc15:                                        ; preds = %for.body6
  %21 = load i32, ptr %i3, align 4, !dbg !68
  %inc16 = add nsw i32 %21, 1, !dbg !68
  store i32 %inc16, ptr %i3, align 4, !dbg !68
  br label %for.cond4, !dbg !69, !llvm.loop !70

for.end17:                                        ; preds = %for.cond4
  ret void, !dbg !72
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pair_exchange.c", directory: ".", checksumkind: CSK_MD5, checksum: "7e2312bb449c7e93108bdf11bdaf078f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "pair_exchange", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "lo", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 32, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 59, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 79, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 16, scope: !28)
!31 = !DILocation(line: 4, column: 8, scope: !28)
!32 = !DILocation(line: 4, column: 20, scope: !33)
!33 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!34 = !DILocation(line: 4, column: 24, scope: !33)
!35 = !DILocation(line: 4, column: 22, scope: !33)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocation(line: 5, column: 16, scope: !33)
!38 = !DILocation(line: 5, column: 18, scope: !33)
!39 = !DILocation(line: 5, column: 5, scope: !33)
!40 = !DILocation(line: 5, column: 7, scope: !33)
!41 = !DILocation(line: 5, column: 9, scope: !33)
!42 = !DILocation(line: 5, column: 14, scope: !33)
!43 = !DILocation(line: 4, column: 29, scope: !33)
!44 = !DILocation(line: 4, column: 3, scope: !33)
!45 = distinct !{!45, !36, !46, !47}
!46 = !DILocation(line: 5, column: 19, scope: !28)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !DILocalVariable(name: "i", scope: !49, file: !1, line: 6, type: !11)
!49 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!50 = !DILocation(line: 6, column: 12, scope: !49)
!51 = !DILocation(line: 6, column: 16, scope: !49)
!52 = !DILocation(line: 6, column: 8, scope: !49)
!53 = !DILocation(line: 6, column: 20, scope: !54)
!54 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 3)
!55 = !DILocation(line: 6, column: 24, scope: !54)
!56 = !DILocation(line: 6, column: 22, scope: !54)
!57 = !DILocation(line: 6, column: 3, scope: !49)
!58 = !DILocation(line: 7, column: 19, scope: !54)
!59 = !DILocation(line: 7, column: 21, scope: !54)
!60 = !DILocation(line: 7, column: 33, scope: !54)
!61 = !DILocation(line: 7, column: 35, scope: !54)
!62 = !DILocation(line: 7, column: 37, scope: !54)
!63 = !DILocation(line: 7, column: 31, scope: !54)
!64 = !DILocation(line: 7, column: 24, scope: !54)
!65 = !DILocation(line: 7, column: 5, scope: !54)
!66 = !DILocation(line: 7, column: 7, scope: !54)
!67 = !DILocation(line: 7, column: 10, scope: !54)
!68 = !DILocation(line: 6, column: 29, scope: !54)
!69 = !DILocation(line: 6, column: 3, scope: !54)
!70 = distinct !{!70, !57, !71, !47}
!71 = !DILocation(line: 7, column: 40, scope: !49)
!72 = !DILocation(line: 8, column: 1, scope: !8)
