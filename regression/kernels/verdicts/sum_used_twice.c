// A sum with two uses, which a better order runs in the opposite order.
// run: n=0 | n=2 | n=3 | n=5
void sum_used_twice(int n, double A[restrict n][n], double B[restrict n][n], double C[restrict n][n], double D[restrict n][n]) {
  for (int i = 0; i < n - 1; i++) // sequential
    for (int j = 0; j < n; j++) { // parallel
      double s = 0.0;
      for (int k = 0; k < n; k++) // reduction
        s += A[i][k] * B[k][j];
      D[i][j] = s + 1.0;
      C[i][j] = s * D[i + 1][n - 1 - j];
    }
}
