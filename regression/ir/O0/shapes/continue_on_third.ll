; ModuleID = 'continue_on_third.c'
source_filename = "continue_on_third.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @continue_on_third(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 -2, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !36
  %rem = srem i32 %2, 3, !dbg !39
  %cmp1 = icmp eq i32 %rem, 0, !dbg !40
  br i1 %cmp1, label %if.then, label %lor.lhs.false, !dbg !41

lor.lhs.false:                                    ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !42
  %4 = load i32, ptr %m.addr, align 4, !dbg !43
  %cmp2 = icmp eq i32 %3, %4, !dbg !44
  br i1 %cmp2, label %if.then, label %if.end, !dbg !41

if.then:                                          ; preds = %lor.lhs.false, %for.body
  br label %for.inc, !dbg !45

if.end:                                           ; preds = %lor.lhs.false
  %5 = load ptr, ptr %b.addr, align 8, !dbg !46
  %6 = load i32, ptr %i, align 4, !dbg !47
  %add = add nsw i32 %6, 2, !dbg !48
  %idxprom = sext i32 %add to i64, !dbg !46
  %arrayidx = getelementptr inbounds double, ptr %5, i64 %idxprom, !dbg !46
  %7 = load double, ptr %arrayidx, align 8, !dbg !46
  %8 = load ptr, ptr %a.addr, align 8, !dbg !49
  %9 = load i32, ptr %i, align 4, !dbg !50
  %add3 = add nsw i32 %9, 2, !dbg !51
  %idxprom4 = sext i32 %add3 to i64, !dbg !49
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 %idxprom4, !dbg !49
  store double %7, ptr %arrayidx5, align 8, !dbg !52
  br label %for.inc, !dbg !53

for.inc:                                          ; preds = %if.end, %if.then
  %10 = load i32, ptr %i, align 4, !dbg !54
  %inc = add nsw i32 %10, 1, !dbg !54
  store i32 %inc, ptr %i, align 4, !dbg !54
  br label %for.cond, !dbg !55, !llvm.loop !56

for.end:                                          ; preds = %for.cond
  ret void, !dbg !59
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "continue_on_third.c", directory: ".", checksumkind: CSK_MD5, checksum: "1834bfbbd28dae252411428b6342240b")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "continue_on_third", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 28, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 35, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 55, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 81, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 20, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 24, scope: !32)
!34 = !DILocation(line: 4, column: 22, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 5, column: 9, scope: !37)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 9)
!38 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 32)
!39 = !DILocation(line: 5, column: 11, scope: !37)
!40 = !DILocation(line: 5, column: 15, scope: !37)
!41 = !DILocation(line: 5, column: 20, scope: !37)
!42 = !DILocation(line: 5, column: 23, scope: !37)
!43 = !DILocation(line: 5, column: 28, scope: !37)
!44 = !DILocation(line: 5, column: 25, scope: !37)
!45 = !DILocation(line: 6, column: 7, scope: !37)
!46 = !DILocation(line: 7, column: 16, scope: !38)
!47 = !DILocation(line: 7, column: 18, scope: !38)
!48 = !DILocation(line: 7, column: 20, scope: !38)
!49 = !DILocation(line: 7, column: 5, scope: !38)
!50 = !DILocation(line: 7, column: 7, scope: !38)
!51 = !DILocation(line: 7, column: 9, scope: !38)
!52 = !DILocation(line: 7, column: 14, scope: !38)
!53 = !DILocation(line: 8, column: 3, scope: !38)
!54 = !DILocation(line: 4, column: 28, scope: !32)
!55 = !DILocation(line: 4, column: 3, scope: !32)
!56 = distinct !{!56, !35, !57, !58}
!57 = !DILocation(line: 8, column: 3, scope: !28)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !DILocation(line: 9, column: 1, scope: !8)
