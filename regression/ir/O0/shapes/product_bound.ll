; ModuleID = 'product_bound.c'
source_filename = "product_bound.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @product_bound(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i1 = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %2 = load i32, ptr %m.addr, align 4, !dbg !34
  %mul = mul nsw i32 %1, %2, !dbg !35
  %cmp = icmp slt i32 %0, %mul, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8, !dbg !38
  %4 = load i32, ptr %i, align 4, !dbg !39
  %idxprom = sext i32 %4 to i64, !dbg !38
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !38
  store double 0.000000e+00, ptr %arrayidx, align 8, !dbg !40
  br label %for.inc, !dbg !38

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !41
  %inc = add nsw i32 %5, 1, !dbg !41
  store i32 %inc, ptr %i, align 4, !dbg !41
  br label %for.cond, !dbg !42, !llvm.loop !43

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i1, !46, !DIExpression(), !48)
  store i32 0, ptr %i1, align 4, !dbg !48
  br label %for.cond2, !dbg !49

for.cond2:                                        ; preds = %for.inc17, %for.end
  %6 = load i32, ptr %i1, align 4, !dbg !50
  %7 = load i32, ptr %n.addr, align 4, !dbg !52
  %cmp3 = icmp slt i32 %6, %7, !dbg !53
  br i1 %cmp3, label %for.body4, label %for.end19, !dbg !54

for.body4:                                        ; preds = %for.cond2
    #dbg_declare(ptr %j, !55, !DIExpression(), !57)
  store i32 0, ptr %j, align 4, !dbg !57
  br label %for.cond5, !dbg !58

for.cond5:                                        ; preds = %for.inc14, %for.body4
  %8 = load i32, ptr %j, align 4, !dbg !59
  %9 = load i32, ptr %m.addr, align 4, !dbg !61
  %cmp6 = icmp slt i32 %8, %9, !dbg !62
  br i1 %cmp6, label %for.body7, label %for.end16, !dbg !63

for.body7:                                        ; preds = %for.cond5
  %10 = load ptr, ptr %b.addr, align 8, !dbg !64
  %11 = load i32, ptr %j, align 4, !dbg !65
  %idxprom8 = sext i32 %11 to i64, !dbg !64
  %arrayidx9 = getelementptr inbounds double, ptr %10, i64 %idxprom8, !dbg !64
  %12 = load double, ptr %arrayidx9, align 8, !dbg !64
  %13 = load ptr, ptr %a.addr, align 8, !dbg !66
  %14 = load i32, ptr %i1, align 4, !dbg !67
  %15 = load i32, ptr %m.addr, align 4, !dbg !68
  %mul10 = mul nsw i32 %14, %15, !dbg !69
  %16 = load i32, ptr %j, align 4, !dbg !70
  %add = add nsw i32 %mul10, %16, !dbg !71
  %idxprom11 = sext i32 %add to i64, !dbg !66
  %arrayidx12 = getelementptr inbounds double, ptr %13, i64 %idxprom11, !dbg !66
  %17 = load double, ptr %arrayidx12, align 8, !dbg !72
  %add13 = fadd double %17, %12, !dbg !72
  store double %add13, ptr %arrayidx12, align 8, !dbg !72
  br label %for.inc14, !dbg !66

for.inc14:                                        ; preds = %for.body7
  %18 = load i32, ptr %j, align 4, !dbg !73
  %inc15 = add nsw i32 %18, 1, !dbg !73
  store i32 %inc15, ptr %j, align 4, !dbg !73
  br label %for.cond5, !dbg !74, !llvm.loop !75

for.end16:                                        ; preds = %for.cond5
  br label %for.inc17, !dbg !76

for.inc17:                                        ; preds = %for.end16
  %19 = load i32, ptr %i1, align 4, !dbg !77
  %inc18 = add nsw i32 %19, 1, !dbg !77
  store i32 %inc18, ptr %i1, align 4, !dbg !77
  br label %for.cond2, !dbg !78, !llvm.loop !79

for.end19:                                        ; preds = %for.cond2
  ret void, !dbg !81
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "product_bound.c", directory: ".", checksumkind: CSK_MD5, checksum: "23691e24760f98bc27a1633de8db32bc")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "product_bound", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 31, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 51, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 77, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 27, scope: !32)
!35 = !DILocation(line: 4, column: 25, scope: !32)
!36 = !DILocation(line: 4, column: 21, scope: !32)
!37 = !DILocation(line: 4, column: 3, scope: !28)
!38 = !DILocation(line: 5, column: 5, scope: !32)
!39 = !DILocation(line: 5, column: 7, scope: !32)
!40 = !DILocation(line: 5, column: 10, scope: !32)
!41 = !DILocation(line: 4, column: 31, scope: !32)
!42 = !DILocation(line: 4, column: 3, scope: !32)
!43 = distinct !{!43, !37, !44, !45}
!44 = !DILocation(line: 5, column: 12, scope: !28)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !DILocalVariable(name: "i", scope: !47, file: !1, line: 6, type: !11)
!47 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!48 = !DILocation(line: 6, column: 12, scope: !47)
!49 = !DILocation(line: 6, column: 8, scope: !47)
!50 = !DILocation(line: 6, column: 19, scope: !51)
!51 = distinct !DILexicalBlock(scope: !47, file: !1, line: 6, column: 3)
!52 = !DILocation(line: 6, column: 23, scope: !51)
!53 = !DILocation(line: 6, column: 21, scope: !51)
!54 = !DILocation(line: 6, column: 3, scope: !47)
!55 = !DILocalVariable(name: "j", scope: !56, file: !1, line: 7, type: !11)
!56 = distinct !DILexicalBlock(scope: !51, file: !1, line: 7, column: 5)
!57 = !DILocation(line: 7, column: 14, scope: !56)
!58 = !DILocation(line: 7, column: 10, scope: !56)
!59 = !DILocation(line: 7, column: 21, scope: !60)
!60 = distinct !DILexicalBlock(scope: !56, file: !1, line: 7, column: 5)
!61 = !DILocation(line: 7, column: 25, scope: !60)
!62 = !DILocation(line: 7, column: 23, scope: !60)
!63 = !DILocation(line: 7, column: 5, scope: !56)
!64 = !DILocation(line: 8, column: 23, scope: !60)
!65 = !DILocation(line: 8, column: 25, scope: !60)
!66 = !DILocation(line: 8, column: 7, scope: !60)
!67 = !DILocation(line: 8, column: 9, scope: !60)
!68 = !DILocation(line: 8, column: 13, scope: !60)
!69 = !DILocation(line: 8, column: 11, scope: !60)
!70 = !DILocation(line: 8, column: 17, scope: !60)
!71 = !DILocation(line: 8, column: 15, scope: !60)
!72 = !DILocation(line: 8, column: 20, scope: !60)
!73 = !DILocation(line: 7, column: 29, scope: !60)
!74 = !DILocation(line: 7, column: 5, scope: !60)
!75 = distinct !{!75, !63, !76, !45}
!76 = !DILocation(line: 8, column: 26, scope: !56)
!77 = !DILocation(line: 6, column: 27, scope: !51)
!78 = !DILocation(line: 6, column: 3, scope: !51)
!79 = distinct !{!79, !54, !80, !45}
!80 = !DILocation(line: 8, column: 26, scope: !47)
!81 = !DILocation(line: 9, column: 1, scope: !8)
