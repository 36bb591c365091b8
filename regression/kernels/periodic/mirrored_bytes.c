// A 5x5 filter on bytes with mirrored edges.
// run: h=6 w=70 | h=3 w=5 | h=4 w=3 | h=0 w=3
// bench: h=3001 w=4003 elements=12013003
#define MIRROR(i, n) ((i) < 0 ? -(i) : (i) >= (n) ? 2 * (n) - 2 - (i) : (i))
void mirrored_bytes(int h, int w, const unsigned char *restrict k, const unsigned char *restrict in, unsigned char *restrict out) {
  for (int y = 0; y < h; y++) // parallel
    for (int x = 0; x < w; x++) { // parallel
      int s = 0;
      for (int dy = -2; dy <= 2; dy++) // reduction
        for (int dx = -2; dx <= 2; dx++) // reduction
          s += k[(dy + 2) * 5 + dx + 2] * in[MIRROR(y + dy, h) * w + MIRROR(x + dx, w)];
      out[y * w + x] = s >> 8;
    }
}
