// Lays a list out in rows of forty, with a counter for each axis.
// run: n=85 | n=40 | n=1 | n=0
void wide_row_and_column(int n, const double *restrict a, double B[restrict][48]) {
  int row = 0, column = 0;
  for (int i = 0; i < n; i++) { // parallel
    B[row][column] = a[i];
    if (++column == 40) {
      column = 0;
      row++;
    }
  }
}
