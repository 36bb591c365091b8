// Reflects at both ends by absolute values.
// run: n=7 | n=2 | n=1 | n=0
void absolute_mirror(int n, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    b[i] = a[__builtin_abs(i - 1)] + a[n - 1 - __builtin_abs(n - 2 - i)];
}
