// MPI, libmicrohttpd and libedit take longer to load than a small solve takes to run. So the code that calls
// each is a *module*: a file that is loaded only by the command that needs it. Their sources are in
// app/modules/.
#pragma once

#include <dlfcn.h>
#include <fmt/format.h>

#include <string>

#include "chomp/error.hpp"

namespace chomp::app {

/// The one function of the module, which it points to from `chomp_MODULE`. Throws Error if the module is
/// missing.
template <typename Function>
Function* entry_of(const std::string& module, const char* library) {
  // MPI's own plug-ins must see its symbols.
  void* const loaded = dlopen(("chomp-" + module + ".so").c_str(), RTLD_LAZY | RTLD_GLOBAL);
  void* const entry = loaded == nullptr ? nullptr : dlsym(loaded, ("chomp_" + module).c_str());
  if (entry == nullptr) {
    const char* const why = dlerror();  // NOLINT(concurrency-mt-unsafe): each thread has its own message.
    throw Error(
        fmt::format("this needs a chomp that is built with {}, and has its modules ({})", library, why));
  }
  return *static_cast<Function**>(entry);
}

}  // namespace chomp::app
