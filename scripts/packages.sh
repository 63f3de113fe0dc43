# shellcheck shell=bash
# Sourced by the other scripts.

# Installs those of the named Debian packages that are missing, and says so.
install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is no Debian system, so nothing is installed. Needed, by their Debian names: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} == 0)); then return; fi

  echo "Installing what is missing: ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ((EUID != 0)); then apt=(sudo "${apt[@]}"); fi
  "${apt[@]}" update </dev/null >&2
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

install_build_packages() {
  install_missing g++ make cmake libhwy-dev libfmt-dev libcli11-dev nlohmann-json3-dev pkg-config \
    libxxhash-dev libgmp-dev libecm-dev libopenmpi-dev openmpi-bin
}
