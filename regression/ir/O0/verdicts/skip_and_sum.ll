; ModuleID = 'skip_and_sum.c'
source_filename = "skip_and_sum.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @skip_and_sum(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %s = alloca double, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %s, !27, !DIExpression(), !28)
  store double 0.000000e+00, ptr %s, align 8, !dbg !28
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !38
  %rem = srem i32 %2, 3, !dbg !41
  %cmp1 = icmp eq i32 %rem, 0, !dbg !42
  br i1 %cmp1, label %if.then, label %if.end, !dbg !42

if.then:                                          ; preds = %for.body
  br label %for.inc, !dbg !43

if.end:                                           ; preds = %for.body
  %3 = load ptr, ptr %a.addr, align 8, !dbg !44
  %4 = load i32, ptr %i, align 4, !dbg !45
  %idxprom = sext i32 %4 to i64, !dbg !44
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !44
  %5 = load double, ptr %arrayidx, align 8, !dbg !44
  %6 = load ptr, ptr %b.addr, align 8, !dbg !46
  %7 = load i32, ptr %i, align 4, !dbg !47
  %idxprom2 = sext i32 %7 to i64, !dbg !46
  %arrayidx3 = getelementptr inbounds double, ptr %6, i64 %idxprom2, !dbg !46
  store double %5, ptr %arrayidx3, align 8, !dbg !48
  %8 = load ptr, ptr %a.addr, align 8, !dbg !49
  %9 = load i32, ptr %i, align 4, !dbg !51
  %idxprom4 = sext i32 %9 to i64, !dbg !49
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 %idxprom4, !dbg !49
  %10 = load double, ptr %arrayidx5, align 8, !dbg !49
  %cmp6 = fcmp olt double %10, 1.000000e+00, !dbg !52
  br i1 %cmp6, label %if.then7, label %if.end8, !dbg !52

if.then7:                                         ; preds = %if.end
  br label %for.inc, !dbg !53

if.end8:                                          ; preds = %if.end
  %11 = load ptr, ptr %a.addr, align 8, !dbg !54
  %12 = load i32, ptr %i, align 4, !dbg !55
  %idxprom9 = sext i32 %12 to i64, !dbg !54
  %arrayidx10 = getelementptr inbounds double, ptr %11, i64 %idxprom9, !dbg !54
  %13 = load double, ptr %arrayidx10, align 8, !dbg !54
  %14 = load double, ptr %s, align 8, !dbg !56
  %add = fadd double %14, %13, !dbg !56
  store double %add, ptr %s, align 8, !dbg !56
  br label %for.inc, !dbg !57

for.inc:                                          ; preds = %if.end8, %if.then7, %if.then
  %15 = load i32, ptr %i, align 4, !dbg !58
  %inc = add nsw i32 %15, 1, !dbg !58
  store i32 %inc, ptr %i, align 4, !dbg !58
  br label %for.cond, !dbg !59, !llvm.loop !60

for.end:                                          ; preds = %for.cond
  %16 = load double, ptr %s, align 8, !dbg !63
  %17 = load ptr, ptr %o.addr, align 8, !dbg !64
  %arrayidx11 = getelementptr inbounds double, ptr %17, i64 0, !dbg !64
  store double %16, ptr %arrayidx11, align 8, !dbg !65
  ret void, !dbg !66
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "skip_and_sum.c", directory: ".", checksumkind: CSK_MD5, checksum: "fcad89938524e824adeb79f99990e2a1")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "skip_and_sum", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 23, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 49, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 69, scope: !8)
!25 = !DILocalVariable(name: "o", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 89, scope: !8)
!27 = !DILocalVariable(name: "s", scope: !8, file: !1, line: 4, type: !15)
!28 = !DILocation(line: 4, column: 10, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 12, scope: !30)
!32 = !DILocation(line: 5, column: 8, scope: !30)
!33 = !DILocation(line: 5, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 23, scope: !34)
!36 = !DILocation(line: 5, column: 21, scope: !34)
!37 = !DILocation(line: 5, column: 3, scope: !30)
!38 = !DILocation(line: 6, column: 9, scope: !39)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 9)
!40 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 31)
!41 = !DILocation(line: 6, column: 11, scope: !39)
!42 = !DILocation(line: 6, column: 15, scope: !39)
!43 = !DILocation(line: 7, column: 7, scope: !39)
!44 = !DILocation(line: 8, column: 12, scope: !40)
!45 = !DILocation(line: 8, column: 14, scope: !40)
!46 = !DILocation(line: 8, column: 5, scope: !40)
!47 = !DILocation(line: 8, column: 7, scope: !40)
!48 = !DILocation(line: 8, column: 10, scope: !40)
!49 = !DILocation(line: 9, column: 9, scope: !50)
!50 = distinct !DILexicalBlock(scope: !40, file: !1, line: 9, column: 9)
!51 = !DILocation(line: 9, column: 11, scope: !50)
!52 = !DILocation(line: 9, column: 14, scope: !50)
!53 = !DILocation(line: 10, column: 7, scope: !50)
!54 = !DILocation(line: 11, column: 10, scope: !40)
!55 = !DILocation(line: 11, column: 12, scope: !40)
!56 = !DILocation(line: 11, column: 7, scope: !40)
!57 = !DILocation(line: 12, column: 3, scope: !40)
!58 = !DILocation(line: 5, column: 27, scope: !34)
!59 = !DILocation(line: 5, column: 3, scope: !34)
!60 = distinct !{!60, !37, !61, !62}
!61 = !DILocation(line: 12, column: 3, scope: !30)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 13, column: 10, scope: !8)
!64 = !DILocation(line: 13, column: 3, scope: !8)
!65 = !DILocation(line: 13, column: 8, scope: !8)
!66 = !DILocation(line: 14, column: 1, scope: !8)
