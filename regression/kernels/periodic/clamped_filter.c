// A 3x3 filter with clamped edges, taps in loops.
// run: h=6 w=70 | h=1 w=5 | h=2 w=1 | h=0 w=3
// bench: h=3001 w=4003 elements=12013003
void clamped_filter(int h, int w, const float k[restrict 3][3], const float in[restrict h][w], float out[restrict h][w]) {
  for (int y = 0; y < h; y++) // parallel
    for (int x = 0; x < w; x++) { // parallel
      float s = 0;
      for (int dy = -1; dy <= 1; dy++) // reduction
        for (int dx = -1; dx <= 1; dx++) { // reduction
          int v = y + dy, u = x + dx;
          s += k[dy + 1][dx + 1] * in[v < 0 ? 0 : v >= h ? h - 1 : v][u < 0 ? 0 : u >= w ? w - 1 : u];
        }
      out[y][x] = s;
    }
}
