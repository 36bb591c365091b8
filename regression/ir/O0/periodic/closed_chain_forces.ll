; ModuleID = 'closed_chain_forces.c'
source_filename = "closed_chain_forces.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @closed_chain_forces(i32 noundef %n, double noundef %stiffness, ptr noalias noundef %x, ptr noalias noundef %force) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %stiffness.addr = alloca double, align 8
  %x.addr = alloca ptr, align 8
  %force.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %next = alloca i32, align 4
  %pull = alloca double, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store double %stiffness, ptr %stiffness.addr, align 8
    #dbg_declare(ptr %stiffness.addr, !21, !DIExpression(), !22)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !23, !DIExpression(), !24)
  store ptr %force, ptr %force.addr, align 8
    #dbg_declare(ptr %force.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %1 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %0, %1, !dbg !34
  br i1 %cmp, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %next, !36, !DIExpression(), !38)
  %2 = load i32, ptr %i, align 4, !dbg !39
  %3 = load i32, ptr %n.addr, align 4, !dbg !40
  %sub = sub nsw i32 %3, 1, !dbg !41
  %cmp1 = icmp eq i32 %2, %sub, !dbg !42
  br i1 %cmp1, label %cond.true, label %cond.false, !dbg !39

cond.true:                                        ; preds = %for.body
  br label %cond.end, !dbg !39

cond.false:                                       ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !43
  %add = add nsw i32 %4, 1, !dbg !44
  br label %cond.end, !dbg !39

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 0, %cond.true ], [ %add, %cond.false ], !dbg !39
  store i32 %cond, ptr %next, align 4, !dbg !38
    #dbg_declare(ptr %pull, !45, !DIExpression(), !46)
  %5 = load double, ptr %stiffness.addr, align 8, !dbg !47
  %6 = load ptr, ptr %x.addr, align 8, !dbg !48
  %7 = load i32, ptr %next, align 4, !dbg !49
  %idxprom = sext i32 %7 to i64, !dbg !48
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %idxprom, !dbg !48
  %8 = load double, ptr %arrayidx, align 8, !dbg !48
  %9 = load ptr, ptr %x.addr, align 8, !dbg !50
  %10 = load i32, ptr %i, align 4, !dbg !51
  %idxprom2 = sext i32 %10 to i64, !dbg !50
  %arrayidx3 = getelementptr inbounds double, ptr %9, i64 %idxprom2, !dbg !50
  %11 = load double, ptr %arrayidx3, align 8, !dbg !50
  %sub4 = fsub double %8, %11, !dbg !52
  %mul = fmul double %5, %sub4, !dbg !53
  store double %mul, ptr %pull, align 8, !dbg !46
  %12 = load double, ptr %pull, align 8, !dbg !54
  %13 = load ptr, ptr %force.addr, align 8, !dbg !55
  %14 = load i32, ptr %i, align 4, !dbg !56
  %idxprom5 = sext i32 %14 to i64, !dbg !55
  %arrayidx6 = getelementptr inbounds double, ptr %13, i64 %idxprom5, !dbg !55
  %15 = load double, ptr %arrayidx6, align 8, !dbg !57
  %add7 = fadd double %15, %12, !dbg !57
  store double %add7, ptr %arrayidx6, align 8, !dbg !57
  %16 = load double, ptr %pull, align 8, !dbg !58
  %fneg = fneg double %16, !dbg !59
  %17 = load ptr, ptr %force.addr, align 8, !dbg !60
  %18 = load i32, ptr %next, align 4, !dbg !61
  %idxprom8 = sext i32 %18 to i64, !dbg !60
  %arrayidx9 = getelementptr inbounds double, ptr %17, i64 %idxprom8, !dbg !60
  %19 = load double, ptr %arrayidx9, align 8, !dbg !62
  %add10 = fadd double %19, %fneg, !dbg !62
  store double %add10, ptr %arrayidx9, align 8, !dbg !62
  br label %for.inc, !dbg !63

for.inc:                                          ; preds = %cond.end
  %20 = load i32, ptr %i, align 4, !dbg !64
  %inc = add nsw i32 %20, 1, !dbg !64
  store i32 %inc, ptr %i, align 4, !dbg !64
  br label %for.cond, !dbg !65, !llvm.loop !66

for.end:                                          ; preds = %for.cond
  ret void, !dbg !69
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "closed_chain_forces.c", directory: ".", checksumkind: CSK_MD5, checksum: "d585949730df8ebbb8e5fd3ac2610106")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "closed_chain_forces", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !13, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 30, scope: !8)
!21 = !DILocalVariable(name: "stiffness", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 40, scope: !8)
!23 = !DILocalVariable(name: "x", arg: 3, scope: !8, file: !1, line: 3, type: !13)
!24 = !DILocation(line: 3, column: 74, scope: !8)
!25 = !DILocalVariable(name: "force", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 94, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 23, scope: !32)
!34 = !DILocation(line: 4, column: 21, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocalVariable(name: "next", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 31)
!38 = !DILocation(line: 5, column: 9, scope: !37)
!39 = !DILocation(line: 5, column: 16, scope: !37)
!40 = !DILocation(line: 5, column: 21, scope: !37)
!41 = !DILocation(line: 5, column: 23, scope: !37)
!42 = !DILocation(line: 5, column: 18, scope: !37)
!43 = !DILocation(line: 5, column: 33, scope: !37)
!44 = !DILocation(line: 5, column: 35, scope: !37)
!45 = !DILocalVariable(name: "pull", scope: !37, file: !1, line: 6, type: !12)
!46 = !DILocation(line: 6, column: 12, scope: !37)
!47 = !DILocation(line: 6, column: 19, scope: !37)
!48 = !DILocation(line: 6, column: 32, scope: !37)
!49 = !DILocation(line: 6, column: 34, scope: !37)
!50 = !DILocation(line: 6, column: 42, scope: !37)
!51 = !DILocation(line: 6, column: 44, scope: !37)
!52 = !DILocation(line: 6, column: 40, scope: !37)
!53 = !DILocation(line: 6, column: 29, scope: !37)
!54 = !DILocation(line: 7, column: 17, scope: !37)
!55 = !DILocation(line: 7, column: 5, scope: !37)
!56 = !DILocation(line: 7, column: 11, scope: !37)
!57 = !DILocation(line: 7, column: 14, scope: !37)
!58 = !DILocation(line: 8, column: 21, scope: !37)
!59 = !DILocation(line: 8, column: 20, scope: !37)
!60 = !DILocation(line: 8, column: 5, scope: !37)
!61 = !DILocation(line: 8, column: 11, scope: !37)
!62 = !DILocation(line: 8, column: 17, scope: !37)
!63 = !DILocation(line: 9, column: 3, scope: !37)
!64 = !DILocation(line: 4, column: 27, scope: !32)
!65 = !DILocation(line: 4, column: 3, scope: !32)
!66 = distinct !{!66, !35, !67, !68}
!67 = !DILocation(line: 9, column: 3, scope: !28)
!68 = !{!"llvm.loop.mustprogress"}
!69 = !DILocation(line: 10, column: 1, scope: !8)
