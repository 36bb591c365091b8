; ModuleID = 'queue_append.c'
source_filename = "queue_append.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @queue_append(i64 noundef %capacity, i64 noundef %head, i64 noundef %count, ptr noalias noundef %item, ptr noalias noundef %queue) #0 !dbg !8 {
entry:
  %capacity.addr = alloca i64, align 8
  %head.addr = alloca i64, align 8
  %count.addr = alloca i64, align 8
  %item.addr = alloca ptr, align 8
  %queue.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %capacity, ptr %capacity.addr, align 8
    #dbg_declare(ptr %capacity.addr, !19, !DIExpression(), !20)
  store i64 %head, ptr %head.addr, align 8
    #dbg_declare(ptr %head.addr, !21, !DIExpression(), !22)
  store i64 %count, ptr %count.addr, align 8
    #dbg_declare(ptr %count.addr, !23, !DIExpression(), !24)
  store ptr %item, ptr %item.addr, align 8
    #dbg_declare(ptr %item.addr, !25, !DIExpression(), !26)
  store ptr %queue, ptr %queue.addr, align 8
    #dbg_declare(ptr %queue.addr, !27, !DIExpression(), !28)
  %0 = load i64, ptr %head.addr, align 8, !dbg !29
  %cmp = icmp sle i64 0, %0, !dbg !31
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !32

land.lhs.true:                                    ; preds = %entry
  %1 = load i64, ptr %head.addr, align 8, !dbg !33
  %2 = load i64, ptr %capacity.addr, align 8, !dbg !34
  %cmp1 = icmp slt i64 %1, %2, !dbg !35
  br i1 %cmp1, label %land.lhs.true2, label %if.end, !dbg !36

land.lhs.true2:                                   ; preds = %land.lhs.true
  %3 = load i64, ptr %count.addr, align 8, !dbg !37
  %4 = load i64, ptr %capacity.addr, align 8, !dbg !38
  %cmp3 = icmp sle i64 %3, %4, !dbg !39
  br i1 %cmp3, label %if.then, label %if.end, !dbg !36

if.then:                                          ; preds = %land.lhs.true2
    #dbg_declare(ptr %i, !40, !DIExpression(), !42)
  store i64 0, ptr %i, align 8, !dbg !42
  br label %for.cond, !dbg !43

for.cond:                                         ; preds = %for.inc, %if.then
  %5 = load i64, ptr %i, align 8, !dbg !44
  %6 = load i64, ptr %count.addr, align 8, !dbg !46
  %cmp4 = icmp slt i64 %5, %6, !dbg !47
  br i1 %cmp4, label %for.body, label %for.end, !dbg !48

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %item.addr, align 8, !dbg !49
  %8 = load i64, ptr %i, align 8, !dbg !50
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %8, !dbg !49
  %9 = load double, ptr %arrayidx, align 8, !dbg !49
  %10 = load ptr, ptr %queue.addr, align 8, !dbg !51
  %11 = load i64, ptr %head.addr, align 8, !dbg !52
  %12 = load i64, ptr %i, align 8, !dbg !53
  %add = add nsw i64 %11, %12, !dbg !54
  %13 = load i64, ptr %capacity.addr, align 8, !dbg !55
  %rem = srem i64 %add, %13, !dbg !56
  %arrayidx5 = getelementptr inbounds double, ptr %10, i64 %rem, !dbg !51
  store double %9, ptr %arrayidx5, align 8, !dbg !57
  br label %for.inc, !dbg !51

for.inc:                                          ; preds = %for.body
  %14 = load i64, ptr %i, align 8, !dbg !58
  %inc = add nsw i64 %14, 1, !dbg !58
  store i64 %inc, ptr %i, align 8, !dbg !58
  br label %for.cond, !dbg !59, !llvm.loop !60

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !61

if.end:                                           ; preds = %for.end, %land.lhs.true2, %land.lhs.true, %entry
  ret void, !dbg !63
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "queue_append.c", directory: ".", checksumkind: CSK_MD5, checksum: "ab05a2181ad8eba925c4ad5afb18b690")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "queue_append", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !16}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "capacity", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "head", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 39, scope: !8)
!23 = !DILocalVariable(name: "count", arg: 3, scope: !8, file: !1, line: 3, type: !11)
!24 = !DILocation(line: 3, column: 50, scope: !8)
!25 = !DILocalVariable(name: "item", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!26 = !DILocation(line: 3, column: 80, scope: !8)
!27 = !DILocalVariable(name: "queue", arg: 5, scope: !8, file: !1, line: 3, type: !16)
!28 = !DILocation(line: 3, column: 103, scope: !8)
!29 = !DILocation(line: 4, column: 12, scope: !30)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!31 = !DILocation(line: 4, column: 9, scope: !30)
!32 = !DILocation(line: 4, column: 17, scope: !30)
!33 = !DILocation(line: 4, column: 20, scope: !30)
!34 = !DILocation(line: 4, column: 27, scope: !30)
!35 = !DILocation(line: 4, column: 25, scope: !30)
!36 = !DILocation(line: 4, column: 36, scope: !30)
!37 = !DILocation(line: 4, column: 39, scope: !30)
!38 = !DILocation(line: 4, column: 48, scope: !30)
!39 = !DILocation(line: 4, column: 45, scope: !30)
!40 = !DILocalVariable(name: "i", scope: !41, file: !1, line: 5, type: !11)
!41 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 15, scope: !41)
!43 = !DILocation(line: 5, column: 10, scope: !41)
!44 = !DILocation(line: 5, column: 22, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 5, column: 5)
!46 = !DILocation(line: 5, column: 26, scope: !45)
!47 = !DILocation(line: 5, column: 24, scope: !45)
!48 = !DILocation(line: 5, column: 5, scope: !41)
!49 = !DILocation(line: 6, column: 38, scope: !45)
!50 = !DILocation(line: 6, column: 43, scope: !45)
!51 = !DILocation(line: 6, column: 7, scope: !45)
!52 = !DILocation(line: 6, column: 14, scope: !45)
!53 = !DILocation(line: 6, column: 21, scope: !45)
!54 = !DILocation(line: 6, column: 19, scope: !45)
!55 = !DILocation(line: 6, column: 26, scope: !45)
!56 = !DILocation(line: 6, column: 24, scope: !45)
!57 = !DILocation(line: 6, column: 36, scope: !45)
!58 = !DILocation(line: 5, column: 34, scope: !45)
!59 = !DILocation(line: 5, column: 5, scope: !45)
!60 = distinct !{!60, !48, !61, !62}
!61 = !DILocation(line: 6, column: 44, scope: !41)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 7, column: 1, scope: !8)
