// All that the readers need of Unicode, from ICU.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct UConverter;

namespace chomp {

/// Fills as much of the buffer as is ready, and returns how much: 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// A file's text as UTF-8, piece by piece. Without a byte order mark, its bytes stay as they are.
class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  /// Waits for the source only until it has some text. Empty at the end. Throws InputError for broken UTF-16.
  std::string next();

 private:
  std::string read_bytes();

  ByteSource source_;
  bool has_started_ = false;
  std::shared_ptr<UConverter> converter_;  // Null where the bytes serve as they are.
};

/// In the form NFC, in which é has one spelling.
std::string composed(std::string_view text);
/// The same for all that differ only in case or width, as Bee and ｂｅｅ do.
std::string folded(std::string_view text);
/// Takes the bytes of one character off the front.
std::string_view take_character(std::string_view& text);
std::u32string code_points(std::string_view text);

}  // namespace chomp
