#!/usr/bin/env bash
# Computes and checks the lengths of the boxes in three dimensions again. It takes about 6 minutes on two cores, and
# 7 GB of memory. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"

timed lengths lengths 5x5x6 --format json
# A count needs the positions in their order, so the stack table solves it.
timed counts count 5x5x6 --by length --format json
cmp <(jq -c '.histogram | map([.length, .positions])' lengths.out) <(jq -c '.groups | map([.length, .positions])' counts.out)

# Each box must have one length, however it is turned, and a flat one that of its board.
jq -r '.boards[] | (.sides | sort) + [.length] | @tsv' lengths.out | sort -u >boxes.tsv
[[ -z $(cut -f 1-3 boxes.tsv | uniq -d) ]]
cmp <(awk -F '\t' -v OFS='\t' '$1 == 1 { print $2, $3, $4 }' boxes.tsv) \
  <(awk -F '\t' -v OFS='\t' 'NR > 1 && $1 <= $2 && $1 <= 5 && $2 <= 6 { print $1, $2, $3 }' "$results/lengths-22x22.tsv")
{
  printf 'sides\tlength\n'
  awk -F '\t' '$1 > 1 { print $1 "x" $2 "x" $3 "\t" $4 }' boxes.tsv
} >"$results/lengths-3d.tsv"
{
  printf 'command\tseconds\tpeak_mb\tpositions\tp_positions\tlongest_game\n'
  for run in lengths counts; do
    printf '%s\t%s\n' "$(cost "$run")" "$(jq -r '[.positions, .p_positions, .longest.length] | @tsv' lengths.out)"
  done
} >"$results/solid-length-runs.tsv"
