// Lays a list out in rows of five, with a counter for each axis.
// run: n=19 | n=5 | n=1 | n=0
void row_and_column(int n, const double *restrict a, double B[restrict][8]) {
  int row = 0, column = 0;
  for (int i = 0; i < n; i++) { // parallel
    B[row][column] = a[i];
    if (++column == 5) {
      column = 0;
      row++;
    }
  }
}
