// A fully connected layer with a rectifier, in single precision: Y = max(X W' + b, 0).
// run: batch=5 in=6 out=4 | batch=1 in=2 out=3 | batch=0 in=3 out=2 | batch=3 in=0 out=2
// bench: batch=523 in=1021 out=709 elements=723889
void dense_layer(long batch, long in, long out, const float *restrict x, const float *restrict w, const float *restrict bias, float *restrict y) {
  for (long b = 0; b < batch; b++) // parallel
    for (long o = 0; o < out; o++) { // parallel
      float s = bias[o];
      for (long i = 0; i < in; i++) // reduction
        s += x[b * in + i] * w[o * in + i];
      y[b * out + o] = s > 0.0f ? s : 0.0f;
    }
}
