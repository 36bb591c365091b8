// Alternates two rows by a negated flag.
// run: steps=5 n=4 | steps=1 n=1 | steps=0 n=3 | steps=2 n=0
void toggle_not(int steps, int n, double A[restrict 2][n]) {
  _Bool cur = 0;
  for (int t = 0; t < steps; t++) { // sequential
    for (int i = 0; i < n; i++) // parallel
      A[!cur][i] = A[cur][i] * 0.5;
    cur = !cur;
  }
}
