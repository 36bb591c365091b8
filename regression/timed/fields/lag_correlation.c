// Signals: the autocorrelation of each frame of a recording, as pitch trackers and linear prediction need it.
// run: rounds=1 frames=2 length=6 lags=4 | rounds=2 frames=1 length=3 lags=5 | rounds=1 frames=2 length=0 lags=2
// bench: rounds=1 frames=400 length=1024 lags=400 elements=620000 | rounds=40 frames=600 length=1024 lags=2 elements=620000 | rounds=160000 frames=1 length=40 lags=9 elements=1000
void lag_correlation(int rounds, int frames, int length, int lags, const float *samples, double *correlation) {
  for (int round = 0; round < rounds; round++) {
    for (int f = 0; f < frames; f++) {
      const float *x = samples + f * length;
      for (int lag = 0; lag < lags; lag++) {
        double sum = 0;
        for (int i = lag; i < length; i++)
          sum += (double)x[i] * x[i - lag];
        correlation[f * lags + lag] = sum;
      }
    }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
