// Stands in for the header of this name, which CUDA 13 removed.
#if __has_include_next(<cuda_texture_types.h>)
#include_next <cuda_texture_types.h>
#else
#include "../../texture_references.h"
#endif
