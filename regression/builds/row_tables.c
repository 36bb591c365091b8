// Nests over tables of rows, with rows that lie apart in several orders, and with rows that overlap.
#include <stdio.h>
#include <stdlib.h>

enum { N = 72, ROOM = 4 * N * N };
static double pool[ROOM], *a[N], *b[N], *c[N];

__attribute__((noinline)) static void product(int n, int m, double **a, double **b, double **c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      c[i][j] = 0;
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
    }
}

// One array has no table, and only the lower triangle of c exists.
__attribute__((noinline)) static void triangle(int n, const double *flat, double **b, double **c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += flat[i * n + k] * b[k][j];
}

// The first table of c and the first row of each other are never looked at.
__attribute__((noinline)) static void planes(int n, int m, double ***c, double **b) {
  for (int p = 1; p < 3; p++)
    for (int i = 1; i < n; i++)
      for (int j = 0; j < m; j++)
        for (int k = 0; k < m; k++)
          c[p][i][j] += b[k][j] * (k + i);
}

static void fill(int order) {
  for (int i = 0; i < ROOM; i++)
    pool[i] = (i * 7 % 23 - 11) / 64.0;
  for (int i = 0; i < N; i++) {
    int at = order == 0 ? i : order == 1 ? N - 1 - i : i * 29 % N;
    a[i] = pool + 3 * at * N, b[i] = a[i] + N, c[i] = b[i] + N;
  }
}

static void print(void) {
  unsigned long hash = 0;
  for (unsigned i = 0; i < sizeof pool; i++)
    hash = hash * 31 + ((unsigned char *)pool)[i];
  printf("%lx\n", hash);
}

int main(void) {
  volatile int size = N, none = 0;
  int n = size;
  for (int order = 0; order < 3; order++)
    for (int overlap = 0; overlap < 9; overlap++)
      for (int kernel = 0; kernel < 3; kernel++) {
        fill(order);
        double *flat = pool + 3 * N * N;
        switch (overlap) {
        case 1: c[N - 1] = c[3]; break;
        case 2: c[5] = b[N - 1]; break;
        case 3: c[N - 2] = a[N - 1]; break;
        case 4: b[40] = c[N - 1] + N - 1; break; // by one element
        case 5: b[40] = c[41] - (N - 1); break;
        case 6: c[N - 1] = flat + 2; break;
        case 7: a[3] = b[4] = b[5]; break; // only read
        case 8: c[2] = c[1] + 2; break;    // apart only in the triangle
        }
        double **tables[] = {NULL, c, c + N / 2};
        if (kernel == 0)
          product(n, n, a, b, c);
        else if (kernel == 1)
          triangle(n, flat, b, c);
        else
          c[0] = c[N / 2] = NULL, planes(n / 2, n, tables, b);
        print();
      }
  product(none, n, NULL, NULL, NULL);
  product(n, none, NULL, NULL, NULL);
  triangle(none, NULL, NULL, NULL);
  planes(n, none, NULL, NULL);
}
