; ModuleID = 'clamp_by_tests.c'
source_filename = "clamp_by_tests.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @clamp_by_tests(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %d = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc12, %entry
  %0 = load i32, ptr %i, align 4, !dbg !29
  %1 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end14, !dbg !33

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %d, !34, !DIExpression(), !36)
  store i32 -2, ptr %d, align 4, !dbg !36
  br label %for.cond1, !dbg !37

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %d, align 4, !dbg !38
  %cmp2 = icmp sle i32 %2, 2, !dbg !40
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !41

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %k, !42, !DIExpression(), !44)
  %3 = load i32, ptr %i, align 4, !dbg !45
  %4 = load i32, ptr %d, align 4, !dbg !46
  %add = add nsw i32 %3, %4, !dbg !47
  store i32 %add, ptr %k, align 4, !dbg !44
  %5 = load i32, ptr %k, align 4, !dbg !48
  %cmp4 = icmp slt i32 %5, 0, !dbg !50
  br i1 %cmp4, label %if.then, label %if.end, !dbg !50

if.then:                                          ; preds = %for.body3
  store i32 0, ptr %k, align 4, !dbg !51
  br label %if.end, !dbg !52

if.end:                                           ; preds = %if.then, %for.body3
  %6 = load i32, ptr %k, align 4, !dbg !53
  %7 = load i32, ptr %n.addr, align 4, !dbg !55
  %sub = sub nsw i32 %7, 1, !dbg !56
  %cmp5 = icmp sgt i32 %6, %sub, !dbg !57
  br i1 %cmp5, label %if.then6, label %if.end8, !dbg !57

if.then6:                                         ; preds = %if.end
  %8 = load i32, ptr %n.addr, align 4, !dbg !58
  %sub7 = sub nsw i32 %8, 1, !dbg !59
  store i32 %sub7, ptr %k, align 4, !dbg !60
  br label %if.end8, !dbg !61

if.end8:                                          ; preds = %if.then6, %if.end
  %9 = load ptr, ptr %a.addr, align 8, !dbg !62
  %10 = load i32, ptr %k, align 4, !dbg !63
  %idxprom = sext i32 %10 to i64, !dbg !62
  %arrayidx = getelementptr inbounds double, ptr %9, i64 %idxprom, !dbg !62
  %11 = load double, ptr %arrayidx, align 8, !dbg !62
  %12 = load ptr, ptr %b.addr, align 8, !dbg !64
  %13 = load i32, ptr %i, align 4, !dbg !65
  %idxprom9 = sext i32 %13 to i64, !dbg !64
  %arrayidx10 = getelementptr inbounds double, ptr %12, i64 %idxprom9, !dbg !64
  %14 = load double, ptr %arrayidx10, align 8, !dbg !66
  %add11 = fadd double %14, %11, !dbg !66
  store double %add11, ptr %arrayidx10, align 8, !dbg !66
  br label %for.inc, !dbg !67

for.inc:                                          ; preds = %if.end8
  %15 = load i32, ptr %d, align 4, !dbg !68
  %inc = add nsw i32 %15, 1, !dbg !68
  store i32 %inc, ptr %d, align 4, !dbg !68
  br label %for.cond1, !dbg !69, !llvm.loop !70

for.end:                                          ; preds = %for.cond1
  br label %for.inc12, !dbg !71

for.inc12:                                        ; preds = %for.end
  %16 = load i32, ptr %i, align 4, !dbg !73
  %inc13 = add nsw i32 %16, 1, !dbg !73
  store i32 %inc13, ptr %i, align 4, !dbg !73
  br label %for.cond, !dbg !74, !llvm.loop !75

for.end14:                                        ; preds = %for.cond
  ret void, !dbg !77
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clamp_by_tests.c", directory: ".", checksumkind: CSK_MD5, checksum: "708c3c0c2571616fa7021c83643fd4cb")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "clamp_by_tests", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 25, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 51, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 71, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 12, scope: !26)
!28 = !DILocation(line: 4, column: 8, scope: !26)
!29 = !DILocation(line: 4, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 23, scope: !30)
!32 = !DILocation(line: 4, column: 21, scope: !30)
!33 = !DILocation(line: 4, column: 3, scope: !26)
!34 = !DILocalVariable(name: "d", scope: !35, file: !1, line: 5, type: !11)
!35 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!36 = !DILocation(line: 5, column: 14, scope: !35)
!37 = !DILocation(line: 5, column: 10, scope: !35)
!38 = !DILocation(line: 5, column: 22, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 5)
!40 = !DILocation(line: 5, column: 24, scope: !39)
!41 = !DILocation(line: 5, column: 5, scope: !35)
!42 = !DILocalVariable(name: "k", scope: !43, file: !1, line: 6, type: !11)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 5, column: 35)
!44 = !DILocation(line: 6, column: 11, scope: !43)
!45 = !DILocation(line: 6, column: 15, scope: !43)
!46 = !DILocation(line: 6, column: 19, scope: !43)
!47 = !DILocation(line: 6, column: 17, scope: !43)
!48 = !DILocation(line: 7, column: 11, scope: !49)
!49 = distinct !DILexicalBlock(scope: !43, file: !1, line: 7, column: 11)
!50 = !DILocation(line: 7, column: 13, scope: !49)
!51 = !DILocation(line: 8, column: 11, scope: !49)
!52 = !DILocation(line: 8, column: 9, scope: !49)
!53 = !DILocation(line: 9, column: 11, scope: !54)
!54 = distinct !DILexicalBlock(scope: !43, file: !1, line: 9, column: 11)
!55 = !DILocation(line: 9, column: 15, scope: !54)
!56 = !DILocation(line: 9, column: 17, scope: !54)
!57 = !DILocation(line: 9, column: 13, scope: !54)
!58 = !DILocation(line: 10, column: 13, scope: !54)
!59 = !DILocation(line: 10, column: 15, scope: !54)
!60 = !DILocation(line: 10, column: 11, scope: !54)
!61 = !DILocation(line: 10, column: 9, scope: !54)
!62 = !DILocation(line: 11, column: 15, scope: !43)
!63 = !DILocation(line: 11, column: 17, scope: !43)
!64 = !DILocation(line: 11, column: 7, scope: !43)
!65 = !DILocation(line: 11, column: 9, scope: !43)
!66 = !DILocation(line: 11, column: 12, scope: !43)
!67 = !DILocation(line: 12, column: 5, scope: !43)
!68 = !DILocation(line: 5, column: 31, scope: !39)
!69 = !DILocation(line: 5, column: 5, scope: !39)
!70 = distinct !{!70, !41, !71, !72}
!71 = !DILocation(line: 12, column: 5, scope: !35)
!72 = !{!"llvm.loop.mustprogress"}
!73 = !DILocation(line: 4, column: 27, scope: !30)
!74 = !DILocation(line: 4, column: 3, scope: !30)
!75 = distinct !{!75, !33, !76, !72}
!76 = !DILocation(line: 12, column: 5, scope: !26)
!77 = !DILocation(line: 13, column: 1, scope: !8)
