#!/usr/bin/env bash
# Installs chomp in each way that the manual offers, outside the checkout, and runs a solve there.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset PYTHONPATH

quietly() {
  "$@" >log 2>&1 || {
    cat log >&2
    return 1
  }
}

# Usage: expect WHAT TEXT COMMAND...
expect() {
  local output
  output=$("${@:3}")
  if [[ $output != *"$2"* ]]; then
    echo "FAILED: $1. Expected '$2' in: $output" >&2
    exit 1
  fi
  echo "ok: $1 (at $SECONDS s)"
}

# From tests/data/openings-20x20.tsv.
solved=$'8x10 is won at 4,9\n8x10 is won at 5,6\n10x10 holds 2612 P-positions'

# Usage: build_example FOLDER CMAKE_OPTION
build_example() {
  quietly cmake -S example -B "$1" -G Ninja "$2"
  quietly cmake --build "$1" --parallel "$(nproc)"
}

completions() (
  # shellcheck source=completion/chomp.bash
  source prefix/share/bash-completion/completions/chomp
  COMP_WORDS=(prefix/bin/chomp "$@") COMP_CWORD=$#
  _chomp
  echo "[${COMPREPLY[*]}]"
)

# Usage: install_in_venv FOLDER WHAT. NumPy and the build tools are the system's.
install_in_venv() {
  /usr/bin/python3 -m venv --system-site-packages --without-pip "$1"
  quietly "$1/bin/python" -m pip install --no-index --no-build-isolation "$2"
  expect "Python, from a $1" "[[4, 9], [5, 6]] 2612 $1 True" "$1/bin/python" -c '
import pathlib, chomp
box, folder = chomp.solve("10x10"), pathlib.Path(chomp.__file__).parent
has_types = (folder / "_core.pyi").exists() and (folder / "py.typed").exists()
print(chomp.analyze("8x10").winning_moves, box.is_p(box.positions()).sum(), folder.parents[3].name, has_types)'
}

quietly cmake --install "$root/build" --prefix prefix
expect "the program" "wins in 17" prefix/bin/chomp analyze 4x7
expect "the man page" "--min-openings" env LC_ALL=C man --local-file prefix/share/man/man1/chomp.1
expect "completion of a command" "[explain export]" completions ex
expect "completion of an option" "[--lengths]" completions table build --len
expect "completion of a value" "[svg tikz]" completions plot --format ""

cp -r prefix/share/doc/chomp/examples/library example
build_example found -DCMAKE_PREFIX_PATH="$scratch/prefix"
expect "find_package" "$solved" found/two_solves
read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find prefix -name chomp.pc)") pkg-config --cflags --libs chomp)
g++ -std=c++20 example/two_solves.cpp "${flags[@]}" -o by-pkg-config
expect "pkg-config" "$solved" ./by-pkg-config

quietly cpack --config "$root/build/CPackConfig.cmake" -B deb
expect "the .deb's dependencies" libhwy dpkg-deb --field deb/chomp_*.deb Depends
dpkg-deb --extract deb/chomp_*.deb unpacked
expect "the .deb's program" "wins in 17" unpacked/usr/bin/chomp analyze 4x7

# A repository of the files as they stand, committed or not.
git init --quiet --initial-branch main source
git -C "$root" ls-files -z --cached --others --exclude-standard |
  tar -C "$root" --null --ignore-failed-read --files-from - -c | tar -C source -x
git -C source add --all
git -C source -c user.name=chomp -c user.email=chomp@localhost commit --quiet --message "As it stands"

build_example fetched -DCHOMP_GIT_URL="file://$scratch/source"
expect "FetchContent" "$solved" fetched/two_solves

# The two Python builds compile the same sources, so the second takes the objects of the first. The optimised module
# has tests of its own, and would take a minute longer here.
export CMAKE_ARGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0
mkdir tmp
export TMPDIR=$scratch/tmp CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$scratch/ccache CCACHE_BASEDIR=$scratch
CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
export CMAKE_BUILD_PARALLEL_LEVEL
git clone --quiet source clone
quietly /usr/bin/python3 -m pip wheel --no-index --no-deps --no-build-isolation --wheel-dir wheels ./clone
rm -rf clone
install_in_venv wheel wheels/chomp-*.whl
install_in_venv git-url "git+file://$scratch/source"
