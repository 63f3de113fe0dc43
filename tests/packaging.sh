#!/usr/bin/env bash
# Installs chomp in each way that the manual offers, outside the checkout, and runs a solve there.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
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
  output=$("${@:3}") || {
    echo "FAILED: $1. $output" >&2
    exit 1
  }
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

# Usage: check_python WHAT PYTHON NUMPY_VERSION
check_python() {
  expect "$1" "[[4, 9], [5, 6]] 2612 ['15', '20'] True $3" "$2" -c '
import pathlib, numpy, chomp
box, folder = chomp.solve("10x10"), pathlib.Path(chomp.__file__).parent
has_types = (folder / "_core.pyi").exists() and (folder / "py.typed").exists()
print(chomp.analyze("8x10").winning_moves, box.is_p(box.positions()).sum(), chomp.divisors(720).winning_moves, has_types,
      numpy.__version__[0])'
}

# Prints the libraries that an installed package would load from outside itself, but for those of C and C++.
foreign_libraries() {
  echo "[$(ldd "$1"/_core*.so | grep '=>' | grep -vF "$1/" | grep -vE 'lib(c|m|stdc\+\+|gcc_s)\.so' || true)]"
}

# Usage: check_licences WHAT FILE PACKAGE... Each of Debian's source packages must have its heading there.
check_licences() {
  local package words missing=()
  for package in highway fmtlib nlohmann-json3 xxhash icu nauty gmp gmp-ecm isl "${@:3}"; do
    grep -q "^======== Debian's source package $package " "$2" || missing+=("$package")
  done
  for words in "the chomp authors" "TERMS AND CONDITIONS FOR USE" "GNU LESSER GENERAL PUBLIC LICENSE" "GNU GENERAL PUBLIC LICENSE"; do
    grep -q "$words" "$2" || missing+=("$words")
  done
  expect "$1" "[]" echo "[${missing[*]}]"
}

# Prints the names of the libraries in an installed package, as they give them to the loader.
held_libraries() {
  echo "[$(readelf --dynamic "$1"/libraries/* | sed -n 's/.*soname: \[\(.*\)\.so.*/\1/p' | LC_ALL=C sort | xargs)]"
}

# Usage: examples_in KIND. Prints the manual's blocks of that kind, of which there is one.
examples_in() { cat "$root"/docs/*/*.md | sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}"; }

# The commands that set up are written as the manual has them.
expect "the first command" "The 13x13 box" env -C "$root" scripts/run.sh
ln -s "$root/build" build
HOME=$scratch quietly bash -c 'cmake --install build --prefix ~/.local'
ln -s .local prefix
expect "the program" "wins in 17" prefix/bin/chomp analyze 4x7
check_licences "the installed licences" prefix/share/doc/chomp/licences.txt cli11 libmicrohttpd
expect "the installed modules" "Chomp is at" bash -c 'timeout 1 prefix/bin/chomp serve --port 0 || true'
cp prefix/bin/chomp alone
expect "a missing module" "chomp-server.so" bash -c '! ./alone serve --port 0 2>&1'
expect "the libraries at start" "none" bash -c 'ldd prefix/bin/chomp | grep -E "mpi|microhttpd|edit" || echo none'
quietly prefix/bin/chomp serve --export page 3x3
expect "the exported page's licence" "$(cat "$root/LICENSE")" cat page/index.html
echo "include($root/cmake/licences.cmake)
write_licences(none.txt FILES page/index.html)" >unlicensed.cmake
expect "a missing licence" "CHOMP_LICENCES" bash -c '! cmake -P unlicensed.cmake 2>&1'
expect "the man page" "--min-openings" env LC_ALL=C man --local-file prefix/share/man/man1/chomp.1
expect "completion of a command" "[explain export]" completions ex
expect "completion of an option" "[--lengths]" completions table build --len
expect "completion of a value" "[svg tikz]" completions plot --format ""

cp -r prefix/share/doc/chomp/examples/library example
build_example found -DCMAKE_PREFIX_PATH="$scratch/prefix"
expect "find_package" "$solved" found/two_solves
read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find prefix/ -name chomp.pc)") pkg-config --cflags --libs chomp)
g++ -std=c++20 example/two_solves.cpp "${flags[@]}" -o by-pkg-config
expect "pkg-config" "$solved" ./by-pkg-config
examples_in cpp >manual.cpp
g++ -std=c++20 manual.cpp "${flags[@]}" -o manual
expect "the manual's C++" "" ./manual

quietly cpack --config build/CPackConfig.cmake -B dist
expect "the .deb's dependencies" libhwy dpkg-deb --field dist/chomp_*.deb Depends
dpkg-deb --extract dist/chomp_*.deb unpacked
expect "the .deb's program" "wins in 17" unpacked/usr/bin/chomp analyze 4x7
check_licences "the .deb's licences" unpacked/usr/share/doc/chomp/licences.txt cli11 libmicrohttpd

# A repository of the files as they stand, committed or not.
git init --quiet --initial-branch main source
git -C "$root" ls-files -z --cached --others --exclude-standard |
  tar -C "$root" --null --ignore-failed-read --files-from - -c | tar -C source -x
git -C source add --all
git -C source -c user.name=chomp -c user.email=chomp@localhost commit --quiet --message "As it stands"

# What is tested from here on is the packaging, so the kernels are built for one instruction set.
export CXXFLAGS=-DHWY_COMPILE_ONLY_STATIC
build_example fetched -DCHOMP_GIT_URL="file://$scratch/source"
expect "FetchContent" "$solved" fetched/two_solves

# The builds below compile the same sources, so the later ones take the objects of the first. The optimised builds have
# tests of their own, and would take minutes longer here.
options=(-DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCHOMP_WERROR=ON -GNinja)
export CMAKE_ARGS=${options[*]::2} CMAKE_BUILD_PARALLEL_LEVEL=$cores
mkdir tmp
export TMPDIR=$scratch/tmp CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$scratch/ccache CCACHE_BASEDIR=$scratch
/usr/bin/python3 -m venv --system-site-packages --without-pip venv
pip() { "$scratch/venv/bin/python" -m pip "$@" --no-index --no-build-isolation; }

# The wheel is built from the source archive, and both outside git.
cp -r source archive
rm -rf archive/.git
(cd archive && quietly /usr/bin/python3 -m build --no-isolation)
expect "the source archive's licence" /LICENSE tar --list --file archive/dist/chomp-*.tar.gz
(cd source && quietly pip install .)
check_python "Python, from the checkout" venv/bin/python 1
quietly pip install --force-reinstall --no-deps archive/dist/chomp-*.whl
check_python "the wheel, with NumPy 1" venv/bin/python 1

install_environment notebook "python=$(venv/bin/python -V | grep -o '3\.[0-9]*')" "numpy>=2" pip gymnasium pandas nbclient \
  ipykernel pytest mypy
other=$root/.cache/notebook/bin/python
quietly "$other" -m pip install --no-index --no-deps --target wheel archive/dist/chomp-*.whl
expect "the wheel's libraries" "[]" foreign_libraries "$scratch/wheel/chomp"
# None of these is under the GPL. Look at the licence of any library that joins them.
held=(cdt cgraph ecm fmt gmp hwy icudata icuuc isl minizip nauty no-cliquer xxhash z)
expect "their own names" "[${held[*]/#/libchomp-}]" held_libraries wheel/chomp
check_licences "the wheel's licences" wheel/chomp/licences.txt pybind11 graphviz minizip zlib
export PYTHONPATH=$scratch/wheel
# The Petersen graph, whose value is from Khandhawit and Ye.
echo 'IheA@GUAo' >petersen.g6
expect "the wheel's nauty" "[2]" "$other" -c '
import chomp
print([chomp.analyze(graph="petersen.g6", grundy=True, outcome_only=True).grundy])'
check_python "the wheel, with NumPy 2" "$other" 2
examples_in python >manual.py
expect "the manual's Gymnasium" "" "$other" manual.py
expect "Gymnasium and the notebook" " passed" env -C "$root" PATH="${other%/*}:$PATH" "$other" -m pytest --quiet tests/gymnasium
unset PYTHONPATH
expect "the types beside Gymnasium" Success env -C "$root" "$other" -m mypy --cache-dir "$scratch/mypy" python/chomp/gym.py

cd source
# This folder lies as deep as pip's, so that the cache serves it too.
quietly cmake --preset release -DCHOMP_EXTRAS=OFF -DCHOMP_SERVER=OFF -DCHOMP_MPI=OFF "${options[@]}" -B plain/deep/build
cd plain/deep
quietly cmake --build build --parallel "$cores"
expect "no optional part: a board" "wins in 17" build/chomp analyze 4x7
expect "no optional part: a graph" "P: the" build/chomp analyze --graph <(printf 'a b\nb c\nc a\n')
expect "no optional part: a refusal" "without GMP" bash -c '! build/chomp divisors 720 2>&1'
expect "no optional part: the libraries" "[]" echo "[$(ldd build/chomp | grep -E 'nauty|gmp|isl|cgraph|mpi|httpd|zip|edit')]"
