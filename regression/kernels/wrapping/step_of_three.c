// Steps by three round fifty places.
// run: n=55 | n=1 | n=0
void step_of_three(int n, const double *restrict a, double *restrict b) {
  int k = 0;
  for (int i = 0; i < n; i++) { // parallel
    b[i] = a[k];
    k += 3;
    if (k >= 50)
      k -= 50;
  }
}
