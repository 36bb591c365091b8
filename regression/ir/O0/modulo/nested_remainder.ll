; ModuleID = 'nested_remainder.c'
source_filename = "nested_remainder.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @nested_remainder(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %x, ptr noalias noundef %product) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %product.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !19, !DIExpression(), !20)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %product, ptr %product.addr, align 8
    #dbg_declare(ptr %product.addr, !25, !DIExpression(), !26)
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
  %3 = load ptr, ptr %x.addr, align 8, !dbg !37
  %4 = load i32, ptr %i, align 4, !dbg !38
  %idxprom = sext i32 %4 to i64, !dbg !37
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !37
  %5 = load double, ptr %arrayidx, align 8, !dbg !37
  %6 = load ptr, ptr %product.addr, align 8, !dbg !39
  %7 = load i32, ptr %i, align 4, !dbg !40
  %rem = srem i32 %7, 7, !dbg !41
  %rem1 = srem i32 %rem, 3, !dbg !42
  %idxprom2 = sext i32 %rem1 to i64, !dbg !39
  %arrayidx3 = getelementptr inbounds double, ptr %6, i64 %idxprom2, !dbg !39
  %8 = load double, ptr %arrayidx3, align 8, !dbg !43
  %mul = fmul double %8, %5, !dbg !43
  store double %mul, ptr %arrayidx3, align 8, !dbg !43
  br label %for.inc, !dbg !39

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !44
  %inc = add nsw i32 %9, 1, !dbg !44
  store i32 %inc, ptr %i, align 4, !dbg !44
  br label %for.cond, !dbg !45, !llvm.loop !46

for.end:                                          ; preds = %for.cond
  ret void, !dbg !49
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "nested_remainder.c", directory: ".", checksumkind: CSK_MD5, checksum: "2a460530af751de92c4c38c305b9e6da")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "nested_remainder", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 27, scope: !8)
!21 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 35, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 62, scope: !8)
!25 = !DILocalVariable(name: "product", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 82, scope: !8)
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
!37 = !DILocation(line: 5, column: 27, scope: !33)
!38 = !DILocation(line: 5, column: 29, scope: !33)
!39 = !DILocation(line: 5, column: 5, scope: !33)
!40 = !DILocation(line: 5, column: 13, scope: !33)
!41 = !DILocation(line: 5, column: 15, scope: !33)
!42 = !DILocation(line: 5, column: 19, scope: !33)
!43 = !DILocation(line: 5, column: 24, scope: !33)
!44 = !DILocation(line: 4, column: 29, scope: !33)
!45 = !DILocation(line: 4, column: 3, scope: !33)
!46 = distinct !{!46, !36, !47, !48}
!47 = !DILocation(line: 5, column: 30, scope: !28)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !DILocation(line: 6, column: 1, scope: !8)
