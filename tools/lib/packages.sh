# Installs missing system packages. Sourced by the scripts in tools/.

say() { printf 'vuescope: %s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }
is_installed() { [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | sort -u)" = installed ]; }
# The version that apt would install, or nothing. Readers in these scripts read to the end, because of pipefail.
candidate_version() { has_apt && LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^  Candidate: \([0-9].*\)/\1/p'; }

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    die "sudo is not installed. Run this as root, then try again: $*"
  fi
}

update_package_lists() {
  [ -z "${lists_updated:-}" ] || return 0
  # One unreachable third-party archive must not stop an install from the others.
  as_root apt-get update -qq >&2 || say "some package lists could not be updated"
  lists_updated=yes
}

# Usage: need PACKAGE... Where there is no apt, CMake names whatever is missing.
need() {
  has_apt || return 0
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "installing ${missing[*]}"
  update_package_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Usage: need_release PROGRAM RELEASE, for the tools of which Debian has only older releases.
need_release() {
  local found
  found=$("$1" --version 2>/dev/null | sed -n 1p | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n '$p') || true
  printf '%s\n' "$2" "${found:-0}" | sort --version-sort --check=quiet ||
    die "$1 $2 or newer is needed, and ${found:-none} was found. See docs/installing.md."
}

# Usage: need_program PROGRAM PACKAGE, for programs that people also install without apt.
need_program() { command -v "$1" >/dev/null || need "$2"; }
