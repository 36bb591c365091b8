; ModuleID = 'abs_max.c'
source_filename = "abs_max.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @abs_max(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %o) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %o.addr = alloca ptr, align 8
  %e = alloca double, align 8
  %i = alloca i32, align 4
  %d = alloca double, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %e, !25, !DIExpression(), !26)
  store double 0.000000e+00, ptr %e, align 8, !dbg !26
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %d, !36, !DIExpression(), !38)
  %2 = load ptr, ptr %a.addr, align 8, !dbg !39
  %3 = load i32, ptr %i, align 4, !dbg !40
  %idxprom = sext i32 %3 to i64, !dbg !39
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !39
  %4 = load double, ptr %arrayidx, align 8, !dbg !39
  %5 = load ptr, ptr %a.addr, align 8, !dbg !41
  %6 = load i32, ptr %i, align 4, !dbg !42
  %add = add nsw i32 %6, 1, !dbg !43
  %idxprom1 = sext i32 %add to i64, !dbg !41
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !41
  %7 = load double, ptr %arrayidx2, align 8, !dbg !41
  %sub = fsub double %4, %7, !dbg !44
  store double %sub, ptr %d, align 8, !dbg !38
  %8 = load double, ptr %d, align 8, !dbg !45
  %cmp3 = fcmp olt double %8, 0.000000e+00, !dbg !47
  br i1 %cmp3, label %if.then, label %if.end, !dbg !47

if.then:                                          ; preds = %for.body
  %9 = load double, ptr %d, align 8, !dbg !48
  %fneg = fneg double %9, !dbg !49
  store double %fneg, ptr %d, align 8, !dbg !50
  br label %if.end, !dbg !51

if.end:                                           ; preds = %if.then, %for.body
  %10 = load double, ptr %d, align 8, !dbg !52
  %11 = load double, ptr %e, align 8, !dbg !54
  %cmp4 = fcmp ogt double %10, %11, !dbg !55
  br i1 %cmp4, label %if.then5, label %if.end6, !dbg !55

if.then5:                                         ; preds = %if.end
  %12 = load double, ptr %d, align 8, !dbg !56
  store double %12, ptr %e, align 8, !dbg !57
  br label %if.end6, !dbg !58

if.end6:                                          ; preds = %if.then5, %if.end
  br label %for.inc, !dbg !59

for.inc:                                          ; preds = %if.end6
  %13 = load i32, ptr %i, align 4, !dbg !60
  %inc = add nsw i32 %13, 1, !dbg !60
  store i32 %inc, ptr %i, align 4, !dbg !60
  br label %for.cond, !dbg !61, !llvm.loop !62

for.end:                                          ; preds = %for.cond
  %14 = load double, ptr %e, align 8, !dbg !65
  %15 = load ptr, ptr %o.addr, align 8, !dbg !66
  %arrayidx7 = getelementptr inbounds double, ptr %15, i64 0, !dbg !66
  store double %14, ptr %arrayidx7, align 8, !dbg !67
  ret void, !dbg !68
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "abs_max.c", directory: ".", checksumkind: CSK_MD5, checksum: "8d2ef2e53c7c141714dcb4031b912bd7")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "abs_max", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 18, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 44, scope: !8)
!23 = !DILocalVariable(name: "o", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "e", scope: !8, file: !1, line: 4, type: !15)
!26 = !DILocation(line: 4, column: 10, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!29 = !DILocation(line: 5, column: 12, scope: !28)
!30 = !DILocation(line: 5, column: 8, scope: !28)
!31 = !DILocation(line: 5, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 23, scope: !32)
!34 = !DILocation(line: 5, column: 21, scope: !32)
!35 = !DILocation(line: 5, column: 3, scope: !28)
!36 = !DILocalVariable(name: "d", scope: !37, file: !1, line: 6, type: !15)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!38 = !DILocation(line: 6, column: 12, scope: !37)
!39 = !DILocation(line: 6, column: 16, scope: !37)
!40 = !DILocation(line: 6, column: 18, scope: !37)
!41 = !DILocation(line: 6, column: 23, scope: !37)
!42 = !DILocation(line: 6, column: 25, scope: !37)
!43 = !DILocation(line: 6, column: 27, scope: !37)
!44 = !DILocation(line: 6, column: 21, scope: !37)
!45 = !DILocation(line: 7, column: 9, scope: !46)
!46 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 9)
!47 = !DILocation(line: 7, column: 11, scope: !46)
!48 = !DILocation(line: 8, column: 12, scope: !46)
!49 = !DILocation(line: 8, column: 11, scope: !46)
!50 = !DILocation(line: 8, column: 9, scope: !46)
!51 = !DILocation(line: 8, column: 7, scope: !46)
!52 = !DILocation(line: 9, column: 9, scope: !53)
!53 = distinct !DILexicalBlock(scope: !37, file: !1, line: 9, column: 9)
!54 = !DILocation(line: 9, column: 13, scope: !53)
!55 = !DILocation(line: 9, column: 11, scope: !53)
!56 = !DILocation(line: 10, column: 11, scope: !53)
!57 = !DILocation(line: 10, column: 9, scope: !53)
!58 = !DILocation(line: 10, column: 7, scope: !53)
!59 = !DILocation(line: 11, column: 3, scope: !37)
!60 = !DILocation(line: 5, column: 27, scope: !32)
!61 = !DILocation(line: 5, column: 3, scope: !32)
!62 = distinct !{!62, !35, !63, !64}
!63 = !DILocation(line: 11, column: 3, scope: !28)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 12, column: 10, scope: !8)
!66 = !DILocation(line: 12, column: 3, scope: !8)
!67 = !DILocation(line: 12, column: 8, scope: !8)
!68 = !DILocation(line: 13, column: 1, scope: !8)
