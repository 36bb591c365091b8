// Gives each column of X mean 0 and variance 1, and keeps its mean and deviation.
// run: n=6 m=5 | n=1 m=3 | n=4 m=0 | n=3 m=1
// bench: n=4507 m=3917 elements=17653919
#include <math.h>
void standardise_columns(int n, int m, double X[restrict n][m], double mean[restrict m], double deviation[restrict m]) {
  for (int j = 0; j < m; j++) { // parallel
    double sum = 0.0;
    for (int i = 0; i < n; i++) // reduction
      sum += X[i][j];
    mean[j] = sum / n;
    double squares = 0.0;
    for (int i = 0; i < n; i++) // reduction
      squares += (X[i][j] - mean[j]) * (X[i][j] - mean[j]);
    deviation[j] = sqrt(squares / n + 1e-9);
    for (int i = 0; i < n; i++) // parallel
      X[i][j] = (X[i][j] - mean[j]) / deviation[j];
  }
}
