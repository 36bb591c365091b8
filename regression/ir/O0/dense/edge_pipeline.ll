; ModuleID = 'edge_pipeline.c'
source_filename = "edge_pipeline.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @edge_pipeline(i32 noundef %h, i32 noundef %w, i32 noundef %r, ptr noalias noundef %rgb, ptr noalias noundef %grey, ptr noalias noundef %across, ptr noalias noundef %blur, ptr noalias noundef %edge) #0 !dbg !8 {
entry:
  %h.addr = alloca i32, align 4
  %w.addr = alloca i32, align 4
  %r.addr = alloca i32, align 4
  %rgb.addr = alloca ptr, align 8
  %grey.addr = alloca ptr, align 8
  %across.addr = alloca ptr, align 8
  %blur.addr = alloca ptr, align 8
  %edge.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %y30 = alloca i32, align 4
  %x35 = alloca i32, align 4
  %s = alloca float, align 4
  %d = alloca i32, align 4
  %y65 = alloca i32, align 4
  %x71 = alloca i32, align 4
  %s77 = alloca float, align 4
  %d78 = alloca i32, align 4
  %y107 = alloca i32, align 4
  %x115 = alloca i32, align 4
  %gx = alloca double, align 8
  %gy = alloca double, align 8
  store i32 %h, ptr %h.addr, align 4
    #dbg_declare(ptr %h.addr, !29, !DIExpression(), !30)
  store i32 %w, ptr %w.addr, align 4
    #dbg_declare(ptr %w.addr, !31, !DIExpression(), !32)
  store i32 %r, ptr %r.addr, align 4
    #dbg_declare(ptr %r.addr, !33, !DIExpression(), !34)
  store ptr %rgb, ptr %rgb.addr, align 8
    #dbg_declare(ptr %rgb.addr, !35, !DIExpression(), !36)
  store ptr %grey, ptr %grey.addr, align 8
    #dbg_declare(ptr %grey.addr, !37, !DIExpression(), !38)
  store ptr %across, ptr %across.addr, align 8
    #dbg_declare(ptr %across.addr, !39, !DIExpression(), !40)
  store ptr %blur, ptr %blur.addr, align 8
    #dbg_declare(ptr %blur.addr, !41, !DIExpression(), !42)
  store ptr %edge, ptr %edge.addr, align 8
    #dbg_declare(ptr %edge.addr, !43, !DIExpression(), !44)
  %0 = load i32, ptr %h.addr, align 4, !dbg !45
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %w.addr, align 4, !dbg !46
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %h.addr, align 4, !dbg !47
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %w.addr, align 4, !dbg !48
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %h.addr, align 4, !dbg !49
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %w.addr, align 4, !dbg !50
  %11 = zext i32 %10 to i64
  %12 = load i32, ptr %h.addr, align 4, !dbg !51
  %13 = zext i32 %12 to i64
  %14 = load i32, ptr %w.addr, align 4, !dbg !52
  %15 = zext i32 %14 to i64
  %16 = load i32, ptr %h.addr, align 4, !dbg !53
  %17 = zext i32 %16 to i64
  %18 = load i32, ptr %w.addr, align 4, !dbg !54
  %19 = zext i32 %18 to i64
    #dbg_declare(ptr %y, !55, !DIExpression(), !57)
  store i32 0, ptr %y, align 4, !dbg !57
  br label %for.cond, !dbg !58

for.cond:                                         ; preds = %for.inc27, %entry
  %20 = load i32, ptr %y, align 4, !dbg !59
  %21 = load i32, ptr %h.addr, align 4, !dbg !61
  %cmp = icmp slt i32 %20, %21, !dbg !62
  br i1 %cmp, label %for.body, label %for.end29, !dbg !63

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !64, !DIExpression(), !66)
  store i32 0, ptr %x, align 4, !dbg !66
  br label %for.cond1, !dbg !67

for.cond1:                                        ; preds = %for.inc, %for.body
  %22 = load i32, ptr %x, align 4, !dbg !68
  %23 = load i32, ptr %w.addr, align 4, !dbg !70
  %cmp2 = icmp slt i32 %22, %23, !dbg !71
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !72

for.body3:                                        ; preds = %for.cond1
  %24 = load ptr, ptr %rgb.addr, align 8, !dbg !73
  %25 = load i32, ptr %y, align 4, !dbg !74
  %idxprom = sext i32 %25 to i64, !dbg !73
  %26 = mul nsw i64 %idxprom, %3, !dbg !73
  %arrayidx = getelementptr inbounds [3 x i8], ptr %24, i64 %26, !dbg !73
  %27 = load i32, ptr %x, align 4, !dbg !75
  %idxprom4 = sext i32 %27 to i64, !dbg !73
  %arrayidx5 = getelementptr inbounds [3 x i8], ptr %arrayidx, i64 %idxprom4, !dbg !73
  %arrayidx6 = getelementptr inbounds [3 x i8], ptr %arrayidx5, i64 0, i64 0, !dbg !73
  %28 = load i8, ptr %arrayidx6, align 1, !dbg !73
  %conv = zext i8 %28 to i32, !dbg !73
  %conv7 = sitofp i32 %conv to float, !dbg !73
  %29 = load ptr, ptr %rgb.addr, align 8, !dbg !76
  %30 = load i32, ptr %y, align 4, !dbg !77
  %idxprom8 = sext i32 %30 to i64, !dbg !76
  %31 = mul nsw i64 %idxprom8, %3, !dbg !76
  %arrayidx9 = getelementptr inbounds [3 x i8], ptr %29, i64 %31, !dbg !76
  %32 = load i32, ptr %x, align 4, !dbg !78
  %idxprom10 = sext i32 %32 to i64, !dbg !76
  %arrayidx11 = getelementptr inbounds [3 x i8], ptr %arrayidx9, i64 %idxprom10, !dbg !76
  %arrayidx12 = getelementptr inbounds [3 x i8], ptr %arrayidx11, i64 0, i64 1, !dbg !76
  %33 = load i8, ptr %arrayidx12, align 1, !dbg !76
  %conv13 = zext i8 %33 to i32, !dbg !76
  %conv14 = sitofp i32 %conv13 to float, !dbg !76
  %mul15 = fmul float 0x3FE3333340000000, %conv14, !dbg !79
  %34 = call float @llvm.fmuladd.f32(float 0x3FD3333340000000, float %conv7, float %mul15), !dbg !80
  %35 = load ptr, ptr %rgb.addr, align 8, !dbg !81
  %36 = load i32, ptr %y, align 4, !dbg !82
  %idxprom16 = sext i32 %36 to i64, !dbg !81
  %37 = mul nsw i64 %idxprom16, %3, !dbg !81
  %arrayidx17 = getelementptr inbounds [3 x i8], ptr %35, i64 %37, !dbg !81
  %38 = load i32, ptr %x, align 4, !dbg !83
  %idxprom18 = sext i32 %38 to i64, !dbg !81
  %arrayidx19 = getelementptr inbounds [3 x i8], ptr %arrayidx17, i64 %idxprom18, !dbg !81
  %arrayidx20 = getelementptr inbounds [3 x i8], ptr %arrayidx19, i64 0, i64 2, !dbg !81
  %39 = load i8, ptr %arrayidx20, align 1, !dbg !81
  %conv21 = zext i8 %39 to i32, !dbg !81
  %conv22 = sitofp i32 %conv21 to float, !dbg !81
  %40 = call float @llvm.fmuladd.f32(float 0x3FB99999A0000000, float %conv22, float %34), !dbg !84
  %41 = load ptr, ptr %grey.addr, align 8, !dbg !85
  %42 = load i32, ptr %y, align 4, !dbg !86
  %idxprom23 = sext i32 %42 to i64, !dbg !85
  %43 = mul nsw i64 %idxprom23, %7, !dbg !85
  %arrayidx24 = getelementptr inbounds float, ptr %41, i64 %43, !dbg !85
  %44 = load i32, ptr %x, align 4, !dbg !87
  %idxprom25 = sext i32 %44 to i64, !dbg !85
  %arrayidx26 = getelementptr inbounds float, ptr %arrayidx24, i64 %idxprom25, !dbg !85
  store float %40, ptr %arrayidx26, align 4, !dbg !88
  br label %for.inc, !dbg !85

for.inc:                                          ; preds = %for.body3
  %45 = load i32, ptr %x, align 4, !dbg !89
  %inc = add nsw i32 %45, 1, !dbg !89
  store i32 %inc, ptr %x, align 4, !dbg !89
  br label %for.cond1, !dbg !90, !llvm.loop !91

for.end:                                          ; preds = %for.cond1
  br label %for.inc27, !dbg !92

for.inc27:                                        ; preds = %for.end
  %46 = load i32, ptr %y, align 4, !dbg !94
  %inc28 = add nsw i32 %46, 1, !dbg !94
  store i32 %inc28, ptr %y, align 4, !dbg !94
  br label %for.cond, !dbg !95, !llvm.loop !96

for.end29:                                        ; preds = %for.cond
    #dbg_declare(ptr %y30, !98, !DIExpression(), !100)
  store i32 0, ptr %y30, align 4, !dbg !100
  br label %for.cond31, !dbg !101

for.cond31:                                       ; preds = %for.inc62, %for.end29
  %47 = load i32, ptr %y30, align 4, !dbg !102
  %48 = load i32, ptr %h.addr, align 4, !dbg !104
  %cmp32 = icmp slt i32 %47, %48, !dbg !105
  br i1 %cmp32, label %for.body34, label %for.end64, !dbg !106

for.body34:                                       ; preds = %for.cond31
    #dbg_declare(ptr %x35, !107, !DIExpression(), !109)
  %49 = load i32, ptr %r.addr, align 4, !dbg !110
  store i32 %49, ptr %x35, align 4, !dbg !109
  br label %for.cond36, !dbg !111

for.cond36:                                       ; preds = %for.inc59, %for.body34
  %50 = load i32, ptr %x35, align 4, !dbg !112
  %51 = load i32, ptr %w.addr, align 4, !dbg !114
  %52 = load i32, ptr %r.addr, align 4, !dbg !115
  %sub = sub nsw i32 %51, %52, !dbg !116
  %cmp37 = icmp slt i32 %50, %sub, !dbg !117
  br i1 %cmp37, label %for.body39, label %for.end61, !dbg !118

for.body39:                                       ; preds = %for.cond36
    #dbg_declare(ptr %s, !119, !DIExpression(), !121)
  store float 0.000000e+00, ptr %s, align 4, !dbg !121
    #dbg_declare(ptr %d, !122, !DIExpression(), !124)
  %53 = load i32, ptr %r.addr, align 4, !dbg !125
  %sub40 = sub nsw i32 0, %53, !dbg !126
  store i32 %sub40, ptr %d, align 4, !dbg !124
  br label %for.cond41, !dbg !127

for.cond41:                                       ; preds = %for.inc50, %for.body39
  %54 = load i32, ptr %d, align 4, !dbg !128
  %55 = load i32, ptr %r.addr, align 4, !dbg !130
  %cmp42 = icmp sle i32 %54, %55, !dbg !131
  br i1 %cmp42, label %for.body44, label %for.end52, !dbg !132

for.body44:                                       ; preds = %for.cond41
  %56 = load ptr, ptr %grey.addr, align 8, !dbg !133
  %57 = load i32, ptr %y30, align 4, !dbg !134
  %idxprom45 = sext i32 %57 to i64, !dbg !133
  %58 = mul nsw i64 %idxprom45, %7, !dbg !133
  %arrayidx46 = getelementptr inbounds float, ptr %56, i64 %58, !dbg !133
  %59 = load i32, ptr %x35, align 4, !dbg !135
  %60 = load i32, ptr %d, align 4, !dbg !136
  %add = add nsw i32 %59, %60, !dbg !137
  %idxprom47 = sext i32 %add to i64, !dbg !133
  %arrayidx48 = getelementptr inbounds float, ptr %arrayidx46, i64 %idxprom47, !dbg !133
  %61 = load float, ptr %arrayidx48, align 4, !dbg !133
  %62 = load float, ptr %s, align 4, !dbg !138
  %add49 = fadd float %62, %61, !dbg !138
  store float %add49, ptr %s, align 4, !dbg !138
  br label %for.inc50, !dbg !139

for.inc50:                                        ; preds = %for.body44
  %63 = load i32, ptr %d, align 4, !dbg !140
  %inc51 = add nsw i32 %63, 1, !dbg !140
  store i32 %inc51, ptr %d, align 4, !dbg !140
  br label %for.cond41, !dbg !141, !llvm.loop !142

for.end52:                                        ; preds = %for.cond41
  %64 = load float, ptr %s, align 4, !dbg !144
  %65 = load i32, ptr %r.addr, align 4, !dbg !145
  %mul = mul nsw i32 2, %65, !dbg !146
  %add53 = add nsw i32 %mul, 1, !dbg !147
  %conv54 = sitofp i32 %add53 to float, !dbg !148
  %div = fdiv float %64, %conv54, !dbg !149
  %66 = load ptr, ptr %across.addr, align 8, !dbg !150
  %67 = load i32, ptr %y30, align 4, !dbg !151
  %idxprom55 = sext i32 %67 to i64, !dbg !150
  %68 = mul nsw i64 %idxprom55, %11, !dbg !150
  %arrayidx56 = getelementptr inbounds float, ptr %66, i64 %68, !dbg !150
  %69 = load i32, ptr %x35, align 4, !dbg !152
  %idxprom57 = sext i32 %69 to i64, !dbg !150
  %arrayidx58 = getelementptr inbounds float, ptr %arrayidx56, i64 %idxprom57, !dbg !150
  store float %div, ptr %arrayidx58, align 4, !dbg !153
  br label %for.inc59, !dbg !154

for.inc59:                                        ; preds = %for.end52
  %70 = load i32, ptr %x35, align 4, !dbg !155
  %inc60 = add nsw i32 %70, 1, !dbg !155
  store i32 %inc60, ptr %x35, align 4, !dbg !155
  br label %for.cond36, !dbg !156, !llvm.loop !157

for.end61:                                        ; preds = %for.cond36
  br label %for.inc62, !dbg !158

for.inc62:                                        ; preds = %for.end61
  %71 = load i32, ptr %y30, align 4, !dbg !159
  %inc63 = add nsw i32 %71, 1, !dbg !159
  store i32 %inc63, ptr %y30, align 4, !dbg !159
  br label %for.cond31, !dbg !160, !llvm.loop !161

for.end64:                                        ; preds = %for.cond31
    #dbg_declare(ptr %y65, !163, !DIExpression(), !165)
  %72 = load i32, ptr %r.addr, align 4, !dbg !166
  store i32 %72, ptr %y65, align 4, !dbg !165
  br label %for.cond66, !dbg !167

for.cond66:                                       ; preds = %for.inc104, %for.end64
  %73 = load i32, ptr %y65, align 4, !dbg !168
  %74 = load i32, ptr %h.addr, align 4, !dbg !170
  %75 = load i32, ptr %r.addr, align 4, !dbg !171
  %sub67 = sub nsw i32 %74, %75, !dbg !172
  %cmp68 = icmp slt i32 %73, %sub67, !dbg !173
  br i1 %cmp68, label %for.body70, label %for.end106, !dbg !174

for.body70:                                       ; preds = %for.cond66
    #dbg_declare(ptr %x71, !175, !DIExpression(), !177)
  %76 = load i32, ptr %r.addr, align 4, !dbg !178
  store i32 %76, ptr %x71, align 4, !dbg !177
  br label %for.cond72, !dbg !179

for.cond72:                                       ; preds = %for.inc101, %for.body70
  %77 = load i32, ptr %x71, align 4, !dbg !180
  %78 = load i32, ptr %w.addr, align 4, !dbg !182
  %79 = load i32, ptr %r.addr, align 4, !dbg !183
  %sub73 = sub nsw i32 %78, %79, !dbg !184
  %cmp74 = icmp slt i32 %77, %sub73, !dbg !185
  br i1 %cmp74, label %for.body76, label %for.end103, !dbg !186

for.body76:                                       ; preds = %for.cond72
    #dbg_declare(ptr %s77, !187, !DIExpression(), !189)
  store float 0.000000e+00, ptr %s77, align 4, !dbg !189
    #dbg_declare(ptr %d78, !190, !DIExpression(), !192)
  %80 = load i32, ptr %r.addr, align 4, !dbg !193
  %sub79 = sub nsw i32 0, %80, !dbg !194
  store i32 %sub79, ptr %d78, align 4, !dbg !192
  br label %for.cond80, !dbg !195

for.cond80:                                       ; preds = %for.inc90, %for.body76
  %81 = load i32, ptr %d78, align 4, !dbg !196
  %82 = load i32, ptr %r.addr, align 4, !dbg !198
  %cmp81 = icmp sle i32 %81, %82, !dbg !199
  br i1 %cmp81, label %for.body83, label %for.end92, !dbg !200

for.body83:                                       ; preds = %for.cond80
  %83 = load ptr, ptr %across.addr, align 8, !dbg !201
  %84 = load i32, ptr %y65, align 4, !dbg !202
  %85 = load i32, ptr %d78, align 4, !dbg !203
  %add84 = add nsw i32 %84, %85, !dbg !204
  %idxprom85 = sext i32 %add84 to i64, !dbg !201
  %86 = mul nsw i64 %idxprom85, %11, !dbg !201
  %arrayidx86 = getelementptr inbounds float, ptr %83, i64 %86, !dbg !201
  %87 = load i32, ptr %x71, align 4, !dbg !205
  %idxprom87 = sext i32 %87 to i64, !dbg !201
  %arrayidx88 = getelementptr inbounds float, ptr %arrayidx86, i64 %idxprom87, !dbg !201
  %88 = load float, ptr %arrayidx88, align 4, !dbg !201
  %89 = load float, ptr %s77, align 4, !dbg !206
  %add89 = fadd float %89, %88, !dbg !206
  store float %add89, ptr %s77, align 4, !dbg !206
  br label %for.inc90, !dbg !207

for.inc90:                                        ; preds = %for.body83
  %90 = load i32, ptr %d78, align 4, !dbg !208
  %inc91 = add nsw i32 %90, 1, !dbg !208
  store i32 %inc91, ptr %d78, align 4, !dbg !208
  br label %for.cond80, !dbg !209, !llvm.loop !210

for.end92:                                        ; preds = %for.cond80
  %91 = load float, ptr %s77, align 4, !dbg !212
  %92 = load i32, ptr %r.addr, align 4, !dbg !213
  %mul93 = mul nsw i32 2, %92, !dbg !214
  %add94 = add nsw i32 %mul93, 1, !dbg !215
  %conv95 = sitofp i32 %add94 to float, !dbg !216
  %div96 = fdiv float %91, %conv95, !dbg !217
  %93 = load ptr, ptr %blur.addr, align 8, !dbg !218
  %94 = load i32, ptr %y65, align 4, !dbg !219
  %idxprom97 = sext i32 %94 to i64, !dbg !218
  %95 = mul nsw i64 %idxprom97, %15, !dbg !218
  %arrayidx98 = getelementptr inbounds float, ptr %93, i64 %95, !dbg !218
  %96 = load i32, ptr %x71, align 4, !dbg !220
  %idxprom99 = sext i32 %96 to i64, !dbg !218
  %arrayidx100 = getelementptr inbounds float, ptr %arrayidx98, i64 %idxprom99, !dbg !218
  store float %div96, ptr %arrayidx100, align 4, !dbg !221
  br label %for.inc101, !dbg !222

for.inc101:                                       ; preds = %for.end92
  %97 = load i32, ptr %x71, align 4, !dbg !223
  %inc102 = add nsw i32 %97, 1, !dbg !223
  store i32 %inc102, ptr %x71, align 4, !dbg !223
  br label %for.cond72, !dbg !224, !llvm.loop !225

for.end103:                                       ; preds = %for.cond72
  br label %for.inc104, !dbg !226

for.inc104:                                       ; preds = %for.end103
  %98 = load i32, ptr %y65, align 4, !dbg !227
  %inc105 = add nsw i32 %98, 1, !dbg !227
  store i32 %inc105, ptr %y65, align 4, !dbg !227
  br label %for.cond66, !dbg !228, !llvm.loop !229

for.end106:                                       ; preds = %for.cond66
    #dbg_declare(ptr %y107, !231, !DIExpression(), !233)
  %99 = load i32, ptr %r.addr, align 4, !dbg !234
  %add108 = add nsw i32 %99, 1, !dbg !235
  store i32 %add108, ptr %y107, align 4, !dbg !233
  br label %for.cond109, !dbg !236

for.cond109:                                      ; preds = %for.inc156, %for.end106
  %100 = load i32, ptr %y107, align 4, !dbg !237
  %101 = load i32, ptr %h.addr, align 4, !dbg !239
  %102 = load i32, ptr %r.addr, align 4, !dbg !240
  %sub110 = sub nsw i32 %101, %102, !dbg !241
  %sub111 = sub nsw i32 %sub110, 1, !dbg !242
  %cmp112 = icmp slt i32 %100, %sub111, !dbg !243
  br i1 %cmp112, label %for.body114, label %for.end158, !dbg !244

for.body114:                                      ; preds = %for.cond109
    #dbg_declare(ptr %x115, !245, !DIExpression(), !247)
  %103 = load i32, ptr %r.addr, align 4, !dbg !248
  %add116 = add nsw i32 %103, 1, !dbg !249
  store i32 %add116, ptr %x115, align 4, !dbg !247
  br label %for.cond117, !dbg !250

for.cond117:                                      ; preds = %for.inc153, %for.body114
  %104 = load i32, ptr %x115, align 4, !dbg !251
  %105 = load i32, ptr %w.addr, align 4, !dbg !253
  %106 = load i32, ptr %r.addr, align 4, !dbg !254
  %sub118 = sub nsw i32 %105, %106, !dbg !255
  %sub119 = sub nsw i32 %sub118, 1, !dbg !256
  %cmp120 = icmp slt i32 %104, %sub119, !dbg !257
  br i1 %cmp120, label %for.body122, label %for.end155, !dbg !258

for.body122:                                      ; preds = %for.cond117
    #dbg_declare(ptr %gx, !259, !DIExpression(), !261)
  %107 = load ptr, ptr %blur.addr, align 8, !dbg !262
  %108 = load i32, ptr %y107, align 4, !dbg !263
  %idxprom123 = sext i32 %108 to i64, !dbg !262
  %109 = mul nsw i64 %idxprom123, %15, !dbg !262
  %arrayidx124 = getelementptr inbounds float, ptr %107, i64 %109, !dbg !262
  %110 = load i32, ptr %x115, align 4, !dbg !264
  %add125 = add nsw i32 %110, 1, !dbg !265
  %idxprom126 = sext i32 %add125 to i64, !dbg !262
  %arrayidx127 = getelementptr inbounds float, ptr %arrayidx124, i64 %idxprom126, !dbg !262
  %111 = load float, ptr %arrayidx127, align 4, !dbg !262
  %112 = load ptr, ptr %blur.addr, align 8, !dbg !266
  %113 = load i32, ptr %y107, align 4, !dbg !267
  %idxprom128 = sext i32 %113 to i64, !dbg !266
  %114 = mul nsw i64 %idxprom128, %15, !dbg !266
  %arrayidx129 = getelementptr inbounds float, ptr %112, i64 %114, !dbg !266
  %115 = load i32, ptr %x115, align 4, !dbg !268
  %sub130 = sub nsw i32 %115, 1, !dbg !269
  %idxprom131 = sext i32 %sub130 to i64, !dbg !266
  %arrayidx132 = getelementptr inbounds float, ptr %arrayidx129, i64 %idxprom131, !dbg !266
  %116 = load float, ptr %arrayidx132, align 4, !dbg !266
  %sub133 = fsub float %111, %116, !dbg !270
  %conv134 = fpext float %sub133 to double, !dbg !262
  store double %conv134, ptr %gx, align 8, !dbg !261
    #dbg_declare(ptr %gy, !271, !DIExpression(), !272)
  %117 = load ptr, ptr %blur.addr, align 8, !dbg !273
  %118 = load i32, ptr %y107, align 4, !dbg !274
  %add135 = add nsw i32 %118, 1, !dbg !275
  %idxprom136 = sext i32 %add135 to i64, !dbg !273
  %119 = mul nsw i64 %idxprom136, %15, !dbg !273
  %arrayidx137 = getelementptr inbounds float, ptr %117, i64 %119, !dbg !273
  %120 = load i32, ptr %x115, align 4, !dbg !276
  %idxprom138 = sext i32 %120 to i64, !dbg !273
  %arrayidx139 = getelementptr inbounds float, ptr %arrayidx137, i64 %idxprom138, !dbg !273
  %121 = load float, ptr %arrayidx139, align 4, !dbg !273
  %122 = load ptr, ptr %blur.addr, align 8, !dbg !277
  %123 = load i32, ptr %y107, align 4, !dbg !278
  %sub140 = sub nsw i32 %123, 1, !dbg !279
  %idxprom141 = sext i32 %sub140 to i64, !dbg !277
  %124 = mul nsw i64 %idxprom141, %15, !dbg !277
  %arrayidx142 = getelementptr inbounds float, ptr %122, i64 %124, !dbg !277
  %125 = load i32, ptr %x115, align 4, !dbg !280
  %idxprom143 = sext i32 %125 to i64, !dbg !277
  %arrayidx144 = getelementptr inbounds float, ptr %arrayidx142, i64 %idxprom143, !dbg !277
  %126 = load float, ptr %arrayidx144, align 4, !dbg !277
  %sub145 = fsub float %121, %126, !dbg !281
  %conv146 = fpext float %sub145 to double, !dbg !273
  store double %conv146, ptr %gy, align 8, !dbg !272
  %127 = load double, ptr %gx, align 8, !dbg !282
  %128 = load double, ptr %gx, align 8, !dbg !283
  %129 = load double, ptr %gy, align 8, !dbg !284
  %130 = load double, ptr %gy, align 8, !dbg !285
  %mul148 = fmul double %129, %130, !dbg !286
  %131 = call double @llvm.fmuladd.f64(double %127, double %128, double %mul148), !dbg !287
  %132 = call double @llvm.sqrt.f64(double %131), !dbg !288
  %133 = load ptr, ptr %edge.addr, align 8, !dbg !289
  %134 = load i32, ptr %y107, align 4, !dbg !290
  %idxprom149 = sext i32 %134 to i64, !dbg !289
  %135 = mul nsw i64 %idxprom149, %19, !dbg !289
  %arrayidx150 = getelementptr inbounds double, ptr %133, i64 %135, !dbg !289
  %136 = load i32, ptr %x115, align 4, !dbg !291
  %idxprom151 = sext i32 %136 to i64, !dbg !289
  %arrayidx152 = getelementptr inbounds double, ptr %arrayidx150, i64 %idxprom151, !dbg !289
  store double %132, ptr %arrayidx152, align 8, !dbg !292
  br label %for.inc153, !dbg !293

for.inc153:                                       ; preds = %for.body122
  %137 = load i32, ptr %x115, align 4, !dbg !294
  %inc154 = add nsw i32 %137, 1, !dbg !294
  store i32 %inc154, ptr %x115, align 4, !dbg !294
  br label %for.cond117, !dbg !295, !llvm.loop !296

for.end155:                                       ; preds = %for.cond117
  br label %for.inc156, !dbg !297

for.inc156:                                       ; preds = %for.end155
  %138 = load i32, ptr %y107, align 4, !dbg !298
  %inc157 = add nsw i32 %138, 1, !dbg !298
  store i32 %inc157, ptr %y107, align 4, !dbg !298
  br label %for.cond109, !dbg !299, !llvm.loop !300

for.end158:                                       ; preds = %for.cond109
  ret void, !dbg !302
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "edge_pipeline.c", directory: ".", checksumkind: CSK_MD5, checksum: "b4b026ac8704f60bf3c96cfb40f50cb6")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "edge_pipeline", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !28)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !19, !19, !19, !24}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!16 = !{!17, !18}
!17 = !DISubrange(count: -1)
!18 = !DISubrange(count: 3)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !22, elements: !23)
!22 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!23 = !{!17}
!24 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !25)
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !26, size: 64)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !27, elements: !23)
!27 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!28 = !{}
!29 = !DILocalVariable(name: "h", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!30 = !DILocation(line: 5, column: 24, scope: !8)
!31 = !DILocalVariable(name: "w", arg: 2, scope: !8, file: !1, line: 5, type: !11)
!32 = !DILocation(line: 5, column: 31, scope: !8)
!33 = !DILocalVariable(name: "r", arg: 3, scope: !8, file: !1, line: 5, type: !11)
!34 = !DILocation(line: 5, column: 38, scope: !8)
!35 = !DILocalVariable(name: "rgb", arg: 4, scope: !8, file: !1, line: 5, type: !12)
!36 = !DILocation(line: 5, column: 55, scope: !8)
!37 = !DILocalVariable(name: "grey", arg: 5, scope: !8, file: !1, line: 5, type: !19)
!38 = !DILocation(line: 5, column: 84, scope: !8)
!39 = !DILocalVariable(name: "across", arg: 6, scope: !8, file: !1, line: 5, type: !19)
!40 = !DILocation(line: 5, column: 111, scope: !8)
!41 = !DILocalVariable(name: "blur", arg: 7, scope: !8, file: !1, line: 5, type: !19)
!42 = !DILocation(line: 5, column: 140, scope: !8)
!43 = !DILocalVariable(name: "edge", arg: 8, scope: !8, file: !1, line: 5, type: !24)
!44 = !DILocation(line: 5, column: 168, scope: !8)
!45 = !DILocation(line: 5, column: 68, scope: !8)
!46 = !DILocation(line: 5, column: 71, scope: !8)
!47 = !DILocation(line: 5, column: 98, scope: !8)
!48 = !DILocation(line: 5, column: 101, scope: !8)
!49 = !DILocation(line: 5, column: 127, scope: !8)
!50 = !DILocation(line: 5, column: 130, scope: !8)
!51 = !DILocation(line: 5, column: 154, scope: !8)
!52 = !DILocation(line: 5, column: 157, scope: !8)
!53 = !DILocation(line: 5, column: 182, scope: !8)
!54 = !DILocation(line: 5, column: 185, scope: !8)
!55 = !DILocalVariable(name: "y", scope: !56, file: !1, line: 6, type: !11)
!56 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!57 = !DILocation(line: 6, column: 12, scope: !56)
!58 = !DILocation(line: 6, column: 8, scope: !56)
!59 = !DILocation(line: 6, column: 19, scope: !60)
!60 = distinct !DILexicalBlock(scope: !56, file: !1, line: 6, column: 3)
!61 = !DILocation(line: 6, column: 23, scope: !60)
!62 = !DILocation(line: 6, column: 21, scope: !60)
!63 = !DILocation(line: 6, column: 3, scope: !56)
!64 = !DILocalVariable(name: "x", scope: !65, file: !1, line: 7, type: !11)
!65 = distinct !DILexicalBlock(scope: !60, file: !1, line: 7, column: 5)
!66 = !DILocation(line: 7, column: 14, scope: !65)
!67 = !DILocation(line: 7, column: 10, scope: !65)
!68 = !DILocation(line: 7, column: 21, scope: !69)
!69 = distinct !DILexicalBlock(scope: !65, file: !1, line: 7, column: 5)
!70 = !DILocation(line: 7, column: 25, scope: !69)
!71 = !DILocation(line: 7, column: 23, scope: !69)
!72 = !DILocation(line: 7, column: 5, scope: !65)
!73 = !DILocation(line: 8, column: 27, scope: !69)
!74 = !DILocation(line: 8, column: 31, scope: !69)
!75 = !DILocation(line: 8, column: 34, scope: !69)
!76 = !DILocation(line: 8, column: 49, scope: !69)
!77 = !DILocation(line: 8, column: 53, scope: !69)
!78 = !DILocation(line: 8, column: 56, scope: !69)
!79 = !DILocation(line: 8, column: 47, scope: !69)
!80 = !DILocation(line: 8, column: 40, scope: !69)
!81 = !DILocation(line: 8, column: 71, scope: !69)
!82 = !DILocation(line: 8, column: 75, scope: !69)
!83 = !DILocation(line: 8, column: 78, scope: !69)
!84 = !DILocation(line: 8, column: 62, scope: !69)
!85 = !DILocation(line: 8, column: 7, scope: !69)
!86 = !DILocation(line: 8, column: 12, scope: !69)
!87 = !DILocation(line: 8, column: 15, scope: !69)
!88 = !DILocation(line: 8, column: 18, scope: !69)
!89 = !DILocation(line: 7, column: 29, scope: !69)
!90 = !DILocation(line: 7, column: 5, scope: !69)
!91 = distinct !{!91, !72, !92, !93}
!92 = !DILocation(line: 8, column: 82, scope: !65)
!93 = !{!"llvm.loop.mustprogress"}
!94 = !DILocation(line: 6, column: 27, scope: !60)
!95 = !DILocation(line: 6, column: 3, scope: !60)
!96 = distinct !{!96, !63, !97, !93}
!97 = !DILocation(line: 8, column: 82, scope: !56)
!98 = !DILocalVariable(name: "y", scope: !99, file: !1, line: 9, type: !11)
!99 = distinct !DILexicalBlock(scope: !8, file: !1, line: 9, column: 3)
!100 = !DILocation(line: 9, column: 12, scope: !99)
!101 = !DILocation(line: 9, column: 8, scope: !99)
!102 = !DILocation(line: 9, column: 19, scope: !103)
!103 = distinct !DILexicalBlock(scope: !99, file: !1, line: 9, column: 3)
!104 = !DILocation(line: 9, column: 23, scope: !103)
!105 = !DILocation(line: 9, column: 21, scope: !103)
!106 = !DILocation(line: 9, column: 3, scope: !99)
!107 = !DILocalVariable(name: "x", scope: !108, file: !1, line: 10, type: !11)
!108 = distinct !DILexicalBlock(scope: !103, file: !1, line: 10, column: 5)
!109 = !DILocation(line: 10, column: 14, scope: !108)
!110 = !DILocation(line: 10, column: 18, scope: !108)
!111 = !DILocation(line: 10, column: 10, scope: !108)
!112 = !DILocation(line: 10, column: 21, scope: !113)
!113 = distinct !DILexicalBlock(scope: !108, file: !1, line: 10, column: 5)
!114 = !DILocation(line: 10, column: 25, scope: !113)
!115 = !DILocation(line: 10, column: 29, scope: !113)
!116 = !DILocation(line: 10, column: 27, scope: !113)
!117 = !DILocation(line: 10, column: 23, scope: !113)
!118 = !DILocation(line: 10, column: 5, scope: !108)
!119 = !DILocalVariable(name: "s", scope: !120, file: !1, line: 11, type: !22)
!120 = distinct !DILexicalBlock(scope: !113, file: !1, line: 10, column: 37)
!121 = !DILocation(line: 11, column: 13, scope: !120)
!122 = !DILocalVariable(name: "d", scope: !123, file: !1, line: 12, type: !11)
!123 = distinct !DILexicalBlock(scope: !120, file: !1, line: 12, column: 7)
!124 = !DILocation(line: 12, column: 16, scope: !123)
!125 = !DILocation(line: 12, column: 21, scope: !123)
!126 = !DILocation(line: 12, column: 20, scope: !123)
!127 = !DILocation(line: 12, column: 12, scope: !123)
!128 = !DILocation(line: 12, column: 24, scope: !129)
!129 = distinct !DILexicalBlock(scope: !123, file: !1, line: 12, column: 7)
!130 = !DILocation(line: 12, column: 29, scope: !129)
!131 = !DILocation(line: 12, column: 26, scope: !129)
!132 = !DILocation(line: 12, column: 7, scope: !123)
!133 = !DILocation(line: 13, column: 14, scope: !129)
!134 = !DILocation(line: 13, column: 19, scope: !129)
!135 = !DILocation(line: 13, column: 22, scope: !129)
!136 = !DILocation(line: 13, column: 26, scope: !129)
!137 = !DILocation(line: 13, column: 24, scope: !129)
!138 = !DILocation(line: 13, column: 11, scope: !129)
!139 = !DILocation(line: 13, column: 9, scope: !129)
!140 = !DILocation(line: 12, column: 33, scope: !129)
!141 = !DILocation(line: 12, column: 7, scope: !129)
!142 = distinct !{!142, !132, !143, !93}
!143 = !DILocation(line: 13, column: 27, scope: !123)
!144 = !DILocation(line: 14, column: 22, scope: !120)
!145 = !DILocation(line: 14, column: 31, scope: !120)
!146 = !DILocation(line: 14, column: 29, scope: !120)
!147 = !DILocation(line: 14, column: 33, scope: !120)
!148 = !DILocation(line: 14, column: 26, scope: !120)
!149 = !DILocation(line: 14, column: 24, scope: !120)
!150 = !DILocation(line: 14, column: 7, scope: !120)
!151 = !DILocation(line: 14, column: 14, scope: !120)
!152 = !DILocation(line: 14, column: 17, scope: !120)
!153 = !DILocation(line: 14, column: 20, scope: !120)
!154 = !DILocation(line: 15, column: 5, scope: !120)
!155 = !DILocation(line: 10, column: 33, scope: !113)
!156 = !DILocation(line: 10, column: 5, scope: !113)
!157 = distinct !{!157, !118, !158, !93}
!158 = !DILocation(line: 15, column: 5, scope: !108)
!159 = !DILocation(line: 9, column: 27, scope: !103)
!160 = !DILocation(line: 9, column: 3, scope: !103)
!161 = distinct !{!161, !106, !162, !93}
!162 = !DILocation(line: 15, column: 5, scope: !99)
!163 = !DILocalVariable(name: "y", scope: !164, file: !1, line: 16, type: !11)
!164 = distinct !DILexicalBlock(scope: !8, file: !1, line: 16, column: 3)
!165 = !DILocation(line: 16, column: 12, scope: !164)
!166 = !DILocation(line: 16, column: 16, scope: !164)
!167 = !DILocation(line: 16, column: 8, scope: !164)
!168 = !DILocation(line: 16, column: 19, scope: !169)
!169 = distinct !DILexicalBlock(scope: !164, file: !1, line: 16, column: 3)
!170 = !DILocation(line: 16, column: 23, scope: !169)
!171 = !DILocation(line: 16, column: 27, scope: !169)
!172 = !DILocation(line: 16, column: 25, scope: !169)
!173 = !DILocation(line: 16, column: 21, scope: !169)
!174 = !DILocation(line: 16, column: 3, scope: !164)
!175 = !DILocalVariable(name: "x", scope: !176, file: !1, line: 17, type: !11)
!176 = distinct !DILexicalBlock(scope: !169, file: !1, line: 17, column: 5)
!177 = !DILocation(line: 17, column: 14, scope: !176)
!178 = !DILocation(line: 17, column: 18, scope: !176)
!179 = !DILocation(line: 17, column: 10, scope: !176)
!180 = !DILocation(line: 17, column: 21, scope: !181)
!181 = distinct !DILexicalBlock(scope: !176, file: !1, line: 17, column: 5)
!182 = !DILocation(line: 17, column: 25, scope: !181)
!183 = !DILocation(line: 17, column: 29, scope: !181)
!184 = !DILocation(line: 17, column: 27, scope: !181)
!185 = !DILocation(line: 17, column: 23, scope: !181)
!186 = !DILocation(line: 17, column: 5, scope: !176)
!187 = !DILocalVariable(name: "s", scope: !188, file: !1, line: 18, type: !22)
!188 = distinct !DILexicalBlock(scope: !181, file: !1, line: 17, column: 37)
!189 = !DILocation(line: 18, column: 13, scope: !188)
!190 = !DILocalVariable(name: "d", scope: !191, file: !1, line: 19, type: !11)
!191 = distinct !DILexicalBlock(scope: !188, file: !1, line: 19, column: 7)
!192 = !DILocation(line: 19, column: 16, scope: !191)
!193 = !DILocation(line: 19, column: 21, scope: !191)
!194 = !DILocation(line: 19, column: 20, scope: !191)
!195 = !DILocation(line: 19, column: 12, scope: !191)
!196 = !DILocation(line: 19, column: 24, scope: !197)
!197 = distinct !DILexicalBlock(scope: !191, file: !1, line: 19, column: 7)
!198 = !DILocation(line: 19, column: 29, scope: !197)
!199 = !DILocation(line: 19, column: 26, scope: !197)
!200 = !DILocation(line: 19, column: 7, scope: !191)
!201 = !DILocation(line: 20, column: 14, scope: !197)
!202 = !DILocation(line: 20, column: 21, scope: !197)
!203 = !DILocation(line: 20, column: 25, scope: !197)
!204 = !DILocation(line: 20, column: 23, scope: !197)
!205 = !DILocation(line: 20, column: 28, scope: !197)
!206 = !DILocation(line: 20, column: 11, scope: !197)
!207 = !DILocation(line: 20, column: 9, scope: !197)
!208 = !DILocation(line: 19, column: 33, scope: !197)
!209 = !DILocation(line: 19, column: 7, scope: !197)
!210 = distinct !{!210, !200, !211, !93}
!211 = !DILocation(line: 20, column: 29, scope: !191)
!212 = !DILocation(line: 21, column: 20, scope: !188)
!213 = !DILocation(line: 21, column: 29, scope: !188)
!214 = !DILocation(line: 21, column: 27, scope: !188)
!215 = !DILocation(line: 21, column: 31, scope: !188)
!216 = !DILocation(line: 21, column: 24, scope: !188)
!217 = !DILocation(line: 21, column: 22, scope: !188)
!218 = !DILocation(line: 21, column: 7, scope: !188)
!219 = !DILocation(line: 21, column: 12, scope: !188)
!220 = !DILocation(line: 21, column: 15, scope: !188)
!221 = !DILocation(line: 21, column: 18, scope: !188)
!222 = !DILocation(line: 22, column: 5, scope: !188)
!223 = !DILocation(line: 17, column: 33, scope: !181)
!224 = !DILocation(line: 17, column: 5, scope: !181)
!225 = distinct !{!225, !186, !226, !93}
!226 = !DILocation(line: 22, column: 5, scope: !176)
!227 = !DILocation(line: 16, column: 31, scope: !169)
!228 = !DILocation(line: 16, column: 3, scope: !169)
!229 = distinct !{!229, !174, !230, !93}
!230 = !DILocation(line: 22, column: 5, scope: !164)
!231 = !DILocalVariable(name: "y", scope: !232, file: !1, line: 23, type: !11)
!232 = distinct !DILexicalBlock(scope: !8, file: !1, line: 23, column: 3)
!233 = !DILocation(line: 23, column: 12, scope: !232)
!234 = !DILocation(line: 23, column: 16, scope: !232)
!235 = !DILocation(line: 23, column: 18, scope: !232)
!236 = !DILocation(line: 23, column: 8, scope: !232)
!237 = !DILocation(line: 23, column: 23, scope: !238)
!238 = distinct !DILexicalBlock(scope: !232, file: !1, line: 23, column: 3)
!239 = !DILocation(line: 23, column: 27, scope: !238)
!240 = !DILocation(line: 23, column: 31, scope: !238)
!241 = !DILocation(line: 23, column: 29, scope: !238)
!242 = !DILocation(line: 23, column: 33, scope: !238)
!243 = !DILocation(line: 23, column: 25, scope: !238)
!244 = !DILocation(line: 23, column: 3, scope: !232)
!245 = !DILocalVariable(name: "x", scope: !246, file: !1, line: 24, type: !11)
!246 = distinct !DILexicalBlock(scope: !238, file: !1, line: 24, column: 5)
!247 = !DILocation(line: 24, column: 14, scope: !246)
!248 = !DILocation(line: 24, column: 18, scope: !246)
!249 = !DILocation(line: 24, column: 20, scope: !246)
!250 = !DILocation(line: 24, column: 10, scope: !246)
!251 = !DILocation(line: 24, column: 25, scope: !252)
!252 = distinct !DILexicalBlock(scope: !246, file: !1, line: 24, column: 5)
!253 = !DILocation(line: 24, column: 29, scope: !252)
!254 = !DILocation(line: 24, column: 33, scope: !252)
!255 = !DILocation(line: 24, column: 31, scope: !252)
!256 = !DILocation(line: 24, column: 35, scope: !252)
!257 = !DILocation(line: 24, column: 27, scope: !252)
!258 = !DILocation(line: 24, column: 5, scope: !246)
!259 = !DILocalVariable(name: "gx", scope: !260, file: !1, line: 25, type: !27)
!260 = distinct !DILexicalBlock(scope: !252, file: !1, line: 24, column: 45)
!261 = !DILocation(line: 25, column: 14, scope: !260)
!262 = !DILocation(line: 25, column: 19, scope: !260)
!263 = !DILocation(line: 25, column: 24, scope: !260)
!264 = !DILocation(line: 25, column: 27, scope: !260)
!265 = !DILocation(line: 25, column: 29, scope: !260)
!266 = !DILocation(line: 25, column: 36, scope: !260)
!267 = !DILocation(line: 25, column: 41, scope: !260)
!268 = !DILocation(line: 25, column: 44, scope: !260)
!269 = !DILocation(line: 25, column: 46, scope: !260)
!270 = !DILocation(line: 25, column: 34, scope: !260)
!271 = !DILocalVariable(name: "gy", scope: !260, file: !1, line: 26, type: !27)
!272 = !DILocation(line: 26, column: 14, scope: !260)
!273 = !DILocation(line: 26, column: 19, scope: !260)
!274 = !DILocation(line: 26, column: 24, scope: !260)
!275 = !DILocation(line: 26, column: 26, scope: !260)
!276 = !DILocation(line: 26, column: 31, scope: !260)
!277 = !DILocation(line: 26, column: 36, scope: !260)
!278 = !DILocation(line: 26, column: 41, scope: !260)
!279 = !DILocation(line: 26, column: 43, scope: !260)
!280 = !DILocation(line: 26, column: 48, scope: !260)
!281 = !DILocation(line: 26, column: 34, scope: !260)
!282 = !DILocation(line: 27, column: 25, scope: !260)
!283 = !DILocation(line: 27, column: 30, scope: !260)
!284 = !DILocation(line: 27, column: 35, scope: !260)
!285 = !DILocation(line: 27, column: 40, scope: !260)
!286 = !DILocation(line: 27, column: 38, scope: !260)
!287 = !DILocation(line: 27, column: 33, scope: !260)
!288 = !DILocation(line: 27, column: 20, scope: !260)
!289 = !DILocation(line: 27, column: 7, scope: !260)
!290 = !DILocation(line: 27, column: 12, scope: !260)
!291 = !DILocation(line: 27, column: 15, scope: !260)
!292 = !DILocation(line: 27, column: 18, scope: !260)
!293 = !DILocation(line: 28, column: 5, scope: !260)
!294 = !DILocation(line: 24, column: 41, scope: !252)
!295 = !DILocation(line: 24, column: 5, scope: !252)
!296 = distinct !{!296, !258, !297, !93}
!297 = !DILocation(line: 28, column: 5, scope: !246)
!298 = !DILocation(line: 23, column: 39, scope: !238)
!299 = !DILocation(line: 23, column: 3, scope: !238)
!300 = distinct !{!300, !244, !301, !93}
!301 = !DILocation(line: 28, column: 5, scope: !232)
!302 = !DILocation(line: 29, column: 1, scope: !8)
