; ModuleID = 'sliding_slots.c'
source_filename = "sliding_slots.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @sliding_slots(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %x, ptr noalias noundef %slot) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %slot.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !19, !DIExpression(), !20)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %slot, ptr %slot.addr, align 8
    #dbg_declare(ptr %slot.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %t, !27, !DIExpression(), !29)
  %0 = load i32, ptr %lo.addr, align 4, !dbg !30
  store i32 %0, ptr %t, align 4, !dbg !29
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc9, %entry
  %1 = load i32, ptr %t, align 4, !dbg !32
  %2 = load i32, ptr %hi.addr, align 4, !dbg !34
  %cmp = icmp slt i32 %1, %2, !dbg !35
  br i1 %cmp, label %for.body, label %for.end11, !dbg !36

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !37, !DIExpression(), !39)
  %3 = load i32, ptr %t, align 4, !dbg !40
  store i32 %3, ptr %i, align 4, !dbg !39
  br label %for.cond1, !dbg !41

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4, !dbg !42
  %5 = load i32, ptr %t, align 4, !dbg !44
  %add = add nsw i32 %5, 4, !dbg !45
  %cmp2 = icmp slt i32 %4, %add, !dbg !46
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !47

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %slot.addr, align 8, !dbg !48
  %7 = load i32, ptr %i, align 4, !dbg !49
  %rem = srem i32 %7, 4, !dbg !50
  %idxprom = sext i32 %rem to i64, !dbg !48
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %idxprom, !dbg !48
  %8 = load double, ptr %arrayidx, align 8, !dbg !48
  %9 = load ptr, ptr %x.addr, align 8, !dbg !51
  %10 = load i32, ptr %i, align 4, !dbg !52
  %idxprom4 = sext i32 %10 to i64, !dbg !51
  %arrayidx5 = getelementptr inbounds double, ptr %9, i64 %idxprom4, !dbg !51
  %11 = load double, ptr %arrayidx5, align 8, !dbg !51
  %12 = call double @llvm.fmuladd.f64(double 5.000000e-01, double %8, double %11), !dbg !53
  %13 = load ptr, ptr %slot.addr, align 8, !dbg !54
  %14 = load i32, ptr %i, align 4, !dbg !55
  %rem6 = srem i32 %14, 4, !dbg !56
  %idxprom7 = sext i32 %rem6 to i64, !dbg !54
  %arrayidx8 = getelementptr inbounds double, ptr %13, i64 %idxprom7, !dbg !54
  store double %12, ptr %arrayidx8, align 8, !dbg !57
  br label %for.inc, !dbg !54

for.inc:                                          ; preds = %for.body3
  %15 = load i32, ptr %i, align 4, !dbg !58
  %inc = add nsw i32 %15, 1, !dbg !58
  store i32 %inc, ptr %i, align 4, !dbg !58
  br label %for.cond1, !dbg !59, !llvm.loop !60

for.end:                                          ; preds = %for.cond1
  br label %for.inc9, !dbg !61

for.inc9:                                         ; preds = %for.end
  %16 = load i32, ptr %t, align 4, !dbg !63
  %inc10 = add nsw i32 %16, 1, !dbg !63
  store i32 %inc10, ptr %t, align 4, !dbg !63
  br label %for.cond, !dbg !64, !llvm.loop !65

for.end11:                                        ; preds = %for.cond
  ret void, !dbg !67
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sliding_slots.c", directory: ".", checksumkind: CSK_MD5, checksum: "19c1a04d0c21fc76d893ea36f09b5de4")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "sliding_slots", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 32, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 59, scope: !8)
!25 = !DILocalVariable(name: "slot", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 79, scope: !8)
!27 = !DILocalVariable(name: "t", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 16, scope: !28)
!31 = !DILocation(line: 4, column: 8, scope: !28)
!32 = !DILocation(line: 4, column: 20, scope: !33)
!33 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!34 = !DILocation(line: 4, column: 24, scope: !33)
!35 = !DILocation(line: 4, column: 22, scope: !33)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocalVariable(name: "i", scope: !38, file: !1, line: 5, type: !11)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 5)
!39 = !DILocation(line: 5, column: 14, scope: !38)
!40 = !DILocation(line: 5, column: 18, scope: !38)
!41 = !DILocation(line: 5, column: 10, scope: !38)
!42 = !DILocation(line: 5, column: 21, scope: !43)
!43 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 5)
!44 = !DILocation(line: 5, column: 25, scope: !43)
!45 = !DILocation(line: 5, column: 27, scope: !43)
!46 = !DILocation(line: 5, column: 23, scope: !43)
!47 = !DILocation(line: 5, column: 5, scope: !38)
!48 = !DILocation(line: 6, column: 27, scope: !43)
!49 = !DILocation(line: 6, column: 32, scope: !43)
!50 = !DILocation(line: 6, column: 34, scope: !43)
!51 = !DILocation(line: 6, column: 41, scope: !43)
!52 = !DILocation(line: 6, column: 43, scope: !43)
!53 = !DILocation(line: 6, column: 39, scope: !43)
!54 = !DILocation(line: 6, column: 7, scope: !43)
!55 = !DILocation(line: 6, column: 12, scope: !43)
!56 = !DILocation(line: 6, column: 14, scope: !43)
!57 = !DILocation(line: 6, column: 19, scope: !43)
!58 = !DILocation(line: 5, column: 33, scope: !43)
!59 = !DILocation(line: 5, column: 5, scope: !43)
!60 = distinct !{!60, !47, !61, !62}
!61 = !DILocation(line: 6, column: 44, scope: !38)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 4, column: 29, scope: !33)
!64 = !DILocation(line: 4, column: 3, scope: !33)
!65 = distinct !{!65, !36, !66, !62}
!66 = !DILocation(line: 6, column: 44, scope: !28)
!67 = !DILocation(line: 7, column: 1, scope: !8)
