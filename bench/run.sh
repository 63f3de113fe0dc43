#!/usr/bin/env bash
# Times build/chomp beside the two baseline programs, and prints the tables of docs/performance.md.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

if (($# < 2 || $# > 3)) || [[ ! -x $1 || ! -x $2 ]]; then
  echo "usage: bench/run.sh BASELINE_SIEVE BASELINE_PLAIN [ROUNDS]" >&2
  echo "The first two are the paths of the built baseline programs. It needs 12 GB of free memory." >&2
  exit 2
fi
sieve=$(realpath "$1") plain=$(realpath "$2") rounds=${3:-5} chomp=$root/build/chomp
install_missing time
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"

echo "| work | chomp | against | times as fast |"
echo "| --- | --- | --- | --- |"
for box in 19x19 10x42; do
  # The programs take turns, so that a busy spell of the machine slows all alike.
  for ((round = 0; round < rounds; round++)); do
    OMP_NUM_THREADS=1 timed "sieve-$box" "$sieve" "${box%x*}" "${box#*x}"
    for threads in 1 2; do timed "chomp-$box-$threads" "$chomp" openings "$box" --threads "$threads" --format tsv; done
  done
  for threads in 1 2; do
    require_same "$box" "$(tail -n +2 "$scratch/sieve-$box.out")" "$(tail -n +2 "$scratch/chomp-$box-$threads.out")"
  done
  ratio_row "\`openings $box\`, one thread" "baseline sieve" "sieve-$box" "chomp-$box-1"
  ratio_row "\`openings $box\`, two threads" "one thread" "chomp-$box-1" "chomp-$box-2"
done

for ((round = 0; round < rounds; round++)); do
  timed plain "$plain" 14 14
  timed lengths "$chomp" lengths 14x14 --threads 1 --format json
done
require_same "the lengths of 14x14" "$(awk '{ printf "{\"length\":%s,\"positions\":%s}\n", $2, $4 }' "$scratch/plain.out")" \
  "$(grep -o '{"length":[0-9]*,"positions":[0-9]*}' "$scratch/lengths.out")"
ratio_row "\`lengths 14x14\`, one thread" "baseline plain solver" plain lengths

for ((round = 0; round < rounds; round++)); do
  for threads in 1 2; do timed "lengths-$threads" "$chomp" lengths 18x18 --threads "$threads" --format json; done
done
require_same "the lengths of 18x18" "$(<"$scratch/lengths-1.out")" "$(<"$scratch/lengths-2.out")"
ratio_row "\`lengths 18x18\`, two threads" "one thread" lengths-1 lengths-2

echo
echo "| work, on all cores | time | peak memory |"
echo "| --- | --- | --- |"
for work in "analyze 8x10" "lengths 13x13" "openings 20x20" "lengths 20x20"; do
  read -ra arguments <<<"$work"
  repeats=1
  if [[ $work == analyze* || $work == *13x13 ]]; then repeats=21; fi
  for ((round = 0; round < repeats; round++)); do
    timed "$work" /usr/bin/time --format %M --output "$scratch/memory" "$chomp" "${arguments[@]}" --quiet
  done
  awk -v work="$work" -v seconds="$(median "$work")" \
    '{ printf "| `%s` | %.3g s | %.0f MB |\n", work, seconds, $1 * 1024 / 1e6 }' "$scratch/memory"
done
