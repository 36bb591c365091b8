// A private row sum feeds a shared total.
// run: n=6 m=3 | n=1 m=2 | n=0 m=1 | n=3 m=0
void row_and_total(int n, int m, const double *restrict a, double *restrict o) {
  double total = 0;
  for (int i = 0; i < n; i++) { // reduction
    double row = 0;
    for (int j = 0; j < m; j++) // reduction
      row += a[i * m + j];
    o[i + 1] = row;
    total += row;
  }
  o[0] = total;
}
