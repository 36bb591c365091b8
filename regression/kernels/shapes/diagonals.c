// Writes the diagonal from the other diagonal.
// run: n=7 | n=2 | n=1 | n=0 | n=-3
void diagonals(int n, double *restrict a, const double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    a[i * (n + 1)] = b[i * n + n - 1 - i];
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < i; j++) // parallel
      a[i * n + j] = b[j * n + i];
}
