// Runs one pointer on through the inner loop.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0 | n=-2 m=3 | n=3 m=-2
void pointer_runs_on(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < m; j++) // parallel
      *a++ = b[i] * b[j];
}
