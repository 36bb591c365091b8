// A flag that is accumulated with or.
// run: n=7 | n=2 | n=1 | n=0
void any_flag(int n, const int *restrict a, int *restrict o) {
  int any = 0;
  for (int i = 0; i < n; i++) // reduction
    any |= a[i] > 3;
  o[0] = any;
}
