// Runs an index on with padding.
// run: n=7 | n=2 | n=1 | n=0 | n=-3
void index_runs_on(int n, double *restrict a, const double *restrict b) {
  int k = 0;
  for (int i = 0; i < n; i++) { // parallel
    for (int j = 0; j < 3; j++) // parallel
      a[k++] = b[j];
    k += 2;
  }
}
