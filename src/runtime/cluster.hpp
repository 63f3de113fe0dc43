// Processes that work on one task and share no memory. The program has the one that MPI carries.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

namespace chomp {

/// One thread at a time may call it.
class Cluster {
 public:
  struct Message {
    int peer = 0;  ///< Whom it is from, or for.
    int topic = 0;
    std::vector<std::uint8_t> bytes;
  };

  virtual ~Cluster() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;
  /// Every rank calls it, and gets the words of all, by rank.
  virtual std::vector<std::vector<std::uint64_t>> gather(const std::vector<std::uint64_t>& words) = 0;
  /// Neither waits. Messages go to other ranks only, and those from one rank to another arrive in order.
  virtual void send(Message message) = 0;
  virtual std::optional<Message> receive() = 0;
};

/// A process by itself.
class Alone final : public Cluster {
 public:
  [[nodiscard]] int rank() const override { return 0; }
  [[nodiscard]] int size() const override { return 1; }
  std::vector<std::vector<std::uint64_t>> gather(const std::vector<std::uint64_t>& words) override {
    return {words};
  }
  void send(Message /*message*/) override { throw std::logic_error("there is no other rank"); }
  std::optional<Message> receive() override { return std::nullopt; }
};

}  // namespace chomp
