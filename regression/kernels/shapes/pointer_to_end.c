// Walks a pointer to the end of its array.
// run: n=7 | n=2 | n=1 | n=0
void pointer_to_end(int n, double *restrict a, const double *restrict b) {
  for (double *p = a, *end = a + n; p != end; p++) // parallel
    *p = *b++;
}
