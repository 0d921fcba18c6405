# shellcheck shell=bash disable=SC2034,SC2154 # It shares variables with setup.sh.
# Sourced by setup.sh: takes LLVM and a toolchain for an old glibc from
# conda-forge, into build-conda/. It needs no root and changes no other environment.

conda_prefix=$root/build-conda
conda_toolchain=$root/cmake/CondaToolchain.cmake
oldest_glibc=2.28

conda_platform=linux-$(uname -m)
conda_platform=${conda_platform/x86_64/64}
# conda-forge builds LLVM with GCC 14, so its libstdc++ is the oldest that links.
conda_packages=("clangdev=$llvm" "llvmdev=$llvm" "sysroot_$conda_platform=$oldest_glibc"
  "libstdcxx-devel_$conda_platform=14" "libgcc-devel_$conda_platform=14"
  zlib zstd-static "cmake>=3.25" ninja)

# A shell that is set up for conda has a function of that name, and its path in a
# variable.
conda_tool() {
  local name
  for name in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    type -P "$name" && return
  done
}

is_conda_build() { grep -qsF "=$conda_toolchain" "$build/CMakeCache.txt"; }

# use_conda PACKAGE...
use_conda() {
  local record=$conda_prefix/requested.txt
  local package tool verb=create missing=()
  for package; do
    grep -qsxF "$package" "$record" || missing+=("$package")
  done
  if ((${#missing[@]})); then
    tool=$(conda_tool) || die "this build needs conda, mamba or micromamba"
    [[ ! -d $conda_prefix/conda-meta ]] || verb=install
    say "installing ${missing[*]} from conda-forge in $conda_prefix"
    "$tool" "$verb" --yes --quiet --prefix "$conda_prefix" \
      --override-channels --channel conda-forge "$@" >&2 ||
      die "${tool##*/} could not install ${missing[*]}"
    printf '%s\n' "${missing[@]}" >>"$record"
  fi
  PATH=$conda_prefix/bin:$PATH
  toolchain=$conda_toolchain
}
