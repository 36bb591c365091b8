; ModuleID = 'cursor_across_rows.c'
source_filename = "cursor_across_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @cursor_across_rows(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %k, !25, !DIExpression(), !26)
  store i32 0, ptr %k, align 4, !dbg !26
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc8, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end10, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !36, !DIExpression(), !38)
  store i32 0, ptr %j, align 4, !dbg !38
  br label %for.cond1, !dbg !39

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !40
  %cmp2 = icmp slt i32 %2, 3, !dbg !42
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !43

for.body3:                                        ; preds = %for.cond1
  %3 = load ptr, ptr %a.addr, align 8, !dbg !44
  %4 = load i32, ptr %k, align 4, !dbg !46
  %idxprom = sext i32 %4 to i64, !dbg !44
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !44
  %5 = load double, ptr %arrayidx, align 8, !dbg !44
  %6 = load ptr, ptr %b.addr, align 8, !dbg !47
  %7 = load i32, ptr %i, align 4, !dbg !48
  %mul = mul nsw i32 3, %7, !dbg !49
  %8 = load i32, ptr %j, align 4, !dbg !50
  %add = add nsw i32 %mul, %8, !dbg !51
  %idxprom4 = sext i32 %add to i64, !dbg !47
  %arrayidx5 = getelementptr inbounds double, ptr %6, i64 %idxprom4, !dbg !47
  store double %5, ptr %arrayidx5, align 8, !dbg !52
  %9 = load i32, ptr %k, align 4, !dbg !53
  %inc = add nsw i32 %9, 1, !dbg !53
  store i32 %inc, ptr %k, align 4, !dbg !53
  %cmp6 = icmp eq i32 %inc, 5, !dbg !55
  br i1 %cmp6, label %if.then, label %if.end, !dbg !55

if.then:                                          ; preds = %for.body3
  store i32 0, ptr %k, align 4, !dbg !56
  br label %if.end, !dbg !57

if.end:                                           ; preds = %if.then, %for.body3
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %j, align 4, !dbg !59
  %inc7 = add nsw i32 %10, 1, !dbg !59
  store i32 %inc7, ptr %j, align 4, !dbg !59
  br label %for.cond1, !dbg !60, !llvm.loop !61

for.end:                                          ; preds = %for.cond1
  br label %for.inc8, !dbg !62

for.inc8:                                         ; preds = %for.end
  %11 = load i32, ptr %i, align 4, !dbg !64
  %inc9 = add nsw i32 %11, 1, !dbg !64
  store i32 %inc9, ptr %i, align 4, !dbg !64
  br label %for.cond, !dbg !65, !llvm.loop !66

for.end10:                                        ; preds = %for.cond
  ret void, !dbg !68
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "cursor_across_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "7dc8bf399718578f2ede85cb449aa1c5")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "cursor_across_rows", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 29, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 55, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 75, scope: !8)
!25 = !DILocalVariable(name: "k", scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 7, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 12, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 23, scope: !32)
!34 = !DILocation(line: 5, column: 21, scope: !32)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 6, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!38 = !DILocation(line: 6, column: 14, scope: !37)
!39 = !DILocation(line: 6, column: 10, scope: !37)
!40 = !DILocation(line: 6, column: 21, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 6, column: 5)
!42 = !DILocation(line: 6, column: 23, scope: !41)
!43 = !DILocation(line: 6, column: 5, scope: !37)
!44 = !DILocation(line: 7, column: 22, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 33)
!46 = !DILocation(line: 7, column: 24, scope: !45)
!47 = !DILocation(line: 7, column: 7, scope: !45)
!48 = !DILocation(line: 7, column: 13, scope: !45)
!49 = !DILocation(line: 7, column: 11, scope: !45)
!50 = !DILocation(line: 7, column: 17, scope: !45)
!51 = !DILocation(line: 7, column: 15, scope: !45)
!52 = !DILocation(line: 7, column: 20, scope: !45)
!53 = !DILocation(line: 8, column: 11, scope: !54)
!54 = distinct !DILexicalBlock(scope: !45, file: !1, line: 8, column: 11)
!55 = !DILocation(line: 8, column: 15, scope: !54)
!56 = !DILocation(line: 9, column: 11, scope: !54)
!57 = !DILocation(line: 9, column: 9, scope: !54)
!58 = !DILocation(line: 10, column: 5, scope: !45)
!59 = !DILocation(line: 6, column: 29, scope: !41)
!60 = !DILocation(line: 6, column: 5, scope: !41)
!61 = distinct !{!61, !43, !62, !63}
!62 = !DILocation(line: 10, column: 5, scope: !37)
!63 = !{!"llvm.loop.mustprogress"}
!64 = !DILocation(line: 5, column: 27, scope: !32)
!65 = !DILocation(line: 5, column: 3, scope: !32)
!66 = distinct !{!66, !35, !67, !63}
!67 = !DILocation(line: 10, column: 5, scope: !28)
!68 = !DILocation(line: 11, column: 1, scope: !8)
