// A running value that is also scaled is no reduction.
// run: n=7 | n=2 | n=1 | n=0
void horner(int n, double x, const double *restrict a, double *restrict o) {
  double s = 0;
  for (int i = 0; i < n; i++) // sequential
    s = s * x + a[i];
  o[0] = s;
}
