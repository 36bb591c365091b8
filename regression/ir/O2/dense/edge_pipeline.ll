; ModuleID = 'edge_pipeline.c'
source_filename = "edge_pipeline.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @edge_pipeline(i32 noundef %h, i32 noundef %w, i32 noundef %r, ptr noalias noundef readonly captures(none) %rgb, ptr noalias noundef captures(none) %grey, ptr noalias noundef captures(none) %across, ptr noalias noundef captures(none) %blur, ptr noalias noundef writeonly captures(none) %edge) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %h, !33, !DIExpression(), !75)
    #dbg_value(i32 %w, !34, !DIExpression(), !75)
    #dbg_value(i32 %r, !35, !DIExpression(), !75)
    #dbg_value(ptr %rgb, !36, !DIExpression(), !75)
    #dbg_value(ptr %grey, !37, !DIExpression(), !75)
    #dbg_value(ptr %across, !38, !DIExpression(), !75)
    #dbg_value(ptr %blur, !39, !DIExpression(), !75)
    #dbg_value(ptr %edge, !40, !DIExpression(), !75)
  %0 = zext i32 %w to i64
    #dbg_value(i32 0, !41, !DIExpression(), !76)
  %cmp251 = icmp sgt i32 %h, 0, !dbg !77
  br i1 %cmp251, label %for.cond1.preheader.lr.ph, label %for.cond70.preheader, !dbg !78

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2249 = icmp sgt i32 %w, 0
  %wide.trip.count277 = zext nneg i32 %h to i64, !dbg !79
  br label %for.cond1.preheader, !dbg !78

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv274 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next275, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv274, !41, !DIExpression(), !76)
    #dbg_value(i32 0, !43, !DIExpression(), !80)
  br i1 %cmp2249, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !81

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv274, %0
  %arrayidx = getelementptr inbounds nuw [3 x i8], ptr %rgb, i64 %1
  %arrayidx25 = getelementptr inbounds nuw float, ptr %grey, i64 %1
  br label %for.body4, !dbg !81

for.cond38.preheader.lr.ph:                       ; preds = %for.cond.cleanup3
    #dbg_value(i32 0, !46, !DIExpression(), !82)
  %sub = sub nsw i32 %w, %r
  %cmp39256 = icmp slt i32 %r, %sub
  %sub43 = sub i32 0, %r
  %cmp45.not253 = icmp slt i32 %r, 0
  %mul = shl nsw i32 %r, 1
  %add57 = or disjoint i32 %mul, 1
  %conv58 = sitofp i32 %add57 to float
  %2 = sext i32 %sub43 to i64, !dbg !83
  %3 = add i32 %r, 1, !dbg !83
  %4 = sext i32 %r to i64, !dbg !83
  %wide.trip.count292 = zext nneg i32 %h to i64, !dbg !84
  %wide.trip.count287 = sext i32 %sub to i64
  br label %for.cond38.preheader, !dbg !83

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next275 = add nuw nsw i64 %indvars.iv274, 1, !dbg !85
    #dbg_value(i64 %indvars.iv.next275, !41, !DIExpression(), !76)
  %exitcond278.not = icmp eq i64 %indvars.iv.next275, %wide.trip.count277, !dbg !79
  br i1 %exitcond278.not, label %for.cond38.preheader.lr.ph, label %for.cond1.preheader, !dbg !86, !llvm.loop !87

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !43, !DIExpression(), !80)
  %arrayidx6 = getelementptr inbounds nuw [3 x i8], ptr %arrayidx, i64 %indvars.iv, !dbg !92
  %5 = load i8, ptr %arrayidx6, align 1, !dbg !92, !tbaa !94
  %conv8 = uitofp i8 %5 to float, !dbg !92
  %arrayidx13 = getelementptr inbounds nuw i8, ptr %arrayidx6, i64 1, !dbg !95
  %6 = load i8, ptr %arrayidx13, align 1, !dbg !95, !tbaa !94
  %conv15 = uitofp i8 %6 to float, !dbg !95
  %mul16 = fmul float %conv15, 0x3FE3333340000000, !dbg !96
  %7 = tail call float @llvm.fmuladd.f32(float %conv8, float 0x3FD3333340000000, float %mul16), !dbg !97
  %arrayidx21 = getelementptr inbounds nuw i8, ptr %arrayidx6, i64 2, !dbg !98
  %8 = load i8, ptr %arrayidx21, align 1, !dbg !98, !tbaa !94
  %conv23 = uitofp i8 %8 to float, !dbg !98
  %9 = tail call float @llvm.fmuladd.f32(float %conv23, float 0x3FB99999A0000000, float %7), !dbg !99
  %arrayidx27 = getelementptr inbounds nuw float, ptr %arrayidx25, i64 %indvars.iv, !dbg !100
  store float %9, ptr %arrayidx27, align 4, !dbg !101, !tbaa !102
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !104
    #dbg_value(i64 %indvars.iv.next, !43, !DIExpression(), !80)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !105
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !106, !llvm.loop !107

for.cond38.preheader:                             ; preds = %for.cond38.preheader.lr.ph, %for.cond.cleanup41
  %indvars.iv289 = phi i64 [ 0, %for.cond38.preheader.lr.ph ], [ %indvars.iv.next290, %for.cond.cleanup41 ]
    #dbg_value(i64 %indvars.iv289, !46, !DIExpression(), !82)
    #dbg_value(i32 %r, !48, !DIExpression(), !110)
  br i1 %cmp39256, label %for.body42.lr.ph, label %for.cond.cleanup41, !dbg !111

for.body42.lr.ph:                                 ; preds = %for.cond38.preheader
  %10 = mul nuw nsw i64 %indvars.iv289, %0
  %arrayidx50 = getelementptr inbounds nuw float, ptr %grey, i64 %10
  %arrayidx60 = getelementptr inbounds nuw float, ptr %across, i64 %10
  br label %for.body42, !dbg !111

for.cond70.preheader:                             ; preds = %for.cond.cleanup41, %entry
  %sub71 = sub nsw i32 %h, %r
    #dbg_value(i32 %r, !56, !DIExpression(), !112)
  %cmp72266 = icmp slt i32 %r, %sub71, !dbg !113
  br i1 %cmp72266, label %for.cond77.preheader.lr.ph, label %for.cond70.preheader.for.cond.cleanup74_crit_edge, !dbg !114

for.cond70.preheader.for.cond.cleanup74_crit_edge: ; preds = %for.cond70.preheader
  %.pre = add nsw i32 %r, 1, !dbg !115
  br label %for.cond.cleanup74, !dbg !114

for.cond77.preheader.lr.ph:                       ; preds = %for.cond70.preheader
  %sub78 = sub nsw i32 %w, %r
  %cmp79264 = icmp slt i32 %r, %sub78
  %sub85 = sub i32 0, %r
  %cmp87.not260 = icmp slt i32 %r, 0
  %mul100 = shl nsw i32 %r, 1
  %add101 = or disjoint i32 %mul100, 1
  %conv102 = sitofp i32 %add101 to float
  %11 = sext i32 %sub85 to i64, !dbg !114
  %12 = add nsw i32 %r, 1, !dbg !114
  %13 = sext i32 %r to i64, !dbg !114
  %wide.trip.count308 = sext i32 %sub71 to i64, !dbg !116
  %wide.trip.count303 = sext i32 %sub78 to i64
  br label %for.cond77.preheader, !dbg !114

for.cond.cleanup41:                               ; preds = %for.cond.cleanup47, %for.cond38.preheader
  %indvars.iv.next290 = add nuw nsw i64 %indvars.iv289, 1, !dbg !117
    #dbg_value(i64 %indvars.iv.next290, !46, !DIExpression(), !82)
  %exitcond293.not = icmp eq i64 %indvars.iv.next290, %wide.trip.count292, !dbg !84
  br i1 %exitcond293.not, label %for.cond70.preheader, label %for.cond38.preheader, !dbg !118, !llvm.loop !119

for.body42:                                       ; preds = %for.body42.lr.ph, %for.cond.cleanup47
  %indvars.iv284 = phi i64 [ %4, %for.body42.lr.ph ], [ %indvars.iv.next285, %for.cond.cleanup47 ]
    #dbg_value(i64 %indvars.iv284, !48, !DIExpression(), !110)
    #dbg_value(i32 %sub43, !54, !DIExpression(), !122)
    #dbg_value(float 0.000000e+00, !51, !DIExpression(), !123)
  br i1 %cmp45.not253, label %for.cond.cleanup47, label %for.body48.preheader, !dbg !124

for.body48.preheader:                             ; preds = %for.body42
  %invariant.gep323 = getelementptr float, ptr %arrayidx50, i64 %indvars.iv284, !dbg !125
  br label %for.body48, !dbg !125

for.cond.cleanup47:                               ; preds = %for.body48, %for.body42
  %s.0.lcssa = phi float [ 0.000000e+00, %for.body42 ], [ %add53, %for.body48 ], !dbg !123
  %div = fdiv float %s.0.lcssa, %conv58, !dbg !126
  %arrayidx62 = getelementptr inbounds float, ptr %arrayidx60, i64 %indvars.iv284, !dbg !127
  store float %div, ptr %arrayidx62, align 4, !dbg !128, !tbaa !102
  %indvars.iv.next285 = add nsw i64 %indvars.iv284, 1, !dbg !129
    #dbg_value(i64 %indvars.iv.next285, !48, !DIExpression(), !110)
  %exitcond288.not = icmp eq i64 %indvars.iv.next285, %wide.trip.count287, !dbg !130
  br i1 %exitcond288.not, label %for.cond.cleanup41, label %for.body42, !dbg !131, !llvm.loop !132

for.body48:                                       ; preds = %for.body48.preheader, %for.body48
  %indvars.iv279 = phi i64 [ %2, %for.body48.preheader ], [ %indvars.iv.next280, %for.body48 ]
  %s.0254 = phi float [ 0.000000e+00, %for.body48.preheader ], [ %add53, %for.body48 ]
    #dbg_value(i64 %indvars.iv279, !54, !DIExpression(), !122)
    #dbg_value(float %s.0254, !51, !DIExpression(), !123)
  %gep324 = getelementptr float, ptr %invariant.gep323, i64 %indvars.iv279, !dbg !135
  %14 = load float, ptr %gep324, align 4, !dbg !135, !tbaa !102
  %add53 = fadd float %s.0254, %14, !dbg !137
    #dbg_value(float %add53, !51, !DIExpression(), !123)
  %indvars.iv.next280 = add nsw i64 %indvars.iv279, 1, !dbg !138
    #dbg_value(i64 %indvars.iv.next280, !54, !DIExpression(), !122)
  %lftr.wideiv = trunc i64 %indvars.iv.next280 to i32, !dbg !139
  %exitcond283.not = icmp eq i32 %3, %lftr.wideiv, !dbg !139
  br i1 %exitcond283.not, label %for.cond.cleanup47, label %for.body48, !dbg !140, !llvm.loop !141

for.cond77.preheader:                             ; preds = %for.cond77.preheader.lr.ph, %for.cond.cleanup81
  %indvars.iv305 = phi i64 [ %13, %for.cond77.preheader.lr.ph ], [ %indvars.iv.next306, %for.cond.cleanup81 ]
    #dbg_value(i64 %indvars.iv305, !56, !DIExpression(), !112)
    #dbg_value(i32 %r, !58, !DIExpression(), !143)
  br i1 %cmp79264, label %for.body82.lr.ph, label %for.cond.cleanup81, !dbg !144

for.body82.lr.ph:                                 ; preds = %for.cond77.preheader
  %15 = mul nsw i64 %indvars.iv305, %0
  %arrayidx105 = getelementptr inbounds float, ptr %blur, i64 %15
  br label %for.body82, !dbg !144

for.cond.cleanup74:                               ; preds = %for.cond.cleanup81, %for.cond70.preheader.for.cond.cleanup74_crit_edge
  %add115.pre-phi = phi i32 [ %.pre, %for.cond70.preheader.for.cond.cleanup74_crit_edge ], [ %12, %for.cond.cleanup81 ], !dbg !115
    #dbg_value(i32 %add115.pre-phi, !66, !DIExpression(), !145)
  %sub118 = add nsw i32 %sub71, -1
  %cmp119271 = icmp slt i32 %add115.pre-phi, %sub118, !dbg !146
  br i1 %cmp119271, label %for.cond125.preheader.lr.ph, label %for.cond.cleanup121, !dbg !147

for.cond125.preheader.lr.ph:                      ; preds = %for.cond.cleanup74
  %16 = xor i32 %r, -1
  %sub127 = add i32 %w, %16
  %cmp128269 = icmp slt i32 %add115.pre-phi, %sub127
  %17 = sext i32 %add115.pre-phi to i64, !dbg !147
  br label %for.cond125.preheader, !dbg !147

for.cond.cleanup81:                               ; preds = %for.cond.cleanup89, %for.cond77.preheader
  %indvars.iv.next306 = add nsw i64 %indvars.iv305, 1, !dbg !148
    #dbg_value(i64 %indvars.iv.next306, !56, !DIExpression(), !112)
  %exitcond309.not = icmp eq i64 %indvars.iv.next306, %wide.trip.count308, !dbg !116
  br i1 %exitcond309.not, label %for.cond.cleanup74, label %for.cond77.preheader, !dbg !149, !llvm.loop !150

for.body82:                                       ; preds = %for.body82.lr.ph, %for.cond.cleanup89
  %indvars.iv300 = phi i64 [ %13, %for.body82.lr.ph ], [ %indvars.iv.next301, %for.cond.cleanup89 ]
    #dbg_value(i64 %indvars.iv300, !58, !DIExpression(), !143)
    #dbg_value(i32 %sub85, !64, !DIExpression(), !153)
    #dbg_value(float 0.000000e+00, !61, !DIExpression(), !154)
  br i1 %cmp87.not260, label %for.cond.cleanup89, label %for.body90.lr.ph, !dbg !155

for.body90.lr.ph:                                 ; preds = %for.body82
  %invariant.gep = getelementptr float, ptr %across, i64 %indvars.iv300, !dbg !155
  br label %for.body90, !dbg !155

for.cond.cleanup89:                               ; preds = %for.body90, %for.body82
  %s83.0.lcssa = phi float [ 0.000000e+00, %for.body82 ], [ %add96, %for.body90 ], !dbg !154
  %div103 = fdiv float %s83.0.lcssa, %conv102, !dbg !156
  %arrayidx107 = getelementptr inbounds float, ptr %arrayidx105, i64 %indvars.iv300, !dbg !157
  store float %div103, ptr %arrayidx107, align 4, !dbg !158, !tbaa !102
  %indvars.iv.next301 = add nsw i64 %indvars.iv300, 1, !dbg !159
    #dbg_value(i64 %indvars.iv.next301, !58, !DIExpression(), !143)
  %exitcond304.not = icmp eq i64 %indvars.iv.next301, %wide.trip.count303, !dbg !160
  br i1 %exitcond304.not, label %for.cond.cleanup81, label %for.body82, !dbg !161, !llvm.loop !162

for.body90:                                       ; preds = %for.body90.lr.ph, %for.body90
  %indvars.iv294 = phi i64 [ %11, %for.body90.lr.ph ], [ %indvars.iv.next295, %for.body90 ]
  %s83.0261 = phi float [ 0.000000e+00, %for.body90.lr.ph ], [ %add96, %for.body90 ]
    #dbg_value(i64 %indvars.iv294, !64, !DIExpression(), !153)
    #dbg_value(float %s83.0261, !61, !DIExpression(), !154)
  %18 = add nsw i64 %indvars.iv294, %indvars.iv305, !dbg !165
  %19 = mul nsw i64 %18, %0, !dbg !167
  %gep = getelementptr float, ptr %invariant.gep, i64 %19, !dbg !167
  %20 = load float, ptr %gep, align 4, !dbg !167, !tbaa !102
  %add96 = fadd float %s83.0261, %20, !dbg !168
    #dbg_value(float %add96, !61, !DIExpression(), !154)
  %indvars.iv.next295 = add nsw i64 %indvars.iv294, 1, !dbg !169
    #dbg_value(i64 %indvars.iv.next295, !64, !DIExpression(), !153)
  %lftr.wideiv298 = trunc i64 %indvars.iv.next295 to i32, !dbg !170
  %exitcond299.not = icmp eq i32 %12, %lftr.wideiv298, !dbg !170
  br i1 %exitcond299.not, label %for.cond.cleanup89, label %for.body90, !dbg !171, !llvm.loop !172

for.cond125.preheader:                            ; preds = %for.cond125.preheader.lr.ph, %for.cond.cleanup130
  %indvars.iv315 = phi i64 [ %17, %for.cond125.preheader.lr.ph ], [ %indvars.iv.next316.pre-phi, %for.cond.cleanup130 ]
    #dbg_value(i64 %indvars.iv315, !66, !DIExpression(), !145)
    #dbg_value(i32 %add115.pre-phi, !68, !DIExpression(), !175)
  br i1 %cmp128269, label %for.body131.lr.ph, label %for.cond125.preheader.for.cond.cleanup130_crit_edge, !dbg !176

for.cond125.preheader.for.cond.cleanup130_crit_edge: ; preds = %for.cond125.preheader
  %.pre322 = add nsw i64 %indvars.iv315, 1, !dbg !177
  br label %for.cond.cleanup130, !dbg !176

for.body131.lr.ph:                                ; preds = %for.cond125.preheader
  %21 = mul nsw i64 %indvars.iv315, %0
  %arrayidx133 = getelementptr inbounds float, ptr %blur, i64 %21
  %22 = add nsw i64 %indvars.iv315, 1
  %23 = mul nsw i64 %22, %0
  %arrayidx146 = getelementptr inbounds float, ptr %blur, i64 %23
  %24 = add nsw i64 %indvars.iv315, -1
  %25 = mul nsw i64 %24, %0
  %arrayidx151 = getelementptr inbounds float, ptr %blur, i64 %25
  %arrayidx159 = getelementptr inbounds double, ptr %edge, i64 %21
  br label %for.body131, !dbg !176

for.cond.cleanup121:                              ; preds = %for.cond.cleanup130, %for.cond.cleanup74
  ret void, !dbg !178

for.cond.cleanup130:                              ; preds = %for.body131, %for.cond125.preheader.for.cond.cleanup130_crit_edge
  %indvars.iv.next316.pre-phi = phi i64 [ %.pre322, %for.cond125.preheader.for.cond.cleanup130_crit_edge ], [ %22, %for.body131 ], !dbg !177
    #dbg_value(i64 %indvars.iv.next316.pre-phi, !66, !DIExpression(), !145)
  %lftr.wideiv320 = trunc i64 %indvars.iv.next316.pre-phi to i32, !dbg !179
  %exitcond321.not = icmp eq i32 %sub118, %lftr.wideiv320, !dbg !179
  br i1 %exitcond321.not, label %for.cond.cleanup121, label %for.cond125.preheader, !dbg !180, !llvm.loop !181

for.body131:                                      ; preds = %for.body131.lr.ph, %for.body131
  %indvars.iv310 = phi i64 [ %17, %for.body131.lr.ph ], [ %indvars.iv.next311, %for.body131 ]
    #dbg_value(i64 %indvars.iv310, !68, !DIExpression(), !175)
  %indvars.iv.next311 = add nsw i64 %indvars.iv310, 1, !dbg !184
  %arrayidx136 = getelementptr inbounds float, ptr %arrayidx133, i64 %indvars.iv.next311, !dbg !185
  %26 = load float, ptr %arrayidx136, align 4, !dbg !185, !tbaa !102
  %27 = getelementptr float, ptr %arrayidx133, i64 %indvars.iv310, !dbg !186
  %arrayidx141 = getelementptr i8, ptr %27, i64 -4, !dbg !186
  %28 = load float, ptr %arrayidx141, align 4, !dbg !186, !tbaa !102
  %sub142 = fsub float %26, %28, !dbg !187
  %conv143 = fpext float %sub142 to double, !dbg !188
    #dbg_value(double %conv143, !71, !DIExpression(), !189)
  %arrayidx148 = getelementptr inbounds float, ptr %arrayidx146, i64 %indvars.iv310, !dbg !190
  %29 = load float, ptr %arrayidx148, align 4, !dbg !190, !tbaa !102
  %arrayidx153 = getelementptr inbounds float, ptr %arrayidx151, i64 %indvars.iv310, !dbg !191
  %30 = load float, ptr %arrayidx153, align 4, !dbg !191, !tbaa !102
  %sub154 = fsub float %29, %30, !dbg !192
  %conv155 = fpext float %sub154 to double, !dbg !193
    #dbg_value(double %conv155, !74, !DIExpression(), !189)
  %mul157 = fmul double %conv155, %conv155, !dbg !194
  %31 = tail call double @llvm.fmuladd.f64(double %conv143, double %conv143, double %mul157), !dbg !195
  %32 = tail call double @llvm.sqrt.f64(double %31), !dbg !196
  %arrayidx161 = getelementptr inbounds double, ptr %arrayidx159, i64 %indvars.iv310, !dbg !197
  store double %32, ptr %arrayidx161, align 8, !dbg !198, !tbaa !199
    #dbg_value(i64 %indvars.iv.next311, !68, !DIExpression(), !175)
  %lftr.wideiv313 = trunc i64 %indvars.iv.next311 to i32, !dbg !201
  %exitcond314.not = icmp eq i32 %sub127, %lftr.wideiv313, !dbg !201
  br i1 %exitcond314.not, label %for.cond.cleanup130, label %for.body131, !dbg !202, !llvm.loop !203
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "edge_pipeline.c", directory: ".", checksumkind: CSK_MD5, checksum: "b4b026ac8704f60bf3c96cfb40f50cb6")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C/C++ TBAA"}
!12 = distinct !DISubprogram(name: "edge_pipeline", scope: !1, file: !1, line: 5, type: !13, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !32, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !23, !23, !23, !28}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!20 = !{!21, !22}
!21 = !DISubrange(count: -1)
!22 = !DISubrange(count: 3)
!23 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !24)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !26, elements: !27)
!26 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!27 = !{!21}
!28 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !29)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !31, elements: !27)
!31 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!32 = !{!33, !34, !35, !36, !37, !38, !39, !40, !41, !43, !46, !48, !51, !54, !56, !58, !61, !64, !66, !68, !71, !74}
!33 = !DILocalVariable(name: "h", arg: 1, scope: !12, file: !1, line: 5, type: !15)
!34 = !DILocalVariable(name: "w", arg: 2, scope: !12, file: !1, line: 5, type: !15)
!35 = !DILocalVariable(name: "r", arg: 3, scope: !12, file: !1, line: 5, type: !15)
!36 = !DILocalVariable(name: "rgb", arg: 4, scope: !12, file: !1, line: 5, type: !16)
!37 = !DILocalVariable(name: "grey", arg: 5, scope: !12, file: !1, line: 5, type: !23)
!38 = !DILocalVariable(name: "across", arg: 6, scope: !12, file: !1, line: 5, type: !23)
!39 = !DILocalVariable(name: "blur", arg: 7, scope: !12, file: !1, line: 5, type: !23)
!40 = !DILocalVariable(name: "edge", arg: 8, scope: !12, file: !1, line: 5, type: !28)
!41 = !DILocalVariable(name: "y", scope: !42, file: !1, line: 6, type: !15)
!42 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!43 = !DILocalVariable(name: "x", scope: !44, file: !1, line: 7, type: !15)
!44 = distinct !DILexicalBlock(scope: !45, file: !1, line: 7, column: 5)
!45 = distinct !DILexicalBlock(scope: !42, file: !1, line: 6, column: 3)
!46 = !DILocalVariable(name: "y", scope: !47, file: !1, line: 9, type: !15)
!47 = distinct !DILexicalBlock(scope: !12, file: !1, line: 9, column: 3)
!48 = !DILocalVariable(name: "x", scope: !49, file: !1, line: 10, type: !15)
!49 = distinct !DILexicalBlock(scope: !50, file: !1, line: 10, column: 5)
!50 = distinct !DILexicalBlock(scope: !47, file: !1, line: 9, column: 3)
!51 = !DILocalVariable(name: "s", scope: !52, file: !1, line: 11, type: !26)
!52 = distinct !DILexicalBlock(scope: !53, file: !1, line: 10, column: 37)
!53 = distinct !DILexicalBlock(scope: !49, file: !1, line: 10, column: 5)
!54 = !DILocalVariable(name: "d", scope: !55, file: !1, line: 12, type: !15)
!55 = distinct !DILexicalBlock(scope: !52, file: !1, line: 12, column: 7)
!56 = !DILocalVariable(name: "y", scope: !57, file: !1, line: 16, type: !15)
!57 = distinct !DILexicalBlock(scope: !12, file: !1, line: 16, column: 3)
!58 = !DILocalVariable(name: "x", scope: !59, file: !1, line: 17, type: !15)
!59 = distinct !DILexicalBlock(scope: !60, file: !1, line: 17, column: 5)
!60 = distinct !DILexicalBlock(scope: !57, file: !1, line: 16, column: 3)
!61 = !DILocalVariable(name: "s", scope: !62, file: !1, line: 18, type: !26)
!62 = distinct !DILexicalBlock(scope: !63, file: !1, line: 17, column: 37)
!63 = distinct !DILexicalBlock(scope: !59, file: !1, line: 17, column: 5)
!64 = !DILocalVariable(name: "d", scope: !65, file: !1, line: 19, type: !15)
!65 = distinct !DILexicalBlock(scope: !62, file: !1, line: 19, column: 7)
!66 = !DILocalVariable(name: "y", scope: !67, file: !1, line: 23, type: !15)
!67 = distinct !DILexicalBlock(scope: !12, file: !1, line: 23, column: 3)
!68 = !DILocalVariable(name: "x", scope: !69, file: !1, line: 24, type: !15)
!69 = distinct !DILexicalBlock(scope: !70, file: !1, line: 24, column: 5)
!70 = distinct !DILexicalBlock(scope: !67, file: !1, line: 23, column: 3)
!71 = !DILocalVariable(name: "gx", scope: !72, file: !1, line: 25, type: !31)
!72 = distinct !DILexicalBlock(scope: !73, file: !1, line: 24, column: 45)
!73 = distinct !DILexicalBlock(scope: !69, file: !1, line: 24, column: 5)
!74 = !DILocalVariable(name: "gy", scope: !72, file: !1, line: 26, type: !31)
!75 = !DILocation(line: 0, scope: !12)
!76 = !DILocation(line: 0, scope: !42)
!77 = !DILocation(line: 6, column: 21, scope: !45, atomGroup: 64, atomRank: 1)
!78 = !DILocation(line: 6, column: 3, scope: !42, atomGroup: 65, atomRank: 1)
!79 = !DILocation(line: 6, column: 21, scope: !45, atomGroup: 2, atomRank: 1)
!80 = !DILocation(line: 0, scope: !44)
!81 = !DILocation(line: 7, column: 5, scope: !44, atomGroup: 63, atomRank: 1)
!82 = !DILocation(line: 0, scope: !47)
!83 = !DILocation(line: 9, column: 3, scope: !47, atomGroup: 71, atomRank: 1)
!84 = !DILocation(line: 9, column: 21, scope: !50, atomGroup: 13, atomRank: 1)
!85 = !DILocation(line: 6, column: 27, scope: !45, atomGroup: 10, atomRank: 2)
!86 = !DILocation(line: 6, column: 3, scope: !42, atomGroup: 3, atomRank: 1)
!87 = distinct !{!87, !88, !89, !90, !91}
!88 = !DILocation(line: 6, column: 3, scope: !42)
!89 = !DILocation(line: 8, column: 82, scope: !42)
!90 = !{!"llvm.loop.mustprogress"}
!91 = !{!"llvm.loop.unroll.disable"}
!92 = !DILocation(line: 8, column: 27, scope: !93)
!93 = distinct !DILexicalBlock(scope: !44, file: !1, line: 7, column: 5)
!94 = !{!10, !10, i64 0}
!95 = !DILocation(line: 8, column: 49, scope: !93)
!96 = !DILocation(line: 8, column: 47, scope: !93)
!97 = !DILocation(line: 8, column: 40, scope: !93)
!98 = !DILocation(line: 8, column: 71, scope: !93)
!99 = !DILocation(line: 8, column: 62, scope: !93, atomGroup: 7, atomRank: 2)
!100 = !DILocation(line: 8, column: 7, scope: !93)
!101 = !DILocation(line: 8, column: 18, scope: !93, atomGroup: 7, atomRank: 1)
!102 = !{!103, !103, i64 0}
!103 = !{!"float", !10, i64 0}
!104 = !DILocation(line: 7, column: 29, scope: !93, atomGroup: 8, atomRank: 2)
!105 = !DILocation(line: 7, column: 23, scope: !93, atomGroup: 5, atomRank: 1)
!106 = !DILocation(line: 7, column: 5, scope: !44, atomGroup: 6, atomRank: 1)
!107 = distinct !{!107, !108, !109, !90, !91}
!108 = !DILocation(line: 7, column: 5, scope: !44)
!109 = !DILocation(line: 8, column: 82, scope: !44)
!110 = !DILocation(line: 0, scope: !49)
!111 = !DILocation(line: 10, column: 5, scope: !49, atomGroup: 69, atomRank: 1)
!112 = !DILocation(line: 0, scope: !57)
!113 = !DILocation(line: 16, column: 21, scope: !60, atomGroup: 76, atomRank: 1)
!114 = !DILocation(line: 16, column: 3, scope: !57, atomGroup: 77, atomRank: 1)
!115 = !DILocation(line: 23, column: 18, scope: !67, atomGroup: 48, atomRank: 2)
!116 = !DILocation(line: 16, column: 21, scope: !60, atomGroup: 31, atomRank: 1)
!117 = !DILocation(line: 9, column: 27, scope: !50, atomGroup: 28, atomRank: 2)
!118 = !DILocation(line: 9, column: 3, scope: !47, atomGroup: 14, atomRank: 1)
!119 = distinct !{!119, !120, !121, !90, !91}
!120 = !DILocation(line: 9, column: 3, scope: !47)
!121 = !DILocation(line: 15, column: 5, scope: !47)
!122 = !DILocation(line: 0, scope: !55)
!123 = !DILocation(line: 0, scope: !52)
!124 = !DILocation(line: 12, column: 7, scope: !55, atomGroup: 67, atomRank: 1)
!125 = !DILocation(line: 12, column: 7, scope: !55)
!126 = !DILocation(line: 14, column: 24, scope: !52, atomGroup: 25, atomRank: 2)
!127 = !DILocation(line: 14, column: 7, scope: !52)
!128 = !DILocation(line: 14, column: 20, scope: !52, atomGroup: 25, atomRank: 1)
!129 = !DILocation(line: 10, column: 33, scope: !53, atomGroup: 26, atomRank: 2)
!130 = !DILocation(line: 10, column: 23, scope: !53, atomGroup: 16, atomRank: 1)
!131 = !DILocation(line: 10, column: 5, scope: !49, atomGroup: 17, atomRank: 1)
!132 = distinct !{!132, !133, !134, !90, !91}
!133 = !DILocation(line: 10, column: 5, scope: !49)
!134 = !DILocation(line: 15, column: 5, scope: !49)
!135 = !DILocation(line: 13, column: 14, scope: !136)
!136 = distinct !DILexicalBlock(scope: !55, file: !1, line: 12, column: 7)
!137 = !DILocation(line: 13, column: 11, scope: !136, atomGroup: 22, atomRank: 2)
!138 = !DILocation(line: 12, column: 33, scope: !136, atomGroup: 23, atomRank: 2)
!139 = !DILocation(line: 12, column: 26, scope: !136, atomGroup: 20, atomRank: 1)
!140 = !DILocation(line: 12, column: 7, scope: !55, atomGroup: 21, atomRank: 1)
!141 = distinct !{!141, !125, !142, !90, !91}
!142 = !DILocation(line: 13, column: 27, scope: !55)
!143 = !DILocation(line: 0, scope: !59)
!144 = !DILocation(line: 17, column: 5, scope: !59, atomGroup: 75, atomRank: 1)
!145 = !DILocation(line: 0, scope: !67)
!146 = !DILocation(line: 23, column: 25, scope: !70, atomGroup: 80, atomRank: 1)
!147 = !DILocation(line: 23, column: 3, scope: !67, atomGroup: 81, atomRank: 1)
!148 = !DILocation(line: 16, column: 31, scope: !60, atomGroup: 46, atomRank: 2)
!149 = !DILocation(line: 16, column: 3, scope: !57, atomGroup: 32, atomRank: 1)
!150 = distinct !{!150, !151, !152, !90, !91}
!151 = !DILocation(line: 16, column: 3, scope: !57)
!152 = !DILocation(line: 22, column: 5, scope: !57)
!153 = !DILocation(line: 0, scope: !65)
!154 = !DILocation(line: 0, scope: !62)
!155 = !DILocation(line: 19, column: 7, scope: !65, atomGroup: 73, atomRank: 1)
!156 = !DILocation(line: 21, column: 22, scope: !62, atomGroup: 43, atomRank: 2)
!157 = !DILocation(line: 21, column: 7, scope: !62)
!158 = !DILocation(line: 21, column: 18, scope: !62, atomGroup: 43, atomRank: 1)
!159 = !DILocation(line: 17, column: 33, scope: !63, atomGroup: 44, atomRank: 2)
!160 = !DILocation(line: 17, column: 23, scope: !63, atomGroup: 34, atomRank: 1)
!161 = !DILocation(line: 17, column: 5, scope: !59, atomGroup: 35, atomRank: 1)
!162 = distinct !{!162, !163, !164, !90, !91}
!163 = !DILocation(line: 17, column: 5, scope: !59)
!164 = !DILocation(line: 22, column: 5, scope: !59)
!165 = !DILocation(line: 20, column: 23, scope: !166)
!166 = distinct !DILexicalBlock(scope: !65, file: !1, line: 19, column: 7)
!167 = !DILocation(line: 20, column: 14, scope: !166)
!168 = !DILocation(line: 20, column: 11, scope: !166, atomGroup: 40, atomRank: 2)
!169 = !DILocation(line: 19, column: 33, scope: !166, atomGroup: 41, atomRank: 2)
!170 = !DILocation(line: 19, column: 26, scope: !166, atomGroup: 38, atomRank: 1)
!171 = !DILocation(line: 19, column: 7, scope: !65, atomGroup: 39, atomRank: 1)
!172 = distinct !{!172, !173, !174, !90, !91}
!173 = !DILocation(line: 19, column: 7, scope: !65)
!174 = !DILocation(line: 20, column: 29, scope: !65)
!175 = !DILocation(line: 0, scope: !69)
!176 = !DILocation(line: 24, column: 5, scope: !69, atomGroup: 79, atomRank: 1)
!177 = !DILocation(line: 23, column: 39, scope: !70, atomGroup: 59, atomRank: 2)
!178 = !DILocation(line: 29, column: 1, scope: !12, atomGroup: 61, atomRank: 1)
!179 = !DILocation(line: 23, column: 25, scope: !70, atomGroup: 49, atomRank: 1)
!180 = !DILocation(line: 23, column: 3, scope: !67, atomGroup: 50, atomRank: 1)
!181 = distinct !{!181, !182, !183, !90, !91}
!182 = !DILocation(line: 23, column: 3, scope: !67)
!183 = !DILocation(line: 28, column: 5, scope: !67)
!184 = !DILocation(line: 25, column: 29, scope: !72)
!185 = !DILocation(line: 25, column: 19, scope: !72)
!186 = !DILocation(line: 25, column: 36, scope: !72)
!187 = !DILocation(line: 25, column: 34, scope: !72, atomGroup: 54, atomRank: 3)
!188 = !DILocation(line: 25, column: 19, scope: !72, atomGroup: 54, atomRank: 2)
!189 = !DILocation(line: 0, scope: !72)
!190 = !DILocation(line: 26, column: 19, scope: !72)
!191 = !DILocation(line: 26, column: 36, scope: !72)
!192 = !DILocation(line: 26, column: 34, scope: !72, atomGroup: 55, atomRank: 3)
!193 = !DILocation(line: 26, column: 19, scope: !72, atomGroup: 55, atomRank: 2)
!194 = !DILocation(line: 27, column: 38, scope: !72)
!195 = !DILocation(line: 27, column: 33, scope: !72)
!196 = !DILocation(line: 27, column: 20, scope: !72, atomGroup: 56, atomRank: 2)
!197 = !DILocation(line: 27, column: 7, scope: !72)
!198 = !DILocation(line: 27, column: 18, scope: !72, atomGroup: 56, atomRank: 1)
!199 = !{!200, !200, i64 0}
!200 = !{!"double", !10, i64 0}
!201 = !DILocation(line: 24, column: 27, scope: !73, atomGroup: 52, atomRank: 1)
!202 = !DILocation(line: 24, column: 5, scope: !69, atomGroup: 53, atomRank: 1)
!203 = distinct !{!203, !204, !205, !90, !91}
!204 = !DILocation(line: 24, column: 5, scope: !69)
!205 = !DILocation(line: 28, column: 5, scope: !69)
