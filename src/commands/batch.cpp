#include "commands/batch.hpp"

#include <algorithm>
#include <utility>

#include "rules/poset.hpp"
#include "write/analysis.hpp"

namespace chomp {
namespace {

/// About the most that a game and its reply take.
double bytes_in_batch(const Game& game, const Wanted& wanted) {
  constexpr double kBytesPerGame = 500;
  constexpr double kBytesPerMove = 60;
  constexpr double kBytesPerOtherGame = 1e4;
  const Position* board = game.board();
  std::size_t elements = 0;
  for (const Tally& tally : game.tallies()) elements += tally.count;
  if (board == nullptr) return kBytesPerOtherGame + bytes_of_poset(std::min(elements, kMaxPosetElements));
  const bool lists_moves = wanted.moves != AnalysisOptions::Moves::kNever && !wanted.values_only;
  return kBytesPerGame + (kBytesPerMove * static_cast<double>(lists_moves ? board->cells() : board->rows()));
}

class NeedsSolve : public std::exception {};

/// A poset is solved on one thread and keeps nothing, so helpers may solve those that are sure to fit side by
/// side. Any other solve is left to the request's own solver.
void admit_to_helper(const Plan& plan, const Budget& budget) {
  if (plan.work != Work::kAlone ||
      plan.estimate.memory_bytes * budget.threads() > static_cast<double>(budget.memory_bytes()))
    throw NeedsSolve();
}

}  // namespace

Batch::Helper::Helper() : solver(all_engines(), admit_to_helper) {}

Batch::Batch(Request& request, Wanted wanted, std::string file, std::span<const Tally> tallies)
    : request_(request),
      wanted_(std::move(wanted)),
      columns_(analysis_columns(request.style, tallies)),
      series_(request.format(), columns_, request.out),
      file_(std::move(file)),
      most_waiting_bytes_(std::min(4e6 * request.budget.threads(),
                                   static_cast<double>(request.budget.memory_bytes()) / 16)) {}

void Batch::add(Record<GamePtr> record) {
  if (!record.content) {
    catch_up();
    write_rejection(status_of(record), record.line, record.error);
    return;
  }
  if (is_dry_run_) {
    keep_dearer(dearest_ ? *dearest_ : dearest_.emplace(),
                (*record.content)->plans(request_.solver, wanted_, request_.budget));
    return;
  }
  waiting_bytes_ += bytes_in_batch(**record.content, wanted_);
  waiting_.push_back({.game = std::move(*record.content), .line = record.line});
  if (waiting_bytes_ > most_waiting_bytes_) catch_up();
}

void Batch::write_rejection(ExitStatus status, std::uint64_t line, const Message& error) {
  request_.report(status, worded("{}, line {}: {}", file_, line, error));
  if (!is_dry_run_) series_.add(bad_record_item(line, error, columns_));
}

void Batch::answer_here(const Item& item) {
  request_.budget.restart_clock();
  try {
    const GameAnalysis analysis = item.game->analyze(request_.solver, wanted_, request_.budget);
    if (!analysis.outcome) request_.fail(kPastLimit);
    series_.add(ShownAnalysis{*item.game, analysis, request_.style}.item());
  } catch (const DamagedTable& damage) {
    write_rejection(kDamaged, item.line, damage.message());
  }
}

void Batch::help(Helper& helper, std::span<Item> items, std::atomic<std::size_t>& taken, const Team& team) {
  constexpr std::size_t kAtOnce = 16;
  constexpr int kMostMisses = 16;
  Budget budget = request_.budget.for_worker();
  int misses = 0;
  for (std::size_t first = taken.fetch_add(kAtOnce); first < items.size() && misses < kMostMisses;
       first = taken.fetch_add(kAtOnce)) {
    team.check();
    for (Item& item : items.subspan(first, std::min(kAtOnce, items.size() - first))) {
      budget.restart_clock();
      // What fails here is left to the request's own solver, which solves it or tells the fault.
      try {
        const GameAnalysis analysis = item.game->analyze(helper.solver, wanted_, budget);
        item.start = helper.out.text().size();
        request_.format().write_item(ShownAnalysis{*item.game, analysis, request_.style}.item(), helper.out);
        item.end = helper.out.text().size();
        item.has_outcome = analysis.outcome.has_value();
        item.written = &helper.out;
      } catch (const NeedsSolve&) {
        ++misses;
      } catch (const DamagedTable&) {
        ++misses;
      }
    }
  }
}

void Batch::share_out(std::span<Item> items) {
  constexpr std::size_t kWorthAThread = 64;
  const auto threads =
      static_cast<unsigned>(std::min<std::size_t>(request_.budget.threads(), items.size() / kWorthAThread));
  if (threads < 2) return;
  helpers_.resize(std::max<std::size_t>(helpers_.size(), threads));
  for (Helper& helper : helpers_) {
    helper.solver.cache().share(request_.solver.cache());
    helper.out.clear();
    helper.out.speller = request_.out.speller;
  }
  std::atomic<std::size_t> started = 0;
  std::atomic<std::size_t> taken = 0;
  Team::run(Budget({.stop = request_.budget.stop()}), threads, "", 0,
            [&](Team& team) { help(helpers_[started++], items, taken, team); });
  for (Helper& helper : helpers_) helper.solver.cache().share({});
}

void Batch::catch_up() {
  std::vector<Item> items = std::exchange(waiting_, {});
  waiting_bytes_ = 0;
  if (items.empty()) return;
  // The first is likely to start the solve that serves the rest.
  answer_here(items.front());
  share_out(std::span(items).subspan(1));
  for (const Item& item : std::span(items).subspan(1)) {
    if (item.written == nullptr) {
      answer_here(item);
      continue;
    }
    if (!item.has_outcome) request_.fail(kPastLimit);
    series_.add_written(item.written->text().substr(item.start, item.end - item.start));
  }
  request_.budget.restart_clock();
}

void Batch::finish() {
  catch_up();
  if (dearest_) request_.reply_with_plans(*dearest_);
  if (!is_dry_run_) series_.finish();
}

}  // namespace chomp
