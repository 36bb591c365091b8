; ModuleID = 'byte_counter_wraps.c'
source_filename = "byte_counter_wraps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @byte_counter_wraps(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !11 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i8, align 1
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !24, !DIExpression(), !25)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !26, !DIExpression(), !27)
    #dbg_declare(ptr %i, !28, !DIExpression(), !30)
  store i8 -6, ptr %i, align 1, !dbg !30
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i8, ptr %i, align 1, !dbg !32
  %conv = zext i8 %0 to i32, !dbg !32
  %1 = load i32, ptr %n.addr, align 4, !dbg !34
  %conv1 = trunc i32 %1 to i8, !dbg !35
  %conv2 = zext i8 %conv1 to i32, !dbg !35
  %cmp = icmp ne i32 %conv, %conv2, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %b.addr, align 8, !dbg !38
  %3 = load i8, ptr %i, align 1, !dbg !39
  %conv4 = sext i8 %3 to i32, !dbg !40
  %add = add nsw i32 %conv4, 128, !dbg !41
  %idxprom = sext i32 %add to i64, !dbg !38
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !38
  %4 = load double, ptr %arrayidx, align 8, !dbg !38
  %5 = load ptr, ptr %a.addr, align 8, !dbg !42
  %6 = load i8, ptr %i, align 1, !dbg !43
  %idxprom5 = zext i8 %6 to i64, !dbg !42
  %arrayidx6 = getelementptr inbounds nuw double, ptr %5, i64 %idxprom5, !dbg !42
  store double %4, ptr %arrayidx6, align 8, !dbg !44
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %for.body
  %7 = load i8, ptr %i, align 1, !dbg !45
  %inc = add i8 %7, 1, !dbg !45
  store i8 %inc, ptr %i, align 1, !dbg !45
  br label %for.cond, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %for.cond
  ret void, !dbg !50
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "byte_counter_wraps.c", directory: ".", checksumkind: CSK_MD5, checksum: "0904ad1605388a3e61ffe7705a16eb53")
!2 = !{!3, !4}
!3 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!4 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 8, !"PIC Level", i32 2}
!9 = !{i32 7, !"uwtable", i32 2}
!10 = !{i32 7, !"frame-pointer", i32 2}
!11 = distinct !DISubprogram(name: "byte_counter_wraps", scope: !1, file: !1, line: 3, type: !12, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!12 = !DISubroutineType(types: !13)
!13 = !{null, !14, !15, !18}
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !11, file: !1, line: 3, type: !14)
!23 = !DILocation(line: 3, column: 29, scope: !11)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !11, file: !1, line: 3, type: !15)
!25 = !DILocation(line: 3, column: 49, scope: !11)
!26 = !DILocalVariable(name: "b", arg: 3, scope: !11, file: !1, line: 3, type: !18)
!27 = !DILocation(line: 3, column: 75, scope: !11)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 4, type: !3)
!29 = distinct !DILexicalBlock(scope: !11, file: !1, line: 4, column: 3)
!30 = !DILocation(line: 4, column: 22, scope: !29)
!31 = !DILocation(line: 4, column: 8, scope: !29)
!32 = !DILocation(line: 4, column: 31, scope: !33)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 3)
!34 = !DILocation(line: 4, column: 51, scope: !33)
!35 = !DILocation(line: 4, column: 36, scope: !33)
!36 = !DILocation(line: 4, column: 33, scope: !33)
!37 = !DILocation(line: 4, column: 3, scope: !29)
!38 = !DILocation(line: 5, column: 12, scope: !33)
!39 = !DILocation(line: 5, column: 27, scope: !33)
!40 = !DILocation(line: 5, column: 14, scope: !33)
!41 = !DILocation(line: 5, column: 29, scope: !33)
!42 = !DILocation(line: 5, column: 5, scope: !33)
!43 = !DILocation(line: 5, column: 7, scope: !33)
!44 = !DILocation(line: 5, column: 10, scope: !33)
!45 = !DILocation(line: 4, column: 55, scope: !33)
!46 = !DILocation(line: 4, column: 3, scope: !33)
!47 = distinct !{!47, !37, !48, !49}
!48 = !DILocation(line: 5, column: 34, scope: !29)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 6, column: 1, scope: !11)
