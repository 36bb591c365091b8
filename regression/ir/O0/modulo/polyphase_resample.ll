; ModuleID = 'polyphase_resample.c'
source_filename = "polyphase_resample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @polyphase_resample(i32 noundef %n, i32 noundef %taps, ptr noalias noundef %h, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %taps.addr = alloca i32, align 4
  %h.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %s = alloca float, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %taps, ptr %taps.addr, align 4
    #dbg_declare(ptr %taps.addr, !21, !DIExpression(), !22)
  store ptr %h, ptr %h.addr, align 8
    #dbg_declare(ptr %h.addr, !23, !DIExpression(), !24)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !25, !DIExpression(), !26)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !27, !DIExpression(), !28)
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc11, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end13, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %s, !38, !DIExpression(), !40)
  store float 0.000000e+00, ptr %s, align 4, !dbg !40
    #dbg_declare(ptr %k, !41, !DIExpression(), !43)
  store i32 0, ptr %k, align 4, !dbg !43
  br label %for.cond1, !dbg !44

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %k, align 4, !dbg !45
  %3 = load i32, ptr %taps.addr, align 4, !dbg !47
  %cmp2 = icmp slt i32 %2, %3, !dbg !48
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !49

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %h.addr, align 8, !dbg !50
  %5 = load i32, ptr %k, align 4, !dbg !51
  %mul = mul nsw i32 3, %5, !dbg !52
  %6 = load i32, ptr %i, align 4, !dbg !53
  %mul4 = mul nsw i32 2, %6, !dbg !54
  %rem = srem i32 %mul4, 3, !dbg !55
  %add = add nsw i32 %mul, %rem, !dbg !56
  %idxprom = sext i32 %add to i64, !dbg !50
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom, !dbg !50
  %7 = load float, ptr %arrayidx, align 4, !dbg !50
  %8 = load ptr, ptr %x.addr, align 8, !dbg !57
  %9 = load i32, ptr %i, align 4, !dbg !58
  %mul5 = mul nsw i32 2, %9, !dbg !59
  %div = sdiv i32 %mul5, 3, !dbg !60
  %10 = load i32, ptr %k, align 4, !dbg !61
  %sub = sub nsw i32 %div, %10, !dbg !62
  %idxprom6 = sext i32 %sub to i64, !dbg !57
  %arrayidx7 = getelementptr inbounds float, ptr %8, i64 %idxprom6, !dbg !57
  %11 = load float, ptr %arrayidx7, align 4, !dbg !57
  %12 = load float, ptr %s, align 4, !dbg !63
  %13 = call float @llvm.fmuladd.f32(float %7, float %11, float %12), !dbg !63
  store float %13, ptr %s, align 4, !dbg !63
  br label %for.inc, !dbg !64

for.inc:                                          ; preds = %for.body3
  %14 = load i32, ptr %k, align 4, !dbg !65
  %inc = add nsw i32 %14, 1, !dbg !65
  store i32 %inc, ptr %k, align 4, !dbg !65
  br label %for.cond1, !dbg !66, !llvm.loop !67

for.end:                                          ; preds = %for.cond1
  %15 = load float, ptr %s, align 4, !dbg !70
  %16 = load ptr, ptr %y.addr, align 8, !dbg !71
  %17 = load i32, ptr %i, align 4, !dbg !72
  %idxprom9 = sext i32 %17 to i64, !dbg !71
  %arrayidx10 = getelementptr inbounds float, ptr %16, i64 %idxprom9, !dbg !71
  store float %15, ptr %arrayidx10, align 4, !dbg !73
  br label %for.inc11, !dbg !74

for.inc11:                                        ; preds = %for.end
  %18 = load i32, ptr %i, align 4, !dbg !75
  %inc12 = add nsw i32 %18, 1, !dbg !75
  store i32 %inc12, ptr %i, align 4, !dbg !75
  br label %for.cond, !dbg !76, !llvm.loop !77

for.end13:                                        ; preds = %for.cond
  ret void, !dbg !79
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "polyphase_resample.c", directory: ".", checksumkind: CSK_MD5, checksum: "c0849fcf7371533df9922a9d22e4916f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "polyphase_resample", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 29, scope: !8)
!21 = !DILocalVariable(name: "taps", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 36, scope: !8)
!23 = !DILocalVariable(name: "h", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "x", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!26 = !DILocation(line: 3, column: 89, scope: !8)
!27 = !DILocalVariable(name: "y", arg: 5, scope: !8, file: !1, line: 3, type: !16)
!28 = !DILocation(line: 3, column: 108, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 12, scope: !30)
!32 = !DILocation(line: 4, column: 8, scope: !30)
!33 = !DILocation(line: 4, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 23, scope: !34)
!36 = !DILocation(line: 4, column: 21, scope: !34)
!37 = !DILocation(line: 4, column: 3, scope: !30)
!38 = !DILocalVariable(name: "s", scope: !39, file: !1, line: 5, type: !15)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 4, column: 31)
!40 = !DILocation(line: 5, column: 11, scope: !39)
!41 = !DILocalVariable(name: "k", scope: !42, file: !1, line: 6, type: !11)
!42 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 5)
!43 = !DILocation(line: 6, column: 14, scope: !42)
!44 = !DILocation(line: 6, column: 10, scope: !42)
!45 = !DILocation(line: 6, column: 21, scope: !46)
!46 = distinct !DILexicalBlock(scope: !42, file: !1, line: 6, column: 5)
!47 = !DILocation(line: 6, column: 25, scope: !46)
!48 = !DILocation(line: 6, column: 23, scope: !46)
!49 = !DILocation(line: 6, column: 5, scope: !42)
!50 = !DILocation(line: 7, column: 12, scope: !46)
!51 = !DILocation(line: 7, column: 18, scope: !46)
!52 = !DILocation(line: 7, column: 16, scope: !46)
!53 = !DILocation(line: 7, column: 26, scope: !46)
!54 = !DILocation(line: 7, column: 24, scope: !46)
!55 = !DILocation(line: 7, column: 28, scope: !46)
!56 = !DILocation(line: 7, column: 20, scope: !46)
!57 = !DILocation(line: 7, column: 35, scope: !46)
!58 = !DILocation(line: 7, column: 41, scope: !46)
!59 = !DILocation(line: 7, column: 39, scope: !46)
!60 = !DILocation(line: 7, column: 43, scope: !46)
!61 = !DILocation(line: 7, column: 49, scope: !46)
!62 = !DILocation(line: 7, column: 47, scope: !46)
!63 = !DILocation(line: 7, column: 9, scope: !46)
!64 = !DILocation(line: 7, column: 7, scope: !46)
!65 = !DILocation(line: 6, column: 32, scope: !46)
!66 = !DILocation(line: 6, column: 5, scope: !46)
!67 = distinct !{!67, !49, !68, !69}
!68 = !DILocation(line: 7, column: 50, scope: !42)
!69 = !{!"llvm.loop.mustprogress"}
!70 = !DILocation(line: 8, column: 12, scope: !39)
!71 = !DILocation(line: 8, column: 5, scope: !39)
!72 = !DILocation(line: 8, column: 7, scope: !39)
!73 = !DILocation(line: 8, column: 10, scope: !39)
!74 = !DILocation(line: 9, column: 3, scope: !39)
!75 = !DILocation(line: 4, column: 27, scope: !34)
!76 = !DILocation(line: 4, column: 3, scope: !34)
!77 = distinct !{!77, !37, !78, !69}
!78 = !DILocation(line: 9, column: 3, scope: !30)
!79 = !DILocation(line: 10, column: 1, scope: !8)
