// Has no exact model: the pointer goes round a ring of run-time size any number of times.
// run: n=9 m=2 | n=3 m=5 | n=4 m=1 | n=0 m=1
void inexact_pointer_laps(int n, int m, const double *restrict a, double *restrict b) {
  if (m < 1)
    return;
  double *p = b;
  for (int i = 0; i < n; i++) { // sequential
    *p++ = a[i];
    if (p == b + m)
      p = b;
  }
}
