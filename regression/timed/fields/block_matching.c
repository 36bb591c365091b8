// Images: the sum of absolute differences between each block of a frame and each shift of it in the frame before.
// run: rounds=1 rows=2 columns=2 block=3 range=2 | rounds=2 rows=1 columns=3 block=2 range=3 | rounds=1 rows=1 columns=1 block=0 range=2
// bench: rounds=1 rows=45 columns=80 block=16 range=32 elements=3700000 | rounds=250 rows=45 columns=80 block=16 range=1 elements=1000000 | rounds=100000 rows=2 columns=2 block=4 range=3 elements=1000
#include <stdlib.h>
void block_matching(int rounds, int rows, int columns, int block, int range, const unsigned char *now, const unsigned char *before, int *cost) {
  for (int round = 0; round < rounds; round++) {
    int stride = columns * block + range;
    for (int by = 0; by < rows; by++)
      for (int bx = 0; bx < columns; bx++)
        for (int dy = 0; dy < range; dy++)
          for (int dx = 0; dx < range; dx++) {
            const unsigned char *p = now + by * block * stride + bx * block;
            const unsigned char *q = before + (by * block + dy) * stride + bx * block + dx;
            int sum = 0;
            for (int y = 0; y < block; y++)
              for (int x = 0; x < block; x++)
                sum += abs(p[y * stride + x] - q[y * stride + x]);
            cost[((by * columns + bx) * range + dy) * range + dx] = sum;
          }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
