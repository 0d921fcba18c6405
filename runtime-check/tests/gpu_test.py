#!/usr/bin/env python3
"""Builds each marked program, runs it under the sanitizer and checks the report.

test-inputs/README.md and docs/sanitizer.md describe the markers.
Exits with 77 if there is no GPU.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SKIPPED = 77
CHECKER_ONLY = {
    "texture-allocation-target",
    "texture-legacy-reference",
    "texture-unfilled",
}
# A sampler that CUDA refuses is reported at the call that fails.
ANY_LINE = {"texture-sampler-mode"}
MARKER = re.compile(r"// ([a-z-]+): (.*)")
NEEDS_HEADER = re.compile(r"\b(texture|surface)\s*<|cudaThread[A-Z]")

Site = tuple[str, int, str]  # File name, line and rule.


@dataclass
class Program:
    path: Path
    files: list[Path]
    expected: set[Site] = field(default_factory=set)
    markers: dict[str, list[str]] = field(default_factory=dict)
    needs_header: bool = False

    def words(self, marker: str) -> list[str]:
        return [w for text in self.markers.get(marker, []) for w in shlex.split(text)]


def load(path: Path) -> Program:
    files = sorted(path.rglob("*.*")) if path.is_dir() else [path]
    program = Program(path, files)
    for file in files:
        text = file.read_text(encoding="utf-8", errors="replace")
        program.needs_header |= bool(NEEDS_HEADER.search(text))
        for number, line in enumerate(text.splitlines(), 1):
            if not (match := MARKER.search(line)):
                continue
            program.markers.setdefault(match[1], []).append(match[2])
            if match[1] in ("expect", "known-miss"):
                rules = set(match[2].split()) - CHECKER_ONLY
                program.expected |= {(file.name, number, rule) for rule in rules}
    return program


def discover(path: Path) -> list[Path]:
    if re.search(r"_(ok|bad)$", path.stem):
        return [path] if path.is_dir() or path.suffix == ".cu" else []
    children = sorted(path.iterdir()) if path.is_dir() else []
    return [program for child in children for program in discover(child)]


def build_command(program: Program, nvcc: str, binary: Path) -> list[str]:
    texts = [file.read_text(errors="replace") for file in program.files]
    sources = [
        str(file)
        for file in program.files
        if file.suffix in (".cu", ".cpp", ".c")
        and not any(f'{file.name}"' in text for text in texts if len(texts) > 1)
    ]
    command = [nvcc, "-g", "-lineinfo", "--extended-lambda", "-w", "-lcuda"]
    if program.needs_header:
        command += [f"-I{ROOT}/runtime-check/include", "-include=texture_references.h"]
    command += [f"-I{folder}" for folder in {file.parent for file in program.files}]
    return command + program.words("nvcc") + sources + ["-o", str(binary)]


def compare(program: Program, report: dict[str, Any], status: int) -> list[str]:
    def key(site: Site) -> Site:
        return ("", 0, site[2]) if site[2] in ANY_LINE else site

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


def check(program: Program, options: argparse.Namespace) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        binary, log = Path(folder, "program"), Path(folder, "report.json")
        command = build_command(program, options.nvcc, binary)
        built = subprocess.run(command, capture_output=True, text=True, check=False)
        if built.returncode:
            return [f"it doesn't build:\n{built.stderr[:600]}"]
        command = [options.sanitizer, "--format=json", f"--log-file={log}"]
        command = ["timeout", "60", *command, *program.words("args"), str(binary)]
        for _ in range(int((program.words("runs") or ["1"])[0])):
            ran = subprocess.run(command, capture_output=True, text=True, check=False)
            if not log.exists() or not log.stat().st_size:
                return [f"there is no report:\n{ran.stderr[:600]}"]
            report = json.loads(log.read_text())
            if problems := compare(program, report, ran.returncode):
                told = report["findings"] + report["gaps"]
                return problems + [f"said: {item['message']}" for item in told]
    return []


def has_gpu() -> bool:
    try:
        listed = subprocess.run(["nvidia-smi", "-L"], capture_output=True, check=False)
    except FileNotFoundError:
        return False
    return listed.stdout.startswith(b"GPU")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sanitizer", default=str(ROOT / "build/bin/texture-sanitizer")
    )
    parser.add_argument("--nvcc", default="nvcc")
    parser.add_argument("paths", nargs="*", type=Path)
    options = parser.parse_args()
    paths = options.paths or [ROOT / "test-inputs", Path(__file__).parent / "programs"]
    programs = [load(found) for path in paths for found in discover(path.resolve())]
    if not programs:
        parser.error("no program was found")
    if not has_gpu():
        print(f"skipped {len(programs)} programs: there is no GPU")
        return SKIPPED

    runnable = [p for p in programs if "static-only" not in p.markers]
    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for program, problems in zip(
            runnable, pool.map(lambda p: check(p, options), runnable)
        ):
            if problems:
                failed += 1
                name = f"{program.path.parent.name}/{program.path.name}"
                print(f"FAILED {name}", *problems, sep="\n  ", flush=True)
    faulty = [p for p in runnable if p.expected]
    misses = sum("runtime-miss" in p.markers for p in faulty)
    print(
        f"{len(runnable) - failed} of {len(runnable)} programs passed; {len(faulty)} "
        f"have a fault that the sanitizer has a rule for, {misses} of them known "
        f"misses; skipped {len(programs) - len(runnable)} static-only ones"
    )
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
