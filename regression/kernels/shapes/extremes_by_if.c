// Finds each row's least and greatest element.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0 | n=-2 m=3 | n=3 m=-2
void extremes_by_if(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = 0; i < n; i++) { // parallel
    double lo = 9, hi = -9;
    for (int j = 0; j < m; j++) { // reduction
      if (b[i * m + j] < lo)
        lo = b[i * m + j];
      if (b[i * m + j] > hi)
        hi = b[i * m + j];
    }
    a[i] = hi - lo;
  }
}
