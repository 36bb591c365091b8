; ModuleID = 'either_bound.c'
source_filename = "either_bound.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @either_bound(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i4 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %lor.end, label %lor.rhs, !dbg !35

lor.rhs:                                          ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !36
  %3 = load i32, ptr %m.addr, align 4, !dbg !37
  %cmp1 = icmp slt i32 %2, %3, !dbg !38
  br label %lor.end, !dbg !35

lor.end:                                          ; preds = %lor.rhs, %for.cond
  %4 = phi i1 [ true, %for.cond ], [ %cmp1, %lor.rhs ]
  br i1 %4, label %for.body, label %for.end, !dbg !39

for.body:                                         ; preds = %lor.end
  %5 = load ptr, ptr %b.addr, align 8, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %idxprom = sext i32 %6 to i64, !dbg !40
  %arrayidx = getelementptr inbounds double, ptr %5, i64 %idxprom, !dbg !40
  %7 = load double, ptr %arrayidx, align 8, !dbg !40
  %8 = load ptr, ptr %a.addr, align 8, !dbg !42
  %9 = load i32, ptr %i, align 4, !dbg !43
  %idxprom2 = sext i32 %9 to i64, !dbg !42
  %arrayidx3 = getelementptr inbounds double, ptr %8, i64 %idxprom2, !dbg !42
  store double %7, ptr %arrayidx3, align 8, !dbg !44
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !dbg !45
  %inc = add nsw i32 %10, 1, !dbg !45
  store i32 %inc, ptr %i, align 4, !dbg !45
  br label %for.cond, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %lor.end
    #dbg_declare(ptr %i4, !50, !DIExpression(), !52)
  store i32 0, ptr %i4, align 4, !dbg !52
  br label %for.cond5, !dbg !53

for.cond5:                                        ; preds = %for.inc11, %for.end
  %11 = load i32, ptr %i4, align 4, !dbg !54
  %12 = load i32, ptr %n.addr, align 4, !dbg !56
  %cmp6 = icmp slt i32 %11, %12, !dbg !57
  br i1 %cmp6, label %land.rhs, label %land.end, !dbg !58

land.rhs:                                         ; preds = %for.cond5
  %13 = load i32, ptr %i4, align 4, !dbg !59
  %mul = mul nsw i32 2, %13, !dbg !60
  %14 = load i32, ptr %m.addr, align 4, !dbg !61
  %cmp7 = icmp slt i32 %mul, %14, !dbg !62
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond5
  %15 = phi i1 [ false, %for.cond5 ], [ %cmp7, %land.rhs ], !dbg !63
  br i1 %15, label %for.body8, label %for.end13, !dbg !64

for.body8:                                        ; preds = %land.end
  %16 = load ptr, ptr %a.addr, align 8, !dbg !65
  %17 = load i32, ptr %i4, align 4, !dbg !66
  %idxprom9 = sext i32 %17 to i64, !dbg !65
  %arrayidx10 = getelementptr inbounds double, ptr %16, i64 %idxprom9, !dbg !65
  %18 = load double, ptr %arrayidx10, align 8, !dbg !67
  %add = fadd double %18, 1.000000e+00, !dbg !67
  store double %add, ptr %arrayidx10, align 8, !dbg !67
  br label %for.inc11, !dbg !65

for.inc11:                                        ; preds = %for.body8
  %19 = load i32, ptr %i4, align 4, !dbg !68
  %inc12 = add nsw i32 %19, 1, !dbg !68
  store i32 %inc12, ptr %i4, align 4, !dbg !68
  br label %for.cond5, !dbg !69, !llvm.loop !70

for.end13:                                        ; preds = %land.end
  ret void, !dbg !72
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "either_bound.c", directory: ".", checksumkind: CSK_MD5, checksum: "d963c24b72637c3882e039bd3ae9b84c")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "either_bound", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 23, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 30, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 50, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 76, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 25, scope: !32)
!36 = !DILocation(line: 4, column: 28, scope: !32)
!37 = !DILocation(line: 4, column: 32, scope: !32)
!38 = !DILocation(line: 4, column: 30, scope: !32)
!39 = !DILocation(line: 4, column: 3, scope: !28)
!40 = !DILocation(line: 5, column: 12, scope: !32)
!41 = !DILocation(line: 5, column: 14, scope: !32)
!42 = !DILocation(line: 5, column: 5, scope: !32)
!43 = !DILocation(line: 5, column: 7, scope: !32)
!44 = !DILocation(line: 5, column: 10, scope: !32)
!45 = !DILocation(line: 4, column: 36, scope: !32)
!46 = !DILocation(line: 4, column: 3, scope: !32)
!47 = distinct !{!47, !39, !48, !49}
!48 = !DILocation(line: 5, column: 15, scope: !28)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocalVariable(name: "i", scope: !51, file: !1, line: 6, type: !11)
!51 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!52 = !DILocation(line: 6, column: 12, scope: !51)
!53 = !DILocation(line: 6, column: 8, scope: !51)
!54 = !DILocation(line: 6, column: 19, scope: !55)
!55 = distinct !DILexicalBlock(scope: !51, file: !1, line: 6, column: 3)
!56 = !DILocation(line: 6, column: 23, scope: !55)
!57 = !DILocation(line: 6, column: 21, scope: !55)
!58 = !DILocation(line: 6, column: 25, scope: !55)
!59 = !DILocation(line: 6, column: 32, scope: !55)
!60 = !DILocation(line: 6, column: 30, scope: !55)
!61 = !DILocation(line: 6, column: 36, scope: !55)
!62 = !DILocation(line: 6, column: 34, scope: !55)
!63 = !DILocation(line: 0, scope: !55)
!64 = !DILocation(line: 6, column: 3, scope: !51)
!65 = !DILocation(line: 7, column: 5, scope: !55)
!66 = !DILocation(line: 7, column: 7, scope: !55)
!67 = !DILocation(line: 7, column: 10, scope: !55)
!68 = !DILocation(line: 6, column: 40, scope: !55)
!69 = !DILocation(line: 6, column: 3, scope: !55)
!70 = distinct !{!70, !64, !71, !49}
!71 = !DILocation(line: 7, column: 13, scope: !51)
!72 = !DILocation(line: 8, column: 1, scope: !8)
