; ModuleID = 'runtime_step.c'
source_filename = "runtime_step.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @runtime_step(i32 noundef %n, i32 noundef %step, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %step.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !16, !DIExpression(), !17)
  store i32 %step, ptr %step.addr, align 4
    #dbg_declare(ptr %step.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !22, !DIExpression(), !23)
  %0 = load i32, ptr %step.addr, align 4, !dbg !24
  %cmp = icmp sgt i32 %0, 0, !dbg !26
  br i1 %cmp, label %if.then, label %if.end, !dbg !26

if.then:                                          ; preds = %entry
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %if.then
  %1 = load i32, ptr %i, align 4, !dbg !31
  %2 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp1 = icmp slt i32 %1, %2, !dbg !34
  br i1 %cmp1, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8, !dbg !36
  %4 = load i32, ptr %i, align 4, !dbg !37
  %idxprom = sext i32 %4 to i64, !dbg !36
  %arrayidx = getelementptr inbounds float, ptr %3, i64 %idxprom, !dbg !36
  %5 = load float, ptr %arrayidx, align 4, !dbg !36
  %6 = load ptr, ptr %b.addr, align 8, !dbg !38
  %7 = load i32, ptr %i, align 4, !dbg !39
  %idxprom2 = sext i32 %7 to i64, !dbg !38
  %arrayidx3 = getelementptr inbounds float, ptr %6, i64 %idxprom2, !dbg !38
  %8 = load float, ptr %arrayidx3, align 4, !dbg !38
  %add = fadd float %5, %8, !dbg !40
  %9 = load ptr, ptr %a.addr, align 8, !dbg !41
  %10 = load i32, ptr %i, align 4, !dbg !42
  %idxprom4 = sext i32 %10 to i64, !dbg !41
  %arrayidx5 = getelementptr inbounds float, ptr %9, i64 %idxprom4, !dbg !41
  store float %add, ptr %arrayidx5, align 4, !dbg !43
  br label %for.inc, !dbg !41

for.inc:                                          ; preds = %for.body
  %11 = load i32, ptr %step.addr, align 4, !dbg !44
  %12 = load i32, ptr %i, align 4, !dbg !45
  %add6 = add nsw i32 %12, %11, !dbg !45
  store i32 %add6, ptr %i, align 4, !dbg !45
  br label %for.cond, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !48

if.end:                                           ; preds = %for.end, %entry
  ret void, !dbg !50
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "runtime_step.c", directory: ".", checksumkind: CSK_MD5, checksum: "926f7a343e948038677818dfefffc4dc")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "runtime_step", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 23, scope: !8)
!18 = !DILocalVariable(name: "step", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 30, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 52, scope: !8)
!22 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 71, scope: !8)
!24 = !DILocation(line: 4, column: 7, scope: !25)
!25 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!26 = !DILocation(line: 4, column: 12, scope: !25)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !25, file: !1, line: 5, column: 5)
!29 = !DILocation(line: 5, column: 14, scope: !28)
!30 = !DILocation(line: 5, column: 10, scope: !28)
!31 = !DILocation(line: 5, column: 21, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 5)
!33 = !DILocation(line: 5, column: 25, scope: !32)
!34 = !DILocation(line: 5, column: 23, scope: !32)
!35 = !DILocation(line: 5, column: 5, scope: !28)
!36 = !DILocation(line: 6, column: 14, scope: !32)
!37 = !DILocation(line: 6, column: 16, scope: !32)
!38 = !DILocation(line: 6, column: 21, scope: !32)
!39 = !DILocation(line: 6, column: 23, scope: !32)
!40 = !DILocation(line: 6, column: 19, scope: !32)
!41 = !DILocation(line: 6, column: 7, scope: !32)
!42 = !DILocation(line: 6, column: 9, scope: !32)
!43 = !DILocation(line: 6, column: 12, scope: !32)
!44 = !DILocation(line: 5, column: 33, scope: !32)
!45 = !DILocation(line: 5, column: 30, scope: !32)
!46 = !DILocation(line: 5, column: 5, scope: !32)
!47 = distinct !{!47, !35, !48, !49}
!48 = !DILocation(line: 6, column: 24, scope: !28)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 7, column: 1, scope: !8)
