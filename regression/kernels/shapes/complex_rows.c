// Conjugates rows of interleaved complex numbers.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0 | n=-2 m=3 | n=3 m=-2
void complex_rows(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < m; j++) { // parallel
      a[2 * (i * m + j)] = b[2 * i * m + 2 * j];
      a[2 * (i * m + j) + 1] = -b[2 * i * m + 2 * j + 1];
    }
}
