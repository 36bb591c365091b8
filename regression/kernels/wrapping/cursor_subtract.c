// Starts in the middle and takes the size off a cursor that passes the end.
// run: n=7 | n=2 | n=1 | n=0
void cursor_subtract(int n, const double *restrict a, double *restrict b) {
  int k = n / 2;
  for (int i = 0; i < n; i++) { // parallel
    b[k] = a[i];
    if (++k >= n)
      k -= n;
  }
}
