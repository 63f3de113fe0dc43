#pragma once

#include <stdexcept>

namespace chomp {

/// The base of every error that the library throws. The message is written for the user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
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
