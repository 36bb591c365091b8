// Jacobi iteration for Poisson's equation on a plane, with a copy back after each sweep.
// run: steps=2 n=6 m=7 | steps=1 n=3 m=4 | steps=0 n=4 m=5 | steps=3 n=2 m=1
// bench: steps=67 n=1511 m=1409 elements=2128999
void poisson_plane(int steps, int n, int m, double h2, double F[n][m], double U[n][m], double V[n][m]) {
  for (int t = 0; t < steps; t++) { // sequential
    for (int i = 1; i < n - 1; i++) // parallel
      for (int j = 1; j < m - 1; j++) // parallel
        V[i][j] = 0.25 * (U[i - 1][j] + U[i + 1][j] + U[i][j - 1] + U[i][j + 1] + h2 * F[i][j]);
    for (int i = 1; i < n - 1; i++) // parallel
      for (int j = 1; j < m - 1; j++) // parallel
        U[i][j] = V[i][j];
  }
}
