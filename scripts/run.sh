#!/usr/bin/env bash
# Builds build/chomp and runs it with these arguments. With none, it prints the 13x13 study.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# Two of these in one pipeline must not install or build at the same time.
exec 9<"$root/CMakeLists.txt"
if command -v flock >/dev/null; then flock 9; fi
cmake_options=(-DCHOMP_PROGRAM=ON)
if ! is_built_by_conda && debian_serves "${build_packages[@]}"; then
  install_build_packages
elif conda_program >/dev/null || is_built_by_conda; then
  use_conda conda
elif [[ ! -x $root/build/chomp ]]; then
  say_what_to_install "${build_packages[@]}"
  exit 1
fi
if [[ ! -x $root/build/chomp ]]; then echo "Building chomp, which takes a few minutes the first time." >&2; fi
# Shows how far the build is: on one line at a terminal, and else on a line for each step.
show_progress() {
  local line ending='\n' has_shown=
  if [[ -t 2 ]]; then ending='\r'; fi
  while IFS= read -r line; do
    if [[ $line =~ ^(\[[^]]*\])\ (Building|Linking) ]]; then
      printf "Building chomp %s$ending" "${BASH_REMATCH[1]}" >&2
      has_shown=yes
    fi
  done
  if [[ -t 2 && $has_shown ]]; then printf '\e[K' >&2; fi
}

# Standard output is kept for the program's results.
log=$(mktemp)
if ! {
  if [[ ! -x $root/build/chomp ]]; then cmake -S "$root" --preset release "${cmake_options[@]}"; fi &&
    cmake --build "$root/build" --target chomp --parallel "$cores"
} 2>&1 </dev/null | tee "$log" | show_progress; then
  cat "$log" >&2
  rm "$log"
  exit 1
fi
rm "$log"

exec 9<&-
if (($# == 0)); then set -- lengths 13x13 --known families; fi
exec "$root/build/chomp" "$@"
