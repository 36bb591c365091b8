// A sum behind two continue statements, one of them on data.
// run: n=7 | n=2 | n=1 | n=0
void skip_and_sum(int n, const double *restrict a, double *restrict b, double *restrict o) {
  double s = 0;
  for (int i = 0; i < n; i++) { // reduction
    if (i % 3 == 0)
      continue;
    b[i] = a[i];
    if (a[i] < 1.0)
      continue;
    s += a[i];
  }
  o[0] = s;
}
