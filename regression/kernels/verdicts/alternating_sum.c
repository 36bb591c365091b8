// Subtracting the running value is no reduction.
// run: n=7 | n=2 | n=1 | n=0
void alternating_sum(int n, const double *restrict a, double *restrict o) {
  double s = 1;
  for (int i = 0; i < n; i++) // sequential
    s = a[i] - s;
  o[0] = s;
}
