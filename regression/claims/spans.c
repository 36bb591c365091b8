// A summary bounds its offsets by the arguments, and by what they point to.
// flags: -O2 -Xclang -disable-llvm-passes
#include <stddef.h>
#include <string.h>
#define APART __attribute__((noinline))

struct matrix { int m, n; double *data, **rows; };
int width;

APART void scale(double *p, int n) { for (int j = 0; j < n; j++) p[j] *= 2; }
APART void scale_to(double *p, int n) { for (int j = 0; j <= n; j++) p[j] *= 2; }
APART void scale_row(double *a, int i, int n) { for (int j = 0; j < n; j++) a[i * n + j] *= 2; }
APART void downward(double *p, int n) { for (int j = n - 1; j >= 0; j--) p[j] *= 2; }
APART void down_past(double *p, int n) { for (int j = n; j >= 0; j--) p[j] *= 2; }
APART void walk(double *p, size_t n) { for (size_t j = 0; j < n; j++) *p++ *= 2; }
APART void twice(double *p, int n) { for (int j = 0; j < n; j++) { *p = 1; p += 2; } }
APART void smooth(double *p, int n) { for (int j = 1; j < n - 1; j++) p[j] = p[j - 1] + p[j + 1]; }
APART void smear(double *p, int n) { for (int j = 0; j < n; j++) p[j] = p[j - 1]; }
APART void after(double *p, int n) { int j; for (j = 0; j < n; j++) p[j] = 0; p[j] = 1; }
APART void at_least_once(double *p, int n) { int j = 0; do p[j] = 0; while (++j < n); }
APART void triangle(double *p, int n) { for (int j = 0; j < n; j++) for (int k = 0; k <= j; k++) p[k] += 1; }
APART void sums(double *p, int n) { for (int j = 0; j < n; j++) for (int k = 0; k <= j; k++) p[j + k] += 1; }
APART void until(double *p, size_t most) { for (size_t j = 0; j < most; j++) { if (p[j] == 0) break; p[j] = 0; } }
APART void wipe(double *p, size_t n) { memset(p, 0, n * sizeof *p); }
APART void nested(double *a, int i, int n) { scale(a + i * n, n); smooth(a + i * n, n); }
APART void with_next(double *a, int i, int n) { scale_row(a, i, n); scale_row(a, i + 1, n); }
APART void by_width(double *a, int i) { for (int j = 0; j < width; j++) a[i * width + j] = 0; }
APART void put(double *a, int i) { a[i] = 1; }
APART void put_half(double *a, int i) { a[i / 2] = 1; }
APART void put_byte(double *a, unsigned char i) { a[i] = 1; }

void flat(int m, int n, double *restrict a) {
  for (int i = 0; i < m; i++) scale(a + i * n, n); // want: parallel
  for (int i = 0; i < m; i++) scale_row(a, i, n); // want: parallel
  for (int i = 0; i < m; i++) downward(a + i * n, n); // want: parallel
  for (int i = 0; i < m; i++) walk(a + i * 8, 8); // want: parallel
  for (int i = 0; i < m; i++) smooth(a + i * n, n); // want: parallel
  for (int i = 0; i < m; i++) triangle(a + i * n, n); // want: parallel
  for (int i = 0; i < m; i++) wipe(a + i * 8, 8); // want: parallel
  for (int i = 0; i < m; i++) nested(a, i, n); // want: parallel
  for (int i = 0; i < m; i++) by_width(a, i); // want: parallel
  for (int i = 0; i < m; i++) put(a, i); // want: parallel
}

void near_misses(int m, double *restrict a) {
  for (int i = 0; i < m; i++) scale(a + i * 8, 9); // want: unknown.*
  for (int i = 0; i < m; i++) scale_to(a + i * 8, 8); // want: unknown.*
  for (int i = 0; i < m; i++) down_past(a + i * 8, 8); // want: unknown.*
  for (int i = 0; i < m; i++) twice(a + i * 8, 5); // want: unknown.*
  for (int i = 0; i < m; i++) smear(a + i * 8, 8); // want: unknown.*
  for (int i = 0; i < m; i++) after(a + i * 8, 8); // want: unknown.*
  for (int i = 0; i < m; i++) at_least_once(a, 0); // want: unknown.*
  for (int i = 0; i < m; i++) sums(a + i * 8, 5); // want: unknown.*
  for (int i = 0; i < m; i++) until(a + i, -1); // want: unknown.*
  for (int i = 0; i < m; i++) wipe(a + i * 8, 9); // want: unknown.*
  for (int i = 0; i < m; i++) with_next(a, i, 8); // want: unknown.*
  for (int i = 0; i < m; i++) put_half(a, i); // want: unknown.*
  for (int i = 0; i < 300; i++) put_byte(a, i); // want: unknown.*
}

void symbolic_miss(int m, int n, double *restrict a) {
  for (int i = 0; i < m; i++) scale_to(a + i * n, n); // want: unknown.*
}

APART void member_row(struct matrix *x, int i) { for (int j = 0; j < x->n; j++) x->data[i * x->n + j] *= 2; }
APART void table_row(double **rows, int i, int n) { for (int j = 0; j < n; j++) rows[i][j] *= 2; }
APART void member_table(struct matrix *x, int i) { scale(x->rows[i], x->n); }
APART void from_above(double **rows, int i, int n) { for (int j = 0; j < n; j++) rows[i][j] = rows[i - 1][j]; }
APART void bump_then_put(double *a, int *k) { *k = 0; a[*k] = 1; }
APART void clear_then_put(double *a, int *k, int *other) { *other = 0; a[*k] = 1; }
APART void put_at(double *a, const int *k) { a[*k] = 1; }

void members(struct matrix *x) { for (int i = 0; i < x->m; i++) member_row(x, i); } // want: parallel.*
void table(double **t, int m, int n) { for (int i = 0; i < m; i++) table_row(t, i, n); } // want: parallel if the rows.*
void passed_row(double **t, int m, int n) { for (int i = 0; i < m; i++) scale(t[i], n); } // want: parallel if the rows.*
void both(struct matrix *x) { for (int i = 0; i < x->m; i++) member_table(x, i); } // want: parallel if .*rows.*
void above(double **t, int m, int n) { for (int i = 1; i < m; i++) from_above(t, i, n); } // want: unknown.*

void by_address(double *restrict a) {
  for (int i = 0; i < 9; i++) { int k = i; put_at(a, &k); } // want: parallel.*
  for (int i = 0; i < 9; i++) { int k = i; bump_then_put(a, &k); } // want: unknown.*
  for (int i = 0; i < 9; i++) { int k = i; clear_then_put(a, &k, &k); } // want: unknown.*
}

int grid[32][20];
static void reverse(int *p, int n) { if (n > 1) { int t = *p; *p = p[n - 1]; p[n - 1] = t; reverse(p + 1, n - 2); } }
static int halves(const int *p, int n) { return n == 1 ? *p : halves(p, n / 2) + halves(p + n / 2, n - n / 2); }
static void run_on(int *p, int n) { if (*p) { *p = n; run_on(p + 1, n); } }

void recursive(int n) {
  for (int i = 0; i < 32; i++) reverse(grid[i], 20); // want: parallel
  for (int i = 0; i < 31; i++) reverse(grid[i], 21); // want: unknown.*
  for (int i = 0; i < 31; i++) reverse(grid[i], n); // want: unknown.*
  for (int i = 0; i < 31; i++) run_on(grid[i], 1); // want: unknown.*
  for (int i = 0; i < 32; i++) grid[i][0] = halves(grid[i], 20); // want: parallel
  for (int i = 1; i < 32; i++) grid[i][0] = halves(grid[i - 1], 20); // want: sequential.*
}

int list[999], count, at;
APART void push(int x) { list[count++] = x; }
APART void push_if(int x) { if (x > 200) list[count++] = x; }
APART void tally(int x) { count += x; }
APART void look_up(int *p, int x) { at = x; *p = list[at]; }

void cursors(void) {
  for (int i = 0; i < 32; i++) push(i); // want: sequential.*count.*
  for (int i = 0; i < 32; i++) push_if(i); // want: unknown.*
  for (int i = 0; i < 32; i++) tally(i); // want: (unknown|reduction).*
  for (int i = 0; i < 32; i++) look_up(grid[i], i); // want: (unknown|parallel).*
}
