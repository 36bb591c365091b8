// Steps through a table with a phase of eight bits.
// run: n=19 | n=1 | n=0
void byte_phase(int n, const double *restrict a, double *restrict b) {
  unsigned char phase = 200;
  for (int i = 0; i < n; i++) { // parallel
    b[i] = a[phase];
    phase += 37;
  }
}
