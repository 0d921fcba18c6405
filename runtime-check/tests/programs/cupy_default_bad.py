# needs: cupy
# says: may also fetch
from cupy_kernel import ramp, swap, view

data = ramp()
swap(view(data), data)  # expect: texture-write-read
