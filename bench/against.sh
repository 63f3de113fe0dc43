#!/usr/bin/env bash
# Times build/chomp beside an earlier commit, or another build, on the paths that users take most or on those given.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

if (($# < 1)) || [[ $1 == -* ]]; then
  echo "usage: [ROUNDS=5] bench/against.sh COMMIT_OR_PROGRAM ['openings 19x19' ...]" >&2
  exit 2
fi
rounds=${ROUNDS:-5} chomp=$root/build/chomp name=$1
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"
other=$(program_of "$1")
shift
cd "$scratch"

if (($# == 0)); then
  "$chomp" export 13x13 --sample 400000 --no-moves --quiet | cut -d , -f 1 >many
  head -n 40000 many >some
  "$chomp" table build 13x13 table --quiet >/dev/null
  set -- "openings "{19x19,10x42}" --threads "{1,2} "analyze 8x10" "lengths 13x13" "lengths "{16x17,17x17}" --threads 1" \
    "list 13x13 --format "{text,tsv,jsonl} "analyze --input "{"some --format jsonl","many --format tsv"}" --threads "{1,2} \
    "analyze --input many --format tsv --outcome-only --no-moves --table table --threads "{1,2} \
    "analyze "{14x14,3x300}" --grundy --outcome-only --threads 1" "analyze 5x5x5 --outcome-only --threads 1" \
    "analyze "{5x5x5,4x4x8}" --threads 1" "count --cells 100 --threads 1" "openings "{4x1000,6x120}" --threads 1" \
    "openings 3x3x36 --threads 1" "divisors 55440 --outcome-only --time-limit 3600"
fi

# The method is in words, and may differ.
checksum_of() { sed -E 's/"method":"[^"]*"|closed form:.*//' "$1.out" | cksum; }

echo "| work | chomp | against | times as fast |"
echo "| --- | --- | --- | --- |"
for work in "$@"; do
  read -ra arguments <<<"$work"
  if [[ $work != *--format* ]]; then arguments+=(--format json); fi
  # Quick work gets more rounds.
  start=$SECONDS
  for ((round = 0; round < rounds || SECONDS - start < 2; round++)); do
    timed other "$other" "${arguments[@]}"
    timed ours "$chomp" "${arguments[@]}"
  done
  # Text is for people, and may differ too.
  if [[ $work != *"--format text"* ]]; then require_same "$work" "$(checksum_of other)" "$(checksum_of ours)"; fi
  ratio_row "\`$work\`" "$name" other ours
  rm other.times ours.times
done
