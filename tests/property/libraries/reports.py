"""Runs `texture-tidy` on a library's files."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from spelling import Files


@dataclass(frozen=True, order=True)
class Finding:
    file: str  # Without its folder.
    line: int
    rule: str


@dataclass(frozen=True)
class Report:
    findings: frozenset[Finding]
    verdicts: dict[str, str]  # By kernel, since each has one launch.

    def __str__(self) -> str:
        found = [f"{f.rule} at {f.file}:{f.line}" for f in sorted(self.findings)]
        verdicts = [f"{kernel} {verdict}" for kernel, verdict in self.verdicts.items()]
        return ", ".join(found + verdicts)


def write(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def listing(files: Files) -> str:
    return "".join(f"// ---- {name}\n{text}" for name, text in files.items())


def check(files: Files, folder: Path) -> Report:
    """Replaces the folder. Using one again lets the checker's cache save parses."""
    write(files, folder)
    binary = Path(os.environ["TEXTURE_TIDY"]).resolve()
    command = [
        str(binary),
        "-j1",
        "--format=json",
        "--config={}",
        ".",
        "--",
        "-Iinclude",
    ]
    run = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, timeout=240, check=False
    )
    if run.returncode:
        raise RuntimeError(f"status {run.returncode}: {run.stderr}\n{listing(files)}")
    report = json.loads(run.stdout)
    for obstacle in "compileErrors", "missingHeaders":
        if notes := report["notAnalysed"][obstacle]:
            raise RuntimeError(f"not valid CUDA: {notes}\n{listing(files)}")
    return Report(
        frozenset(
            Finding(Path(found["file"]).name, found["line"], found["rule"])
            for found in report["findings"]
            if found["rule"] != "analysis-incomplete"
        ),
        {launch["kernel"]: launch["verdict"] for launch in report["launches"]},
    )
