; ModuleID = 'line_buffer_blur.c'
source_filename = "line_buffer_blur.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @line_buffer_blur(i32 noundef %h, i32 noundef %w, ptr noalias noundef %in, ptr noalias noundef %line, ptr noalias noundef %out) #0 !dbg !10 {
entry:
  %h.addr = alloca i32, align 4
  %w.addr = alloca i32, align 4
  %in.addr = alloca ptr, align 8
  %line.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %x26 = alloca i32, align 4
  store i32 %h, ptr %h.addr, align 4
    #dbg_declare(ptr %h.addr, !24, !DIExpression(), !25)
  store i32 %w, ptr %w.addr, align 4
    #dbg_declare(ptr %w.addr, !26, !DIExpression(), !27)
  store ptr %in, ptr %in.addr, align 8
    #dbg_declare(ptr %in.addr, !28, !DIExpression(), !29)
  store ptr %line, ptr %line.addr, align 8
    #dbg_declare(ptr %line.addr, !30, !DIExpression(), !31)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !32, !DIExpression(), !33)
  %0 = load i32, ptr %h.addr, align 4, !dbg !34
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %w.addr, align 4, !dbg !35
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %w.addr, align 4, !dbg !36
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %h.addr, align 4, !dbg !37
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %w.addr, align 4, !dbg !38
  %9 = zext i32 %8 to i64
    #dbg_declare(ptr %y, !39, !DIExpression(), !41)
  store i32 0, ptr %y, align 4, !dbg !41
  br label %for.cond, !dbg !42

for.cond:                                         ; preds = %for.inc63, %entry
  %10 = load i32, ptr %y, align 4, !dbg !43
  %11 = load i32, ptr %h.addr, align 4, !dbg !45
  %cmp = icmp slt i32 %10, %11, !dbg !46
  br i1 %cmp, label %for.body, label %for.end65, !dbg !47

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !48, !DIExpression(), !51)
  store i32 1, ptr %x, align 4, !dbg !51
  br label %for.cond1, !dbg !52

for.cond1:                                        ; preds = %for.inc, %for.body
  %12 = load i32, ptr %x, align 4, !dbg !53
  %13 = load i32, ptr %w.addr, align 4, !dbg !55
  %sub = sub nsw i32 %13, 1, !dbg !56
  %cmp2 = icmp slt i32 %12, %sub, !dbg !57
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !58

for.body3:                                        ; preds = %for.cond1
  %14 = load ptr, ptr %in.addr, align 8, !dbg !59
  %15 = load i32, ptr %y, align 4, !dbg !60
  %idxprom = sext i32 %15 to i64, !dbg !59
  %16 = mul nsw i64 %idxprom, %3, !dbg !59
  %arrayidx = getelementptr inbounds i8, ptr %14, i64 %16, !dbg !59
  %17 = load i32, ptr %x, align 4, !dbg !61
  %sub4 = sub nsw i32 %17, 1, !dbg !62
  %idxprom5 = sext i32 %sub4 to i64, !dbg !59
  %arrayidx6 = getelementptr inbounds i8, ptr %arrayidx, i64 %idxprom5, !dbg !59
  %18 = load i8, ptr %arrayidx6, align 1, !dbg !59
  %conv = zext i8 %18 to i32, !dbg !59
  %19 = load ptr, ptr %in.addr, align 8, !dbg !63
  %20 = load i32, ptr %y, align 4, !dbg !64
  %idxprom7 = sext i32 %20 to i64, !dbg !63
  %21 = mul nsw i64 %idxprom7, %3, !dbg !63
  %arrayidx8 = getelementptr inbounds i8, ptr %19, i64 %21, !dbg !63
  %22 = load i32, ptr %x, align 4, !dbg !65
  %idxprom9 = sext i32 %22 to i64, !dbg !63
  %arrayidx10 = getelementptr inbounds i8, ptr %arrayidx8, i64 %idxprom9, !dbg !63
  %23 = load i8, ptr %arrayidx10, align 1, !dbg !63
  %conv11 = zext i8 %23 to i32, !dbg !63
  %add = add nsw i32 %conv, %conv11, !dbg !66
  %24 = load ptr, ptr %in.addr, align 8, !dbg !67
  %25 = load i32, ptr %y, align 4, !dbg !68
  %idxprom12 = sext i32 %25 to i64, !dbg !67
  %26 = mul nsw i64 %idxprom12, %3, !dbg !67
  %arrayidx13 = getelementptr inbounds i8, ptr %24, i64 %26, !dbg !67
  %27 = load i32, ptr %x, align 4, !dbg !69
  %add14 = add nsw i32 %27, 1, !dbg !70
  %idxprom15 = sext i32 %add14 to i64, !dbg !67
  %arrayidx16 = getelementptr inbounds i8, ptr %arrayidx13, i64 %idxprom15, !dbg !67
  %28 = load i8, ptr %arrayidx16, align 1, !dbg !67
  %conv17 = zext i8 %28 to i32, !dbg !67
  %add18 = add nsw i32 %add, %conv17, !dbg !71
  %conv19 = trunc i32 %add18 to i16, !dbg !72
  %29 = load ptr, ptr %line.addr, align 8, !dbg !73
  %30 = load i32, ptr %y, align 4, !dbg !74
  %rem = srem i32 %30, 3, !dbg !75
  %idxprom20 = sext i32 %rem to i64, !dbg !73
  %31 = mul nsw i64 %idxprom20, %5, !dbg !73
  %arrayidx21 = getelementptr inbounds i16, ptr %29, i64 %31, !dbg !73
  %32 = load i32, ptr %x, align 4, !dbg !76
  %idxprom22 = sext i32 %32 to i64, !dbg !73
  %arrayidx23 = getelementptr inbounds i16, ptr %arrayidx21, i64 %idxprom22, !dbg !73
  store i16 %conv19, ptr %arrayidx23, align 2, !dbg !77
  br label %for.inc, !dbg !73

for.inc:                                          ; preds = %for.body3
  %33 = load i32, ptr %x, align 4, !dbg !78
  %inc = add nsw i32 %33, 1, !dbg !78
  store i32 %inc, ptr %x, align 4, !dbg !78
  br label %for.cond1, !dbg !79, !llvm.loop !80

for.end:                                          ; preds = %for.cond1
  %34 = load i32, ptr %y, align 4, !dbg !83
  %cmp24 = icmp sge i32 %34, 2, !dbg !85
  br i1 %cmp24, label %if.then, label %if.end, !dbg !85

if.then:                                          ; preds = %for.end
    #dbg_declare(ptr %x26, !86, !DIExpression(), !88)
  store i32 1, ptr %x26, align 4, !dbg !88
  br label %for.cond27, !dbg !89

for.cond27:                                       ; preds = %for.inc60, %if.then
  %35 = load i32, ptr %x26, align 4, !dbg !90
  %36 = load i32, ptr %w.addr, align 4, !dbg !92
  %sub28 = sub nsw i32 %36, 1, !dbg !93
  %cmp29 = icmp slt i32 %35, %sub28, !dbg !94
  br i1 %cmp29, label %for.body31, label %for.end62, !dbg !95

for.body31:                                       ; preds = %for.cond27
  %37 = load ptr, ptr %line.addr, align 8, !dbg !96
  %38 = load i32, ptr %y, align 4, !dbg !97
  %sub32 = sub nsw i32 %38, 2, !dbg !98
  %rem33 = srem i32 %sub32, 3, !dbg !99
  %idxprom34 = sext i32 %rem33 to i64, !dbg !96
  %39 = mul nsw i64 %idxprom34, %5, !dbg !96
  %arrayidx35 = getelementptr inbounds i16, ptr %37, i64 %39, !dbg !96
  %40 = load i32, ptr %x26, align 4, !dbg !100
  %idxprom36 = sext i32 %40 to i64, !dbg !96
  %arrayidx37 = getelementptr inbounds i16, ptr %arrayidx35, i64 %idxprom36, !dbg !96
  %41 = load i16, ptr %arrayidx37, align 2, !dbg !96
  %conv38 = sext i16 %41 to i32, !dbg !96
  %42 = load ptr, ptr %line.addr, align 8, !dbg !101
  %43 = load i32, ptr %y, align 4, !dbg !102
  %sub39 = sub nsw i32 %43, 1, !dbg !103
  %rem40 = srem i32 %sub39, 3, !dbg !104
  %idxprom41 = sext i32 %rem40 to i64, !dbg !101
  %44 = mul nsw i64 %idxprom41, %5, !dbg !101
  %arrayidx42 = getelementptr inbounds i16, ptr %42, i64 %44, !dbg !101
  %45 = load i32, ptr %x26, align 4, !dbg !105
  %idxprom43 = sext i32 %45 to i64, !dbg !101
  %arrayidx44 = getelementptr inbounds i16, ptr %arrayidx42, i64 %idxprom43, !dbg !101
  %46 = load i16, ptr %arrayidx44, align 2, !dbg !101
  %conv45 = sext i16 %46 to i32, !dbg !101
  %add46 = add nsw i32 %conv38, %conv45, !dbg !106
  %47 = load ptr, ptr %line.addr, align 8, !dbg !107
  %48 = load i32, ptr %y, align 4, !dbg !108
  %rem47 = srem i32 %48, 3, !dbg !109
  %idxprom48 = sext i32 %rem47 to i64, !dbg !107
  %49 = mul nsw i64 %idxprom48, %5, !dbg !107
  %arrayidx49 = getelementptr inbounds i16, ptr %47, i64 %49, !dbg !107
  %50 = load i32, ptr %x26, align 4, !dbg !110
  %idxprom50 = sext i32 %50 to i64, !dbg !107
  %arrayidx51 = getelementptr inbounds i16, ptr %arrayidx49, i64 %idxprom50, !dbg !107
  %51 = load i16, ptr %arrayidx51, align 2, !dbg !107
  %conv52 = sext i16 %51 to i32, !dbg !107
  %add53 = add nsw i32 %add46, %conv52, !dbg !111
  %conv54 = trunc i32 %add53 to i16, !dbg !112
  %52 = load ptr, ptr %out.addr, align 8, !dbg !113
  %53 = load i32, ptr %y, align 4, !dbg !114
  %sub55 = sub nsw i32 %53, 1, !dbg !115
  %idxprom56 = sext i32 %sub55 to i64, !dbg !113
  %54 = mul nsw i64 %idxprom56, %9, !dbg !113
  %arrayidx57 = getelementptr inbounds i16, ptr %52, i64 %54, !dbg !113
  %55 = load i32, ptr %x26, align 4, !dbg !116
  %idxprom58 = sext i32 %55 to i64, !dbg !113
  %arrayidx59 = getelementptr inbounds i16, ptr %arrayidx57, i64 %idxprom58, !dbg !113
  store i16 %conv54, ptr %arrayidx59, align 2, !dbg !117
  br label %for.inc60, !dbg !113

for.inc60:                                        ; preds = %for.body31
  %56 = load i32, ptr %x26, align 4, !dbg !118
  %inc61 = add nsw i32 %56, 1, !dbg !118
  store i32 %inc61, ptr %x26, align 4, !dbg !118
  br label %for.cond27, !dbg !119, !llvm.loop !120

for.end62:                                        ; preds = %for.cond27
  br label %if.end, !dbg !121

if.end:                                           ; preds = %for.end62, %for.end
  br label %for.inc63, !dbg !122

for.inc63:                                        ; preds = %if.end
  %57 = load i32, ptr %y, align 4, !dbg !123
  %inc64 = add nsw i32 %57, 1, !dbg !123
  store i32 %inc64, ptr %y, align 4, !dbg !123
  br label %for.cond, !dbg !124, !llvm.loop !125

for.end65:                                        ; preds = %for.cond
  ret void, !dbg !127
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "line_buffer_blur.c", directory: ".", checksumkind: CSK_MD5, checksum: "3a6580dae452c52a7d3571df3feb2bd6")
!2 = !{!3}
!3 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = distinct !DISubprogram(name: "line_buffer_blur", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !23)
!11 = !DISubroutineType(types: !12)
!12 = !{null, !13, !13, !14, !20, !20}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, elements: !18)
!17 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!18 = !{!19}
!19 = !DISubrange(count: -1)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, elements: !18)
!23 = !{}
!24 = !DILocalVariable(name: "h", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!25 = !DILocation(line: 3, column: 27, scope: !10)
!26 = !DILocalVariable(name: "w", arg: 2, scope: !10, file: !1, line: 3, type: !13)
!27 = !DILocation(line: 3, column: 34, scope: !10)
!28 = !DILocalVariable(name: "in", arg: 3, scope: !10, file: !1, line: 3, type: !14)
!29 = !DILocation(line: 3, column: 51, scope: !10)
!30 = !DILocalVariable(name: "line", arg: 4, scope: !10, file: !1, line: 3, type: !20)
!31 = !DILocation(line: 3, column: 76, scope: !10)
!32 = !DILocalVariable(name: "out", arg: 5, scope: !10, file: !1, line: 3, type: !20)
!33 = !DILocation(line: 3, column: 103, scope: !10)
!34 = !DILocation(line: 3, column: 63, scope: !10)
!35 = !DILocation(line: 3, column: 66, scope: !10)
!36 = !DILocation(line: 3, column: 93, scope: !10)
!37 = !DILocation(line: 3, column: 116, scope: !10)
!38 = !DILocation(line: 3, column: 119, scope: !10)
!39 = !DILocalVariable(name: "y", scope: !40, file: !1, line: 4, type: !13)
!40 = distinct !DILexicalBlock(scope: !10, file: !1, line: 4, column: 3)
!41 = !DILocation(line: 4, column: 12, scope: !40)
!42 = !DILocation(line: 4, column: 8, scope: !40)
!43 = !DILocation(line: 4, column: 19, scope: !44)
!44 = distinct !DILexicalBlock(scope: !40, file: !1, line: 4, column: 3)
!45 = !DILocation(line: 4, column: 23, scope: !44)
!46 = !DILocation(line: 4, column: 21, scope: !44)
!47 = !DILocation(line: 4, column: 3, scope: !40)
!48 = !DILocalVariable(name: "x", scope: !49, file: !1, line: 5, type: !13)
!49 = distinct !DILexicalBlock(scope: !50, file: !1, line: 5, column: 5)
!50 = distinct !DILexicalBlock(scope: !44, file: !1, line: 4, column: 31)
!51 = !DILocation(line: 5, column: 14, scope: !49)
!52 = !DILocation(line: 5, column: 10, scope: !49)
!53 = !DILocation(line: 5, column: 21, scope: !54)
!54 = distinct !DILexicalBlock(scope: !49, file: !1, line: 5, column: 5)
!55 = !DILocation(line: 5, column: 25, scope: !54)
!56 = !DILocation(line: 5, column: 27, scope: !54)
!57 = !DILocation(line: 5, column: 23, scope: !54)
!58 = !DILocation(line: 5, column: 5, scope: !49)
!59 = !DILocation(line: 6, column: 32, scope: !54)
!60 = !DILocation(line: 6, column: 35, scope: !54)
!61 = !DILocation(line: 6, column: 38, scope: !54)
!62 = !DILocation(line: 6, column: 40, scope: !54)
!63 = !DILocation(line: 6, column: 47, scope: !54)
!64 = !DILocation(line: 6, column: 50, scope: !54)
!65 = !DILocation(line: 6, column: 53, scope: !54)
!66 = !DILocation(line: 6, column: 45, scope: !54)
!67 = !DILocation(line: 6, column: 58, scope: !54)
!68 = !DILocation(line: 6, column: 61, scope: !54)
!69 = !DILocation(line: 6, column: 64, scope: !54)
!70 = !DILocation(line: 6, column: 66, scope: !54)
!71 = !DILocation(line: 6, column: 56, scope: !54)
!72 = !DILocation(line: 6, column: 24, scope: !54)
!73 = !DILocation(line: 6, column: 7, scope: !54)
!74 = !DILocation(line: 6, column: 12, scope: !54)
!75 = !DILocation(line: 6, column: 14, scope: !54)
!76 = !DILocation(line: 6, column: 19, scope: !54)
!77 = !DILocation(line: 6, column: 22, scope: !54)
!78 = !DILocation(line: 5, column: 33, scope: !54)
!79 = !DILocation(line: 5, column: 5, scope: !54)
!80 = distinct !{!80, !58, !81, !82}
!81 = !DILocation(line: 6, column: 70, scope: !49)
!82 = !{!"llvm.loop.mustprogress"}
!83 = !DILocation(line: 7, column: 9, scope: !84)
!84 = distinct !DILexicalBlock(scope: !50, file: !1, line: 7, column: 9)
!85 = !DILocation(line: 7, column: 11, scope: !84)
!86 = !DILocalVariable(name: "x", scope: !87, file: !1, line: 8, type: !13)
!87 = distinct !DILexicalBlock(scope: !84, file: !1, line: 8, column: 7)
!88 = !DILocation(line: 8, column: 16, scope: !87)
!89 = !DILocation(line: 8, column: 12, scope: !87)
!90 = !DILocation(line: 8, column: 23, scope: !91)
!91 = distinct !DILexicalBlock(scope: !87, file: !1, line: 8, column: 7)
!92 = !DILocation(line: 8, column: 27, scope: !91)
!93 = !DILocation(line: 8, column: 29, scope: !91)
!94 = !DILocation(line: 8, column: 25, scope: !91)
!95 = !DILocation(line: 8, column: 7, scope: !87)
!96 = !DILocation(line: 9, column: 33, scope: !91)
!97 = !DILocation(line: 9, column: 39, scope: !91)
!98 = !DILocation(line: 9, column: 41, scope: !91)
!99 = !DILocation(line: 9, column: 46, scope: !91)
!100 = !DILocation(line: 9, column: 51, scope: !91)
!101 = !DILocation(line: 9, column: 56, scope: !91)
!102 = !DILocation(line: 9, column: 62, scope: !91)
!103 = !DILocation(line: 9, column: 64, scope: !91)
!104 = !DILocation(line: 9, column: 69, scope: !91)
!105 = !DILocation(line: 9, column: 74, scope: !91)
!106 = !DILocation(line: 9, column: 54, scope: !91)
!107 = !DILocation(line: 9, column: 79, scope: !91)
!108 = !DILocation(line: 9, column: 84, scope: !91)
!109 = !DILocation(line: 9, column: 86, scope: !91)
!110 = !DILocation(line: 9, column: 91, scope: !91)
!111 = !DILocation(line: 9, column: 77, scope: !91)
!112 = !DILocation(line: 9, column: 25, scope: !91)
!113 = !DILocation(line: 9, column: 9, scope: !91)
!114 = !DILocation(line: 9, column: 13, scope: !91)
!115 = !DILocation(line: 9, column: 15, scope: !91)
!116 = !DILocation(line: 9, column: 20, scope: !91)
!117 = !DILocation(line: 9, column: 23, scope: !91)
!118 = !DILocation(line: 8, column: 35, scope: !91)
!119 = !DILocation(line: 8, column: 7, scope: !91)
!120 = distinct !{!120, !95, !121, !82}
!121 = !DILocation(line: 9, column: 93, scope: !87)
!122 = !DILocation(line: 10, column: 3, scope: !50)
!123 = !DILocation(line: 4, column: 27, scope: !44)
!124 = !DILocation(line: 4, column: 3, scope: !44)
!125 = distinct !{!125, !47, !126, !82}
!126 = !DILocation(line: 10, column: 3, scope: !40)
!127 = !DILocation(line: 11, column: 1, scope: !10)
