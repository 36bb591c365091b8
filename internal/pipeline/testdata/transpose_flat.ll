define void @transpose_flat(i64 %0, i64 %1, ptr noalias readonly %2, ptr noalias writeonly %3) {
  %5 = icmp eq i64 %0, 0
  br i1 %5, label %14, label %6
6:
  %7 = icmp eq i64 %1, 0
  br label %8
8:
  %9 = phi i64 [ 0, %6 ], [ %16, %15 ]
  %10 = getelementptr float, ptr %3, i64 %9
  br i1 %7, label %15, label %11
11:
  %12 = mul i64 %9, %1
  %13 = getelementptr float, ptr %2, i64 %12
  br label %18
14:
  ret void
15:
  %16 = add nuw i64 %9, 1
  %17 = icmp eq i64 %16, %0
  br i1 %17, label %14, label %8
18:
  %19 = phi i64 [ 0, %11 ], [ %24, %18 ]
  %20 = getelementptr float, ptr %13, i64 %19
  %21 = load float, ptr %20, align 4
  %22 = mul i64 %19, %0
  %23 = getelementptr float, ptr %10, i64 %22
  store float %21, ptr %23, align 4
  %24 = add nuw i64 %19, 1
  %25 = icmp eq i64 %24, %1
  br i1 %25, label %15, label %18
}
