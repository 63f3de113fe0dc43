// A message ends with a word that is the ticket of its question, or 0 for a notice.
#include "store/table/exchange.hpp"

#include <chrono>
#include <thread>

namespace chomp {

void Exchange::tell(int rank, Topic topic, Words words) {
  words.push_back(0);
  const std::scoped_lock lock(mutex_);
  cluster_.send({.peer = rank, .topic = static_cast<int>(topic), .bytes = to_bytes(words)});
}

void Exchange::tell_others(Topic topic, const Words& words) {
  for (int rank = 0; rank < size_; ++rank) {
    if (rank != rank_) tell(rank, topic, words);
  }
}

Bytes Exchange::ask(int rank, Topic topic, Words words) {
  std::unique_lock lock(mutex_);
  const std::uint64_t ticket = ++last_ticket_;
  words.push_back(ticket);
  cluster_.send({.peer = rank, .topic = static_cast<int>(topic), .bytes = to_bytes(words)});
  // Most answers come sooner than the shortest sleep would end.
  const auto stop_spinning = std::chrono::steady_clock::now() + std::chrono::milliseconds(1);
  while (!answers_.contains(ticket)) {
    lock.unlock();
    if (std::chrono::steady_clock::now() > stop_spinning) {
      idle();
    } else if (!poll()) {
      std::this_thread::yield();
    }
    lock.lock();
  }
  return std::move(answers_.extract(ticket).mapped());
}

void Exchange::handle(Cluster::Message message) {
  const auto topic = static_cast<Topic>(message.topic);
  const Bytes ticket(message.bytes.end() - 8, message.bytes.end());
  message.bytes.resize(message.bytes.size() - ticket.size());
  if (topic == Topic::kLeaving) {
    ++ranks_leaving_;
  } else if (topic == Topic::kAnswer) {
    answers_[to_words(ticket).front()] = std::move(message.bytes);
  } else {
    Bytes answer = handlers_.at(static_cast<std::size_t>(topic))(message.peer, to_words(message.bytes));
    if (to_words(ticket).front() == 0) return;
    answer.insert(answer.end(), ticket.begin(), ticket.end());
    cluster_.send(
        {.peer = message.peer, .topic = static_cast<int>(Topic::kAnswer), .bytes = std::move(answer)});
  }
}

bool Exchange::poll() {
  if (size_ == 1) return false;
  const std::unique_lock lock(mutex_, std::try_to_lock);
  bool any = false;
  while (auto message = lock.owns_lock() ? cluster_.receive() : std::nullopt) {
    handle(std::move(*message));
    any = true;
  }
  return any;
}

void Exchange::idle() {
  if (!poll()) std::this_thread::sleep_for(std::chrono::microseconds(20));
}

void Exchange::finish(const Budget& budget) {
  tell_others(Topic::kLeaving, {});
  while (ranks_leaving_ < size_ - 1) {
    budget.check();
    idle();
  }
  ranks_leaving_ = 0;
}

}  // namespace chomp
