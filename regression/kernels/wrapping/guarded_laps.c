// Bounds the laps of a cursor as the hint for inexact_many_laps says.
// run: n=4 m=2 | n=3 m=5 | n=2 m=1 | n=0 m=1 | n=9 m=2
void guarded_laps(int n, int m, const double *restrict a, double *restrict b) {
  if (m < 1 || !(n <= 2 * m))
    return;
  int k = 0;
  for (int i = 0; i < n; i++) { // sequential
    b[k] = a[i];
    if (++k == m)
      k = 0;
  }
}
