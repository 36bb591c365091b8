; ModuleID = 'toggle_not.c'
source_filename = "toggle_not.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @toggle_not(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %A) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %cur = alloca i8, align 1
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !23, !DIExpression(), !24)
  %0 = load i32, ptr %n.addr, align 4, !dbg !25
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %cur, !26, !DIExpression(), !28)
  store i8 0, ptr %cur, align 1, !dbg !28
    #dbg_declare(ptr %t, !29, !DIExpression(), !31)
  store i32 0, ptr %t, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc14, %entry
  %2 = load i32, ptr %t, align 4, !dbg !33
  %3 = load i32, ptr %steps.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %2, %3, !dbg !36
  br i1 %cmp, label %for.body, label %for.end16, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !38, !DIExpression(), !41)
  store i32 0, ptr %i, align 4, !dbg !41
  br label %for.cond1, !dbg !42

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4, !dbg !43
  %5 = load i32, ptr %n.addr, align 4, !dbg !45
  %cmp2 = icmp slt i32 %4, %5, !dbg !46
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !47

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %A.addr, align 8, !dbg !48
  %7 = load i8, ptr %cur, align 1, !dbg !49
  %loadedv = trunc i8 %7 to i1, !dbg !49
  %idxprom = zext i1 %loadedv to i64, !dbg !48
  %8 = mul nsw i64 %idxprom, %1, !dbg !48
  %arrayidx = getelementptr inbounds nuw double, ptr %6, i64 %8, !dbg !48
  %9 = load i32, ptr %i, align 4, !dbg !50
  %idxprom4 = sext i32 %9 to i64, !dbg !48
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !48
  %10 = load double, ptr %arrayidx5, align 8, !dbg !48
  %mul = fmul double %10, 5.000000e-01, !dbg !51
  %11 = load ptr, ptr %A.addr, align 8, !dbg !52
  %12 = load i8, ptr %cur, align 1, !dbg !53
  %loadedv6 = trunc i8 %12 to i1, !dbg !53
  %lnot = xor i1 %loadedv6, true, !dbg !54
  %lnot.ext = zext i1 %lnot to i32, !dbg !54
  %idxprom7 = sext i32 %lnot.ext to i64, !dbg !52
  %13 = mul nsw i64 %idxprom7, %1, !dbg !52
  %arrayidx8 = getelementptr inbounds double, ptr %11, i64 %13, !dbg !52
  %14 = load i32, ptr %i, align 4, !dbg !55
  %idxprom9 = sext i32 %14 to i64, !dbg !52
  %arrayidx10 = getelementptr inbounds double, ptr %arrayidx8, i64 %idxprom9, !dbg !52
  store double %mul, ptr %arrayidx10, align 8, !dbg !56
  br label %for.inc, !dbg !52

for.inc:                                          ; preds = %for.body3
  %15 = load i32, ptr %i, align 4, !dbg !57
  %inc = add nsw i32 %15, 1, !dbg !57
  store i32 %inc, ptr %i, align 4, !dbg !57
  br label %for.cond1, !dbg !58, !llvm.loop !59

for.end:                                          ; preds = %for.cond1
  %16 = load i8, ptr %cur, align 1, !dbg !62
  %loadedv11 = trunc i8 %16 to i1, !dbg !62
  %lnot12 = xor i1 %loadedv11, true, !dbg !63
  %storedv = zext i1 %lnot12 to i8, !dbg !64
  store i8 %storedv, ptr %cur, align 1, !dbg !64
  br label %for.inc14, !dbg !65

for.inc14:                                        ; preds = %for.end
  %17 = load i32, ptr %t, align 4, !dbg !66
  %inc15 = add nsw i32 %17, 1, !dbg !66
  store i32 %inc15, ptr %t, align 4, !dbg !66
  br label %for.cond, !dbg !67, !llvm.loop !68

for.end16:                                        ; preds = %for.cond
  ret void, !dbg !70
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "toggle_not.c", directory: ".", checksumkind: CSK_MD5, checksum: "bb9c3afa2d082a0a14f5a5dbde077d79")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "toggle_not", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 21, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 32, scope: !8)
!23 = !DILocalVariable(name: "A", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 42, scope: !8)
!25 = !DILocation(line: 3, column: 56, scope: !8)
!26 = !DILocalVariable(name: "cur", scope: !8, file: !1, line: 4, type: !27)
!27 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!28 = !DILocation(line: 4, column: 9, scope: !8)
!29 = !DILocalVariable(name: "t", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 12, scope: !30)
!32 = !DILocation(line: 5, column: 8, scope: !30)
!33 = !DILocation(line: 5, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 23, scope: !34)
!36 = !DILocation(line: 5, column: 21, scope: !34)
!37 = !DILocation(line: 5, column: 3, scope: !30)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 6, type: !11)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 5)
!40 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 35)
!41 = !DILocation(line: 6, column: 14, scope: !39)
!42 = !DILocation(line: 6, column: 10, scope: !39)
!43 = !DILocation(line: 6, column: 21, scope: !44)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 5)
!45 = !DILocation(line: 6, column: 25, scope: !44)
!46 = !DILocation(line: 6, column: 23, scope: !44)
!47 = !DILocation(line: 6, column: 5, scope: !39)
!48 = !DILocation(line: 7, column: 20, scope: !44)
!49 = !DILocation(line: 7, column: 22, scope: !44)
!50 = !DILocation(line: 7, column: 27, scope: !44)
!51 = !DILocation(line: 7, column: 30, scope: !44)
!52 = !DILocation(line: 7, column: 7, scope: !44)
!53 = !DILocation(line: 7, column: 10, scope: !44)
!54 = !DILocation(line: 7, column: 9, scope: !44)
!55 = !DILocation(line: 7, column: 15, scope: !44)
!56 = !DILocation(line: 7, column: 18, scope: !44)
!57 = !DILocation(line: 6, column: 29, scope: !44)
!58 = !DILocation(line: 6, column: 5, scope: !44)
!59 = distinct !{!59, !47, !60, !61}
!60 = !DILocation(line: 7, column: 32, scope: !39)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 8, column: 12, scope: !40)
!63 = !DILocation(line: 8, column: 11, scope: !40)
!64 = !DILocation(line: 8, column: 9, scope: !40)
!65 = !DILocation(line: 9, column: 3, scope: !40)
!66 = !DILocation(line: 5, column: 31, scope: !34)
!67 = !DILocation(line: 5, column: 3, scope: !34)
!68 = distinct !{!68, !37, !69, !61}
!69 = !DILocation(line: 9, column: 3, scope: !30)
!70 = !DILocation(line: 10, column: 1, scope: !8)
