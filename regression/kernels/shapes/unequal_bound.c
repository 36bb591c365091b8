// Ends on inequality, in steps of two.
// run: n=8 m=2 | n=3 m=-3 | n=0 m=0 | n=-1 m=-3
void unequal_bound(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = m; i != n; i += 2) // parallel
    a[i + 3] = b[i + 4];
}
