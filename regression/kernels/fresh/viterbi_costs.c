// The cost of the cheapest path to each state of a hidden Markov model, step by step.
// run: steps=4 n=5 | steps=2 n=1 | steps=1 n=3 | steps=3 n=0
// bench: steps=601 n=613 elements=375769
void viterbi_costs(int steps, int n, double move[restrict n][n], double emit[restrict steps][n], double cost[restrict steps][n]) {
  for (int t = 1; t < steps; t++) // sequential
    for (int to = 0; to < n; to++) { // parallel
      double best = cost[t - 1][0] + move[0][to];
      for (int from = 1; from < n; from++) { // reduction
        double candidate = cost[t - 1][from] + move[from][to];
        best = candidate < best ? candidate : best;
      }
      cost[t][to] = best + emit[t][to];
    }
}
