; ModuleID = 'row_and_total.c'
source_filename = "row_and_total.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @row_and_total(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %total = alloca double, align 8
  %i = alloca i32, align 4
  %row = alloca double, align 8
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %total, !27, !DIExpression(), !28)
  store double 0.000000e+00, ptr %total, align 8, !dbg !28
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end11, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %row, !38, !DIExpression(), !40)
  store double 0.000000e+00, ptr %row, align 8, !dbg !40
    #dbg_declare(ptr %j, !41, !DIExpression(), !43)
  store i32 0, ptr %j, align 4, !dbg !43
  br label %for.cond1, !dbg !44

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !45
  %3 = load i32, ptr %m.addr, align 4, !dbg !47
  %cmp2 = icmp slt i32 %2, %3, !dbg !48
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !49

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !50
  %5 = load i32, ptr %i, align 4, !dbg !51
  %6 = load i32, ptr %m.addr, align 4, !dbg !52
  %mul = mul nsw i32 %5, %6, !dbg !53
  %7 = load i32, ptr %j, align 4, !dbg !54
  %add = add nsw i32 %mul, %7, !dbg !55
  %idxprom = sext i32 %add to i64, !dbg !50
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !50
  %8 = load double, ptr %arrayidx, align 8, !dbg !50
  %9 = load double, ptr %row, align 8, !dbg !56
  %add4 = fadd double %9, %8, !dbg !56
  store double %add4, ptr %row, align 8, !dbg !56
  br label %for.inc, !dbg !57

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %j, align 4, !dbg !58
  %inc = add nsw i32 %10, 1, !dbg !58
  store i32 %inc, ptr %j, align 4, !dbg !58
  br label %for.cond1, !dbg !59, !llvm.loop !60

for.end:                                          ; preds = %for.cond1
  %11 = load double, ptr %row, align 8, !dbg !63
  %12 = load ptr, ptr %o.addr, align 8, !dbg !64
  %13 = load i32, ptr %i, align 4, !dbg !65
  %add5 = add nsw i32 %13, 1, !dbg !66
  %idxprom6 = sext i32 %add5 to i64, !dbg !64
  %arrayidx7 = getelementptr inbounds double, ptr %12, i64 %idxprom6, !dbg !64
  store double %11, ptr %arrayidx7, align 8, !dbg !67
  %14 = load double, ptr %row, align 8, !dbg !68
  %15 = load double, ptr %total, align 8, !dbg !69
  %add8 = fadd double %15, %14, !dbg !69
  store double %add8, ptr %total, align 8, !dbg !69
  br label %for.inc9, !dbg !70

for.inc9:                                         ; preds = %for.end
  %16 = load i32, ptr %i, align 4, !dbg !71
  %inc10 = add nsw i32 %16, 1, !dbg !71
  store i32 %inc10, ptr %i, align 4, !dbg !71
  br label %for.cond, !dbg !72, !llvm.loop !73

for.end11:                                        ; preds = %for.cond
  %17 = load double, ptr %total, align 8, !dbg !75
  %18 = load ptr, ptr %o.addr, align 8, !dbg !76
  %arrayidx12 = getelementptr inbounds double, ptr %18, i64 0, !dbg !76
  store double %17, ptr %arrayidx12, align 8, !dbg !77
  ret void, !dbg !78
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "row_and_total.c", directory: ".", checksumkind: CSK_MD5, checksum: "5ac2018fc47d8d8425ecac3b5e234f19")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "row_and_total", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 31, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 57, scope: !8)
!25 = !DILocalVariable(name: "o", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 77, scope: !8)
!27 = !DILocalVariable(name: "total", scope: !8, file: !1, line: 4, type: !15)
!28 = !DILocation(line: 4, column: 10, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 12, scope: !30)
!32 = !DILocation(line: 5, column: 8, scope: !30)
!33 = !DILocation(line: 5, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 23, scope: !34)
!36 = !DILocation(line: 5, column: 21, scope: !34)
!37 = !DILocation(line: 5, column: 3, scope: !30)
!38 = !DILocalVariable(name: "row", scope: !39, file: !1, line: 6, type: !15)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 31)
!40 = !DILocation(line: 6, column: 12, scope: !39)
!41 = !DILocalVariable(name: "j", scope: !42, file: !1, line: 7, type: !11)
!42 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 5)
!43 = !DILocation(line: 7, column: 14, scope: !42)
!44 = !DILocation(line: 7, column: 10, scope: !42)
!45 = !DILocation(line: 7, column: 21, scope: !46)
!46 = distinct !DILexicalBlock(scope: !42, file: !1, line: 7, column: 5)
!47 = !DILocation(line: 7, column: 25, scope: !46)
!48 = !DILocation(line: 7, column: 23, scope: !46)
!49 = !DILocation(line: 7, column: 5, scope: !42)
!50 = !DILocation(line: 8, column: 14, scope: !46)
!51 = !DILocation(line: 8, column: 16, scope: !46)
!52 = !DILocation(line: 8, column: 20, scope: !46)
!53 = !DILocation(line: 8, column: 18, scope: !46)
!54 = !DILocation(line: 8, column: 24, scope: !46)
!55 = !DILocation(line: 8, column: 22, scope: !46)
!56 = !DILocation(line: 8, column: 11, scope: !46)
!57 = !DILocation(line: 8, column: 7, scope: !46)
!58 = !DILocation(line: 7, column: 29, scope: !46)
!59 = !DILocation(line: 7, column: 5, scope: !46)
!60 = distinct !{!60, !49, !61, !62}
!61 = !DILocation(line: 8, column: 25, scope: !42)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 9, column: 16, scope: !39)
!64 = !DILocation(line: 9, column: 5, scope: !39)
!65 = !DILocation(line: 9, column: 7, scope: !39)
!66 = !DILocation(line: 9, column: 9, scope: !39)
!67 = !DILocation(line: 9, column: 14, scope: !39)
!68 = !DILocation(line: 10, column: 14, scope: !39)
!69 = !DILocation(line: 10, column: 11, scope: !39)
!70 = !DILocation(line: 11, column: 3, scope: !39)
!71 = !DILocation(line: 5, column: 27, scope: !34)
!72 = !DILocation(line: 5, column: 3, scope: !34)
!73 = distinct !{!73, !37, !74, !62}
!74 = !DILocation(line: 11, column: 3, scope: !30)
!75 = !DILocation(line: 12, column: 10, scope: !8)
!76 = !DILocation(line: 12, column: 3, scope: !8)
!77 = !DILocation(line: 12, column: 8, scope: !8)
!78 = !DILocation(line: 13, column: 1, scope: !8)
