; ModuleID = 'clamped_box.c'
source_filename = "clamped_box.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @clamped_box(i32 noundef %h, i32 noundef %w, i32 noundef %r, ptr noalias noundef %in, ptr noalias noundef %out) #0 !dbg !8 {
entry:
  %h.addr = alloca i32, align 4
  %w.addr = alloca i32, align 4
  %r.addr = alloca i32, align 4
  %in.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %s = alloca i32, align 4
  %dy = alloca i32, align 4
  %dx = alloca i32, align 4
  store i32 %h, ptr %h.addr, align 4
    #dbg_declare(ptr %h.addr, !22, !DIExpression(), !23)
  store i32 %w, ptr %w.addr, align 4
    #dbg_declare(ptr %w.addr, !24, !DIExpression(), !25)
  store i32 %r, ptr %r.addr, align 4
    #dbg_declare(ptr %r.addr, !26, !DIExpression(), !27)
  store ptr %in, ptr %in.addr, align 8
    #dbg_declare(ptr %in.addr, !28, !DIExpression(), !29)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !30, !DIExpression(), !31)
  %0 = load i32, ptr %h.addr, align 4, !dbg !32
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %w.addr, align 4, !dbg !33
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %h.addr, align 4, !dbg !34
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %w.addr, align 4, !dbg !35
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %y, !36, !DIExpression(), !38)
  store i32 0, ptr %y, align 4, !dbg !38
  br label %for.cond, !dbg !39

for.cond:                                         ; preds = %for.inc61, %entry
  %8 = load i32, ptr %y, align 4, !dbg !40
  %9 = load i32, ptr %h.addr, align 4, !dbg !42
  %cmp = icmp slt i32 %8, %9, !dbg !43
  br i1 %cmp, label %for.body, label %for.end63, !dbg !44

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !45, !DIExpression(), !47)
  store i32 0, ptr %x, align 4, !dbg !47
  br label %for.cond1, !dbg !48

for.cond1:                                        ; preds = %for.inc58, %for.body
  %10 = load i32, ptr %x, align 4, !dbg !49
  %11 = load i32, ptr %w.addr, align 4, !dbg !51
  %cmp2 = icmp slt i32 %10, %11, !dbg !52
  br i1 %cmp2, label %for.body3, label %for.end60, !dbg !53

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !54, !DIExpression(), !56)
  store i32 0, ptr %s, align 4, !dbg !56
    #dbg_declare(ptr %dy, !57, !DIExpression(), !59)
  %12 = load i32, ptr %r.addr, align 4, !dbg !60
  %sub = sub nsw i32 0, %12, !dbg !61
  store i32 %sub, ptr %dy, align 4, !dbg !59
  br label %for.cond4, !dbg !62

for.cond4:                                        ; preds = %for.inc51, %for.body3
  %13 = load i32, ptr %dy, align 4, !dbg !63
  %14 = load i32, ptr %r.addr, align 4, !dbg !65
  %cmp5 = icmp sle i32 %13, %14, !dbg !66
  br i1 %cmp5, label %for.body6, label %for.end53, !dbg !67

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %dx, !68, !DIExpression(), !70)
  %15 = load i32, ptr %r.addr, align 4, !dbg !71
  %sub7 = sub nsw i32 0, %15, !dbg !72
  store i32 %sub7, ptr %dx, align 4, !dbg !70
  br label %for.cond8, !dbg !73

for.cond8:                                        ; preds = %for.inc, %for.body6
  %16 = load i32, ptr %dx, align 4, !dbg !74
  %17 = load i32, ptr %r.addr, align 4, !dbg !76
  %cmp9 = icmp sle i32 %16, %17, !dbg !77
  br i1 %cmp9, label %for.body10, label %for.end, !dbg !78

for.body10:                                       ; preds = %for.cond8
  %18 = load ptr, ptr %in.addr, align 8, !dbg !79
  %19 = load i32, ptr %y, align 4, !dbg !80
  %20 = load i32, ptr %dy, align 4, !dbg !81
  %add = add nsw i32 %19, %20, !dbg !82
  %cmp11 = icmp sgt i32 %add, 0, !dbg !83
  br i1 %cmp11, label %cond.true, label %cond.false, !dbg !83

cond.true:                                        ; preds = %for.body10
  %21 = load i32, ptr %y, align 4, !dbg !80
  %22 = load i32, ptr %dy, align 4, !dbg !81
  %add12 = add nsw i32 %21, %22, !dbg !82
  br label %cond.end, !dbg !83

cond.false:                                       ; preds = %for.body10
  br label %cond.end, !dbg !83

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add12, %cond.true ], [ 0, %cond.false ], !dbg !83
  %23 = load i32, ptr %h.addr, align 4, !dbg !84
  %sub13 = sub nsw i32 %23, 1, !dbg !85
  %cmp14 = icmp slt i32 %cond, %sub13, !dbg !86
  br i1 %cmp14, label %cond.true15, label %cond.false23, !dbg !86

cond.true15:                                      ; preds = %cond.end
  %24 = load i32, ptr %y, align 4, !dbg !80
  %25 = load i32, ptr %dy, align 4, !dbg !81
  %add16 = add nsw i32 %24, %25, !dbg !82
  %cmp17 = icmp sgt i32 %add16, 0, !dbg !83
  br i1 %cmp17, label %cond.true18, label %cond.false20, !dbg !83

cond.true18:                                      ; preds = %cond.true15
  %26 = load i32, ptr %y, align 4, !dbg !80
  %27 = load i32, ptr %dy, align 4, !dbg !81
  %add19 = add nsw i32 %26, %27, !dbg !82
  br label %cond.end21, !dbg !83

cond.false20:                                     ; preds = %cond.true15
  br label %cond.end21, !dbg !83

cond.end21:                                       ; preds = %cond.false20, %cond.true18
  %cond22 = phi i32 [ %add19, %cond.true18 ], [ 0, %cond.false20 ], !dbg !83
  br label %cond.end25, !dbg !86

cond.false23:                                     ; preds = %cond.end
  %28 = load i32, ptr %h.addr, align 4, !dbg !84
  %sub24 = sub nsw i32 %28, 1, !dbg !85
  br label %cond.end25, !dbg !86

cond.end25:                                       ; preds = %cond.false23, %cond.end21
  %cond26 = phi i32 [ %cond22, %cond.end21 ], [ %sub24, %cond.false23 ], !dbg !86
  %idxprom = sext i32 %cond26 to i64, !dbg !79
  %29 = mul nsw i64 %idxprom, %3, !dbg !79
  %arrayidx = getelementptr inbounds i8, ptr %18, i64 %29, !dbg !79
  %30 = load i32, ptr %x, align 4, !dbg !87
  %31 = load i32, ptr %dx, align 4, !dbg !88
  %add27 = add nsw i32 %30, %31, !dbg !89
  %cmp28 = icmp sgt i32 %add27, 0, !dbg !90
  br i1 %cmp28, label %cond.true29, label %cond.false31, !dbg !90

cond.true29:                                      ; preds = %cond.end25
  %32 = load i32, ptr %x, align 4, !dbg !87
  %33 = load i32, ptr %dx, align 4, !dbg !88
  %add30 = add nsw i32 %32, %33, !dbg !89
  br label %cond.end32, !dbg !90

cond.false31:                                     ; preds = %cond.end25
  br label %cond.end32, !dbg !90

cond.end32:                                       ; preds = %cond.false31, %cond.true29
  %cond33 = phi i32 [ %add30, %cond.true29 ], [ 0, %cond.false31 ], !dbg !90
  %34 = load i32, ptr %w.addr, align 4, !dbg !91
  %sub34 = sub nsw i32 %34, 1, !dbg !92
  %cmp35 = icmp slt i32 %cond33, %sub34, !dbg !93
  br i1 %cmp35, label %cond.true36, label %cond.false44, !dbg !93

cond.true36:                                      ; preds = %cond.end32
  %35 = load i32, ptr %x, align 4, !dbg !87
  %36 = load i32, ptr %dx, align 4, !dbg !88
  %add37 = add nsw i32 %35, %36, !dbg !89
  %cmp38 = icmp sgt i32 %add37, 0, !dbg !90
  br i1 %cmp38, label %cond.true39, label %cond.false41, !dbg !90

cond.true39:                                      ; preds = %cond.true36
  %37 = load i32, ptr %x, align 4, !dbg !87
  %38 = load i32, ptr %dx, align 4, !dbg !88
  %add40 = add nsw i32 %37, %38, !dbg !89
  br label %cond.end42, !dbg !90

cond.false41:                                     ; preds = %cond.true36
  br label %cond.end42, !dbg !90

cond.end42:                                       ; preds = %cond.false41, %cond.true39
  %cond43 = phi i32 [ %add40, %cond.true39 ], [ 0, %cond.false41 ], !dbg !90
  br label %cond.end46, !dbg !93

cond.false44:                                     ; preds = %cond.end32
  %39 = load i32, ptr %w.addr, align 4, !dbg !91
  %sub45 = sub nsw i32 %39, 1, !dbg !92
  br label %cond.end46, !dbg !93

cond.end46:                                       ; preds = %cond.false44, %cond.end42
  %cond47 = phi i32 [ %cond43, %cond.end42 ], [ %sub45, %cond.false44 ], !dbg !93
  %idxprom48 = sext i32 %cond47 to i64, !dbg !79
  %arrayidx49 = getelementptr inbounds i8, ptr %arrayidx, i64 %idxprom48, !dbg !79
  %40 = load i8, ptr %arrayidx49, align 1, !dbg !79
  %conv = zext i8 %40 to i32, !dbg !79
  %41 = load i32, ptr %s, align 4, !dbg !94
  %add50 = add nsw i32 %41, %conv, !dbg !94
  store i32 %add50, ptr %s, align 4, !dbg !94
  br label %for.inc, !dbg !95

for.inc:                                          ; preds = %cond.end46
  %42 = load i32, ptr %dx, align 4, !dbg !96
  %inc = add nsw i32 %42, 1, !dbg !96
  store i32 %inc, ptr %dx, align 4, !dbg !96
  br label %for.cond8, !dbg !97, !llvm.loop !98

for.end:                                          ; preds = %for.cond8
  br label %for.inc51, !dbg !99

for.inc51:                                        ; preds = %for.end
  %43 = load i32, ptr %dy, align 4, !dbg !101
  %inc52 = add nsw i32 %43, 1, !dbg !101
  store i32 %inc52, ptr %dy, align 4, !dbg !101
  br label %for.cond4, !dbg !102, !llvm.loop !103

for.end53:                                        ; preds = %for.cond4
  %44 = load i32, ptr %s, align 4, !dbg !105
  %45 = load ptr, ptr %out.addr, align 8, !dbg !106
  %46 = load i32, ptr %y, align 4, !dbg !107
  %idxprom54 = sext i32 %46 to i64, !dbg !106
  %47 = mul nsw i64 %idxprom54, %7, !dbg !106
  %arrayidx55 = getelementptr inbounds i32, ptr %45, i64 %47, !dbg !106
  %48 = load i32, ptr %x, align 4, !dbg !108
  %idxprom56 = sext i32 %48 to i64, !dbg !106
  %arrayidx57 = getelementptr inbounds i32, ptr %arrayidx55, i64 %idxprom56, !dbg !106
  store i32 %44, ptr %arrayidx57, align 4, !dbg !109
  br label %for.inc58, !dbg !110

for.inc58:                                        ; preds = %for.end53
  %49 = load i32, ptr %x, align 4, !dbg !111
  %inc59 = add nsw i32 %49, 1, !dbg !111
  store i32 %inc59, ptr %x, align 4, !dbg !111
  br label %for.cond1, !dbg !112, !llvm.loop !113

for.end60:                                        ; preds = %for.cond1
  br label %for.inc61, !dbg !114

for.inc61:                                        ; preds = %for.end60
  %50 = load i32, ptr %y, align 4, !dbg !115
  %inc62 = add nsw i32 %50, 1, !dbg !115
  store i32 %inc62, ptr %y, align 4, !dbg !115
  br label %for.cond, !dbg !116, !llvm.loop !117

for.end63:                                        ; preds = %for.cond
  ret void, !dbg !119
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clamped_box.c", directory: ".", checksumkind: CSK_MD5, checksum: "1298679633cf13b851e59af43dc51348")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "clamped_box", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !18}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, elements: !16)
!21 = !{}
!22 = !DILocalVariable(name: "h", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!23 = !DILocation(line: 5, column: 22, scope: !8)
!24 = !DILocalVariable(name: "w", arg: 2, scope: !8, file: !1, line: 5, type: !11)
!25 = !DILocation(line: 5, column: 29, scope: !8)
!26 = !DILocalVariable(name: "r", arg: 3, scope: !8, file: !1, line: 5, type: !11)
!27 = !DILocation(line: 5, column: 36, scope: !8)
!28 = !DILocalVariable(name: "in", arg: 4, scope: !8, file: !1, line: 5, type: !12)
!29 = !DILocation(line: 5, column: 53, scope: !8)
!30 = !DILocalVariable(name: "out", arg: 5, scope: !8, file: !1, line: 5, type: !18)
!31 = !DILocation(line: 5, column: 76, scope: !8)
!32 = !DILocation(line: 5, column: 65, scope: !8)
!33 = !DILocation(line: 5, column: 68, scope: !8)
!34 = !DILocation(line: 5, column: 89, scope: !8)
!35 = !DILocation(line: 5, column: 92, scope: !8)
!36 = !DILocalVariable(name: "y", scope: !37, file: !1, line: 6, type: !11)
!37 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!38 = !DILocation(line: 6, column: 12, scope: !37)
!39 = !DILocation(line: 6, column: 8, scope: !37)
!40 = !DILocation(line: 6, column: 19, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 6, column: 3)
!42 = !DILocation(line: 6, column: 23, scope: !41)
!43 = !DILocation(line: 6, column: 21, scope: !41)
!44 = !DILocation(line: 6, column: 3, scope: !37)
!45 = !DILocalVariable(name: "x", scope: !46, file: !1, line: 7, type: !11)
!46 = distinct !DILexicalBlock(scope: !41, file: !1, line: 7, column: 5)
!47 = !DILocation(line: 7, column: 14, scope: !46)
!48 = !DILocation(line: 7, column: 10, scope: !46)
!49 = !DILocation(line: 7, column: 21, scope: !50)
!50 = distinct !DILexicalBlock(scope: !46, file: !1, line: 7, column: 5)
!51 = !DILocation(line: 7, column: 25, scope: !50)
!52 = !DILocation(line: 7, column: 23, scope: !50)
!53 = !DILocation(line: 7, column: 5, scope: !46)
!54 = !DILocalVariable(name: "s", scope: !55, file: !1, line: 8, type: !11)
!55 = distinct !DILexicalBlock(scope: !50, file: !1, line: 7, column: 33)
!56 = !DILocation(line: 8, column: 11, scope: !55)
!57 = !DILocalVariable(name: "dy", scope: !58, file: !1, line: 9, type: !11)
!58 = distinct !DILexicalBlock(scope: !55, file: !1, line: 9, column: 7)
!59 = !DILocation(line: 9, column: 16, scope: !58)
!60 = !DILocation(line: 9, column: 22, scope: !58)
!61 = !DILocation(line: 9, column: 21, scope: !58)
!62 = !DILocation(line: 9, column: 12, scope: !58)
!63 = !DILocation(line: 9, column: 25, scope: !64)
!64 = distinct !DILexicalBlock(scope: !58, file: !1, line: 9, column: 7)
!65 = !DILocation(line: 9, column: 31, scope: !64)
!66 = !DILocation(line: 9, column: 28, scope: !64)
!67 = !DILocation(line: 9, column: 7, scope: !58)
!68 = !DILocalVariable(name: "dx", scope: !69, file: !1, line: 10, type: !11)
!69 = distinct !DILexicalBlock(scope: !64, file: !1, line: 10, column: 9)
!70 = !DILocation(line: 10, column: 18, scope: !69)
!71 = !DILocation(line: 10, column: 24, scope: !69)
!72 = !DILocation(line: 10, column: 23, scope: !69)
!73 = !DILocation(line: 10, column: 14, scope: !69)
!74 = !DILocation(line: 10, column: 27, scope: !75)
!75 = distinct !DILexicalBlock(scope: !69, file: !1, line: 10, column: 9)
!76 = !DILocation(line: 10, column: 33, scope: !75)
!77 = !DILocation(line: 10, column: 30, scope: !75)
!78 = !DILocation(line: 10, column: 9, scope: !69)
!79 = !DILocation(line: 11, column: 16, scope: !75)
!80 = !DILocation(line: 11, column: 27, scope: !75)
!81 = !DILocation(line: 11, column: 31, scope: !75)
!82 = !DILocation(line: 11, column: 29, scope: !75)
!83 = !DILocation(line: 11, column: 23, scope: !75)
!84 = !DILocation(line: 11, column: 39, scope: !75)
!85 = !DILocation(line: 11, column: 41, scope: !75)
!86 = !DILocation(line: 11, column: 19, scope: !75)
!87 = !DILocation(line: 11, column: 55, scope: !75)
!88 = !DILocation(line: 11, column: 59, scope: !75)
!89 = !DILocation(line: 11, column: 57, scope: !75)
!90 = !DILocation(line: 11, column: 51, scope: !75)
!91 = !DILocation(line: 11, column: 67, scope: !75)
!92 = !DILocation(line: 11, column: 69, scope: !75)
!93 = !DILocation(line: 11, column: 47, scope: !75)
!94 = !DILocation(line: 11, column: 13, scope: !75)
!95 = !DILocation(line: 11, column: 11, scope: !75)
!96 = !DILocation(line: 10, column: 38, scope: !75)
!97 = !DILocation(line: 10, column: 9, scope: !75)
!98 = distinct !{!98, !78, !99, !100}
!99 = !DILocation(line: 11, column: 73, scope: !69)
!100 = !{!"llvm.loop.mustprogress"}
!101 = !DILocation(line: 9, column: 36, scope: !64)
!102 = !DILocation(line: 9, column: 7, scope: !64)
!103 = distinct !{!103, !67, !104, !100}
!104 = !DILocation(line: 11, column: 73, scope: !58)
!105 = !DILocation(line: 12, column: 19, scope: !55)
!106 = !DILocation(line: 12, column: 7, scope: !55)
!107 = !DILocation(line: 12, column: 11, scope: !55)
!108 = !DILocation(line: 12, column: 14, scope: !55)
!109 = !DILocation(line: 12, column: 17, scope: !55)
!110 = !DILocation(line: 13, column: 5, scope: !55)
!111 = !DILocation(line: 7, column: 29, scope: !50)
!112 = !DILocation(line: 7, column: 5, scope: !50)
!113 = distinct !{!113, !53, !114, !100}
!114 = !DILocation(line: 13, column: 5, scope: !46)
!115 = !DILocation(line: 6, column: 27, scope: !41)
!116 = !DILocation(line: 6, column: 3, scope: !41)
!117 = distinct !{!117, !44, !118, !100}
!118 = !DILocation(line: 13, column: 5, scope: !37)
!119 = !DILocation(line: 14, column: 1, scope: !8)
