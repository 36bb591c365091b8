// Signals: the power of each of several tones in each block of samples, by Goertzel's recurrence.
// run: rounds=1 blocks=2 length=5 tones=3 | rounds=2 blocks=3 length=1 tones=1 | rounds=1 blocks=1 length=0 tones=2
// bench: rounds=1 blocks=2000 length=512 tones=88 elements=1030000 | rounds=20 blocks=2000 length=512 tones=1 elements=1030000 | rounds=200000 blocks=1 length=24 tones=8 elements=1000
void tone_powers(int rounds, int blocks, int length, int tones, const short *samples, const float *coefficient, float *power) {
  for (int round = 0; round < rounds; round++) {
    for (int b = 0; b < blocks; b++)
      for (int t = 0; t < tones; t++) {
        float last = 0, older = 0;
        for (int i = 0; i < length; i++) {
          float next = samples[b * length + i] + coefficient[t] * last - older;
          older = last;
          last = next;
        }
        power[b * tones + t] = last * last + older * older - coefficient[t] * last * older;
      }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
