#!/usr/bin/env bash
# Times everyday work on all cores and on one, and prints the table of docs/performance.md. It needs 1 GB of disk.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
rounds=${ROUNDS:-3} chomp=$root/build/chomp
install_missing time
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"
cd "$scratch"

"$chomp" export 13x13 --sample 400000 --no-moves --quiet | cut -d , -f 1 >small
"$chomp" table build 19x19 table --quiet >/dev/null
"$chomp" export 19x19 --sample 400000 --no-moves --outcome-only --table table --quiet | cut -d , -f 1 >large
if (($# == 0)); then
  set -- "analyze 8x10" "analyze 27x40" "analyze 16x16" "openings "{19x19,10x42} "lengths 17x17" "list 13x13" \
    "analyze --input small --format tsv" "analyze 14x14 --grundy --outcome-only" \
    "openings "{3x100000,4x1000} "lengths "{3x2000,4x400} "analyze 3x600 --grundy --outcome-only" \
    "analyze 500,500,2^498 --outcome-only" "count --cells 100" "lengths --cells 85" \
    "analyze 5x5x5" "analyze 5x5x5 --outcome-only" "divisors 55440 --outcome-only" \
    "family --core 6x6" "explain 1000011,1000007,5" "book 12x13" "export 13x13 --sample 100000 -o data.npz" \
    "table build 18x18 built" "table build 16x16 built --lengths" "openings 19x19 --table table" \
    "analyze --input large --table table --outcome-only --no-moves --format tsv"
fi

echo "| work | time | peak memory | times as fast as one thread |"
echo "| --- | --- | --- | --- |"
for work in "$@"; do
  read -ra arguments <<<"$work"
  for ((round = 0; round < rounds; round++)); do
    rm -rf built
    timed "alone $work" "$chomp" "${arguments[@]}" --quiet --threads 1
    rm -rf built
    timed "$work" /usr/bin/time --format %M --output memory "$chomp" "${arguments[@]}" --quiet
  done
  require_same "$work" "$(cksum <"alone $work.out")" "$(cksum <"$work.out")"
  awk -v work="$work" -v seconds="$(median "$work")" -v alone="$(median "alone $work")" \
    '{ printf "| `%s` | %.2g s | %.0f MB | %.1f |\n", work, seconds, $1 * 1024 / 1e6, alone / seconds }' memory
  rm "alone $work.out" "$work.out"
done
