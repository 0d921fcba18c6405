# needs: cupy
# env: CUPY_COMPILE_WITH_PTX=1
# says: (256 elements)
from cupy_kernel import swap_in_place

swap_in_place()  # expect: texture-write-read
