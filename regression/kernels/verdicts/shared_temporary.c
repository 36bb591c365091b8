// A temporary and counters that are declared outside their loops.
// run: n=6 m=3 | n=1 m=2 | n=0 m=1 | n=3 m=0
void shared_temporary(int n, int m, const double *restrict a, double *restrict b) {
  double t;
  int i, j;
  for (i = 0; i < n; i++) // parallel
    for (j = 0; j < m; j++) { // parallel
      if (j % 2)
        t = a[j];
      else
        t = a[i];
      b[i * m + j] = t;
    }
}
