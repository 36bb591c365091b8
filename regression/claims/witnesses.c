// A witness can happen at its values.
void assumed_before(int n, int g, double *a) {
  __builtin_assume(g >= n);
  for (int i = 0; i < n; i++) a[i] = a[i + g]; // want: parallel
}
void assumed_in_part(int n, int g, double *a) {
  __builtin_assume(g >= 5 && n > 7);
  for (int i = 0; i < n; i++) a[i] = a[i + g]; // want: sequential: .*\(g=5, n=8\).*
}
void assumed_unsigned(unsigned long n, unsigned long g, double *a) {
  __builtin_assume(g >= n + 1);
  for (unsigned long i = 0; i < n; i++) a[i + g] = a[i]; // want: unknown: .* what the source assumes
}
void assumed_inside(int n, int g, double *a) {
  for (int i = 0; i < n; i++) { // want: unknown: .* what the source assumes
    __builtin_assume(g >= n);
    a[i] = a[i + g];
  }
}
void unreachable_inside(int n, int g, double *a) {
  for (int i = 0; i < n; i++) { // want: unknown: .* what the source assumes
    if (g < n) __builtin_unreachable();
    a[i] = a[i + g];
  }
}
double never_assigned(int n, const double *a) {
  double seen = -1;
  for (int i = 0; i < n; i++) // want: parallel
    if (i > n) seen = a[i];
  return seen;
}
double seldom_assigned(int n, const double *a) {
  double seen = -1;
  for (int i = 0; i < n; i++) // want: sequential: i=2 writes seen, which i=7 overwrites \(n=8\).*
    if (i % 5 == 2) seen = a[i];
  return seen;
}
double eight[8];
void past_the_end(int n) {
  double *p = eight;
  for (int i = 0; i < n; i++) p[i + 8] = p[i]; // want: unknown: .* bounds of an array.*
}
static const int steps[3] = {0, 0, 2};
void fixed_entry(int n, double *a) {
  for (int i = 0; i < n; i++) a[i + steps[1]] = a[i]; // want: parallel
}
void chosen_entry(int n, int k, double *a) {
  for (int i = 0; i < n; i++) a[i + steps[k]] = a[i]; // want: sequential: .*k=2, steps\[k\]=2.*
}
int flags_and_extremes(int n, const int *a) {
  int seen = 0, all = 1, least = 1 << 30, last = 0;
  for (int i = 0; i < n; i++) if (a[i] < 0) seen = 1; // want: reduction .*
  for (int i = 0; i < n; i++) all = all && a[i] > 0; // want: reduction .*
  for (int i = 0; i < n; i++) if (a[i] > 0 && a[i] < least) least = a[i]; // want: reduction .*
  for (int i = 0; i < n; i++) if (a[i] > 0) last = a[i]; // want: sequential: .*
  return seen + all + least + last;
}

// The old value is read only in the iterations that do not assign a new one first.
void kept_if_wide(int n, int w, double *restrict b, const double *restrict c) {
  double s = 0;
  for (int i = 0; i < n; i++) { // want: sequential: .* (overwrites .*|reads \(n=2, w=6\))
    if (i == 0 || w <= 5) s = c[i];
    b[i] = s;
  }
}
struct colour { float a, r, g, b; };
struct pixel { float weight; struct colour colour; float key; };
void channel_stays_in_its_struct(int n, int k, struct pixel *p) {
  for (int i = 0; i < n; i++) { // want: unknown.*
    const float *channel = (const float *)&p[i].colour;
    p[i].key = channel[k];
  }
}
void channel_of_the_neighbour(int n, int k, struct pixel *p) {
  for (int i = 1; i < n; i++) { // want: sequential.*k=[0-4].*
    const float *channel = (const float *)&p[i - 1].colour;
    p[i].colour.r = channel[k];
  }
}
