// Has no exact model: nothing bounds the quotient.
// run: n=5 s=13 | n=3 s=0 | n=1 s=4 | n=0 s=1
void inexact_any_shift(int n, int s, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    b[i] = a[(i + s) % n];
}
