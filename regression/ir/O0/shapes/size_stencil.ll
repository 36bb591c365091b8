; ModuleID = 'size_stencil.c'
source_filename = "size_stencil.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @size_stencil(i64 noundef %n, i64 noundef %m, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i64, align 8
  %m.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i64 %m, ptr %m.addr, align 8
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !23, !DIExpression(), !24)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !25, !DIExpression(), !26)
    #dbg_declare(ptr %i, !27, !DIExpression(), !29)
  store i64 1, ptr %i, align 8, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc14, %entry
  %0 = load i64, ptr %i, align 8, !dbg !31
  %add = add i64 %0, 1, !dbg !33
  %1 = load i64, ptr %n.addr, align 8, !dbg !34
  %cmp = icmp ult i64 %add, %1, !dbg !35
  br i1 %cmp, label %for.body, label %for.end16, !dbg !36

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !37, !DIExpression(), !39)
  store i64 1, ptr %j, align 8, !dbg !39
  br label %for.cond1, !dbg !40

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i64, ptr %j, align 8, !dbg !41
  %add2 = add i64 %2, 1, !dbg !43
  %3 = load i64, ptr %m.addr, align 8, !dbg !44
  %cmp3 = icmp ult i64 %add2, %3, !dbg !45
  br i1 %cmp3, label %for.body4, label %for.end, !dbg !46

for.body4:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %b.addr, align 8, !dbg !47
  %5 = load i64, ptr %i, align 8, !dbg !48
  %sub = sub i64 %5, 1, !dbg !49
  %6 = load i64, ptr %m.addr, align 8, !dbg !50
  %mul = mul i64 %sub, %6, !dbg !51
  %7 = load i64, ptr %j, align 8, !dbg !52
  %add5 = add i64 %mul, %7, !dbg !53
  %arrayidx = getelementptr inbounds nuw double, ptr %4, i64 %add5, !dbg !47
  %8 = load double, ptr %arrayidx, align 8, !dbg !47
  %9 = load ptr, ptr %b.addr, align 8, !dbg !54
  %10 = load i64, ptr %i, align 8, !dbg !55
  %11 = load i64, ptr %m.addr, align 8, !dbg !56
  %mul6 = mul i64 %10, %11, !dbg !57
  %12 = load i64, ptr %j, align 8, !dbg !58
  %add7 = add i64 %mul6, %12, !dbg !59
  %add8 = add i64 %add7, 1, !dbg !60
  %arrayidx9 = getelementptr inbounds nuw double, ptr %9, i64 %add8, !dbg !54
  %13 = load double, ptr %arrayidx9, align 8, !dbg !54
  %add10 = fadd double %8, %13, !dbg !61
  %14 = load ptr, ptr %a.addr, align 8, !dbg !62
  %15 = load i64, ptr %i, align 8, !dbg !63
  %16 = load i64, ptr %m.addr, align 8, !dbg !64
  %mul11 = mul i64 %15, %16, !dbg !65
  %17 = load i64, ptr %j, align 8, !dbg !66
  %add12 = add i64 %mul11, %17, !dbg !67
  %arrayidx13 = getelementptr inbounds nuw double, ptr %14, i64 %add12, !dbg !62
  store double %add10, ptr %arrayidx13, align 8, !dbg !68
  br label %for.inc, !dbg !62

for.inc:                                          ; preds = %for.body4
  %18 = load i64, ptr %j, align 8, !dbg !69
  %inc = add i64 %18, 1, !dbg !69
  store i64 %inc, ptr %j, align 8, !dbg !69
  br label %for.cond1, !dbg !70, !llvm.loop !71

for.end:                                          ; preds = %for.cond1
  br label %for.inc14, !dbg !72

for.inc14:                                        ; preds = %for.end
  %19 = load i64, ptr %i, align 8, !dbg !74
  %inc15 = add i64 %19, 1, !dbg !74
  store i64 %inc15, ptr %i, align 8, !dbg !74
  br label %for.cond, !dbg !75, !llvm.loop !76

for.end16:                                        ; preds = %for.cond
  ret void, !dbg !78
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "size_stencil.c", directory: ".", checksumkind: CSK_MD5, checksum: "4db29724287cfd5d902dcdf9ef5614bb")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "size_stencil", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !15}
!11 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 33, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 50, scope: !8)
!23 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 70, scope: !8)
!25 = !DILocalVariable(name: "b", arg: 4, scope: !8, file: !1, line: 3, type: !15)
!26 = !DILocation(line: 3, column: 96, scope: !8)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 22, scope: !28)
!30 = !DILocation(line: 4, column: 8, scope: !28)
!31 = !DILocation(line: 4, column: 29, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 31, scope: !32)
!34 = !DILocation(line: 4, column: 37, scope: !32)
!35 = !DILocation(line: 4, column: 35, scope: !32)
!36 = !DILocation(line: 4, column: 3, scope: !28)
!37 = !DILocalVariable(name: "j", scope: !38, file: !1, line: 5, type: !11)
!38 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!39 = !DILocation(line: 5, column: 24, scope: !38)
!40 = !DILocation(line: 5, column: 10, scope: !38)
!41 = !DILocation(line: 5, column: 31, scope: !42)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 5)
!43 = !DILocation(line: 5, column: 33, scope: !42)
!44 = !DILocation(line: 5, column: 39, scope: !42)
!45 = !DILocation(line: 5, column: 37, scope: !42)
!46 = !DILocation(line: 5, column: 5, scope: !38)
!47 = !DILocation(line: 6, column: 22, scope: !42)
!48 = !DILocation(line: 6, column: 25, scope: !42)
!49 = !DILocation(line: 6, column: 27, scope: !42)
!50 = !DILocation(line: 6, column: 34, scope: !42)
!51 = !DILocation(line: 6, column: 32, scope: !42)
!52 = !DILocation(line: 6, column: 38, scope: !42)
!53 = !DILocation(line: 6, column: 36, scope: !42)
!54 = !DILocation(line: 6, column: 43, scope: !42)
!55 = !DILocation(line: 6, column: 45, scope: !42)
!56 = !DILocation(line: 6, column: 49, scope: !42)
!57 = !DILocation(line: 6, column: 47, scope: !42)
!58 = !DILocation(line: 6, column: 53, scope: !42)
!59 = !DILocation(line: 6, column: 51, scope: !42)
!60 = !DILocation(line: 6, column: 55, scope: !42)
!61 = !DILocation(line: 6, column: 41, scope: !42)
!62 = !DILocation(line: 6, column: 7, scope: !42)
!63 = !DILocation(line: 6, column: 9, scope: !42)
!64 = !DILocation(line: 6, column: 13, scope: !42)
!65 = !DILocation(line: 6, column: 11, scope: !42)
!66 = !DILocation(line: 6, column: 17, scope: !42)
!67 = !DILocation(line: 6, column: 15, scope: !42)
!68 = !DILocation(line: 6, column: 20, scope: !42)
!69 = !DILocation(line: 5, column: 43, scope: !42)
!70 = !DILocation(line: 5, column: 5, scope: !42)
!71 = distinct !{!71, !46, !72, !73}
!72 = !DILocation(line: 6, column: 58, scope: !38)
!73 = !{!"llvm.loop.mustprogress"}
!74 = !DILocation(line: 4, column: 41, scope: !32)
!75 = !DILocation(line: 4, column: 3, scope: !32)
!76 = distinct !{!76, !36, !77, !73}
!77 = !DILocation(line: 6, column: 58, scope: !28)
!78 = !DILocation(line: 7, column: 1, scope: !8)
