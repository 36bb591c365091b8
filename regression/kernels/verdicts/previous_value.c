// A variable of the source carries an element to the next iteration.
// run: n=7 | n=2 | n=1 | n=0
void previous_value(int n, const double *restrict a, double *restrict b) {
  double prev = 0;
  for (int i = 0; i < n; i++) { // sequential
    b[i] = a[i] - prev;
    prev = a[i];
  }
}
