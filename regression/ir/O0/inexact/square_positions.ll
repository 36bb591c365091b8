; ModuleID = 'square_positions.c'
source_filename = "square_positions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @square_positions(i32 noundef %n, ptr noalias noundef %x, ptr noalias noundef %y, ptr noalias noundef %z) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %z.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i3 = alloca i32, align 4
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
  %3 = load i32, ptr %i, align 4, !dbg !37
  %idxprom = sext i32 %3 to i64, !dbg !36
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !36
  %4 = load double, ptr %arrayidx, align 8, !dbg !36
  %5 = load ptr, ptr %y.addr, align 8, !dbg !38
  %6 = load i32, ptr %i, align 4, !dbg !39
  %7 = load i32, ptr %i, align 4, !dbg !40
  %mul = mul nsw i32 %6, %7, !dbg !41
  %idxprom1 = sext i32 %mul to i64, !dbg !38
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !38
  store double %4, ptr %arrayidx2, align 8, !dbg !42
  br label %for.inc, !dbg !38

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !43
  %inc = add nsw i32 %8, 1, !dbg !43
  store i32 %inc, ptr %i, align 4, !dbg !43
  br label %for.cond, !dbg !44, !llvm.loop !45

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i3, !48, !DIExpression(), !50)
  %9 = load i32, ptr %n.addr, align 4, !dbg !51
  %sub = sub nsw i32 0, %9, !dbg !52
  store i32 %sub, ptr %i3, align 4, !dbg !50
  br label %for.cond4, !dbg !53

for.cond4:                                        ; preds = %for.inc12, %for.end
  %10 = load i32, ptr %i3, align 4, !dbg !54
  %11 = load i32, ptr %n.addr, align 4, !dbg !56
  %cmp5 = icmp slt i32 %10, %11, !dbg !57
  br i1 %cmp5, label %for.body6, label %for.end14, !dbg !58

for.body6:                                        ; preds = %for.cond4
  %12 = load ptr, ptr %x.addr, align 8, !dbg !59
  %13 = load i32, ptr %i3, align 4, !dbg !60
  %idxprom7 = sext i32 %13 to i64, !dbg !59
  %arrayidx8 = getelementptr inbounds double, ptr %12, i64 %idxprom7, !dbg !59
  %14 = load double, ptr %arrayidx8, align 8, !dbg !59
  %15 = load ptr, ptr %z.addr, align 8, !dbg !61
  %16 = load i32, ptr %i3, align 4, !dbg !62
  %17 = load i32, ptr %i3, align 4, !dbg !63
  %mul9 = mul nsw i32 %16, %17, !dbg !64
  %idxprom10 = sext i32 %mul9 to i64, !dbg !61
  %arrayidx11 = getelementptr inbounds double, ptr %15, i64 %idxprom10, !dbg !61
  store double %14, ptr %arrayidx11, align 8, !dbg !65
  br label %for.inc12, !dbg !61

for.inc12:                                        ; preds = %for.body6
  %18 = load i32, ptr %i3, align 4, !dbg !66
  %inc13 = add nsw i32 %18, 1, !dbg !66
  store i32 %inc13, ptr %i3, align 4, !dbg !66
  br label %for.cond4, !dbg !67, !llvm.loop !68

for.end14:                                        ; preds = %for.cond4
  ret void, !dbg !70
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "square_positions.c", directory: ".", checksumkind: CSK_MD5, checksum: "160175b4b4f42a49159168553394e7b5")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "square_positions", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 27, scope: !8)
!21 = !DILocalVariable(name: "x", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 53, scope: !8)
!23 = !DILocalVariable(name: "y", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 73, scope: !8)
!25 = !DILocalVariable(name: "z", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 93, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 5, column: 16, scope: !32)
!37 = !DILocation(line: 5, column: 18, scope: !32)
!38 = !DILocation(line: 5, column: 5, scope: !32)
!39 = !DILocation(line: 5, column: 7, scope: !32)
!40 = !DILocation(line: 5, column: 11, scope: !32)
!41 = !DILocation(line: 5, column: 9, scope: !32)
!42 = !DILocation(line: 5, column: 14, scope: !32)
!43 = !DILocation(line: 4, column: 27, scope: !32)
!44 = !DILocation(line: 4, column: 3, scope: !32)
!45 = distinct !{!45, !35, !46, !47}
!46 = !DILocation(line: 5, column: 19, scope: !28)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !DILocalVariable(name: "i", scope: !49, file: !1, line: 6, type: !11)
!49 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!50 = !DILocation(line: 6, column: 12, scope: !49)
!51 = !DILocation(line: 6, column: 17, scope: !49)
!52 = !DILocation(line: 6, column: 16, scope: !49)
!53 = !DILocation(line: 6, column: 8, scope: !49)
!54 = !DILocation(line: 6, column: 20, scope: !55)
!55 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 3)
!56 = !DILocation(line: 6, column: 24, scope: !55)
!57 = !DILocation(line: 6, column: 22, scope: !55)
!58 = !DILocation(line: 6, column: 3, scope: !49)
!59 = !DILocation(line: 7, column: 16, scope: !55)
!60 = !DILocation(line: 7, column: 18, scope: !55)
!61 = !DILocation(line: 7, column: 5, scope: !55)
!62 = !DILocation(line: 7, column: 7, scope: !55)
!63 = !DILocation(line: 7, column: 11, scope: !55)
!64 = !DILocation(line: 7, column: 9, scope: !55)
!65 = !DILocation(line: 7, column: 14, scope: !55)
!66 = !DILocation(line: 6, column: 28, scope: !55)
!67 = !DILocation(line: 6, column: 3, scope: !55)
!68 = distinct !{!68, !58, !69, !47}
!69 = !DILocation(line: 7, column: 19, scope: !49)
!70 = !DILocation(line: 8, column: 1, scope: !8)
