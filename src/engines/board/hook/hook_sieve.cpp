#include "engines/board/hook/hook_sieve.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "runtime/pipeline.hpp"

namespace chomp {
namespace {

Pages room_for_shadow(const HookLayout& layout, Level digit, std::size_t words) {
  return Pages(sizeof(Word) * words * layout.under(digit, layout.cap(digit)));
}

/// What the stages share.
struct SharedHook {
  static constexpr std::uint64_t kLeastStepWords = 1 << 12;
  static constexpr std::uint64_t kMostSteps = 1 << 24;

  const HookLines& lines;
  const LinesByCore& smaller;
  const HookLayout& layout = lines.layout;
  std::size_t bits = static_cast<std::size_t>(layout.hook().rows.front()) - layout.hook().columns.size() + 1;
  std::size_t words = words_for_line(bits);
  Pages first_shadow = room_for_shadow(layout, 0, words);
  /// A stage follows the one before it by steps of so many lines.
  std::uint64_t step_lines = std::max(kLeastStepWords / words, layout.under(0, layout.cap(0)) / kMostSteps);
};

/// The P-positions that bites in the core leave, when those keep the same number of columns.
class CoreBites {
 public:
  /// For the lines under `at`, as its column of this number, counted from 1, takes each height. With 0, for
  /// the bites in the first column.
  void start(const SharedHook& shared, Hook& at, std::size_t column) {
    const auto cols = static_cast<std::int64_t>(column);
    const int lowest = static_cast<int>(at.rows.size());
    if (column > 0) at.columns[column - 1] = lowest;
    core_columns_ = static_cast<int>(at.columns.size());
    with_rows_.clear();
    for (std::int64_t rows = 1; rows < lowest; ++rows) {
      const HookLines& lines = shared.smaller.at({.rows = rows, .cols = cols});
      with_rows_.push_back(lines.data() + lines.layout.line(at.rows, at.columns));
    }
    if (column == 0) return;
    const HookLines& alone = shared.smaller.at({.rows = 0, .cols = cols});
    columns_alone_ = alone.data() + alone.layout.line(at.columns, {});
    stride_ = column == 1 ? 0 : 1;
  }

  /// Whether a bite in the first row wins, however long that is. `digit` is the column's.
  [[nodiscard]] bool close_all(const Hook& at, int digit) const {
    return std::cmp_equal(columns_alone_[static_cast<std::ptrdiff_t>(digit) * stride_], at.columns.front());
  }
  void close(Word* marks, int digit) const {
    for (const FirstRow* first_rows : with_rows_) {
      const int bit = first_rows[digit] - core_columns_;
      const auto place = static_cast<std::size_t>(std::max(bit, 0));
      marks[place / kWordBits] |= Word{bit >= 0 ? 1U : 0U} << (place % kWordBits);
    }
  }

 private:
  std::vector<const FirstRow*> with_rows_;
  const FirstRow* columns_alone_ = nullptr;
  int stride_ = 0;
  int core_columns_ = 0;
};

class HookWorker {
 public:
  HookWorker(const SharedHook& shared, Team& team)
      : shared_(shared),
        layout_(shared.layout),
        team_(team),
        words_(shared.words),
        at_(layout_.hook()),
        shadows_(layout_.digits() - 1),
        closed_(layout_.digits() * words_),
        core_bites_(at_.columns.size()),
        found_(shared.step_lines),
        run_{.words = words_,
             .shadows = shadows_,
             .closed = closed_at(shadows_.size()),
             .core_columns = static_cast<int>(at_.columns.size())} {
    for (Level digit = 1; digit < shadows_.size(); ++digit)
      own_shadows_.push_back(room_for_shadow(layout_, digit, words_));
  }

  void solve_stage(const Pipeline::Stage& stage) {
    const int value = stage.number();
    stage_ = &stage;
    first_line_ = layout_.before(0, value);
    done_ = allowed_ = reported_ = 0;
    // The next stage's shadow starts with copies of this one's last part, which it so must wait for.
    const bool widens = layout_.follows(1) && value < layout_.cap(1);
    held_back_ = widens ? layout_.before(1, value) : layout_.under(0, value);
    if (const auto& chosen = shared_.lines.chosen)
      next_chosen_ =
          static_cast<std::size_t>(std::ranges::lower_bound(*chosen, first_line_) - chosen->begin());
    run_.even_bit = at_.rows.size() > 1 ? value : -1;
    close_what_is_no_position(value);
    start_core_bites(0);
    shadows_.front() = shared_.first_shadow.as<Word>();
    solve_under(0, value);
    if (widens) widen(shared_.first_shadow.as<Word>(), 1, value + 1);
    team_.add_progress(done_ - reported_);
  }

 private:
  /// What is closed in all lines that agree in the digits before this one.
  Word* closed_at(Level digit) { return closed_.data() + (digit * words_); }

  void close_what_is_no_position(int first_digit) {
    // With no column there is no poison but in the first row.
    const auto shortest = static_cast<std::size_t>(
        std::max(at_.rows.size() > 1 ? first_digit : 0, at_.columns.empty() ? 1 : 0));
    const auto bits_before = [](std::size_t bit, std::size_t word) {
      const std::size_t count = bit - std::min(bit, word * kWordBits);
      return count >= kWordBits ? ~Word{0} : (Word{1} << count) - 1;
    };
    for (std::size_t word = 0; word < words_; ++word)
      closed_at(0)[word] = bits_before(shortest, word) | ~bits_before(shared_.bits, word);
  }

  /// The columns that are settled once this digit is, if a bite in the core can keep just those; else null.
  CoreBites* core_bites_at(Level digit) {
    const std::size_t columns = digit + 1 - layout_.first_column();
    return columns < core_bites_.size() ? &core_bites_[columns] : nullptr;
  }
  void start_core_bites(Level digit) {
    if (digit >= layout_.first_column() && core_bites_at(digit) != nullptr)
      core_bites_at(digit)->start(shared_, at_, digit + 1 - layout_.first_column());
  }

  /// Grows a shadow in which `digit` is under `value` to one in which it may be that. A bite that cuts the
  /// digit before it cuts this one too, so the new lines start as copies of the last.
  void widen(Word* shadow, Level digit, int value) const {
    for (; layout_.follows(digit) && value <= layout_.cap(digit); ++digit) {
      const Word* const last = shadow + (words_ * layout_.before(digit, value - 1));
      shadow += words_ * layout_.before(digit, value);
      std::copy_n(last, words_ * layout_.under(digit, value - 1), shadow);
    }
  }

  /// Gives the digit a value, and closes what the core's bites then win. False if that is everything.
  bool set_digit(Level digit, int value) {
    Word* const marks = closed_at(digit + 1);
    std::copy_n(closed_at(digit), words_, marks);
    CoreBites* const bites = core_bites_at(digit);
    if (digit < layout_.first_column()) {
      at_.rows[digit + 1] = value + static_cast<int>(at_.columns.size());
      if (bites == nullptr) return true;
      bites->start(shared_, at_, 0);
      bites->close(marks, 0);
    } else if (bites != nullptr) {
      at_.columns[digit - layout_.first_column()] = value + static_cast<int>(at_.rows.size());
      if (bites->close_all(at_, value)) return false;
      bites->close(marks, value);
    }
    return true;
  }

  /// Solves the lines in which the digit has this value, after those in which it is less.
  void solve_under(Level digit, int value) {
    const Level next = digit + 1;
    if (!set_digit(digit, value)) {
      skip(layout_.under(digit, value));
    } else if (next == shadows_.size()) {
      solve_run(layout_.under(digit, value));
    } else {
      start_core_bites(next);
      Word* const shadow = own_shadows_[digit].as<Word>();
      std::fill_n(shadow, words_ * layout_.under(next, 0), Word{0});
      for (int next_value = 0; next_value <= layout_.next_cap(digit, value); ++next_value) {
        if (next_value > 0) widen(shadow, next + 1, next_value);
        shadows_[next] = shadow;
        solve_under(next, next_value);
      }
    }
  }

  void solve_run(std::uint64_t lines) {
    for (; lines > 0; lines -= run_.lines) {
      run_.lines = std::min(lines, shared_.step_lines);
      await(run_.lines);
      const std::uint64_t first = first_line_ + done_;
      const auto& chosen = shared_.lines.chosen;
      const bool holds_chosen = chosen && is_chosen_before(first + run_.lines);
      run_.found = holds_chosen ? found_.data() : nullptr;
      if (!chosen) run_.found = shared_.lines.data() + first;
      sieve_run(run_);
      for (; chosen && holds_chosen && is_chosen_before(first + run_.lines); ++next_chosen_)
        shared_.lines.data()[next_chosen_] = found_[(*chosen)[next_chosen_] - first];
      advance(run_.lines);
    }
  }

  /// Lines with no P-position.
  void skip(std::uint64_t lines) {
    await(lines);
    while (is_chosen_before(first_line_ + done_ + lines)) ++next_chosen_;
    advance(lines);
  }

  [[nodiscard]] bool is_chosen_before(std::uint64_t line) const {
    const auto& chosen = shared_.lines.chosen;
    return chosen && next_chosen_ < chosen->size() && (*chosen)[next_chosen_] < line;
  }

  /// Lets the next stage have all that is done, and waits until the last has done so many lines more.
  void await(std::uint64_t lines) {
    if (done_ + lines <= allowed_) return;
    team_.check();
    team_.add_progress(done_ - std::exchange(reported_, done_));
    stage_->reach(static_cast<int>(std::min(done_, held_back_) / shared_.step_lines));
    const std::uint64_t steps = (done_ + lines + shared_.step_lines - 1) / shared_.step_lines;
    stage_->await(static_cast<int>(steps));
    allowed_ = steps * shared_.step_lines;
  }

  void advance(std::uint64_t lines) {
    done_ += lines;
    for (Word*& shadow : shadows_) {
      if (shadow != nullptr) shadow += lines * words_;
    }
  }

  const SharedHook& shared_;
  const HookLayout& layout_;
  Team& team_;
  std::size_t words_;
  Hook at_;                         // The digits that are set, as lengths.
  std::vector<Word*> shadows_;      // Where each has the next line.
  std::vector<Pages> own_shadows_;  // From the second digit on.
  std::vector<Word> closed_;
  std::vector<CoreBites> core_bites_;  // By the columns that they keep.
  std::vector<FirstRow> found_;
  HookRun run_;

  const Pipeline::Stage* stage_ = nullptr;
  std::uint64_t first_line_ = 0;
  std::size_t next_chosen_ = 0;
  // These count lines within the stage.
  std::uint64_t done_ = 0;
  std::uint64_t allowed_ = 0;
  std::uint64_t held_back_ = 0;
  std::uint64_t reported_ = 0;
};

}  // namespace

void sieve_hook(const HookLines& lines, const LinesByCore& smaller, unsigned threads, const std::string& task,
                const Budget& budget) {
  const SharedHook shared{.lines = lines, .smaller = smaller};
  Pipeline pipeline(0, lines.layout.cap(0) + 1, threads);
  Team::run(budget, threads, task, lines.layout.size(), [&](Team& team) {
    HookWorker worker(shared, team);
    pipeline.work(team, [&](const Pipeline::Stage& stage) { worker.solve_stage(stage); });
  });
}

}  // namespace chomp
