define void @ring_difference(i32 %0, ptr noalias readonly %1, ptr noalias writeonly %2) {
  %4 = icmp sgt i32 %0, 0
  br i1 %4, label %5, label %8
5:
  %6 = zext nneg i32 %0 to i64
  %7 = zext nneg i32 %0 to i64
  br label %9
8:
  ret void
9:
  %10 = phi i64 [ 0, %5 ], [ %11, %9 ]
  %11 = add nuw nsw i64 %10, 1
  %12 = icmp eq i64 %11, %6
  %13 = and i64 %11, 4294967295
  %14 = select i1 %12, i64 0, i64 %13
  %15 = getelementptr inbounds nuw double, ptr %1, i64 %14
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw double, ptr %1, i64 %10
  %18 = load double, ptr %17, align 8
  %19 = fsub double %16, %18
  %20 = getelementptr inbounds nuw double, ptr %2, i64 %10
  store double %19, ptr %20, align 8
  %21 = icmp eq i64 %11, %7
  br i1 %21, label %8, label %9
}
