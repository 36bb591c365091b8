// Counts in a byte through its wrap-around.
// run: n=3 | n=250 | n=255 | n=0 | n=-2
void byte_counter_wraps(int n, double *restrict a, const double *restrict b) {
  for (unsigned char i = 250; i != (unsigned char)n; i++) // parallel
    a[i] = b[(signed char)i + 128];
}
