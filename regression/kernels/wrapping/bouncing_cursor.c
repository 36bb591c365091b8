// Sweeps to and fro over five places.
// run: n=19 | n=5 | n=1 | n=0
void bouncing_cursor(int n, const double *restrict a, double *restrict b) {
  int k = 0, direction = 1;
  for (int i = 0; i < n; i++) { // parallel
    b[i] = a[k];
    k += direction;
    if (k == 0 || k == 4)
      direction = -direction;
  }
}
