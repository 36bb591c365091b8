// An update of memory by way of a temporary.
// run: n=7 | n=2 | n=1 | n=0
void temp_update(int n, const double *restrict a, double *restrict o) {
  for (int i = 0; i < n; i++) { // reduction
    double t = o[0];
    t += a[i];
    o[0] = t;
  }
}
