#!/usr/bin/env bash
# Computes and checks the openings of the largest square again. It takes about 45 minutes on two cores, 5 GB of memory and
# 80 GB of free disk. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
side=24
square=${side}x$side
flat=$((side - 1))x$side

# With one row fewer than the square, a table has every board one way round, but for the square itself.
timed build table build "$flat" table --memory 4G --format json
timed verify table verify table --logic --samples "$samples" --openings --format json
timed flat openings "$flat" --table table --format tsv
timed square openings "$square" --table table --format tsv
rm -rf -- table

# The table uses no symmetry, so the boards that it holds both ways round were solved twice.
awk -F '\t' -v side="$side" '
  NR > 1 && $2 < side { split($3, bites, " "); for (i in bites) wins[$1, $2, bites[i]] = 1 }
  END { for (key in wins) { split(key, part, SUBSEP); split(part[3], bite, ",")
          if (!((part[2], part[1], bite[2] "," bite[1]) in wins)) exit 1 } }' flat.out

# A second solve of the others, in memory and in other blocks, as far as that is quick.
timed second openings "19x$side" --format tsv
[[ -z $(comm -23 <(sort second.out) <(sort square.out)) ]]

cp square.out "$results/openings-$square.tsv"
{
  printf '%s\n' "$runs_header"
  run_row "openings-$square.tsv" build "$(verdict verify); every board with sides below $side agrees with its transpose; a second solve of 19x$side agrees"
} >"$results/square-runs.tsv"
