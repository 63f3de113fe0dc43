#include <algorithm>
#include <array>

#include "analysis_output.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "game_commands.hpp"
#include "game_output.hpp"
#include "input_file.hpp"
#include "position_option.hpp"
#include "read/position_reader.hpp"
#include "read/text.hpp"
#include "solver/game_analyzer.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

void check_usage(const Options& options) {
  if (options.subject && options.input) throw InputError("give a position or --input, not both");
  const bool has_board = options.subject || options.input || options.grid;
  const auto files = std::ranges::count(
      std::array{options.heights.has_value(), options.poset.has_value(), options.graph.has_value()}, true);
  if (files + (has_board ? 1 : 0) > 1)
    throw InputError("give just one of a position, --input, --heights, --poset and --graph");
  if (!has_board && files == 0) {
    throw InputError("there is no board: give a position, such as 5,5,3 or 8x10, or --input FILE");
  }
  if (options.column && (!options.input || options.grid))
    throw InputError("--column names a column of the --input file");
  if (!options.gaps.empty() && !options.grid) throw InputError("--gaps goes with --grid");
  if (options.all_moves && options.no_moves) throw InputError("give --all-moves or --no-moves, not both");
  if (options.grid && options.notation.columns)
    throw InputError("--columns is for lists of numbers, not for --grid");
}

ExitStatus analyze_one(const Options& options) {
  const Position position = after_bites(read_one_position(options), options);
  Analyzer analyzer(analysis_options(options, !is_delimited(options.format)));
  if (options.dry_run) {
    print_estimate(analyzer.estimate(position, options.limits), options.format);
    return kDone;
  }
  const Analysis analysis = analyzer.analyze(position, options.limits);
  if (is_json(options.format)) {
    print_out("{}\n", analysis_json(position, analysis, options));
  } else if (is_delimited(options.format)) {
    print_analysis_header(options);
    print_analysis_row(position, analysis, options);
  } else {
    print_analysis_text(position, analysis, options);
  }
  if (!analysis.outcome) throw LimitError(analysis.unknown.at("outcome"));
  return kDone;
}

/// The replies to a file of positions, in order.
class Batch {
 public:
  explicit Batch(const Options& options)
      : options_(options),
        file_(options.input.value_or("-")),
        wanted_(analysis_options(options, is_json(options.format))) {}

  ExitStatus run() {
    if (options_.dry_run) return estimate();
    // With a table, few positions need a solve, and a second reading would cost as much as the answers.
    if (file_.is_plain() && !options_.table && !options_.grundy) plan_solves();
    for_each_record(true, [&](const Record& record) { answer(record); });
    if (!started_) start();
    if (options_.format == Format::kJson) write_out("\n]\n");
    return status_;
  }

 private:
  template <typename Visit>
  void for_each_record(bool with_notes, Visit visit) {
    bool any_title = false;
    bool any_record = false;
    const auto on_title = [&](const Line& line) {
      any_title = true;
      if (with_notes)
        note(options_, fmt::format("line {} is passed over as a title: {}", line.number, quote(line.text)));
    };
    PositionReader reader(file_.source(),
                          {.notation = options_.notation, .column = options_.column, .on_title = on_title});
    while (auto record = reader.next()) {
      any_record = true;
      if (auto& position = record->position; position && !options_.bites.empty()) {
        visit(make_record(record->line, [&] { return after_bites(*position, options_); }));
      } else {
        visit(*record);
      }
    }
    if (any_title && !any_record) throw InputError(file_.name() + " has text, but no positions");
    if (with_notes && !any_record) note(options_, file_.name() + " has no positions");
  }

  void plan_solves() {
    try {
      for_each_record(false, [&](const Record& record) {
        if (record.position) analyzer_.expect(*record.position, options_.limits);
      });
    } catch (const Interrupted&) {
      throw;
    } catch (const Error&) {
      return;  // The second reading meets the same fault, after it has answered all before it.
    }
  }

  /// The dearest of the solves that the positions would need by themselves.
  ExitStatus estimate() {
    std::optional<Estimate> dearest;
    for_each_record(true, [&](const Record& record) {
      if (!record.position) {
        report(record);
        return;
      }
      Estimate estimate =
          options_.grundy ? grundy_analyzer_.estimate(std::array{Solid(*record.position)}, options_.limits)
                          : analyzer_.estimate(*record.position, options_.limits);
      if (!dearest || estimate.seconds > dearest->seconds) dearest = std::move(estimate);
    });
    if (dearest) print_estimate(*dearest, options_.format);
    return status_;
  }

  void start() {
    started_ = true;
    if (options_.format == Format::kJson) write_out("[\n");
    if (is_delimited(options_.format)) print_analysis_header(options_);
  }

  void report(const Record& bad, std::optional<ExitStatus> status = std::nullopt) {
    flush_out();
    say(fmt::format("{}, line {}: {}", file_.name(), bad.line, bad.error));
    fail(status.value_or(bad.past_limit ? kPastLimit : kBadInput));
  }

  /// Damage outranks bad input, and that a limit.
  void fail(ExitStatus status) {
    if (status == kDamaged || (status_ != kDamaged && status_ != kBadInput)) status_ = status;
  }

  void answer(const Record& record) {
    const Format format = options_.format;
    const std::string_view before = format == Format::kJson && started_ ? ",\n" : "";
    const std::string_view after = format == Format::kJson ? "" : "\n";
    if (!started_) start();
    const auto reject = [&](const Record& bad, std::optional<ExitStatus> status) {
      report(bad, status);
      if (is_json(format)) print_out("{}{}{}", before, bad_record_json(bad), after);
      if (is_delimited(format)) print_bad_record_row(bad, options_);
    };
    if (!record.position) {
      reject(record, std::nullopt);
      return;
    }
    try {
      if (options_.grundy) {
        answer_with_grundy(Solid(*record.position), before, after);
      } else {
        answer_plainly(*record.position, before, after);
      }
    } catch (const DamagedTable& damage) {
      reject({.line = record.line, .error = damage.what()}, kDamaged);
    }
  }

  void answer_with_grundy(const Solid& board, std::string_view before, std::string_view after) {
    const GameAnalysis analysis = grundy_analyzer_.analyze(board, options_.limits);
    const GameView view = view_of_boards({&board, 1}, options_);
    if (!analysis.outcome) fail(kPastLimit);
    if (is_json(options_.format)) {
      print_out("{}{}{}", before, dump(game_json(view, analysis, options_)), after);
    } else if (is_delimited(options_.format)) {
      print_game_row(view, analysis, options_);
    } else {
      print_game_line(view, analysis, options_);
    }
  }

  void answer_plainly(const Position& position, std::string_view before, std::string_view after) {
    const Format format = options_.format;
    const Analysis analysis = analyzer_.analyze(position, options_.limits);
    if (!analysis.outcome) fail(kPastLimit);
    if (is_json(format)) {
      print_out("{}{}{}", before, analysis_json(position, analysis, options_), after);
    } else if (is_delimited(format)) {
      print_analysis_row(position, analysis, options_);
    } else {
      print_analysis_line(position, analysis, options_);
    }
  }

  const Options& options_;
  InputFile file_;
  AnalysisOptions wanted_;
  Analyzer analyzer_{wanted_};
  GameAnalyzer grundy_analyzer_{wanted_, true};
  bool started_ = false;
  ExitStatus status_ = kDone;
};

}  // namespace

ExitStatus run_analyze(const Options& options) {
  check_usage(options);
  if (options.poset || options.graph) return analyze_posets(options);
  if (options.input && !options.grid) return Batch(options).run();
  return asks_for_other_game(options) ? analyze_other_game(options) : analyze_one(options);
}

}  // namespace chomp::app
