; ModuleID = 'triple_centre.c'
source_filename = "triple_centre.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @triple_centre(i32 noundef %n, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !16, !DIExpression(), !17)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !18, !DIExpression(), !19)
    #dbg_declare(ptr %i, !20, !DIExpression(), !22)
  store i32 0, ptr %i, align 4, !dbg !22
  br label %for.cond, !dbg !23

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !24
  %1 = load i32, ptr %n.addr, align 4, !dbg !26
  %cmp = icmp slt i32 %0, %1, !dbg !27
  br i1 %cmp, label %for.body, label %for.end, !dbg !28

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !29
  %rem = srem i32 %2, 3, !dbg !31
  %cmp1 = icmp ne i32 %rem, 1, !dbg !32
  br i1 %cmp1, label %if.then, label %if.end, !dbg !32

if.then:                                          ; preds = %for.body
  %3 = load ptr, ptr %a.addr, align 8, !dbg !33
  %4 = load i32, ptr %i, align 4, !dbg !34
  %5 = load i32, ptr %i, align 4, !dbg !35
  %rem2 = srem i32 %5, 3, !dbg !36
  %sub = sub nsw i32 %4, %rem2, !dbg !37
  %add = add nsw i32 %sub, 1, !dbg !38
  %idxprom = sext i32 %add to i64, !dbg !33
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !33
  %6 = load double, ptr %arrayidx, align 8, !dbg !33
  %7 = load ptr, ptr %a.addr, align 8, !dbg !39
  %8 = load i32, ptr %i, align 4, !dbg !40
  %idxprom3 = sext i32 %8 to i64, !dbg !39
  %arrayidx4 = getelementptr inbounds double, ptr %7, i64 %idxprom3, !dbg !39
  %9 = load double, ptr %arrayidx4, align 8, !dbg !41
  %sub5 = fsub double %9, %6, !dbg !41
  store double %sub5, ptr %arrayidx4, align 8, !dbg !41
  br label %if.end, !dbg !39

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4, !dbg !43
  %inc = add nsw i32 %10, 1, !dbg !43
  store i32 %inc, ptr %i, align 4, !dbg !43
  br label %for.cond, !dbg !44, !llvm.loop !45

for.end:                                          ; preds = %for.cond
  ret void, !dbg !48
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "triple_centre.c", directory: ".", checksumkind: CSK_MD5, checksum: "e1286332ceaa2f57ced82fa3908ec6ac")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "triple_centre", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 24, scope: !8)
!18 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!19 = !DILocation(line: 3, column: 44, scope: !8)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 4, type: !11)
!21 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!22 = !DILocation(line: 4, column: 12, scope: !21)
!23 = !DILocation(line: 4, column: 8, scope: !21)
!24 = !DILocation(line: 4, column: 19, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 23, scope: !25)
!27 = !DILocation(line: 4, column: 21, scope: !25)
!28 = !DILocation(line: 4, column: 3, scope: !21)
!29 = !DILocation(line: 5, column: 9, scope: !30)
!30 = distinct !DILexicalBlock(scope: !25, file: !1, line: 5, column: 9)
!31 = !DILocation(line: 5, column: 11, scope: !30)
!32 = !DILocation(line: 5, column: 15, scope: !30)
!33 = !DILocation(line: 6, column: 15, scope: !30)
!34 = !DILocation(line: 6, column: 17, scope: !30)
!35 = !DILocation(line: 6, column: 21, scope: !30)
!36 = !DILocation(line: 6, column: 23, scope: !30)
!37 = !DILocation(line: 6, column: 19, scope: !30)
!38 = !DILocation(line: 6, column: 27, scope: !30)
!39 = !DILocation(line: 6, column: 7, scope: !30)
!40 = !DILocation(line: 6, column: 9, scope: !30)
!41 = !DILocation(line: 6, column: 12, scope: !30)
!42 = !DILocation(line: 5, column: 18, scope: !30)
!43 = !DILocation(line: 4, column: 27, scope: !25)
!44 = !DILocation(line: 4, column: 3, scope: !25)
!45 = distinct !{!45, !28, !46, !47}
!46 = !DILocation(line: 6, column: 30, scope: !21)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !DILocation(line: 7, column: 1, scope: !8)
