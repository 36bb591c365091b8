// Calls that are not inlined stand for their summaries.
// flags: -O2 -Xclang -disable-llvm-passes
#include <math.h>
#include <stdlib.h>
#define APART __attribute__((noinline))

int a[100], b[100], table[100], count;
int rows[100][8];
struct list { int n; int *data; };
typedef struct { double x, y, z; } vec;

static int gcd(int x, int y) { return y == 0 ? x : gcd(y, x % y); }
static int odd(int n);
static int even(int n) { return n == 0 ? table[0] : odd(n - 1); }
static int odd(int n) { return n == 0 ? 0 : even(n - 1); }
static int ping(int n);
static int pong(int n) { return n == 0 ? count++ : ping(n - 1); }
static int ping(int n) { return n == 0 ? 0 : pong(n - 1); }
static int sum(const int *p, int n) { return n == 0 ? 0 : *p + sum(p + 1, n - 1); }
static int sum_back(const int *p, int n) { return n == 0 ? 0 : *p + sum_back(p - 1, n - 1); }
static void fill(int *p, int n) { if (n > 0) { *p = n; fill(p + 1, n - 1); } }
static void swapped(int *p, int *q, int n) { if (n > 0) swapped(q, p, n - 1); else *p = 1; }

void recursive(void) {
  for (int i = 0; i < 100; i++) a[i] = gcd(i, 360); // want: parallel
  for (int i = 0; i < 100; i++) a[i] = odd(i); // want: parallel
  for (int i = 0; i < 100; i++) table[i] = odd(i); // want: unknown.*
  for (int i = 0; i < 100; i++) a[i] = ping(i); // want: unknown.*
  for (int i = 0; i < 100; i++) a[i] = sum(b, i); // want: parallel
  for (int i = 0; i < 90; i++) a[i] = sum(a + i, 3); // want: unknown.*
  for (int i = 9; i < 90; i++) a[i] = sum_back(a + i, 3); // want: sequential.*
  for (int i = 0; i < 99; i++) fill(rows[i], 9); // want: unknown.*
  for (int i = 0; i < 100; i++) swapped(&a[i], &b[0], 1); // want: unknown.*
}

int total(void) {
  int s = 0;
  for (int i = 0; i < 100; i++) s += sum(rows[i], 8); // want: reduction.*
  return s;
}

APART void put(int *p, int x) { *p = x; }
APART void put_two(int *p, int x) { p[0] = p[1] = x; }
APART void put_before(int *p, int x) { p[0] = p[-1] + x; }
APART void put_if(int *p, int x) { if (x > 3) *p = x; }
APART void add(int *p, int x) { *p += x; }
APART void put_either(int *p, int *q, int x) { *(x > 3 ? p : q) = x; }
APART int next(void) { return count++; }

void arguments(void) {
  int t = 0, u = 0, v = 0, w = 0, spare;
  for (int i = 0; i < 100; i++) put(&a[i], i); // want: parallel
  for (int i = 0; i < 50; i++) put_two(&a[2 * i], i); // want: parallel
  for (int i = 0; i < 99; i++) put_two(&a[i], i); // want: unknown.*
  for (int i = 1; i < 99; i++) put_before(&a[i], i); // want: unknown.*
  for (int i = 0; i < 100; i++) { put(&t, b[i]); a[i] = t; } // want: parallel.*
  for (int i = 0; i < 100; i++) { put_if(&u, b[i]); a[i] = u; } // want: unknown.*
  for (int i = 0; i < 100; i++) { add(&v, b[i]); a[i] = v; } // want: unknown.*
  for (int i = 0; i < 100; i++) { put_either(&w, &spare, b[i]); a[i] = w; } // want: unknown.*
  for (int i = 0; i < 100; i++) a[i] = next(); // want: unknown.*
}

APART int at(const struct list *l, int i) { return l->data[i % l->n]; }
APART void redirect(struct list *l, int x) { l->data = table; *l->data = x; }
APART void indirect(int *p, int x) { int *slots[2] = {p, table}; *slots[x & 1] = x; }

void loaded(struct list *l, int *restrict out, struct list *restrict many) {
  struct list own = {100, a};
  for (int i = 0; i < 100; i++) out[i] = at(l, i); // want: parallel.*
  for (int i = 0; i < 100; i++) l->data[i] = at(l, i + 1); // want: unknown.*
  for (int i = 0; i < 100; i++) a[i] = at(&own, i + 1); // want: (unknown|parallel.* overlap).*
  for (int i = 0; i < 100; i++) redirect(&many[i], i); // want: unknown.*
  for (int i = 0; i < 100; i++) indirect(&a[i], i); // want: unknown.*
}

int outside(int);
APART int calls_outside(int x) { return outside(x); }
APART int checked(int x) { if (x == 7) abort(); return x; }
APART double root(double x) { return sqrt(x); }
APART int polls(volatile int *p) { return *p; }
__attribute__((weak)) int replaceable(int x) { return x; }

int endless(int x) { return endless(x + 1); }

void others(void) {
  for (int i = 0; i < 100; i++) a[i] = endless(i); // want: unknown.*
  for (int i = 0; i < 100; i++) a[i] = calls_outside(i); // want: unknown.*
  for (int i = 0; i < 100; i++) a[i] = checked(b[i]); // want: parallel.*checked.*
  for (int i = 0; i < 100; i++) a[i] = root(i); // want: parallel.*errno.*
  for (int i = 0; i < 100; i++) a[i] = polls(b); // want: unknown.*
  for (int i = 0; i < 100; i++) a[i] = replaceable(i); // want: unknown.*
}

__attribute__((const)) vec unit(vec v);
vec impure(vec v);

void structs(int n, vec *restrict p) {
  for (int i = 0; i < n; i++) p[i] = unit(p[i]); // want: parallel.*
  for (int i = 0; i < n; i++) p[i] = unit(p[i + 1]); // want: unknown.*
  for (int i = 0; i < n; i++) p[i] = impure(p[i]); // want: unknown.*
}
