// Tiles by hand.
// run: n=11 m=6 | n=4 m=4 | n=0 m=1 | n=3 m=-1
void tiles_with_min(int n, int m, double *restrict a, const double *restrict b) {
  for (int ii = 0; ii < n; ii += 4) // parallel
    for (int jj = 0; jj < m; jj += 4) // parallel
      for (int i = ii; i < (ii + 4 < n ? ii + 4 : n); i++) // parallel
        for (int j = jj; j < jj + 4 && j < m; j++) // parallel
          a[i * m + j] = b[j * n + i];
}
