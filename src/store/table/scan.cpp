#include "store/table/scan.hpp"

#include <algorithm>
#include <utility>

#include "rules/box_outcomes.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// Walks the tiles that meet a box, and tells which of their slots lie in it.
class BoxScan {
 public:
  BoxScan(TableReader& reader, Box box, const Budget& budget)
      : reader_(reader),
        layout_(reader.table().layout()),
        budget_(budget),
        height_(static_cast<Level>(box.rows)),
        width_(static_cast<int>(box.cols)),
        rows_(layout_.pieces().ranking().levels()),
        verdicts_(rows_.size() + 1) {}

  /// Calls visit(level, list) for each tile, until it returns false.
  template <typename Visit>
  bool walk(Visit visit) {
    return walk(0, width_, visit);
  }

  /// These two are for a slot of the tile that is being visited.
  const Rows& position(Level level, std::uint32_t slot) {
    reader_.place(slot, level, rows_);
    return rows_;
  }
  bool is_inside(Level level, std::uint32_t slot) {
    if (level > 0 && height_ == rows_.size()) return true;
    // Every tile of a level is the start of the widest, so a slot has one verdict in all.
    std::vector<Verdict>& verdicts = verdicts_[level];
    if (verdicts.empty()) verdicts.resize(layout_.pieces().largest_tile());
    if (slot < verdicts.size() && verdicts[slot] != Verdict::kUnknown)
      return verdicts[slot] == Verdict::kInside;
    const Rows& rows = position(level, slot);
    const bool inside = rows.front() <= width_ && (height_ == rows.size() || rows[height_] == 0);
    verdicts[slot] = inside ? Verdict::kInside : Verdict::kOutside;
    return inside;
  }

 private:
  enum class Verdict : std::uint8_t { kUnknown, kInside, kOutside };

  template <typename Visit>
  bool walk(Level level, int width, Visit& visit) {
    constexpr std::uint64_t kTilesBetweenChecks = 256;
    if (++tiles_ % kTilesBetweenChecks == 0) budget_.check();
    const Address address = layout_.addresses().locate(std::span(rows_).first(level));
    if (!visit(level, reader_.list(address.block, address.tile))) return false;
    for (int length = layout_.pieces().tiles().width(level) + 1; level < height_ && length <= width;
         ++length) {
      rows_[level] = length;
      if (!walk(level + 1, length, visit)) return false;
    }
    return true;
  }

  TableReader& reader_;
  const TableLayout& layout_;
  const Budget& budget_;
  Level height_;
  int width_;
  Rows rows_;
  std::vector<std::vector<Verdict>> verdicts_;
  std::uint64_t tiles_ = 0;
};

bool for_each_as_stored(TableReader& reader, Box box, const Budget& budget, const LossVisit& visit) {
  BoxScan scan(reader, box, budget);
  std::vector<std::pair<std::uint32_t, int>> losses;
  Rows rows(static_cast<std::size_t>(box.rows));
  return scan.walk([&](Level level, const LossList& list) {
    // The visitor may use the reader, which would end the list's life.
    losses.clear();
    list.slots.for_each([&](std::uint32_t slot) {
      losses.emplace_back(slot, list.length(losses.size()));
      return true;
    });
    return std::ranges::all_of(losses, [&](const auto& loss) {
      if (!scan.is_inside(level, loss.first)) return true;
      std::copy_n(scan.position(level, loss.first).begin(), rows.size(), rows.begin());
      return visit(rows, loss.second);
    });
  });
}

std::uint64_t rank_of_transpose(const Rows& rows, const Ranking& ranking) {
  std::uint64_t rank = 0;
  Level column = 0;
  for (std::size_t height = rows.size(); height > 0; --height) {
    for (; std::cmp_less(column, rows[height - 1]); ++column)
      rank += ranking.before(column, static_cast<int>(height));
  }
  return rank;
}

/// For a box that the table holds turned, or for the square that is one row taller than the table.
bool for_each_sorted(TableReader& reader, Box box, const Budget& budget, const LossVisit& visit) {
  using Loss = std::pair<std::uint64_t, int>;
  const Position shape = Position::rectangle(box);
  const Ranking ranking(to_rows(shape));
  const double wanted = 2 * count_positions_below(shape) * p_share(shape);
  const double allowed = static_cast<double>(budget.memory_bytes()) / 2 / sizeof(Loss);
  const auto room = static_cast<std::size_t>(std::max(4.0, std::min(wanted, allowed)));
  std::vector<Loss> losses;
  losses.reserve(room);
  Rows rows(ranking.levels());
  // Each pass gathers the ranks from `start`, and lowers `end` whenever they are too many.
  for (std::uint64_t start = 0, end = 0; start < ranking.size(); start = end) {
    end = ranking.size();
    losses.clear();
    const auto gather = [&](std::uint64_t rank, int length) {
      if (rank >= start && rank < end) losses.emplace_back(rank, length);
      if (losses.size() < room) return;
      const auto middle = losses.begin() + std::ssize(losses) / 2;
      std::ranges::nth_element(losses, middle);
      end = std::max(middle->first, start + 1);
      losses.erase(middle, losses.end());
    };
    // Of a square's P-positions with all its rows, one is the L, and the rest are transposes of stored ones.
    const bool is_square = box.rows == box.cols;
    if (is_square) gather(ranking.rank(to_rows(hook(box.cols, box.rows))), 0);
    for_each_as_stored(reader, sieved_box(box), budget, [&](const Rows& stored, int length) {
      if (is_square) gather(ranking.rank(stored), length);
      if (!is_square || stored.front() == box.cols) gather(rank_of_transpose(stored, ranking), length);
      return true;
    });
    std::ranges::sort(losses);
    for (const auto& [rank, length] : losses) {
      ranking.unrank(rank, rows);
      if (!visit(rows, length)) return false;
    }
  }
  return true;
}

}  // namespace

bool for_each_stored_loss(TableReader& reader, Box box, const Budget& budget, const LossVisit& visit) {
  return reader.table().holds(box) ? for_each_as_stored(reader, box, budget, visit)
                                   : for_each_sorted(reader, box, budget, visit);
}

std::uint64_t count_stored_losses(TableReader& reader, Box box, const Budget& budget) {
  const Table& table = reader.table();
  const Partition& segments = table.layout().pieces().blocks();
  // Either way round has as many, and the narrower lies in fewer segments.
  if (box.cols > box.rows && box.cols <= table.box().rows) box = transposed(box);
  std::uint64_t count = 0;
  if (const auto width = static_cast<int>(box.cols);
      box.rows == table.box().rows && width >= segments.width(0)) {
    // The box is a run of whole segments, which the index has counted.
    for (const SegmentSummary& segment : std::span(table.index().segments).first(segments.pieces(0, width)))
      count += segment.p_positions;
    return count;
  }
  BoxScan scan(reader, box, budget);
  scan.walk([&](Level level, const LossList& list) {
    list.slots.for_each([&](std::uint32_t slot) {
      count += scan.is_inside(level, slot) ? 1U : 0U;
      return true;
    });
    return true;
  });
  return count;
}

}  // namespace chomp
