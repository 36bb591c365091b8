declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.dbg.declare(metadata, metadata, metadata)

; LLVM 14 casts for lifetime markers, and writes debug records as calls.
define i32 @f(i32 %n) !dbg !3 {
entry:
  %pair = alloca { i32, i32 }
  %bytes = bitcast { i32, i32 }* %pair to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %bytes)
  call void @llvm.dbg.declare(metadata { i32, i32 }* %pair, metadata !4, metadata !DIExpression()), !dbg !6
  %second = getelementptr { i32, i32 }, { i32, i32 }* %pair, i32 0, i32 1
  store i32 %n, i32* %second
  %v = load i32, i32* %second
  ret i32 %v
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "pair", scope: !3, type: !5)
!5 = !DICompositeType(tag: DW_TAG_structure_type, size: 64)
!6 = !DILocation(line: 1, scope: !3)
