; ModuleID = 'transpose_in_place.c'
source_filename = "transpose_in_place.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @transpose_in_place(i32 noundef %n, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %t = alloca double, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !16, !DIExpression(), !17)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !18, !DIExpression(), !19)
    #dbg_declare(ptr %i, !20, !DIExpression(), !22)
  store i32 0, ptr %i, align 4, !dbg !22
  br label %for.cond, !dbg !23

for.cond:                                         ; preds = %for.inc16, %entry
  %0 = load i32, ptr %i, align 4, !dbg !24
  %1 = load i32, ptr %n.addr, align 4, !dbg !26
  %cmp = icmp slt i32 %0, %1, !dbg !27
  br i1 %cmp, label %for.body, label %for.end18, !dbg !28

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !29, !DIExpression(), !31)
  store i32 0, ptr %j, align 4, !dbg !31
  br label %for.cond1, !dbg !32

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !33
  %3 = load i32, ptr %i, align 4, !dbg !35
  %cmp2 = icmp slt i32 %2, %3, !dbg !36
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !37

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %t, !38, !DIExpression(), !40)
  %4 = load ptr, ptr %a.addr, align 8, !dbg !41
  %5 = load i32, ptr %i, align 4, !dbg !42
  %6 = load i32, ptr %n.addr, align 4, !dbg !43
  %mul = mul nsw i32 %5, %6, !dbg !44
  %7 = load i32, ptr %j, align 4, !dbg !45
  %add = add nsw i32 %mul, %7, !dbg !46
  %idxprom = sext i32 %add to i64, !dbg !41
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !41
  %8 = load double, ptr %arrayidx, align 8, !dbg !41
  store double %8, ptr %t, align 8, !dbg !40
  %9 = load ptr, ptr %a.addr, align 8, !dbg !47
  %10 = load i32, ptr %j, align 4, !dbg !48
  %11 = load i32, ptr %n.addr, align 4, !dbg !49
  %mul4 = mul nsw i32 %10, %11, !dbg !50
  %12 = load i32, ptr %i, align 4, !dbg !51
  %add5 = add nsw i32 %mul4, %12, !dbg !52
  %idxprom6 = sext i32 %add5 to i64, !dbg !47
  %arrayidx7 = getelementptr inbounds double, ptr %9, i64 %idxprom6, !dbg !47
  %13 = load double, ptr %arrayidx7, align 8, !dbg !47
  %14 = load ptr, ptr %a.addr, align 8, !dbg !53
  %15 = load i32, ptr %i, align 4, !dbg !54
  %16 = load i32, ptr %n.addr, align 4, !dbg !55
  %mul8 = mul nsw i32 %15, %16, !dbg !56
  %17 = load i32, ptr %j, align 4, !dbg !57
  %add9 = add nsw i32 %mul8, %17, !dbg !58
  %idxprom10 = sext i32 %add9 to i64, !dbg !53
  %arrayidx11 = getelementptr inbounds double, ptr %14, i64 %idxprom10, !dbg !53
  store double %13, ptr %arrayidx11, align 8, !dbg !59
  %18 = load double, ptr %t, align 8, !dbg !60
  %19 = load ptr, ptr %a.addr, align 8, !dbg !61
  %20 = load i32, ptr %j, align 4, !dbg !62
  %21 = load i32, ptr %n.addr, align 4, !dbg !63
  %mul12 = mul nsw i32 %20, %21, !dbg !64
  %22 = load i32, ptr %i, align 4, !dbg !65
  %add13 = add nsw i32 %mul12, %22, !dbg !66
  %idxprom14 = sext i32 %add13 to i64, !dbg !61
  %arrayidx15 = getelementptr inbounds double, ptr %19, i64 %idxprom14, !dbg !61
  store double %18, ptr %arrayidx15, align 8, !dbg !67
  br label %for.inc, !dbg !68

for.inc:                                          ; preds = %for.body3
  %23 = load i32, ptr %j, align 4, !dbg !69
  %inc = add nsw i32 %23, 1, !dbg !69
  store i32 %inc, ptr %j, align 4, !dbg !69
  br label %for.cond1, !dbg !70, !llvm.loop !71

for.end:                                          ; preds = %for.cond1
  br label %for.inc16, !dbg !72

for.inc16:                                        ; preds = %for.end
  %24 = load i32, ptr %i, align 4, !dbg !74
  %inc17 = add nsw i32 %24, 1, !dbg !74
  store i32 %inc17, ptr %i, align 4, !dbg !74
  br label %for.cond, !dbg !75, !llvm.loop !76

for.end18:                                        ; preds = %for.cond
  ret void, !dbg !78
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "transpose_in_place.c", directory: ".", checksumkind: CSK_MD5, checksum: "ecbc4ff2eaa234d20cacbfa445a6f6e2")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "transpose_in_place", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 29, scope: !8)
!18 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!19 = !DILocation(line: 3, column: 49, scope: !8)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 4, type: !11)
!21 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!22 = !DILocation(line: 4, column: 12, scope: !21)
!23 = !DILocation(line: 4, column: 8, scope: !21)
!24 = !DILocation(line: 4, column: 19, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 23, scope: !25)
!27 = !DILocation(line: 4, column: 21, scope: !25)
!28 = !DILocation(line: 4, column: 3, scope: !21)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !25, file: !1, line: 5, column: 5)
!31 = !DILocation(line: 5, column: 14, scope: !30)
!32 = !DILocation(line: 5, column: 10, scope: !30)
!33 = !DILocation(line: 5, column: 21, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!35 = !DILocation(line: 5, column: 25, scope: !34)
!36 = !DILocation(line: 5, column: 23, scope: !34)
!37 = !DILocation(line: 5, column: 5, scope: !30)
!38 = !DILocalVariable(name: "t", scope: !39, file: !1, line: 6, type: !14)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 33)
!40 = !DILocation(line: 6, column: 14, scope: !39)
!41 = !DILocation(line: 6, column: 18, scope: !39)
!42 = !DILocation(line: 6, column: 20, scope: !39)
!43 = !DILocation(line: 6, column: 24, scope: !39)
!44 = !DILocation(line: 6, column: 22, scope: !39)
!45 = !DILocation(line: 6, column: 28, scope: !39)
!46 = !DILocation(line: 6, column: 26, scope: !39)
!47 = !DILocation(line: 7, column: 22, scope: !39)
!48 = !DILocation(line: 7, column: 24, scope: !39)
!49 = !DILocation(line: 7, column: 28, scope: !39)
!50 = !DILocation(line: 7, column: 26, scope: !39)
!51 = !DILocation(line: 7, column: 32, scope: !39)
!52 = !DILocation(line: 7, column: 30, scope: !39)
!53 = !DILocation(line: 7, column: 7, scope: !39)
!54 = !DILocation(line: 7, column: 9, scope: !39)
!55 = !DILocation(line: 7, column: 13, scope: !39)
!56 = !DILocation(line: 7, column: 11, scope: !39)
!57 = !DILocation(line: 7, column: 17, scope: !39)
!58 = !DILocation(line: 7, column: 15, scope: !39)
!59 = !DILocation(line: 7, column: 20, scope: !39)
!60 = !DILocation(line: 8, column: 22, scope: !39)
!61 = !DILocation(line: 8, column: 7, scope: !39)
!62 = !DILocation(line: 8, column: 9, scope: !39)
!63 = !DILocation(line: 8, column: 13, scope: !39)
!64 = !DILocation(line: 8, column: 11, scope: !39)
!65 = !DILocation(line: 8, column: 17, scope: !39)
!66 = !DILocation(line: 8, column: 15, scope: !39)
!67 = !DILocation(line: 8, column: 20, scope: !39)
!68 = !DILocation(line: 9, column: 5, scope: !39)
!69 = !DILocation(line: 5, column: 29, scope: !34)
!70 = !DILocation(line: 5, column: 5, scope: !34)
!71 = distinct !{!71, !37, !72, !73}
!72 = !DILocation(line: 9, column: 5, scope: !30)
!73 = !{!"llvm.loop.mustprogress"}
!74 = !DILocation(line: 4, column: 27, scope: !25)
!75 = !DILocation(line: 4, column: 3, scope: !25)
!76 = distinct !{!76, !28, !77, !73}
!77 = !DILocation(line: 9, column: 5, scope: !21)
!78 = !DILocation(line: 10, column: 1, scope: !8)
