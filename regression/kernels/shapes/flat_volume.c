// Indexes three dimensions by hand, in two ways.
// run: n=3 m=4 p=3 | n=2 m=1 p=2 | n=0 m=2 p=2 | n=3 m=-1 p=2 | n=3 m=2 p=0
void flat_volume(int n, int m, int p, double *restrict a, const double *restrict b) {
  for (int i = 1; i < n; i++) // parallel
    for (int j = 0; j < m; j++) // parallel
      for (int k = 1; k < p; k++) // parallel
        a[(i * m + j) * p + k] = b[i * m * p + j * p + k - 1] + b[i * m * p + j * p + k - m * p];
}
