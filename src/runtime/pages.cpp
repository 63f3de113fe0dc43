#include "runtime/pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <new>

#include "chomp/error.hpp"
#include "runtime/quantities.hpp"
#include "runtime/system.hpp"

namespace chomp {
namespace {

#ifdef CHOMP_HEAP_PAGES
// A sanitizer knows where a block of the heap ends, to the byte, and not where a mapping does.
std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

std::uint64_t bytes_to_take(std::uint64_t bytes) { return bytes; }

void* take_clear(std::size_t size) {
  auto* start = static_cast<char*>(operator new(size, std::align_val_t{page_bytes()}, std::nothrow));
  if (start == nullptr) return nullptr;
  const std::size_t in_whole_pages = size - (size % page_bytes());
  os::drop_pages(start, in_whole_pages);
  std::memset(start + in_whole_pages, 0, size - in_whole_pages);
  return start;
}

void give_back(void* start, std::size_t /*size*/) { operator delete(start, std::align_val_t{page_bytes()}); }
#else
/// Linux aligns a mapping for huge pages only if its size is a multiple of theirs.
std::uint64_t bytes_to_take(std::uint64_t bytes) {
  constexpr std::size_t kHuge = Pages::kHugePage;
  return bytes > kHuge / 2 ? (bytes + kHuge - 1) / kHuge * kHuge : bytes;
}

void* take_clear(std::size_t size) { return os::map_clear_pages(size); }

void give_back(void* start, std::size_t size) { munmap(start, size); }
#endif

}  // namespace

Pages::Pages(std::uint64_t bytes) {
  bytes = bytes_to_take(bytes);
  const auto size = static_cast<std::size_t>(bytes);  // It has 32 bits in WebAssembly.
  void* start = size < bytes ? nullptr : take_clear(size);
  if (start == nullptr) {
    throw LimitError("the system refused " + describe_bytes(static_cast<double>(bytes)) + " of memory");
  }
  start_ = {start, Unmap{size}};
}

void Pages::release(std::size_t start, std::size_t end) const {
  start -= start % kHugePage;
  end -= end % kHugePage;
  if (start < end) os::drop_pages(as<char>() + start, end - start);
}

void Pages::Unmap::operator()(void* start) const { give_back(start, bytes); }

}  // namespace chomp
