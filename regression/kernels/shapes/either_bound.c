// Runs to the greater of two bounds, then to the lesser.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0 | n=-2 m=3 | n=3 m=-2
void either_bound(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = 0; i < n || i < m; i++) // parallel
    a[i] = b[i];
  for (int i = 0; i < n && 2 * i < m; i++) // parallel
    a[i] += 1;
}
