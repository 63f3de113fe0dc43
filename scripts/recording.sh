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
  echo "${program##*/} $*" | tee "$name.command" >&2
  /usr/bin/time -o "$name.time" -f '%e %M' "$program" "$@" >"$name.new" 2> >(tee "$name.log" >&2)
  mv "$name.new" "$name.out"
}

# cost NAME: the command, seconds and peak megabytes of that run, as cells of TSV.
cost() {
  local seconds kilobytes
  read -r seconds kilobytes <"$1.time"
  printf '%s\t%s\t%s' "$(<"$1.command")" "$seconds" "$((kilobytes * 1024 / 1000000))"
}

# For the results that a table checks.
# shellcheck disable=SC2034
{
  samples=20000
  runs_header=$'file\tcommand\tseconds\tpeak_mb\tpositions\tp_positions\ttable_bytes\ttable_hash\tcheck'
}

# run_row FILE NAME CHECK: a row under that header for the run NAME, which built a table.
run_row() {
  printf '%s\t%s\t%s\t%s\n' "$1" "$(cost "$2")" "$(jq -r '[.positions, .p_positions, .bytes, .hash] | @tsv' "$2.out")" "$3"
}

verdict() {
  jq -r '"all \(.chunks) chunks sound; rules hold for \(.positions_checked) sampled positions" +
    " (\(.p_positions_checked) P, seed \(.seed))" +
    if .boards_checked > 0 then "; openings of \(.boards_checked) boards hold two bites deep" else "" end' "$1.out"
}
