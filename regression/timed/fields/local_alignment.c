// Sequence alignment: the best local score with affine gaps, after Smith, Waterman and Gotoh, in memory for one row.
// run: rounds=1 n=5 m=6 | rounds=2 n=3 m=1 | rounds=1 n=0 m=2
// bench: rounds=1 n=7000 m=8000 elements=10001 | rounds=4 n=1000000 m=4 elements=1000000 | rounds=50000 n=18 m=18 elements=1000
static inline int larger(int x, int y) { return x > y ? x : y; }

void local_alignment(int rounds, int n, int m, const char *a, const char *b, int *score, int *gap, int *result) {
  for (int round = 0; round < rounds; round++) {
    int best = 0;
    for (int j = 0; j <= m; j++)
      score[j] = gap[j] = 0;
    for (int i = 1; i <= n; i++) {
      int diagonal = 0, across = 0;
      for (int j = 1; j <= m; j++) {
        gap[j] = larger(gap[j] - 1, score[j] - 4);
        across = larger(across - 1, score[j - 1] - 4);
        int here = larger(diagonal + (a[i - 1] == b[j - 1] ? 5 : -2), 0);
        diagonal = score[j];
        score[j] = larger(here, larger(gap[j], across));
        best = larger(best, score[j]);
      }
    }
    *result = best;
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
