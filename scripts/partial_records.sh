#!/usr/bin/env bash
# Searches for the openings of large boards, checks them, and draws their map. It takes about 90 minutes on two cores, and
# 16 GB of memory. Run again with the same folder, it keeps the searches that had ended. A faster machine finds more.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
install_missing gnuplot-nox
searches=(thick thin)
search() { timed "$1" openings "$2" --partial --check --time-limit "$3" --memory "$4" --min-openings 1 --format json; }

search thick 100x100 3600 16G
search thin 1000x1000 600 5G

# A line for each opening of each flat board: rows, columns, the bite's row and column, and whether the board is complete.
for name in "${searches[@]}"; do
  jq -r '.boards[] | select(.rows < .cols) | [.rows, .cols] + .openings[] + [.complete] | @tsv' "$name.out"
done | sort -u >found.tsv

# Each search has compared its hooks with its own boxes. Here they meet the other search's, and the recorded ones.
tail -q -n +2 "$results"/openings-[0-9]*x*.tsv "$results"/several-openings*.tsv |
  awk -F '\t' -v OFS='\t' '$1 < $2 { count = split($3, bites, " "); for (i = 1; i <= count; i++) { sub(",", OFS, bites[i]); print $1, $2, bites[i] } }' |
  cat - <(grep 'true$' found.tsv | cut -f 1-4) | sort -u >whole.tsv
jq -r '.hooks[] | .bite + [.rows, .cols] | @tsv' "${searches[@]/%/.out}" | sort -n -k 1,1 -k 2,2 -k 3,3 -k 4,4 | uniq >hooks.tsv
awk -F '\t' '
  function was_tried(rows, cols, row, column, i) {
    for (i = 1; i <= spans[row, column]; i++) if (rows <= most_rows[row, column, i] && cols <= most_cols[row, column, i]) return 1
    return 0
  }
  FILENAME == "hooks.tsv" { i = ++spans[$1, $2]; most_rows[$1, $2, i] = $3; most_cols[$1, $2, i] = $4 }
  FILENAME == "found.tsv" { found[$1, $2, $3, $4] = 1 }
  FILENAME == "whole.tsv" {
    solved[$1, $2] = wins[$1, $2, $3, $4] = 1
    if (!(was_tried($1, $2, $3, $4) || was_tried($2, $1, $4, $3))) next
    if (!(($1, $2, $3, $4) in found)) { print "a hook missed " $0 >"/dev/stderr"; exit 1 }
    overlap++
  }
  END {
    for (key in found) {
      split(key, part, SUBSEP)
      if ((part[1], part[2]) in solved && !(key in wins)) { print "no whole solve has " part[1] "x" part[2] " so" >"/dev/stderr"; exit 1 }
    }
    print overlap
  }' hooks.tsv found.tsv whole.tsv >overlap

{
  printf 'rows\tcols\topenings\tcomplete\n'
  awk -F '\t' -v OFS='\t' 'NR == FNR { if ($5 == "true") complete[$1 OFS $2] = 1; next }
    { board = $1 OFS $2 }
    ($5 == "true") == (board in complete) { bites[board] = bites[board] " " $3 "," $4 }
    END { for (board in bites) print board, substr(bites[board], 2), (board in complete ? "true" : "false") }' found.tsv found.tsv |
    sort -n -k 1,1 -k 2,2
} >"$results/openings-partial.tsv"

sed -e '1i bite\trows\tcols' -e 's/\t/,/' hooks.tsv >"$results/openings-partial-hooks.tsv"

{
  printf 'command\tseconds\tpeak_mb\twhole_boxes\tcheck\n'
  for name in "${searches[@]}"; do
    printf '%s\t%s; in both searches, %s agree with whole solves\n' "$(cost "$name")" \
      "$(jq -r '[(.boxes | map("\(.rows)x\(.cols)") | join(" ")), "\(.checked) openings hold two bites deep"] | @tsv' "$name.out")" "$(<overlap)"
  done
} >"$results/partial-runs.tsv"

# Of flat boards. A bite and its transpose have one colour.
awk -F '\t' '$2 <= 100 && $1 > 2 { bite = $3 < $4 ? $3 "," $4 : $4 "," $3; print $2, $1, ($3 + $4 <= 8 ? bite : "thicker") }' found.tsv >map.points
gnuplot <<PLOT
set terminal svg size 820,700 font "sans-serif,13" background "white"
set output "$root/docs/partial-openings.svg"
set xlabel "columns"; set ylabel "rows"; set key bottom left Left reverse title "winning bite"; set size ratio -1
bites = "2,3 2,4 2,5 2,6 3,3 3,4 3,5 4,4"
plot [0:101] [101:0] x notitle lc "gray" dt 2, \\
  "map.points" using 1:(strcol(3) eq "thicker" ? \$2 : NaN) title "a thicker one" pt 5 ps 0.5 lc "#cccccc", \\
  for [bite in bites] "map.points" using 1:(strcol(3) eq bite ? \$2 : NaN) title "(" . bite . ")" pt 5 ps 0.5
PLOT
