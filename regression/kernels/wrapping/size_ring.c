// Rotates with a cursor as wide as a pointer.
// run: n=7 s=3 | n=4 s=3 | n=1 s=0 | n=0 s=0
void size_ring(unsigned long n, unsigned long s, const double *restrict a, double *restrict b) {
  if (s >= n)
    return;
  unsigned long k = s;
  for (unsigned long i = 0; i < n; i++) { // parallel
    b[k] = a[i];
    if (++k == n)
      k = 0;
  }
}
