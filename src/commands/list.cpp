#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "commands/all.hpp"
#include "commands/questions.hpp"
#include "read/files/b_file.hpp"
#include "rules/counting.hpp"
#include "solver/list_sink.hpp"
#include "solver/sets.hpp"

namespace chomp {
namespace {

/// Writes the positions of a list as they come. A list runs to millions of lines, so one Reply serves them
/// all.
class ListWriter {
 public:
  ListWriter(Request& request, const PositionSet& set, bool has_lengths)
      : request_(request),
        set_(set),
        solved_sides_(without_short_sides(set).sides),
        known_(known_name(request.style)),
        series_(
            request.format(),
            has_lengths ? Columns{"position", "outcome", "length", "known"} : Columns{"position", "outcome"},
            request.out) {}

  void write(const ListedPosition& position) {
    position_ = &position;
    if (request_.format().face != Format::Face::kOwn) {
      series_.add(item_);
    } else if (request_.format().name == "oeis") {
      write_terms();
    } else {
      write_haskell();
    }
  }

  void finish() {
    if (request_.format().name == "oeis" && terms_ == 0) write_heading();
    series_.finish();
  }

 private:
  [[nodiscard]] bool is_solid() const { return set_.sides.size() > 2; }
  [[nodiscard]] Solid solid() const {
    return widened(solid_of_heights(solved_sides_, position_->row_lengths), Solid(set_.sides).long_axes(2),
                   set_.sides.size());
  }

  void write_text(Output& out) const {
    is_solid() ? out.write(solid_text(solid())) : out.numbers(position_->row_lengths, ",");
    const bool is_lost = position_->outcome == Outcome::kP;
    out.write(is_lost ? "  P" : "  N");
    if (position_->length) {
      out.write(is_lost ? "  lose in " : "  win in ");
      out.number(*position_->length);
    }
    out.put('\n');
  }

  void write_fields(Tree& tree) const {
    tree.key("position");
    is_solid() ? write_solid(tree, solid()) : tree.integers(position_->row_lengths);
    tree.field("outcome", position_->outcome).field("length", position_->length);
    if (position_->length) {
      tree.field("known", known_);
    } else {
      tree.field("unknown",
                 [&] { tree.object([&] { tree.field("length", "only outcomes were asked for"); }); });
    }
  }

  void write_row(RowWriter& rows) {
    cell_.clear();
    is_solid() ? cell_.write(solid_text(solid())) : cell_.numbers(position_->row_lengths, " ");
    if (position_->length) {
      rows.row({cell_.text(), letter(position_->outcome), std::to_string(*position_->length), known_});
    } else {
      rows.row({cell_.text(), letter(position_->outcome)});
    }
  }

  void write_haskell() {
    Output& out = request_.out;
    out.write("(Position [");
    out.numbers(position_->row_lengths, ", ");
    out.write(position_->outcome == Outcome::kP ? "], Lose_in " : "], Win_in ");
    out.number(position_->length.value_or(0));
    out.write(")\n");
  }

  void write_heading() { request_.out.print("{}\n", BFileRecords::kHeading); }
  void write_terms() {
    if (terms_ == 0) write_heading();
    for (const int length : position_->row_lengths) request_.out.print("{} {}\n", ++terms_, length);
    request_.out.print("{} 0\n", ++terms_);
  }

  Request& request_;
  const PositionSet& set_;
  Cell solved_sides_;
  std::string known_;
  Series series_;
  const ListedPosition* position_ = nullptr;
  Reply item_{.text = [this](Output& out) { write_text(out); },
              .fields = [this](Tree& tree) { write_fields(tree); },
              .rows = [this](RowWriter& rows) { write_row(rows); }};
  Output cell_;
  std::uint64_t terms_ = 0;
};

ListOptions read_filters(Request& request) {
  const Arguments& arguments = request.arguments;
  ListOptions options{.known = *read_known(request),
                      .outcome_only = arguments.has("outcome-only") || arguments.has("grundy"),
                      .min_length = arguments.count("min-length"),
                      .max_length = arguments.count("max-length"),
                      .skip_lengths = arguments.counts("skip-length"),
                      .up_to_transpose = arguments.has("up-to-transpose")};
  if (const auto outcome = arguments.text("outcome"))
    options.outcome = outcome == "p" ? Outcome::kP : Outcome::kN;
  if (const auto length = arguments.count("length")) {
    options.min_length = std::max(*length, options.min_length.value_or(*length));
    options.max_length = std::min(*length, options.max_length.value_or(*length));
  }
  return options;
}

/// A plan covers the solve, and a list can take far longer to write. Filters on length are guessed to keep a
/// tenth.
double seconds_to_write(const PositionSet& set, const ListOptions& options, double positions) {
  constexpr double kSecondsPerLine = 6e-8;
  constexpr double kSecondsPerNumber = 8e-9;
  constexpr double kSecondsPerSolid = 4e-6;
  const auto box = set.box();
  const double numbers = box ? static_cast<double>(box->rows * box->cols) / static_cast<double>(box->cols + 1)
                             : std::sqrt(set.cells) * 2.5;
  const double share_of_losses = box ? p_share(Position::rectangle(*box)) : 0.05;
  const double lines = positions * (admits_wins(options) ? 1 : share_of_losses) *
                       (options.min_length || options.max_length ? 0.1 : 1);
  return lines * (set.sides.size() > 2 ? kSecondsPerSolid : kSecondsPerLine + (numbers * kSecondsPerNumber));
}

void run_list(Request& request) {
  const PositionSet set = read_set(request);
  const ListOptions options = read_filters(request);
  const Format& format = request.format();
  if (options.outcome_only && format.name == "haskell")
    throw InputError("--format haskell shows lengths, which --outcome-only and --grundy leave out");
  if (set.sides.size() > 2 && (format.face == Format::Face::kOwn || knows_anything(request.style)))
    throw InputError("--known, --format haskell and --format oeis are for a box of two sides");
  ListWriter writer(request, set, !options.outcome_only);
  const ListVisit visit = [&](const ListedPosition& position) {
    writer.write(position);
    return true;
  };
  const auto list = [&] {
    list_set(request.solver,
             {.set = set, .options = options, .grundy = request.arguments.count("grundy"), .visit = visit},
             request.budget);
  };
  if (request.is_dry_run()) {
    Estimate estimate = request.solver.rehearse(list);
    const auto box = set.box();
    estimate.seconds += seconds_to_write(
        set, options, box ? count_positions_below(Position::rectangle(*box)) : estimate.positions);
    request.reply_with_estimate(estimate);
    return;
  }
  const bool has_no_place_for_known = format.face == Format::Face::kText || format.face == Format::Face::kOwn;
  if (has_no_place_for_known && !request.style.known.empty() && !options.outcome_only)
    request.note(known_sentence(request.style));
  list();
  writer.finish();
}

}  // namespace

Command list_command() {
  constexpr std::string_view kGroup = "Filters";
  const Parameters filters{
      {.name = "outcome",
       .value = "P|N",
       .help = "Only lost (P) or only won (N) positions",
       .choices = {"p", "n"},
       .group = kGroup},
      {.name = "length", .value = "N", .help = "Only games of this length", .group = kGroup},
      {.name = "min-length", .value = "N", .help = "Only games at least this long", .group = kGroup},
      {.name = "max-length", .value = "N", .help = "Only games at most this long", .group = kGroup},
      {.name = "skip-length",
       .value = "N",
       .help = "Leave out games of this length",
       .form = Parameter::Form::kRepeatable,
       .group = kGroup},
      {.name = "up-to-transpose",
       .help = "Of a position and its transpose, only the larger that fits",
       .group = kGroup},
      {.name = "grundy",
       .value = "K",
       .help = "Only positions of this Grundy value, and no lengths",
       .excludes = {"cells", "length", "min-length", "max-length", "skip-length"},
       .group = kGroup}};
  return {.name = "list",
          .summary = "The positions of a box, in lexicographic order",
          .examples = {"chomp list 3x8 --outcome P",
                       "chomp list 9x9 --known families --length 4 --up-to-transpose",
                       "chomp list 5x5 --known families --skip-length 1 --format haskell",
                       "chomp list --cells 12 --outcome P"},
          .parameters =
              Parameters{box_parameter(), cells_parameter(), known_parameter(), outcome_only_parameter()} +
              filters + format_parameter({"haskell", "oeis"}) + solving_parameters(),
          .run = run_list};
}

}  // namespace chomp
