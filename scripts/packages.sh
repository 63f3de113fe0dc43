# shellcheck shell=bash
# Sourced by the other scripts.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
build_packages=(g++ ninja-build cmake libhwy-dev libfmt-dev libcli11-dev nlohmann-json3-dev pkg-config libxxhash-dev
  libgmp-dev libecm-dev libopenmpi-dev openmpi-bin libmicrohttpd-dev libminizip-dev zlib1g-dev libicu-dev libnauty2-dev
  libgraphviz-dev libedit-dev libisl-dev patchelf)
check_packages=(libgtest-dev libgmock-dev clang-format-19 clang-tidy-22 shellcheck time ccache curl git jq man-db dpkg-dev
  file chromium firefox-esr poppler-utils fonts-dejavu-core mypy pybind11-dev nauty graphviz z3
  python3-{dev,venv,pip,wheel,build,skbuild,pybind11,numpy,sklearn,pytest,pytest-xdist,pexpect,networkx,pydot,pandas})

# Prints those of the named Debian packages that are not installed.
missing_of() {
  local package
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      echo "$package"
    fi
  done
}

may_use_apt() {
  command -v apt-get >/dev/null &&
    { ((EUID == 0)) || sudo -n true 2>/dev/null || [[ " $(id -nG) " =~ \ (sudo|admin)\  ]]; }
}

# Whether these Debian packages are installed, or can be. CHOMP_PACKAGES=conda says no.
debian_serves() { [[ ${CHOMP_PACKAGES:-} != conda ]] && { [[ -z $(missing_of "$@") ]] || may_use_apt; }; }

# Installs those of the named Debian packages that are missing, and says so.
install_missing() {
  local missing
  read -ra missing <<<"$(missing_of "$@" | xargs)"
  if ((${#missing[@]} == 0)); then return; fi
  if ! may_use_apt; then
    echo "Nothing can be installed here. This needs, by their Debian names: ${missing[*]}" >&2
    return
  fi
  echo "Installing what is missing: ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ((EUID != 0)); then apt=(sudo "${apt[@]}"); fi
  "${apt[@]}" update </dev/null >&2
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

install_build_packages() {
  # Ninja keeps every core busy across targets. A build folder that exists keeps its generator.
  export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
  install_missing "${build_packages[@]}"
}

conda_program() { command -v micromamba || command -v mamba || command -v conda || command -v "${MAMBA_EXE:-${CONDA_EXE:-}}"; }

# Installs packages of conda-forge in .cache/NAME, unless the same are there. Usage: install_environment NAME PACKAGE...
install_environment() {
  local folder=$checkout/.cache/$1 program verb=create
  shift
  if [[ -f $folder/wanted ]] && ! grep -qvxFf "$folder/wanted" <(printf '%s\n' "$@"); then return; fi
  if ! program=$(conda_program); then
    echo "This needs micromamba or conda (https://mamba.readthedocs.io), which would fetch from conda-forge: $*" >&2
    return 1
  fi
  echo "Installing from conda-forge into $folder: $*" >&2
  if [[ -d $folder/conda-meta ]]; then verb=install; fi
  "$program" "$verb" --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" </dev/null >&2
  printf '%s\n' "$@" >>"$folder/wanted"
}

# Puts a program that Debian 12 lacks, or has too old, on the PATH. Usage: install_from_conda_forge PROGRAM PACKAGE
install_from_conda_forge() {
  install_environment "$1" "$2"
  PATH=$checkout/.cache/$1/bin:$PATH
}

# Builds from here on use the compiler and the libraries of environment.yml, in .cache/NAME.
# Usage: use_conda [NAME [MORE PACKAGES...]]
use_conda() {
  local prefix=$checkout/.cache/${1:-conda}
  # shellcheck disable=SC2046
  install_environment "${1:-conda}" $(packages_in "$checkout/environment.yml") "${@:2}"
  export PATH=$prefix/bin:$PATH CXX=$prefix/bin/clang++ CC=$prefix/bin/clang CMAKE_PREFIX_PATH=$prefix \
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/share/pkgconfig CMAKE_GENERATOR=Ninja
  # Another MPI would bring its own compiler's libraries.
  # shellcheck disable=SC2034
  cmake_options=(-DCHOMP_MPI=OFF "-DPython_EXECUTABLE=$prefix/bin/python3" --no-warn-unused-cli)
}

# A build folder keeps its compiler.
is_built_by_conda() { grep -qs "^CMAKE_CXX_COMPILER:.*/.cache/conda/" "$checkout/build/CMakeCache.txt"; }

packages_in() { sed -n '/^dependencies:/,$s/^  - //p' "$1"; }

say_what_to_install() {
  cat >&2 <<EOF
chomp needs a C++20 compiler, CMake and some libraries, and nothing here can install them. Do one of these:
  - Install micromamba (https://mamba.readthedocs.io) or conda, which need no root, and run this again.
  - On Debian or Ubuntu, have someone with root run: apt-get install $*
  - Install them in another way, and build with CMake. docs/install.md has the list.
EOF
}

# For scripts/site.sh, from the root of the checkout. It uses only the headers of the libraries.
install_wasm_tools() {
  install_missing cmake ninja-build libhwy-dev libfmt-dev nlohmann-json3-dev libxxhash-dev libboost-dev
  if ! command -v emcmake >/dev/null; then install_from_conda_forge emcc emscripten=4.0.9; fi
}

# The tests of limits read the clock, so they run alone. Usage: test_python PYTHON BUILD_FOLDER
test_python() {
  local pytest=(env "CHOMP_BUILD=$checkout/$2" "PYTHONPATH=$checkout/$2/python" "$1" -m pytest --quiet)
  "${pytest[@]}" --numprocesses "$((cores < 4 ? cores : 4))" --ignore tests/python/test_limits.py tests/python
  "${pytest[@]}" tests/python/test_limits.py
}

# For the linters and the tests, from the root of the checkout.
install_check_tools() {
  install_missing "${check_packages[@]}"
  if ! command -v ruff >/dev/null; then install_from_conda_forge ruff ruff; fi
  if ! node --eval 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
    install_from_conda_forge node "nodejs>=20"
  fi
  if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then npm ci --loglevel error --no-audit --no-fund >&2; fi
}
