// Takes the neighbours on a ring by conditional expressions.
// run: n=7 | n=2 | n=1 | n=0
void left_neighbour(int n, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    b[i] = a[i ? i - 1 : n - 1] + a[i < n - 1 ? i + 1 : 0];
}
