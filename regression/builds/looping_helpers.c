// Nests whose inner loops lie in helpers, on arrays that lie apart and on ones that overlap.
#include <stdio.h>

enum { N = 100 };
static double pool[3 * N * N];

static double dot(int count, const double *x, int x_step, const double *y, int y_step) {
  double sum = 0;
  for (int i = 0; i < count; i++)
    sum += x[i * x_step] * y[i * y_step];
  return sum;
}

static void axpy(int count, double factor, const double *x, double *y) {
  for (int i = 0; i < count; i++)
    y[i] += factor * x[i];
}

__attribute__((noinline)) static void by_dots(int n, const double *a, const double *b, double *c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      c[i * n + j] = dot(n, a + i * n, 1, b + j, n);
}

__attribute__((noinline)) static void by_rows(int n, const double *a, const double *b, double *c) {
  for (int i = 0; i < n; i++)
    for (int k = 0; k < n; k++)
      axpy(n, a[i * n + k], b + k * n, c + i * n);
}

int main(void) {
  void (*volatile kernels[])(int, const double *, const double *, double *) = {by_dots, by_rows};
  static const int sizes[] = {N, N - 3, 1, 0, -1}, starts[] = {2 * N * N, 2 * N * N - 1, N * N, 1};
  for (int run = 0; run < 2 * 5 * 4; run++) {
    for (int i = 0; i < 3 * N * N; i++)
      pool[i] = (i * 7 % 23 - 11) / 512.0;
    kernels[run % 2](sizes[run / 2 % 5], pool, pool + N * N, pool + starts[run / 10]);
    unsigned long hash = 0;
    for (unsigned i = 0; i < sizeof pool; i++)
      hash = hash * 31 + ((unsigned char *)pool)[i];
    printf("%lx\n", hash);
  }
}
