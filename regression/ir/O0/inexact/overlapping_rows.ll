; ModuleID = 'overlapping_rows.c'
source_filename = "overlapping_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @overlapping_rows(i64 noundef %n, i64 noundef %w, i64 noundef %pitch, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i64, align 8
  %w.addr = alloca i64, align 8
  %pitch.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %r = alloca i64, align 8
  %c = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !16, !DIExpression(), !17)
  store i64 %w, ptr %w.addr, align 8
    #dbg_declare(ptr %w.addr, !18, !DIExpression(), !19)
  store i64 %pitch, ptr %pitch.addr, align 8
    #dbg_declare(ptr %pitch.addr, !20, !DIExpression(), !21)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !22, !DIExpression(), !23)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !24, !DIExpression(), !25)
    #dbg_declare(ptr %r, !26, !DIExpression(), !28)
  store i64 0, ptr %r, align 8, !dbg !28
  br label %for.cond, !dbg !29

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i64, ptr %r, align 8, !dbg !30
  %1 = load i64, ptr %n.addr, align 8, !dbg !32
  %cmp = icmp slt i64 %0, %1, !dbg !33
  br i1 %cmp, label %for.body, label %for.end11, !dbg !34

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %c, !35, !DIExpression(), !37)
  store i64 0, ptr %c, align 8, !dbg !37
  br label %for.cond1, !dbg !38

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i64, ptr %c, align 8, !dbg !39
  %3 = load i64, ptr %w.addr, align 8, !dbg !41
  %cmp2 = icmp slt i64 %2, %3, !dbg !42
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !43

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !44
  %5 = load i64, ptr %r, align 8, !dbg !45
  %6 = load i64, ptr %pitch.addr, align 8, !dbg !46
  %mul = mul nsw i64 %5, %6, !dbg !47
  %7 = load i64, ptr %c, align 8, !dbg !48
  %add = add nsw i64 %mul, %7, !dbg !49
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %add, !dbg !44
  %8 = load double, ptr %arrayidx, align 8, !dbg !44
  %9 = load ptr, ptr %b.addr, align 8, !dbg !50
  %10 = load i64, ptr %r, align 8, !dbg !51
  %arrayidx5 = getelementptr inbounds double, ptr %9, i64 %10, !dbg !50
  %11 = load double, ptr %arrayidx5, align 8, !dbg !50
  %12 = call double @llvm.fmuladd.f64(double %8, double 5.000000e-01, double %11), !dbg !52
  %13 = load ptr, ptr %a.addr, align 8, !dbg !53
  %14 = load i64, ptr %r, align 8, !dbg !54
  %15 = load i64, ptr %pitch.addr, align 8, !dbg !55
  %mul6 = mul nsw i64 %14, %15, !dbg !56
  %16 = load i64, ptr %c, align 8, !dbg !57
  %add7 = add nsw i64 %mul6, %16, !dbg !58
  %arrayidx8 = getelementptr inbounds double, ptr %13, i64 %add7, !dbg !53
  store double %12, ptr %arrayidx8, align 8, !dbg !59
  br label %for.inc, !dbg !53

for.inc:                                          ; preds = %for.body3
  %17 = load i64, ptr %c, align 8, !dbg !60
  %inc = add nsw i64 %17, 1, !dbg !60
  store i64 %inc, ptr %c, align 8, !dbg !60
  br label %for.cond1, !dbg !61, !llvm.loop !62

for.end:                                          ; preds = %for.cond1
  br label %for.inc9, !dbg !63

for.inc9:                                         ; preds = %for.end
  %18 = load i64, ptr %r, align 8, !dbg !65
  %inc10 = add nsw i64 %18, 1, !dbg !65
  store i64 %inc10, ptr %r, align 8, !dbg !65
  br label %for.cond, !dbg !66, !llvm.loop !67

for.end11:                                        ; preds = %for.cond
  ret void, !dbg !69
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "overlapping_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "38b1b2653571bdc9ec6aac39ee7d5327")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "overlapping_rows", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12}
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 28, scope: !8)
!18 = !DILocalVariable(name: "w", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 36, scope: !8)
!20 = !DILocalVariable(name: "pitch", arg: 3, scope: !8, file: !1, line: 3, type: !11)
!21 = !DILocation(line: 3, column: 44, scope: !8)
!22 = !DILocalVariable(name: "a", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!23 = !DILocation(line: 3, column: 68, scope: !8)
!24 = !DILocalVariable(name: "b", arg: 5, scope: !8, file: !1, line: 3, type: !12)
!25 = !DILocation(line: 3, column: 88, scope: !8)
!26 = !DILocalVariable(name: "r", scope: !27, file: !1, line: 4, type: !11)
!27 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 13, scope: !27)
!29 = !DILocation(line: 4, column: 8, scope: !27)
!30 = !DILocation(line: 4, column: 20, scope: !31)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 4, column: 24, scope: !31)
!33 = !DILocation(line: 4, column: 22, scope: !31)
!34 = !DILocation(line: 4, column: 3, scope: !27)
!35 = !DILocalVariable(name: "c", scope: !36, file: !1, line: 5, type: !11)
!36 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!37 = !DILocation(line: 5, column: 15, scope: !36)
!38 = !DILocation(line: 5, column: 10, scope: !36)
!39 = !DILocation(line: 5, column: 22, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 5)
!41 = !DILocation(line: 5, column: 26, scope: !40)
!42 = !DILocation(line: 5, column: 24, scope: !40)
!43 = !DILocation(line: 5, column: 5, scope: !36)
!44 = !DILocation(line: 6, column: 26, scope: !40)
!45 = !DILocation(line: 6, column: 28, scope: !40)
!46 = !DILocation(line: 6, column: 32, scope: !40)
!47 = !DILocation(line: 6, column: 30, scope: !40)
!48 = !DILocation(line: 6, column: 40, scope: !40)
!49 = !DILocation(line: 6, column: 38, scope: !40)
!50 = !DILocation(line: 6, column: 51, scope: !40)
!51 = !DILocation(line: 6, column: 53, scope: !40)
!52 = !DILocation(line: 6, column: 49, scope: !40)
!53 = !DILocation(line: 6, column: 7, scope: !40)
!54 = !DILocation(line: 6, column: 9, scope: !40)
!55 = !DILocation(line: 6, column: 13, scope: !40)
!56 = !DILocation(line: 6, column: 11, scope: !40)
!57 = !DILocation(line: 6, column: 21, scope: !40)
!58 = !DILocation(line: 6, column: 19, scope: !40)
!59 = !DILocation(line: 6, column: 24, scope: !40)
!60 = !DILocation(line: 5, column: 30, scope: !40)
!61 = !DILocation(line: 5, column: 5, scope: !40)
!62 = distinct !{!62, !43, !63, !64}
!63 = !DILocation(line: 6, column: 54, scope: !36)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 4, column: 28, scope: !31)
!66 = !DILocation(line: 4, column: 3, scope: !31)
!67 = distinct !{!67, !34, !68, !64}
!68 = !DILocation(line: 6, column: 54, scope: !27)
!69 = !DILocation(line: 7, column: 1, scope: !8)
