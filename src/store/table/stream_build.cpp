#include <algorithm>
#include <utility>

#include "engines/board/line/line_sieve.hpp"
#include "engines/board/line/loss_stream.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "store/table/fill.hpp"
#include "store/work.hpp"

namespace chomp {
namespace {

/// Takes P-positions in order, and writes the segments that are missing.
class StreamWriter {
 public:
  StreamWriter(BuildFolder& place, std::uint64_t segment)
      : place_(place), encoder_(place.layout()), segment_(segment) {
    start();
  }

  void add(const Rows& loss, int length) {
    const Address address = place_.layout().addresses().locate(loss);
    finish_before(address.block);
    while (tile_ < address.tile) finish_tile();
    slots_.push_back(static_cast<std::uint16_t>(address.slot));
    if (place_.layout().length_bytes() > 0) halves_.push_back(static_cast<std::uint16_t>(length / 2));
  }

  void finish_before(std::uint64_t segment) {
    while (segment_ < segment) finish_tile();
  }

 private:
  void start() {
    if (segment_ < place_.layout().segments()) encoder_.start(place_.layout().segment(segment_));
    tile_ = 0;
  }

  void finish_tile() {
    const bool is_last = encoder_.add(slots_, halves_);
    slots_.clear();
    halves_.clear();
    ++tile_;
    if (!is_last) return;
    place_.deliver(encoder_);
    ++segment_;
    start();
  }

  BuildFolder& place_;
  SegmentEncoder encoder_;
  std::uint64_t segment_;
  std::uint64_t tile_ = 0;
  std::vector<std::uint16_t> slots_;
  std::vector<std::uint16_t> halves_;
};

/// A piece of work: the stream's state, numbered by the first row that is done.
constexpr const char* kStreamFile = "stream";

/// How many segments are whole once this first row is done. With 0, nothing is done.
std::uint64_t segments_after(const TableLayout& layout, int first) {
  const Partition& segments = layout.pieces().blocks();
  return first == 0 || first < segments.width(0) ? 0 : segments.pieces(0, first);
}

/// Returns the first row that the stream has then done: 0 unless the save is sound, and the segments up to it
/// are there.
int restore_stream(const BuildFolder& place, RowStream& stream) {
  const TableLayout& layout = place.layout();
  const auto saved = WorkFile::open(RecordKind::kRowStream, place.work_folder() / kStreamFile, layout.id());
  if (!saved || std::cmp_greater(saved->number(), layout.pieces().ranking().cap(0))) return 0;
  const auto first = static_cast<int>(saved->number());
  if (segments_after(layout, first) > place.missing_segments().front()) return 0;
  if (saved->read_body(stream.state_after(first))) return first;
  std::ranges::fill(stream.state_after(first), 0);
  return 0;
}

void save_stream(const BuildFolder& place, RowStream& stream, int first) {
  make_folder(place.work_folder());
  WorkFile::write(RecordKind::kRowStream, place.work_folder() / kStreamFile, place.layout().id(),
                  static_cast<std::uint64_t>(first), stream.state_after(first));
}

std::unique_ptr<RowStream> stream_for(const TableSubject& subject, const Known& known, RowStream::Visit visit,
                                      const Budget& budget) {
  const Position shape = subject.shape();
  if (!subject.lengths) return outcome_stream(lying_flat(subject.box), std::move(visit), budget);
  const auto plan = plan_lines(shape, name_of_shape(shape), budget.for_resumable_part(), 1);
  if (!plan) throw Error("no line sieve takes this table, which is a fault in chomp");
  const auto rows = static_cast<std::size_t>(shape.rows());
  const auto visit_box = [rows, visit = std::move(visit), trimmed = Rows()](const Rows& loss,
                                                                            int length) mutable {
    trimmed.assign(loss.begin(), loss.begin() + static_cast<std::ptrdiff_t>(rows));
    visit(trimmed, length);
  };
  return length_stream(*plan, known_below(known, shape), visit_box, budget);
}

void write_stream(BuildFolder& place, const Known& known, double save_seconds, const Budget& budget) {
  const TableSubject& subject = place.layout().header().subject;
  const Ranking& ranking = place.layout().pieces().ranking();
  const std::string task =
      (subject.lengths ? "lengths of " : "outcomes of ") + name_of_shape(subject.shape());
  std::optional<StreamWriter> writer;
  const auto stream =
      stream_for(subject, known, [&](const Rows& loss, int length) { writer->add(loss, length); }, budget);
  const int restored = restore_stream(place, *stream);
  writer.emplace(place, segments_after(place.layout(), restored));

  constexpr double kReportSeconds = 0.1;
  const double start = budget.elapsed_seconds();
  SaveTimer timer(SaveTimer::Seconds(save_seconds), SaveTimer::Seconds(2 * save_seconds));
  double reported = 0;
  for (int first = restored + 1; first <= ranking.cap(0); ++first) {
    stream->solve_first_row(first);
    const std::uint64_t segments = segments_after(place.layout(), first);
    writer->finish_before(segments);
    if (segments > 0 && timer.is_due()) timer.save([&] { save_stream(place, *stream, first); });
    const double elapsed = budget.elapsed_seconds() - start;
    if (elapsed - reported < std::min(kReportSeconds, save_seconds) && first < ranking.cap(0)) continue;
    reported = elapsed;
    const auto since_restored = [&](int row) {
      return static_cast<double>(ranking.count(0, row) - ranking.count(0, restored));
    };
    budget.report({.task = task,
                   .fraction = since_restored(first) / since_restored(ranking.cap(0)),
                   .elapsed_seconds = elapsed});
  }
}

}  // namespace

std::optional<Estimate> estimate_stream(const TableSubject& subject, const Budget& budget) {
  std::optional<Estimate> estimate;
  if (!subject.lengths) {
    estimate = estimate_loss_stream(lying_flat(subject.box), budget);
  } else if (const auto plan = plan_lines(subject.shape(), "", budget, 1)) {
    estimate = plan->estimate;
  }
  if (estimate) estimate->refusal.reset();
  return estimate;
}

void build_by_stream(BuildFolder& place, const Known& known, double save_seconds, const Budget& budget) {
  place.listen();
  if (place.exchange().rank() == 0) write_stream(place, known, save_seconds, budget);
  place.exchange().finish(budget);
}

}  // namespace chomp
