// The Euclidean distance from each of n points to each of m others.
// run: n=5 m=4 d=6 | n=1 m=2 d=3 | n=0 m=3 d=2 | n=3 m=2 d=0
// bench: n=1531 m=1303 d=211 elements=1994893
#include <math.h>
void pairwise_distances(long n, long m, long d, const double *x, const double *y, double *distance) {
  for (long i = 0; i < n; i++) // parallel
    for (long j = 0; j < m; j++) { // parallel
      double s = 0.0;
      for (long k = 0; k < d; k++) { // reduction
        double gap = x[i * d + k] - y[j * d + k];
        s += gap * gap;
      }
      distance[i * m + j] = sqrt(s);
    }
}
