// A maximum and its place are one reduction.
// run: n=7 | n=2 | n=1 | n=0
void arg_max(int n, const double *restrict a, int *restrict o) {
  double best = 0;
  int at = 0;
  for (int i = 0; i < n; i++) // reduction
    if (a[i] > best) {
      best = a[i];
      at = i;
    }
  o[0] = at;
}
