// A maximum of shorts that lives in memory.
// run: n=7 | n=2 | n=1 | n=0
void memory_maximum(int n, const short *restrict a, short *restrict o) {
  for (int i = 0; i < n; i++) // reduction
    o[i % 2] = a[i] > o[i % 2] ? a[i] : o[i % 2];
}
