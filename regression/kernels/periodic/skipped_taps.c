// A 5x5 filter that skips the taps outside the image.
// run: h=6 w=70 | h=1 w=5 | h=2 w=1 | h=0 w=3
// bench: h=3001 w=4003 elements=12013003
void skipped_taps(int h, int w, const float k[restrict 5][5], const float in[restrict h][w], float out[restrict h][w]) {
  for (int y = 0; y < h; y++) // parallel
    for (int x = 0; x < w; x++) { // parallel
      float s = 0;
      for (int dy = -2; dy <= 2; dy++) // reduction
        for (int dx = -2; dx <= 2; dx++) // reduction
          if (y + dy >= 0 && y + dy < h && x + dx >= 0 && x + dx < w)
            s += k[dy + 2][dx + 2] * in[y + dy][x + dx];
      out[y][x] = s;
    }
}
