; ModuleID = 'guarded_shift.c'
source_filename = "guarded_shift.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @guarded_shift(i32 noundef %n, i32 noundef %s, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %s.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %s, ptr %s.addr, align 4
    #dbg_declare(ptr %s.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !36
  %3 = load i32, ptr %s.addr, align 4, !dbg !38
  %add = add nsw i32 %2, %3, !dbg !39
  %cmp1 = icmp sle i32 0, %add, !dbg !40
  br i1 %cmp1, label %land.lhs.true, label %if.end, !dbg !41

land.lhs.true:                                    ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !42
  %5 = load i32, ptr %s.addr, align 4, !dbg !43
  %add2 = add nsw i32 %4, %5, !dbg !44
  %6 = load i32, ptr %n.addr, align 4, !dbg !45
  %mul = mul nsw i32 2, %6, !dbg !46
  %cmp3 = icmp slt i32 %add2, %mul, !dbg !47
  br i1 %cmp3, label %if.then, label %if.end, !dbg !41

if.then:                                          ; preds = %land.lhs.true
  %7 = load ptr, ptr %a.addr, align 8, !dbg !48
  %8 = load i32, ptr %i, align 4, !dbg !49
  %9 = load i32, ptr %s.addr, align 4, !dbg !50
  %add4 = add nsw i32 %8, %9, !dbg !51
  %10 = load i32, ptr %n.addr, align 4, !dbg !52
  %rem = srem i32 %add4, %10, !dbg !53
  %idxprom = sext i32 %rem to i64, !dbg !48
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %idxprom, !dbg !48
  %11 = load double, ptr %arrayidx, align 8, !dbg !48
  %12 = load ptr, ptr %b.addr, align 8, !dbg !54
  %13 = load i32, ptr %i, align 4, !dbg !55
  %idxprom5 = sext i32 %13 to i64, !dbg !54
  %arrayidx6 = getelementptr inbounds double, ptr %12, i64 %idxprom5, !dbg !54
  store double %11, ptr %arrayidx6, align 8, !dbg !56
  br label %if.end, !dbg !54

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body
  br label %for.inc, !dbg !45

for.inc:                                          ; preds = %if.end
  %14 = load i32, ptr %i, align 4, !dbg !57
  %inc = add nsw i32 %14, 1, !dbg !57
  store i32 %inc, ptr %i, align 4, !dbg !57
  br label %for.cond, !dbg !58, !llvm.loop !59

for.end:                                          ; preds = %for.cond
  ret void, !dbg !62
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "guarded_shift.c", directory: ".", checksumkind: CSK_MD5, checksum: "fc76a0fdebda94cc00e452e7ac8d2253")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "guarded_shift", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "s", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 31, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 57, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 77, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 5, column: 14, scope: !37)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 9)
!38 = !DILocation(line: 5, column: 18, scope: !37)
!39 = !DILocation(line: 5, column: 16, scope: !37)
!40 = !DILocation(line: 5, column: 11, scope: !37)
!41 = !DILocation(line: 5, column: 20, scope: !37)
!42 = !DILocation(line: 5, column: 23, scope: !37)
!43 = !DILocation(line: 5, column: 27, scope: !37)
!44 = !DILocation(line: 5, column: 25, scope: !37)
!45 = !DILocation(line: 5, column: 35, scope: !37)
!46 = !DILocation(line: 5, column: 33, scope: !37)
!47 = !DILocation(line: 5, column: 29, scope: !37)
!48 = !DILocation(line: 6, column: 14, scope: !37)
!49 = !DILocation(line: 6, column: 17, scope: !37)
!50 = !DILocation(line: 6, column: 21, scope: !37)
!51 = !DILocation(line: 6, column: 19, scope: !37)
!52 = !DILocation(line: 6, column: 26, scope: !37)
!53 = !DILocation(line: 6, column: 24, scope: !37)
!54 = !DILocation(line: 6, column: 7, scope: !37)
!55 = !DILocation(line: 6, column: 9, scope: !37)
!56 = !DILocation(line: 6, column: 12, scope: !37)
!57 = !DILocation(line: 4, column: 27, scope: !32)
!58 = !DILocation(line: 4, column: 3, scope: !32)
!59 = distinct !{!59, !35, !60, !61}
!60 = !DILocation(line: 6, column: 27, scope: !28)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 7, column: 1, scope: !8)
