#include "engines/book/book_builder.hpp"

#include <algorithm>
#include <numeric>
#include <queue>
#include <utility>

#include "planner/costs.hpp"
#include "rules/bites.hpp"
#include "rules/counting.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

constexpr double kBookBytesPerPosition = 3.0 / 8;

/// A P-position or its transpose, as its cells and then its rank. One word keeps the queue small.
class Candidate {
 public:
  Candidate(int cells, std::uint64_t rank) : key_((static_cast<std::uint64_t>(cells) << kRankBits) | rank) {}
  [[nodiscard]] std::uint64_t rank() const { return key_ % (std::uint64_t{1} << kRankBits); }
  friend auto operator<=>(const Candidate&, const Candidate&) = default;

 private:
  static constexpr int kRankBits = 48;
  std::uint64_t key_;
};

/// What a bite from a member leaves, and its smallest reply.
struct WaitingBite {
  Candidate reply;
  std::uint64_t bitten = 0;
  friend auto operator<=>(const WaitingBite&, const WaitingBite&) = default;
};

class BookBuilder {
 public:
  BookBuilder(const ShapeLosses& losses, const Budget& budget)
      : losses_(losses), ranking_(losses.ranking()), budget_(budget) {}

  std::optional<BookMembers> build(const BookStart& start) && {
    answer_parents(losses_.rows_of(kPoisonRank), kPoisonRank);
    for (Rows known : start.known) {
      known.resize(ranking_.levels());
      answer_parents(known, ranking_.rank(known));
    }
    for (const std::uint64_t rank : start.members) take(rank);
    if (start.answers_shape) unread_.push(ranking_.size() - 1);
    bool is_all_forced = true;
    while (book_.ranks.size() <= start.most_members) {
      ticker_.tick();
      if (!unread_.empty()) {
        read_next_member();
      } else if (is_all_forced || !unforced_.empty()) {
        line_up_unforced(std::exchange(is_all_forced, false));
      } else if (!waiting_.empty()) {
        const WaitingBite next = waiting_.top();
        waiting_.pop();
        if (!answered_.has(next.bitten)) take(next.reply.rank());
      } else {
        ticker_.finish();
        std::ranges::sort(book_.ranks);
        return std::move(book_);
      }
    }
    return std::nullopt;
  }

 private:
  void answer_parents(const Rows& rows, std::uint64_t rank) {
    losses_.for_each_parent(rows, rank, [this](std::uint64_t parent) { answered_.add(parent); });
  }

  void take(std::uint64_t rank) {
    ticker_.tick();
    ranking_.unrank(rank, taken_);
    answer_parents(taken_, rank);
    if (const auto mirror = losses_.mirror_of(taken_); mirror && mirror != rank)
      answer_parents(losses_.rows_of(*mirror), *mirror);
    book_.ranks.push_back(rank);
    unread_.push(rank);
  }

  /// Leaves them in `replies_`, the smallest first.
  void find_replies(const Rows& bitten, std::uint64_t rank) {
    replies_.clear();
    for_each_ranked_bite(losses_, bitten, rank, [&](Level row, int length, std::uint64_t child) {
      if (!losses_.is_p(child)) return;
      left_ = bitten;
      cut(left_, row, length);
      replies_.emplace_back(std::reduce(left_.begin(), left_.end()),
                            std::min(child, losses_.mirror_of(left_).value_or(child)));
    });
    std::ranges::sort(replies_);
    replies_.erase(std::ranges::unique(replies_).begin(), replies_.end());
  }

  /// The largest comes first, so that neighbours in memory are read together.
  void read_next_member() {
    const std::uint64_t rank = unread_.top();
    unread_.pop();
    ticker_.set_fraction(1 - (static_cast<double>(rank) / static_cast<double>(ranking_.size())));
    ranking_.unrank(rank, member_);
    for_each_ranked_bite(losses_, member_, rank, [&](Level row, int length, std::uint64_t child) {
      if (answered_.has(child) || seen_.has(child)) return;
      seen_.add(child);
      bitten_ = member_;
      cut(bitten_, row, length);
      find_replies(bitten_, child);
      if (replies_.size() == 1) take(replies_.front().rank());
      if (replies_.size() > 1) unforced_.push_back(child);
    });
    require_room();
  }

  /// With only forced members so far, bites that share no reply each need a member of their own.
  void line_up_unforced(bool is_all_forced) {
    if (is_all_forced) book_.lower_bound = book_.ranks.size();
    for (const std::uint64_t bitten : std::exchange(unforced_, {})) {
      ticker_.tick();
      if (answered_.has(bitten)) continue;
      ranking_.unrank(bitten, bitten_);
      find_replies(bitten_, bitten);
      waiting_.push({.reply = replies_.front(), .bitten = bitten});
      require_room();
      if (!is_all_forced ||
          std::ranges::any_of(replies_, [&](Candidate reply) { return seen_.has(reply.rank()); }))
        continue;
      for (const Candidate reply : replies_) seen_.add(reply.rank());
      ++book_.lower_bound;
    }
  }

  void require_room() {
    const std::size_t bytes =
        (sizeof(std::uint64_t) * (book_.ranks.size() + unread_.size() + unforced_.size())) +
        (sizeof(WaitingBite) * waiting_.size());
    if (bytes < allowed_bytes_) return;
    allowed_bytes_ = bytes + (bytes / 8);
    // A list that grows is held twice for a moment.
    budget_.require("the book",
                    {.memory_bytes = (kBookBytesPerPosition * static_cast<double>(ranking_.size())) +
                                     (2 * static_cast<double>(allowed_bytes_))});
  }

  const ShapeLosses& losses_;
  const Ranking& ranking_;
  const Budget& budget_;
  Ticker ticker_{budget_, "book"};
  std::size_t allowed_bytes_ = 1 << 20;

  BookMembers book_;
  RankSet answered_{ranking_.size()};  // The positions with a bite to a member, or to what is known.
  // The N-positions whose replies have been found, and the P-positions that the lower bound has counted on.
  RankSet seen_{ranking_.size()};
  std::priority_queue<std::uint64_t> unread_;  // Members whose bites are still to be answered.
  std::vector<std::uint64_t> unforced_;
  std::priority_queue<WaitingBite> waiting_;

  // Kept for their memory alone.
  Rows member_ = Rows(ranking_.levels());
  Rows bitten_ = member_;
  Rows left_ = member_;
  Rows taken_ = member_;
  std::vector<Candidate> replies_;
};

}  // namespace

Estimate estimate_book(const Position& shape) {
  constexpr double kBytesPerMember = 40;
  const double positions = count_positions_below(shape);
  return {.method = "book",
          .positions = positions,
          .memory_bytes = positions * (kBookBytesPerPosition + (p_share(shape) * kBytesPerMember)),
          .seconds = positions * cost::book::kPosition};
}

std::optional<BookMembers> build_book(const ShapeLosses& losses, const BookStart& start,
                                      const Budget& budget) {
  return BookBuilder(losses, budget).build(start);
}

}  // namespace chomp
