// Resets the cursor before it is used, so that it rests one past the end.
// run: n=90 | n=1 | n=0
void reset_before_use(int n, const double *restrict a, double *restrict b) {
  int k = 0;
  for (int i = 0; i < n; i++) { // parallel
    if (k == 40)
      k = 0;
    b[i] = a[k++];
  }
}
