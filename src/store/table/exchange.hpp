// Questions, answers and notices between ranks.
//
// No thread is set aside for them, as it would take turns with the workers on their cores. Each worker polls
// instead, every few tiles and whenever it waits.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>

#include "runtime/budget.hpp"
#include "runtime/cluster.hpp"
#include "store/record.hpp"

namespace chomp {

/// Any thread may call it, once the handlers are set.
class Exchange {
 public:
  enum class Topic : std::uint8_t {
    kTakeBlock,
    kReadPage,
    kReadWorkPage,
    kSegmentDone,
    kPush,
    kAnswer,
    kLeaving
  };
  /// Returns the answer, which for a notice is dropped. It must not call the exchange.
  using Handler = std::function<Bytes(int from, const Words& words)>;

  explicit Exchange(Cluster& cluster) : cluster_(cluster), rank_(cluster.rank()), size_(cluster.size()) {}

  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] int size() const { return size_; }
  void on(Topic topic, Handler handler) { handlers_[static_cast<std::size_t>(topic)] = std::move(handler); }

  /// Send a notice.
  void tell(int rank, Topic topic, Words words);
  void tell_others(Topic topic, const Words& words);
  /// Waits for the answer, and serves others meanwhile.
  Bytes ask(int rank, Topic topic, Words words);
  /// Handles what has arrived, unless another thread is at it. Returns whether there was anything.
  bool poll();
  /// Polls, and sleeps a little if there was nothing to do.
  void idle();
  /// Serves the others until all have called it. No message is then under way, and none may be sent before
  /// the ranks have met.
  void finish(const Budget& budget);

 private:
  void handle(Cluster::Message message);

  Cluster& cluster_;
  int rank_;
  int size_;
  std::array<Handler, static_cast<std::size_t>(Topic::kAnswer)> handlers_;
  std::mutex mutex_;
  std::uint64_t last_ticket_ = 0;
  std::map<std::uint64_t, Bytes> answers_;
  std::atomic<int> ranks_leaving_ = 0;
};

}  // namespace chomp
