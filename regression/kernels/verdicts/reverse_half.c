// Reversal by swaps from both ends.
// run: n=7 | n=2 | n=1 | n=0
void reverse_half(int n, double *restrict a) {
  for (int i = 0; i < n / 2; i++) { // parallel
    double t = a[i];
    a[i] = a[n - 1 - i];
    a[n - 1 - i] = t;
  }
}
