// Reads every second place of a ring.
// run: n=7 | n=2 | n=1 | n=0
void doubled_index(int n, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    b[i] = a[(2 * i) % n];
}
