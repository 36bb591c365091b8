// Compensated summation reads its running total.
// run: n=7 | n=2 | n=1 | n=0
void kahan(int n, const double *restrict a, double *restrict o) {
  double s = 0, c = 0;
  for (int i = 0; i < n; i++) { // sequential
    double y = a[i] - c, t = s + y;
    c = (t - s) - y;
    s = t;
  }
  o[0] = s;
}
