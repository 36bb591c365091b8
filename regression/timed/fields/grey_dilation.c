// Images: each pixel becomes the brightest of a square around it. The border is left out.
// run: rounds=1 height=6 width=7 radius=1 | rounds=2 height=5 width=8 radius=2 | rounds=1 height=2 width=3 radius=0 | rounds=1 height=1 width=4 radius=1
// bench: rounds=2 height=1080 width=1920 radius=3 elements=2100000 | rounds=8 height=100000 width=6 radius=1 elements=600000 | rounds=30000 height=12 width=12 radius=1 elements=1000
void grey_dilation(int rounds, int height, int width, int radius, const unsigned char *in, unsigned char *out) {
  for (int round = 0; round < rounds; round++) {
    for (int y = radius; y < height - radius; y++)
      for (int x = radius; x < width - radius; x++) {
        unsigned char brightest = 0;
        for (int dy = -radius; dy <= radius; dy++)
          for (int dx = -radius; dx <= radius; dx++) {
            unsigned char pixel = in[(y + dy) * width + x + dx];
            if (pixel > brightest)
              brightest = pixel;
          }
        out[y * width + x] = brightest;
      }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
