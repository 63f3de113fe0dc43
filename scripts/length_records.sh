#!/usr/bin/env bash
# Computes and checks the lengths of games again. It takes about two hours on two cores, 10 GB of memory and 20 GB
# of disk. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
largest=22
mapfile -t sides < <(seq 2 "$largest")

solve_lengths() {
  local known=$1 side
  for side in "${sides[@]}"; do timed "lengths-$side-$known" lengths "${side}x$side" --known "$known" --format json; done
}

# A table is a second solve, in other blocks. It is held against the rules, and must give the same for every rectangle
# and for the longest positions. With one row fewer than the square, it has each of them one way round.
check_lengths() {
  local known=$1
  timed "$known-build" table build "$((largest - 1))x$largest" "$known" --lengths --known "$known" --format json
  timed "$known-verify" table verify "$known" --logic --samples "$samples" --openings --format json
  jq -r '(.boards[] | "\(.rows)x\(.cols)\t\(.length)"), (.longest | .length as $n | .examples[] | "\(join(","))\t\($n)")' \
    lengths-*-"$known".out | grep -v "^${largest}x$largest" >"$known-claims.tsv"
  cut -f 1 "$known-claims.tsv" >"$known-positions.txt"
  timed "$known-probes" analyze --input "$known-positions.txt" --table "$known" --known "$known" --format tsv
  cmp <(cut -f 2 "$known-claims.tsv") <(tail -n +2 "$known-probes.out" | cut -f 3)
  rm -rf -- "$known"
}

for known in none families; do solve_lengths "$known"; done

{
  printf 'rows\tcols\tlength\tlength_with_families\n'
  paste <(jq -r '.boards[] | [.rows, .cols, .length] | @tsv' "lengths-$largest-none.out") \
    <(jq -r '.boards[].length' "lengths-$largest-families.out")
} >lengths.tsv

{
  printf 'box\tknown\tlength\tpositions\texamples\n'
  for known in none families; do
    for side in "${sides[@]}"; do
      jq -r --arg box "${side}x$side" \
        '[$box, .known, .longest.length, .longest.positions, (.longest.examples | map(join(",")) | join(" "))] | @tsv' \
        "lengths-$side-$known.out"
    done
  done
} >longest-games.tsv

for known in none families; do check_lengths "$known"; done

cp lengths.tsv "$results/lengths-${largest}x$largest.tsv"
cp longest-games.tsv "$results"
{
  printf '%s\n' "$runs_header"
  for known in none families; do
    run_row "lengths-${largest}x$largest.tsv longest-games.tsv" "lengths-$largest-$known" "$known-build" \
      "every length agrees with $(<"$known-build.command"): $(verdict "$known-verify")"
  done
} >"$results/length-runs.tsv"
