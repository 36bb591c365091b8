; ModuleID = 'quotient_by_branch.c'
source_filename = "quotient_by_branch.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @quotient_by_branch(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i32 0, ptr %i, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !31
  %cmp = icmp slt i32 %0, 4, !dbg !33
  br i1 %cmp, label %for.body, label %for.end, !dbg !34

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp1 = icmp sgt i32 %1, 0, !dbg !37
  br i1 %cmp1, label %if.then, label %if.else, !dbg !37

if.then:                                          ; preds = %for.body
  %2 = load ptr, ptr %b.addr, align 8, !dbg !38
  %3 = load i32, ptr %i, align 4, !dbg !39
  %idxprom = sext i32 %3 to i64, !dbg !38
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !38
  %4 = load double, ptr %arrayidx, align 8, !dbg !38
  %5 = load ptr, ptr %a.addr, align 8, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %7 = load i32, ptr %n.addr, align 4, !dbg !42
  %8 = call i32 @llvm.abs.i32(i32 %7, i1 true), !dbg !43
  %9 = load i32, ptr %m.addr, align 4, !dbg !44
  %div = sdiv i32 %8, %9, !dbg !45
  %add = add nsw i32 %6, %div, !dbg !46
  %idxprom2 = sext i32 %add to i64, !dbg !40
  %arrayidx3 = getelementptr inbounds double, ptr %5, i64 %idxprom2, !dbg !40
  store double %4, ptr %arrayidx3, align 8, !dbg !47
  br label %if.end, !dbg !40

if.else:                                          ; preds = %for.body
  %10 = load ptr, ptr %b.addr, align 8, !dbg !48
  %11 = load i32, ptr %i, align 4, !dbg !49
  %idxprom4 = sext i32 %11 to i64, !dbg !48
  %arrayidx5 = getelementptr inbounds double, ptr %10, i64 %idxprom4, !dbg !48
  %12 = load double, ptr %arrayidx5, align 8, !dbg !48
  %13 = load ptr, ptr %a.addr, align 8, !dbg !50
  %14 = load i32, ptr %i, align 4, !dbg !51
  %15 = load i32, ptr %n.addr, align 4, !dbg !52
  %16 = load i32, ptr %m.addr, align 4, !dbg !53
  %div6 = sdiv i32 %15, %16, !dbg !54
  %add7 = add nsw i32 %14, %div6, !dbg !55
  %add8 = add nsw i32 %add7, 9, !dbg !56
  %idxprom9 = sext i32 %add8 to i64, !dbg !50
  %arrayidx10 = getelementptr inbounds double, ptr %13, i64 %idxprom9, !dbg !50
  store double %12, ptr %arrayidx10, align 8, !dbg !57
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %if.end
  %17 = load i32, ptr %i, align 4, !dbg !59
  %inc = add nsw i32 %17, 1, !dbg !59
  store i32 %inc, ptr %i, align 4, !dbg !59
  br label %for.cond, !dbg !60, !llvm.loop !61

for.end:                                          ; preds = %for.cond
  ret void, !dbg !64
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "quotient_by_branch.c", directory: ".", checksumkind: CSK_MD5, checksum: "ed8b397c9ae95a9778b73b5cfc0e2f51")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "quotient_by_branch", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 29, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 36, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 56, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 82, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 21, scope: !32)
!34 = !DILocation(line: 4, column: 3, scope: !28)
!35 = !DILocation(line: 5, column: 9, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 9)
!37 = !DILocation(line: 5, column: 11, scope: !36)
!38 = !DILocation(line: 6, column: 37, scope: !36)
!39 = !DILocation(line: 6, column: 39, scope: !36)
!40 = !DILocation(line: 6, column: 7, scope: !36)
!41 = !DILocation(line: 6, column: 9, scope: !36)
!42 = !DILocation(line: 6, column: 27, scope: !36)
!43 = !DILocation(line: 6, column: 13, scope: !36)
!44 = !DILocation(line: 6, column: 32, scope: !36)
!45 = !DILocation(line: 6, column: 30, scope: !36)
!46 = !DILocation(line: 6, column: 11, scope: !36)
!47 = !DILocation(line: 6, column: 35, scope: !36)
!48 = !DILocation(line: 8, column: 26, scope: !36)
!49 = !DILocation(line: 8, column: 28, scope: !36)
!50 = !DILocation(line: 8, column: 7, scope: !36)
!51 = !DILocation(line: 8, column: 9, scope: !36)
!52 = !DILocation(line: 8, column: 13, scope: !36)
!53 = !DILocation(line: 8, column: 17, scope: !36)
!54 = !DILocation(line: 8, column: 15, scope: !36)
!55 = !DILocation(line: 8, column: 11, scope: !36)
!56 = !DILocation(line: 8, column: 19, scope: !36)
!57 = !DILocation(line: 8, column: 24, scope: !36)
!58 = !DILocation(line: 5, column: 13, scope: !36)
!59 = !DILocation(line: 4, column: 27, scope: !32)
!60 = !DILocation(line: 4, column: 3, scope: !32)
!61 = distinct !{!61, !34, !62, !63}
!62 = !DILocation(line: 8, column: 29, scope: !28)
!63 = !{!"llvm.loop.mustprogress"}
!64 = !DILocation(line: 9, column: 1, scope: !8)
