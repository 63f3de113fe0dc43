#!/usr/bin/env bash
# Checks the certificate of a book with the checker that Lean has proved, and prints its claim. The status is 0 if the
# checker accepts it, and 4 if not. The first run installs Lean if it is missing, and checks the proofs in proof/.
set -euo pipefail
# shellcheck source=scripts/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"
if (($# != 1)); then
  echo "usage: scripts/verify.sh FILE" >&2
  exit 2
elif [[ ! -r $1 || -d $1 ]]; then
  echo "$1 is no file that can be read" >&2
  exit 2
fi

proof=$checkout/proof
checker=$proof/.lake/build/bin/verify
if [[ ! -x $checker || -n $(find "$proof" -name .lake -prune -o -type f -newer "$checker" -print) ]]; then
  version=$(sed 's/.*:v//' "$proof/lean-toolchain")
  if [[ $(cd "$proof" && lake --version 2>/dev/null) != *"Lean version $version"* ]]; then
    install_from_conda_forge lean "lean4=$version"
  fi
  (cd "$proof" && lake build --quiet >&2)
  touch "$checker"
fi
# Large pages make the look-ups quicker, where the C library is GNU's.
export GLIBC_TUNABLES=glibc.malloc.hugetlb=1
exec "$checker" "$1" "$(($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE)))"
