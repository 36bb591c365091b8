// Stencil in size_t.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0
void size_stencil(unsigned long n, unsigned long m, double *restrict a, const double *restrict b) {
  for (unsigned long i = 1; i + 1 < n; i++) // parallel
    for (unsigned long j = 1; j + 1 < m; j++) // parallel
      a[i * m + j] = b[(i - 1) * m + j] + b[i * m + j + 1];
}
