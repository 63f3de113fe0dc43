// One run of a command: what a front end gives it, and what it gives back.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "commands/arguments.hpp"
#include "commands/request_files.hpp"
#include "planner/solver.hpp"
#include "read/files/input_file.hpp"
#include "read/files/line_kinds.hpp"
#include "read/files/record.hpp"
#include "runtime/cluster.hpp"
#include "write/words.hpp"

namespace chomp {

class SegmentFiles;

enum ExitStatus : std::uint8_t {
  kDone = 0,
  kFailed = 1,
  kBadInput = 2,
  kPastLimit = 3,
  kDamaged = 4,
  kInterrupted = 130,
};

template <typename Content>
ExitStatus status_of(const Record<Content>& damaged) {
  return damaged.past_limit ? kPastLimit : kBadInput;
}

/// What a caller hands over in place of a file: its text, or the elements and pairs of a poset or graph.
struct Attachment {
  std::string text;
  std::vector<std::string> names;
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
};

struct FrontEnd {
  /// Gets the reply, piece by piece.
  Output::Drain write;
  /// Gets notes, and the faults of single records.
  std::function<void(const Message&)> say = [](const Message& /*message*/) {};
  /// For the messages within a reply. With none, they keep the command line's words.
  Output::Speller spell_reasons = nullptr;
  /// Whether a reply is JSON, where it can be, unless another format is named.
  bool prefers_json = true;
  /// Whether its user may name files of this machine.
  bool is_local = true;
  /// Whether the reply and the notes go to the standard streams of the process.
  bool has_standard_streams = false;
  /// The memory that it takes to keep a byte of the reply, which counts against the request's limit.
  double bytes_per_reply_byte = 0;
  std::map<std::string, Attachment, std::less<>> attachments;  ///< By parameter.
  Cluster* cluster = nullptr;
};

/// How a request ended that wrote its whole reply.
struct Ending {
  ExitStatus status = kDone;
  Message message;  ///< It may be empty, whatever the status.
  std::string_view media_type;
};

class Request {
 public:
  /// Runs the arguments' command. What it has written reaches the front end even if it throws.
  static Ending run(const Arguments& arguments, const FrontEnd& front_end, Solver& solver, Budget budget);

  const Arguments& arguments;
  Solver& solver;
  Budget budget;
  Output out;
  const ReplyStyle style;
  /// Those that the arguments name for writing are open by the time that the command runs.
  RequestFiles files;

  [[nodiscard]] const Format& format() const { return *format_; }
  [[nodiscard]] Cluster& cluster();
  /// The files of the table that the arguments name, which may lie on several ranks.
  [[nodiscard]] const std::shared_ptr<const SegmentFiles>& table_files() const { return table_files_; }

  /// Throws InputError if the front end may name no file, or if the reply goes to this one.
  [[nodiscard]] InputFile open(const std::string& path) const;
  /// The file that a parameter names, or what is attached in its place, or else standard input.
  [[nodiscard]] InputFile input(std::string_view parameter) const;
  /// Null if there is none.
  [[nodiscard]] const Attachment* attachment(std::string_view parameter) const;

  /// A message, unless the request is to be quiet.
  void note(const Message& message);
  /// For a reader. It must not outlive this.
  [[nodiscard]] Notes notes() {
    return [this](const std::string& message) { note(message); };
  }
  /// A fault that leaves the rest of the work to go on. Damage outranks bad input, and that a limit.
  void report(ExitStatus status, const Message& message);
  /// The reply is whole, but the answer is not.
  void fail(ExitStatus status, Message message = "");

  void reply(const Reply& reply) { this->reply(reply, format()); }
  void reply(const Reply& reply, const Format& format);
  /// In the format that is asked for if that can hold it, and else as text.
  void reply_with_plans(const Plans& plans, bool as_text = false);

  [[nodiscard]] bool is_dry_run() const { return arguments.has("dry-run"); }
  /// Runs the work. On a dry run it replies with the plans instead, and gives nothing.
  template <typename Answer>
  std::optional<Answer> solve(const Planned<Answer>& work) {
    if (!is_dry_run()) return work.run();
    reply_with_plans(work.plans);
    return std::nullopt;
  }
  /// The same for work that plans as it goes, so that plan() is called on a dry run alone.
  template <typename MakePlans, typename Run>
  auto solve(const MakePlans& plan, const Run& run) {
    return solve(Planned<std::invoke_result_t<Run>>{is_dry_run() ? plan() : Plans(), run});
  }

  /// Writes to the file and finishes it, or with none to `out`.
  void write_to(OutputFile* file, const std::function<void(Output&)>& write);

 private:
  Request(const Arguments& given, const FrontEnd& front_end, Solver& own_solver, Budget own_budget);
  void run_with_table();

  const FrontEnd& front_end_;
  const Format* format_;
  Alone alone_;
  std::shared_ptr<const SegmentFiles> table_files_;
  bool is_writing_reply_ = false;
  Ending ending_;
};

}  // namespace chomp
