#!/usr/bin/env bash
# Solves the largest records again, compares them, and counts their P-positions by the first row. It takes about 70 minutes
# on two cores, 80 GB of free disk and 17 GB of memory. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"

# recorded FILE PATTERN COLUMN: a cell of the first row that matches.
recorded() { awk -F '\t' -v pattern="$2" -v column="$3" '$0 ~ pattern { print $column; exit }' "$results/$1"; }

# by_first_row BOX FORM LONGEST: each length of the first row, and its P-positions. The runs named by FORM count those of
# that length or less.
by_first_row() {
  local length shorter=0 count
  for length in $(seq "$3"); do
    count=$(jq .p_positions "${2/K/$length}.out")
    printf '%s\t%s\t%s\n' "$1" "$length" "$((count - shorter))"
    shorter=$count
  done
}

# The first solve had 4 GB, and so had blocks of about half the size. The bytes of a table do not depend on its blocks.
timed again table build 23x24 table --memory 6G --format json
timed square openings 24x24 --table table --format tsv
for cols in $(seq 24); do timed "23x$cols" openings "23x$cols" --table table --format json; done
for cols in $(seq 22); do timed "22x$cols" openings "22x$cols" --table table --format json; done
rm -rf -- table
[[ $(jq -r .hash again.out) == "$(recorded square-runs.tsv 23x24 8)" ]]
cmp square.out "$results/openings-24x24.tsv"

# That table has one opening for 22x22, so its game is one bite longer than that of the L which is left.
[[ $(jq -c '.boards[-1].openings' 22x22.out) == '[[2,2]]' ]]
[[ $(jq .p_positions 22x22.out) == "$(recorded length-runs.tsv 22x22 5)" ]]
for known in none families; do timed "left-$known" analyze 22x22 --bite 2,2 --known "$known" --format json; done
[[ $(jq -s -r 'map(.length + 1) | @tsv' left-none.out left-families.out) == "$(tail -n 1 "$results/lengths-22x22.tsv" | cut -f 3,4)" ]]

cmake --build "$root/build" --target turned_cube
program=$root/build/tests/turned_cube timed cube 6
[[ $(jq .weight cube.out) == "$(jq .turned_weight cube.out)" ]]
[[ $(jq '.by_first_row | add' cube.out) == "$(recorded solid-runs.tsv 6x6x6 6)" ]]

{
  printf 'box\tfirst_row\tp_positions\n'
  by_first_row 23x24 23xK 24
  by_first_row 22x22 22xK 22
  jq -r '.by_first_row | to_entries[] | ["6x6x6", .key + 1, .value] | @tsv' cube.out
} >"$results/first-rows.tsv"
{
  printf 'command\tseconds\tpeak_mb\tp_positions\tcheck\n'
  printf '%s\t%s\t%s\n' "$(cost again)" "$(jq .p_positions again.out)" \
    "in other blocks; the hash and all openings agree, and so do the length and the P-positions of 22x22" \
    "$(cost cube)" "$(jq '.by_first_row | add' cube.out)" \
    "the count agrees; the P-positions weigh $(jq -r .weight cube.out), and so do their turned copies"
} >"$results/second-solves.tsv"
