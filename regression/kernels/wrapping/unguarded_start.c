// Rotates from a start that the caller keeps in range.
// run: n=7 s=3 | n=5 s=0 | n=1 s=0
void unguarded_start(int n, int s, const double *restrict a, double *restrict b) {
  int k = s;
  for (int i = 0; i < n; i++) { // parallel
    b[k] = a[i];
    if (++k == n)
      k = 0;
  }
}
