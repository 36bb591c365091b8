; ModuleID = 'not_odd_guard.c'
source_filename = "not_odd_guard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @not_odd_guard(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %b, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %b.addr = alloca ptr, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !19, !DIExpression(), !20)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !25, !DIExpression(), !26)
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
  %3 = load i32, ptr %i, align 4, !dbg !37
  %rem = srem i32 %3, 2, !dbg !39
  %cmp1 = icmp ne i32 %rem, 1, !dbg !40
  br i1 %cmp1, label %if.then, label %if.end, !dbg !40

if.then:                                          ; preds = %for.body
  %4 = load ptr, ptr %a.addr, align 8, !dbg !41
  %5 = load i32, ptr %i, align 4, !dbg !42
  %sub = sub nsw i32 %5, 1, !dbg !43
  %idxprom = sext i32 %sub to i64, !dbg !41
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !41
  %6 = load double, ptr %arrayidx, align 8, !dbg !41
  %7 = load ptr, ptr %b.addr, align 8, !dbg !44
  %8 = load i32, ptr %i, align 4, !dbg !45
  %idxprom2 = sext i32 %8 to i64, !dbg !44
  %arrayidx3 = getelementptr inbounds double, ptr %7, i64 %idxprom2, !dbg !44
  %9 = load double, ptr %arrayidx3, align 8, !dbg !44
  %10 = call double @llvm.fmuladd.f64(double 5.000000e-01, double %6, double %9), !dbg !46
  %11 = load ptr, ptr %a.addr, align 8, !dbg !47
  %12 = load i32, ptr %i, align 4, !dbg !48
  %idxprom4 = sext i32 %12 to i64, !dbg !47
  %arrayidx5 = getelementptr inbounds double, ptr %11, i64 %idxprom4, !dbg !47
  store double %10, ptr %arrayidx5, align 8, !dbg !49
  br label %if.end, !dbg !47

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !50

for.inc:                                          ; preds = %if.end
  %13 = load i32, ptr %i, align 4, !dbg !51
  %inc = add nsw i32 %13, 1, !dbg !51
  store i32 %inc, ptr %i, align 4, !dbg !51
  br label %for.cond, !dbg !52, !llvm.loop !53

for.end:                                          ; preds = %for.cond
  ret void, !dbg !56
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "not_odd_guard.c", directory: ".", checksumkind: CSK_MD5, checksum: "835332bc84517d48e163844ec8117d78")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "not_odd_guard", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 59, scope: !8)
!25 = !DILocalVariable(name: "a", arg: 4, scope: !8, file: !1, line: 3, type: !16)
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
!37 = !DILocation(line: 5, column: 9, scope: !38)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 9)
!39 = !DILocation(line: 5, column: 11, scope: !38)
!40 = !DILocation(line: 5, column: 15, scope: !38)
!41 = !DILocation(line: 6, column: 20, scope: !38)
!42 = !DILocation(line: 6, column: 22, scope: !38)
!43 = !DILocation(line: 6, column: 24, scope: !38)
!44 = !DILocation(line: 6, column: 31, scope: !38)
!45 = !DILocation(line: 6, column: 33, scope: !38)
!46 = !DILocation(line: 6, column: 29, scope: !38)
!47 = !DILocation(line: 6, column: 7, scope: !38)
!48 = !DILocation(line: 6, column: 9, scope: !38)
!49 = !DILocation(line: 6, column: 12, scope: !38)
!50 = !DILocation(line: 5, column: 18, scope: !38)
!51 = !DILocation(line: 4, column: 29, scope: !33)
!52 = !DILocation(line: 4, column: 3, scope: !33)
!53 = distinct !{!53, !36, !54, !55}
!54 = !DILocation(line: 6, column: 34, scope: !28)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !DILocation(line: 7, column: 1, scope: !8)
