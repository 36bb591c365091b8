// Facts about arguments come from the calls, where all of them are known.
#include <stdlib.h>
#define COPY for (int i = 0; i < 99; i++) to[i] = from[i + 1];

double x[101], y[101], *loose;
void keep(void (*)(double *, double *));

static void swapped(double *to, double *from) { COPY } // want: parallel
static void globals(double *to, double *from) { COPY } // want: parallel
static void inner(double *to, double *from) { COPY } // want: parallel
static void outer(double *to, double *from) { inner(from, to); }
static void wrapped(double *to, double *from) { COPY } // want: parallel
static void restricted(double *to, double *from) { COPY } // want: parallel
static void from_x(double *to) { double *from = x; COPY } // want: parallel

static void once_unknown(double *to, double *from) { COPY } // want: parallel if .* overlap
static void escaped(double *to, double *from) { COPY } // want: parallel if .* overlap
static void below_escaped(double *to, double *from) { COPY } // want: parallel if .* overlap
static void escaped_too(double *to, double *from) { below_escaped(to, from); }
static void assigned_twice(double *to, double *from) { COPY } // want: parallel if .* overlap
static void through_address(double *to, double *from) { COPY } // want: parallel if .* overlap
static void pooled(double *to, double *from) { COPY } // want: parallel if .* overlap
static void parameters(double *to, double *from) { COPY } // want: parallel if .* overlap
static void halves(double *to, double *from) { COPY } // want: parallel if .* overlap
static void perhaps_x(double *to) { double *from = x; COPY } // want: parallel if .* overlap
static void relay(double *to) { perhaps_x(to); }
static void rotated(double *to, double *from, double *next, int n) {
  COPY // want: parallel if .* overlap
  if (n) rotated(from, next, to, n - 1);
}
void exported(double *to, double *from) { COPY } // want: parallel if .* overlap

void same(double *to, double *from) { COPY } // want: unknown.*overlap.*
void shifted(double *to, double *from) { for (int i = 0; i < 99; i++) to[i] = from[i]; } // want: unknown.*overlap.*
void is_x(double *to) { double *from = x; COPY } // want: unknown.*overlap.*
void in_place(double *to, double *from) { for (int i = 0; i < 99; i++) to[i] = 2 * from[i]; } // want: parallel if .* overlap

static double *checked(int n) { double *p = malloc(n * sizeof *p); if (!p) abort(); return p; }
static double *cached(int n) { static double *p; if (!p) p = malloc(n * sizeof *p); return p; }

void calls(double *p, double *q, double *restrict r, int n) {
  double *a = malloc(1600), *b = malloc(808), *c = b, *d = b, **at = &d;
  swapped(a, b), swapped(b, a);
  globals(x, y), globals(y, a);
  outer(a, x);
  wrapped(checked(101), checked(101));
  restricted(r, p);
  from_x(y), from_x(a);

  once_unknown(a, b), once_unknown(a, loose);
  escaped(a, b), keep(escaped);
  escaped_too(a, b), keep(escaped_too);
  if (n) c = a;
  assigned_twice(a, c);
  *at = a;
  through_address(a, d);
  pooled(cached(101), cached(101));
  parameters(p, q);
  halves(a, a + 100);
  relay(y), relay(x);
  rotated(a, b, b + n, n);
  exported(a, b);

  same(a, a), shifted(p + 1, p), is_x(x), in_place(a, a);
}
