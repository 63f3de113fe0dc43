#include "engines/board/three_rows/three_row_checkpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>

#include "runtime/output_file.hpp"
#include "store/record.hpp"

namespace chomp {
namespace {

std::size_t bands_for(int columns) {
  return static_cast<std::size_t>((columns + Band::kRows - 1) / Band::kRows);
}

std::size_t count_words_for(int columns) {
  return static_cast<std::size_t>((first_row_bound(columns - 1) / 64) + 1) * ThreeRowState::kCountBits;
}

Words encode(const ThreeRowState& state) {
  Words words;
  const auto put = [&](auto number) { words.push_back(static_cast<std::uint64_t>(number)); };
  put(state.columns);
  put(state.first_live);
  const auto columns = static_cast<std::size_t>(state.columns);
  for (std::size_t second = 0; second < columns; ++second) {
    put(state.diagonal[second]);
    put(state.endings[second] - ThreeRowState::kNoEnding);
  }
  const auto bands = std::span(state.bands).first(bands_for(state.columns));
  for (const Band& band : bands.subspan(static_cast<std::size_t>(state.first_live / Band::kRows))) {
    put(band.low);
    put(band.high);
    put(band.live);
    std::ranges::for_each(band.below, put);
    std::ranges::for_each(band.above, put);
  }
  put(state.periodic.rows().size());
  for (const PeriodicRow& row : state.periodic.rows()) {
    put(row.third);
    put(row.from);
    put(row.offsets.size());
    std::ranges::for_each(row.offsets, put);
  }
  std::ranges::for_each(std::span(state.counts).first(count_words_for(state.columns)), put);
  return words;
}

class Decoder {
 public:
  explicit Decoder(std::span<const std::uint64_t> words) : words_(words) {}

  ThreeRowState read_state() {
    ThreeRowState state;
    state.columns = number(0, kMaxThreeRowColumns + 1);
    state.first_live = number(0, state.columns);
    for (int second = 0; second < state.columns; ++second) {
      state.diagonal.push_back(number(second + 1, first_row_bound(second) - 1));
      state.endings.push_back(number(0, second) + ThreeRowState::kNoEnding);
    }
    state.bands.resize(static_cast<std::size_t>(state.first_live / Band::kRows));
    while (state.bands.size() < bands_for(state.columns)) state.bands.push_back(read_band(state.columns));
    int least_third = 0;
    for (int rows = number(0, state.first_live); rows > 0; --rows) {
      PeriodicRow row{.third = number(least_third, state.first_live - 1), .from = number(0, state.columns)};
      for (int period = number(1, std::numeric_limits<int>::max()); period > 0; --period)
        row.offsets.push_back(number(1, (2 * row.third) + 2));
      least_third = row.third + 1;
      state.periodic.add(std::move(row));
    }
    if (words_.size() != count_words_for(state.columns)) fail();
    state.counts.assign(words_.begin(), words_.end());
    return state;
  }

 private:
  [[noreturn]] static void fail() { throw Damage("", "its contents are no state of the recurrence"); }

  Band read_band(int columns) {
    Band band;
    band.low = number(0, first_row_bound(columns) - 128);
    band.high = number(band.low, first_row_bound(columns) - 128);
    band.live = static_cast<unsigned>(number(0, (1 << Band::kRows) - 1));
    for (std::uint64_t& window : band.below) window = word();
    for (std::uint64_t& window : band.above) window = word();
    return band;
  }

  std::uint64_t word() {
    if (words_.empty()) fail();
    const std::uint64_t first = words_.front();
    words_ = words_.subspan(1);
    return first;
  }

  int number(int least, int most) {
    const auto value = static_cast<std::int64_t>(word());
    if (value < least || value > most) fail();
    return static_cast<int>(value);
  }

  std::span<const std::uint64_t> words_;
};

}  // namespace

ThreeRowState read_three_row_checkpoint(const std::filesystem::path& path) {
  const auto file = File::open(path);
  std::error_code ignored;
  if (file ? file->size() == 0 : !std::filesystem::exists(std::filesystem::symlink_status(path, ignored)))
    return {};
  if (!file || !starts_as(RecordKind::kThreeRows, *file)) {
    throw InputError(fmt::format("{} is no checkpoint of three rows, and is left as it is; name a new file",
                                 path.string()));
  }
  try {
    return Decoder(read_record(RecordKind::kThreeRows, path).words).read_state();
  } catch (const Damage& damage) {
    throw DamagedTable(fmt::format("the checkpoint {} is damaged ({}); delete it to start afresh",
                                   path.string(), damage.fault().problem));
  }
}

void write_three_row_checkpoint(const std::filesystem::path& path, const ThreeRowState& state) {
  const Bytes record = seal(RecordKind::kThreeRows, encode(state));
  OutputFile file(path);
  file.write({reinterpret_cast<const char*>(record.data()), record.size()});
  file.finish();
}

ThreeRows::Saver checkpoint_saver(const std::filesystem::path& path) {
  using Clock = std::chrono::steady_clock;
  static constexpr Clock::duration kLeastWait = std::chrono::seconds(5);
  static constexpr int kWaitPerSave = 50;
  const auto due = std::make_shared<std::atomic<Clock::time_point>>(Clock::now() + kLeastWait);
  return {.is_due = [due] { return Clock::now() >= due->load(); },
          .save =
              [due, path](const ThreeRowState& state) {
                const Clock::time_point start = Clock::now();
                write_three_row_checkpoint(path, state);
                const Clock::time_point end = Clock::now();
                *due = end + std::max(kLeastWait, kWaitPerSave * (end - start));
              }};
}

}  // namespace chomp
