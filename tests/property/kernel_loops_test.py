"""Generated kernels that move pointers and indices in loops, against running their threads."""

from __future__ import annotations

import json
import os
import random
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

SEEDS = int(os.environ.get("TEXTURE_TIDY_SEEDS", "1000"))
THREADS, LENGTH, OUT = 8, 4096, 1 << 20  # `in` lies at 0, and `out` at OUT.


@dataclass
class Thread:
    values: dict[str, int]
    writes: set[int] = field(default_factory=set)

    def value(self, expression: str) -> int:
        return int(eval(expression, {}, self.values))


@dataclass
class Code:
    """`run` gives the jump that ends it: "break", "continue", "return" or ""."""

    text: str
    run: Callable[[Thread], str]


def assignment(name: str, expression: str) -> Code:
    def run(thread: Thread) -> str:
        thread.values[name] = thread.value(expression)
        return ""

    return Code(f"{name} = {expression};", run)


def store(place: str) -> Code:
    def run(thread: Thread) -> str:
        thread.writes.add(thread.value(place))
        return ""

    return Code(f"*({place}) = v;", run)


def sequence(parts: list[Code]) -> Code:
    return Code(
        " ".join(part.text for part in parts),
        lambda thread: next(filter(None, (part.run(thread) for part in parts)), ""),
    )


def branch(test: str, then: Code, otherwise: Code) -> Code:
    return Code(
        f"if ({test}) {{ {then.text} }} else {{ {otherwise.text} }}",
        lambda thread: (then if thread.value(test) else otherwise).run(thread),
    )


def loop(counter: str, head: tuple[str, str, str], body: Code) -> Code:
    first, test, following = head

    def run(thread: Thread) -> str:
        thread.values[counter] = thread.value(first)
        while thread.value(test):
            jump = body.run(thread)
            if jump in ("break", "return"):
                return "" if jump == "break" else jump
            thread.values[counter] = thread.value(following)
        return ""

    return Code(
        f"for (int {counter} = {first}; {test}; {counter} = {following}) {{ {body.text} }}",
        run,
    )


def block(dice: random.Random, counters: str, depth: int) -> Code:
    return sequence(
        [statement(dice, counters, depth) for _ in range(dice.randint(1, 3))]
    )


def statement(dice: random.Random, counters: str, depth: int) -> Code:
    kind = dice.random()
    if kind < 0.2 and depth < 3 and len(counters) < 2:
        name = "ij"[len(counters)]
        heads = [
            ("0", f"{name} < n", f"{name} + 1"),
            ("n", f"{name} > 0", f"{name} - 1"),
        ]
        heads += [
            ("0", f"{name} != n", f"{name} + 1"),
            ("1", f"{name} < 9", f"{name} * 2"),
        ]
        heads += [("id", f"{name} < n", f"{name} + 2")]
        return loop(name, dice.choice(heads), block(dice, counters + name, depth + 1))
    if kind < 0.4 and depth < 3:
        tested = dice.choice([*counters * 3, "a", "b", "n", "id"])
        limit = dice.choice([0, 64, 128] if tested in "ab" else [0, 1, 2, 3])
        test = dice.choice(
            [f"{tested} {dice.choice(['==', '!=', '<', '>'])} {limit}"] * 5 + ["p == q"]
        )
        then = block(dice, counters, depth + 1)
        if dice.random() < 0.5:
            jump = dice.choice(
                ["break", "break", "continue", "return"] if counters else ["return"]
            )
            then = sequence([then, Code(f"{jump};", lambda _: jump)])
        return branch(
            test,
            then,
            block(dice, counters, depth + 1) if dice.random() < 0.3 else sequence([]),
        )
    if kind < 0.65:
        name = dice.choice("pq")
        return assignment(
            name,
            dice.choice(
                ["p", "q", "src", "src + 128", "out", f"{name} + 64", f"{name} - 64"]
            ),
        )
    if kind < 0.8:
        name = dice.choice("ab")
        return assignment(
            name,
            dice.choice(
                ["a", "b", "0", "128", f"{name} + 64", f"{name} - 64", f"128 - {name}"]
            ),
        )
    return store(
        f"{dice.choice('pq')} + id + {dice.choice(['0', 'a', 'b', *(f'64 * {c}' for c in counters)])}"
    )


@dataclass
class Kernel:
    text: str
    is_faulty: bool


def generate(number: int) -> Kernel:
    """A kernel that stays inside its buffers."""
    dice = random.Random(number)
    while True:
        count = dice.randint(0, 5)
        start = sequence(
            [
                assignment(name, dice.choice(["out + 512", "out + 512", "src + 128"]))
                for name in "pq"
            ]
        )
        body = sequence(
            [start, block(dice, "", 0), block(dice, "", 0), store("p + id + a")]
        )
        writes: set[int] = set()
        for index in range(THREADS):
            thread = Thread(
                {"src": 0, "out": OUT, "n": count, "id": index, "a": 0, "b": 64}
            )
            body.run(thread)
            writes |= thread.writes
        if "for" in body.text and all(
            0 <= each % OUT < LENGTH and each >= 0 for each in writes
        ):
            break
    # Each thread fetches what the thread opposite would write at the start of `src`.
    text = f"""texture<float> t{number};
__global__ void k{number}(float *src, float *out, int n) {{
  int id = threadIdx.x, a = 0, b = 64;
  float v = tex1Dfetch(t{number}, {THREADS - 1} - id), *p, *q;
  {body.text}
}}
void run{number}() {{
  float *src, *out;
  cudaMalloc(&src, {4 * LENGTH}), cudaMalloc(&out, {4 * LENGTH}), cudaMemset(src, 0, {4 * LENGTH});
  cudaBindTexture(0, t{number}, src, {4 * THREADS});
  k{number}<<<1, {THREADS}>>>(src, out, {count});
  cudaDeviceSynchronize();
}}
"""
    return Kernel(text, any(each < THREADS for each in writes))


def verdicts(kernels: list[Kernel]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "kernels.cu")
        source.write_text("".join(kernel.text for kernel in kernels))
        command = [
            os.environ["TEXTURE_TIDY"],
            "--format=json",
            "--checks=-*,texture-write-read",
            str(source),
        ]
        report = json.loads(
            subprocess.run(command, check=True, capture_output=True).stdout
        )
    return {launch["kernel"]: launch["verdict"] for launch in report["launches"]}


class KernelLoops(unittest.TestCase):
    def test_no_verdict_is_wrong_and_most_are_given(self) -> None:
        kernels = [generate(number) for number in range(SEEDS)]
        found = verdicts(kernels)
        for number, kernel in enumerate(kernels):
            with self.subTest(kernel.text):
                if kernel.is_faulty:
                    self.assertNotEqual(found[f"k{number}"], "clean")
                # The checker takes some thread to get past a loop that may return.
                elif "return" not in kernel.text:
                    self.assertNotEqual(found[f"k{number}"], "finding")
        for verdict in ("clean", "finding"):
            self.assertGreater(list(found.values()).count(verdict), SEEDS // 20)


if __name__ == "__main__":
    unittest.main()
