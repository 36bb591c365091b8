// A verdict rests on no assumption that it does not state. Here each array that is only
// read has a shape whose assumption would leave the loop a single iteration that counts.
int step_beside_the_pitch(int n, int m, const int *a) {
  int sum = 0;
  for (int i = 0; i < n; i += m + 1) sum += a[m * i]; // want: reduction.*|unknown.*
  return sum;
}
void past_the_row(int n, int w, int m, const int *restrict a, int *restrict y) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < w; j++) { // want: (sequential|unknown|parallel if).*
      y[n + i * 64 + j] = a[i * m + j];
      if (j == 0 || j >= m) y[i] = j;
    }
}
void past_the_row_of_a_sibling(int n, int w, int m, int *restrict a, int *restrict y) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < w; j++) a[i * m + j] = 0;
    for (int j = 0; j < w; j++) // want: (sequential|unknown|parallel if).*
      if (j == 0 || j >= m) y[i] = j;
  }
}
