// Songs are clustered by k-means, with a matrix class that hands out its rows as pointers.
#include <algorithm>
#include <cstdio>
#include <limits>
#include <vector>

class Matrix {
public:
  Matrix(std::size_t rows, std::size_t cols) : rows_(rows), cols_(cols), data_(rows * cols) {}
  double &operator()(std::size_t r, std::size_t c) { return data_[r * cols_ + c]; }
  double operator()(std::size_t r, std::size_t c) const { return data_[r * cols_ + c]; }
  const double *row(std::size_t r) const { return data_.data() + r * cols_; }
  std::size_t rows() const { return rows_; }
  std::size_t cols() const { return cols_; }

private:
  std::size_t rows_, cols_;
  std::vector<double> data_;
};

static double distance(const double *a, const double *b, std::size_t n) {
  double sum = 0;
  for (std::size_t d = 0; d < n; ++d) // reduction: reduction(+ : sum)
    sum += (a[d] - b[d]) * (a[d] - b[d]);
  return sum;
}

class KMeans {
public:
  KMeans(const Matrix &songs, std::size_t k) : centres_(k, songs.cols()), label_(songs.rows()) {
    for (std::size_t c = 0; c < k; ++c) // parallel
      for (std::size_t d = 0; d < songs.cols(); ++d) // parallel
        centres_(c, d) = songs(c * 3, d);
  }

  void assign(const Matrix &songs) {
    for (std::size_t i = 0; i < songs.rows(); ++i) { // parallel
      std::vector<double> gap(centres_.rows());
      for (std::size_t c = 0; c < gap.size(); ++c) // parallel
        gap[c] = distance(songs.row(i), centres_.row(c), songs.cols());
      label_[i] = static_cast<int>(std::min_element(gap.begin(), gap.end()) - gap.begin());
    }
  }

  void recentre(const Matrix &songs) {
    for (std::size_t c = 0; c < centres_.rows(); ++c) { // parallel
      std::vector<double> total(songs.cols(), 0.0);
      int members = 0;
      for (std::size_t i = 0; i < songs.rows(); ++i) {
        if (label_[i] != static_cast<int>(c))
          continue;
        ++members;
        for (std::size_t d = 0; d < songs.cols(); ++d) // parallel
          total[d] += songs(i, d);
      }
      for (std::size_t d = 0; d < songs.cols(); ++d) // parallel
        centres_(c, d) = total[d] / std::max(members, 1);
    }
  }

  long checksum() const {
    long sum = 0;
    for (int label : label_) // reduction: reduction(+ : sum)
      sum += label * label;
    return sum;
  }

private:
  Matrix centres_;
  std::vector<int> label_;
};

void smooth(Matrix &songs) {
  for (std::size_t i = 1; i < songs.rows(); ++i) // sequential
    for (std::size_t d = 0; d < songs.cols(); ++d) // parallel
      songs(i, d) = 0.5 * (songs(i, d) + songs(i - 1, d));
}

int main() {
  Matrix songs(60, 5);
  for (std::size_t i = 0; i < songs.rows(); ++i) // parallel
    for (std::size_t d = 0; d < songs.cols(); ++d) // parallel
      songs(i, d) = static_cast<double>((i * i + 7 * d) % 23);
  smooth(songs);
  KMeans model(songs, 8);
  model.assign(songs);
  model.recentre(songs);
  model.assign(songs);
  std::printf("%ld\n", model.checksum());
}
