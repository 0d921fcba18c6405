"""Runs a CuPy kernel that overwrites the array under its texture."""

import importlib
from typing import Any

cupy: Any = importlib.import_module("cupy")
SOURCE = """extern "C" __global__ void swap(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x ^ 1);
}"""


def swap_in_place() -> None:
    runtime, texture = cupy.cuda.runtime, cupy.cuda.texture
    data = cupy.arange(256, dtype="float32")
    kind = runtime.cudaChannelFormatKindFloat
    resource = texture.ResourceDescriptor(
        runtime.cudaResourceTypeLinear,
        arr=data,
        chDesc=texture.ChannelFormatDescriptor(32, 0, 0, 0, kind),
        sizeInBytes=data.nbytes,
    )
    view = texture.TextureObject(resource, texture.TextureDescriptor())
    cupy.RawKernel(SOURCE, "swap")((1,), (256,), (view, data))
    runtime.deviceSynchronize()
