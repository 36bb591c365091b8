// A count under a condition on data.
// run: n=7 | n=2 | n=1 | n=0
void count_positive(int n, const double *restrict a, int *restrict o) {
  int count = 0;
  for (int i = 0; i < n; i++) // reduction
    if (a[i] > 1.0)
      count++;
  o[0] = count;
}
