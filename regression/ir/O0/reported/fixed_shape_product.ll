; ModuleID = 'fixed_shape_product.c'
source_filename = "fixed_shape_product.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @fixed_shape_product(i32 noundef %n, ptr noalias noundef %c, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %c.addr = alloca ptr, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %c, ptr %c.addr, align 8
    #dbg_declare(ptr %c.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc20, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end22, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !36, !DIExpression(), !38)
  store i32 0, ptr %j, align 4, !dbg !38
  br label %for.cond1, !dbg !39

for.cond1:                                        ; preds = %for.inc17, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !40
  %cmp2 = icmp slt i32 %2, 12, !dbg !42
  br i1 %cmp2, label %for.body3, label %for.end19, !dbg !43

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %k, !44, !DIExpression(), !46)
  store i32 0, ptr %k, align 4, !dbg !46
  br label %for.cond4, !dbg !47

for.cond4:                                        ; preds = %for.inc, %for.body3
  %3 = load i32, ptr %k, align 4, !dbg !48
  %cmp5 = icmp slt i32 %3, 12, !dbg !50
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !51

for.body6:                                        ; preds = %for.cond4
  %4 = load ptr, ptr %a.addr, align 8, !dbg !52
  %5 = load i32, ptr %i, align 4, !dbg !53
  %idxprom = sext i32 %5 to i64, !dbg !52
  %arrayidx = getelementptr inbounds [12 x double], ptr %4, i64 %idxprom, !dbg !52
  %6 = load i32, ptr %k, align 4, !dbg !54
  %idxprom7 = sext i32 %6 to i64, !dbg !52
  %arrayidx8 = getelementptr inbounds [12 x double], ptr %arrayidx, i64 0, i64 %idxprom7, !dbg !52
  %7 = load double, ptr %arrayidx8, align 8, !dbg !52
  %8 = load ptr, ptr %b.addr, align 8, !dbg !55
  %9 = load i32, ptr %k, align 4, !dbg !56
  %idxprom9 = sext i32 %9 to i64, !dbg !55
  %arrayidx10 = getelementptr inbounds [12 x double], ptr %8, i64 %idxprom9, !dbg !55
  %10 = load i32, ptr %j, align 4, !dbg !57
  %idxprom11 = sext i32 %10 to i64, !dbg !55
  %arrayidx12 = getelementptr inbounds [12 x double], ptr %arrayidx10, i64 0, i64 %idxprom11, !dbg !55
  %11 = load double, ptr %arrayidx12, align 8, !dbg !55
  %12 = load ptr, ptr %c.addr, align 8, !dbg !58
  %13 = load i32, ptr %i, align 4, !dbg !59
  %idxprom13 = sext i32 %13 to i64, !dbg !58
  %arrayidx14 = getelementptr inbounds [12 x double], ptr %12, i64 %idxprom13, !dbg !58
  %14 = load i32, ptr %j, align 4, !dbg !60
  %idxprom15 = sext i32 %14 to i64, !dbg !58
  %arrayidx16 = getelementptr inbounds [12 x double], ptr %arrayidx14, i64 0, i64 %idxprom15, !dbg !58
  %15 = load double, ptr %arrayidx16, align 8, !dbg !61
  %16 = call double @llvm.fmuladd.f64(double %7, double %11, double %15), !dbg !61
  store double %16, ptr %arrayidx16, align 8, !dbg !61
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %for.body6
  %17 = load i32, ptr %k, align 4, !dbg !62
  %inc = add nsw i32 %17, 1, !dbg !62
  store i32 %inc, ptr %k, align 4, !dbg !62
  br label %for.cond4, !dbg !63, !llvm.loop !64

for.end:                                          ; preds = %for.cond4
  br label %for.inc17, !dbg !65

for.inc17:                                        ; preds = %for.end
  %18 = load i32, ptr %j, align 4, !dbg !67
  %inc18 = add nsw i32 %18, 1, !dbg !67
  store i32 %inc18, ptr %j, align 4, !dbg !67
  br label %for.cond1, !dbg !68, !llvm.loop !69

for.end19:                                        ; preds = %for.cond1
  br label %for.inc20, !dbg !70

for.inc20:                                        ; preds = %for.end19
  %19 = load i32, ptr %i, align 4, !dbg !71
  %inc21 = add nsw i32 %19, 1, !dbg !71
  store i32 %inc21, ptr %i, align 4, !dbg !71
  br label %for.cond, !dbg !72, !llvm.loop !73

for.end22:                                        ; preds = %for.cond
  ret void, !dbg !75
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "fixed_shape_product.c", directory: ".", checksumkind: CSK_MD5, checksum: "be42a6c5c766424a6e7feb9d92551e21")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "fixed_shape_product", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 768, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: 12)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 30, scope: !8)
!21 = !DILocalVariable(name: "c", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 40, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!26 = !DILocation(line: 3, column: 88, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!38 = !DILocation(line: 5, column: 14, scope: !37)
!39 = !DILocation(line: 5, column: 10, scope: !37)
!40 = !DILocation(line: 5, column: 21, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 23, scope: !41)
!43 = !DILocation(line: 5, column: 5, scope: !37)
!44 = !DILocalVariable(name: "k", scope: !45, file: !1, line: 6, type: !11)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 7)
!46 = !DILocation(line: 6, column: 16, scope: !45)
!47 = !DILocation(line: 6, column: 12, scope: !45)
!48 = !DILocation(line: 6, column: 23, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 7)
!50 = !DILocation(line: 6, column: 25, scope: !49)
!51 = !DILocation(line: 6, column: 7, scope: !45)
!52 = !DILocation(line: 7, column: 20, scope: !49)
!53 = !DILocation(line: 7, column: 22, scope: !49)
!54 = !DILocation(line: 7, column: 25, scope: !49)
!55 = !DILocation(line: 7, column: 30, scope: !49)
!56 = !DILocation(line: 7, column: 32, scope: !49)
!57 = !DILocation(line: 7, column: 35, scope: !49)
!58 = !DILocation(line: 7, column: 9, scope: !49)
!59 = !DILocation(line: 7, column: 11, scope: !49)
!60 = !DILocation(line: 7, column: 14, scope: !49)
!61 = !DILocation(line: 7, column: 17, scope: !49)
!62 = !DILocation(line: 6, column: 32, scope: !49)
!63 = !DILocation(line: 6, column: 7, scope: !49)
!64 = distinct !{!64, !51, !65, !66}
!65 = !DILocation(line: 7, column: 36, scope: !45)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !DILocation(line: 5, column: 30, scope: !41)
!68 = !DILocation(line: 5, column: 5, scope: !41)
!69 = distinct !{!69, !43, !70, !66}
!70 = !DILocation(line: 7, column: 36, scope: !37)
!71 = !DILocation(line: 4, column: 27, scope: !32)
!72 = !DILocation(line: 4, column: 3, scope: !32)
!73 = distinct !{!73, !35, !74, !66}
!74 = !DILocation(line: 7, column: 36, scope: !28)
!75 = !DILocation(line: 8, column: 1, scope: !8)
