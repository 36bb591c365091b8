// Numbers the days from 1 to 7.
// run: n=19 | n=5 | n=1 | n=0
void one_based_week(int n, const double *restrict a, double *restrict b) {
  int day = 1;
  for (int i = 0; i < n; i++) { // parallel
    b[i] = a[day];
    if (++day > 7)
      day = 1;
  }
}
