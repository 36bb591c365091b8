; ModuleID = 'dense_layer.c'
source_filename = "dense_layer.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @dense_layer(i64 noundef %batch, i64 noundef %in, i64 noundef %out, ptr noalias noundef %x, ptr noalias noundef %w, ptr noalias noundef %bias, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %batch.addr = alloca i64, align 8
  %in.addr = alloca i64, align 8
  %out.addr = alloca i64, align 8
  %x.addr = alloca ptr, align 8
  %w.addr = alloca ptr, align 8
  %bias.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %b = alloca i64, align 8
  %o = alloca i64, align 8
  %s = alloca float, align 4
  %i = alloca i64, align 8
  store i64 %batch, ptr %batch.addr, align 8
    #dbg_declare(ptr %batch.addr, !19, !DIExpression(), !20)
  store i64 %in, ptr %in.addr, align 8
    #dbg_declare(ptr %in.addr, !21, !DIExpression(), !22)
  store i64 %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !23, !DIExpression(), !24)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !25, !DIExpression(), !26)
  store ptr %w, ptr %w.addr, align 8
    #dbg_declare(ptr %w.addr, !27, !DIExpression(), !28)
  store ptr %bias, ptr %bias.addr, align 8
    #dbg_declare(ptr %bias.addr, !29, !DIExpression(), !30)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !31, !DIExpression(), !32)
    #dbg_declare(ptr %b, !33, !DIExpression(), !35)
  store i64 0, ptr %b, align 8, !dbg !35
  br label %for.cond, !dbg !36

for.cond:                                         ; preds = %for.inc19, %entry
  %0 = load i64, ptr %b, align 8, !dbg !37
  %1 = load i64, ptr %batch.addr, align 8, !dbg !39
  %cmp = icmp slt i64 %0, %1, !dbg !40
  br i1 %cmp, label %for.body, label %for.end21, !dbg !41

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %o, !42, !DIExpression(), !44)
  store i64 0, ptr %o, align 8, !dbg !44
  br label %for.cond1, !dbg !45

for.cond1:                                        ; preds = %for.inc16, %for.body
  %2 = load i64, ptr %o, align 8, !dbg !46
  %3 = load i64, ptr %out.addr, align 8, !dbg !48
  %cmp2 = icmp slt i64 %2, %3, !dbg !49
  br i1 %cmp2, label %for.body3, label %for.end18, !dbg !50

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !51, !DIExpression(), !53)
  %4 = load ptr, ptr %bias.addr, align 8, !dbg !54
  %5 = load i64, ptr %o, align 8, !dbg !55
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %5, !dbg !54
  %6 = load float, ptr %arrayidx, align 4, !dbg !54
  store float %6, ptr %s, align 4, !dbg !53
    #dbg_declare(ptr %i, !56, !DIExpression(), !58)
  store i64 0, ptr %i, align 8, !dbg !58
  br label %for.cond4, !dbg !59

for.cond4:                                        ; preds = %for.inc, %for.body3
  %7 = load i64, ptr %i, align 8, !dbg !60
  %8 = load i64, ptr %in.addr, align 8, !dbg !62
  %cmp5 = icmp slt i64 %7, %8, !dbg !63
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !64

for.body6:                                        ; preds = %for.cond4
  %9 = load ptr, ptr %x.addr, align 8, !dbg !65
  %10 = load i64, ptr %b, align 8, !dbg !66
  %11 = load i64, ptr %in.addr, align 8, !dbg !67
  %mul = mul nsw i64 %10, %11, !dbg !68
  %12 = load i64, ptr %i, align 8, !dbg !69
  %add = add nsw i64 %mul, %12, !dbg !70
  %arrayidx7 = getelementptr inbounds float, ptr %9, i64 %add, !dbg !65
  %13 = load float, ptr %arrayidx7, align 4, !dbg !65
  %14 = load ptr, ptr %w.addr, align 8, !dbg !71
  %15 = load i64, ptr %o, align 8, !dbg !72
  %16 = load i64, ptr %in.addr, align 8, !dbg !73
  %mul8 = mul nsw i64 %15, %16, !dbg !74
  %17 = load i64, ptr %i, align 8, !dbg !75
  %add9 = add nsw i64 %mul8, %17, !dbg !76
  %arrayidx10 = getelementptr inbounds float, ptr %14, i64 %add9, !dbg !71
  %18 = load float, ptr %arrayidx10, align 4, !dbg !71
  %19 = load float, ptr %s, align 4, !dbg !77
  %20 = call float @llvm.fmuladd.f32(float %13, float %18, float %19), !dbg !77
  store float %20, ptr %s, align 4, !dbg !77
  br label %for.inc, !dbg !78

for.inc:                                          ; preds = %for.body6
  %21 = load i64, ptr %i, align 8, !dbg !79
  %inc = add nsw i64 %21, 1, !dbg !79
  store i64 %inc, ptr %i, align 8, !dbg !79
  br label %for.cond4, !dbg !80, !llvm.loop !81

for.end:                                          ; preds = %for.cond4
  %22 = load float, ptr %s, align 4, !dbg !84
  %cmp12 = fcmp ogt float %22, 0.000000e+00, !dbg !85
  br i1 %cmp12, label %cond.true, label %cond.false, !dbg !84

cond.true:                                        ; preds = %for.end
  %23 = load float, ptr %s, align 4, !dbg !86
  br label %cond.end, !dbg !84

cond.false:                                       ; preds = %for.end
  br label %cond.end, !dbg !84

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi float [ %23, %cond.true ], [ 0.000000e+00, %cond.false ], !dbg !84
  %24 = load ptr, ptr %y.addr, align 8, !dbg !87
  %25 = load i64, ptr %b, align 8, !dbg !88
  %26 = load i64, ptr %out.addr, align 8, !dbg !89
  %mul13 = mul nsw i64 %25, %26, !dbg !90
  %27 = load i64, ptr %o, align 8, !dbg !91
  %add14 = add nsw i64 %mul13, %27, !dbg !92
  %arrayidx15 = getelementptr inbounds float, ptr %24, i64 %add14, !dbg !87
  store float %cond, ptr %arrayidx15, align 4, !dbg !93
  br label %for.inc16, !dbg !94

for.inc16:                                        ; preds = %cond.end
  %28 = load i64, ptr %o, align 8, !dbg !95
  %inc17 = add nsw i64 %28, 1, !dbg !95
  store i64 %inc17, ptr %o, align 8, !dbg !95
  br label %for.cond1, !dbg !96, !llvm.loop !97

for.end18:                                        ; preds = %for.cond1
  br label %for.inc19, !dbg !98

for.inc19:                                        ; preds = %for.end18
  %29 = load i64, ptr %b, align 8, !dbg !99
  %inc20 = add nsw i64 %29, 1, !dbg !99
  store i64 %inc20, ptr %b, align 8, !dbg !99
  br label %for.cond, !dbg !100, !llvm.loop !101

for.end21:                                        ; preds = %for.cond
  ret void, !dbg !103
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "dense_layer.c", directory: ".", checksumkind: CSK_MD5, checksum: "0381bf4af5fd94c50b7d88517b628e49")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "dense_layer", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12, !12, !16}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "batch", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 23, scope: !8)
!21 = !DILocalVariable(name: "in", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 35, scope: !8)
!23 = !DILocalVariable(name: "out", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 44, scope: !8)
!25 = !DILocalVariable(name: "x", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 71, scope: !8)
!27 = !DILocalVariable(name: "w", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 96, scope: !8)
!29 = !DILocalVariable(name: "bias", arg: 6, scope: !8, file: !1, line: 4, type: !12)
!30 = !DILocation(line: 4, column: 121, scope: !8)
!31 = !DILocalVariable(name: "y", arg: 7, scope: !8, file: !1, line: 4, type: !16)
!32 = !DILocation(line: 4, column: 143, scope: !8)
!33 = !DILocalVariable(name: "b", scope: !34, file: !1, line: 5, type: !11)
!34 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 13, scope: !34)
!36 = !DILocation(line: 5, column: 8, scope: !34)
!37 = !DILocation(line: 5, column: 20, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 3)
!39 = !DILocation(line: 5, column: 24, scope: !38)
!40 = !DILocation(line: 5, column: 22, scope: !38)
!41 = !DILocation(line: 5, column: 3, scope: !34)
!42 = !DILocalVariable(name: "o", scope: !43, file: !1, line: 6, type: !11)
!43 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 5)
!44 = !DILocation(line: 6, column: 15, scope: !43)
!45 = !DILocation(line: 6, column: 10, scope: !43)
!46 = !DILocation(line: 6, column: 22, scope: !47)
!47 = distinct !DILexicalBlock(scope: !43, file: !1, line: 6, column: 5)
!48 = !DILocation(line: 6, column: 26, scope: !47)
!49 = !DILocation(line: 6, column: 24, scope: !47)
!50 = !DILocation(line: 6, column: 5, scope: !43)
!51 = !DILocalVariable(name: "s", scope: !52, file: !1, line: 7, type: !15)
!52 = distinct !DILexicalBlock(scope: !47, file: !1, line: 6, column: 36)
!53 = !DILocation(line: 7, column: 13, scope: !52)
!54 = !DILocation(line: 7, column: 17, scope: !52)
!55 = !DILocation(line: 7, column: 22, scope: !52)
!56 = !DILocalVariable(name: "i", scope: !57, file: !1, line: 8, type: !11)
!57 = distinct !DILexicalBlock(scope: !52, file: !1, line: 8, column: 7)
!58 = !DILocation(line: 8, column: 17, scope: !57)
!59 = !DILocation(line: 8, column: 12, scope: !57)
!60 = !DILocation(line: 8, column: 24, scope: !61)
!61 = distinct !DILexicalBlock(scope: !57, file: !1, line: 8, column: 7)
!62 = !DILocation(line: 8, column: 28, scope: !61)
!63 = !DILocation(line: 8, column: 26, scope: !61)
!64 = !DILocation(line: 8, column: 7, scope: !57)
!65 = !DILocation(line: 9, column: 14, scope: !61)
!66 = !DILocation(line: 9, column: 16, scope: !61)
!67 = !DILocation(line: 9, column: 20, scope: !61)
!68 = !DILocation(line: 9, column: 18, scope: !61)
!69 = !DILocation(line: 9, column: 25, scope: !61)
!70 = !DILocation(line: 9, column: 23, scope: !61)
!71 = !DILocation(line: 9, column: 30, scope: !61)
!72 = !DILocation(line: 9, column: 32, scope: !61)
!73 = !DILocation(line: 9, column: 36, scope: !61)
!74 = !DILocation(line: 9, column: 34, scope: !61)
!75 = !DILocation(line: 9, column: 41, scope: !61)
!76 = !DILocation(line: 9, column: 39, scope: !61)
!77 = !DILocation(line: 9, column: 11, scope: !61)
!78 = !DILocation(line: 9, column: 9, scope: !61)
!79 = !DILocation(line: 8, column: 33, scope: !61)
!80 = !DILocation(line: 8, column: 7, scope: !61)
!81 = distinct !{!81, !64, !82, !83}
!82 = !DILocation(line: 9, column: 42, scope: !57)
!83 = !{!"llvm.loop.mustprogress"}
!84 = !DILocation(line: 10, column: 24, scope: !52)
!85 = !DILocation(line: 10, column: 26, scope: !52)
!86 = !DILocation(line: 10, column: 35, scope: !52)
!87 = !DILocation(line: 10, column: 7, scope: !52)
!88 = !DILocation(line: 10, column: 9, scope: !52)
!89 = !DILocation(line: 10, column: 13, scope: !52)
!90 = !DILocation(line: 10, column: 11, scope: !52)
!91 = !DILocation(line: 10, column: 19, scope: !52)
!92 = !DILocation(line: 10, column: 17, scope: !52)
!93 = !DILocation(line: 10, column: 22, scope: !52)
!94 = !DILocation(line: 11, column: 5, scope: !52)
!95 = !DILocation(line: 6, column: 32, scope: !47)
!96 = !DILocation(line: 6, column: 5, scope: !47)
!97 = distinct !{!97, !50, !98, !83}
!98 = !DILocation(line: 11, column: 5, scope: !43)
!99 = !DILocation(line: 5, column: 32, scope: !38)
!100 = !DILocation(line: 5, column: 3, scope: !38)
!101 = distinct !{!101, !41, !102, !83}
!102 = !DILocation(line: 11, column: 5, scope: !34)
!103 = !DILocation(line: 12, column: 1, scope: !8)
