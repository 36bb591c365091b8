; ModuleID = 'burst_ring.c'
source_filename = "burst_ring.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @burst_ring(i32 noundef %n, ptr noalias noundef %X, ptr noalias noundef %ring) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %X.addr = alloca ptr, align 8
  %ring.addr = alloca ptr, align 8
  %head = alloca i32, align 4
  %i = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store ptr %X, ptr %X.addr, align 8
    #dbg_declare(ptr %X.addr, !23, !DIExpression(), !24)
  store ptr %ring, ptr %ring.addr, align 8
    #dbg_declare(ptr %ring.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %n.addr, align 4, !dbg !27
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %head, !28, !DIExpression(), !29)
  store i32 0, ptr %head, align 4, !dbg !29
    #dbg_declare(ptr %i, !30, !DIExpression(), !32)
  store i32 0, ptr %i, align 4, !dbg !32
  br label %for.cond, !dbg !33

for.cond:                                         ; preds = %for.inc10, %entry
  %2 = load i32, ptr %i, align 4, !dbg !34
  %3 = load i32, ptr %n.addr, align 4, !dbg !36
  %cmp = icmp slt i32 %2, %3, !dbg !37
  br i1 %cmp, label %for.body, label %for.end12, !dbg !38

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %k, !39, !DIExpression(), !42)
  store i32 0, ptr %k, align 4, !dbg !42
  br label %for.cond1, !dbg !43

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %k, align 4, !dbg !44
  %cmp2 = icmp slt i32 %4, 3, !dbg !46
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !47

for.body3:                                        ; preds = %for.cond1
  %5 = load ptr, ptr %X.addr, align 8, !dbg !48
  %6 = load i32, ptr %i, align 4, !dbg !49
  %idxprom = sext i32 %6 to i64, !dbg !48
  %arrayidx = getelementptr inbounds [3 x float], ptr %5, i64 %idxprom, !dbg !48
  %7 = load i32, ptr %k, align 4, !dbg !50
  %idxprom4 = sext i32 %7 to i64, !dbg !48
  %arrayidx5 = getelementptr inbounds [3 x float], ptr %arrayidx, i64 0, i64 %idxprom4, !dbg !48
  %8 = load float, ptr %arrayidx5, align 4, !dbg !48
  %9 = load ptr, ptr %ring.addr, align 8, !dbg !51
  %10 = load i32, ptr %head, align 4, !dbg !52
  %11 = load i32, ptr %k, align 4, !dbg !53
  %add = add nsw i32 %10, %11, !dbg !54
  %and = and i32 %add, 7, !dbg !55
  %idxprom6 = sext i32 %and to i64, !dbg !51
  %arrayidx7 = getelementptr inbounds float, ptr %9, i64 %idxprom6, !dbg !51
  store float %8, ptr %arrayidx7, align 4, !dbg !56
  br label %for.inc, !dbg !51

for.inc:                                          ; preds = %for.body3
  %12 = load i32, ptr %k, align 4, !dbg !57
  %inc = add nsw i32 %12, 1, !dbg !57
  store i32 %inc, ptr %k, align 4, !dbg !57
  br label %for.cond1, !dbg !58, !llvm.loop !59

for.end:                                          ; preds = %for.cond1
  %13 = load i32, ptr %head, align 4, !dbg !62
  %add8 = add nsw i32 %13, 3, !dbg !63
  %and9 = and i32 %add8, 7, !dbg !64
  store i32 %and9, ptr %head, align 4, !dbg !65
  br label %for.inc10, !dbg !66

for.inc10:                                        ; preds = %for.end
  %14 = load i32, ptr %i, align 4, !dbg !67
  %inc11 = add nsw i32 %14, 1, !dbg !67
  store i32 %inc11, ptr %i, align 4, !dbg !67
  br label %for.cond, !dbg !68, !llvm.loop !69

for.end12:                                        ; preds = %for.cond
  ret void, !dbg !71
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "burst_ring.c", directory: ".", checksumkind: CSK_MD5, checksum: "d7512dee7b29290db500be75394de004")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "burst_ring", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !18}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 96, elements: !16)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: 3)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!20 = !{}
!21 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 21, scope: !8)
!23 = !DILocalVariable(name: "X", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 30, scope: !8)
!25 = !DILocalVariable(name: "ring", arg: 3, scope: !8, file: !1, line: 3, type: !18)
!26 = !DILocation(line: 3, column: 64, scope: !8)
!27 = !DILocation(line: 3, column: 41, scope: !8)
!28 = !DILocalVariable(name: "head", scope: !8, file: !1, line: 4, type: !11)
!29 = !DILocation(line: 4, column: 7, scope: !8)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 5, type: !11)
!31 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 12, scope: !31)
!33 = !DILocation(line: 5, column: 8, scope: !31)
!34 = !DILocation(line: 5, column: 19, scope: !35)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 3)
!36 = !DILocation(line: 5, column: 23, scope: !35)
!37 = !DILocation(line: 5, column: 21, scope: !35)
!38 = !DILocation(line: 5, column: 3, scope: !31)
!39 = !DILocalVariable(name: "k", scope: !40, file: !1, line: 6, type: !11)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 5)
!41 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 31)
!42 = !DILocation(line: 6, column: 14, scope: !40)
!43 = !DILocation(line: 6, column: 10, scope: !40)
!44 = !DILocation(line: 6, column: 21, scope: !45)
!45 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 5)
!46 = !DILocation(line: 6, column: 23, scope: !45)
!47 = !DILocation(line: 6, column: 5, scope: !40)
!48 = !DILocation(line: 7, column: 30, scope: !45)
!49 = !DILocation(line: 7, column: 32, scope: !45)
!50 = !DILocation(line: 7, column: 35, scope: !45)
!51 = !DILocation(line: 7, column: 7, scope: !45)
!52 = !DILocation(line: 7, column: 13, scope: !45)
!53 = !DILocation(line: 7, column: 20, scope: !45)
!54 = !DILocation(line: 7, column: 18, scope: !45)
!55 = !DILocation(line: 7, column: 23, scope: !45)
!56 = !DILocation(line: 7, column: 28, scope: !45)
!57 = !DILocation(line: 6, column: 29, scope: !45)
!58 = !DILocation(line: 6, column: 5, scope: !45)
!59 = distinct !{!59, !47, !60, !61}
!60 = !DILocation(line: 7, column: 36, scope: !40)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 8, column: 13, scope: !41)
!63 = !DILocation(line: 8, column: 18, scope: !41)
!64 = !DILocation(line: 8, column: 23, scope: !41)
!65 = !DILocation(line: 8, column: 10, scope: !41)
!66 = !DILocation(line: 9, column: 3, scope: !41)
!67 = !DILocation(line: 5, column: 27, scope: !35)
!68 = !DILocation(line: 5, column: 3, scope: !35)
!69 = distinct !{!69, !38, !70, !61}
!70 = !DILocation(line: 9, column: 3, scope: !31)
!71 = !DILocation(line: 10, column: 1, scope: !8)
