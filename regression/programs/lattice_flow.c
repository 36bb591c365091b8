// Lattice-Boltzmann flow past a block in a periodic channel, with nine speeds in each cell.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#define Q 9

typedef struct { float f[Q]; } Cell;
typedef struct { int nx, ny; float omega, push; } Params;
typedef struct { Params par; Cell *now, *next; unsigned char *solid; float *speed; } Lattice;

static const int ex[Q] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, ey[Q] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
static const int back[Q] = {0, 3, 4, 1, 2, 7, 8, 5, 6};
static const float weight[Q] = {4.f / 9, 1.f / 9, 1.f / 9, 1.f / 9, 1.f / 9, 1.f / 36, 1.f / 36, 1.f / 36, 1.f / 36};

static void moments(const Cell *c, float *rho, float v[2]) {
  *rho = v[0] = v[1] = 0;
  for (int q = 0; q < Q; q++) {
    *rho += c->f[q];
    v[0] += ex[q] * c->f[q];
    v[1] += ey[q] * c->f[q];
  }
  v[0] /= *rho;
  v[1] /= *rho;
}

static void fill(Lattice *l) {
  for (int y = 0; y < l->par.ny; y++) // parallel
    for (int x = 0; x < l->par.nx; x++) { // parallel
      int at = x + y * l->par.nx;
      l->solid[at] = abs(x - 10) < 3 && abs(y - 12) < 4;
      for (int q = 0; q < Q; q++) // parallel
        l->now[at].f[q] = weight[q];
    }
}

static void drive(const Params par, Cell *cells, const unsigned char *solid) {
  int row = par.ny - 2;
  for (int x = 0; x < par.nx; x++) // parallel
    if (!solid[x + row * par.nx] && cells[x + row * par.nx].f[3] > par.push) {
      cells[x + row * par.nx].f[1] += par.push;
      cells[x + row * par.nx].f[3] -= par.push;
    }
}

static void stream(Lattice *l) {
  const int nx = l->par.nx, ny = l->par.ny;
  for (int y = 0; y < ny; y++) // parallel
    for (int x = 0; x < nx; x++) // parallel
      for (int q = 0; q < Q; q++) { // parallel
        int from_x = (x - ex[q] + nx) % nx, from_y = (y - ey[q] + ny) % ny;
        l->next[y * nx + x].f[q] = l->now[from_y * nx + from_x].f[q];
      }
}

static void collide(Lattice *l) {
  float rho, v[2], settled[Q];
  for (int at = 0; at < l->par.nx * l->par.ny; at++) { // parallel: private(rho) private(v) private(settled)
    Cell *in = &l->next[at], *out = &l->now[at];
    if (l->solid[at]) {
      for (int q = 0; q < Q; q++) // parallel
        out->f[q] = in->f[back[q]];
      continue;
    }
    moments(in, &rho, v);
    for (int q = 0; q < Q; q++) { // parallel
      float along = 3 * (ex[q] * v[0] + ey[q] * v[1]);
      settled[q] = weight[q] * rho * (1 + along + along * along / 2 - 1.5f * (v[0] * v[0] + v[1] * v[1]));
    }
    for (int q = 0; q < Q; q++) // parallel
      out->f[q] = in->f[q] + l->par.omega * (settled[q] - in->f[q]);
  }
}

static double mean_speed(Lattice *l) {
  double total = 0;
  int fluid = 0;
  for (int y = 0; y < l->par.ny; y++) // reduction: reduction(+ : total) reduction(+ : fluid)
    for (int x = 0; x < l->par.nx; x++) { // reduction
      int at = y * l->par.nx + x;
      float rho, v[2];
      if (l->solid[at])
        continue;
      moments(l->now + at, &rho, v);
      l->speed[at] = hypotf(v[0], v[1]);
      total += l->speed[at];
      ++fluid;
    }
  return total / fluid;
}

int main(int argc, char **argv) {
  Lattice l = {.par = {argc > 1 ? atoi(argv[1]) : 40, 24, 1.4f, 0.002f}};
  size_t cells = (size_t)l.par.nx * l.par.ny;
  l.now = malloc(cells * sizeof(Cell));
  l.next = malloc(cells * sizeof(Cell));
  l.solid = malloc(cells);
  l.speed = calloc(cells, sizeof(float));
  fill(&l);
  for (int t = 0; t < 12; t++) { // sequential
    drive(l.par, l.now, l.solid);
    stream(&l);
    collide(&l);
  }
  printf("%.6f\n", mean_speed(&l));
}
