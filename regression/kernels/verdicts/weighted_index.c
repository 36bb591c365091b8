// Sums of the counter itself.
// run: n=7 | n=2 | n=1 | n=0
void weighted_index(int n, const int *restrict a, long *restrict o) {
  long s = 0;
  int squares = 0;
  for (int i = 0; i < n; i++) { // reduction
    s += (long)i * a[i];
    squares += i;
  }
  o[0] = s + squares;
}
