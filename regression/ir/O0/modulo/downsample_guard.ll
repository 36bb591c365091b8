; ModuleID = 'downsample_guard.c'
source_filename = "downsample_guard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @downsample_guard(i64 noundef %lo, i64 noundef %hi, ptr noalias noundef %x, ptr noalias noundef %y) #0 !dbg !8 {
entry:
  %lo.addr = alloca i64, align 8
  %hi.addr = alloca i64, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %lo, ptr %lo.addr, align 8
    #dbg_declare(ptr %lo.addr, !19, !DIExpression(), !20)
  store i64 %hi, ptr %hi.addr, align 8
    #dbg_declare(ptr %hi.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  %0 = load i64, ptr %lo.addr, align 8, !dbg !30
  store i64 %0, ptr %i, align 8, !dbg !29
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %i, align 8, !dbg !32
  %2 = load i64, ptr %hi.addr, align 8, !dbg !34
  %cmp = icmp slt i64 %1, %2, !dbg !35
  br i1 %cmp, label %for.body, label %for.end, !dbg !36

for.body:                                         ; preds = %for.cond
  %3 = load i64, ptr %i, align 8, !dbg !37
  %rem = srem i64 %3, 3, !dbg !39
  %cmp1 = icmp eq i64 %rem, 0, !dbg !40
  br i1 %cmp1, label %if.then, label %if.end, !dbg !40

if.then:                                          ; preds = %for.body
  %4 = load ptr, ptr %x.addr, align 8, !dbg !41
  %5 = load i64, ptr %i, align 8, !dbg !42
  %sub = sub nsw i64 %5, 1, !dbg !43
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %sub, !dbg !41
  %6 = load double, ptr %arrayidx, align 8, !dbg !41
  %7 = load ptr, ptr %x.addr, align 8, !dbg !44
  %8 = load i64, ptr %i, align 8, !dbg !45
  %add = add nsw i64 %8, 1, !dbg !46
  %arrayidx2 = getelementptr inbounds double, ptr %7, i64 %add, !dbg !44
  %9 = load double, ptr %arrayidx2, align 8, !dbg !44
  %add3 = fadd double %6, %9, !dbg !47
  %10 = load ptr, ptr %x.addr, align 8, !dbg !48
  %11 = load i64, ptr %i, align 8, !dbg !49
  %arrayidx4 = getelementptr inbounds double, ptr %10, i64 %11, !dbg !48
  %12 = load double, ptr %arrayidx4, align 8, !dbg !48
  %mul5 = fmul double 5.000000e-01, %12, !dbg !50
  %13 = call double @llvm.fmuladd.f64(double 2.500000e-01, double %add3, double %mul5), !dbg !51
  %14 = load ptr, ptr %y.addr, align 8, !dbg !52
  %15 = load i64, ptr %i, align 8, !dbg !53
  %div = sdiv i64 %15, 3, !dbg !54
  %arrayidx6 = getelementptr inbounds double, ptr %14, i64 %div, !dbg !52
  store double %13, ptr %arrayidx6, align 8, !dbg !55
  br label %if.end, !dbg !52

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !56

for.inc:                                          ; preds = %if.end
  %16 = load i64, ptr %i, align 8, !dbg !57
  %inc = add nsw i64 %16, 1, !dbg !57
  store i64 %inc, ptr %i, align 8, !dbg !57
  br label %for.cond, !dbg !58, !llvm.loop !59

for.end:                                          ; preds = %for.cond
  ret void, !dbg !62
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "downsample_guard.c", directory: ".", checksumkind: CSK_MD5, checksum: "86ef82d5286ea8ba2d41d280370e11d8")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "downsample_guard", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "lo", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 28, scope: !8)
!21 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 37, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "y", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 84, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 13, scope: !28)
!30 = !DILocation(line: 4, column: 17, scope: !28)
!31 = !DILocation(line: 4, column: 8, scope: !28)
!32 = !DILocation(line: 4, column: 21, scope: !33)
!33 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!34 = !DILocation(line: 4, column: 25, scope: !33)
!35 = !DILocation(line: 4, column: 23, scope: !33)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocation(line: 5, column: 9, scope: !38)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 9)
!39 = !DILocation(line: 5, column: 11, scope: !38)
!40 = !DILocation(line: 5, column: 15, scope: !38)
!41 = !DILocation(line: 6, column: 26, scope: !38)
!42 = !DILocation(line: 6, column: 28, scope: !38)
!43 = !DILocation(line: 6, column: 30, scope: !38)
!44 = !DILocation(line: 6, column: 37, scope: !38)
!45 = !DILocation(line: 6, column: 39, scope: !38)
!46 = !DILocation(line: 6, column: 41, scope: !38)
!47 = !DILocation(line: 6, column: 35, scope: !38)
!48 = !DILocation(line: 6, column: 55, scope: !38)
!49 = !DILocation(line: 6, column: 57, scope: !38)
!50 = !DILocation(line: 6, column: 53, scope: !38)
!51 = !DILocation(line: 6, column: 47, scope: !38)
!52 = !DILocation(line: 6, column: 7, scope: !38)
!53 = !DILocation(line: 6, column: 9, scope: !38)
!54 = !DILocation(line: 6, column: 11, scope: !38)
!55 = !DILocation(line: 6, column: 16, scope: !38)
!56 = !DILocation(line: 5, column: 18, scope: !38)
!57 = !DILocation(line: 4, column: 30, scope: !33)
!58 = !DILocation(line: 4, column: 3, scope: !33)
!59 = distinct !{!59, !36, !60, !61}
!60 = !DILocation(line: 6, column: 58, scope: !28)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 7, column: 1, scope: !8)
