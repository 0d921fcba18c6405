"""Stands in for a PyTorch that was built with -fno-plt, as conda-forge's is."""

import ctypes
import subprocess
import sys
from pathlib import Path

DECLARATION = """
namespace c10 {
struct Device { char type, index; };
void reportMemoryUsageToProfiler(void *, long, size_t, size_t, Device);
}"""
PROFILER = """
void c10::reportMemoryUsageToProfiler(void *, long, size_t, size_t, Device) {}"""
ALLOCATOR = """
extern "C" void *take(long bytes) {
  void *block;
  cudaMalloc(&block, 1 << 20);
  c10::reportMemoryUsageToProfiler(block, bytes, 0, 0, {});
  return block;
}"""


def build(name: str, text: str, *needed: str) -> str:
    source = Path(sys.argv[1]).with_name(f"{name}.cu")
    source.write_text(DECLARATION + text)
    library = source.with_suffix(".so")
    flags = ["-shared", "-Xcompiler=-fPIC,-fno-plt"]
    subprocess.run(["nvcc", *flags, source, *needed, "-o", library], check=True)
    return str(library)


take = ctypes.CDLL(build("libc10_cuda", ALLOCATOR, build("libc10", PROFILER))).take
take.restype = ctypes.c_void_p
tensor = ctypes.c_void_p(take(ctypes.c_long(512)))
ctypes.CDLL(sys.argv[1]).view(tensor, 1024)  # expect: texture-extent
