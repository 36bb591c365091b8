// Fluids: lattice Boltzmann steps with nine velocities. Each cell relaxes, and then pulls from its neighbours.
// run: rounds=1 steps=2 ny=4 nx=5 | rounds=2 steps=1 ny=3 nx=3 | rounds=1 steps=1 ny=1 nx=2
// bench: rounds=1 steps=20 ny=600 nx=800 elements=4400000 | rounds=2 steps=8 ny=20000 nx=4 elements=720000 | rounds=4000 steps=4 ny=10 nx=10 elements=1000
static const int cx[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, cy[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
static const double share[9] = {4. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 36, 1. / 36, 1. / 36, 1. / 36};

void lattice_flow(int rounds, int steps, int ny, int nx, double f[9][ny][nx], double relaxed[9][ny][nx]) {
  for (int round = 0; round < rounds; round++) {
    for (int t = 0; t < steps; t++) {
      for (int y = 0; y < ny; y++)
        for (int x = 0; x < nx; x++) {
          double density = 0, u = 0, v = 0;
          for (int q = 0; q < 9; q++) {
            density += f[q][y][x];
            u += cx[q] * f[q][y][x];
            v += cy[q] * f[q][y][x];
          }
          u /= density;
          v /= density;
          for (int q = 0; q < 9; q++) {
            double along = 3 * (cx[q] * u + cy[q] * v);
            double balance = share[q] * density * (1 + along + 0.5 * along * along - 1.5 * (u * u + v * v));
            relaxed[q][y][x] = f[q][y][x] + 0.8 * (balance - f[q][y][x]);
          }
        }
      for (int y = 1; y < ny - 1; y++)
        for (int x = 1; x < nx - 1; x++)
          for (int q = 0; q < 9; q++)
            f[q][y][x] = relaxed[q][y - cy[q]][x - cx[q]];
    }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
