; ModuleID = 'inexact_pointer_laps.c'
source_filename = "inexact_pointer_laps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @inexact_pointer_laps(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %p = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %m.addr, align 4, !dbg !27
  %cmp = icmp slt i32 %0, 1, !dbg !29
  br i1 %cmp, label %if.then, label %if.end, !dbg !29

if.then:                                          ; preds = %entry
  br label %for.end, !dbg !30

if.end:                                           ; preds = %entry
    #dbg_declare(ptr %p, !31, !DIExpression(), !32)
  %1 = load ptr, ptr %b.addr, align 8, !dbg !33
  store ptr %1, ptr %p, align 8, !dbg !32
    #dbg_declare(ptr %i, !34, !DIExpression(), !36)
  store i32 0, ptr %i, align 4, !dbg !36
  br label %for.cond, !dbg !37

for.cond:                                         ; preds = %for.inc, %if.end
  %2 = load i32, ptr %i, align 4, !dbg !38
  %3 = load i32, ptr %n.addr, align 4, !dbg !40
  %cmp1 = icmp slt i32 %2, %3, !dbg !41
  br i1 %cmp1, label %for.body, label %for.end, !dbg !42

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %a.addr, align 8, !dbg !43
  %5 = load i32, ptr %i, align 4, !dbg !45
  %idxprom = sext i32 %5 to i64, !dbg !43
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !43
  %6 = load double, ptr %arrayidx, align 8, !dbg !43
  %7 = load ptr, ptr %p, align 8, !dbg !46
  %incdec.ptr = getelementptr inbounds nuw double, ptr %7, i32 1, !dbg !46
  store ptr %incdec.ptr, ptr %p, align 8, !dbg !46
  store double %6, ptr %7, align 8, !dbg !47
  %8 = load ptr, ptr %p, align 8, !dbg !48
  %9 = load ptr, ptr %b.addr, align 8, !dbg !50
  %10 = load i32, ptr %m.addr, align 4, !dbg !51
  %idx.ext = sext i32 %10 to i64, !dbg !52
  %add.ptr = getelementptr inbounds double, ptr %9, i64 %idx.ext, !dbg !52
  %cmp2 = icmp eq ptr %8, %add.ptr, !dbg !53
  br i1 %cmp2, label %if.then3, label %if.end4, !dbg !53

if.then3:                                         ; preds = %for.body
  %11 = load ptr, ptr %b.addr, align 8, !dbg !54
  store ptr %11, ptr %p, align 8, !dbg !55
  br label %if.end4, !dbg !56

if.end4:                                          ; preds = %if.then3, %for.body
  br label %for.inc, !dbg !57

for.inc:                                          ; preds = %if.end4
  %12 = load i32, ptr %i, align 4, !dbg !58
  %inc = add nsw i32 %12, 1, !dbg !58
  store i32 %inc, ptr %i, align 4, !dbg !58
  br label %for.cond, !dbg !59, !llvm.loop !60

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !63
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "inexact_pointer_laps.c", directory: ".", checksumkind: CSK_MD5, checksum: "cbd17870414bc3dbb415abab67479727")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "inexact_pointer_laps", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 3, column: 31, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 38, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 64, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 84, scope: !8)
!27 = !DILocation(line: 4, column: 7, scope: !28)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!29 = !DILocation(line: 4, column: 9, scope: !28)
!30 = !DILocation(line: 5, column: 5, scope: !28)
!31 = !DILocalVariable(name: "p", scope: !8, file: !1, line: 6, type: !17)
!32 = !DILocation(line: 6, column: 11, scope: !8)
!33 = !DILocation(line: 6, column: 15, scope: !8)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 7, type: !11)
!35 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!36 = !DILocation(line: 7, column: 12, scope: !35)
!37 = !DILocation(line: 7, column: 8, scope: !35)
!38 = !DILocation(line: 7, column: 19, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 7, column: 3)
!40 = !DILocation(line: 7, column: 23, scope: !39)
!41 = !DILocation(line: 7, column: 21, scope: !39)
!42 = !DILocation(line: 7, column: 3, scope: !35)
!43 = !DILocation(line: 8, column: 12, scope: !44)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 31)
!45 = !DILocation(line: 8, column: 14, scope: !44)
!46 = !DILocation(line: 8, column: 7, scope: !44)
!47 = !DILocation(line: 8, column: 10, scope: !44)
!48 = !DILocation(line: 9, column: 9, scope: !49)
!49 = distinct !DILexicalBlock(scope: !44, file: !1, line: 9, column: 9)
!50 = !DILocation(line: 9, column: 14, scope: !49)
!51 = !DILocation(line: 9, column: 18, scope: !49)
!52 = !DILocation(line: 9, column: 16, scope: !49)
!53 = !DILocation(line: 9, column: 11, scope: !49)
!54 = !DILocation(line: 10, column: 11, scope: !49)
!55 = !DILocation(line: 10, column: 9, scope: !49)
!56 = !DILocation(line: 10, column: 7, scope: !49)
!57 = !DILocation(line: 11, column: 3, scope: !44)
!58 = !DILocation(line: 7, column: 27, scope: !39)
!59 = !DILocation(line: 7, column: 3, scope: !39)
!60 = distinct !{!60, !42, !61, !62}
!61 = !DILocation(line: 11, column: 3, scope: !35)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 12, column: 1, scope: !8)
