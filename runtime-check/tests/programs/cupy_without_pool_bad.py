# needs: cupy
from cupy_kernel import cupy, ramp, view

cupy.cuda.set_allocator(None)
data = ramp()
longer = cupy.lib.stride_tricks.as_strided(data, shape=(260,))
view(longer)  # expect: texture-extent
