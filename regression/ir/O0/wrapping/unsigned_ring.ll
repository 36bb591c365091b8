; ModuleID = 'unsigned_ring.c'
source_filename = "unsigned_ring.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @unsigned_ring(i32 noundef %n, i32 noundef %s, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %s.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %s, ptr %s.addr, align 4
    #dbg_declare(ptr %s.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %s.addr, align 4, !dbg !27
  %1 = load i32, ptr %n.addr, align 4, !dbg !29
  %cmp = icmp uge i32 %0, %1, !dbg !30
  br i1 %cmp, label %if.then, label %if.end, !dbg !30

if.then:                                          ; preds = %entry
  br label %for.end, !dbg !31

if.end:                                           ; preds = %entry
    #dbg_declare(ptr %k, !32, !DIExpression(), !33)
  %2 = load i32, ptr %s.addr, align 4, !dbg !34
  store i32 %2, ptr %k, align 4, !dbg !33
    #dbg_declare(ptr %i, !35, !DIExpression(), !37)
  store i32 0, ptr %i, align 4, !dbg !37
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.inc, %if.end
  %3 = load i32, ptr %i, align 4, !dbg !39
  %4 = load i32, ptr %n.addr, align 4, !dbg !41
  %cmp1 = icmp ult i32 %3, %4, !dbg !42
  br i1 %cmp1, label %for.body, label %for.end, !dbg !43

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %a.addr, align 8, !dbg !44
  %6 = load i32, ptr %i, align 4, !dbg !46
  %idxprom = zext i32 %6 to i64, !dbg !44
  %arrayidx = getelementptr inbounds nuw double, ptr %5, i64 %idxprom, !dbg !44
  %7 = load double, ptr %arrayidx, align 8, !dbg !44
  %8 = load ptr, ptr %b.addr, align 8, !dbg !47
  %9 = load i32, ptr %k, align 4, !dbg !48
  %idxprom2 = zext i32 %9 to i64, !dbg !47
  %arrayidx3 = getelementptr inbounds nuw double, ptr %8, i64 %idxprom2, !dbg !47
  store double %7, ptr %arrayidx3, align 8, !dbg !49
  %10 = load i32, ptr %k, align 4, !dbg !50
  %add = add i32 %10, 1, !dbg !51
  %11 = load i32, ptr %n.addr, align 4, !dbg !52
  %rem = urem i32 %add, %11, !dbg !53
  store i32 %rem, ptr %k, align 4, !dbg !54
  br label %for.inc, !dbg !55

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !56
  %inc = add i32 %12, 1, !dbg !56
  store i32 %inc, ptr %i, align 4, !dbg !56
  br label %for.cond, !dbg !57, !llvm.loop !58

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !61
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_ring.c", directory: ".", checksumkind: CSK_MD5, checksum: "d28c30e9658ffa876c3a5c20c7239af1")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "unsigned_ring", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 29, scope: !8)
!21 = !DILocalVariable(name: "s", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 41, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 67, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 87, scope: !8)
!27 = !DILocation(line: 4, column: 7, scope: !28)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 9, scope: !28)
!31 = !DILocation(line: 5, column: 5, scope: !28)
!32 = !DILocalVariable(name: "k", scope: !8, file: !1, line: 6, type: !11)
!33 = !DILocation(line: 6, column: 12, scope: !8)
!34 = !DILocation(line: 6, column: 16, scope: !8)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 7, type: !11)
!36 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!37 = !DILocation(line: 7, column: 17, scope: !36)
!38 = !DILocation(line: 7, column: 8, scope: !36)
!39 = !DILocation(line: 7, column: 24, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 3)
!41 = !DILocation(line: 7, column: 28, scope: !40)
!42 = !DILocation(line: 7, column: 26, scope: !40)
!43 = !DILocation(line: 7, column: 3, scope: !36)
!44 = !DILocation(line: 8, column: 12, scope: !45)
!45 = distinct !DILexicalBlock(scope: !40, file: !1, line: 7, column: 36)
!46 = !DILocation(line: 8, column: 14, scope: !45)
!47 = !DILocation(line: 8, column: 5, scope: !45)
!48 = !DILocation(line: 8, column: 7, scope: !45)
!49 = !DILocation(line: 8, column: 10, scope: !45)
!50 = !DILocation(line: 9, column: 10, scope: !45)
!51 = !DILocation(line: 9, column: 12, scope: !45)
!52 = !DILocation(line: 9, column: 19, scope: !45)
!53 = !DILocation(line: 9, column: 17, scope: !45)
!54 = !DILocation(line: 9, column: 7, scope: !45)
!55 = !DILocation(line: 10, column: 3, scope: !45)
!56 = !DILocation(line: 7, column: 32, scope: !40)
!57 = !DILocation(line: 7, column: 3, scope: !40)
!58 = distinct !{!58, !43, !59, !60}
!59 = !DILocation(line: 10, column: 3, scope: !36)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 11, column: 1, scope: !8)
