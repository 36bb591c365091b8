; ModuleID = 'unsigned_down.c'
source_filename = "unsigned_down.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @unsigned_down(i64 noundef %n, i64 noundef %s, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i64, align 8
  %s.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %k = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i64 %s, ptr %s.addr, align 8
    #dbg_declare(ptr %s.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
  %0 = load i64, ptr %s.addr, align 8, !dbg !27
  %1 = load i64, ptr %n.addr, align 8, !dbg !29
  %cmp = icmp uge i64 %0, %1, !dbg !30
  br i1 %cmp, label %if.then, label %if.end, !dbg !30

if.then:                                          ; preds = %entry
  br label %for.end, !dbg !31

if.end:                                           ; preds = %entry
    #dbg_declare(ptr %k, !32, !DIExpression(), !33)
  %2 = load i64, ptr %s.addr, align 8, !dbg !34
  store i64 %2, ptr %k, align 8, !dbg !33
    #dbg_declare(ptr %i, !35, !DIExpression(), !37)
  store i64 0, ptr %i, align 8, !dbg !37
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.inc, %if.end
  %3 = load i64, ptr %i, align 8, !dbg !39
  %4 = load i64, ptr %n.addr, align 8, !dbg !41
  %cmp1 = icmp ult i64 %3, %4, !dbg !42
  br i1 %cmp1, label %for.body, label %for.end, !dbg !43

for.body:                                         ; preds = %for.cond
  %5 = load i64, ptr %k, align 8, !dbg !44
  %cmp2 = icmp eq i64 %5, 0, !dbg !47
  br i1 %cmp2, label %if.then3, label %if.end4, !dbg !47

if.then3:                                         ; preds = %for.body
  %6 = load i64, ptr %n.addr, align 8, !dbg !48
  store i64 %6, ptr %k, align 8, !dbg !49
  br label %if.end4, !dbg !50

if.end4:                                          ; preds = %if.then3, %for.body
  %7 = load ptr, ptr %a.addr, align 8, !dbg !51
  %8 = load i64, ptr %i, align 8, !dbg !52
  %arrayidx = getelementptr inbounds nuw double, ptr %7, i64 %8, !dbg !51
  %9 = load double, ptr %arrayidx, align 8, !dbg !51
  %10 = load ptr, ptr %b.addr, align 8, !dbg !53
  %11 = load i64, ptr %k, align 8, !dbg !54
  %dec = add i64 %11, -1, !dbg !54
  store i64 %dec, ptr %k, align 8, !dbg !54
  %arrayidx5 = getelementptr inbounds nuw double, ptr %10, i64 %dec, !dbg !53
  store double %9, ptr %arrayidx5, align 8, !dbg !55
  br label %for.inc, !dbg !56

for.inc:                                          ; preds = %if.end4
  %12 = load i64, ptr %i, align 8, !dbg !57
  %inc = add i64 %12, 1, !dbg !57
  store i64 %inc, ptr %i, align 8, !dbg !57
  br label %for.cond, !dbg !58, !llvm.loop !59

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !62
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unsigned_down.c", directory: ".", checksumkind: CSK_MD5, checksum: "ca6688de7bf903bd62444c1b44658674")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "unsigned_down", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !16}
!11 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 34, scope: !8)
!21 = !DILocalVariable(name: "s", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 51, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 77, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !16)
!26 = !DILocation(line: 3, column: 97, scope: !8)
!27 = !DILocation(line: 4, column: 7, scope: !28)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!29 = !DILocation(line: 4, column: 12, scope: !28)
!30 = !DILocation(line: 4, column: 9, scope: !28)
!31 = !DILocation(line: 5, column: 5, scope: !28)
!32 = !DILocalVariable(name: "k", scope: !8, file: !1, line: 6, type: !11)
!33 = !DILocation(line: 6, column: 17, scope: !8)
!34 = !DILocation(line: 6, column: 21, scope: !8)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 7, type: !11)
!36 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!37 = !DILocation(line: 7, column: 22, scope: !36)
!38 = !DILocation(line: 7, column: 8, scope: !36)
!39 = !DILocation(line: 7, column: 29, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 3)
!41 = !DILocation(line: 7, column: 33, scope: !40)
!42 = !DILocation(line: 7, column: 31, scope: !40)
!43 = !DILocation(line: 7, column: 3, scope: !36)
!44 = !DILocation(line: 8, column: 9, scope: !45)
!45 = distinct !DILexicalBlock(scope: !46, file: !1, line: 8, column: 9)
!46 = distinct !DILexicalBlock(scope: !40, file: !1, line: 7, column: 41)
!47 = !DILocation(line: 8, column: 11, scope: !45)
!48 = !DILocation(line: 9, column: 11, scope: !45)
!49 = !DILocation(line: 9, column: 9, scope: !45)
!50 = !DILocation(line: 9, column: 7, scope: !45)
!51 = !DILocation(line: 10, column: 14, scope: !46)
!52 = !DILocation(line: 10, column: 16, scope: !46)
!53 = !DILocation(line: 10, column: 5, scope: !46)
!54 = !DILocation(line: 10, column: 7, scope: !46)
!55 = !DILocation(line: 10, column: 12, scope: !46)
!56 = !DILocation(line: 11, column: 3, scope: !46)
!57 = !DILocation(line: 7, column: 37, scope: !40)
!58 = !DILocation(line: 7, column: 3, scope: !40)
!59 = distinct !{!59, !43, !60, !61}
!60 = !DILocation(line: 11, column: 3, scope: !36)
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 12, column: 1, scope: !8)
