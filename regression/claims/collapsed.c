// A counter that is taken apart into a row and a column, with the near misses.
void outer(int n, int m, double (*restrict o)[m], const double *restrict a, const double *restrict b) {
  for (int t = 0; t < n * m; t++) o[t / m][t % m] = a[t / m] * b[t % m]; // want: parallel.*
}
void flat(int count, int m, double *o) {
  for (int t = 0; t < count; t++) { // want: parallel.*
    int i = t / m, j = t % m;
    o[i * m + j] = i - j;
  }
}
void sizes(unsigned long count, unsigned long m, double *o) {
  for (unsigned long t = 0; t < count; t++) o[t / m * m + t % m] = t; // want: parallel.*
}
void shifted(int count, int m, double *o) {
  for (int t = 0; t < count; t++) o[t / m * m + t % m + 1] = o[t]; // want: (sequential|unknown).*
}
void other_length(int count, int m, int w, double *o) {
  for (int t = 0; t < count; t++) o[t / m * w + t % m] = t; // want: parallel if m > 0 and w >= m
}
void other_divisor(int count, int m, int w, double *o) {
  for (int t = 0; t < count; t++) o[t / m * m + t % w] = t; // want: unknown.*
}
void other_dividend(int count, int m, double *o) {
  for (int t = 0; t < count; t++) o[t / m * m + 2 * t % m] = t; // want: unknown.*
}
void twice_the_column(int count, int m, double *o) {
  for (int t = 0; t < count; t++) o[t / m * m + t % m * 2] = t; // want: unknown.*
}
void chosen_by_data(int count, int m, const int *restrict c, double *o) {
  for (int t = 0; t < count; t++) o[t / m * m + (c[t] ? t % m : 0)] = t; // want: unknown.*
}
void assigned_once(int n, const double *a, double *restrict b) {
  double seen = -1;
  for (int i = 0; i < n; i++) { // want: sequential.*
    if (i == 3) seen = a[i];
    b[i] = seen;
  }
}
