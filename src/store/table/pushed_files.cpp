#include "store/table/pushed_files.hpp"

#include <algorithm>

#include "engines/board/block/loss_list.hpp"

namespace chomp {

/// Fills the places of the sources that have not pushed, so that a file keeps its size.
constexpr std::uint64_t kNoSource = ~std::uint64_t{0};

WorkFolder::Piece PushedFiles::read(std::uint64_t segment) const {
  WorkFolder::Piece pushed = files_.read(segment).value_or(WorkFolder::Piece());
  std::erase(pushed.notes, kNoSource);
  return pushed;
}

Words PushedFiles::sources_held(std::uint64_t segment) {
  Words sources = read(segment).notes;
  if (sources.empty()) remove(segment);
  return sources;
}

void PushedFiles::add(std::uint64_t segment, std::uint64_t source, std::span<const std::uint16_t> offers) {
  const std::scoped_lock lock(locks_[segment % locks_.size()]);
  WorkFolder::Piece pushed = read(segment);
  auto& [sources, halves] = pushed;
  halves.resize(offers.size() * length_bytes_);
  raise_halves(offers, length_bytes_, halves.data());
  if (std::ranges::find(sources, source) == sources.end()) sources.push_back(source);
  sources.resize(graph_.sources(segment), kNoSource);
  files_.overwrite(segment, pushed);
}

void PushedFiles::load(std::uint64_t segment, std::span<std::uint16_t> halves) {
  const std::scoped_lock lock(locks_[segment % locks_.size()]);
  auto [sources, stored] = read(segment);
  if (sources.size() < graph_.sources(segment))
    throw Damage(files_.path_of(segment).filename(), "it has lost some of its pushes");
  stored.resize(halves.size() * length_bytes_);
  load_halves(stored.data(), length_bytes_, halves);
}

}  // namespace chomp
