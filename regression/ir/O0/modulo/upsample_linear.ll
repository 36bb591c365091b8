; ModuleID = 'upsample_linear.c'
source_filename = "upsample_linear.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @upsample_linear(i32 noundef %n, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !21, !DIExpression(), !22)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !29
  %1 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !34
  %rem = srem i32 %2, 2, !dbg !35
  %cmp1 = icmp eq i32 %rem, 0, !dbg !36
  br i1 %cmp1, label %cond.true, label %cond.false, !dbg !34

cond.true:                                        ; preds = %for.body
  %3 = load ptr, ptr %x.addr, align 8, !dbg !37
  %4 = load i32, ptr %i, align 4, !dbg !38
  %div = sdiv i32 %4, 2, !dbg !39
  %idxprom = sext i32 %div to i64, !dbg !37
  %arrayidx = getelementptr inbounds float, ptr %3, i64 %idxprom, !dbg !37
  %5 = load float, ptr %arrayidx, align 4, !dbg !37
  br label %cond.end, !dbg !34

cond.false:                                       ; preds = %for.body
  %6 = load ptr, ptr %x.addr, align 8, !dbg !40
  %7 = load i32, ptr %i, align 4, !dbg !41
  %div2 = sdiv i32 %7, 2, !dbg !42
  %idxprom3 = sext i32 %div2 to i64, !dbg !40
  %arrayidx4 = getelementptr inbounds float, ptr %6, i64 %idxprom3, !dbg !40
  %8 = load float, ptr %arrayidx4, align 4, !dbg !40
  %9 = load ptr, ptr %x.addr, align 8, !dbg !43
  %10 = load i32, ptr %i, align 4, !dbg !44
  %div5 = sdiv i32 %10, 2, !dbg !45
  %add = add nsw i32 %div5, 1, !dbg !46
  %idxprom6 = sext i32 %add to i64, !dbg !43
  %arrayidx7 = getelementptr inbounds float, ptr %9, i64 %idxprom6, !dbg !43
  %11 = load float, ptr %arrayidx7, align 4, !dbg !43
  %add8 = fadd float %8, %11, !dbg !47
  %mul = fmul float 5.000000e-01, %add8, !dbg !48
  br label %cond.end, !dbg !34

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi float [ %5, %cond.true ], [ %mul, %cond.false ], !dbg !34
  %12 = load ptr, ptr %y.addr, align 8, !dbg !49
  %13 = load i32, ptr %i, align 4, !dbg !50
  %idxprom9 = sext i32 %13 to i64, !dbg !49
  %arrayidx10 = getelementptr inbounds float, ptr %12, i64 %idxprom9, !dbg !49
  store float %cond, ptr %arrayidx10, align 4, !dbg !51
  br label %for.inc, !dbg !49

for.inc:                                          ; preds = %cond.end
  %14 = load i32, ptr %i, align 4, !dbg !52
  %inc = add nsw i32 %14, 1, !dbg !52
  store i32 %inc, ptr %i, align 4, !dbg !52
  br label %for.cond, !dbg !53, !llvm.loop !54

for.end:                                          ; preds = %for.cond
  ret void, !dbg !57
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "upsample_linear.c", directory: ".", checksumkind: CSK_MD5, checksum: "ee01605ce4cb975c7af1dfa4c7e8aa90")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "upsample_linear", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 26, scope: !8)
!21 = !DILocalVariable(name: "x", arg: 2, scope: !8, file: !1, line: 4, type: !12)
!22 = !DILocation(line: 4, column: 51, scope: !8)
!23 = !DILocalVariable(name: "y", arg: 3, scope: !8, file: !1, line: 4, type: !16)
!24 = !DILocation(line: 4, column: 70, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 5, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!27 = !DILocation(line: 5, column: 12, scope: !26)
!28 = !DILocation(line: 5, column: 8, scope: !26)
!29 = !DILocation(line: 5, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 23, scope: !30)
!32 = !DILocation(line: 5, column: 21, scope: !30)
!33 = !DILocation(line: 5, column: 3, scope: !26)
!34 = !DILocation(line: 6, column: 12, scope: !30)
!35 = !DILocation(line: 6, column: 14, scope: !30)
!36 = !DILocation(line: 6, column: 18, scope: !30)
!37 = !DILocation(line: 6, column: 25, scope: !30)
!38 = !DILocation(line: 6, column: 27, scope: !30)
!39 = !DILocation(line: 6, column: 29, scope: !30)
!40 = !DILocation(line: 6, column: 44, scope: !30)
!41 = !DILocation(line: 6, column: 46, scope: !30)
!42 = !DILocation(line: 6, column: 48, scope: !30)
!43 = !DILocation(line: 6, column: 55, scope: !30)
!44 = !DILocation(line: 6, column: 57, scope: !30)
!45 = !DILocation(line: 6, column: 59, scope: !30)
!46 = !DILocation(line: 6, column: 63, scope: !30)
!47 = !DILocation(line: 6, column: 53, scope: !30)
!48 = !DILocation(line: 6, column: 41, scope: !30)
!49 = !DILocation(line: 6, column: 5, scope: !30)
!50 = !DILocation(line: 6, column: 7, scope: !30)
!51 = !DILocation(line: 6, column: 10, scope: !30)
!52 = !DILocation(line: 5, column: 27, scope: !30)
!53 = !DILocation(line: 5, column: 3, scope: !30)
!54 = distinct !{!54, !33, !55, !56}
!55 = !DILocation(line: 6, column: 67, scope: !26)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !DILocation(line: 7, column: 1, scope: !8)
