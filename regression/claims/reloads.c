// A pointer that has gone through memory is no second array that could be apart from the first.
struct list { int n, *data; };
int *shared;
void grow(struct list *);
void stored_in_a_global(int n, int *a) {
  shared = a;
  for (int i = 0; i < n; i++) a[i + 1] = shared[i]; // want: (sequential|unknown).*
}
void stored_in_a_member(int n, int *a, struct list *l) {
  l->data = a;
  for (int i = 0; i < n; i++) a[i + 1] = l->data[i]; // want: (sequential|unknown).*
}
void loaded_twice(int n, char *flag, struct list *l) {
  int *d = l->data;
  *flag = 0;
  for (int i = 0; i < n; i++) l->data[i + 1] = d[i]; // want: (sequential|unknown).*
}
void replaced(int n, int *fresh, struct list *l) {
  int *old = l->data;
  l->data = fresh;
  for (int i = 0; i < n; i++) l->data[i + 1] = old[i]; // want: parallel if .*overlap.*
}
void grown(int n, struct list *l) {
  int *old = l->data;
  grow(l);
  for (int i = 0; i < n; i++) l->data[i + 1] = old[i]; // want: parallel if .*overlap.*
}
void swapped_each_step(int steps, int n, struct list *now, struct list *next) {
  for (int t = 0; t < steps; t++) {
    int *from = now->data, *to = next->data;
    for (int i = 0; i < n; i++) to[i] = from[i + 1]; // want: parallel if .*overlap.*
    now->data = to;
    next->data = from;
  }
}
