// Strides of which one is no multiple of the other, and products in bounds.
void pixels(int h, int w, int channels, int pitch, char *p) {
  for (int y = 0; y < h; y++) // want: parallel if .*pitch.*
    for (int x = 0; x < w; x++) // want: parallel
      for (int c = 0; c < channels; c++) // want: parallel
        p[y * pitch + x * channels + c] += 1;
}
void from_above(int h, int w, int channels, int pitch, char *p) {
  for (int y = 1; y < h; y++) // want: unknown.*
    for (int x = 0; x < w; x++)
      for (int c = 0; c < channels; c++) // want: unknown.*
        p[y * pitch + x * channels + c] = p[(y - 1) * pitch + x * channels + c];
}
void from_the_left(int h, int w, int channels, int pitch, char *p) {
  for (int y = 0; y < h; y++) // want: parallel if .*pitch.*
    for (int x = 1; x < w; x++) // want: unknown.*
      for (int c = 0; c < channels; c++) // want: parallel
        p[y * pitch + x * channels + c] = p[y * pitch + (x - 1) * channels + c];
}
void columns_first(int h, int w, int channels, int pitch, char *p) {
  for (int x = 0; x < w; x++) // want: unknown.*
    for (int y = 0; y < h; y++) // want: parallel if .*pitch.*
      for (int c = 0; c < channels; c++) // want: parallel.*
        p[y * pitch + x * channels + c] = 0;
}
void planes(int nx, int ny, int nz, long sy, long sz, double *a) {
  for (int k = 0; k < nz; k++) // want: parallel if .*sz.*
    for (int j = 0; j < ny; j++) // want: parallel if .*sy.*
      for (int i = 0; i < nx; i++) // want: parallel.*
        a[i + j * sy + k * sz] *= 2;
}
void red_black(int nx, int ny, int flip, double *x) {
  for (int j = 1; j < ny - 1; j++) // want: parallel if .*flip.*
    for (int i = 1 + (1 - flip) * (j % 2) + flip * (1 - j % 2); i < nx - 1; i += 2) // want: parallel.*
      x[j * nx + i] = x[(j - 1) * nx + i] + x[j * nx + i + 1];
}
void one_colour(int nx, int ny, int flip, double *x) {
  for (int j = 1; j < ny - 1; j++) // want: sequential.*
    for (int i = 1 + flip * (j % 2); i < nx - 1; i += 2)
      x[j * nx + i] = x[(j - 1) * nx + i];
}
void quarter(int w, int h, float *out) {
  for (int at = 0; at < (w / 2) * (h / 2); at++) // want: parallel
    out[at / (w / 2) * (w / 2) + at % (w / 2)] = at;
}
void other_width(int w, int h, float *out) {
  for (int at = 0; at < (w / 2) * (h / 2); at++) // want: unknown.*
    out[at / (w / 2) * (w / 2) + at % (w / 3)] = at;
}
typedef struct { int nx, ny; } Size;
void in_a_register(Size size, float *a) {
  for (int y = 1; y < size.ny; y++) // want: sequential.*
    for (int x = 0; x < size.nx; x++) // want: parallel
      a[x + y * size.nx] += a[x + (y - 1) * size.nx];
}
void second_plane(int w, int h, int full_w, int full_h, char *p) {
  for (int y = 0; y < h; y++) // want: unknown.*
    for (int x = 0; x < w; x++) p[y * w + x] = p[full_w * full_h + y * w + x];
}
