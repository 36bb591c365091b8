// Dense and sparse linear algebra of Eigen. It prints a digest of each result.
#include <Eigen/Dense>
#include <Eigen/Sparse>
#include <cmath>
#include <cstdio>
using namespace Eigen;
template <class M> void show(const char *n, const M &m) {
  double s = 0;
  for (int i = 0; i < m.rows(); i++)
    for (int j = 0; j < m.cols(); j++)
      s = s * 1.0001 + std::abs(m(i, j));
  printf("%s %a\n", n, s);
}
int main() {
  for (int n : {3, 37, 70}) {
    MatrixXd A = MatrixXd::Random(n, n), B = MatrixXd::Random(n, n);
    VectorXd b = VectorXd::Random(n);
    show("mul", (A * B.transpose()).eval());
    show("lu", A.partialPivLu().solve(B).eval());
    show("qr", A.householderQr().solve(b).eval());
    MatrixXd S = A * A.transpose() + MatrixXd::Identity(n, n);
    show("llt", S.llt().solve(b).eval());
    show("eig", SelfAdjointEigenSolver<MatrixXd>(S).eigenvalues());
    show("t", A.transpose().eval());
    show("cw", (A.array() * B.array() + 1).matrix().rowwise().sum().eval());
    show("blk", (A.block(1, 1, n - 1, n - 2).lazyProduct(B.block(0, 0, n - 2, n - 1))).eval());
    Matrix4f F = Matrix4f::Random();
    show("inv", F.inverse().eval());
    MatrixXi I = MatrixXi::Random(n, n) / 100000000;
    show("int", (I * I).reverse().eval());
    SparseMatrix<double> P = S.sparseView();
    SimplicialLDLT<SparseMatrix<double>> c(P);
    show("sp", c.solve(b).eval());
  }
}
