// Has a border of one element around its rows.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0 | n=-2 m=3 | n=3 m=-2
void halo_pitch(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = 1; i <= n; i++) // parallel
    for (int j = 1; j <= m; j++) // parallel
      a[i * (m + 2) + j] = b[(i - 1) * (m + 2) + j] + b[i * (m + 2) + j + 1] + b[(i + 1) * (m + 2) + j - 1];
}
