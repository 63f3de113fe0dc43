#!/usr/bin/env bash
# Times each kind of value on one thread, on a set that takes about 10 s, beside the outcomes of that same set.
# It prints the table of docs/performance.md.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
chomp=$root/build/chomp
install_missing jq
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"

# row OUTCOMES WORK: two commands for the same set.
row() {
  local outcomes work positions
  read -ra outcomes <<<"$1 --threads 1 --quiet --time-limit 600"
  read -ra work <<<"$2 --threads 1 --quiet --time-limit 600"
  positions=$("$chomp" "${work[@]}" --dry-run --format json | jq '[.plans[].positions] | max')
  timed outcomes "$chomp" "${outcomes[@]}"
  timed work "$chomp" "${work[@]}"
  awk -v work="$2" -v positions="$positions" -v own="$(median work)" -v outcomes="$(median outcomes)" 'BEGIN {
    printf "| `%s` | %.0f s | %.3g | %.2g | %.0f |\n", work, own, 1e9 * own / positions, 1e9 * outcomes / positions, own / outcomes }'
  rm "$scratch"/*.times
}
outcomes_of() { echo "analyze $1 --outcome-only"; }
lengths() { row "$(outcomes_of "$1")" "analyze $1 --no-moves"; }
grundy() { row "$(outcomes_of "$1")" "analyze $1 --grundy --outcome-only"; }
winning_moves() { row "$(outcomes_of "$1")" "count $1 --by winning-moves"; }

echo "| work | time | ns for a position | ns for its outcome | times as dear |"
echo "| --- | --- | --- | --- | --- |"
lengths 17x19
grundy 15x17
winning_moves 15x17
lengths 4x700
grundy 4x250
lengths 3x9000
grundy 3x1700
lengths 130,130,2^128
grundy 80,80,2^78
row "count --cells 95" "lengths --cells 95"
row "count --cells 82" "count --cells 82 --by grundy"
row "count --cells 88" "count --cells 88 --by winning-moves"
lengths 4x4x9
grundy 4x4x7
winning_moves 4x4x7
lengths 2x3x46
lengths 4x3x2x2x2
