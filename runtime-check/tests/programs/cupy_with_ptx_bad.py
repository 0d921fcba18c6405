# needs: cupy
# env: CUPY_COMPILE_WITH_PTX=1
# says: (256 elements)
from cupy_kernel import ramp, swap, view

data = ramp()
swap(view(data), data)  # expect: texture-write-read
