; ModuleID = 'inexact_any_mask.c'
source_filename = "inexact_any_mask.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @inexact_any_mask(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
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
  %0 = load i32, ptr %m.addr, align 4, !dbg !27
  %cmp = icmp slt i32 %0, 1, !dbg !29
  br i1 %cmp, label %if.then, label %if.end, !dbg !29

if.then:                                          ; preds = %entry
  br label %for.end, !dbg !30

if.end:                                           ; preds = %entry
    #dbg_declare(ptr %i, !31, !DIExpression(), !33)
  store i32 0, ptr %i, align 4, !dbg !33
  br label %for.cond, !dbg !34

for.cond:                                         ; preds = %for.inc, %if.end
  %1 = load i32, ptr %i, align 4, !dbg !35
  %2 = load i32, ptr %n.addr, align 4, !dbg !37
  %cmp1 = icmp slt i32 %1, %2, !dbg !38
  br i1 %cmp1, label %for.body, label %for.end, !dbg !39

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8, !dbg !40
  %4 = load i32, ptr %i, align 4, !dbg !41
  %5 = load i32, ptr %m.addr, align 4, !dbg !42
  %sub = sub nsw i32 %5, 1, !dbg !43
  %and = and i32 %4, %sub, !dbg !44
  %idxprom = sext i32 %and to i64, !dbg !40
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !40
  %6 = load double, ptr %arrayidx, align 8, !dbg !40
  %7 = load ptr, ptr %b.addr, align 8, !dbg !45
  %8 = load i32, ptr %i, align 4, !dbg !46
  %idxprom2 = sext i32 %8 to i64, !dbg !45
  %arrayidx3 = getelementptr inbounds double, ptr %7, i64 %idxprom2, !dbg !45
  store double %6, ptr %arrayidx3, align 8, !dbg !47
  br label %for.inc, !dbg !45

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !48
  %inc = add nsw i32 %9, 1, !dbg !48
  store i32 %inc, ptr %i, align 4, !dbg !48
  br label %for.cond, !dbg !49, !llvm.loop !50

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !53
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "inexact_any_mask.c", directory: ".", checksumkind: CSK_MD5, checksum: "7deb2b8f1d1232f27a19f88fe4f38268")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "inexact_any_mask", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 27, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 34, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 60, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 80, scope: !8)
!27 = !DILocation(line: 4, column: 7, scope: !28)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!29 = !DILocation(line: 4, column: 9, scope: !28)
!30 = !DILocation(line: 5, column: 5, scope: !28)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 6, type: !11)
!32 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!33 = !DILocation(line: 6, column: 12, scope: !32)
!34 = !DILocation(line: 6, column: 8, scope: !32)
!35 = !DILocation(line: 6, column: 19, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 3)
!37 = !DILocation(line: 6, column: 23, scope: !36)
!38 = !DILocation(line: 6, column: 21, scope: !36)
!39 = !DILocation(line: 6, column: 3, scope: !32)
!40 = !DILocation(line: 7, column: 12, scope: !36)
!41 = !DILocation(line: 7, column: 14, scope: !36)
!42 = !DILocation(line: 7, column: 19, scope: !36)
!43 = !DILocation(line: 7, column: 21, scope: !36)
!44 = !DILocation(line: 7, column: 16, scope: !36)
!45 = !DILocation(line: 7, column: 5, scope: !36)
!46 = !DILocation(line: 7, column: 7, scope: !36)
!47 = !DILocation(line: 7, column: 10, scope: !36)
!48 = !DILocation(line: 6, column: 27, scope: !36)
!49 = !DILocation(line: 6, column: 3, scope: !36)
!50 = distinct !{!50, !39, !51, !52}
!51 = !DILocation(line: 7, column: 25, scope: !32)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !DILocation(line: 8, column: 1, scope: !8)
