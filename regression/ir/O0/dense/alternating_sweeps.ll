; ModuleID = 'alternating_sweeps.c'
source_filename = "alternating_sweeps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @alternating_sweeps(i32 noundef %steps, i32 noundef %n, i32 noundef %m, ptr noalias noundef %U, ptr noalias noundef %V, ptr noalias noundef %C) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %U.addr = alloca ptr, align 8
  %V.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %j59 = alloca i32, align 4
  %i83 = alloca i32, align 4
  %j88 = alloca i32, align 4
  %above = alloca double, align 8
  %i137 = alloca i32, align 4
  %j142 = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !23, !DIExpression(), !24)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !25, !DIExpression(), !26)
  store ptr %V, ptr %V.addr, align 8
    #dbg_declare(ptr %V.addr, !27, !DIExpression(), !28)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !29, !DIExpression(), !30)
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

for.cond:                                         ; preds = %for.inc167, %entry
  %12 = load i32, ptr %t, align 4, !dbg !41
  %13 = load i32, ptr %steps.addr, align 4, !dbg !43
  %cmp = icmp slt i32 %12, %13, !dbg !44
  br i1 %cmp, label %for.body, label %for.end169, !dbg !45

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !46, !DIExpression(), !49)
  store i32 1, ptr %i, align 4, !dbg !49
  br label %for.cond1, !dbg !50

for.cond1:                                        ; preds = %for.inc80, %for.body
  %14 = load i32, ptr %i, align 4, !dbg !51
  %15 = load i32, ptr %n.addr, align 4, !dbg !53
  %sub = sub nsw i32 %15, 1, !dbg !54
  %cmp2 = icmp slt i32 %14, %sub, !dbg !55
  br i1 %cmp2, label %for.body3, label %for.end82, !dbg !56

for.body3:                                        ; preds = %for.cond1
  %16 = load ptr, ptr %C.addr, align 8, !dbg !57
  %17 = load i32, ptr %i, align 4, !dbg !59
  %idxprom = sext i32 %17 to i64, !dbg !57
  %18 = mul nsw i64 %idxprom, %11, !dbg !57
  %arrayidx = getelementptr inbounds double, ptr %16, i64 %18, !dbg !57
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx, i64 0, !dbg !57
  store double 0.000000e+00, ptr %arrayidx4, align 8, !dbg !60
  %19 = load ptr, ptr %U.addr, align 8, !dbg !61
  %20 = load i32, ptr %i, align 4, !dbg !62
  %idxprom5 = sext i32 %20 to i64, !dbg !61
  %21 = mul nsw i64 %idxprom5, %3, !dbg !61
  %arrayidx6 = getelementptr inbounds double, ptr %19, i64 %21, !dbg !61
  %arrayidx7 = getelementptr inbounds double, ptr %arrayidx6, i64 0, !dbg !61
  %22 = load double, ptr %arrayidx7, align 8, !dbg !61
  %23 = load ptr, ptr %V.addr, align 8, !dbg !63
  %24 = load i32, ptr %i, align 4, !dbg !64
  %idxprom8 = sext i32 %24 to i64, !dbg !63
  %25 = mul nsw i64 %idxprom8, %7, !dbg !63
  %arrayidx9 = getelementptr inbounds double, ptr %23, i64 %25, !dbg !63
  %arrayidx10 = getelementptr inbounds double, ptr %arrayidx9, i64 0, !dbg !63
  store double %22, ptr %arrayidx10, align 8, !dbg !65
  %26 = load ptr, ptr %U.addr, align 8, !dbg !66
  %27 = load i32, ptr %i, align 4, !dbg !67
  %idxprom11 = sext i32 %27 to i64, !dbg !66
  %28 = mul nsw i64 %idxprom11, %3, !dbg !66
  %arrayidx12 = getelementptr inbounds double, ptr %26, i64 %28, !dbg !66
  %29 = load i32, ptr %m.addr, align 4, !dbg !68
  %sub13 = sub nsw i32 %29, 1, !dbg !69
  %idxprom14 = sext i32 %sub13 to i64, !dbg !66
  %arrayidx15 = getelementptr inbounds double, ptr %arrayidx12, i64 %idxprom14, !dbg !66
  %30 = load double, ptr %arrayidx15, align 8, !dbg !66
  %31 = load ptr, ptr %V.addr, align 8, !dbg !70
  %32 = load i32, ptr %i, align 4, !dbg !71
  %idxprom16 = sext i32 %32 to i64, !dbg !70
  %33 = mul nsw i64 %idxprom16, %7, !dbg !70
  %arrayidx17 = getelementptr inbounds double, ptr %31, i64 %33, !dbg !70
  %34 = load i32, ptr %m.addr, align 4, !dbg !72
  %sub18 = sub nsw i32 %34, 1, !dbg !73
  %idxprom19 = sext i32 %sub18 to i64, !dbg !70
  %arrayidx20 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom19, !dbg !70
  store double %30, ptr %arrayidx20, align 8, !dbg !74
    #dbg_declare(ptr %j, !75, !DIExpression(), !77)
  store i32 1, ptr %j, align 4, !dbg !77
  br label %for.cond21, !dbg !78

for.cond21:                                       ; preds = %for.inc, %for.body3
  %35 = load i32, ptr %j, align 4, !dbg !79
  %36 = load i32, ptr %m.addr, align 4, !dbg !81
  %sub22 = sub nsw i32 %36, 1, !dbg !82
  %cmp23 = icmp slt i32 %35, %sub22, !dbg !83
  br i1 %cmp23, label %for.body24, label %for.end, !dbg !84

for.body24:                                       ; preds = %for.cond21
  %37 = load ptr, ptr %C.addr, align 8, !dbg !85
  %38 = load i32, ptr %i, align 4, !dbg !87
  %idxprom25 = sext i32 %38 to i64, !dbg !85
  %39 = mul nsw i64 %idxprom25, %11, !dbg !85
  %arrayidx26 = getelementptr inbounds double, ptr %37, i64 %39, !dbg !85
  %40 = load i32, ptr %j, align 4, !dbg !88
  %sub27 = sub nsw i32 %40, 1, !dbg !89
  %idxprom28 = sext i32 %sub27 to i64, !dbg !85
  %arrayidx29 = getelementptr inbounds double, ptr %arrayidx26, i64 %idxprom28, !dbg !85
  %41 = load double, ptr %arrayidx29, align 8, !dbg !85
  %sub30 = fsub double 4.000000e+00, %41, !dbg !90
  %div = fdiv double 1.000000e+00, %sub30, !dbg !91
  %42 = load ptr, ptr %C.addr, align 8, !dbg !92
  %43 = load i32, ptr %i, align 4, !dbg !93
  %idxprom31 = sext i32 %43 to i64, !dbg !92
  %44 = mul nsw i64 %idxprom31, %11, !dbg !92
  %arrayidx32 = getelementptr inbounds double, ptr %42, i64 %44, !dbg !92
  %45 = load i32, ptr %j, align 4, !dbg !94
  %idxprom33 = sext i32 %45 to i64, !dbg !92
  %arrayidx34 = getelementptr inbounds double, ptr %arrayidx32, i64 %idxprom33, !dbg !92
  store double %div, ptr %arrayidx34, align 8, !dbg !95
  %46 = load ptr, ptr %C.addr, align 8, !dbg !96
  %47 = load i32, ptr %i, align 4, !dbg !97
  %idxprom35 = sext i32 %47 to i64, !dbg !96
  %48 = mul nsw i64 %idxprom35, %11, !dbg !96
  %arrayidx36 = getelementptr inbounds double, ptr %46, i64 %48, !dbg !96
  %49 = load i32, ptr %j, align 4, !dbg !98
  %idxprom37 = sext i32 %49 to i64, !dbg !96
  %arrayidx38 = getelementptr inbounds double, ptr %arrayidx36, i64 %idxprom37, !dbg !96
  %50 = load double, ptr %arrayidx38, align 8, !dbg !96
  %51 = load ptr, ptr %U.addr, align 8, !dbg !99
  %52 = load i32, ptr %i, align 4, !dbg !100
  %sub39 = sub nsw i32 %52, 1, !dbg !101
  %idxprom40 = sext i32 %sub39 to i64, !dbg !99
  %53 = mul nsw i64 %idxprom40, %3, !dbg !99
  %arrayidx41 = getelementptr inbounds double, ptr %51, i64 %53, !dbg !99
  %54 = load i32, ptr %j, align 4, !dbg !102
  %idxprom42 = sext i32 %54 to i64, !dbg !99
  %arrayidx43 = getelementptr inbounds double, ptr %arrayidx41, i64 %idxprom42, !dbg !99
  %55 = load double, ptr %arrayidx43, align 8, !dbg !99
  %56 = load ptr, ptr %U.addr, align 8, !dbg !103
  %57 = load i32, ptr %i, align 4, !dbg !104
  %add = add nsw i32 %57, 1, !dbg !105
  %idxprom44 = sext i32 %add to i64, !dbg !103
  %58 = mul nsw i64 %idxprom44, %3, !dbg !103
  %arrayidx45 = getelementptr inbounds double, ptr %56, i64 %58, !dbg !103
  %59 = load i32, ptr %j, align 4, !dbg !106
  %idxprom46 = sext i32 %59 to i64, !dbg !103
  %arrayidx47 = getelementptr inbounds double, ptr %arrayidx45, i64 %idxprom46, !dbg !103
  %60 = load double, ptr %arrayidx47, align 8, !dbg !103
  %add48 = fadd double %55, %60, !dbg !107
  %61 = load ptr, ptr %V.addr, align 8, !dbg !108
  %62 = load i32, ptr %i, align 4, !dbg !109
  %idxprom49 = sext i32 %62 to i64, !dbg !108
  %63 = mul nsw i64 %idxprom49, %7, !dbg !108
  %arrayidx50 = getelementptr inbounds double, ptr %61, i64 %63, !dbg !108
  %64 = load i32, ptr %j, align 4, !dbg !110
  %sub51 = sub nsw i32 %64, 1, !dbg !111
  %idxprom52 = sext i32 %sub51 to i64, !dbg !108
  %arrayidx53 = getelementptr inbounds double, ptr %arrayidx50, i64 %idxprom52, !dbg !108
  %65 = load double, ptr %arrayidx53, align 8, !dbg !108
  %add54 = fadd double %add48, %65, !dbg !112
  %mul = fmul double %50, %add54, !dbg !113
  %66 = load ptr, ptr %V.addr, align 8, !dbg !114
  %67 = load i32, ptr %i, align 4, !dbg !115
  %idxprom55 = sext i32 %67 to i64, !dbg !114
  %68 = mul nsw i64 %idxprom55, %7, !dbg !114
  %arrayidx56 = getelementptr inbounds double, ptr %66, i64 %68, !dbg !114
  %69 = load i32, ptr %j, align 4, !dbg !116
  %idxprom57 = sext i32 %69 to i64, !dbg !114
  %arrayidx58 = getelementptr inbounds double, ptr %arrayidx56, i64 %idxprom57, !dbg !114
  store double %mul, ptr %arrayidx58, align 8, !dbg !117
  br label %for.inc, !dbg !118

for.inc:                                          ; preds = %for.body24
  %70 = load i32, ptr %j, align 4, !dbg !119
  %inc = add nsw i32 %70, 1, !dbg !119
  store i32 %inc, ptr %j, align 4, !dbg !119
  br label %for.cond21, !dbg !120, !llvm.loop !121

for.end:                                          ; preds = %for.cond21
    #dbg_declare(ptr %j59, !124, !DIExpression(), !126)
  %71 = load i32, ptr %m.addr, align 4, !dbg !127
  %sub60 = sub nsw i32 %71, 2, !dbg !128
  store i32 %sub60, ptr %j59, align 4, !dbg !126
  br label %for.cond61, !dbg !129

for.cond61:                                       ; preds = %for.inc78, %for.end
  %72 = load i32, ptr %j59, align 4, !dbg !130
  %cmp62 = icmp sgt i32 %72, 0, !dbg !132
  br i1 %cmp62, label %for.body63, label %for.end79, !dbg !133

for.body63:                                       ; preds = %for.cond61
  %73 = load ptr, ptr %C.addr, align 8, !dbg !134
  %74 = load i32, ptr %i, align 4, !dbg !135
  %idxprom64 = sext i32 %74 to i64, !dbg !134
  %75 = mul nsw i64 %idxprom64, %11, !dbg !134
  %arrayidx65 = getelementptr inbounds double, ptr %73, i64 %75, !dbg !134
  %76 = load i32, ptr %j59, align 4, !dbg !136
  %idxprom66 = sext i32 %76 to i64, !dbg !134
  %arrayidx67 = getelementptr inbounds double, ptr %arrayidx65, i64 %idxprom66, !dbg !134
  %77 = load double, ptr %arrayidx67, align 8, !dbg !134
  %78 = load ptr, ptr %V.addr, align 8, !dbg !137
  %79 = load i32, ptr %i, align 4, !dbg !138
  %idxprom68 = sext i32 %79 to i64, !dbg !137
  %80 = mul nsw i64 %idxprom68, %7, !dbg !137
  %arrayidx69 = getelementptr inbounds double, ptr %78, i64 %80, !dbg !137
  %81 = load i32, ptr %j59, align 4, !dbg !139
  %add70 = add nsw i32 %81, 1, !dbg !140
  %idxprom71 = sext i32 %add70 to i64, !dbg !137
  %arrayidx72 = getelementptr inbounds double, ptr %arrayidx69, i64 %idxprom71, !dbg !137
  %82 = load double, ptr %arrayidx72, align 8, !dbg !137
  %83 = load ptr, ptr %V.addr, align 8, !dbg !141
  %84 = load i32, ptr %i, align 4, !dbg !142
  %idxprom74 = sext i32 %84 to i64, !dbg !141
  %85 = mul nsw i64 %idxprom74, %7, !dbg !141
  %arrayidx75 = getelementptr inbounds double, ptr %83, i64 %85, !dbg !141
  %86 = load i32, ptr %j59, align 4, !dbg !143
  %idxprom76 = sext i32 %86 to i64, !dbg !141
  %arrayidx77 = getelementptr inbounds double, ptr %arrayidx75, i64 %idxprom76, !dbg !141
  %87 = load double, ptr %arrayidx77, align 8, !dbg !144
  %88 = call double @llvm.fmuladd.f64(double %77, double %82, double %87), !dbg !144
  store double %88, ptr %arrayidx77, align 8, !dbg !144
  br label %for.inc78, !dbg !141

for.inc78:                                        ; preds = %for.body63
  %89 = load i32, ptr %j59, align 4, !dbg !145
  %dec = add nsw i32 %89, -1, !dbg !145
  store i32 %dec, ptr %j59, align 4, !dbg !145
  br label %for.cond61, !dbg !146, !llvm.loop !147

for.end79:                                        ; preds = %for.cond61
  br label %for.inc80, !dbg !149

for.inc80:                                        ; preds = %for.end79
  %90 = load i32, ptr %i, align 4, !dbg !150
  %inc81 = add nsw i32 %90, 1, !dbg !150
  store i32 %inc81, ptr %i, align 4, !dbg !150
  br label %for.cond1, !dbg !151, !llvm.loop !152

for.end82:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i83, !154, !DIExpression(), !156)
  store i32 1, ptr %i83, align 4, !dbg !156
  br label %for.cond84, !dbg !157

for.cond84:                                       ; preds = %for.inc134, %for.end82
  %91 = load i32, ptr %i83, align 4, !dbg !158
  %92 = load i32, ptr %n.addr, align 4, !dbg !160
  %sub85 = sub nsw i32 %92, 1, !dbg !161
  %cmp86 = icmp slt i32 %91, %sub85, !dbg !162
  br i1 %cmp86, label %for.body87, label %for.end136, !dbg !163

for.body87:                                       ; preds = %for.cond84
    #dbg_declare(ptr %j88, !164, !DIExpression(), !166)
  store i32 1, ptr %j88, align 4, !dbg !166
  br label %for.cond89, !dbg !167

for.cond89:                                       ; preds = %for.inc131, %for.body87
  %93 = load i32, ptr %j88, align 4, !dbg !168
  %94 = load i32, ptr %m.addr, align 4, !dbg !170
  %sub90 = sub nsw i32 %94, 1, !dbg !171
  %cmp91 = icmp slt i32 %93, %sub90, !dbg !172
  br i1 %cmp91, label %for.body92, label %for.end133, !dbg !173

for.body92:                                       ; preds = %for.cond89
    #dbg_declare(ptr %above, !174, !DIExpression(), !176)
  %95 = load i32, ptr %i83, align 4, !dbg !177
  %cmp93 = icmp sgt i32 %95, 1, !dbg !178
  br i1 %cmp93, label %cond.true, label %cond.false, !dbg !177

cond.true:                                        ; preds = %for.body92
  %96 = load ptr, ptr %C.addr, align 8, !dbg !179
  %97 = load i32, ptr %i83, align 4, !dbg !180
  %sub94 = sub nsw i32 %97, 1, !dbg !181
  %idxprom95 = sext i32 %sub94 to i64, !dbg !179
  %98 = mul nsw i64 %idxprom95, %11, !dbg !179
  %arrayidx96 = getelementptr inbounds double, ptr %96, i64 %98, !dbg !179
  %99 = load i32, ptr %j88, align 4, !dbg !182
  %idxprom97 = sext i32 %99 to i64, !dbg !179
  %arrayidx98 = getelementptr inbounds double, ptr %arrayidx96, i64 %idxprom97, !dbg !179
  %100 = load double, ptr %arrayidx98, align 8, !dbg !179
  br label %cond.end, !dbg !177

cond.false:                                       ; preds = %for.body92
  br label %cond.end, !dbg !177

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ %100, %cond.true ], [ 0.000000e+00, %cond.false ], !dbg !177
  store double %cond, ptr %above, align 8, !dbg !176
  %101 = load double, ptr %above, align 8, !dbg !183
  %sub99 = fsub double 4.000000e+00, %101, !dbg !184
  %div100 = fdiv double 1.000000e+00, %sub99, !dbg !185
  %102 = load ptr, ptr %C.addr, align 8, !dbg !186
  %103 = load i32, ptr %i83, align 4, !dbg !187
  %idxprom101 = sext i32 %103 to i64, !dbg !186
  %104 = mul nsw i64 %idxprom101, %11, !dbg !186
  %arrayidx102 = getelementptr inbounds double, ptr %102, i64 %104, !dbg !186
  %105 = load i32, ptr %j88, align 4, !dbg !188
  %idxprom103 = sext i32 %105 to i64, !dbg !186
  %arrayidx104 = getelementptr inbounds double, ptr %arrayidx102, i64 %idxprom103, !dbg !186
  store double %div100, ptr %arrayidx104, align 8, !dbg !189
  %106 = load ptr, ptr %C.addr, align 8, !dbg !190
  %107 = load i32, ptr %i83, align 4, !dbg !191
  %idxprom105 = sext i32 %107 to i64, !dbg !190
  %108 = mul nsw i64 %idxprom105, %11, !dbg !190
  %arrayidx106 = getelementptr inbounds double, ptr %106, i64 %108, !dbg !190
  %109 = load i32, ptr %j88, align 4, !dbg !192
  %idxprom107 = sext i32 %109 to i64, !dbg !190
  %arrayidx108 = getelementptr inbounds double, ptr %arrayidx106, i64 %idxprom107, !dbg !190
  %110 = load double, ptr %arrayidx108, align 8, !dbg !190
  %111 = load ptr, ptr %V.addr, align 8, !dbg !193
  %112 = load i32, ptr %i83, align 4, !dbg !194
  %idxprom109 = sext i32 %112 to i64, !dbg !193
  %113 = mul nsw i64 %idxprom109, %7, !dbg !193
  %arrayidx110 = getelementptr inbounds double, ptr %111, i64 %113, !dbg !193
  %114 = load i32, ptr %j88, align 4, !dbg !195
  %sub111 = sub nsw i32 %114, 1, !dbg !196
  %idxprom112 = sext i32 %sub111 to i64, !dbg !193
  %arrayidx113 = getelementptr inbounds double, ptr %arrayidx110, i64 %idxprom112, !dbg !193
  %115 = load double, ptr %arrayidx113, align 8, !dbg !193
  %116 = load ptr, ptr %V.addr, align 8, !dbg !197
  %117 = load i32, ptr %i83, align 4, !dbg !198
  %idxprom114 = sext i32 %117 to i64, !dbg !197
  %118 = mul nsw i64 %idxprom114, %7, !dbg !197
  %arrayidx115 = getelementptr inbounds double, ptr %116, i64 %118, !dbg !197
  %119 = load i32, ptr %j88, align 4, !dbg !199
  %add116 = add nsw i32 %119, 1, !dbg !200
  %idxprom117 = sext i32 %add116 to i64, !dbg !197
  %arrayidx118 = getelementptr inbounds double, ptr %arrayidx115, i64 %idxprom117, !dbg !197
  %120 = load double, ptr %arrayidx118, align 8, !dbg !197
  %add119 = fadd double %115, %120, !dbg !201
  %121 = load ptr, ptr %U.addr, align 8, !dbg !202
  %122 = load i32, ptr %i83, align 4, !dbg !203
  %sub120 = sub nsw i32 %122, 1, !dbg !204
  %idxprom121 = sext i32 %sub120 to i64, !dbg !202
  %123 = mul nsw i64 %idxprom121, %3, !dbg !202
  %arrayidx122 = getelementptr inbounds double, ptr %121, i64 %123, !dbg !202
  %124 = load i32, ptr %j88, align 4, !dbg !205
  %idxprom123 = sext i32 %124 to i64, !dbg !202
  %arrayidx124 = getelementptr inbounds double, ptr %arrayidx122, i64 %idxprom123, !dbg !202
  %125 = load double, ptr %arrayidx124, align 8, !dbg !202
  %add125 = fadd double %add119, %125, !dbg !206
  %mul126 = fmul double %110, %add125, !dbg !207
  %126 = load ptr, ptr %U.addr, align 8, !dbg !208
  %127 = load i32, ptr %i83, align 4, !dbg !209
  %idxprom127 = sext i32 %127 to i64, !dbg !208
  %128 = mul nsw i64 %idxprom127, %3, !dbg !208
  %arrayidx128 = getelementptr inbounds double, ptr %126, i64 %128, !dbg !208
  %129 = load i32, ptr %j88, align 4, !dbg !210
  %idxprom129 = sext i32 %129 to i64, !dbg !208
  %arrayidx130 = getelementptr inbounds double, ptr %arrayidx128, i64 %idxprom129, !dbg !208
  store double %mul126, ptr %arrayidx130, align 8, !dbg !211
  br label %for.inc131, !dbg !212

for.inc131:                                       ; preds = %cond.end
  %130 = load i32, ptr %j88, align 4, !dbg !213
  %inc132 = add nsw i32 %130, 1, !dbg !213
  store i32 %inc132, ptr %j88, align 4, !dbg !213
  br label %for.cond89, !dbg !214, !llvm.loop !215

for.end133:                                       ; preds = %for.cond89
  br label %for.inc134, !dbg !216

for.inc134:                                       ; preds = %for.end133
  %131 = load i32, ptr %i83, align 4, !dbg !217
  %inc135 = add nsw i32 %131, 1, !dbg !217
  store i32 %inc135, ptr %i83, align 4, !dbg !217
  br label %for.cond84, !dbg !218, !llvm.loop !219

for.end136:                                       ; preds = %for.cond84
    #dbg_declare(ptr %i137, !221, !DIExpression(), !223)
  %132 = load i32, ptr %n.addr, align 4, !dbg !224
  %sub138 = sub nsw i32 %132, 2, !dbg !225
  store i32 %sub138, ptr %i137, align 4, !dbg !223
  br label %for.cond139, !dbg !226

for.cond139:                                      ; preds = %for.inc164, %for.end136
  %133 = load i32, ptr %i137, align 4, !dbg !227
  %cmp140 = icmp sgt i32 %133, 0, !dbg !229
  br i1 %cmp140, label %for.body141, label %for.end166, !dbg !230

for.body141:                                      ; preds = %for.cond139
    #dbg_declare(ptr %j142, !231, !DIExpression(), !233)
  store i32 1, ptr %j142, align 4, !dbg !233
  br label %for.cond143, !dbg !234

for.cond143:                                      ; preds = %for.inc161, %for.body141
  %134 = load i32, ptr %j142, align 4, !dbg !235
  %135 = load i32, ptr %m.addr, align 4, !dbg !237
  %sub144 = sub nsw i32 %135, 1, !dbg !238
  %cmp145 = icmp slt i32 %134, %sub144, !dbg !239
  br i1 %cmp145, label %for.body146, label %for.end163, !dbg !240

for.body146:                                      ; preds = %for.cond143
  %136 = load ptr, ptr %C.addr, align 8, !dbg !241
  %137 = load i32, ptr %i137, align 4, !dbg !242
  %idxprom147 = sext i32 %137 to i64, !dbg !241
  %138 = mul nsw i64 %idxprom147, %11, !dbg !241
  %arrayidx148 = getelementptr inbounds double, ptr %136, i64 %138, !dbg !241
  %139 = load i32, ptr %j142, align 4, !dbg !243
  %idxprom149 = sext i32 %139 to i64, !dbg !241
  %arrayidx150 = getelementptr inbounds double, ptr %arrayidx148, i64 %idxprom149, !dbg !241
  %140 = load double, ptr %arrayidx150, align 8, !dbg !241
  %141 = load ptr, ptr %U.addr, align 8, !dbg !244
  %142 = load i32, ptr %i137, align 4, !dbg !245
  %add151 = add nsw i32 %142, 1, !dbg !246
  %idxprom152 = sext i32 %add151 to i64, !dbg !244
  %143 = mul nsw i64 %idxprom152, %3, !dbg !244
  %arrayidx153 = getelementptr inbounds double, ptr %141, i64 %143, !dbg !244
  %144 = load i32, ptr %j142, align 4, !dbg !247
  %idxprom154 = sext i32 %144 to i64, !dbg !244
  %arrayidx155 = getelementptr inbounds double, ptr %arrayidx153, i64 %idxprom154, !dbg !244
  %145 = load double, ptr %arrayidx155, align 8, !dbg !244
  %146 = load ptr, ptr %U.addr, align 8, !dbg !248
  %147 = load i32, ptr %i137, align 4, !dbg !249
  %idxprom157 = sext i32 %147 to i64, !dbg !248
  %148 = mul nsw i64 %idxprom157, %3, !dbg !248
  %arrayidx158 = getelementptr inbounds double, ptr %146, i64 %148, !dbg !248
  %149 = load i32, ptr %j142, align 4, !dbg !250
  %idxprom159 = sext i32 %149 to i64, !dbg !248
  %arrayidx160 = getelementptr inbounds double, ptr %arrayidx158, i64 %idxprom159, !dbg !248
  %150 = load double, ptr %arrayidx160, align 8, !dbg !251
  %151 = call double @llvm.fmuladd.f64(double %140, double %145, double %150), !dbg !251
  store double %151, ptr %arrayidx160, align 8, !dbg !251
  br label %for.inc161, !dbg !248

for.inc161:                                       ; preds = %for.body146
  %152 = load i32, ptr %j142, align 4, !dbg !252
  %inc162 = add nsw i32 %152, 1, !dbg !252
  store i32 %inc162, ptr %j142, align 4, !dbg !252
  br label %for.cond143, !dbg !253, !llvm.loop !254

for.end163:                                       ; preds = %for.cond143
  br label %for.inc164, !dbg !255

for.inc164:                                       ; preds = %for.end163
  %153 = load i32, ptr %i137, align 4, !dbg !256
  %dec165 = add nsw i32 %153, -1, !dbg !256
  store i32 %dec165, ptr %i137, align 4, !dbg !256
  br label %for.cond139, !dbg !257, !llvm.loop !258

for.end166:                                       ; preds = %for.cond139
  br label %for.inc167, !dbg !260

for.inc167:                                       ; preds = %for.end166
  %154 = load i32, ptr %t, align 4, !dbg !261
  %inc168 = add nsw i32 %154, 1, !dbg !261
  store i32 %inc168, ptr %t, align 4, !dbg !261
  br label %for.cond, !dbg !262, !llvm.loop !263

for.end169:                                       ; preds = %for.cond
  ret void, !dbg !265
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "alternating_sweeps.c", directory: ".", checksumkind: CSK_MD5, checksum: "477f3e3cce16539fe60bc2585233e4b3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "alternating_sweeps", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!20 = !DILocation(line: 4, column: 29, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 40, scope: !8)
!23 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 47, scope: !8)
!25 = !DILocalVariable(name: "U", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 57, scope: !8)
!27 = !DILocalVariable(name: "V", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 82, scope: !8)
!29 = !DILocalVariable(name: "C", arg: 6, scope: !8, file: !1, line: 4, type: !12)
!30 = !DILocation(line: 4, column: 107, scope: !8)
!31 = !DILocation(line: 4, column: 68, scope: !8)
!32 = !DILocation(line: 4, column: 71, scope: !8)
!33 = !DILocation(line: 4, column: 93, scope: !8)
!34 = !DILocation(line: 4, column: 96, scope: !8)
!35 = !DILocation(line: 4, column: 118, scope: !8)
!36 = !DILocation(line: 4, column: 121, scope: !8)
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
!57 = !DILocation(line: 7, column: 7, scope: !58)
!58 = distinct !DILexicalBlock(scope: !52, file: !1, line: 6, column: 37)
!59 = !DILocation(line: 7, column: 9, scope: !58)
!60 = !DILocation(line: 7, column: 15, scope: !58)
!61 = !DILocation(line: 8, column: 17, scope: !58)
!62 = !DILocation(line: 8, column: 19, scope: !58)
!63 = !DILocation(line: 8, column: 7, scope: !58)
!64 = !DILocation(line: 8, column: 9, scope: !58)
!65 = !DILocation(line: 8, column: 15, scope: !58)
!66 = !DILocation(line: 9, column: 21, scope: !58)
!67 = !DILocation(line: 9, column: 23, scope: !58)
!68 = !DILocation(line: 9, column: 26, scope: !58)
!69 = !DILocation(line: 9, column: 28, scope: !58)
!70 = !DILocation(line: 9, column: 7, scope: !58)
!71 = !DILocation(line: 9, column: 9, scope: !58)
!72 = !DILocation(line: 9, column: 12, scope: !58)
!73 = !DILocation(line: 9, column: 14, scope: !58)
!74 = !DILocation(line: 9, column: 19, scope: !58)
!75 = !DILocalVariable(name: "j", scope: !76, file: !1, line: 10, type: !11)
!76 = distinct !DILexicalBlock(scope: !58, file: !1, line: 10, column: 7)
!77 = !DILocation(line: 10, column: 16, scope: !76)
!78 = !DILocation(line: 10, column: 12, scope: !76)
!79 = !DILocation(line: 10, column: 23, scope: !80)
!80 = distinct !DILexicalBlock(scope: !76, file: !1, line: 10, column: 7)
!81 = !DILocation(line: 10, column: 27, scope: !80)
!82 = !DILocation(line: 10, column: 29, scope: !80)
!83 = !DILocation(line: 10, column: 25, scope: !80)
!84 = !DILocation(line: 10, column: 7, scope: !76)
!85 = !DILocation(line: 11, column: 32, scope: !86)
!86 = distinct !DILexicalBlock(scope: !80, file: !1, line: 10, column: 39)
!87 = !DILocation(line: 11, column: 34, scope: !86)
!88 = !DILocation(line: 11, column: 37, scope: !86)
!89 = !DILocation(line: 11, column: 39, scope: !86)
!90 = !DILocation(line: 11, column: 30, scope: !86)
!91 = !DILocation(line: 11, column: 23, scope: !86)
!92 = !DILocation(line: 11, column: 9, scope: !86)
!93 = !DILocation(line: 11, column: 11, scope: !86)
!94 = !DILocation(line: 11, column: 14, scope: !86)
!95 = !DILocation(line: 11, column: 17, scope: !86)
!96 = !DILocation(line: 12, column: 19, scope: !86)
!97 = !DILocation(line: 12, column: 21, scope: !86)
!98 = !DILocation(line: 12, column: 24, scope: !86)
!99 = !DILocation(line: 12, column: 30, scope: !86)
!100 = !DILocation(line: 12, column: 32, scope: !86)
!101 = !DILocation(line: 12, column: 34, scope: !86)
!102 = !DILocation(line: 12, column: 39, scope: !86)
!103 = !DILocation(line: 12, column: 44, scope: !86)
!104 = !DILocation(line: 12, column: 46, scope: !86)
!105 = !DILocation(line: 12, column: 48, scope: !86)
!106 = !DILocation(line: 12, column: 53, scope: !86)
!107 = !DILocation(line: 12, column: 42, scope: !86)
!108 = !DILocation(line: 12, column: 58, scope: !86)
!109 = !DILocation(line: 12, column: 60, scope: !86)
!110 = !DILocation(line: 12, column: 63, scope: !86)
!111 = !DILocation(line: 12, column: 65, scope: !86)
!112 = !DILocation(line: 12, column: 56, scope: !86)
!113 = !DILocation(line: 12, column: 27, scope: !86)
!114 = !DILocation(line: 12, column: 9, scope: !86)
!115 = !DILocation(line: 12, column: 11, scope: !86)
!116 = !DILocation(line: 12, column: 14, scope: !86)
!117 = !DILocation(line: 12, column: 17, scope: !86)
!118 = !DILocation(line: 13, column: 7, scope: !86)
!119 = !DILocation(line: 10, column: 35, scope: !80)
!120 = !DILocation(line: 10, column: 7, scope: !80)
!121 = distinct !{!121, !84, !122, !123}
!122 = !DILocation(line: 13, column: 7, scope: !76)
!123 = !{!"llvm.loop.mustprogress"}
!124 = !DILocalVariable(name: "j", scope: !125, file: !1, line: 14, type: !11)
!125 = distinct !DILexicalBlock(scope: !58, file: !1, line: 14, column: 7)
!126 = !DILocation(line: 14, column: 16, scope: !125)
!127 = !DILocation(line: 14, column: 20, scope: !125)
!128 = !DILocation(line: 14, column: 22, scope: !125)
!129 = !DILocation(line: 14, column: 12, scope: !125)
!130 = !DILocation(line: 14, column: 27, scope: !131)
!131 = distinct !DILexicalBlock(scope: !125, file: !1, line: 14, column: 7)
!132 = !DILocation(line: 14, column: 29, scope: !131)
!133 = !DILocation(line: 14, column: 7, scope: !125)
!134 = !DILocation(line: 15, column: 20, scope: !131)
!135 = !DILocation(line: 15, column: 22, scope: !131)
!136 = !DILocation(line: 15, column: 25, scope: !131)
!137 = !DILocation(line: 15, column: 30, scope: !131)
!138 = !DILocation(line: 15, column: 32, scope: !131)
!139 = !DILocation(line: 15, column: 35, scope: !131)
!140 = !DILocation(line: 15, column: 37, scope: !131)
!141 = !DILocation(line: 15, column: 9, scope: !131)
!142 = !DILocation(line: 15, column: 11, scope: !131)
!143 = !DILocation(line: 15, column: 14, scope: !131)
!144 = !DILocation(line: 15, column: 17, scope: !131)
!145 = !DILocation(line: 14, column: 35, scope: !131)
!146 = !DILocation(line: 14, column: 7, scope: !131)
!147 = distinct !{!147, !133, !148, !123}
!148 = !DILocation(line: 15, column: 40, scope: !125)
!149 = !DILocation(line: 16, column: 5, scope: !58)
!150 = !DILocation(line: 6, column: 33, scope: !52)
!151 = !DILocation(line: 6, column: 5, scope: !52)
!152 = distinct !{!152, !56, !153, !123}
!153 = !DILocation(line: 16, column: 5, scope: !47)
!154 = !DILocalVariable(name: "i", scope: !155, file: !1, line: 17, type: !11)
!155 = distinct !DILexicalBlock(scope: !48, file: !1, line: 17, column: 5)
!156 = !DILocation(line: 17, column: 14, scope: !155)
!157 = !DILocation(line: 17, column: 10, scope: !155)
!158 = !DILocation(line: 17, column: 21, scope: !159)
!159 = distinct !DILexicalBlock(scope: !155, file: !1, line: 17, column: 5)
!160 = !DILocation(line: 17, column: 25, scope: !159)
!161 = !DILocation(line: 17, column: 27, scope: !159)
!162 = !DILocation(line: 17, column: 23, scope: !159)
!163 = !DILocation(line: 17, column: 5, scope: !155)
!164 = !DILocalVariable(name: "j", scope: !165, file: !1, line: 18, type: !11)
!165 = distinct !DILexicalBlock(scope: !159, file: !1, line: 18, column: 7)
!166 = !DILocation(line: 18, column: 16, scope: !165)
!167 = !DILocation(line: 18, column: 12, scope: !165)
!168 = !DILocation(line: 18, column: 23, scope: !169)
!169 = distinct !DILexicalBlock(scope: !165, file: !1, line: 18, column: 7)
!170 = !DILocation(line: 18, column: 27, scope: !169)
!171 = !DILocation(line: 18, column: 29, scope: !169)
!172 = !DILocation(line: 18, column: 25, scope: !169)
!173 = !DILocation(line: 18, column: 7, scope: !165)
!174 = !DILocalVariable(name: "above", scope: !175, file: !1, line: 19, type: !15)
!175 = distinct !DILexicalBlock(scope: !169, file: !1, line: 18, column: 39)
!176 = !DILocation(line: 19, column: 16, scope: !175)
!177 = !DILocation(line: 19, column: 24, scope: !175)
!178 = !DILocation(line: 19, column: 26, scope: !175)
!179 = !DILocation(line: 19, column: 32, scope: !175)
!180 = !DILocation(line: 19, column: 34, scope: !175)
!181 = !DILocation(line: 19, column: 36, scope: !175)
!182 = !DILocation(line: 19, column: 41, scope: !175)
!183 = !DILocation(line: 20, column: 32, scope: !175)
!184 = !DILocation(line: 20, column: 30, scope: !175)
!185 = !DILocation(line: 20, column: 23, scope: !175)
!186 = !DILocation(line: 20, column: 9, scope: !175)
!187 = !DILocation(line: 20, column: 11, scope: !175)
!188 = !DILocation(line: 20, column: 14, scope: !175)
!189 = !DILocation(line: 20, column: 17, scope: !175)
!190 = !DILocation(line: 21, column: 19, scope: !175)
!191 = !DILocation(line: 21, column: 21, scope: !175)
!192 = !DILocation(line: 21, column: 24, scope: !175)
!193 = !DILocation(line: 21, column: 30, scope: !175)
!194 = !DILocation(line: 21, column: 32, scope: !175)
!195 = !DILocation(line: 21, column: 35, scope: !175)
!196 = !DILocation(line: 21, column: 37, scope: !175)
!197 = !DILocation(line: 21, column: 44, scope: !175)
!198 = !DILocation(line: 21, column: 46, scope: !175)
!199 = !DILocation(line: 21, column: 49, scope: !175)
!200 = !DILocation(line: 21, column: 51, scope: !175)
!201 = !DILocation(line: 21, column: 42, scope: !175)
!202 = !DILocation(line: 21, column: 58, scope: !175)
!203 = !DILocation(line: 21, column: 60, scope: !175)
!204 = !DILocation(line: 21, column: 62, scope: !175)
!205 = !DILocation(line: 21, column: 67, scope: !175)
!206 = !DILocation(line: 21, column: 56, scope: !175)
!207 = !DILocation(line: 21, column: 27, scope: !175)
!208 = !DILocation(line: 21, column: 9, scope: !175)
!209 = !DILocation(line: 21, column: 11, scope: !175)
!210 = !DILocation(line: 21, column: 14, scope: !175)
!211 = !DILocation(line: 21, column: 17, scope: !175)
!212 = !DILocation(line: 22, column: 7, scope: !175)
!213 = !DILocation(line: 18, column: 35, scope: !169)
!214 = !DILocation(line: 18, column: 7, scope: !169)
!215 = distinct !{!215, !173, !216, !123}
!216 = !DILocation(line: 22, column: 7, scope: !165)
!217 = !DILocation(line: 17, column: 33, scope: !159)
!218 = !DILocation(line: 17, column: 5, scope: !159)
!219 = distinct !{!219, !163, !220, !123}
!220 = !DILocation(line: 22, column: 7, scope: !155)
!221 = !DILocalVariable(name: "i", scope: !222, file: !1, line: 23, type: !11)
!222 = distinct !DILexicalBlock(scope: !48, file: !1, line: 23, column: 5)
!223 = !DILocation(line: 23, column: 14, scope: !222)
!224 = !DILocation(line: 23, column: 18, scope: !222)
!225 = !DILocation(line: 23, column: 20, scope: !222)
!226 = !DILocation(line: 23, column: 10, scope: !222)
!227 = !DILocation(line: 23, column: 25, scope: !228)
!228 = distinct !DILexicalBlock(scope: !222, file: !1, line: 23, column: 5)
!229 = !DILocation(line: 23, column: 27, scope: !228)
!230 = !DILocation(line: 23, column: 5, scope: !222)
!231 = !DILocalVariable(name: "j", scope: !232, file: !1, line: 24, type: !11)
!232 = distinct !DILexicalBlock(scope: !228, file: !1, line: 24, column: 7)
!233 = !DILocation(line: 24, column: 16, scope: !232)
!234 = !DILocation(line: 24, column: 12, scope: !232)
!235 = !DILocation(line: 24, column: 23, scope: !236)
!236 = distinct !DILexicalBlock(scope: !232, file: !1, line: 24, column: 7)
!237 = !DILocation(line: 24, column: 27, scope: !236)
!238 = !DILocation(line: 24, column: 29, scope: !236)
!239 = !DILocation(line: 24, column: 25, scope: !236)
!240 = !DILocation(line: 24, column: 7, scope: !232)
!241 = !DILocation(line: 25, column: 20, scope: !236)
!242 = !DILocation(line: 25, column: 22, scope: !236)
!243 = !DILocation(line: 25, column: 25, scope: !236)
!244 = !DILocation(line: 25, column: 30, scope: !236)
!245 = !DILocation(line: 25, column: 32, scope: !236)
!246 = !DILocation(line: 25, column: 34, scope: !236)
!247 = !DILocation(line: 25, column: 39, scope: !236)
!248 = !DILocation(line: 25, column: 9, scope: !236)
!249 = !DILocation(line: 25, column: 11, scope: !236)
!250 = !DILocation(line: 25, column: 14, scope: !236)
!251 = !DILocation(line: 25, column: 17, scope: !236)
!252 = !DILocation(line: 24, column: 35, scope: !236)
!253 = !DILocation(line: 24, column: 7, scope: !236)
!254 = distinct !{!254, !240, !255, !123}
!255 = !DILocation(line: 25, column: 40, scope: !232)
!256 = !DILocation(line: 23, column: 33, scope: !228)
!257 = !DILocation(line: 23, column: 5, scope: !228)
!258 = distinct !{!258, !230, !259, !123}
!259 = !DILocation(line: 25, column: 40, scope: !222)
!260 = !DILocation(line: 26, column: 3, scope: !48)
!261 = !DILocation(line: 5, column: 31, scope: !42)
!262 = !DILocation(line: 5, column: 3, scope: !42)
!263 = distinct !{!263, !45, !264, !123}
!264 = !DILocation(line: 26, column: 3, scope: !38)
!265 = !DILocation(line: 27, column: 1, scope: !8)
