; ModuleID = 'pointer_ring.c'
source_filename = "pointer_ring.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @pointer_ring(i32 noundef %n, i32 noundef %s, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %s.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %p = alloca ptr, align 8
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
  %cmp = icmp slt i32 %0, 0, !dbg !29
  br i1 %cmp, label %if.then, label %lor.lhs.false, !dbg !30

lor.lhs.false:                                    ; preds = %entry
  %1 = load i32, ptr %s.addr, align 4, !dbg !31
  %2 = load i32, ptr %n.addr, align 4, !dbg !32
  %cmp1 = icmp sge i32 %1, %2, !dbg !33
  br i1 %cmp1, label %if.then, label %if.end, !dbg !30

if.then:                                          ; preds = %lor.lhs.false, %entry
  br label %for.end, !dbg !34

if.end:                                           ; preds = %lor.lhs.false
    #dbg_declare(ptr %p, !35, !DIExpression(), !36)
  %3 = load ptr, ptr %b.addr, align 8, !dbg !37
  %4 = load i32, ptr %s.addr, align 4, !dbg !38
  %idx.ext = sext i32 %4 to i64, !dbg !39
  %add.ptr = getelementptr inbounds double, ptr %3, i64 %idx.ext, !dbg !39
  store ptr %add.ptr, ptr %p, align 8, !dbg !36
    #dbg_declare(ptr %i, !40, !DIExpression(), !42)
  store i32 0, ptr %i, align 4, !dbg !42
  br label %for.cond, !dbg !43

for.cond:                                         ; preds = %for.inc, %if.end
  %5 = load i32, ptr %i, align 4, !dbg !44
  %6 = load i32, ptr %n.addr, align 4, !dbg !46
  %cmp2 = icmp slt i32 %5, %6, !dbg !47
  br i1 %cmp2, label %for.body, label %for.end, !dbg !48

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %a.addr, align 8, !dbg !49
  %8 = load i32, ptr %i, align 4, !dbg !51
  %idxprom = sext i32 %8 to i64, !dbg !49
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %idxprom, !dbg !49
  %9 = load double, ptr %arrayidx, align 8, !dbg !49
  %10 = load ptr, ptr %p, align 8, !dbg !52
  %incdec.ptr = getelementptr inbounds nuw double, ptr %10, i32 1, !dbg !52
  store ptr %incdec.ptr, ptr %p, align 8, !dbg !52
  store double %9, ptr %10, align 8, !dbg !53
  %11 = load ptr, ptr %p, align 8, !dbg !54
  %12 = load ptr, ptr %b.addr, align 8, !dbg !56
  %13 = load i32, ptr %n.addr, align 4, !dbg !57
  %idx.ext3 = sext i32 %13 to i64, !dbg !58
  %add.ptr4 = getelementptr inbounds double, ptr %12, i64 %idx.ext3, !dbg !58
  %cmp5 = icmp eq ptr %11, %add.ptr4, !dbg !59
  br i1 %cmp5, label %if.then6, label %if.end7, !dbg !59

if.then6:                                         ; preds = %for.body
  %14 = load ptr, ptr %b.addr, align 8, !dbg !60
  store ptr %14, ptr %p, align 8, !dbg !61
  br label %if.end7, !dbg !62

if.end7:                                          ; preds = %if.then6, %for.body
  br label %for.inc, !dbg !63

for.inc:                                          ; preds = %if.end7
  %15 = load i32, ptr %i, align 4, !dbg !64
  %inc = add nsw i32 %15, 1, !dbg !64
  store i32 %inc, ptr %i, align 4, !dbg !64
  br label %for.cond, !dbg !65, !llvm.loop !66

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !69
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pointer_ring.c", directory: ".", checksumkind: CSK_MD5, checksum: "987c69de6205581ed3044b7bc3fea9b0")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "pointer_ring", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 23, scope: !8)
!21 = !DILocalVariable(name: "s", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 30, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 56, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 76, scope: !8)
!27 = !DILocation(line: 4, column: 7, scope: !28)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!29 = !DILocation(line: 4, column: 9, scope: !28)
!30 = !DILocation(line: 4, column: 13, scope: !28)
!31 = !DILocation(line: 4, column: 16, scope: !28)
!32 = !DILocation(line: 4, column: 21, scope: !28)
!33 = !DILocation(line: 4, column: 18, scope: !28)
!34 = !DILocation(line: 5, column: 5, scope: !28)
!35 = !DILocalVariable(name: "p", scope: !8, file: !1, line: 6, type: !17)
!36 = !DILocation(line: 6, column: 11, scope: !8)
!37 = !DILocation(line: 6, column: 15, scope: !8)
!38 = !DILocation(line: 6, column: 19, scope: !8)
!39 = !DILocation(line: 6, column: 17, scope: !8)
!40 = !DILocalVariable(name: "i", scope: !41, file: !1, line: 7, type: !11)
!41 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!42 = !DILocation(line: 7, column: 12, scope: !41)
!43 = !DILocation(line: 7, column: 8, scope: !41)
!44 = !DILocation(line: 7, column: 19, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 7, column: 3)
!46 = !DILocation(line: 7, column: 23, scope: !45)
!47 = !DILocation(line: 7, column: 21, scope: !45)
!48 = !DILocation(line: 7, column: 3, scope: !41)
!49 = !DILocation(line: 8, column: 12, scope: !50)
!50 = distinct !DILexicalBlock(scope: !45, file: !1, line: 7, column: 31)
!51 = !DILocation(line: 8, column: 14, scope: !50)
!52 = !DILocation(line: 8, column: 7, scope: !50)
!53 = !DILocation(line: 8, column: 10, scope: !50)
!54 = !DILocation(line: 9, column: 9, scope: !55)
!55 = distinct !DILexicalBlock(scope: !50, file: !1, line: 9, column: 9)
!56 = !DILocation(line: 9, column: 14, scope: !55)
!57 = !DILocation(line: 9, column: 18, scope: !55)
!58 = !DILocation(line: 9, column: 16, scope: !55)
!59 = !DILocation(line: 9, column: 11, scope: !55)
!60 = !DILocation(line: 10, column: 11, scope: !55)
!61 = !DILocation(line: 10, column: 9, scope: !55)
!62 = !DILocation(line: 10, column: 7, scope: !55)
!63 = !DILocation(line: 11, column: 3, scope: !50)
!64 = !DILocation(line: 7, column: 27, scope: !45)
!65 = !DILocation(line: 7, column: 3, scope: !45)
!66 = distinct !{!66, !48, !67, !68}
!67 = !DILocation(line: 11, column: 3, scope: !41)
!68 = !{!"llvm.loop.mustprogress"}
!69 = !DILocation(line: 12, column: 1, scope: !8)
