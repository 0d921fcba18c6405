#!/usr/bin/env python3
"""Builds the programs in header/ with texture_binding.h, and runs them.

Each line of a program's `flags` is one build, and each lib*.cu is a shared library
with its own static runtime. A program that brings a simulated runtime runs without a
GPU too. Exits with 77 if a test lacks nvcc or a GPU.
"""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from migration_test import HEADER, HERE, SKIPPED, builds, has_gpu, run

STRICT = ["-std=c++11", "-Werror=all-warnings", "-Xcompiler=-Wall,-Wextra,-Werror"]
PROGRAMS = HERE / "header"


def compile_into(binary: Path, sources: Iterable[Path], flags: list[str]) -> str:
    """Returns what the compiler said, which should be nothing."""
    command = ["nvcc", *STRICT, f"-I{HEADER.parent}", *flags, *map(str, sources)]
    built = run([*command, "-o", str(binary)], binary.parent)
    return built.stderr or ("it fails" if built.returncode else "")


def check(program: Path, flags: list[str], runs: bool) -> Iterable[str]:
    with tempfile.TemporaryDirectory() as scratch:
        sources = sorted([*program.glob("*.cu"), *program.glob("*.cpp")])
        for index, source in enumerate(sources):
            if source.name.startswith("lib"):
                sources[index] = library = Path(scratch, source.stem + ".so")
                shared = [*flags, "-shared", "-Xcompiler=-fPIC"]
                yield compile_into(library, [source], shared)
                listed = run(["nm", "-DC", "--defined-only", str(library)], HERE)
                yield listed.stderr
                for line in listed.stdout.splitlines():
                    if "binding" in line.lower() and "std::" not in line:
                        yield f"{library.name} exports {line}"
        binary = Path(scratch, "program")
        if said := compile_into(binary, sources, flags):
            yield said
        elif runs or "-cudart=none" in flags:
            got = run([str(binary)], HERE)
            if got.returncode or got.stdout != (program / "expected").read_text():
                yield f"it exits with {got.returncode}, and prints\n{got.stdout}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", choices=["compiles", "results"])
    runs = parser.parse_args().test == "results"
    if not shutil.which("nvcc") or (runs and not has_gpu()):
        print("skipped: there is no nvcc, or no GPU")
        return SKIPPED
    programs = sorted(path.parent for path in PROGRAMS.glob("*/expected"))
    cases = [(program, flags) for program in programs for flags in builds(program)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        said = pool.map(lambda case: list(check(case[0], case[1], runs)), cases)
        outcomes = [[text for text in each if text] for each in said]
    for (program, flags), problems in zip(cases, outcomes):
        if problems:
            print(" ".join(["FAILED", program.name, *flags]), *problems, sep="\n  ")
    print(f"{outcomes.count([])} of {len(cases)} passed")
    return 1 if any(outcomes) or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
