#!/usr/bin/env bash
# Computes and checks the openings of boxes again. It takes about an hour on two cores, 12 GB of memory and 35 GB
# of disk. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
hunt_boxes=(8x120 9x85 10x65 11x52 12x44 13x38 14x34 15x31 16x29)

solve_openings() {
  local box=$1 memory=$2
  timed "$box-build" table build "$box" "$box" --memory "$memory" --format json
  timed "$box-verify" table verify "$box" --logic --samples "$samples" --openings --format json
  timed "$box-openings" openings "$box" --table "$box" --format tsv
  rm -rf -- "$box"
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

cp 23x23-openings.out "$results/openings-23x23.tsv"

# Boxes overlap, and must agree where they do.
tail -q -n +2 ./*-openings.out | awk -F '\t' '$1 <= $2' | sort -u | sort -s -n -k 1,1 -k 2,2 >boards.tsv
[[ -z $(cut -f 1,2 boards.tsv | uniq -d) ]]
{
  printf 'rows\tcols\topenings\n'
  grep ' ' boards.tsv
} >"$results/several-openings.tsv"

{
  printf '%s\n' "$runs_header"
  run_row openings-23x23.tsv 23x23-build "$(verdict 23x23-verify); every board agrees with its transpose"
  for box in "${hunt_boxes[@]}"; do
    run_row several-openings.tsv "$box-build" "$(verdict "$box-verify"); agrees with the boxes it overlaps"
  done
} >"$results/runs.tsv"
