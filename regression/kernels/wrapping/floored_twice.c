// Takes a floored remainder by two truncated ones.
// run: n=7 | n=2 | n=1 | n=0
void floored_twice(int n, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    b[i] = a[(((i - 2) % n) + n) % n];
}
