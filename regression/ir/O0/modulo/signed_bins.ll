; ModuleID = 'signed_bins.c'
source_filename = "signed_bins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @signed_bins(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %x, ptr noalias noundef %bin) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %bin.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !18, !DIExpression(), !19)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !20, !DIExpression(), !21)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !22, !DIExpression(), !23)
  store ptr %bin, ptr %bin.addr, align 8
    #dbg_declare(ptr %bin.addr, !24, !DIExpression(), !25)
    #dbg_declare(ptr %i, !26, !DIExpression(), !28)
  %0 = load i32, ptr %lo.addr, align 4, !dbg !29
  store i32 %0, ptr %i, align 4, !dbg !28
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !31
  %2 = load i32, ptr %hi.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %1, %2, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %x.addr, align 8, !dbg !36
  %4 = load i32, ptr %i, align 4, !dbg !37
  %idxprom = sext i32 %4 to i64, !dbg !36
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom, !dbg !36
  %5 = load i32, ptr %arrayidx, align 4, !dbg !36
  %6 = load ptr, ptr %bin.addr, align 8, !dbg !38
  %7 = load i32, ptr %i, align 4, !dbg !39
  %rem = srem i32 %7, 4, !dbg !40
  %idxprom1 = sext i32 %rem to i64, !dbg !38
  %arrayidx2 = getelementptr inbounds i32, ptr %6, i64 %idxprom1, !dbg !38
  %8 = load i32, ptr %arrayidx2, align 4, !dbg !41
  %add = add nsw i32 %8, %5, !dbg !41
  store i32 %add, ptr %arrayidx2, align 4, !dbg !41
  br label %for.inc, !dbg !38

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !42
  %inc = add nsw i32 %9, 1, !dbg !42
  store i32 %inc, ptr %i, align 4, !dbg !42
  br label %for.cond, !dbg !43, !llvm.loop !44

for.end:                                          ; preds = %for.cond
  ret void, !dbg !47
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "signed_bins.c", directory: ".", checksumkind: CSK_MD5, checksum: "a1285f0ca1a9cacc0f04002b0c26e3db")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "signed_bins", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!17 = !{}
!18 = !DILocalVariable(name: "lo", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 22, scope: !8)
!20 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!21 = !DILocation(line: 3, column: 30, scope: !8)
!22 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 54, scope: !8)
!24 = !DILocalVariable(name: "bin", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!25 = !DILocation(line: 3, column: 71, scope: !8)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !11)
!27 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 12, scope: !27)
!29 = !DILocation(line: 4, column: 16, scope: !27)
!30 = !DILocation(line: 4, column: 8, scope: !27)
!31 = !DILocation(line: 4, column: 20, scope: !32)
!32 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 24, scope: !32)
!34 = !DILocation(line: 4, column: 22, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !27)
!36 = !DILocation(line: 5, column: 19, scope: !32)
!37 = !DILocation(line: 5, column: 21, scope: !32)
!38 = !DILocation(line: 5, column: 5, scope: !32)
!39 = !DILocation(line: 5, column: 9, scope: !32)
!40 = !DILocation(line: 5, column: 11, scope: !32)
!41 = !DILocation(line: 5, column: 16, scope: !32)
!42 = !DILocation(line: 4, column: 29, scope: !32)
!43 = !DILocation(line: 4, column: 3, scope: !32)
!44 = distinct !{!44, !35, !45, !46}
!45 = !DILocation(line: 5, column: 22, scope: !27)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !DILocation(line: 6, column: 1, scope: !8)
