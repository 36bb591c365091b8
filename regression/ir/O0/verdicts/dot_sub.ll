; ModuleID = 'dot_sub.c'
source_filename = "dot_sub.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @dot_sub(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %s = alloca double, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %s, !25, !DIExpression(), !26)
  store double 1.000000e+00, ptr %s, align 8, !dbg !26
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load double, ptr %s, align 8, !dbg !36
  %3 = load ptr, ptr %a.addr, align 8, !dbg !37
  %4 = load i32, ptr %i, align 4, !dbg !38
  %idxprom = sext i32 %4 to i64, !dbg !37
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !37
  %5 = load double, ptr %arrayidx, align 8, !dbg !37
  %6 = load ptr, ptr %a.addr, align 8, !dbg !39
  %7 = load i32, ptr %i, align 4, !dbg !40
  %idxprom1 = sext i32 %7 to i64, !dbg !39
  %arrayidx2 = getelementptr inbounds double, ptr %6, i64 %idxprom1, !dbg !39
  %8 = load double, ptr %arrayidx2, align 8, !dbg !39
  %neg = fneg double %5, !dbg !41
  %9 = call double @llvm.fmuladd.f64(double %neg, double %8, double %2), !dbg !41
  %10 = load ptr, ptr %a.addr, align 8, !dbg !42
  %11 = load i32, ptr %i, align 4, !dbg !43
  %idxprom3 = sext i32 %11 to i64, !dbg !42
  %arrayidx4 = getelementptr inbounds double, ptr %10, i64 %idxprom3, !dbg !42
  %12 = load double, ptr %arrayidx4, align 8, !dbg !42
  %add = fadd double %9, %12, !dbg !44
  %sub = fsub double %add, 2.000000e+00, !dbg !45
  store double %sub, ptr %s, align 8, !dbg !46
  br label %for.inc, !dbg !47

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4, !dbg !48
  %inc = add nsw i32 %13, 1, !dbg !48
  store i32 %inc, ptr %i, align 4, !dbg !48
  br label %for.cond, !dbg !49, !llvm.loop !50

for.end:                                          ; preds = %for.cond
  %14 = load double, ptr %s, align 8, !dbg !53
  %15 = load ptr, ptr %o.addr, align 8, !dbg !54
  %arrayidx5 = getelementptr inbounds double, ptr %15, i64 0, !dbg !54
  store double %14, ptr %arrayidx5, align 8, !dbg !55
  ret void, !dbg !56
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "dot_sub.c", directory: ".", checksumkind: CSK_MD5, checksum: "62d16f4fbd16c7eb2d12d768bb76f0b2")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "dot_sub", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 18, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 44, scope: !8)
!23 = !DILocalVariable(name: "o", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "s", scope: !8, file: !1, line: 4, type: !15)
!26 = !DILocation(line: 4, column: 10, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 12, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 23, scope: !32)
!34 = !DILocation(line: 5, column: 21, scope: !32)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocation(line: 6, column: 9, scope: !32)
!37 = !DILocation(line: 6, column: 13, scope: !32)
!38 = !DILocation(line: 6, column: 15, scope: !32)
!39 = !DILocation(line: 6, column: 20, scope: !32)
!40 = !DILocation(line: 6, column: 22, scope: !32)
!41 = !DILocation(line: 6, column: 11, scope: !32)
!42 = !DILocation(line: 6, column: 27, scope: !32)
!43 = !DILocation(line: 6, column: 29, scope: !32)
!44 = !DILocation(line: 6, column: 25, scope: !32)
!45 = !DILocation(line: 6, column: 32, scope: !32)
!46 = !DILocation(line: 6, column: 7, scope: !32)
!47 = !DILocation(line: 6, column: 5, scope: !32)
!48 = !DILocation(line: 5, column: 27, scope: !32)
!49 = !DILocation(line: 5, column: 3, scope: !32)
!50 = distinct !{!50, !35, !51, !52}
!51 = !DILocation(line: 6, column: 34, scope: !28)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !DILocation(line: 7, column: 10, scope: !8)
!54 = !DILocation(line: 7, column: 3, scope: !8)
!55 = !DILocation(line: 7, column: 8, scope: !8)
!56 = !DILocation(line: 8, column: 1, scope: !8)
