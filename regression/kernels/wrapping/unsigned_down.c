// Walks a ring backwards with an unsigned cursor.
// run: n=7 s=3 | n=4 s=0 | n=1 s=0 | n=0 s=0
void unsigned_down(unsigned long n, unsigned long s, const double *restrict a, double *restrict b) {
  if (s >= n)
    return;
  unsigned long k = s;
  for (unsigned long i = 0; i < n; i++) { // parallel
    if (k == 0)
      k = n;
    b[--k] = a[i];
  }
}
