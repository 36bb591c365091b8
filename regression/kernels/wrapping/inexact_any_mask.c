// Has no exact model: the mask is known only at run time.
// run: n=9 m=4 | n=3 m=8 | n=2 m=1
void inexact_any_mask(int n, int m, const double *restrict a, double *restrict b) {
  if (m < 1)
    return;
  for (int i = 0; i < n; i++) // parallel
    b[i] = a[i & (m - 1)];
}
