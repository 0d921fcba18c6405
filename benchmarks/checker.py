#!/usr/bin/env python3
"""Measures texture-tidy. Each figure is a ratio between two runs on this machine.

The status is 1 if a target is missed, and 2 if nothing could be measured.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE_MIB = os.sysconf("SC_PAGE_SIZE") / 2**20


class BenchmarkError(Exception):
    """A run that gives no valid measurement."""


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    mebibytes: float

    def __str__(self) -> str:
        return (
            f"{self.wall:8.3f} s wall {self.cpu:8.3f} s CPU {self.mebibytes:6.0f} MiB"
        )


@dataclass(frozen=True)
class Run:
    status: int
    output: bytes
    errors: str
    cost: Cost


def resident_mebibytes(process: str) -> float:
    """The sum over a process and its workers, which counts shared pages twice."""
    try:
        own = int(Path(f"/proc/{process}/statm").read_text().split()[1]) * PAGE_MIB
        lists = Path(f"/proc/{process}/task").glob("*/children")
        children = [child for each in lists for child in each.read_text().split()]
    except OSError:  # It has just ended.
        return 0
    return own + sum(map(resident_mebibytes, children))


def run(command: Sequence[str | Path], *, sample: bool = False) -> Run:
    """Memory is that of the largest process, or if sampled, of all together."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        peak = 0.0
        while True:
            ended, status, usage = os.wait4(process.pid, os.WNOHANG if sample else 0)
            if ended:
                break
            peak = max(peak, resident_mebibytes(str(process.pid)))
            time.sleep(0.01)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        return Run(
            process.returncode,
            output.read(),
            errors.read().decode(errors="replace"),
            Cost(
                wall,
                usage.ru_utime + usage.ru_stime,
                max(peak, usage.ru_maxrss / 1024),
            ),
        )


def succeed(command: Sequence[str | Path], *, sample: bool = False) -> Run:
    result = run(command, sample=sample)
    if result.status != 0:
        words = " ".join(map(str, command))
        raise BenchmarkError(f"{words}: status {result.status}\n{result.errors}")
    return result


def combine(costs: Sequence[Cost], times: Callable[[list[float]], float]) -> Cost:
    return Cost(
        times([cost.wall for cost in costs]),
        times([cost.cpu for cost in costs]),
        max(cost.mebibytes for cost in costs),
    )


def judge(title: str, figure: float, target: str, met: bool) -> bool:
    print(f"{title}: {figure:.1f} (target: {target}){'' if met else '  MISSED'}")
    return met


def compare_speed(slow: Cost, fast: Cost, least: int) -> bool:
    print(f"times faster, wall: {slow.wall / fast.wall:.1f}")
    ratio = slow.cpu / fast.cpu
    return judge("times faster, CPU", ratio, f"at least {least}", ratio >= least)


def beside_clang_tidy(options: argparse.Namespace) -> bool:
    files = sorted(
        file
        for path in options.paths or [ROOT / "test-inputs"]
        for file in (path.rglob("*.cu") if path.is_dir() else [path])
    )
    flags = ["-std=c++17", "--cuda-host-only", f"--cuda-path={options.cuda_path}"]
    flags += ["-isystem", f"{options.cuda_path}/include/cccl"]
    peer = [options.clang_tidy, "--checks=-*,clang-analyzer-*", "--config={}"]
    rows: list[tuple[Cost, Cost]] = []
    for file in files:
        theirs = run([*peer, file, "--", *flags])
        ours = run([options.binary, "--warnings-as-errors=analysis-incomplete", file])
        if theirs.status == 0 and ours.status == 0:
            rows.append((theirs.cost, ours.cost))
    if not rows:
        raise BenchmarkError(
            f"both tools parse none of the {len(files)} files; "
            "clang-tidy needs a toolkit at --cuda-path"
        )
    slow = combine([theirs for theirs, _ in rows], sum)
    fast = combine([ours for _, ours in rows], sum)
    ratios = [theirs.cpu / ours.cpu for theirs, ours in rows]
    print(f"both parse {len(rows)} of {len(files)} files")
    print(f"clang-tidy   {slow}\ntexture-tidy {fast}")
    print(
        f"times faster on one file, CPU: median {statistics.median(ratios):.1f}, "
        f"least {min(ratios):.1f}"
    )
    return compare_speed(slow, fast, 4)


def cold_against_cached(options: argparse.Namespace) -> bool:
    with tempfile.TemporaryDirectory() as cache:
        command = [options.binary, "-j2", f"--cache-dir={cache}", options.folder]
        cold = run(command, sample=True)
        cached = run(command, sample=True)
        size = sum(entry.stat().st_size for entry in Path(cache).iterdir())
    if cold.status not in (0, 2) or size == 0:
        raise BenchmarkError(cold.errors)
    if (cold.output, cold.errors) != (cached.output, cached.errors):
        raise BenchmarkError("the cached run printed something else")
    print(cold.errors.splitlines()[-1])
    print(f"cold   {cold.cost}\ncached {cached.cost}\ncache: {size / 2**20:.0f} MiB")
    peak = cold.cost.mebibytes
    fits = judge("peak MiB", peak, "under 2 GB", peak < 2e9 / 2**20)
    return compare_speed(cold.cost, cached.cost, 10) and fits


def stage(number: int) -> str:
    """A ping-pong filter. Every tenth writes the buffer that it fetches."""
    target = "front" if number % 10 == 0 else "back"
    return f"""
texture<float> source{number};
__global__ void blur{number}(float *out, int n) {{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n - 1)
    out[i] = tex1Dfetch(source{number}, i) + tex1Dfetch(source{number}, i + 1);
}}
void stage{number}(int n) {{
  float *front, *back;
  cudaMalloc(&front, n * sizeof(float));
  cudaMalloc(&back, n * sizeof(float));
  cudaMemset(front, 0, n * sizeof(float));
  for (int step = 0; step < n; ++step) {{
    cudaBindTexture(0, source{number}, front, n * sizeof(float));
    blur{number}<<<(n + 255) / 256, 256>>>({target}, n);
    std::swap(front, back);
  }}
  cudaFree(front);
  cudaFree(back);
}}
"""


def generate(folder: Path, stages: int, per_file: int, per_main: int) -> None:
    """Without a main (per_main is 0), the code is a library."""
    for first in range(0, stages, per_file):
        text = "".join(map(stage, range(first, min(first + per_file, stages))))
        (folder / f"stages{first}.cu").write_text("#include <utility>\n" + text)
    for first in range(0, stages, per_main) if per_main else ():
        numbers = range(first, min(first + per_main, stages))
        (folder / f"main{first}.cpp").write_text(
            "".join(f"void stage{number}(int);\n" for number in numbers)
            + "int main(int count, char **) {\n"
            + "".join(f"  stage{number}(count * 4096);\n" for number in numbers)
            + "}\n"
        )


def measure_generated(binary: Path, stages: int, layout: tuple[int, int]) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        generate(Path(folder), stages, *layout)
        runs = [succeed([binary, "-j2", folder], sample=True) for _ in range(3)]
    # Giving up early would look like good scaling.
    found = runs[0].output.count(b"[texture-write-read]")
    if found != stages // 10:
        raise BenchmarkError(
            f"found {found} of {stages // 10} hazards\n{runs[0].errors}"
        )
    return combine([each.cost for each in runs], min)


def scaling(options: argparse.Namespace) -> bool:
    everything = sys.maxsize
    layouts = {
        "many programs": (10, 10),
        "one library in one file": (everything, 0),
        "one program in many files": (10, everything),
    }
    met = True
    for name, layout in layouts.items():
        small = measure_generated(options.binary, options.stages, layout)
        large = measure_generated(options.binary, 10 * options.stages, layout)
        print(f"{name}\n 1x {small}\n10x {large}")
        for title, ratio in (
            ("times the CPU time", large.cpu / small.cpu),
            ("times the memory", large.mebibytes / small.mebibytes),
        ):
            met &= judge(title, ratio, "at most 12", ratio <= 12)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "build/bin/texture-tidy")
    commands = parser.add_subparsers(required=True)

    peer = commands.add_parser("peer", help="beside clang-tidy, one process a file")
    peer.add_argument("paths", nargs="*", type=Path, help="default: test-inputs")
    peer.add_argument("--clang-tidy", default="clang-tidy-22")
    peer.add_argument("--cuda-path", default="/usr/local/cuda", help="for clang-tidy")
    peer.set_defaults(measure=beside_clang_tidy)

    cache = commands.add_parser("cache", help="a first run against a cached one")
    cache.add_argument("folder", type=Path)
    cache.set_defaults(measure=cold_against_cached)

    scale = commands.add_parser("scale", help="generated code against 10x as much")
    scale.add_argument("--stages", type=int, default=50, choices=(10, 50, 100, 500))
    scale.set_defaults(measure=scaling)

    options = parser.parse_args()
    try:
        return 0 if options.measure(options) else 1
    except (BenchmarkError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
