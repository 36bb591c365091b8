// Reads back from a free-running head through a mask.
// run: n=19 head=3 | n=4 head=0 | n=0 head=9
void masked_history(int n, unsigned head, const double *restrict a, double *restrict b) {
  for (int i = 0; i < n; i++) // parallel
    b[i] = a[head-- & (16 - 1)];
}
