// Symmetric rank-k update of a lower triangle: C = beta C + alpha A A'.
// run: n=6 p=5 | n=1 p=3 | n=0 p=2 | n=4 p=0
// bench: n=1013 p=787 elements=1026169
void rank_update(int n, int p, double alpha, double beta, double A[n][p], double C[n][n]) {
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j <= i; j++) { // parallel
      C[i][j] *= beta;
      for (int k = 0; k < p; k++) // reduction
        C[i][j] += alpha * A[i][k] * A[j][k];
    }
}
