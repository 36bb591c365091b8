; ModuleID = 'observed_sum.c'
source_filename = "observed_sum.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @observed_sum(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %start) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %start.addr = alloca ptr, align 8
  %sum = alloca i64, align 8
  %r = alloca i32, align 4
  %c = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !24, !DIExpression(), !25)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !26, !DIExpression(), !27)
  store ptr %start, ptr %start.addr, align 8
    #dbg_declare(ptr %start.addr, !28, !DIExpression(), !29)
  %0 = load i32, ptr %m.addr, align 4, !dbg !30
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %sum, !31, !DIExpression(), !32)
  store i64 0, ptr %sum, align 8, !dbg !32
    #dbg_declare(ptr %r, !33, !DIExpression(), !35)
  store i32 0, ptr %r, align 4, !dbg !35
  br label %for.cond, !dbg !36

for.cond:                                         ; preds = %for.inc8, %entry
  %2 = load i32, ptr %r, align 4, !dbg !37
  %3 = load i32, ptr %n.addr, align 4, !dbg !39
  %cmp = icmp slt i32 %2, %3, !dbg !40
  br i1 %cmp, label %for.body, label %for.end10, !dbg !41

for.body:                                         ; preds = %for.cond
  %4 = load i64, ptr %sum, align 8, !dbg !42
  %5 = load ptr, ptr %start.addr, align 8, !dbg !44
  %6 = load i32, ptr %r, align 4, !dbg !45
  %idxprom = sext i32 %6 to i64, !dbg !44
  %arrayidx = getelementptr inbounds i64, ptr %5, i64 %idxprom, !dbg !44
  store i64 %4, ptr %arrayidx, align 8, !dbg !46
    #dbg_declare(ptr %c, !47, !DIExpression(), !49)
  store i32 0, ptr %c, align 4, !dbg !49
  br label %for.cond1, !dbg !50

for.cond1:                                        ; preds = %for.inc, %for.body
  %7 = load i32, ptr %c, align 4, !dbg !51
  %8 = load i32, ptr %m.addr, align 4, !dbg !53
  %cmp2 = icmp slt i32 %7, %8, !dbg !54
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !55

for.body3:                                        ; preds = %for.cond1
  %9 = load ptr, ptr %a.addr, align 8, !dbg !56
  %10 = load i32, ptr %r, align 4, !dbg !57
  %idxprom4 = sext i32 %10 to i64, !dbg !56
  %11 = mul nsw i64 %idxprom4, %1, !dbg !56
  %arrayidx5 = getelementptr inbounds i16, ptr %9, i64 %11, !dbg !56
  %12 = load i32, ptr %c, align 4, !dbg !58
  %idxprom6 = sext i32 %12 to i64, !dbg !56
  %arrayidx7 = getelementptr inbounds i16, ptr %arrayidx5, i64 %idxprom6, !dbg !56
  %13 = load i16, ptr %arrayidx7, align 2, !dbg !56
  %conv = sext i16 %13 to i64, !dbg !56
  %14 = load i64, ptr %sum, align 8, !dbg !59
  %add = add nsw i64 %14, %conv, !dbg !59
  store i64 %add, ptr %sum, align 8, !dbg !59
  br label %for.inc, !dbg !60

for.inc:                                          ; preds = %for.body3
  %15 = load i32, ptr %c, align 4, !dbg !61
  %inc = add nsw i32 %15, 1, !dbg !61
  store i32 %inc, ptr %c, align 4, !dbg !61
  br label %for.cond1, !dbg !62, !llvm.loop !63

for.end:                                          ; preds = %for.cond1
  br label %for.inc8, !dbg !66

for.inc8:                                         ; preds = %for.end
  %16 = load i32, ptr %r, align 4, !dbg !67
  %inc9 = add nsw i32 %16, 1, !dbg !67
  store i32 %inc9, ptr %r, align 4, !dbg !67
  br label %for.cond, !dbg !68, !llvm.loop !69

for.end10:                                        ; preds = %for.cond
  ret void, !dbg !71
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "observed_sum.c", directory: ".", checksumkind: CSK_MD5, checksum: "358d61e61c4040e08df693155d05a3f9")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "observed_sum", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !18}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!23 = !DILocation(line: 3, column: 23, scope: !8)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!25 = !DILocation(line: 3, column: 30, scope: !8)
!26 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!27 = !DILocation(line: 3, column: 39, scope: !8)
!28 = !DILocalVariable(name: "start", arg: 4, scope: !8, file: !1, line: 3, type: !18)
!29 = !DILocation(line: 3, column: 70, scope: !8)
!30 = !DILocation(line: 3, column: 51, scope: !8)
!31 = !DILocalVariable(name: "sum", scope: !8, file: !1, line: 4, type: !20)
!32 = !DILocation(line: 4, column: 8, scope: !8)
!33 = !DILocalVariable(name: "r", scope: !34, file: !1, line: 5, type: !11)
!34 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 12, scope: !34)
!36 = !DILocation(line: 5, column: 8, scope: !34)
!37 = !DILocation(line: 5, column: 19, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 3)
!39 = !DILocation(line: 5, column: 23, scope: !38)
!40 = !DILocation(line: 5, column: 21, scope: !38)
!41 = !DILocation(line: 5, column: 3, scope: !34)
!42 = !DILocation(line: 6, column: 16, scope: !43)
!43 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 31)
!44 = !DILocation(line: 6, column: 5, scope: !43)
!45 = !DILocation(line: 6, column: 11, scope: !43)
!46 = !DILocation(line: 6, column: 14, scope: !43)
!47 = !DILocalVariable(name: "c", scope: !48, file: !1, line: 7, type: !11)
!48 = distinct !DILexicalBlock(scope: !43, file: !1, line: 7, column: 5)
!49 = !DILocation(line: 7, column: 14, scope: !48)
!50 = !DILocation(line: 7, column: 10, scope: !48)
!51 = !DILocation(line: 7, column: 21, scope: !52)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 7, column: 5)
!53 = !DILocation(line: 7, column: 25, scope: !52)
!54 = !DILocation(line: 7, column: 23, scope: !52)
!55 = !DILocation(line: 7, column: 5, scope: !48)
!56 = !DILocation(line: 8, column: 14, scope: !52)
!57 = !DILocation(line: 8, column: 16, scope: !52)
!58 = !DILocation(line: 8, column: 19, scope: !52)
!59 = !DILocation(line: 8, column: 11, scope: !52)
!60 = !DILocation(line: 8, column: 7, scope: !52)
!61 = !DILocation(line: 7, column: 29, scope: !52)
!62 = !DILocation(line: 7, column: 5, scope: !52)
!63 = distinct !{!63, !55, !64, !65}
!64 = !DILocation(line: 8, column: 20, scope: !48)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 9, column: 3, scope: !43)
!67 = !DILocation(line: 5, column: 27, scope: !38)
!68 = !DILocation(line: 5, column: 3, scope: !38)
!69 = distinct !{!69, !41, !70, !65}
!70 = !DILocation(line: 9, column: 3, scope: !34)
!71 = !DILocation(line: 10, column: 1, scope: !8)
