; ModuleID = 'delay_line.c'
source_filename = "delay_line.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @delay_line(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %head = alloca i32, align 4
  %i = alloca i32, align 4
  %k = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %head, !25, !DIExpression(), !26)
  store i32 0, ptr %head, align 4, !dbg !26
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc13, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end15, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %k, !36, !DIExpression(), !38)
  %2 = load i32, ptr %head, align 4, !dbg !39
  store i32 %2, ptr %k, align 4, !dbg !38
    #dbg_declare(ptr %j, !40, !DIExpression(), !42)
  store i32 0, ptr %j, align 4, !dbg !42
  br label %for.cond1, !dbg !43

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %j, align 4, !dbg !44
  %cmp2 = icmp slt i32 %3, 4, !dbg !46
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !47

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !48
  %5 = load i32, ptr %k, align 4, !dbg !50
  %idxprom = sext i32 %5 to i64, !dbg !48
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !48
  %6 = load double, ptr %arrayidx, align 8, !dbg !48
  %7 = load ptr, ptr %b.addr, align 8, !dbg !51
  %8 = load i32, ptr %i, align 4, !dbg !52
  %idxprom4 = sext i32 %8 to i64, !dbg !51
  %arrayidx5 = getelementptr inbounds double, ptr %7, i64 %idxprom4, !dbg !51
  %9 = load double, ptr %arrayidx5, align 8, !dbg !53
  %add = fadd double %9, %6, !dbg !53
  store double %add, ptr %arrayidx5, align 8, !dbg !53
  %10 = load i32, ptr %k, align 4, !dbg !54
  %cmp6 = icmp eq i32 %10, 0, !dbg !55
  br i1 %cmp6, label %cond.true, label %cond.false, !dbg !54

cond.true:                                        ; preds = %for.body3
  br label %cond.end, !dbg !54

cond.false:                                       ; preds = %for.body3
  %11 = load i32, ptr %k, align 4, !dbg !56
  %sub = sub nsw i32 %11, 1, !dbg !57
  br label %cond.end, !dbg !54

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 5, %cond.true ], [ %sub, %cond.false ], !dbg !54
  store i32 %cond, ptr %k, align 4, !dbg !58
  br label %for.inc, !dbg !59

for.inc:                                          ; preds = %cond.end
  %12 = load i32, ptr %j, align 4, !dbg !60
  %inc = add nsw i32 %12, 1, !dbg !60
  store i32 %inc, ptr %j, align 4, !dbg !60
  br label %for.cond1, !dbg !61, !llvm.loop !62

for.end:                                          ; preds = %for.cond1
  %13 = load i32, ptr %head, align 4, !dbg !65
  %cmp7 = icmp eq i32 %13, 5, !dbg !66
  br i1 %cmp7, label %cond.true8, label %cond.false9, !dbg !65

cond.true8:                                       ; preds = %for.end
  br label %cond.end11, !dbg !65

cond.false9:                                      ; preds = %for.end
  %14 = load i32, ptr %head, align 4, !dbg !67
  %add10 = add nsw i32 %14, 1, !dbg !68
  br label %cond.end11, !dbg !65

cond.end11:                                       ; preds = %cond.false9, %cond.true8
  %cond12 = phi i32 [ 0, %cond.true8 ], [ %add10, %cond.false9 ], !dbg !65
  store i32 %cond12, ptr %head, align 4, !dbg !69
  br label %for.inc13, !dbg !70

for.inc13:                                        ; preds = %cond.end11
  %15 = load i32, ptr %i, align 4, !dbg !71
  %inc14 = add nsw i32 %15, 1, !dbg !71
  store i32 %inc14, ptr %i, align 4, !dbg !71
  br label %for.cond, !dbg !72, !llvm.loop !73

for.end15:                                        ; preds = %for.cond
  ret void, !dbg !75
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "delay_line.c", directory: ".", checksumkind: CSK_MD5, checksum: "dcc207dc28df119a1591dcc2624f822d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "delay_line", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!25 = !DILocalVariable(name: "head", scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 7, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 12, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 23, scope: !32)
!34 = !DILocation(line: 5, column: 21, scope: !32)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocalVariable(name: "k", scope: !37, file: !1, line: 6, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!38 = !DILocation(line: 6, column: 9, scope: !37)
!39 = !DILocation(line: 6, column: 13, scope: !37)
!40 = !DILocalVariable(name: "j", scope: !41, file: !1, line: 7, type: !11)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 5)
!42 = !DILocation(line: 7, column: 14, scope: !41)
!43 = !DILocation(line: 7, column: 10, scope: !41)
!44 = !DILocation(line: 7, column: 21, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 7, column: 5)
!46 = !DILocation(line: 7, column: 23, scope: !45)
!47 = !DILocation(line: 7, column: 5, scope: !41)
!48 = !DILocation(line: 8, column: 15, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !1, line: 7, column: 33)
!50 = !DILocation(line: 8, column: 17, scope: !49)
!51 = !DILocation(line: 8, column: 7, scope: !49)
!52 = !DILocation(line: 8, column: 9, scope: !49)
!53 = !DILocation(line: 8, column: 12, scope: !49)
!54 = !DILocation(line: 9, column: 11, scope: !49)
!55 = !DILocation(line: 9, column: 13, scope: !49)
!56 = !DILocation(line: 9, column: 24, scope: !49)
!57 = !DILocation(line: 9, column: 26, scope: !49)
!58 = !DILocation(line: 9, column: 9, scope: !49)
!59 = !DILocation(line: 10, column: 5, scope: !49)
!60 = !DILocation(line: 7, column: 29, scope: !45)
!61 = !DILocation(line: 7, column: 5, scope: !45)
!62 = distinct !{!62, !47, !63, !64}
!63 = !DILocation(line: 10, column: 5, scope: !41)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 11, column: 12, scope: !37)
!66 = !DILocation(line: 11, column: 17, scope: !37)
!67 = !DILocation(line: 11, column: 28, scope: !37)
!68 = !DILocation(line: 11, column: 33, scope: !37)
!69 = !DILocation(line: 11, column: 10, scope: !37)
!70 = !DILocation(line: 12, column: 3, scope: !37)
!71 = !DILocation(line: 5, column: 27, scope: !32)
!72 = !DILocation(line: 5, column: 3, scope: !32)
!73 = distinct !{!73, !35, !74, !64}
!74 = !DILocation(line: 12, column: 3, scope: !28)
!75 = !DILocation(line: 13, column: 1, scope: !8)
