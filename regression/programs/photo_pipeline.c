// A padded colour bitmap is mirrored, greyed, filtered, cut into blocks and summed.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define BLOCK 8

struct bitmap { unsigned width, height, channels; size_t stride; uint8_t *data; };

static struct bitmap *bitmap_new(unsigned width, unsigned height, unsigned channels) {
  struct bitmap *b = malloc(sizeof *b);
  *b = (struct bitmap){width, height, channels, (width * channels + 3) & ~3u, NULL};
  b->data = calloc(height, b->stride);
  return b;
}

static inline uint8_t *pixel(const struct bitmap *b, unsigned x, unsigned y) {
  return b->data + y * b->stride + x * b->channels;
}

void paint(struct bitmap *b) {
  for (unsigned y = 0; y < b->height; ++y) // parallel
    for (unsigned x = 0; x < b->width; ++x) // parallel
      for (unsigned c = 0; c < b->channels; ++c) // parallel
        pixel(b, x, y)[c] = (x * x + 7 * y + 40 * c) & 255;
}

void flip(uint8_t *data, int height, int pitch) {
  for (int y = 0; y < height / 2; y++) { // parallel
    uint8_t *top = data + y * pitch, *bottom = data + (height - 1 - y) * pitch;
    for (int x = 0; x < pitch; x++) { // parallel
      uint8_t held = top[x];
      top[x] = bottom[x];
      bottom[x] = held;
    }
  }
}

void to_grey(const struct bitmap *in, float *grey) {
  for (unsigned y = 0; y < in->height; ++y) { // parallel
    const uint8_t *p = pixel(in, 0, y);
    float *q = grey + (size_t)y * in->width;
    for (unsigned x = 0; x < in->width; ++x, p += 3) // parallel
      *q++ = 0.25f * p[0] + 0.5f * p[1] + 0.25f * p[2];
  }
}

static float median(float *v, int n) {
  for (int i = 1; i < n; i++)
    for (int j = i; j > 0 && v[j - 1] > v[j]; j--) {
      float held = v[j];
      v[j] = v[j - 1];
      v[j - 1] = held;
    }
  return v[n / 2];
}

void despeckle(const float *in, float *out, int w, int h) {
  for (int y = 1; y < h - 1; y++) // parallel
    for (int x = 1; x < w - 1; x++) { // parallel
      float window[9];
      int n = 0;
      for (int dy = -1; dy <= 1; dy++) // parallel
        for (int dx = -1; dx <= 1; dx++) // parallel
          window[n++] = in[(y + dy) * w + x + dx];
      out[y * w + x] = median(window, n);
    }
}

void remove_block_means(float *image, int w, int h) {
  for (int by = 0; by < h; by += BLOCK) // parallel
    for (int bx = 0; bx < w; bx += BLOCK) { // parallel
      int y_end = MIN(by + BLOCK, h), x_end = MIN(bx + BLOCK, w);
      float sum = 0;
      for (int y = by; y < y_end; y++) // reduction
        for (int x = bx; x < x_end; x++) // reduction
          sum += image[y * w + x];
      for (int y = by; y < y_end; y++) // parallel
        for (int x = bx; x < x_end; x++) // parallel
          image[y * w + x] -= sum / (BLOCK * BLOCK);
    }
}

void halve(const float *in, float *out, int w, int h) {
  int half_w = w / 2, half_h = h / 2;
  for (int at = 0; at < half_w * half_h; at++) { // parallel
    int y = at / half_w, x = at % half_w;
    out[y * half_w + x] = in[2 * y * w + 2 * x] + in[(2 * y + 1) * w + 2 * x + 1];
  }
}

void integrate(float *image, int w, int h) {
  for (int y = 0; y < h; y++) // parallel
    for (int x = 1; x < w; x++) // sequential
      image[y * w + x] += image[y * w + x - 1];
  for (int y = 1; y < h; y++) // sequential
    for (int x = 0; x < w; x++) // parallel
      image[y * w + x] += image[(y - 1) * w + x];
}

int main(int argc, char **argv) {
  int w = argc > 2 ? atoi(argv[1]) : 70, h = argc > 2 ? atoi(argv[2]) : 52;
  struct bitmap *photo = bitmap_new(w, h, 3);
  float *grey = calloc(w * h, sizeof *grey), *clean = calloc(w * h, sizeof *clean);
  paint(photo);
  flip(photo->data, h, photo->stride);
  to_grey(photo, grey);
  despeckle(grey, clean, w, h);
  remove_block_means(clean, w, h);
  halve(clean, grey, w, h);
  integrate(grey, w / 2, h / 2);
  printf("%.2f %.2f\n", grey[w / 2 * (h / 2) - 1], grey[w + 5]);
}
