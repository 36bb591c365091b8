; ModuleID = 'byte_cursor.c'
source_filename = "byte_cursor.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @byte_cursor(i32 noundef %from, i32 noundef %to, ptr noalias noundef %a) #0 !dbg !10 {
entry:
  %from.addr = alloca i32, align 4
  %to.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %c = alloca i8, align 1
  store i32 %from, ptr %from.addr, align 4
    #dbg_declare(ptr %from.addr, !18, !DIExpression(), !19)
  store i32 %to, ptr %to.addr, align 4
    #dbg_declare(ptr %to.addr, !20, !DIExpression(), !21)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !22, !DIExpression(), !23)
    #dbg_declare(ptr %c, !24, !DIExpression(), !26)
  %0 = load i32, ptr %from.addr, align 4, !dbg !27
  %conv = trunc i32 %0 to i8, !dbg !27
  store i8 %conv, ptr %c, align 1, !dbg !26
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i8, ptr %c, align 1, !dbg !29
  %conv1 = zext i8 %1 to i32, !dbg !29
  %2 = load i32, ptr %to.addr, align 4, !dbg !31
  %conv2 = trunc i32 %2 to i8, !dbg !32
  %conv3 = zext i8 %conv2 to i32, !dbg !32
  %cmp = icmp ne i32 %conv1, %conv3, !dbg !33
  br i1 %cmp, label %for.body, label %for.end, !dbg !34

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8, !dbg !35
  %4 = load i8, ptr %c, align 1, !dbg !36
  %idxprom = zext i8 %4 to i64, !dbg !35
  %arrayidx = getelementptr inbounds nuw double, ptr %3, i64 %idxprom, !dbg !35
  %5 = load double, ptr %arrayidx, align 8, !dbg !35
  %6 = call double @llvm.fmuladd.f64(double %5, double 5.000000e-01, double 1.000000e+00), !dbg !37
  %7 = load ptr, ptr %a.addr, align 8, !dbg !38
  %8 = load i8, ptr %c, align 1, !dbg !39
  %idxprom5 = zext i8 %8 to i64, !dbg !38
  %arrayidx6 = getelementptr inbounds nuw double, ptr %7, i64 %idxprom5, !dbg !38
  store double %6, ptr %arrayidx6, align 8, !dbg !40
  br label %for.inc, !dbg !38

for.inc:                                          ; preds = %for.body
  %9 = load i8, ptr %c, align 1, !dbg !41
  %inc = add i8 %9, 1, !dbg !41
  store i8 %inc, ptr %c, align 1, !dbg !41
  br label %for.cond, !dbg !42, !llvm.loop !43

for.end:                                          ; preds = %for.cond
  ret void, !dbg !46
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "byte_cursor.c", directory: ".", checksumkind: CSK_MD5, checksum: "10aab955ed4b09638206cd27c6b46825")
!2 = !{!3}
!3 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = distinct !DISubprogram(name: "byte_cursor", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!11 = !DISubroutineType(types: !12)
!12 = !{null, !13, !13, !14}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !{}
!18 = !DILocalVariable(name: "from", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!19 = !DILocation(line: 3, column: 22, scope: !10)
!20 = !DILocalVariable(name: "to", arg: 2, scope: !10, file: !1, line: 3, type: !13)
!21 = !DILocation(line: 3, column: 32, scope: !10)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !10, file: !1, line: 3, type: !14)
!23 = !DILocation(line: 3, column: 53, scope: !10)
!24 = !DILocalVariable(name: "c", scope: !25, file: !1, line: 4, type: !3)
!25 = distinct !DILexicalBlock(scope: !10, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 22, scope: !25)
!27 = !DILocation(line: 4, column: 26, scope: !25)
!28 = !DILocation(line: 4, column: 8, scope: !25)
!29 = !DILocation(line: 4, column: 32, scope: !30)
!30 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 52, scope: !30)
!32 = !DILocation(line: 4, column: 37, scope: !30)
!33 = !DILocation(line: 4, column: 34, scope: !30)
!34 = !DILocation(line: 4, column: 3, scope: !25)
!35 = !DILocation(line: 5, column: 12, scope: !30)
!36 = !DILocation(line: 5, column: 14, scope: !30)
!37 = !DILocation(line: 5, column: 23, scope: !30)
!38 = !DILocation(line: 5, column: 5, scope: !30)
!39 = !DILocation(line: 5, column: 7, scope: !30)
!40 = !DILocation(line: 5, column: 10, scope: !30)
!41 = !DILocation(line: 4, column: 57, scope: !30)
!42 = !DILocation(line: 4, column: 3, scope: !30)
!43 = distinct !{!43, !34, !44, !45}
!44 = !DILocation(line: 5, column: 25, scope: !25)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !DILocation(line: 6, column: 1, scope: !10)
