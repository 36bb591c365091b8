// The sum lives in the array that it runs over.
// run: n=7 | n=2 | n=1 | n=0
void self_sum(int n, double *restrict a) {
  for (int i = 0; i < n; i++) // sequential
    a[0] += a[i];
}
