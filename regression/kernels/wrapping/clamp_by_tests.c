// Clamps a window by two tests.
// run: n=7 | n=2 | n=1 | n=0
void clamp_by_tests(int n, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    for (int d = -2; d <= 2; d++) { // reduction
      int k = i + d;
      if (k < 0)
        k = 0;
      if (k > n - 1)
        k = n - 1;
      b[i] += a[k];
    }
}
