// Every file of a table, and every checkpoint, starts with a record of 64-bit little-endian words:
//
//   [kind] [version] [n] [n words] [checksum of all before it]
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "chomp/error.hpp"
#include "chomp/table.hpp"
#include "runtime/table_files.hpp"

namespace chomp {

using Words = std::vector<std::uint64_t>;

/// DamagedTable, with the parts of its message apart.
class Damage : public DamagedTable {
 public:
  explicit Damage(Verification::Fault fault);
  Damage(const std::string& file, const std::string& problem) : Damage({.file = file, .problem = problem}) {}
  [[nodiscard]] const Verification::Fault& fault() const { return fault_; }

 private:
  Verification::Fault fault_;
};

/// "000012.segment, chunk 3: the checksum is wrong"
std::string to_string(const Verification::Fault& fault);

/// XXH3, 64 bits, with no seed.
std::uint64_t checksum(ByteView bytes);
/// That of the file from `offset` on.
std::uint64_t checksum(const File& file, std::uint64_t offset);

struct UnsealedRecord {
  Words words;
  std::uint64_t checksum = 0;
  std::uint64_t version = 1;
};

constexpr std::uint64_t record_bytes(std::uint64_t words) { return 8 * (words + 4); }
Bytes seal(RecordKind kind, const Words& words, std::uint64_t version = 1);
/// The checksum at the end of a sealed record.
std::uint64_t seal_of(ByteView record);
/// The bytes must be the record and no more. Throws Damage, naming `file`, or InputError for a version past
/// `latest`.
UnsealedRecord unseal(RecordKind kind, ByteView bytes, const std::string& file, std::uint64_t latest = 1);
/// A file that is one record. Throws as unseal() does, and Damage if it is missing.
UnsealedRecord read_record(RecordKind kind, const std::filesystem::path& path, std::uint64_t latest = 1);

/// Takes a record's words one by one. A sound checksum does not make them sensible, so each has a range.
class RecordFields {
 public:
  /// `fault` is thrown as a Damage for a word that is missing or out of range.
  RecordFields(std::span<const std::uint64_t> words, Verification::Fault fault)
      : left_(words), fault_(std::move(fault)) {}

  template <typename Number = std::uint64_t>
  Number take(std::type_identity_t<Number> least = 0, Number most = ~Number{0}) {
    require(!left_.empty() && std::cmp_greater_equal(left_.front(), least) &&
            std::cmp_less_equal(left_.front(), most));
    return static_cast<Number>(std::exchange(left_, left_.subspan(1)).front());
  }
  [[nodiscard]] std::span<const std::uint64_t> left() const { return left_; }
  void require(bool holds) const {
    if (!holds) throw Damage(fault_);
  }

 private:
  std::span<const std::uint64_t> left_;
  Verification::Fault fault_;
};

Bytes to_bytes(std::span<const std::uint64_t> words);
Words to_words(ByteView bytes);

}  // namespace chomp
