"""Calls extension.cu, whose library is the program's argument, on tensors."""

import ctypes
import importlib
import sys
from typing import Any

torch: Any = importlib.import_module("torch")
library = ctypes.CDLL(sys.argv[1])
library.view.restype = ctypes.c_uint64


def ramp() -> Any:
    return torch.arange(4096, device="cuda", dtype=torch.float32) % 89


def view(tensor: Any, extra: int = 0) -> int:
    return int(library.view(ctypes.c_void_p(tensor.data_ptr()), tensor.numel() + extra))


def smooth(texture: int, out: Any) -> None:
    stream = ctypes.c_void_p(torch.cuda.current_stream().cuda_stream)
    pointer = ctypes.c_void_p(out.data_ptr())
    if library.apply(ctypes.c_uint64(texture), pointer, out.numel(), stream):
        sys.exit("the launch failed")
