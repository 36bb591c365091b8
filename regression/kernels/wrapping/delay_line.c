// Reads a delay line backwards from a head that wraps.
// run: n=19 | n=5 | n=1 | n=0
void delay_line(int n, const double *restrict a, double *restrict b) {
  int head = 0;
  for (int i = 0; i < n; i++) { // parallel
    int k = head;
    for (int j = 0; j < 4; j++) { // reduction
      b[i] += a[k];
      k = k == 0 ? 5 : k - 1;
    }
    head = head == 5 ? 0 : head + 1;
  }
}
