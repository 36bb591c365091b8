// Fills two rows of run-time length, with a counter for each axis.
// run: n=7 | n=2 | n=1 | n=0
void laps_counted(int n, const double *restrict a, double B[restrict 2][n]) {
  int row = 0, column = 0;
  for (int i = 0; i < 2 * n; i++) { // parallel
    B[row][column] = a[i];
    if (++column == n) {
      column = 0;
      row++;
    }
  }
}
