// Transposes with 32-bit unsigned subscripts.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0
void unsigned_rows(unsigned n, unsigned m, double *restrict a, const double *restrict b) {
  for (unsigned i = 0; i < n; i++) // parallel
    for (unsigned j = 0; j < m; j++) // parallel
      a[i * m + j] = b[j * n + i];
}
