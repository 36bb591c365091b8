// Fluids: a dye is carried by a given flow, with fluxes taken from the upwind cell of each face.
// run: rounds=1 steps=2 ny=4 nx=5 | rounds=2 steps=3 ny=3 nx=3 | rounds=1 steps=1 ny=1 nx=2
// bench: rounds=1 steps=28 ny=1000 nx=1200 elements=1200000 | rounds=10 steps=20 ny=20000 nx=4 elements=80000 | rounds=5000 steps=4 ny=12 nx=12 elements=1000
void upwind_transport(int rounds, int steps, int ny, int nx, const double *u, const double *v, double *dye, double *east, double *north) {
  for (int round = 0; round < rounds; round++) {
    for (int t = 0; t < steps; t++) {
      for (int j = 0; j < ny - 1; j++)
        for (int i = 0; i < nx - 1; i++) {
          int at = j * nx + i;
          double a = u[at] - 1, b = v[at] - 1;
          east[at] = a * (a > 0 ? dye[at] : dye[at + 1]);
          north[at] = b * (b > 0 ? dye[at] : dye[at + nx]);
        }
      for (int j = 1; j < ny - 1; j++)
        for (int i = 1; i < nx - 1; i++) {
          int at = j * nx + i;
          dye[at] -= 0.05 * (east[at] - east[at - 1] + north[at] - north[at - nx]);
        }
    }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
