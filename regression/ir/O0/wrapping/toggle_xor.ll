; ModuleID = 'toggle_xor.c'
source_filename = "toggle_xor.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @toggle_xor(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %A) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %cur = alloca i32, align 4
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
    #dbg_declare(ptr %cur, !26, !DIExpression(), !27)
  store i32 0, ptr %cur, align 4, !dbg !27
    #dbg_declare(ptr %t, !28, !DIExpression(), !30)
  store i32 0, ptr %t, align 4, !dbg !30
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc11, %entry
  %2 = load i32, ptr %t, align 4, !dbg !32
  %3 = load i32, ptr %steps.addr, align 4, !dbg !34
  %cmp = icmp slt i32 %2, %3, !dbg !35
  br i1 %cmp, label %for.body, label %for.end13, !dbg !36

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !37, !DIExpression(), !40)
  store i32 0, ptr %i, align 4, !dbg !40
  br label %for.cond1, !dbg !41

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4, !dbg !42
  %5 = load i32, ptr %n.addr, align 4, !dbg !44
  %cmp2 = icmp slt i32 %4, %5, !dbg !45
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !46

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %A.addr, align 8, !dbg !47
  %7 = load i32, ptr %cur, align 4, !dbg !48
  %idxprom = sext i32 %7 to i64, !dbg !47
  %8 = mul nsw i64 %idxprom, %1, !dbg !47
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !47
  %9 = load i32, ptr %i, align 4, !dbg !49
  %idxprom4 = sext i32 %9 to i64, !dbg !47
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !47
  %10 = load double, ptr %arrayidx5, align 8, !dbg !47
  %mul = fmul double %10, 5.000000e-01, !dbg !50
  %11 = load ptr, ptr %A.addr, align 8, !dbg !51
  %12 = load i32, ptr %cur, align 4, !dbg !52
  %xor = xor i32 %12, 1, !dbg !53
  %idxprom6 = sext i32 %xor to i64, !dbg !51
  %13 = mul nsw i64 %idxprom6, %1, !dbg !51
  %arrayidx7 = getelementptr inbounds double, ptr %11, i64 %13, !dbg !51
  %14 = load i32, ptr %i, align 4, !dbg !54
  %idxprom8 = sext i32 %14 to i64, !dbg !51
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx7, i64 %idxprom8, !dbg !51
  store double %mul, ptr %arrayidx9, align 8, !dbg !55
  br label %for.inc, !dbg !51

for.inc:                                          ; preds = %for.body3
  %15 = load i32, ptr %i, align 4, !dbg !56
  %inc = add nsw i32 %15, 1, !dbg !56
  store i32 %inc, ptr %i, align 4, !dbg !56
  br label %for.cond1, !dbg !57, !llvm.loop !58

for.end:                                          ; preds = %for.cond1
  %16 = load i32, ptr %cur, align 4, !dbg !61
  %xor10 = xor i32 %16, 1, !dbg !61
  store i32 %xor10, ptr %cur, align 4, !dbg !61
  br label %for.inc11, !dbg !62

for.inc11:                                        ; preds = %for.end
  %17 = load i32, ptr %t, align 4, !dbg !63
  %inc12 = add nsw i32 %17, 1, !dbg !63
  store i32 %inc12, ptr %t, align 4, !dbg !63
  br label %for.cond, !dbg !64, !llvm.loop !65

for.end13:                                        ; preds = %for.cond
  ret void, !dbg !67
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "toggle_xor.c", directory: ".", checksumkind: CSK_MD5, checksum: "1d6f0a39579f272345c8d09723395d83")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "toggle_xor", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!26 = !DILocalVariable(name: "cur", scope: !8, file: !1, line: 4, type: !11)
!27 = !DILocation(line: 4, column: 7, scope: !8)
!28 = !DILocalVariable(name: "t", scope: !29, file: !1, line: 5, type: !11)
!29 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!30 = !DILocation(line: 5, column: 12, scope: !29)
!31 = !DILocation(line: 5, column: 8, scope: !29)
!32 = !DILocation(line: 5, column: 19, scope: !33)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 5, column: 23, scope: !33)
!35 = !DILocation(line: 5, column: 21, scope: !33)
!36 = !DILocation(line: 5, column: 3, scope: !29)
!37 = !DILocalVariable(name: "i", scope: !38, file: !1, line: 6, type: !11)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 5)
!39 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 35)
!40 = !DILocation(line: 6, column: 14, scope: !38)
!41 = !DILocation(line: 6, column: 10, scope: !38)
!42 = !DILocation(line: 6, column: 21, scope: !43)
!43 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 5)
!44 = !DILocation(line: 6, column: 25, scope: !43)
!45 = !DILocation(line: 6, column: 23, scope: !43)
!46 = !DILocation(line: 6, column: 5, scope: !38)
!47 = !DILocation(line: 7, column: 23, scope: !43)
!48 = !DILocation(line: 7, column: 25, scope: !43)
!49 = !DILocation(line: 7, column: 30, scope: !43)
!50 = !DILocation(line: 7, column: 33, scope: !43)
!51 = !DILocation(line: 7, column: 7, scope: !43)
!52 = !DILocation(line: 7, column: 9, scope: !43)
!53 = !DILocation(line: 7, column: 13, scope: !43)
!54 = !DILocation(line: 7, column: 18, scope: !43)
!55 = !DILocation(line: 7, column: 21, scope: !43)
!56 = !DILocation(line: 6, column: 29, scope: !43)
!57 = !DILocation(line: 6, column: 5, scope: !43)
!58 = distinct !{!58, !46, !59, !60}
!59 = !DILocation(line: 7, column: 35, scope: !38)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 8, column: 9, scope: !39)
!62 = !DILocation(line: 9, column: 3, scope: !39)
!63 = !DILocation(line: 5, column: 31, scope: !33)
!64 = !DILocation(line: 5, column: 3, scope: !33)
!65 = distinct !{!65, !36, !66, !60}
!66 = !DILocation(line: 9, column: 3, scope: !29)
!67 = !DILocation(line: 10, column: 1, scope: !8)
