"""Programs of any size, with a hazard in every tenth part."""

import json
import sys
from pathlib import Path


def stage(number: int) -> str:
    """A ping-pong filter. Every tenth writes the buffer that it fetches."""
    target = "front" if number % 10 == 0 else "back"
    return f"""
texture<float> source{number};
__global__ void blur{number}(float *out, int n) {{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n - 1)
    out[i] = tex1Dfetch(source{number}, i) + tex1Dfetch(source{number}, i + 1);
}}
void stage{number}(int n) {{
  float *front, *back;
  cudaMalloc(&front, n * sizeof(float));
  cudaMalloc(&back, n * sizeof(float));
  cudaMemset(front, 0, n * sizeof(float));
  for (int step = 0; step < n; ++step) {{
    cudaBindTexture(0, source{number}, front, n * sizeof(float));
    blur{number}<<<(n + 255) / 256, 256>>>({target}, n);
    std::swap(front, back);
  }}
  cudaFree(front);
  cudaFree(back);
}}
"""


def write_stages(folder: Path, stages: int, per_file: int, per_main: int) -> None:
    """Without a main (per_main is 0), the code is a library."""
    for first in range(0, stages, per_file):
        text = "".join(map(stage, range(first, min(first + per_file, stages))))
        (folder / f"stages{first}.cu").write_text("#include <utility>\n" + text)
    for first in range(0, stages, per_main) if per_main else ():
        numbers = range(first, min(first + per_main, stages))
        (folder / f"main{first}.cpp").write_text(
            "".join(f"void stage{number}(int);\n" for number in numbers)
            + "int main(int count, char **) {\n"
            + "".join(f"  stage{number}(count * 4096);\n" for number in numbers)
            + "}\n"
        )


def write_streams(folder: Path, streams: int, *, share_buffer: bool) -> None:
    """All tiles are uploaded, then all are filtered, each on a stream of its own."""
    lines = [
        "texture<float> source;",
        "__global__ void blur(float *out, int first) {",
        "  out[threadIdx.x] = tex1Dfetch(source, first + threadIdx.x);",
        "}",
        "int main() {",
        "  float *host, *out, *all;",
        "  cudaMallocHost(&host, 1024), cudaMalloc(&out, 1024);",
        f"  cudaMalloc(&all, {1024 * streams});",
    ]
    if share_buffer:
        lines.append(f"  cudaBindTexture(0, source, all, {1024 * streams});")
    for n in range(streams):
        lines += [
            f"  float *in{n} = all + {256 * n};",
            "" if share_buffer else f"  cudaMalloc(&in{n}, 1024);",
            f"  cudaStream_t copy{n}, work{n};",
            f"  cudaEvent_t copied{n};",
            f"  cudaStreamCreate(&copy{n}), cudaStreamCreate(&work{n});",
            f"  cudaEventCreate(&copied{n});",
        ]
    for n in range(streams):
        lines += [
            f"  cudaMemcpyAsync(in{n}, host, 1024, cudaMemcpyHostToDevice, copy{n});",
            f"  cudaEventRecord(copied{n}, copy{n});",
        ]
    for n in range(streams):
        lines += [
            f"  cudaStreamWaitEvent(work{n}, copied{n});" if n % 10 else "",
            "" if share_buffer else f"  cudaBindTexture(0, source, in{n}, 1024);",
            f"  blur<<<1, 256, 0, work{n}>>>(out, {256 * n if share_buffer else 0});",
        ]
    (folder / "streams.cu").write_text("\n".join([*lines, "}", ""]))


def write_classes(folder: Path, files: int) -> None:
    """Beside one filter, files that have nothing to do with it or each other."""
    write_stages(folder, 10, per_file=10, per_main=0)
    for n in range(files):
        module = folder / f"module{n // 25}"
        module.mkdir(exist_ok=True)
        text = f"struct C{n} {{ void init(); }};\nvoid C{n}::init() {{}}\n"
        (module / f"class{n}.cpp").write_text(text)


def write_baseline(folder: Path, entries: int) -> None:
    """Its entries are for functions that are gone."""
    write_stages(folder, entries // 100 * 10, per_file=sys.maxsize, per_main=0)
    entry = {"file": "stages0.cu", "rule": "texture-write-read", "count": 1}
    findings = [
        {**entry, "function": f"old{n}", "code": f"old{n}<<<1,1>>>(out)"}
        for n in range(entries)
    ]
    known = {"format": "texture-tidy-baseline", "version": 1, "findings": findings}
    (folder / "known.json").write_text(json.dumps(known))
