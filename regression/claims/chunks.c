// Chunks that end early, collapsed counters, packed triangles, and places in a row that are data.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
void chunks(int n, int count, int size, float *x) {
  for (int t = 0; t < count; t++) // want: parallel
    for (int i = t * size; i < MIN(t * size + size, n); i++) x[i] = t;
  for (int t = 0; t < count; t++) { // want: parallel
    int end = (t + 1) * size;
    if (end > n) end = n;
    for (int i = t * size; i < end; i++) x[i] = t;
  }
}
void long_chunks(unsigned long n, unsigned long count, unsigned long size, float *x) {
  for (unsigned long t = 0; t < count; t++) { // want: parallel.*
    unsigned long begin = t * size, end = MIN(n, begin + size);
    for (unsigned long i = begin; i < end; i++) x[i] = t;
  }
}
void at_least(int n, int count, int size, float *x) {
  for (int t = 0; t < count; t++) { // want: unknown.*
    int end = MAX(t * size + size, n);
    for (int i = t * size; i < end; i++) x[i] = t;
  }
}
void inclusive(int n, int count, int size, float *x) {
  for (int t = 0; t < count; t++) { // want: unknown.*
    int end = MIN(t * size + size, n);
    for (int i = t * size; i <= end; i++) x[i] = t;
  }
}
void other_limit(int n, int m, int count, int size, float *x) {
  for (int t = 0; t < count; t++) { // want: unknown.*
    int end = t * size + size < n ? t * size + size : m;
    for (int i = t * size; i < end; i++) x[i] = t;
  }
}
void planes(int batch, int channels, int area, float *x) {
  for (int t = 0; t < batch * channels; t++) // want: parallel.*
    for (int i = 0; i < area; i++) x[t / channels * channels * area + t % channels * area + i] = t;
}
void other_planes(int batch, int channels, int area, float *x) {
  for (int t = 0; t < batch * channels; t++) // want: unknown.*
    for (int i = 0; i < area; i++) x[t / channels * area + t % channels * area + i] = t;
}
void triangle(int n, double *d) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) d[i * (i + 1) / 2 + j] = i; // want: parallel
}
void curved(int n, double *d) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) d[j * (j - i) + j] = i; // want: unknown.*
}
void neighbours(int n, int most, const float *restrict x, int *restrict list) {
  for (int i = 0; i < n; i++) { // want: parallel if the subscripts of list stay within its rows.*
    int count = 0;
    for (int j = 0; j < n; j++) if (x[i] - x[j] < 1) list[i * most + count++] = j;
  }
}
void histograms(int n, int m, int (*restrict h)[256], const int *restrict bin) {
  for (int t = 0; t < n; t++) // want: parallel if the subscripts of h stay within its rows
    for (int i = 0; i < m; i++) h[t][bin[t * m + i]]++; // want: reduction \(.*
}
void next_row(int n, int m, int (*restrict h)[256], const int *restrict bin) {
  for (int t = 0; t < n; t++) // want: unknown.*
    for (int i = 0; i < m; i++) h[t + 1][bin[i]] = h[t][bin[i]];
}
void offsets(int h, int w, float *restrict a, const int *restrict offset) {
  for (int y = 0; y < h; y++) // want: unknown.*
    for (int x = 0; x < w; x++)
      for (int k = 0; k < 4; k++) a[y * w + x + offset[k]] = k;
}
