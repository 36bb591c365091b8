; ModuleID = 'trailing_pair.c'
source_filename = "trailing_pair.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @trailing_pair(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %before = alloca i32, align 4
  %prev = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
  %0 = load i32, ptr %n.addr, align 4, !dbg !25
  %cmp = icmp slt i32 %0, 2, !dbg !27
  br i1 %cmp, label %if.then, label %if.end, !dbg !27

if.then:                                          ; preds = %entry
  br label %for.end, !dbg !28

if.end:                                           ; preds = %entry
    #dbg_declare(ptr %before, !29, !DIExpression(), !30)
  %1 = load i32, ptr %n.addr, align 4, !dbg !31
  %sub = sub nsw i32 %1, 2, !dbg !32
  store i32 %sub, ptr %before, align 4, !dbg !30
    #dbg_declare(ptr %prev, !33, !DIExpression(), !34)
  %2 = load i32, ptr %n.addr, align 4, !dbg !35
  %sub1 = sub nsw i32 %2, 1, !dbg !36
  store i32 %sub1, ptr %prev, align 4, !dbg !34
    #dbg_declare(ptr %i, !37, !DIExpression(), !39)
  store i32 0, ptr %i, align 4, !dbg !39
  br label %for.cond, !dbg !40

for.cond:                                         ; preds = %for.inc, %if.end
  %3 = load i32, ptr %i, align 4, !dbg !41
  %4 = load i32, ptr %n.addr, align 4, !dbg !43
  %cmp2 = icmp slt i32 %3, %4, !dbg !44
  br i1 %cmp2, label %for.body, label %for.end, !dbg !45

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %a.addr, align 8, !dbg !46
  %6 = load i32, ptr %before, align 4, !dbg !48
  %idxprom = sext i32 %6 to i64, !dbg !46
  %arrayidx = getelementptr inbounds double, ptr %5, i64 %idxprom, !dbg !46
  %7 = load double, ptr %arrayidx, align 8, !dbg !46
  %8 = load ptr, ptr %a.addr, align 8, !dbg !49
  %9 = load i32, ptr %i, align 4, !dbg !50
  %idxprom3 = sext i32 %9 to i64, !dbg !49
  %arrayidx4 = getelementptr inbounds double, ptr %8, i64 %idxprom3, !dbg !49
  %10 = load double, ptr %arrayidx4, align 8, !dbg !49
  %add = fadd double %7, %10, !dbg !51
  %11 = load ptr, ptr %b.addr, align 8, !dbg !52
  %12 = load i32, ptr %prev, align 4, !dbg !53
  %idxprom5 = sext i32 %12 to i64, !dbg !52
  %arrayidx6 = getelementptr inbounds double, ptr %11, i64 %idxprom5, !dbg !52
  store double %add, ptr %arrayidx6, align 8, !dbg !54
  %13 = load i32, ptr %prev, align 4, !dbg !55
  store i32 %13, ptr %before, align 4, !dbg !56
  %14 = load i32, ptr %i, align 4, !dbg !57
  store i32 %14, ptr %prev, align 4, !dbg !58
  br label %for.inc, !dbg !59

for.inc:                                          ; preds = %for.body
  %15 = load i32, ptr %i, align 4, !dbg !60
  %inc = add nsw i32 %15, 1, !dbg !60
  store i32 %inc, ptr %i, align 4, !dbg !60
  br label %for.cond, !dbg !61, !llvm.loop !62

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !65
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "trailing_pair.c", directory: ".", checksumkind: CSK_MD5, checksum: "dc6e78f90ac3a5d022e9aa0c80342731")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "trailing_pair", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 50, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 70, scope: !8)
!25 = !DILocation(line: 4, column: 7, scope: !26)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!27 = !DILocation(line: 4, column: 9, scope: !26)
!28 = !DILocation(line: 5, column: 5, scope: !26)
!29 = !DILocalVariable(name: "before", scope: !8, file: !1, line: 6, type: !11)
!30 = !DILocation(line: 6, column: 7, scope: !8)
!31 = !DILocation(line: 6, column: 16, scope: !8)
!32 = !DILocation(line: 6, column: 18, scope: !8)
!33 = !DILocalVariable(name: "prev", scope: !8, file: !1, line: 6, type: !11)
!34 = !DILocation(line: 6, column: 23, scope: !8)
!35 = !DILocation(line: 6, column: 30, scope: !8)
!36 = !DILocation(line: 6, column: 32, scope: !8)
!37 = !DILocalVariable(name: "i", scope: !38, file: !1, line: 7, type: !11)
!38 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!39 = !DILocation(line: 7, column: 12, scope: !38)
!40 = !DILocation(line: 7, column: 8, scope: !38)
!41 = !DILocation(line: 7, column: 19, scope: !42)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 7, column: 3)
!43 = !DILocation(line: 7, column: 23, scope: !42)
!44 = !DILocation(line: 7, column: 21, scope: !42)
!45 = !DILocation(line: 7, column: 3, scope: !38)
!46 = !DILocation(line: 8, column: 15, scope: !47)
!47 = distinct !DILexicalBlock(scope: !42, file: !1, line: 7, column: 31)
!48 = !DILocation(line: 8, column: 17, scope: !47)
!49 = !DILocation(line: 8, column: 27, scope: !47)
!50 = !DILocation(line: 8, column: 29, scope: !47)
!51 = !DILocation(line: 8, column: 25, scope: !47)
!52 = !DILocation(line: 8, column: 5, scope: !47)
!53 = !DILocation(line: 8, column: 7, scope: !47)
!54 = !DILocation(line: 8, column: 13, scope: !47)
!55 = !DILocation(line: 9, column: 14, scope: !47)
!56 = !DILocation(line: 9, column: 12, scope: !47)
!57 = !DILocation(line: 10, column: 12, scope: !47)
!58 = !DILocation(line: 10, column: 10, scope: !47)
!59 = !DILocation(line: 11, column: 3, scope: !47)
!60 = !DILocation(line: 7, column: 27, scope: !42)
!61 = !DILocation(line: 7, column: 3, scope: !42)
!62 = distinct !{!62, !45, !63, !64}
!63 = !DILocation(line: 11, column: 3, scope: !38)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 12, column: 1, scope: !8)
