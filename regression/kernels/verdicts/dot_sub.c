// A chain of sums and differences is one reduction.
// run: n=7 | n=2 | n=1 | n=0
void dot_sub(int n, const double *restrict a, double *restrict o) {
  double s = 1;
  for (int i = 0; i < n; i++) // reduction
    s = s - a[i] * a[i] + a[i] - 2.0;
  o[0] = s;
}
