#!/usr/bin/env bash
# Computes and checks the results for boxes again. It takes about an hour on two cores, 12 GB of memory and 35 GB
# of disk. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
hunt_boxes=(8x120 9x85 10x65 11x52 12x44 13x38 14x34 15x31 16x29)
samples=20000

# run_row FILE NAME TABLE CHECK: a row of runs.tsv for the run NAME, which the table of run TABLE has checked.
run_row() {
  printf '%s\t%s\t%s\t%s\n' "$1" "$(cost "$2")" "$(jq -r '[.positions, .p_positions, .bytes, .hash] | @tsv' "$3.out")" "$4"
}

verdict() {
  jq -r '"all \(.chunks) chunks sound; rules hold for \(.positions_checked) sampled positions" +
    " (\(.p_positions_checked) P, seed \(.seed))" +
    if .boards_checked > 0 then "; openings of \(.boards_checked) boards hold two bites deep" else "" end' "$1.out"
}

solve_openings() {
  local box=$1 memory=$2
  timed "$box-build" table build "$box" "$box" --memory "$memory" --format json
  timed "$box-verify" table verify "$box" --logic --samples "$samples" --openings --format json
  timed "$box-openings" openings "$box" --table "$box" --format tsv
  rm -rf -- "$box"
}

# The lengths come from the solve in memory. A table of the same box is held against the rules, and must give
# the same for every rectangle and for the longest positions.
solve_lengths() {
  local known=$1 side
  for side in {2..18}; do timed "lengths-$side-$known" lengths "${side}x$side" --known "$known" --format json; done
  timed "$known-build" table build 18x18 "$known" --lengths --known "$known" --format json
  timed "$known-verify" table verify "$known" --logic --samples "$samples" --openings --format json
  jq -r '(.boards[] | "\(.rows)x\(.cols)\t\(.length)"), (.longest | .length as $n | .examples[] | "\(join(","))\t\($n)")' \
    lengths-*-"$known".out >"$known-claims.tsv"
  cut -f 1 "$known-claims.tsv" >"$known-positions.txt"
  timed "$known-probes" analyze --input "$known-positions.txt" --table "$known" --known "$known" --format tsv
  cmp <(cut -f 2 "$known-claims.tsv") <(tail -n +2 "$known-probes.out" | cut -f 3)
  rm -rf -- "$known"
}

# The table holds both halves of the square, and uses no symmetry, so this is a second solve of every board.
check_transposes() {
  awk -F '\t' 'NR > 1 { count[$1, $2] = split($3, bites, " "); for (i in bites) wins[$1, $2, bites[i]] = 1 }
    END { for (key in wins) { split(key, part, SUBSEP); split(part[3], bite, ",")
            if (!((part[2], part[1], bite[2] "," bite[1]) in wins)) exit 1 } }' "$1"
}

solve_openings 23x23 2G
check_transposes 23x23-openings.out
for box in "${hunt_boxes[@]}"; do solve_openings "$box" 4G; done
solve_lengths none
solve_lengths families

cp 23x23-openings.out "$results/openings-23x23.tsv"

# Boxes overlap, and must agree where they do.
tail -q -n +2 ./*-openings.out | awk -F '\t' '$1 <= $2' | sort -u | sort -s -n -k 1,1 -k 2,2 >boards.tsv
[[ -z $(cut -f 1,2 boards.tsv | uniq -d) ]]
{
  printf 'rows\tcols\topenings\n'
  grep ' ' boards.tsv
} >"$results/several-openings.tsv"

{
  printf 'rows\tcols\tlength\tlength_with_families\n'
  paste <(jq -r '.boards[] | [.rows, .cols, .length] | @tsv' lengths-18-none.out) \
    <(jq -r '.boards[].length' lengths-18-families.out)
} >"$results/lengths-18x18.tsv"

{
  printf 'box\tknown\tlength\tpositions\texamples\n'
  for known in none families; do
    for side in {2..18}; do
      jq -r --arg box "${side}x$side" \
        '[$box, .known, .longest.length, .longest.positions, (.longest.examples | map(join(",")) | join(" "))] | @tsv' \
        "lengths-$side-$known.out"
    done
  done
} >"$results/longest-games.tsv"

{
  printf 'file\tcommand\tseconds\tpeak_mb\tpositions\tp_positions\ttable_bytes\ttable_hash\tcheck\n'
  run_row openings-23x23.tsv 23x23-build 23x23-build "$(verdict 23x23-verify); every board agrees with its transpose"
  for box in "${hunt_boxes[@]}"; do
    run_row several-openings.tsv "$box-build" "$box-build" "$(verdict "$box-verify"); agrees with the boxes it overlaps"
  done
  for known in none families; do
    run_row "lengths-18x18.tsv longest-games.tsv" "lengths-18-$known" "$known-build" \
      "every length agrees with a table of the box: $(verdict "$known-verify")"
  done
} >"$results/runs.tsv"
