// Work arrays that are filled and used under conditions on data.
#include <string.h>
void masked(int n, const char *restrict wet, double *restrict y) {
  double t[9];
  for (int i = 0; i < n; i++) { // want: parallel \(private: t\)
    if (!wet[i]) continue;
    for (int k = 0; k < 9; k++) t[k] = y[i] * k;
    for (int k = 0; k < 9; k++) y[i] += t[8 - k];
  }
}
void one_short(int n, const char *restrict wet, double *restrict y) {
  double t[9] = {0};
  for (int i = 0; i < n; i++) { // want: unknown.*
    if (!wet[i]) continue;
    for (int k = 0; k < 8; k++) t[k + (i & 1)] = y[i] * k;
    for (int k = 0; k < 9; k++) y[i] += t[8 - k];
  }
}
void used_first(int n, const char *restrict wet, double *restrict y) {
  double t[9] = {0};
  for (int i = 0; i < n; i++) { // want: unknown.*
    if (!wet[i]) continue;
    for (int k = 0; k < 9; k++) y[i] += t[8 - k];
    for (int k = 0; k < 9; k++) t[k] = y[i] * k;
  }
}
void other_test(int n, const char *restrict wet, const char *restrict hot, double *restrict y) {
  double t[9] = {0};
  for (int i = 0; i < n; i++) { // want: unknown.*
    if (wet[i]) for (int k = 0; k < 9; k++) t[k] = y[i] * k;
    if (hot[i]) for (int k = 0; k < 9; k++) y[i] += t[8 - k];
  }
}
void same_test(int n, const int *restrict kind, double *restrict y) {
  double t[9];
  for (int i = 0; i < n; i++) { // want: parallel \(private: t\)
    if (kind[i] > 2) for (int k = 0; k < 9; k++) t[k] = y[i] * k;
    if (kind[i] > 3) for (int k = 0; k < 9; k++) y[i] += t[8 - k];
  }
}
void wider_test(int n, const int *restrict kind, double *restrict y) {
  double t[9] = {0};
  for (int i = 0; i < n; i++) { // want: unknown.*
    if (kind[i] > 3) for (int k = 0; k < 9; k++) t[k] = y[i] * k;
    if (kind[i] > 2) for (int k = 0; k < 9; k++) y[i] += t[8 - k];
  }
}
void other_branch(int n, const char *restrict wet, double *restrict y) {
  double t[9] = {0};
  for (int i = 0; i < n; i++) // want: unknown.*
    if (wet[i]) for (int k = 0; k < 9; k++) t[k] = y[i] * k;
    else for (int k = 0; k < 9; k++) y[i] += t[8 - k];
}
void some_elements(int n, const double *restrict w, double *restrict y) {
  double t[9] = {0};
  for (int i = 0; i < n; i++) // want: unknown.*
    if (y[i] > 0) {
      for (int k = 0; k < 9; k++) if (w[k] > y[i]) t[k] = y[i];
      for (int k = 0; k < 9; k++) y[i] += t[k];
    }
}
void recurrence(int n, double *restrict y) {
  double t[9];
  for (int i = 0; i < n; i++) // want: parallel \(private: t\)
    if (y[i] > 0) {
      t[0] = y[i];
      for (int k = 1; k < 9; k++) t[k] = t[k - 1] * y[i];
      for (int k = 0; k < 9; k++) y[i] += t[k];
    }
}
void recurrence_ahead(int n, double *restrict y) {
  double t[9] = {0};
  for (int i = 0; i < n; i++) // want: unknown.*
    if (y[i] > 0) {
      t[0] = y[i];
      for (int k = 8; k > 0; k--) t[k] = t[k - 1] * y[i];
      for (int k = 0; k < 9; k++) y[i] += t[k];
    }
}
void cleared(int n, const int *restrict c, double *restrict y) {
  double t[8];
  for (int i = 0; i < n; i++) // want: parallel \(private: t\)
    if (y[i] > 0) {
      memset(t, 0, sizeof t);
      for (int k = 0; k < 20; k++) t[c[k] & 7] += y[i];
      y[i] = t[c[i] & 7];
    }
}
void neighbours(int n, const int *restrict count, const double (*restrict x)[3], double *restrict y) {
  double d[3];
  for (int i = 0; i < n; i++) // want: parallel \(private: d\)
    for (int j = 0; j < count[i]; j++) {
      for (int k = 0; k < 3; k++) d[k] = x[i][k] - x[j][k];
      for (int k = 0; k < 3; k++) y[i] += d[k] * d[k];
    }
}
void ragged(int n, const int *restrict count, double *restrict y) {
  double t[100];
  for (int i = 0; i < n; i++) { // want: parallel \(private: t\)
    for (int j = 0; j < count[i]; j++) t[j] = y[i] * j;
    for (int j = 0; j < count[i]; j++) y[i] += t[j];
  }
}
void ragged_beyond(int n, const int *restrict count, double *restrict y) {
  double t[100] = {0};
  for (int i = 0; i < n; i++) { // want: unknown.*
    for (int j = 0; j < count[i]; j++) t[j] = y[i] * j;
    for (int j = 0; j <= count[i]; j++) y[i] += t[j];
  }
}
void stops_early(int n, const double *restrict w, double *restrict y) {
  double t[100] = {0};
  for (int i = 0; i < n; i++) { // want: unknown.*
    for (int j = 0; j < 100 && w[j] < y[i]; j++) t[j] = y[i] * j;
    for (int j = 0; j < 100; j++) y[i] += t[j];
  }
}
void read_afterwards(int n, const char *restrict wet, double *restrict y, double *restrict t) {
  for (int i = 0; i < n; i++) { // want: unknown.*
    if (!wet[i]) continue;
    for (int k = 0; k < 9; k++) t[k] = y[i] * k;
    for (int k = 0; k < 9; k++) y[i] += t[8 - k];
  }
}
void edge(int lines, int n, double (*restrict a)[64]) {
  double w[64];
  for (int j = 0; j < lines; j++) { // want: parallel if .*n >= 4.* \(private: w\)
    for (int i = 0; i < n; i++) w[i] = a[j][i];
    a[j][1] = w[1] - 4 * w[2] + w[3];
    a[j][2] = w[n - 3];
  }
}
void far_edge(int lines, int n, double (*restrict a)[64]) {
  double w[64] = {0};
  for (int j = 0; j < lines; j++) { // want: sequential.*
    for (int i = 0; i < n; i++) w[i] = a[j][i];
    a[j][1] = w[40];
  }
}
void by_mode(int lines, int mode, double (*restrict a)[64]) {
  double w[64] = {0};
  for (int j = 0; j < lines; j++) { // want: sequential.*
    if (mode > 0) for (int i = 0; i < 64; i++) w[i] = a[j][i];
    a[j][1] = w[3];
    w[3] = j;
  }
}
