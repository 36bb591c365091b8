// The largest absolute difference.
// run: n=7 | n=2 | n=1 | n=0
void abs_max(int n, const double *restrict a, double *restrict o) {
  double e = 0;
  for (int i = 0; i < n; i++) { // reduction
    double d = a[i] - a[i + 1];
    if (d < 0)
      d = -d;
    if (d > e)
      e = d;
  }
  o[0] = e;
}
