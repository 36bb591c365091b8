// Keeps a second cursor one place ahead by a remainder.
// run: n=7 | n=2 | n=1 | n=0
void cursor_remainder(int n, const double *restrict a, double *restrict b) {
  int j = 0;
  for (int i = 0; i < n; i++) { // parallel
    j = (j + 1) % n;
    b[j] = a[i];
  }
}
