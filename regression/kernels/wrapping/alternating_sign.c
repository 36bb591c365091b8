// Fills outwards from the middle, on alternate sides.
// run: n=7 | n=2 | n=1 | n=0
void alternating_sign(int n, const double *restrict a, double *restrict b) {
  int sign = 1;
  for (int i = 0; i < n; i++) { // parallel
    b[n + sign * (i + 1)] = a[i];
    sign = -sign;
  }
}
