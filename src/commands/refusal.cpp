#include "commands/refusal.hpp"

#include <new>

#include "chomp/error.hpp"
#include "commands/spelling.hpp"

namespace chomp {

Refusal refusal_of_exception(const Command* command) {
  const auto refuse = [&](unsigned status, std::string_view message) {
    return Refusal{.status = status, .message = respelled(message, command, Spelling::kUrl)};
  };
  try {
    throw;
  } catch (const InputError& error) {
    return refuse(400, error.what());
  } catch (const LimitError& error) {
    return refuse(422, error.what());
  } catch (const std::bad_alloc&) {
    return refuse(422, "the system has no more memory to give");
  } catch (const Interrupted& error) {
    return refuse(503, error.what());
  } catch (const Error& error) {
    return refuse(500, error.what());
  }
}

}  // namespace chomp
