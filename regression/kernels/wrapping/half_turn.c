// Swaps the halves of a spectrum.
// run: n=7 | n=2 | n=1 | n=0
void half_turn(int n, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    b[(i + n / 2) % n] = a[i];
}
