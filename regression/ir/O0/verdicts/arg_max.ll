; ModuleID = 'arg_max.c'
source_filename = "arg_max.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @arg_max(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %best = alloca double, align 8
  %at = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %best, !25, !DIExpression(), !26)
  store double 0.000000e+00, ptr %best, align 8, !dbg !26
    #dbg_declare(ptr %at, !27, !DIExpression(), !28)
  store i32 0, ptr %at, align 4, !dbg !28
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !38
  %3 = load i32, ptr %i, align 4, !dbg !40
  %idxprom = sext i32 %3 to i64, !dbg !38
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !38
  %4 = load double, ptr %arrayidx, align 8, !dbg !38
  %5 = load double, ptr %best, align 8, !dbg !41
  %cmp1 = fcmp ogt double %4, %5, !dbg !42
  br i1 %cmp1, label %if.then, label %if.end, !dbg !42

if.then:                                          ; preds = %for.body
  %6 = load ptr, ptr %a.addr, align 8, !dbg !43
  %7 = load i32, ptr %i, align 4, !dbg !45
  %idxprom2 = sext i32 %7 to i64, !dbg !43
  %arrayidx3 = getelementptr inbounds double, ptr %6, i64 %idxprom2, !dbg !43
  %8 = load double, ptr %arrayidx3, align 8, !dbg !43
  store double %8, ptr %best, align 8, !dbg !46
  %9 = load i32, ptr %i, align 4, !dbg !47
  store i32 %9, ptr %at, align 4, !dbg !48
  br label %if.end, !dbg !49

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !41

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4, !dbg !50
  %inc = add nsw i32 %10, 1, !dbg !50
  store i32 %inc, ptr %i, align 4, !dbg !50
  br label %for.cond, !dbg !51, !llvm.loop !52

for.end:                                          ; preds = %for.cond
  %11 = load i32, ptr %at, align 4, !dbg !55
  %12 = load ptr, ptr %o.addr, align 8, !dbg !56
  %arrayidx4 = getelementptr inbounds i32, ptr %12, i64 0, !dbg !56
  store i32 %11, ptr %arrayidx4, align 4, !dbg !57
  ret void, !dbg !58
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "arg_max.c", directory: ".", checksumkind: CSK_MD5, checksum: "a1b5bf88517404b201e62ce24f0370a4")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "arg_max", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 18, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 44, scope: !8)
!23 = !DILocalVariable(name: "o", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 61, scope: !8)
!25 = !DILocalVariable(name: "best", scope: !8, file: !1, line: 4, type: !15)
!26 = !DILocation(line: 4, column: 10, scope: !8)
!27 = !DILocalVariable(name: "at", scope: !8, file: !1, line: 5, type: !11)
!28 = !DILocation(line: 5, column: 7, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 6, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!31 = !DILocation(line: 6, column: 12, scope: !30)
!32 = !DILocation(line: 6, column: 8, scope: !30)
!33 = !DILocation(line: 6, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!35 = !DILocation(line: 6, column: 23, scope: !34)
!36 = !DILocation(line: 6, column: 21, scope: !34)
!37 = !DILocation(line: 6, column: 3, scope: !30)
!38 = !DILocation(line: 7, column: 9, scope: !39)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 9)
!40 = !DILocation(line: 7, column: 11, scope: !39)
!41 = !DILocation(line: 7, column: 16, scope: !39)
!42 = !DILocation(line: 7, column: 14, scope: !39)
!43 = !DILocation(line: 8, column: 14, scope: !44)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 22)
!45 = !DILocation(line: 8, column: 16, scope: !44)
!46 = !DILocation(line: 8, column: 12, scope: !44)
!47 = !DILocation(line: 9, column: 12, scope: !44)
!48 = !DILocation(line: 9, column: 10, scope: !44)
!49 = !DILocation(line: 10, column: 5, scope: !44)
!50 = !DILocation(line: 6, column: 27, scope: !34)
!51 = !DILocation(line: 6, column: 3, scope: !34)
!52 = distinct !{!52, !37, !53, !54}
!53 = !DILocation(line: 10, column: 5, scope: !30)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !DILocation(line: 11, column: 10, scope: !8)
!56 = !DILocation(line: 11, column: 3, scope: !8)
!57 = !DILocation(line: 11, column: 8, scope: !8)
!58 = !DILocation(line: 12, column: 1, scope: !8)
