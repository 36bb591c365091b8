%list = type { %list*, i32 (i8*, ...)* }

@rows = global [4 x [8 x double]] zeroinitializer, align 16
@first = global i8* bitcast (double* getelementptr inbounds ([4 x [8 x double]], [4 x [8 x double]]* @rows, i64 0, inrange i64 1, i64 0) to i8*)
@same = global i1 icmp eq (i8** @first, i8** @weak)
@weak = extern_weak global i8*

define i32 @walk(%list* nocapture readonly %0, float addrspace(1)* %1) !dbg !3 {
  %3 = alloca %list*, align 8
  call void @llvm.dbg.declare(metadata %list** %3, metadata !4, metadata !DIExpression()), !dbg !5
  store %list* %0, %list** %3, align 8
  %4 = getelementptr inbounds %list, %list* %0, i64 0, i32 1
  %5 = load i32 (i8*, ...)*, i32 (i8*, ...)** %4, align 8
  %6 = call i32 (i8*, ...) %5(i8* null, i32 1), !dbg !5
  call void bitcast (void (i32)* @later to void (i64)*)(i64 1), !dbg !5
  ret i32 %6
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)

declare void @later(i32)

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.c", directory: "/src")
!3 = distinct !DISubprogram(name: "walk", file: !2, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "head", scope: !3)
!5 = !DILocation(line: 2, scope: !3)
