// Images: the table from which the sum over any rectangle follows, by a pass along the rows and a pass down the columns.
// run: rounds=1 height=4 width=5 | rounds=2 height=1 width=3 | rounds=1 height=3 width=0
// bench: rounds=3 height=2160 width=3840 elements=8300000 | rounds=45 height=300000 width=3 elements=900000 | rounds=200000 height=16 width=16 elements=1000
void summed_area(int rounds, int height, int width, const unsigned char *restrict image, unsigned *restrict table) {
  for (int round = 0; round < rounds; round++) {
    for (int y = 0; y < height; y++) {
      unsigned sum = 0;
      for (int x = 0; x < width; x++) {
        sum += image[y * width + x];
        table[y * width + x] = sum;
      }
    }
    for (int x = 0; x < width; x++)
      for (int y = 1; y < height; y++)
        table[y * width + x] += table[(y - 1) * width + x];
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
