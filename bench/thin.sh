#!/usr/bin/env bash
# Times each thin engine on all cores and on one, and prints the table of docs/performance.md.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
rounds=${1:-3} chomp=$root/build/chomp
install_missing time
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"

echo "| work, on all cores | time | peak memory | times as fast as one thread |"
echo "| --- | --- | --- | --- |"
for work in "openings 3x20000" "openings 3x100000" "openings 4x1000" "lengths 3x2000" "lengths 4x400" \
  "count --cells 100" "lengths --cells 90"; do
  read -ra arguments <<<"$work"
  for ((round = 0; round < rounds; round++)); do
    timed "alone $work" "$chomp" "${arguments[@]}" --threads 1
    timed "$work" /usr/bin/time --format %M --output "$scratch/memory" "$chomp" "${arguments[@]}"
  done
  require_same "$work" "$(cksum <"$scratch/alone $work.out")" "$(cksum <"$scratch/$work.out")"
  awk -v work="$work" -v seconds="$(median "$work")" -v alone="$(median "alone $work")" \
    '{ printf "| `%s` | %.3g s | %.0f MB | %.2f |\n", work, seconds, $1 * 1024 / 1e6, alone / seconds }' "$scratch/memory"
done
