// Rotates with an unsigned cursor.
// run: n=7 s=3 | n=4 s=3 | n=1 s=0 | n=0 s=0
void unsigned_ring(unsigned n, unsigned s, const double *restrict a, double *restrict b) {
  if (s >= n)
    return;
  unsigned k = s;
  for (unsigned i = 0; i < n; i++) { // parallel
    b[k] = a[i];
    k = (k + 1) % n;
  }
}
