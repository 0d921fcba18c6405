# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing and configures build/.
# Everything here writes to standard error, which leaves the output to findings.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
jobs=$(getconf _NPROCESSORS_ONLN)

llvm=22
sanitizer_packages=(liblz4-dev libzstd-dev nlohmann-json3-dev)
# LLVM's CMake files name zlib and zstd without their package depending on them.
build_packages=(cmake ninja-build g++ "clang-$llvm" "libclang-$llvm-dev"
  "llvm-$llvm-dev" zlib1g-dev "${sanitizer_packages[@]}")

say() { echo "${0##*/}: $*" >&2; }

die() {
  say "$*"
  exit 2
}

as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    die "there is no sudo; run this as root: $*"
  fi
}

apt_get() {
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -y -o DPkg::Lock::Timeout=120 --no-install-recommends "$@" >&2
}

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# install_missing PACKAGE...
install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "this system has no apt, so nothing is installed. It needs what Debian calls: $*"
    return
  fi
  local package missing=()
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  apt_get update || say "could not refresh every package list; going on"
  if [[ ${missing[*]} == *-$llvm* ]] &&
    ! apt-cache show "llvm-$llvm-dev" >/dev/null 2>&1; then
    die "apt has no LLVM $llvm here. Add a source that has it, such as" \
      "https://apt.llvm.org, and run this again. Missing: ${missing[*]}"
  fi
  apt_get install "${missing[@]}" || die "could not install ${missing[*]}"
}

is_configured() { [[ -f $build/build.ninja || -f $build/Makefile ]]; }

# configure CMAKE_OPTION...
# An existing build keeps its generator and compiler.
configure() {
  local first_time=()
  if [[ ! -f $build/CMakeCache.txt ]]; then
    if command -v ninja >/dev/null; then
      first_time+=(-G Ninja)
    fi
    if [[ -z ${CXX:-} ]] && command -v "clang++-$llvm" >/dev/null; then
      first_time+=("-DCMAKE_C_COMPILER=clang-$llvm" "-DCMAKE_CXX_COMPILER=clang++-$llvm")
    fi
  fi
  cmake -S "$root" -B "$build" --log-level=WARNING "${first_time[@]}" "$@" >&2 ||
    die "could not configure; the build needs ${build_packages[*]}"
}

# compile TARGET
compile() {
  cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}" --target "$1" >&2 ||
    die "the build failed"
}
