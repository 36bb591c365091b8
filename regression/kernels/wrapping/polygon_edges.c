// Pairs each vertex with the one before it.
// run: n=7 | n=2 | n=1 | n=0
void polygon_edges(int n, const double *restrict a, double *restrict b) {
  for (int i = 0, j = n - 1; i < n; j = i++) // parallel
    b[i] = a[i] - a[j];
}
