// Two independent extremes, written with if.
// run: n=7 | n=2 | n=1 | n=0
void both_extremes(int n, const int *restrict a, int *restrict o) {
  int lo = 99, hi = -99;
  for (int i = 0; i < n; i++) { // reduction
    if (a[i] < lo)
      lo = a[i];
    if (a[i] > hi)
      hi = a[i];
  }
  o[0] = hi - lo;
}
