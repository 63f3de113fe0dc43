#include "chomp/error.hpp"
#include "console.hpp"
#include "engines/family/proof.hpp"
#include "option_builders.hpp"
#include "option_values.hpp"
#include "read/text.hpp"

namespace chomp::app {
namespace {

CLI::Option* add_cells(CLI::App& command, Options& options) {
  return add_value(
      command, "--cells", "N", "Every position of at most N cells, whatever its shape",
      [&](const std::string& text) { options.cells = parse_count(text, "--cells", 1, kAnyCount); });
}

void add_box_or_cells(CLI::App& command, Options& options) {
  CLI::Option* box = add_box(command, options);
  add_cells(command, options)->excludes(box);
  command.parse_complete_callback([&options] {
    if (!options.subject && !options.cells) throw CLI::RequiredError("BOX or --cells");
  });
}

void add_values_wanted(CLI::App& command, Options& options) {
  add_outcome_only(command, options);
  command.add_flag("--all-moves", options.all_moves, "List the moves of a board past 10,000 cells too");
  command.add_flag("--no-moves", options.no_moves, "Leave out all bites, the winning ones too: for bulk");
  command.add_flag("--grundy", options.grundy, "Add Grundy values");
}

void add_analyze(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, Command::kAnalyze, "analyze",
                                  "Who wins a position, in how many bites, and the value of every bite",
                                  "  chomp analyze 8x10\n"
                                  "  chomp analyze 7,5,3,2 --format json\n"
                                  "  chomp analyze 4x7 --bite 3,4 --bite B2\n"
                                  "  chomp analyze 97,64,35 --outcome-only\n"
                                  "  chomp analyze 3x3x3 --bite 2,2,3 --grundy\n"
                                  "  chomp analyze '3x4 + 2x5 + 4,2,1'\n"
                                  "  chomp analyze w,w,3\n"
                                  "  echo 'a < b < c' | chomp analyze --poset -\n"
                                  "  chomp list 3x4 | chomp analyze --input - --format jsonl\n"
                                  "  printf 'P##\\n##\\n' | chomp analyze --grid");
  command.alias("analyse");
  add_subject(command, options, "POSITION", "Row lengths from the top, such as 5,5,3, or ROWSxCOLS");
  add_known(command, options);
  add_values_wanted(command, options);
  add_bites(command, options);
  add_bite_style(command, options);
  const std::string group = "Input";
  add_value(command, "--input", "FILE", "Many positions, as lines, CSV, TSV or JSON; - is standard input",
            [&](const std::string& text) { options.input = text; })
      ->group(group);
  add_text(command, "--heights", "FILE", "A part-eaten box, as rows of heights", options.heights)
      ->group(group);
  add_text(command, "--poset", "FILE", "Any finite poset, as relations such as a < b", options.poset)
      ->group(group);
  add_text(command, "--graph", "FILE", "A graph, as a list of edges or in graph6", options.graph)
      ->group(group);
  add_value(command, "--column", "NAME", "The column of FILE to read (default: position)",
            [&](const std::string& text) { options.column = text; })
      ->group(group);
  command.add_flag("--bottom-up", options.notation.bottom_up, "The poison's row comes last")->group(group);
  command.add_flag("--columns", options.notation.columns, "The numbers are column heights")->group(group);
  command.add_flag("--grid", options.grid, "Read a drawn board from the file named, or standard input")
      ->group(group);
  add_value(command, "--gaps", "MARKS", "More marks for the eaten cells of a drawn board",
            [&](const std::string& text) { options.gaps = text; })
      ->group(group);
}

void add_openings(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, Command::kOpenings, "openings",
                                  "Every winning first bite of every rectangle in a box",
                                  "  chomp openings 6x8\n"
                                  "  chomp openings 16x16 --min-openings 2\n"
                                  "  chomp openings 3x3x8\n"
                                  "  chomp openings 20x20 --dry-run\n"
                                  "  chomp openings 3x5000 --periods --checkpoint three.checkpoint");
  add_box(command, options)->required();
  add_value(
      command, "--min-openings", "N", "Only boards with at least this many", [&](const std::string& text) {
        options.min_openings = static_cast<std::size_t>(parse_count(text, "--min-openings", 0, kAnyCount));
      });
  add_bite_style(command, options);
  const std::string group = "Three rows or columns";
  add_value(command, "--checkpoint", "FILE", "Keep the work in this file, and resume from it",
            [&](const std::string& text) { options.checkpoint = text; })
      ->group(group);
  command
      .add_flag("--periods", options.periods, "In place of the boards: the third rows whose period passes 1")
      ->excludes("--min-openings")
      ->group(group);
}

void add_lengths(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, Command::kLengths, "lengths",
                                  "The longest games in a box, and the length of every rectangle",
                                  "  chomp lengths 13x13 --known families\n"
                                  "  chomp lengths 6x20 --format json\n"
                                  "  chomp lengths --cells 40");
  add_box_or_cells(command, options);
  add_known(command, options);
}

void add_list(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, Command::kList, "list", "The positions of a box, in lexicographic order",
                  "  chomp list 3x8 --outcome P\n"
                  "  chomp list 9x9 --known families --length 4 --up-to-transpose\n"
                  "  chomp list 5x5 --known families --skip-length 1 --format haskell\n"
                  "  chomp list --cells 12 --outcome P");
  add_box_or_cells(command, options);
  add_known(command, options);
  add_outcome_only(command, options);
  ListOptions& filters = options.filters;
  const std::string group = "Filters";
  add_value(command, "--outcome", "P|N", "Only lost (P) or only won (N) positions",
            [&](const std::string& text) {
              const std::string letter = lowercase(text);
              if (letter != "p" && letter != "n")
                throw InputError(fmt::format("--outcome, {}, is neither P nor N", quote(text)));
              filters.outcome = letter == "p" ? Outcome::kP : Outcome::kN;
            })
      ->group(group);
  const auto add_bound = [&](const std::string& name, const std::string& help, bool from_below,
                             bool from_above) {
    add_value(command, name, "N", help, [&filters, name, from_below, from_above](const std::string& text) {
      const int length = parse_count(text, name, 0, kAnyCount);
      if (from_below) filters.min_length = std::max(length, filters.min_length.value_or(length));
      if (from_above) filters.max_length = std::min(length, filters.max_length.value_or(length));
    })->group(group);
  };
  add_bound("--length", "Only games of this length", true, true);
  add_bound("--min-length", "Only games at least this long", true, false);
  add_bound("--max-length", "Only games at most this long", false, true);
  add_repeatable(command, "--skip-length", "N", "Leave out games of this length; repeatable",
                 [&](const std::string& text) {
                   filters.skip_lengths.push_back(parse_count(text, "--skip-length", 0, kAnyCount));
                 })
      ->group(group);
  command
      .add_flag("--up-to-transpose", filters.up_to_transpose,
                "Of a position and its transpose, only the larger that fits")
      ->group(group);
  add_value(command, "--grundy", "K", "Only positions of this Grundy value, and no lengths",
            [&](const std::string& text) {
              options.grundy_value = parse_count(text, "--grundy", 0, kAnyCount);
              options.outcome_only = true;
            })
      ->excludes("--cells", "--length", "--min-length", "--max-length", "--skip-length")
      ->group(group);
}

void add_count(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, Command::kCount, "count",
                                  "The number of P-positions, by their number of cells",
                                  "  chomp count --cells 30\n"
                                  "  chomp count --cells 60 --format oeis");
  add_cells(command, options)->required();
  add_known(command, options);
}

void add_family(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, Command::kFamily, "family",
                                  "Find and prove all P-positions with two free arms",
                                  "  chomp family --below 5 --strategy\n"
                                  "  chomp family --core 2,1 --certificate proof.json\n"
                                  "  chomp family --check proof.json\n"
                                  "  chomp lengths 10x10 --known families --known proof.json");
  FamilyOptions& family = options.family;
  add_text(command, "--below", "SHAPE", "The first two rows are free, above this shape; 0 is none",
           family.below);
  add_text(command, "--core", "SHAPE", "The first row and column are free, round this shape; 0 is none",
           family.core)
      ->excludes("--below");
  add_text(command, "--certificate", "FILE", "Write the proof to this file", family.certificate);
  add_value(command, "--up-to", "B", "Look at no longer second arm, even if that leaves no proof",
            [&](const std::string& text) { family.up_to = parse_count(text, "--up-to", 0, kMaxFamilyB); });
  add_text(command, "--check", "FILE", "Check a certificate, and print its family", family.check)
      ->excludes("--below", "--core", "--certificate", "--up-to", "--dry-run");
  command.add_flag("--strategy", family.strategy, "Add the rules that answer every bite from every member");
}

void add_explain(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, Command::kExplain, "explain", "How to win a position, in words",
                  "  chomp explain 5x5\n"
                  "  chomp explain 1000011,1000007,5\n"
                  "  chomp explain --cheat-sheet 4x7");
  add_subject(command, options, "POSITION", "Row lengths from the top, such as 5,5,3, or ROWSxCOLS")
      ->required();
  add_bites(command, options);
  command.add_flag("--all-moves", options.all_moves,
                   "List the single replies of a board past 10,000 cells too");
  command.add_flag("--cheat-sheet", options.cheat_sheet, "What to memorise for a board of ROWSxCOLS")
      ->excludes("--bite", "--all-moves");
}

void add_divisors(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, Command::kDivisors, "divisors",
                                  "The divisor game: name a divisor, and no multiple of one named before",
                                  "  chomp divisors 720\n"
                                  "  chomp divisors '2^10*3^7' --taken 2^5*3^4,3^6\n"
                                  "  chomp divisors --primes 2,3 --taken 12");
  CLI::Option* number = add_subject(command, options, "N", "A number, or a product such as 2^30*3^20");
  add_text(command, "--primes", "LIST", "In place of N: all products of these primes", options.primes)
      ->excludes(number);
  add_repeatable(command, "--taken", "LIST", "The divisors named so far, in order",
                 [&](const std::string& text) { options.taken.push_back(text); });
  add_values_wanted(command, options);
}

void add_folder(CLI::App& command, Options& options) {
  add_value(command, "DIR", "", "The table's folder", [&](const std::string& text) {
    options.table = text;
  })->required();
}

void add_table_build(CLI::App& table, Options& options) {
  CLI::App& command = add_plain_command(table, options, Command::kTableBuild, "build",
                                        "Solve a box into a folder; run again, it resumes or repairs",
                                        "  chomp table build 14x14 outcomes\n"
                                        "  chomp table build 10x10 lengths --lengths --known families\n"
                                        "  chomp table build 23x23 large --memory 2G --dry-run");
  add_value(command, "BOX", "", "ROWSxCOLS, such as 8x10", [&](const std::string& text) {
    options.subject = text;
  })->required();
  add_folder(command, options);
  command.add_flag("--lengths", options.with_lengths, "Store lengths too; that solve must fit in memory");
  add_known(command, options);
  add_limits(command, options);
  add_dry_run(command, options);
}

void add_table_verify(CLI::App& table, Options& options) {
  CLI::App& command = add_plain_command(table, options, Command::kTableVerify, "verify",
                                        "Check every byte of a table, and on request its values",
                                        "  chomp table build 9x9 small && chomp table verify small --logic");
  add_folder(command, options);
  VerifyOptions& verify = options.verify;
  CLI::Option* logic =
      command.add_flag("--logic", verify.logic, "Check the values against the rules of the game");
  add_value(command, "--samples", "N|all", "Positions to check (default: all of a small table, else 2000)",
            [&](const std::string& text) {
              verify.samples = lowercase(text) == "all"
                                   ? ~std::uint64_t{0}
                                   : static_cast<std::uint64_t>(parse_count(text, "--samples", 1, kAnyCount));
            })
      ->needs(logic);
  add_value(command, "--seed", "N", "Picks the samples (default: 1)", [&](const std::string& text) {
    verify.seed = static_cast<std::uint64_t>(parse_count(text, "--seed", 0, kAnyCount));
  })->needs(logic);
  command.add_flag("--openings", verify.openings, "Check every rectangle's openings, two bites deep");
  add_parts(command, options);
  add_limits(command, options);
}

void add_table(CLI::App& app, Options& options) {
  CLI::App& table = *app.add_subcommand("table", "Build, describe and check tables on disk");
  table.require_subcommand(0, 1);
  table.footer(
      "Examples:\n"
      "  chomp table build 14x14 t14 && chomp analyze 12,9,9,4 --table t14");
  add_table_build(table, options);
  add_folder(add_plain_command(table, options, Command::kTableInfo, "info", "Say what a table holds",
                               "  chomp table build 9x9 small && chomp table info small"),
             options);
  add_table_verify(table, options);
}

/// "chomp table build", as far as the arguments named a command.
std::string command_path(const CLI::App& command) {
  const auto below = command.get_subcommands();
  return command.get_name() + (below.empty() ? "" : " " + command_path(*below.front()));
}

}  // namespace

std::optional<Options> parse_command_line(int argc, const char* const* argv) {
  Options options;
  CLI::App app("An exact solver for the game of Chomp.", "chomp");
  app.set_version_flag("--version", "chomp " CHOMP_VERSION);
  app.require_subcommand(0, 1);
  add_analyze(app, options);
  add_openings(app, options);
  add_lengths(app, options);
  add_list(app, options);
  add_count(app, options);
  add_family(app, options);
  add_explain(app, options);
  add_divisors(app, options);
  add_table(app, options);
  add_learning_commands(app, options);
  app.footer(
      "Examples:\n"
      "  chomp play\n"
      "  chomp analyze 5,5,3\n"
      "  chomp openings 12x12\n"
      "  chomp lengths 13x13 --known families\n"
      "  chomp list 3x8 --outcome P\n\n"
      "A position is its row lengths from the top; 8x10 is 8 rows of 10. The poison is at (1,1).\n"
      "Options follow the command, and 'chomp COMMAND --help' lists them.");
  std::vector<std::string> last_first;
  for (int i = argc - 1; i > 0; --i) last_first.push_back(shielded(argv[i]));
  try {
    app.parse(last_first);
    if (const std::string path = command_path(app); path == "chomp" || path == "chomp table")
      throw CLI::CallForHelp();
  } catch (const CLI::CallForHelp&) {
    print_out("{}", app.help());
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    print_out("{}\n", version.what());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty()) {
      throw InputError(fmt::format("{} is no command: the command comes first, and 'chomp --help' lists them",
                                   quote(argv[1])));
    }
    throw InputError(fmt::format("{}; see '{} --help'", error.what(), command_path(app)));
  }
  return options;
}

}  // namespace chomp::app
