#!/usr/bin/env bash
# Checks the format of all code and lints it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

shellcheck --external-sources scripts/*.sh bench/*.sh .ci/run
find include src app tests -name '*.[ch]pp' -print0 | xargs -0 clang-format-19 --dry-run --Werror
cmake --preset lint >/dev/null
# Version 22 passes over system headers, which makes it five times as fast as 19.
find tests app src -name '*.cpp' -print0 | xargs -0 -n 1 -P "$(nproc)" clang-tidy-22 -p build-lint --quiet 2>&1 |
  sed '/^[0-9]* warnings\? generated\.$/d'
