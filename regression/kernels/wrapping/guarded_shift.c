// Bounds the quotient as the hint for inexact_any_shift says.
// run: n=5 s=13 | n=5 s=7 | n=3 s=-1 | n=1 s=1 | n=0 s=1
void guarded_shift(int n, int s, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    if (0 <= i + s && i + s < 2 * n)
      b[i] = a[(i + s) % n];
}
