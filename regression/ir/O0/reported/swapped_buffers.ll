; ModuleID = 'swapped_buffers.c'
source_filename = "swapped_buffers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @swapped_buffers(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %old = alloca ptr, align 8
  %fresh = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %spare = alloca ptr, align 8
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !16, !DIExpression(), !17)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !22, !DIExpression(), !23)
    #dbg_declare(ptr %old, !24, !DIExpression(), !25)
  %0 = load ptr, ptr %a.addr, align 8, !dbg !26
  store ptr %0, ptr %old, align 8, !dbg !25
    #dbg_declare(ptr %fresh, !27, !DIExpression(), !28)
  %1 = load ptr, ptr %b.addr, align 8, !dbg !29
  store ptr %1, ptr %fresh, align 8, !dbg !28
    #dbg_declare(ptr %t, !30, !DIExpression(), !32)
  store i32 0, ptr %t, align 4, !dbg !32
  br label %for.cond, !dbg !33

for.cond:                                         ; preds = %for.inc9, %entry
  %2 = load i32, ptr %t, align 4, !dbg !34
  %3 = load i32, ptr %steps.addr, align 4, !dbg !36
  %cmp = icmp slt i32 %2, %3, !dbg !37
  br i1 %cmp, label %for.body, label %for.end11, !dbg !38

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !39, !DIExpression(), !42)
  store i32 0, ptr %i, align 4, !dbg !42
  br label %for.cond1, !dbg !43

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4, !dbg !44
  %5 = load i32, ptr %n.addr, align 4, !dbg !46
  %cmp2 = icmp slt i32 %4, %5, !dbg !47
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !48

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %old, align 8, !dbg !49
  %7 = load i32, ptr %i, align 4, !dbg !50
  %sub = sub nsw i32 %7, 1, !dbg !51
  %idxprom = sext i32 %sub to i64, !dbg !49
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %idxprom, !dbg !49
  %8 = load double, ptr %arrayidx, align 8, !dbg !49
  %9 = load ptr, ptr %old, align 8, !dbg !52
  %10 = load i32, ptr %i, align 4, !dbg !53
  %add = add nsw i32 %10, 1, !dbg !54
  %idxprom4 = sext i32 %add to i64, !dbg !52
  %arrayidx5 = getelementptr inbounds double, ptr %9, i64 %idxprom4, !dbg !52
  %11 = load double, ptr %arrayidx5, align 8, !dbg !52
  %add6 = fadd double %8, %11, !dbg !55
  %mul = fmul double %add6, 5.000000e-01, !dbg !56
  %12 = load ptr, ptr %fresh, align 8, !dbg !57
  %13 = load i32, ptr %i, align 4, !dbg !58
  %idxprom7 = sext i32 %13 to i64, !dbg !57
  %arrayidx8 = getelementptr inbounds double, ptr %12, i64 %idxprom7, !dbg !57
  store double %mul, ptr %arrayidx8, align 8, !dbg !59
  br label %for.inc, !dbg !57

for.inc:                                          ; preds = %for.body3
  %14 = load i32, ptr %i, align 4, !dbg !60
  %inc = add nsw i32 %14, 1, !dbg !60
  store i32 %inc, ptr %i, align 4, !dbg !60
  br label %for.cond1, !dbg !61, !llvm.loop !62

for.end:                                          ; preds = %for.cond1
    #dbg_declare(ptr %spare, !65, !DIExpression(), !66)
  %15 = load ptr, ptr %old, align 8, !dbg !67
  store ptr %15, ptr %spare, align 8, !dbg !66
  %16 = load ptr, ptr %fresh, align 8, !dbg !68
  store ptr %16, ptr %old, align 8, !dbg !69
  %17 = load ptr, ptr %spare, align 8, !dbg !70
  store ptr %17, ptr %fresh, align 8, !dbg !71
  br label %for.inc9, !dbg !72

for.inc9:                                         ; preds = %for.end
  %18 = load i32, ptr %t, align 4, !dbg !73
  %inc10 = add nsw i32 %18, 1, !dbg !73
  store i32 %inc10, ptr %t, align 4, !dbg !73
  br label %for.cond, !dbg !74, !llvm.loop !75

for.end11:                                        ; preds = %for.cond
  ret void, !dbg !77
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "swapped_buffers.c", directory: ".", checksumkind: CSK_MD5, checksum: "8fd5e74684ee4132c60a290aeb4b8332")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "swapped_buffers", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 26, scope: !8)
!18 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 37, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 57, scope: !8)
!22 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 77, scope: !8)
!24 = !DILocalVariable(name: "old", scope: !8, file: !1, line: 4, type: !13)
!25 = !DILocation(line: 4, column: 11, scope: !8)
!26 = !DILocation(line: 4, column: 17, scope: !8)
!27 = !DILocalVariable(name: "fresh", scope: !8, file: !1, line: 4, type: !13)
!28 = !DILocation(line: 4, column: 21, scope: !8)
!29 = !DILocation(line: 4, column: 29, scope: !8)
!30 = !DILocalVariable(name: "t", scope: !31, file: !1, line: 5, type: !11)
!31 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 12, scope: !31)
!33 = !DILocation(line: 5, column: 8, scope: !31)
!34 = !DILocation(line: 5, column: 19, scope: !35)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 3)
!36 = !DILocation(line: 5, column: 23, scope: !35)
!37 = !DILocation(line: 5, column: 21, scope: !35)
!38 = !DILocation(line: 5, column: 3, scope: !31)
!39 = !DILocalVariable(name: "i", scope: !40, file: !1, line: 6, type: !11)
!40 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 5)
!41 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 35)
!42 = !DILocation(line: 6, column: 14, scope: !40)
!43 = !DILocation(line: 6, column: 10, scope: !40)
!44 = !DILocation(line: 6, column: 21, scope: !45)
!45 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 5)
!46 = !DILocation(line: 6, column: 25, scope: !45)
!47 = !DILocation(line: 6, column: 23, scope: !45)
!48 = !DILocation(line: 6, column: 5, scope: !40)
!49 = !DILocation(line: 7, column: 19, scope: !45)
!50 = !DILocation(line: 7, column: 23, scope: !45)
!51 = !DILocation(line: 7, column: 25, scope: !45)
!52 = !DILocation(line: 7, column: 32, scope: !45)
!53 = !DILocation(line: 7, column: 36, scope: !45)
!54 = !DILocation(line: 7, column: 38, scope: !45)
!55 = !DILocation(line: 7, column: 30, scope: !45)
!56 = !DILocation(line: 7, column: 44, scope: !45)
!57 = !DILocation(line: 7, column: 7, scope: !45)
!58 = !DILocation(line: 7, column: 13, scope: !45)
!59 = !DILocation(line: 7, column: 16, scope: !45)
!60 = !DILocation(line: 6, column: 29, scope: !45)
!61 = !DILocation(line: 6, column: 5, scope: !45)
!62 = distinct !{!62, !48, !63, !64}
!63 = !DILocation(line: 7, column: 46, scope: !40)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocalVariable(name: "spare", scope: !41, file: !1, line: 8, type: !13)
!66 = !DILocation(line: 8, column: 13, scope: !41)
!67 = !DILocation(line: 8, column: 21, scope: !41)
!68 = !DILocation(line: 9, column: 11, scope: !41)
!69 = !DILocation(line: 9, column: 9, scope: !41)
!70 = !DILocation(line: 10, column: 13, scope: !41)
!71 = !DILocation(line: 10, column: 11, scope: !41)
!72 = !DILocation(line: 11, column: 3, scope: !41)
!73 = !DILocation(line: 5, column: 31, scope: !35)
!74 = !DILocation(line: 5, column: 3, scope: !35)
!75 = distinct !{!75, !38, !76, !64}
!76 = !DILocation(line: 11, column: 3, scope: !31)
!77 = !DILocation(line: 12, column: 1, scope: !8)
