#!/usr/bin/env bash
# Times each thin engine beside the block sieve, and prints the tables of docs/performance.md.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
rounds=${1:-3} chomp=$root/build/chomp
install_missing time jq
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"

# against WORK LIST: a list is always solved by the block sieve, and must have as many P-positions.
against() {
  local ours theirs round
  read -ra ours <<<"$1"
  read -ra theirs <<<"$2"
  for ((round = 0; round < rounds; round++)); do
    timed "list $1" "$chomp" list "${theirs[@]}" --outcome P --threads 1
    timed "one thread $1" "$chomp" "${ours[@]}" --threads 1 --format json
  done
  require_same "$1" "$(wc -l <"$scratch/list $1.out")" "$(jq .p_positions "$scratch/one thread $1.out")"
  ratio_row "\`$1\`" "\`list $2\`" "list $1" "one thread $1"
}

echo "| work, on one thread | thin engine | block sieve, with \`--outcome P\` | times as fast |"
echo "| --- | --- | --- | --- |"
against "openings 3x2000" "3x2000 --outcome-only"
against "openings 4x500" "4x500 --outcome-only"
against "lengths 3x1000" 3x1000

echo
echo "| work, on all cores | time | peak memory | times as fast as one thread |"
echo "| --- | --- | --- | --- |"
for work in "openings 3x20000" "openings 3x100000" "openings 4x1000" "lengths 3x2000" "lengths 4x400" \
  "count --cells 100" "lengths --cells 90"; do
  read -ra arguments <<<"$work"
  for ((round = 0; round < rounds; round++)); do
    timed "alone $work" "$chomp" "${arguments[@]}" --threads 1
    timed "$work" /usr/bin/time --format %M --output "$scratch/memory" "$chomp" "${arguments[@]}"
  done
  require_same "$work" "$(cksum <"$scratch/alone $work.out")" "$(cksum <"$scratch/$work.out")"
  awk -v work="$work" -v seconds="$(median "$work")" -v alone="$(median "alone $work")" \
    '{ printf "| `%s` | %.3g s | %.0f MB | %.2f |\n", work, seconds, $1 * 1024 / 1e6, alone / seconds }' "$scratch/memory"
done
