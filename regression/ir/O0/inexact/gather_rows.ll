; ModuleID = 'gather_rows.c'
source_filename = "gather_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @gather_rows(i32 noundef %n, i32 noundef %m, ptr noalias noundef %pick, ptr noalias noundef %table, ptr noalias noundef %out) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %pick.addr = alloca ptr, align 8
  %table.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !24, !DIExpression(), !25)
  store ptr %pick, ptr %pick.addr, align 8
    #dbg_declare(ptr %pick.addr, !26, !DIExpression(), !27)
  store ptr %table, ptr %table.addr, align 8
    #dbg_declare(ptr %table.addr, !28, !DIExpression(), !29)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !30, !DIExpression(), !31)
  %0 = load i32, ptr %m.addr, align 4, !dbg !32
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !33
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %m.addr, align 4, !dbg !34
  %5 = zext i32 %4 to i64
    #dbg_declare(ptr %i, !35, !DIExpression(), !37)
  store i32 0, ptr %i, align 4, !dbg !37
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.inc12, %entry
  %6 = load i32, ptr %i, align 4, !dbg !39
  %7 = load i32, ptr %n.addr, align 4, !dbg !41
  %cmp = icmp slt i32 %6, %7, !dbg !42
  br i1 %cmp, label %for.body, label %for.end14, !dbg !43

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !44, !DIExpression(), !46)
  store i32 0, ptr %j, align 4, !dbg !46
  br label %for.cond1, !dbg !47

for.cond1:                                        ; preds = %for.inc, %for.body
  %8 = load i32, ptr %j, align 4, !dbg !48
  %9 = load i32, ptr %m.addr, align 4, !dbg !50
  %cmp2 = icmp slt i32 %8, %9, !dbg !51
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !52

for.body3:                                        ; preds = %for.cond1
  %10 = load ptr, ptr %table.addr, align 8, !dbg !53
  %11 = load ptr, ptr %pick.addr, align 8, !dbg !54
  %12 = load i32, ptr %i, align 4, !dbg !55
  %idxprom = sext i32 %12 to i64, !dbg !54
  %arrayidx = getelementptr inbounds i32, ptr %11, i64 %idxprom, !dbg !54
  %13 = load i32, ptr %arrayidx, align 4, !dbg !54
  %idxprom4 = sext i32 %13 to i64, !dbg !53
  %14 = mul nsw i64 %idxprom4, %1, !dbg !53
  %arrayidx5 = getelementptr inbounds double, ptr %10, i64 %14, !dbg !53
  %15 = load i32, ptr %j, align 4, !dbg !56
  %idxprom6 = sext i32 %15 to i64, !dbg !53
  %arrayidx7 = getelementptr inbounds double, ptr %arrayidx5, i64 %idxprom6, !dbg !53
  %16 = load double, ptr %arrayidx7, align 8, !dbg !53
  %17 = load ptr, ptr %out.addr, align 8, !dbg !57
  %18 = load i32, ptr %i, align 4, !dbg !58
  %idxprom8 = sext i32 %18 to i64, !dbg !57
  %19 = mul nsw i64 %idxprom8, %5, !dbg !57
  %arrayidx9 = getelementptr inbounds double, ptr %17, i64 %19, !dbg !57
  %20 = load i32, ptr %j, align 4, !dbg !59
  %idxprom10 = sext i32 %20 to i64, !dbg !57
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx9, i64 %idxprom10, !dbg !57
  store double %16, ptr %arrayidx11, align 8, !dbg !60
  br label %for.inc, !dbg !57

for.inc:                                          ; preds = %for.body3
  %21 = load i32, ptr %j, align 4, !dbg !61
  %inc = add nsw i32 %21, 1, !dbg !61
  store i32 %inc, ptr %j, align 4, !dbg !61
  br label %for.cond1, !dbg !62, !llvm.loop !63

for.end:                                          ; preds = %for.cond1
  br label %for.inc12, !dbg !64

for.inc12:                                        ; preds = %for.end
  %22 = load i32, ptr %i, align 4, !dbg !66
  %inc13 = add nsw i32 %22, 1, !dbg !66
  store i32 %inc13, ptr %i, align 4, !dbg !66
  br label %for.cond, !dbg !67, !llvm.loop !68

for.end14:                                        ; preds = %for.cond
  ret void, !dbg !70
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "gather_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "bc3007c886d213d80b45a63e0632beb8")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "gather_rows", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !18, elements: !19)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20}
!20 = !DISubrange(count: -1)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!23 = !DILocation(line: 3, column: 22, scope: !8)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!25 = !DILocation(line: 3, column: 29, scope: !8)
!26 = !DILocalVariable(name: "pick", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!27 = !DILocation(line: 3, column: 52, scope: !8)
!28 = !DILocalVariable(name: "table", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!29 = !DILocation(line: 3, column: 65, scope: !8)
!30 = !DILocalVariable(name: "out", arg: 5, scope: !8, file: !1, line: 3, type: !15)
!31 = !DILocation(line: 3, column: 95, scope: !8)
!32 = !DILocation(line: 3, column: 84, scope: !8)
!33 = !DILocation(line: 3, column: 108, scope: !8)
!34 = !DILocation(line: 3, column: 111, scope: !8)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 4, type: !11)
!36 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!37 = !DILocation(line: 4, column: 12, scope: !36)
!38 = !DILocation(line: 4, column: 8, scope: !36)
!39 = !DILocation(line: 4, column: 19, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 4, column: 3)
!41 = !DILocation(line: 4, column: 23, scope: !40)
!42 = !DILocation(line: 4, column: 21, scope: !40)
!43 = !DILocation(line: 4, column: 3, scope: !36)
!44 = !DILocalVariable(name: "j", scope: !45, file: !1, line: 5, type: !11)
!45 = distinct !DILexicalBlock(scope: !40, file: !1, line: 5, column: 5)
!46 = !DILocation(line: 5, column: 14, scope: !45)
!47 = !DILocation(line: 5, column: 10, scope: !45)
!48 = !DILocation(line: 5, column: 21, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !1, line: 5, column: 5)
!50 = !DILocation(line: 5, column: 25, scope: !49)
!51 = !DILocation(line: 5, column: 23, scope: !49)
!52 = !DILocation(line: 5, column: 5, scope: !45)
!53 = !DILocation(line: 6, column: 19, scope: !49)
!54 = !DILocation(line: 6, column: 25, scope: !49)
!55 = !DILocation(line: 6, column: 30, scope: !49)
!56 = !DILocation(line: 6, column: 34, scope: !49)
!57 = !DILocation(line: 6, column: 7, scope: !49)
!58 = !DILocation(line: 6, column: 11, scope: !49)
!59 = !DILocation(line: 6, column: 14, scope: !49)
!60 = !DILocation(line: 6, column: 17, scope: !49)
!61 = !DILocation(line: 5, column: 29, scope: !49)
!62 = !DILocation(line: 5, column: 5, scope: !49)
!63 = distinct !{!63, !52, !64, !65}
!64 = !DILocation(line: 6, column: 35, scope: !45)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 4, column: 27, scope: !40)
!67 = !DILocation(line: 4, column: 3, scope: !40)
!68 = distinct !{!68, !43, !69, !65}
!69 = !DILocation(line: 6, column: 35, scope: !36)
!70 = !DILocation(line: 7, column: 1, scope: !8)
