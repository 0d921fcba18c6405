#!/usr/bin/env python3
"""Builds each marked program, runs it under the sanitizer and checks the report.

test-inputs/README.md and docs/sanitizer-internals.md describe the markers.
Exits with 77 if there is no GPU.
"""

from __future__ import annotations

import argparse
import importlib.util
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SKIPPED = 77
PROGRAMS = Path(__file__).resolve().parent / "programs"
# A sampler that CUDA refuses is reported at the call that fails.
ANY_LINE = {"texture-sampler-mode"}
MARKER = re.compile(r"(?://|#) ([a-z-]+): (.*)")
NEEDS_HEADER = re.compile(r"\b(texture|surface)\s*<|cudaThread[A-Z]")
LIBRARY_HEADER = re.compile(r"<(cublas|cufft|curand|cusparse|nvrtc)(?:_v2)?\.h>")

# Runs mostly wait for the driver, so builds go on beside them.
CORES = os.cpu_count() or 1
BUILDERS, RUNNERS = threading.Semaphore(CORES), threading.Semaphore(CORES)

Site = tuple[str, int, str]  # File name, line and rule.


@dataclass
class Program:
    path: Path
    files: list[Path]
    expected: set[Site] = field(default_factory=set)
    markers: dict[str, list[str]] = field(default_factory=dict)
    text: str = ""
    variant: str = ""  # More flags for nvcc.

    def words(self, marker: str) -> list[str]:
        return [w for text in self.markers.get(marker, []) for w in shlex.split(text)]


def load(path: Path, known_rules: set[str]) -> Program:
    files = sorted(path.rglob("*.*")) if path.is_dir() else [path]
    program = Program(path, files)
    for file in files:
        text = file.read_text(encoding="utf-8", errors="replace")
        program.text += text
        for number, line in enumerate(text.splitlines(), 1):
            if not (match := MARKER.search(line)):
                continue
            program.markers.setdefault(match[1], []).append(match[2])
            if match[1] in ("expect", "known-miss"):
                rules = set(match[2].split()) & known_rules
                program.expected |= {(file.name, number, rule) for rule in rules}
    return program


def discover(path: Path) -> list[Path]:
    if re.search(r"_(ok|bad)$", path.stem):
        return [path] if path.is_dir() or path.suffix in (".cu", ".py") else []
    children = sorted(path.iterdir()) if path.is_dir() else []
    return [program for child in children for program in discover(child)]


def reason_to_skip(program: Program, arch: str) -> str:
    if "static-only" in program.markers:
        return "static-only"
    if int(arch) < (least := int((program.words("least-arch") or ["0"])[0])):
        return f"no sm_{least}"
    if program.path.suffix != ".py" and not re.search(r"\bmain\s*\(", program.text):
        return "no main"
    for module in program.words("needs"):
        if not importlib.util.find_spec(module):
            return f"no {module}"
    return ""


def build_command(program: Program, nvcc: str, binary: Path, arch: str) -> list[str]:
    if program.path.suffix == ".py":
        source = str(PROGRAMS / "extension.cu")
        shared = ["-shared", "-Xcompiler=-fPIC", "-o", str(binary)]
        return [nvcc, "-g", "-lineinfo", source, *shared]
    texts = [file.read_text(errors="replace") for file in program.files]
    sources = [
        str(file)
        for file in program.files
        if file.suffix in (".cu", ".cpp", ".c")
        and not any(f'{file.name}"' in text for text in texts if len(texts) > 1)
    ]
    command = [nvcc, "-g", "-lineinfo", "--extended-lambda", "-w", "-lcuda"]
    if NEEDS_HEADER.search(program.text):
        command += [f"-I{ROOT}/runtime-check/include", "-include=texture_references.h"]
    command += [f"-I{folder}" for folder in {file.parent for file in program.files}]
    command += [f"-l{name}" for name in LIBRARY_HEADER.findall(program.text)]
    flags = program.words("nvcc") + shlex.split(program.variant)
    command += [flag.replace("{arch}", arch) for flag in flags]
    return [*command, *sources, "-o", str(binary)]


def compare(program: Program, report: dict[str, Any], status: int) -> list[str]:
    def key(site: Site) -> Site:
        # Python's lines are not in a stack.
        any_line = site[2] in ANY_LINE or program.path.suffix == ".py"
        return ("", 0, site[2]) if any_line else site

    expected = {key(site) for site in program.expected}
    found = set()
    for finding in report["findings"]:
        # The marked call may lead to the launch through a wrapper.
        frames = finding["frames"] or [{"file": "", "line": 0}]
        stack = [
            key((Path(f["file"]).name, f["line"], finding["rule"])) for f in frames
        ]
        found.add(next((site for site in stack if site in expected), stack[0]))
    allowed = program.words("allow") + program.words("runtime-allow")
    problems = [
        f"unexpected {site}" for site in found - expected if site[2] not in allowed
    ]
    if "runtime-miss" not in program.markers:
        problems += [f"missing {site}" for site in expected - found]
    elif expected <= found:
        problems.append("all was found, so remove the runtime-miss marker")

    said = program.markers.get("says", [])
    text = json.dumps(report)
    problems += [f"the report lacks '{part}'" for part in said if part not in text]
    if program.path.stem.endswith("_ok") and not said:
        problems += [gap["message"] for gap in report["gaps"]]
    wanted = program.words("exit") or ["0"] * program.path.stem.endswith("_ok")
    if wanted and status != int(wanted[0]):
        problems.append(f"the exit status is {status}")
    return problems


def check(program: Program, options: argparse.Namespace, arch: str) -> list[str] | None:
    """Returns the problems, or None if the program says that it can't run here."""

    def run(
        command: list[str], turn: threading.Semaphore = RUNNERS
    ) -> subprocess.CompletedProcess[str]:
        with turn:
            return subprocess.run(
                ["timeout", "-k", "5", "120", *command],
                capture_output=True,
                text=True,
                errors="replace",
                env=environment,
                check=False,
            )

    with tempfile.TemporaryDirectory() as folder:
        binary, log = Path(folder, "program"), Path(folder, "report.json")
        environment = {**os.environ, "CUPY_CACHE_DIR": folder}
        environment["CUDA_CACHE_PATH"] = str(Path(folder, "jit"))
        environment.update(pair.partition("=")[::2] for pair in program.words("env"))
        built = run(build_command(program, options.nvcc, binary, arch), BUILDERS)
        if built.returncode:
            return [f"it doesn't build:\n{built.stderr[:600]}"]
        plain = [str(binary)]
        if program.path.suffix == ".py":
            plain = [sys.executable, "-B", str(program.path), *plain]
        tool = [options.sanitizer, "--format=json", f"--log-file={log}"]
        for _ in range(int((program.words("runs") or ["1"])[0])):
            ran = run([*tool, *program.words("args"), *plain])
            if ran.returncode == SKIPPED == run(plain).returncode:
                return None
            if not log.exists() or not log.stat().st_size:
                return [f"there is no report:\n{ran.stderr[:600]}"]
            report = json.loads(log.read_text())
            problems = compare(program, report, ran.returncode)
            if "same-output" in program.markers:
                alone = run(plain)
                if alone.returncode or not alone.stdout or alone.stdout != ran.stdout:
                    problems.append(f"alone, it prints {alone.stdout[:300]!r}")
            if problems:
                told = report["findings"] + report["gaps"]
                return [
                    *problems,
                    *(f"said: {item['message']}" for item in told),
                    f"counted: {report['launches']}",
                    f"printed: {ran.stdout[:300]!r} {ran.stderr[-300:]!r}",
                ]
    return []


def gpu_architecture() -> str:
    """Such as "90"; empty if there is no GPU."""
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    try:
        listed = subprocess.run(query, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        return ""
    found = re.match(r"(\d+)\.(\d)", listed.stdout)
    return found[1] + found[2] if found else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sanitizer", default=str(ROOT / "build/bin/texture-sanitizer")
    )
    parser.add_argument("--nvcc", default="nvcc")
    parser.add_argument("paths", nargs="*", type=Path)
    options = parser.parse_args()
    listing = [options.sanitizer, "--checks=*", "--list-checks"]
    rules = set(subprocess.check_output(listing, text=True).split())
    programs = [
        replace(program, variant=variant)
        for path in options.paths or [PROGRAMS, ROOT / "test-inputs"]
        for program in (load(found, rules) for found in discover(path.resolve()))
        for variant in ["", *program.markers.get("also-nvcc", [])]
    ]
    if not programs:
        parser.error("no program was found")
    if not (arch := gpu_architecture()):
        print(f"skipped {len(programs)} programs: there is no GPU")
        return SKIPPED

    skipped = Counter(filter(None, (reason_to_skip(p, arch) for p in programs)))
    runnable = [p for p in programs if not reason_to_skip(p, arch)]
    # Python takes longest to start.
    runnable.sort(key=lambda p: p.path.suffix != ".py")
    failed = declined = 0
    with ThreadPoolExecutor(2 * CORES) as pool:
        for program, problems in zip(
            runnable, pool.map(lambda p: check(p, options, arch), runnable)
        ):
            if problems is None:
                declined += 1
                skipped[f"exits with {SKIPPED} on this machine"] += 1
            elif problems:
                failed += 1
                name = f"{program.path.parent.name}/{program.path.name}"
                heading = f"FAILED {name} {program.variant}"
                print(heading, *problems, sep="\n  ", flush=True)
    total = len(runnable) - declined
    faulty = [p for p in runnable if p.expected]
    misses = sum("runtime-miss" in p.markers for p in faulty)
    print(
        f"{total - failed} of {total} programs passed; {len(faulty)} "
        f"have a fault that the sanitizer has a rule for, {misses} of them known misses"
    )
    for reason, count in skipped.items():
        print(f"skipped {count}: {reason}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
