; ModuleID = 'any_flag.c'
source_filename = "any_flag.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @any_flag(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %any = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !22, !DIExpression(), !23)
    #dbg_declare(ptr %any, !24, !DIExpression(), !25)
  store i32 0, ptr %any, align 4, !dbg !25
    #dbg_declare(ptr %i, !26, !DIExpression(), !28)
  store i32 0, ptr %i, align 4, !dbg !28
  br label %for.cond, !dbg !29

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !30
  %1 = load i32, ptr %n.addr, align 4, !dbg !32
  %cmp = icmp slt i32 %0, %1, !dbg !33
  br i1 %cmp, label %for.body, label %for.end, !dbg !34

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !35
  %3 = load i32, ptr %i, align 4, !dbg !36
  %idxprom = sext i32 %3 to i64, !dbg !35
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !35
  %4 = load i32, ptr %arrayidx, align 4, !dbg !35
  %cmp1 = icmp sgt i32 %4, 3, !dbg !37
  %conv = zext i1 %cmp1 to i32, !dbg !37
  %5 = load i32, ptr %any, align 4, !dbg !38
  %or = or i32 %5, %conv, !dbg !38
  store i32 %or, ptr %any, align 4, !dbg !38
  br label %for.inc, !dbg !39

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !40
  %inc = add nsw i32 %6, 1, !dbg !40
  store i32 %inc, ptr %i, align 4, !dbg !40
  br label %for.cond, !dbg !41, !llvm.loop !42

for.end:                                          ; preds = %for.cond
  %7 = load i32, ptr %any, align 4, !dbg !45
  %8 = load ptr, ptr %o.addr, align 8, !dbg !46
  %arrayidx2 = getelementptr inbounds i32, ptr %8, i64 0, !dbg !46
  store i32 %7, ptr %arrayidx2, align 4, !dbg !47
  ret void, !dbg !48
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "any_flag.c", directory: ".", checksumkind: CSK_MD5, checksum: "d147796aafacb4fd66bedc028cf0bc95")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "any_flag", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!17 = !{}
!18 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 19, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 42, scope: !8)
!22 = !DILocalVariable(name: "o", arg: 3, scope: !8, file: !1, line: 3, type: !15)
!23 = !DILocation(line: 3, column: 59, scope: !8)
!24 = !DILocalVariable(name: "any", scope: !8, file: !1, line: 4, type: !11)
!25 = !DILocation(line: 4, column: 7, scope: !8)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 5, type: !11)
!27 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!28 = !DILocation(line: 5, column: 12, scope: !27)
!29 = !DILocation(line: 5, column: 8, scope: !27)
!30 = !DILocation(line: 5, column: 19, scope: !31)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 23, scope: !31)
!33 = !DILocation(line: 5, column: 21, scope: !31)
!34 = !DILocation(line: 5, column: 3, scope: !27)
!35 = !DILocation(line: 6, column: 12, scope: !31)
!36 = !DILocation(line: 6, column: 14, scope: !31)
!37 = !DILocation(line: 6, column: 17, scope: !31)
!38 = !DILocation(line: 6, column: 9, scope: !31)
!39 = !DILocation(line: 6, column: 5, scope: !31)
!40 = !DILocation(line: 5, column: 27, scope: !31)
!41 = !DILocation(line: 5, column: 3, scope: !31)
!42 = distinct !{!42, !34, !43, !44}
!43 = !DILocation(line: 6, column: 19, scope: !27)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !DILocation(line: 7, column: 10, scope: !8)
!46 = !DILocation(line: 7, column: 3, scope: !8)
!47 = !DILocation(line: 7, column: 8, scope: !8)
!48 = !DILocation(line: 8, column: 1, scope: !8)
