#!/usr/bin/env bash
# Writes a folder that any static web host can serve: the page, with the whole solver as WebAssembly.
set -euo pipefail
if [[ $# != 1 || $1 == -* ]]; then
  echo "usage: scripts/site.sh DIR" >&2
  exit 2
fi
site=$(realpath --canonicalize-missing -- "$1")
if [[ -e $site && ! -e $site/site-files.js && -n $(ls -A "$site") ]]; then
  echo "$1 holds something other than a site of chomp's, and is left as it is. Name a new or empty folder." >&2
  exit 2
fi
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

install_wasm_tools
emcmake cmake -S . -B build-wasm -G Ninja --log-level=WARNING -DCHOMP_WERROR="${CHOMP_WERROR:-OFF}" >&2
cmake --build build-wasm --target solver --parallel "$(nproc)" >&2

stage=build-wasm/site
rm -rf "$stage"
cp -r web "$stage"
rm "$stage/tsconfig.json"
cp wasm/*.js build-wasm/wasm/{solver.js,solver.wasm,licences.txt} "$stage"
sed --in-place 's/<body>/<body data-site>/; s|</head>|<link rel="license" href="licences.txt">\n&|' "$stage/index.html"

mapfile -t files < <(find "$stage" -type f -printf '%P\n' | sort)
version=$(cd "$stage" && sha256sum -- "${files[@]}" | sha256sum | cut -c 1-16)
echo "self.siteFiles = { version: \"$version\", files: [$(printf '"%s", ' "${files[@]/#index.html/./}")] };" >"$stage/site-files.js"

mkdir -p "$site"
cp -r "$stage/." "$site"
echo "Wrote $1. Put it on any web host, or try it with: python3 -m http.server --bind 127.0.0.1 --directory $1"
