#include <array>
#include <charconv>

#include "chomp/cells.hpp"
#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "known_option.hpp"
#include "read/b_file.hpp"
#include "solver/grundy_list.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

/// Writes each position as: opening, row lengths between separators, then an ending that depends on its value
/// alone. Endings are made once, since a list runs to millions of lines.
class ListWriter {
 public:
  explicit ListWriter(const Options& options) : options_(options), format_(options.format) {
    if (is_json(format_)) opening_ = R"({"position":[)";
    if (format_ == Format::kHaskell) opening_ = "(Position [";
    if (format_ == Format::kHaskell) separator_ = ", ";
    if (is_delimited(format_)) separator_ = " ";
  }

  void write(const ListedPosition& position) {
    line_.clear();
    if (!started_) {
      start();
    } else if (format_ == Format::kJson) {
      line_ = ",\n";
    }
    if (format_ == Format::kOeis) {
      for (const int length : position.row_lengths) print_out("{} {}\n", ++terms_, length);
      print_out("{} 0\n", ++terms_);
      return;
    }
    line_ += opening_;
    std::string_view separator;
    for (const int length : position.row_lengths) {
      std::array<char, 12> digits{};
      for (const char c : separator) line_ += c;
      const char* const end = std::to_chars(digits.begin(), digits.end(), length).ptr;
      for (const char* digit = digits.begin(); digit != end; ++digit) line_ += *digit;
      separator = separator_;
    }
    const auto value =
        static_cast<std::size_t>(position.length.value_or(position.outcome == Outcome::kP ? 0 : 1));
    if (value >= endings_.size()) endings_.resize(value + 1);
    if (endings_[value].empty()) endings_[value] = ending(position);
    write_out(line_ += endings_[value]);
  }

  void finish() {
    if (!started_) start();
    if (format_ == Format::kJson) write_out("\n]\n");
  }

 private:
  /// Only once the solve is done, so that a refused list prints nothing.
  void start() {
    started_ = true;
    if (format_ == Format::kJson) write_out("[\n");
    if (format_ == Format::kOeis) print_out("{}\n", BFileRecords::kHeading);
    if (is_delimited(format_) && options_.outcome_only) print_row({"position", "outcome"}, format_);
    if (is_delimited(format_) && !options_.outcome_only)
      print_row({"position", "outcome", "length", "known"}, format_);
    const bool has_no_place_for_known = !is_json(format_) && !is_delimited(format_);
    if (has_no_place_for_known && !options_.known.empty() && !options_.outcome_only) {
      note(options_, known_sentence(options_));
    }
  }

  [[nodiscard]] std::string ending(const ListedPosition& position) const {
    const std::string_view outcome = letter(position.outcome);
    const std::optional<int> length = position.length;
    if (is_json(format_)) {
      const std::string rest =
          length ? fmt::format(R"({},"known":{})", *length, json_string(known_name(options_)))
                 : R"(null,"unknown":{"length":"only outcomes were asked for"})";
      return fmt::format(R"(],"outcome":"{}","length":{}}}{})", outcome, rest,
                         format_ == Format::kJson ? "" : "\n");
    }
    if (is_delimited(format_)) {
      const char tab = format_ == Format::kTsv ? '\t' : ',';
      if (!length) return fmt::format("{}{}\n", tab, outcome);
      return fmt::format("{0}{1}{0}{2}{0}{3}\n", tab, outcome, *length,
                         delimited_cell(known_name(options_), format_));
    }
    if (!length) return fmt::format("  {}\n", outcome);
    if (format_ == Format::kText) return fmt::format("  {}  {}\n", outcome, length_text(*length));
    return fmt::format("], {}_in {})\n", position.outcome == Outcome::kP ? "Lose" : "Win", *length);
  }

  const Options& options_;
  Format format_;
  std::string_view opening_;
  std::string_view separator_ = ",";
  std::vector<std::string> endings_;
  std::string line_;
  bool started_ = false;
  std::uint64_t terms_ = 0;
};

Estimate estimate_of_list(Box box, const ListOptions& list, const Options& options) {
  if (options.grundy_value) return estimate_list_by_grundy(box, options.limits);
  return options.cells ? estimate_list_by_cells(*options.cells, list, options.limits)
                       : estimate_list(box, list, options.limits);
}

}  // namespace

ExitStatus run_list(const Options& options) {
  const Box box = options.cells ? Box() : parse_box(options.subject.value_or(""));
  if (options.outcome_only && options.format == Format::kHaskell) {
    throw InputError("--format haskell shows lengths, which --outcome-only and --grundy leave out");
  }
  ListOptions list = options.filters;
  list.outcome_only = options.outcome_only;
  list.known = load_known(options);
  if (options.dry_run) {
    print_estimate(estimate_of_list(box, list, options), options.format);
    return kDone;
  }
  ListWriter writer(options);
  const auto write = [&](const ListedPosition& position) {
    writer.write(position);
    return true;
  };
  if (options.grundy_value) {
    list_by_grundy(box, *options.grundy_value, list, write, options.limits);
  } else if (options.cells) {
    list_by_cells(*options.cells, list, write, options.limits);
  } else {
    list_positions(box, list, write, options.limits);
  }
  writer.finish();
  return kDone;
}

}  // namespace chomp::app
