; ModuleID = 'kahan.c'
source_filename = "kahan.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @kahan(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %s = alloca double, align 8
  %c = alloca double, align 8
  %i = alloca i32, align 4
  %y = alloca double, align 8
  %t = alloca double, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %s, !25, !DIExpression(), !26)
  store double 0.000000e+00, ptr %s, align 8, !dbg !26
    #dbg_declare(ptr %c, !27, !DIExpression(), !28)
  store double 0.000000e+00, ptr %c, align 8, !dbg !28
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %y, !38, !DIExpression(), !40)
  %2 = load ptr, ptr %a.addr, align 8, !dbg !41
  %3 = load i32, ptr %i, align 4, !dbg !42
  %idxprom = sext i32 %3 to i64, !dbg !41
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !41
  %4 = load double, ptr %arrayidx, align 8, !dbg !41
  %5 = load double, ptr %c, align 8, !dbg !43
  %sub = fsub double %4, %5, !dbg !44
  store double %sub, ptr %y, align 8, !dbg !40
    #dbg_declare(ptr %t, !45, !DIExpression(), !46)
  %6 = load double, ptr %s, align 8, !dbg !47
  %7 = load double, ptr %y, align 8, !dbg !48
  %add = fadd double %6, %7, !dbg !49
  store double %add, ptr %t, align 8, !dbg !46
  %8 = load double, ptr %t, align 8, !dbg !50
  %9 = load double, ptr %s, align 8, !dbg !51
  %sub1 = fsub double %8, %9, !dbg !52
  %10 = load double, ptr %y, align 8, !dbg !53
  %sub2 = fsub double %sub1, %10, !dbg !54
  store double %sub2, ptr %c, align 8, !dbg !55
  %11 = load double, ptr %t, align 8, !dbg !56
  store double %11, ptr %s, align 8, !dbg !57
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !59
  %inc = add nsw i32 %12, 1, !dbg !59
  store i32 %inc, ptr %i, align 4, !dbg !59
  br label %for.cond, !dbg !60, !llvm.loop !61

for.end:                                          ; preds = %for.cond
  %13 = load double, ptr %s, align 8, !dbg !64
  %14 = load ptr, ptr %o.addr, align 8, !dbg !65
  %arrayidx3 = getelementptr inbounds double, ptr %14, i64 0, !dbg !65
  store double %13, ptr %arrayidx3, align 8, !dbg !66
  ret void, !dbg !67
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "kahan.c", directory: ".", checksumkind: CSK_MD5, checksum: "4e1e7ba8982fa54a04701c6b002ffd42")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "kahan", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 16, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 42, scope: !8)
!23 = !DILocalVariable(name: "o", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 62, scope: !8)
!25 = !DILocalVariable(name: "s", scope: !8, file: !1, line: 4, type: !15)
!26 = !DILocation(line: 4, column: 10, scope: !8)
!27 = !DILocalVariable(name: "c", scope: !8, file: !1, line: 4, type: !15)
!28 = !DILocation(line: 4, column: 17, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 12, scope: !30)
!32 = !DILocation(line: 5, column: 8, scope: !30)
!33 = !DILocation(line: 5, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 23, scope: !34)
!36 = !DILocation(line: 5, column: 21, scope: !34)
!37 = !DILocation(line: 5, column: 3, scope: !30)
!38 = !DILocalVariable(name: "y", scope: !39, file: !1, line: 6, type: !15)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 31)
!40 = !DILocation(line: 6, column: 12, scope: !39)
!41 = !DILocation(line: 6, column: 16, scope: !39)
!42 = !DILocation(line: 6, column: 18, scope: !39)
!43 = !DILocation(line: 6, column: 23, scope: !39)
!44 = !DILocation(line: 6, column: 21, scope: !39)
!45 = !DILocalVariable(name: "t", scope: !39, file: !1, line: 6, type: !15)
!46 = !DILocation(line: 6, column: 26, scope: !39)
!47 = !DILocation(line: 6, column: 30, scope: !39)
!48 = !DILocation(line: 6, column: 34, scope: !39)
!49 = !DILocation(line: 6, column: 32, scope: !39)
!50 = !DILocation(line: 7, column: 10, scope: !39)
!51 = !DILocation(line: 7, column: 14, scope: !39)
!52 = !DILocation(line: 7, column: 12, scope: !39)
!53 = !DILocation(line: 7, column: 19, scope: !39)
!54 = !DILocation(line: 7, column: 17, scope: !39)
!55 = !DILocation(line: 7, column: 7, scope: !39)
!56 = !DILocation(line: 8, column: 9, scope: !39)
!57 = !DILocation(line: 8, column: 7, scope: !39)
!58 = !DILocation(line: 9, column: 3, scope: !39)
!59 = !DILocation(line: 5, column: 27, scope: !34)
!60 = !DILocation(line: 5, column: 3, scope: !34)
!61 = distinct !{!61, !37, !62, !63}
!62 = !DILocation(line: 9, column: 3, scope: !30)
!63 = !{!"llvm.loop.mustprogress"}
!64 = !DILocation(line: 10, column: 10, scope: !8)
!65 = !DILocation(line: 10, column: 3, scope: !8)
!66 = !DILocation(line: 10, column: 8, scope: !8)
!67 = !DILocation(line: 11, column: 1, scope: !8)
