// Takes a remainder by repeated subtraction.
// run: n=7 s=3 | n=5 s=0 | n=4 s=3 | n=1 s=0 | n=3 s=3 | n=3 s=-1
void subtract_until_inside(int n, int s, const double *restrict a, double *restrict b) {
  if (s < 0 || s >= n)
    return;
  for (int i = 0; i < n; i++) { // parallel
    int k = i + s;
    while (k >= n) // parallel
      k -= n;
    b[k] = a[i];
  }
}
