; ModuleID = 'shared_temporary.c'
source_filename = "shared_temporary.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @shared_temporary(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %t = alloca double, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %t, !27, !DIExpression(), !28)
    #dbg_declare(ptr %i, !29, !DIExpression(), !30)
    #dbg_declare(ptr %j, !31, !DIExpression(), !32)
  store i32 0, ptr %i, align 4, !dbg !33
  br label %for.cond, !dbg !35

for.cond:                                         ; preds = %for.inc8, %entry
  %0 = load i32, ptr %i, align 4, !dbg !36
  %1 = load i32, ptr %n.addr, align 4, !dbg !38
  %cmp = icmp slt i32 %0, %1, !dbg !39
  br i1 %cmp, label %for.body, label %for.end10, !dbg !40

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4, !dbg !41
  br label %for.cond1, !dbg !43

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !44
  %3 = load i32, ptr %m.addr, align 4, !dbg !46
  %cmp2 = icmp slt i32 %2, %3, !dbg !47
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !48

for.body3:                                        ; preds = %for.cond1
  %4 = load i32, ptr %j, align 4, !dbg !49
  %rem = srem i32 %4, 2, !dbg !52
  %tobool = icmp ne i32 %rem, 0, !dbg !52
  br i1 %tobool, label %if.then, label %if.else, !dbg !52

if.then:                                          ; preds = %for.body3
  %5 = load ptr, ptr %a.addr, align 8, !dbg !53
  %6 = load i32, ptr %j, align 4, !dbg !54
  %idxprom = sext i32 %6 to i64, !dbg !53
  %arrayidx = getelementptr inbounds double, ptr %5, i64 %idxprom, !dbg !53
  %7 = load double, ptr %arrayidx, align 8, !dbg !53
  store double %7, ptr %t, align 8, !dbg !55
  br label %if.end, !dbg !56

if.else:                                          ; preds = %for.body3
  %8 = load ptr, ptr %a.addr, align 8, !dbg !57
  %9 = load i32, ptr %i, align 4, !dbg !58
  %idxprom4 = sext i32 %9 to i64, !dbg !57
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 %idxprom4, !dbg !57
  %10 = load double, ptr %arrayidx5, align 8, !dbg !57
  store double %10, ptr %t, align 8, !dbg !59
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %11 = load double, ptr %t, align 8, !dbg !60
  %12 = load ptr, ptr %b.addr, align 8, !dbg !61
  %13 = load i32, ptr %i, align 4, !dbg !62
  %14 = load i32, ptr %m.addr, align 4, !dbg !63
  %mul = mul nsw i32 %13, %14, !dbg !64
  %15 = load i32, ptr %j, align 4, !dbg !65
  %add = add nsw i32 %mul, %15, !dbg !66
  %idxprom6 = sext i32 %add to i64, !dbg !61
  %arrayidx7 = getelementptr inbounds double, ptr %12, i64 %idxprom6, !dbg !61
  store double %11, ptr %arrayidx7, align 8, !dbg !67
  br label %for.inc, !dbg !68

for.inc:                                          ; preds = %if.end
  %16 = load i32, ptr %j, align 4, !dbg !69
  %inc = add nsw i32 %16, 1, !dbg !69
  store i32 %inc, ptr %j, align 4, !dbg !69
  br label %for.cond1, !dbg !70, !llvm.loop !71

for.end:                                          ; preds = %for.cond1
  br label %for.inc8, !dbg !72

for.inc8:                                         ; preds = %for.end
  %17 = load i32, ptr %i, align 4, !dbg !74
  %inc9 = add nsw i32 %17, 1, !dbg !74
  store i32 %inc9, ptr %i, align 4, !dbg !74
  br label %for.cond, !dbg !75, !llvm.loop !76

for.end10:                                        ; preds = %for.cond
  ret void, !dbg !78
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "shared_temporary.c", directory: ".", checksumkind: CSK_MD5, checksum: "dd43721016defd59c239cf0bfa673584")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "shared_temporary", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 27, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 34, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 60, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 80, scope: !8)
!27 = !DILocalVariable(name: "t", scope: !8, file: !1, line: 4, type: !15)
!28 = !DILocation(line: 4, column: 10, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !8, file: !1, line: 5, type: !11)
!30 = !DILocation(line: 5, column: 7, scope: !8)
!31 = !DILocalVariable(name: "j", scope: !8, file: !1, line: 5, type: !11)
!32 = !DILocation(line: 5, column: 10, scope: !8)
!33 = !DILocation(line: 6, column: 10, scope: !34)
!34 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!35 = !DILocation(line: 6, column: 8, scope: !34)
!36 = !DILocation(line: 6, column: 15, scope: !37)
!37 = distinct !DILexicalBlock(scope: !34, file: !1, line: 6, column: 3)
!38 = !DILocation(line: 6, column: 19, scope: !37)
!39 = !DILocation(line: 6, column: 17, scope: !37)
!40 = !DILocation(line: 6, column: 3, scope: !34)
!41 = !DILocation(line: 7, column: 12, scope: !42)
!42 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 5)
!43 = !DILocation(line: 7, column: 10, scope: !42)
!44 = !DILocation(line: 7, column: 17, scope: !45)
!45 = distinct !DILexicalBlock(scope: !42, file: !1, line: 7, column: 5)
!46 = !DILocation(line: 7, column: 21, scope: !45)
!47 = !DILocation(line: 7, column: 19, scope: !45)
!48 = !DILocation(line: 7, column: 5, scope: !42)
!49 = !DILocation(line: 8, column: 11, scope: !50)
!50 = distinct !DILexicalBlock(scope: !51, file: !1, line: 8, column: 11)
!51 = distinct !DILexicalBlock(scope: !45, file: !1, line: 7, column: 29)
!52 = !DILocation(line: 8, column: 13, scope: !50)
!53 = !DILocation(line: 9, column: 13, scope: !50)
!54 = !DILocation(line: 9, column: 15, scope: !50)
!55 = !DILocation(line: 9, column: 11, scope: !50)
!56 = !DILocation(line: 9, column: 9, scope: !50)
!57 = !DILocation(line: 11, column: 13, scope: !50)
!58 = !DILocation(line: 11, column: 15, scope: !50)
!59 = !DILocation(line: 11, column: 11, scope: !50)
!60 = !DILocation(line: 12, column: 22, scope: !51)
!61 = !DILocation(line: 12, column: 7, scope: !51)
!62 = !DILocation(line: 12, column: 9, scope: !51)
!63 = !DILocation(line: 12, column: 13, scope: !51)
!64 = !DILocation(line: 12, column: 11, scope: !51)
!65 = !DILocation(line: 12, column: 17, scope: !51)
!66 = !DILocation(line: 12, column: 15, scope: !51)
!67 = !DILocation(line: 12, column: 20, scope: !51)
!68 = !DILocation(line: 13, column: 5, scope: !51)
!69 = !DILocation(line: 7, column: 25, scope: !45)
!70 = !DILocation(line: 7, column: 5, scope: !45)
!71 = distinct !{!71, !48, !72, !73}
!72 = !DILocation(line: 13, column: 5, scope: !42)
!73 = !{!"llvm.loop.mustprogress"}
!74 = !DILocation(line: 6, column: 23, scope: !37)
!75 = !DILocation(line: 6, column: 3, scope: !37)
!76 = distinct !{!76, !40, !77, !73}
!77 = !DILocation(line: 13, column: 5, scope: !34)
!78 = !DILocation(line: 14, column: 1, scope: !8)
