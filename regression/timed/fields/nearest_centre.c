// Learning: the step of k-means that gives each point to its nearest centre.
// run: rounds=1 points=4 centres=3 features=5 | rounds=2 points=2 centres=1 features=2 | rounds=1 points=2 centres=0 features=2
// bench: rounds=1 points=40000 centres=128 features=64 elements=2600000 | rounds=8 points=400000 centres=5 features=2 elements=800000 | rounds=200000 points=16 centres=4 features=6 elements=1000
#include <float.h>
void nearest_centre(int rounds, int points, int centres, int features, const float *x, const float *centre, int *label) {
  for (int round = 0; round < rounds; round++) {
    for (int p = 0; p < points; p++) {
      float least = FLT_MAX;
      int nearest = 0;
      for (int c = 0; c < centres; c++) {
        float distance = 0;
        for (int f = 0; f < features; f++) {
          float d = x[p * features + f] - centre[c * features + f];
          distance += d * d;
        }
        if (distance < least) {
          least = distance;
          nearest = c;
        }
      }
      label[p] = nearest;
    }
    __asm__ volatile("" ::: "memory"); // stands for the caller's other work
  }
}
