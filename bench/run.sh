#!/usr/bin/env bash
# Times build/chomp beside the plain solver, and two threads beside one.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
rounds=${ROUNDS:-5} chomp=$root/build/chomp
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"
plain=$scratch/plain
"$(compiler_of_build)" -std=c++20 -O3 -I "$root/src" "$root/bench/plain.cpp" "$root/src/engines/reference/plain_solver.cpp" -o "$plain"

echo "| work | chomp | against | times as fast |"
echo "| --- | --- | --- | --- |"
# The programs take turns, so that a busy spell of the machine slows all alike.
for ((round = 0; round < rounds; round++)); do
  timed plain "$plain" 10 10
  timed lengths "$chomp" lengths 10x10 --threads 1 --format json
done
require_same "the lengths of 10x10" "$(<"$scratch/plain.out")" "$(grep -o '{"length":[0-9]*,"positions":[0-9]*}' "$scratch/lengths.out")"
ratio_row "\`lengths 10x10\`, one thread" "the plain solver" plain lengths

for work in "openings 19x19" "openings 10x42" "lengths 18x18"; do
  read -ra arguments <<<"$work"
  for ((round = 0; round < rounds; round++)); do
    for threads in 1 2; do timed "$work-$threads" "$chomp" "${arguments[@]}" --threads "$threads" --format json; done
  done
  require_same "$work" "$(<"$scratch/$work-1.out")" "$(<"$scratch/$work-2.out")"
  ratio_row "\`$work\`, two threads" "one thread" "$work-1" "$work-2"
done
