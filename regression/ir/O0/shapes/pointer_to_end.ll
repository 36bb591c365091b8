; ModuleID = 'pointer_to_end.c'
source_filename = "pointer_to_end.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @pointer_to_end(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %p = alloca ptr, align 8
  %end = alloca ptr, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %p, !25, !DIExpression(), !27)
  %0 = load ptr, ptr %a.addr, align 8, !dbg !28
  store ptr %0, ptr %p, align 8, !dbg !27
    #dbg_declare(ptr %end, !29, !DIExpression(), !30)
  %1 = load ptr, ptr %a.addr, align 8, !dbg !31
  %2 = load i32, ptr %n.addr, align 4, !dbg !32
  %idx.ext = sext i32 %2 to i64, !dbg !33
  %add.ptr = getelementptr inbounds double, ptr %1, i64 %idx.ext, !dbg !33
  store ptr %add.ptr, ptr %end, align 8, !dbg !30
  br label %for.cond, !dbg !34

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load ptr, ptr %p, align 8, !dbg !35
  %4 = load ptr, ptr %end, align 8, !dbg !37
  %cmp = icmp ne ptr %3, %4, !dbg !38
  br i1 %cmp, label %for.body, label %for.end, !dbg !39

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %b.addr, align 8, !dbg !40
  %incdec.ptr = getelementptr inbounds nuw double, ptr %5, i32 1, !dbg !40
  store ptr %incdec.ptr, ptr %b.addr, align 8, !dbg !40
  %6 = load double, ptr %5, align 8, !dbg !41
  %7 = load ptr, ptr %p, align 8, !dbg !42
  store double %6, ptr %7, align 8, !dbg !43
  br label %for.inc, !dbg !44

for.inc:                                          ; preds = %for.body
  %8 = load ptr, ptr %p, align 8, !dbg !45
  %incdec.ptr1 = getelementptr inbounds nuw double, ptr %8, i32 1, !dbg !45
  store ptr %incdec.ptr1, ptr %p, align 8, !dbg !45
  br label %for.cond, !dbg !46, !llvm.loop !47

for.end:                                          ; preds = %for.cond
  ret void, !dbg !50
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pointer_to_end.c", directory: ".", checksumkind: CSK_MD5, checksum: "813c882b2480a192bbc44c0638cea9c9")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "pointer_to_end", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 25, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 45, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !15)
!24 = !DILocation(line: 3, column: 71, scope: !8)
!25 = !DILocalVariable(name: "p", scope: !26, file: !1, line: 4, type: !13)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 16, scope: !26)
!28 = !DILocation(line: 4, column: 20, scope: !26)
!29 = !DILocalVariable(name: "end", scope: !26, file: !1, line: 4, type: !13)
!30 = !DILocation(line: 4, column: 24, scope: !26)
!31 = !DILocation(line: 4, column: 30, scope: !26)
!32 = !DILocation(line: 4, column: 34, scope: !26)
!33 = !DILocation(line: 4, column: 32, scope: !26)
!34 = !DILocation(line: 4, column: 8, scope: !26)
!35 = !DILocation(line: 4, column: 37, scope: !36)
!36 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!37 = !DILocation(line: 4, column: 42, scope: !36)
!38 = !DILocation(line: 4, column: 39, scope: !36)
!39 = !DILocation(line: 4, column: 3, scope: !26)
!40 = !DILocation(line: 5, column: 12, scope: !36)
!41 = !DILocation(line: 5, column: 10, scope: !36)
!42 = !DILocation(line: 5, column: 6, scope: !36)
!43 = !DILocation(line: 5, column: 8, scope: !36)
!44 = !DILocation(line: 5, column: 5, scope: !36)
!45 = !DILocation(line: 4, column: 48, scope: !36)
!46 = !DILocation(line: 4, column: 3, scope: !36)
!47 = distinct !{!47, !39, !48, !49}
!48 = !DILocation(line: 5, column: 12, scope: !26)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 6, column: 1, scope: !8)
