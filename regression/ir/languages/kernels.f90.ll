; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @gemm_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias readonly captures(none) %2, ptr noalias readonly captures(none) %3, ptr noalias readonly captures(none) %4, ptr noalias readonly captures(none) %5, ptr noalias captures(none) %6) local_unnamed_addr #0 !dbg !6 {
    #dbg_declare(ptr %0, !14, !DIExpression(), !15)
    #dbg_declare(ptr %2, !16, !DIExpression(), !15)
    #dbg_declare(ptr %3, !17, !DIExpression(), !15)
    #dbg_declare(ptr %1, !18, !DIExpression(), !15)
  %8 = load i32, ptr %0, align 4, !dbg !19, !tbaa !20
  %9 = tail call i32 @llvm.smax.i32(i32 %8, i32 0), !dbg !19
  %10 = zext nneg i32 %9 to i64, !dbg !19
  %11 = load i32, ptr %2, align 4, !dbg !19, !tbaa !26
  %12 = tail call i32 @llvm.smax.i32(i32 %11, i32 0), !dbg !19
  %13 = zext nneg i32 %12 to i64, !dbg !19
    #dbg_value(i64 %10, !28, !DIExpression(), !19)
    #dbg_value(i64 %13, !30, !DIExpression(), !19)
    #dbg_declare(ptr %4, !31, !DIExpression(), !15)
  %14 = load i32, ptr %1, align 4, !dbg !36, !tbaa !37
    #dbg_value(i64 %13, !39, !DIExpression(), !36)
    #dbg_value(i64 poison, !40, !DIExpression(), !36)
    #dbg_declare(ptr %5, !41, !DIExpression(), !15)
    #dbg_value(i64 %10, !46, !DIExpression(), !47)
    #dbg_value(i64 poison, !48, !DIExpression(), !47)
    #dbg_declare(ptr %6, !49, !DIExpression(), !15)
  %15 = icmp sgt i32 %14, 0, !dbg !54
  br i1 %15, label %.lr.ph12, label %._crit_edge13, !dbg !54

.lr.ph12:                                         ; preds = %7
  %16 = sext i32 %11 to i64
  %17 = icmp sgt i32 %11, 0
  %18 = sext i32 %8 to i64
  %19 = icmp sgt i32 %8, 0
  %narrow = add nuw i32 %14, 1, !dbg !54
  %20 = zext i32 %narrow to i64, !dbg !54
  br label %21, !dbg !54

21:                                               ; preds = %.lr.ph12, %._crit_edge10
  %indvars.iv19 = phi i64 [ 1, %.lr.ph12 ], [ %indvars.iv.next20, %._crit_edge10 ]
    #dbg_value(i64 %indvars.iv19, !55, !DIExpression(), !56)
  br i1 %17, label %.lr.ph9, label %._crit_edge10, !dbg !57

.lr.ph9:                                          ; preds = %21
  %22 = add nsw i64 %indvars.iv19, -1
  %23 = mul nuw nsw i64 %22, %10
  %24 = getelementptr double, ptr %6, i64 %23
  %25 = mul nuw nsw i64 %22, %13
  %26 = getelementptr double, ptr %5, i64 %25
  br label %27, !dbg !57

27:                                               ; preds = %.lr.ph9, %._crit_edge
  %indvars.iv15 = phi i64 [ 1, %.lr.ph9 ], [ %indvars.iv.next16, %._crit_edge ]
    #dbg_value(i64 %indvars.iv15, !58, !DIExpression(), !56)
  br i1 %19, label %.lr.ph, label %._crit_edge, !dbg !59

.lr.ph:                                           ; preds = %27
  %28 = load double, ptr %3, align 8, !tbaa !60
  %29 = add nsw i64 %indvars.iv15, -1
  %30 = mul nuw nsw i64 %29, %10
  %31 = getelementptr double, ptr %4, i64 %30
  %32 = getelementptr double, ptr %26, i64 %29
  %33 = load double, ptr %32, align 8, !tbaa !62
  br label %34, !dbg !59

34:                                               ; preds = %.lr.ph, %34
  %indvars.iv = phi i64 [ 1, %.lr.ph ], [ %indvars.iv.next, %34 ]
    #dbg_value(i64 %indvars.iv, !64, !DIExpression(), !56)
  %35 = add nsw i64 %indvars.iv, -1, !dbg !65
  %36 = getelementptr double, ptr %24, i64 %35, !dbg !65
  %37 = load double, ptr %36, align 8, !dbg !65, !tbaa !66
  %38 = getelementptr double, ptr %31, i64 %35, !dbg !65
  %39 = load double, ptr %38, align 8, !dbg !65, !tbaa !68
  %40 = fmul contract double %28, %39, !dbg !65
  %41 = fmul contract double %40, %33, !dbg !65
  %42 = fadd contract double %37, %41, !dbg !65
  store double %42, ptr %36, align 8, !dbg !65, !tbaa !66
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !65
  %exitcond.not = icmp eq i64 %indvars.iv, %18, !dbg !59
  br i1 %exitcond.not, label %._crit_edge, label %34, !dbg !59

._crit_edge:                                      ; preds = %34, %27
    #dbg_value(i32 poison, !64, !DIExpression(), !56)
  %indvars.iv.next16 = add nuw nsw i64 %indvars.iv15, 1, !dbg !70
  %exitcond18.not = icmp eq i64 %indvars.iv15, %16, !dbg !57
  br i1 %exitcond18.not, label %._crit_edge10, label %27, !dbg !57

._crit_edge10:                                    ; preds = %._crit_edge, %21
    #dbg_value(i32 poison, !58, !DIExpression(), !56)
  %indvars.iv.next20 = add nuw nsw i64 %indvars.iv19, 1, !dbg !71
  %exitcond22.not = icmp eq i64 %indvars.iv.next20, %20, !dbg !54
  br i1 %exitcond22.not, label %._crit_edge13, label %21, !dbg !54

._crit_edge13:                                    ; preds = %._crit_edge10, %7
    #dbg_value(i32 poison, !55, !DIExpression(), !56)
  ret void, !dbg !72
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @gemm_shape_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias readonly captures(none) %2) local_unnamed_addr #1 !dbg !73 {
    #dbg_declare(ptr %0, !80, !DIExpression(), !81)
  %4 = getelementptr i8, ptr %0, i64 40, !dbg !82
  %5 = getelementptr i8, ptr %0, i64 64, !dbg !82
    #dbg_declare(ptr %1, !83, !DIExpression(), !81)
    #dbg_declare(ptr %2, !84, !DIExpression(), !81)
  %6 = getelementptr i8, ptr %2, i64 40, !dbg !85
  %7 = getelementptr i8, ptr %2, i64 56, !dbg !85
  %8 = load i64, ptr %7, align 8, !dbg !85, !tbaa !86
  %9 = getelementptr i8, ptr %2, i64 64, !dbg !85
  %sext = shl i64 %8, 32, !dbg !90
  %10 = ashr exact i64 %sext, 32, !dbg !90
  %11 = icmp sgt i64 %10, 0, !dbg !90
  br i1 %11, label %.lr.ph36, label %._crit_edge37, !dbg !90

.lr.ph36:                                         ; preds = %3
  %12 = getelementptr i8, ptr %2, i64 32, !dbg !85
  %13 = load i64, ptr %12, align 8, !dbg !85, !tbaa !86
  %14 = getelementptr i8, ptr %0, i64 56, !dbg !82
  %15 = load i64, ptr %14, align 8, !dbg !82, !tbaa !86
  %sext30 = shl i64 %15, 32
  %16 = ashr exact i64 %sext30, 32
  %17 = icmp sgt i64 %16, 0
  %sext31 = shl i64 %13, 32
  %18 = ashr exact i64 %sext31, 32
  %19 = icmp sgt i64 %18, 0
  %20 = getelementptr i8, ptr %1, i64 40
  %21 = getelementptr i8, ptr %1, i64 64
  br label %22, !dbg !90

22:                                               ; preds = %.lr.ph36, %._crit_edge34
  %indvars.iv43 = phi i64 [ 1, %.lr.ph36 ], [ %indvars.iv.next44, %._crit_edge34 ]
    #dbg_value(i64 %indvars.iv43, !91, !DIExpression(), !92)
  br i1 %17, label %.lr.ph33, label %._crit_edge34, !dbg !93

.lr.ph33:                                         ; preds = %22
  %23 = add nsw i64 %indvars.iv43, -1
  br label %24, !dbg !93

24:                                               ; preds = %.lr.ph33, %._crit_edge
  %indvars.iv39 = phi i64 [ 1, %.lr.ph33 ], [ %indvars.iv.next40, %._crit_edge ]
    #dbg_value(i64 %indvars.iv39, !94, !DIExpression(), !92)
  br i1 %19, label %.lr.ph, label %._crit_edge, !dbg !95

.lr.ph:                                           ; preds = %24
  %25 = load i64, ptr %6, align 8, !tbaa !86
  %26 = load i64, ptr %9, align 8, !tbaa !86
  %27 = mul nsw i64 %26, %23
  %28 = load ptr, ptr %2, align 8, !tbaa !86
  %29 = getelementptr i8, ptr %28, i64 %27
  %30 = load i64, ptr %4, align 8, !tbaa !86
  %31 = add nsw i64 %indvars.iv39, -1
  %32 = load i64, ptr %5, align 8, !tbaa !86
  %33 = mul nsw i64 %32, %31
  %34 = load ptr, ptr %0, align 8, !tbaa !86
  %35 = getelementptr i8, ptr %34, i64 %33
  %36 = load i64, ptr %20, align 8, !tbaa !86
  %37 = mul nsw i64 %36, %31
  %38 = load i64, ptr %21, align 8, !tbaa !86
  %39 = mul nsw i64 %38, %23
  %40 = load ptr, ptr %1, align 8, !tbaa !86
  %41 = getelementptr i8, ptr %40, i64 %39
  %42 = getelementptr i8, ptr %41, i64 %37
  %43 = load double, ptr %42, align 8, !tbaa !96
  br label %44, !dbg !95

44:                                               ; preds = %.lr.ph, %44
  %indvars.iv = phi i64 [ 1, %.lr.ph ], [ %indvars.iv.next, %44 ]
    #dbg_value(i64 %indvars.iv, !100, !DIExpression(), !92)
  %45 = add nsw i64 %indvars.iv, -1, !dbg !101
  %46 = mul nsw i64 %25, %45, !dbg !101
  %47 = getelementptr i8, ptr %29, i64 %46, !dbg !101
  %48 = load double, ptr %47, align 8, !dbg !101, !tbaa !102
  %49 = mul nsw i64 %30, %45, !dbg !101
  %50 = getelementptr i8, ptr %35, i64 %49, !dbg !101
  %51 = load double, ptr %50, align 8, !dbg !101, !tbaa !104
  %52 = fmul contract double %51, %43, !dbg !101
  %53 = fadd contract double %48, %52, !dbg !101
  store double %53, ptr %47, align 8, !dbg !101, !tbaa !102
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !101
  %exitcond.not = icmp eq i64 %indvars.iv, %18, !dbg !95
  br i1 %exitcond.not, label %._crit_edge, label %44, !dbg !95

._crit_edge:                                      ; preds = %44, %24
    #dbg_value(i32 poison, !100, !DIExpression(), !92)
  %indvars.iv.next40 = add nuw nsw i64 %indvars.iv39, 1, !dbg !106
  %exitcond42.not = icmp eq i64 %indvars.iv39, %16, !dbg !93
  br i1 %exitcond42.not, label %._crit_edge34, label %24, !dbg !93

._crit_edge34:                                    ; preds = %._crit_edge, %22
    #dbg_value(i32 poison, !94, !DIExpression(), !92)
  %indvars.iv.next44 = add nuw nsw i64 %indvars.iv43, 1, !dbg !107
  %exitcond46.not = icmp eq i64 %indvars.iv43, %10, !dbg !90
  br i1 %exitcond46.not, label %._crit_edge37, label %22, !dbg !90

._crit_edge37:                                    ; preds = %._crit_edge34, %3
    #dbg_value(i32 poison, !91, !DIExpression(), !92)
  ret void, !dbg !108
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @jacobi2d_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias captures(none) %2, ptr noalias captures(none) %3) local_unnamed_addr #0 !dbg !109 {
    #dbg_declare(ptr %1, !112, !DIExpression(), !113)
    #dbg_declare(ptr %0, !114, !DIExpression(), !113)
  %5 = load i32, ptr %1, align 4, !dbg !115, !tbaa !116
  %6 = tail call i32 @llvm.smax.i32(i32 %5, i32 0), !dbg !115
  %7 = zext nneg i32 %6 to i64, !dbg !115
    #dbg_value(i64 %7, !122, !DIExpression(), !115)
    #dbg_value(i64 %7, !122, !DIExpression(), !115)
    #dbg_declare(ptr %2, !123, !DIExpression(), !113)
    #dbg_value(i64 %7, !127, !DIExpression(), !128)
    #dbg_value(i64 %7, !127, !DIExpression(), !128)
    #dbg_declare(ptr %3, !129, !DIExpression(), !113)
  %8 = load i32, ptr %0, align 4, !dbg !133, !tbaa !134
  %9 = icmp sgt i32 %8, 0, !dbg !133
  br i1 %9, label %.lr.ph19, label %._crit_edge20, !dbg !133

.lr.ph19:                                         ; preds = %4
  %10 = zext nneg i32 %8 to i64, !dbg !133
  %11 = sext i32 %5 to i64
  %12 = icmp sgt i32 %5, 2
  %13 = icmp sgt i32 %5, 2
  br label %14, !dbg !133

14:                                               ; preds = %.lr.ph19, %._crit_edge17
  %15 = phi i64 [ %10, %.lr.ph19 ], [ %64, %._crit_edge17 ]
    #dbg_value(i32 poison, !136, !DIExpression(), !137)
  br i1 %12, label %.preheader13, label %.preheader14, !dbg !138

.preheader14:                                     ; preds = %._crit_edge, %14
  br i1 %13, label %.preheader, label %._crit_edge17, !dbg !139

.preheader13:                                     ; preds = %14, %._crit_edge
  %indvars.iv22 = phi i64 [ %indvars.iv.next23, %._crit_edge ], [ 2, %14 ]
  %16 = add nsw i64 %indvars.iv22, -1
  %17 = mul nuw nsw i64 %16, %7
  %18 = getelementptr double, ptr %2, i64 %17
  %19 = add nsw i64 %indvars.iv22, -2
  %20 = mul nuw nsw i64 %19, %7
  %21 = getelementptr double, ptr %2, i64 %20
  %22 = mul nuw nsw i64 %indvars.iv22, %7
  %23 = getelementptr double, ptr %2, i64 %22
  %24 = getelementptr double, ptr %3, i64 %17
  br label %25, !dbg !140

25:                                               ; preds = %.preheader13, %25
  %indvars.iv = phi i64 [ 2, %.preheader13 ], [ %indvars.iv.next, %25 ]
    #dbg_value(i64 %indvars.iv, !141, !DIExpression(), !137)
  %26 = getelementptr double, ptr %18, i64 %indvars.iv, !dbg !142
  %27 = getelementptr i8, ptr %26, i64 -16, !dbg !142
  %28 = load double, ptr %27, align 8, !dbg !142, !tbaa !143
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !142
  %29 = load double, ptr %26, align 8, !dbg !142, !tbaa !143
  %30 = fadd contract double %28, %29, !dbg !142
  %31 = add nsw i64 %indvars.iv, -1, !dbg !142
  %32 = getelementptr double, ptr %21, i64 %31, !dbg !142
  %33 = load double, ptr %32, align 8, !dbg !142, !tbaa !143
  %34 = fadd contract double %30, %33, !dbg !142
  %35 = getelementptr double, ptr %23, i64 %31, !dbg !142
  %36 = load double, ptr %35, align 8, !dbg !142, !tbaa !143
  %37 = fadd contract double %34, %36, !dbg !142
  %38 = fmul contract double %37, 2.500000e-01, !dbg !142
  %39 = getelementptr double, ptr %24, i64 %31, !dbg !142
  store double %38, ptr %39, align 8, !dbg !142, !tbaa !145
  %exitcond.not = icmp eq i64 %indvars.iv.next, %11, !dbg !140
  br i1 %exitcond.not, label %._crit_edge, label %25, !dbg !140

._crit_edge:                                      ; preds = %25
    #dbg_value(i32 poison, !141, !DIExpression(), !137)
  %indvars.iv.next23 = add nuw nsw i64 %indvars.iv22, 1, !dbg !147
  %exitcond25.not = icmp eq i64 %indvars.iv.next23, %11, !dbg !138
  br i1 %exitcond25.not, label %.preheader14, label %.preheader13, !dbg !138

.preheader:                                       ; preds = %.preheader14, %._crit_edge16
  %indvars.iv30 = phi i64 [ %indvars.iv.next31, %._crit_edge16 ], [ 2, %.preheader14 ]
  %40 = add nsw i64 %indvars.iv30, -1
  %41 = mul nuw nsw i64 %40, %7
  %42 = getelementptr double, ptr %3, i64 %41
  %43 = add nsw i64 %indvars.iv30, -2
  %44 = mul nuw nsw i64 %43, %7
  %45 = getelementptr double, ptr %3, i64 %44
  %46 = mul nuw nsw i64 %indvars.iv30, %7
  %47 = getelementptr double, ptr %3, i64 %46
  %48 = getelementptr double, ptr %2, i64 %41
  br label %49, !dbg !148

49:                                               ; preds = %.preheader, %49
  %indvars.iv26 = phi i64 [ 2, %.preheader ], [ %indvars.iv.next27, %49 ]
    #dbg_value(i64 %indvars.iv26, !141, !DIExpression(), !137)
  %50 = getelementptr double, ptr %42, i64 %indvars.iv26, !dbg !149
  %51 = getelementptr i8, ptr %50, i64 -16, !dbg !149
  %52 = load double, ptr %51, align 8, !dbg !149, !tbaa !145
  %indvars.iv.next27 = add nuw nsw i64 %indvars.iv26, 1, !dbg !149
  %53 = load double, ptr %50, align 8, !dbg !149, !tbaa !145
  %54 = fadd contract double %52, %53, !dbg !149
  %55 = add nsw i64 %indvars.iv26, -1, !dbg !149
  %56 = getelementptr double, ptr %45, i64 %55, !dbg !149
  %57 = load double, ptr %56, align 8, !dbg !149, !tbaa !145
  %58 = fadd contract double %54, %57, !dbg !149
  %59 = getelementptr double, ptr %47, i64 %55, !dbg !149
  %60 = load double, ptr %59, align 8, !dbg !149, !tbaa !145
  %61 = fadd contract double %58, %60, !dbg !149
  %62 = fmul contract double %61, 2.500000e-01, !dbg !149
  %63 = getelementptr double, ptr %48, i64 %55, !dbg !149
  store double %62, ptr %63, align 8, !dbg !149, !tbaa !143
  %exitcond29.not = icmp eq i64 %indvars.iv.next27, %11, !dbg !148
  br i1 %exitcond29.not, label %._crit_edge16, label %49, !dbg !148

._crit_edge16:                                    ; preds = %49
    #dbg_value(i32 poison, !141, !DIExpression(), !137)
  %indvars.iv.next31 = add nuw nsw i64 %indvars.iv30, 1, !dbg !150
  %exitcond33.not = icmp eq i64 %indvars.iv.next31, %11, !dbg !139
  br i1 %exitcond33.not, label %._crit_edge17, label %.preheader, !dbg !139

._crit_edge17:                                    ; preds = %._crit_edge16, %.preheader14
    #dbg_value(i32 poison, !151, !DIExpression(), !137)
  %64 = add nsw i64 %15, -1, !dbg !133
  %65 = icmp sgt i64 %15, 1, !dbg !133
  br i1 %65, label %14, label %._crit_edge20, !dbg !133

._crit_edge20:                                    ; preds = %._crit_edge17, %4
    #dbg_value(i32 poison, !136, !DIExpression(), !137)
  ret void, !dbg !152
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @jacobi2d_sections_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias writeonly captures(none) %2) local_unnamed_addr #0 !dbg !153 {
    #dbg_declare(ptr %0, !156, !DIExpression(), !157)
  %4 = load i32, ptr %0, align 4, !dbg !158, !tbaa !159
  %5 = tail call i32 @llvm.smax.i32(i32 %4, i32 0), !dbg !158
  %6 = zext nneg i32 %5 to i64, !dbg !158
    #dbg_value(i64 %6, !165, !DIExpression(), !158)
    #dbg_value(i64 %6, !165, !DIExpression(), !158)
    #dbg_declare(ptr %1, !166, !DIExpression(), !157)
    #dbg_value(i64 %6, !170, !DIExpression(), !171)
    #dbg_value(i64 %6, !170, !DIExpression(), !171)
    #dbg_declare(ptr %2, !172, !DIExpression(), !157)
  %7 = tail call i32 @llvm.smax.i32(i32 %4, i32 2), !dbg !176
  %8 = add nsw i32 %7, -2, !dbg !176
  %9 = zext nneg i32 %8 to i64, !dbg !176
  %10 = icmp sgt i32 %4, 2, !dbg !176
  br i1 %10, label %.preheader.lr.ph, label %._crit_edge1, !dbg !176

.preheader.lr.ph:                                 ; preds = %3
  %11 = zext nneg i32 %7 to i64, !dbg !176
  %12 = add nsw i64 %11, -2, !dbg !176
  br label %.preheader, !dbg !176

.preheader:                                       ; preds = %.preheader.lr.ph, %._crit_edge
  %13 = phi i64 [ %12, %.preheader.lr.ph ], [ %45, %._crit_edge ]
  %14 = phi i64 [ 1, %.preheader.lr.ph ], [ %44, %._crit_edge ]
  %15 = add nsw i64 %14, -1
  %16 = mul nuw nsw i64 %14, %6
  %17 = getelementptr double, ptr %1, i64 %16
  %18 = mul nuw nsw i64 %15, %6
  %19 = getelementptr double, ptr %1, i64 %18
  %20 = add nuw nsw i64 %14, 1
  %21 = mul nuw nsw i64 %20, %6
  %22 = getelementptr double, ptr %1, i64 %21
  %23 = getelementptr double, ptr %2, i64 %16
  br label %24, !dbg !176

24:                                               ; preds = %.preheader, %24
  %25 = phi i64 [ %9, %.preheader ], [ %42, %24 ]
  %26 = phi i64 [ 1, %.preheader ], [ %41, %24 ]
  %27 = getelementptr double, ptr %17, i64 %26, !dbg !176
  %28 = getelementptr i8, ptr %27, i64 -8, !dbg !176
  %29 = getelementptr i8, ptr %27, i64 8, !dbg !176
  %30 = load double, ptr %28, align 8, !dbg !176, !tbaa !177
  %31 = load double, ptr %29, align 8, !dbg !176, !tbaa !177
  %32 = fadd contract double %30, %31, !dbg !176
  %33 = getelementptr double, ptr %19, i64 %26, !dbg !176
  %34 = load double, ptr %33, align 8, !dbg !176, !tbaa !177
  %35 = fadd contract double %32, %34, !dbg !176
  %36 = getelementptr double, ptr %22, i64 %26, !dbg !176
  %37 = load double, ptr %36, align 8, !dbg !176, !tbaa !177
  %38 = fadd contract double %35, %37, !dbg !176
  %39 = fmul contract double %38, 2.500000e-01, !dbg !176
  %40 = getelementptr double, ptr %23, i64 %26, !dbg !176
  store double %39, ptr %40, align 8, !dbg !176, !tbaa !179
  %41 = add nuw nsw i64 %26, 1, !dbg !176
  %42 = add nsw i64 %25, -1, !dbg !176
  %43 = icmp sgt i64 %25, 1, !dbg !176
  br i1 %43, label %24, label %._crit_edge, !dbg !176

._crit_edge:                                      ; preds = %24
  %44 = add nuw nsw i64 %14, 1, !dbg !176
  %45 = add nsw i64 %13, -1, !dbg !176
  %46 = icmp sgt i64 %13, 1, !dbg !176
  br i1 %46, label %.preheader, label %._crit_edge1, !dbg !176

._crit_edge1:                                     ; preds = %._crit_edge, %3
  ret void, !dbg !181
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @periodic_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias writeonly captures(none) %2) local_unnamed_addr #0 !dbg !182 {
    #dbg_declare(ptr %0, !187, !DIExpression(), !188)
  %4 = load i32, ptr %0, align 4, !dbg !189, !tbaa !190
  %5 = add i32 %4, -1, !dbg !189
    #dbg_value(i64 poison, !196, !DIExpression(), !189)
    #dbg_declare(ptr %1, !197, !DIExpression(), !188)
    #dbg_value(i64 poison, !201, !DIExpression(), !202)
    #dbg_declare(ptr %2, !203, !DIExpression(), !188)
  %6 = icmp sgt i32 %5, -1, !dbg !207
  br i1 %6, label %.lr.ph.preheader, label %._crit_edge, !dbg !207

.lr.ph.preheader:                                 ; preds = %3
  %7 = zext i32 %4 to i64, !dbg !189
  br label %.lr.ph, !dbg !207

.lr.ph:                                           ; preds = %.lr.ph.preheader, %.lr.ph
  %indvars.iv = phi i64 [ 0, %.lr.ph.preheader ], [ %indvars.iv.next, %.lr.ph ]
  %8 = phi i64 [ %7, %.lr.ph.preheader ], [ %32, %.lr.ph ]
    #dbg_value(i64 %indvars.iv, !208, !DIExpression(), !209)
  %9 = add nsw i64 %indvars.iv, -1, !dbg !210
  %10 = trunc nsw i64 %9 to i32, !dbg !210
  %11 = srem i32 %10, %4, !dbg !210
  %12 = trunc nsw i64 %9 to i32, !dbg !210
  %13 = xor i32 %4, %12, !dbg !210
  %14 = icmp slt i32 %13, 0, !dbg !210
  %15 = icmp ne i32 %11, 0, !dbg !210
  %16 = and i1 %14, %15, !dbg !210
  %17 = select i1 %16, i32 %4, i32 0, !dbg !210
  %18 = add nsw i32 %17, %11, !dbg !210
  %19 = sext i32 %18 to i64, !dbg !210
  %20 = getelementptr double, ptr %1, i64 %19, !dbg !210
  %21 = load double, ptr %20, align 8, !dbg !210, !tbaa !211
  %22 = getelementptr double, ptr %1, i64 %indvars.iv, !dbg !210
  %23 = load double, ptr %22, align 8, !dbg !210, !tbaa !211
  %24 = fadd contract double %21, %23, !dbg !210
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !210
  %25 = trunc nuw nsw i64 %indvars.iv.next to i32, !dbg !210
  %26 = srem i32 %25, %4, !dbg !210
  %27 = zext nneg i32 %26 to i64, !dbg !210
  %28 = getelementptr double, ptr %1, i64 %27, !dbg !210
  %29 = load double, ptr %28, align 8, !dbg !210, !tbaa !211
  %30 = fadd contract double %24, %29, !dbg !210
  %31 = getelementptr double, ptr %2, i64 %indvars.iv, !dbg !210
  store double %30, ptr %31, align 8, !dbg !210, !tbaa !213
  %32 = add nsw i64 %8, -1, !dbg !207
  %33 = icmp sgt i64 %8, 1, !dbg !207
  br i1 %33, label %.lr.ph, label %._crit_edge, !dbg !207

._crit_edge:                                      ; preds = %.lr.ph, %3
    #dbg_value(i32 poison, !208, !DIExpression(), !209)
  ret void, !dbg !215
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @periodic_const_(ptr noalias readonly captures(none) %0, ptr noalias writeonly captures(none) %1) local_unnamed_addr #0 !dbg !216 {
    #dbg_declare(ptr %0, !222, !DIExpression(), !226)
    #dbg_declare(ptr %1, !227, !DIExpression(), !226)
  br label %3, !dbg !228

3:                                                ; preds = %2, %3
  %indvars.iv = phi i64 [ 0, %2 ], [ %indvars.iv.next, %3 ]
  %4 = phi i64 [ 1000, %2 ], [ %23, %3 ]
    #dbg_value(i64 %indvars.iv, !229, !DIExpression(), !230)
  %5 = trunc i64 %indvars.iv to i32, !dbg !231
  %6 = add i32 %5, -1, !dbg !231
  %7 = srem i32 %6, 1000, !dbg !231
  %8 = icmp eq i64 %indvars.iv, 0, !dbg !231
  %9 = sext i32 %7 to i64, !dbg !231
  %10 = select i1 %8, i64 999, i64 %9, !dbg !231
  %11 = getelementptr double, ptr %0, i64 %10, !dbg !231
  %12 = load double, ptr %11, align 8, !dbg !231, !tbaa !232
  %13 = getelementptr double, ptr %0, i64 %indvars.iv, !dbg !231
  %14 = load double, ptr %13, align 8, !dbg !231, !tbaa !232
  %15 = fadd contract double %12, %14, !dbg !231
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !231
  %16 = icmp eq i64 %indvars.iv.next, 1000, !dbg !231
  %17 = and i64 %indvars.iv.next, 4294967295, !dbg !231
  %18 = select i1 %16, i64 0, i64 %17, !dbg !231
  %19 = getelementptr double, ptr %0, i64 %18, !dbg !231
  %20 = load double, ptr %19, align 8, !dbg !231, !tbaa !232
  %21 = fadd contract double %15, %20, !dbg !231
  %22 = getelementptr double, ptr %1, i64 %indvars.iv, !dbg !231
  store double %21, ptr %22, align 8, !dbg !231, !tbaa !238
  %23 = add nsw i64 %4, -1, !dbg !228
  %.not = icmp eq i64 %23, 0, !dbg !228
  br i1 %.not, label %24, label %3, !dbg !228

24:                                               ; preds = %3
    #dbg_value(i32 poison, !229, !DIExpression(), !230)
  ret void, !dbg !240
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @ring_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias captures(none) %2) local_unnamed_addr #0 !dbg !241 {
    #dbg_declare(ptr %1, !247, !DIExpression(), !248)
    #dbg_declare(ptr %0, !249, !DIExpression(), !248)
  %4 = load i32, ptr %1, align 4, !dbg !250, !tbaa !251
  %5 = tail call i32 @llvm.smax.i32(i32 %4, i32 0), !dbg !250
    #dbg_value(i32 %5, !257, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_stack_value), !250)
    #dbg_declare(ptr %2, !258, !DIExpression(), !248)
  %6 = load i32, ptr %0, align 4, !dbg !263, !tbaa !264
  %7 = icmp sgt i32 %6, 0, !dbg !263
  br i1 %7, label %.lr.ph8, label %._crit_edge9, !dbg !263

.lr.ph8:                                          ; preds = %3
  %8 = zext nneg i32 %6 to i64, !dbg !263
  %9 = sext i32 %4 to i64
  %10 = icmp sgt i32 %4, 2
  br label %11, !dbg !263

11:                                               ; preds = %.lr.ph8, %._crit_edge
  %12 = phi i64 [ %8, %.lr.ph8 ], [ %38, %._crit_edge ]
  %13 = phi i32 [ 0, %.lr.ph8 ], [ %37, %._crit_edge ]
    #dbg_value(i32 %13, !266, !DIExpression(), !267)
  br i1 %10, label %.lr.ph, label %._crit_edge, !dbg !268

.lr.ph:                                           ; preds = %11
  %14 = add nuw nsw i32 %13, 1
  %15 = urem i32 %14, 3
  %narrow = mul nuw i32 %15, %5
  %16 = zext i32 %narrow to i64
  %17 = getelementptr double, ptr %2, i64 %16
  %18 = urem i32 %13, 3
  %narrow5 = mul nuw i32 %18, %5
  %19 = zext i32 %narrow5 to i64
  %20 = add nuw nsw i32 %13, 2
  %21 = urem i32 %20, 3
  %narrow6 = mul nuw i32 %21, %5
  %22 = zext i32 %narrow6 to i64
  br label %23, !dbg !268

23:                                               ; preds = %.lr.ph, %23
  %indvars.iv = phi i64 [ 2, %.lr.ph ], [ %indvars.iv.next, %23 ]
    #dbg_value(i64 %indvars.iv, !269, !DIExpression(), !267)
  %24 = getelementptr double, ptr %2, i64 %indvars.iv, !dbg !270
  %25 = getelementptr i8, ptr %24, i64 -16, !dbg !270
  %26 = getelementptr double, ptr %25, i64 %16, !dbg !270
  %27 = load double, ptr %26, align 8, !dbg !270, !tbaa !271
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !270
  %28 = getelementptr double, ptr %17, i64 %indvars.iv, !dbg !270
  %29 = load double, ptr %28, align 8, !dbg !270, !tbaa !271
  %30 = fadd contract double %27, %29, !dbg !270
  %31 = getelementptr double, ptr %2, i64 %indvars.iv, !dbg !270
  %32 = getelementptr i8, ptr %31, i64 -8, !dbg !270
  %33 = getelementptr double, ptr %32, i64 %19, !dbg !270
  %34 = load double, ptr %33, align 8, !dbg !270, !tbaa !271
  %35 = fsub contract double %30, %34, !dbg !270
  %36 = getelementptr double, ptr %32, i64 %22, !dbg !270
  store double %35, ptr %36, align 8, !dbg !270, !tbaa !271
  %exitcond.not = icmp eq i64 %indvars.iv.next, %9, !dbg !268
  br i1 %exitcond.not, label %._crit_edge, label %23, !dbg !268

._crit_edge:                                      ; preds = %23, %11
    #dbg_value(i32 poison, !269, !DIExpression(), !267)
  %37 = add nuw nsw i32 %13, 1, !dbg !273
  %38 = add nsw i64 %12, -1, !dbg !263
  %39 = icmp sgt i64 %12, 1, !dbg !263
  br i1 %39, label %11, label %._crit_edge9, !dbg !263

._crit_edge9:                                     ; preds = %._crit_edge, %3
    #dbg_value(i32 poison, !266, !DIExpression(), !267)
  ret void, !dbg !274
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @redblack_(ptr noalias readonly captures(none) %0, ptr noalias captures(none) %1) local_unnamed_addr #0 !dbg !275 {
    #dbg_declare(ptr %0, !278, !DIExpression(), !279)
  %3 = load i32, ptr %0, align 4, !dbg !280, !tbaa !281
  %4 = tail call i32 @llvm.smax.i32(i32 %3, i32 0), !dbg !280
  %5 = zext nneg i32 %4 to i64, !dbg !280
    #dbg_value(i64 %5, !287, !DIExpression(), !280)
    #dbg_value(i64 %5, !287, !DIExpression(), !280)
    #dbg_declare(ptr %1, !288, !DIExpression(), !279)
  %6 = sext i32 %3 to i64
  %7 = icmp sgt i32 %3, 2
  %8 = sext i32 %3 to i64
  %9 = add nsw i64 %8, 1
  br label %10, !dbg !292

10:                                               ; preds = %2, %._crit_edge11
  %exitcond22.not = phi i1 [ false, %2 ], [ true, %._crit_edge11 ]
  %indvars.iv19 = phi i64 [ 0, %2 ], [ 1, %._crit_edge11 ]
  %11 = phi i32 [ 0, %2 ], [ %45, %._crit_edge11 ]
    #dbg_value(i64 %indvars.iv19, !293, !DIExpression(), !294)
  br i1 %7, label %.lr.ph10.preheader, label %._crit_edge11, !dbg !295

.lr.ph10.preheader:                               ; preds = %10
  %indvars21 = trunc i32 %11 to i1
  br label %.lr.ph10, !dbg !296

.lr.ph10:                                         ; preds = %.lr.ph10.preheader, %._crit_edge
  %indvars.iv17 = phi i64 [ 2, %.lr.ph10.preheader ], [ %indvars.iv.next18, %._crit_edge ]
  %indvars.iv12 = phi i1 [ %indvars21, %.lr.ph10.preheader ], [ %indvars.iv.next13, %._crit_edge ]
    #dbg_value(i64 %indvars.iv17, !297, !DIExpression(), !294)
  %12 = add nuw nsw i64 %indvars.iv17, %indvars.iv19, !dbg !296
  %13 = and i64 %12, 1, !dbg !296
  %14 = or disjoint i64 %13, 2, !dbg !296
  %15 = sub nsw i64 %9, %14, !dbg !296
  %16 = icmp sgt i64 %15, 1, !dbg !296
  br i1 %16, label %.lr.ph, label %._crit_edge, !dbg !296

.lr.ph:                                           ; preds = %.lr.ph10
  %17 = select i1 %indvars.iv12, i64 3, i64 2, !dbg !296
  %18 = lshr i64 %15, 1, !dbg !296
  %19 = add nsw i64 %indvars.iv17, -1
  %20 = mul nuw nsw i64 %19, %5
  %21 = getelementptr double, ptr %1, i64 %20
  %22 = add nsw i64 %indvars.iv17, -2
  %23 = mul nuw nsw i64 %22, %5
  %24 = getelementptr double, ptr %1, i64 %23
  %25 = mul nuw nsw i64 %indvars.iv17, %5
  %26 = getelementptr double, ptr %1, i64 %25
  br label %27, !dbg !296

27:                                               ; preds = %.lr.ph, %27
  %indvars.iv14 = phi i64 [ %17, %.lr.ph ], [ %indvars.iv.next15, %27 ]
  %28 = phi i64 [ %18, %.lr.ph ], [ %43, %27 ]
    #dbg_value(i64 %indvars.iv14, !298, !DIExpression(), !294)
  %29 = getelementptr double, ptr %21, i64 %indvars.iv14, !dbg !299
  %30 = getelementptr i8, ptr %29, i64 -16, !dbg !299
  %31 = load double, ptr %30, align 8, !dbg !299, !tbaa !300
  %32 = load double, ptr %29, align 8, !dbg !299, !tbaa !300
  %33 = fadd contract double %31, %32, !dbg !299
  %34 = add nsw i64 %indvars.iv14, -1, !dbg !299
  %35 = getelementptr double, ptr %24, i64 %34, !dbg !299
  %36 = load double, ptr %35, align 8, !dbg !299, !tbaa !300
  %37 = fadd contract double %33, %36, !dbg !299
  %38 = getelementptr double, ptr %26, i64 %34, !dbg !299
  %39 = load double, ptr %38, align 8, !dbg !299, !tbaa !300
  %40 = fadd contract double %37, %39, !dbg !299
  %41 = fmul contract double %40, 2.500000e-01, !dbg !299
  %42 = getelementptr double, ptr %21, i64 %34, !dbg !299
  store double %41, ptr %42, align 8, !dbg !299, !tbaa !300
  %indvars.iv.next15 = add nuw nsw i64 %indvars.iv14, 2, !dbg !299
  %43 = add nsw i64 %28, -1, !dbg !296
  %44 = icmp sgt i64 %28, 1, !dbg !296
  br i1 %44, label %27, label %._crit_edge, !dbg !296

._crit_edge:                                      ; preds = %27, %.lr.ph10
    #dbg_value(i32 poison, !298, !DIExpression(), !294)
  %indvars.iv.next18 = add nuw nsw i64 %indvars.iv17, 1, !dbg !302
  %indvars.iv.next13 = xor i1 %indvars.iv12, true, !dbg !295
  %exitcond.not = icmp eq i64 %indvars.iv.next18, %6, !dbg !295
  br i1 %exitcond.not, label %._crit_edge11, label %.lr.ph10, !dbg !295

._crit_edge11:                                    ; preds = %._crit_edge, %10
    #dbg_value(i32 poison, !297, !DIExpression(), !294)
  %45 = add nuw nsw i32 %11, 1, !dbg !303
  br i1 %exitcond22.not, label %46, label %10, !dbg !292

46:                                               ; preds = %._crit_edge11
    #dbg_value(i32 poison, !293, !DIExpression(), !294)
  ret void, !dbg !304
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "target-cpu"="x86-64" }
attributes #1 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "target-cpu"="x86-64" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.ident = !{!2}
!llvm.module.flags = !{!3, !4, !5}

!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, producer: "flang version 22.1.8", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "kernels.f90", directory: ".")
!2 = !{!"flang version 22.1.8"}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"PIE Level", i32 2}
!6 = distinct !DISubprogram(name: "gemm", linkageName: "gemm_", scope: !1, file: !1, line: 3, type: !7, scopeLine: 3, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!7 = !DISubroutineType(cc: DW_CC_normal, types: !8)
!8 = !{null, !9, !9, !9, !10, !11, !11, !11}
!9 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!10 = !DIBasicType(name: "real(kind=8)", size: 64, encoding: DW_ATE_float)
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !12)
!12 = !{!13, !13}
!13 = !DISubrange()
!14 = !DILocalVariable(name: "n", arg: 1, scope: !6, file: !1, line: 5, type: !9)
!15 = !DILocation(line: 3, column: 1, scope: !6)
!16 = !DILocalVariable(name: "p", arg: 3, scope: !6, file: !1, line: 5, type: !9)
!17 = !DILocalVariable(name: "alpha", arg: 4, scope: !6, file: !1, line: 6, type: !10)
!18 = !DILocalVariable(name: "m", arg: 2, scope: !6, file: !1, line: 5, type: !9)
!19 = !DILocation(line: 6, column: 33, scope: !6)
!20 = !{!21, !21, i64 0}
!21 = !{!"dummy arg data/_QFgemmEn", !22, i64 0}
!22 = !{!"dummy arg data", !23, i64 0}
!23 = !{!"any data access", !24, i64 0}
!24 = !{!"any access", !25, i64 0}
!25 = !{!"Flang function root _QPgemm"}
!26 = !{!27, !27, i64 0}
!27 = !{!"dummy arg data/_QFgemmEp", !22, i64 0}
!28 = !DILocalVariable(name: "._QFgemmEa1", scope: !6, file: !1, type: !29, flags: DIFlagArtificial)
!29 = !DIBasicType(name: "integer(kind=8)", size: 64, encoding: DW_ATE_signed)
!30 = !DILocalVariable(name: "._QFgemmEa2", scope: !6, file: !1, type: !29, flags: DIFlagArtificial)
!31 = !DILocalVariable(name: "a", arg: 5, scope: !6, file: !1, line: 6, type: !32)
!32 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !33)
!33 = !{!34, !35}
!34 = !DISubrange(count: !28)
!35 = !DISubrange(count: !30)
!36 = !DILocation(line: 6, column: 42, scope: !6)
!37 = !{!38, !38, i64 0}
!38 = !{!"dummy arg data/_QFgemmEm", !22, i64 0}
!39 = !DILocalVariable(name: "._QFgemmEb1", scope: !6, file: !1, type: !29, flags: DIFlagArtificial)
!40 = !DILocalVariable(name: "._QFgemmEb2", scope: !6, file: !1, type: !29, flags: DIFlagArtificial)
!41 = !DILocalVariable(name: "b", arg: 6, scope: !6, file: !1, line: 6, type: !42)
!42 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !43)
!43 = !{!44, !45}
!44 = !DISubrange(count: !39)
!45 = !DISubrange(count: !40)
!46 = !DILocalVariable(name: "._QFgemmEc1", scope: !6, file: !1, type: !29, flags: DIFlagArtificial)
!47 = !DILocation(line: 7, column: 29, scope: !6)
!48 = !DILocalVariable(name: "._QFgemmEc2", scope: !6, file: !1, type: !29, flags: DIFlagArtificial)
!49 = !DILocalVariable(name: "c", arg: 7, scope: !6, file: !1, line: 7, type: !50)
!50 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !51)
!51 = !{!52, !53}
!52 = !DISubrange(count: !46)
!53 = !DISubrange(count: !48)
!54 = !DILocation(line: 9, column: 3, scope: !6)
!55 = !DILocalVariable(name: "j", scope: !6, file: !1, line: 8, type: !9)
!56 = !DILocation(line: 0, scope: !6)
!57 = !DILocation(line: 10, column: 5, scope: !6)
!58 = !DILocalVariable(name: "k", scope: !6, file: !1, line: 8, type: !9)
!59 = !DILocation(line: 11, column: 7, scope: !6)
!60 = !{!61, !61, i64 0}
!61 = !{!"dummy arg data/_QFgemmEalpha", !22, i64 0}
!62 = !{!63, !63, i64 0}
!63 = !{!"dummy arg data/_QFgemmEb", !22, i64 0}
!64 = !DILocalVariable(name: "i", scope: !6, file: !1, line: 8, type: !9)
!65 = !DILocation(line: 12, column: 9, scope: !6)
!66 = !{!67, !67, i64 0}
!67 = !{!"dummy arg data/_QFgemmEc", !22, i64 0}
!68 = !{!69, !69, i64 0}
!69 = !{!"dummy arg data/_QFgemmEa", !22, i64 0}
!70 = !DILocation(line: 13, column: 7, scope: !6)
!71 = !DILocation(line: 14, column: 5, scope: !6)
!72 = !DILocation(line: 16, column: 1, scope: !6)
!73 = distinct !DISubprogram(name: "gemm_shape", linkageName: "gemm_shape_", scope: !1, file: !1, line: 19, type: !74, scopeLine: 19, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!74 = !DISubroutineType(cc: DW_CC_normal, types: !75)
!75 = !{null, !76, !76, !76}
!76 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !77, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!77 = !{!78, !79}
!78 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 32, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 40, DW_OP_deref))
!79 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 56, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 64, DW_OP_deref))
!80 = !DILocalVariable(name: "a", arg: 1, scope: !73, file: !1, line: 21, type: !76)
!81 = !DILocation(line: 19, column: 1, scope: !73)
!82 = !DILocation(line: 21, column: 26, scope: !73)
!83 = !DILocalVariable(name: "b", arg: 2, scope: !73, file: !1, line: 21, type: !76)
!84 = !DILocalVariable(name: "c", arg: 3, scope: !73, file: !1, line: 22, type: !76)
!85 = !DILocation(line: 22, column: 29, scope: !73)
!86 = !{!87, !87, i64 0}
!87 = !{!"descriptor member", !88, i64 0}
!88 = !{!"any access", !89, i64 0}
!89 = !{!"Flang function root _QPgemm_shape"}
!90 = !DILocation(line: 24, column: 3, scope: !73)
!91 = !DILocalVariable(name: "j", scope: !73, file: !1, line: 23, type: !9)
!92 = !DILocation(line: 0, scope: !73)
!93 = !DILocation(line: 25, column: 5, scope: !73)
!94 = !DILocalVariable(name: "k", scope: !73, file: !1, line: 23, type: !9)
!95 = !DILocation(line: 26, column: 7, scope: !73)
!96 = !{!97, !97, i64 0}
!97 = !{!"dummy arg data/_QFgemm_shapeEb", !98, i64 0}
!98 = !{!"dummy arg data", !99, i64 0}
!99 = !{!"any data access", !88, i64 0}
!100 = !DILocalVariable(name: "i", scope: !73, file: !1, line: 23, type: !9)
!101 = !DILocation(line: 27, column: 9, scope: !73)
!102 = !{!103, !103, i64 0}
!103 = !{!"dummy arg data/_QFgemm_shapeEc", !98, i64 0}
!104 = !{!105, !105, i64 0}
!105 = !{!"dummy arg data/_QFgemm_shapeEa", !98, i64 0}
!106 = !DILocation(line: 28, column: 7, scope: !73)
!107 = !DILocation(line: 29, column: 5, scope: !73)
!108 = !DILocation(line: 31, column: 1, scope: !73)
!109 = distinct !DISubprogram(name: "jacobi2d", linkageName: "jacobi2d_", scope: !1, file: !1, line: 33, type: !110, scopeLine: 33, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!110 = !DISubroutineType(cc: DW_CC_normal, types: !111)
!111 = !{null, !9, !9, !11, !11}
!112 = !DILocalVariable(name: "n", arg: 2, scope: !109, file: !1, line: 35, type: !9)
!113 = !DILocation(line: 33, column: 1, scope: !109)
!114 = !DILocalVariable(name: "steps", arg: 1, scope: !109, file: !1, line: 35, type: !9)
!115 = !DILocation(line: 36, column: 29, scope: !109)
!116 = !{!117, !117, i64 0}
!117 = !{!"dummy arg data/_QFjacobi2dEn", !118, i64 0}
!118 = !{!"dummy arg data", !119, i64 0}
!119 = !{!"any data access", !120, i64 0}
!120 = !{!"any access", !121, i64 0}
!121 = !{!"Flang function root _QPjacobi2d"}
!122 = !DILocalVariable(name: "._QFjacobi2dEa1", scope: !109, file: !1, type: !29, flags: DIFlagArtificial)
!123 = !DILocalVariable(name: "a", arg: 3, scope: !109, file: !1, line: 36, type: !124)
!124 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !125)
!125 = !{!126, !126}
!126 = !DISubrange(count: !122)
!127 = !DILocalVariable(name: "._QFjacobi2dEb1", scope: !109, file: !1, type: !29, flags: DIFlagArtificial)
!128 = !DILocation(line: 36, column: 38, scope: !109)
!129 = !DILocalVariable(name: "b", arg: 4, scope: !109, file: !1, line: 36, type: !130)
!130 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !131)
!131 = !{!132, !132}
!132 = !DISubrange(count: !127)
!133 = !DILocation(line: 38, column: 3, scope: !109)
!134 = !{!135, !135, i64 0}
!135 = !{!"dummy arg data/_QFjacobi2dEsteps", !118, i64 0}
!136 = !DILocalVariable(name: "t", scope: !109, file: !1, line: 37, type: !9)
!137 = !DILocation(line: 0, scope: !109)
!138 = !DILocation(line: 39, column: 5, scope: !109)
!139 = !DILocation(line: 44, column: 5, scope: !109)
!140 = !DILocation(line: 40, column: 7, scope: !109)
!141 = !DILocalVariable(name: "i", scope: !109, file: !1, line: 37, type: !9)
!142 = !DILocation(line: 41, column: 9, scope: !109)
!143 = !{!144, !144, i64 0}
!144 = !{!"dummy arg data/_QFjacobi2dEa", !118, i64 0}
!145 = !{!146, !146, i64 0}
!146 = !{!"dummy arg data/_QFjacobi2dEb", !118, i64 0}
!147 = !DILocation(line: 42, column: 7, scope: !109)
!148 = !DILocation(line: 45, column: 7, scope: !109)
!149 = !DILocation(line: 46, column: 9, scope: !109)
!150 = !DILocation(line: 47, column: 7, scope: !109)
!151 = !DILocalVariable(name: "j", scope: !109, file: !1, line: 37, type: !9)
!152 = !DILocation(line: 50, column: 1, scope: !109)
!153 = distinct !DISubprogram(name: "jacobi2d_sections", linkageName: "jacobi2d_sections_", scope: !1, file: !1, line: 53, type: !154, scopeLine: 53, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!154 = !DISubroutineType(cc: DW_CC_normal, types: !155)
!155 = !{null, !9, !11, !11}
!156 = !DILocalVariable(name: "n", arg: 1, scope: !153, file: !1, line: 55, type: !9)
!157 = !DILocation(line: 53, column: 1, scope: !153)
!158 = !DILocation(line: 56, column: 26, scope: !153)
!159 = !{!160, !160, i64 0}
!160 = !{!"dummy arg data/_QFjacobi2d_sectionsEn", !161, i64 0}
!161 = !{!"dummy arg data", !162, i64 0}
!162 = !{!"any data access", !163, i64 0}
!163 = !{!"any access", !164, i64 0}
!164 = !{!"Flang function root _QPjacobi2d_sections"}
!165 = !DILocalVariable(name: "._QFjacobi2d_sectionsEa1", scope: !153, file: !1, type: !29, flags: DIFlagArtificial)
!166 = !DILocalVariable(name: "a", arg: 2, scope: !153, file: !1, line: 56, type: !167)
!167 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !168)
!168 = !{!169, !169}
!169 = !DISubrange(count: !165)
!170 = !DILocalVariable(name: "._QFjacobi2d_sectionsEb1", scope: !153, file: !1, type: !29, flags: DIFlagArtificial)
!171 = !DILocation(line: 57, column: 29, scope: !153)
!172 = !DILocalVariable(name: "b", arg: 3, scope: !153, file: !1, line: 57, type: !173)
!173 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !174)
!174 = !{!175, !175}
!175 = !DISubrange(count: !170)
!176 = !DILocation(line: 58, column: 3, scope: !153)
!177 = !{!178, !178, i64 0}
!178 = !{!"dummy arg data/_QFjacobi2d_sectionsEa", !161, i64 0}
!179 = !{!180, !180, i64 0}
!180 = !{!"dummy arg data/_QFjacobi2d_sectionsEb", !161, i64 0}
!181 = !DILocation(line: 60, column: 1, scope: !153)
!182 = distinct !DISubprogram(name: "periodic", linkageName: "periodic_", scope: !1, file: !1, line: 63, type: !183, scopeLine: 63, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!183 = !DISubroutineType(cc: DW_CC_normal, types: !184)
!184 = !{null, !9, !185, !185}
!185 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !186)
!186 = !{!13}
!187 = !DILocalVariable(name: "n", arg: 1, scope: !182, file: !1, line: 65, type: !9)
!188 = !DILocation(line: 63, column: 1, scope: !182)
!189 = !DILocation(line: 66, column: 26, scope: !182)
!190 = !{!191, !191, i64 0}
!191 = !{!"dummy arg data/_QFperiodicEn", !192, i64 0}
!192 = !{!"dummy arg data", !193, i64 0}
!193 = !{!"any data access", !194, i64 0}
!194 = !{!"any access", !195, i64 0}
!195 = !{!"Flang function root _QPperiodic"}
!196 = !DILocalVariable(name: "._QFperiodicEa1", scope: !182, file: !1, type: !29, flags: DIFlagArtificial)
!197 = !DILocalVariable(name: "a", arg: 2, scope: !182, file: !1, line: 66, type: !198)
!198 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !199)
!199 = !{!200}
!200 = !DISubrange(count: !196, lowerBound: 0)
!201 = !DILocalVariable(name: "._QFperiodicEb1", scope: !182, file: !1, type: !29, flags: DIFlagArtificial)
!202 = !DILocation(line: 67, column: 27, scope: !182)
!203 = !DILocalVariable(name: "b", arg: 3, scope: !182, file: !1, line: 67, type: !204)
!204 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !205)
!205 = !{!206}
!206 = !DISubrange(count: !201, lowerBound: 0)
!207 = !DILocation(line: 69, column: 3, scope: !182)
!208 = !DILocalVariable(name: "i", scope: !182, file: !1, line: 68, type: !9)
!209 = !DILocation(line: 0, scope: !182)
!210 = !DILocation(line: 70, column: 5, scope: !182)
!211 = !{!212, !212, i64 0}
!212 = !{!"dummy arg data/_QFperiodicEa", !192, i64 0}
!213 = !{!214, !214, i64 0}
!214 = !{!"dummy arg data/_QFperiodicEb", !192, i64 0}
!215 = !DILocation(line: 72, column: 1, scope: !182)
!216 = distinct !DISubprogram(name: "periodic_const", linkageName: "periodic_const_", scope: !1, file: !1, line: 75, type: !217, scopeLine: 75, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!217 = !DISubroutineType(cc: DW_CC_normal, types: !218)
!218 = !{null, !219, !219}
!219 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !220)
!220 = !{!221}
!221 = !DISubrange(count: 1000)
!222 = !DILocalVariable(name: "a", arg: 1, scope: !216, file: !1, line: 77, type: !223)
!223 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !224)
!224 = !{!225}
!225 = !DISubrange(count: 1000, lowerBound: 0)
!226 = !DILocation(line: 75, column: 1, scope: !216)
!227 = !DILocalVariable(name: "b", arg: 2, scope: !216, file: !1, line: 78, type: !223)
!228 = !DILocation(line: 80, column: 3, scope: !216)
!229 = !DILocalVariable(name: "i", scope: !216, file: !1, line: 79, type: !9)
!230 = !DILocation(line: 0, scope: !216)
!231 = !DILocation(line: 81, column: 5, scope: !216)
!232 = !{!233, !233, i64 0}
!233 = !{!"dummy arg data/_QFperiodic_constEa", !234, i64 0}
!234 = !{!"dummy arg data", !235, i64 0}
!235 = !{!"any data access", !236, i64 0}
!236 = !{!"any access", !237, i64 0}
!237 = !{!"Flang function root _QPperiodic_const"}
!238 = !{!239, !239, i64 0}
!239 = !{!"dummy arg data/_QFperiodic_constEb", !234, i64 0}
!240 = !DILocation(line: 83, column: 1, scope: !216)
!241 = distinct !DISubprogram(name: "ring", linkageName: "ring_", scope: !1, file: !1, line: 86, type: !242, scopeLine: 86, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!242 = !DISubroutineType(cc: DW_CC_normal, types: !243)
!243 = !{null, !9, !9, !244}
!244 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !245)
!245 = !{!13, !246}
!246 = !DISubrange(count: 3)
!247 = !DILocalVariable(name: "n", arg: 2, scope: !241, file: !1, line: 88, type: !9)
!248 = !DILocation(line: 86, column: 1, scope: !241)
!249 = !DILocalVariable(name: "steps", arg: 1, scope: !241, file: !1, line: 88, type: !9)
!250 = !DILocation(line: 89, column: 29, scope: !241)
!251 = !{!252, !252, i64 0}
!252 = !{!"dummy arg data/_QFringEn", !253, i64 0}
!253 = !{!"dummy arg data", !254, i64 0}
!254 = !{!"any data access", !255, i64 0}
!255 = !{!"any access", !256, i64 0}
!256 = !{!"Flang function root _QPring"}
!257 = !DILocalVariable(name: "._QFringEu1", scope: !241, file: !1, type: !29, flags: DIFlagArtificial)
!258 = !DILocalVariable(name: "u", arg: 3, scope: !241, file: !1, line: 89, type: !259)
!259 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !260)
!260 = !{!261, !262}
!261 = !DISubrange(count: !257)
!262 = !DISubrange(count: 3, lowerBound: 0)
!263 = !DILocation(line: 91, column: 3, scope: !241)
!264 = !{!265, !265, i64 0}
!265 = !{!"dummy arg data/_QFringEsteps", !253, i64 0}
!266 = !DILocalVariable(name: "t", scope: !241, file: !1, line: 90, type: !9)
!267 = !DILocation(line: 0, scope: !241)
!268 = !DILocation(line: 92, column: 5, scope: !241)
!269 = !DILocalVariable(name: "i", scope: !241, file: !1, line: 90, type: !9)
!270 = !DILocation(line: 93, column: 7, scope: !241)
!271 = !{!272, !272, i64 0}
!272 = !{!"dummy arg data/_QFringEu", !253, i64 0}
!273 = !DILocation(line: 94, column: 5, scope: !241)
!274 = !DILocation(line: 96, column: 1, scope: !241)
!275 = distinct !DISubprogram(name: "redblack", linkageName: "redblack_", scope: !1, file: !1, line: 99, type: !276, scopeLine: 99, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!276 = !DISubroutineType(cc: DW_CC_normal, types: !277)
!277 = !{null, !9, !11}
!278 = !DILocalVariable(name: "n", arg: 1, scope: !275, file: !1, line: 101, type: !9)
!279 = !DILocation(line: 99, column: 1, scope: !275)
!280 = !DILocation(line: 102, column: 29, scope: !275)
!281 = !{!282, !282, i64 0}
!282 = !{!"dummy arg data/_QFredblackEn", !283, i64 0}
!283 = !{!"dummy arg data", !284, i64 0}
!284 = !{!"any data access", !285, i64 0}
!285 = !{!"any access", !286, i64 0}
!286 = !{!"Flang function root _QPredblack"}
!287 = !DILocalVariable(name: "._QFredblackEa1", scope: !275, file: !1, type: !29, flags: DIFlagArtificial)
!288 = !DILocalVariable(name: "a", arg: 2, scope: !275, file: !1, line: 102, type: !289)
!289 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !290)
!290 = !{!291, !291}
!291 = !DISubrange(count: !287)
!292 = !DILocation(line: 104, column: 3, scope: !275)
!293 = !DILocalVariable(name: "colour", scope: !275, file: !1, line: 103, type: !9)
!294 = !DILocation(line: 0, scope: !275)
!295 = !DILocation(line: 105, column: 5, scope: !275)
!296 = !DILocation(line: 106, column: 7, scope: !275)
!297 = !DILocalVariable(name: "j", scope: !275, file: !1, line: 103, type: !9)
!298 = !DILocalVariable(name: "i", scope: !275, file: !1, line: 103, type: !9)
!299 = !DILocation(line: 107, column: 9, scope: !275)
!300 = !{!301, !301, i64 0}
!301 = !{!"dummy arg data/_QFredblackEa", !283, i64 0}
!302 = !DILocation(line: 108, column: 7, scope: !275)
!303 = !DILocation(line: 109, column: 5, scope: !275)
!304 = !DILocation(line: 111, column: 1, scope: !275)
