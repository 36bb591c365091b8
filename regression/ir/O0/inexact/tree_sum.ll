; ModuleID = 'tree_sum.c'
source_filename = "tree_sum.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @tree_sum(i32 noundef %n, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %stride = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !16, !DIExpression(), !17)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !18, !DIExpression(), !19)
    #dbg_declare(ptr %stride, !20, !DIExpression(), !22)
  store i32 1, ptr %stride, align 4, !dbg !22
  br label %for.cond, !dbg !23

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %stride, align 4, !dbg !24
  %1 = load i32, ptr %n.addr, align 4, !dbg !26
  %cmp = icmp slt i32 %0, %1, !dbg !27
  br i1 %cmp, label %for.body, label %for.end11, !dbg !28

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond1, !dbg !32

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %i, align 4, !dbg !33
  %3 = load i32, ptr %stride, align 4, !dbg !35
  %add = add nsw i32 %2, %3, !dbg !36
  %4 = load i32, ptr %n.addr, align 4, !dbg !37
  %cmp2 = icmp slt i32 %add, %4, !dbg !38
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !39

for.body3:                                        ; preds = %for.cond1
  %5 = load ptr, ptr %a.addr, align 8, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %7 = load i32, ptr %stride, align 4, !dbg !42
  %add4 = add nsw i32 %6, %7, !dbg !43
  %idxprom = sext i32 %add4 to i64, !dbg !40
  %arrayidx = getelementptr inbounds double, ptr %5, i64 %idxprom, !dbg !40
  %8 = load double, ptr %arrayidx, align 8, !dbg !40
  %9 = load ptr, ptr %a.addr, align 8, !dbg !44
  %10 = load i32, ptr %i, align 4, !dbg !45
  %idxprom5 = sext i32 %10 to i64, !dbg !44
  %arrayidx6 = getelementptr inbounds double, ptr %9, i64 %idxprom5, !dbg !44
  %11 = load double, ptr %arrayidx6, align 8, !dbg !46
  %add7 = fadd double %11, %8, !dbg !46
  store double %add7, ptr %arrayidx6, align 8, !dbg !46
  br label %for.inc, !dbg !44

for.inc:                                          ; preds = %for.body3
  %12 = load i32, ptr %stride, align 4, !dbg !47
  %mul = mul nsw i32 2, %12, !dbg !48
  %13 = load i32, ptr %i, align 4, !dbg !49
  %add8 = add nsw i32 %13, %mul, !dbg !49
  store i32 %add8, ptr %i, align 4, !dbg !49
  br label %for.cond1, !dbg !50, !llvm.loop !51

for.end:                                          ; preds = %for.cond1
  br label %for.inc9, !dbg !52

for.inc9:                                         ; preds = %for.end
  %14 = load i32, ptr %stride, align 4, !dbg !54
  %mul10 = mul nsw i32 %14, 2, !dbg !54
  store i32 %mul10, ptr %stride, align 4, !dbg !54
  br label %for.cond, !dbg !55, !llvm.loop !56

for.end11:                                        ; preds = %for.cond
  ret void, !dbg !58
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "tree_sum.c", directory: ".", checksumkind: CSK_MD5, checksum: "e95799d2a68a92a0cd8dc8ab2171a75a")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "tree_sum", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 19, scope: !8)
!18 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!19 = !DILocation(line: 3, column: 39, scope: !8)
!20 = !DILocalVariable(name: "stride", scope: !21, file: !1, line: 4, type: !11)
!21 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!22 = !DILocation(line: 4, column: 12, scope: !21)
!23 = !DILocation(line: 4, column: 8, scope: !21)
!24 = !DILocation(line: 4, column: 24, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 33, scope: !25)
!27 = !DILocation(line: 4, column: 31, scope: !25)
!28 = !DILocation(line: 4, column: 3, scope: !21)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !25, file: !1, line: 5, column: 5)
!31 = !DILocation(line: 5, column: 14, scope: !30)
!32 = !DILocation(line: 5, column: 10, scope: !30)
!33 = !DILocation(line: 5, column: 21, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!35 = !DILocation(line: 5, column: 25, scope: !34)
!36 = !DILocation(line: 5, column: 23, scope: !34)
!37 = !DILocation(line: 5, column: 34, scope: !34)
!38 = !DILocation(line: 5, column: 32, scope: !34)
!39 = !DILocation(line: 5, column: 5, scope: !30)
!40 = !DILocation(line: 6, column: 15, scope: !34)
!41 = !DILocation(line: 6, column: 17, scope: !34)
!42 = !DILocation(line: 6, column: 21, scope: !34)
!43 = !DILocation(line: 6, column: 19, scope: !34)
!44 = !DILocation(line: 6, column: 7, scope: !34)
!45 = !DILocation(line: 6, column: 9, scope: !34)
!46 = !DILocation(line: 6, column: 12, scope: !34)
!47 = !DILocation(line: 5, column: 46, scope: !34)
!48 = !DILocation(line: 5, column: 44, scope: !34)
!49 = !DILocation(line: 5, column: 39, scope: !34)
!50 = !DILocation(line: 5, column: 5, scope: !34)
!51 = distinct !{!51, !39, !52, !53}
!52 = !DILocation(line: 6, column: 27, scope: !30)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 4, column: 43, scope: !25)
!55 = !DILocation(line: 4, column: 3, scope: !25)
!56 = distinct !{!56, !28, !57, !53}
!57 = !DILocation(line: 6, column: 27, scope: !21)
!58 = !DILocation(line: 7, column: 1, scope: !8)
