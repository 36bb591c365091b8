; ModuleID = 'byte_view.c'
source_filename = "byte_view.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @byte_view(i32 noundef %n, ptr noalias noundef %a) #0 !dbg !11 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %bytes = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
    #dbg_declare(ptr %bytes, !22, !DIExpression(), !23)
  %0 = load ptr, ptr %a.addr, align 8, !dbg !24
  store ptr %0, ptr %bytes, align 8, !dbg !23
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !29
  %2 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %1, %2, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %bytes, align 8, !dbg !34
  %4 = load i32, ptr %i, align 4, !dbg !35
  %mul = mul nsw i32 4, %4, !dbg !36
  %sub = sub nsw i32 %mul, 1, !dbg !37
  %idxprom = sext i32 %sub to i64, !dbg !34
  %arrayidx = getelementptr inbounds i8, ptr %3, i64 %idxprom, !dbg !34
  %5 = load i8, ptr %arrayidx, align 1, !dbg !34
  %conv = zext i8 %5 to i32, !dbg !34
  %add = add nsw i32 %conv, 16777216, !dbg !38
  %6 = load ptr, ptr %a.addr, align 8, !dbg !39
  %7 = load i32, ptr %i, align 4, !dbg !40
  %idxprom1 = sext i32 %7 to i64, !dbg !39
  %arrayidx2 = getelementptr inbounds i32, ptr %6, i64 %idxprom1, !dbg !39
  store i32 %add, ptr %arrayidx2, align 4, !dbg !41
  br label %for.inc, !dbg !39

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !42
  %inc = add nsw i32 %8, 1, !dbg !42
  store i32 %inc, ptr %i, align 4, !dbg !42
  br label %for.cond, !dbg !43, !llvm.loop !44

for.end:                                          ; preds = %for.cond
  ret void, !dbg !47
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "byte_view.c", directory: ".", checksumkind: CSK_MD5, checksum: "f665dad2dcdaa786bc92d9bb0942bf32")
!2 = !{!3}
!3 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!4 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 8, !"PIC Level", i32 2}
!9 = !{i32 7, !"uwtable", i32 2}
!10 = !{i32 7, !"frame-pointer", i32 2}
!11 = distinct !DISubprogram(name: "byte_view", scope: !1, file: !1, line: 3, type: !12, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!12 = !DISubroutineType(types: !13)
!13 = !{null, !14, !15}
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!17 = !{}
!18 = !DILocalVariable(name: "n", arg: 1, scope: !11, file: !1, line: 3, type: !14)
!19 = !DILocation(line: 3, column: 20, scope: !11)
!20 = !DILocalVariable(name: "a", arg: 2, scope: !11, file: !1, line: 3, type: !15)
!21 = !DILocation(line: 3, column: 37, scope: !11)
!22 = !DILocalVariable(name: "bytes", scope: !11, file: !1, line: 4, type: !3)
!23 = !DILocation(line: 4, column: 18, scope: !11)
!24 = !DILocation(line: 4, column: 43, scope: !11)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 5, type: !14)
!26 = distinct !DILexicalBlock(scope: !11, file: !1, line: 5, column: 3)
!27 = !DILocation(line: 5, column: 12, scope: !26)
!28 = !DILocation(line: 5, column: 8, scope: !26)
!29 = !DILocation(line: 5, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 23, scope: !30)
!32 = !DILocation(line: 5, column: 21, scope: !30)
!33 = !DILocation(line: 5, column: 3, scope: !26)
!34 = !DILocation(line: 6, column: 12, scope: !30)
!35 = !DILocation(line: 6, column: 22, scope: !30)
!36 = !DILocation(line: 6, column: 20, scope: !30)
!37 = !DILocation(line: 6, column: 24, scope: !30)
!38 = !DILocation(line: 6, column: 29, scope: !30)
!39 = !DILocation(line: 6, column: 5, scope: !30)
!40 = !DILocation(line: 6, column: 7, scope: !30)
!41 = !DILocation(line: 6, column: 10, scope: !30)
!42 = !DILocation(line: 5, column: 27, scope: !30)
!43 = !DILocation(line: 5, column: 3, scope: !30)
!44 = distinct !{!44, !33, !45, !46}
!45 = !DILocation(line: 6, column: 31, scope: !26)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !DILocation(line: 7, column: 1, scope: !11)
