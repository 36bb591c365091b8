// Carries one cursor through both loops of a nest.
// run: n=19 | n=5 | n=1 | n=0
void cursor_across_rows(int n, const double *restrict a, double *restrict b) {
  int k = 0;
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < 3; j++) { // parallel
      b[3 * i + j] = a[k];
      if (++k == 5)
        k = 0;
    }
}
