; ModuleID = 'unequal_bound.c'
source_filename = "unequal_bound.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @unequal_bound(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  %0 = load i32, ptr %m.addr, align 4, !dbg !30
  store i32 %0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !32
  %2 = load i32, ptr %n.addr, align 4, !dbg !34
  %cmp = icmp ne i32 %1, %2, !dbg !35
  br i1 %cmp, label %for.body, label %for.end, !dbg !36

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %b.addr, align 8, !dbg !37
  %4 = load i32, ptr %i, align 4, !dbg !38
  %add = add nsw i32 %4, 4, !dbg !39
  %idxprom = sext i32 %add to i64, !dbg !37
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !37
  %5 = load double, ptr %arrayidx, align 8, !dbg !37
  %6 = load ptr, ptr %a.addr, align 8, !dbg !40
  %7 = load i32, ptr %i, align 4, !dbg !41
  %add1 = add nsw i32 %7, 3, !dbg !42
  %idxprom2 = sext i32 %add1 to i64, !dbg !40
  %arrayidx3 = getelementptr inbounds double, ptr %6, i64 %idxprom2, !dbg !40
  store double %5, ptr %arrayidx3, align 8, !dbg !43
  br label %for.inc, !dbg !40

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !44
  %add4 = add nsw i32 %8, 2, !dbg !44
  store i32 %add4, ptr %i, align 4, !dbg !44
  br label %for.cond, !dbg !45, !llvm.loop !46

for.end:                                          ; preds = %for.cond
  ret void, !dbg !49
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unequal_bound.c", directory: ".", checksumkind: CSK_MD5, checksum: "21dfe7f971f97d075c33c809aa2c14d6")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "unequal_bound", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 31, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 51, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 77, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 16, scope: !28)
!31 = !DILocation(line: 4, column: 8, scope: !28)
!32 = !DILocation(line: 4, column: 19, scope: !33)
!33 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!34 = !DILocation(line: 4, column: 24, scope: !33)
!35 = !DILocation(line: 4, column: 21, scope: !33)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocation(line: 5, column: 16, scope: !33)
!38 = !DILocation(line: 5, column: 18, scope: !33)
!39 = !DILocation(line: 5, column: 20, scope: !33)
!40 = !DILocation(line: 5, column: 5, scope: !33)
!41 = !DILocation(line: 5, column: 7, scope: !33)
!42 = !DILocation(line: 5, column: 9, scope: !33)
!43 = !DILocation(line: 5, column: 14, scope: !33)
!44 = !DILocation(line: 4, column: 29, scope: !33)
!45 = !DILocation(line: 4, column: 3, scope: !33)
!46 = distinct !{!46, !36, !47, !48}
!47 = !DILocation(line: 5, column: 23, scope: !28)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !DILocation(line: 6, column: 1, scope: !8)
