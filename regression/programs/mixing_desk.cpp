// An audio mixer owns its tracks through unique_ptr, and passes blocks of samples as views.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <memory>
#include <numeric>
#include <vector>

template <class T> struct Span {
  T *first;
  std::size_t count;
  T *begin() const { return first; }
  T *end() const { return first + count; }
  std::size_t size() const { return count; }
  T &operator[](std::size_t i) const { return first[i]; }
};

struct Track {
  explicit Track(std::size_t n) : length(n), samples(std::make_unique<float[]>(n)) {}
  Span<float> view() { return {samples.get(), length}; }
  std::size_t length;
  std::unique_ptr<float[]> samples;
  std::array<float, 2> pan{{0.25f, 0.75f}};
};

using Frame = std::array<float, 2>;

void amplify(Span<float> block, float gain) {
  for (float &sample : block) // parallel
    sample = std::clamp(sample * gain, -64.0f, 64.0f);
}

void echo(Span<float> block) {
  for (std::size_t i = 4; i < block.size(); ++i) // sequential
    block[i] += 0.5f * block[i - 4];
}

float peak(const std::vector<Frame> &bus) {
  float loudest = 0;
  for (auto it = bus.begin(); it != bus.end(); ++it) // reduction: reduction(max : loudest)
    loudest = std::max(loudest, std::fabs((*it)[0]));
  return loudest;
}

class Desk {
public:
  explicit Desk(std::size_t frames) : bus_(frames) {}
  void add(std::unique_ptr<Track> track) { tracks_.push_back(std::move(track)); }

  void mix(const Track &track) {
    for (std::size_t i = 0; i < bus_.size(); ++i) // parallel
      for (std::size_t side = 0; side < 2; ++side) // parallel
        bus_[i][side] += track.pan[side] * track.samples[i];
  }

  void mix_all() {
    for (const auto &track : tracks_)
      mix(*track);
  }

  std::vector<float> envelope() const {
    std::vector<float> level(bus_.size() - 4);
    for (std::size_t i = 0; i < level.size(); ++i) { // parallel
      std::array<float, 4> window;
      for (std::size_t k = 0; k < window.size(); ++k) // parallel
        window[k] = std::fabs(bus_[i + k][1]);
      level[i] = std::accumulate(window.begin(), window.end(), 0.0f);
    }
    return level;
  }

  void swap_sides() {
    for (auto &[left, right] : bus_) // parallel
      std::swap(left, right);
  }

  const std::vector<Frame> &bus() const { return bus_; }

private:
  std::vector<std::unique_ptr<Track>> tracks_;
  std::vector<Frame> bus_;
};

int main() {
  const std::size_t frames = 96;
  Desk desk(frames);
  for (int t = 0; t < 3; ++t) {
    auto track = std::make_unique<Track>(frames);
    for (std::size_t i = 0; i < frames; ++i) // parallel
      track->samples[i] = static_cast<float>((i * (t + 2)) % 17) - 8;
    amplify(track->view(), 2);
    echo(track->view());
    desk.add(std::move(track));
  }
  desk.mix_all();
  desk.swap_sides();
  long total = 0;
  for (float level : desk.envelope()) // reduction: reduction(+ : total)
    total += static_cast<long>(level);
  std::printf("%ld %.2f\n", total, peak(desk.bus()));
}
