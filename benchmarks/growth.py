"""Generated code against ten times as much."""

import argparse
import re
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from generated import write_baseline, write_classes, write_stages, write_streams
from measure import BenchmarkError, Cost, Run, combine, judge, succeed

MIGRATE = ["--checks=-*,texture-legacy-reference", "--fix-diff"]


def found_every_tenth(done: Run, size: int) -> bool:
    found = len(re.findall(rb"\[texture-[a-z-]+\]", done.output))
    return found == size // 10 and " 0 unchecked" in done.errors


@dataclass(frozen=True)
class Layout:
    write: Callable[[Path, int], None]
    # Giving up early would look like good scaling.
    is_complete: Callable[[Run, int], bool] = found_every_tenth
    flags: list[str] = field(default_factory=list)


def migration(per_file: int) -> Layout:
    return Layout(
        partial(write_stages, per_file=per_file, per_main=0),
        lambda done, size: f"fixes {size} of {size} findings" in done.errors,
        MIGRATE,
    )


EVERY = sys.maxsize
LAYOUTS = {
    "many programs": Layout(partial(write_stages, per_file=10, per_main=10)),
    "one library in one file": Layout(
        partial(write_stages, per_file=EVERY, per_main=0)
    ),
    "one program in many files": Layout(
        partial(write_stages, per_file=10, per_main=EVERY)
    ),
    "streams, a buffer each": Layout(partial(write_streams, share_buffer=False)),
    "streams on one buffer": Layout(partial(write_streams, share_buffer=True)),
    "ten times as many files of classes with one method name": Layout(
        lambda folder, size: write_classes(folder, 10 * size),
        lambda done, size: f"{10 * size} files left out" in done.errors,
    ),
    "references to migrate, in one file": migration(EVERY),
    "references to migrate, ten a file": migration(10),
    "ten times as many outdated baseline entries": Layout(
        lambda folder, size: write_baseline(folder, 10 * size),
        lambda done, size: f"and {10 * size - 5} more" in done.errors,
        ["--baseline={folder}/known.json"],
    ),
}


def measure_generated(binary: Path, layout: Layout, size: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        layout.write(Path(folder), size)
        cache = Path(folder, ".cache")
        flags = [each.format(folder=folder) for each in layout.flags]
        runs = []
        for _ in range(4):
            command: list[str | Path] = [binary, "-j2", f"--cache-dir={cache}", folder]
            runs.append(succeed([*command, *flags], sample=True))
            for result in (*cache.glob("llvmcache-*"), *cache.glob("runs/*")):
                result.unlink()
    if not layout.is_complete(runs[0], size):
        raise BenchmarkError(f"the run left work undone\n{runs[0].errors[-2000:]}")
    return combine([each.cost for each in runs[1:]], min)


def scaling(options: argparse.Namespace) -> bool:
    met = True
    for name, layout in LAYOUTS.items():
        small = measure_generated(options.binary, layout, options.stages)
        large = measure_generated(options.binary, layout, 10 * options.stages)
        print(f"{name}\n 1x {small}\n10x {large}")
        for title, ratio in (
            ("times the CPU time", large.cpu / small.cpu),
            ("times the memory", large.mebibytes / small.mebibytes),
        ):
            met &= judge(title, ratio, "at most 12", ratio <= 12)
    return met
