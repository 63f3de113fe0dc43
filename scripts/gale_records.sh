#!/usr/bin/env bash
# Looks for a winning reply to each opening of 3x3xω. It takes about an hour on two cores, 11 GB of memory and 12 GB of
# disk. Run again with the same folder, it goes on where it stopped.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
height=64

timed box openings "3x3x$height" --checkpoint work --check --format json
rm -rf work
jq -r '.boards[] | select(.sides[0:2] == [3, 3] and .sides[2] >= 3)
  | [(.sides | join("x")), (.openings | map(join(",")) | join(" "))] | @tsv' box.out >boxes.tsv
grep '^3x3x' "$results/openings-3d.tsv" >recorded.tsv
cmp recorded.tsv <(head -n "$(wc -l <recorded.tsv)" boxes.tsv)

# A bite that wins 3x3xh loses 3x3xω, as the reply (1,1,h+1) leaves the same position.
jq -r '.boards[] | select(.sides[0:2] == [3, 3]) | .sides[2] as $h | .openings[] | select(.[0] <= .[1])
  | [join(","), "1,1,\($h + 1)", "it wins 3x3x\($h)"] | @tsv' box.out | sort -s -u -k 1,1 >by-boxes.tsv

# searched BITE SECONDS: a row for that bite, if a search finds a reply.
searched() {
  local seconds
  for seconds in 5 "$2"; do
    if [[ ! -f $1-$seconds.json ]]; then
      "$program" analyze 3x3xw --bite "$1" --outcome-only --time-limit "$seconds" --format json >search.new 2>/dev/null || (($? == 3))
      mv search.new "$1-$seconds.json"
    fi
    # A P-position would settle the whole question, and must not pass unseen.
    [[ $(jq -r .outcome "$1-$seconds.json") != P ]]
    jq -er --arg bite "$1" 'select(.outcome == "N") | [$bite, (.winning_moves[0] | join(",")), .method] | @tsv' \
      "$1-$seconds.json" && return
  done
  return 0
}

# Only a bite that leaves few cells lets a search look further than the box did.
for bite in 1,2,{1..14} 1,3,{1..8} 2,2,1 2,3,{1..5} 3,3,{1..2}; do
  if ! grep -q "^$bite"$'\t' by-boxes.tsv; then searched "$bite" 120; fi
done >by-search.tsv

{
  printf 'bite\ta_winning_reply\tevidence\n'
  sort -t , -k 1,1n -k 2,2n -k 3,3n by-boxes.tsv by-search.tsv
} >"$results/gale-replies.tsv"
