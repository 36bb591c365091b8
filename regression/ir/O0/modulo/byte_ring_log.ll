; ModuleID = 'byte_ring_log.c'
source_filename = "byte_ring_log.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @byte_ring_log(i32 noundef %n, i32 noundef %start, ptr noalias noundef %x, ptr noalias noundef %ring) #0 !dbg !10 {
entry:
  %n.addr = alloca i32, align 4
  %start.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %ring.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i32 %start, ptr %start.addr, align 4
    #dbg_declare(ptr %start.addr, !23, !DIExpression(), !24)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !25, !DIExpression(), !26)
  store ptr %ring, ptr %ring.addr, align 8
    #dbg_declare(ptr %ring.addr, !27, !DIExpression(), !28)
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8, !dbg !38
  %3 = load i32, ptr %i, align 4, !dbg !39
  %idxprom = sext i32 %3 to i64, !dbg !38
  %arrayidx = getelementptr inbounds i16, ptr %2, i64 %idxprom, !dbg !38
  %4 = load i16, ptr %arrayidx, align 2, !dbg !38
  %5 = load ptr, ptr %ring.addr, align 8, !dbg !40
  %6 = load i32, ptr %start.addr, align 4, !dbg !41
  %7 = load i32, ptr %i, align 4, !dbg !42
  %add = add nsw i32 %6, %7, !dbg !43
  %conv = trunc i32 %add to i8, !dbg !44
  %idxprom1 = zext i8 %conv to i64, !dbg !40
  %arrayidx2 = getelementptr inbounds nuw i16, ptr %5, i64 %idxprom1, !dbg !40
  store i16 %4, ptr %arrayidx2, align 2, !dbg !45
  br label %for.inc, !dbg !40

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !46
  %inc = add nsw i32 %8, 1, !dbg !46
  store i32 %inc, ptr %i, align 4, !dbg !46
  br label %for.cond, !dbg !47, !llvm.loop !48

for.end:                                          ; preds = %for.cond
  ret void, !dbg !51
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "byte_ring_log.c", directory: ".", checksumkind: CSK_MD5, checksum: "9c9de75ae5a46203352d8abc02a7f7ad")
!2 = !{!3}
!3 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = distinct !DISubprogram(name: "byte_ring_log", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!11 = !DISubroutineType(types: !12)
!12 = !{null, !13, !13, !14, !18}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!17 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!20 = !{}
!21 = !DILocalVariable(name: "n", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!22 = !DILocation(line: 3, column: 24, scope: !10)
!23 = !DILocalVariable(name: "start", arg: 2, scope: !10, file: !1, line: 3, type: !13)
!24 = !DILocation(line: 3, column: 31, scope: !10)
!25 = !DILocalVariable(name: "x", arg: 3, scope: !10, file: !1, line: 3, type: !14)
!26 = !DILocation(line: 3, column: 60, scope: !10)
!27 = !DILocalVariable(name: "ring", arg: 4, scope: !10, file: !1, line: 3, type: !18)
!28 = !DILocation(line: 3, column: 79, scope: !10)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !13)
!30 = distinct !DILexicalBlock(scope: !10, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 12, scope: !30)
!32 = !DILocation(line: 4, column: 8, scope: !30)
!33 = !DILocation(line: 4, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 23, scope: !34)
!36 = !DILocation(line: 4, column: 21, scope: !34)
!37 = !DILocation(line: 4, column: 3, scope: !30)
!38 = !DILocation(line: 5, column: 40, scope: !34)
!39 = !DILocation(line: 5, column: 42, scope: !34)
!40 = !DILocation(line: 5, column: 5, scope: !34)
!41 = !DILocation(line: 5, column: 26, scope: !34)
!42 = !DILocation(line: 5, column: 34, scope: !34)
!43 = !DILocation(line: 5, column: 32, scope: !34)
!44 = !DILocation(line: 5, column: 10, scope: !34)
!45 = !DILocation(line: 5, column: 38, scope: !34)
!46 = !DILocation(line: 4, column: 27, scope: !34)
!47 = !DILocation(line: 4, column: 3, scope: !34)
!48 = distinct !{!48, !37, !49, !50}
!49 = !DILocation(line: 5, column: 43, scope: !30)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !DILocation(line: 6, column: 1, scope: !10)
