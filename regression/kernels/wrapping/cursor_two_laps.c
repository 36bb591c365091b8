// Goes twice round a ring.
// run: n=7 | n=2 | n=1 | n=0
void cursor_two_laps(int n, const double *restrict a, double *restrict b) {
  int k = 0;
  for (int i = 0; i < 2 * n; i++) { // parallel
    b[i] = a[k];
    if (++k == n)
      k = 0;
  }
}
