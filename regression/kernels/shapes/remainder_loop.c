// Goes on from the counter that an unrolled loop leaves.
// run: n=11 | n=8 | n=3 | n=0 | n=-5
void remainder_loop(int n, double *restrict a, const double *restrict b) {
  int i;
  for (i = 0; i + 3 < n; i += 4) { // parallel
    a[i] = b[i + 1];
    a[i + 2] = b[i + 3];
  }
  for (; i < n; i++) // parallel
    a[i] = b[i];
}
