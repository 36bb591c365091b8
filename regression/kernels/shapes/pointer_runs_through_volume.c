// Runs one pointer on through two inner loops.
// run: n=2 m=3 p=2 | n=2 m=0 p=2 | n=2 m=2 p=-1 | n=2 m=-1 p=-1 | n=0 m=1 p=1
void pointer_runs_through_volume(int n, int m, int p, double *restrict a, const double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < m; j++) // parallel
      for (int k = 0; k < p; k++) // parallel
        *a++ = b[k];
}
