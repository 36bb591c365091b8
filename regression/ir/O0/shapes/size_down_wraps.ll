; ModuleID = 'size_down_wraps.c'
source_filename = "size_down_wraps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @size_down_wraps(i64 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  %0 = load i64, ptr %n.addr, align 8, !dbg !28
  %sub = sub i64 %0, 1, !dbg !29
  store i64 %sub, ptr %i, align 8, !dbg !27
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %i, align 8, !dbg !31
  %2 = load i64, ptr %n.addr, align 8, !dbg !33
  %cmp = icmp ult i64 %1, %2, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %b.addr, align 8, !dbg !36
  %4 = load i64, ptr %n.addr, align 8, !dbg !37
  %sub1 = sub i64 %4, 1, !dbg !38
  %5 = load i64, ptr %i, align 8, !dbg !39
  %sub2 = sub i64 %sub1, %5, !dbg !40
  %arrayidx = getelementptr inbounds nuw double, ptr %3, i64 %sub2, !dbg !36
  %6 = load double, ptr %arrayidx, align 8, !dbg !36
  %7 = load ptr, ptr %a.addr, align 8, !dbg !41
  %8 = load i64, ptr %i, align 8, !dbg !42
  %arrayidx3 = getelementptr inbounds nuw double, ptr %7, i64 %8, !dbg !41
  store double %6, ptr %arrayidx3, align 8, !dbg !43
  br label %for.inc, !dbg !41

for.inc:                                          ; preds = %for.body
  %9 = load i64, ptr %i, align 8, !dbg !44
  %dec = add i64 %9, -1, !dbg !44
  store i64 %dec, ptr %i, align 8, !dbg !44
  br label %for.cond, !dbg !45, !llvm.loop !46

for.end:                                          ; preds = %for.cond
  ret void, !dbg !49
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "size_down_wraps.c", directory: ".", checksumkind: CSK_MD5, checksum: "f3615d3a8e52169243856bd600fa976a")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "size_down_wraps", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !15}
!11 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 36, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 56, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !15)
!24 = !DILocation(line: 3, column: 82, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 22, scope: !26)
!28 = !DILocation(line: 4, column: 26, scope: !26)
!29 = !DILocation(line: 4, column: 28, scope: !26)
!30 = !DILocation(line: 4, column: 8, scope: !26)
!31 = !DILocation(line: 4, column: 33, scope: !32)
!32 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 37, scope: !32)
!34 = !DILocation(line: 4, column: 35, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !26)
!36 = !DILocation(line: 5, column: 12, scope: !32)
!37 = !DILocation(line: 5, column: 14, scope: !32)
!38 = !DILocation(line: 5, column: 16, scope: !32)
!39 = !DILocation(line: 5, column: 22, scope: !32)
!40 = !DILocation(line: 5, column: 20, scope: !32)
!41 = !DILocation(line: 5, column: 5, scope: !32)
!42 = !DILocation(line: 5, column: 7, scope: !32)
!43 = !DILocation(line: 5, column: 10, scope: !32)
!44 = !DILocation(line: 4, column: 41, scope: !32)
!45 = !DILocation(line: 4, column: 3, scope: !32)
!46 = distinct !{!46, !35, !47, !48}
!47 = !DILocation(line: 5, column: 23, scope: !26)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !DILocation(line: 6, column: 1, scope: !8)
