; ModuleID = 'switch_on_phase.c'
source_filename = "switch_on_phase.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @switch_on_phase(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 -3, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !29
  %1 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !34
  %rem = srem i32 %2, 4, !dbg !35
  switch i32 %rem, label %sw.default [
    i32 0, label %sw.bb
    i32 -1, label %sw.bb4
    i32 2, label %sw.bb9
  ], !dbg !36

sw.bb:                                            ; preds = %for.body
  %3 = load ptr, ptr %b.addr, align 8, !dbg !37
  %4 = load i32, ptr %i, align 4, !dbg !39
  %add = add nsw i32 %4, 3, !dbg !40
  %idxprom = sext i32 %add to i64, !dbg !37
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !37
  %5 = load double, ptr %arrayidx, align 8, !dbg !37
  %6 = load ptr, ptr %a.addr, align 8, !dbg !41
  %7 = load i32, ptr %i, align 4, !dbg !42
  %mul = mul nsw i32 2, %7, !dbg !43
  %add1 = add nsw i32 %mul, 7, !dbg !44
  %idxprom2 = sext i32 %add1 to i64, !dbg !41
  %arrayidx3 = getelementptr inbounds double, ptr %6, i64 %idxprom2, !dbg !41
  store double %5, ptr %arrayidx3, align 8, !dbg !45
  br label %sw.bb4, !dbg !41

sw.bb4:                                           ; preds = %for.body, %sw.bb
  %8 = load ptr, ptr %a.addr, align 8, !dbg !46
  %9 = load i32, ptr %i, align 4, !dbg !47
  %mul5 = mul nsw i32 2, %9, !dbg !48
  %add6 = add nsw i32 %mul5, 6, !dbg !49
  %idxprom7 = sext i32 %add6 to i64, !dbg !46
  %arrayidx8 = getelementptr inbounds double, ptr %8, i64 %idxprom7, !dbg !46
  store double 2.000000e+00, ptr %arrayidx8, align 8, !dbg !50
  br label %sw.epilog, !dbg !51

sw.bb9:                                           ; preds = %for.body
  br label %for.inc, !dbg !52

sw.default:                                       ; preds = %for.body
  %10 = load ptr, ptr %b.addr, align 8, !dbg !53
  %11 = load i32, ptr %i, align 4, !dbg !54
  %add10 = add nsw i32 %11, 4, !dbg !55
  %idxprom11 = sext i32 %add10 to i64, !dbg !53
  %arrayidx12 = getelementptr inbounds double, ptr %10, i64 %idxprom11, !dbg !53
  %12 = load double, ptr %arrayidx12, align 8, !dbg !53
  %13 = load ptr, ptr %a.addr, align 8, !dbg !56
  %14 = load i32, ptr %i, align 4, !dbg !57
  %mul13 = mul nsw i32 2, %14, !dbg !58
  %add14 = add nsw i32 %mul13, 6, !dbg !59
  %idxprom15 = sext i32 %add14 to i64, !dbg !56
  %arrayidx16 = getelementptr inbounds double, ptr %13, i64 %idxprom15, !dbg !56
  store double %12, ptr %arrayidx16, align 8, !dbg !60
  br label %sw.epilog, !dbg !61

sw.epilog:                                        ; preds = %sw.default, %sw.bb4
  br label %for.inc, !dbg !61

for.inc:                                          ; preds = %sw.epilog, %sw.bb9
  %15 = load i32, ptr %i, align 4, !dbg !62
  %inc = add nsw i32 %15, 1, !dbg !62
  store i32 %inc, ptr %i, align 4, !dbg !62
  br label %for.cond, !dbg !63, !llvm.loop !64

for.end:                                          ; preds = %for.cond
  ret void, !dbg !67
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "switch_on_phase.c", directory: ".", checksumkind: CSK_MD5, checksum: "27ef4279406822fc3237dd0eef534f84")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "switch_on_phase", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 26, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 46, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !15)
!24 = !DILocation(line: 3, column: 72, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 12, scope: !26)
!28 = !DILocation(line: 4, column: 8, scope: !26)
!29 = !DILocation(line: 4, column: 20, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 24, scope: !30)
!32 = !DILocation(line: 4, column: 22, scope: !30)
!33 = !DILocation(line: 4, column: 3, scope: !26)
!34 = !DILocation(line: 5, column: 13, scope: !30)
!35 = !DILocation(line: 5, column: 15, scope: !30)
!36 = !DILocation(line: 5, column: 5, scope: !30)
!37 = !DILocation(line: 7, column: 22, scope: !38)
!38 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 20)
!39 = !DILocation(line: 7, column: 24, scope: !38)
!40 = !DILocation(line: 7, column: 26, scope: !38)
!41 = !DILocation(line: 7, column: 7, scope: !38)
!42 = !DILocation(line: 7, column: 13, scope: !38)
!43 = !DILocation(line: 7, column: 11, scope: !38)
!44 = !DILocation(line: 7, column: 15, scope: !38)
!45 = !DILocation(line: 7, column: 20, scope: !38)
!46 = !DILocation(line: 9, column: 7, scope: !38)
!47 = !DILocation(line: 9, column: 13, scope: !38)
!48 = !DILocation(line: 9, column: 11, scope: !38)
!49 = !DILocation(line: 9, column: 15, scope: !38)
!50 = !DILocation(line: 9, column: 20, scope: !38)
!51 = !DILocation(line: 10, column: 7, scope: !38)
!52 = !DILocation(line: 12, column: 7, scope: !38)
!53 = !DILocation(line: 14, column: 22, scope: !38)
!54 = !DILocation(line: 14, column: 24, scope: !38)
!55 = !DILocation(line: 14, column: 26, scope: !38)
!56 = !DILocation(line: 14, column: 7, scope: !38)
!57 = !DILocation(line: 14, column: 13, scope: !38)
!58 = !DILocation(line: 14, column: 11, scope: !38)
!59 = !DILocation(line: 14, column: 15, scope: !38)
!60 = !DILocation(line: 14, column: 20, scope: !38)
!61 = !DILocation(line: 15, column: 5, scope: !38)
!62 = !DILocation(line: 4, column: 28, scope: !30)
!63 = !DILocation(line: 4, column: 3, scope: !30)
!64 = distinct !{!64, !33, !65, !66}
!65 = !DILocation(line: 15, column: 5, scope: !26)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !DILocation(line: 16, column: 1, scope: !8)
