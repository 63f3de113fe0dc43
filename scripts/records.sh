#!/usr/bin/env bash
# Looks again for the boards with several openings. It takes about 40 minutes on two cores, 12 GB of memory and 35 GB
# of disk. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
hunt_boxes=(8x120 9x85 10x65 11x52 12x44 13x38 14x34 15x31 16x29)

for box in "${hunt_boxes[@]}"; do
  timed "$box-build" table build "$box" "$box" --memory 4G --format json
  timed "$box-verify" table verify "$box" --logic --samples "$samples" --openings --format json
  timed "$box-openings" openings "$box" --table "$box" --format tsv
  rm -rf -- "$box"
done

# Boxes overlap, and must agree where they do.
tail -q -n +2 ./*-openings.out "$results/openings-24x24.tsv" | awk -F '\t' '$1 <= $2' | sort -u | sort -s -n -k 1,1 -k 2,2 >boards.tsv
[[ -z $(cut -f 1,2 boards.tsv | uniq -d) ]]
{
  printf 'rows\tcols\topenings\n'
  grep ' ' boards.tsv
} >"$results/several-openings.tsv"

{
  printf '%s\n' "$runs_header"
  for box in "${hunt_boxes[@]}"; do
    run_row several-openings.tsv "$box-build" "$(verdict "$box-verify"); agrees with the boxes it overlaps"
  done
} >"$results/runs.tsv"
