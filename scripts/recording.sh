# shellcheck shell=bash
# Sourced by the scripts that compute results/, with their arguments. Moves to the scratch folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
if (($# != 1)); then
  echo "usage: $0 SCRATCH_FOLDER" >&2
  exit 2
fi
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
install_missing jq time
program=${CHOMP:-$root/build/chomp}
results=$root/results
mkdir -p "$1" "$results"
cd "$1" || exit

# timed NAME ARGUMENTS: runs chomp once, and keeps its output, messages, command, seconds and peak memory.
timed() {
  local name=$1
  shift
  if [[ -f $name.out ]]; then return; fi
  echo "chomp $*" | tee "$name.command" >&2
  /usr/bin/time -o "$name.time" -f '%e %M' "$program" "$@" >"$name.new" 2> >(tee "$name.log" >&2)
  mv "$name.new" "$name.out"
}

# cost NAME: the command, seconds and peak megabytes of that run, as cells of TSV.
cost() {
  local seconds kilobytes
  read -r seconds kilobytes <"$1.time"
  printf '%s\t%s\t%s' "$(<"$1.command")" "$seconds" "$((kilobytes * 1024 / 1000000))"
}
