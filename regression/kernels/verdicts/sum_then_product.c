// Two operators on one element do not commute.
// run: n=7 | n=2 | n=1 | n=0
void sum_then_product(int n, const double *restrict a, double *restrict o) {
  for (int i = 0; i < n; i++) { // sequential
    o[0] += a[i];
    o[0] *= a[i];
  }
}
