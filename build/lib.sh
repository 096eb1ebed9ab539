# Shared by the scripts beside it. Sourcing it moves to the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

WINDOW_TAGS=desktop,production,webkit2_41
TANDA=build/bin/tanda$(go env GOEXE 2>/dev/null || true)

say() { printf '\n==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
on_linux() { [[ $(uname) == Linux ]]; }
on_mac() { [[ $(uname) == Darwin ]]; }
has_display() { ! on_linux || [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; }

if on_mac; then # Wails uses this framework without naming it
  export CGO_LDFLAGS="${CGO_LDFLAGS:-} -framework UniformTypeIdentifiers"
fi

require_go_and_node() {
  have go || { say "Go is missing: install it from https://go.dev/dl"; exit 1; }
  have npm || { say "Node.js is missing: install it from https://nodejs.org"; exit 1; }
}

# install_packages PACKAGE... installs Debian packages, or says which are missing and fails.
install_packages() {
  (($#)) || return 0
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  if have apt-get && have "${as_root[0]}"; then
    say "Installing $*"
    "${as_root[@]}" apt-get update -qq || true # the lists in hand may do
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" >/dev/null && return
  fi
  say "Missing, by their names in Debian and Ubuntu: $*"
  return 1
}

# install_programs PROGRAM[:PACKAGE]... installs those that are not on the PATH.
install_programs() {
  local program missing=()
  for program; do have "${program%:*}" || missing+=("${program#*:}"); done
  install_packages ${missing[@]+"${missing[@]}"}
}

# install_go_tool PROGRAM PACKAGE@VERSION puts it on the PATH. Each version is kept, since some take minutes to compile.
install_go_tool() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/tanda/$1-${2#*@}
  PATH=$folder:$PATH
  [[ -x $folder/$1 ]] && return
  say "Compiling $1 ${2#*@}"
  GOBIN=$folder go install "$2"
}

install_window_libraries() {
  on_linux || return 0
  { have gcc && have pkg-config && pkg-config --exists gtk+-3.0 webkit2gtk-4.1; } ||
    install_packages gcc libc6-dev pkg-config libgtk-3-dev libwebkit2gtk-4.1-dev
}

install_window_test_tools() {
  install_programs Xvfb:xvfb openbox xdotool wmctrl dbus-daemon strace
}

build_screens() {
  say "Building the screens"
  if [[ ! frontend/node_modules/.package-lock.json -nt frontend/package-lock.json ]]; then
    npm --prefix frontend ci --no-audit --no-fund
  fi
  npm --prefix frontend run --silent build -- --logLevel warn
}

build_with_window() {
  say "Building Tanda (the first time takes a few minutes)"
  go build -tags "$WINDOW_TAGS" -o "$TANDA" .
}

build_without_window() {
  say "Building Tanda without its window (the first time takes a few minutes)"
  CGO_ENABLED=0 go build -o "$TANDA" .
}
