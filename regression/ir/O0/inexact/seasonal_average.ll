; ModuleID = 'seasonal_average.c'
source_filename = "seasonal_average.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @seasonal_average(i32 noundef %count, i32 noundef %n, ptr noalias noundef %x, ptr noalias noundef %phase) #0 !dbg !8 {
entry:
  %count.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %phase.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %phase, ptr %phase.addr, align 8
    #dbg_declare(ptr %phase.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %count.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %phase.addr, align 8, !dbg !36
  %3 = load i32, ptr %i, align 4, !dbg !37
  %4 = load i32, ptr %n.addr, align 4, !dbg !38
  %rem = srem i32 %3, %4, !dbg !39
  %idxprom = sext i32 %rem to i64, !dbg !36
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !36
  %5 = load double, ptr %arrayidx, align 8, !dbg !36
  %6 = load ptr, ptr %x.addr, align 8, !dbg !40
  %7 = load i32, ptr %i, align 4, !dbg !41
  %idxprom1 = sext i32 %7 to i64, !dbg !40
  %arrayidx2 = getelementptr inbounds double, ptr %6, i64 %idxprom1, !dbg !40
  %8 = load double, ptr %arrayidx2, align 8, !dbg !40
  %mul3 = fmul double 2.500000e-01, %8, !dbg !42
  %9 = call double @llvm.fmuladd.f64(double 7.500000e-01, double %5, double %mul3), !dbg !43
  %10 = load ptr, ptr %phase.addr, align 8, !dbg !44
  %11 = load i32, ptr %i, align 4, !dbg !45
  %12 = load i32, ptr %n.addr, align 4, !dbg !46
  %rem4 = srem i32 %11, %12, !dbg !47
  %idxprom5 = sext i32 %rem4 to i64, !dbg !44
  %arrayidx6 = getelementptr inbounds double, ptr %10, i64 %idxprom5, !dbg !44
  store double %9, ptr %arrayidx6, align 8, !dbg !48
  br label %for.inc, !dbg !44

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4, !dbg !49
  %inc = add nsw i32 %13, 1, !dbg !49
  store i32 %inc, ptr %i, align 4, !dbg !49
  br label %for.cond, !dbg !50, !llvm.loop !51

for.end:                                          ; preds = %for.cond
  ret void, !dbg !54
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seasonal_average.c", directory: ".", checksumkind: CSK_MD5, checksum: "925c21a4997a28b83625494d9699b116")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "seasonal_average", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!19 = !DILocalVariable(name: "count", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 27, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 38, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "phase", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 84, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 5, column: 27, scope: !32)
!37 = !DILocation(line: 5, column: 33, scope: !32)
!38 = !DILocation(line: 5, column: 37, scope: !32)
!39 = !DILocation(line: 5, column: 35, scope: !32)
!40 = !DILocation(line: 5, column: 49, scope: !32)
!41 = !DILocation(line: 5, column: 51, scope: !32)
!42 = !DILocation(line: 5, column: 47, scope: !32)
!43 = !DILocation(line: 5, column: 40, scope: !32)
!44 = !DILocation(line: 5, column: 5, scope: !32)
!45 = !DILocation(line: 5, column: 11, scope: !32)
!46 = !DILocation(line: 5, column: 15, scope: !32)
!47 = !DILocation(line: 5, column: 13, scope: !32)
!48 = !DILocation(line: 5, column: 18, scope: !32)
!49 = !DILocation(line: 4, column: 31, scope: !32)
!50 = !DILocation(line: 4, column: 3, scope: !32)
!51 = distinct !{!51, !35, !52, !53}
!52 = !DILocation(line: 5, column: 52, scope: !28)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 6, column: 1, scope: !8)
