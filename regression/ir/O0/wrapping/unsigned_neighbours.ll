; ModuleID = 'unsigned_neighbours.c'
source_filename = "unsigned_neighbours.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @unsigned_neighbours(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !29
  %1 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp ult i32 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !34
  %3 = load i32, ptr %i, align 4, !dbg !35
  %4 = load i32, ptr %n.addr, align 4, !dbg !36
  %add = add i32 %3, %4, !dbg !37
  %sub = sub i32 %add, 1, !dbg !38
  %5 = load i32, ptr %n.addr, align 4, !dbg !39
  %rem = urem i32 %sub, %5, !dbg !40
  %idxprom = zext i32 %rem to i64, !dbg !34
  %arrayidx = getelementptr inbounds nuw double, ptr %2, i64 %idxprom, !dbg !34
  %6 = load double, ptr %arrayidx, align 8, !dbg !34
  %7 = load ptr, ptr %a.addr, align 8, !dbg !41
  %8 = load i32, ptr %i, align 4, !dbg !42
  %add1 = add i32 %8, 1, !dbg !43
  %9 = load i32, ptr %n.addr, align 4, !dbg !44
  %rem2 = urem i32 %add1, %9, !dbg !45
  %idxprom3 = zext i32 %rem2 to i64, !dbg !41
  %arrayidx4 = getelementptr inbounds nuw double, ptr %7, i64 %idxprom3, !dbg !41
  %10 = load double, ptr %arrayidx4, align 8, !dbg !41
  %add5 = fadd double %6, %10, !dbg !46
  %11 = load ptr, ptr %b.addr, align 8, !dbg !47
  %12 = load i32, ptr %i, align 4, !dbg !48
  %idxprom6 = zext i32 %12 to i64, !dbg !47
  %arrayidx7 = getelementptr inbounds nuw double, ptr %11, i64 %idxprom6, !dbg !47
  store double %add5, ptr %arrayidx7, align 8, !dbg !49
  br label %for.inc, !dbg !47

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4, !dbg !50
  %inc = add i32 %13, 1, !dbg !50
  store i32 %inc, ptr %i, align 4, !dbg !50
  br label %for.cond, !dbg !51, !llvm.loop !52

for.end:                                          ; preds = %for.cond
  ret void, !dbg !55
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_neighbours.c", directory: ".", checksumkind: CSK_MD5, checksum: "78c5b7732dc075e661c4ade14578b1fb")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "unsigned_neighbours", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 35, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 61, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 81, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 17, scope: !26)
!28 = !DILocation(line: 4, column: 8, scope: !26)
!29 = !DILocation(line: 4, column: 24, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 28, scope: !30)
!32 = !DILocation(line: 4, column: 26, scope: !30)
!33 = !DILocation(line: 4, column: 3, scope: !26)
!34 = !DILocation(line: 5, column: 12, scope: !30)
!35 = !DILocation(line: 5, column: 15, scope: !30)
!36 = !DILocation(line: 5, column: 19, scope: !30)
!37 = !DILocation(line: 5, column: 17, scope: !30)
!38 = !DILocation(line: 5, column: 21, scope: !30)
!39 = !DILocation(line: 5, column: 28, scope: !30)
!40 = !DILocation(line: 5, column: 26, scope: !30)
!41 = !DILocation(line: 5, column: 33, scope: !30)
!42 = !DILocation(line: 5, column: 36, scope: !30)
!43 = !DILocation(line: 5, column: 38, scope: !30)
!44 = !DILocation(line: 5, column: 45, scope: !30)
!45 = !DILocation(line: 5, column: 43, scope: !30)
!46 = !DILocation(line: 5, column: 31, scope: !30)
!47 = !DILocation(line: 5, column: 5, scope: !30)
!48 = !DILocation(line: 5, column: 7, scope: !30)
!49 = !DILocation(line: 5, column: 10, scope: !30)
!50 = !DILocation(line: 4, column: 32, scope: !30)
!51 = !DILocation(line: 4, column: 3, scope: !30)
!52 = distinct !{!52, !33, !53, !54}
!53 = !DILocation(line: 5, column: 46, scope: !26)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !DILocation(line: 6, column: 1, scope: !8)
