"""A CuPy kernel that fetches through a texture, and arrays for it."""

import importlib
from typing import Any

cupy: Any = importlib.import_module("cupy")
SOURCE = """extern "C" __global__ void swap(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x ^ 1);
}"""


def ramp() -> Any:
    return cupy.arange(256, dtype="float32")


def view(data: Any) -> Any:
    runtime, texture = cupy.cuda.runtime, cupy.cuda.texture
    kind = runtime.cudaChannelFormatKindFloat
    resource = texture.ResourceDescriptor(
        runtime.cudaResourceTypeLinear,
        arr=data,
        chDesc=texture.ChannelFormatDescriptor(32, 0, 0, 0, kind),
        sizeInBytes=data.nbytes,
    )
    return texture.TextureObject(resource, texture.TextureDescriptor())


def swap(texture: Any, out: Any) -> None:
    cupy.RawKernel(SOURCE, "swap")((1,), (256,), (texture, out))
    cupy.cuda.runtime.deviceSynchronize()
