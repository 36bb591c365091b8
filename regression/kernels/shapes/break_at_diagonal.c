// Leaves each row at the diagonal.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0 | n=-2 m=3 | n=3 m=-2
void break_at_diagonal(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < m; j++) { // parallel
      if (j > i)
        break;
      a[i * m + j] = b[j];
    }
}
