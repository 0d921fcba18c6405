#!/usr/bin/env python3
"""Measures texture-tidy. Each figure is a ratio between two runs on this machine.

The status is 1 if a target is missed, and 2 if nothing could be measured.
"""

import argparse
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from generated import stage
from growth import MIGRATE, scaling
from lsp_client import Client
from measure import BenchmarkError, Cost, combine, compare_speed, run, succeed

ROOT = Path(__file__).resolve().parent.parent
FETCH = re.compile(rb"\b(tex|surf)([123]D|Cubemap)\w*\s*[<(]")


def texture_files(folder: Path) -> list[Path]:
    files = [each for each in folder.rglob("*.cu") if FETCH.search(each.read_bytes())]
    if not files:
        raise BenchmarkError(f"no .cu file in {folder} uses a texture")
    return sorted(files)


def includes(options: argparse.Namespace) -> list[str]:
    return [f"-I{options.samples.resolve() / each}" for each in options.include]


def measure_clang_tidy(
    options: argparse.Namespace, files: list[Path], own_flags: list[str]
) -> dict[Path, Cost]:
    """On the files that it parses without an error."""
    flags = ["-std=c++17", "--cuda-host-only", f"--cuda-path={options.cuda_path}"]
    flags += ["-isystem", f"{options.cuda_path}/include/cccl", *own_flags]
    flags += ["-isystem", f"{options.cuda_path}/include"]
    peer = [options.clang_tidy, "--checks=-*,clang-analyzer-*", "--config={}"]
    runs = {file: run([*peer, file, "--", *flags]) for file in files}
    costs = {file: each.cost for file, each in runs.items() if each.status == 0}
    if not costs:
        raise BenchmarkError("clang-tidy parses no file; see its flags")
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

    def add_fault(number: int) -> None:
        client.send(client.edit(file, f"{text}\n#include <utility>{stage(number)}"))
        if f"blur{number}" not in str(client.diagnostics(file)):
            raise BenchmarkError(f"the fault that was added to {file} was not found")

    # A check's time is counted when the next edit ends it, so this one takes the
    # time of opening the file out of the figure.
    add_fault(0)
    start, used = time.perf_counter(), processor_seconds(client.process.pid)
    for number in range(10, 10 * edits + 1, 10):
        add_fault(number)
    wall = time.perf_counter() - start
    used = processor_seconds(client.process.pid) - used
    client.close()
    return Cost(wall / edits, used / edits, 0)


def beside_clang_tidy(options: argparse.Namespace) -> bool:
    files = texture_files(options.samples.resolve())
    theirs = measure_clang_tidy(options, files, includes(options))
    slow = combine(list(theirs.values()), sum)
    print(f"clang-tidy {slow}")
    met = True
    for title, measure, target in (
        ("one process a file", measure_command, 25),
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


def project_beside_clang_tidy(options: argparse.Namespace) -> bool:
    """Our one run starts with an empty cache."""
    root = options.project.resolve()
    files = sorted([*root.rglob("*.cu"), *root.rglob("*.cpp")])
    theirs = measure_clang_tidy(options, files, options.flag)
    slow = combine(list(theirs.values()), sum)
    with tempfile.TemporaryDirectory() as cache:
        command = [options.binary, f"--cache-dir={cache}", *theirs]
        ours = succeed([*command, "--", "-std=c++17", *options.flag])
    print(f"{ours.errors.splitlines()[-1]}\nclang-tidy {slow}\nours       {ours.cost}")
    return compare_speed(slow, ours.cost, 3)


def beside_release(options: argparse.Namespace) -> bool:
    """Each starts with an empty cache."""
    costs = []
    for binary in (options.release, options.binary):
        with tempfile.TemporaryDirectory() as cache:
            command = [binary, f"--cache-dir={cache}", options.tree]
            done = succeed([*command, *(MIGRATE if options.migrate else [])])
        print(f"{binary}\n{done.cost}")
        costs.append(done.cost)
    return compare_speed(costs[0], costs[1], 5 if options.migrate else 4)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "build/bin/texture-tidy")
    peer = parser.add_argument_group("beside clang-tidy, as a command and in an editor")
    peer.add_argument("--samples", type=Path, help="a folder of CUDA programs")
    peer.add_argument("--include", action="append", default=[], help="in that folder")
    peer.add_argument("--clang-tidy", default="clang-tidy-22")
    peer.add_argument("--cuda-path", default="/usr/local/cuda", help="for clang-tidy")
    project = parser.add_argument_group("beside clang-tidy, on a project")
    project.add_argument("--project", type=Path)
    project.add_argument("--flag", action="append", default=[], help="of its build")
    release = parser.add_argument_group("beside another build, on a whole tree")
    release.add_argument("--tree", type=Path)
    release.add_argument("--release", type=Path, help="the other texture-tidy")
    release.add_argument("--migrate", action="store_true", help="its references")
    scale = parser.add_argument_group("generated code against ten times as much")
    scale.add_argument("--stages", type=int, choices=(10, 50, 100, 200, 500))
    options = parser.parse_args()
    measures = [
        measure
        for measure, is_asked in (
            (beside_clang_tidy, options.samples),
            (project_beside_clang_tidy, options.project),
            (beside_release, options.tree),
            (scaling, options.stages),
        )
        if is_asked
    ]
    if not measures or bool(options.tree) != bool(options.release):
        parser.error("give --samples, --project, --tree with --release, or --stages")
    try:
        return 0 if min([measure(options) for measure in measures]) else 1
    except (BenchmarkError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
