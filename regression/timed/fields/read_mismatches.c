// Sequence alignment: the mismatches of each read at each place of a reference without gaps, weighted by the quality of its letters.
// run: rounds=1 reads=2 length=3 places=5 | rounds=2 reads=3 length=1 places=2 | rounds=1 reads=1 length=0 places=2
// bench: rounds=1 reads=700 length=100 places=30000 elements=21000000 | rounds=90 reads=20000 length=100 places=2 elements=2000000 | rounds=160000 reads=3 length=12 places=16 elements=1000
void read_mismatches(int rounds, int reads, int length, int places, const char *reference, const char *letters, const unsigned char *quality, int *restrict penalty) {
  for (int round = 0; round < rounds; round++) {
    for (int r = 0; r < reads; r++)
      for (int p = 0; p < places; p++) {
        int sum = 0;
        for (int i = 0; i < length; i++)
          if (letters[r * length + i] != reference[p + i])
            sum += quality[r * length + i];
        penalty[r * places + p] = sum;
      }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
