#!/usr/bin/env bash
# Rates the small boards, and proves all the openings of some boards with the checker of proof/. It takes about two hours
# on one core, 7 GB of memory and 3 GB of disk. Run again with the same folder, it keeps the proofs that were finished.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"

timed ratings rate 13x13 --format tsv
cp ratings.out "$results/ratings-13x13.tsv"

# The checker takes about ten minutes for so many positions.
most_positions=1e10
boards() {
  printf '%s\n' {1..13}x{1..13}
  awk -F '\t' -v most="$most_positions" 'NR > 1 && $2 > 13 {
    positions = 1; for (row = 1; row <= $1; row++) positions *= ($2 + row) / row
    if (positions <= most) print $1 "x" $2 }' "$results/several-openings.tsv"
  echo 10x42
}

# prove BOARD: writes BOARD.row. The certificate is not kept.
prove() {
  if [[ -f $1.row ]]; then return; fi
  timed "$1" book "$1" --all-openings --certificate "$1.txt" --time-limit 20000 --format json
  /usr/bin/time -o "$1-check.time" -f '%e %M' "$root/scripts/verify.sh" "$1.txt" >"$1-check.out"
  echo verify >"$1-check.command"
  printf '%s\t%s\t%s\t%s\t%s\t%s\t%s\n' "$1" "$(head -n 1 "$1-check.out")" "$(jq .members "$1.out")" "$(wc -c <"$1.txt")" \
    "$(sha256sum <"$1.txt" | cut -d ' ' -f 1)" "$(cost "$1" | cut -f 2,3)" "$(cost "$1-check" | cut -f 2,3)" >"$1.new"
  mv "$1.new" "$1.row"
  rm -- "$1.txt"
}

# This builds the checker, so that no time below includes that.
"$root/scripts/verify.sh" "$root/tests/data/book-2.txt" >/dev/null
for board in $(boards); do prove "$board"; done
{
  printf 'board\tclaim\tmembers\tbytes\tsha256\twrite_seconds\twrite_peak_mb\tcheck_seconds\tcheck_peak_mb\n'
  for board in $(boards); do cat "$board.row"; done
} >"$results/proved-openings.tsv"
