# shellcheck shell=bash
# Sourced by the tests here: enters a scratch folder, and defines the assertions.

# shellcheck disable=SC2034 # The tests use it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

scratch=$(mktemp -d "${TMPDIR:-/tmp}/texture-tidy-test.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1

fail() {
  echo "FAILED: $*"
  exit 1
}

skip() {
  echo "SKIPPED: $*"
  exit 77
}

need() {
  for program; do
    command -v "$program" >/dev/null || skip "$program is not installed"
  done
}

# expect pass|fail PATTERN COMMAND...
expect() {
  local wanted=$1 pattern=$2 outcome=pass output
  shift 2
  output=$("$@" 2>&1) || outcome=fail
  [[ $outcome == "$wanted" ]] && grep -qE -- "$pattern" <<<"$output" && return
  echo "$output"
  fail "'$*' should $wanted and print '$pattern'"
}
