; ModuleID = 'remainder_loop.c'
source_filename = "remainder_loop.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @remainder_loop(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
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
    #dbg_declare(ptr %i, !25, !DIExpression(), !26)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !29

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !30
  %add = add nsw i32 %0, 3, !dbg !32
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %add, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %b.addr, align 8, !dbg !36
  %3 = load i32, ptr %i, align 4, !dbg !38
  %add1 = add nsw i32 %3, 1, !dbg !39
  %idxprom = sext i32 %add1 to i64, !dbg !36
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !36
  %4 = load double, ptr %arrayidx, align 8, !dbg !36
  %5 = load ptr, ptr %a.addr, align 8, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %idxprom2 = sext i32 %6 to i64, !dbg !40
  %arrayidx3 = getelementptr inbounds double, ptr %5, i64 %idxprom2, !dbg !40
  store double %4, ptr %arrayidx3, align 8, !dbg !42
  %7 = load ptr, ptr %b.addr, align 8, !dbg !43
  %8 = load i32, ptr %i, align 4, !dbg !44
  %add4 = add nsw i32 %8, 3, !dbg !45
  %idxprom5 = sext i32 %add4 to i64, !dbg !43
  %arrayidx6 = getelementptr inbounds double, ptr %7, i64 %idxprom5, !dbg !43
  %9 = load double, ptr %arrayidx6, align 8, !dbg !43
  %10 = load ptr, ptr %a.addr, align 8, !dbg !46
  %11 = load i32, ptr %i, align 4, !dbg !47
  %add7 = add nsw i32 %11, 2, !dbg !48
  %idxprom8 = sext i32 %add7 to i64, !dbg !46
  %arrayidx9 = getelementptr inbounds double, ptr %10, i64 %idxprom8, !dbg !46
  store double %9, ptr %arrayidx9, align 8, !dbg !49
  br label %for.inc, !dbg !50

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !51
  %add10 = add nsw i32 %12, 4, !dbg !51
  store i32 %add10, ptr %i, align 4, !dbg !51
  br label %for.cond, !dbg !52, !llvm.loop !53

for.end:                                          ; preds = %for.cond
  br label %for.cond11, !dbg !56

for.cond11:                                       ; preds = %for.inc18, %for.end
  %13 = load i32, ptr %i, align 4, !dbg !57
  %14 = load i32, ptr %n.addr, align 4, !dbg !60
  %cmp12 = icmp slt i32 %13, %14, !dbg !61
  br i1 %cmp12, label %for.body13, label %for.end19, !dbg !62

for.body13:                                       ; preds = %for.cond11
  %15 = load ptr, ptr %b.addr, align 8, !dbg !63
  %16 = load i32, ptr %i, align 4, !dbg !64
  %idxprom14 = sext i32 %16 to i64, !dbg !63
  %arrayidx15 = getelementptr inbounds double, ptr %15, i64 %idxprom14, !dbg !63
  %17 = load double, ptr %arrayidx15, align 8, !dbg !63
  %18 = load ptr, ptr %a.addr, align 8, !dbg !65
  %19 = load i32, ptr %i, align 4, !dbg !66
  %idxprom16 = sext i32 %19 to i64, !dbg !65
  %arrayidx17 = getelementptr inbounds double, ptr %18, i64 %idxprom16, !dbg !65
  store double %17, ptr %arrayidx17, align 8, !dbg !67
  br label %for.inc18, !dbg !65

for.inc18:                                        ; preds = %for.body13
  %20 = load i32, ptr %i, align 4, !dbg !68
  %inc = add nsw i32 %20, 1, !dbg !68
  store i32 %inc, ptr %i, align 4, !dbg !68
  br label %for.cond11, !dbg !69, !llvm.loop !70

for.end19:                                        ; preds = %for.cond11
  ret void, !dbg !72
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "remainder_loop.c", directory: ".", checksumkind: CSK_MD5, checksum: "bc4f7dd2a29275ba965d4941d3c8bfc0")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "remainder_loop", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 25, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 45, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !15)
!24 = !DILocation(line: 3, column: 71, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 7, scope: !8)
!27 = !DILocation(line: 5, column: 10, scope: !28)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 8, scope: !28)
!30 = !DILocation(line: 5, column: 15, scope: !31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 17, scope: !31)
!33 = !DILocation(line: 5, column: 23, scope: !31)
!34 = !DILocation(line: 5, column: 21, scope: !31)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocation(line: 6, column: 12, scope: !37)
!37 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 34)
!38 = !DILocation(line: 6, column: 14, scope: !37)
!39 = !DILocation(line: 6, column: 16, scope: !37)
!40 = !DILocation(line: 6, column: 5, scope: !37)
!41 = !DILocation(line: 6, column: 7, scope: !37)
!42 = !DILocation(line: 6, column: 10, scope: !37)
!43 = !DILocation(line: 7, column: 16, scope: !37)
!44 = !DILocation(line: 7, column: 18, scope: !37)
!45 = !DILocation(line: 7, column: 20, scope: !37)
!46 = !DILocation(line: 7, column: 5, scope: !37)
!47 = !DILocation(line: 7, column: 7, scope: !37)
!48 = !DILocation(line: 7, column: 9, scope: !37)
!49 = !DILocation(line: 7, column: 14, scope: !37)
!50 = !DILocation(line: 8, column: 3, scope: !37)
!51 = !DILocation(line: 5, column: 28, scope: !31)
!52 = !DILocation(line: 5, column: 3, scope: !31)
!53 = distinct !{!53, !35, !54, !55}
!54 = !DILocation(line: 8, column: 3, scope: !28)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !DILocation(line: 9, column: 3, scope: !8)
!57 = !DILocation(line: 9, column: 10, scope: !58)
!58 = distinct !DILexicalBlock(scope: !59, file: !1, line: 9, column: 3)
!59 = distinct !DILexicalBlock(scope: !8, file: !1, line: 9, column: 3)
!60 = !DILocation(line: 9, column: 14, scope: !58)
!61 = !DILocation(line: 9, column: 12, scope: !58)
!62 = !DILocation(line: 9, column: 3, scope: !59)
!63 = !DILocation(line: 10, column: 12, scope: !58)
!64 = !DILocation(line: 10, column: 14, scope: !58)
!65 = !DILocation(line: 10, column: 5, scope: !58)
!66 = !DILocation(line: 10, column: 7, scope: !58)
!67 = !DILocation(line: 10, column: 10, scope: !58)
!68 = !DILocation(line: 9, column: 18, scope: !58)
!69 = !DILocation(line: 9, column: 3, scope: !58)
!70 = distinct !{!70, !62, !71, !55}
!71 = !DILocation(line: 10, column: 15, scope: !59)
!72 = !DILocation(line: 11, column: 1, scope: !8)
