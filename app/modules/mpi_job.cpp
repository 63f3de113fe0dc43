// MPI's default handler ends the job on any error, so results need no checks.
#include <mpi.h>

#include <limits>
#include <list>
#include <numeric>

#include "chomp/error.hpp"
#include "cli/job.hpp"

namespace chomp::app {
namespace {

/// Messages are a window of a segment at most, and gathers a few words for each segment.
int as_count(std::size_t size) {
  if (size > std::numeric_limits<int>::max()) throw LimitError("a message is too large for MPI");
  return static_cast<int>(size);
}

class MpiJob final : public Job {
 public:
  MpiJob() {
    int threading = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading);
    if (threading < MPI_THREAD_SERIALIZED)
      throw Error("this MPI library cannot be called from several threads in turn");
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranks_on_machine_);
    MPI_Comm_free(&machine);
  }

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return size_; }
  [[nodiscard]] int ranks_on_machine() const override { return ranks_on_machine_; }

  std::vector<std::vector<std::uint64_t>> gather(const std::vector<std::uint64_t>& words) override {
    const int count = as_count(words.size());
    std::vector<int> counts(static_cast<std::size_t>(size_));
    MPI_Allgather(&count, 1, MPI_INT, counts.data(), 1, MPI_INT, MPI_COMM_WORLD);
    std::vector<std::uint64_t> all(
        static_cast<std::size_t>(as_count(std::accumulate(counts.begin(), counts.end(), std::size_t{0}))));
    std::vector<int> starts(counts.size());
    std::exclusive_scan(counts.begin(), counts.end(), starts.begin(), 0);
    MPI_Allgatherv(words.data(), count, MPI_UINT64_T, all.data(), counts.data(), starts.data(), MPI_UINT64_T,
                   MPI_COMM_WORLD);
    std::vector<std::vector<std::uint64_t>> by_rank;
    by_rank.reserve(counts.size());
    for (std::size_t rank = 0; rank < counts.size(); ++rank)
      by_rank.emplace_back(all.begin() + starts[rank], all.begin() + starts[rank] + counts[rank]);
    return by_rank;
  }

  void send(Message message) override {
    Sending& sending = sending_.emplace_back(Sending{.bytes = std::move(message.bytes)});
    MPI_Isend(sending.bytes.data(), as_count(sending.bytes.size()), MPI_BYTE, message.peer, message.topic,
              MPI_COMM_WORLD, &sending.request);
  }

  std::optional<Message> receive() override {
    sending_.remove_if([](Sending& sending) {
      int is_sent = 0;
      MPI_Test(&sending.request, &is_sent, MPI_STATUS_IGNORE);
      return is_sent != 0;
    });
    int has_arrived = 0;
    MPI_Message arrival = MPI_MESSAGE_NULL;
    MPI_Status status;
    MPI_Improbe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &has_arrived, &arrival, &status);
    if (has_arrived == 0) return std::nullopt;
    int count = 0;
    MPI_Get_count(&status, MPI_BYTE, &count);
    Message message{.peer = status.MPI_SOURCE,
                    .topic = status.MPI_TAG,
                    .bytes = std::vector<std::uint8_t>(static_cast<std::size_t>(count))};
    MPI_Mrecv(message.bytes.data(), count, MPI_BYTE, &arrival, MPI_STATUS_IGNORE);
    return message;
  }

  void finish() override {
    for (Sending& sending : sending_) MPI_Wait(&sending.request, MPI_STATUS_IGNORE);
    MPI_Finalize();
  }

  void abort(int status) override { MPI_Abort(MPI_COMM_WORLD, status); }

 private:
  struct Sending {
    std::vector<std::uint8_t> bytes;
    MPI_Request request = MPI_REQUEST_NULL;
  };

  int rank_ = 0;
  int size_ = 1;
  int ranks_on_machine_ = 1;
  std::list<Sending> sending_;
};

std::unique_ptr<Job> join_job() { return std::make_unique<MpiJob>(); }

}  // namespace

extern "C" JoinJob* const chomp_mpi = join_job;

}  // namespace chomp::app
