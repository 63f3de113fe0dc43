#include "teach/lessons.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <tuple>
#include <unordered_map>

#include "planner/costs.hpp"
#include "rules/bites.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

/// By rank, either way round: each member's lesson, and nothing for a known position.
using LessonsByRank = std::unordered_map<std::uint64_t, std::optional<std::size_t>>;

Bite bite_at(Level row, int length) {
  return {.row = static_cast<std::int64_t>(row) + 1, .column = length + 1};
}

class LessonWriter {
 public:
  explicit LessonWriter(const Book& book) : book_(book), losses_(*book.losses) {
    by_rank_[1] = std::nullopt;
    for (const Rows& known : known_below(*book.known, book.loss()))
      by_rank_[losses_.ranking().rank(known)] = std::nullopt;
  }

  /// After all members of smaller rank, among which are all that its replies leave.
  void add(std::uint64_t member) {
    const Rows smaller = losses_.rows_of(member);
    const Rows shown = book_.shown(member);
    Lesson lesson{.position = to_position(shown)};
    for_each_ranked_bite(losses_, smaller, member, [&](Level row, int length, std::uint64_t child) {
      Rows bitten = smaller;
      cut(bitten, row, length);
      Lesson::Answer& answer = lesson.answers.emplace_back(best_answer(bitten, child));
      answer.bite = bite_at(row, length);
      if (shown != smaller)
        std::tie(answer.bite, answer.reply) = std::pair(transposed(answer.bite), transposed(answer.reply));
      lesson.length = std::max(lesson.length, 2 + length_of(answer.leads_to));
    });
    std::ranges::sort(lesson.answers, {}, &Lesson::Answer::bite);
    by_rank_[member] = by_rank_[losses_.mirror_of(smaller).value_or(member)] = lessons_.size();
    lessons_.push_back(std::move(lesson));
  }

  std::vector<Lesson> sorted() && {
    std::vector<std::size_t> order(lessons_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
      return std::tuple(lessons_[index].length, lessons_[index].answers.size(), index);
    });
    std::vector<std::size_t> place(order.size());
    std::vector<Lesson> in_order;
    for (const std::size_t index : order) {
      place[index] = in_order.size();
      for (Lesson::Answer& answer : in_order.emplace_back(std::move(lessons_[index])).answers) {
        if (answer.leads_to) answer.leads_to = place[*answer.leads_to];
      }
    }
    return in_order;
  }

 private:
  [[nodiscard]] int length_of(std::optional<std::size_t> lesson) const {
    return lesson ? lessons_[*lesson].length : 0;
  }

  [[nodiscard]] Lesson::Answer best_answer(const Rows& bitten, std::uint64_t rank) const {
    std::optional<Lesson::Answer> best;
    bool is_only = true;
    for_each_ranked_bite(losses_, bitten, rank, [&](Level row, int length, std::uint64_t left) {
      const auto found = losses_.is_p(left) ? by_rank_.find(left) : by_rank_.end();
      if (found == by_rank_.end()) return;
      if (best && best->leads_to != found->second) is_only = false;
      if (!best || length_of(found->second) < length_of(best->leads_to))
        best = {.reply = bite_at(row, length), .leads_to = found->second};
    });
    if (!best) throw Error("a bite has no reply in the book, which is a fault in chomp");
    best->is_only = is_only;
    return *best;
  }

  const Book& book_;
  const ShapeLosses& losses_;
  LessonsByRank by_rank_;
  std::vector<Lesson> lessons_;
};

Lesson mirror_image(Lesson lesson) {
  lesson.position = lesson.position.transposed();
  for (Lesson::Answer& answer : lesson.answers) {
    answer.bite = transposed(answer.bite);
    answer.reply = transposed(answer.reply);
  }
  std::ranges::sort(lesson.answers, {}, &Lesson::Answer::bite);
  return lesson;
}

}  // namespace

std::vector<Lesson> lessons_of(const Book& book, const Budget& budget) {
  if (book.size() == 0) return {};
  const auto cells = static_cast<double>(book.loss().cells());
  const double replies = static_cast<double>(book.size()) * cells;
  budget.require("the replies of the book", {.memory_bytes = replies * sizeof(Lesson::Answer),
                                             .seconds = replies * cells * cost::book::kReplyAndCell});
  LessonWriter writer(book);
  for (const std::uint64_t member : book.members.ranks) {
    budget.check();
    writer.add(member);
  }
  return std::move(writer).sorted();
}

std::vector<Lesson> with_mirror_images(const std::vector<Lesson>& lessons) {
  if (lessons.empty()) return {};
  const auto left_by = [](const Lesson& lesson, const Lesson::Answer& answer) {
    return lesson.position.after(answer.bite).after(answer.reply);
  };
  std::set<Position> met{lessons.back().position};
  std::vector<Lesson> all;
  for (const Lesson& lesson : lessons | std::views::reverse) {
    for (const Lesson& way : {lesson, mirror_image(lesson)}) {
      if (met.erase(way.position) == 0) continue;
      for (const Lesson::Answer& answer : all.emplace_back(way).answers) met.insert(left_by(way, answer));
    }
  }
  std::ranges::reverse(all);
  std::map<Position, std::size_t> places;
  for (Lesson& lesson : all) {
    for (Lesson::Answer& answer : lesson.answers) {
      if (answer.leads_to) answer.leads_to = places.at(left_by(lesson, answer));
    }
    places.emplace(lesson.position, places.size());
  }
  return all;
}

}  // namespace chomp
