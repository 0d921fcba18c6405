#!/usr/bin/env python3
"""Generates floating-point kernels, and compares their bits under the sanitizer.

Each kernel runs as a light copy and as a full one. Exits with 77 if there is no GPU.
"""

from __future__ import annotations

import argparse
import json
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gpu_test import PROGRAMS, ROOT, SKIPPED, gpu_architecture

KERNELS = 12
# Without -arch the driver compiles the PTX, and with -lineinfo the cubin has lines.
BUILDS = [
    "-arch=sm_{}",
    "",
    "-arch=sm_{} -lineinfo",
    "-arch=sm_{} -lineinfo -use_fast_math",
    "-arch=sm_{} -prec-div=false",
]
LEAST_SHARE_OF_COPIES = 0.9

PROGRAM = """\
#include <cuda_fp16.h>
#include "view.cuh"
const int n = 1024;
__constant__ float model[4] = {1.2345679f, 0.9876543f, -0.7182818f, 0.3141593f};
%s
int main() {
  float *block = ramp(6 * n), *apart = zeros(4 * n);
  for (auto kernel : {%s})
    for (float *out : {apart, block + 2 * n}) {
      kernel<<<n / 256, 256>>>(viewOf(block, 2 * n), out, 1.7182818f, 0.5772157f, 5);
      printHash(out, 4 * n);
    }
}
"""


class Kernel:
    """Products and sums, with stores, branches and loops between them."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.type = self.random.choice(["float"] * 4 + ["double", "__half"])
        self.count = 0

    def leaf(self, names: list[str], index: str) -> str:
        pick = self.random.random()
        if pick < 0.55 and names:
            return self.random.choice(names[-5:])
        if pick < 0.75:
            at = f"{index} + {self.random.randrange(50)}"
            return f"T(tex1Dfetch<float>(in, {at}) / 32)"
        fixed = ["a", "b", "0.37f", "2.f", "model[0]", "model[1]", "model[taps & 3]"]
        return f"T({self.random.choice(fixed)})"

    def value(self, names: list[str], index: str, depth: int = 2) -> str:
        if not depth or self.random.random() < 0.15:
            return self.leaf(names, index)
        forms = ["({} * {})"] * 8 + ["({} + {})", "({} - {})"] * 3
        forms += ["(-{} * {})", "({} / (T(3.f) + T(fabsf({}))))", "({} + T(sinf({})))"]
        parts = (self.value(names, index, self.random.randrange(depth)) for _ in "lr")
        return self.random.choice(forms).format(*parts)

    def block(self, names: list[str], index: str, depth: int) -> str:
        names, lines = list(names), []
        for _ in range(self.random.randint(2, 3 + 2 * depth)):
            pick, value = self.random.random(), self.value(names, index)
            self.count += 1
            if pick < 0.4 or not names:
                names.append(f"v{self.count}")
                lines.append(f"T {names[-1]} = {value};")
            elif pick < 0.6:
                lines.append(f"sum += {value};")
            elif pick < 0.68:
                lines.append(f"{self.random.choice(names)} = {value};")
            elif pick < 0.8 or not depth:
                lines.append(f"out[{self.random.randrange(1, 4)} * n + i] = {value};")
            elif pick < 0.9:
                test = self.random.choice(["i & 1", "taps > 2", "i % 3", "a < b"])
                arms = (self.block(names, index, depth - 1) for _ in "lr")
                lines.append("if ({}) {{\n{}}} else {{\n{}}}".format(test, *arms))
            else:
                k, end = f"k{self.count}", self.random.choice(["taps", "3", "i % 7"])
                body = self.block(names, f"{index} + {k}", depth - 1)
                lines.append(f"for (int {k} = 0; {k} < {end}; ++{k}) {{\n{body}}}")
        lines += [f"sum -= {name};" for name in names[-2:]]
        return "".join(f"{line}\n" for line in lines)

    def text(self, name: str) -> str:
        return (
            f"__global__ void {name}(cudaTextureObject_t in, float *out, float a, "
            f"float b, int taps) {{\nusing T = {self.type};\n"
            "int i = blockIdx.x * 256 + threadIdx.x;\n"
            "T sum = tex1Dfetch<float>(in, i) / 32;\n"
            f"{self.block([], 'i', 2)}out[i] = sum;\n}}\n"
        )


def generate(seed: int) -> str:
    kernels = {f"kernel{k}": Kernel(seed * KERNELS + k) for k in range(KERNELS)}
    texts = (kernel.text(name) for name, kernel in kernels.items())
    return PROGRAM % ("".join(texts), ", ".join(kernels))


def check(seed: int, options: argparse.Namespace, arch: str) -> tuple[int, int]:
    """Returns how many launches changed their bits, and how many ran as copies."""
    flags = BUILDS[seed % len(BUILDS)].format(arch).split()
    with tempfile.TemporaryDirectory() as folder:
        source, program, log = (Path(folder, n) for n in ("a.cu", "a", "a.json"))
        source.write_text(generate(seed))
        build = [options.nvcc, "-w", f"-I{PROGRAMS}", *flags, source, "-o", program]
        subprocess.run(build, check=True)
        tool = [options.sanitizer, "--format=json", f"--log-file={log}"]
        plain, checked = (
            subprocess.check_output([*start, program], text=True).split()
            for start in ([], tool)
        )
        report = json.loads(log.read_text())
    changed = [i for i, bits in enumerate(plain) if bits != checked[i]]
    for launch in changed:
        print(f"seed {seed}: launch {launch % 2} of kernel{launch // 2} has other bits")
    return len(changed), report["launches"]["instrumented"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sanitizer", default=str(ROOT / "build/bin/texture-sanitizer")
    )
    parser.add_argument("--nvcc", default="nvcc")
    parser.add_argument("--seeds", type=int, default=16, help="one for each program")
    parser.add_argument("--print", type=int, metavar="SEED", help="show one program")
    options = parser.parse_args()
    if options.print is not None:
        print(generate(options.print))
        return 0
    if not (arch := gpu_architecture()):
        print("skipped: there is no GPU")
        return SKIPPED
    with ThreadPoolExecutor() as pool:
        results = pool.map(lambda s: check(s, options, arch), range(options.seeds))
        changed, copies = map(sum, zip(*results))
    launches = 2 * KERNELS * options.seeds
    print(f"of {launches} launches, {copies} ran as copies and {changed} changed")
    return 1 if changed or copies < LEAST_SHARE_OF_COPIES * launches else 0


if __name__ == "__main__":
    sys.exit(main())
