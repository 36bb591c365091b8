// Rotates backwards by a guarded distance.
// run: n=7 s=3 | n=5 s=0 | n=4 s=3 | n=1 s=0 | n=3 s=3 | n=3 s=-1
void shift_back(int n, int s, const double *restrict a, double *restrict b) {
  if (s < 0 || s >= n)
    return;
  for (int i = 0; i < n; i++) // parallel
    b[(i + n - s) % n] = a[i];
}
