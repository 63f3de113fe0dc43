// chomp._core, to which the package in python/chomp/ gives a Python face.
#include "core.hpp"
#include "teach/splits.hpp"
#include "write/board_picture.hpp"
#include "write/box_json.hpp"
#include "write/grades_json.hpp"

namespace chomp {
namespace {

std::string grade(const CoreSolver& solver, const std::vector<RowLengths>& positions,
                  const std::vector<Pair>& bites, bool outcome_only, std::size_t most_mistakes) {
  return interruptibly(solver.limits, [&](const Context& context) {
    Grader grader({}, outcome_only, most_mistakes);
    for (const RowLengths& rows : positions) grader.expect(Position(rows), context);
    for (std::size_t index = 0; index < positions.size(); ++index)
      grader.add(Position(positions[index]), {bites.at(index).first, bites.at(index).second}, std::nullopt,
                 context);
    return dump(grades_json(grader.grades(), {}));
  });
}

using DrawnMove = std::tuple<std::int64_t, std::int64_t, bool, std::optional<std::int64_t>>;

std::string draw(const RowLengths& rows, const std::vector<DrawnMove>& values) {
  const Position position(rows);
  std::vector<Move> moves;
  for (const auto& [row, column, wins, length] : values) {
    if (!position.allows({row, column})) throw InputError("a move is not on the board");
    moves.push_back({.bite = {row, column}, .outcome = wins ? Outcome::kP : Outcome::kN, .length = length});
  }
  return board_svg(position, moves);
}

void add_errors(py::module_& core) {
  const auto& base = py::register_exception<Error>(core, "Error");
  py::register_exception<InputError>(core, "InputError", py::make_tuple(base, py::handle(PyExc_ValueError)));
  py::register_exception<LimitError>(core, "LimitError", base);
  py::register_exception<DamagedTable>(core, "DamagedTable", base);
}

void add_solver(py::module_& core) {
  py::class_<CoreSolver>(core, "Solver")
      .def(py::init<unsigned, std::uint64_t, std::optional<double>, std::optional<std::string>>())
      .def("ask",
           [](CoreSolver& solver, std::string command,
              std::vector<std::pair<std::string, std::string>> parameters) {
             const Question question{.command = std::move(command), .parameters = std::move(parameters)};
             return interruptibly(solver.limits, [&](const Context& context) {
               return solver.desks.answer(question, context);
             });
           })
      .def("build_table",
           [](const CoreSolver& solver, Pair box, const std::string& folder, bool lengths, bool families) {
             return interruptibly(solver.limits, [&](const Context& context) {
               const TableOptions options{.lengths = lengths, .known = known_of(families)};
               return dump(table_json(build_table({box.first, box.second}, folder, options, context)));
             });
           })
      .def("grade", grade);
  core.def("describe_table",
           [](const std::string& folder) { return dump(table_json(describe_table(folder))); });
}

}  // namespace
}  // namespace chomp

PYBIND11_MODULE(_core, core) {
  core.attr("VERSION") = CHOMP_VERSION;
  core.attr("SPLITS") = chomp::kSplitNames;
  chomp::add_errors(core);
  chomp::add_solver(core);
  chomp::add_box(core);
  core.def("parse_position",
           [](const std::string& text) { return chomp::parse_position(text).row_lengths(); });
  core.def("parse_box", [](const std::string& text) {
    const chomp::Box box = chomp::parse_box(text);
    return chomp::Pair(box.rows, box.cols);
  });
  core.def("draw", chomp::draw);
}
