// Takes both neighbours on a ring in unsigned arithmetic.
// run: n=7 | n=2 | n=1 | n=0
void unsigned_neighbours(unsigned n, const double *restrict a, double *restrict b) {
  for (unsigned i = 0; i < n; i++) // parallel
    b[i] = a[(i + n - 1) % n] + a[(i + 1) % n];
}
