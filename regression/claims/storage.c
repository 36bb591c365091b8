// Memory that an iteration allocates, and work arrays from outside the loop.
#include <stdlib.h>
void on_the_heap(int n, int m, double (*restrict a)[m]) {
  for (int i = 0; i < n; i++) { // want: parallel \(private: t\)
    double *t = malloc(m * sizeof *t);
    for (int j = 0; j < m; j++) t[j] = a[i][j]; // want: parallel
    for (int j = 1; j < m; j++) t[j] += t[j - 1]; // want: sequential: .* t\[1\].*
    for (int j = 0; j < m; j++) a[i][j] = t[m - 1 - j];
    free(t);
  }
}
void counted(int n, const int *restrict c, int *restrict y) {
  for (int i = 0; i < n; i++) { // want: parallel.* \(private: t\)
    int *t = calloc(i + 8, sizeof *t);
    if (!t) abort();
    for (int j = 0; j < i; j++) t[c[j] & 7]++;
    y[i] = t[3];
    free(t);
  }
}
void on_the_stack(int n, int m, double *restrict y) {
  for (int i = 0; i < n; i++) { // want: parallel \(private: t\)
    double t[m];
    for (int j = 0; j < m; j++) t[j] = y[i] * j;
    y[i] = t[m / 2];
  }
}
void other_conflict(int n, int m, double *restrict y) {
  for (int i = 1; i < n; i++) { // want: sequential: i=1 writes y\[1\].*m=1.*
    double t[m];
    t[m - 1] = y[i - 1];
    y[i] = t[m - 1];
  }
}
void block_holds_the_witness(int n, int m, double *restrict y) {
  for (int i = 1; i < n; i++) { // want: sequential: i=1 writes y\[1\].*m=4.*
    double *t = malloc(m * sizeof *t);
    for (int j = 0; j < m; j++) t[j] = y[i - 1];
    y[i] = t[3];
    free(t);
  }
}
void cleared_block_holds_the_witness(int n, int m, double *restrict y) {
  for (int i = 1; i < n; i++) { // want: sequential: i=1 writes y\[1\].*m=3.*
    double *t = calloc(m, sizeof *t);
    for (int j = 0; j < m; j++) t[j] = y[i - 1];
    y[i] = t[2];
    free(t);
  }
}
void array_holds_the_witness(int n, int m, double *restrict y) {
  double t[m];
  for (int j = 0; j < m; j++) t[j] = j;
  for (int i = 1; i < n; i++) // want: sequential: i=1 writes y\[1\].*m=3.*
    y[i] = y[i - 1] + t[i] + t[m - 1];
}
void handed_on(int n, double *restrict y, double *old) {
  for (int i = 0; i < n; i++) { // want: unknown.*
    double *t = malloc(8);
    t[0] = old[0] + y[i];
    y[i] = t[0];
    free(old);
    old = t;
  }
}
void kept(int n, double **restrict rows) {
  for (int i = 0; i < n; i++) { // want: unknown.*
    rows[i] = malloc(8);
    rows[i][0] = i ? rows[i - 1][0] + 1 : 0;
  }
}
void frees_another(int n, double *p, double *restrict y) {
  for (int i = 0; i < n; i++) { // want: unknown.*
    double *t = malloc(8);
    y[i] = i;
    free(i == 3 ? p : t);
  }
}
void address_as_number(int n, double *restrict y) {
  for (int i = 0; i < n; i++) { // want: unknown.*
    char *t = malloc(8);
    y[i + ((size_t)t >> 4 & 1)] = i;
    free(t);
  }
}
void may_fail(int n, double *restrict y) {
  for (int i = 0; i < n; i++) { // want: unknown.*
    char *t = malloc(1L << 40);
    if (t) y[i] = i; else y[i + 1] = i;
    free(t);
  }
}
void size_is_carried(int n, int *restrict y) {
  unsigned size = 8;
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    int *t = malloc(size);
    t[0] = i;
    y[i] = t[0];
    free(t);
    size = size * 3 % 1000 + 8;
  }
}
int size_is_a_sum(int n, const int *restrict c, int *restrict y) {
  int sum = 8;
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    sum += c[i];
    for (int j = 0; j < 4; j++) y[4 * i + j] = 0;
    int *t = malloc(sum);
    for (int j = 0; j < 2; j++) t[j] = 0;
    free(t);
  }
  return sum;
}
void allocated_before(int n, double (*restrict a)[64]) {
  double *w = malloc(64 * sizeof *w);
  for (int i = 0; i < 64; i++) { // want: parallel \(private: w\)
    for (int k = i; k < 64; k++) w[k] = a[i][k];
    for (int k = i; k < 64; k++) a[i][k] = w[63 + i - k];
  }
  free(w);
}
double read_afterwards(int n, double (*restrict a)[64]) {
  double *w = malloc(64 * sizeof *w);
  for (int i = 0; i < 64; i++) { // want: (sequential|unknown).*
    for (int k = i; k < 64; k++) w[k] = a[i][k];
    for (int k = i; k < 64; k++) a[i][k] = w[63 + i - k];
  }
  double first = w[0];
  free(w);
  return first;
}
double work[64];
void global(int n, const int *restrict c, double (*restrict a)[64]) {
  for (int i = 0; i < n; i++) { // want: parallel \(private: work; copy out: work\)
    for (int k = 0; k < 64; k++) work[k] = a[i][k];
    for (int k = 0; k < 64; k++) a[i][k] = work[63 - k];
  }
  for (int i = 0; i < 64; i++) { // want: (sequential|unknown).*
    for (int k = i; k < 64; k++) work[k] = a[i][k];
    for (int k = i; k < 64; k++) a[i][k] = work[63 + i - k];
  }
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    work[0] = a[i][0];
    if (c[i]) work[1] = i;
    a[i][1] = work[0];
  }
  for (int i = 0; i < n; i++) { // want: sequential: .* work\[.*
    for (int k = 0; k < 63; k++) work[k] = a[i][k];
    for (int k = 0; k < 64; k++) a[i][k] = work[63 - k];
    work[63] = a[i][5];
  }
}
void partly_filled(int n, int s, const int *restrict at, double (*restrict a)[64]) {
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    for (int k = i % 2; k < 64; k += s) work[k] = a[i][k];
    for (int k = 1; k < 64; k++) a[i][k] = work[k];
  }
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    for (int k = 0; k < 64; k += i + 1) work[k] = a[i][k];
    a[i][0] = work[0];
  }
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    for (int k = 0; k < 8; k++) work[at[8 * i + k] & 63] = a[i][k];
    for (int k = 0; k < 64; k++) a[i][k] = work[k];
  }
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    for (int k = 0; k < at[i]; k++) work[k] = a[i][k];
    a[i][0] = work[0];
  }
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    ((float *)work)[i % 2] = i;
    a[i][0] = work[0];
  }
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    __builtin_memset((char *)work + i % 2 * 4, i, 4);
    a[i][0] = work[0];
  }
}
double *last_seen;
static double remembers(double *t, int m) { return m ? remembers(t, m - 1) + 1 : (last_seen = t)[0]; }
void passed_on(int n, int m, double *restrict y) {
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    double *t = calloc(m, sizeof *t);
    y[i] = remembers(t, m);
  }
}
