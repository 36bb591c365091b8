; ModuleID = 'unguarded_start.c'
source_filename = "unguarded_start.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @unguarded_start(i32 noundef %n, i32 noundef %s, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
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
    #dbg_declare(ptr %k, !27, !DIExpression(), !28)
  %0 = load i32, ptr %s.addr, align 4, !dbg !29
  store i32 %0, ptr %k, align 4, !dbg !28
    #dbg_declare(ptr %i, !30, !DIExpression(), !32)
  store i32 0, ptr %i, align 4, !dbg !32
  br label %for.cond, !dbg !33

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !34
  %2 = load i32, ptr %n.addr, align 4, !dbg !36
  %cmp = icmp slt i32 %1, %2, !dbg !37
  br i1 %cmp, label %for.body, label %for.end, !dbg !38

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8, !dbg !39
  %4 = load i32, ptr %i, align 4, !dbg !41
  %idxprom = sext i32 %4 to i64, !dbg !39
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !39
  %5 = load double, ptr %arrayidx, align 8, !dbg !39
  %6 = load ptr, ptr %b.addr, align 8, !dbg !42
  %7 = load i32, ptr %k, align 4, !dbg !43
  %idxprom1 = sext i32 %7 to i64, !dbg !42
  %arrayidx2 = getelementptr inbounds double, ptr %6, i64 %idxprom1, !dbg !42
  store double %5, ptr %arrayidx2, align 8, !dbg !44
  %8 = load i32, ptr %k, align 4, !dbg !45
  %inc = add nsw i32 %8, 1, !dbg !45
  store i32 %inc, ptr %k, align 4, !dbg !45
  %9 = load i32, ptr %n.addr, align 4, !dbg !47
  %cmp3 = icmp eq i32 %inc, %9, !dbg !48
  br i1 %cmp3, label %if.then, label %if.end, !dbg !48

if.then:                                          ; preds = %for.body
  store i32 0, ptr %k, align 4, !dbg !49
  br label %if.end, !dbg !50

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !51

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4, !dbg !52
  %inc4 = add nsw i32 %10, 1, !dbg !52
  store i32 %inc4, ptr %i, align 4, !dbg !52
  br label %for.cond, !dbg !53, !llvm.loop !54

for.end:                                          ; preds = %for.cond
  ret void, !dbg !57
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unguarded_start.c", directory: ".", checksumkind: CSK_MD5, checksum: "c6bdab5080fbf46db44d99b93f1ae6c3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "unguarded_start", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 26, scope: !8)
!21 = !DILocalVariable(name: "s", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 33, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 59, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 79, scope: !8)
!27 = !DILocalVariable(name: "k", scope: !8, file: !1, line: 4, type: !11)
!28 = !DILocation(line: 4, column: 7, scope: !8)
!29 = !DILocation(line: 4, column: 11, scope: !8)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 5, type: !11)
!31 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 12, scope: !31)
!33 = !DILocation(line: 5, column: 8, scope: !31)
!34 = !DILocation(line: 5, column: 19, scope: !35)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 3)
!36 = !DILocation(line: 5, column: 23, scope: !35)
!37 = !DILocation(line: 5, column: 21, scope: !35)
!38 = !DILocation(line: 5, column: 3, scope: !31)
!39 = !DILocation(line: 6, column: 12, scope: !40)
!40 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 31)
!41 = !DILocation(line: 6, column: 14, scope: !40)
!42 = !DILocation(line: 6, column: 5, scope: !40)
!43 = !DILocation(line: 6, column: 7, scope: !40)
!44 = !DILocation(line: 6, column: 10, scope: !40)
!45 = !DILocation(line: 7, column: 9, scope: !46)
!46 = distinct !DILexicalBlock(scope: !40, file: !1, line: 7, column: 9)
!47 = !DILocation(line: 7, column: 16, scope: !46)
!48 = !DILocation(line: 7, column: 13, scope: !46)
!49 = !DILocation(line: 8, column: 9, scope: !46)
!50 = !DILocation(line: 8, column: 7, scope: !46)
!51 = !DILocation(line: 9, column: 3, scope: !40)
!52 = !DILocation(line: 5, column: 27, scope: !35)
!53 = !DILocation(line: 5, column: 3, scope: !35)
!54 = distinct !{!54, !38, !55, !56}
!55 = !DILocation(line: 9, column: 3, scope: !31)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !DILocation(line: 10, column: 1, scope: !8)
