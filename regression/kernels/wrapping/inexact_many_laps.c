// Has no exact model: the cursor goes round a ring of run-time size any number of times.
// run: n=9 m=2 | n=3 m=5 | n=4 m=1 | n=0 m=1
void inexact_many_laps(int n, int m, const double *restrict a, double *restrict b) {
  if (m < 1)
    return;
  int k = 0;
  for (int i = 0; i < n; i++) { // sequential
    b[k] = a[i];
    if (++k == m)
      k = 0;
  }
}
