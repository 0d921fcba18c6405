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
# CMake's toolchain file, if the tools are not the system's.
toolchain=""

# shellcheck source=scripts/conda.sh
. "$root/scripts/conda.sh"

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

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

can_install() { has_apt && { [[ $(id -u) == 0 ]] || command -v sudo >/dev/null; }; }

refresh_lists() {
  [[ ${refreshed:-} ]] || apt_get update || say "could not refresh every package list; going on"
  refreshed=1
}

apt_offers_llvm() {
  refresh_lists
  apt-cache show "llvm-$llvm-dev" >/dev/null 2>&1
}

# install_missing PACKAGE...
install_missing() {
  if ! has_apt; then
    say "this system has no apt, so nothing is installed. It needs what Debian calls: $*"
    return
  fi
  local package missing=()
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  refresh_lists
  if [[ ${missing[*]} == *-$llvm* ]] && ! apt_offers_llvm; then
    die "apt has no LLVM $llvm here. Install conda, mamba or micromamba, or add a source" \
      "that has it, such as https://apt.llvm.org, and run this again. Missing: ${missing[*]}"
  fi
  apt_get install "${missing[@]}" || die "could not install ${missing[*]}"
}

# Whether LLVM is to come from conda-forge. An existing build keeps its source.
needs_conda() {
  if [[ -f $build/CMakeCache.txt ]]; then
    is_conda_build && return
    ! is_configured || return 1
  fi
  [[ -z ${LLVM_DIR:-} ]] && conda_tool >/dev/null && ! is_installed "llvm-$llvm-dev" &&
    ! { can_install && apt_offers_llvm; }
}

# The checker reads the library headers that the system's compiler has.
install_library_headers() {
  command -v g++ >/dev/null && return
  if can_install; then
    install_missing g++
  else
    say "there is no g++, so the checker will miss the C++ library's headers"
  fi
}

is_configured() { [[ -f $build/build.ninja || -f $build/Makefile ]]; }

# configure CMAKE_OPTION...
# An existing build keeps its generator and compiler.
configure() {
  local first_time=()
  # What a failed attempt has cached would override the toolchain.
  [[ -z $toolchain ]] || is_conda_build || rm -rf "$build"/{CMakeCache.txt,CMakeFiles}
  if [[ ! -f $build/CMakeCache.txt ]]; then
    if command -v ninja >/dev/null; then
      first_time+=(-G Ninja)
    fi
    if command -v ccache >/dev/null; then
      first_time+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    fi
    if [[ $toolchain ]]; then
      first_time+=("-DCMAKE_TOOLCHAIN_FILE=$toolchain")
    elif [[ -z ${CXX:-} ]] && command -v "clang++-$llvm" >/dev/null; then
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
