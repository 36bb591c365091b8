// Fills two rows from one counter.
// run: n=7 | n=2 | n=1 | n=0
void two_rows_flat(int n, const double *restrict a, double B[restrict 2][n]) {
  for (int i = 0; i < 2 * n; i++) // parallel
    B[i / n][i % n] = a[i];
}
