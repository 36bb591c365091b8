// Sums a window of three by three on a torus.
// run: n=4 m=3 | n=1 m=2 | n=2 m=1 | n=0 m=1
void torus_window(int n, int m, double A[restrict n][m], double B[restrict n][m]) {
  for (int y = 0; y < n; y++) // parallel
    for (int x = 0; x < m; x++) // parallel
      for (int dy = -1; dy <= 1; dy++) // reduction
        for (int dx = -1; dx <= 1; dx++) // reduction
          B[y][x] += A[(y + dy + n) % n][(x + dx + m) % m];
}
