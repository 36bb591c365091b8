// Leapfrog steps over three rows whose numbers rotate.
// run: steps=7 n=3 | steps=1 n=1 | steps=0 n=2
void three_indices(int steps, int n, double A[restrict 3][n]) {
  int old = 0, now = 1, next = 2;
  for (int t = 0; t < steps; t++) { // sequential
    for (int i = 0; i < n; i++) // parallel
      A[next][i] = 2 * A[now][i] - A[old][i];
    int spare = old;
    old = now;
    now = next;
    next = spare;
  }
}
