; ModuleID = 'ring_echo.c'
source_filename = "ring_echo.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @ring_echo(i32 noundef %n, ptr noalias noundef %x, ptr noalias noundef %ring, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %ring.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %out = alloca float, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !21, !DIExpression(), !22)
  store ptr %ring, ptr %ring.addr, align 8
    #dbg_declare(ptr %ring.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %out, !36, !DIExpression(), !38)
  %2 = load ptr, ptr %x.addr, align 8, !dbg !39
  %3 = load i32, ptr %i, align 4, !dbg !40
  %idxprom = sext i32 %3 to i64, !dbg !39
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %idxprom, !dbg !39
  %4 = load float, ptr %arrayidx, align 4, !dbg !39
  %5 = load ptr, ptr %ring.addr, align 8, !dbg !41
  %6 = load i32, ptr %i, align 4, !dbg !42
  %rem = srem i32 %6, 6, !dbg !43
  %idxprom1 = sext i32 %rem to i64, !dbg !41
  %arrayidx2 = getelementptr inbounds float, ptr %5, i64 %idxprom1, !dbg !41
  %7 = load float, ptr %arrayidx2, align 4, !dbg !41
  %8 = call float @llvm.fmuladd.f32(float 5.000000e-01, float %7, float %4), !dbg !44
  store float %8, ptr %out, align 4, !dbg !38
  %9 = load float, ptr %out, align 4, !dbg !45
  %10 = load ptr, ptr %ring.addr, align 8, !dbg !46
  %11 = load i32, ptr %i, align 4, !dbg !47
  %rem3 = srem i32 %11, 6, !dbg !48
  %idxprom4 = sext i32 %rem3 to i64, !dbg !46
  %arrayidx5 = getelementptr inbounds float, ptr %10, i64 %idxprom4, !dbg !46
  store float %9, ptr %arrayidx5, align 4, !dbg !49
  %12 = load float, ptr %out, align 4, !dbg !50
  %13 = load ptr, ptr %y.addr, align 8, !dbg !51
  %14 = load i32, ptr %i, align 4, !dbg !52
  %idxprom6 = sext i32 %14 to i64, !dbg !51
  %arrayidx7 = getelementptr inbounds float, ptr %13, i64 %idxprom6, !dbg !51
  store float %12, ptr %arrayidx7, align 4, !dbg !53
  br label %for.inc, !dbg !54

for.inc:                                          ; preds = %for.body
  %15 = load i32, ptr %i, align 4, !dbg !55
  %inc = add nsw i32 %15, 1, !dbg !55
  store i32 %inc, ptr %i, align 4, !dbg !55
  br label %for.cond, !dbg !56, !llvm.loop !57

for.end:                                          ; preds = %for.cond
  ret void, !dbg !60
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "ring_echo.c", directory: ".", checksumkind: CSK_MD5, checksum: "283c3cc11c002e1bbea96d378eb8e443")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "ring_echo", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 20, scope: !8)
!21 = !DILocalVariable(name: "x", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 45, scope: !8)
!23 = !DILocalVariable(name: "ring", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 86, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocalVariable(name: "out", scope: !37, file: !1, line: 5, type: !15)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 31)
!38 = !DILocation(line: 5, column: 11, scope: !37)
!39 = !DILocation(line: 5, column: 17, scope: !37)
!40 = !DILocation(line: 5, column: 19, scope: !37)
!41 = !DILocation(line: 5, column: 31, scope: !37)
!42 = !DILocation(line: 5, column: 36, scope: !37)
!43 = !DILocation(line: 5, column: 38, scope: !37)
!44 = !DILocation(line: 5, column: 22, scope: !37)
!45 = !DILocation(line: 6, column: 19, scope: !37)
!46 = !DILocation(line: 6, column: 5, scope: !37)
!47 = !DILocation(line: 6, column: 10, scope: !37)
!48 = !DILocation(line: 6, column: 12, scope: !37)
!49 = !DILocation(line: 6, column: 17, scope: !37)
!50 = !DILocation(line: 7, column: 12, scope: !37)
!51 = !DILocation(line: 7, column: 5, scope: !37)
!52 = !DILocation(line: 7, column: 7, scope: !37)
!53 = !DILocation(line: 7, column: 10, scope: !37)
!54 = !DILocation(line: 8, column: 3, scope: !37)
!55 = !DILocation(line: 4, column: 27, scope: !32)
!56 = !DILocation(line: 4, column: 3, scope: !32)
!57 = distinct !{!57, !35, !58, !59}
!58 = !DILocation(line: 8, column: 3, scope: !28)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 9, column: 1, scope: !8)
