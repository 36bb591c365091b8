; ModuleID = 'block_cyclic_deal.c'
source_filename = "block_cyclic_deal.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @block_cyclic_deal(i32 noundef %n, i32 noundef %room, ptr noalias noundef %x, ptr noalias noundef %local) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %room.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %local.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store i32 %room, ptr %room.addr, align 4
    #dbg_declare(ptr %room.addr, !24, !DIExpression(), !25)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !26, !DIExpression(), !27)
  store ptr %local, ptr %local.addr, align 8
    #dbg_declare(ptr %local.addr, !28, !DIExpression(), !29)
  %0 = load i32, ptr %room.addr, align 4, !dbg !30
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %i, !31, !DIExpression(), !33)
  store i32 0, ptr %i, align 4, !dbg !33
  br label %for.cond, !dbg !34

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !dbg !35
  %3 = load i32, ptr %n.addr, align 4, !dbg !37
  %cmp = icmp slt i32 %2, %3, !dbg !38
  br i1 %cmp, label %for.body, label %for.end, !dbg !39

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %x.addr, align 8, !dbg !40
  %5 = load i32, ptr %i, align 4, !dbg !41
  %idxprom = sext i32 %5 to i64, !dbg !40
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !40
  %6 = load double, ptr %arrayidx, align 8, !dbg !40
  %7 = load ptr, ptr %local.addr, align 8, !dbg !42
  %8 = load i32, ptr %i, align 4, !dbg !43
  %div = sdiv i32 %8, 4, !dbg !44
  %rem = srem i32 %div, 3, !dbg !45
  %idxprom1 = sext i32 %rem to i64, !dbg !42
  %9 = mul nsw i64 %idxprom1, %1, !dbg !42
  %arrayidx2 = getelementptr inbounds double, ptr %7, i64 %9, !dbg !42
  %10 = load i32, ptr %i, align 4, !dbg !46
  %div3 = sdiv i32 %10, 12, !dbg !47
  %mul = mul nsw i32 %div3, 4, !dbg !48
  %11 = load i32, ptr %i, align 4, !dbg !49
  %rem4 = srem i32 %11, 4, !dbg !50
  %add = add nsw i32 %mul, %rem4, !dbg !51
  %idxprom5 = sext i32 %add to i64, !dbg !42
  %arrayidx6 = getelementptr inbounds double, ptr %arrayidx2, i64 %idxprom5, !dbg !42
  store double %6, ptr %arrayidx6, align 8, !dbg !52
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !53
  %inc = add nsw i32 %12, 1, !dbg !53
  store i32 %inc, ptr %i, align 4, !dbg !53
  br label %for.cond, !dbg !54, !llvm.loop !55

for.end:                                          ; preds = %for.cond
  ret void, !dbg !58
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "block_cyclic_deal.c", directory: ".", checksumkind: CSK_MD5, checksum: "f645795f779619ae49587ef10b3e3432")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "block_cyclic_deal", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !19)
!19 = !{!20}
!20 = !DISubrange(count: -1)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!23 = !DILocation(line: 3, column: 28, scope: !8)
!24 = !DILocalVariable(name: "room", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!25 = !DILocation(line: 3, column: 35, scope: !8)
!26 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!27 = !DILocation(line: 3, column: 64, scope: !8)
!28 = !DILocalVariable(name: "local", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!29 = !DILocation(line: 3, column: 74, scope: !8)
!30 = !DILocation(line: 3, column: 92, scope: !8)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 4, type: !11)
!32 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 12, scope: !32)
!34 = !DILocation(line: 4, column: 8, scope: !32)
!35 = !DILocation(line: 4, column: 19, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 3)
!37 = !DILocation(line: 4, column: 23, scope: !36)
!38 = !DILocation(line: 4, column: 21, scope: !36)
!39 = !DILocation(line: 4, column: 3, scope: !32)
!40 = !DILocation(line: 5, column: 44, scope: !36)
!41 = !DILocation(line: 5, column: 46, scope: !36)
!42 = !DILocation(line: 5, column: 5, scope: !36)
!43 = !DILocation(line: 5, column: 11, scope: !36)
!44 = !DILocation(line: 5, column: 13, scope: !36)
!45 = !DILocation(line: 5, column: 17, scope: !36)
!46 = !DILocation(line: 5, column: 22, scope: !36)
!47 = !DILocation(line: 5, column: 24, scope: !36)
!48 = !DILocation(line: 5, column: 29, scope: !36)
!49 = !DILocation(line: 5, column: 35, scope: !36)
!50 = !DILocation(line: 5, column: 37, scope: !36)
!51 = !DILocation(line: 5, column: 33, scope: !36)
!52 = !DILocation(line: 5, column: 42, scope: !36)
!53 = !DILocation(line: 4, column: 27, scope: !36)
!54 = !DILocation(line: 4, column: 3, scope: !36)
!55 = distinct !{!55, !39, !56, !57}
!56 = !DILocation(line: 5, column: 47, scope: !32)
!57 = !{!"llvm.loop.mustprogress"}
!58 = !DILocation(line: 6, column: 1, scope: !8)
