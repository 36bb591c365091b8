// Learning: a fully connected layer on bytes, with a zero point, a shift and saturation.
// run: rounds=1 batch=3 in=5 out=4 zero=7 shift=1 | rounds=2 batch=1 in=2 out=3 zero=0 shift=0 | rounds=1 batch=2 in=0 out=2 zero=3 shift=2
// bench: rounds=1 batch=700 in=1536 out=1536 zero=7 shift=7 elements=2400000 | rounds=180 batch=1 in=1536 out=1536 zero=7 shift=7 elements=2400000 | rounds=450000 batch=2 in=20 out=10 zero=7 shift=3 elements=1000
void quantised_layer(int rounds, int batch, int in, int out, int zero, int shift, const unsigned char *restrict x, const signed char *restrict weight, const int *restrict bias, signed char *restrict y) {
  for (int round = 0; round < rounds; round++) {
    for (int b = 0; b < batch; b++)
      for (int o = 0; o < out; o++) {
        int sum = bias[o];
        for (int i = 0; i < in; i++)
          sum += (x[b * in + i] - zero) * weight[o * in + i];
        sum >>= shift;
        y[b * out + o] = sum < -128 ? -128 : sum > 127 ? 127 : sum;
      }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
