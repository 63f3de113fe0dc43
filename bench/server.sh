#!/usr/bin/env bash
# Loads `chomp serve` with 50 clients that ask about 13x13, and checks each reply against the command line's.
# Given another build of chomp, the two servers take turns.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
install_missing wrk curl
"$root/scripts/run.sh" --version
chomp=$root/build/chomp other=${1:+$(realpath "$1")}
scratch=$(mktemp -d)
cd "$scratch"

"$chomp" export 13x13 --sample 20000 --no-moves --quiet | "$chomp" analyze --input - --format jsonl >replies
cat >clients.lua <<'LUA'
local paths, is_right, threads = {}, {}, {}
for line in io.lines("replies") do
  table.insert(paths, "/api/analyze?position=" .. line:match("%[(.-)%]"))
  is_right[line .. "\n"] = true
end
wrong = 0
function setup(thread) table.insert(threads, thread) end
function request() return wrk.format("GET", paths[math.random(#paths)]) end
function response(status, headers, body) if not is_right[body] then wrong = wrong + 1 end end
function done(summary, latency)
  local errors = summary.errors
  print(string.format("| %.0f | %.0f ms | %.0f ms | %d | %d |", summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout, threads[1]:get("wrong")))
end
LUA

servers=()
trap 'kill "${servers[@]}"; rm -rf "$scratch"' EXIT
# Usage: serve PROGRAM. It sets url.
serve() {
  local address
  exec {address}< <(exec "$1" serve --port 0 --time-limit 9999)
  servers+=($!)
  read -r _ _ _ url _ <&"$address"
}

# Usage: load NAME URL SECONDS
load() { echo "| $1 $(wrk --threads 1 --connections 50 --duration "$3" --script clients.lua "$2" | tail -n 1)"; }
echo "| 50 clients | replies a second | median wait | 99th percentile | errors | wrong replies |"
echo "| --- | --- | --- | --- | --- | --- |"
serve "$chomp"
if [[ $other ]]; then
  own_url=$url
  serve "$other"
  for _ in 1 2 3 4 5; do
    load chomp "$own_url" 4
    load other "$url" 4
  done
  exit
fi
load alone "$url" 15
curl --silent --noproxy '*' --max-time 17 --output /dev/null "${url}api/openings?box=3x900000" &
solve=$!
load "beside a solve of minutes" "$url" 15
if wait "$solve"; then
  echo "The long solve ended early, so the second row is void." >&2
  exit 1
fi
