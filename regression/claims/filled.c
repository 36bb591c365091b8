// Tables of rows that the function fills itself.
void *malloc(unsigned long), *calloc(unsigned long, unsigned long);
void use(double **);
double **allocated(int n, int m) {
  double **a = malloc(n * sizeof *a);
  for (int i = 0; i < n; i++) a[i] = malloc(m * sizeof **a);
  for (int i = 0; i < n; i++) // want: parallel
    for (int j = 0; j < m; j++) a[i][j] = i;
  return a;
}
double **cut(int n, int m, double *block) {
  double **a = malloc(n * sizeof *a);
  for (int i = 0; i < n; i++) a[i] = block + i * m;
  for (int i = 0; i < n; i++) // want: parallel
    for (int j = 0; j < m; j++) a[i][j] = i;
  return a;
}
double **cut_too_short(int n, int m, double *block) {
  double **a = malloc(n * sizeof *a);
  for (int i = 0; i < n; i++) a[i] = block + i * m;
  for (int i = 0; i < n; i++) // want: (unknown|parallel if the rows).*
    for (int j = 0; j <= m; j++) a[i][j] = i;
  return a;
}
double **handed_on(int n, int m) {
  double **a = malloc(n * sizeof *a);
  for (int i = 0; i < n; i++) a[i] = malloc(m * sizeof **a);
  use(a);
  for (int i = 0; i < n; i++) // want: parallel if the rows of a do not overlap.*
    a[i][0] = i;
  return a;
}
void partly_allocated(int n, int k, double **a) {
  for (int i = 0; i < k; i++) a[i] = malloc(8);
  for (int i = 0; i < n; i++) // want: parallel if the rows of a do not overlap.*
    a[i][0] = i;
}
double **allocated_once(int n) {
  double **a = malloc(n * sizeof *a), *row = malloc(8);
  for (int i = 0; i < n; i++) a[i] = row;
  for (int i = 0; i < n; i++) // want: unknown.*
    a[i][0] = i;
  return a;
}
void two_rows(int n, int m, double **a, double *block) {
  for (int i = 0; i < n; i++) a[i] = block + i % 2 * m;
  for (int i = 0; i < n; i++) // want: unknown.*
    a[i][0] = i;
}
void one_copy(int n, double **a) {
  a[1] = a[0];
  for (int i = 0; i < n; i++) // want: unknown.*
    a[i][0] = i;
}
void same_twice(int n, double **a, double *ghost) {
  a[0] = a[n - 1] = ghost;
  for (int i = 0; i < n; i++) // want: unknown.*
    a[i][0] = i;
}
void exchanged(int n, int k, double **a) {
  double *t = a[0];
  a[0] = a[k];
  a[k] = t;
  for (int i = 0; i < n; i++) // want: parallel if the rows of a do not overlap.*
    a[i][0] = i;
}
void equal_afterwards(int n, double **a, double *spare) {
  for (int i = 0; i < n; i++) // want: parallel if the rows of a do not overlap.*
    a[i][0] = i;
  use(a);
  for (int i = 0; i < n; i++) a[i] = spare;
}
double **two_tables(int n, int m) {
  double **a = malloc(n * sizeof *a), **b = malloc(n * sizeof *b);
  for (int i = 0; i < n; i++) { a[i] = malloc(8 * m); b[i] = calloc(m, 8); }
  for (int i = 1; i < n; i++) // want: parallel
    a[i][0] = b[i - 1][0];
  return a;
}
double **shared_rows(int n, int m) {
  double **a = malloc(n * sizeof *a), **b = malloc(n * sizeof *b);
  for (int i = 0; i < n; i++) a[i] = b[i] = malloc(8 * m);
  for (int i = 1; i < n; i++) // want: (unknown|parallel if).*
    a[i][0] = b[i - 1][0];
  return a;
}
void rows_and_block(int n) {
  double *a[64], *block = calloc(64 * 8, 8);
  for (int i = 0; i < 64; i++) a[i] = block + 8 * i;
  for (int i = 1; i < n; i++) // want: (unknown|parallel if).*
    a[i][0] = block[8 * i - 8];
}
