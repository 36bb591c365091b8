// Wraps a pointer at the end of its buffer.
// run: n=7 s=3 | n=5 s=0 | n=4 s=3 | n=1 s=0 | n=3 s=3 | n=3 s=-1
void pointer_ring(int n, int s, const double *restrict a, double *restrict b) {
  if (s < 0 || s >= n)
    return;
  double *p = b + s;
  for (int i = 0; i < n; i++) { // parallel
    *p++ = a[i];
    if (p == b + n)
      p = b;
  }
}
