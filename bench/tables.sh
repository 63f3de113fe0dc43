#!/usr/bin/env bash
# Builds and asks the 20x20 table. It needs 2 GB of disk.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
rounds=${1:-3} chomp=$root/build/chomp
"$root/scripts/run.sh" --version
# shellcheck source=bench/timing.sh
source "$root/bench/timing.sh"
cd "$scratch"

build() {
  local name=$1
  shift
  rm -rf table other
  timed "$name" "$@"
  require_same "the table's hash" "$(grep Hash one-thread.out)" "$(grep Hash "$name.out")"
}

command=("$chomp" table build 20x20 --quiet)
mpirun=(mpirun --allow-run-as-root)
for ((round = 0; round < rounds; round++)); do
  build one-thread "${command[@]}" table --threads 1
  build two-folders "${mpirun[@]}" -n 1 "${command[@]}" table --threads 1 : -n 1 "${command[@]}" other --threads 1
  build one-folder "${mpirun[@]}" -n 2 "${command[@]}" table --threads 1
  build two-threads "${command[@]}" table --threads 2
done
echo "| \`table build 20x20\` | chomp | against | times as fast |"
echo "| --- | --- | --- | --- |"
ratio_row "two threads" "one thread" one-thread two-threads
ratio_row "two ranks of one thread, one folder" "one thread" one-thread one-folder
ratio_row "two ranks of one thread, a folder each" "one thread" one-thread two-folders
grep Size two-threads.out

# Each position of the box is as likely as another: its edge is a random path.
awk 'BEGIN { srand(1)
  while (count < 1000000) {
    rows = ""; width = 20
    for (down = 20; down > 0 && width > 0;) {
      if (rand() * (down + width) < down) { rows = rows (rows == "" ? "" : ",") width; down-- } else width--
    }
    if (rows != "") { print rows; count++ }
  } }' >million
head -n 100000 million >fewer

# ask WORK POSITIONS ROUNDS ARGUMENTS
ask() {
  local work=$1 positions=$2 repeats=$3
  shift 3
  for ((round = 0; round < repeats; round++)); do timed "$work" "$chomp" "$@"; done
  awk -v work="$work" -v positions="$positions" -v seconds="$(median "$work")" \
    'BEGIN { printf "| %s | %.3g s | %s |\n", work, seconds, (positions > 0 ? int(positions / seconds / 1000) ",000" : "") }'
}

echo
echo "| from that table | time | positions a second |"
echo "| --- | --- | --- |"
ask "\`analyze\` of one position, with every bite" 0 21 analyze 20,19,17,17,15,14,14,12,11,9,9,8,6,5,5,3,2,2,1 --table table
ask "\`openings 20x20\`" 0 "$rounds" openings 20x20 --table table
ask "\`table verify --logic\`" 0 "$rounds" table verify table --logic
bulk=(analyze --table table --outcome-only --input)
ask "a million outcomes (\`--no-moves\`), as TSV" 1000000 "$rounds" "${bulk[@]}" million --no-moves --format tsv
ask "the same as JSON Lines" 1000000 "$rounds" "${bulk[@]}" million --no-moves --format jsonl
ask "100,000 with their winning bites, as TSV" 100000 "$rounds" "${bulk[@]}" fewer --format tsv
ask "100,000 with every bite, as JSON Lines" 100000 "$rounds" "${bulk[@]}" fewer --format jsonl
