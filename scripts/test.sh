#!/usr/bin/env bash
# Installs, builds, lints and tests. With --sanitize it runs the C++ tests under the address and undefined-behaviour
# sanitizers instead, and the server and batches under ThreadSanitizer. With --site it builds, lints and tests the
# site of scripts/site.sh. With --slow it checks the large published values.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

if [[ $* != "" && $* != --slow && $* != --sanitize && $* != --site ]]; then
  echo "usage: scripts/test.sh [--sanitize | --site | --slow]" >&2
  exit 2
fi

build() {
  cmake --preset "$1"
  cmake --build --preset "$1" --parallel "$(nproc)"
}

install_build_packages
install_check_tools
if [[ $* == --sanitize ]]; then
  build sanitize
  ctest --preset sanitize --parallel "$(nproc)"
  build check
  build threads
  export TSAN_OPTIONS=halt_on_error=1
  CHOMP_UNDER_TEST=$PWD/build-threads/chomp exec /usr/bin/python3 -m pytest --quiet tests/python/test_concurrency.py
fi
build check
if [[ $* == --slow ]]; then exec ctest --preset slow; fi
if [[ $* == --site ]]; then
  export CHOMP_SITE=$PWD/build/site
  CHOMP_WERROR=ON scripts/site.sh "$CHOMP_SITE"
  scripts/lint.sh --site
  exec npm run test-site
fi
scripts/lint.sh
ctest --preset check --parallel "$(nproc)"
PYTHONPATH=$PWD/build/python /usr/bin/python3 -m pytest --quiet tests/python
npm test
