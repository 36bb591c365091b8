; ModuleID = 'srem_odd_guard.c'
source_filename = "srem_odd_guard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @srem_odd_guard(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !16, !DIExpression(), !17)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
    #dbg_declare(ptr %i, !22, !DIExpression(), !24)
  %0 = load i32, ptr %lo.addr, align 4, !dbg !25
  store i32 %0, ptr %i, align 4, !dbg !24
  br label %for.cond, !dbg !26

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !27
  %2 = load i32, ptr %hi.addr, align 4, !dbg !29
  %cmp = icmp slt i32 %1, %2, !dbg !30
  br i1 %cmp, label %for.body, label %for.end, !dbg !31

for.body:                                         ; preds = %for.cond
  %3 = load i32, ptr %i, align 4, !dbg !32
  %rem = srem i32 %3, 2, !dbg !34
  %cmp1 = icmp ne i32 %rem, 1, !dbg !35
  br i1 %cmp1, label %if.then, label %if.end, !dbg !35

if.then:                                          ; preds = %for.body
  %4 = load ptr, ptr %a.addr, align 8, !dbg !36
  %5 = load i32, ptr %i, align 4, !dbg !37
  %sub = sub nsw i32 %5, 1, !dbg !38
  %idxprom = sext i32 %sub to i64, !dbg !36
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !36
  %6 = load double, ptr %arrayidx, align 8, !dbg !36
  %7 = call double @llvm.fmuladd.f64(double %6, double 5.000000e-01, double 1.000000e+00), !dbg !39
  %8 = load ptr, ptr %a.addr, align 8, !dbg !40
  %9 = load i32, ptr %i, align 4, !dbg !41
  %idxprom2 = sext i32 %9 to i64, !dbg !40
  %arrayidx3 = getelementptr inbounds double, ptr %8, i64 %idxprom2, !dbg !40
  store double %7, ptr %arrayidx3, align 8, !dbg !42
  br label %if.end, !dbg !40

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !43

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4, !dbg !44
  %inc = add nsw i32 %10, 1, !dbg !44
  store i32 %inc, ptr %i, align 4, !dbg !44
  br label %for.cond, !dbg !45, !llvm.loop !46

for.end:                                          ; preds = %for.cond
  ret void, !dbg !49
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "srem_odd_guard.c", directory: ".", checksumkind: CSK_MD5, checksum: "cd4662298813ff877e65c50b67a3482d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "srem_odd_guard", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "lo", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 25, scope: !8)
!18 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 33, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 54, scope: !8)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !11)
!23 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 4, column: 12, scope: !23)
!25 = !DILocation(line: 4, column: 16, scope: !23)
!26 = !DILocation(line: 4, column: 8, scope: !23)
!27 = !DILocation(line: 4, column: 20, scope: !28)
!28 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 24, scope: !28)
!30 = !DILocation(line: 4, column: 22, scope: !28)
!31 = !DILocation(line: 4, column: 3, scope: !23)
!32 = !DILocation(line: 5, column: 9, scope: !33)
!33 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 9)
!34 = !DILocation(line: 5, column: 11, scope: !33)
!35 = !DILocation(line: 5, column: 15, scope: !33)
!36 = !DILocation(line: 6, column: 14, scope: !33)
!37 = !DILocation(line: 6, column: 16, scope: !33)
!38 = !DILocation(line: 6, column: 18, scope: !33)
!39 = !DILocation(line: 6, column: 29, scope: !33)
!40 = !DILocation(line: 6, column: 7, scope: !33)
!41 = !DILocation(line: 6, column: 9, scope: !33)
!42 = !DILocation(line: 6, column: 12, scope: !33)
!43 = !DILocation(line: 5, column: 18, scope: !33)
!44 = !DILocation(line: 4, column: 29, scope: !28)
!45 = !DILocation(line: 4, column: 3, scope: !28)
!46 = distinct !{!46, !31, !47, !48}
!47 = !DILocation(line: 6, column: 31, scope: !23)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !DILocation(line: 7, column: 1, scope: !8)
