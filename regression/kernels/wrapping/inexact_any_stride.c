// Has no exact model: the cursor steps by a run-time stride.
// run: n=7 s=3 | n=4 s=2 | n=1 s=0 | n=3 s=0
void inexact_any_stride(int n, int s, const double *restrict a, double *restrict b) {
  if (s < 0 || s >= n)
    return;
  int k = 0;
  for (int i = 0; i < n; i++) { // sequential
    b[k] = a[i];
    k += s;
    if (k >= n)
      k -= n;
  }
}
