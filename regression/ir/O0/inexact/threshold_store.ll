; ModuleID = 'threshold_store.c'
source_filename = "threshold_store.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @threshold_store(i32 noundef %n, ptr noalias noundef %x, ptr noalias noundef %y, ptr noalias noundef %z) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %z.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i6 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !21, !DIExpression(), !22)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !23, !DIExpression(), !24)
  store ptr %z, ptr %z.addr, align 8
    #dbg_declare(ptr %z.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8, !dbg !36
  %3 = load i32, ptr %i, align 4, !dbg !38
  %idxprom = sext i32 %3 to i64, !dbg !36
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !36
  %4 = load double, ptr %arrayidx, align 8, !dbg !36
  %cmp1 = fcmp ogt double %4, 1.000000e+00, !dbg !39
  br i1 %cmp1, label %if.then, label %if.end, !dbg !39

if.then:                                          ; preds = %for.body
  %5 = load ptr, ptr %x.addr, align 8, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %idxprom2 = sext i32 %6 to i64, !dbg !40
  %arrayidx3 = getelementptr inbounds double, ptr %5, i64 %idxprom2, !dbg !40
  %7 = load double, ptr %arrayidx3, align 8, !dbg !40
  %sub = fsub double %7, 1.000000e+00, !dbg !42
  %8 = load ptr, ptr %y.addr, align 8, !dbg !43
  %9 = load i32, ptr %i, align 4, !dbg !44
  %idxprom4 = sext i32 %9 to i64, !dbg !43
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 %idxprom4, !dbg !43
  store double %sub, ptr %arrayidx5, align 8, !dbg !45
  br label %if.end, !dbg !43

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !46

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4, !dbg !47
  %inc = add nsw i32 %10, 1, !dbg !47
  store i32 %inc, ptr %i, align 4, !dbg !47
  br label %for.cond, !dbg !48, !llvm.loop !49

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i6, !52, !DIExpression(), !54)
  store i32 0, ptr %i6, align 4, !dbg !54
  br label %for.cond7, !dbg !55

for.cond7:                                        ; preds = %for.inc14, %for.end
  %11 = load i32, ptr %i6, align 4, !dbg !56
  %12 = load i32, ptr %n.addr, align 4, !dbg !58
  %cmp8 = icmp slt i32 %11, %12, !dbg !59
  br i1 %cmp8, label %for.body9, label %for.end16, !dbg !60

for.body9:                                        ; preds = %for.cond7
  %13 = load ptr, ptr %y.addr, align 8, !dbg !61
  %14 = load i32, ptr %i6, align 4, !dbg !62
  %idxprom10 = sext i32 %14 to i64, !dbg !61
  %arrayidx11 = getelementptr inbounds double, ptr %13, i64 %idxprom10, !dbg !61
  %15 = load double, ptr %arrayidx11, align 8, !dbg !61
  %mul = fmul double 2.000000e+00, %15, !dbg !63
  %16 = load ptr, ptr %z.addr, align 8, !dbg !64
  %17 = load i32, ptr %i6, align 4, !dbg !65
  %idxprom12 = sext i32 %17 to i64, !dbg !64
  %arrayidx13 = getelementptr inbounds double, ptr %16, i64 %idxprom12, !dbg !64
  store double %mul, ptr %arrayidx13, align 8, !dbg !66
  br label %for.inc14, !dbg !64

for.inc14:                                        ; preds = %for.body9
  %18 = load i32, ptr %i6, align 4, !dbg !67
  %inc15 = add nsw i32 %18, 1, !dbg !67
  store i32 %inc15, ptr %i6, align 4, !dbg !67
  br label %for.cond7, !dbg !68, !llvm.loop !69

for.end16:                                        ; preds = %for.cond7
  ret void, !dbg !71
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "threshold_store.c", directory: ".", checksumkind: CSK_MD5, checksum: "031ac933de82ed964935303ccf530f61")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "threshold_store", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 26, scope: !8)
!21 = !DILocalVariable(name: "x", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 52, scope: !8)
!23 = !DILocalVariable(name: "y", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 72, scope: !8)
!25 = !DILocalVariable(name: "z", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 92, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 5, column: 9, scope: !37)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 9)
!38 = !DILocation(line: 5, column: 11, scope: !37)
!39 = !DILocation(line: 5, column: 14, scope: !37)
!40 = !DILocation(line: 6, column: 14, scope: !37)
!41 = !DILocation(line: 6, column: 16, scope: !37)
!42 = !DILocation(line: 6, column: 19, scope: !37)
!43 = !DILocation(line: 6, column: 7, scope: !37)
!44 = !DILocation(line: 6, column: 9, scope: !37)
!45 = !DILocation(line: 6, column: 12, scope: !37)
!46 = !DILocation(line: 5, column: 16, scope: !37)
!47 = !DILocation(line: 4, column: 27, scope: !32)
!48 = !DILocation(line: 4, column: 3, scope: !32)
!49 = distinct !{!49, !35, !50, !51}
!50 = !DILocation(line: 6, column: 21, scope: !28)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocalVariable(name: "i", scope: !53, file: !1, line: 7, type: !11)
!53 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!54 = !DILocation(line: 7, column: 12, scope: !53)
!55 = !DILocation(line: 7, column: 8, scope: !53)
!56 = !DILocation(line: 7, column: 19, scope: !57)
!57 = distinct !DILexicalBlock(scope: !53, file: !1, line: 7, column: 3)
!58 = !DILocation(line: 7, column: 23, scope: !57)
!59 = !DILocation(line: 7, column: 21, scope: !57)
!60 = !DILocation(line: 7, column: 3, scope: !53)
!61 = !DILocation(line: 8, column: 18, scope: !57)
!62 = !DILocation(line: 8, column: 20, scope: !57)
!63 = !DILocation(line: 8, column: 16, scope: !57)
!64 = !DILocation(line: 8, column: 5, scope: !57)
!65 = !DILocation(line: 8, column: 7, scope: !57)
!66 = !DILocation(line: 8, column: 10, scope: !57)
!67 = !DILocation(line: 7, column: 27, scope: !57)
!68 = !DILocation(line: 7, column: 3, scope: !57)
!69 = distinct !{!69, !60, !70, !51}
!70 = !DILocation(line: 8, column: 21, scope: !53)
!71 = !DILocation(line: 9, column: 1, scope: !8)
