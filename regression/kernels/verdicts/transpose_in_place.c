// Transposition by swaps across the diagonal.
// run: n=7 | n=2 | n=1 | n=0
void transpose_in_place(int n, double *restrict a) {
  for (int i = 0; i < n; i++) // parallel
    for (int j = 0; j < i; j++) { // parallel
      double t = a[i * n + j];
      a[i * n + j] = a[j * n + i];
      a[j * n + i] = t;
    }
}
