; ModuleID = 'jacobi_volume.c'
source_filename = "jacobi_volume.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @jacobi_volume(i32 noundef %steps, i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef %U, ptr noalias noundef %V) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %U.addr = alloca ptr, align 8
  %V.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  %i68 = alloca i32, align 4
  %j73 = alloca i32, align 4
  %k78 = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !20, !DIExpression(), !21)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !24, !DIExpression(), !25)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !26, !DIExpression(), !27)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !28, !DIExpression(), !29)
  store ptr %V, ptr %V.addr, align 8
    #dbg_declare(ptr %V.addr, !30, !DIExpression(), !31)
  %0 = load i32, ptr %n.addr, align 4, !dbg !32
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !33
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %t, !34, !DIExpression(), !36)
  store i32 0, ptr %t, align 4, !dbg !36
  br label %for.cond, !dbg !37

for.cond:                                         ; preds = %for.inc104, %entry
  %4 = load i32, ptr %t, align 4, !dbg !38
  %5 = load i32, ptr %steps.addr, align 4, !dbg !40
  %cmp = icmp slt i32 %4, %5, !dbg !41
  br i1 %cmp, label %for.body, label %for.end106, !dbg !42

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !43, !DIExpression(), !46)
  store i32 1, ptr %i, align 4, !dbg !46
  br label %for.cond1, !dbg !47

for.cond1:                                        ; preds = %for.inc65, %for.body
  %6 = load i32, ptr %i, align 4, !dbg !48
  %7 = load i32, ptr %n.addr, align 4, !dbg !50
  %sub = sub nsw i32 %7, 1, !dbg !51
  %cmp2 = icmp slt i32 %6, %sub, !dbg !52
  br i1 %cmp2, label %for.body3, label %for.end67, !dbg !53

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !54, !DIExpression(), !56)
  store i32 1, ptr %j, align 4, !dbg !56
  br label %for.cond4, !dbg !57

for.cond4:                                        ; preds = %for.inc62, %for.body3
  %8 = load i32, ptr %j, align 4, !dbg !58
  %9 = load i32, ptr %m.addr, align 4, !dbg !60
  %sub5 = sub nsw i32 %9, 1, !dbg !61
  %cmp6 = icmp slt i32 %8, %sub5, !dbg !62
  br i1 %cmp6, label %for.body7, label %for.end64, !dbg !63

for.body7:                                        ; preds = %for.cond4
    #dbg_declare(ptr %k, !64, !DIExpression(), !66)
  store i32 1, ptr %k, align 4, !dbg !66
  br label %for.cond8, !dbg !67

for.cond8:                                        ; preds = %for.inc, %for.body7
  %10 = load i32, ptr %k, align 4, !dbg !68
  %11 = load i32, ptr %p.addr, align 4, !dbg !70
  %sub9 = sub nsw i32 %11, 1, !dbg !71
  %cmp10 = icmp slt i32 %10, %sub9, !dbg !72
  br i1 %cmp10, label %for.body11, label %for.end, !dbg !73

for.body11:                                       ; preds = %for.cond8
  %12 = load ptr, ptr %U.addr, align 8, !dbg !74
  %13 = load i32, ptr %i, align 4, !dbg !75
  %sub12 = sub nsw i32 %13, 1, !dbg !76
  %idxprom = sext i32 %sub12 to i64, !dbg !74
  %arrayidx = getelementptr inbounds [96 x [128 x double]], ptr %12, i64 %idxprom, !dbg !74
  %14 = load i32, ptr %j, align 4, !dbg !77
  %idxprom13 = sext i32 %14 to i64, !dbg !74
  %arrayidx14 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx, i64 0, i64 %idxprom13, !dbg !74
  %15 = load i32, ptr %k, align 4, !dbg !78
  %idxprom15 = sext i32 %15 to i64, !dbg !74
  %arrayidx16 = getelementptr inbounds [128 x double], ptr %arrayidx14, i64 0, i64 %idxprom15, !dbg !74
  %16 = load double, ptr %arrayidx16, align 8, !dbg !74
  %17 = load ptr, ptr %U.addr, align 8, !dbg !79
  %18 = load i32, ptr %i, align 4, !dbg !80
  %add = add nsw i32 %18, 1, !dbg !81
  %idxprom17 = sext i32 %add to i64, !dbg !79
  %arrayidx18 = getelementptr inbounds [96 x [128 x double]], ptr %17, i64 %idxprom17, !dbg !79
  %19 = load i32, ptr %j, align 4, !dbg !82
  %idxprom19 = sext i32 %19 to i64, !dbg !79
  %arrayidx20 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx18, i64 0, i64 %idxprom19, !dbg !79
  %20 = load i32, ptr %k, align 4, !dbg !83
  %idxprom21 = sext i32 %20 to i64, !dbg !79
  %arrayidx22 = getelementptr inbounds [128 x double], ptr %arrayidx20, i64 0, i64 %idxprom21, !dbg !79
  %21 = load double, ptr %arrayidx22, align 8, !dbg !79
  %add23 = fadd double %16, %21, !dbg !84
  %22 = load ptr, ptr %U.addr, align 8, !dbg !85
  %23 = load i32, ptr %i, align 4, !dbg !86
  %idxprom24 = sext i32 %23 to i64, !dbg !85
  %arrayidx25 = getelementptr inbounds [96 x [128 x double]], ptr %22, i64 %idxprom24, !dbg !85
  %24 = load i32, ptr %j, align 4, !dbg !87
  %sub26 = sub nsw i32 %24, 1, !dbg !88
  %idxprom27 = sext i32 %sub26 to i64, !dbg !85
  %arrayidx28 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx25, i64 0, i64 %idxprom27, !dbg !85
  %25 = load i32, ptr %k, align 4, !dbg !89
  %idxprom29 = sext i32 %25 to i64, !dbg !85
  %arrayidx30 = getelementptr inbounds [128 x double], ptr %arrayidx28, i64 0, i64 %idxprom29, !dbg !85
  %26 = load double, ptr %arrayidx30, align 8, !dbg !85
  %add31 = fadd double %add23, %26, !dbg !90
  %27 = load ptr, ptr %U.addr, align 8, !dbg !91
  %28 = load i32, ptr %i, align 4, !dbg !92
  %idxprom32 = sext i32 %28 to i64, !dbg !91
  %arrayidx33 = getelementptr inbounds [96 x [128 x double]], ptr %27, i64 %idxprom32, !dbg !91
  %29 = load i32, ptr %j, align 4, !dbg !93
  %add34 = add nsw i32 %29, 1, !dbg !94
  %idxprom35 = sext i32 %add34 to i64, !dbg !91
  %arrayidx36 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx33, i64 0, i64 %idxprom35, !dbg !91
  %30 = load i32, ptr %k, align 4, !dbg !95
  %idxprom37 = sext i32 %30 to i64, !dbg !91
  %arrayidx38 = getelementptr inbounds [128 x double], ptr %arrayidx36, i64 0, i64 %idxprom37, !dbg !91
  %31 = load double, ptr %arrayidx38, align 8, !dbg !91
  %add39 = fadd double %add31, %31, !dbg !96
  %32 = load ptr, ptr %U.addr, align 8, !dbg !97
  %33 = load i32, ptr %i, align 4, !dbg !98
  %idxprom40 = sext i32 %33 to i64, !dbg !97
  %arrayidx41 = getelementptr inbounds [96 x [128 x double]], ptr %32, i64 %idxprom40, !dbg !97
  %34 = load i32, ptr %j, align 4, !dbg !99
  %idxprom42 = sext i32 %34 to i64, !dbg !97
  %arrayidx43 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx41, i64 0, i64 %idxprom42, !dbg !97
  %35 = load i32, ptr %k, align 4, !dbg !100
  %sub44 = sub nsw i32 %35, 1, !dbg !101
  %idxprom45 = sext i32 %sub44 to i64, !dbg !97
  %arrayidx46 = getelementptr inbounds [128 x double], ptr %arrayidx43, i64 0, i64 %idxprom45, !dbg !97
  %36 = load double, ptr %arrayidx46, align 8, !dbg !97
  %add47 = fadd double %add39, %36, !dbg !102
  %37 = load ptr, ptr %U.addr, align 8, !dbg !103
  %38 = load i32, ptr %i, align 4, !dbg !104
  %idxprom48 = sext i32 %38 to i64, !dbg !103
  %arrayidx49 = getelementptr inbounds [96 x [128 x double]], ptr %37, i64 %idxprom48, !dbg !103
  %39 = load i32, ptr %j, align 4, !dbg !105
  %idxprom50 = sext i32 %39 to i64, !dbg !103
  %arrayidx51 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx49, i64 0, i64 %idxprom50, !dbg !103
  %40 = load i32, ptr %k, align 4, !dbg !106
  %add52 = add nsw i32 %40, 1, !dbg !107
  %idxprom53 = sext i32 %add52 to i64, !dbg !103
  %arrayidx54 = getelementptr inbounds [128 x double], ptr %arrayidx51, i64 0, i64 %idxprom53, !dbg !103
  %41 = load double, ptr %arrayidx54, align 8, !dbg !103
  %add55 = fadd double %add47, %41, !dbg !108
  %mul = fmul double %add55, 0x3FC5555555555555, !dbg !109
  %42 = load ptr, ptr %V.addr, align 8, !dbg !110
  %43 = load i32, ptr %i, align 4, !dbg !111
  %idxprom56 = sext i32 %43 to i64, !dbg !110
  %arrayidx57 = getelementptr inbounds [96 x [128 x double]], ptr %42, i64 %idxprom56, !dbg !110
  %44 = load i32, ptr %j, align 4, !dbg !112
  %idxprom58 = sext i32 %44 to i64, !dbg !110
  %arrayidx59 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx57, i64 0, i64 %idxprom58, !dbg !110
  %45 = load i32, ptr %k, align 4, !dbg !113
  %idxprom60 = sext i32 %45 to i64, !dbg !110
  %arrayidx61 = getelementptr inbounds [128 x double], ptr %arrayidx59, i64 0, i64 %idxprom60, !dbg !110
  store double %mul, ptr %arrayidx61, align 8, !dbg !114
  br label %for.inc, !dbg !110

for.inc:                                          ; preds = %for.body11
  %46 = load i32, ptr %k, align 4, !dbg !115
  %inc = add nsw i32 %46, 1, !dbg !115
  store i32 %inc, ptr %k, align 4, !dbg !115
  br label %for.cond8, !dbg !116, !llvm.loop !117

for.end:                                          ; preds = %for.cond8
  br label %for.inc62, !dbg !118

for.inc62:                                        ; preds = %for.end
  %47 = load i32, ptr %j, align 4, !dbg !120
  %inc63 = add nsw i32 %47, 1, !dbg !120
  store i32 %inc63, ptr %j, align 4, !dbg !120
  br label %for.cond4, !dbg !121, !llvm.loop !122

for.end64:                                        ; preds = %for.cond4
  br label %for.inc65, !dbg !123

for.inc65:                                        ; preds = %for.end64
  %48 = load i32, ptr %i, align 4, !dbg !124
  %inc66 = add nsw i32 %48, 1, !dbg !124
  store i32 %inc66, ptr %i, align 4, !dbg !124
  br label %for.cond1, !dbg !125, !llvm.loop !126

for.end67:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i68, !128, !DIExpression(), !130)
  store i32 1, ptr %i68, align 4, !dbg !130
  br label %for.cond69, !dbg !131

for.cond69:                                       ; preds = %for.inc101, %for.end67
  %49 = load i32, ptr %i68, align 4, !dbg !132
  %50 = load i32, ptr %n.addr, align 4, !dbg !134
  %sub70 = sub nsw i32 %50, 1, !dbg !135
  %cmp71 = icmp slt i32 %49, %sub70, !dbg !136
  br i1 %cmp71, label %for.body72, label %for.end103, !dbg !137

for.body72:                                       ; preds = %for.cond69
    #dbg_declare(ptr %j73, !138, !DIExpression(), !140)
  store i32 1, ptr %j73, align 4, !dbg !140
  br label %for.cond74, !dbg !141

for.cond74:                                       ; preds = %for.inc98, %for.body72
  %51 = load i32, ptr %j73, align 4, !dbg !142
  %52 = load i32, ptr %m.addr, align 4, !dbg !144
  %sub75 = sub nsw i32 %52, 1, !dbg !145
  %cmp76 = icmp slt i32 %51, %sub75, !dbg !146
  br i1 %cmp76, label %for.body77, label %for.end100, !dbg !147

for.body77:                                       ; preds = %for.cond74
    #dbg_declare(ptr %k78, !148, !DIExpression(), !150)
  store i32 1, ptr %k78, align 4, !dbg !150
  br label %for.cond79, !dbg !151

for.cond79:                                       ; preds = %for.inc95, %for.body77
  %53 = load i32, ptr %k78, align 4, !dbg !152
  %54 = load i32, ptr %p.addr, align 4, !dbg !154
  %sub80 = sub nsw i32 %54, 1, !dbg !155
  %cmp81 = icmp slt i32 %53, %sub80, !dbg !156
  br i1 %cmp81, label %for.body82, label %for.end97, !dbg !157

for.body82:                                       ; preds = %for.cond79
  %55 = load ptr, ptr %V.addr, align 8, !dbg !158
  %56 = load i32, ptr %i68, align 4, !dbg !159
  %idxprom83 = sext i32 %56 to i64, !dbg !158
  %arrayidx84 = getelementptr inbounds [96 x [128 x double]], ptr %55, i64 %idxprom83, !dbg !158
  %57 = load i32, ptr %j73, align 4, !dbg !160
  %idxprom85 = sext i32 %57 to i64, !dbg !158
  %arrayidx86 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx84, i64 0, i64 %idxprom85, !dbg !158
  %58 = load i32, ptr %k78, align 4, !dbg !161
  %idxprom87 = sext i32 %58 to i64, !dbg !158
  %arrayidx88 = getelementptr inbounds [128 x double], ptr %arrayidx86, i64 0, i64 %idxprom87, !dbg !158
  %59 = load double, ptr %arrayidx88, align 8, !dbg !158
  %60 = load ptr, ptr %U.addr, align 8, !dbg !162
  %61 = load i32, ptr %i68, align 4, !dbg !163
  %idxprom89 = sext i32 %61 to i64, !dbg !162
  %arrayidx90 = getelementptr inbounds [96 x [128 x double]], ptr %60, i64 %idxprom89, !dbg !162
  %62 = load i32, ptr %j73, align 4, !dbg !164
  %idxprom91 = sext i32 %62 to i64, !dbg !162
  %arrayidx92 = getelementptr inbounds [96 x [128 x double]], ptr %arrayidx90, i64 0, i64 %idxprom91, !dbg !162
  %63 = load i32, ptr %k78, align 4, !dbg !165
  %idxprom93 = sext i32 %63 to i64, !dbg !162
  %arrayidx94 = getelementptr inbounds [128 x double], ptr %arrayidx92, i64 0, i64 %idxprom93, !dbg !162
  store double %59, ptr %arrayidx94, align 8, !dbg !166
  br label %for.inc95, !dbg !162

for.inc95:                                        ; preds = %for.body82
  %64 = load i32, ptr %k78, align 4, !dbg !167
  %inc96 = add nsw i32 %64, 1, !dbg !167
  store i32 %inc96, ptr %k78, align 4, !dbg !167
  br label %for.cond79, !dbg !168, !llvm.loop !169

for.end97:                                        ; preds = %for.cond79
  br label %for.inc98, !dbg !170

for.inc98:                                        ; preds = %for.end97
  %65 = load i32, ptr %j73, align 4, !dbg !171
  %inc99 = add nsw i32 %65, 1, !dbg !171
  store i32 %inc99, ptr %j73, align 4, !dbg !171
  br label %for.cond74, !dbg !172, !llvm.loop !173

for.end100:                                       ; preds = %for.cond74
  br label %for.inc101, !dbg !174

for.inc101:                                       ; preds = %for.end100
  %66 = load i32, ptr %i68, align 4, !dbg !175
  %inc102 = add nsw i32 %66, 1, !dbg !175
  store i32 %inc102, ptr %i68, align 4, !dbg !175
  br label %for.cond69, !dbg !176, !llvm.loop !177

for.end103:                                       ; preds = %for.cond69
  br label %for.inc104, !dbg !179

for.inc104:                                       ; preds = %for.end103
  %67 = load i32, ptr %t, align 4, !dbg !180
  %inc105 = add nsw i32 %67, 1, !dbg !180
  store i32 %inc105, ptr %t, align 4, !dbg !180
  br label %for.cond, !dbg !181, !llvm.loop !182

for.end106:                                       ; preds = %for.cond
  ret void, !dbg !184
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "jacobi_volume.c", directory: ".", checksumkind: CSK_MD5, checksum: "38377dffe39693c26211a3b6ac481c1a")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "jacobi_volume", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 786432, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17, !18}
!17 = !DISubrange(count: 96)
!18 = !DISubrange(count: 128)
!19 = !{}
!20 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!21 = !DILocation(line: 4, column: 24, scope: !8)
!22 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!23 = !DILocation(line: 4, column: 35, scope: !8)
!24 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!25 = !DILocation(line: 4, column: 42, scope: !8)
!26 = !DILocalVariable(name: "p", arg: 4, scope: !8, file: !1, line: 4, type: !11)
!27 = !DILocation(line: 4, column: 49, scope: !8)
!28 = !DILocalVariable(name: "U", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!29 = !DILocation(line: 4, column: 59, scope: !8)
!30 = !DILocalVariable(name: "V", arg: 6, scope: !8, file: !1, line: 4, type: !12)
!31 = !DILocation(line: 4, column: 90, scope: !8)
!32 = !DILocation(line: 4, column: 70, scope: !8)
!33 = !DILocation(line: 4, column: 101, scope: !8)
!34 = !DILocalVariable(name: "t", scope: !35, file: !1, line: 5, type: !11)
!35 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!36 = !DILocation(line: 5, column: 12, scope: !35)
!37 = !DILocation(line: 5, column: 8, scope: !35)
!38 = !DILocation(line: 5, column: 19, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 3)
!40 = !DILocation(line: 5, column: 23, scope: !39)
!41 = !DILocation(line: 5, column: 21, scope: !39)
!42 = !DILocation(line: 5, column: 3, scope: !35)
!43 = !DILocalVariable(name: "i", scope: !44, file: !1, line: 6, type: !11)
!44 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 5)
!45 = distinct !DILexicalBlock(scope: !39, file: !1, line: 5, column: 35)
!46 = !DILocation(line: 6, column: 14, scope: !44)
!47 = !DILocation(line: 6, column: 10, scope: !44)
!48 = !DILocation(line: 6, column: 21, scope: !49)
!49 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 5)
!50 = !DILocation(line: 6, column: 25, scope: !49)
!51 = !DILocation(line: 6, column: 27, scope: !49)
!52 = !DILocation(line: 6, column: 23, scope: !49)
!53 = !DILocation(line: 6, column: 5, scope: !44)
!54 = !DILocalVariable(name: "j", scope: !55, file: !1, line: 7, type: !11)
!55 = distinct !DILexicalBlock(scope: !49, file: !1, line: 7, column: 7)
!56 = !DILocation(line: 7, column: 16, scope: !55)
!57 = !DILocation(line: 7, column: 12, scope: !55)
!58 = !DILocation(line: 7, column: 23, scope: !59)
!59 = distinct !DILexicalBlock(scope: !55, file: !1, line: 7, column: 7)
!60 = !DILocation(line: 7, column: 27, scope: !59)
!61 = !DILocation(line: 7, column: 29, scope: !59)
!62 = !DILocation(line: 7, column: 25, scope: !59)
!63 = !DILocation(line: 7, column: 7, scope: !55)
!64 = !DILocalVariable(name: "k", scope: !65, file: !1, line: 8, type: !11)
!65 = distinct !DILexicalBlock(scope: !59, file: !1, line: 8, column: 9)
!66 = !DILocation(line: 8, column: 18, scope: !65)
!67 = !DILocation(line: 8, column: 14, scope: !65)
!68 = !DILocation(line: 8, column: 25, scope: !69)
!69 = distinct !DILexicalBlock(scope: !65, file: !1, line: 8, column: 9)
!70 = !DILocation(line: 8, column: 29, scope: !69)
!71 = !DILocation(line: 8, column: 31, scope: !69)
!72 = !DILocation(line: 8, column: 27, scope: !69)
!73 = !DILocation(line: 8, column: 9, scope: !65)
!74 = !DILocation(line: 9, column: 25, scope: !69)
!75 = !DILocation(line: 9, column: 27, scope: !69)
!76 = !DILocation(line: 9, column: 29, scope: !69)
!77 = !DILocation(line: 9, column: 34, scope: !69)
!78 = !DILocation(line: 9, column: 37, scope: !69)
!79 = !DILocation(line: 9, column: 42, scope: !69)
!80 = !DILocation(line: 9, column: 44, scope: !69)
!81 = !DILocation(line: 9, column: 46, scope: !69)
!82 = !DILocation(line: 9, column: 51, scope: !69)
!83 = !DILocation(line: 9, column: 54, scope: !69)
!84 = !DILocation(line: 9, column: 40, scope: !69)
!85 = !DILocation(line: 9, column: 59, scope: !69)
!86 = !DILocation(line: 9, column: 61, scope: !69)
!87 = !DILocation(line: 9, column: 64, scope: !69)
!88 = !DILocation(line: 9, column: 66, scope: !69)
!89 = !DILocation(line: 9, column: 71, scope: !69)
!90 = !DILocation(line: 9, column: 57, scope: !69)
!91 = !DILocation(line: 9, column: 76, scope: !69)
!92 = !DILocation(line: 9, column: 78, scope: !69)
!93 = !DILocation(line: 9, column: 81, scope: !69)
!94 = !DILocation(line: 9, column: 83, scope: !69)
!95 = !DILocation(line: 9, column: 88, scope: !69)
!96 = !DILocation(line: 9, column: 74, scope: !69)
!97 = !DILocation(line: 9, column: 93, scope: !69)
!98 = !DILocation(line: 9, column: 95, scope: !69)
!99 = !DILocation(line: 9, column: 98, scope: !69)
!100 = !DILocation(line: 9, column: 101, scope: !69)
!101 = !DILocation(line: 9, column: 103, scope: !69)
!102 = !DILocation(line: 9, column: 91, scope: !69)
!103 = !DILocation(line: 9, column: 110, scope: !69)
!104 = !DILocation(line: 9, column: 112, scope: !69)
!105 = !DILocation(line: 9, column: 115, scope: !69)
!106 = !DILocation(line: 9, column: 118, scope: !69)
!107 = !DILocation(line: 9, column: 120, scope: !69)
!108 = !DILocation(line: 9, column: 108, scope: !69)
!109 = !DILocation(line: 9, column: 126, scope: !69)
!110 = !DILocation(line: 9, column: 11, scope: !69)
!111 = !DILocation(line: 9, column: 13, scope: !69)
!112 = !DILocation(line: 9, column: 16, scope: !69)
!113 = !DILocation(line: 9, column: 19, scope: !69)
!114 = !DILocation(line: 9, column: 22, scope: !69)
!115 = !DILocation(line: 8, column: 37, scope: !69)
!116 = !DILocation(line: 8, column: 9, scope: !69)
!117 = distinct !{!117, !73, !118, !119}
!118 = !DILocation(line: 9, column: 138, scope: !65)
!119 = !{!"llvm.loop.mustprogress"}
!120 = !DILocation(line: 7, column: 35, scope: !59)
!121 = !DILocation(line: 7, column: 7, scope: !59)
!122 = distinct !{!122, !63, !123, !119}
!123 = !DILocation(line: 9, column: 138, scope: !55)
!124 = !DILocation(line: 6, column: 33, scope: !49)
!125 = !DILocation(line: 6, column: 5, scope: !49)
!126 = distinct !{!126, !53, !127, !119}
!127 = !DILocation(line: 9, column: 138, scope: !44)
!128 = !DILocalVariable(name: "i", scope: !129, file: !1, line: 10, type: !11)
!129 = distinct !DILexicalBlock(scope: !45, file: !1, line: 10, column: 5)
!130 = !DILocation(line: 10, column: 14, scope: !129)
!131 = !DILocation(line: 10, column: 10, scope: !129)
!132 = !DILocation(line: 10, column: 21, scope: !133)
!133 = distinct !DILexicalBlock(scope: !129, file: !1, line: 10, column: 5)
!134 = !DILocation(line: 10, column: 25, scope: !133)
!135 = !DILocation(line: 10, column: 27, scope: !133)
!136 = !DILocation(line: 10, column: 23, scope: !133)
!137 = !DILocation(line: 10, column: 5, scope: !129)
!138 = !DILocalVariable(name: "j", scope: !139, file: !1, line: 11, type: !11)
!139 = distinct !DILexicalBlock(scope: !133, file: !1, line: 11, column: 7)
!140 = !DILocation(line: 11, column: 16, scope: !139)
!141 = !DILocation(line: 11, column: 12, scope: !139)
!142 = !DILocation(line: 11, column: 23, scope: !143)
!143 = distinct !DILexicalBlock(scope: !139, file: !1, line: 11, column: 7)
!144 = !DILocation(line: 11, column: 27, scope: !143)
!145 = !DILocation(line: 11, column: 29, scope: !143)
!146 = !DILocation(line: 11, column: 25, scope: !143)
!147 = !DILocation(line: 11, column: 7, scope: !139)
!148 = !DILocalVariable(name: "k", scope: !149, file: !1, line: 12, type: !11)
!149 = distinct !DILexicalBlock(scope: !143, file: !1, line: 12, column: 9)
!150 = !DILocation(line: 12, column: 18, scope: !149)
!151 = !DILocation(line: 12, column: 14, scope: !149)
!152 = !DILocation(line: 12, column: 25, scope: !153)
!153 = distinct !DILexicalBlock(scope: !149, file: !1, line: 12, column: 9)
!154 = !DILocation(line: 12, column: 29, scope: !153)
!155 = !DILocation(line: 12, column: 31, scope: !153)
!156 = !DILocation(line: 12, column: 27, scope: !153)
!157 = !DILocation(line: 12, column: 9, scope: !149)
!158 = !DILocation(line: 13, column: 24, scope: !153)
!159 = !DILocation(line: 13, column: 26, scope: !153)
!160 = !DILocation(line: 13, column: 29, scope: !153)
!161 = !DILocation(line: 13, column: 32, scope: !153)
!162 = !DILocation(line: 13, column: 11, scope: !153)
!163 = !DILocation(line: 13, column: 13, scope: !153)
!164 = !DILocation(line: 13, column: 16, scope: !153)
!165 = !DILocation(line: 13, column: 19, scope: !153)
!166 = !DILocation(line: 13, column: 22, scope: !153)
!167 = !DILocation(line: 12, column: 37, scope: !153)
!168 = !DILocation(line: 12, column: 9, scope: !153)
!169 = distinct !{!169, !157, !170, !119}
!170 = !DILocation(line: 13, column: 33, scope: !149)
!171 = !DILocation(line: 11, column: 35, scope: !143)
!172 = !DILocation(line: 11, column: 7, scope: !143)
!173 = distinct !{!173, !147, !174, !119}
!174 = !DILocation(line: 13, column: 33, scope: !139)
!175 = !DILocation(line: 10, column: 33, scope: !133)
!176 = !DILocation(line: 10, column: 5, scope: !133)
!177 = distinct !{!177, !137, !178, !119}
!178 = !DILocation(line: 13, column: 33, scope: !129)
!179 = !DILocation(line: 14, column: 3, scope: !45)
!180 = !DILocation(line: 5, column: 31, scope: !39)
!181 = !DILocation(line: 5, column: 3, scope: !39)
!182 = distinct !{!182, !42, !183, !119}
!183 = !DILocation(line: 14, column: 3, scope: !35)
!184 = !DILocation(line: 15, column: 1, scope: !8)
