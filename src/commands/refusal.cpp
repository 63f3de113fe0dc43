#include "commands/refusal.hpp"

#include <new>

#include "chomp/error.hpp"
#include "commands/spelling.hpp"

namespace chomp {

Refusal refusal_of_exception(const Command* command) {
  const auto refuse = [&](unsigned status, const Message& message) {
    return Refusal{.status = status, .message = spelled(message, command, Spelling::kUrl)};
  };
  try {
    throw;
  } catch (const InputError& error) {
    return refuse(400, error.message());
  } catch (const LimitError& error) {
    return refuse(422, error.message());
  } catch (const std::bad_alloc&) {
    return refuse(422, "the system has no more memory to give");
  } catch (const Interrupted& error) {
    return refuse(503, error.message());
  } catch (const Error& error) {
    return refuse(500, error.message());
  }
}

}  // namespace chomp
