// The standard algorithms over four kinds of container. It prints a digest of each result.
#include <algorithm>
#include <bitset>
#include <cstdio>
#include <deque>
#include <list>
#include <numeric>
#include <random>
#include <regex>
#include <unordered_map>
#include <valarray>
#include <vector>
using namespace std;
template <class C> void show(const C &c) {
  double s = 0;
  for (auto x : c)
    s = s * 1.0001 + x;
  printf("%a\n", s);
}
template <class C> void all(int n) {
  using T = typename C::value_type;
  mt19937 g(1);
  C a(n), b(n), c(2 * n);
  for (auto &x : a)
    x = g() % 100;
  iota(b.begin(), b.end(), T(1));
  sort(a.begin(), a.end());
  merge(a.begin(), a.end(), b.begin(), b.end(), c.begin());
  shuffle(a.begin(), a.end(), g);
  stable_sort(a.begin(), a.begin() + n / 2);
  rotate(a.begin(), a.begin() + n / 3, a.end());
  reverse(b.begin(), b.end());
  nth_element(a.begin(), a.begin() + n / 2, a.end());
  make_heap(c.begin(), c.end());
  partial_sum(a.begin(), a.end(), b.begin());
  adjacent_difference(b.begin(), b.end(), c.begin());
  transform(a.begin(), a.end(), b.begin(), b.begin(), plus<T>());
  c[0] = inner_product(a.begin(), a.end(), a.begin(), T());
  c[1] = count(a.begin(), a.end(), T(3));
  c[2] = *max_element(a.begin(), a.end());
  replace(a.begin(), a.end(), T(1), T(2));
  next_permutation(a.begin(), a.end());
  stable_partition(a.begin(), a.end(), [](T x) { return x < 50; });
  swap_ranges(a.begin(), a.end(), b.begin());
  c.erase(unique(c.begin(), c.end()), c.end());
  c[3] = search(a.begin(), a.end(), a.begin() + 5, a.begin() + 8) - a.begin();
  show(a);
  show(b);
  show(c);
}
int main() {
  all<vector<int>>(100);
  all<vector<double>>(333);
  all<deque<float>>(300);
  all<vector<unsigned char>>(77);
  valarray<double> v(1.5, 400);
  v = v * v + v.cshift(3);
  v[slice(0, 20, 20)] = 2;
  v = v.shift(2);
  show(v);
  bitset<999> s(12345);
  s <<= 301;
  s ^= s >> 7;
  printf("%zu\n", s.count());
  seed_seq q{1, 2, 3};
  mt19937_64 h(q);
  ranlux24 r(q);
  knuth_b k;
  discrete_distribution<> d({1, 2, 3, 4});
  printf("%lu %lu %lu %d\n", h(), r(), k(), d(h));
  unordered_map<int, int> m;
  for (int i = 0; i < 99; i++)
    m[i * i % 17]++;
  printf("%zu %d\n", m.size(), regex_match("abbc", regex("a[b-d]+c?")));
}
