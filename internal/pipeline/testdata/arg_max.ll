define void @arg_max(i32 %0, ptr noalias readonly %1, ptr noalias writeonly %2) {
  %4 = icmp sgt i32 %0, 0
  br i1 %4, label %5, label %7
5:
  %6 = zext nneg i32 %0 to i64
  br label %9
7:
  %8 = phi i32 [ 0, %3 ], [ %18, %9 ]
  store i32 %8, ptr %2, align 4
  ret void
9:
  %10 = phi i64 [ 0, %5 ], [ %19, %9 ]
  %11 = phi i32 [ 0, %5 ], [ %18, %9 ]
  %12 = phi double [ 0.000000e+00, %5 ], [ %16, %9 ]
  %13 = getelementptr inbounds nuw double, ptr %1, i64 %10
  %14 = load double, ptr %13, align 8
  %15 = fcmp ogt double %14, %12
  %16 = select i1 %15, double %14, double %12
  %17 = trunc nuw nsw i64 %10 to i32
  %18 = select i1 %15, i32 %17, i32 %11
  %19 = add nuw nsw i64 %10, 1
  %20 = icmp eq i64 %19, %6
  br i1 %20, label %7, label %9
}
