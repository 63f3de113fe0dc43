#include "commands/request.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/text.hpp"
#include "store/table/parts.hpp"
#include "store/table/table.hpp"
#include "write/estimate.hpp"

namespace chomp {
namespace {

const Format& format_of(const Arguments& arguments, bool prefers_json) {
  const Parameter* parameter = arguments.command().parameter("format");
  if (parameter == nullptr) return all_formats().front();
  const bool takes_json = prefers_json && std::ranges::count(parameter->choices, "json") > 0;
  return format_named(arguments.text("format", takes_json ? "json" : parameter->choices.front()));
}

ReplyStyle style_of(const Arguments& arguments) {
  return {.bite_style = {.zero_based = arguments.has("zero-based"),
                         .column_first = arguments.has("column-first")},
          .known = arguments.all("known"),
          .grundy = arguments.has("grundy")};
}

}  // namespace

Request::Request(const Arguments& given, const FrontEnd& front_end, Solver& own_solver, Budget own_budget)
    : arguments(given),
      solver(own_solver),
      budget(std::move(own_budget)),
      out([this](std::string_view bytes) {
        // An answer that came just in time still gets a moment to be written.
        constexpr double kGraceSeconds = 0.5;
        if (is_writing_reply_) budget.check(kGraceSeconds);
        if (front_end_.bytes_per_reply_byte > 0)
          budget.hold("the reply", front_end_.bytes_per_reply_byte * static_cast<double>(bytes.size()));
        front_end_.write(bytes);
      }),
      style(style_of(given)),
      files(given, front_end.has_standard_streams),
      front_end_(front_end),
      format_(&format_of(given, front_end.prefers_json)),
      ending_{.media_type = format_->media_type} {
  out.speller = front_end.spell_reasons;
}

Ending Request::run(const Arguments& arguments, const FrontEnd& front_end, Solver& solver, Budget budget) {
  for (const auto& [name, value] : arguments.pairs()) {
    if (!front_end.is_local && arguments.command().parameter(name)->is_local)
      throw InputError(Message::parameter(name) + " is for files, and a request to a server names none");
  }
  budget.set_reclaimable(solver.cache().bytes());
  Request request(arguments, front_end, solver, std::move(budget));
  try {
    request.run_with_table();
  } catch (const Error&) {
    request.is_writing_reply_ = false;
    request.out.flush();
    throw;
  }
  request.out.flush();
  return request.ending_;
}

void Request::run_with_table() {
  const auto run_on = [this](std::shared_ptr<const SegmentFiles> segments) {
    files.open_outputs();
    table_files_ = std::move(segments);
    if (arguments.has("table")) budget.set_table(std::make_shared<const Table>(table_files_));
    if (budget.table() && arguments.has("cells"))
      note("a table holds a box, so positions by cells are solved afresh");
    arguments.command().run(*this);
  };
  const std::optional<std::string> folder =
      arguments.has("table") ? arguments.text("table") : arguments.text("folder");
  if (!arguments.has("parts")) {
    run_on(folder ? std::make_shared<const SegmentFiles>(*folder) : nullptr);
    return;
  }
  TableParts parts(folder.value_or(""), cluster());
  if (cluster().rank() == 0) run_on(parts.files());
  out.flush();
  parts.finish(Budget({.stop = budget.stop()}));
}

Cluster& Request::cluster() {
  if (front_end_.cluster != nullptr) return *front_end_.cluster;
  return alone_;
}

InputFile Request::open(const std::string& path) const {
  if (!front_end_.is_local)
    throw InputError(fmt::format("{} would be a file, and a request to a server names none", quote(path)));
  files.require_apart_from_reply(path);
  return InputFile(path);
}

InputFile Request::input(std::string_view parameter) const {
  const Attachment* attached = attachment(parameter);
  return attached == nullptr ? open(arguments.text(parameter, "-"))
                             : InputFile(arguments.text(parameter, ""), attached->text);
}

const Attachment* Request::attachment(std::string_view parameter) const {
  const auto found = front_end_.attachments.find(parameter);
  return found == front_end_.attachments.end() ? nullptr : &found->second;
}

void Request::note(const Message& message) {
  if (!arguments.has("quiet") && cluster().rank() == 0) front_end_.say(message);
}

void Request::report(ExitStatus status, const Message& message) {
  out.flush();
  front_end_.say(message);
  fail(status);
}

void Request::fail(ExitStatus status, Message message) {
  if (status == kDamaged || (ending_.status != kDamaged && ending_.status != kBadInput))
    ending_.status = status;
  if (!message.empty()) ending_.message = std::move(message);
}

void Request::reply(const Reply& reply, const Format& format) {
  ending_.media_type = format.media_type;
  is_writing_reply_ = true;
  format.write(reply, out);
  is_writing_reply_ = false;
}

void Request::reply_with_plans(const Plans& plans, bool as_text) {
  reply(plans_reply(plans),
        as_text || format().face == Format::Face::kOwn ? all_formats().front() : format());
}

void Request::write_to(OutputFile* file, const std::function<void(Output&)>& write) {
  if (file == nullptr) {
    write(out);
    return;
  }
  Output to_file([file](std::string_view bytes) { file->write(bytes); });
  write(to_file);
  to_file.flush();
  file->finish();
}

}  // namespace chomp
