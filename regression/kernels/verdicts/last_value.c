// A temporary whose last value is used after the loop.
// run: n=7 | n=2 | n=1 | n=0
void last_value(int n, const double *restrict a, double *restrict b) {
  double t = 0;
  for (int i = 0; i < n; i++) { // parallel
    t = a[i] * 2;
    b[i] = t;
  }
  b[-1] = t;
}
