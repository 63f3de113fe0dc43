#!/usr/bin/env bash
# Installs, builds, lints and tests. With --threads it runs stopped table builds, the server and batches under
# ThreadSanitizer instead. With --sanitize it runs the C++ tests under the address and undefined-behaviour sanitizers, and
# then all the tests of threads. With --site it tests the page in a browser, and builds, lints and tests the site of
# scripts/site.sh.
# With --proof it builds and tests the checker of proof/, which needs Lean. With --slow it checks the large published values.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

if [[ $* != "" && $* != --slow && $* != --sanitize && $* != --threads && $* != --site && $* != --proof ]]; then
  echo "usage: scripts/test.sh [--sanitize | --threads | --site | --proof | --slow]" >&2
  exit 2
fi

build() {
  cmake --preset "$@"
  cmake --build --preset "$1" --parallel "$cores"
}

if is_built_by_conda || ! debian_serves "${build_packages[@]}" "${check_packages[@]}"; then
  if [[ $* != "" ]]; then
    echo "$* needs a build with these Debian packages: ${build_packages[*]} ${check_packages[*]}" >&2
    exit 1
  elif ! conda_program >/dev/null; then
    say_what_to_install "${build_packages[@]}" "${check_packages[@]}"
    exit 1
  fi
  # shellcheck disable=SC2046
  use_conda conda $(packages_in tests/environment.yml)
  build check "${cmake_options[@]}"
  ctest --preset check --parallel "$cores"
  test_python python3 build
  echo "Passed. The linters, and the tests of the page and of MPI, need Debian's packages, and did not run."
  exit
fi

install_build_packages
install_check_tools
if [[ $* == --sanitize ]]; then
  build sanitize
  ctest --preset sanitize --parallel "$cores"
fi
if [[ $* == --sanitize || $* == --threads ]]; then
  build check
  build threads
  export TSAN_OPTIONS=halt_on_error=1
  left_out=()
  if [[ $* == --threads ]]; then
    export CHOMP_CASES=${CHOMP_CASES:-30}
    left_out=(-k "not a_solve_on_many_threads")
  fi
  ctest --preset threads --parallel "$cores"
  CHOMP_UNDER_TEST=$PWD/build-threads/chomp exec /usr/bin/python3 -m pytest --quiet "${left_out[@]}" tests/python/test_concurrency.py
fi
build check
if [[ $* == --slow ]]; then exec ctest --preset slow; fi
if [[ $* == --proof ]]; then
  scripts/verify.sh tests/data/book-2.txt
  PYTHONPATH=tests/python exec /usr/bin/python3 -m pytest --quiet --numprocesses "$cores" tests/proof
fi
if [[ $* == --site ]]; then
  npm test
  export CHOMP_SITE=$PWD/build/site
  CHOMP_WERROR=ON scripts/site.sh "$CHOMP_SITE"
  scripts/lint.sh --site
  exec npm run test-site
fi
scripts/lint.sh
ctest --preset check --parallel "$cores"
test_python /usr/bin/python3 build
