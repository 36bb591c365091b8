// Skips every third element and one more.
// run: n=4 m=5 | n=5 m=2 | n=1 m=1 | n=0 m=3 | n=3 m=0 | n=-2 m=3 | n=3 m=-2
void continue_on_third(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = -2; i < n; i++) { // parallel
    if (i % 3 == 0 || i == m)
      continue;
    a[i + 2] = b[i + 2];
  }
}
