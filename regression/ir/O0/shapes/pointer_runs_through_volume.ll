; ModuleID = 'pointer_runs_through_volume.c'
source_filename = "pointer_runs_through_volume.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @pointer_runs_through_volume(i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !23, !DIExpression(), !24)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !25, !DIExpression(), !26)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !27, !DIExpression(), !28)
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc10, %entry
  %0 = load i32, ptr %i, align 4, !dbg !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %0, %1, !dbg !36
  br i1 %cmp, label %for.body, label %for.end12, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !38, !DIExpression(), !40)
  store i32 0, ptr %j, align 4, !dbg !40
  br label %for.cond1, !dbg !41

for.cond1:                                        ; preds = %for.inc7, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !42
  %3 = load i32, ptr %m.addr, align 4, !dbg !44
  %cmp2 = icmp slt i32 %2, %3, !dbg !45
  br i1 %cmp2, label %for.body3, label %for.end9, !dbg !46

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %k, !47, !DIExpression(), !49)
  store i32 0, ptr %k, align 4, !dbg !49
  br label %for.cond4, !dbg !50

for.cond4:                                        ; preds = %for.inc, %for.body3
  %4 = load i32, ptr %k, align 4, !dbg !51
  %5 = load i32, ptr %p.addr, align 4, !dbg !53
  %cmp5 = icmp slt i32 %4, %5, !dbg !54
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !55

for.body6:                                        ; preds = %for.cond4
  %6 = load ptr, ptr %b.addr, align 8, !dbg !56
  %7 = load i32, ptr %k, align 4, !dbg !57
  %idxprom = sext i32 %7 to i64, !dbg !56
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %idxprom, !dbg !56
  %8 = load double, ptr %arrayidx, align 8, !dbg !56
  %9 = load ptr, ptr %a.addr, align 8, !dbg !58
  %incdec.ptr = getelementptr inbounds nuw double, ptr %9, i32 1, !dbg !58
  store ptr %incdec.ptr, ptr %a.addr, align 8, !dbg !58
  store double %8, ptr %9, align 8, !dbg !59
  br label %for.inc, !dbg !60

for.inc:                                          ; preds = %for.body6
  %10 = load i32, ptr %k, align 4, !dbg !61
  %inc = add nsw i32 %10, 1, !dbg !61
  store i32 %inc, ptr %k, align 4, !dbg !61
  br label %for.cond4, !dbg !62, !llvm.loop !63

for.end:                                          ; preds = %for.cond4
  br label %for.inc7, !dbg !64

for.inc7:                                         ; preds = %for.end
  %11 = load i32, ptr %j, align 4, !dbg !66
  %inc8 = add nsw i32 %11, 1, !dbg !66
  store i32 %inc8, ptr %j, align 4, !dbg !66
  br label %for.cond1, !dbg !67, !llvm.loop !68

for.end9:                                         ; preds = %for.cond1
  br label %for.inc10, !dbg !69

for.inc10:                                        ; preds = %for.end9
  %12 = load i32, ptr %i, align 4, !dbg !70
  %inc11 = add nsw i32 %12, 1, !dbg !70
  store i32 %inc11, ptr %i, align 4, !dbg !70
  br label %for.cond, !dbg !71, !llvm.loop !72

for.end12:                                        ; preds = %for.cond
  ret void, !dbg !74
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pointer_runs_through_volume.c", directory: ".", checksumkind: CSK_MD5, checksum: "751452c5769b06db01a2d46ea89f1500")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "pointer_runs_through_volume", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 38, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 45, scope: !8)
!23 = !DILocalVariable(name: "p", arg: 3, scope: !8, file: !1, line: 3, type: !11)
!24 = !DILocation(line: 3, column: 52, scope: !8)
!25 = !DILocalVariable(name: "a", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!26 = !DILocation(line: 3, column: 72, scope: !8)
!27 = !DILocalVariable(name: "b", arg: 5, scope: !8, file: !1, line: 3, type: !15)
!28 = !DILocation(line: 3, column: 98, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 12, scope: !30)
!32 = !DILocation(line: 4, column: 8, scope: !30)
!33 = !DILocation(line: 4, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 23, scope: !34)
!36 = !DILocation(line: 4, column: 21, scope: !34)
!37 = !DILocation(line: 4, column: 3, scope: !30)
!38 = !DILocalVariable(name: "j", scope: !39, file: !1, line: 5, type: !11)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 5)
!40 = !DILocation(line: 5, column: 14, scope: !39)
!41 = !DILocation(line: 5, column: 10, scope: !39)
!42 = !DILocation(line: 5, column: 21, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 5, column: 5)
!44 = !DILocation(line: 5, column: 25, scope: !43)
!45 = !DILocation(line: 5, column: 23, scope: !43)
!46 = !DILocation(line: 5, column: 5, scope: !39)
!47 = !DILocalVariable(name: "k", scope: !48, file: !1, line: 6, type: !11)
!48 = distinct !DILexicalBlock(scope: !43, file: !1, line: 6, column: 7)
!49 = !DILocation(line: 6, column: 16, scope: !48)
!50 = !DILocation(line: 6, column: 12, scope: !48)
!51 = !DILocation(line: 6, column: 23, scope: !52)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 6, column: 7)
!53 = !DILocation(line: 6, column: 27, scope: !52)
!54 = !DILocation(line: 6, column: 25, scope: !52)
!55 = !DILocation(line: 6, column: 7, scope: !48)
!56 = !DILocation(line: 7, column: 16, scope: !52)
!57 = !DILocation(line: 7, column: 18, scope: !52)
!58 = !DILocation(line: 7, column: 11, scope: !52)
!59 = !DILocation(line: 7, column: 14, scope: !52)
!60 = !DILocation(line: 7, column: 9, scope: !52)
!61 = !DILocation(line: 6, column: 31, scope: !52)
!62 = !DILocation(line: 6, column: 7, scope: !52)
!63 = distinct !{!63, !55, !64, !65}
!64 = !DILocation(line: 7, column: 19, scope: !48)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 5, column: 29, scope: !43)
!67 = !DILocation(line: 5, column: 5, scope: !43)
!68 = distinct !{!68, !46, !69, !65}
!69 = !DILocation(line: 7, column: 19, scope: !39)
!70 = !DILocation(line: 4, column: 27, scope: !34)
!71 = !DILocation(line: 4, column: 3, scope: !34)
!72 = distinct !{!72, !37, !73, !65}
!73 = !DILocation(line: 7, column: 19, scope: !30)
!74 = !DILocation(line: 8, column: 1, scope: !8)
