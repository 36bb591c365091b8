// A three-way tensor times the Khatri-Rao product of two factor matrices.
// run: n=4 m=3 p=5 rank=3 | n=1 m=2 p=1 rank=2 | n=0 m=2 p=2 rank=2 | n=2 m=3 p=0 rank=1
// bench: n=179 m=163 p=191 rank=61 elements=5572807
void khatri_rao_product(int n, int m, int p, int rank, double T[restrict n][m][p], double B[restrict m][rank], double C[restrict p][rank], double A[restrict n][rank]) {
  for (int i = 0; i < n; i++) // parallel
    for (int r = 0; r < rank; r++) // parallel
      for (int j = 0; j < m; j++) // reduction
        for (int k = 0; k < p; k++) // reduction
          A[i][r] += T[i][j][k] * B[j][r] * C[k][r];
}
