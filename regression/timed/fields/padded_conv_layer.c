// Learning: a convolution layer with planes for channels, and zeros beyond the edges.
// run: rounds=1 in=2 out=2 height=3 width=4 size=3 | rounds=2 in=1 out=3 height=2 width=1 size=1 | rounds=1 in=0 out=1 height=2 width=2 size=3
// bench: rounds=1 in=64 out=96 height=56 width=56 size=3 elements=310000 | rounds=12 in=256 out=256 height=1 width=16 size=3 elements=600000 | rounds=13000 in=3 out=4 height=6 width=6 size=3 elements=1000
void padded_conv_layer(int rounds, int in, int out, int height, int width, int size, const float *x, const float *weight, const float *bias, float *y) {
  for (int round = 0; round < rounds; round++) {
    int pad = size / 2;
    for (int o = 0; o < out; o++)
      for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) {
          float sum = bias[o];
          for (int i = 0; i < in; i++)
            for (int kr = 0; kr < size; kr++)
              for (int kc = 0; kc < size; kc++) {
                int row = r + kr - pad, column = c + kc - pad;
                if (row >= 0 && row < height && column >= 0 && column < width)
                  sum += x[(i * height + row) * width + column] * weight[((o * in + i) * size + kr) * size + kc];
              }
          y[(o * height + r) * width + c] = sum;
        }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
