// `plot` and `worksheet`.
#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "game_commands.hpp"
#include "known_option.hpp"
#include "output_file.hpp"
#include "position_option.hpp"
#include "write/board_picture.hpp"
#include "write/charts.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

/// The picture is made only if this is no dry run.
template <typename EstimateIt, typename Draw>
void write_picture(const Options& options, EstimateIt estimate, Draw draw) {
  if (options.dry_run) {
    print_estimate(estimate(), Format::kText);
    return;
  }
  OutputFile file(options.output);
  file.write(draw());
  file.finish();
}

void plot_position(const Options& options, bool as_tikz) {
  const Position position = after_bites(read_one_position(options), options);
  require_drawable(position);
  Analyzer analyzer(analysis_options(options, true));
  const auto moves = [&]() -> std::vector<Move> {
    if (options.no_moves) return {};
    Analysis analysis = analyzer.analyze(position, options.limits);
    if (!analysis.moves) throw LimitError(analysis.unknown.at("moves") + "; --no-moves draws the bare board");
    if (analysis.unknown.contains("moves.length") && !options.outcome_only)
      note(options, "the picture has no lengths: " + analysis.unknown.at("moves.length"));
    return std::move(*analysis.moves);
  };
  write_picture(
      options, [&] { return analyzer.estimate(position, options.limits); },
      [&] { return as_tikz ? board_tikz(position, moves()) : board_svg(position, moves()); });
  if (!options.known.empty()) note(options, known_sentence(options));
}

void plot_map(const Options& options) {
  const Box box = parse_box(options.plot.map.value_or(""));
  require_drawable(Position::rectangle(box));
  const Context& context = options.limits;
  std::vector<int> values;
  if (options.plot.by_openings) {
    write_picture(
        options, [&] { return estimate_openings(box, context); },
        [&] {
          for (const auto& board : solve_openings(box, context).boards)
            values.push_back(static_cast<int>(board.openings.size()));
          return map_svg(box, values, "Winning openings of each rectangle");
        });
    return;
  }
  const Known known = load_known(options);
  // The names of files stay out of the picture, whose text is not escaped.
  const std::string_view remark = known_name(options) == "none" ? "" : " to a known loss";
  write_picture(
      options, [&] { return estimate_lengths(box, context); },
      [&] {
        for (const auto& board : solve_lengths(box, known, context).boards) values.push_back(board.length);
        return map_svg(box, values, fmt::format("Game length of each rectangle{}", remark));
      });
}

}  // namespace

ExitStatus run_plot(const Options& options) {
  const PlotOptions& plot = options.plot;
  const bool names_tex = options.output.ends_with(".tex") || options.output.ends_with(".tikz");
  const bool as_tikz = options.format == Format::kTikz || (options.format == Format::kText && names_tex);
  for (const char* ending : {".png", ".pdf", ".jpg"}) {
    if (options.output.ends_with(ending))
      throw InputError(fmt::format(
          "a plot is SVG or TikZ, and {} would be neither; name a file such as plot.svg", options.output));
  }
  if (options.subject) {
    plot_position(options, as_tikz);
  } else if (as_tikz && (plot.map || plot.three_rows)) {
    throw InputError("TikZ is for a position; the map and the scatter plot are SVG");
  } else if (plot.map) {
    plot_map(options);
  } else if (const auto width = plot.three_rows) {
    write_picture(
        options, [&] { return estimate_three_rows_svg(*width, options.limits); },
        [&] { return three_rows_svg(*width, options.limits); });
  } else {
    throw InputError("give a position, such as 4x7, or --map BOX or --three-rows N");
  }
  return kDone;
}

ExitStatus run_worksheet(const Options& options) {
  if (options.output.ends_with(".pdf"))
    throw InputError("a worksheet is HTML; name a file such as sheet.html, and print that from a browser");
  const Box box = parse_box(options.subject.value_or("4x7"));
  WorksheetOptions wanted = options.worksheet;
  wanted.seed = options.seed.value_or(1);
  write_picture(
      options, [&] { return estimate_lengths(box, options.limits); },
      [&] { return worksheet_html(box, wanted, options.limits); });
  return kDone;
}

}  // namespace chomp::app
