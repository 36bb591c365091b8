// Divides values that agree in only one branch.
// run: n=6 m=2 | n=-6 m=2 | n=0 m=1
void quotient_by_branch(int n, int m, double *restrict a, const double *restrict b) {
  for (int i = 0; i < 4; i++) // parallel
    if (n > 0)
      a[i + __builtin_abs(n) / m] = b[i];
    else
      a[i + n / m + 9] = b[i];
}
