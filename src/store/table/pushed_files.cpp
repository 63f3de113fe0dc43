#include "store/table/pushed_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engines/board/block/loss_list.hpp"

namespace chomp {
namespace {

constexpr std::size_t kWordsBeforeSources = 3;
/// Fills the places of the sources that have not pushed, so that a file keeps its size.
constexpr std::uint64_t kNoSource = ~std::uint64_t{0};

std::string pushed_file(std::uint64_t segment) { return fmt::format("{:06}.pushed", segment); }

}  // namespace

PushedFiles::PushedFiles(std::filesystem::path folder, const TableLayout& layout, const BlockGraph& graph)
    : folder_(std::move(folder)), layout_(layout), graph_(graph) {
  make_folder(folder_);
}

std::filesystem::path PushedFiles::path_of(std::uint64_t segment) const {
  return folder_ / pushed_file(segment);
}

PushedFiles::Pushed PushedFiles::read(std::uint64_t segment) const {
  const auto file = File::open(path_of(segment));
  if (!file) return {};
  Bytes head(record_bytes(kWordsBeforeSources + graph_.sources(segment)));
  head.resize(file->read(0, head));
  const Words words = unseal(RecordKind::kPushed, head, pushed_file(segment)).words;
  Pushed pushed{.halves = Bytes(file->size() - head.size())};
  pushed.halves.resize(file->read(head.size(), pushed.halves));
  if (words.size() < kWordsBeforeSources || words[0] != layout_.id() || words[1] != segment ||
      words[2] != checksum(pushed.halves))
    throw Damage(pushed_file(segment), "its checksum is wrong");
  pushed.sources.assign(words.begin() + kWordsBeforeSources,
                        std::find(words.begin() + kWordsBeforeSources, words.end(), kNoSource));
  return pushed;
}

Words PushedFiles::sources_held(std::uint64_t segment) {
  try {
    return read(segment).sources;
  } catch (const Damage&) {
    remove(segment);
    return {};
  }
}

void PushedFiles::add(std::uint64_t segment, std::uint64_t source, std::span<const std::uint16_t> offers) {
  const std::scoped_lock lock(locks_[segment % locks_.size()]);
  Pushed pushed = read(segment);
  pushed.halves.resize(offers.size() * layout_.length_bytes());
  raise_halves(offers, layout_.length_bytes(), pushed.halves.data());
  if (std::ranges::find(pushed.sources, source) == pushed.sources.end()) pushed.sources.push_back(source);
  pushed.sources.resize(graph_.sources(segment), kNoSource);
  Words words{layout_.id(), segment, checksum(pushed.halves)};
  words.insert(words.end(), pushed.sources.begin(), pushed.sources.end());
  overwrite_file(path_of(segment), {seal(RecordKind::kPushed, words), pushed.halves});
}

void PushedFiles::load(std::uint64_t segment, std::span<std::uint16_t> halves) {
  const std::scoped_lock lock(locks_[segment % locks_.size()]);
  Pushed pushed = read(segment);
  if (pushed.sources.size() < graph_.sources(segment))
    throw Damage(pushed_file(segment), "it has lost some of its pushes");
  pushed.halves.resize(halves.size() * layout_.length_bytes());
  load_halves(pushed.halves.data(), layout_.length_bytes(), halves);
}

void PushedFiles::remove(std::uint64_t segment) { std::filesystem::remove(path_of(segment)); }

}  // namespace chomp
