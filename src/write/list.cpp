#include "write/list.hpp"

#include <fmt/format.h>

#include <array>
#include <span>
#include <string_view>

#include "questions/sets/axes.hpp"
#include "read/files/b_file.hpp"

namespace chomp {
namespace {

Columns list_columns(const SetQuestion& question) {
  Columns columns{"position", "outcome"};
  if (!question.options.outcome_only) columns.insert(columns.end(), {"length", "known"});
  if (question.shows_grundy) columns.emplace_back("grundy");
  if (question.shows_winning_moves) columns.emplace_back("winning_moves");
  return columns;
}

/// A list runs to millions of lines, so one Reply serves them all.
class ListWriter {
 public:
  ListWriter(const SetQuestion& question, const Format& format, const ReplyStyle& style, Output& out)
      : question_(question),
        format_(format),
        out_(out),
        known_(known_name(style)),
        series_(format, list_columns(question), out) {
    if (question.set.is_solid()) solved_ = without_short_sides(question.set).whole();
  }

  void write(const ListedPosition& position, Measures measures) {
    position_ = &position;
    measures_ = measures;
    if (format_.face != Format::Face::kOwn) {
      series_.add(item_);
    } else if (format_.name == "oeis") {
      write_terms();
    } else {
      write_haskell();
    }
  }

  void finish() {
    if (format_.name == "oeis" && terms_ == 0) write_heading();
    series_.finish();
  }

 private:
  [[nodiscard]] Solid solid(const Solid& solved) const {
    const Cell& sides = question_.set.sides;
    return widened(solid_of_heights(solved, position_->row_lengths), Solid(sides).long_axes(2), sides.size());
  }

  void write_text(Output& out) const {
    solved_ ? out.write(solid_text(solid(*solved_))) : out.numbers(position_->row_lengths, ",");
    const bool is_lost = position_->outcome == Outcome::kP;
    out.write(is_lost ? "  P" : "  N");
    if (position_->length) {
      out.write(is_lost ? "  lose in " : "  win in ");
      out.number(*position_->length);
    }
    if (question_.shows_grundy) {
      out.write("  Grundy value ");
      out.number(measures_.grundy);
    }
    if (question_.shows_winning_moves) {
      out.write("  winning bites ");
      out.number(measures_.winning_moves);
    }
    out.put('\n');
  }

  void write_fields(Tree& tree) const {
    tree.key("position");
    solved_ ? write_solid(tree, solid(*solved_)) : tree.integers(position_->row_lengths);
    tree.field("outcome", position_->outcome).field("length", position_->length);
    if (position_->length) {
      tree.field("known", known_);
    } else {
      tree.object("unknown", [&] { tree.field("length", "only outcomes were asked for"); });
    }
    if (question_.shows_grundy) tree.field("grundy", measures_.grundy);
    if (question_.shows_winning_moves) tree.field("winning_moves", measures_.winning_moves);
  }

  void write_row(RowWriter& rows) {
    cell_.clear();
    solved_ ? cell_.write(solid_text(solid(*solved_))) : cell_.numbers(position_->row_lengths, " ");
    std::array<std::string_view, 6> cells{cell_.text(), letter(position_->outcome)};
    std::size_t count = 2;
    std::array<std::optional<fmt::format_int>, 3> numbers;
    const auto add_number = [&](std::size_t place, int number) {
      const fmt::format_int& digits = numbers.at(place).emplace(number);
      cells.at(count++) = {digits.data(), digits.size()};
    };
    if (position_->length) {
      add_number(0, *position_->length);
      cells.at(count++) = known_;
    }
    if (question_.shows_grundy) add_number(1, measures_.grundy);
    if (question_.shows_winning_moves) add_number(2, measures_.winning_moves);
    rows.write_row(std::span(cells).first(count));
  }

  void write_haskell() {
    out_.write("(Position [");
    out_.numbers(position_->row_lengths, ", ");
    out_.write(position_->outcome == Outcome::kP ? "], Lose_in " : "], Win_in ");
    out_.number(*Computed<int>(position_->length));
    out_.write(")\n");
  }

  void write_heading() { out_.print("{}\n", kBFileHeading); }

  void write_terms() {
    if (terms_ == 0) write_heading();
    for (const int length : position_->row_lengths) out_.print("{} {}\n", ++terms_, length);
    out_.print("{} 0\n", ++terms_);
  }

  const SetQuestion& question_;
  const Format& format_;
  Output& out_;
  std::optional<Solid> solved_;  // Past two sides: the set without its sides of 1.
  std::string known_;
  Series series_;
  const ListedPosition* position_ = nullptr;
  Measures measures_;
  Reply item_{.text = [this](Output& out) { write_text(out); },
              .fields = [this](Tree& tree) { write_fields(tree); },
              .rows = [this](RowWriter& rows) { write_row(rows); }};
  Output cell_;
  std::uint64_t terms_ = 0;
};

}  // namespace

ListOutput list_output(const SetQuestion& question, const Format& format, const ReplyStyle& style,
                       Output& out) {
  const auto writer = std::make_shared<ListWriter>(question, format, style, out);
  const auto write = [writer](const ListedPosition& position, Measures measures) {
    writer->write(position, measures);
    return true;
  };
  return {.write = write, .finish = [writer] { writer->finish(); }};
}

}  // namespace chomp
