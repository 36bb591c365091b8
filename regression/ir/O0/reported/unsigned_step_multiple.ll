; ModuleID = 'unsigned_step_multiple.c'
source_filename = "unsigned_step_multiple.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @unsigned_step_multiple(i32 noundef %groups, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %groups.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %groups, ptr %groups.addr, align 4
    #dbg_declare(ptr %groups.addr, !16, !DIExpression(), !17)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !18, !DIExpression(), !19)
    #dbg_declare(ptr %i, !20, !DIExpression(), !22)
  store i32 0, ptr %i, align 4, !dbg !22
  br label %for.cond, !dbg !23

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !24
  %1 = load i32, ptr %groups.addr, align 4, !dbg !26
  %mul = mul i32 4, %1, !dbg !27
  %cmp = icmp ult i32 %0, %mul, !dbg !28
  br i1 %cmp, label %for.body, label %for.end, !dbg !29

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !30
  %3 = load i32, ptr %i, align 4, !dbg !31
  %add = add i32 %3, 1, !dbg !32
  %idxprom = zext i32 %add to i64, !dbg !30
  %arrayidx = getelementptr inbounds nuw float, ptr %2, i64 %idxprom, !dbg !30
  %4 = load float, ptr %arrayidx, align 4, !dbg !30
  %5 = load ptr, ptr %a.addr, align 8, !dbg !33
  %6 = load i32, ptr %i, align 4, !dbg !34
  %add1 = add i32 %6, 3, !dbg !35
  %idxprom2 = zext i32 %add1 to i64, !dbg !33
  %arrayidx3 = getelementptr inbounds nuw float, ptr %5, i64 %idxprom2, !dbg !33
  %7 = load float, ptr %arrayidx3, align 4, !dbg !33
  %add4 = fadd float %4, %7, !dbg !36
  %8 = load ptr, ptr %a.addr, align 8, !dbg !37
  %9 = load i32, ptr %i, align 4, !dbg !38
  %idxprom5 = zext i32 %9 to i64, !dbg !37
  %arrayidx6 = getelementptr inbounds nuw float, ptr %8, i64 %idxprom5, !dbg !37
  store float %add4, ptr %arrayidx6, align 4, !dbg !39
  br label %for.inc, !dbg !37

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !dbg !40
  %add7 = add i32 %10, 4, !dbg !40
  store i32 %add7, ptr %i, align 4, !dbg !40
  br label %for.cond, !dbg !41, !llvm.loop !42

for.end:                                          ; preds = %for.cond
  ret void, !dbg !45
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_step_multiple.c", directory: ".", checksumkind: CSK_MD5, checksum: "b1693ac1e7a57e04a9985a116d0085ce")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "unsigned_step_multiple", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
!11 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "groups", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 38, scope: !8)
!18 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!19 = !DILocation(line: 3, column: 62, scope: !8)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 4, type: !11)
!21 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!22 = !DILocation(line: 4, column: 17, scope: !21)
!23 = !DILocation(line: 4, column: 8, scope: !21)
!24 = !DILocation(line: 4, column: 24, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 32, scope: !25)
!27 = !DILocation(line: 4, column: 30, scope: !25)
!28 = !DILocation(line: 4, column: 26, scope: !25)
!29 = !DILocation(line: 4, column: 3, scope: !21)
!30 = !DILocation(line: 5, column: 12, scope: !25)
!31 = !DILocation(line: 5, column: 14, scope: !25)
!32 = !DILocation(line: 5, column: 16, scope: !25)
!33 = !DILocation(line: 5, column: 23, scope: !25)
!34 = !DILocation(line: 5, column: 25, scope: !25)
!35 = !DILocation(line: 5, column: 27, scope: !25)
!36 = !DILocation(line: 5, column: 21, scope: !25)
!37 = !DILocation(line: 5, column: 5, scope: !25)
!38 = !DILocation(line: 5, column: 7, scope: !25)
!39 = !DILocation(line: 5, column: 10, scope: !25)
!40 = !DILocation(line: 4, column: 42, scope: !25)
!41 = !DILocation(line: 4, column: 3, scope: !25)
!42 = distinct !{!42, !29, !43, !44}
!43 = !DILocation(line: 5, column: 30, scope: !21)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !DILocation(line: 6, column: 1, scope: !8)
