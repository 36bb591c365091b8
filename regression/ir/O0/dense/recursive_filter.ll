; ModuleID = 'recursive_filter.c'
source_filename = "recursive_filter.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @recursive_filter(i64 noundef %n, i64 noundef %channels, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i64, align 8
  %channels.addr = alloca i64, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %c = alloca i64, align 8
  %last = alloca float, align 4
  %older = alloca float, align 4
  %i = alloca i64, align 8
  %now = alloca float, align 4
  %i10 = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i64 %channels, ptr %channels.addr, align 8
    #dbg_declare(ptr %channels.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %c, !27, !DIExpression(), !29)
  store i64 0, ptr %c, align 8, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc28, %entry
  %0 = load i64, ptr %c, align 8, !dbg !31
  %1 = load i64, ptr %channels.addr, align 8, !dbg !33
  %cmp = icmp slt i64 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end30, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %last, !36, !DIExpression(), !38)
  store float 0.000000e+00, ptr %last, align 4, !dbg !38
    #dbg_declare(ptr %older, !39, !DIExpression(), !40)
  store float 0.000000e+00, ptr %older, align 4, !dbg !40
    #dbg_declare(ptr %i, !41, !DIExpression(), !43)
  store i64 0, ptr %i, align 8, !dbg !43
  br label %for.cond1, !dbg !44

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i64, ptr %i, align 8, !dbg !45
  %3 = load i64, ptr %n.addr, align 8, !dbg !47
  %cmp2 = icmp slt i64 %2, %3, !dbg !48
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !49

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %now, !50, !DIExpression(), !52)
  %4 = load ptr, ptr %x.addr, align 8, !dbg !53
  %5 = load i64, ptr %i, align 8, !dbg !54
  %6 = load i64, ptr %channels.addr, align 8, !dbg !55
  %mul = mul nsw i64 %5, %6, !dbg !56
  %7 = load i64, ptr %c, align 8, !dbg !57
  %add = add nsw i64 %mul, %7, !dbg !58
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %add, !dbg !53
  %8 = load float, ptr %arrayidx, align 4, !dbg !53
  %9 = load float, ptr %last, align 4, !dbg !59
  %mul5 = fmul float 0x3FE6666660000000, %9, !dbg !60
  %10 = call float @llvm.fmuladd.f32(float 5.000000e-01, float %8, float %mul5), !dbg !61
  %11 = load float, ptr %older, align 4, !dbg !62
  %12 = call float @llvm.fmuladd.f32(float 0xBFC99999A0000000, float %11, float %10), !dbg !63
  store float %12, ptr %now, align 4, !dbg !52
  %13 = load float, ptr %now, align 4, !dbg !64
  %14 = load ptr, ptr %y.addr, align 8, !dbg !65
  %15 = load i64, ptr %i, align 8, !dbg !66
  %16 = load i64, ptr %channels.addr, align 8, !dbg !67
  %mul7 = mul nsw i64 %15, %16, !dbg !68
  %17 = load i64, ptr %c, align 8, !dbg !69
  %add8 = add nsw i64 %mul7, %17, !dbg !70
  %arrayidx9 = getelementptr inbounds float, ptr %14, i64 %add8, !dbg !65
  store float %13, ptr %arrayidx9, align 4, !dbg !71
  %18 = load float, ptr %last, align 4, !dbg !72
  store float %18, ptr %older, align 4, !dbg !73
  %19 = load float, ptr %now, align 4, !dbg !74
  store float %19, ptr %last, align 4, !dbg !75
  br label %for.inc, !dbg !76

for.inc:                                          ; preds = %for.body3
  %20 = load i64, ptr %i, align 8, !dbg !77
  %inc = add nsw i64 %20, 1, !dbg !77
  store i64 %inc, ptr %i, align 8, !dbg !77
  br label %for.cond1, !dbg !78, !llvm.loop !79

for.end:                                          ; preds = %for.cond1
    #dbg_declare(ptr %i10, !82, !DIExpression(), !84)
  %21 = load i64, ptr %n.addr, align 8, !dbg !85
  %sub = sub nsw i64 %21, 2, !dbg !86
  store i64 %sub, ptr %i10, align 8, !dbg !84
  br label %for.cond11, !dbg !87

for.cond11:                                       ; preds = %for.inc26, %for.end
  %22 = load i64, ptr %i10, align 8, !dbg !88
  %cmp12 = icmp sge i64 %22, 0, !dbg !90
  br i1 %cmp12, label %for.body13, label %for.end27, !dbg !91

for.body13:                                       ; preds = %for.cond11
  %23 = load ptr, ptr %y.addr, align 8, !dbg !92
  %24 = load i64, ptr %i10, align 8, !dbg !93
  %25 = load i64, ptr %channels.addr, align 8, !dbg !94
  %mul14 = mul nsw i64 %24, %25, !dbg !95
  %26 = load i64, ptr %c, align 8, !dbg !96
  %add15 = add nsw i64 %mul14, %26, !dbg !97
  %arrayidx16 = getelementptr inbounds float, ptr %23, i64 %add15, !dbg !92
  %27 = load float, ptr %arrayidx16, align 4, !dbg !92
  %28 = load ptr, ptr %y.addr, align 8, !dbg !98
  %29 = load i64, ptr %i10, align 8, !dbg !99
  %add18 = add nsw i64 %29, 1, !dbg !100
  %30 = load i64, ptr %channels.addr, align 8, !dbg !101
  %mul19 = mul nsw i64 %add18, %30, !dbg !102
  %31 = load i64, ptr %c, align 8, !dbg !103
  %add20 = add nsw i64 %mul19, %31, !dbg !104
  %arrayidx21 = getelementptr inbounds float, ptr %28, i64 %add20, !dbg !98
  %32 = load float, ptr %arrayidx21, align 4, !dbg !98
  %mul22 = fmul float 0x3FD99999A0000000, %32, !dbg !105
  %33 = call float @llvm.fmuladd.f32(float 0x3FE3333340000000, float %27, float %mul22), !dbg !106
  %34 = load ptr, ptr %y.addr, align 8, !dbg !107
  %35 = load i64, ptr %i10, align 8, !dbg !108
  %36 = load i64, ptr %channels.addr, align 8, !dbg !109
  %mul23 = mul nsw i64 %35, %36, !dbg !110
  %37 = load i64, ptr %c, align 8, !dbg !111
  %add24 = add nsw i64 %mul23, %37, !dbg !112
  %arrayidx25 = getelementptr inbounds float, ptr %34, i64 %add24, !dbg !107
  store float %33, ptr %arrayidx25, align 4, !dbg !113
  br label %for.inc26, !dbg !107

for.inc26:                                        ; preds = %for.body13
  %38 = load i64, ptr %i10, align 8, !dbg !114
  %dec = add nsw i64 %38, -1, !dbg !114
  store i64 %dec, ptr %i10, align 8, !dbg !114
  br label %for.cond11, !dbg !115, !llvm.loop !116

for.end27:                                        ; preds = %for.cond11
  br label %for.inc28, !dbg !118

for.inc28:                                        ; preds = %for.end27
  %39 = load i64, ptr %c, align 8, !dbg !119
  %inc29 = add nsw i64 %39, 1, !dbg !119
  store i64 %inc29, ptr %c, align 8, !dbg !119
  br label %for.cond, !dbg !120, !llvm.loop !121

for.end30:                                        ; preds = %for.cond
  ret void, !dbg !123
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "recursive_filter.c", directory: ".", checksumkind: CSK_MD5, checksum: "bf022c1c933d861518ce37f5a6df15ee")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "recursive_filter", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 28, scope: !8)
!21 = !DILocalVariable(name: "channels", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 36, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 68, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 4, type: !16)
!26 = !DILocation(line: 4, column: 87, scope: !8)
!27 = !DILocalVariable(name: "c", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 13, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 20, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 24, scope: !32)
!34 = !DILocation(line: 5, column: 22, scope: !32)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocalVariable(name: "last", scope: !37, file: !1, line: 6, type: !15)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 39)
!38 = !DILocation(line: 6, column: 11, scope: !37)
!39 = !DILocalVariable(name: "older", scope: !37, file: !1, line: 7, type: !15)
!40 = !DILocation(line: 7, column: 11, scope: !37)
!41 = !DILocalVariable(name: "i", scope: !42, file: !1, line: 8, type: !11)
!42 = distinct !DILexicalBlock(scope: !37, file: !1, line: 8, column: 5)
!43 = !DILocation(line: 8, column: 15, scope: !42)
!44 = !DILocation(line: 8, column: 10, scope: !42)
!45 = !DILocation(line: 8, column: 22, scope: !46)
!46 = distinct !DILexicalBlock(scope: !42, file: !1, line: 8, column: 5)
!47 = !DILocation(line: 8, column: 26, scope: !46)
!48 = !DILocation(line: 8, column: 24, scope: !46)
!49 = !DILocation(line: 8, column: 5, scope: !42)
!50 = !DILocalVariable(name: "now", scope: !51, file: !1, line: 9, type: !15)
!51 = distinct !DILexicalBlock(scope: !46, file: !1, line: 8, column: 34)
!52 = !DILocation(line: 9, column: 13, scope: !51)
!53 = !DILocation(line: 9, column: 26, scope: !51)
!54 = !DILocation(line: 9, column: 28, scope: !51)
!55 = !DILocation(line: 9, column: 32, scope: !51)
!56 = !DILocation(line: 9, column: 30, scope: !51)
!57 = !DILocation(line: 9, column: 43, scope: !51)
!58 = !DILocation(line: 9, column: 41, scope: !51)
!59 = !DILocation(line: 9, column: 55, scope: !51)
!60 = !DILocation(line: 9, column: 53, scope: !51)
!61 = !DILocation(line: 9, column: 46, scope: !51)
!62 = !DILocation(line: 9, column: 69, scope: !51)
!63 = !DILocation(line: 9, column: 60, scope: !51)
!64 = !DILocation(line: 10, column: 29, scope: !51)
!65 = !DILocation(line: 10, column: 7, scope: !51)
!66 = !DILocation(line: 10, column: 9, scope: !51)
!67 = !DILocation(line: 10, column: 13, scope: !51)
!68 = !DILocation(line: 10, column: 11, scope: !51)
!69 = !DILocation(line: 10, column: 24, scope: !51)
!70 = !DILocation(line: 10, column: 22, scope: !51)
!71 = !DILocation(line: 10, column: 27, scope: !51)
!72 = !DILocation(line: 11, column: 15, scope: !51)
!73 = !DILocation(line: 11, column: 13, scope: !51)
!74 = !DILocation(line: 12, column: 14, scope: !51)
!75 = !DILocation(line: 12, column: 12, scope: !51)
!76 = !DILocation(line: 13, column: 5, scope: !51)
!77 = !DILocation(line: 8, column: 30, scope: !46)
!78 = !DILocation(line: 8, column: 5, scope: !46)
!79 = distinct !{!79, !49, !80, !81}
!80 = !DILocation(line: 13, column: 5, scope: !42)
!81 = !{!"llvm.loop.mustprogress"}
!82 = !DILocalVariable(name: "i", scope: !83, file: !1, line: 14, type: !11)
!83 = distinct !DILexicalBlock(scope: !37, file: !1, line: 14, column: 5)
!84 = !DILocation(line: 14, column: 15, scope: !83)
!85 = !DILocation(line: 14, column: 19, scope: !83)
!86 = !DILocation(line: 14, column: 21, scope: !83)
!87 = !DILocation(line: 14, column: 10, scope: !83)
!88 = !DILocation(line: 14, column: 26, scope: !89)
!89 = distinct !DILexicalBlock(scope: !83, file: !1, line: 14, column: 5)
!90 = !DILocation(line: 14, column: 28, scope: !89)
!91 = !DILocation(line: 14, column: 5, scope: !83)
!92 = !DILocation(line: 15, column: 36, scope: !89)
!93 = !DILocation(line: 15, column: 38, scope: !89)
!94 = !DILocation(line: 15, column: 42, scope: !89)
!95 = !DILocation(line: 15, column: 40, scope: !89)
!96 = !DILocation(line: 15, column: 53, scope: !89)
!97 = !DILocation(line: 15, column: 51, scope: !89)
!98 = !DILocation(line: 15, column: 65, scope: !89)
!99 = !DILocation(line: 15, column: 68, scope: !89)
!100 = !DILocation(line: 15, column: 70, scope: !89)
!101 = !DILocation(line: 15, column: 77, scope: !89)
!102 = !DILocation(line: 15, column: 75, scope: !89)
!103 = !DILocation(line: 15, column: 88, scope: !89)
!104 = !DILocation(line: 15, column: 86, scope: !89)
!105 = !DILocation(line: 15, column: 63, scope: !89)
!106 = !DILocation(line: 15, column: 56, scope: !89)
!107 = !DILocation(line: 15, column: 7, scope: !89)
!108 = !DILocation(line: 15, column: 9, scope: !89)
!109 = !DILocation(line: 15, column: 13, scope: !89)
!110 = !DILocation(line: 15, column: 11, scope: !89)
!111 = !DILocation(line: 15, column: 24, scope: !89)
!112 = !DILocation(line: 15, column: 22, scope: !89)
!113 = !DILocation(line: 15, column: 27, scope: !89)
!114 = !DILocation(line: 14, column: 35, scope: !89)
!115 = !DILocation(line: 14, column: 5, scope: !89)
!116 = distinct !{!116, !91, !117, !81}
!117 = !DILocation(line: 15, column: 89, scope: !83)
!118 = !DILocation(line: 16, column: 3, scope: !37)
!119 = !DILocation(line: 5, column: 35, scope: !32)
!120 = !DILocation(line: 5, column: 3, scope: !32)
!121 = distinct !{!121, !35, !122, !81}
!122 = !DILocation(line: 16, column: 3, scope: !28)
!123 = !DILocation(line: 17, column: 1, scope: !8)
