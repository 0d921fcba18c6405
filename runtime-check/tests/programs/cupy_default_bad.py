# needs: cupy
# says: may also fetch
from cupy_kernel import swap_in_place

swap_in_place()  # expect: texture-write-read
