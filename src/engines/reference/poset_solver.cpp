#include "engines/reference/poset_solver.hpp"

#include <algorithm>
#include <bitset>
#include <stdexcept>
#include <unordered_map>

namespace chomp::reference {
namespace {

template <std::size_t kBits>
class BitsetSolver final : public PosetSolver {
 public:
  BitsetSolver(std::size_t elements, const std::function<bool(std::size_t, std::size_t)>& takes, Watch watch)
      : kept_(elements), related_(elements), watch_(std::move(watch)) {
    for (std::size_t low = 0; low < elements; ++low) {
      for (std::size_t high = 0; high < elements; ++high) {
        kept_[low][high] = !takes(low, high);
        if (!kept_[low][high]) related_[low][high] = related_[high][low] = true;
      }
    }
  }

  [[nodiscard]] State after(const State& state, std::size_t element) const override {
    State left = state;
    for (std::size_t other = 0; other < left.size(); ++other)
      left[other] = state[other] && kept_[element][other];
    return left;
  }
  int grundy(const State& state) override { return grundy_of(set_of(state)); }
  int length(const State& state) override { return length_of(set_of(state)); }

 private:
  using Set = std::bitset<kBits>;
  using Memo = std::unordered_map<Set, int>;

  static Set set_of(const State& state) {
    Set set;
    for (std::size_t element = 0; element < state.size(); ++element) set[element] = state[element];
    return set;
  }

  /// All that relations join to the first element.
  [[nodiscard]] Set first_part(const Set& set) const {
    Set part;
    for (Set before = ~part; part != before && part != set;) {
      before = part;
      for (std::size_t element = 0; element < kept_.size(); ++element) {
        if (part[element] || (part.none() && set[element])) part |= related_[element] & set;
      }
    }
    return part;
  }

  int grundy_of(const Set& set) {
    if (set.none()) return 0;
    if (const auto known = grundies_.find(set); known != grundies_.end()) return known->second;
    watch();
    if (const Set part = first_part(set); part != set) return grundy_of(part) ^ grundy_of(set & ~part);
    Set reached;
    for (std::size_t element = 0; element < kept_.size(); ++element) {
      if (set[element]) reached.set(static_cast<std::size_t>(grundy_of(set & kept_[element])));
    }
    std::size_t least = 0;
    while (least < kBits && reached[least]) ++least;
    return remember(grundies_, set, static_cast<int>(least));
  }

  int length_of(const Set& set) {
    if (const auto known = lengths_.find(set); known != lengths_.end()) return known->second;
    int quickest_win = 0;
    int slowest_loss = 0;
    for (std::size_t element = 0; element < kept_.size(); ++element) {
      if (!set[element]) continue;
      const int length = length_of(set & kept_[element]) + 1;
      if (length % 2 == 0) {
        slowest_loss = std::max(slowest_loss, length);
      } else if (quickest_win == 0 || length < quickest_win) {
        quickest_win = length;
      }
    }
    return remember(lengths_, set, quickest_win > 0 ? quickest_win : slowest_loss);
  }

  int remember(Memo& memo, const Set& set, int value) {
    memo.emplace(set, value);
    watch();
    return value;
  }

  void watch() const {
    constexpr std::size_t kBytesPerEntry = sizeof(Set) + 56;
    if (watch_) watch_(static_cast<double>((grundies_.size() + lengths_.size()) * kBytesPerEntry));
  }

  std::vector<Set> kept_;  // By the element that is taken.
  std::vector<Set> related_;
  Watch watch_;
  Memo grundies_;
  Memo lengths_;
};

}  // namespace

std::unique_ptr<PosetSolver> PosetSolver::make(std::size_t elements,
                                               const std::function<bool(std::size_t, std::size_t)>& takes,
                                               Watch watch) {
  if (elements <= 64) return std::make_unique<BitsetSolver<64>>(elements, takes, std::move(watch));
  if (elements <= 256) return std::make_unique<BitsetSolver<256>>(elements, takes, std::move(watch));
  if (elements > kMaxPosetElements) throw std::length_error("the poset has too many elements");
  return std::make_unique<BitsetSolver<kMaxPosetElements>>(elements, takes, std::move(watch));
}

}  // namespace chomp::reference
