; ModuleID = 'flat_columns.c'
source_filename = "flat_columns.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @flat_columns(i32 noundef %rows, i32 noundef %cols, ptr noalias noundef %a, ptr noalias noundef %scale) #0 !dbg !8 {
entry:
  %rows.addr = alloca i32, align 4
  %cols.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %scale.addr = alloca ptr, align 8
  %c = alloca i32, align 4
  %r = alloca i32, align 4
  store i32 %rows, ptr %rows.addr, align 4
    #dbg_declare(ptr %rows.addr, !16, !DIExpression(), !17)
  store i32 %cols, ptr %cols.addr, align 4
    #dbg_declare(ptr %cols.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
  store ptr %scale, ptr %scale.addr, align 8
    #dbg_declare(ptr %scale.addr, !22, !DIExpression(), !23)
    #dbg_declare(ptr %c, !24, !DIExpression(), !26)
  store i32 0, ptr %c, align 4, !dbg !26
  br label %for.cond, !dbg !27

for.cond:                                         ; preds = %for.inc11, %entry
  %0 = load i32, ptr %c, align 4, !dbg !28
  %1 = load i32, ptr %cols.addr, align 4, !dbg !30
  %cmp = icmp slt i32 %0, %1, !dbg !31
  br i1 %cmp, label %for.body, label %for.end13, !dbg !32

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %r, !33, !DIExpression(), !35)
  store i32 0, ptr %r, align 4, !dbg !35
  br label %for.cond1, !dbg !36

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %r, align 4, !dbg !37
  %3 = load i32, ptr %rows.addr, align 4, !dbg !39
  %cmp2 = icmp slt i32 %2, %3, !dbg !40
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !41

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !42
  %5 = load i32, ptr %r, align 4, !dbg !43
  %6 = load i32, ptr %cols.addr, align 4, !dbg !44
  %mul = mul nsw i32 %5, %6, !dbg !45
  %7 = load i32, ptr %c, align 4, !dbg !46
  %add = add nsw i32 %mul, %7, !dbg !47
  %idxprom = sext i32 %add to i64, !dbg !42
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !42
  %8 = load double, ptr %arrayidx, align 8, !dbg !42
  %9 = load ptr, ptr %scale.addr, align 8, !dbg !48
  %10 = load i32, ptr %r, align 4, !dbg !49
  %idxprom4 = sext i32 %10 to i64, !dbg !48
  %arrayidx5 = getelementptr inbounds double, ptr %9, i64 %idxprom4, !dbg !48
  %11 = load double, ptr %arrayidx5, align 8, !dbg !48
  %mul6 = fmul double %8, %11, !dbg !50
  %12 = load ptr, ptr %a.addr, align 8, !dbg !51
  %13 = load i32, ptr %r, align 4, !dbg !52
  %14 = load i32, ptr %cols.addr, align 4, !dbg !53
  %mul7 = mul nsw i32 %13, %14, !dbg !54
  %15 = load i32, ptr %c, align 4, !dbg !55
  %add8 = add nsw i32 %mul7, %15, !dbg !56
  %idxprom9 = sext i32 %add8 to i64, !dbg !51
  %arrayidx10 = getelementptr inbounds double, ptr %12, i64 %idxprom9, !dbg !51
  store double %mul6, ptr %arrayidx10, align 8, !dbg !57
  br label %for.inc, !dbg !51

for.inc:                                          ; preds = %for.body3
  %16 = load i32, ptr %r, align 4, !dbg !58
  %inc = add nsw i32 %16, 1, !dbg !58
  store i32 %inc, ptr %r, align 4, !dbg !58
  br label %for.cond1, !dbg !59, !llvm.loop !60

for.end:                                          ; preds = %for.cond1
  br label %for.inc11, !dbg !61

for.inc11:                                        ; preds = %for.end
  %17 = load i32, ptr %c, align 4, !dbg !63
  %inc12 = add nsw i32 %17, 1, !dbg !63
  store i32 %inc12, ptr %c, align 4, !dbg !63
  br label %for.cond, !dbg !64, !llvm.loop !65

for.end13:                                        ; preds = %for.cond
  ret void, !dbg !67
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "flat_columns.c", directory: ".", checksumkind: CSK_MD5, checksum: "c53c41752413118f83d26ff22ab23a9f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "flat_columns", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "rows", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 23, scope: !8)
!18 = !DILocalVariable(name: "cols", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 33, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 56, scope: !8)
!22 = !DILocalVariable(name: "scale", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 76, scope: !8)
!24 = !DILocalVariable(name: "c", scope: !25, file: !1, line: 4, type: !11)
!25 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 12, scope: !25)
!27 = !DILocation(line: 4, column: 8, scope: !25)
!28 = !DILocation(line: 4, column: 19, scope: !29)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 3)
!30 = !DILocation(line: 4, column: 23, scope: !29)
!31 = !DILocation(line: 4, column: 21, scope: !29)
!32 = !DILocation(line: 4, column: 3, scope: !25)
!33 = !DILocalVariable(name: "r", scope: !34, file: !1, line: 5, type: !11)
!34 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 5)
!35 = !DILocation(line: 5, column: 14, scope: !34)
!36 = !DILocation(line: 5, column: 10, scope: !34)
!37 = !DILocation(line: 5, column: 21, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 5)
!39 = !DILocation(line: 5, column: 25, scope: !38)
!40 = !DILocation(line: 5, column: 23, scope: !38)
!41 = !DILocation(line: 5, column: 5, scope: !34)
!42 = !DILocation(line: 6, column: 25, scope: !38)
!43 = !DILocation(line: 6, column: 27, scope: !38)
!44 = !DILocation(line: 6, column: 31, scope: !38)
!45 = !DILocation(line: 6, column: 29, scope: !38)
!46 = !DILocation(line: 6, column: 38, scope: !38)
!47 = !DILocation(line: 6, column: 36, scope: !38)
!48 = !DILocation(line: 6, column: 43, scope: !38)
!49 = !DILocation(line: 6, column: 49, scope: !38)
!50 = !DILocation(line: 6, column: 41, scope: !38)
!51 = !DILocation(line: 6, column: 7, scope: !38)
!52 = !DILocation(line: 6, column: 9, scope: !38)
!53 = !DILocation(line: 6, column: 13, scope: !38)
!54 = !DILocation(line: 6, column: 11, scope: !38)
!55 = !DILocation(line: 6, column: 20, scope: !38)
!56 = !DILocation(line: 6, column: 18, scope: !38)
!57 = !DILocation(line: 6, column: 23, scope: !38)
!58 = !DILocation(line: 5, column: 32, scope: !38)
!59 = !DILocation(line: 5, column: 5, scope: !38)
!60 = distinct !{!60, !41, !61, !62}
!61 = !DILocation(line: 6, column: 50, scope: !34)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 4, column: 30, scope: !29)
!64 = !DILocation(line: 4, column: 3, scope: !29)
!65 = distinct !{!65, !32, !66, !62}
!66 = !DILocation(line: 6, column: 50, scope: !25)
!67 = !DILocation(line: 7, column: 1, scope: !8)
