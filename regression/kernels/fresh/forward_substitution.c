// Solves (L + n I) X = B in place for each column of B, with L lower triangular.
// run: n=6 m=5 | n=1 m=3 | n=0 m=2 | n=4 m=0
// bench: n=907 m=701 elements=822649
void forward_substitution(int n, int m, double L[restrict n][n], double B[restrict n][m]) {
  for (int j = 0; j < m; j++) // parallel
    for (int i = 0; i < n; i++) { // sequential
      double s = B[i][j];
      for (int k = 0; k < i; k++) // reduction
        s -= L[i][k] * B[k][j];
      B[i][j] = s / (L[i][i] + n);
    }
}
