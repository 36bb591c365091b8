; ModuleID = 'bayer_planes.c'
source_filename = "bayer_planes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @bayer_planes(i32 noundef %h, i32 noundef %w, i32 noundef %rows, i32 noundef %columns, ptr noalias noundef %raw, ptr noalias noundef %plane) #0 !dbg !8 {
entry:
  %h.addr = alloca i32, align 4
  %w.addr = alloca i32, align 4
  %rows.addr = alloca i32, align 4
  %columns.addr = alloca i32, align 4
  %raw.addr = alloca ptr, align 8
  %plane.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  store i32 %h, ptr %h.addr, align 4
    #dbg_declare(ptr %h.addr, !23, !DIExpression(), !24)
  store i32 %w, ptr %w.addr, align 4
    #dbg_declare(ptr %w.addr, !25, !DIExpression(), !26)
  store i32 %rows, ptr %rows.addr, align 4
    #dbg_declare(ptr %rows.addr, !27, !DIExpression(), !28)
  store i32 %columns, ptr %columns.addr, align 4
    #dbg_declare(ptr %columns.addr, !29, !DIExpression(), !30)
  store ptr %raw, ptr %raw.addr, align 8
    #dbg_declare(ptr %raw.addr, !31, !DIExpression(), !32)
  store ptr %plane, ptr %plane.addr, align 8
    #dbg_declare(ptr %plane.addr, !33, !DIExpression(), !34)
  %0 = load i32, ptr %h.addr, align 4, !dbg !35
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %w.addr, align 4, !dbg !36
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %rows.addr, align 4, !dbg !37
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %columns.addr, align 4, !dbg !38
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %y, !39, !DIExpression(), !41)
  store i32 0, ptr %y, align 4, !dbg !41
  br label %for.cond, !dbg !42

for.cond:                                         ; preds = %for.inc14, %entry
  %8 = load i32, ptr %y, align 4, !dbg !43
  %9 = load i32, ptr %h.addr, align 4, !dbg !45
  %cmp = icmp slt i32 %8, %9, !dbg !46
  br i1 %cmp, label %for.body, label %for.end16, !dbg !47

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !48, !DIExpression(), !50)
  store i32 0, ptr %x, align 4, !dbg !50
  br label %for.cond1, !dbg !51

for.cond1:                                        ; preds = %for.inc, %for.body
  %10 = load i32, ptr %x, align 4, !dbg !52
  %11 = load i32, ptr %w.addr, align 4, !dbg !54
  %cmp2 = icmp slt i32 %10, %11, !dbg !55
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !56

for.body3:                                        ; preds = %for.cond1
  %12 = load ptr, ptr %raw.addr, align 8, !dbg !57
  %13 = load i32, ptr %y, align 4, !dbg !58
  %idxprom = sext i32 %13 to i64, !dbg !57
  %14 = mul nsw i64 %idxprom, %3, !dbg !57
  %arrayidx = getelementptr inbounds i8, ptr %12, i64 %14, !dbg !57
  %15 = load i32, ptr %x, align 4, !dbg !59
  %idxprom4 = sext i32 %15 to i64, !dbg !57
  %arrayidx5 = getelementptr inbounds i8, ptr %arrayidx, i64 %idxprom4, !dbg !57
  %16 = load i8, ptr %arrayidx5, align 1, !dbg !57
  %17 = load ptr, ptr %plane.addr, align 8, !dbg !60
  %18 = load i32, ptr %y, align 4, !dbg !61
  %rem = srem i32 %18, 2, !dbg !62
  %mul = mul nsw i32 2, %rem, !dbg !63
  %19 = load i32, ptr %x, align 4, !dbg !64
  %rem6 = srem i32 %19, 2, !dbg !65
  %add = add nsw i32 %mul, %rem6, !dbg !66
  %idxprom7 = sext i32 %add to i64, !dbg !60
  %20 = mul nuw i64 %5, %7, !dbg !60
  %21 = mul nsw i64 %idxprom7, %20, !dbg !60
  %arrayidx8 = getelementptr inbounds i8, ptr %17, i64 %21, !dbg !60
  %22 = load i32, ptr %y, align 4, !dbg !67
  %div = sdiv i32 %22, 2, !dbg !68
  %idxprom9 = sext i32 %div to i64, !dbg !60
  %23 = mul nsw i64 %idxprom9, %7, !dbg !60
  %arrayidx10 = getelementptr inbounds i8, ptr %arrayidx8, i64 %23, !dbg !60
  %24 = load i32, ptr %x, align 4, !dbg !69
  %div11 = sdiv i32 %24, 2, !dbg !70
  %idxprom12 = sext i32 %div11 to i64, !dbg !60
  %arrayidx13 = getelementptr inbounds i8, ptr %arrayidx10, i64 %idxprom12, !dbg !60
  store i8 %16, ptr %arrayidx13, align 1, !dbg !71
  br label %for.inc, !dbg !60

for.inc:                                          ; preds = %for.body3
  %25 = load i32, ptr %x, align 4, !dbg !72
  %inc = add nsw i32 %25, 1, !dbg !72
  store i32 %inc, ptr %x, align 4, !dbg !72
  br label %for.cond1, !dbg !73, !llvm.loop !74

for.end:                                          ; preds = %for.cond1
  br label %for.inc14, !dbg !75

for.inc14:                                        ; preds = %for.end
  %26 = load i32, ptr %y, align 4, !dbg !77
  %inc15 = add nsw i32 %26, 1, !dbg !77
  store i32 %inc15, ptr %y, align 4, !dbg !77
  br label %for.cond, !dbg !78, !llvm.loop !79

for.end16:                                        ; preds = %for.cond
  ret void, !dbg !81
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "bayer_planes.c", directory: ".", checksumkind: CSK_MD5, checksum: "d6293f851aa3171d0934ed6bafaeb827")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "bayer_planes", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !22)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !11, !12, !18}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !21)
!21 = !{!17, !17}
!22 = !{}
!23 = !DILocalVariable(name: "h", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 23, scope: !8)
!25 = !DILocalVariable(name: "w", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 30, scope: !8)
!27 = !DILocalVariable(name: "rows", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!28 = !DILocation(line: 4, column: 37, scope: !8)
!29 = !DILocalVariable(name: "columns", arg: 4, scope: !8, file: !1, line: 4, type: !11)
!30 = !DILocation(line: 4, column: 47, scope: !8)
!31 = !DILocalVariable(name: "raw", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!32 = !DILocation(line: 4, column: 70, scope: !8)
!33 = !DILocalVariable(name: "plane", arg: 6, scope: !8, file: !1, line: 4, type: !18)
!34 = !DILocation(line: 4, column: 104, scope: !8)
!35 = !DILocation(line: 4, column: 83, scope: !8)
!36 = !DILocation(line: 4, column: 86, scope: !8)
!37 = !DILocation(line: 4, column: 122, scope: !8)
!38 = !DILocation(line: 4, column: 128, scope: !8)
!39 = !DILocalVariable(name: "y", scope: !40, file: !1, line: 5, type: !11)
!40 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!41 = !DILocation(line: 5, column: 12, scope: !40)
!42 = !DILocation(line: 5, column: 8, scope: !40)
!43 = !DILocation(line: 5, column: 19, scope: !44)
!44 = distinct !DILexicalBlock(scope: !40, file: !1, line: 5, column: 3)
!45 = !DILocation(line: 5, column: 23, scope: !44)
!46 = !DILocation(line: 5, column: 21, scope: !44)
!47 = !DILocation(line: 5, column: 3, scope: !40)
!48 = !DILocalVariable(name: "x", scope: !49, file: !1, line: 6, type: !11)
!49 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 5)
!50 = !DILocation(line: 6, column: 14, scope: !49)
!51 = !DILocation(line: 6, column: 10, scope: !49)
!52 = !DILocation(line: 6, column: 21, scope: !53)
!53 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 5)
!54 = !DILocation(line: 6, column: 25, scope: !53)
!55 = !DILocation(line: 6, column: 23, scope: !53)
!56 = !DILocation(line: 6, column: 5, scope: !49)
!57 = !DILocation(line: 7, column: 50, scope: !53)
!58 = !DILocation(line: 7, column: 54, scope: !53)
!59 = !DILocation(line: 7, column: 57, scope: !53)
!60 = !DILocation(line: 7, column: 7, scope: !53)
!61 = !DILocation(line: 7, column: 18, scope: !53)
!62 = !DILocation(line: 7, column: 20, scope: !53)
!63 = !DILocation(line: 7, column: 15, scope: !53)
!64 = !DILocation(line: 7, column: 27, scope: !53)
!65 = !DILocation(line: 7, column: 29, scope: !53)
!66 = !DILocation(line: 7, column: 25, scope: !53)
!67 = !DILocation(line: 7, column: 34, scope: !53)
!68 = !DILocation(line: 7, column: 36, scope: !53)
!69 = !DILocation(line: 7, column: 41, scope: !53)
!70 = !DILocation(line: 7, column: 43, scope: !53)
!71 = !DILocation(line: 7, column: 48, scope: !53)
!72 = !DILocation(line: 6, column: 29, scope: !53)
!73 = !DILocation(line: 6, column: 5, scope: !53)
!74 = distinct !{!74, !56, !75, !76}
!75 = !DILocation(line: 7, column: 58, scope: !49)
!76 = !{!"llvm.loop.mustprogress"}
!77 = !DILocation(line: 5, column: 27, scope: !44)
!78 = !DILocation(line: 5, column: 3, scope: !44)
!79 = distinct !{!79, !47, !80, !76}
!80 = !DILocation(line: 7, column: 58, scope: !40)
!81 = !DILocation(line: 8, column: 1, scope: !8)
