; ModuleID = 'pack_bits.c'
source_filename = "pack_bits.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @pack_bits(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %flag, ptr noalias noundef %bits) #0 !dbg !10 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %flag.addr = alloca ptr, align 8
  %bits.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !20, !DIExpression(), !21)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !22, !DIExpression(), !23)
  store ptr %flag, ptr %flag.addr, align 8
    #dbg_declare(ptr %flag.addr, !24, !DIExpression(), !25)
  store ptr %bits, ptr %bits.addr, align 8
    #dbg_declare(ptr %bits.addr, !26, !DIExpression(), !27)
    #dbg_declare(ptr %i, !28, !DIExpression(), !30)
  %0 = load i32, ptr %lo.addr, align 4, !dbg !31
  store i32 %0, ptr %i, align 4, !dbg !30
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !33
  %2 = load i32, ptr %hi.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %1, %2, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %flag.addr, align 8, !dbg !38
  %4 = load i32, ptr %i, align 4, !dbg !39
  %idxprom = sext i32 %4 to i64, !dbg !38
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom, !dbg !38
  %5 = load i32, ptr %arrayidx, align 4, !dbg !38
  %and = and i32 %5, 1, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %and1 = and i32 %6, 7, !dbg !42
  %shl = shl i32 %and, %and1, !dbg !43
  %conv = trunc i32 %shl to i8, !dbg !44
  %conv2 = zext i8 %conv to i32, !dbg !44
  %7 = load ptr, ptr %bits.addr, align 8, !dbg !45
  %8 = load i32, ptr %i, align 4, !dbg !46
  %shr = ashr i32 %8, 3, !dbg !47
  %idxprom3 = sext i32 %shr to i64, !dbg !45
  %arrayidx4 = getelementptr inbounds i8, ptr %7, i64 %idxprom3, !dbg !45
  %9 = load i8, ptr %arrayidx4, align 1, !dbg !48
  %conv5 = zext i8 %9 to i32, !dbg !48
  %or = or i32 %conv5, %conv2, !dbg !48
  %conv6 = trunc i32 %or to i8, !dbg !48
  store i8 %conv6, ptr %arrayidx4, align 1, !dbg !48
  br label %for.inc, !dbg !45

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !dbg !49
  %inc = add nsw i32 %10, 1, !dbg !49
  store i32 %inc, ptr %i, align 4, !dbg !49
  br label %for.cond, !dbg !50, !llvm.loop !51

for.end:                                          ; preds = %for.cond
  ret void, !dbg !54
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pack_bits.c", directory: ".", checksumkind: CSK_MD5, checksum: "2b8a5ffee514c15c09ebb0740967062c")
!2 = !{!3}
!3 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = distinct !DISubprogram(name: "pack_bits", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!11 = !DISubroutineType(types: !12)
!12 = !{null, !13, !13, !14, !17}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!17 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !18)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!19 = !{}
!20 = !DILocalVariable(name: "lo", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!21 = !DILocation(line: 3, column: 20, scope: !10)
!22 = !DILocalVariable(name: "hi", arg: 2, scope: !10, file: !1, line: 3, type: !13)
!23 = !DILocation(line: 3, column: 28, scope: !10)
!24 = !DILocalVariable(name: "flag", arg: 3, scope: !10, file: !1, line: 3, type: !14)
!25 = !DILocation(line: 3, column: 52, scope: !10)
!26 = !DILocalVariable(name: "bits", arg: 4, scope: !10, file: !1, line: 3, type: !17)
!27 = !DILocation(line: 3, column: 82, scope: !10)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 4, type: !13)
!29 = distinct !DILexicalBlock(scope: !10, file: !1, line: 4, column: 3)
!30 = !DILocation(line: 4, column: 12, scope: !29)
!31 = !DILocation(line: 4, column: 16, scope: !29)
!32 = !DILocation(line: 4, column: 8, scope: !29)
!33 = !DILocation(line: 4, column: 20, scope: !34)
!34 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 24, scope: !34)
!36 = !DILocation(line: 4, column: 22, scope: !34)
!37 = !DILocation(line: 4, column: 3, scope: !29)
!38 = !DILocation(line: 5, column: 38, scope: !34)
!39 = !DILocation(line: 5, column: 43, scope: !34)
!40 = !DILocation(line: 5, column: 46, scope: !34)
!41 = !DILocation(line: 5, column: 55, scope: !34)
!42 = !DILocation(line: 5, column: 57, scope: !34)
!43 = !DILocation(line: 5, column: 51, scope: !34)
!44 = !DILocation(line: 5, column: 21, scope: !34)
!45 = !DILocation(line: 5, column: 5, scope: !34)
!46 = !DILocation(line: 5, column: 10, scope: !34)
!47 = !DILocation(line: 5, column: 12, scope: !34)
!48 = !DILocation(line: 5, column: 18, scope: !34)
!49 = !DILocation(line: 4, column: 29, scope: !34)
!50 = !DILocation(line: 4, column: 3, scope: !34)
!51 = distinct !{!51, !37, !52, !53}
!52 = !DILocation(line: 5, column: 61, scope: !29)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 6, column: 1, scope: !10)
