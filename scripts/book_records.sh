#!/usr/bin/env bash
# Rates the small boards, and writes and checks the book of each opening of 10x42. It takes about an hour,
# 7 GB of memory and 8 GB of disk. Run again with the same folder, it keeps the books that were finished.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
board=10x42

timed ratings rate 13x13 --format tsv
cp ratings.out "$results/ratings-13x13.tsv"

timed openings analyze "$board" --outcome-only --format json
mapfile -t openings < <(jq -r '.winning_moves[] | join(",")' openings.out)
for opening in "${openings[@]}"; do
  timed "book-$opening" book "$board" --bite "$opening" --known none --certificate "$opening.txt" --time-limit 20000 --memory 16G
  timed "check-$opening" book --check "$opening.txt" --format json
done

{
  printf 'opening\tcommand\tseconds\tpeak_mb\tmembers\treplies\tbytes\tsha256\tcheck_seconds\tcheck_peak_mb\n'
  for opening in "${openings[@]}"; do
    printf '%s\t%s\t%s\t%s\t%s\t%s\n' "$opening" "$(cost "book-$opening")" \
      "$(jq -r '[.members, .replies] | @tsv' "check-$opening.out")" "$(wc -c <"$opening.txt")" \
      "$(sha256sum "$opening.txt" | cut -d ' ' -f 1)" "$(cost "check-$opening" | cut -f 2,3)"
  done
} >"$results/books-$board.tsv"
