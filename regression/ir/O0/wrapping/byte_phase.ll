; ModuleID = 'byte_phase.c'
source_filename = "byte_phase.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @byte_phase(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %phase = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %phase, !25, !DIExpression(), !27)
  store i8 -56, ptr %phase, align 1, !dbg !27
    #dbg_declare(ptr %i, !28, !DIExpression(), !30)
  store i32 0, ptr %i, align 4, !dbg !30
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !32
  %1 = load i32, ptr %n.addr, align 4, !dbg !34
  %cmp = icmp slt i32 %0, %1, !dbg !35
  br i1 %cmp, label %for.body, label %for.end, !dbg !36

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !37
  %3 = load i8, ptr %phase, align 1, !dbg !39
  %idxprom = zext i8 %3 to i64, !dbg !37
  %arrayidx = getelementptr inbounds nuw double, ptr %2, i64 %idxprom, !dbg !37
  %4 = load double, ptr %arrayidx, align 8, !dbg !37
  %5 = load ptr, ptr %b.addr, align 8, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %idxprom1 = sext i32 %6 to i64, !dbg !40
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !40
  store double %4, ptr %arrayidx2, align 8, !dbg !42
  %7 = load i8, ptr %phase, align 1, !dbg !43
  %conv = zext i8 %7 to i32, !dbg !43
  %add = add nsw i32 %conv, 37, !dbg !43
  %conv3 = trunc i32 %add to i8, !dbg !43
  store i8 %conv3, ptr %phase, align 1, !dbg !43
  br label %for.inc, !dbg !44

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !45
  %inc = add nsw i32 %8, 1, !dbg !45
  store i32 %inc, ptr %i, align 4, !dbg !45
  br label %for.cond, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %for.cond
  ret void, !dbg !50
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "byte_phase.c", directory: ".", checksumkind: CSK_MD5, checksum: "f144c91dfe3dac7218340fd94dc6dd82")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "byte_phase", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 21, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 47, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 67, scope: !8)
!25 = !DILocalVariable(name: "phase", scope: !8, file: !1, line: 4, type: !26)
!26 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!27 = !DILocation(line: 4, column: 17, scope: !8)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !11)
!29 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!30 = !DILocation(line: 5, column: 12, scope: !29)
!31 = !DILocation(line: 5, column: 8, scope: !29)
!32 = !DILocation(line: 5, column: 19, scope: !33)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 5, column: 23, scope: !33)
!35 = !DILocation(line: 5, column: 21, scope: !33)
!36 = !DILocation(line: 5, column: 3, scope: !29)
!37 = !DILocation(line: 6, column: 12, scope: !38)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 31)
!39 = !DILocation(line: 6, column: 14, scope: !38)
!40 = !DILocation(line: 6, column: 5, scope: !38)
!41 = !DILocation(line: 6, column: 7, scope: !38)
!42 = !DILocation(line: 6, column: 10, scope: !38)
!43 = !DILocation(line: 7, column: 11, scope: !38)
!44 = !DILocation(line: 8, column: 3, scope: !38)
!45 = !DILocation(line: 5, column: 27, scope: !33)
!46 = !DILocation(line: 5, column: 3, scope: !33)
!47 = distinct !{!47, !36, !48, !49}
!48 = !DILocation(line: 8, column: 3, scope: !29)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 9, column: 1, scope: !8)
