; ModuleID = 'one_based_remainder.c'
source_filename = "one_based_remainder.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @one_based_remainder(i32 noundef %n, i32 noundef %s, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %s.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %s, ptr %s.addr, align 4
    #dbg_declare(ptr %s.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %s.addr, align 4, !dbg !27
  %cmp = icmp slt i32 %0, 1, !dbg !29
  br i1 %cmp, label %if.then, label %lor.lhs.false, !dbg !30

lor.lhs.false:                                    ; preds = %entry
  %1 = load i32, ptr %s.addr, align 4, !dbg !31
  %2 = load i32, ptr %n.addr, align 4, !dbg !32
  %cmp1 = icmp sgt i32 %1, %2, !dbg !33
  br i1 %cmp1, label %if.then, label %if.end, !dbg !30

if.then:                                          ; preds = %lor.lhs.false, %entry
  br label %for.end, !dbg !34

if.end:                                           ; preds = %lor.lhs.false
    #dbg_declare(ptr %k, !35, !DIExpression(), !36)
  %3 = load i32, ptr %s.addr, align 4, !dbg !37
  store i32 %3, ptr %k, align 4, !dbg !36
    #dbg_declare(ptr %i, !38, !DIExpression(), !40)
  store i32 0, ptr %i, align 4, !dbg !40
  br label %for.cond, !dbg !41

for.cond:                                         ; preds = %for.inc, %if.end
  %4 = load i32, ptr %i, align 4, !dbg !42
  %5 = load i32, ptr %n.addr, align 4, !dbg !44
  %cmp2 = icmp slt i32 %4, %5, !dbg !45
  br i1 %cmp2, label %for.body, label %for.end, !dbg !46

for.body:                                         ; preds = %for.cond
  %6 = load ptr, ptr %a.addr, align 8, !dbg !47
  %7 = load i32, ptr %i, align 4, !dbg !49
  %idxprom = sext i32 %7 to i64, !dbg !47
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %idxprom, !dbg !47
  %8 = load double, ptr %arrayidx, align 8, !dbg !47
  %9 = load ptr, ptr %b.addr, align 8, !dbg !50
  %10 = load i32, ptr %k, align 4, !dbg !51
  %idxprom3 = sext i32 %10 to i64, !dbg !50
  %arrayidx4 = getelementptr inbounds double, ptr %9, i64 %idxprom3, !dbg !50
  store double %8, ptr %arrayidx4, align 8, !dbg !52
  %11 = load i32, ptr %k, align 4, !dbg !53
  %12 = load i32, ptr %n.addr, align 4, !dbg !54
  %rem = srem i32 %11, %12, !dbg !55
  %add = add nsw i32 %rem, 1, !dbg !56
  store i32 %add, ptr %k, align 4, !dbg !57
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4, !dbg !59
  %inc = add nsw i32 %13, 1, !dbg !59
  store i32 %inc, ptr %i, align 4, !dbg !59
  br label %for.cond, !dbg !60, !llvm.loop !61

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !64
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "one_based_remainder.c", directory: ".", checksumkind: CSK_MD5, checksum: "454d1fc04b495f6b7ae5b016d0ca6e8a")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "one_based_remainder", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 30, scope: !8)
!21 = !DILocalVariable(name: "s", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 37, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 63, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 83, scope: !8)
!27 = !DILocation(line: 4, column: 7, scope: !28)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!29 = !DILocation(line: 4, column: 9, scope: !28)
!30 = !DILocation(line: 4, column: 13, scope: !28)
!31 = !DILocation(line: 4, column: 16, scope: !28)
!32 = !DILocation(line: 4, column: 20, scope: !28)
!33 = !DILocation(line: 4, column: 18, scope: !28)
!34 = !DILocation(line: 5, column: 5, scope: !28)
!35 = !DILocalVariable(name: "k", scope: !8, file: !1, line: 6, type: !11)
!36 = !DILocation(line: 6, column: 7, scope: !8)
!37 = !DILocation(line: 6, column: 11, scope: !8)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 7, type: !11)
!39 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!40 = !DILocation(line: 7, column: 12, scope: !39)
!41 = !DILocation(line: 7, column: 8, scope: !39)
!42 = !DILocation(line: 7, column: 19, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 3)
!44 = !DILocation(line: 7, column: 23, scope: !43)
!45 = !DILocation(line: 7, column: 21, scope: !43)
!46 = !DILocation(line: 7, column: 3, scope: !39)
!47 = !DILocation(line: 8, column: 12, scope: !48)
!48 = distinct !DILexicalBlock(scope: !43, file: !1, line: 7, column: 31)
!49 = !DILocation(line: 8, column: 14, scope: !48)
!50 = !DILocation(line: 8, column: 5, scope: !48)
!51 = !DILocation(line: 8, column: 7, scope: !48)
!52 = !DILocation(line: 8, column: 10, scope: !48)
!53 = !DILocation(line: 9, column: 9, scope: !48)
!54 = !DILocation(line: 9, column: 13, scope: !48)
!55 = !DILocation(line: 9, column: 11, scope: !48)
!56 = !DILocation(line: 9, column: 15, scope: !48)
!57 = !DILocation(line: 9, column: 7, scope: !48)
!58 = !DILocation(line: 10, column: 3, scope: !48)
!59 = !DILocation(line: 7, column: 27, scope: !43)
!60 = !DILocation(line: 7, column: 3, scope: !43)
!61 = distinct !{!61, !46, !62, !63}
!62 = !DILocation(line: 10, column: 3, scope: !39)
!63 = !{!"llvm.loop.mustprogress"}
!64 = !DILocation(line: 11, column: 1, scope: !8)
