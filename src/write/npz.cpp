// NumPy's format: a zip archive with a .npy file for each array.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zip.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstring>
#include <limits>

#include "read/files/unicode.hpp"
#include "write/data_set.hpp"

namespace chomp {
namespace {

static_assert(std::endian::native == std::endian::little);
constexpr int kDataSetVersion = 2;

/// The bits of a float16: 1 if the bite wins, NaN if it is hidden, and else 0.
std::uint16_t winning_entry(int value) {
  constexpr std::uint16_t kOne = 0x3C00;
  constexpr std::uint16_t kNotANumber = 0x7E00;
  if (value == kHiddenBite) return kNotANumber;
  return value % 2 == 0 ? kOne : 0;
}

float length_entry(int value) {
  return value == kHiddenBite ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(value);
}

class NpzWriter {
 public:
  explicit NpzWriter(const OutputFile& file)
      : name_(file.name()),
        zip_(zipOpen64(file.unfinished_path().c_str(), APPEND_STATUS_CREATE), close_archive) {
    check(zip_ ? ZIP_OK : ZIP_ERRNO);
  }

  /// `type` is NumPy's, such as "<i2". The items follow, by add().
  void start(const std::string& name, std::string_view type, const std::vector<std::uint64_t>& shape) {
    constexpr std::size_t kAlignment = 64;
    constexpr std::string_view kMagic("\x93NUMPY\x01\x00", 8);
    end_array();
    // A fixed date, so that equal data sets are equal files.
    const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    check(zipOpenNewFileInZip64(zip_.get(), (name + ".npy").c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_BEST_SPEED, 1));
    is_in_array_ = true;
    std::string header = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{}), }}", type,
                                     fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
    header.append(kAlignment - 1 - ((kMagic.size() + 2 + header.size()) % kAlignment), ' ').push_back('\n');
    for (const char c : kMagic) add(c);
    add(static_cast<std::uint16_t>(header.size()));
    for (const char c : header) add(c);
  }

  template <typename Item>
  void add(Item item) {
    if (used_ + sizeof item > buffer_.size()) flush();
    std::memcpy(&buffer_[used_], &item, sizeof item);
    used_ += sizeof item;
  }

  void add_integer(const std::string& name, std::int64_t value) {
    start(name, "<i8", {});
    add(value);
  }

  /// One text is written as a scalar.
  void add_texts(const std::string& name, std::span<const std::string_view> texts) {
    const std::size_t width = std::ranges::max(texts, {}, &std::string_view::size).size();
    start(name, fmt::format("<U{}", width),
          std::vector<std::uint64_t>(texts.size() > 1 ? 1 : 0, texts.size()));
    for (const std::string_view text : texts) {
      std::u32string points = code_points(text);
      points.resize(width);
      for (const char32_t point : points) add(point);
    }
  }
  void add_text(const std::string& name, std::string_view text) { add_texts(name, {&text, 1}); }

  void finish() {
    end_array();
    check(close_archive(zip_.release()));
  }

 private:
  static int close_archive(void* zip) { return zipClose(zip, nullptr); }
  void check(int status) const {
    if (status != ZIP_OK) throw_file_error("write", name_, errno);
  }
  void flush() {
    check(zipWriteInFileInZip(zip_.get(), buffer_.data(), static_cast<unsigned>(std::exchange(used_, 0))));
  }
  void end_array() {
    if (!std::exchange(is_in_array_, false)) return;
    flush();
    check(zipCloseFileInZip(zip_.get()));
  }

  std::string name_;
  std::unique_ptr<void, int (*)(void*)> zip_;
  std::vector<char> buffer_ = std::vector<char>(1 << 18);
  std::size_t used_ = 0;
  bool is_in_array_ = false;
};

void add_description(const DataSet& data, NpzWriter& npz) {
  npz.add_integer("version", kDataSetVersion);
  npz.start("box", "<i8", {2});
  npz.add(data.solved.box().rows);
  npz.add(data.solved.box().cols);
  npz.add_text("known", data.known);
  npz.add_text("sample", data.sample ? sample_by_name(data.sample->by) : "complete");
  if (data.sample) npz.add_integer("seed", static_cast<std::int64_t>(data.sample->seed));
  if (data.longest_side) npz.add_integer("hold_out_above", *data.longest_side);
  npz.add_texts("split_names", kSplitNames);
}

}  // namespace

void write_npz(DataSet& data, OutputFile& file) {
  SolvedBox& solved = data.solved;
  const auto rows_of_box = static_cast<std::uint64_t>(solved.box().rows);
  const auto cols_of_box = static_cast<std::uint64_t>(solved.box().cols);
  NpzWriter npz(file);
  const auto add_array = [&](const std::string& name, std::string_view type, std::vector<std::uint64_t> shape,
                             const std::function<void(const Rows&)>& add) {
    shape.insert(shape.begin(), data.size());
    npz.start(name, type, shape);
    data.for_each("writing " + name, add);
  };
  std::vector<int> values(solved.cells());
  const auto add_bite_array = [&](const std::string& name, std::string_view type, auto item_of) {
    add_array(name, type, {rows_of_box, cols_of_box}, [&](const Rows& rows) {
      data.shown_bites(rows, values);
      for (const int value : values) npz.add(item_of(value));
    });
  };
  add_description(data, npz);
  add_array("positions", "<i2", {rows_of_box}, [&](const Rows& rows) {
    for (const int length : rows) npz.add(static_cast<std::int16_t>(length));
  });
  add_array("is_p", "|b1", {}, [&](const Rows& rows) { npz.add(solved.is_p(rows)); });
  add_array("split", "|u1", {}, [&](const Rows& rows) { npz.add(data.count(rows, solved.is_p(rows))); });
  if (solved.has_lengths())
    add_array("lengths", "<i2", {},
              [&](const Rows& rows) { npz.add(static_cast<std::int16_t>(solved.value(rows))); });
  if (data.grundy_at)
    add_array("grundy", "<i4", {}, [&](const Rows& rows) { npz.add(std::int32_t{data.grundy(rows)}); });
  if (data.with_moves) {
    add_array("legal", "|b1", {rows_of_box, cols_of_box}, [&](const Rows& rows) {
      for (Level row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < solved.box().cols; ++column)
          npz.add(column < rows[row] && (row > 0 || column > 0));
      }
    });
    add_bite_array("winning", "<f2", winning_entry);
    if (solved.has_lengths()) add_bite_array("bite_lengths", "<f4", length_entry);
  }
  npz.finish();
}

}  // namespace chomp
