#include "read/files/unicode.hpp"

#include <fmt/format.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "chomp/error.hpp"

namespace chomp {
namespace {

void require_success(UErrorCode status) {
  if (status > U_ZERO_ERROR) throw Error(fmt::format("ICU failed with {}", u_errorName(status)));
}

/// Null for UTF-8, which is any text with no byte order mark.
std::shared_ptr<UConverter> converter_for(std::string_view start) {
  UErrorCode status = U_ZERO_ERROR;
  const char* name =
      ucnv_detectUnicodeSignature(start.data(), static_cast<std::int32_t>(start.size()), nullptr, &status);
  if (name == nullptr || name == std::string_view("UTF-8")) return nullptr;
  std::shared_ptr<UConverter> converter(ucnv_open(name, &status), ucnv_close);
  ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  require_success(status);
  return converter;
}

/// No bytes mean the end of the file.
std::string converted(UConverter& converter, std::string_view bytes) {
  std::u16string units(bytes.size() + 2, 0);
  char16_t* end = units.data();
  const char* next = bytes.begin();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(&converter, &end, end + units.size(), &next, bytes.end(), nullptr,
                 static_cast<UBool>(bytes.empty()), &status);
  if (status > U_ZERO_ERROR) throw InputError("the file is damaged or cut off in the middle of a character");
  std::string text;
  return icu::UnicodeString(units.data(), static_cast<std::int32_t>(end - units.data())).toUTF8String(text);
}

std::string in_form(const icu::Normalizer2* (*get_form)(UErrorCode&), std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = get_form(status);
  require_success(status);
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  form->normalizeUTF8(0, text, sink, nullptr, status);
  require_success(status);
  return result;
}

}  // namespace

std::string Decoder::read_bytes() {
  std::array<char, 1 << 16> buffer{};
  return {buffer.data(), source_(buffer)};
}

std::string Decoder::next() {
  for (;;) {
    std::string bytes = read_bytes();
    if (!std::exchange(has_started_, true)) {
      // A pipe may give the mark in pieces, and may wait for the reply to a short first line.
      constexpr std::size_t kLongestMark = 5;
      for (std::string more = bytes;
           !more.empty() && bytes.size() < kLongestMark && bytes.find('\n') == std::string::npos;)
        bytes += more = read_bytes();
      converter_ = converter_for(bytes);
    }
    if (!converter_) return bytes;
    if (std::string text = converted(*converter_, bytes); !text.empty() || bytes.empty()) return text;
  }
}

std::string composed(std::string_view text) { return in_form(icu::Normalizer2::getNFCInstance, text); }
std::string folded(std::string_view text) { return in_form(icu::Normalizer2::getNFKCCasefoldInstance, text); }

std::string_view take_character(std::string_view& text) {
  std::size_t end = 0;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  U8_FWD_1(bytes, end, text.size());  // NOLINT(bugprone-inc-dec-in-conditions): within ICU's macro
  const std::string_view character = text.substr(0, end);
  text.remove_prefix(end);
  return character;
}

std::u32string code_points(std::string_view text) {
  const icu::UnicodeString units = icu::UnicodeString::fromUTF8(text);
  std::vector<UChar32> points(static_cast<std::size_t>(units.countChar32()));
  UErrorCode status = U_ZERO_ERROR;
  units.toUTF32(points.data(), units.countChar32(), status);
  require_success(status);
  return {points.begin(), points.end()};
}

}  // namespace chomp
