// Treats edges apart.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0 | n=-2 m=3 | n=3 m=-2
void nested_conditions(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < m; j++) { // parallel
      if (i == 0 || j == 0) {
        if (!(i == j))
          a[i * m + j] = 1;
      } else if (i < n - 1 && j != m - 1)
        a[i * m + j] = b[(i - 1) * m + j + 1];
      else
        a[i * m + j] = b[j];
    }
}
