// Centres the columns of X, then forms their covariance matrix.
// run: n=6 m=5 | n=2 m=1 | n=3 m=0 | n=4 m=3
// bench: n=1109 m=653 elements=724177
void sample_covariance(int n, int m, double X[n][m], double mean[m], double S[m][m]) {
  for (int j = 0; j < m; j++) { // parallel
    mean[j] = 0.0;
    for (int i = 0; i < n; i++) // reduction
      mean[j] += X[i][j];
    mean[j] /= n;
  }
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < m; j++) // parallel
      X[i][j] -= mean[j];
  for (int a = 0; a < m; a++) // parallel
    for (int b = a; b < m; b++) { // parallel
      double s = 0.0;
      for (int i = 0; i < n; i++) // reduction
        s += X[i][a] * X[i][b];
      S[a][b] = s / (n - 1);
      S[b][a] = S[a][b];
    }
}
