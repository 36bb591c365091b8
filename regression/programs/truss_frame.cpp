// A truss of bars is loaded and relaxed, with small value types and a mesh that hides its vectors.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

struct Vec2 {
  double x = 0, y = 0;
  Vec2 &operator+=(const Vec2 &o) { x += o.x; y += o.y; return *this; }
};
inline Vec2 operator-(const Vec2 &a, const Vec2 &b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator*(double s, const Vec2 &a) { return {s * a.x, s * a.y}; }
inline double norm(const Vec2 &a) { return std::sqrt(a.x * a.x + a.y * a.y); }

struct Joint { Vec2 position, force; bool pinned = false; };
struct Bar { std::array<int, 2> ends; double rest = 0, strain = 0; };

class Truss {
public:
  explicit Truss(int n) : joints_(n), history_(6, std::vector<double>(n)) {
    for (int j = 0; j < n; j++) { // parallel
      joints_[j].position = {1.0 * (j / 2), 1.0 * (j % 2)};
      joints_[j].pinned = j < 2;
    }
    for (int j = 0; j < n - 2; j++) // sequential
      bars_.push_back({{j, j + 1 + j % 2}, 0.9, 0});
  }
  int size() const { return static_cast<int>(joints_.size()); }
  const Joint &joint(int j) const { return joints_[j]; }

  void measure() {
    for (Bar &bar : bars_) { // parallel
      const Vec2 along = joints_[bar.ends[1]].position - joints_[bar.ends[0]].position;
      bar.strain = (norm(along) - bar.rest) / bar.rest;
    }
  }

  void load() {
    for (auto &joint : joints_) // parallel
      joint.force = Vec2{0, -0.125};
    for (const Bar &bar : bars_)
      joints_[bar.ends[0]].force += bar.strain * Vec2{1, 0};
  }

  void move(double dt) {
    for (int j = 0; j < size(); j++) // parallel
      if (!joints_[j].pinned)
        joints_[j].position += dt * joints_[j].force;
  }

  void record(int step) {
    std::vector<double> &sag = history_[step];
    for (int j = 0; j < size(); j++) // parallel
      sag[j] = joint(j).position.y;
  }

  int overstrained(double limit) const {
    int count = 0;
    for (const auto &bar : bars_) // reduction: reduction(+ : count)
      if (std::abs(bar.strain) > limit)
        count++;
    return count;
  }

  void centre_history() {
    for (auto &row : history_) { // parallel
      const double lowest = *std::min_element(row.begin(), row.end());
      for (double &value : row) // parallel
        value -= lowest;
    }
  }

  std::vector<double> mean_sag() const {
    std::vector<double> mean(size());
    for (int j = 0; j < size(); j++) { // parallel
      double sum = 0;
      for (const auto &row : history_) // reduction: reduction(+ : sum)
        sum += row[j];
      mean[j] = sum / history_.size();
    }
    return mean;
  }

private:
  std::vector<Joint> joints_;
  std::vector<Bar> bars_;
  std::vector<std::vector<double>> history_;
};

int main() {
  Truss truss(40);
  for (int step = 0; step < 6; step++) { // sequential
    truss.measure();
    truss.load();
    truss.move(0.25);
    truss.record(step);
  }
  truss.centre_history();
  std::printf("%d %.4f\n", truss.overstrained(0.05), truss.mean_sag()[9]);
}
