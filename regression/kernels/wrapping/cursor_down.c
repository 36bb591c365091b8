// Fills five slots backwards, round and round.
// run: n=19 | n=5 | n=1 | n=0
void cursor_down(int n, const double *restrict a, double *restrict b) {
  int k = 0;
  for (int i = 0; i < n; i++) { // sequential
    b[k] = a[i];
    if (--k < 0)
      k = 4;
  }
}
