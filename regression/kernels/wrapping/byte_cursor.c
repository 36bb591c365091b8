// Wraps a cursor of eight bits at forty.
// run: n=45 | n=1 | n=0
void byte_cursor(int n, const double *restrict a, double *restrict b) {
  unsigned char k = 0;
  for (int i = 0; i < n; i++) { // parallel
    b[i] = a[k];
    if (++k >= 40)
      k = 0;
  }
}
