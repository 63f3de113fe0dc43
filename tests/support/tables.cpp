#include "tables.hpp"

#include <barrier>
#include <deque>
#include <fstream>
#include <mutex>
#include <thread>
#include <utility>

#include "rules/geometry.hpp"
#include "store/table/segment.hpp"

namespace chomp::testing {
namespace {

namespace fs = std::filesystem;

struct Network {
  explicit Network(int ranks)
      : barrier(ranks), inboxes(static_cast<std::size_t>(ranks)), gathered(inboxes.size()) {}

  std::barrier<> barrier;
  std::mutex mutex;
  std::vector<std::deque<Cluster::Message>> inboxes;
  std::vector<Words> gathered;
};

class ThreadRank final : public Cluster {
 public:
  ThreadRank(Network& network, std::size_t rank) : network_(network), rank_(rank) {}

  [[nodiscard]] int rank() const override { return static_cast<int>(rank_); }
  [[nodiscard]] int size() const override { return static_cast<int>(network_.inboxes.size()); }

  std::vector<Words> gather(const Words& words) override {
    network_.gathered[rank_] = words;
    network_.barrier.arrive_and_wait();
    std::vector<Words> all = network_.gathered;
    network_.barrier.arrive_and_wait();
    return all;
  }
  void send(Message message) override {
    const std::scoped_lock lock(network_.mutex);
    const auto to = static_cast<std::size_t>(std::exchange(message.peer, rank()));
    network_.inboxes[to].push_back(std::move(message));
  }
  std::optional<Message> receive() override {
    const std::scoped_lock lock(network_.mutex);
    auto& inbox = network_.inboxes[rank_];
    if (inbox.empty()) return std::nullopt;
    Message message = std::move(inbox.front());
    inbox.pop_front();
    return message;
  }

 private:
  Network& network_;
  std::size_t rank_;
};

std::uint64_t any_size(int most_bits) {
  return static_cast<std::uint64_t>(any_in(1, 1 << any_in(0, most_bits)));
}

}  // namespace

Files files_of(const fs::path& folder) {
  Files files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder))
    files[entry.path().filename()] = read_file(entry.path());
  return files;
}

void write_files(const fs::path& folder, const Files& files) {
  fs::remove_all(folder);
  fs::create_directories(folder);
  for (const auto& [name, bytes] : files) std::ofstream(folder / name, std::ios::binary) << bytes;
}

BuildRequest any_request(const fs::path& folder) {
  const int rows = any_in(1, 6);
  const Box box{.rows = rows, .cols = any_in(rows, rows < 4 ? 14 : 7)};
  BuildRequest request{.box = any_in(0, 2) == 0 ? transposed(box) : box, .folder = folder};
  request.options.lengths = any_in(0, 2) == 0;
  if (any_in(0, 1) == 0) request.options.known = Known::families();
  // Lost positions of the 13x13 study.
  if (any_in(0, 1) == 0) request.options.known.add(std::vector{Position({5, 5, 3}), Position({5, 2, 1, 1})});
  TableGrain grain{.leaf_positions = 4 + any_size(7), .chunk_tiles = any_size(3)};
  grain.tile_slots = round_up(grain.leaf_positions, 64) * any_size(2);
  grain.segment_slots = grain.tile_slots * (1 + any_size(3));
  request.grain = grain;
  request.streams = any_in(0, 3) == 0;
  return request;
}

void vary_the_plan(BuildRequest& request) {
  request.adjust = [segment = request.grain.value_or(kFineGrain).segment_slots, block = any_size(5),
                    last = any_size(3), window = any_size(8), pages = any_size(3) - 1,
                    threads = any_in(1, 3)](BuildPlan& plan) {
    Grain& grain = plan.outcomes.grain;

    grain.first_block_slots = segment;
    grain.block_slots = segment * block;
    grain.last_block_slots = segment * last;
    plan.outcomes.threads = plan.length_threads = static_cast<unsigned>(threads);
    plan.window_bytes = window;
    plan.save_seconds = 0;
    plan.cache_bytes = pages << 16;
  };
}

BuildReport build_alone(const BuildRequest& request) {
  Alone alone;
  return build_table(request, alone, Budget({}));
}

std::map<Board, int> plain_lengths(const BuildRequest& request) {
  const Known& known = request.options.known;
  const auto is_known = [&](const Board& board) {
    return (known.has_families() && reference::in_families(board)) ||
           std::ranges::count(known.positions(), position_of(board)) > 0;
  };
  return reference::PlainSolver(is_known).lengths_below(
      board_of(Position::rectangle(lying_flat(request.box))));
}

Files forge_table(const BuildRequest& request, const std::map<Board, int>& lengths) {
  const TableSubject subject = TableSubject::of(request.box, request.options);
  const TableLayout layout(
      {.subject = subject, .grain = request.grain.value_or(TableGrain::standard(subject))});
  std::map<std::pair<std::uint64_t, std::uint64_t>,
           std::pair<std::vector<std::uint16_t>, std::vector<std::uint16_t>>>
      tiles;
  for (const auto& [board, length] : lengths) {
    if (length % 2 != 0) continue;
    const Address address = layout.addresses().locate(board);
    auto& [slots, halves] = tiles[{address.block, address.tile}];
    slots.push_back(static_cast<std::uint16_t>(address.slot));
    if (subject.lengths) halves.push_back(static_cast<std::uint16_t>(length / 2));
  }
  const ScratchFolder folder;
  TableIndex index{.table_id = layout.id()};
  SegmentEncoder encoder(layout);
  for (std::uint64_t segment = 0; segment < layout.segments(); ++segment) {
    encoder.start(layout.segment(segment));
    for (std::uint64_t tile = 0; !encoder.add(tiles[{segment, tile}].first, tiles[{segment, tile}].second);)
      ++tile;
    index.segments.push_back(encoder.write(folder.path()));
  }
  write_file(folder.path() / kHeaderFile, {layout.header().encode()}, Durability::kLazy);
  write_file(folder.path() / kIndexFile, {index.encode()}, Durability::kLazy);
  return files_of(folder.path());
}

void run_ranks(int ranks, const std::function<void(Cluster&)>& work) {
  Network network(ranks);
  std::vector<std::jthread> threads;
  threads.reserve(network.inboxes.size());
  for (std::size_t rank = 0; rank < network.inboxes.size(); ++rank) {
    threads.emplace_back([&, rank] {
      ThreadRank cluster(network, rank);
      work(cluster);
    });
  }
}

}  // namespace chomp::testing
