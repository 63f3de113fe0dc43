#include "engines/reference/certificate_check.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string_view>

namespace chomp::reference {
namespace {

using Shape = std::vector<int>;
using Number = std::int64_t;

class Fault : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

void require(bool holds, const char* otherwise) {
  if (!holds) throw Fault(otherwise);
}

bool is_at_most(const std::vector<int>& low, const std::vector<int>& high) {
  return std::ranges::equal(low, high, std::less_equal{});
}

/// The lines of a fixed part, which are the rows of a board or the stacks of a solid, and what cuts them.
class Lines {
 public:
  static constexpr int kFirstArm = -2;
  static constexpr int kSecondArm = -1;

  explicit Lines(const std::vector<std::vector<int>>& stacks) : stacks_(stacks) {}

  [[nodiscard]] bool are_stacks() const { return !stacks_.empty(); }
  [[nodiscard]] bool cuts(int bitten, int line) const {
    return are_stacks() ? is_at_most(base_of(bitten), base_of(line)) : bitten <= line;
  }
  /// What is left of a shape once a line or an arm is cut to this length.
  [[nodiscard]] Shape clipped(Shape shape, int bitten, int length) const {
    for (int line = 0; int& own : shape) own = cuts(bitten, line++) ? std::min(own, length) : own;
    if (!are_stacks()) std::erase(shape, 0);
    return shape;
  }
  [[nodiscard]] int longest_cut_by(int arm, const Shape& shape) const {
    int longest = 0;
    for (int line = 0; const int own : shape) longest = cuts(arm, line++) ? std::max(longest, own) : longest;
    return longest;
  }

  [[nodiscard]] bool is_shape(const Shape& shape) const {
    if (!are_stacks())
      return std::ranges::is_sorted(shape, std::greater{}) && (shape.empty() || shape.back() > 0);
    bool is_one = shape.size() + 2 == stacks_.size();
    for (int line = 0; is_one && line < std::ssize(shape); ++line) {
      const int own = shape[static_cast<std::size_t>(line)];
      is_one = own >= 0 && longest_cut_by(line, shape) == own;
    }
    return is_one;
  }
  /// Each must come once, and after its neighbours towards the poison.
  [[nodiscard]] bool stand_as_a_solid() const {
    std::set<std::vector<int>> seen;
    for (const std::vector<int>& base : stacks_) {
      if (base.size() != stacks_.front().size() || !seen.insert(base).second) return false;
      for (std::size_t axis = 0; axis < base.size(); ++axis) {
        std::vector<int> before = base;
        if (--before[axis] != 0 && !seen.contains(before)) return false;
      }
    }
    return stacks_.size() != 1;
  }

 private:
  [[nodiscard]] const std::vector<int>& base_of(int line) const {
    return stacks_.at(static_cast<std::size_t>(line) + 2);
  }

  const std::vector<std::vector<int>>& stacks_;
};

/// A claim as a function from b to a, with 0 for no a.
struct Claimed {
  const Claim* claim = nullptr;
  Number least_b = 0;
  Number least_offset = claim->offsets.empty() ? 0 : std::ranges::min(claim->offsets);
  Number most_offset = claim->offsets.empty() ? 0 : std::ranges::max(claim->offsets);
  Number next_b = -1;
  std::size_t phase = 0;  ///< That of `next_b`.

  [[nodiscard]] Number end_of_list() const { return least_b + std::ssize(claim->before); }
  Number operator()(Number b) const {
    if (b < end_of_list()) return claim->before.at(static_cast<std::size_t>(b - least_b));
    return claim->period == 0
               ? 0
               : b + claim->offsets.at(static_cast<std::size_t>((b - end_of_list()) % claim->period));
  }
  /// The same, with no division where b follows the last.
  Number in_turn(Number b) {
    if (b != next_b) {
      if (b < end_of_list() || claim->period == 0) return (*this)(b);
      phase = static_cast<std::size_t>((b - end_of_list()) % claim->period);
    }
    next_b = b + 1;
    const Number a = b + claim->offsets[phase];
    if (++phase == claim->offsets.size()) phase = 0;
    return a;
  }
};

/// A set of numbers from 0 on, as a character for each.
void insert(std::string& set, Number number) {
  if (number < 0) return;
  if (number >= std::ssize(set)) set.resize(static_cast<std::size_t>(number) + 1);
  set[static_cast<std::size_t>(number)] = 1;
}

Number least_missing(std::string_view set) {
  return static_cast<Number>(std::min(set.find('\0'), set.size()));
}

class PartCheck {
 public:
  PartCheck(bool is_core, const Lines& lines, const Claim& claim, const std::map<Shape, Claimed>& proved)
      : is_core_(is_core),
        lines_(lines),
        shape_(claim.shape),
        proved_(proved),
        least_a_(is_core ? lines.longest_cut_by(Lines::kFirstArm, shape_) + 1
                         : std::max(lines.longest_cut_by(Lines::kFirstArm, shape_), 1)),
        own_{.claim = &claim,
             .least_b = is_core ? std::ssize(shape_) + 1 : lines.longest_cut_by(Lines::kSecondArm, shape_)},
        low_(least_a_) {}

  Claimed run(const std::function<void()>& tick) {
    check_form();
    gather_bites();
    // A cut of the first stack leaves two equal ones, which are P only where the family ends. A cut of the
    // second leaves one infinite stack, which is never P.
    const bool is_lost = own_.claim->period > 0 && std::ranges::none_of(varying_, [](const Claimed& part) {
                           return part.claim->is_lost_when_infinite;
                         });
    require(!lines_.are_stacks() || own_.claim->is_lost_when_infinite == is_lost,
            "its outcome with infinite stacks does not follow");
    for (Number b = own_.least_b;; ++b) {
      tick();
      if (b >= end_) {
        require(own_.claim->period == 0 && own_.end_of_list() == b,
                b == own_.least_b ? "a bite in the first row wins for every b"
                                  : "it goes on past a P-position with a = b");
        return own_;
      }
      if (!is_core_) raise_low(b - low_);
      raise_low(least_missing(taken_));
      if (own_.claim->period > 0 && b >= settled_ && closes_round(b)) return own_;
      const Number a = lost_a(b);
      if (own_(b) != a) {
        throw Fault("at b = " + std::to_string(b) + " it claims a = " + std::to_string(own_(b)) +
                    ", and the rules give " + std::to_string(a));
      }
      insert(taken_, a - low_);
      if (!is_core_ && a > 0 && a == b) end_ = b + 1;
    }
  }

 private:
  void check_form() const {
    const Claim& claim = *own_.claim;
    require(!proved_.contains(shape_), "it comes twice");
    require(claim.period == std::ssize(claim.offsets), "its period is not the number of its offsets");
    require(claim.period == 0 ? !claim.start : claim.start == own_.end_of_list(),
            "its start does not follow its list");
    for (int shift = 1; shift < claim.period; ++shift) {
      require(claim.period % shift != 0 ||
                  !std::equal(claim.offsets.begin() + shift, claim.offsets.end(), claim.offsets.begin()),
              "its period is not the least");
    }
    require(claim.period == 0 || claim.before.empty() ||
                claim.before.back() != own_.end_of_list() - 1 + claim.offsets.back(),
            "its start is not the least");
  }

  [[nodiscard]] Claimed smaller(int top, int length) const {
    const auto found = proved_.find(lines_.clipped(shape_, top, length));
    require(found != proved_.end(), "a part that one bite leaves of it does not come before it");
    return found->second;
  }

  void gather_bites() {
    settled_ = std::max<Number>(own_.end_of_list(), is_core_ ? 0 : least_a_);
    // Bites in the fixed part leave both arms as they are.
    for (int top = 0; top < std::ssize(shape_); ++top) {
      for (int length = 0; length < shape_[static_cast<std::size_t>(top)]; ++length) {
        const Claimed part = varying_.emplace_back(smaller(top, length));
        settled_ = std::max(settled_, part.end_of_list());
      }
    }
    // Bites in the second arm that cut the fixed part too.
    for (int b = is_core_ ? 1 : 0; b < own_.least_b; ++b) {
      const Number a = (is_core_ ? smaller(b - 1, 0) : smaller(Lines::kSecondArm, b))(b);
      insert(taken_, a - low_);
    }
    // Bites in the first arm that cut the fixed part too. Beside it, a second arm that is longer is cut as
    // well.
    for (int a = 1; a < least_a_; ++a) {
      const Claimed part = narrower_.emplace_back(smaller(Lines::kFirstArm, is_core_ ? a - 1 : a));
      if (!is_core_ && part(a) == a) end_ = std::min<Number>(end_, a);
      if (part.claim->period > 0) settled_ = std::max(settled_, a - part.least_offset + 1);
    }
    // Any later start would do as well. By this one the early values have left the state, which saves a
    // round.
    for (const Number a : own_.claim->before) settled_ = std::max(settled_, a + 1);
    settled_ += std::max<Number>(own_.most_offset, 0);
  }

  /// Whether the state is as it was a whole round ago. A round is a multiple of the claim's period, and of
  /// that of each smaller part with an offset between the least that was open in it and the claim's greatest.
  bool closes_round(Number b) {
    constexpr Number kMostPhases = 1'000'000'000;
    if (!round_ || b == round_->start + round_->phases) {
      if (round_ && round_->state == std::pair(low_ - b, taken_)) return true;
      round_ = {.start = b, .state = {low_ - b, taken_}, .phases = own_.claim->period};
    }
    if (low_ - b >= round_->least_open) return false;
    round_->least_open = low_ - b;
    for (const Claimed& part : varying_) {
      if (part.claim->period > 0 && part.most_offset >= low_ - b && part.least_offset <= own_.most_offset)
        round_->phases = std::lcm(round_->phases, part.claim->period);
      require(round_->phases <= kMostPhases, "the periods within it are too long to check");
    }
    return false;
  }

  void raise_low(Number by) {
    if (by <= 0) return;
    taken_.erase(0, static_cast<std::size_t>(by));
    low_ += by;
  }

  /// The a that is P with this b, or 0.
  Number lost_a(Number b) {
    for (Number a = is_core_ ? 1 : b + 1; a < least_a_; ++a) {
      if (narrower_[static_cast<std::size_t>(a - 1)](b) == a) return 0;
    }
    // Parts that have ended, or come to keep one offset, need not be asked again.
    if (b <= settled_) {
      std::erase_if(varying_, [&](const Claimed& part) {
        if (b < part.end_of_list() || part.claim->period > 1) return false;
        if (part.claim->period == 1) insert(steady_, part(b) - b);
        return part.claim->period == 0 || part(b) >= b;
      });
    }
    won_ = taken_;
    won_.resize(
        static_cast<std::size_t>(std::max<std::int64_t>(std::ssize(won_), b + std::ssize(steady_) - low_)));
    char* const won = won_.data();
    const std::string_view steady = steady_;
    const Number shift = b - low_;
    for (Number offset = std::max<Number>(-shift, 0); offset < std::ssize(steady); ++offset)
      won[offset + shift] = static_cast<char>(won[offset + shift] | steady[static_cast<std::size_t>(offset)]);
    for (Claimed& part : varying_) insert(won_, part.in_turn(b) - low_);
    return low_ + least_missing(won_);
  }

  bool is_core_;
  const Lines& lines_;
  const Shape& shape_;
  const std::map<Shape, Claimed>& proved_;
  int least_a_;
  Claimed own_;
  std::vector<Claimed> varying_;   // What bites in the fixed part leave, but for those in `steady_`.
  std::string steady_;             // Offsets.
  std::vector<Claimed> narrower_;  // What is left of the fixed part under a first arm of 1, 2, ...
  Number end_ = std::numeric_limits<Number>::max();  // From this b on, a cut of both arms wins.
  Number settled_ = 0;  // From this b on, the claim and all smaller parts are within their periods.
  struct Round {
    Number start = 0;
    std::pair<Number, std::string> state;
    Number phases = 1;
    Number least_open = std::numeric_limits<Number>::max();  // As an offset.
  };
  std::optional<Round> round_;
  Number low_;         // No shorter first row can be P any more.
  std::string taken_;  // From `low_` on: the a that win by a bite in the second arm.
  std::string won_;
};

}  // namespace

std::optional<std::string> find_fault(const Certificate& certificate,
                                      const std::function<void(std::size_t)>& tick) {
  if (certificate.parts.empty() || certificate.parts.back().shape != certificate.shape)
    return "its last part is not the shape that it is about";
  const Lines lines(certificate.stacks);
  if (!lines.stand_as_a_solid()) return "its stacks are not those of a solid, from the poison outwards";
  std::map<Shape, Claimed> proved;
  for (const Claim& claim : certificate.parts) {
    try {
      require(lines.is_shape(claim.shape), "it is no shape");
      const Claimed checked =
          PartCheck(certificate.is_core, lines, claim, proved).run([&] { tick(proved.size()); });
      proved.emplace(claim.shape, checked);
    } catch (const Fault& fault) {
      std::string name;
      for (const int length : claim.shape) name += (name.empty() ? "" : ",") + std::to_string(length);
      return "for the part [" + name + "], " + fault.what();
    }
  }
  return std::nullopt;
}

}  // namespace chomp::reference
