// Leapfrog steps over three buffers that rotate.
// run: steps=7 n=3 | steps=1 n=1 | steps=0 n=2
void three_pointers(int steps, int n, double *restrict a, double *restrict b, double *restrict c) {
  double *old = a, *now = b, *next = c;
  for (int t = 0; t < steps; t++) { // sequential
    for (int i = 0; i < n; i++) // parallel
      next[i] = 2 * now[i] - old[i];
    double *spare = old;
    old = now;
    now = next;
    next = spare;
  }
}
