; ModuleID = 'horner.c'
source_filename = "horner.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @horner(i32 noundef %n, double noundef %x, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca double, align 8
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %s = alloca double, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store double %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %s, !27, !DIExpression(), !28)
  store double 0.000000e+00, ptr %s, align 8, !dbg !28
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %2 = load double, ptr %s, align 8, !dbg !38
  %3 = load double, ptr %x.addr, align 8, !dbg !39
  %4 = load ptr, ptr %a.addr, align 8, !dbg !40
  %5 = load i32, ptr %i, align 4, !dbg !41
  %idxprom = sext i32 %5 to i64, !dbg !40
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !40
  %6 = load double, ptr %arrayidx, align 8, !dbg !40
  %7 = call double @llvm.fmuladd.f64(double %2, double %3, double %6), !dbg !42
  store double %7, ptr %s, align 8, !dbg !43
  br label %for.inc, !dbg !44

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !45
  %inc = add nsw i32 %8, 1, !dbg !45
  store i32 %inc, ptr %i, align 4, !dbg !45
  br label %for.cond, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %for.cond
  %9 = load double, ptr %s, align 8, !dbg !50
  %10 = load ptr, ptr %o.addr, align 8, !dbg !51
  %arrayidx1 = getelementptr inbounds double, ptr %10, i64 0, !dbg !51
  store double %9, ptr %arrayidx1, align 8, !dbg !52
  ret void, !dbg !53
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "horner.c", directory: ".", checksumkind: CSK_MD5, checksum: "7fe1a8caaa1fce68fa55f5cd2de6bc41")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "horner", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !13, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 17, scope: !8)
!21 = !DILocalVariable(name: "x", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 27, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !13)
!24 = !DILocation(line: 3, column: 53, scope: !8)
!25 = !DILocalVariable(name: "o", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 73, scope: !8)
!27 = !DILocalVariable(name: "s", scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 10, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 12, scope: !30)
!32 = !DILocation(line: 5, column: 8, scope: !30)
!33 = !DILocation(line: 5, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 23, scope: !34)
!36 = !DILocation(line: 5, column: 21, scope: !34)
!37 = !DILocation(line: 5, column: 3, scope: !30)
!38 = !DILocation(line: 6, column: 9, scope: !34)
!39 = !DILocation(line: 6, column: 13, scope: !34)
!40 = !DILocation(line: 6, column: 17, scope: !34)
!41 = !DILocation(line: 6, column: 19, scope: !34)
!42 = !DILocation(line: 6, column: 15, scope: !34)
!43 = !DILocation(line: 6, column: 7, scope: !34)
!44 = !DILocation(line: 6, column: 5, scope: !34)
!45 = !DILocation(line: 5, column: 27, scope: !34)
!46 = !DILocation(line: 5, column: 3, scope: !34)
!47 = distinct !{!47, !37, !48, !49}
!48 = !DILocation(line: 6, column: 20, scope: !30)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 7, column: 10, scope: !8)
!51 = !DILocation(line: 7, column: 3, scope: !8)
!52 = !DILocation(line: 7, column: 8, scope: !8)
!53 = !DILocation(line: 8, column: 1, scope: !8)
