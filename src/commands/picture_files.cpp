#include "commands/picture_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "chomp/error.hpp"
#include "read/text.hpp"
#include "runtime/files.hpp"

namespace chomp {
namespace {

const Format& format_of_output(const Arguments& arguments) {
  const std::string ending = ending_of(arguments.text("output", ""));
  if (ending == "txt") return format_named("text");
  if (ending == "htm") return format_named("html");
  const bool is_format = std::ranges::count(arguments.command().parameter("format")->choices, ending) > 0;
  return format_named(is_format ? ending : arguments.text("format", "html"));
}

}  // namespace

bool is_exported_page(const std::filesystem::path& path) {
  constexpr std::size_t kHeadBytes = 1024;
  const auto file = File::open(path);
  std::string head(kHeadBytes, ' ');
  return file && file->read(0, {reinterpret_cast<std::uint8_t*>(head.data()), head.size()}) > 0 &&
         head.find(R"(<meta name="generator" content="chomp">)") != kNowhere;
}

std::string ending_of(const std::string& name) {
  return lowercase(trimmed(std::filesystem::path(name).extension().string(), "."));
}

void require_picture_name(const Arguments& arguments, std::string_view parameter, std::string_view advice) {
  static constexpr std::array<std::string_view, 34> kPromises{
      "png",  "jpg",  "jpeg",  "gif", "bmp", "tif", "tiff", "webp", "avif", "heic", "ico",  "svgz",
      "emf",  "wmf",  "eps",   "ps",  "pdf", "doc", "docx", "odt",  "rtf",  "ppt",  "pptx", "xls",
      "xlsx", "json", "jsonl", "csv", "tsv", "svg", "tex",  "tikz", "txt",  "md"};
  const std::string name = arguments.text(parameter, "");
  const std::string ending = ending_of(name);
  const auto is_promised = [&](std::string_view format) {
    // Every form is text, so whoever names one may keep it in a .txt file.
    return ending == format || (ending == "tex" && format == "tikz") ||
           (ending == "txt" && (format == "text" || arguments.has("format")));
  };
  if (std::ranges::count(kPromises, ending) > 0 &&
      std::ranges::none_of(arguments.command().parameter("format")->choices, is_promised))
    throw InputError(fmt::format("{} would be no .{} file, but {}", quote(name), ending, advice));
  if (ending.starts_with("htm") && is_exported_page(name))
    throw InputError(fmt::format(
        "{} is a page from 'chomp serve --export', and is left as it is; name another file", quote(name)));
}

void reply_to(Request& request, const Reply& reply, const Format& format, OutputFile* file) {
  if (file == nullptr) {
    request.reply(reply, format);
  } else {
    request.write_to(file, [&](Output& out) { format.write(reply, out); });
  }
}

void write_pages_or_reply(Request& request, std::string_view what,
                          const std::function<void(const Format&, OutputFile*)>& write) {
  const Arguments& arguments = request.arguments;
  const Format& format = arguments.has("output") ? format_of_output(arguments) : request.format();
  OutputFile* const file = request.files.output("output");
  write(format, file);
  if (file == nullptr) return;
  // A caller may want a second form. Python always does, as the value of its call.
  if (arguments.has("format") ? format.name != request.format().name : request.format().name != "text") {
    write(request.format(), nullptr);
  } else {
    request.note(fmt::format("wrote {} to {}, as {}", what, file->name(), format.name));
  }
}

}  // namespace chomp
