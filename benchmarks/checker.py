#!/usr/bin/env python3
"""Measures texture-tidy. Each figure is a ratio between two runs on this machine.

The status is 1 if a target is missed, and 2 if nothing could be measured.
"""

import argparse
import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from generated import stage, write_stages, write_streams
from lsp_client import Client
from measure import BenchmarkError, Cost, combine, compare_speed, judge, run, succeed

ROOT = Path(__file__).resolve().parent.parent
FETCH = re.compile(rb"\b(tex|surf)([123]D|Cubemap)\w*\s*[<(]")


def texture_files(folder: Path) -> list[Path]:
    files = [each for each in folder.rglob("*.cu") if FETCH.search(each.read_bytes())]
    if not files:
        raise BenchmarkError(f"no .cu file in {folder} uses a texture")
    return sorted(files)


def includes(options: argparse.Namespace) -> list[str]:
    return [f"-I{options.samples.resolve() / each}" for each in options.include]


def measure_clang_tidy(options: argparse.Namespace) -> dict[Path, Cost]:
    """On the files that it parses without an error."""
    flags = ["-std=c++17", "--cuda-host-only", f"--cuda-path={options.cuda_path}"]
    flags += ["-isystem", f"{options.cuda_path}/include/cccl", *includes(options)]
    peer = [options.clang_tidy, "--checks=-*,clang-analyzer-*", "--config={}"]
    files = texture_files(options.samples.resolve())
    runs = {file: run([*peer, file, "--", *flags]) for file in files}
    costs = {file: each.cost for file, each in runs.items() if each.status == 0}
    if not costs:
        raise BenchmarkError("clang-tidy parses no file; see --cuda-path and --include")
    print(f"clang-tidy parses {len(costs)} of {len(files)} files")
    return costs


def measure_command(options: argparse.Namespace, cache: Path, file: Path) -> Cost:
    command = [options.binary, f"--cache-dir={cache}", file, "--", *includes(options)]
    succeed(command)
    # The preambles stay.
    for result in cache.glob("llvmcache-*"):
        result.unlink()
    return succeed(command).cost


def processor_seconds(process: int) -> float:
    """With the children that have ended."""
    fields = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def measure_edit(options: argparse.Namespace, cache: Path, file: Path) -> Cost:
    """The mean over edits that each add a faulty kernel to the file."""
    edits = 5
    flags = [f"--extra-arg={each}" for each in includes(options)]
    command = [options.binary, f"--cache-dir={cache}", *flags]
    client = Client(command, options.samples.resolve())
    client.open(file)
    client.diagnostics(file)
    text = file.read_text(errors="replace")
    start, used = time.perf_counter(), processor_seconds(client.process.pid)
    for number in range(10, 10 * edits + 1, 10):
        client.send(client.edit(file, f"{text}\n#include <utility>{stage(number)}"))
        if f"blur{number}" not in str(client.diagnostics(file)):
            raise BenchmarkError(f"the fault that was added to {file} was not found")
    wall = time.perf_counter() - start
    used = processor_seconds(client.process.pid) - used
    client.close()
    return Cost(wall / edits, used / edits, 0)


def beside_clang_tidy(options: argparse.Namespace) -> bool:
    theirs = measure_clang_tidy(options)
    slow = combine(list(theirs.values()), sum)
    print(f"clang-tidy {slow}")
    met = True
    for title, measure, target in (
        ("one process a file", measure_command, 12),
        ("from an edit to its finding", measure_edit, 25),
    ):
        with tempfile.TemporaryDirectory() as cache:
            ours = {file: measure(options, Path(cache), file) for file in theirs}
        fast = combine(list(ours.values()), sum)
        ratios = [theirs[file].cpu / ours[file].cpu for file in theirs]
        print(f"{title}\nours       {fast}")
        print(
            f"times faster on one file, CPU: median {statistics.median(ratios):.1f}, "
            f"least {min(ratios):.1f}"
        )
        met &= compare_speed(slow, fast, target)
    return met


def measure_tree(binary: Path, original: Path) -> tuple[Cost, Cost]:
    """With an empty cache, and then the median over edits to three files."""
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(shutil.copytree(original, Path(folder, "tree")))
        command: list[str | Path] = [binary, "-j2", f"--cache-dir={folder}/cache", tree]
        cold = succeed(command, sample=True)
        print(cold.errors.splitlines()[-1])
        files = texture_files(tree)
        edited = []
        for file in (files[0], files[len(files) // 2], files[-1]):
            file.write_bytes(b"\n" + file.read_bytes())
            edited.append(succeed(command).cost)
    return cold.cost, combine(edited, statistics.median)


def beside_release(options: argparse.Namespace) -> bool:
    old_cold, old_edited = measure_tree(options.release, options.tree)
    cold, edited = measure_tree(options.binary, options.tree)
    print(f"every cache empty\nrelease {old_cold}\nours    {cold}")
    met = compare_speed(old_cold, cold, 5)
    met &= judge("peak MiB", cold.mebibytes, "under 1 GB", cold.mebibytes < 1e9 / 2**20)
    print(f"after an edit\nrelease {old_edited}\nours    {edited}")
    return compare_speed(old_edited, edited, 4) and met


def measure_generated(
    binary: Path, write: Callable[[Path, int], None], size: int
) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), size)
        cache = Path(folder, ".cache")
        runs = []
        for _ in range(4):
            command: list[str | Path] = [binary, "-j2", f"--cache-dir={cache}", folder]
            runs.append(succeed(command, sample=True))
            for result in (*cache.glob("llvmcache-*"), *cache.glob("runs/*")):
                result.unlink()
    # Giving up early would look like good scaling.
    found = len(re.findall(rb"\[texture-[a-z-]+\]", runs[0].output))
    if found != size // 10 or " 0 unchecked" not in runs[0].errors:
        raise BenchmarkError(f"found {found} of {size // 10} hazards\n{runs[0].errors}")
    return combine([each.cost for each in runs[1:]], min)


def scaling(options: argparse.Namespace) -> bool:
    every = sys.maxsize
    layouts: dict[str, Callable[[Path, int], None]] = {
        "many programs": partial(write_stages, per_file=10, per_main=10),
        "one library in one file": partial(write_stages, per_file=every, per_main=0),
        "one program in many files": partial(write_stages, per_file=10, per_main=every),
        "streams, a buffer each": partial(write_streams, share_buffer=False),
        "streams on one buffer": partial(write_streams, share_buffer=True),
    }
    met = True
    for name, write in layouts.items():
        small = measure_generated(options.binary, write, options.stages)
        large = measure_generated(options.binary, write, 10 * options.stages)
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
    peer = parser.add_argument_group("beside clang-tidy, as a command and in an editor")
    peer.add_argument("--samples", type=Path, help="a folder of CUDA programs")
    peer.add_argument("--include", action="append", default=[], help="in that folder")
    peer.add_argument("--clang-tidy", default="clang-tidy-22")
    peer.add_argument("--cuda-path", default="/usr/local/cuda", help="for clang-tidy")
    release = parser.add_argument_group("beside another build, on a whole tree")
    release.add_argument("--tree", type=Path)
    release.add_argument("--release", type=Path, help="the other texture-tidy")
    scale = parser.add_argument_group("generated code against ten times as much")
    scale.add_argument("--stages", type=int, choices=(10, 50, 100, 500))
    options = parser.parse_args()
    measures = [
        measure
        for measure, is_asked in (
            (beside_clang_tidy, options.samples),
            (beside_release, options.tree),
            (scaling, options.stages),
        )
        if is_asked
    ]
    if not measures or bool(options.tree) != bool(options.release):
        parser.error("give --samples, --tree with --release, or --stages")
    try:
        return 0 if min([measure(options) for measure in measures]) else 1
    except (BenchmarkError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
