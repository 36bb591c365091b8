// Chooses by a remainder, with a case that falls through.
// run: n=9 | n=1 | n=0 | n=-5
void switch_on_phase(int n, double *restrict a, const double *restrict b) {
  for (int i = -3; i < n; i++) // parallel
    switch (i % 4) {
    case 0:
      a[2 * i + 7] = b[i + 3];
    case -1:
      a[2 * i + 6] = 2;
      break;
    case 2:
      continue;
    default:
      a[2 * i + 6] = b[i + 4];
    }
}
