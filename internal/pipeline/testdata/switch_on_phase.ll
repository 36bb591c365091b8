define void @switch_on_phase(i32 %0, ptr noalias writeonly %1, ptr noalias readonly %2) {
  %4 = icmp sgt i32 %0, -3
  br i1 %4, label %5, label %7
5:
  %6 = sext i32 %0 to i64
  br label %8
7:
  ret void
8:
  %9 = phi i64 [ -3, %5 ], [ %29, %28 ]
  %10 = trunc nsw i64 %9 to i32
  %11 = srem i32 %10, 4
  switch i32 %11, label %19 [
    i32 0, label %12
    i32 -1, label %23
    i32 2, label %28
  ]
12:
  %13 = getelementptr double, ptr %2, i64 %9
  %14 = getelementptr i8, ptr %13, i64 24
  %15 = load double, ptr %14, align 8
  %16 = shl i64 %9, 4
  %17 = getelementptr i8, ptr %1, i64 %16
  %18 = getelementptr i8, ptr %17, i64 56
  store double %15, ptr %18, align 8
  br label %23
19:
  %20 = getelementptr double, ptr %2, i64 %9
  %21 = getelementptr i8, ptr %20, i64 32
  %22 = load double, ptr %21, align 8
  br label %23
23:
  %24 = phi double [ %22, %19 ], [ 2.000000e+00, %8 ], [ 2.000000e+00, %12 ]
  %25 = shl i64 %9, 4
  %26 = getelementptr i8, ptr %1, i64 %25
  %27 = getelementptr i8, ptr %26, i64 48
  store double %24, ptr %27, align 8
  br label %28
28:
  %29 = add nsw i64 %9, 1
  %30 = icmp eq i64 %29, %6
  br i1 %30, label %7, label %8
}
