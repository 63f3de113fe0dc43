#!/usr/bin/env bash
# Computes and checks the results in three dimensions, and the Grundy values of squares, again. It takes about 30
# minutes on two cores, and 7 GB of memory. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
boxes=(4x4x12 5x5x8 3x3x50)

# The largest comes first, so that its table answers the others.
for side in {16..1}; do echo "${side}x$side"; done >squares.txt
timed grundy analyze --input squares.txt --grundy --outcome-only --time-limit 3600 --format jsonl
for box in "${boxes[@]}"; do timed "$box" openings "$box" --format json; done

jq -r '"\(.position | length) \(.grundy)"' grundy.out | sort -n >grundy.txt
cmp <(head -n 14 grundy.txt) "$root/tests/data/A225366.txt"
# The solve uses no symmetry, so each bite and its transpose are found apart.
jq -e -s 'all(.moves | map([.bite, .leaves.grundy]) | sort == (map([(.[0] | reverse), .[1]]) | sort))' grundy.out >/dev/null
cp grundy.txt "$results/grundy-squares.txt"

# Each board is put with its sides in rising order, in every way that does so. All must then have the same openings:
# that holds for the same board in several boxes, for its turned copies, and for its own symmetries.
for box in "${boxes[@]}"; do
  jq -r '.boards[] as $board | ([0,1,2], [0,2,1], [1,0,2], [1,2,0], [2,0,1], [2,1,0]) as $axes
    | [$board.sides[$axes[]]] | select(. == sort)
    | [.[], ($board.openings | map([.[$axes[]]]) | sort | map(join(",")) | join(" "))] | @tsv' "$box.out"
done | sort -u | sort -s -n -k 1,1 -k 2,2 -k 3,3 >boards.tsv
[[ -z $(cut -f 1-3 boards.tsv | uniq -d) ]]
cmp <(awk -F '\t' -v OFS='\t' '$1 == 1 && $3 <= 23 { sub(/^1,/, "", $4); gsub(/ 1,/, " ", $4); print $2, $3, $4 }' boards.tsv) \
  <(awk 'NR > 1 && $1 <= $2 && ($1 <= 3 || ($1 == 4 && $2 <= 12) || ($1 == 5 && $2 <= 8))' "$results/openings-24x24.tsv")
{
  printf 'sides\topenings\n'
  awk -F '\t' '$1 > 1 { print $1 "x" $2 "x" $3 "\t" $4 }' boards.tsv
} >"$results/openings-3d.tsv"

{
  printf 'file\tcommand\tseconds\tpeak_mb\tpositions\tp_positions\tcheck\n'
  printf 'grundy-squares.txt\t%s\t\t\t%s\n' "$(cost grundy)" "agrees with OEIS A225366 to 14; every bite agrees with its transpose"
  for box in "${boxes[@]}"; do
    printf 'openings-3d.tsv\t%s\t%s\t%s\n' "$(cost "$box")" "$(jq -r '[.positions, .p_positions] | @tsv' "$box.out")" \
      "every board agrees with its turned copies and across the boxes, and the flat ones with openings-24x24.tsv"
  done
} >"$results/solid-runs.tsv"
