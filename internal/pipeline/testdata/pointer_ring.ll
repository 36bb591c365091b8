define void @pointer_ring(i32 %0, i32 %1, ptr noalias readonly %2, ptr noalias writeonly captures(address) %3) {
  %5 = icmp sgt i32 %1, -1
  %6 = icmp slt i32 %1, %0
  %7 = and i1 %5, %6
  %8 = icmp sgt i32 %0, 0
  %9 = and i1 %7, %8
  br i1 %9, label %10, label %26
10:
  %11 = zext nneg i32 %1 to i64
  %12 = getelementptr inbounds nuw double, ptr %3, i64 %11
  %13 = zext nneg i32 %0 to i64
  %14 = getelementptr inbounds nuw double, ptr %3, i64 %13
  %15 = zext nneg i32 %0 to i64
  br label %16
16:
  %17 = phi i64 [ 0, %10 ], [ %24, %16 ]
  %18 = phi ptr [ %12, %10 ], [ %23, %16 ]
  %19 = getelementptr inbounds nuw double, ptr %2, i64 %17
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store double %20, ptr %18, align 8
  %22 = icmp eq ptr %21, %14
  %23 = select i1 %22, ptr %3, ptr %21
  %24 = add nuw nsw i64 %17, 1
  %25 = icmp eq i64 %24, %15
  br i1 %25, label %26, label %16
26:
  ret void
}
