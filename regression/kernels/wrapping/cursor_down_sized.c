// Walks a ring backwards from a guarded start.
// run: n=7 s=3 | n=5 s=0 | n=4 s=3 | n=1 s=0 | n=3 s=3 | n=3 s=-1
void cursor_down_sized(int n, int s, const double *restrict a, double *restrict b) {
  if (s < 0 || s >= n)
    return;
  int k = s;
  for (int i = 0; i < n; i++) { // parallel
    b[k] = a[i];
    k = k ? k - 1 : n - 1;
  }
}
