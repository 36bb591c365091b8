// Keeps the two previous places of a ring.
// run: n=7 | n=3 | n=2 | n=1
void trailing_pair(int n, const double *restrict a, double *restrict b) {
  if (n < 2)
    return;
  int before = n - 2, prev = n - 1;
  for (int i = 0; i < n; i++) { // parallel
    b[prev] = a[before] + a[i];
    before = prev;
    prev = i;
  }
}
