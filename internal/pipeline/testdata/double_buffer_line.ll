define void @double_buffer_line(i32 %0, i32 %1, ptr noalias %2) {
  %4 = icmp sgt i32 %0, 0
  br i1 %4, label %5, label %21
5:
  %6 = add i32 %1, -1
  %7 = icmp sgt i32 %1, 2
  %8 = zext i32 %1 to i64
  %9 = zext i32 %6 to i64
  br label %10
10:
  %11 = phi i32 [ 0, %5 ], [ %23, %22 ]
  br i1 %7, label %12, label %22
12:
  %13 = trunc i32 %11 to i1
  %14 = select i1 %13, i64 %8, i64 0
  %15 = getelementptr inbounds nuw double, ptr %2, i64 %14
  %16 = and i32 %11, 1
  %17 = xor i32 %16, 1
  %18 = mul nuw nsw i32 %17, %1
  %19 = zext nneg i32 %18 to i64
  %20 = getelementptr inbounds nuw double, ptr %2, i64 %19
  br label %25
21:
  ret void
22:
  %23 = add nuw nsw i32 %11, 1
  %24 = icmp eq i32 %23, %0
  br i1 %24, label %21, label %10
25:
  %26 = phi i64 [ 1, %12 ], [ %30, %25 ]
  %27 = getelementptr double, ptr %15, i64 %26
  %28 = getelementptr i8, ptr %27, i64 -8
  %29 = load double, ptr %28, align 8
  %30 = add nuw nsw i64 %26, 1
  %31 = getelementptr inbounds nuw double, ptr %15, i64 %30
  %32 = load double, ptr %31, align 8
  %33 = fadd double %29, %32
  %34 = load double, ptr %27, align 8
  %35 = fmul double %34, 5.000000e-01
  %36 = tail call double @llvm.fmuladd.f64(double %33, double 2.500000e-01, double %35)
  %37 = getelementptr inbounds nuw double, ptr %20, i64 %26
  store double %36, ptr %37, align 8
  %38 = icmp eq i64 %30, %9
  br i1 %38, label %22, label %25
}
declare double @llvm.fmuladd.f64(double, double, double)
