// A solved box for arrays. They cross as plain buffers, so the module works with any version of NumPy.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <mutex>

#include "core.hpp"
#include "questions/known.hpp"
#include "runtime/ticker.hpp"
#include "teach/sampling.hpp"
#include "teach/skill.hpp"
#include "teach/splits.hpp"

namespace chomp {
namespace {

/// A C-contiguous array, seen as rows of items.
template <typename Item>
class Matrix {
 public:
  explicit Matrix(const py::buffer& buffer) : info_(buffer.request(!std::is_const_v<Item>)) {
    if (info_.ndim < 1 || info_.itemsize != sizeof(Item) || PyBuffer_IsContiguous(info_.view(), 'C') == 0)
      throw py::type_error("the array has the wrong type or layout");
  }
  [[nodiscard]] std::size_t rows() const { return static_cast<std::size_t>(info_.shape[0]); }
  [[nodiscard]] std::size_t width() const {
    return rows() == 0 ? 0 : static_cast<std::size_t>(info_.size) / rows();
  }
  std::span<Item> operator[](std::size_t row) const {
    return {static_cast<Item*>(info_.ptr) + (row * width()), width()};
  }
  void require_shape(std::size_t height, std::size_t items) const {
    if (rows() != height || (height > 0 && width() != items))
      throw py::value_error("the array has the wrong shape");
  }

 private:
  py::buffer_info info_;
};

/// Overwrites `rows` with a position that must fit the box.
void read_rows(std::span<const std::int64_t> given, Box box, Rows& rows) {
  std::ranges::fill(rows, 0);
  std::int64_t above = box.cols;
  bool fits = !given.empty() && given[0] > 0;
  for (std::size_t row = 0; fits && row < given.size(); above = given[row++]) {
    fits = given[row] >= 0 && given[row] <= above && (row < rows.size() || given[row] == 0);
    if (fits && row < rows.size()) rows[row] = static_cast<int>(given[row]);
  }
  if (fits) return;
  const std::string text = fmt::format("[{}]", fmt::join(given, ", "));
  try {
    static_cast<void>(Position({given.begin(), given.end()}));
  } catch (const Error& error) {
    throw InputError(worded("{}: {}", text, error.message()));
  }
  throw InputError(fmt::format("{} does not fit the {}x{} box", text, box.rows, box.cols));
}

class CoreBox {
 public:
  CoreBox(const CoreSolver& shared, Pair box, bool families, const std::vector<RowLengths>& own,
          bool outcome_only)
      : limits_(shared.limits), solved_(interruptibly(limits_, [&](const Context& context) {
          Solver solver;
          const Budget budget(context);
          const auto known = std::make_shared<Known>(families ? Known::families() : Known());
          KnownEditor::add(*known, std::vector<Position>(own.begin(), own.end()), solver, budget);
          const BoxRequest request{
              .box = {box.first, box.second}, .known = known, .outcome_only = outcome_only};
          return std::make_unique<SolvedBox>(SolvedBox::plan(solver, request, budget).run());
        })) {}

  [[nodiscard]] std::uint64_t size() const { return solved_->ranking().size() - 1; }

  void is_p(const py::buffer& positions, const py::buffer& out) {
    fill<bool>(positions, out, 1, [&](const Rows& rows, auto items) { items[0] = solved_->is_p(rows); });
  }

  void values(const py::buffer& positions, const py::buffer& out) {
    fill<std::int16_t>(positions, out, 1, [&](const Rows& rows, auto items) {
      items[0] = static_cast<std::int16_t>(solved_->value(rows));
    });
  }

  void bite_values(const py::buffer& positions, const py::buffer& out) {
    std::vector<int> left(solved_->cells());
    fill<std::int16_t>(positions, out, left.size(), [&](const Rows& rows, auto items) {
      solved_->bite_values(rows, left);
      std::ranges::transform(left, items.begin(), [](int value) { return static_cast<std::int16_t>(value); });
    });
  }

  void choose(const py::buffer& positions, const py::buffer& out, const std::string& level,
              std::uint64_t seed) {
    const Skill skill = parse_skill(level);
    if (!solved_->has_lengths() && (skill == Skill::kCasual || skill == Skill::kStrong))
      throw InputError(fmt::format("the level {} needs lengths, and this box has outcomes only", level));
    Random random(seed);
    std::vector<int> left(solved_->cells());
    fill<std::int64_t>(positions, out, 1, [&](const Rows& rows, auto items) {
      if (solved_->ranking().rank(rows) == 1)
        throw InputError("only the poison is left, so there is no bite to choose");
      solved_->bite_values(rows, left);
      items[0] = static_cast<std::int64_t>(choose_move(skill, left, random));
    });
  }

  void splits(const py::buffer& positions, const py::buffer& out, std::optional<int> longest_side) {
    fill<Split>(positions, out, 1,
                [&](const Rows& rows, auto items) { items[0] = split_of(rows, longest_side); });
  }

  void hidden(const py::buffer& positions, const py::buffer& out, std::optional<int> longest_side) {
    std::vector<int> values(solved_->cells());
    fill<bool>(positions, out, values.size(), [&](const Rows& rows, auto items) {
      std::ranges::fill(values, 0);
      hide_held_out_bites(rows, longest_side, values);
      std::ranges::transform(values, items.begin(), [](int value) { return value == kHiddenBite; });
    });
  }

  /// The positions with these numbers in lexicographic order, from 1.
  void unrank(const py::buffer& numbers, const py::buffer& out) const {
    const Ranking& ranking = solved_->ranking();
    const Matrix<const std::uint64_t> ranks(numbers);
    const Matrix<std::int16_t> positions(out);
    ranks.require_shape(ranks.rows(), 1);
    positions.require_shape(ranks.rows(), ranking.levels());
    const py::gil_scoped_release released;
    Rows rows(ranking.levels());
    for (std::size_t index = 0; index < ranks.rows(); ++index) {
      if (ranks[index][0] >= ranking.size()) throw InputError("the box has no position of that number");
      ranking.unrank(ranks[index][0], rows);
      std::ranges::transform(rows, positions[index].begin(),
                             [](int length) { return static_cast<std::int16_t>(length); });
    }
  }

  std::vector<std::uint64_t> sample(std::uint64_t count, const std::string& by, std::uint64_t seed,
                                    const std::optional<std::string>& split) {
    return in_turn([&](const Budget& budget) {
      return sample_ranks(*solved_,
                          {.count = count,
                           .by = parse_sample_by(by),
                           .seed = seed,
                           .split = split ? std::optional(parse_hashed_split(*split)) : std::nullopt},
                          budget);
    });
  }

 private:
  /// The box serves one thread at a time, and one that waits can be interrupted too.
  template <typename Work>
  std::invoke_result_t<Work, const Budget&> in_turn(Work work) {
    return interruptibly(limits_, [&](const Context& context) {
      const Budget budget(context);
      std::unique_lock lock(mutex_, std::defer_lock);
      while (!lock.try_lock_for(std::chrono::milliseconds(50))) budget.check();
      return work(budget);
    });
  }

  template <typename Item, typename Write>
  void fill(const py::buffer& positions, const py::buffer& out, std::size_t width, Write write) {
    const Matrix<const std::int64_t> given(positions);
    const Matrix<Item> items(out);
    items.require_shape(given.rows(), width);
    in_turn([&](const Budget& budget) {
      Ticker ticker(budget, "look-ups");
      Rows rows(solved_->ranking().levels());
      for (std::size_t index = 0; index < given.rows(); ++index, ticker.tick()) {
        read_rows(given[index], solved_->box(), rows);
        write(rows, items[index]);
      }
    });
  }

  Context limits_;
  std::unique_ptr<SolvedBox> solved_;
  std::timed_mutex mutex_;
};

}  // namespace

void add_box(py::module_& core) {
  py::class_<CoreBox>(core, "Box")
      .def(py::init<const CoreSolver&, Pair, bool, const std::vector<RowLengths>&, bool>())
      .def("size", &CoreBox::size)
      .def("is_p", &CoreBox::is_p)
      .def("values", &CoreBox::values)
      .def("bite_values", &CoreBox::bite_values)
      .def("choose", &CoreBox::choose)
      .def("splits", &CoreBox::splits)
      .def("hidden", &CoreBox::hidden)
      .def("unrank", &CoreBox::unrank)
      .def("sample", &CoreBox::sample);
}

}  // namespace chomp
