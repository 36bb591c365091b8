; ModuleID = 'yee_fields.c'
source_filename = "yee_fields.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @yee_fields(i32 noundef %steps, i32 noundef %n, i32 noundef %m, ptr noalias noundef %Ez, ptr noalias noundef %Hx, ptr noalias noundef %Hy) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %Ez.addr = alloca ptr, align 8
  %Hx.addr = alloca ptr, align 8
  %Hy.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %e = alloca double, align 8
  %i32 = alloca i32, align 4
  %j37 = alloca i32, align 4
  %curl = alloca double, align 8
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !23, !DIExpression(), !24)
  store ptr %Ez, ptr %Ez.addr, align 8
    #dbg_declare(ptr %Ez.addr, !25, !DIExpression(), !26)
  store ptr %Hx, ptr %Hx.addr, align 8
    #dbg_declare(ptr %Hx.addr, !27, !DIExpression(), !28)
  store ptr %Hy, ptr %Hy.addr, align 8
    #dbg_declare(ptr %Hy.addr, !29, !DIExpression(), !30)
  %0 = load i32, ptr %n.addr, align 4, !dbg !31
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !32
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !33
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !34
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %n.addr, align 4, !dbg !35
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %m.addr, align 4, !dbg !36
  %11 = zext i32 %10 to i64
    #dbg_declare(ptr %t, !37, !DIExpression(), !39)
  store i32 0, ptr %t, align 4, !dbg !39
  br label %for.cond, !dbg !40

for.cond:                                         ; preds = %for.inc78, %entry
  %12 = load i32, ptr %t, align 4, !dbg !41
  %13 = load i32, ptr %steps.addr, align 4, !dbg !43
  %cmp = icmp slt i32 %12, %13, !dbg !44
  br i1 %cmp, label %for.body, label %for.end80, !dbg !45

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !46, !DIExpression(), !49)
  store i32 0, ptr %i, align 4, !dbg !49
  br label %for.cond1, !dbg !50

for.cond1:                                        ; preds = %for.inc29, %for.body
  %14 = load i32, ptr %i, align 4, !dbg !51
  %15 = load i32, ptr %n.addr, align 4, !dbg !53
  %sub = sub nsw i32 %15, 1, !dbg !54
  %cmp2 = icmp slt i32 %14, %sub, !dbg !55
  br i1 %cmp2, label %for.body3, label %for.end31, !dbg !56

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !57, !DIExpression(), !59)
  store i32 0, ptr %j, align 4, !dbg !59
  br label %for.cond4, !dbg !60

for.cond4:                                        ; preds = %for.inc, %for.body3
  %16 = load i32, ptr %j, align 4, !dbg !61
  %17 = load i32, ptr %m.addr, align 4, !dbg !63
  %sub5 = sub nsw i32 %17, 1, !dbg !64
  %cmp6 = icmp slt i32 %16, %sub5, !dbg !65
  br i1 %cmp6, label %for.body7, label %for.end, !dbg !66

for.body7:                                        ; preds = %for.cond4
    #dbg_declare(ptr %e, !67, !DIExpression(), !69)
  %18 = load ptr, ptr %Ez.addr, align 8, !dbg !70
  %19 = load i32, ptr %i, align 4, !dbg !71
  %idxprom = sext i32 %19 to i64, !dbg !70
  %20 = mul nsw i64 %idxprom, %3, !dbg !70
  %arrayidx = getelementptr inbounds double, ptr %18, i64 %20, !dbg !70
  %21 = load i32, ptr %j, align 4, !dbg !72
  %idxprom8 = sext i32 %21 to i64, !dbg !70
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom8, !dbg !70
  %22 = load double, ptr %arrayidx9, align 8, !dbg !70
  store double %22, ptr %e, align 8, !dbg !69
  %23 = load ptr, ptr %Ez.addr, align 8, !dbg !73
  %24 = load i32, ptr %i, align 4, !dbg !74
  %idxprom10 = sext i32 %24 to i64, !dbg !73
  %25 = mul nsw i64 %idxprom10, %3, !dbg !73
  %arrayidx11 = getelementptr inbounds double, ptr %23, i64 %25, !dbg !73
  %26 = load i32, ptr %j, align 4, !dbg !75
  %add = add nsw i32 %26, 1, !dbg !76
  %idxprom12 = sext i32 %add to i64, !dbg !73
  %arrayidx13 = getelementptr inbounds double, ptr %arrayidx11, i64 %idxprom12, !dbg !73
  %27 = load double, ptr %arrayidx13, align 8, !dbg !73
  %28 = load double, ptr %e, align 8, !dbg !77
  %sub14 = fsub double %27, %28, !dbg !78
  %29 = load ptr, ptr %Hx.addr, align 8, !dbg !79
  %30 = load i32, ptr %i, align 4, !dbg !80
  %idxprom15 = sext i32 %30 to i64, !dbg !79
  %31 = mul nsw i64 %idxprom15, %7, !dbg !79
  %arrayidx16 = getelementptr inbounds double, ptr %29, i64 %31, !dbg !79
  %32 = load i32, ptr %j, align 4, !dbg !81
  %idxprom17 = sext i32 %32 to i64, !dbg !79
  %arrayidx18 = getelementptr inbounds double, ptr %arrayidx16, i64 %idxprom17, !dbg !79
  %33 = load double, ptr %arrayidx18, align 8, !dbg !82
  %34 = call double @llvm.fmuladd.f64(double -4.000000e-01, double %sub14, double %33), !dbg !82
  store double %34, ptr %arrayidx18, align 8, !dbg !82
  %35 = load ptr, ptr %Ez.addr, align 8, !dbg !83
  %36 = load i32, ptr %i, align 4, !dbg !84
  %add19 = add nsw i32 %36, 1, !dbg !85
  %idxprom20 = sext i32 %add19 to i64, !dbg !83
  %37 = mul nsw i64 %idxprom20, %3, !dbg !83
  %arrayidx21 = getelementptr inbounds double, ptr %35, i64 %37, !dbg !83
  %38 = load i32, ptr %j, align 4, !dbg !86
  %idxprom22 = sext i32 %38 to i64, !dbg !83
  %arrayidx23 = getelementptr inbounds double, ptr %arrayidx21, i64 %idxprom22, !dbg !83
  %39 = load double, ptr %arrayidx23, align 8, !dbg !83
  %40 = load double, ptr %e, align 8, !dbg !87
  %sub24 = fsub double %39, %40, !dbg !88
  %41 = load ptr, ptr %Hy.addr, align 8, !dbg !89
  %42 = load i32, ptr %i, align 4, !dbg !90
  %idxprom25 = sext i32 %42 to i64, !dbg !89
  %43 = mul nsw i64 %idxprom25, %11, !dbg !89
  %arrayidx26 = getelementptr inbounds double, ptr %41, i64 %43, !dbg !89
  %44 = load i32, ptr %j, align 4, !dbg !91
  %idxprom27 = sext i32 %44 to i64, !dbg !89
  %arrayidx28 = getelementptr inbounds double, ptr %arrayidx26, i64 %idxprom27, !dbg !89
  %45 = load double, ptr %arrayidx28, align 8, !dbg !92
  %46 = call double @llvm.fmuladd.f64(double 4.000000e-01, double %sub24, double %45), !dbg !92
  store double %46, ptr %arrayidx28, align 8, !dbg !92
  br label %for.inc, !dbg !93

for.inc:                                          ; preds = %for.body7
  %47 = load i32, ptr %j, align 4, !dbg !94
  %inc = add nsw i32 %47, 1, !dbg !94
  store i32 %inc, ptr %j, align 4, !dbg !94
  br label %for.cond4, !dbg !95, !llvm.loop !96

for.end:                                          ; preds = %for.cond4
  br label %for.inc29, !dbg !97

for.inc29:                                        ; preds = %for.end
  %48 = load i32, ptr %i, align 4, !dbg !99
  %inc30 = add nsw i32 %48, 1, !dbg !99
  store i32 %inc30, ptr %i, align 4, !dbg !99
  br label %for.cond1, !dbg !100, !llvm.loop !101

for.end31:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i32, !103, !DIExpression(), !105)
  store i32 1, ptr %i32, align 4, !dbg !105
  br label %for.cond33, !dbg !106

for.cond33:                                       ; preds = %for.inc75, %for.end31
  %49 = load i32, ptr %i32, align 4, !dbg !107
  %50 = load i32, ptr %n.addr, align 4, !dbg !109
  %sub34 = sub nsw i32 %50, 1, !dbg !110
  %cmp35 = icmp slt i32 %49, %sub34, !dbg !111
  br i1 %cmp35, label %for.body36, label %for.end77, !dbg !112

for.body36:                                       ; preds = %for.cond33
    #dbg_declare(ptr %j37, !113, !DIExpression(), !115)
  store i32 1, ptr %j37, align 4, !dbg !115
  br label %for.cond38, !dbg !116

for.cond38:                                       ; preds = %for.inc72, %for.body36
  %51 = load i32, ptr %j37, align 4, !dbg !117
  %52 = load i32, ptr %m.addr, align 4, !dbg !119
  %sub39 = sub nsw i32 %52, 1, !dbg !120
  %cmp40 = icmp slt i32 %51, %sub39, !dbg !121
  br i1 %cmp40, label %for.body41, label %for.end74, !dbg !122

for.body41:                                       ; preds = %for.cond38
    #dbg_declare(ptr %curl, !123, !DIExpression(), !125)
  %53 = load ptr, ptr %Hy.addr, align 8, !dbg !126
  %54 = load i32, ptr %i32, align 4, !dbg !127
  %idxprom42 = sext i32 %54 to i64, !dbg !126
  %55 = mul nsw i64 %idxprom42, %11, !dbg !126
  %arrayidx43 = getelementptr inbounds double, ptr %53, i64 %55, !dbg !126
  %56 = load i32, ptr %j37, align 4, !dbg !128
  %idxprom44 = sext i32 %56 to i64, !dbg !126
  %arrayidx45 = getelementptr inbounds double, ptr %arrayidx43, i64 %idxprom44, !dbg !126
  %57 = load double, ptr %arrayidx45, align 8, !dbg !126
  %58 = load ptr, ptr %Hy.addr, align 8, !dbg !129
  %59 = load i32, ptr %i32, align 4, !dbg !130
  %sub46 = sub nsw i32 %59, 1, !dbg !131
  %idxprom47 = sext i32 %sub46 to i64, !dbg !129
  %60 = mul nsw i64 %idxprom47, %11, !dbg !129
  %arrayidx48 = getelementptr inbounds double, ptr %58, i64 %60, !dbg !129
  %61 = load i32, ptr %j37, align 4, !dbg !132
  %idxprom49 = sext i32 %61 to i64, !dbg !129
  %arrayidx50 = getelementptr inbounds double, ptr %arrayidx48, i64 %idxprom49, !dbg !129
  %62 = load double, ptr %arrayidx50, align 8, !dbg !129
  %sub51 = fsub double %57, %62, !dbg !133
  %63 = load ptr, ptr %Hx.addr, align 8, !dbg !134
  %64 = load i32, ptr %i32, align 4, !dbg !135
  %idxprom52 = sext i32 %64 to i64, !dbg !134
  %65 = mul nsw i64 %idxprom52, %7, !dbg !134
  %arrayidx53 = getelementptr inbounds double, ptr %63, i64 %65, !dbg !134
  %66 = load i32, ptr %j37, align 4, !dbg !136
  %idxprom54 = sext i32 %66 to i64, !dbg !134
  %arrayidx55 = getelementptr inbounds double, ptr %arrayidx53, i64 %idxprom54, !dbg !134
  %67 = load double, ptr %arrayidx55, align 8, !dbg !134
  %68 = load ptr, ptr %Hx.addr, align 8, !dbg !137
  %69 = load i32, ptr %i32, align 4, !dbg !138
  %idxprom56 = sext i32 %69 to i64, !dbg !137
  %70 = mul nsw i64 %idxprom56, %7, !dbg !137
  %arrayidx57 = getelementptr inbounds double, ptr %68, i64 %70, !dbg !137
  %71 = load i32, ptr %j37, align 4, !dbg !139
  %sub58 = sub nsw i32 %71, 1, !dbg !140
  %idxprom59 = sext i32 %sub58 to i64, !dbg !137
  %arrayidx60 = getelementptr inbounds double, ptr %arrayidx57, i64 %idxprom59, !dbg !137
  %72 = load double, ptr %arrayidx60, align 8, !dbg !137
  %sub61 = fsub double %67, %72, !dbg !141
  %sub62 = fsub double %sub51, %sub61, !dbg !142
  store double %sub62, ptr %curl, align 8, !dbg !125
  %73 = load ptr, ptr %Ez.addr, align 8, !dbg !143
  %74 = load i32, ptr %i32, align 4, !dbg !144
  %idxprom63 = sext i32 %74 to i64, !dbg !143
  %75 = mul nsw i64 %idxprom63, %3, !dbg !143
  %arrayidx64 = getelementptr inbounds double, ptr %73, i64 %75, !dbg !143
  %76 = load i32, ptr %j37, align 4, !dbg !145
  %idxprom65 = sext i32 %76 to i64, !dbg !143
  %arrayidx66 = getelementptr inbounds double, ptr %arrayidx64, i64 %idxprom65, !dbg !143
  %77 = load double, ptr %arrayidx66, align 8, !dbg !143
  %78 = load double, ptr %curl, align 8, !dbg !146
  %mul67 = fmul double 4.000000e-01, %78, !dbg !147
  %79 = call double @llvm.fmuladd.f64(double 0x3FEFF7CED916872B, double %77, double %mul67), !dbg !148
  %80 = load ptr, ptr %Ez.addr, align 8, !dbg !149
  %81 = load i32, ptr %i32, align 4, !dbg !150
  %idxprom68 = sext i32 %81 to i64, !dbg !149
  %82 = mul nsw i64 %idxprom68, %3, !dbg !149
  %arrayidx69 = getelementptr inbounds double, ptr %80, i64 %82, !dbg !149
  %83 = load i32, ptr %j37, align 4, !dbg !151
  %idxprom70 = sext i32 %83 to i64, !dbg !149
  %arrayidx71 = getelementptr inbounds double, ptr %arrayidx69, i64 %idxprom70, !dbg !149
  store double %79, ptr %arrayidx71, align 8, !dbg !152
  br label %for.inc72, !dbg !153

for.inc72:                                        ; preds = %for.body41
  %84 = load i32, ptr %j37, align 4, !dbg !154
  %inc73 = add nsw i32 %84, 1, !dbg !154
  store i32 %inc73, ptr %j37, align 4, !dbg !154
  br label %for.cond38, !dbg !155, !llvm.loop !156

for.end74:                                        ; preds = %for.cond38
  br label %for.inc75, !dbg !157

for.inc75:                                        ; preds = %for.end74
  %85 = load i32, ptr %i32, align 4, !dbg !158
  %inc76 = add nsw i32 %85, 1, !dbg !158
  store i32 %inc76, ptr %i32, align 4, !dbg !158
  br label %for.cond33, !dbg !159, !llvm.loop !160

for.end77:                                        ; preds = %for.cond33
  br label %for.inc78, !dbg !162

for.inc78:                                        ; preds = %for.end77
  %86 = load i32, ptr %t, align 4, !dbg !163
  %inc79 = add nsw i32 %86, 1, !dbg !163
  store i32 %inc79, ptr %t, align 4, !dbg !163
  br label %for.cond, !dbg !164, !llvm.loop !165

for.end80:                                        ; preds = %for.cond
  ret void, !dbg !167
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "yee_fields.c", directory: ".", checksumkind: CSK_MD5, checksum: "31012fb8ec0a9dafeeeefacb16f0a602")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "yee_fields", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 21, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 32, scope: !8)
!23 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 39, scope: !8)
!25 = !DILocalVariable(name: "Ez", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 49, scope: !8)
!27 = !DILocalVariable(name: "Hx", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 75, scope: !8)
!29 = !DILocalVariable(name: "Hy", arg: 6, scope: !8, file: !1, line: 4, type: !12)
!30 = !DILocation(line: 4, column: 101, scope: !8)
!31 = !DILocation(line: 4, column: 61, scope: !8)
!32 = !DILocation(line: 4, column: 64, scope: !8)
!33 = !DILocation(line: 4, column: 87, scope: !8)
!34 = !DILocation(line: 4, column: 90, scope: !8)
!35 = !DILocation(line: 4, column: 113, scope: !8)
!36 = !DILocation(line: 4, column: 116, scope: !8)
!37 = !DILocalVariable(name: "t", scope: !38, file: !1, line: 5, type: !11)
!38 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!39 = !DILocation(line: 5, column: 12, scope: !38)
!40 = !DILocation(line: 5, column: 8, scope: !38)
!41 = !DILocation(line: 5, column: 19, scope: !42)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 3)
!43 = !DILocation(line: 5, column: 23, scope: !42)
!44 = !DILocation(line: 5, column: 21, scope: !42)
!45 = !DILocation(line: 5, column: 3, scope: !38)
!46 = !DILocalVariable(name: "i", scope: !47, file: !1, line: 6, type: !11)
!47 = distinct !DILexicalBlock(scope: !48, file: !1, line: 6, column: 5)
!48 = distinct !DILexicalBlock(scope: !42, file: !1, line: 5, column: 35)
!49 = !DILocation(line: 6, column: 14, scope: !47)
!50 = !DILocation(line: 6, column: 10, scope: !47)
!51 = !DILocation(line: 6, column: 21, scope: !52)
!52 = distinct !DILexicalBlock(scope: !47, file: !1, line: 6, column: 5)
!53 = !DILocation(line: 6, column: 25, scope: !52)
!54 = !DILocation(line: 6, column: 27, scope: !52)
!55 = !DILocation(line: 6, column: 23, scope: !52)
!56 = !DILocation(line: 6, column: 5, scope: !47)
!57 = !DILocalVariable(name: "j", scope: !58, file: !1, line: 7, type: !11)
!58 = distinct !DILexicalBlock(scope: !52, file: !1, line: 7, column: 7)
!59 = !DILocation(line: 7, column: 16, scope: !58)
!60 = !DILocation(line: 7, column: 12, scope: !58)
!61 = !DILocation(line: 7, column: 23, scope: !62)
!62 = distinct !DILexicalBlock(scope: !58, file: !1, line: 7, column: 7)
!63 = !DILocation(line: 7, column: 27, scope: !62)
!64 = !DILocation(line: 7, column: 29, scope: !62)
!65 = !DILocation(line: 7, column: 25, scope: !62)
!66 = !DILocation(line: 7, column: 7, scope: !58)
!67 = !DILocalVariable(name: "e", scope: !68, file: !1, line: 8, type: !15)
!68 = distinct !DILexicalBlock(scope: !62, file: !1, line: 7, column: 39)
!69 = !DILocation(line: 8, column: 16, scope: !68)
!70 = !DILocation(line: 8, column: 20, scope: !68)
!71 = !DILocation(line: 8, column: 23, scope: !68)
!72 = !DILocation(line: 8, column: 26, scope: !68)
!73 = !DILocation(line: 9, column: 28, scope: !68)
!74 = !DILocation(line: 9, column: 31, scope: !68)
!75 = !DILocation(line: 9, column: 34, scope: !68)
!76 = !DILocation(line: 9, column: 36, scope: !68)
!77 = !DILocation(line: 9, column: 43, scope: !68)
!78 = !DILocation(line: 9, column: 41, scope: !68)
!79 = !DILocation(line: 9, column: 9, scope: !68)
!80 = !DILocation(line: 9, column: 12, scope: !68)
!81 = !DILocation(line: 9, column: 15, scope: !68)
!82 = !DILocation(line: 9, column: 18, scope: !68)
!83 = !DILocation(line: 10, column: 28, scope: !68)
!84 = !DILocation(line: 10, column: 31, scope: !68)
!85 = !DILocation(line: 10, column: 33, scope: !68)
!86 = !DILocation(line: 10, column: 38, scope: !68)
!87 = !DILocation(line: 10, column: 43, scope: !68)
!88 = !DILocation(line: 10, column: 41, scope: !68)
!89 = !DILocation(line: 10, column: 9, scope: !68)
!90 = !DILocation(line: 10, column: 12, scope: !68)
!91 = !DILocation(line: 10, column: 15, scope: !68)
!92 = !DILocation(line: 10, column: 18, scope: !68)
!93 = !DILocation(line: 11, column: 7, scope: !68)
!94 = !DILocation(line: 7, column: 35, scope: !62)
!95 = !DILocation(line: 7, column: 7, scope: !62)
!96 = distinct !{!96, !66, !97, !98}
!97 = !DILocation(line: 11, column: 7, scope: !58)
!98 = !{!"llvm.loop.mustprogress"}
!99 = !DILocation(line: 6, column: 33, scope: !52)
!100 = !DILocation(line: 6, column: 5, scope: !52)
!101 = distinct !{!101, !56, !102, !98}
!102 = !DILocation(line: 11, column: 7, scope: !47)
!103 = !DILocalVariable(name: "i", scope: !104, file: !1, line: 12, type: !11)
!104 = distinct !DILexicalBlock(scope: !48, file: !1, line: 12, column: 5)
!105 = !DILocation(line: 12, column: 14, scope: !104)
!106 = !DILocation(line: 12, column: 10, scope: !104)
!107 = !DILocation(line: 12, column: 21, scope: !108)
!108 = distinct !DILexicalBlock(scope: !104, file: !1, line: 12, column: 5)
!109 = !DILocation(line: 12, column: 25, scope: !108)
!110 = !DILocation(line: 12, column: 27, scope: !108)
!111 = !DILocation(line: 12, column: 23, scope: !108)
!112 = !DILocation(line: 12, column: 5, scope: !104)
!113 = !DILocalVariable(name: "j", scope: !114, file: !1, line: 13, type: !11)
!114 = distinct !DILexicalBlock(scope: !108, file: !1, line: 13, column: 7)
!115 = !DILocation(line: 13, column: 16, scope: !114)
!116 = !DILocation(line: 13, column: 12, scope: !114)
!117 = !DILocation(line: 13, column: 23, scope: !118)
!118 = distinct !DILexicalBlock(scope: !114, file: !1, line: 13, column: 7)
!119 = !DILocation(line: 13, column: 27, scope: !118)
!120 = !DILocation(line: 13, column: 29, scope: !118)
!121 = !DILocation(line: 13, column: 25, scope: !118)
!122 = !DILocation(line: 13, column: 7, scope: !114)
!123 = !DILocalVariable(name: "curl", scope: !124, file: !1, line: 14, type: !15)
!124 = distinct !DILexicalBlock(scope: !118, file: !1, line: 13, column: 39)
!125 = !DILocation(line: 14, column: 16, scope: !124)
!126 = !DILocation(line: 14, column: 24, scope: !124)
!127 = !DILocation(line: 14, column: 27, scope: !124)
!128 = !DILocation(line: 14, column: 30, scope: !124)
!129 = !DILocation(line: 14, column: 35, scope: !124)
!130 = !DILocation(line: 14, column: 38, scope: !124)
!131 = !DILocation(line: 14, column: 40, scope: !124)
!132 = !DILocation(line: 14, column: 45, scope: !124)
!133 = !DILocation(line: 14, column: 33, scope: !124)
!134 = !DILocation(line: 14, column: 52, scope: !124)
!135 = !DILocation(line: 14, column: 55, scope: !124)
!136 = !DILocation(line: 14, column: 58, scope: !124)
!137 = !DILocation(line: 14, column: 63, scope: !124)
!138 = !DILocation(line: 14, column: 66, scope: !124)
!139 = !DILocation(line: 14, column: 69, scope: !124)
!140 = !DILocation(line: 14, column: 71, scope: !124)
!141 = !DILocation(line: 14, column: 61, scope: !124)
!142 = !DILocation(line: 14, column: 49, scope: !124)
!143 = !DILocation(line: 15, column: 28, scope: !124)
!144 = !DILocation(line: 15, column: 31, scope: !124)
!145 = !DILocation(line: 15, column: 34, scope: !124)
!146 = !DILocation(line: 15, column: 45, scope: !124)
!147 = !DILocation(line: 15, column: 43, scope: !124)
!148 = !DILocation(line: 15, column: 37, scope: !124)
!149 = !DILocation(line: 15, column: 9, scope: !124)
!150 = !DILocation(line: 15, column: 12, scope: !124)
!151 = !DILocation(line: 15, column: 15, scope: !124)
!152 = !DILocation(line: 15, column: 18, scope: !124)
!153 = !DILocation(line: 16, column: 7, scope: !124)
!154 = !DILocation(line: 13, column: 35, scope: !118)
!155 = !DILocation(line: 13, column: 7, scope: !118)
!156 = distinct !{!156, !122, !157, !98}
!157 = !DILocation(line: 16, column: 7, scope: !114)
!158 = !DILocation(line: 12, column: 33, scope: !108)
!159 = !DILocation(line: 12, column: 5, scope: !108)
!160 = distinct !{!160, !112, !161, !98}
!161 = !DILocation(line: 16, column: 7, scope: !104)
!162 = !DILocation(line: 17, column: 3, scope: !48)
!163 = !DILocation(line: 5, column: 31, scope: !42)
!164 = !DILocation(line: 5, column: 3, scope: !42)
!165 = distinct !{!165, !45, !166, !98}
!166 = !DILocation(line: 17, column: 3, scope: !38)
!167 = !DILocation(line: 18, column: 1, scope: !8)
