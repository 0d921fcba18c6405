#!/usr/bin/env python3
"""Migrates whole programs with the real tool, and checks the outcome.

Each folder in programs/ is a legacy program, and each line of its `flags` is one
build. Each file or folder in refused/ marks the lines that refusals must name.
Exits with 77 if a test lacks nvcc or a GPU.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SKIPPED = 77
HEADER = ROOT / "runtime-check/include/texture_binding.h"
REFERENCES = ROOT / "runtime-check/include/texture_references.h"
RULE = "texture-legacy-reference"
LEGACY = re.compile(rb"\b(texture|surface)\s*<[^;=]*>\s*\w+\s*[;(,]")
WARNING = re.compile(r"^(.+?):\d+:\d+: warning: (.*) \[([a-z-]+)\]$", re.MULTILINE)


def run(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def builds(program: Path) -> list[list[str]]:
    flags = program / "flags"
    lines = flags.read_text().splitlines() if flags.exists() else [""]
    return [line.split() for line in lines]


def build(folder: Path, flags: list[str], binary: Path) -> str:
    """Returns what the compiler said, which should be nothing."""
    sources = [path.name for path in sorted(folder.glob("*.c[up]*"))]
    sources = [name for name in sources if not name.endswith(".cuh")]
    built = run(["nvcc", *flags, *sources, "-o", str(binary)], folder)
    return built.stderr or ("it fails" if built.returncode else "")


@dataclass
class Suite:
    tool: str
    work: Path

    def copy(self, source: Path) -> Path:
        folder = self.work / source.parent.name / source.stem
        if source.is_dir():
            shutil.copytree(source, folder)
        else:
            folder.mkdir(parents=True)
            shutil.copy(source, folder)
        return folder

    def fix(self, folder: Path) -> subprocess.CompletedProcess[str]:
        return run([self.tool, f"--checks=-*,{RULE}", "--fix", "."], folder)

    def migrated(self, program: Path) -> Path:
        folder = self.work / program.parent.name / program.stem
        if not folder.exists():
            self.fix(self.copy(program))
        return folder

    def findings(self, folder: Path, *flags: str) -> Counter[tuple[str, ...]]:
        checked = run([self.tool, f"--checks=*,-{RULE}", ".", "--", *flags], folder)
        found = Counter(WARNING.findall(checked.stdout))
        found.update((each,) for each in re.findall(r"\d+ launch.*?\)", checked.stderr))
        return found

    def edits(self, program: Path) -> Iterable[str]:
        """All of it migrates at once, and the checker sees what it saw."""
        folder = self.copy(program)
        macros = [flag for flag in builds(program)[0] if flag.startswith("-D")]
        before = self.findings(folder, *macros)
        first = self.fix(folder)
        if first.returncode or "left out" in first.stderr:
            yield first.stderr
        after = contents(folder)
        if after.get(HEADER.name) != HEADER.read_bytes():
            yield "it lacks the header"
        for name, old in contents(program).items():
            text = after[name]
            if LEGACY.search(text) or re.search(
                rb"cuda(Bind|Unbind|Thread)\w+\(", text
            ):
                yield f"{name} still has legacy code"
            if b"\r\n" in old and text.count(b"\n") != text.count(b"\r\n"):
                yield f"{name} has mixed line ends"
            if re.search(rb"send.*// no send", text):
                yield f"{name} sends a handle to a launch that can't fetch it"
        if self.fix(folder).stdout or contents(folder) != after:
            yield "a second run finds or changes something"
        if (now := self.findings(folder, *macros)) != before:
            yield f"the checker lost {before - now} and gained {now - before}"

    def finds_its_header(self, program: Path) -> Iterable[str]:
        """It uses a copy in a folder above, but not a neighbour's."""
        for place, included in ((".", "../"), ("vendor", "")):
            with tempfile.TemporaryDirectory() as scratch:
                project = Path(scratch)
                shutil.copytree(program, project / "app")
                (project / place).mkdir(exist_ok=True)
                shutil.copy(HEADER, project / place)
                self.fix(project)
                text = b"".join(contents(project / "app").values())
                if f'#include "{included}{HEADER.name}"'.encode() not in text:
                    yield f"a copy in {place} leads to the wrong include"

    def findings_stay(self, source: Path) -> Iterable[str]:
        folder = self.copy(source)
        before = self.findings(folder)
        self.fix(folder)
        if (now := self.findings(folder)) != before:
            yield f"the checker lost {before - now} and gained {now - before}"

    def refusals(self, case: Path) -> Iterable[str]:
        """`// refused: NAME: WORDS` marks the cause. Other references migrate."""
        folder = self.copy(case)
        before = contents(folder)
        fixed = self.fix(folder)
        wanted = [
            (name, number, reference, words)
            for name, text in before.items()
            for number, line in enumerate(text.decode().splitlines(), 1)
            for reference, words in re.findall(r"// refused: (\w+): ([^/]*\w)", line)
        ]
        for name, number, _, words in wanted:
            note = rf"{name}:{number}:\d+: note: it can't be migrated: .*{words}"
            if not re.search(note, fixed.stdout):
                yield f"no note at {name}:{number} says '{words}':\n{fixed.stderr}"
            if f"{name}:{number}: " not in fixed.stderr:
                yield f"the summary doesn't name {name}:{number}"
        left = re.findall(r"warning: '(?:\w+::)*(\w+)' is a", self.fix(folder).stdout)
        if not wanted or sorted(left) != sorted(each[2] for each in wanted):
            yield f"the references that stay are {left}"
        if len(left) == len(WARNING.findall(fixed.stdout)):
            if contents(folder) != before:
                yield "files changed, though nothing migrated"
        elif contents(folder) == before:
            yield "no file changed"

    def compiles(self, program: Path) -> Iterable[str]:
        """Without a warning, a deprecated call or anything of ours."""
        strict = ["-Werror=all-warnings", "-Xcompiler=-Wall,-Werror"]
        for flags in builds(program):
            folder = self.migrated(program)
            if said := build(folder, [*strict, *flags], folder.with_suffix(".after")):
                yield said

    def results(self, program: Path) -> Iterable[str]:
        """It prints its `expected`, or else what it printed on real references."""
        folder = self.migrated(program)
        old, new = folder.with_suffix(".before"), folder.with_suffix(".after")
        expected = program / "expected"
        for flags in builds(program):
            said = build(folder, flags, new)
            if not expected.exists():
                said += build(program, ["-w", "-include", str(REFERENCES), *flags], old)
            if said:
                yield said
                continue
            wanted = run(
                ["cat", "expected"] if expected.exists() else [str(old)], folder
            )
            got = run([str(new)], folder)
            if wanted.returncode or got.returncode or not wanted.stdout:
                yield f"they exit with {wanted.returncode} and {got.returncode}"
            if wanted.stdout != got.stdout:
                yield f"it printed\n{wanted.stdout}and now prints\n{got.stdout}"


def inputs_with_references() -> list[Path]:
    cases = sorted((ROOT / "test-inputs").glob("*/*"))
    return [
        case
        for case in cases
        if any(
            LEGACY.search(path.read_bytes())
            for path in (case.rglob("*.*") if case.is_dir() else [case])
        )
    ]


def has_gpu() -> bool:
    return bool(shutil.which("nvidia-smi")) and not run(["nvidia-smi"], HERE).returncode


def sanitize(suite: Suite, sanitizer: str) -> int:
    """The markers move with their lines, so the sanitizer's own test applies."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        folders = map(str, pool.map(suite.migrated, inputs_with_references()))
    test = ROOT / "runtime-check/tests/gpu_test.py"
    command = [sys.executable, str(test), f"--sanitizer={sanitizer}", *folders]
    return subprocess.run(command, check=False).returncode


def main() -> int:
    on_gpu = ["results", "sanitized"]
    tests = ["edits", "finds_its_header", "findings_stay", "refusals", "compiles"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", choices=tests + on_gpu)
    parser.add_argument("--tool", default=str(ROOT / "build/bin/texture-tidy"))
    parser.add_argument(
        "--sanitizer", default=str(ROOT / "build/bin/texture-sanitizer")
    )
    parser.add_argument(
        "--work",
        type=Path,
        help="keep the migrated programs here; the tests that compile reuse "
        "them, and then need no tool on the GPU's machine",
    )
    options = parser.parse_args()
    if options.test in ["compiles", *on_gpu] and not shutil.which("nvcc"):
        print("skipped: there is no nvcc")
        return SKIPPED
    if options.test in on_gpu and not has_gpu():
        print("skipped: there is no GPU")
        return SKIPPED
    folder = HERE / ("refused" if options.test == "refusals" else "programs")
    cases = sorted(folder.iterdir())
    if options.test == "findings_stay":
        cases = inputs_with_references()

    with tempfile.TemporaryDirectory() as scratch:
        suite = Suite(options.tool, (options.work or Path(scratch)).resolve())
        if options.test == "sanitized":
            return sanitize(suite, options.sanitizer)
        test: Callable[[Path], Iterable[str]] = getattr(suite, options.test)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            outcomes = list(pool.map(lambda case: list(test(case)), cases))
    for case, problems in zip(cases, outcomes):
        if problems:
            print(f"FAILED {case.relative_to(ROOT)}", *problems, sep="\n  ")
    print(f"{outcomes.count([])} of {len(cases)} passed")
    return 1 if any(outcomes) or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
