; ModuleID = 'inexact_many_laps.c'
source_filename = "inexact_many_laps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @inexact_many_laps(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %m.addr, align 4, !dbg !27
  %cmp = icmp slt i32 %0, 1, !dbg !29
  br i1 %cmp, label %if.then, label %if.end, !dbg !29

if.then:                                          ; preds = %entry
  br label %for.end, !dbg !30

if.end:                                           ; preds = %entry
    #dbg_declare(ptr %k, !31, !DIExpression(), !32)
  store i32 0, ptr %k, align 4, !dbg !32
    #dbg_declare(ptr %i, !33, !DIExpression(), !35)
  store i32 0, ptr %i, align 4, !dbg !35
  br label %for.cond, !dbg !36

for.cond:                                         ; preds = %for.inc, %if.end
  %1 = load i32, ptr %i, align 4, !dbg !37
  %2 = load i32, ptr %n.addr, align 4, !dbg !39
  %cmp1 = icmp slt i32 %1, %2, !dbg !40
  br i1 %cmp1, label %for.body, label %for.end, !dbg !41

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8, !dbg !42
  %4 = load i32, ptr %i, align 4, !dbg !44
  %idxprom = sext i32 %4 to i64, !dbg !42
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !42
  %5 = load double, ptr %arrayidx, align 8, !dbg !42
  %6 = load ptr, ptr %b.addr, align 8, !dbg !45
  %7 = load i32, ptr %k, align 4, !dbg !46
  %idxprom2 = sext i32 %7 to i64, !dbg !45
  %arrayidx3 = getelementptr inbounds double, ptr %6, i64 %idxprom2, !dbg !45
  store double %5, ptr %arrayidx3, align 8, !dbg !47
  %8 = load i32, ptr %k, align 4, !dbg !48
  %inc = add nsw i32 %8, 1, !dbg !48
  store i32 %inc, ptr %k, align 4, !dbg !48
  %9 = load i32, ptr %m.addr, align 4, !dbg !50
  %cmp4 = icmp eq i32 %inc, %9, !dbg !51
  br i1 %cmp4, label %if.then5, label %if.end6, !dbg !51

if.then5:                                         ; preds = %for.body
  store i32 0, ptr %k, align 4, !dbg !52
  br label %if.end6, !dbg !53

if.end6:                                          ; preds = %if.then5, %for.body
  br label %for.inc, !dbg !54

for.inc:                                          ; preds = %if.end6
  %10 = load i32, ptr %i, align 4, !dbg !55
  %inc7 = add nsw i32 %10, 1, !dbg !55
  store i32 %inc7, ptr %i, align 4, !dbg !55
  br label %for.cond, !dbg !56, !llvm.loop !57

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !60
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "inexact_many_laps.c", directory: ".", checksumkind: CSK_MD5, checksum: "fd1fb86005eec044344826274d72eb7b")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "inexact_many_laps", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 28, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 35, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 61, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 81, scope: !8)
!27 = !DILocation(line: 4, column: 7, scope: !28)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!29 = !DILocation(line: 4, column: 9, scope: !28)
!30 = !DILocation(line: 5, column: 5, scope: !28)
!31 = !DILocalVariable(name: "k", scope: !8, file: !1, line: 6, type: !11)
!32 = !DILocation(line: 6, column: 7, scope: !8)
!33 = !DILocalVariable(name: "i", scope: !34, file: !1, line: 7, type: !11)
!34 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!35 = !DILocation(line: 7, column: 12, scope: !34)
!36 = !DILocation(line: 7, column: 8, scope: !34)
!37 = !DILocation(line: 7, column: 19, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 3)
!39 = !DILocation(line: 7, column: 23, scope: !38)
!40 = !DILocation(line: 7, column: 21, scope: !38)
!41 = !DILocation(line: 7, column: 3, scope: !34)
!42 = !DILocation(line: 8, column: 12, scope: !43)
!43 = distinct !DILexicalBlock(scope: !38, file: !1, line: 7, column: 31)
!44 = !DILocation(line: 8, column: 14, scope: !43)
!45 = !DILocation(line: 8, column: 5, scope: !43)
!46 = !DILocation(line: 8, column: 7, scope: !43)
!47 = !DILocation(line: 8, column: 10, scope: !43)
!48 = !DILocation(line: 9, column: 9, scope: !49)
!49 = distinct !DILexicalBlock(scope: !43, file: !1, line: 9, column: 9)
!50 = !DILocation(line: 9, column: 16, scope: !49)
!51 = !DILocation(line: 9, column: 13, scope: !49)
!52 = !DILocation(line: 10, column: 9, scope: !49)
!53 = !DILocation(line: 10, column: 7, scope: !49)
!54 = !DILocation(line: 11, column: 3, scope: !43)
!55 = !DILocation(line: 7, column: 27, scope: !38)
!56 = !DILocation(line: 7, column: 3, scope: !38)
!57 = distinct !{!57, !41, !58, !59}
!58 = !DILocation(line: 11, column: 3, scope: !34)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 12, column: 1, scope: !8)
