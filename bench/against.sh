#!/usr/bin/env bash
# Times build/chomp beside another build of chomp, such as the last release, on the paths that users take most.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

if (($# < 1 || $# > 2)) || [[ ! -x $1 ]]; then
  echo "usage: bench/against.sh OTHER_CHOMP [ROUNDS]" >&2
  exit 2
fi
other=$(realpath "$1") rounds=${2:-5} chomp=$root/build/chomp
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"
cd "$scratch"

"$chomp" export 13x13 --sample 400000 --no-moves --quiet | cut -d , -f 1 >many
head -n 40000 many >some
"$chomp" table build 13x13 table --quiet >/dev/null

# Usage: compare ROUNDS ARGUMENTS...
compare() {
  local work=${*:2} round
  for ((round = 0; round < $1; round++)); do
    timed other "$other" "${@:2}"
    timed ours "$chomp" "${@:2}"
  done
  # Text is for people, and may differ.
  if [[ $work == *--format* ]]; then require_same "$work" "$(cksum <other.out)" "$(cksum <ours.out)"; fi
  ratio_row "\`$work\`" other other ours
  rm other.times ours.times
}

echo "| work | chomp | against | times as fast |"
echo "| --- | --- | --- | --- |"
for box in 19x19 10x42; do
  for threads in 1 2; do compare "$rounds" openings "$box" --threads "$threads" --format tsv; done
done
compare $((40 * rounds + 1)) analyze 8x10
compare $((40 * rounds + 1)) lengths 13x13 --format json
compare "$rounds" lengths 16x17 --threads 1 --format json
compare "$rounds" lengths 17x17 --threads 1 --format json
compare "$rounds" list 13x13
compare "$rounds" list 13x13 --format tsv
compare "$rounds" list 13x13 --format jsonl
for threads in 1 2; do
  compare "$rounds" analyze --input some --format jsonl --threads "$threads"
  compare "$rounds" analyze --input many --format tsv --threads "$threads"
  compare "$rounds" analyze --input many --format tsv --outcome-only --no-moves --table table --threads "$threads"
done
