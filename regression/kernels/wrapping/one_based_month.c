// Numbers the months from 1 to 12, starting in March.
// run: n=27 | n=5 | n=0
void one_based_month(int n, const double *restrict a, double *restrict b) {
  int month = 3;
  for (int i = 0; i < n; i++) { // parallel
    b[i] = a[month];
    month = month % 12 + 1;
  }
}
