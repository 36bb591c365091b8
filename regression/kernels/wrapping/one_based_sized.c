// Visits the places 1 to n from a guarded start.
// run: n=7 s=3 | n=4 s=4 | n=1 s=1 | n=3 s=0
void one_based_sized(int n, int s, const double *restrict a, double *restrict b) {
  if (s < 1 || s > n)
    return;
  int k = s;
  for (int i = 0; i < n; i++) { // parallel
    b[k] = a[i];
    k = k == n ? 1 : k + 1;
  }
}
