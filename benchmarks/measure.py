"""Runs a command, and judges what it cost."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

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
