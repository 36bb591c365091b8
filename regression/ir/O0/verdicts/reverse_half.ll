; ModuleID = 'reverse_half.c'
source_filename = "reverse_half.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @reverse_half(i32 noundef %n, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %t = alloca double, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !16, !DIExpression(), !17)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !18, !DIExpression(), !19)
    #dbg_declare(ptr %i, !20, !DIExpression(), !22)
  store i32 0, ptr %i, align 4, !dbg !22
  br label %for.cond, !dbg !23

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !24
  %1 = load i32, ptr %n.addr, align 4, !dbg !26
  %div = sdiv i32 %1, 2, !dbg !27
  %cmp = icmp slt i32 %0, %div, !dbg !28
  br i1 %cmp, label %for.body, label %for.end, !dbg !29

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %t, !30, !DIExpression(), !32)
  %2 = load ptr, ptr %a.addr, align 8, !dbg !33
  %3 = load i32, ptr %i, align 4, !dbg !34
  %idxprom = sext i32 %3 to i64, !dbg !33
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !33
  %4 = load double, ptr %arrayidx, align 8, !dbg !33
  store double %4, ptr %t, align 8, !dbg !32
  %5 = load ptr, ptr %a.addr, align 8, !dbg !35
  %6 = load i32, ptr %n.addr, align 4, !dbg !36
  %sub = sub nsw i32 %6, 1, !dbg !37
  %7 = load i32, ptr %i, align 4, !dbg !38
  %sub1 = sub nsw i32 %sub, %7, !dbg !39
  %idxprom2 = sext i32 %sub1 to i64, !dbg !35
  %arrayidx3 = getelementptr inbounds double, ptr %5, i64 %idxprom2, !dbg !35
  %8 = load double, ptr %arrayidx3, align 8, !dbg !35
  %9 = load ptr, ptr %a.addr, align 8, !dbg !40
  %10 = load i32, ptr %i, align 4, !dbg !41
  %idxprom4 = sext i32 %10 to i64, !dbg !40
  %arrayidx5 = getelementptr inbounds double, ptr %9, i64 %idxprom4, !dbg !40
  store double %8, ptr %arrayidx5, align 8, !dbg !42
  %11 = load double, ptr %t, align 8, !dbg !43
  %12 = load ptr, ptr %a.addr, align 8, !dbg !44
  %13 = load i32, ptr %n.addr, align 4, !dbg !45
  %sub6 = sub nsw i32 %13, 1, !dbg !46
  %14 = load i32, ptr %i, align 4, !dbg !47
  %sub7 = sub nsw i32 %sub6, %14, !dbg !48
  %idxprom8 = sext i32 %sub7 to i64, !dbg !44
  %arrayidx9 = getelementptr inbounds double, ptr %12, i64 %idxprom8, !dbg !44
  store double %11, ptr %arrayidx9, align 8, !dbg !49
  br label %for.inc, !dbg !50

for.inc:                                          ; preds = %for.body
  %15 = load i32, ptr %i, align 4, !dbg !51
  %inc = add nsw i32 %15, 1, !dbg !51
  store i32 %inc, ptr %i, align 4, !dbg !51
  br label %for.cond, !dbg !52, !llvm.loop !53

for.end:                                          ; preds = %for.cond
  ret void, !dbg !56
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "reverse_half.c", directory: ".", checksumkind: CSK_MD5, checksum: "1b5d6fe783e60a056271e4be2cb51276")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "reverse_half", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 23, scope: !8)
!18 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!19 = !DILocation(line: 3, column: 43, scope: !8)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 4, type: !11)
!21 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!22 = !DILocation(line: 4, column: 12, scope: !21)
!23 = !DILocation(line: 4, column: 8, scope: !21)
!24 = !DILocation(line: 4, column: 19, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 23, scope: !25)
!27 = !DILocation(line: 4, column: 25, scope: !25)
!28 = !DILocation(line: 4, column: 21, scope: !25)
!29 = !DILocation(line: 4, column: 3, scope: !21)
!30 = !DILocalVariable(name: "t", scope: !31, file: !1, line: 5, type: !14)
!31 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 35)
!32 = !DILocation(line: 5, column: 12, scope: !31)
!33 = !DILocation(line: 5, column: 16, scope: !31)
!34 = !DILocation(line: 5, column: 18, scope: !31)
!35 = !DILocation(line: 6, column: 12, scope: !31)
!36 = !DILocation(line: 6, column: 14, scope: !31)
!37 = !DILocation(line: 6, column: 16, scope: !31)
!38 = !DILocation(line: 6, column: 22, scope: !31)
!39 = !DILocation(line: 6, column: 20, scope: !31)
!40 = !DILocation(line: 6, column: 5, scope: !31)
!41 = !DILocation(line: 6, column: 7, scope: !31)
!42 = !DILocation(line: 6, column: 10, scope: !31)
!43 = !DILocation(line: 7, column: 20, scope: !31)
!44 = !DILocation(line: 7, column: 5, scope: !31)
!45 = !DILocation(line: 7, column: 7, scope: !31)
!46 = !DILocation(line: 7, column: 9, scope: !31)
!47 = !DILocation(line: 7, column: 15, scope: !31)
!48 = !DILocation(line: 7, column: 13, scope: !31)
!49 = !DILocation(line: 7, column: 18, scope: !31)
!50 = !DILocation(line: 8, column: 3, scope: !31)
!51 = !DILocation(line: 4, column: 31, scope: !25)
!52 = !DILocation(line: 4, column: 3, scope: !25)
!53 = distinct !{!53, !29, !54, !55}
!54 = !DILocation(line: 8, column: 3, scope: !21)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !DILocation(line: 9, column: 1, scope: !8)
