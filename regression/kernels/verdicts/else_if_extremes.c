// The test of one extreme decides whether the other is updated.
// run: n=7 | n=2 | n=1 | n=0
void else_if_extremes(int n, const int *restrict a, int *restrict o) {
  int lo = a[0], hi = a[0];
  for (int i = 0; i < n; i++) // sequential
    if (a[i] < lo)
      lo = a[i];
    else if (a[i] > hi)
      hi = a[i];
  o[0] = hi - lo;
}
