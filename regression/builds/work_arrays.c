// Products through a work array, which the caller sees afterwards, and near misses that carry values in it.
#include <stdio.h>

enum { N = 90 };
static double pool[4 * N * N];

#define KERNEL(name, outer, fill) \
  __attribute__((noinline)) static void name(int n, int m, const double *a, const double *b, double *c, double *w) { \
    for (outer) { \
      fill; \
      for (int k = 0; k < m; k++) \
        for (int j = 2; j < n; j++) \
          w[j] += a[i * m + k] * b[k * n + j]; \
      for (int j = 2; j < n; j++) \
        c[i * n + j] = w[j] / 2; \
    } \
  }

KERNEL(upwards, int i = 1; i < n; i++, for (int j = 2; j < n; j++) w[j] = i)
KERNEL(downwards, int i = n - 1; i >= 0; i--, for (int j = 1; j <= n; j++) w[j] = i + j)
KERNEL(short_fill, int i = 0; i < n; i++, for (int j = 3; j < n; j++) w[j] = 0)
KERNEL(rare_fill, int i = 0; i < n; i++, if (i % 4 == 0) for (int j = 0; j < n; j++) w[j] = 0)
KERNEL(decaying, int i = 0; i < n; i++, for (int j = 0; j < n; j++) w[j] /= 2)
KERNEL(shrinking, int i = 0; i < n; i++, for (int j = 0; j < 2 * n - i; j++) w[j] = i)

__attribute__((noinline)) static void in_place(int n, int m, const double *a, const double *b, double *c, double *w) {
  for (int p = 0; p < 2; p++)
    for (int i = 0; i < n / 2; i++) {
      for (int j = 0; j < m; j++) {
        w[j] = 0;
        for (int k = 0; k < m; k++)
          w[j] += ((double(*)[N / 2][N])c)[p][i][k] * b[k * m + j];
      }
      for (int j = 0; j < m; j++)
        ((double(*)[N / 2][N])c)[p][i][j] = w[j];
    }
}

int main(void) {
  void (*volatile kernels[])(int, int, const double *, const double *, double *, double *) = {upwards, downwards, short_fill, rare_fill, decaying, shrinking, in_place};
  static const int sizes[][2] = {{N, N}, {N - 3, N - 1}, {N, 0}, {2, N}, {0, N}}, starts[] = {3 * N * N, 3 * N * N - 3, N * N};
  for (int run = 0; run < 7 * 5 * 3; run++) {
    for (int i = 0; i < 4 * N * N; i++)
      pool[i] = (i * 7 % 23 - 11) / 512.0;
    kernels[run % 7](sizes[run / 7 % 5][0], sizes[run / 7 % 5][1], pool, pool + N * N, pool + 2 * N * N, pool + starts[run / 35]);
    unsigned long hash = 0;
    for (unsigned i = 0; i < sizeof pool; i++)
      hash = hash * 31 + ((unsigned char *)pool)[i];
    printf("%lx\n", hash);
  }
}
