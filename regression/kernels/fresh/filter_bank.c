// Runs one signal through a bank of finite impulse response filters.
// run: filters=3 n=7 taps=4 | filters=1 n=2 taps=1 | filters=0 n=3 taps=2 | filters=2 n=3 taps=0
// bench: filters=37 n=100003 taps=127 elements=3700111
void filter_bank(int filters, int n, int taps, const float *signal, float H[filters][taps], float Y[filters][n]) {
  for (int f = 0; f < filters; f++) // parallel
    for (int i = 0; i < n; i++) { // parallel
      Y[f][i] = 0.0f;
      for (int k = 0; k < taps; k++) // reduction
        Y[f][i] += H[f][k] * signal[i + k];
    }
}
