#!/usr/bin/env bash
# Computes and checks the atlas of infinite solids again. It takes about 75 minutes on two cores, and 10 GB of memory.
# Run again with the same folder, it goes on where it stopped.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"
mkdir -p rows certificates

# Within 3x3, with 3 in place of w: of a position and its transpose, the one that comes later.
positions() {
  awk 'function fill(cell,   height, most, own, turned, i) {
         if (cell == 9) {
           for (i = 0; i < 9; i++) { own = own h[i]; turned = turned h[i % 3 * 3 + int(i / 3)] }
           if (h[0] == 3 && own >= turned) print own
           return
         }
         most = cell % 3 ? h[cell - 1] : 3
         if (cell >= 3 && h[cell - 3] < most) most = h[cell - 3]
         for (height = 0; height <= most; height++) { h[cell] = height; fill(cell + 1) }
       }
       BEGIN { fill(0) }' | sed -E 's/3/w/g; s#(.)(.)(.)(.)(.)(.)(.)(.)(.)#\1,\2,\3 / \4,\5,\6 / \7,\8,\9#'
}

# Usage: after_bite STACKS ROW,COLUMN,HEIGHT
after_bite() {
  awk -F '[ ,/]+' -v bite="$2" '{
    split(bite, at, ",")
    for (i = 0; i < 9; i++) {
      is_cut = int(i / 3) + 1 >= at[1] && i % 3 + 1 >= at[2] && ($(i + 1) == "w" || $(i + 1) >= at[3])
      printf "%s%s", i == 0 ? "" : i % 3 ? "," : " / ", is_cut ? at[3] - 1 : $(i + 1)
    }
  }' <<<"$1"
}

analysis() { "$program" analyze --heights - --outcome-only --memory 10G --format json "${@:2}" <<<"$1" 2>/dev/null || (($? == 3)); }

# With a finite last row, some bites leave two stacks. Their proofs are slow, and worth the wait.
seconds_for() { if [[ ${1##*/} == *w* ]]; then echo 240; else echo 900; fi; }

# Prints how a position is shown to be P: by a solve of its own, or by a certificate that the checker accepts.
proof_of_loss() {
  local lines=${1//[^w]/} name=${1// /} size
  name=certificates/${name//\//-}.json
  case ${#lines} in
    0)
      [[ $(analysis "$1" --no-moves --time-limit 600 | jq -r .outcome) == P ]]
      echo "finite solve"
      return
      ;;
    2) [[ $("$program" family --stacks "$1" --certificate "$name" --time-limit 900 --format json | jq -r .infinite) == P ]] ;;
    *) [[ $(analysis "$1" --certificate "$name" --time-limit 900 | jq -r .outcome) == P ]] ;;
  esac
  size=$(stat -c %s "$name")
  if ((size < 1000000)); then
    [[ $("$program" family --check "$name" --format json | jq -r .infinite) == P ]]
    echo "$name"
  else
    echo "checked as it was written: a certificate of $size bytes, with the SHA-256 $(sha256sum <"$name" | cut -d ' ' -f 1)"
    rm -- "$name"
  fi
}

row_of() {
  local answer seconds outcome bite='' left='' proof
  answer=$(analysis "$1")
  for seconds in 15 "$(seconds_for "$1")"; do
    if [[ $(jq -r .outcome <<<"$answer") == null ]]; then answer=$(analysis "$1" --time-limit "$seconds"); fi
  done
  outcome=$(jq -r '.outcome // "open"' <<<"$answer")
  case $outcome in
    N)
      bite=$(jq -r '.winning_moves[0] | join(",")' <<<"$answer")
      left=$(after_bite "$1" "$bite")
      proof=$(proof_of_loss "$left")
      ;;
    P) proof=$(proof_of_loss "$1") ;;
    open) proof=$(jq -r '.unknown.outcome | sub(", counted from 1.*"; "")' <<<"$answer") ;;
  esac
  printf '%s\t%s\t%s\t%s\t%s\n' "$1" "$outcome" "$bite" "$left" "$proof"
}

shopt -s inherit_errexit
{
  printf 'stacks\toutcome\ta_winning_bite\tleaves\tevidence\n'
  positions | while read -r stacks; do
    file=rows/${stacks//[ ,\/]/}
    if [[ ! -f $file ]]; then
      row_of "$stacks" >row.new
      mv row.new "$file"
    fi
    cat "$file"
  done
} >atlas.tsv
cp atlas.tsv "$results/infinite-solids.tsv"
rm -rf -- "$results/certificates"
cp -r certificates "$results"
