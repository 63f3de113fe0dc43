# shellcheck shell=bash
# Sourced by the benchmarks.

export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Runs a command, keeps its output as NAME.out, and adds its seconds to NAME.times.
timed() {
  local name=$1 start end
  shift
  start=$EPOCHREALTIME
  "$@" </dev/null >"$scratch/$name.out"
  end=$EPOCHREALTIME
  awk "BEGIN { print $end - $start }" >>"$scratch/$name.times"
}

median() { sort -g "$scratch/$1.times" | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }

ratio_row() {
  awk -v work="$1" -v other="$2" -v theirs="$(median "$3")" -v ours="$(median "$4")" \
    'BEGIN { printf "| %s | %.3g s | %s, %.3g s | %.2f |\n", work, ours, other, theirs, theirs / ours }'
}

# A time counts only if both runs gave the same answer.
require_same() {
  if [[ -z $2 || $2 != "$3" ]]; then
    echo "the runs disagree on $1" >&2
    exit 1
  fi
}
