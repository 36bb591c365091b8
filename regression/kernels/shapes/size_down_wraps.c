// Counts down until a 64-bit counter wraps.
// run: n=7 | n=2 | n=1 | n=0
void size_down_wraps(unsigned long n, double *restrict a, const double *restrict b) {
  for (unsigned long i = n - 1; i < n; i--) // parallel
    a[i] = b[n - 1 - i];
}
