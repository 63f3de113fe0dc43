#pragma once

#include <memory>
#include <stdexcept>

#include "chomp/message.hpp"

namespace chomp {

/// The base of every error that the library throws. The message is written for the user.
class Error : public std::runtime_error {
 public:
  explicit Error(const Message& message)
      : std::runtime_error(message), message_(std::make_shared<const Message>(message)) {}

  /// The same words as what(), with the parameters that they name.
  [[nodiscard]] const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;  // So that a copy cannot throw.
};

/// The question is malformed.
class InputError : public Error {
 public:
  using Error::Error;
};

/// The question is past a limit of size, memory or time. The message says what it would need.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// A table's files are not as they were written. The message names the file.
class DamagedTable : public Error {
 public:
  using Error::Error;
};

/// A certificate is no proof. The message names the first fault.
class RejectedCertificate : public Error {
 public:
  using Error::Error;
};

/// The context's stop token was triggered.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

}  // namespace chomp
