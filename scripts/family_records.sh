#!/usr/bin/env bash
# Proves the family of every lower part and every core of up to 10 cells again, and writes results/families.tsv.
set -euo pipefail
# shellcheck source=scripts/recording.sh
source "$(dirname "${BASH_SOURCE[0]}")/recording.sh"

shapes=$("$program" list --cells 10 --outcome-only --format json | jq -r 'map(.position) | sort_by(add, map(-.))[] | join(",")')
{
  printf 'kind\tshape\tperiod\tstart\toffsets\tsporadic\n'
  for kind in below core; do
    for shape in 0 $shapes; do
      "$program" family "--$kind" "$shape" --certificate proof.json >/dev/null
      # The row is what the checker reads from the file.
      "$program" family --check proof.json --format json |
        jq -r --arg kind "$kind" --arg shape "$shape" \
          '[$kind, $shape, .period, .start, (.offsets | join(" ")), (.sporadic | map(join(",")) | join(" "))] | @tsv'
    done
  done
} >families.tsv
cp families.tsv "$results/families.tsv"
