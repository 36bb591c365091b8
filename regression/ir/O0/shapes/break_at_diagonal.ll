; ModuleID = 'break_at_diagonal.c'
source_filename = "break_at_diagonal.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @break_at_diagonal(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc7, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end9, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !36, !DIExpression(), !38)
  store i32 0, ptr %j, align 4, !dbg !38
  br label %for.cond1, !dbg !39

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !40
  %3 = load i32, ptr %m.addr, align 4, !dbg !42
  %cmp2 = icmp slt i32 %2, %3, !dbg !43
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !44

for.body3:                                        ; preds = %for.cond1
  %4 = load i32, ptr %j, align 4, !dbg !45
  %5 = load i32, ptr %i, align 4, !dbg !48
  %cmp4 = icmp sgt i32 %4, %5, !dbg !49
  br i1 %cmp4, label %if.then, label %if.end, !dbg !49

if.then:                                          ; preds = %for.body3
  br label %for.end, !dbg !50

if.end:                                           ; preds = %for.body3
  %6 = load ptr, ptr %b.addr, align 8, !dbg !51
  %7 = load i32, ptr %j, align 4, !dbg !52
  %idxprom = sext i32 %7 to i64, !dbg !51
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %idxprom, !dbg !51
  %8 = load double, ptr %arrayidx, align 8, !dbg !51
  %9 = load ptr, ptr %a.addr, align 8, !dbg !53
  %10 = load i32, ptr %i, align 4, !dbg !54
  %11 = load i32, ptr %m.addr, align 4, !dbg !55
  %mul = mul nsw i32 %10, %11, !dbg !56
  %12 = load i32, ptr %j, align 4, !dbg !57
  %add = add nsw i32 %mul, %12, !dbg !58
  %idxprom5 = sext i32 %add to i64, !dbg !53
  %arrayidx6 = getelementptr inbounds double, ptr %9, i64 %idxprom5, !dbg !53
  store double %8, ptr %arrayidx6, align 8, !dbg !59
  br label %for.inc, !dbg !60

for.inc:                                          ; preds = %if.end
  %13 = load i32, ptr %j, align 4, !dbg !61
  %inc = add nsw i32 %13, 1, !dbg !61
  store i32 %inc, ptr %j, align 4, !dbg !61
  br label %for.cond1, !dbg !62, !llvm.loop !63

for.end:                                          ; preds = %if.then, %for.cond1
  br label %for.inc7, !dbg !64

for.inc7:                                         ; preds = %for.end
  %14 = load i32, ptr %i, align 4, !dbg !66
  %inc8 = add nsw i32 %14, 1, !dbg !66
  store i32 %inc8, ptr %i, align 4, !dbg !66
  br label %for.cond, !dbg !67, !llvm.loop !68

for.end9:                                         ; preds = %for.cond
  ret void, !dbg !70
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "break_at_diagonal.c", directory: ".", checksumkind: CSK_MD5, checksum: "d791ca59e1cf7cd1cb9bfd04a6d7d0be")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "break_at_diagonal", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocalVariable(name: "j", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!38 = !DILocation(line: 5, column: 14, scope: !37)
!39 = !DILocation(line: 5, column: 10, scope: !37)
!40 = !DILocation(line: 5, column: 21, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 25, scope: !41)
!43 = !DILocation(line: 5, column: 23, scope: !41)
!44 = !DILocation(line: 5, column: 5, scope: !37)
!45 = !DILocation(line: 6, column: 11, scope: !46)
!46 = distinct !DILexicalBlock(scope: !47, file: !1, line: 6, column: 11)
!47 = distinct !DILexicalBlock(scope: !41, file: !1, line: 5, column: 33)
!48 = !DILocation(line: 6, column: 15, scope: !46)
!49 = !DILocation(line: 6, column: 13, scope: !46)
!50 = !DILocation(line: 7, column: 9, scope: !46)
!51 = !DILocation(line: 8, column: 22, scope: !47)
!52 = !DILocation(line: 8, column: 24, scope: !47)
!53 = !DILocation(line: 8, column: 7, scope: !47)
!54 = !DILocation(line: 8, column: 9, scope: !47)
!55 = !DILocation(line: 8, column: 13, scope: !47)
!56 = !DILocation(line: 8, column: 11, scope: !47)
!57 = !DILocation(line: 8, column: 17, scope: !47)
!58 = !DILocation(line: 8, column: 15, scope: !47)
!59 = !DILocation(line: 8, column: 20, scope: !47)
!60 = !DILocation(line: 9, column: 5, scope: !47)
!61 = !DILocation(line: 5, column: 29, scope: !41)
!62 = !DILocation(line: 5, column: 5, scope: !41)
!63 = distinct !{!63, !44, !64, !65}
!64 = !DILocation(line: 9, column: 5, scope: !37)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 4, column: 27, scope: !32)
!67 = !DILocation(line: 4, column: 3, scope: !32)
!68 = distinct !{!68, !35, !69, !65}
!69 = !DILocation(line: 9, column: 5, scope: !28)
!70 = !DILocation(line: 10, column: 1, scope: !8)
