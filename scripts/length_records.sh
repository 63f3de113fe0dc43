#!/usr/bin/env bash
# Computes the lengths of games again, and plots them. It takes about an hour on two cores, and 10 GB of memory.
# Run again with the same folder, it goes on where it stopped. check_length_records.sh checks what it writes.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
install_missing gnuplot-nox
largest=22
mapfile -t sides < <(seq 2 "$largest")
boards=$results/lengths-${largest}x$largest.tsv

for known in none families; do
  for side in "${sides[@]}"; do timed "lengths-$side-$known" lengths "${side}x$side" --known "$known" --format json; done
done

{
  printf 'rows\tcols\tlength\tlength_with_families\n'
  paste <(jq -r '.boards[] | [.rows, .cols, .length] | @tsv' "lengths-$largest-none.out") \
    <(jq -r '.boards[].length' "lengths-$largest-families.out")
} >"$boards"

{
  printf 'box\tknown\tlength\tpositions\texamples\n'
  for known in none families; do
    for side in "${sides[@]}"; do
      jq -r --arg box "${side}x$side" \
        '[$box, .known, .longest.length, .longest.positions, (.longest.examples | map(join(",")) | join(" "))] | @tsv' \
        "lengths-$side-$known.out"
    done
  done
} >"$results/longest-games.tsv"

{
  printf 'command\tseconds\tpeak_mb\tpositions\tp_positions\n'
  for known in none families; do
    printf '%s\t%s\n' "$(cost "lengths-$largest-$known")" \
      "$(jq -r '.histogram | [., map(select(.length % 2 == 0))] | map(map(.positions) | add) | @tsv' "lengths-$largest-$known.out")"
  done
} >"$results/length-runs.tsv"

awk -F '\t' 'NR > 1 && $1 < $2 { print $1 * $2, $3 }' "$boards" >boards.points
awk -F '\t' '$2 == "none" { print $1 * $1, $3, $1 }' "$results/longest-games.tsv" >boxes.points
gnuplot <<PLOT
set terminal svg size 720,460 font "sans-serif,13" background "white"
set output "$root/docs/longest-games.svg"
set xlabel "cells"; set ylabel "length of the game, in bites"; set key top left Left reverse; set grid
plot [0:520] 2 * x / 3 title "two thirds of the cells" lc "gray" dt 2, \
  "boards.points" title "a rectangle" pt 7 ps 0.4 lc "#0072b2", \
  "boxes.points" title "the longest game in a square box" with linespoints pt 5 ps 0.5 lc "#d55e00", \
  "boxes.points" every ::13 using 1:2:3 notitle with labels right offset -0.3,0.7 font ",11"
PLOT
