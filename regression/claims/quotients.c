// A counter that is taken apart into a quotient and a remainder, which stay apart in the subscripts.
void halo(int nx, int ny, double *a) {
  for (int p = 0; p < nx * ny; p++) // want: parallel.*
    a[(p / nx + 1) * (nx + 2) + p % nx + 1] = p;
}
void transposed(int nx, int ny, double *a) {
  for (int p = 0; p < nx * ny; p++) // want: parallel.*
    a[p % nx * ny + p / nx] = p;
}
void table(int n, int nx, double **a) {
  for (int p = 0; p < n; p++) // want: parallel if the rows of a do not overlap.*
    a[p / nx][p % nx] += 1;
}
void declared(int n, int nx, double (*a)[100]) {
  for (int p = 0; p < n; p++) // want: parallel if .*nx <= 100
    a[p / nx][p % nx] = p;
}
void three(int n, int nx, int ny, double ***a) {
  for (int p = 0; p < n; p++) { // want: parallel if the rows of a do not overlap.*
    int line = p / nx;
    a[line / ny][line % ny][p % nx] = p;
  }
}
void two_divisors(int n, int nx, int ny, double **a) {
  for (int p = 0; p < n; p++) // want: unknown.*
    a[p / nx][p % ny] = p;
}
void two_dividends(int n, int nx, double **a) {
  for (int p = 0; p < n; p++) // want: unknown.*
    a[p / nx][2 * p % nx] = p;
}
void halved(int n, int nx, double **a) {
  for (int p = 0; p < n; p++) // want: unknown.*
    a[p / nx][p % nx / 2] = p;
}
void row_above(int n, int nx, double **a) {
  for (int p = 0; p < n; p++) // want: unknown.*
    a[p / nx + 1][p % nx] = a[p / nx][p % nx];
}
void middle_lost(int n, int nx, int ny, double **a) {
  for (int p = 0; p < n; p++) { // want: unknown.*
    int line = p / nx;
    a[line / ny][p % nx] = line % ny;
  }
}
void repeated(int n, int nx, double **a) {
  for (int p = 0; p < n; p++) // want: unknown.*
    a[p / 2 / nx][p / 2 % nx] = p;
}
void outer(int n, int nx, double **a) {
  for (int t = 0; t < 4; t++) // want: unknown.*
    for (int p = 0; p < n; p++) a[p / nx][p % nx] = t;
}
