// An extreme with its place.
int least(int n, const double *x) {
  double best = 1e30;
  int at = -1;
  for (int i = 0; i < n; i++) // want: reduction \(min into best with its place in at.*
    if (x[i] < best) { best = x[i]; at = i; }
  return at;
}
int greatest_allowed(int n, const int *x, const int *allowed) {
  int best = 0, at = -1;
  for (int i = 0; i < n; i++) // want: reduction \(max into best with its place in at\)
    if (allowed[i] && x[i] >= best) { best = x[i]; at = i; }
  return at + best;
}
int in_a_matrix(int n, const double (*x)[64]) {
  double best = 0;
  int row = 0, column = 0;
  for (int i = 0; i < n; i++) // want: reduction \(max into best with its place in \w+ and \w+.*
    for (int j = 0; j < 64; j++) // want: reduction .*
      if (x[i][j] > best) { best = x[i][j]; row = i; column = j; }
  return 64 * row + column;
}
void nearest(int n, int k, const double *x, const double *centre, int *restrict label) {
  for (int i = 0; i < n; i++) { // want: parallel.*
    double best = 1e30;
    int at = 0;
    for (int c = 0; c < k; c++) { // want: reduction \(min into best with its place in at.*
      double d = (x[i] - centre[c]) * (x[i] - centre[c]);
      if (d < best) { best = d; at = c; }
    }
    label[i] = at;
  }
}
int extreme_starts_again(int n, const double (*x)[64]) {
  int at = 0;
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    double best = 0;
    for (int j = 0; j < 64; j++) // want: reduction .*
      if (x[i][j] > best) { best = x[i][j]; at = 64 * i + j; }
  }
  return at;
}
void place_starts_again(int n, const double (*x)[64], int *restrict out) {
  double best = 0;
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    int at = -1;
    for (int j = 0; j < 64; j++)
      if (x[i][j] > best) { best = x[i][j]; at = 64 * i + j; }
    out[i] = at;
  }
}
void place_is_seen(int n, const double *x, int *restrict out) {
  double best = 0;
  int at = 0;
  for (int i = 0; i < n; i++) { // want: (sequential|unknown).*
    if (x[i] > best) { best = x[i]; at = i; }
    out[i] = at;
  }
}
int counts_records(int n, const double *x) {
  double best = 0;
  int at = 0, records = 0;
  for (int i = 0; i < n; i++) // want: (sequential|unknown).*
    if (x[i] > best) { best = x[i]; at = i; records++; }
  return at + records;
}
int runner_up(int n, const double *x) {
  double best = 0;
  int at = 0, before = 0;
  for (int i = 0; i < n; i++) // want: (sequential|unknown).*
    if (x[i] > best) { best = x[i]; before = at; at = i; }
  return at + before;
}
int last_loser(int n, const double *x) {
  double best = 0;
  int at = 0;
  for (int i = 0; i < n; i++) // want: (sequential|unknown).*
    if (x[i] > best) best = x[i]; else at = i;
  return at;
}
int tie_by_order(int n, const double *x, const int *label) {
  double best = 0;
  int which = 0;
  for (int i = 0; i < n; i++) // want: (sequential|unknown).*
    if (x[i] > best) { best = x[i]; which = label[i]; }
  return which;
}
int from_the_place(int n, const int *x) {
  int best = 0, at = 0;
  for (int i = 0; i < n; i++) // want: (sequential|unknown).*
    if (x[i] - at > best) { best = x[i] - at; at = i; }
  return at;
}
