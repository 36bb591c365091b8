; ModuleID = 'unsigned_lag.c'
source_filename = "unsigned_lag.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @unsigned_lag(i32 noundef %n, i32 noundef %lag, ptr noalias noundef %w, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %lag.addr = alloca i32, align 4
  %w.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %lag, ptr %lag.addr, align 4
    #dbg_declare(ptr %lag.addr, !21, !DIExpression(), !22)
  store ptr %w, ptr %w.addr, align 8
    #dbg_declare(ptr %w.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp ult i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %w.addr, align 8, !dbg !36
  %3 = load i32, ptr %i, align 4, !dbg !37
  %4 = load i32, ptr %lag.addr, align 4, !dbg !38
  %sub = sub i32 %3, %4, !dbg !39
  %rem = urem i32 %sub, 3, !dbg !40
  %idxprom = zext i32 %rem to i64, !dbg !36
  %arrayidx = getelementptr inbounds nuw double, ptr %2, i64 %idxprom, !dbg !36
  %5 = load double, ptr %arrayidx, align 8, !dbg !36
  %6 = load ptr, ptr %y.addr, align 8, !dbg !41
  %7 = load i32, ptr %i, align 4, !dbg !42
  %idxprom1 = zext i32 %7 to i64, !dbg !41
  %arrayidx2 = getelementptr inbounds nuw double, ptr %6, i64 %idxprom1, !dbg !41
  %8 = load double, ptr %arrayidx2, align 8, !dbg !43
  %mul = fmul double %8, %5, !dbg !43
  store double %mul, ptr %arrayidx2, align 8, !dbg !43
  br label %for.inc, !dbg !41

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !44
  %inc = add i32 %9, 1, !dbg !44
  store i32 %inc, ptr %i, align 4, !dbg !44
  br label %for.cond, !dbg !45, !llvm.loop !46

for.end:                                          ; preds = %for.cond
  ret void, !dbg !49
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_lag.c", directory: ".", checksumkind: CSK_MD5, checksum: "3231221473a4660ed3f35626adbfef4f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "unsigned_lag", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 28, scope: !8)
!21 = !DILocalVariable(name: "lag", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 40, scope: !8)
!23 = !DILocalVariable(name: "w", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 68, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 88, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 17, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 24, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 28, scope: !32)
!34 = !DILocation(line: 4, column: 26, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 5, column: 13, scope: !32)
!37 = !DILocation(line: 5, column: 16, scope: !32)
!38 = !DILocation(line: 5, column: 20, scope: !32)
!39 = !DILocation(line: 5, column: 18, scope: !32)
!40 = !DILocation(line: 5, column: 25, scope: !32)
!41 = !DILocation(line: 5, column: 5, scope: !32)
!42 = !DILocation(line: 5, column: 7, scope: !32)
!43 = !DILocation(line: 5, column: 10, scope: !32)
!44 = !DILocation(line: 4, column: 32, scope: !32)
!45 = !DILocation(line: 4, column: 3, scope: !32)
!46 = distinct !{!46, !35, !47, !48}
!47 = !DILocation(line: 5, column: 29, scope: !28)
!48 = !{!"llvm.loop.mustprogress"}
!49 = !DILocation(line: 6, column: 1, scope: !8)
