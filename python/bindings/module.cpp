// chomp._core, to which the package in python/chomp/ gives a Python face.
#include "commands/spelling.hpp"
#include "core.hpp"
#include "read/boxed_bite.hpp"
#include "teach/splits.hpp"
#include "write/formats/json.hpp"
#include "write/teaching/board_picture.hpp"
#include "write/teaching/grades.hpp"

namespace chomp {
namespace {

/// None is an answer that is no bite.
using Answer = std::optional<Pair>;

std::optional<Bite> bite_of(Answer answer) {
  return answer ? std::optional(Bite{.row = answer->first, .column = answer->second}) : std::nullopt;
}

Answer answer_of(std::optional<Bite> bite) { return bite ? Answer({bite->row, bite->column}) : std::nullopt; }

std::string grade(const CoreSolver& solver, const std::vector<RowLengths>& positions,
                  const std::vector<Answer>& bites, bool outcome_only, std::size_t most_mistakes) {
  return interruptibly(solver.limits, [&](const Context& context) {
    Solver own;
    const Budget budget(context);
    Grader grader(own, {.outcome_only = outcome_only}, most_mistakes);
    for (const RowLengths& rows : positions) grader.expect(Position(rows), budget);
    for (std::size_t index = 0; index < positions.size(); ++index)
      grader.add(Position(positions[index]), bite_of(bites.at(index)), std::nullopt, budget);
    return json_text(grades_reply(grader.grades(), std::nullopt, {}).fields);
  });
}

void answer_walk(DefenceWalk& walk, const std::vector<Answer>& answers) {
  std::vector<std::optional<Bite>> bites(answers.size());
  std::ranges::transform(answers, bites.begin(), bite_of);
  walk.answer(bites, Budget({}));
}

void add_walk(py::module_& core) {
  py::class_<DefenceWalk>(core, "DefenceWalk")
      .def(py::init([](const RowLengths& rows) { return DefenceWalk(Position(rows)); }))
      .def("questions", &DefenceWalk::questions)
      .def("answer", answer_walk)
      .def("verdict",
           [](const DefenceWalk& walk) { return json_text(defences_reply(walk.verdict(), {}).fields); });
}

using DrawnMove = std::tuple<std::int64_t, std::int64_t, bool, std::optional<std::int64_t>>;

std::string draw(const RowLengths& rows, const std::vector<DrawnMove>& values, bool has_known) {
  const Position position(rows);
  std::vector<GameMove> moves;
  for (const auto& [row, column, wins, length] : values) {
    if (!position.allows({row, column})) throw InputError("a move is not on the board");
    moves.push_back({.cell = {row, column}, .outcome = wins ? Outcome::kP : Outcome::kN, .length = length});
  }
  return board_svg(position, moves, has_known);
}

std::string in_python(const Message& message) { return spelled(message, nullptr, Spelling::kPython); }

template <typename Kind>
py::handle add_error(py::module_& core, const char* name, py::handle bases) {
  static const py::handle kType = py::exception<Kind>(core, name, bases).release();
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const Kind& error) {
      PyErr_SetObject(kType.ptr(),
                      py::bytes(in_python(error.message())).attr("decode")("utf-8", "replace").ptr());
    }
  });
  return kType;
}

void add_errors(py::module_& core) {
  const py::handle base = add_error<Error>(core, "Error", PyExc_Exception);
  add_error<InputError>(core, "InputError", py::make_tuple(base, py::handle(PyExc_ValueError)));
  add_error<LimitError>(core, "LimitError", base);
  add_error<DamagedTable>(core, "DamagedTable", base);
  add_error<RejectedCertificate>(core, "RejectedCertificate", base);
}

/// The table of commands, as JSON.
std::string describe_commands() {
  return json_text([](Tree& tree) {
    tree.objects("commands", all_commands(), [&](const Command& command) {
      tree.field("name", command.name)
          .field("summary", command.summary)
          .field("examples", command.examples)
          .field("is_local", command.is_local);
      tree.objects("parameters", command.parameters, [&](const Parameter& parameter) {
        tree.field("name", parameter.name)
            .field("keyword", spelled(parameter, Spelling::kPython))
            .field("value", parameter.value)
            .field("help", parameter.help)
            .field("is_positional", parameter.is_positional())
            .field("is_repeatable", parameter.form == Parameter::Form::kRepeatable)
            .field("is_required", parameter.is_required)
            .field("is_local", parameter.is_local)
            .field("choices", parameter.choices)
            .field("needs", parameter.needs)
            .field("excludes", parameter.excludes);
      });
    });
  });
}

using Attached =
    std::tuple<std::string, std::vector<std::string>, std::vector<std::pair<std::size_t, std::size_t>>>;

/// The reply, its media type, and the notes.
py::tuple run_command(CoreSolver& solver, const std::string& name, Arguments::Pairs pairs,
                      const std::map<std::string, Attached>& attached) {
  constexpr double kCopiesOfReply = 3;  // While it grows, and as a Python object.
  const Command* command = find_command(name);
  if (command == nullptr) throw InputError(name + " is no command");
  const Arguments arguments(*command, std::move(pairs));
  std::string reply;
  std::string notes;
  const Ending ending = interruptibly(arguments.with_limits(solver.limits), [&](const Context& context) {
    const Budget budget(context);
    FrontEnd python{.write = [&](std::string_view bytes) { reply += bytes; },
                    .say = [&](const Message& note) { notes += in_python(note) + "\n"; },
                    // With a format, the reply is the command line's own bytes.
                    .spell_reasons = arguments.has("format") ? nullptr : in_python,
                    .bytes_per_reply_byte = kCopiesOfReply};
    for (const auto& [parameter, object] : attached)
      python.attachments[parameter] = std::make_from_tuple<Attachment>(object);
    return solver.pool.run(arguments, python, budget);
  });
  // A program sees no status. The reply says what it lacks, but nothing would say that a file is not written.
  if (ending.status == kPastLimit && arguments.has("certificate")) throw LimitError(ending.message);
  if (!ending.message.empty()) notes += in_python(ending.message) + "\n";
  return py::make_tuple(py::bytes(reply), ending.media_type, py::bytes(notes));
}

void add_commands(py::module_& core) {
  py::class_<CoreSolver>(core, "Solver")
      .def(py::init<unsigned, std::uint64_t, std::optional<double>, std::optional<std::string>>())
      .def("run", run_command)
      .def("grade", grade);
  core.def("describe_commands", describe_commands);
}

}  // namespace
}  // namespace chomp

PYBIND11_MODULE(_core, core) {
  core.attr("VERSION") = CHOMP_VERSION;
  core.attr("SPLITS") = chomp::kSplitNames;
  chomp::add_errors(core);
  chomp::add_commands(core);
  chomp::add_box(core);
  chomp::add_walk(core);
  core.def("parse_position",
           [](const std::string& text) { return chomp::parse_position(text).row_lengths(); });
  core.def("parse_box", [](const std::string& text) {
    const chomp::Box box = chomp::parse_box(text);
    return chomp::Pair(box.rows, box.cols);
  });
  core.def("parse_bite",
           [](const std::string& text) { return chomp::answer_of(chomp::parse_bite(text, {})); });
  core.def("boxed_bite",
           [](const std::string& text) { return chomp::answer_of(chomp::boxed_bite(text, {})); });
  core.def("draw", chomp::draw);
}
