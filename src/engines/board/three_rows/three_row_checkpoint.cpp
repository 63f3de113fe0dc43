#include "engines/board/three_rows/three_row_checkpoint.hpp"

#include <algorithm>

#include "runtime/output_file.hpp"
#include "store/work.hpp"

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

Band take_band(RecordFields& fields, int columns) {
  Band band;
  band.low = fields.take(0, first_row_bound(columns) - 128);
  band.high = fields.take(band.low, first_row_bound(columns) - 128);
  band.live = fields.take(0, (1U << Band::kRows) - 1);
  for (std::uint64_t& window : band.below) window = fields.take();
  for (std::uint64_t& window : band.above) window = fields.take();
  return band;
}

ThreeRowState decode(const Words& words) {
  RecordFields fields(words, {.problem = "its contents are no state of the recurrence"});
  ThreeRowState state;
  state.columns = fields.take(0, kMaxThreeRowColumns + 1);
  state.first_live = fields.take(0, state.columns);
  for (int second = 0; second < state.columns; ++second) {
    state.diagonal.push_back(fields.take(second + 1, first_row_bound(second) - 1));
    state.endings.push_back(fields.take(0, second) + ThreeRowState::kNoEnding);
  }
  state.bands.resize(static_cast<std::size_t>(state.first_live / Band::kRows));
  while (state.bands.size() < bands_for(state.columns))
    state.bands.push_back(take_band(fields, state.columns));
  int least_third = 0;
  for (int rows = fields.take(0, state.first_live); rows > 0; --rows) {
    PeriodicRow row{.third = fields.take(least_third, state.first_live - 1),
                    .from = fields.take(0, state.columns)};
    for (int period = fields.take(1, std::numeric_limits<int>::max()); period > 0; --period)
      row.offsets.push_back(fields.take(1, (2 * row.third) + 2));
    least_third = row.third + 1;
    state.periodic.add(std::move(row));
  }
  fields.require(fields.left().size() == count_words_for(state.columns));
  state.counts.assign(fields.left().begin(), fields.left().end());
  return state;
}

}  // namespace

ThreeRowState read_three_row_checkpoint(const std::filesystem::path& path) {
  const auto file = File::open(path);
  std::error_code ignored;
  if (file ? file->size() == 0 : !std::filesystem::exists(std::filesystem::symlink_status(path, ignored)))
    return {};
  if (!file || !starts_as(RecordKind::kThreeRows, *file))
    refuse_foreign(path, "no checkpoint of three rows", "file");
  try {
    return decode(read_record(RecordKind::kThreeRows, path).words);
  } catch (const Damage& damage) {
    refuse_damaged(path, damage.fault().problem);
  }
}

void write_three_row_checkpoint(const std::filesystem::path& path, const ThreeRowState& state) {
  const Bytes record = seal(RecordKind::kThreeRows, encode(state));
  OutputFile file(path);
  file.write({reinterpret_cast<const char*>(record.data()), record.size()});
  file.finish();
}

}  // namespace chomp
