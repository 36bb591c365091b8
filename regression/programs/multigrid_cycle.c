// A V-cycle for Poisson's equation in a cube. Each level is a table of planes of rows.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#define DEPTH 3

static double ***u[DEPTH], ***rhs[DEPTH], ***res[DEPTH];
static int side[DEPTH];

static double ***new_cube(int n) {
  double ***cube = malloc(n * sizeof *cube);
  for (int i = 0; i < n; i++) {
    cube[i] = malloc(n * sizeof **cube);
    for (int j = 0; j < n; j++)
      cube[i][j] = calloc(n, sizeof ***cube);
  }
  return cube;
}

static void clear(double ***z, int n) {
  int i, j, k;
  for (i = 0; i < n; i++) // parallel: private(j) private(k)
    for (j = 0; j < n; j++) // parallel
      for (k = 0; k < n; k++) // parallel
        z[i][j][k] = 0;
}

static void residual(double ***x, double ***b, double ***r, int n) {
  double ring[40];
  for (int i = 1; i < n - 1; i++) // parallel: private(ring)
    for (int j = 1; j < n - 1; j++) { // parallel
      for (int k = 0; k < n; k++) // parallel
        ring[k] = x[i - 1][j][k] + x[i + 1][j][k] + x[i][j - 1][k] + x[i][j + 1][k];
      for (int k = 1; k < n - 1; k++) // parallel
        r[i][j][k] = b[i][j][k] - 6 * x[i][j][k] + ring[k] + x[i][j][k - 1] + x[i][j][k + 1];
    }
}

static void relax(int level) {
  double ***x = u[level], ***b = rhs[level];
  int n = side[level];
  for (int colour = 0; colour < 2; colour++) // sequential
    for (int i = 1; i < n - 1; i++) // parallel
      for (int j = 1; j < n - 1; j++) // parallel
        for (int k = 1 + (i + j + colour) % 2; k < n - 1; k += 2) // parallel
          x[i][j][k] = (b[i][j][k] + x[i - 1][j][k] + x[i + 1][j][k] + x[i][j - 1][k] + x[i][j + 1][k] +
                        x[i][j][k - 1] + x[i][j][k + 1]) / 6;
}

static void coarsen(int level) {
  int n = side[level + 1];
  for (int i = 1; i < n - 1; i++) // parallel
    for (int j = 1; j < n - 1; j++) // parallel
      for (int k = 1; k < n - 1; k++) // parallel
        rhs[level + 1][i][j][k] = 2 * res[level][2 * i][2 * j][2 * k] + res[level][2 * i - 1][2 * j][2 * k] +
                                  res[level][2 * i + 1][2 * j][2 * k];
}

static void refine(double ***coarse, int n, double ***fine) {
  for (int i = 1; i < n - 1; i++) // parallel
    for (int j = 1; j < n - 1; j++) { // parallel
      double *even = fine[2 * i][2 * j], *odd = fine[2 * i - 1][2 * j];
      for (int k = 1; k < n - 1; k++) { // parallel
        even[2 * k] += coarse[i][j][k];
        odd[2 * k] += 0.5 * (coarse[i][j][k] + coarse[i - 1][j][k]);
      }
    }
}

static void norms(double ***r, int n, double *mean, double *largest) {
  double sum = 0, top = 0;
  for (int i = 1; i < n - 1; i++) // reduction: reduction(+ : sum) reduction(max : top)
    for (int j = 1; j < n - 1; j++) // reduction
      for (int k = 1; k < n - 1; k++) { // reduction
        double a = fabs(r[i][j][k]);
        sum += a * a;
        if (a > top)
          top = a;
      }
  *mean = sqrt(sum / ((double)n * n * n));
  *largest = top;
}

static void cycle(int level) {
  relax(level);
  if (level + 1 == DEPTH)
    return;
  residual(u[level], rhs[level], res[level], side[level]);
  coarsen(level);
  clear(u[level + 1], side[level + 1]);
  cycle(level + 1);
  refine(u[level + 1], side[level + 1], u[level]);
  relax(level);
}

int main(void) {
  for (int level = 0; level < DEPTH; level++) {
    side[level] = (32 >> level) + 1;
    u[level] = new_cube(side[level]);
    rhs[level] = new_cube(side[level]);
    res[level] = new_cube(side[level]);
  }
  rhs[0][9][12][20] = 50;
  rhs[0][25][7][11] = -80;
  for (int step = 0; step < 3; step++)
    cycle(0);
  double mean, largest;
  residual(u[0], rhs[0], res[0], side[0]);
  norms(res[0], side[0], &mean, &largest);
  printf("%.5f %.5f\n", mean, largest);
}
