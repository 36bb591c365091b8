; ModuleID = 'rotate_guarded.c'
source_filename = "rotate_guarded.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @rotate_guarded(i32 noundef %n, i32 noundef %s, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %s.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store i32 %s, ptr %s.addr, align 4
    #dbg_declare(ptr %s.addr, !20, !DIExpression(), !21)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !22, !DIExpression(), !23)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !24, !DIExpression(), !25)
  %0 = load i32, ptr %s.addr, align 4, !dbg !26
  %cmp = icmp sle i32 0, %0, !dbg !28
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !29

land.lhs.true:                                    ; preds = %entry
  %1 = load i32, ptr %s.addr, align 4, !dbg !30
  %2 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp1 = icmp slt i32 %1, %2, !dbg !32
  br i1 %cmp1, label %if.then, label %if.end, !dbg !29

if.then:                                          ; preds = %land.lhs.true
    #dbg_declare(ptr %i, !33, !DIExpression(), !35)
  store i32 0, ptr %i, align 4, !dbg !35
  br label %for.cond, !dbg !36

for.cond:                                         ; preds = %for.inc, %if.then
  %3 = load i32, ptr %i, align 4, !dbg !37
  %4 = load i32, ptr %n.addr, align 4, !dbg !39
  %cmp2 = icmp slt i32 %3, %4, !dbg !40
  br i1 %cmp2, label %for.body, label %for.end, !dbg !41

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %x.addr, align 8, !dbg !42
  %6 = load i32, ptr %i, align 4, !dbg !43
  %idxprom = sext i32 %6 to i64, !dbg !42
  %arrayidx = getelementptr inbounds i32, ptr %5, i64 %idxprom, !dbg !42
  %7 = load i32, ptr %arrayidx, align 4, !dbg !42
  %8 = load ptr, ptr %y.addr, align 8, !dbg !44
  %9 = load i32, ptr %i, align 4, !dbg !45
  %10 = load i32, ptr %s.addr, align 4, !dbg !46
  %add = add nsw i32 %9, %10, !dbg !47
  %11 = load i32, ptr %n.addr, align 4, !dbg !48
  %rem = srem i32 %add, %11, !dbg !49
  %idxprom3 = sext i32 %rem to i64, !dbg !44
  %arrayidx4 = getelementptr inbounds i32, ptr %8, i64 %idxprom3, !dbg !44
  store i32 %7, ptr %arrayidx4, align 4, !dbg !50
  br label %for.inc, !dbg !44

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !51
  %inc = add nsw i32 %12, 1, !dbg !51
  store i32 %inc, ptr %i, align 4, !dbg !51
  br label %for.cond, !dbg !52, !llvm.loop !53

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !54

if.end:                                           ; preds = %for.end, %land.lhs.true, %entry
  ret void, !dbg !56
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "rotate_guarded.c", directory: ".", checksumkind: CSK_MD5, checksum: "0353cddc8bf7e03187f86e9b42a64710")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "rotate_guarded", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!17 = !{}
!18 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 25, scope: !8)
!20 = !DILocalVariable(name: "s", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!21 = !DILocation(line: 3, column: 32, scope: !8)
!22 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 55, scope: !8)
!24 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!25 = !DILocation(line: 3, column: 72, scope: !8)
!26 = !DILocation(line: 4, column: 12, scope: !27)
!27 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!28 = !DILocation(line: 4, column: 9, scope: !27)
!29 = !DILocation(line: 4, column: 14, scope: !27)
!30 = !DILocation(line: 4, column: 17, scope: !27)
!31 = !DILocation(line: 4, column: 21, scope: !27)
!32 = !DILocation(line: 4, column: 19, scope: !27)
!33 = !DILocalVariable(name: "i", scope: !34, file: !1, line: 5, type: !11)
!34 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 5)
!35 = !DILocation(line: 5, column: 14, scope: !34)
!36 = !DILocation(line: 5, column: 10, scope: !34)
!37 = !DILocation(line: 5, column: 21, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 5)
!39 = !DILocation(line: 5, column: 25, scope: !38)
!40 = !DILocation(line: 5, column: 23, scope: !38)
!41 = !DILocation(line: 5, column: 5, scope: !34)
!42 = !DILocation(line: 6, column: 24, scope: !38)
!43 = !DILocation(line: 6, column: 26, scope: !38)
!44 = !DILocation(line: 6, column: 7, scope: !38)
!45 = !DILocation(line: 6, column: 10, scope: !38)
!46 = !DILocation(line: 6, column: 14, scope: !38)
!47 = !DILocation(line: 6, column: 12, scope: !38)
!48 = !DILocation(line: 6, column: 19, scope: !38)
!49 = !DILocation(line: 6, column: 17, scope: !38)
!50 = !DILocation(line: 6, column: 22, scope: !38)
!51 = !DILocation(line: 5, column: 29, scope: !38)
!52 = !DILocation(line: 5, column: 5, scope: !38)
!53 = distinct !{!53, !41, !54, !55}
!54 = !DILocation(line: 6, column: 27, scope: !34)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !DILocation(line: 7, column: 1, scope: !8)
