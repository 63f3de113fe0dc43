#!/usr/bin/env bash
# Checks the recorded lengths against tables. It takes about 75 minutes on two cores, 3 GB of memory and 20 GB of disk.
# Run again with the same folder, it goes on where it stopped.
#
# A table is a second solve, in other blocks, and is held against the rules. With one row fewer than the square, it has
# every recorded position one way round, but for the square itself.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
largest=22
boards=lengths-${largest}x$largest.tsv

# Each recorded position, and its length.
claims() {
  awk -F '\t' -v known="$1" -v side="$largest" \
    'NR > 1 && ($1 < side || $2 < side) { print $1 "x" $2 "\t" (known == "none" ? $3 : $4) }' "$results/$boards"
  awk -F '\t' -v known="$1" \
    '$2 == known { count = split($5, examples, " "); for (i = 1; i <= count; i++) print examples[i] "\t" $3 }' \
    "$results/longest-games.tsv"
}

for known in none families; do
  timed "$known-build" table build "$((largest - 1))x$largest" "$known" --lengths --known "$known" --format json
  timed "$known-verify" table verify "$known" --logic --samples "$samples" --openings --format json
  claims "$known" | cut -f 1 >"$known-positions.txt"
  timed "$known-probes" analyze --input "$known-positions.txt" --table "$known" --known "$known" --format tsv
  cmp <(claims "$known" | cut -f 2) <(tail -n +2 "$known-probes.out" | cut -f 3)
  rm -rf -- "$known"
done

{
  printf '%s\n' "$runs_header"
  for known in none families; do
    run_row "$boards longest-games.tsv" "$known-build" "$(verdict "$known-verify"); every recorded length agrees"
  done
} >"$results/length-checks.tsv"
