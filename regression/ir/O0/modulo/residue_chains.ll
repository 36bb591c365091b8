; ModuleID = 'residue_chains.c'
source_filename = "residue_chains.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @residue_chains(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %r = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !16, !DIExpression(), !17)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
    #dbg_declare(ptr %r, !22, !DIExpression(), !24)
  store i32 0, ptr %r, align 4, !dbg !24
  br label %for.cond, !dbg !25

for.cond:                                         ; preds = %for.inc11, %entry
  %0 = load i32, ptr %r, align 4, !dbg !26
  %cmp = icmp slt i32 %0, 4, !dbg !28
  br i1 %cmp, label %for.body, label %for.end12, !dbg !29

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !30, !DIExpression(), !32)
  %1 = load i32, ptr %lo.addr, align 4, !dbg !33
  %2 = load i32, ptr %r, align 4, !dbg !34
  %3 = load i32, ptr %lo.addr, align 4, !dbg !35
  %sub = sub nsw i32 %2, %3, !dbg !36
  %rem = srem i32 %sub, 4, !dbg !37
  %add = add nsw i32 %rem, 4, !dbg !38
  %rem1 = srem i32 %add, 4, !dbg !39
  %add2 = add nsw i32 %1, %rem1, !dbg !40
  store i32 %add2, ptr %i, align 4, !dbg !32
  br label %for.cond3, !dbg !41

for.cond3:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4, !dbg !42
  %5 = load i32, ptr %hi.addr, align 4, !dbg !44
  %cmp4 = icmp slt i32 %4, %5, !dbg !45
  br i1 %cmp4, label %for.body5, label %for.end, !dbg !46

for.body5:                                        ; preds = %for.cond3
  %6 = load ptr, ptr %a.addr, align 8, !dbg !47
  %7 = load i32, ptr %i, align 4, !dbg !48
  %sub6 = sub nsw i32 %7, 4, !dbg !49
  %idxprom = sext i32 %sub6 to i64, !dbg !47
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %idxprom, !dbg !47
  %8 = load double, ptr %arrayidx, align 8, !dbg !47
  %9 = load ptr, ptr %a.addr, align 8, !dbg !50
  %10 = load i32, ptr %i, align 4, !dbg !51
  %idxprom7 = sext i32 %10 to i64, !dbg !50
  %arrayidx8 = getelementptr inbounds double, ptr %9, i64 %idxprom7, !dbg !50
  %11 = load double, ptr %arrayidx8, align 8, !dbg !52
  %add9 = fadd double %11, %8, !dbg !52
  store double %add9, ptr %arrayidx8, align 8, !dbg !52
  br label %for.inc, !dbg !50

for.inc:                                          ; preds = %for.body5
  %12 = load i32, ptr %i, align 4, !dbg !53
  %add10 = add nsw i32 %12, 4, !dbg !53
  store i32 %add10, ptr %i, align 4, !dbg !53
  br label %for.cond3, !dbg !54, !llvm.loop !55

for.end:                                          ; preds = %for.cond3
  br label %for.inc11, !dbg !56

for.inc11:                                        ; preds = %for.end
  %13 = load i32, ptr %r, align 4, !dbg !58
  %inc = add nsw i32 %13, 1, !dbg !58
  store i32 %inc, ptr %r, align 4, !dbg !58
  br label %for.cond, !dbg !59, !llvm.loop !60

for.end12:                                        ; preds = %for.cond
  ret void, !dbg !62
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "residue_chains.c", directory: ".", checksumkind: CSK_MD5, checksum: "937067aa1f05a16f5d330a81bb24a527")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "residue_chains", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "lo", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 25, scope: !8)
!18 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 33, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 54, scope: !8)
!22 = !DILocalVariable(name: "r", scope: !23, file: !1, line: 4, type: !11)
!23 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 4, column: 12, scope: !23)
!25 = !DILocation(line: 4, column: 8, scope: !23)
!26 = !DILocation(line: 4, column: 19, scope: !27)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 21, scope: !27)
!29 = !DILocation(line: 4, column: 3, scope: !23)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 5, type: !11)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 5)
!32 = !DILocation(line: 5, column: 14, scope: !31)
!33 = !DILocation(line: 5, column: 18, scope: !31)
!34 = !DILocation(line: 5, column: 25, scope: !31)
!35 = !DILocation(line: 5, column: 29, scope: !31)
!36 = !DILocation(line: 5, column: 27, scope: !31)
!37 = !DILocation(line: 5, column: 33, scope: !31)
!38 = !DILocation(line: 5, column: 37, scope: !31)
!39 = !DILocation(line: 5, column: 42, scope: !31)
!40 = !DILocation(line: 5, column: 21, scope: !31)
!41 = !DILocation(line: 5, column: 10, scope: !31)
!42 = !DILocation(line: 5, column: 47, scope: !43)
!43 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!44 = !DILocation(line: 5, column: 51, scope: !43)
!45 = !DILocation(line: 5, column: 49, scope: !43)
!46 = !DILocation(line: 5, column: 5, scope: !31)
!47 = !DILocation(line: 6, column: 15, scope: !43)
!48 = !DILocation(line: 6, column: 17, scope: !43)
!49 = !DILocation(line: 6, column: 19, scope: !43)
!50 = !DILocation(line: 6, column: 7, scope: !43)
!51 = !DILocation(line: 6, column: 9, scope: !43)
!52 = !DILocation(line: 6, column: 12, scope: !43)
!53 = !DILocation(line: 5, column: 57, scope: !43)
!54 = !DILocation(line: 5, column: 5, scope: !43)
!55 = distinct !{!55, !46, !56, !57}
!56 = !DILocation(line: 6, column: 22, scope: !31)
!57 = !{!"llvm.loop.mustprogress"}
!58 = !DILocation(line: 4, column: 27, scope: !27)
!59 = !DILocation(line: 4, column: 3, scope: !27)
!60 = distinct !{!60, !29, !61, !57}
!61 = !DILocation(line: 6, column: 22, scope: !23)
!62 = !DILocation(line: 7, column: 1, scope: !8)
